#include "inspect/Explanation.h"

#include "inspect/Naming.h"
#include "inspect/Timeline.h"
#include "inspect/why/PassText.h"
#include "inspect/why/ShadowDepths.h"
#include "inspect/why/Shadows.h"
#include "plan/ShaderInputs.h"
#include "scene/Placement.h"
#include "shaderlab/PassProgram.h"

#include <fmt/format.h>
#include <glm/matrix.hpp>

#include <algorithm>
#include <set>

namespace penumbra::inspect {

using namespace plan;
using namespace shaderlab;

namespace {

/// Below this, a byte of alpha is zero.
constexpr float invisibleAlpha = 0.002F;

PassText textOf(const Contact& contact) {
    return {*contact.draw->shading->shader, contact.draw->shading->pass->span};
}

std::optional<Fix> queueFix(const Contact& contact, int queue) {
    const std::optional<MaterialId> id = contact.item().finish.material;
    if (!id) {
        return std::nullopt;
    }
    return Fix{fmt::format("Draw {} in queue {}", contact.touch.object, queue),
               [id = *id, queue](Scene& scene) { scene.material(id).queue = queue; }};
}

Fix skyRemoval() {
    return {"Clear to a solid colour", [](Scene& scene) { scene.camera.showsSky = false; }};
}

std::optional<Fix> holeFix(const Contact& front, const Contact& hidden) {
    const int queue = front.item().finish.queue;
    if (queue > lastOpaqueQueue) {
        return textOf(front).setCommand("Set ZWrite Off", "ZWrite", "Off");
    }
    if (hidden.step->kind != StepKind::Sky) {
        return queueFix(hidden, std::max(queue - 50, 0));
    }
    // Without its depth the sky would paint over it, and after the sky it would receive no shadows.
    return front.draw->shading->variant.contains("SHADOWS_SCREEN") ? skyRemoval() : queueFix(front, transparentQueue);
}

bool isOf(const Contact& contact, const Contact& other) {
    return &contact.item() == &other.item();
}

/// A see-through surface that wrote depth keeps out what is drawn behind it later.
std::optional<Finding> holeAt(const History& history, const Contact& hidden) {
    const Contact* front = hidden.hiddenBy ? &history.contacts[*hidden.hiddenBy] : nullptr;
    if (!front || isOf(*front, hidden) || hidden.depth < front->depth) {
        return std::nullopt;
    }
    bool hasColor = false;
    for (const Contact& each : history.contacts) {
        // Something solid that was drawn in time would hide it anyway.
        const bool hidesAnyway =
            each.isDrawn() && !letsThrough(each) && (isOf(each, *front) || each.state.depthWrite || &each > front);
        if (hidesAnyway && !(hidden.depth && each.depth && *hidden.depth < *each.depth)) {
            return std::nullopt;
        }
        hasColor |= isOf(each, *front) && each.colors();
    }
    const int queue = front->item().finish.queue;
    const bool isSky = hidden.step->kind == StepKind::Sky;
    const PassText text = textOf(*front);
    // A pass that writes depth and no colour at all is a mask, and the hole is its purpose.
    return Finding{
        hasColor ? Severity::Warning : Severity::Note,
        "depth-hole",
        fmt::format("{} cuts a hole in {}", front->touch.object, isSky ? "the sky" : hidden.touch.object),
        fmt::format(
            "{} is see-through here, but it wrote depth in queue {}. {}, lies behind it, and so failed its depth test.",
            front->touch.object, queue,
            isSky ? "The sky comes after queue 2500"
                  : fmt::format("{} comes later, in queue {}", hidden.touch.object, hidden.item().finish.queue)),
        text.placeOf("ZWrite"),
        holeFix(*front, hidden)};
}

/// For an object of which nothing is drawn here, though nothing nearer hides it.
std::optional<Finding> absenceOf(const History& history, const Contact& contact) {
    const Touch& touch = contact.touch;
    const bool isExcused = std::ranges::any_of(history.contacts, [&](const Contact& each) {
        const bool covers =
            each.isDrawn() && !letsThrough(each) && each.depth && contact.depth && *each.depth < *contact.depth;
        return covers || (isOf(each, contact) && each.touch.verdict != touch.verdict &&
                          (each.isDrawn() || touch.verdict == Verdict::Culled));
    });
    if (isExcused) {
        return std::nullopt;
    }
    switch (touch.verdict) {
    case Verdict::Culled:
        return Finding{Severity::Warning,
                       "culled",
                       fmt::format("{} faces away here", touch.object),
                       touch.account + (contact.state.cull == CullMode::Back ? " Cull Back is the default." : ""),
                       touch.location,
                       textOf(contact).setCommand("Set Cull Off", "Cull", "Off")};
    case Verdict::Discarded:
        return Finding{
            Severity::Note, "discarded", fmt::format("{} discards this pixel", touch.object),
            "A discard, or a clip of a negative number, drops the pixel: it writes neither colour nor depth.",
            touch.location};
    case Verdict::Clipped:
        return Finding{Severity::Note, "clipped", fmt::format("{} is out of the camera's range", touch.object),
                       touch.account};
    default: return std::nullopt;
    }
}

bool isInvisible(const Contact& contact) {
    return contact.touch.output && contact.touch.output->a < invisibleAlpha &&
           contact.state.colorBlend.source == BlendFactor::SrcAlpha;
}

void addSurfaceFindings(const History& history, const Contact& contact, std::vector<Finding>& findings) {
    const Touch& touch = contact.touch;
    const Shading& shading = *contact.draw->shading;
    if (contact.fault) {
        findings.push_back(
            {Severity::Warning, "not-finite", fmt::format("The colour of {} is not a number", touch.object),
             fmt::format(
                 "It is ({}). This line is the first to make NaN or infinity, and each GPU shows that in its own way.",
                 numbersText(*touch.output)),
             contact.fault});
    }
    if (!touch.output || blends(contact.state) || shading.shader->source->origin() != SourceOrigin::User ||
        contact.item().object.empty()) {
        return;
    }
    const bool followsOwnPass = std::any_of(history.contacts.data(), &contact,
                                            [&](const Contact& each) { return isOf(each, contact) && each.colors(); });
    if (shading.pass->lightMode == LightMode::ForwardAdd && followsOwnPass) {
        findings.push_back(
            {Severity::Warning, "add-without-blend", fmt::format("A light replaces the others on {}", touch.object),
             "The ForwardAdd pass has no Blend, so each light overwrites what was there.",
             textOf(contact).placeOf("Blend"), textOf(contact).setCommand("Add Blend One One", "Blend", "One One")});
    } else if (touch.output->a < 0.99F && !contact.state.alphaToMask && !shading.pass->program->surface) {
        // Many opaque shaders return whatever alpha falls out of their sums.
        const Finish& finish = contact.item().finish;
        const bool isMeant = (finish.queue > lastOpaqueQueue ||
                              equalsIgnoringCase(finish.subShader->tags.value("RenderType"), "Transparent")) &&
                             std::ranges::count(finish.subShader->passes, PassKind::Grab, &Pass::kind) == 0;
        findings.push_back(
            {isMeant ? Severity::Warning : Severity::Note, "alpha-without-blend",
             fmt::format("The alpha of {} has no effect", touch.object),
             fmt::format(
                 "The pass returns alpha {:.3g}, but it has no Blend, so its colour replaces what is behind it.",
                 touch.output->a),
             textOf(contact).placeOf("Blend"),
             textOf(contact).setCommand("Add alpha blending", "Blend", "SrcAlpha OneMinusSrcAlpha")});
    }
}

/// The sky is drawn after the opaque queues, wherever nothing has written depth.
void addOverpainting(const History& history, std::vector<Finding>& findings) {
    const auto sky = std::ranges::find_if(
        history.contacts, [](const Contact& each) { return each.isDrawn() && each.step->kind == StepKind::Sky; });
    const auto painted = std::find_if(history.contacts.begin(), sky, [](const Contact& each) { return each.colors(); });
    // On an antialiased edge, the sky fills the samples that a surface with depth leaves free.
    const bool hasDepth = std::any_of(history.contacts.begin(), sky,
                                      [](const Contact& each) { return each.isDrawn() && each.state.depthWrite; });
    if (sky != history.contacts.end() && painted != sky && !hasDepth) {
        findings.push_back({Severity::Warning, "sky-overpaints",
                            fmt::format("The sky paints over {}", painted->touch.object),
                            fmt::format("It is drawn in queue {} and writes no depth. The sky comes after queue 2500, "
                                        "wherever there is no depth.",
                                        painted->item().finish.queue),
                            textOf(*painted).placeOf("ZWrite"), skyRemoval()});
    }
}

/// It comes after all the draws that a history lists.
void addImageEffect(const FramePlan& plan, Explanation& explanation) {
    const glm::vec4 before = explanation.touches.empty() ? explanation.background : explanation.touches.back().color;
    const auto step = std::ranges::find_if(
        plan.steps, [](const Step& each) { return each.kind == StepKind::ImageEffect && !each.draws.empty(); });
    if (step != plan.steps.end() && before != explanation.color) {
        const Shading& shading = *step->draws.front().shading;
        explanation.findings.push_back({Severity::Note, "image-effect", "An image effect changes this pixel",
                                        fmt::format("The scene left ({}), and {} made it ({}).", numbersText(before),
                                                    shading.shader->name, numbersText(explanation.color)),
                                        PassText(*shading.shader, shading.pass->span).place()});
    }
}

bool crosses(const Bounds& box, glm::vec3 from, glm::vec3 to) {
    const glm::vec3 first = (box.minimum - 1e-4F - from) / (to - from);
    const glm::vec3 second = (box.maximum + 1e-4F - from) / (to - from);
    const glm::vec3 enters = glm::min(first, second);
    const glm::vec3 leaves = glm::max(first, second);
    return std::max({enters.x, enters.y, enters.z, 0.0F}) <= std::min({leaves.x, leaves.y, leaves.z, 1.0F});
}

/// Objects whose box lies over the pixel, and for which the frame has no draw at all.
void addUndrawn(Subject& subject, const History& history, std::vector<Finding>& findings) {
    std::set<NodeId> drawn;
    for (const Step& step : subject.plan().steps) {
        for (const Draw& draw :
             drawsScene(step) || step.kind == StepKind::Wireframe ? std::span(step.draws) : std::span<const Draw>{}) {
            drawn.insert(draw.item->object);
        }
    }
    const std::vector<const Contact*> surfaces = history.surfaces();
    const bool isSolid = !surfaces.empty() && !letsThrough(*surfaces.front());
    const glm::vec4 from(history.pointAt(subject, 0), 1);
    const glm::vec4 to(history.pointAt(subject, isSolid ? surfaces.front()->depth.value_or(1) : 1), 1);
    Scene whole = subject.scene();
    std::ranges::for_each(whole.objects, [](Object& each) { each.enabled = true; });
    for (const Placement& placement : placeObjects(whole, subject.view().size.aspect())) {
        const Object& object = *placement.object;
        const auto mesh = drawn.contains(object.id)
                              ? nullptr
                              : subject.library().mesh(object.mesh, object.gridCells).value_or(nullptr);
        const glm::mat4 toObject = mesh ? glm::inverse(placement.objectToWorld) : glm::mat4(1);
        if (!mesh || !crosses(mesh->bounds, toObject * from, toObject * to)) {
            continue;
        }
        drawn.insert(object.id);
        const auto item = std::ranges::find(subject.plan().items, object.id, &Item::object);
        if (item == subject.plan().items.end()) {
            findings.push_back({Severity::Note,
                                "object-off",
                                fmt::format("{} is switched off", object.name),
                                "It would be here, but it or its parent is not enabled.",
                                {},
                                Fix{"Switch it on", [id = object.id](Scene& scene) {
                                        for (Object* each = scene.object(id); each;
                                             each = each->parent.empty() ? nullptr : scene.object(each->parent)) {
                                            each->enabled = true;
                                        }
                                    }}});
        } else if (object.castShadows == CastShadows::ShadowsOnly) {
            findings.push_back({Severity::Note, "shadows-only", fmt::format("{} only casts shadows", object.name),
                                "Its Cast Shadows setting is Shadows Only, so the camera does not draw it."});
        } else {
            findings.push_back({Severity::Warning, "no-pass", fmt::format("No pass draws {}", object.name),
                                fmt::format("No pass of {} has a LightMode that this pipeline draws for the camera, or "
                                            "the material switches it off.",
                                            item->finish.shader->name),
                                PassText(*item->finish.shader, item->finish.subShader->span).place()});
        }
    }
}

/// Looks through a minute, which holds a whole cycle of the slowest of Unity's clocks. It ends all pointers into the
/// plan.
Finding explainZeroAlpha(Subject& subject, Pixel pixel, const Touch& touch, bool dependsOnTime) {
    const double now = subject.view().time;
    double bestTime = now;
    float bestAlpha = 0;
    Timeline timeline(subject);
    // The steps grow, so that fast and slow cycles are both caught near their peaks.
    for (double ahead = 0.1; dependsOnTime && ahead < 60 && bestAlpha < 0.9F; ahead += std::min(ahead * 0.2, 2.0)) {
        const double time = std::round((now + ahead) * 100) / 100;
        if (!timeline.moveTo(time) || touch.event.step >= subject.plan().steps.size()) {
            break;
        }
        const Step& step = subject.plan().steps[touch.event.step];
        Redrawing redrawing(subject);
        const std::optional<StandIn> standIn =
            *touch.event.draw < step.draws.size()
                ? redrawing.standIn(step, step.draws[*touch.event.draw], Question::Color)
                : std::nullopt;
        const float alpha = standIn ? redrawing.fragment(*standIn, {}, plainState(*standIn), pixel).a : 0;
        if (alpha > bestAlpha * 1.02F) {
            bestAlpha = alpha;
            bestTime = time;
        }
    }
    if (bestAlpha < 10 * invisibleAlpha) {
        return {Severity::Note, "alpha-zero", fmt::format("{} is clear here", touch.object),
                fmt::format("It is drawn, but its alpha is {:.3g}, so blending leaves the pixel as it was.",
                            touch.output->a + 0.0F),
                touch.location};
    }
    return {Severity::Warning,
            "alpha-zero-now",
            fmt::format("{} is invisible at this time", touch.object),
            fmt::format(
                "Its alpha is {:.3g} at {:.2f} s, so blending leaves the pixel as it was. At {:.2f} s it is {:.3g}.",
                touch.output->a + 0.0F, now, bestTime, bestAlpha),
            touch.location,
            Fix{fmt::format("Go to {:.2f} s", bestTime), TimeFix{bestTime}}};
}

} // namespace

Explanation explainPixel(Subject& subject, Pixel pixel) {
    constexpr std::size_t mostSearches = 3;
    const History history = traceHistory(subject, pixel);
    Explanation explanation{pixel, subject.view().time, history.background, subject.renderer().probe(pixel),
                            subject.plan().colorSpace == ColorSpace::Linear};
    std::vector<Finding>& findings = explanation.findings;
    const std::vector<const Contact*> surfaces = history.surfaces();
    for (const Contact& contact : history.contacts) {
        explanation.touches.push_back(contact.touch);
        if (const std::optional<Finding> finding =
                contact.hiddenBy ? holeAt(history, contact) : absenceOf(history, contact)) {
            findings.push_back(*finding);
        }
        if (contact.colors() &&
            std::ranges::any_of(surfaces, [&](const Contact* each) { return isOf(*each, contact); })) {
            addSurfaceFindings(history, contact, findings);
        }
    }
    addOverpainting(history, findings);
    addUndrawn(subject, history, findings);
    addImageEffect(subject.plan(), explanation);

    std::vector<std::pair<Touch, bool>> invisible;
    for (const Contact* surface : surfaces) {
        const Object* object =
            surface->item().object.empty() ? nullptr : subject.scene().object(surface->item().object);
        if (object && !object->backdropDistance && surface->depth) {
            explainShadows(subject, history, *surface, findings);
            if (explanation.shadows.empty() || surface->state.depthWrite) {
                explanation.shadows = compareShadowDepths(subject, history.pointAt(subject, *surface->depth));
            }
        }
        if (isInvisible(*surface) && invisible.size() < mostSearches) {
            invisible.emplace_back(surface->touch,
                                   readsTime(surface->draw->shading->program()) || subject.plan().hasAnimatedValues);
        }
    }
    for (const auto& [touch, dependsOnTime] : invisible) {
        findings.push_back(explainZeroAlpha(subject, pixel, touch, dependsOnTime));
    }

    std::set<std::pair<std::string, std::string>> said;
    std::erase_if(findings, [&](const Finding& each) { return !said.emplace(each.code, each.title).second; });
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return explanation;
}

} // namespace penumbra::inspect
