#include "plan/ColorSteps.h"

#include "plan/SkyStep.h"

namespace penumbra::plan {
namespace {

constexpr glm::vec4 wireframePaper(0.8F, 0.81F, 0.83F, 1);

} // namespace

ColorSteps::ColorSteps(Frame& frame, CameraTextures& cameraTextures, std::optional<glm::vec4> background)
    : m_frame(frame), m_cameraTextures(cameraTextures),
      m_background(frame.view.mode == ViewMode::Wireframe ? wireframePaper : background),
      m_target(frame.addTarget("Camera",
                               {frame.view.size, frame.cameraFormat(), DepthFormat::DepthStencil, frame.camera.msaa})) {
}

TargetId ColorSteps::drawScene(Pipeline& pipeline) {
    const auto drawAll = [&](bool opaque) {
        for (const Renderable& each : m_frame.renderables) {
            if (each.isVisible() && each.material->isOpaque() == opaque) {
                pipeline.draw(each, *this);
            }
        }
    };
    begin(StepKind::Opaque);
    m_steps.front().clearColor = m_frame.working(m_background.value_or(m_frame.camera.background));
    m_steps.front().clearsDepth = true;
    drawAll(true);
    if (!m_background && m_frame.camera.showsSky) {
        for (const Draw& draw : m_steps.emplace_back(skyStep(m_frame, m_target)).draws) {
            m_cameraTextures.provideFor(*draw.shading);
        }
    }
    begin(StepKind::Transparent);
    drawAll(false);
    if (m_frame.view.mode == ViewMode::Wireframe || m_frame.view.mode == ViewMode::ShadedWireframe) {
        addWireframe();
    }

    for (Step& step : m_steps) {
        if (step.clearsDepth || step.copyFrom || !step.draws.empty()) {
            step.uniforms.include(m_frame.screenTextures);
            m_frame.plan.steps.push_back(std::move(step));
        }
    }
    if (m_frame.camera.msaa <= 1) {
        return m_target;
    }
    const TargetId resolved = m_frame.addTarget("Resolved camera", {m_frame.view.size, m_frame.cameraFormat()});
    m_frame.plan.steps.push_back(
        {.kind = StepKind::Finishing, .label = "Resolve antialiasing", .target = resolved, .copyFrom = m_target});
    return resolved;
}

void ColorSteps::begin(StepKind kind) {
    m_steps.push_back(
        m_frame.cameraStep(kind, kind == StepKind::Opaque ? "Opaque objects" : "Transparent objects", m_target));
    m_steps.back().uniforms.include(m_grabbed);
}

Draw* ColorSteps::add(const Renderable& renderable, const PassOf& pass, const shaderlab::Keywords& keywords) {
    Draw* draw = m_frame.addDraw(m_steps.back(), renderable.item, *renderable.material, pass, keywords);
    if (draw) {
        m_cameraTextures.provideFor(*draw->shading);
    }
    return draw;
}

void ColorSteps::grab(const std::string& name) {
    const std::string texture = name.empty() ? "_GrabTexture" : name;
    const auto [known, isFirst] = m_grabs.try_emplace(texture);
    if (isFirst) {
        known->second = m_frame.addTarget(texture, {m_frame.view.size, m_frame.cameraFormat()});
        m_frame.setTexture(m_grabbed, texture, known->second);
    } else if (!name.empty()) {
        return;
    }
    const StepKind interrupted = m_steps.back().kind;
    m_steps.push_back(
        {.kind = StepKind::Grab, .label = "Grab " + texture, .target = known->second, .copyFrom = m_target});
    begin(interrupted);
}

void ColorSteps::provideOpaqueTexture(const Renderable& reader, const PassOf& pass) {
    const std::string texture = "_CameraOpaqueTexture";
    if (reader.material->isOpaque()) {
        if (!reader.material->choice->stale) {
            mergeInto(m_frame.report.diagnostics,
                      {warningAt(pass.pass->span, "opaque-texture-too-early",
                                 "this pass reads _CameraOpaqueTexture, which is made only after the opaque objects; "
                                 "add Tags { \"Queue\" = \"Transparent\" }")});
        }
        return;
    }
    const auto [known, isFirst] = m_grabs.try_emplace(texture);
    if (isFirst) {
        known->second = m_frame.addTarget(texture, {m_frame.view.size, m_frame.cameraFormat()});
        m_frame.setTexture(m_grabbed, texture, known->second);
        // URP has no GrabPass to interrupt it, so the last step holds all the transparent objects.
        m_steps.back().uniforms.include(m_grabbed);
        m_steps.insert(
            m_steps.end() - 1,
            {.kind = StepKind::Grab, .label = "Copy to " + texture, .target = known->second, .copyFrom = m_target});
    }
}

void ColorSteps::addWireframe() {
    Step lines = m_frame.cameraStep(StepKind::Wireframe, "Wireframe", m_target);
    lines.slopeBias = -1.5F;
    lines.uniforms.include(m_grabbed);
    const bool linesOnly = m_frame.view.mode == ViewMode::Wireframe;
    for (Step& step : m_steps) {
        for (Draw draw : step.draws) {
            if (!draw.item->object.empty() && draw.shading->pass->lightMode != shaderlab::LightMode::ForwardAdd) {
                draw.twoSided = linesOnly;
                lines.draws.push_back(draw);
            }
        }
        if (linesOnly) {
            step.draws.clear();
        }
    }
    m_steps.push_back(std::move(lines));
}

} // namespace penumbra::plan
