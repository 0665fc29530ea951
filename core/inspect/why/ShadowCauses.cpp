#include "inspect/why/ShadowCauses.h"

#include "inspect/why/PassText.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::inspect {

using namespace plan;
using namespace shaderlab;

bool isForLight(const Step& step, StepKind kind, const Light& light) {
    return step.kind == kind && step.light == light.id;
}

const Draw* drawOf(const FramePlan& plan, const Item& item, const std::function<bool(const Step&)>& isWanted) {
    for (const Step& step : plan.steps) {
        const auto found = isWanted(step) ? std::ranges::find(step.draws, &item, &Draw::item) : step.draws.end();
        if (found != step.draws.end()) {
            return &*found;
        }
    }
    return nullptr;
}

Finding noCaster(const Scene& scene, const Item& item, Severity severity, std::string code, std::string title,
                 std::string_view effect) {
    const std::string_view lender =
        scene.pipeline == RenderPipeline::Universal ? "Universal Render Pipeline/Lit" : "VertexLit";
    const Shader& shader = *item.finish.shader;
    const PassText text(shader, item.finish.subShader->span);
    return {severity,
            std::move(code),
            std::move(title),
            fmt::format("The shader {} has no ShadowCaster pass, and {}. {}", shader.name,
                        shader.fallback.empty() ? "no Fallback to lend it one"
                                                : fmt::format("neither has its Fallback \"{}\"", shader.fallback),
                        effect),
            text.fallbackPlace(),
            text.setFallback(fmt::format("Use Fallback \"{}\"", lender), lender)};
}

std::optional<Finding> forcedOff(const Item& item, const std::string& name) {
    if (!item.finish.subShader->tags.isTrue("ForceNoShadowCasting")) {
        return std::nullopt;
    }
    const PassText text(*item.finish.shader, item.finish.subShader->passes.front().span);
    return Finding{Severity::Note,
                   "force-no-shadow",
                   fmt::format("{} opts out of shadows", name),
                   "Its SubShader has the tag ForceNoShadowCasting, which stops both casting and receiving.",
                   text.placeOf("ForceNoShadowCasting"),
                   text.setTag("Set the tag to False", "ForceNoShadowCasting", "False")};
}

} // namespace penumbra::inspect
