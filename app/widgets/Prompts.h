#pragma once

#include <QMessageBox>

namespace penumbra::app {

/// Its text is plain, since it may hold the user's names. Its title is the program's.
class Question : public QMessageBox {
public:
    Question(QWidget* parent, const QString& text, StandardButtons buttons = NoButton);
};

/// Trimmed. Empty if the user cancels.
QString askForName(QWidget* parent, const QString& title, const QString& current);

} // namespace penumbra::app
