#include "inspect/Redrawing.h"

#include <algorithm>
#include <set>

namespace penumbra::inspect {

using namespace plan;
using shaderlab::Comparison;
using shaderlab::RenderState;

namespace {

bool usesStencil(const StandIn& standIn) {
    return standIn.draw->shading->state.stencil != shaderlab::Stencil{};
}

bool writesOwnDepth(const Draw& draw) {
    return draw.shading->program().stages.back().text.find("gl_FragDepth") != std::string::npos;
}

/// Tests against the depth that the whole frame left, and so passes only where the draw still shows.
RenderState stateUnderFrame(const StandIn& standIn) {
    RenderState state = stateOf(*standIn.step, *standIn.draw);
    const Comparison test = state.depthTest;
    const bool wantsNearer = test == Comparison::Less || test == Comparison::LessEqual || test == Comparison::Equal;
    state.depthTest = writesOwnDepth(*standIn.draw) ? Comparison::Always : wantsNearer ? Comparison::LessEqual : test;
    state.depthWrite = false;
    // With antialiasing, the depth that is kept is not that of the pixel's centre.
    state.offsetFactor -= 1;
    state.offsetUnits -= 4;
    state.colorBlend = state.alphaBlend = {};
    state.colorMask = standIn.program ? shaderlab::ColorMask{} : noColor;
    state.alphaToMask = false;
    return state;
}

} // namespace

std::vector<StandIn> withStencilWriters(const FramePlan& plan, std::vector<StandIn> standIns) {
    if (std::ranges::none_of(standIns, usesStencil)) {
        return standIns;
    }
    std::set<const Draw*> present;
    for (const StandIn& each : standIns) {
        present.insert(each.draw);
    }
    for (const Step& step : plan.steps) {
        for (const Draw& draw : step.draws) {
            if (drawsScene(step) && !present.contains(&draw) && usesStencil({&step, &draw})) {
                standIns.push_back({&step, &draw});
            }
        }
    }
    std::ranges::sort(standIns, {}, [](const StandIn& each) { return std::pair(each.step, each.draw); });
    return standIns;
}

bool drawsScene(const Step& step) {
    return step.kind == StepKind::Opaque || step.kind == StepKind::Sky || step.kind == StepKind::Transparent;
}

bool reusesGrab(const FramePlan& plan) {
    std::set<TargetId> grabbed;
    return std::ranges::any_of(plan.steps, [&](const Step& step) {
        return step.kind == StepKind::Grab && !grabbed.insert(step.target).second;
    });
}

const Step& cameraStep(const FramePlan& plan) {
    return *std::ranges::find_if(plan.steps, drawsScene);
}

RenderState plainState(const StandIn& standIn) {
    const RenderState own = stateOf(*standIn.step, *standIn.draw);
    return {.cull = own.cull, .depthClip = own.depthClip};
}

Redrawing::~Redrawing() {
    m_subject.replay().confine({});
}

std::optional<StandIn> Redrawing::standIn(const Step& step, const Draw& draw, Question question) {
    auto program = m_subject.instruments().forQuestion(*draw.shading, m_subject.plan().platform, question);
    if (!program->translation || hasErrors(m_subject.replay().link(program->translation))) {
        return std::nullopt;
    }
    return StandIn{&step, &draw, std::move(program)};
}

Draw Redrawing::drawOf(const StandIn& standIn, Control control) {
    Draw draw = *standIn.draw;
    const auto [entry, isNew] =
        m_shadings.try_emplace({draw.shading, standIn.program.get(), control.readout, control.keep});
    auto& [shading, uniforms] = entry->second;
    if (isNew) {
        shading = *draw.shading;
        uniforms = shading.material ? *shading.material : Uniforms{};
        uniforms.set(controlUniform, glm::vec4(static_cast<int>(control.readout), control.visit,
                                               static_cast<int>(control.keep), standIn.firstSite));
        shading.material = &uniforms;
        shading.translation = standIn.program->translation;
    }
    draw.shading = &shading;
    return draw;
}

void Redrawing::draw(const StandIn& standIn, Control control, bool hiddenByFrame) {
    gl::Replay& replay = m_subject.replay();
    const RenderState state = hiddenByFrame ? stateUnderFrame(standIn) : plainState(standIn);
    if (!standIn.program) {
        replay.draw(*standIn.draw, state);
        return;
    }
    if (hiddenByFrame && standIn.program->discards) {
        // What is discarded shows only where the same draw leaves nothing else, such as its far side.
        RenderState keepsStencil = state;
        keepsStencil.stencil.writeMask = 0;
        replay.draw(drawOf(standIn, {control.readout, control.visit, Keep::Discarded}), keepsStencil);
        control.keep = Keep::Undiscarded;
    }
    replay.draw(drawOf(standIn, control), state);
}

gl::Samples Redrawing::picture(std::span<const StandIn> standIns, Control control, const Options& options) {
    gl::Replay& replay = m_subject.replay();
    const FramePlan& plan = m_subject.plan();
    const bool isOnScene = std::ranges::any_of(standIns, [](const StandIn& each) { return drawsScene(*each.step); });
    const bool hiddenByFrame = options.hiddenByFrame && isOnScene;
    replay.confine(options.region);
    replay.clearScratch(m_subject.view().size, hiddenByFrame ? std::optional(cameraStep(plan).target) : std::nullopt);
    if (options.keepsVisits) {
        replay.keepSecondOutput();
    }
    auto next = standIns.begin();
    for (const Step& step : plan.steps) {
        if (next != standIns.end() && next->step == &step) {
            replay.confine(options.region);
            replay.enterScratch(step);
        }
        for (; next != standIns.end() && next->step == &step; ++next) {
            draw(*next, control, hiddenByFrame);
        }
        if (options.runsFrame) {
            replay.confine({});
            replay.run(step);
        }
    }
    return replay.readScratch(options.region);
}

glm::vec4 Redrawing::fragment(const StandIn& standIn, Control control, const RenderState& state, Pixel pixel) {
    gl::Replay& replay = m_subject.replay();
    const Region region = gl::regionOf(pixel, m_subject.view().size);
    replay.confine(region);
    replay.clearScratch(m_subject.view().size);
    replay.enterScratch(*standIn.step);
    replay.draw(drawOf(standIn, control), state);
    return replay.readScratch(region).at({});
}

} // namespace penumbra::inspect
