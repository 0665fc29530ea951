#include "plan/LightChoice.h"

#include "plan/StockTextures.h"
#include "scene/Color.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace penumbra::plan {
namespace {

constexpr std::size_t vertexLightSlots = 4;

float strengthOf(const Light& light) {
    return light.enabled ? brightnessOf(light.color) * light.intensity : 0;
}

/// Whether the bounds lie wholly outside the pyramid that a spot light's cookie spans.
bool shinesPast(const Light& light, const Bounds& bounds) {
    if (light.type != LightType::Spot || bounds.empty()) {
        return false;
    }
    const glm::vec3 local = glm::vec4(bounds.center() - light.position, 0) * rotationMatrix(light.rotation);
    const float halfAngle = glm::radians(light.spotAngle) / 2;
    const float pastNearestSide =
        std::max(std::abs(local.x), std::abs(local.y)) * std::cos(halfAngle) - local.z * std::sin(halfAngle);
    return std::max(pastNearestSide, -local.z) > bounds.radius();
}

} // namespace

const Light* mainLightOf(const Scene& scene) {
    const Light* brightest = nullptr;
    for (const Light& light : scene.lights) {
        const bool isPlain = light.cookie.empty() && light.importance != LightImportance::NotImportant;
        const bool qualifies =
            light.type == LightType::Directional && (isPlain || scene.pipeline == RenderPipeline::Universal);
        if (qualifies && strengthOf(light) > (brightest ? strengthOf(*brightest) : 0)) {
            brightest = &light;
        }
    }
    return brightest;
}

float attenuationAt(const Light& light, glm::vec3 position) {
    const glm::vec3 offset = (position - light.position) / light.range;
    return light.type == LightType::Directional ? 1 : falloffAt(glm::dot(offset, offset));
}

std::vector<const Light*> lightsReaching(const Scene& scene, const Bounds& bounds) {
    const auto brightnessThere = [&](const Light* light) {
        return strengthOf(*light) * attenuationAt(*light, glm::clamp(light->position, bounds.minimum, bounds.maximum));
    };
    std::vector<const Light*> lights;
    for (const Light& light : scene.lights) {
        if (brightnessThere(&light) > 0 && !shinesPast(light, bounds)) {
            lights.push_back(&light);
        }
    }
    std::ranges::stable_sort(lights, {}, [&](const Light* light) {
        return std::pair(light->importance != LightImportance::Important, -brightnessThere(light));
    });
    return lights;
}

LightRoles assignLights(const std::vector<const Light*>& lights, const Light* mainLight, int pixelLightCount,
                        bool hasAddPass) {
    LightRoles roles;
    for (const Light* light : lights) {
        if (light == mainLight) {
            continue;
        }
        const bool hasRoom = static_cast<int>(roles.pixel.size()) + (mainLight ? 1 : 0) < pixelLightCount;
        const bool wantsPixels =
            light->importance == LightImportance::Important || (light->importance == LightImportance::Auto && hasRoom);
        if (hasAddPass && wantsPixels) {
            roles.pixel.push_back(light);
        } else if (light->type != LightType::Directional && roles.vertex.size() < vertexLightSlots) {
            roles.vertex.push_back(light);
        } else {
            roles.ambient.push_back(light);
        }
    }
    return roles;
}

} // namespace penumbra::plan
