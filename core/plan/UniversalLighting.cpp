#include "plan/UniversalLighting.h"

#include "library/ProgramInputs.h"
#include "plan/LightChoice.h"
#include "shaderlab/Pipelines.h"

#include <fmt/format.h>

namespace penumbra::plan {
namespace {

using namespace shaderlab;

constexpr std::array drawingOrder{LightMode::Always, LightMode::UniversalForward, LightMode::UniversalForwardOnly};

bool castsShadows(const Light* light) {
    return light && light->shadows != ShadowType::None;
}

/// Up to URP 10 a pass declares the two keywords apart and gets both; since then they are choices of one line.
Keywords mainShadowKeywordsFor(const Pass& pass, bool prefersCascades) {
    const std::string plain = "_MAIN_LIGHT_SHADOWS";
    const std::string cascaded = "_MAIN_LIGHT_SHADOWS_CASCADE";
    const auto offers = [&](const std::string& keyword) { return selectVariant(pass, {keyword}).contains(keyword); };
    if (!offers(cascaded) || (!prefersCascades && offers(plain))) {
        return {plain};
    }
    Keywords both{plain, cascaded};
    return selectVariant(pass, both).contains(cascaded) ? both : Keywords{cascaded};
}

} // namespace

UniversalLighting::UniversalLighting(Frame& frame) : m_frame(frame), m_mainLight(mainLightOf(frame.scene)) {
    // What is in the plan already wins, since the scene's globals are among it.
    Uniforms uniforms = universalUniforms(frame, m_mainLight);
    uniforms.include(frame.plan.uniforms);
    frame.plan.uniforms = std::move(uniforms);
    if (m_mainLight) {
        m_mainLightId = &frame.plan.lights.emplace_back(m_mainLight->id);
    }

    for (const Light& light : frame.scene.lights) {
        if (light.enabled && &light != m_mainLight) {
            m_unshadowed.insert("_ADDITIONAL_LIGHTS");
        }
        if (castsAdditionalShadows(light)) {
            m_shadowed.insert("_ADDITIONAL_LIGHT_SHADOWS");
        }
        if (light.shadows == ShadowType::Soft && (&light == m_mainLight || castsAdditionalShadows(light))) {
            m_shadowed.insert("_SHADOWS_SOFT");
        }
        if (light.enabled && !light.cookie.empty()) {
            mergeInto(frame.report.diagnostics,
                      {{Severity::Warning, "missing-from-penumbra",
                        fmt::format("the light '{}' shines without its cookie: URP's light cookies are missing from "
                                    "Penumbra",
                                    light.name),
                        Location{light.cookie}}});
        }
    }
    m_shadowed.insert(m_unshadowed.begin(), m_unshadowed.end());
}

void UniversalLighting::draw(const Renderable& renderable, ColorSteps& steps) {
    const auto add = [&](const PassOf& pass) {
        // Unlike the built-in pipeline, URP lets transparent objects receive shadows.
        if (Draw* draw = steps.add(renderable, pass, keywordsFor(*pass.pass, renderable.object->receiveShadows))) {
            light(*draw, renderable.bounds);
            if (library::readsTexture(draw->shading->program(), "_CameraOpaqueTexture")) {
                steps.provideOpaqueTexture(renderable, pass);
            }
        }
    };
    std::vector<const PassOf*> forRendererFeatures;
    for (const LightMode mode : drawingOrder) {
        bool isFirst = true;
        for (const PassOf& pass : renderable.material->passes) {
            if (!pass.pass->program || pass.pass->lightMode != mode) {
                continue;
            }
            if (mode == LightMode::Always && hasCustomLightMode(*pass.pass)) {
                forRendererFeatures.push_back(&pass);
            } else if (std::exchange(isFirst, false)) {
                add(pass);
            } else {
                warnOfSkippedPass(renderable, pass);
            }
        }
    }
    for (const PassOf* pass : forRendererFeatures) {
        add(*pass);
    }
}

const Keywords& UniversalLighting::keywordsFor(const Pass& pass, bool receivesShadows) {
    if (!receivesShadows) {
        return m_unshadowed;
    }
    const auto [known, isNew] = m_keywordsByPass.try_emplace(&pass, m_shadowed);
    if (isNew && castsShadows(m_mainLight)) {
        known->second.merge(mainShadowKeywordsFor(pass, m_frame.scene.quality.shadowCascades > 1));
    }
    return known->second;
}

UniversalLighting::ShadowUse UniversalLighting::shadowUseOf(const Shading& shading) {
    const auto [known, isNew] = m_shadowUses.try_emplace(&shading);
    ShadowUse& use = known->second;
    if (!isNew) {
        return use;
    }
    const glsl::Program& program = shading.program();
    if (castsShadows(m_mainLight) && library::readsTexture(program, "_MainLightShadowmapTexture")) {
        // A program that cannot pick a cascade gets one map for the whole distance.
        const bool picksCascade = library::readsUniform(program, "_CascadeShadowSplitSphereRadii");
        use.cascades = picksCascade ? m_frame.scene.quality.shadowCascades : 1;
        if (!m_mainShadows.contains(use.cascades)) {
            m_mainShadows[use.cascades] = addMainLightShadow(m_frame, *m_mainLight, use.cascades);
        }
    }
    use.readsAtlas = m_shadowed.contains("_ADDITIONAL_LIGHT_SHADOWS") &&
                     library::readsTexture(program, "_AdditionalLightsShadowmapTexture");
    if (use.readsAtlas && !m_atlas) {
        m_atlas.emplace(m_frame);
    }
    return use;
}

void UniversalLighting::light(Draw& draw, const Bounds& bounds) {
    Lights lights = m_unshadowed.empty() ? Lights{} : lightsReaching(m_frame.scene, bounds);
    std::erase(lights, m_mainLight);
    lights.resize(
        std::min<std::size_t>(lights.size(), std::min(m_frame.scene.quality.pixelLightCount, mostLightsOnAnObject)));
    const ShadowUse use = shadowUseOf(*draw.shading);
    const Uniforms*& known = m_lighting[{lights, use}];
    if (!known) {
        Uniforms& uniforms = m_frame.plan.sharedUniforms.emplace_back();
        setAdditionalLights(m_frame, uniforms, lights);
        if (use.cascades > 0) {
            uniforms.include(m_mainShadows.at(use.cascades));
        }
        if (use.readsAtlas && m_atlas) {
            m_atlas->setUniforms(uniforms, lights);
        }
        known = &uniforms;
    }
    draw.lighting = known;
    draw.light = m_mainLightId;
}

void UniversalLighting::warnOfSkippedPass(const Renderable& renderable, const PassOf& pass) {
    if (!renderable.material->choice->stale && pass.shader->source->origin() == SourceOrigin::User) {
        mergeInto(m_frame.report.diagnostics,
                  {warningAt(pass.pass->span, "repeated-light-mode",
                             "this pass is not drawn: URP draws only the first pass of each LightMode. Share the "
                             "passes out among SRPDefaultUnlit, UniversalForward and UniversalForwardOnly")});
    }
}

} // namespace penumbra::plan
