#pragma once

#include "scene/Scene.h"

/// Changes to a scene that keep it whole. Those that add something return its id.
namespace penumbra::app {

/// A camera looking at the origin, and a sun.
Scene emptyScene();

/// With a plain lit material of its own, unless `mesh` is empty.
NodeId addObject(Scene& scene, const std::string& name, const std::string& mesh);
/// A picture that faces the camera, drawn as Unity draws an image on a canvas.
NodeId addBackdrop(Scene& scene, const std::string& name);
NodeId addLight(Scene& scene, const std::string& name, LightType type);
/// With its children. The copies share the materials, as in Unity.
NodeId duplicateNode(Scene& scene, const NodeId& node);
/// With its children.
void removeNode(Scene& scene, const NodeId& node);
/// It stays where it is in the world. Nothing happens if `parent` is the object or lies below it.
void reparent(Scene& scene, const NodeId& child, const NodeId& parent);
void renameNode(Scene& scene, const NodeId& node, const std::string& name);
void toggleEnabled(Scene& scene, const NodeId& node);

Material plainMaterial();
/// Gives the object this material in one slot; other objects keep what they wear.
void wearMaterial(Scene& scene, const NodeId& object, std::size_t slot, Material material);
/// `name`, or "name (2)" and so on if another material has it.
std::string unusedMaterialName(const Scene& scene, const std::string& name);
/// Those that something uses or that have a name.
std::vector<MaterialId> materialsInUse(const Scene& scene);
/// The first of them whose shader is this file.
std::optional<MaterialId> materialWithShader(const Scene& scene, const std::string& shader);
/// The one that a preview scene is there to show.
std::optional<MaterialId> previewedMaterialOf(const Scene& preview);
/// The last part of a shader's name, or its file's name.
std::string shaderLabel(const std::string& reference);
/// Its own name, or else that of its shader.
std::string materialLabel(const Material& material);

} // namespace penumbra::app
