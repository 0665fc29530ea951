#pragma once

#include "plan/FrameReport.h"
#include "plan/OnError.h"
#include "plan/View.h"

#include <functional>
#include <span>

namespace penumbra::plan {
struct FramePlan;
}

namespace penumbra::gl {

using plan::OnError;

class Replay;

/// Pixels laid over the viewport, such as handles. They never reach a saved picture.
struct Overlay {
    Pixel topLeft;
    PixelSize size;
    /// Premultiplied RGBA, the top row first.
    std::span<const std::uint8_t> pixels;
};

struct StepTime {
    std::string label;
    std::size_t draws = 0;
    double milliseconds = 0;
};

/// The one path from a scene to a picture. It is made, used and destroyed with one OpenGL context current.
class Renderer {
public:
    /// Fails if the current context is older than OpenGL 4.1.
    static Result<std::unique_ptr<Renderer>> create(library::Library& library, OnError onError);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// Compiles what the scene needs and draws it into the renderer's own target. `onCompiled` hears what compiling
    /// found before any drawing, which can take seconds.
    plan::FrameReport draw(const Scene& scene, const plan::View& view,
                           const std::function<void(const plan::FrameReport&)>& onCompiled = {});
    /// Compiles and links what draw() would, and draws nothing.
    plan::FrameReport prepare(const Scene& scene, const plan::View& view);
    /// The driver's complaints about a program, at the user's lines.
    Diagnostics link(const glsl::Program& program);

    // The rest are about the last picture that was drawn.

    /// Null if there is none.
    const plan::FramePlan* lastPlan() const;
    const Scene& lastScene() const;
    const plan::View& lastView() const;
    /// Makes lastPlan() that of another time, and draws nothing. The plan before is no longer valid.
    void retime(double time);
    Replay& replay();
    /// Copies it, opaque, to a framebuffer of the same size.
    void present(unsigned framebuffer, const std::optional<Overlay>& overlay = {});
    /// In bytes, as a display shows it.
    Image picture();
    /// The unclamped colour in the camera's target, before exposure, tone mapping and encoding.
    glm::vec4 probe(Pixel pixel);
    /// The object that drew this pixel last, vertex motion and discarded pixels included. Empty for none.
    NodeId pick(Pixel pixel);
    /// Draws it again, waiting for each step.
    std::vector<StepTime> timeSteps();
    /// Waits until the GPU has drawn it.
    void finish();

    /// The driver's name for the GPU, and its version.
    std::string deviceName() const;

private:
    struct State;
    explicit Renderer(std::unique_ptr<State> state);
    std::unique_ptr<State> m_state;
};

} // namespace penumbra::gl
