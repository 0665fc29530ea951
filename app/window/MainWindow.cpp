#include "window/MainWindow.h"

#include "editor/EditorTabs.h"
#include "editor/ProblemsPanel.h"
#include "gallery/ExampleGallery.h"
#include "hierarchy/HierarchyPanel.h"
#include "hierarchy/MaterialChooser.h"
#include "hierarchy/ObjectPanel.h"
#include "hierarchy/ScenePanel.h"
#include "inspector/InspectorPanel.h"
#include "lessons/LessonPanel.h"
#include "library/BuiltIns.h"
#include "model/StoredPaths.h"
#include "model/Strings.h"
#include "presets/PresetPanel.h"
#include "widgets/Actions.h"
#include "widgets/Banner.h"
#include "widgets/FileDialogs.h"
#include "window/EditorPane.h"
#include "window/StatusBar.h"
#include "window/ViewportPane.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QSettings>

namespace penumbra::app {
namespace {

const QString zoomKey = "editor/zoom";
const QString wrapKey = "editor/wrap";

std::vector<std::string> lastFiles() {
    std::vector<std::string> files = filesOpenAtClosing.read();
    std::erase_if(files, std::not_fn(assets::isFile));
    return files;
}

QWidget* stacked(QWidget* header, QWidget* body) {
    auto* both = new QWidget;
    auto* layout = new QVBoxLayout(both);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(header);
    layout->addWidget(body, 1);
    both->setFocusProxy(body);
    return both;
}

} // namespace

MainWindow::MainWindow(const LaunchOptions& options)
    : m_workspace(options.includeFolders), m_viewport(new Viewport(m_workspace)),
      m_sceneMenus(m_workspace, *m_viewport), m_watcher(m_workspace, *m_viewport),
      m_saver(m_workspace, m_watcher, *this), m_opener(m_workspace, *m_viewport, m_sceneMenus, m_saver),
      m_recovery(m_workspace), m_drawingMark(m_workspace, m_viewport->renderThread()), m_variants(m_workspace),
      m_docks(*this), m_viewportPane(new ViewportPane(m_workspace, *m_viewport, m_sceneMenus)),
      m_editorPane(new EditorPane(m_workspace, m_opener, m_sceneMenus)), m_problems(new ProblemsPanel(m_workspace)),
      m_hierarchy(new HierarchyPanel(m_workspace, m_sceneMenus)) {
    setAcceptDrops(true);
    setCentralWidget(m_viewportPane);
    addPanels();
    addMenus();
    m_docks.restoreLayout();
    editors().setZoom(QSettings().value(zoomKey).toInt());
    editors().setWrapping(QSettings().value(wrapKey, true).toBool());
    m_viewport->setFocus();

    Banner* banner = &m_viewportPane->banner();
    connect(&m_workspace, &Workspace::failed, banner,
            [banner](const QString& message) { banner->say(Banner::Tone::Failure, capitalized(message)); });
    connect(&m_workspace, &Workspace::saved, banner, &QWidget::hide);
    connect(&m_opener, &Opener::sceneReloaded, banner, &QWidget::hide);
    connect(m_lessons, &LessonPanel::lessonOpened, banner, &QWidget::hide);
    connect(&editors(), &EditorTabs::closeRequested, this,
            [this](Document* document) { m_saver.closeDocument(*document); });
    connect(&m_watcher, &FileWatcher::sceneOutdated, &m_opener, &Opener::reloadScene);

    connect(m_hierarchy, &HierarchyPanel::frameRequested, m_viewport, &Viewport::frameSelection);
    connect(m_hierarchy, &HierarchyPanel::cameraChosen, this, [this] { bringForward(m_sceneDock); });
    connect(&m_workspace.scene(), &SceneModel::selectionChanged, this, &MainWindow::followSelection);
    connect(&m_workspace.scene(), &SceneModel::changed, this, &MainWindow::showTitle);
    connect(&m_workspace.scene(), &SceneModel::fileChanged, this, &MainWindow::showTitle);
    connect(&m_workspace.documents(), &Documents::changed, this, &MainWindow::showTitle);
    start(options.files);
}

MainWindow::~MainWindow() {
    // The panels refer to members, which go before the base class would delete its children. The viewport goes last,
    // since the others may still post to its thread.
    if (QWidget* focused = focusWidget()) {
        focused->clearFocus();
    }
    m_workspace.scene().disconnect();
    m_workspace.documents().disconnect();
    m_workspace.disconnect();
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete m_viewportPane;
}

EditorTabs& MainWindow::editors() const {
    return m_editorPane->tabs();
}

void MainWindow::addPanels() {
    QMenu* add = dynamicMenu(tr("Add"), this, [this](QMenu* menu) { m_sceneMenus.fillAddMenu(menu); });
    auto* inspector = new InspectorPanel(m_workspace);
    auto* presets = new PresetPanel(m_workspace);
    m_materialPanels = {inspector, presets};

    QDockWidget* editor = m_docks.add("editor", tr("Editor"), m_editorPane, DockPlace::Editor);
    QDockWidget* material =
        m_docks.add("material", tr("Material"), stacked(new MaterialChooser(m_workspace, m_sceneMenus), inspector),
                    DockPlace::Inspector);
    m_objectDock =
        m_docks.add("object", tr("Object"), new ObjectPanel(m_workspace, m_sceneMenus), DockPlace::Inspector);
    // A new scene has no selection, which would leave this panel empty.
    connect(&m_workspace.scene(), &SceneModel::replaced, this, [this, material] {
        if (!m_objectDock->visibleRegion().isEmpty() && tabifiedDockWidgets(m_objectDock).contains(material)) {
            material->raise();
        }
    });
    m_sceneDock = m_docks.add("scene", tr("Scene"), new ScenePanel(m_workspace, m_sceneMenus), DockPlace::Inspector);
    m_docks.setTitleMenu(m_docks.add("hierarchy", tr("Hierarchy"), m_hierarchy, DockPlace::AboveInspector), add);
    QDockWidget* problems = m_docks.add("problems", tr("Problems"), m_problems, DockPlace::BelowEditor);
    m_docks.add("examples", tr("Examples"), new ExampleGallery(m_workspace), DockPlace::BelowViewport);
    m_docks.add("presets", tr("Presets"), presets, DockPlace::BelowViewport);
    m_lessons = new LessonPanel(m_workspace, m_saver);
    QDockWidget* lessons = m_docks.add("lessons", tr("Lessons"), m_lessons, DockPlace::BelowViewport);
    connect(&m_opener, &Opener::lessonRequested, m_lessons, &LessonPanel::openFolder);
    const auto makeRoom = [this, lessons] {
        bringForward(lessons);
        resizeDocks({lessons}, {std::max(lessons->height(), height() * 46 / 100)}, Qt::Vertical);
    };
    // Queued, since a tab cannot be raised before the window is shown.
    connect(m_lessons, &LessonPanel::roomWanted, this, makeRoom, Qt::QueuedConnection);
    connect(
        &m_docks, &Docks::layoutWasReset, this,
        [this, makeRoom] {
            if (m_lessons->hasLesson()) {
                makeRoom();
            }
        },
        Qt::QueuedConnection);
    connect(
        m_lessons, &LessonPanel::lessonClosed, this,
        [this, lessons] { resizeDocks({lessons}, {Docks::belowViewportHeight}, Qt::Vertical); }, Qt::QueuedConnection);
    setStatusBar(new StatusBar(m_workspace, m_viewport->renderThread(), problems));
    connect(&m_opener, &Opener::documentOpened, editor, &QWidget::show);
    connect(&m_workspace, &Workspace::revealRequested, this, [this, editor](const Location& location) {
        bringForward(editor);
        editors().reveal(location);
    });
}

void MainWindow::start(const std::vector<std::string>& files) {
    const std::optional<std::string> suspect = DrawingMark::takeLeftOver();
    const bool recovered = m_recovery.restore();
    const bool reopensSuspect =
        suspect && (recovered || (assets::isFile(*suspect) && (files.empty() || std::ranges::count(files, *suspect))));
    Banner& banner = m_viewportPane->banner();
    if (reopensSuspect) {
        m_workspace.pauseDrawing(tr("Penumbra stopped while it was drawing this, so drawing is paused."));
    }
    if (recovered && banner.message().isEmpty()) {
        banner.say(Banner::Tone::News, tr("Penumbra was not closed properly. Your unsaved work is back."));
    }
    if (!recovered) {
        m_opener.open(!files.empty() ? files : reopensSuspect ? std::vector{*suspect} : lastFiles());
        return;
    }
    // Once the window is up, since these may have questions.
    std::vector<std::string> others = files;
    std::erase(others, m_workspace.scene().origin().path);
    QTimer::singleShot(0, this, [this, others] {
        m_watcher.check();
        m_opener.open(others);
    });
}

void MainWindow::showTitle() {
    const SceneModel& model = m_workspace.scene();
    const SceneOrigin& origin = model.origin();
    const auto example = std::ranges::find(library::examples(), origin.path, &library::Example::scene);
    const std::string sceneName = example == library::examples().end() ? assets::stemOf(origin.path) : example->title;
    const QString name = origin.isPreview ? fileLabel(origin.path) : qt(sceneName);
    setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_workspace.hasUnsavedWork());
}

