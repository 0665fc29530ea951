#include "inspect/why/Shadows.h"

#include "inspect/Naming.h"
#include "inspect/why/PassText.h"
#include "inspect/why/Receiving.h"
#include "inspect/why/ShadowCauses.h"

#include <fmt/format.h>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <set>

namespace penumbra::inspect {

using namespace plan;
using namespace shaderlab;

namespace {

bool shinesOn(const Light& light, glm::vec3 point) {
    const glm::vec3 offset = point - light.position;
    return light.type == LightType::Directional ||
           (glm::length(offset) < light.range &&
            (light.type == LightType::Point || glm::dot(glm::normalize(offset), forwardOf(light.rotation)) >
                                                   std::cos(glm::radians(light.spotAngle / 2))));
}

/// One pixel that looks from the light at the point, and sees what lies between.
Step rayStep(const FramePlan& plan, const Light& light, glm::vec3 point) {
    const bool isSun = light.type == LightType::Directional;
    const glm::vec3 toLight = isSun ? -forwardOf(light.rotation) : glm::normalize(light.position - point);
    const float reach = isSun ? 500 : glm::length(light.position - point);
    const glm::vec3 up = std::abs(toLight.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0);
    Step step{.target = plan.picture, .region = Region{.size = {1, 1}}};
    step.lookThrough(glm::lookAtRH(point, point - toLight, up),
                     glm::orthoRH_NO(-0.05F, 0.05F, -0.05F, 0.05F, -reach, -std::max(light.bias, 0.02F)));
    return step;
}

/// Why one light's shadow does or does not show on one surface.
class Inquiry {
public:
    Inquiry(Subject& subject, const History& history, const Contact& surface, const Light& light,
            std::vector<Finding>& findings)
        : m_subject(subject), m_plan(subject.plan()), m_scene(subject.scene()), m_history(history), m_surface(surface),
          m_receiver(*m_scene.object(surface.item().object)), m_light(light), m_findings(findings),
          m_redrawing(subject), m_point(history.pointAt(subject, *surface.depth)),
          m_ray(rayStep(m_plan, light, m_point)) {}

    void run() {
        const std::vector<const Item*> blockers =
            shinesOn(m_light, m_point) ? findBlockers() : std::vector<const Item*>{};
        if (blockers.empty()) {
            return;
        }
        std::vector<Finding> causes = lightCauses();
        const bool isLightMeant = !causes.empty() && causes.front().severity == Severity::Note;
        std::vector<Finding> casterCauses;
        const Item* caster = nullptr;
        for (auto blocker = blockers.begin(); blocker != blockers.end() && !caster; ++blocker) {
            std::vector<Finding> own = causesIn(**blocker);
            caster = own.empty() ? *blocker : nullptr;
            if (casterCauses.empty() || caster) {
                casterCauses = std::move(own);
            }
        }
        const std::vector<Finding> ownCauses = receiverCauses(m_subject, m_history, m_surface, m_light, causes.empty());
        for (const std::vector<Finding>* more : {&std::as_const(casterCauses), &ownCauses}) {
            causes.insert(causes.end(), more->begin(), isLightMeant ? more->begin() : more->end());
        }
        // Where one link is missing on purpose, the others are no mistake.
        if (std::ranges::count(causes, Severity::Note, &Finding::severity) > 0) {
            std::ranges::for_each(causes, [](Finding& each) { each.severity = Severity::Note; });
        }
        if (causes.empty()) {
            causes.push_back({Severity::Note, "in-shadow", fmt::format("In the shadow of {}", objectOf(*caster).name),
                              fmt::format("{} stands between this point of {} and the light {}.",
                                          objectOf(*caster).name, m_receiver.name, m_light.name)});
        }
        m_findings.insert(m_findings.end(), causes.begin(), causes.end());
    }

private:
    const Object& objectOf(const Item& item) const { return *m_scene.object(item.object); }

    gl::Replay::Attempt attemptOf(const Draw& draw, CullMode cull, Keep keep) {
        const std::optional<StandIn> shape = m_redrawing.standIn(m_ray, draw, Question::Shape);
        return {shape ? m_redrawing.drawOf(*shape, {Readout::Faults, 0, keep}) : draw,
                {.cull = cull, .depthWrite = false, .depthTest = Comparison::Always}};
    }

    std::vector<bool> cross(std::span<const gl::Replay::Attempt> attempts) {
        m_subject.replay().confine(m_ray.region);
        m_subject.replay().clearScratch(m_subject.view().size);
        m_subject.replay().enterScratch(m_ray);
        return m_subject.replay().tryEach(attempts);
    }

    /// As their own programs shape them. An object that only casts has nothing but its caster to go by.
    std::vector<const Item*> findBlockers() {
        std::set<NodeId> backdrops;
        for (const Object& object : m_scene.objects) {
            if (object.backdropDistance) {
                backdrops.insert(object.id);
            }
        }
        std::set<const Item*> seen{&m_surface.item()};
        std::vector<gl::Replay::Attempt> attempts;
        for (const bool inColor : {true, false}) {
            for (const Step& step : m_plan.steps) {
                for (const Draw& draw : (inColor ? drawsScene(step) : isForLight(step, StepKind::ShadowMap, m_light))
                                            ? std::span(step.draws)
                                            : std::span<const Draw>{}) {
                    // An outline is a larger shell around the object, drawn inside out.
                    const bool isShell = inColor && draw.shading->state.cull == CullMode::Front;
                    if (!isShell && !draw.item->object.empty() && !backdrops.contains(draw.item->object) &&
                        seen.insert(draw.item).second) {
                        attempts.push_back(attemptOf(draw, CullMode::Off, Keep::Undiscarded));
                    }
                }
            }
        }
        const std::vector<bool> crossed = cross(attempts);
        std::vector<const Item*> blockers;
        for (std::size_t index = 0; index < attempts.size(); ++index) {
            if (crossed[index]) {
                blockers.push_back(attempts[index].draw.item);
            }
        }
        return blockers;
    }

