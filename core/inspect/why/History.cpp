#include "inspect/why/History.h"

#include "inspect/Naming.h"
#include "inspect/why/PassText.h"

#include <fmt/format.h>
#include <glm/matrix.hpp>

#include <algorithm>

namespace penumbra::inspect {

using namespace plan;
using namespace shaderlab;

namespace {

/// Lets every fragment through, and changes only the scratch target's colour.
constexpr RenderState wideOpen{
    .cull = CullMode::Off, .depthWrite = false, .depthTest = Comparison::Always, .depthClip = false};

std::optional<Location> usersOnly(const Location& location, const Draw& draw) {
    return draw.shading->shader->source->origin() == SourceOrigin::User ? std::optional(location) : std::nullopt;
}

class Tracer {
public:
    Tracer(Subject& subject, Pixel pixel)
        : m_subject(subject), m_replay(subject.replay()), m_redrawing(subject),
          m_region(gl::regionOf(pixel, subject.view().size)), m_history{pixel} {}

    History run() {
        const FramePlan& plan = m_subject.plan();
        const TargetId camera = cameraStep(plan).target;
        for (std::size_t index = 0; index < plan.steps.size(); ++index) {
            const Step& step = plan.steps[index];
            if (drawsScene(step) && step.target == camera) {
                traceStep(index);
            } else if (step.target == camera || step.kind == StepKind::Grab) {
                m_replay.confine(m_region);
                m_replay.run(step);
            }
        }
        if (reusesGrab(plan)) {
            m_replay.confine({});
            std::ranges::for_each(plan.steps, [this](const Step& step) { m_replay.run(step); });
        }
        return std::move(m_history);
    }

private:
    /// A pass that cannot be rewritten stands for itself, and so seems not to cover what it discards.
    Draw shapeOf(const Step& step, const Draw& draw, Keep keep = Keep::All) {
        const std::optional<StandIn> standIn = m_redrawing.standIn(step, draw, Question::Shape);
        return standIn ? m_redrawing.drawOf(*standIn, {Readout::Faults, 0, keep}) : draw;
    }

    void enterScratch(const Step& step) {
        m_replay.confine(m_region);
        m_replay.clearScratch(m_subject.view().size);
        m_replay.enterScratch(step);
    }

    glm::vec4 readColor(const Step& step) {
        const glm::vec4 color = m_replay.read(step.target, TargetPlane::Color, 0, m_region).at({});
        m_replay.enter(step);
        return color;
    }

    void traceStep(std::size_t index) {
        const Step& step = m_subject.plan().steps[index];
        std::vector<gl::Replay::Attempt> attempts;
        attempts.reserve(step.draws.size());
        for (const Draw& draw : step.draws) {
            attempts.push_back({shapeOf(step, draw), wideOpen});
        }
        enterScratch(step);
        const std::vector<bool> covers = m_replay.tryEach(attempts);

        m_replay.begin(step);
        m_history.background = step.clearColor ? readColor(step) : m_history.background;
        for (std::size_t number = 0; number < step.draws.size(); ++number) {
            const Draw& draw = step.draws[number];
            if (covers[number]) {
                traceDraw({.touch = {{index, number},
                                     nameOf(m_subject.scene(), step, *draw.item),
                                     describeDraw(m_subject.scene(), draw)},
                           .step = &step,
                           .draw = &draw,
                           .state = stateOf(step, draw)});
            } else {
                m_replay.draw(draw, stateOf(step, draw));
            }
        }
    }

    void traceDraw(Contact contact) {
        const Step& step = *contact.step;
        const bool passesStencil = passesStencilAlone(contact);
        const bool passed = m_replay.passes({*contact.draw, contact.state});
        contact.touch.color = readColor(step);
        contact.touch.verdict = passed ? Verdict::Drawn : rejectionOf(contact, passesStencil);
        examine(contact);
        describe(contact);
        m_history.contacts.push_back(std::move(contact));
        m_replay.enter(step);
    }

    bool passesStencilAlone(const Contact& contact) {
        if (contact.state.stencil == Stencil{}) {
            return true;
        }
        RenderState state = wideOpen;
        state.cull = contact.state.cull;
        state.colorMask = noColor;
        state.stencil = contact.state.stencil;
        state.stencil.writeMask = 0;
        return m_replay.passes({shapeOf(*contact.step, *contact.draw), state});
    }

    /// Closes the tests one by one, in the order of the pipeline.
    Verdict rejectionOf(const Contact& contact, bool passesStencil) {
        const Draw shape = shapeOf(*contact.step, *contact.draw);
        RenderState clipping = wideOpen;
        clipping.depthClip = contact.state.depthClip;
        RenderState culling = clipping;
        culling.cull = contact.state.cull;
        enterScratch(*contact.step);
        const std::vector<bool> passed = m_replay.tryEach(
            std::to_array<gl::Replay::Attempt>({{shape, clipping},
                                                {shape, culling},
                                                {shapeOf(*contact.step, *contact.draw, Keep::Undiscarded), culling}}));
        if (!passed[2]) {
            return !passed[0] ? Verdict::Clipped : !passed[1] ? Verdict::Culled : Verdict::Discarded;
        }
        if (!passesStencil) {
            return Verdict::FailedStencil;
        }
        return contact.state.alphaToMask && !lastDepthWriter() ? Verdict::NoCoverage : Verdict::FailedDepth;
    }

    std::optional<std::size_t> lastDepthWriter() const {
        for (std::size_t index = m_history.contacts.size(); index-- > 0;) {
            if (m_history.contacts[index].isDrawn() && m_history.contacts[index].state.depthWrite) {
                return index;
            }
        }
        return std::nullopt;
    }

