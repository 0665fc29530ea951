#include "plan/CameraTextures.h"

#include "base/Text.h"
#include "library/ProgramInputs.h"
#include "plan/StockTextures.h"

namespace penumbra::plan {
namespace {

/// Unity's editor for the Standard shaders overrides the tag on each material, to match its rendering mode.
std::string_view renderTypeOf(const MaterialUse& material) {
    if (const shaderlab::Shader& shader = *material.choice->shader;
        shader.source->origin() == SourceOrigin::BuiltIn && shader.property("_Mode")) {
        if (material.keywords.contains("_ALPHATEST_ON")) {
            return "TransparentCutout";
        }
        for (const char* blended : {"_ALPHABLEND_ON", "_ALPHAPREMULTIPLY_ON", "_ALPHAMODULATE_ON"}) {
            if (material.keywords.contains(blended)) {
                return "Transparent";
            }
        }
    }
    return material.choice->subShader->tags.value("RenderType");
}

} // namespace

void CameraTextures::provideFor(const Shading& shading) {
    if (std::exchange(m_lastProvided, &shading) == &shading) {
        return;
    }
    const auto reads = [&](std::string_view name) { return library::readsTexture(shading.program(), name); };
    if (reads("_CameraDepthTexture") || reads("_LastCameraDepthTexture")) {
        depth();
    }
    if (reads(m_frame.isUniversal() ? "_CameraNormalsTexture" : "_CameraDepthNormalsTexture") &&
        !std::exchange(m_hasDepthNormals, true)) {
        m_frame.isUniversal() ? addUniversalNormals() : addDepthNormals();
    }
    if ((reads("unity_SpecCube0") || reads("unity_SpecCube1")) && !std::exchange(m_hasReflections, true)) {
        const library::TexturePtr& cube = m_frame.scene.ambient ? blackCube() : m_frame.environment().reflections();
        m_frame.screenTextures.setTexture("unity_SpecCube0", cube);
        m_frame.screenTextures.setTexture("unity_SpecCube1", cube);
    }
}

TargetId CameraTextures::depth() {
    if (m_depth) {
        return *m_depth;
    }
    m_depth = m_frame.addTarget("Camera depth", {.size = m_frame.view.size, .depth = DepthFormat::Depth});
    drawOpaqueObjects(m_frame.cameraStep(StepKind::CameraDepth, "Camera depth", *m_depth), &MaterialUse::depthPass,
                      {"SHADOWS_DEPTH"});
    m_frame.setTexture(m_frame.screenTextures, "_CameraDepthTexture", *m_depth, TargetPlane::Depth);
    m_frame.setTexture(m_frame.screenTextures, "_LastCameraDepthTexture", *m_depth, TargetPlane::Depth);
    return *m_depth;
}

void CameraTextures::drawOpaqueObjects(Step step, std::optional<PassOf> MaterialUse::* pass,
                                       const shaderlab::Keywords& keywords) {
    step.clearsDepth = true;
    for (const Renderable& each : m_frame.renderables) {
        if (const std::optional<PassOf>& own = each.material->*pass;
            own && each.isVisible() && each.material->isOpaque()) {
            m_frame.addDraw(step, each.item, *each.material, *own, keywords);
        }
    }
    m_frame.plan.steps.push_back(std::move(step));
}

void CameraTextures::addUniversalNormals() {
    const TargetId target = m_frame.addTarget(
        "Camera normals",
        {.size = m_frame.view.size, .color = ColorFormat::Rgba16F, .depth = DepthFormat::Depth, .isReadByPixel = true});
    Step step = m_frame.cameraStep(StepKind::DepthNormals, "Camera normals", target);
    step.clearColor = glm::vec4(0);
    drawOpaqueObjects(std::move(step), &MaterialUse::normalsPass, {});
    m_frame.setTexture(m_frame.screenTextures, "_CameraNormalsTexture", target);
}

void CameraTextures::addDepthNormals() {
    const TargetId target = m_frame.addTarget(
        "Depth and normals",
        {.size = m_frame.view.size, .color = ColorFormat::Rgba8, .depth = DepthFormat::Depth, .isReadByPixel = true});
    Step step = m_frame.cameraStep(StepKind::DepthNormals, "Depth and normals", target);
    step.clearColor = glm::vec4(0.5F, 0.5F, 1, 1);
    step.clearsDepth = true;
    // As in Unity, a replacement shader is picked by the RenderType tag, and an object without one is left out.
    const MaterialUse& replacement = m_frame.materials.builtIn("Hidden/Penumbra/DepthNormals");
    for (const Renderable& each : m_frame.renderables) {
        const std::string_view type = renderTypeOf(*each.material);
        for (const PassOf& pass : replacement.passes) {
            if (each.isVisible() && equalsIgnoringCase(type, pass.pass->name)) {
                m_frame.addDraw(step, each.item, *each.material, pass, {});
            }
        }
    }
    m_frame.plan.steps.push_back(std::move(step));
    m_frame.setTexture(m_frame.screenTextures, "_CameraDepthNormalsTexture", target);
}

} // namespace penumbra::plan
