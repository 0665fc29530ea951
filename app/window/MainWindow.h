#pragma once

#include "Launch.h"
#include "files/DrawingMark.h"
#include "files/FileWatcher.h"
#include "files/Opener.h"
#include "files/Recovery.h"
#include "files/Saver.h"
#include "hierarchy/SceneMenus.h"
#include "viewport/VariantChecker.h"
#include "window/Docks.h"
#include "window/Presentation.h"

#include <QMainWindow>

namespace penumbra::app {

class EditorPane;
class EditorTabs;
class HierarchyPanel;
class LessonPanel;
class ProblemsPanel;
class ViewportPane;

/// Puts the panels and menus together around one Workspace. A new panel is one line in addPanels(), and a new command
/// one line in MainMenus.cpp.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Restores unsaved work if there is any, then opens the files; with none, what was open last or an example.
    explicit MainWindow(const LaunchOptions& options);
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    Viewport& viewport() const { return *m_viewport; }
    EditorTabs& editors() const;
    Opener& opener() { return m_opener; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels();
    void start(const std::vector<std::string>& files);

    void showTitle();
    void followSelection();

    void addMenus();
    void fillFileMenu(QMenu* menu);
    void fillEditMenu(QMenu* menu);
    void fillSceneMenu(QMenu* menu);
    void fillViewMenu(QMenu* menu);
    void fillHelpMenu(QMenu* menu);

    Workspace m_workspace;
    Viewport* m_viewport;
    SceneMenus m_sceneMenus;
    FileWatcher m_watcher;
    Saver m_saver;
    Opener m_opener;
    Recovery m_recovery;
    DrawingMark m_drawingMark;
    VariantChecker m_variants;
    Docks m_docks;
    Presentation m_presentation;

    ViewportPane* m_viewportPane;
    EditorPane* m_editorPane;
    ProblemsPanel* m_problems;
    HierarchyPanel* m_hierarchy;
    /// The panels whose actions() make up the Material menu.
    std::vector<QWidget*> m_materialPanels;
    LessonPanel* m_lessons = nullptr;
    QDockWidget* m_objectDock = nullptr;
    QDockWidget* m_sceneDock = nullptr;
};

} // namespace penumbra::app