    void examine(Contact& contact) {
        const Verdict verdict = contact.touch.verdict;
        const std::optional<StandIn> standIn =
            m_redrawing.standIn(*contact.step, *contact.draw, contact.colors() ? Question::Color : Question::Shape);
        if (!standIn) {
            return;
        }
        RenderState state = plainState(*standIn);
        state.cull = verdict == Verdict::Culled || verdict == Verdict::Clipped ? CullMode::Off : state.cull;
        state.depthClip &= verdict != Verdict::Clipped;
        const auto read = [&](Readout readout) {
            return m_redrawing.fragment(*standIn, {readout, 0, contact.isDrawn() ? Keep::Undiscarded : Keep::All},
                                        state, m_history.pixel);
        };
        const auto site = [&](float number) {
            const auto index = static_cast<std::size_t>(number);
            const std::vector<Location>& sites = standIn->program->sites;
            return usersOnly(index >= 1 && index <= sites.size() ? sites[index - 1] : standIn->program->output,
                             *contact.draw);
        };
        const glm::vec4 faults = read(Readout::Faults);
        contact.depth = faults.x >= 1 ? std::optional(faults.w) : std::nullopt;
        if (verdict == Verdict::Discarded) {
            contact.touch.location = site(read(Readout::Visits).y);
        } else if (contact.colors() && contact.depth) {
            contact.touch.output = read(Readout::Value);
            contact.touch.location = site(0);
            contact.fault = faults.z > 0 ? site(faults.x - 1) : std::nullopt;
        }
        if (verdict == Verdict::FailedDepth) {
            contact.hiddenBy = lastDepthWriter();
            const bool isNearer = contact.hiddenBy && contact.depth < m_history.contacts[*contact.hiddenBy].depth;
            if (contact.state.alphaToMask && isNearer) {
                contact.touch.verdict = Verdict::NoCoverage;
            }
        }
    }

    std::string distanceText(const Contact& contact) const {
        if (contact.step->kind == StepKind::Sky || !contact.depth) {
            return "";
        }
        const glm::vec4 point = contact.step->view * glm::vec4(m_history.pointAt(m_subject, *contact.depth), 1);
        return fmt::format(" at depth {:.3g}", -point.z);
    }

    void describe(Contact& contact) const {
        Touch& touch = contact.touch;
        const RenderState& state = contact.state;
        const auto blame = [&](std::string_view command) {
            touch.location =
                PassText(*contact.draw->shading->shader, contact.draw->shading->pass->span).placeOf(command);
        };
        switch (touch.verdict) {
        case Verdict::Drawn:
            touch.account = fmt::format("{}{}{}.",
                                        !contact.colors() ? "Wrote no colour"
                                        : blends(state)   ? "Blended " + blendText(state)
                                                          : "Replaced the colour",
                                        distanceText(contact), state.depthWrite ? ", and wrote depth" : "");
            break;
        case Verdict::Culled:
            touch.account = fmt::format("Only its {} face is here, and Cull {} drops that.",
                                        state.cull == CullMode::Back ? "back" : "front", wordFor(state.cull));
            blame("Cull");
            break;
        case Verdict::Clipped: touch.account = "It lies outside the camera's near and far planes."; break;
        case Verdict::Discarded: touch.account = "The shader discarded this pixel."; break;
        case Verdict::FailedStencil:
            touch.account = fmt::format("Failed the stencil test, Ref {} Comp {}.", state.stencil.reference,
                                        wordFor(state.stencil.front.comparison));
            blame("Stencil");
            break;
        case Verdict::FailedDepth: {
            const Contact* other = contact.hiddenBy ? &m_history.contacts[*contact.hiddenBy] : nullptr;
            touch.account =
                fmt::format("Failed ZTest {}{} against {}{}.", wordFor(state.depthTest), distanceText(contact),
                            other ? other->touch.object : "the cleared depth", other ? distanceText(*other) : "");
            blame("ZTest");
            break;
        }
        case Verdict::NoCoverage:
            touch.account = "AlphaToMask turned its alpha into no coverage.";
            blame("AlphaToMask");
            break;
        }
    }

    Subject& m_subject;
    gl::Replay& m_replay;
    Redrawing m_redrawing;
    Region m_region;
    History m_history;
};

} // namespace

glm::vec3 History::pointAt(const Subject& subject, float depth) const {
    const Step& camera = cameraStep(subject.plan());
    const PixelSize size = subject.view().size;
    const glm::dvec3 window((pixel.x + 0.5) / size.width, 1 - (pixel.y + 0.5) / size.height, depth);
    const glm::dvec4 point =
        glm::inverse(glm::dmat4(camera.projection) * glm::dmat4(camera.view)) * glm::dvec4(window * 2.0 - 1.0, 1);
    return point / point.w;
}

std::vector<const Contact*> History::surfaces() const {
    std::vector<const Contact*> found;
    for (const Contact& contact : contacts) {
        if (!contact.colors() ||
            std::ranges::any_of(found, [&](const Contact* each) { return &each->item() == &contact.item(); })) {
            continue;
        }
        if (!letsThrough(contact)) {
            found.clear();
        }
        found.push_back(&contact);
    }
    return found;
}

bool letsThrough(const Contact& contact) {
    const BlendEquation& blend = contact.state.colorBlend;
    const bool isCovering =
        blend.destination == BlendFactor::OneMinusSrcAlpha && contact.touch.output && contact.touch.output->a > 0.99F;
    return !contact.colors() || (blends(contact.state) && !isCovering);
}

History traceHistory(Subject& subject, Pixel pixel) {
    return Tracer(subject, pixel).run();
}

} // namespace penumbra::inspect
