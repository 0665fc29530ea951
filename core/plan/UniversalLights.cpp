#include "plan/UniversalLights.h"

#include "plan/FrameUniforms.h"
#include "plan/LightUniforms.h"

#include <fmt/format.h>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

namespace penumbra::plan {
namespace {

/// Keeps the soft filter inside a slice.
constexpr float sliceBorderTexels = 3;

/// 1 over the squared range in x. The cone's falloff is the square of saturate(cosine * z + w).
glm::vec4 attenuationOf(const Light& light) {
    const float inverseSquaredRange = light.type == LightType::Directional ? 0 : 1 / (light.range * light.range);
    if (light.type != LightType::Spot) {
        return {inverseSquaredRange, 1, 0, 1};
    }
    // Unity's default inner angle, 21.8 degrees within 30, keeps this ratio of the cones' widths.
    constexpr float innerWidth = 46.0F / 64;
    const float outer = glm::radians(light.spotAngle) / 2;
    const float inner = std::atan(std::tan(outer) * innerWidth);
    const float steepness = 1 / std::max(std::cos(inner) - std::cos(outer), 1e-3F);
    return {inverseSquaredRange, 1, steepness, -std::cos(outer) * steepness};
}

/// Shadows fade out over the last fifth of the distance: by saturate(distance squared * x + y).
glm::vec2 shadowFadeOf(const Frame& frame) {
    constexpr float start = 0.8F * 0.8F;
    const float distance = shadowDistanceOf(frame);
    return glm::vec2(1 / (distance * distance), -start) / (1 - start);
}

float softnessOf(const Light& light) {
    return light.shadows == ShadowType::Soft ? 1 : 0;
}

void setMap(const Frame& frame, Uniforms& uniforms, UniformName texture, UniformName size, TargetId map) {
    const auto side = static_cast<float>(frame.plan.target(map).format.size.width);
    frame.setTexture(uniforms, texture, map, TargetPlane::Depth);
    uniforms.set(size, glm::vec4(1 / side, 1 / side, side, side));
}

} // namespace

Uniforms universalUniforms(Frame& frame, const Light* mainLight) {
    Uniforms uniforms;
    // Shaders normalise the direction, so it must not be zero.
    const glm::vec4 place = mainLight ? placeOf(*mainLight) : glm::vec4(0, 0, 1, 0);
    const glm::vec4 color = mainLight ? glm::vec4(colorOf(frame, *mainLight), 1) : glm::vec4(0);
    uniforms.set("_MainLightPosition", place);
    uniforms.set("_MainLightColor", color);
    // Many Cg shaders are ported by changing their LightMode tag alone, and count on the old names.
    uniforms.set("_WorldSpaceLightPos0", place);
    uniforms.set("_LightColor0", color);
    setAdditionalLights(frame, uniforms, {});
    setAmbientProbe(frame, uniforms, {}, {});

    const glm::vec2 pixels(frame.view.size.width, frame.view.size.height);
    const glm::mat4 clipToView = glm::inverse(frame.camera.projectionMatrix(frame.view.size.aspect()));
    uniforms.set("_ScaledScreenParams", glm::vec4(pixels, 1.0F + 1.0F / pixels));
    uniforms.set("_ScreenSize", glm::vec4(pixels, 1.0F / pixels));
    uniforms.set("unity_MatrixInvP", clipToView);
    uniforms.set("unity_MatrixInvVP", glm::inverse(frame.camera.viewMatrix()) * clipToView);
    return uniforms;
}

void setAdditionalLights(const Frame& frame, Uniforms& uniforms, std::span<const Light* const> lights) {
    const auto count = static_cast<float>(lights.size());
    uniforms.set("unity_LightData", glm::vec4(0, count, 1, 0));
    uniforms.set("_AdditionalLightsCount", count);
    std::array<glm::vec4, mostLightsOnAnObject> places{};
    std::array<glm::vec4, mostLightsOnAnObject> colors{};
    std::array<glm::vec4, mostLightsOnAnObject> attenuations{};
    std::array<glm::vec4, mostLightsOnAnObject> spotDirections{};
    for (std::size_t slot = 0; slot < lights.size(); ++slot) {
        const Light& light = *lights[slot];
        places.at(slot) = placeOf(light);
        colors.at(slot) = {colorOf(frame, light), 1};
        attenuations.at(slot) = attenuationOf(light);
        spotDirections.at(slot) = {-forwardOf(light.rotation), 0};
    }
    uniforms.set("_AdditionalLightsPosition", places);
    uniforms.set("_AdditionalLightsColor", colors);
    uniforms.set("_AdditionalLightsAttenuation", attenuations);
    uniforms.set("_AdditionalLightsSpotDir", spotDirections);
}

Uniforms addMainLightShadow(Frame& frame, const Light& light, int mostCascades) {
    const ShadowMap map = addShadowMap(frame, light, mostCascades);
    // Past the last cascade, every position lands beyond the map's far plane, where it is lit.
    std::array<glm::mat4, 5> worldToMap{};
    worldToMap.fill(Transform{.position = {0, 0, 1}, .scale = glm::vec3(0)}.matrix());
    std::ranges::copy(map.worldToMap, worldToMap.begin());

    Uniforms uniforms;
    glm::vec4 squaredRadii(0);
    for (int cascade = 0; std::cmp_less(cascade, map.views.size()); ++cascade) {
        const Sphere& sphere = map.views[cascade].covers;
        uniforms.set(fmt::format("_CascadeShadowSplitSpheres{}", cascade), glm::vec4(sphere.center, sphere.radius));
        squaredRadii[cascade] = sphere.radius * sphere.radius;
    }
    uniforms.set("_CascadeShadowSplitSphereRadii", squaredRadii);
    uniforms.set("_MainLightWorldToShadow", worldToMap);
    uniforms.set("_MainLightShadowParams", glm::vec4(light.strength, softnessOf(light), shadowFadeOf(frame)));
    setMap(frame, uniforms, "_MainLightShadowmapTexture", "_MainLightShadowmapSize", map.target);
    return uniforms;
}

bool castsAdditionalShadows(const Light& light) {
    return light.enabled && light.intensity > 0 && light.type != LightType::Directional &&
           light.shadows != ShadowType::None;
}

ShadowAtlas::ShadowAtlas(Frame& frame) {
    std::vector<std::pair<const Light*, ShadowView>> slices;
    for (const Light& light : frame.scene.lights) {
        const std::vector<ShadowView> views =
            castsAdditionalShadows(light) ? viewsFrom(light) : std::vector<ShadowView>{};
        if (slices.size() + views.size() > mostShadowSlices) {
            mergeInto(frame.report.diagnostics,
                      {{Severity::Warning, "shadow-atlas-full",
                        fmt::format("the light '{}' casts no shadow: URP's shadow atlas is full. It holds {} views; a "
                                    "spot light takes one and a point light six",
                                    light.name, mostShadowSlices)}});
        } else if (!views.empty()) {
            m_firstSlices[&light] = static_cast<int>(slices.size());
            for (const ShadowView& view : views) {
                slices.emplace_back(&light, view);
            }
        }
    }

    // A slice is at most half the resolution across, as a spot light's map is in the built-in pipeline.
    const int across = static_cast<int>(std::ceil(std::sqrt(std::max<std::size_t>(slices.size(), 1))));
    const int sliceSide = frame.scene.quality.shadowResolution / std::max(across, 2);
    const TargetId map =
        frame.addTarget("Shadow atlas: additional lights",
                        {.size = {sliceSide * across, sliceSide * across}, .depth = DepthFormat::Depth});
    const float inset = 1 - 2 * sliceBorderTexels / static_cast<float>(sliceSide);
    std::vector<glm::mat4> worldToMap(std::max<std::size_t>(slices.size(), 1), glm::mat4(1));
    for (int slice = 0; std::cmp_less(slice, slices.size()); ++slice) {
        auto& [light, view] = slices[slice];
        view.projection = Transform{.scale = {inset, inset, 1}}.matrix() * view.projection;
        const std::string face =
            light->type == LightType::Point ? fmt::format(", face {}", slice - m_firstSlices[light] + 1) : "";
        worldToMap[slice] = addShadowView(frame, *light, view, {.target = map, .cell = slice, .cellsAcross = across},
                                          fmt::format("Shadow map: {}{}", light->name, face));
    }
    m_shared.set("_AdditionalLightsWorldToShadow", worldToMap);
    m_shared.set("_AdditionalShadowFadeParams", glm::vec4(shadowFadeOf(frame), 0, 0));
    setMap(frame, m_shared, "_AdditionalLightsShadowmapTexture", "_AdditionalShadowmapSize", map);
}

void ShadowAtlas::setUniforms(Uniforms& uniforms, std::span<const Light* const> lights) const {
    std::array<glm::vec4, mostLightsOnAnObject> parameters{};
    for (std::size_t slot = 0; slot < lights.size(); ++slot) {
        const Light& light = *lights[slot];
        const auto first = m_firstSlices.find(&light);
        parameters.at(slot) = first == m_firstSlices.end() ? glm::vec4(0, 0, 0, -1)
                                                           : glm::vec4(light.strength, softnessOf(light),
                                                                       light.type == LightType::Point, first->second);
    }
    uniforms.include(m_shared);
    uniforms.set("_AdditionalShadowParams", parameters);
}

} // namespace penumbra::plan
