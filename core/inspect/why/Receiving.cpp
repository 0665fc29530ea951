#include "inspect/why/Receiving.h"

#include "inspect/Naming.h"
#include "inspect/why/PassText.h"
#include "inspect/why/ShadowCauses.h"
#include "plan/LightChoice.h"
#include "shaderlab/PassProgram.h"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>

namespace penumbra::inspect {

using namespace plan;
using namespace shaderlab;

namespace {

constexpr auto shadowMacros = std::to_array<std::string_view>(
    {"SHADOW_ATTENUATION", "LIGHT_ATTENUATION", "UNITY_LIGHT_ATTENUATION", "UNITY_SHADOW_ATTENUATION",
     "shadowAttenuation", "MainLightRealtimeShadow", "AdditionalLightRealtimeShadow", "UniversalFragmentPBR",
     "UniversalFragmentBlinnPhong"});

/// Whether a variant of the pass has a keyword with this in its name. Softening alone reads no shadow.
bool offersKeyword(const Pass& pass, std::string_view part) {
    const auto matches = [part](const std::string& keyword) {
        return keyword.find(part) != std::string::npos && !keyword.ends_with("_SOFT");
    };
    return std::ranges::any_of(pass.program->pragmas.axes, [&](const VariantAxis& axis) {
        return std::ranges::any_of(axis, [&](const Keywords& choice) { return std::ranges::any_of(choice, matches); });
    });
}

std::string withoutPragma(std::string_view pragma) {
    return fmt::format(
        "Without #pragma {}, the pass has no variant that reads the shadow, and its attenuation is always 1.", pragma);
}

class Receiver {
public:
    Receiver(const Subject& subject, const History& history, const Contact& surface, const Light& light)
        : m_plan(subject.plan()), m_scene(subject.scene()), m_history(history), m_surface(surface),
          m_receiver(*m_scene.object(surface.item().object)), m_light(light),
          m_point(history.pointAt(subject, *surface.depth)) {}

    std::vector<Finding> causes(bool lightCasts) const {
        const Item& item = m_surface.item();
        const Step* read = shadowRead();
        std::vector<Finding> found = read ? std::vector<Finding>{} : whyUnread(lightCasts);
        const bool needsDepth = read && read->kind == StepKind::ShadowCollection;
        if (needsDepth && !drawOf(m_plan, item, [](const Step& step) { return step.kind == StepKind::CameraDepth; })) {
            found.push_back(noCaster(m_scene, item, Severity::Warning, "receiver-no-caster",
                                     fmt::format("{} is missing from the camera's depth", m_receiver.name),
                                     "That pass draws the depth from which received shadows are worked out, so the "
                                     "object gets the shadowing of whatever lies behind it."));
        }
        const float distance = glm::length(glm::vec3(cameraStep(m_plan).view * glm::vec4(m_point, 1)));
        if (distance > m_scene.quality.shadowDistance && m_light.type == LightType::Directional) {
            const float enough = std::ceil(distance * 0.15F) * 10;
            found.push_back({Severity::Warning,
                             "shadow-distance",
                             "This point is beyond the shadow distance",
                             fmt::format("It is {:.3g} units from the camera, and shadows end at {:.3g}.", distance,
                                         m_scene.quality.shadowDistance),
                             {},
                             Fix{fmt::format("Set the distance to {}", enough),
                                 [enough](Scene& scene) { scene.quality.shadowDistance = enough; }}});
        }
        return found;
    }

private:
    /// The step that made the shadow texture of this light which the receiver's passes read. Null if they read none.
    const Step* shadowRead() const {
        for (const Contact& contact : m_history.contacts) {
            const UniformLayers layers = layersOf(m_plan, *contact.step, *contact.draw);
            for (const glsl::Sampler& sampler : contact.draw->shading->program().samplers) {
                const auto* texture = std::get_if<TargetTexture>(textureIn(layers, sampler.textureName));
                const auto maker = std::ranges::find_if(m_plan.steps, [&](const Step& step) {
                    return texture && step.target == texture->target && step.light == m_light.id;
                });
                if (&contact.item() == &m_surface.item() && maker != m_plan.steps.end()) {
                    return &*maker;
                }
            }
        }
        return nullptr;
    }

