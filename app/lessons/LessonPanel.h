#pragma once

#include "lessons/LessonSession.h"
#include "widgets/Theme.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QMenu;
class QPushButton;
class QTabWidget;

namespace penumbra::app {

class LessonText;
class PictureComparison;

/// Offers the lessons, and walks through the steps of one.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Workspace& workspace, Saver& saver);

    /// The built-in lessons, and the command that opens a folder.
    void fillOpenMenu(QMenu* menu);
    /// The commands of the panel's buttons, so that keys and the command palette reach them.
    void fillStepMenu(QMenu* menu);
    void openFolder(const std::string& folder);
    bool hasLesson() const { return m_session.workbook() != nullptr; }

signals:
    /// The user opened one.
    void lessonOpened();
    /// The panel should come forward, with room to read.
    void roomWanted();
    void lessonClosed();

protected:
    void changeEvent(QEvent* event) override;

private:
    QListWidget* makeShelf();
    QWidget* makeReader();
    QLayout* makeStepBar();
    QLayout* makeCheckBar();
    void fillLessonMenu(QMenu* menu);
    void open(const lessons::Lesson& lesson);
    void askForFolder();

    /// The built-in one after the open one, or null.
    const lessons::Lesson* nextLesson() const;
    void goOn();
    void showStep();
    void listLessons();
    void listSteps();
    void showWhoseWork();
    void showVerdict(const lessons::Verdict& verdict);
    void say(const QString& message, QColor Theme::* color = &Theme::mutedText);

    Workspace& m_workspace;
    LessonSession m_session;
    std::vector<lessons::Lesson> m_builtIn;

    QListWidget* m_shelf = nullptr;
    QWidget* m_reader = nullptr;
    QComboBox* m_steps = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_next = nullptr;
    QTabWidget* m_tabs = nullptr;
    LessonText* m_text = nullptr;
    LessonText* m_changes = nullptr;
    LessonText* m_code = nullptr;
    PictureComparison* m_pictures = nullptr;
    QLabel* m_status = nullptr;
    QColor Theme::* m_statusColor = &Theme::mutedText;
    /// Which an edit outdates.
    bool m_showsVerdict = false;
    QPushButton* m_showMe = nullptr;
    QPushButton* m_check = nullptr;
};

} // namespace penumbra::app
