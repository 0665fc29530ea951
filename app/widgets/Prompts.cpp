#include "widgets/Prompts.h"

#include <QInputDialog>

namespace penumbra::app {

Question::Question(QWidget* parent, const QString& text, StandardButtons buttons)
    : QMessageBox(Warning, {}, {}, buttons, parent) {
    setTextFormat(Qt::PlainText);
    setText(text);
}

QString askForName(QWidget* parent, const QString& title, const QString& current) {
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(QInputDialog::tr("New name:"));
    dialog.setTextValue(current);
    dialog.resize(dialog.fontMetrics().averageCharWidth() * 56, dialog.sizeHint().height());
    return dialog.exec() == QDialog::Accepted ? dialog.textValue().trimmed() : QString();
}

} // namespace penumbra::app