void MainWindow::followSelection() {
    const SceneModel& model = m_workspace.scene();
    const bool sceneInFront =
        !m_sceneDock->visibleRegion().isEmpty() && tabifiedDockWidgets(m_sceneDock).contains(m_objectDock);
    if (model.scene().light(model.selection()) || (sceneInFront && !model.selection().empty())) {
        m_objectDock->raise();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_saver.mayQuit()) {
        event->ignore();
        return;
    }
    m_recovery.discard();
    m_presentation.setOn(false, *this, editors());
    m_docks.saveLayout();
    std::vector<std::string> open;
    for (const auto& document : m_workspace.documents().all()) {
        if (document->hasFile()) {
            open.push_back(document->path());
        }
    }
    open.push_back(m_workspace.scene().origin().path);
    filesOpenAtClosing.write(open);
    QSettings settings;
    settings.setValue(zoomKey, editors().zoom());
    settings.setValue(wrapKey, editors().wraps());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!draggedFiles(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program that the files came from does not wait on a question of ours.
    QTimer::singleShot(
        0, this,
        [this, paths = draggedFiles(*event->mimeData()), point = m_viewport->mapFrom(this, event->position())] {
            if (QRectF(m_viewport->rect()).contains(point)) {
                m_opener.dropOnViewport(paths, point);
            } else {
                m_opener.open(paths);
            }
        });
}

} // namespace penumbra::app
