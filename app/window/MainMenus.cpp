#include "window/MainWindow.h"

#include "editor/EditorTabs.h"
#include "editor/ProblemsPanel.h"
#include "editor/TextCommands.h"
#include "export/ExportDialog.h"
#include "hierarchy/HierarchyPanel.h"
#include "lessons/LessonPanel.h"
#include "library/BuiltIns.h"
#include "model/StoredPaths.h"
#include "model/Strings.h"
#include "widgets/Actions.h"
#include "widgets/FileDialogs.h"
#include "widgets/Theme.h"
#include "window/CommandPalette.h"
#include "window/EditCommands.h"
#include "window/EditorPane.h"
#include "window/Inspecting.h"
#include "window/Manual.h"
#include "window/ViewportPane.h"

#include <QMenuBar>
#include <QMessageBox>

namespace penumbra::app {

void MainWindow::addMenus() {
    fillFileMenu(menuBar()->addMenu(tr("&File")));
    fillEditMenu(menuBar()->addMenu(tr("&Edit")));
    m_editorPane->fillCodeMenu(menuBar()->addMenu(tr("&Code")));
    fillSceneMenu(menuBar()->addMenu(tr("&Scene")));
    QMenu* material = menuBar()->addMenu(tr("&Material"));
    for (const QWidget* panel : m_materialPanels) {
        material->addActions(panel->actions());
        material->addSeparator();
    }
    addInspecting(menuBar()->addMenu(tr("&Inspect")), m_docks, m_workspace, *m_viewport, *m_editorPane);
    fillViewMenu(menuBar()->addMenu(tr("&View")));
    m_viewportPane->fillTimeMenu(menuBar()->addMenu(tr("&Time")));
    QMenu* window = menuBar()->addMenu(tr("&Window"));
    m_docks.fillMenu(window);
    window->addSeparator();
    addTabCommands(window, editors());
    fillHelpMenu(menuBar()->addMenu(tr("&Help")));
}

void MainWindow::fillFileMenu(QMenu* menu) {
    using assets::FileKind;
    const auto open = [this](const std::string& path) { m_opener.open({path}); };
    QMenu* templates = menu->addMenu(tr("New Shader"));
    m_sceneMenus.fillTemplateMenu(templates, [this](const std::string& path) { m_opener.previewNew(path); });
    for (QAction* action : templates->actions()) {
        // As in Unity, the unlit shader is where most people start.
        if (action->text() == "Unlit") {
            action->setShortcut(QKeySequence::New);
        }
    }
    addItem(menu, {tr("New Scene"), tr("Ctrl+Shift+N")}, [this] { m_opener.newScene(); });
    addItem(menu, {tr("Open…"), QKeySequence::Open, Icon::Open}, [this] {
        m_opener.open(askFilesToOpen(this, tr("Open"),
                                     {FileKind::Shader, FileKind::Include, FileKind::Material, FileKind::Scene}));
    });
    menu->addMenu(dynamicMenu(tr("Open Recent"), menu, [open](QMenu* recent) {
        for (const std::string& path : recentFiles.read()) {
            addItem(recent, {plainLabel(fileLabel(path) + "  —  " + qt(assets::folderOf(path)))}, [=] { open(path); });
        }
        recent->addSeparator();
        addItem(recent, {tr("Clear the List")}, [] { recentFiles.write({}); })->setEnabled(!recentFiles.read().empty());
    }));
    menu->addMenu(dynamicMenu(tr("Open Example"), menu, [open](QMenu* examples) {
        for (const library::Example& example : library::examples()) {
            addItem(examples, {plainLabel(qt(example.title))}, [open, &example] { open(example.scene); });
        }
    }));
    m_lessons->fillOpenMenu(menu->addMenu(tr("Open Lesson")));
    menu->addSeparator();

    Documents& documents = m_workspace.documents();
    addItem(menu, {tr("Save"), QKeySequence::Save, Icon::Save}, [this] { m_saver.save(); });
    QAction* saveAs = addItem(menu, {tr("Save Shader As…"), tr("Ctrl+Shift+S")},
                              [&] { m_saver.saveDocumentAs(*documents.current()); });
    addItem(menu, {tr("Save Scene")}, [this] { m_saver.saveScene(); });
    addItem(menu, {tr("Save Scene As…")}, [this] { m_saver.saveSceneAs(); });
    addItem(menu, {tr("Save All"), tr("Ctrl+Alt+S")}, [this] { m_saver.saveAll(); });
    menu->addSeparator();
    addItem(menu, {tr("Export…"), tr("Ctrl+E"), Icon::Export}, [this] { ExportDialog(m_workspace, this).exec(); });
    menu->addSeparator();
    QAction* closeTab =
        addItem(menu, {tr("Close Tab"), tr("Ctrl+W")}, [&] { m_saver.closeDocument(*documents.current()); });
    addItem(menu, {tr("Quit"), tr("Ctrl+Q")}, [this] { close(); })->setMenuRole(QAction::QuitRole);
    const auto followDocument = [&documents, saveAs, closeTab] {
        saveAs->setEnabled(documents.current() != nullptr);
        closeTab->setEnabled(documents.current() != nullptr);
    };
    connect(&documents, &Documents::currentChanged, this, followDocument);
    followDocument();
}

void MainWindow::fillEditMenu(QMenu* menu) {
    (new EditCommands(m_workspace, editors()))->fillMenu(menu);
    menu->addSeparator();
    addFindCommands(menu, editors(), m_editorPane->findBar());
    addItem(menu, {tr("Go to Next Problem"), tr("F8")}, [this] { m_problems->revealNext(); });
    menu->addSeparator();
    addLineCommands(menu, editors());
}

void MainWindow::fillSceneMenu(QMenu* menu) {
    m_sceneMenus.fillAddMenu(menu->addMenu(icon(Icon::Add), tr("Add")));
    menu->addSeparator();
    menu->addAction(m_hierarchy->renameAction());
    menu->addActions(m_sceneMenus.selectionActions());
    menu->addSeparator();
    m_viewportPane->fillSceneMenu(menu);
}

void MainWindow::fillViewMenu(QMenu* menu) {
    addItem(menu, {tr("Command Palette…"), tr("Ctrl+Shift+P")}, [this] { showCommandPalette(*this); });
    menu->addSeparator();
    m_viewportPane->fillViewMenu(menu);
    menu->addSeparator();
    const auto zoomBy = [this](int points) {
        return [this, points] { editors().setZoom(std::clamp(editors().zoom() + points, -4, 20)); };
    };
    addItem(menu, {tr("Larger Code")}, zoomBy(1))->setShortcuts({tr("Ctrl+="), tr("Ctrl++")});
    addItem(menu, {tr("Smaller Code"), tr("Ctrl+-")}, zoomBy(-1));
    QAction* wrap = addChoice(menu, tr("Wrap Lines"), false, [this] { editors().setWrapping(!editors().wraps()); });
    wrap->setShortcut(tr("Alt+Z"));
    connect(menu, &QMenu::aboutToShow, this, [this, wrap] { wrap->setChecked(editors().wraps()); });
    menu->addMenu(dynamicMenu(tr("Theme"), menu, [](QMenu* themes) {
        addChoice(themes, tr("Dark"), themeKind() == ThemeKind::Dark, [] { chooseTheme(ThemeKind::Dark); });
        addChoice(themes, tr("Light"), themeKind() == ThemeKind::Light, [] { chooseTheme(ThemeKind::Light); });
    }));
    addChoice(menu, tr("Presentation Mode"), false, [this] {
        m_presentation.setOn(!m_presentation.isOn(), *this, editors());
        emit m_workspace.notified(m_presentation.isOn() ? tr("F5 brings the panels back.") : QString());
    })->setShortcut(tr("F5"));
    addItem(menu, {tr("Full Screen"), QKeySequence::FullScreen},
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::fillHelpMenu(QMenu* menu) {
    addItem(menu, {tr("Manual"), tr("Shift+F1")}, [this] { showManual(*this); });
    m_lessons->fillStepMenu(menu->addMenu(tr("Lesson")));
    addItem(menu, {tr("Viewport Controls"), QKeySequence::HelpContents}, [this] {
        QString rows;
        for (const auto& [what, how] : {std::pair(tr("Select"), tr("Click; Esc selects nothing")),
                                        {tr("Orbit"), tr("Drag, or Alt + drag")},
                                        {tr("Pan"), tr("Middle drag, or Shift + drag")},
                                        {tr("Zoom"), tr("Wheel, or Alt + right drag")},
                                        {tr("Look and fly"), tr("Right drag, with W A S D Q E")},
                                        {tr("Frame the selection"), tr("F")},
                                        {tr("Move, rotate, scale"), tr("W, E, R; hold Ctrl to snap")},
                                        {tr("Play or pause"), tr("Space")}}) {
            rows += QString("<tr><td><b>%1</b></td><td style='white-space:pre'>%2</td></tr>").arg(what, how);
        }
        QMessageBox(QMessageBox::NoIcon, tr("Viewport Controls"), "<table cellpadding=4>" + rows + "</table>",
                    QMessageBox::Close, this)
            .exec();
    });
    addItem(menu, {tr("About Penumbra")}, [this] {
        QMessageBox::about(
            this, tr("About Penumbra"),
            tr("Penumbra %1\nA playground for Unity shaders.\n\nFree software under the GNU GPL, version 3. "
               "The examples and templates are CC0.")
                .arg(QCoreApplication::applicationVersion()));
    })->setMenuRole(QAction::AboutRole);
}

} // namespace penumbra::app
