#pragma once

#include "assets/SceneFile.h"
#include "model/Workspace.h"

namespace penumbra::app {

class Saver;
class SceneMenus;
class Viewport;
struct RenderTools;

/// Decides what each kind of file means when it is opened or dropped, and reads scenes off the UI thread.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Workspace& workspace, Viewport& viewport, SceneMenus& menus, Saver& saver);

    /// Shaders and includes get tabs. The last scene, or else the last material or shader, goes in the viewport.
    void open(const std::vector<std::string>& paths);
    /// A shader, a material or an image goes to the object at that point of the viewport, where that makes sense.
    void dropOnViewport(const std::vector<std::string>& paths, QPointF point);
    /// Replaces the scene with a preview of this shader.
    void preview(const std::string& shader);
    /// For a document that was just made. A scene of the user's own stays. The document is closed again if the user
    /// would rather keep a preview or an example.
    void previewNew(const std::string& shader);
    void newScene();
    /// Does not ask about unsaved changes.
    void reloadScene();
    /// The first example, unless something is shown or on its way.
    void openDefault();

    bool isLoading() const { return m_finished != m_started; }

signals:
    void loadingChanged();
    /// The user opened or made a shader or an include.
    void documentOpened();
    /// The scene's file changed, and could be read.
    void sceneReloaded();
    /// For a lesson's folder or its lesson.md.
    void lessonRequested(const std::string& path);

private:
    void openDocument(const std::string& path);
    void stage(const std::string& path);
    void load(const SceneOrigin& origin, const std::function<assets::LoadedScene(RenderTools)>& read);
    void adopt(assets::LoadedScene loaded, const SceneOrigin& origin);
    void useAsset(const std::string& path);
    void useImage(const std::string& path);

    Workspace& m_workspace;
    Viewport& m_viewport;
    SceneMenus& m_menus;
    Saver& m_saver;
    /// Loads are numbered, and only the newest is adopted.
    int m_started = 0;
    int m_finished = 0;
};

} // namespace penumbra::app
