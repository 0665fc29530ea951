#pragma once

#include "gl/Replay.h"
#include "inspect/Subject.h"
#include "inspect/rewrite/Harness.h"
#include "inspect/rewrite/Instruments.h"

/// Drawing the frame's draws with instrumented programs, into the scratch target.
namespace penumbra::inspect {

inline constexpr shaderlab::ColorMask noColor{false, false, false, false};

/// A draw of the plan together with a rewriting of its program.
struct StandIn {
    const plan::Step* step = nullptr;
    const plan::Draw* draw = nullptr;
    /// Null for a draw that is only there for what it writes to the stencil buffer.
    std::shared_ptr<const Instrumented> program;
    /// Added to the sites of its faults, to keep them apart from those of other programs.
    int firstSite = 0;
};

struct Control {
    Readout readout = Readout::Value;
    int visit = 0;
    Keep keep = Keep::All;
};

/// Whether the step draws the scene into the camera's target.
bool drawsScene(const plan::Step& step);
/// Whether several grabs take turns in one texture, so that it no longer holds what earlier draws read.
bool reusesGrab(const plan::FramePlan& plan);
/// The first step that draws the scene.
const plan::Step& cameraStep(const plan::FramePlan& plan);
/// The pass's culling and nothing else: no blending, no stencil, and the nearest fragment wins.
shaderlab::RenderState plainState(const StandIn& standIn);

/// Puts among them the other draws that may write what their stencil tests read.
std::vector<StandIn> withStencilWriters(const plan::FramePlan& plan, std::vector<StandIn> standIns);

/// Holds the shadings that stand-ins are drawn with, for the time of one question.
class Redrawing {
public:
    explicit Redrawing(Subject& subject) : m_subject(subject) {}
    Redrawing(const Redrawing&) = delete;
    Redrawing& operator=(const Redrawing&) = delete;
    /// Lifts any confinement.
    ~Redrawing();

    /// Absent if the pass cannot be rewritten, or the driver refuses the result.
    std::optional<StandIn> standIn(const plan::Step& step, const plan::Draw& draw, Question question);
    plan::Draw drawOf(const StandIn& standIn, Control control);

    struct Options {
        /// Whether what else the frame drew hides them. It does not know how the scene stands at another time.
        bool hiddenByFrame = true;
        /// Whether to run the frame's own steps in between, for the textures that they make.
        bool runsFrame = false;
        std::optional<plan::Region> region;
        /// For probes, whose second output is then there for the Replay to read.
        bool keepsVisits = false;
    };
    /// Draws stand-ins, which are in the order of the plan's steps, so that each pixel has the one that shows there.
    gl::Samples picture(std::span<const StandIn> standIns, Control control, const Options& options);
    /// The nearest fragment of one draw at one pixel; zero if there is none.
    glm::vec4 fragment(const StandIn& standIn, Control control, const shaderlab::RenderState& state, Pixel pixel);

private:
    void draw(const StandIn& standIn, Control control, bool hiddenByFrame);

    Subject& m_subject;
    std::map<std::tuple<const plan::Shading*, const Instrumented*, Readout, Keep>,
             std::pair<plan::Shading, plan::Uniforms>>
        m_shadings;
};

} // namespace penumbra::inspect
