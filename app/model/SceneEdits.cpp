#include "model/SceneEdits.h"

#include "assets/Files.h"
#include "library/Preview.h"
#include "scene/Primitives.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <set>

namespace penumbra::app {
namespace {

using Names = std::set<std::string>;

std::string unusedName(const Names& taken, const std::string& name) {
    const std::size_t bracket = name.rfind(" (");
    const bool numbered = bracket != std::string::npos && name.ends_with(')') &&
                          parseNumber(std::string_view(name).substr(bracket + 2, name.size() - bracket - 3));
    std::string candidate = name;
    for (int number = 1; taken.contains(candidate); ++number) {
        candidate = (numbered ? name.substr(0, bracket) : name) + " (" + std::to_string(number) + ')';
    }
    return candidate;
}

std::string unusedNodeName(const Scene& scene, const std::string& name) {
    Names taken;
    for (const Object& object : scene.objects) {
        taken.insert(object.name);
    }
    for (const Light& light : scene.lights) {
        taken.insert(light.name);
    }
    return unusedName(taken, name);
}

/// The object and all below it, each after its parent.
std::vector<NodeId> familyOf(const Scene& scene, const NodeId& root) {
    std::vector<NodeId> family{root};
    for (std::size_t next = 0; next < family.size(); ++next) {
        for (const Object& object : scene.objects) {
            if (object.parent == family[next] && object.id != root) {
                family.push_back(object.id);
            }
        }
    }
    return family;
}

/// Shear, which a transform cannot hold, is lost, as in Unity.
Transform transformOf(const glm::mat4& matrix) {
    glm::vec3 scale(glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2]));
    if (glm::determinant(matrix) < 0) {
        scale.x = -scale.x;
    }
    const glm::mat4 axes(matrix[0] / scale.x, matrix[1] / scale.y, matrix[2] / scale.z, glm::vec4(0, 0, 0, 1));
    return {matrix[3], eulerDegreesOf(axes), scale};
}

} // namespace

Scene emptyScene() {
    Scene scene;
    scene.camera.position = {0, 2.5F, -6};
    scene.camera.rotation = {18, 0, 0};
    scene.camera.fieldOfView = 50;
    scene.add(Light{.name = "Directional Light", .position = {-2, 2.5F, 0}});
    return scene;
}

NodeId addObject(Scene& scene, const std::string& name, const std::string& mesh) {
    Object object{.name = unusedNodeName(scene, name), .mesh = mesh};
    if (!mesh.empty()) {
        object.materials = {scene.add(plainMaterial())};
    }
    // Standing on a plane that was added the same way, not sunk half into it.
    if (const auto primitive = valueNamed(primitiveNames, mesh)) {
        object.transform.position.y = std::abs(makePrimitive(*primitive, 1).bounds.minimum.y);
    }
    // Nor hidden inside one that stands there already.
    glm::vec3& place = object.transform.position;
    const auto standsThere = [&place](const Object& other) {
        const glm::vec3 at = other.transform.position;
        return place.y > 0 && at.y > 0 && at.x == place.x && at.z == place.z;
    };
    while (std::ranges::any_of(scene.objects, standsThere)) {
        place.x = place.x > 0 ? -place.x : 1.5F - place.x;
    }
    return scene.add(std::move(object));
}

NodeId addBackdrop(Scene& scene, const std::string& name) {
    // The sky is hidden now anyway, and would paint over a backdrop that is moved to an early queue.
    scene.camera.showsSky = false;
    const TextureValue picture{":/shaders/examples/shadow-catcher/beach.jpg"};
    return scene.add(
        Object{.name = unusedNodeName(scene, name),
               .mesh = "quad",
               .backdropDistance = std::min(100.0F, scene.camera.farPlane * 0.9F),
               .materials = {scene.add(Material{.shader = "UI/Default", .values = {{"_MainTex", picture}}})},
               .castShadows = CastShadows::Off,
               .receiveShadows = false});
}

NodeId addLight(Scene& scene, const std::string& name, LightType type) {
    Light light{.name = unusedNodeName(scene, name), .type = type, .position = {-1, 1.5F, -1}, .color = glm::vec3(1)};
    if (type == LightType::Spot) {
        light.position = {1.5F, 2.2F, -1.5F};
        light.rotation = rotationTowards(-light.position);
        light.spotAngle = 60;
    } else if (type == LightType::Directional) {
        light.position = {-1, 2.5F, 0};
        light.rotation = {40, 50, 0};
    }
    return scene.add(std::move(light));
}

