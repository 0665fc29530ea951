#pragma once

#include "assets/Files.h"
#include "library/Preview.h"
#include "model/Stroke.h"

#include <QObject>

#include <functional>

namespace penumbra::app {

using ScenePtr = std::shared_ptr<const Scene>;

/// Where the open scene came from.
struct SceneOrigin {
    /// A scene file, or the shader or material that a preview shows.
    std::string path;
    bool isPreview = false;
    /// Absent, the preview is the one that suits the shader.
    std::optional<library::PreviewKind> previewKind;

    /// Whether there is a scene file that saving can write to.
    bool hasFile() const { return !isPreview && !path.empty() && !assets::isBuiltIn(path); }
};

/// The open scene, its undo history and the selection.
class SceneModel : public QObject {
    Q_OBJECT

public:
    SceneModel();

    /// Valid until the next change.
    const Scene& scene() const { return *m_scene; }
    /// Immutable, so other threads may keep it.
    const ScenePtr& snapshot() const { return m_scene; }
    const SceneOrigin& origin() const { return m_origin; }

    /// Starts afresh, with no history.
    void reset(Scene scene, SceneOrigin origin, std::optional<MaterialId> currentMaterial = {});
    void setOrigin(SceneOrigin origin);

    /// One undo step, or part of the step that `stroke` began. A change that changes nothing is dropped.
    void edit(const QString& label, const std::function<void(Scene&)>& change, Stroke stroke = {});
    /// Edits the current material, if there is one.
    void editMaterial(const QString& label, const std::function<void(Material&)>& change, Stroke stroke = {});
    /// Changes the scene and all of its history alike, as when a file that it names has moved.
    void rewrite(const std::function<void(Scene&)>& change);
    /// Looking around is no edit: it makes no undo step and leaves nothing to save.
    void navigate(const Camera& camera);

    /// Empty if there is no such step.
    QString undoLabel() const;
    QString redoLabel() const;
    void undo();
    void redo();

    /// Whether closing would lose something: a change that is in neither the scene's file nor a material's.
    bool isModified() const;
    /// The scene is now as its file has it.
    void markSaved();
    /// The material is now as its `.mat` file has it.
    void markMaterialSaved(MaterialId material);
    /// For a scene that was recovered or whose file has gone.
    void markUnsaved();

    /// An object, a light, or nothing.
    const NodeId& selection() const { return m_selection; }
    /// An object's first material becomes current, unless it wears the current one.
    void select(const NodeId& node);
    /// The one in the inspector. It stays when a light or nothing is selected.
    std::optional<MaterialId> currentMaterialId() const { return m_material; }
    /// Null if there is none. Valid until the next change.
    const Material* currentMaterial() const;
    void setCurrentMaterial(std::optional<MaterialId> material);
    /// Makes it current, and drops a selection that does not wear it.
    void showMaterial(MaterialId material);

signals:
    /// After an edit, undo, redo, rewrite or reset.
    void changed();
    /// An edit was dropped, since it would pass a limit. Plain text.
    void refused(const QString& reason);
    /// After navigate().
    void cameraMoved();
    /// After reset(), before changed().
    void replaced();
    /// The origin or the saved state changed.
    void fileChanged();
    /// After markMaterialSaved().
    void materialSaved(MaterialId material);
    void selectionChanged();
    /// Another material is current; changed() tells of its values.
    void currentMaterialChanged();

private:
    struct Step {
        QString label;
        ScenePtr before;
        ScenePtr after;
        Stroke stroke;
    };

    void travel(const Scene& from, const Scene& to);
    void publish(ScenePtr scene);
    std::optional<MaterialId> materialForSelection() const;

    ScenePtr m_scene;
    /// Null if no file holds the scene.
    ScenePtr m_saved;
    SceneOrigin m_origin;
    std::vector<Step> m_steps;
    std::size_t m_stepsDone = 0;
    NodeId m_selection;
    std::optional<MaterialId> m_material;
};

} // namespace penumbra::app