    /// Of the receiver's passes, the one that has this light.
    const Draw* litDraw() const {
        const auto found = std::ranges::find_if(m_history.contacts, [this](const Contact& each) {
            return &each.item() == &m_surface.item() && each.draw->light && *each.draw->light == m_light.id &&
                   each.draw->shading->pass->lightMode != LightMode::Always;
        });
        return found == m_history.contacts.end() ? nullptr : found->draw;
    }

    Finding lateQueue() const {
        const Finish& finish = m_surface.item().finish;
        const PassText text(*finish.shader, finish.subShader->passes.front().span);
        Finding finding{Severity::Warning, "queue-above-2500",
                        fmt::format("{} is in queue {}", m_receiver.name, finish.queue),
                        "Past queue 2500 an object stays out of the camera's depth texture and receives no shadows. It "
                        "can still blend in an earlier queue."};
        if (finish.material && m_scene.material(*finish.material).queue < 0) {
            finding.location = text.placeOf("Queue");
            finding.fix = text.setTag("Use the Geometry queue", "Queue", "Geometry");
        }
        if (finish.material && !finding.fix) {
            finding.fix = {"Set the material's queue to 2000",
                           [id = *finish.material](Scene& scene) { scene.material(id).queue = geometryQueue; }};
        }
        return finding;
    }

    Finding missingPragma() const {
        return {Severity::Warning, "missing-pragma", fmt::format("{} is compiled without shadows", m_receiver.name)};
    }

    /// URP has all lights in one pass, and a keyword for each kind of shadow.
    std::optional<Finding> universalCause(const Draw& draw, const PassText& text) const {
        const bool isMain = &m_light == mainLightOf(m_scene);
        if (!isMain && m_light.type == LightType::Directional) {
            return Finding{Severity::Note, "not-the-main-light", fmt::format("{} is not the main light", m_light.name),
                           "In URP only the brightest directional light casts shadows."};
        }
        if (draw.shading->variant.contains("_RECEIVE_SHADOWS_OFF")) {
            Finding finding{Severity::Warning, "receive-shadows-off",
                            fmt::format("The material of {} has Receive Shadows off", m_receiver.name),
                            "Its keyword _RECEIVE_SHADOWS_OFF makes every shadow lookup give 1."};
            if (const std::optional<MaterialId> id = draw.item->finish.material) {
                finding.fix = {"Turn on Receive Shadows", [id = *id](Scene& scene) {
                                   scene.material(id).keywords.erase("_RECEIVE_SHADOWS_OFF");
                                   scene.material(id).values["_ReceiveShadows"] = 1.0F;
                               }};
            }
            return finding;
        }
        if (offersKeyword(*draw.shading->pass, isMain ? "_MAIN_LIGHT_SHADOWS" : "_ADDITIONAL_LIGHT_SHADOWS")) {
            return std::nullopt;
        }
        const std::string_view pragma = isMain ? "multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE"
                                               : "multi_compile _ _ADDITIONAL_LIGHT_SHADOWS";
        Finding finding = missingPragma();
        finding.text = withoutPragma(pragma);
        finding.location = text.placeInCode("pragma");
        finding.fix = text.addPragma("Add the pragma", pragma);
        return finding;
    }

    /// What keeps a pass of the built-in pipeline that asks for shadows from having a variant with them.
    std::optional<Finding> variantCause(const Draw& draw, const PassText& text) const {
        const Pass& pass = *draw.shading->pass;
        const bool isAdditional = pass.lightMode == LightMode::ForwardAdd;
        if (pass.lightMode == LightMode::Always) {
            return Finding{Severity::Warning,
                           "no-light-mode",
                           fmt::format("The pass of {} has no LightMode", m_receiver.name),
                           "Only a pass tagged ForwardBase or ForwardAdd is given a light's shadow.",
                           text.placeOf("LightMode"),
                           text.setTag("Tag it ForwardBase", "LightMode", "ForwardBase")};
        }
        if (offersKeyword(pass, "SHADOWS")) {
            return std::nullopt;
        }
        Finding finding = missingPragma();
        const std::string pragma = isAdditional ? "multi_compile_fwdadd_fullshadows" : "multi_compile_fwdbase";
        if (pass.program->surface) {
            finding.location = text.placeInCode(text.placeInCode("noshadow") ? "noshadow" : "surface");
            finding.text = "A surface shader receives no shadows with the option noshadow or alpha, and those of "
                           "further lights only with fullforwardshadows.";
            finding.fix = text.replaceInCode("Remove noshadow", "noshadow", "");
            finding.fix = finding.fix || !isAdditional
                              ? finding.fix
                              : text.extendPragma("Add fullforwardshadows", "surface", "fullforwardshadows");
            return finding;
        }
        finding.text = withoutPragma(pragma);
        finding.location =
            text.placeInCode(text.placeInCode("multi_compile_fwdadd") ? "multi_compile_fwdadd" : "pragma");
        finding.fix = text.replaceInCode("Use " + pragma, "multi_compile_fwdadd", pragma);
        finding.fix = finding.fix ? finding.fix : text.addPragma("Add the pragma", pragma);
        return finding;
    }

