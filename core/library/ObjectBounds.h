#pragma once

#include "library/Library.h"
#include "scene/Scene.h"

/// The room that objects take up, which is known only once their meshes are loaded.
namespace penumbra::library {

/// Puts a primitive or mesh file on an object, scaled and placed to take up about the same room as the old one.
void replaceMesh(Library& library, Object& object, const std::string& mesh);

/// Around the object, its copies and its children; around everything but backdrops for an empty id.
Bounds worldBounds(Library& library, const Scene& scene, const NodeId& object = {});

} // namespace penumbra::library
