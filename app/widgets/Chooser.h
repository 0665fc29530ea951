#pragma once

#include <QCoreApplication>
#include <QFrame>

#include <functional>

class QLineEdit;
class QTreeWidget;

namespace penumbra::app {

/// A pop-up list that narrows as one types. It runs the chosen entry, and deletes itself when it closes.
class Chooser : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(Chooser)

public:
    struct Entry {
        QString label;
        /// Shown at the right: a shortcut or a line number.
        QString hint;
        std::function<void()> run;
    };

    /// Opens at the top of `over`.
    Chooser(const QString& title, std::vector<Entry> entries, QWidget* over);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void narrow();
    void runCurrent();

    std::vector<Entry> m_entries;
    QLineEdit* m_filter;
    QTreeWidget* m_list;
};

} // namespace penumbra::app
