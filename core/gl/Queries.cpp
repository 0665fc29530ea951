#include "gl/Queries.h"

#include <algorithm>

namespace penumbra::gl {
namespace {

using namespace plan;
using shaderlab::ColorMask;

constexpr ColorMask noColor{false, false, false, false};

} // namespace

GlQuery countedDraw(Executor& executor, const Draw& draw, const shaderlab::RenderState& state) {
    GlQuery query = GlQuery::create();
    glBeginQuery(GL_ANY_SAMPLES_PASSED, query.name());
    executor.draw(draw, state);
    glEndQuery(GL_ANY_SAMPLES_PASSED);
    return query;
}

bool drewAnything(const GlQuery& query) {
    GLuint passed = 0;
    glGetQueryObjectuiv(query.name(), GL_QUERY_RESULT, &passed);
    return passed != 0;
}

NodeId objectAt(Executor& executor, const FramePlan& plan, Pixel pixel) {
    std::vector<std::pair<const Item*, GlQuery>> candidates;
    glEnable(GL_SCISSOR_TEST);
    glScissor(pixel.x, plan.target(plan.picture).format.size.height - 1 - pixel.y, 1, 1);
    for (const Step& step : plan.steps) {
        if (step.kind != StepKind::Opaque && step.kind != StepKind::Sky && step.kind != StepKind::Transparent) {
            continue;
        }
        // Depth and stencil are drawn afresh. Colour is left alone, so the picture stays as it is.
        Step withoutColor{.kind = step.kind, .target = step.target, .clearsDepth = step.clearsDepth};
        executor.begin(withoutColor);
        executor.enter(step);
        for (const Draw& draw : step.draws) {
            shaderlab::RenderState state = stateOf(step, draw);
            const bool colors = std::exchange(state.colorMask, noColor) != noColor;
            GlQuery query = countedDraw(executor, draw, state);
            if (colors) {
                candidates.emplace_back(draw.item, std::move(query));
            }
        }
    }
    glDisable(GL_SCISSOR_TEST);
    const auto last = std::find_if(candidates.rbegin(), candidates.rend(),
                                   [](const auto& candidate) { return drewAnything(candidate.second); });
    return last == candidates.rend() ? NodeId{} : last->first->object;
}

Diagnostics LoopWatch::check(Executor& executor, ProgramCache& programs, const FramePlan& plan) {
    const auto now = std::chrono::steady_clock::now();
    std::erase_if(m_answers, [&](const auto& entry) { return now - entry.second.time > std::chrono::seconds(1); });
    std::map<library::TranslationPtr, bool> spent;
    for (const Step& step : plan.steps) {
        for (const Draw& draw : step.draws) {
            const library::TranslationPtr& translation = draw.shading->translation;
            if (!translation->program->budgetedLoop || spent[translation]) {
                continue;
            }
            if (const auto known = m_answers.find(translation); known != m_answers.end()) {
                spent[translation] = known->second.spent;
                continue;
            }
            const shaderlab::RenderState unseen{.cull = draw.shading->state.cull,
                                                .depthWrite = false,
                                                .depthTest = shaderlab::Comparison::Always,
                                                .colorMask = noColor};
            executor.enter(step);
            programs.get(translation).setInteger(glsl::keepOnlySpentUniform, GL_TRUE);
            spent[translation] = drewAnything(countedDraw(executor, draw, unseen));
            programs.get(translation).setInteger(glsl::keepOnlySpentUniform, GL_FALSE);
        }
    }

    Diagnostics diagnostics;
    for (const auto& [translation, isSpent] : spent) {
        m_answers.try_emplace(translation, Answer{std::chrono::steady_clock::now(), isSpent});
        if (isSpent) {
            mergeInto(diagnostics, {{Severity::Warning, "loop-budget",
                                     "a loop ran too long and was stopped; it may never end, and in Unity it could "
                                     "hang the graphics driver",
                                     *translation->program->budgetedLoop}});
        }
    }
    return diagnostics;
}

} // namespace penumbra::gl
