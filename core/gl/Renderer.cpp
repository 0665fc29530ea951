#include "gl/Renderer.h"

#include "gl/Presenter.h"
#include "gl/Queries.h"
#include "gl/Replay.h"
#include "plan/Planner.h"
#include "scene/Color.h"

#include <fmt/format.h>

namespace penumbra::gl {
namespace {

constexpr int oldestVersion = 41;

std::string driverText(GLenum name) {
    const GLubyte* text = glGetString(name);
    return text ? reinterpret_cast<const char*>(text) : "";
}

Diagnostics driverErrors() {
    Diagnostics diagnostics;
    // A lost context reports its loss for ever.
    for (int asked = 0; asked < 8; ++asked) {
        const GLenum error = glGetError();
        if (error == GL_NO_ERROR) {
            break;
        }
        mergeInto(diagnostics,
                  {errorInFile({}, "opengl",
                               error == GL_OUT_OF_MEMORY
                                   ? "the graphics driver ran out of memory; try smaller textures or a smaller picture"
                                   : fmt::format("the graphics driver reported error {:#x} while drawing", error))});
    }
    return diagnostics;
}

} // namespace

struct Renderer::State {
    State(library::Library& sharedLibrary, OnError onError)
        : library(sharedLibrary), planner(library, onError, [this](const library::TranslationPtr& translation) {
              return programs.get(translation).complaints(*translation->program);
          }) {}

    /// Makes `drawn` the plan of this frame. While only the time moves, that is the plan of the frame before.
    void planFor(const Scene& scene, const plan::View& view) {
        planned.view.time = view.time;
        planned.view.deltaTime = view.deltaTime;
        if (drawn && !drawn->hasAnimatedValues && !view.redrawsAll && planned.revision == library.revision() &&
            planned.view == view && planned.scene == scene) {
            drawn->setClock(view.time, view.deltaTime);
            return;
        }
        auto [plan, report] = planner.plan(scene, view);
        drawn = std::move(plan);
        planned = {scene, view, library.revision(), std::move(report)};
    }

    library::Library& library;
    ProgramCache programs;
    Executor executor{programs};
    plan::Planner planner;
    LoopWatch loopWatch;
    Replay replay{executor, programs};
    std::optional<Presenter> presenter;
    /// The plan of the last picture, if it could be drawn.
    std::optional<plan::FramePlan> drawn;
    struct {
        Scene scene;
        plan::View view;
        std::uint64_t revision = 0;
        plan::FrameReport report;
    } planned;
};

Result<std::unique_ptr<Renderer>> Renderer::create(library::Library& library, OnError onError) {
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < oldestVersion) {
        return fail(
            fmt::format("Penumbra needs OpenGL 4.1, and the graphics driver offers {}", driverText(GL_VERSION)));
    }
    return std::unique_ptr<Renderer>(new Renderer(std::make_unique<State>(library, onError)));
}

Renderer::Renderer(std::unique_ptr<State> state) : m_state(std::move(state)) {}

Renderer::~Renderer() = default;

plan::FrameReport Renderer::draw(const Scene& scene, const plan::View& view,
                                 const std::function<void(const plan::FrameReport&)>& onCompiled) try {
    m_state->planFor(scene, view);
    plan::FrameReport report = m_state->planned.report;
    if (onCompiled) {
        onCompiled(report);
    }
    m_state->programs.trim();
    if (const Result<> loaded = m_state->executor.load(*m_state->drawn)) {
        m_state->executor.runFrame(!view.redrawsAll);
        mergeInto(report.diagnostics, m_state->loopWatch.check(m_state->executor, m_state->programs, *m_state->drawn));
        mergeInto(report.diagnostics, driverErrors());
    } else {
        m_state->drawn.reset();
        driverErrors();
        report.diagnostics.push_back(errorInFile({}, "opengl", loaded.error().message));
    }
    return report;
} catch (const std::bad_alloc&) {
    m_state->drawn.reset();
    return {.diagnostics = {errorInFile({}, "memory", "there is not enough memory to draw this scene")}};
}

plan::FrameReport Renderer::prepare(const Scene& scene, const plan::View& view) {
    m_state->programs.trim();
    return m_state->planner.plan(scene, view, plan::UndrawnPasses::Link).report;
}

Diagnostics Renderer::link(const glsl::Program& program) {
    m_state->programs.trim();
    return m_state->programs.get(program)->complaints(program);
}

const plan::FramePlan* Renderer::lastPlan() const {
    return m_state->drawn ? &*m_state->drawn : nullptr;
}

const Scene& Renderer::lastScene() const {
    return m_state->planned.scene;
}

const plan::View& Renderer::lastView() const {
    return m_state->planned.view;
}

void Renderer::retime(double time) {
    plan::View view = lastView();
    view.time = time;
    m_state->planFor(lastScene(), view);
    if (!m_state->executor.load(*m_state->drawn)) {
        m_state->drawn.reset();
    }
}

Replay& Renderer::replay() {
    return m_state->replay;
}

void Renderer::present(unsigned framebuffer, const std::optional<Overlay>& overlay) {
    if (!m_state->presenter) {
        m_state->presenter.emplace();
    }
    if (m_state->drawn) {
        m_state->presenter->present(m_state->executor.target(m_state->drawn->picture), framebuffer, overlay);
    }
}

Image Renderer::picture() {
    if (!m_state->drawn) {
        const PixelSize size = m_state->planned.view.size;
        return {size, Image::Bytes(std::size_t{4} * size.width * size.height)};
    }
    return m_state->executor.target(m_state->drawn->picture).readBytes();
}

glm::vec4 Renderer::probe(Pixel pixel) {
    if (!m_state->drawn) {
        return glm::vec4(0);
    }
    const RenderTarget& target = m_state->executor.target(m_state->drawn->sceneColor);
    glDisable(GL_FRAMEBUFFER_SRGB);
    const glm::vec4 stored = target.readPixel(pixel);
    return target.format().color == plan::ColorFormat::Srgb8 ? srgbToLinear(stored) : stored;
}

NodeId Renderer::pick(Pixel pixel) {
    return m_state->drawn ? objectAt(m_state->executor, *m_state->drawn, pixel) : NodeId{};
}

std::vector<StepTime> Renderer::timeSteps() {
    std::vector<StepTime> times;
    if (!m_state->drawn) {
        return times;
    }
    finish();
    for (const plan::Step& step : m_state->drawn->steps) {
        const auto start = std::chrono::steady_clock::now();
        m_state->executor.run(step);
        finish();
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        times.push_back({step.label, step.draws.size(), taken.count()});
    }
    return times;
}

void Renderer::finish() {
    glFinish();
}

std::string Renderer::deviceName() const {
    return fmt::format("{}, OpenGL {}", driverText(GL_RENDERER), driverText(GL_VERSION));
}

} // namespace penumbra::gl
