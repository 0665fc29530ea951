#include "lessons/LessonSession.h"

#include "assets/SceneFile.h"
#include "files/Saver.h"
#include "lessons/Difference.h"
#include "model/SceneEdits.h"
#include "model/Strings.h"

#include <QSettings>
#include <QStandardPaths>

namespace penumbra::app {
namespace {

/// It has no file, so saving a solution's scene asks for a place and leaves the lesson's own alone.
const std::string solutionScenePath = newDocumentFolder + "Solution.scene.json";
const QString lastLessonKey = "lessons/last";

} // namespace

LessonSession::LessonSession(Workspace& workspace, Saver& saver)
    : m_workspace(workspace), m_saver(saver), m_renderer(workspace, QThread::NormalPriority) {
    connect(&workspace.scene(), &SceneModel::replaced, this, &LessonSession::resume);
}

void LessonSession::resume() {
    const std::string& scene = m_workspace.scene().origin().path;
    if (m_workbook || !scene.starts_with(workFolder())) {
        return;
    }
    Result<lessons::Lesson> lesson = lessons::loadLesson(QSettings().value(lastLessonKey).toString().toStdString());
    if (!lesson) {
        return;
    }
    const auto workbook = std::make_shared<const lessons::Workbook>(std::move(*lesson), workFolder());
    for (std::size_t step = 0; step < workbook->lesson().steps.size(); ++step) {
        if (workbook->sceneOf(step) == scene) {
            m_workbook = workbook;
            m_step = step;
            emit stepChanged();
        }
    }
}

std::string LessonSession::workFolder() {
    const QString data = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    return assets::absolutePath("lessons", data.toStdString());
}

bool LessonSession::showsOwnWork() const {
    return m_workbook && m_workspace.scene().origin().path == m_workbook->sceneOf(m_step);
}

bool LessonSession::succeeded(const Result<>& result) {
    if (!result) {
        emit m_workspace.failed(qt(result.error().message));
    }
    return result.has_value();
}

void LessonSession::open(lessons::Lesson lesson) {
    const auto workbook = std::make_shared<const lessons::Workbook>(std::move(lesson), workFolder());
    enter(workbook, workbook->furthestStep());
}

void LessonSession::close() {
    if (!showsOwnWork() || putWorkAway()) {
        m_workbook.reset();
        QSettings().remove(lastLessonKey);
        emit stepChanged();
    }
}

void LessonSession::goTo(std::size_t step) {
    enter(m_workbook, step);
}

void LessonSession::goOn() {
    if (showsOwnWork() && isEdited(m_step) && m_workbook->furthestStep() == m_step) {
        check([this] { goTo(m_step + 1); });
    } else {
        goTo(m_step + 1);
    }
}

bool LessonSession::isEdited(std::size_t step) const {
    const std::string path = m_workbook->shaderOf(step);
    const Document* open = m_workspace.documents().find(path);
    const Result<std::string> code = open ? std::string(open->source()->text()) : assets::readFile(path);
    return code && *code != m_workbook->lesson().startingCode(step)->text();
}

bool LessonSession::leftOwnCodeBehind() const {
    return m_step > 0 && !m_workbook->hasPassed(m_step - 1) && isEdited(m_step - 1) && !isEdited(m_step);
}

void LessonSession::enter(const std::shared_ptr<const lessons::Workbook>& workbook, std::size_t step) {
    if (putWorkAway() && succeeded(workbook->begin(step))) {
        assets::LoadedScene loaded = assets::loadScene(workbook->sceneOf(step));
        if (loaded.scene) {
            const auto earlier = std::exchange(m_workbook, std::shared_ptr(workbook));
            m_step = step;
            QSettings().setValue(lastLessonKey, qt(workbook->lesson().folder));
            stage(std::move(*loaded.scene), workbook->sceneOf(step), workbook->shaderOf(step));
            m_workspace.setFileProblems(std::move(loaded.diagnostics));
            closeTabsOf(earlier ? *earlier : *workbook);
        } else {
            emit m_workspace.failed(
                tr("Cannot open %1: %2").arg(qt(workbook->sceneOf(step)), qt(loaded.diagnostics.front().message)));
        }
    }
    emit stepChanged();
}

bool LessonSession::putWorkAway() {
    const std::string folder = workFolder() + '/';
    Documents& documents = m_workspace.documents();
    for (const auto& document : documents.all()) {
        if (document->path().starts_with(folder) && document->isModified() &&
            !succeeded(documents.save(*document, std::string(document->path())))) {
            return false;
        }
    }
    const SceneModel& model = m_workspace.scene();
    return model.origin().hasFile() && model.origin().path.starts_with(folder) && model.isModified()
               ? m_saver.saveScene()
               : m_saver.mayReplaceScene();
}

void LessonSession::stage(Scene scene, const std::string& origin, const std::string& shader) {
    const std::optional<MaterialId> material = materialWithShader(scene, shader);
    const lessons::Lesson& lesson = m_workbook->lesson();
    m_workspace.clock().setPlaying(lesson.steps[m_step].plays);
    m_workspace.scene().reset(std::move(scene), {origin}, material);
    if (const Result<Document*> document = m_workspace.documents().open(shader); document && material) {
        m_workspace.documents().setCurrent(*document);
        // A step that changes only the scene stays where the code last changed.
        std::optional<int> line;
        for (std::size_t step = m_step + 1; !line && step-- > 0;) {
            line = lessons::firstDifferingLine(*lesson.startingCode(step), *lesson.steps[step].solution);
        }
        if (line) {
            emit m_workspace.revealRequested({shader, *line, 1});
        }
    }
}

void LessonSession::closeTabsOf(const lessons::Workbook& workbook) {
    Documents& documents = m_workspace.documents();
    for (std::size_t index = documents.all().size(); index-- > 0;) {
        Document* document = documents.all()[index].get();
        const std::string& path = document->path();
        // Built-in files that were only looked at go too, as they do when any scene is opened.
        const bool isLeftOver = workbook.holds(path) || path.starts_with(workbook.lesson().folder + '/') ||
                                (!document->hasFile() && !document->isNew());
        if (isLeftOver && !document->isModified() && !path.starts_with(m_workbook->folderOf(m_step) + '/')) {
            documents.close(document);
        }
    }
}

void LessonSession::showSolution() {
    const lessons::Lesson& lesson = m_workbook->lesson();
    if (putWorkAway()) {
        stage(lesson.solutionScene(m_step), solutionScenePath, lesson.steps[m_step].solution->path());
    }
}

void LessonSession::startOver() {
    if (!showsOwnWork()) {
        goTo(m_step);
    }
    const Result<Document*> document = m_workspace.documents().open(m_workbook->shaderOf(m_step));
    if (showsOwnWork() && succeeded(document.map([](Document*) {}))) {
        m_workspace.documents().setCurrent(*document);
        (*document)->replaceText(m_workbook->lesson().startingCode(m_step)->text());
        m_workspace.scene().edit(tr("Start Over"), [&](Scene& scene) {
            // Materials are only ever added, so that the history's references stay valid.
            std::vector<Material> materials = std::move(scene.materials);
            scene = m_workbook->startingScene(m_step);
            for (std::size_t index = scene.materials.size(); index < materials.size(); ++index) {
                scene.materials.push_back(std::move(materials[index]));
            }
        });
        succeeded(m_workbook->setPassed(m_step, false));
        emit stepChanged();
    }
}

void LessonSession::check(const std::function<void()>& then) {
    // The solution counts as the lesson has it, whatever has been typed into its tab.
    library::Buffers buffers = m_workspace.documents().buffers();
    const SourcePtr& solution = m_workbook->lesson().steps[m_step].solution;
    buffers[solution->path()] = solution;

    const auto job = [workbook = m_workbook, step = m_step, scene = m_workspace.scene().snapshot(),
                      buffers](const Darkroom& darkroom) -> Result<lessons::Verdict> {
        if (!darkroom.renderer) {
            return fail(darkroom.renderer.error());
        }
        darkroom.library.setBuffers(buffers);
        return lessons::check(**darkroom.renderer, workbook->lesson(), step, *scene, workbook->shaderOf(step));
    };
    m_renderer.run(job, [this, then, workbook = m_workbook, step = m_step](const Result<lessons::Verdict>& verdict) {
        const auto record = [&](const lessons::Verdict& given) { return workbook->setPassed(step, given.passed()); };
        succeeded(verdict.and_then(record));
        if (workbook != m_workbook || step != m_step) {
            return;
        }
        if (verdict) {
            emit checked(*verdict);
        }
        if (then) {
            then();
        }
    });
}

} // namespace penumbra::app
