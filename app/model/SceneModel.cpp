#include "model/SceneModel.h"
#include "assets/SceneFile.h"
#include "model/Strings.h"

#include <algorithm>

namespace penumbra::app {
namespace {

constexpr std::size_t stepsKept = 500;

/// Copies what looking around changes.
void copyPose(const Camera& from, Camera& to) {
    to.position = from.position;
    to.rotation = from.rotation;
    if (from.orthographicSize && to.orthographicSize) {
        to.orthographicSize = from.orthographicSize;
    }
}

ScenePtr changedCopy(const Scene& scene, const std::function<void(Scene&)>& change) {
    auto copy = std::make_shared<Scene>(scene);
    change(*copy);
    return copy;
}

} // namespace

SceneModel::SceneModel() : m_scene(std::make_shared<Scene>()), m_saved(m_scene) {}

void SceneModel::reset(Scene scene, SceneOrigin origin, std::optional<MaterialId> currentMaterial) {
    m_saved = m_scene = std::make_shared<Scene>(std::move(scene));
    m_origin = std::move(origin);
    m_steps.clear();
    m_stepsDone = 0;
    m_selection = {};
    m_material = currentMaterial;
    m_material = materialForSelection();
    emit replaced();
    emit selectionChanged();
    emit currentMaterialChanged();
    emit changed();
    emit fileChanged();
}

void SceneModel::setOrigin(SceneOrigin origin) {
    m_origin = std::move(origin);
    emit fileChanged();
}

void SceneModel::edit(const QString& label, const std::function<void(Scene&)>& change, Stroke stroke) {
    const ScenePtr after = changedCopy(*m_scene, change);
    if (*after == *m_scene) {
        return;
    }
    if (const std::optional<assets::Excess> excess = assets::excessIn(*after)) {
        emit refused(tr("That would make too many %1: %2.").arg(qt(excess->field), qt(excess->message)));
        // Controls go back to what the scene has.
        emit changed();
        return;
    }
    m_steps.resize(m_stepsDone);
    if (stroke != Stroke::Single && !m_steps.empty() && m_steps.back().stroke == stroke) {
        m_steps.back().after = after;
        if (*after == *m_steps.back().before) {
            m_steps.pop_back();
        }
    } else {
        m_steps.push_back({label, m_scene, after, stroke});
    }
    if (m_steps.size() > stepsKept) {
        m_steps.erase(m_steps.begin());
    }
    m_stepsDone = m_steps.size();
    publish(after);
}

void SceneModel::editMaterial(const QString& label, const std::function<void(Material&)>& change, Stroke stroke) {
    if (m_material) {
        edit(label, [&](Scene& scene) { change(scene.material(*m_material)); }, stroke);
    }
}

void SceneModel::rewrite(const std::function<void(Scene&)>& change) {
    for (Step& step : m_steps) {
        step.before = changedCopy(*step.before, change);
        step.after = changedCopy(*step.after, change);
    }
    if (m_saved) {
        m_saved = changedCopy(*m_saved, change);
    }
    publish(changedCopy(*m_scene, change));
}

void SceneModel::navigate(const Camera& camera) {
    m_scene = changedCopy(*m_scene, [&](Scene& scene) { copyPose(camera, scene.camera); });
    emit cameraMoved();
}

QString SceneModel::undoLabel() const {
    return m_stepsDone > 0 ? m_steps[m_stepsDone - 1].label : QString();
}

QString SceneModel::redoLabel() const {
    return m_stepsDone < m_steps.size() ? m_steps[m_stepsDone].label : QString();
}

void SceneModel::undo() {
    if (m_stepsDone > 0) {
        const Step& step = m_steps[--m_stepsDone];
        travel(*step.after, *step.before);
    }
}

void SceneModel::redo() {
    if (m_stepsDone < m_steps.size()) {
        const Step& step = m_steps[m_stepsDone++];
        travel(*step.before, *step.after);
    }
}

void SceneModel::travel(const Scene& from, const Scene& to) {
    Camera moved = to.camera;
    copyPose(from.camera, moved);
    const bool stepKeptPose = moved == to.camera;
    publish(changedCopy(to, [&](Scene& scene) {
        if (stepKeptPose) {
            copyPose(m_scene->camera, scene.camera);
        }
    }));
}

void SceneModel::publish(ScenePtr scene) {
    m_scene = std::move(scene);
    const bool selectionGone = !m_selection.empty() && !m_scene->object(m_selection) && !m_scene->light(m_selection);
    if (selectionGone) {
        m_selection = {};
    }
    setCurrentMaterial(materialForSelection());
    if (selectionGone) {
        emit selectionChanged();
    }
    emit changed();
}

bool SceneModel::isModified() const {
    if (!m_saved || m_saved == m_scene) {
        return !m_saved;
    }
    Scene saved = *m_saved;
    copyPose(m_scene->camera, saved.camera);
    return saved != *m_scene;
}

void SceneModel::markSaved() {
    m_saved = m_scene;
    emit fileChanged();
}

void SceneModel::markMaterialSaved(MaterialId material) {
    emit materialSaved(material);
    if (!m_saved || static_cast<std::size_t>(material) >= m_saved->materials.size()) {
        return;
    }
    // A scene file that names another `.mat`, or none, is still out of date.
    if (m_origin.isPreview || m_saved->material(material).file == m_scene->material(material).file) {
        m_saved = changedCopy(*m_saved, [&](Scene& saved) { saved.material(material) = m_scene->material(material); });
        emit fileChanged();
    }
}

void SceneModel::markUnsaved() {
    m_saved = nullptr;
    emit fileChanged();
}

void SceneModel::select(const NodeId& node) {
    if (std::exchange(m_selection, node) != node) {
        setCurrentMaterial(materialForSelection());
        emit selectionChanged();
    }
}

const Material* SceneModel::currentMaterial() const {
    return m_material ? &m_scene->material(*m_material) : nullptr;
}

void SceneModel::setCurrentMaterial(std::optional<MaterialId> material) {
    if (std::exchange(m_material, material) != material) {
        emit currentMaterialChanged();
    }
}

void SceneModel::showMaterial(MaterialId material) {
    if (const Object* object = m_scene->object(m_selection);
        object && std::ranges::count(object->materials, material) == 0) {
        select({});
    }
    setCurrentMaterial(material);
}

std::optional<MaterialId> SceneModel::materialForSelection() const {
    const Scene& scene = *m_scene;
    const bool exists = m_material && static_cast<std::size_t>(*m_material) < scene.materials.size();
    if (const Object* object = scene.object(m_selection); object && !object->mesh.empty()) {
        if (object->materials.empty()) {
            return std::nullopt;
        }
        return exists && std::ranges::count(object->materials, *m_material) > 0 ? m_material
                                                                                : object->materials.front();
    }
    if (exists) {
        return m_material;
    }
    return scene.materials.empty() ? std::nullopt : std::optional(MaterialId{0});
}

} // namespace penumbra::app
