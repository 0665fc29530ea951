#include "plan/ShadowViews.h"

#include "scene/Texture.h"

#include <glm/common.hpp>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace penumbra::plan {
namespace {

/// Vertex programs move things out of their bounds.
constexpr float scenePadding = 1.25F;
/// Keeps the soft filter inside a cascade's part of the map.
constexpr int borderTexels = 6;

/// Rounds up to one of a few sizes, so that moving an object seldom changes the size of a texel.
float steadied(float radius) {
    constexpr float stepsPerDoubling = 4;
    return std::exp2(std::ceil(std::log2(std::max(radius, 1e-3F)) * stepsPerDoubling) / stepsPerDoubling);
}

/// The smallest around a slice of what the camera sees.
Sphere sphereAround(const CascadeRequest& request, float from, float to) {
    const Camera& camera = request.camera;
    const float diagonal = std::hypot(1.0F, request.aspect);
    const float nearRadius = camera.halfHeightAt(from) * diagonal;
    const float farRadius = camera.halfHeightAt(to) * diagonal;
    const float balanced =
        (from + to) / 2 + (farRadius * farRadius - nearRadius * nearRadius) / (2 * std::max(to - from, 1e-6F));
    const float depth = std::min(balanced, to);
    return {camera.position + forwardOf(camera.rotation) * depth, std::hypot(to - depth, farRadius)};
}

std::vector<float> splitsOf(int cascades) {
    if (cascades >= 4) {
        return {0.067F, 0.2F, 0.467F, 1};
    }
    return cascades >= 2 ? std::vector{0.333F, 1.0F} : std::vector{1.0F};
}

std::vector<Sphere> spheresFor(const CascadeRequest& request, const Sphere& scene) {
    const Camera& camera = request.camera;
    const float sceneDepth = glm::dot(scene.center - camera.position, forwardOf(camera.rotation));
    std::vector<Sphere> spheres;
    if (camera.orthographicSize) {
        const float from = std::max(camera.nearPlane, sceneDepth - scene.radius);
        Sphere seen =
            sphereAround(request, from, std::max(from, std::min(request.shadowDistance, sceneDepth + scene.radius)));
        seen.radius = steadied(seen.radius);
        spheres.push_back(seen);
    } else {
        float from = camera.nearPlane;
        for (const float split : splitsOf(request.mostCascades)) {
            const float to = glm::mix(camera.nearPlane, request.shadowDistance, split);
            spheres.push_back(sphereAround(request, std::exchange(from, to), to));
        }
    }
    // One map has twice the texels across that a cascade has.
    const float sharpestRadius = spheres.front().radius * (spheres.size() > 1 ? 2.0F : 1.0F);
    return scene.radius <= sharpestRadius ? std::vector{scene} : spheres;
}

} // namespace

std::vector<ShadowView> cascadesFor(const Light& light, const CascadeRequest& request) {
    const Sphere scene = request.scene.empty()
                             ? Sphere{glm::vec3(0), 1}
                             : Sphere{request.scene.center(), steadied(request.scene.radius() * scenePadding)};
    const std::vector<Sphere> spheres = spheresFor(request, scene);
    const glm::mat4 view = Camera{.position = glm::vec3(0), .rotation = light.rotation}.viewMatrix();
    const float sceneDepth = -(view * glm::vec4(scene.center, 1)).z;
    const auto texels = static_cast<float>(spheres.size() > 1 ? request.resolution / 2 : request.resolution);

    const std::vector<float> splits = splitsOf(static_cast<int>(spheres.size()));

    std::vector<ShadowView> cascades;
    float from = request.camera.nearPlane;
    for (const Sphere& sphere : spheres) {
        const float to = glm::mix(request.camera.nearPlane, request.shadowDistance, splits[cascades.size()]);
        const float texelSize = 2 * sphere.radius / (texels - 2 * borderTexels);
        const glm::vec2 middle = glm::round(glm::vec2(view * glm::vec4(sphere.center, 1)) / texelSize) * texelSize;
        const glm::vec2 low = middle - texelSize * texels / 2;
        const glm::vec2 high = middle + texelSize * texels / 2;
        cascades.push_back(
            {view,
             glm::ortho(low.x, high.x, low.y, high.y, sceneDepth - 2 * scene.radius, sceneDepth + 2 * scene.radius),
             sphere,
             texelSize,
             {std::exchange(from, to), to}});
    }
    return cascades;
}

Range<float> depthRangeOf(const Light& light) {
    return {std::clamp(light.shadowNearPlane, light.range * 0.001F, light.range * 0.5F), light.range};
}

std::vector<ShadowView> viewsFrom(const Light& light) {
    const auto [nearPlane, farPlane] = depthRangeOf(light);
    const Camera camera{.position = light.position,
                        .rotation = light.rotation,
                        .fieldOfView = light.type == LightType::Spot ? light.spotAngle : 90,
                        .nearPlane = nearPlane,
                        .farPlane = farPlane};
    if (light.type == LightType::Spot) {
        return {{camera.viewMatrix(), camera.projectionMatrix(1)}};
    }
    std::vector<ShadowView> faces;
    for (int face = 0; face < 6; ++face) {
        const glm::vec3 forward = cubeDirection(face, {0.5F, 0.5F});
        const auto axisTowards = [&](glm::vec2 edge) { return glm::round(cubeDirection(face, edge)) - forward; };
        const glm::mat4 axes({axisTowards({1, 0.5F}), 0}, {axisTowards({0.5F, 1}), 0}, {-forward, 0},
                             {light.position, 1});
        faces.push_back({glm::inverse(axes), camera.projectionMatrix(1)});
    }
    return faces;
}

} // namespace penumbra::plan