    std::vector<Finding> lightCauses() const {
        // Beside a light that casts shadows, one that does not is an ordinary fill light.
        const bool anotherCasts = std::ranges::any_of(m_scene.lights, [this](const Light& each) {
            return &each != &m_light && each.enabled && each.shadows != ShadowType::None;
        });
        const Severity severity = anotherCasts ? Severity::Note : Severity::Warning;
        const std::string& name = m_light.name;
        if (!m_light.enabled || m_light.intensity <= 0) {
            return {{severity,
                     "light-off",
                     fmt::format("{} is off", name),
                     "A light that gives no light casts no shadow.",
                     {},
                     changing<Light>("Turn the light on", m_light, [](Light& light) {
                         light.enabled = true;
                         light.intensity = light.intensity > 0 ? light.intensity : 1;
                     })}};
        }
        if (m_light.shadows == ShadowType::None) {
            return {{severity,
                     "light-shadows-off",
                     fmt::format("{} has shadows off", name),
                     "The light's Shadows setting is None, so no shadow map is drawn for it.",
                     {},
                     changing<Light>("Turn on soft shadows", m_light,
                                     [](Light& light) { light.shadows = ShadowType::Soft; })}};
        }
        if (m_light.strength <= 0) {
            return {{severity,
                     "light-strength-zero",
                     fmt::format("{} has shadow strength 0", name),
                     "Its shadows are drawn, and darken nothing.",
                     {},
                     changing<Light>("Set the strength to 1", m_light, [](Light& light) { light.strength = 1; })}};
        }
        return {};
    }

    std::vector<Finding> causesIn(const Item& blocker) {
        const Object& object = objectOf(blocker);
        const Severity severity = blocker.finish.queue > lastOpaqueQueue ? Severity::Note : Severity::Warning;
        std::vector<Finding> causes;
        if (const std::optional<Finding> forced = forcedOff(blocker, object.name)) {
            return {*forced};
        }
        if (object.castShadows == CastShadows::Off) {
            causes.push_back(
                {severity,
                 "cast-shadows-off",
                 fmt::format("{} has Cast Shadows off", object.name),
                 fmt::format("It stands between this point and {}, but is left out of the shadow map.", m_light.name),
                 {},
                 changing<Object>("Turn on Cast Shadows", object,
                                  [](Object& each) { each.castShadows = CastShadows::On; })});
        }
        if (!blocker.finish.hasCaster) {
            causes.push_back(noCaster(m_scene, blocker, severity, "no-caster",
                                      fmt::format("{} has no pass to cast a shadow with", object.name),
                                      "So the object is never drawn into the shadow map."));
        }
        const Draw* draw = drawOf(m_plan, blocker,
                                  [this](const Step& step) { return isForLight(step, StepKind::ShadowMap, m_light); });
        if (!draw) {
            return causes;
        }
        const CullMode cull = draw->twoSided ? CullMode::Off : draw->shading->state.cull;
        const std::vector<bool> crossed =
            cross(std::array{attemptOf(*draw, CullMode::Off, Keep::All), attemptOf(*draw, cull, Keep::All),
                             attemptOf(*draw, cull, Keep::Undiscarded)});
        const std::string pass = describeDraw(m_scene, *draw);
        const PassText text(*draw->shading->shader, draw->shading->pass->span);
        const bool isBorrowed = draw->shading->shader.get() != blocker.finish.shader;
        const std::optional<Location> place =
            isBorrowed ? PassText(*blocker.finish.shader, {}).fallbackPlace() : text.place();
        if (!crossed[0]) {
            causes.push_back(
                {severity, "caster-differs", fmt::format("The shadow of {} does not follow its shape", object.name),
                 fmt::format(
                     "Its visible pass moves vertices into the light's way, but its pass {} does not move them so. "
                     "Both need the same vertex code; a surface shader gets it with addshadow.",
                     pass),
                 place});
        } else if (!crossed[1]) {
            causes.push_back(
                {severity, "one-sided", fmt::format("{} turns its back to the light", object.name),
                 fmt::format("{} sees only faces that the pass {} culls, so nothing reaches the shadow map.",
                             m_light.name, pass),
                 text.placeOf("Cull"), changing<Object>("Cast two-sided shadows", object, [](Object& each) {
                     each.castShadows = CastShadows::TwoSided;
                 })});
        } else if (!crossed[2]) {
            causes.push_back(
                {severity, "caster-discards", fmt::format("The caster of {} discards here", object.name),
                 fmt::format("The visible pass keeps this part, and the pass {} discards it.{}", pass,
                             isBorrowed
                                 ? " A cutout Fallback tests _MainTex's alpha times _Color's alpha against _Cutoff."
                                 : ""),
                 place});
        }
        return causes;
    }

    Subject& m_subject;
    const FramePlan& m_plan;
    const Scene& m_scene;
    const History& m_history;
    const Contact& m_surface;
    const Object& m_receiver;
    const Light& m_light;
    std::vector<Finding>& m_findings;
    Redrawing m_redrawing;
    glm::vec3 m_point;
    Step m_ray;
};

} // namespace

void explainShadows(Subject& subject, const History& history, const Contact& surface, std::vector<Finding>& findings) {
    for (const Light& light : subject.scene().lights) {
        Inquiry(subject, history, surface, light, findings).run();
    }
}

} // namespace penumbra::inspect
