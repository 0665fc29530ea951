#pragma once

#include "scene/Scene.h"

/// Where shadow maps look from: geometry alone.
namespace penumbra::plan {

struct Sphere {
    glm::vec3 center{0};
    float radius = 0;
};

struct ShadowView {
    glm::mat4 view{1};
    glm::mat4 projection{1};
    /// For a cascade, the part of the world that it serves.
    Sphere covers;
    /// For a cascade, in world units.
    float texelSize = 0;
    /// For a cascade, the camera's view depths that it serves.
    Range<float> depths{};
};

struct CascadeRequest {
    Camera camera;
    float aspect = 1;
    float shadowDistance = 0;
    Bounds scene;
    int mostCascades = 4;
    int resolution = 2048;
};

/// One view for the whole map, or two to four that each take a quarter of it, the nearest first. They share one view
/// matrix and depth range. Their sizes do not change as the camera turns and they move by whole texels, so shadow edges
/// stand still.
std::vector<ShadowView> cascadesFor(const Light& light, const CascadeRequest& request);

/// One for a spot light, and for a point light one for each cube face.
std::vector<ShadowView> viewsFrom(const Light& light);

/// The near and far planes of viewsFrom.
Range<float> depthRangeOf(const Light& light);

} // namespace penumbra::plan