    std::vector<Finding> whyUnread(bool lightCasts) const {
        const Item& item = m_surface.item();
        const Draw* lit = litDraw();
        const Draw& draw = lit ? *lit : *m_surface.draw;
        const Pass& pass = *draw.shading->pass;
        const PassText text(*draw.shading->shader, pass.span);
        const bool isBuiltIn = draw.shading->shader->source->origin() != SourceOrigin::User;
        const bool isUniversal = m_scene.pipeline == RenderPipeline::Universal;
        const bool asks =
            pass.program->surface ||
            (isBuiltIn && pass.lightMode != LightMode::Always && (!isUniversal || offersKeyword(pass, "SHADOWS"))) ||
            std::ranges::any_of(pass.program->chunks, [](const hlsl::SourceChunk& chunk) {
                return std::ranges::any_of(shadowMacros, [&](std::string_view macro) {
                    return Span{chunk.file.get(), chunk.begin, chunk.end}.text().find(macro) != std::string_view::npos;
                });
            });
        const Finding unread{Severity::Note, "shadow-not-read",
                             fmt::format("{} does not read shadows", m_receiver.name),
                             fmt::format("An object stands between this point and {}, but the pass {} never looks its "
                                         "shadow up, as {} does.",
                                         m_light.name, passName(*draw.shading),
                                         isUniversal ? "GetMainLight(shadowCoord)" : "SHADOW_ATTENUATION"),
                             text.place()};
        if (const std::optional<Finding> forced = forcedOff(item, m_receiver.name); forced || !asks) {
            return {forced.value_or(unread)};
        }
        std::vector<Finding> causes;
        if (!m_receiver.receiveShadows) {
            causes.push_back({Severity::Warning,
                              "receive-shadows-off",
                              fmt::format("{} has Receive Shadows off", m_receiver.name),
                              "So it is drawn with the variant that has no shadows.",
                              {},
                              changing<Object>("Turn on Receive Shadows", m_receiver,
                                               [](Object& each) { each.receiveShadows = true; })});
        }
        if (item.finish.queue > lastOpaqueQueue && !isUniversal) {
            causes.push_back(lateQueue());
            // Unity's own transparent shaders are meant to go without.
            causes.back().severity = isBuiltIn || pass.program->surface ? Severity::Note : Severity::Warning;
        }
        if (!isUniversal && !lit && pass.lightMode != LightMode::Always && lightCasts) {
            causes.push_back({Severity::Note, "not-a-pixel-light",
                              fmt::format("{} has no pass for {}", m_receiver.name, m_light.name),
                              "Only a light with a pass of its own casts shadows here. That takes a ForwardAdd pass, "
                              "and room within the pixel light count."});
        } else if (std::optional<Finding> cause = isUniversal ? universalCause(draw, text) : variantCause(draw, text)) {
            cause->severity = isBuiltIn && !cause->fix ? Severity::Note : cause->severity;
            causes.push_back(std::move(*cause));
        }
        return causes.empty() && lightCasts ? std::vector{unread} : causes;
    }

    const FramePlan& m_plan;
    const Scene& m_scene;
    const History& m_history;
    const Contact& m_surface;
    const Object& m_receiver;
    const Light& m_light;
    glm::vec3 m_point;
};

} // namespace

std::vector<Finding> receiverCauses(const Subject& subject, const History& history, const Contact& surface,
                                    const Light& light, bool lightCasts) {
    return Receiver(subject, history, surface, light).causes(lightCasts);
}

} // namespace penumbra::inspect