NodeId duplicateNode(Scene& scene, const NodeId& node) {
    if (const Light* light = scene.light(node)) {
        Light copy = *light;
        copy.id = {};
        copy.name = unusedNodeName(scene, copy.name);
        return scene.add(std::move(copy));
    }
    std::map<NodeId, NodeId> copies;
    for (const NodeId& original : scene.object(node) ? familyOf(scene, node) : std::vector<NodeId>{}) {
        Object copy = *scene.object(original);
        copy.id = {};
        if (original == node) {
            copy.name = unusedNodeName(scene, copy.name);
        } else {
            copy.parent = copies.at(copy.parent);
        }
        copies[original] = scene.add(std::move(copy));
    }
    return copies[node];
}

void removeNode(Scene& scene, const NodeId& node) {
    if (scene.object(node)) {
        const std::vector<NodeId> family = familyOf(scene, node);
        const std::set<NodeId> removed(family.begin(), family.end());
        std::erase_if(scene.objects, [&](const Object& object) { return removed.contains(object.id); });
    }
    std::erase_if(scene.lights, [&](const Light& light) { return light.id == node; });
}

void reparent(Scene& scene, const NodeId& child, const NodeId& parent) {
    Object* object = scene.object(child);
    if (!object || object->parent == parent || std::ranges::count(familyOf(scene, child), parent) > 0) {
        return;
    }
    const glm::mat4 oldParent = scene.parentMatrix(*object);
    object->parent = parent;
    const glm::mat4 local = glm::inverse(scene.parentMatrix(*object)) * oldParent * object->transform.matrix();
    if (oldParent != scene.parentMatrix(*object) && std::isnormal(glm::determinant(local))) {
        object->transform = transformOf(local);
    }
}

void renameNode(Scene& scene, const NodeId& node, const std::string& name) {
    if (Object* object = scene.object(node)) {
        object->name = name;
    } else if (Light* light = scene.light(node)) {
        light->name = name;
    }
}

void toggleEnabled(Scene& scene, const NodeId& node) {
    if (Object* object = scene.object(node)) {
        object->enabled = !object->enabled;
    } else if (Light* light = scene.light(node)) {
        light->enabled = !light->enabled;
    }
}

Material plainMaterial() {
    return {.shader = plainShader, .values = {{"_Color", glm::vec4(0.55F, 0.55F, 0.55F, 1)}}};
}

void wearMaterial(Scene& scene, const NodeId& object, std::size_t slot, Material material) {
    if (Object* wearer = scene.object(object)) {
        if (!material.name.empty()) {
            material.name = unusedMaterialName(scene, material.name);
        }
        const MaterialId id = scene.add(std::move(material));
        wearer->materials.resize(std::max(wearer->materials.size(), slot + 1), id);
        wearer->materials[slot] = id;
    }
}

std::string unusedMaterialName(const Scene& scene, const std::string& name) {
    Names taken;
    for (const Material& material : scene.materials) {
        taken.insert(material.name);
    }
    return unusedName(taken, name);
}

std::vector<MaterialId> materialsInUse(const Scene& scene) {
    std::set<MaterialId> used;
    for (const Object& object : scene.objects) {
        used.insert(object.materials.begin(), object.materials.end());
    }
    if (scene.sky.material) {
        used.insert(*scene.sky.material);
    }
    if (scene.imageEffect) {
        used.insert(scene.imageEffect->material);
    }
    for (std::uint32_t index = 0; index < scene.materials.size(); ++index) {
        if (!scene.materials[index].name.empty()) {
            used.insert(MaterialId{index});
        }
    }
    return {used.begin(), used.end()};
}

std::optional<MaterialId> materialWithShader(const Scene& scene, const std::string& shader) {
    std::vector<MaterialId> candidates;
    for (const Object& object : scene.objects) {
        std::ranges::copy(object.materials, std::back_inserter(candidates));
    }
    std::ranges::copy(materialsInUse(scene), std::back_inserter(candidates));
    const auto found =
        std::ranges::find(candidates, shader, [&](MaterialId id) -> const auto& { return scene.material(id).shader; });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

std::optional<MaterialId> previewedMaterialOf(const Scene& preview) {
    if (const Object* subject = preview.object(library::previewedObject); subject && !subject->materials.empty()) {
        return subject->materials.front();
    }
    return preview.imageEffect ? preview.imageEffect->material : preview.sky.material;
}

std::string shaderLabel(const std::string& reference) {
    const bool isPath = assets::kindOf(reference) == assets::FileKind::Shader;
    return isPath ? assets::stemOf(reference) : reference.substr(reference.rfind('/') + 1);
}

std::string materialLabel(const Material& material) {
    return material.name.empty() ? shaderLabel(material.shader) : material.name;
}

} // namespace penumbra::app
