#include "plan/ShadowMaps.h"

#include "plan/FrameUniforms.h"
#include "plan/LightUniforms.h"

#include <fmt/format.h>
#include <glm/matrix.hpp>

#include <algorithm>

namespace penumbra::plan {
namespace {

/// In texels: as far as the filter reaches, so that a flat face never shadows itself.
float slopeBiasOf(const Light& light) {
    if (light.shadows != ShadowType::Soft) {
        return 2;
    }
    return light.type == LightType::Directional ? 5 : 3.5F;
}

/// unity_LightShadowBias. A point light's bias is applied when its map is read.
glm::vec4 casterBiasOf(const Light& light, const ShadowView& view) {
    switch (light.type) {
    case LightType::Directional: return {-view.projection[2][2] * light.bias, 1, light.normalBias * view.texelSize, 0};
    case LightType::Spot: return {-view.projection[3][2] * light.bias, 0, 0, 0};
    case LightType::Point: break;
    }
    return glm::vec4(0);
}

/// Whether the bounds, doubled to allow for vertex motion, lie wholly to one side of the view.
bool isBeside(const Bounds& bounds, const glm::mat4& worldToClip) {
    const glm::mat4 rows = glm::transpose(worldToClip);
    const float reach = 2 * bounds.radius() + 1;
    return std::ranges::any_of(
        std::array{rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]}, [&](glm::vec4 plane) {
            return glm::dot(plane, glm::vec4(bounds.center(), 1)) < -reach * glm::length(glm::vec3(plane));
        });
}

void addCasters(Frame& frame, Step& step, const Light& light) {
    const bool isCube = frame.plan.target(step.target).format.isCube;
    shaderlab::Keywords keywords{isCube ? "SHADOWS_CUBE" : "SHADOWS_DEPTH"};
    if (frame.isUniversal() && light.type != LightType::Directional) {
        keywords.insert("_CASTING_PUNCTUAL_LIGHT_SHADOW");
    }
    const glm::mat4 worldToClip = step.projection * step.view;
    for (const Renderable& each : frame.renderables) {
        if (!each.castsShadows() || isBeside(each.bounds, worldToClip)) {
            continue;
        }
        if (Draw* draw = frame.addDraw(step, each.item, *each.material, *each.material->caster, keywords)) {
            draw->twoSided = each.object->castShadows == CastShadows::TwoSided;
        }
    }
}

TargetId collect(Frame& frame, TargetId cameraDepth, const Light& light, const ShadowMap& map) {
    shaderlab::Keywords keywords;
    if (light.shadows == ShadowType::Soft) {
        keywords.insert("SOFT");
    }
    if (map.views.size() > 1) {
        keywords.insert("CASCADES");
    }
    const std::string label = fmt::format("Collected shadows: {}", light.name);
    const TargetId target = frame.addTarget(
        label,
        {.size = frame.view.size, .color = ColorFormat::Rgba8, .depth = DepthFormat::Depth, .isReadByPixel = true});
    Step step = frame.blitStep(StepKind::ShadowCollection, label, target, "CollectShadows", 0, keywords);
    step.light = light.id;
    step.clearColor = glm::vec4(1);
    step.copyFrom = cameraDepth;

    // Positions stay in the camera's space, where floats keep their precision far from the origin.
    const glm::mat4 worldToView = frame.camera.viewMatrix();
    std::vector<glm::mat4> viewToMap;
    std::vector<glm::vec4> spheres;
    for (std::size_t cascade = 0; cascade < map.views.size(); ++cascade) {
        const Sphere& sphere = map.views[cascade].covers;
        viewToMap.push_back(map.worldToMap[cascade] * glm::inverse(worldToView));
        spheres.emplace_back(glm::vec3(worldToView * glm::vec4(sphere.center, 1)), sphere.radius * sphere.radius);
    }
    step.uniforms.set("_ViewToMap", viewToMap);
    step.uniforms.set("_CascadeSpheres", spheres);
    step.uniforms.set("_Strength", light.strength);
    step.uniforms.set("_ShadowDistance", shadowDistanceOf(frame));
    frame.setTexture(step.uniforms, "_Depth", cameraDepth, TargetPlane::Depth);
    frame.setTexture(step.uniforms, "_Map", map.target, TargetPlane::Depth);
    frame.plan.steps.push_back(std::move(step));
    return target;
}

/// Cascades that are not in use get zeros, so that no point lies in them.
void setCascades(Uniforms& uniforms, const ShadowMap& map) {
    std::array<glm::vec4, 4> spheres{};
    glm::vec4 squaredRadii(0);
    glm::vec4 starts(0);
    glm::vec4 ends(0);
    for (int cascade = 0; cascade < static_cast<int>(map.views.size()); ++cascade) {
        const ShadowView& view = map.views[cascade];
        const auto [start, end] = view.depths;
        starts[cascade] = start;
        ends[cascade] = end;
        squaredRadii[cascade] = view.covers.radius * view.covers.radius;
        spheres.at(cascade) = {view.covers.center, squaredRadii[cascade]};
    }
    uniforms.set("unity_ShadowSplitSpheres", spheres);
    uniforms.set("unity_ShadowSplitSqRadii", squaredRadii);
    uniforms.set("_LightSplitsNear", starts);
    uniforms.set("_LightSplitsFar", ends);
}

} // namespace

