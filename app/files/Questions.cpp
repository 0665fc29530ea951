#include "files/Questions.h"

#include "model/Strings.h"
#include "widgets/Prompts.h"

#include <QPushButton>

namespace penumbra::app {

UnsavedAnswer askAboutUnsaved(QWidget* parent, const QStringList& things) {
    // The sentence is English, whatever the user's locale.
    const QString list = QLocale(QLocale::English, QLocale::UnitedKingdom).createSeparatedList(things);
    Question question(parent, QObject::tr("Save your changes to %1?").arg(list),
                      QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.button(QMessageBox::Discard)->setText(QObject::tr("Do&n't Save"));
    question.setInformativeText(QObject::tr("What is not saved will be lost."));
    question.setDefaultButton(QMessageBox::Save);
    switch (question.exec()) {
    case QMessageBox::Save: return UnsavedAnswer::Save;
    case QMessageBox::Discard: return UnsavedAnswer::Discard;
    default: return UnsavedAnswer::Cancel;
    }
}

bool askWhetherToReload(QWidget* parent, const std::string& path) {
    Question question(parent,
                      QObject::tr("Another program changed %1, and you have changes to it here that are not saved.")
                          .arg(fileLabel(path)));
    const QPushButton* reload = question.addButton(QObject::tr("Load Theirs"), QMessageBox::DestructiveRole);
    // It can appear in the middle of typing, so every stray key must give the harmless answer.
    question.setDefaultButton(question.addButton(QObject::tr("Keep Mine"), QMessageBox::RejectRole));
    question.exec();
    return question.clickedButton() == reload;
}

} // namespace penumbra::app
