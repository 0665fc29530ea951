#include "library/ObjectBounds.h"

#include "base/Limits.h"
#include "scene/Placement.h"
#include "scene/Primitives.h"

#include <algorithm>

namespace penumbra::library {

void replaceMesh(Library& library, Object& object, const std::string& mesh) {
    const Result<MeshPtr> before = library.mesh(object.mesh, 1);
    const Result<MeshPtr> after = library.mesh(mesh, 1);
    object.mesh = mesh;
    if (!before || !after) {
        return;
    }
    const auto longestSide = [](const Bounds& bounds) {
        const glm::vec3 size = bounds.maximum - bounds.minimum;
        return std::max({size.x, size.y, size.z, 1e-12F});
    };
    const Bounds room = (*before)->bounds.transformed(object.transform.matrix());
    object.transform.position = glm::vec3(0);
    object.transform.scale = glm::vec3(longestSide(room) / longestSide((*after)->bounds));
    object.transform.position = room.center() - (*after)->bounds.transformed(object.transform.matrix()).center();
    if (mesh != nameIn(primitiveNames, Primitive::Quad) && mesh != nameIn(primitiveNames, Primitive::Grid)) {
        object.backdropDistance.reset();
    }
}

Bounds worldBounds(Library& library, const Scene& scene, const NodeId& object) {
    const auto isWanted = [&](const Object* candidate) {
        for (int depth = 0; candidate && candidate->id != object && depth < limits::nestingDepth; ++depth) {
            candidate = scene.object(candidate->parent);
        }
        return candidate != nullptr;
    };
    Bounds bounds;
    for (const Placement& placement : placeObjects(scene, 1)) {
        if (object.empty() ? !placement.object->backdropDistance : isWanted(placement.object)) {
            if (const Result<MeshPtr> mesh = library.mesh(placement.object->mesh, 1)) {
                bounds.include((*mesh)->bounds.transformed(placement.objectToWorld));
            }
        }
    }
    return bounds;
}

} // namespace penumbra::library
