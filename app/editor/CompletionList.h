#pragma once

#include "language/Completion.h"

#include <QFrame>

class QLabel;
class QListWidget;

namespace penumbra::app {

/// The list under the caret. It never takes the focus: the editor hands it the keys that it needs.
class CompletionList : public QFrame {
    Q_OBJECT

public:
    explicit CompletionList(QWidget* editor);

    /// `word` is where the text to be replaced starts, in global coordinates and as high as its line.
    void offer(std::vector<language::CompletionItem> items, QRect word, const QFont& font);
    void moveBy(int rows);
    /// Only while it is shown.
    const language::CompletionItem& current() const;

signals:
    void clicked();

private:
    void describeCurrent();

    std::vector<language::CompletionItem> m_items;
    QListWidget* m_list;
    QLabel* m_about;
};

/// Text in the code's font, for a rich-text tip.
QString codeHtml(std::string_view code);

} // namespace penumbra::app
