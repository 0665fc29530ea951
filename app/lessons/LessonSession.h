#pragma once

#include "lessons/Check.h"
#include "lessons/Workbook.h"
#include "offscreen/OffscreenRenderer.h"

namespace penumbra::app {

class Saver;

/// Puts a lesson's steps into the workspace. The learner's work on a step is saved before anything replaces it, and if
/// that fails, nothing does.
class LessonSession : public QObject {
    Q_OBJECT

public:
    LessonSession(Workspace& workspace, Saver& saver);

    /// Null until a lesson is open.
    const lessons::Workbook* workbook() const { return m_workbook.get(); }
    std::size_t step() const { return m_step; }
    /// False while the solution, or anything else, is in the viewport.
    bool showsOwnWork() const;

    /// Goes on where the learner left off.
    void open(lessons::Lesson lesson);
    /// Saves the learner's work, and leaves the scene as it is.
    void close();
    /// Shows the learner's work on a step.
    void goTo(std::size_t step);
    /// To the next step. Code that was edited is checked first, so that it is carried on if it passes.
    void goOn();
    /// Whether the learner edited the step before this one, and this one has the lesson's code all the same.
    bool leftOwnCodeBehind() const;
    void showSolution();
    /// Goes back to the code and the scene that the step starts with, as edits that can be undone.
    void startOver();
    /// `then` runs after checked(), unless the learner has gone elsewhere.
    void check(const std::function<void()>& then = {});

    /// Where the workbooks are.
    static std::string workFolder();

signals:
    /// Also when a move was refused, so that controls go back to the step that is shown.
    void stepChanged();
    void checked(const lessons::Verdict& verdict);

private:
    /// Takes up the last lesson when one of its scenes comes back at launch.
    void resume();
    void enter(const std::shared_ptr<const lessons::Workbook>& workbook, std::size_t step);
    /// Whether the learner's code for the step differs from what the lesson starts it with.
    bool isEdited(std::size_t step) const;
    bool putWorkAway();
    void stage(Scene scene, const std::string& origin, const std::string& shader);
    void closeTabsOf(const lessons::Workbook& workbook);
    bool succeeded(const Result<>& result);

    Workspace& m_workspace;
    Saver& m_saver;
    std::shared_ptr<const lessons::Workbook> m_workbook;
    std::size_t m_step = 0;
    OffscreenRenderer m_renderer;
};

} // namespace penumbra::app