glm::mat4 addShadowView(Frame& frame, const Light& light, const ShadowView& view, const MapPlace& place,
                        std::string label) {
    Step step{.kind = StepKind::ShadowMap,
              .label = std::move(label),
              .target = place.target,
              .cubeFace = place.cubeFace,
              .clearsDepth = place.cell == 0,
              .slopeBias = slopeBiasOf(light),
              .light = light.id};
    const glm::ivec2 cell(place.cell % place.cellsAcross, place.cell / place.cellsAcross);
    if (place.cellsAcross > 1) {
        const int side = frame.plan.target(place.target).format.size.width / place.cellsAcross;
        step.region = Region{cell.x * side, cell.y * side, {side, side}};
    }
    step.lookThrough(view.view, view.projection);
    setLightPlace(step.uniforms, light);
    // URP runs the built-in pipeline's casters too, when a Fallback or UsePass brings them.
    step.uniforms.set("unity_LightShadowBias", casterBiasOf(light, view));
    if (frame.isUniversal()) {
        step.uniforms.set("_ShadowBias", glm::vec4(-light.bias, -light.normalBias * view.texelSize, 0, 0));
        step.uniforms.set("_LightDirection", glm::vec4(-forwardOf(light.rotation), 0));
        step.uniforms.set("_LightPosition", glm::vec4(light.position, 1));
    }
    addCasters(frame, step, light);
    frame.plan.steps.push_back(std::move(step));

    const float halfCell = 0.5F / static_cast<float>(place.cellsAcross);
    const Transform clipToMap{.position = {glm::vec2(cell * 2 + 1) * halfCell, 0.5F},
                              .scale = {halfCell, halfCell, 0.5F}};
    return clipToMap.matrix() * view.projection * view.view;
}

ShadowMap addShadowMap(Frame& frame, const Light& light, int mostCascades) {
    const int resolution = frame.scene.quality.shadowResolution;
    const bool isDirectional = light.type == LightType::Directional;
    const bool isCube = light.type == LightType::Point;
    const int side = resolution / (isDirectional ? 1 : (isCube ? 4 : 2));
    const std::string name = fmt::format("Shadow map: {}", light.name);
    ShadowMap map{frame.addTarget(name, {.size = {side, side}, .depth = DepthFormat::Depth, .isCube = isCube}),
                  isDirectional ? cascadesFor(light, {frame.camera, frame.view.size.aspect(), shadowDistanceOf(frame),
                                                      frame.bounds, mostCascades, resolution})
                                : viewsFrom(light)};

    const int cellsAcross = isDirectional && map.views.size() > 1 ? 2 : 1;
    for (int index = 0; index < static_cast<int>(map.views.size()); ++index) {
        const MapPlace place{map.target, isCube ? index : 0, isCube ? 0 : index, cellsAcross};
        map.worldToMap.push_back(addShadowView(
            frame, light, map.views[index], place,
            map.views.size() == 1 ? name : fmt::format("{}, {} {}", name, isCube ? "face" : "cascade", index + 1)));
    }
    return map;
}

void provideShadow(Frame& frame, CameraTextures& cameraTextures, const Light& light, Uniforms& uniforms) {
    // Shadows fade out over the last fifth of the distance.
    uniforms.set("_LightShadowData", glm::vec4(1 - light.strength, 0, 5 / shadowDistanceOf(frame), -4));
    if (light.type == LightType::Directional && frame.scene.quality.screenSpaceShadows) {
        const TargetId depth = cameraTextures.depth();
        const ShadowMap map = addShadowMap(frame, light, frame.scene.quality.shadowCascades);
        frame.setTexture(uniforms, "_ShadowMapTexture", collect(frame, depth, light, map));
        uniforms.set("unity_WorldToShadow", map.worldToMap);
        setCascades(uniforms, map);
        return;
    }
    const ShadowMap map = addShadowMap(frame, light, 1);
    if (light.type == LightType::Directional) {
        setCascades(uniforms, map);
    }
    frame.setTexture(uniforms, "_ShadowMapTexture", map.target, TargetPlane::Depth);
    uniforms.set("unity_WorldToShadow", map.worldToMap.front());
    const auto [nearPlane, farPlane] = depthRangeOf(light);
    const float depthScale = farPlane / (farPlane - nearPlane);
    uniforms.set("_LightProjectionParams", glm::vec4(depthScale, -depthScale * nearPlane, light.bias, 0.995F));
}

} // namespace penumbra::plan
