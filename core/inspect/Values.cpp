#include "inspect/Values.h"

#include "base/Text.h"
#include "inspect/Naming.h"
#include "inspect/Timeline.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <numeric>
#include <set>

namespace penumbra::inspect {

using namespace plan;

namespace {

Result<Probe> tidied(Probe probe) {
    std::string_view text = trimmed(probe.expression);
    text = trimmed(text.substr(0, text.size() - (text.ends_with(';') ? 1 : 0)));
    const bool isBalanced = std::ranges::count(text, '(') == std::ranges::count(text, ')');
    if (text.empty() || !isBalanced || text.find_first_of(";{}#") != std::string_view::npos) {
        return fail(fmt::format("'{}' is not one whole expression", text));
    }
    probe.expression = std::string(text);
    return probe;
}

/// For each item, the first draw that runs the probe's line.
Result<std::vector<StandIn>> standInsFor(Subject& subject, const Probe& untidy) {
    const Result<Probe> probe = tidied(untidy);
    if (!probe) {
        return fail(probe.error());
    }
    const FramePlan& plan = subject.plan();
    std::vector<StandIn> standIns;
    std::optional<Failure> failure;
    std::set<const Item*> shown;
    std::map<const glsl::Translation*, std::shared_ptr<const Instrumented>> programs;
    const auto consider = [&](const Step& step, const Draw& draw) {
        if (shown.contains(draw.item)) {
            return;
        }
        auto& program = programs[draw.shading->translation.get()];
        program = program ? program : subject.instruments().forProbe(*draw.shading, plan.platform, *probe);
        failure = failure ? failure : program->failure;
        if (program->translation) {
            shown.insert(draw.item);
            standIns.push_back({&step, &draw, program});
        }
    };
    // Code that only runs for depth or shadows is shown from the camera all the same.
    for (const bool inColor : {true, false}) {
        for (const Step& step : plan.steps) {
            const bool isColor = drawsScene(step) || step.kind == StepKind::ImageEffect;
            const bool isDepth = step.kind == StepKind::CameraDepth || step.kind == StepKind::ShadowMap ||
                                 step.kind == StepKind::DepthNormals;
            for (const Draw& draw : (inColor ? isColor : isDepth) ? std::span(step.draws) : std::span<const Draw>{}) {
                consider(inColor ? step : cameraStep(plan), draw);
            }
        }
        if (!standIns.empty()) {
            const Diagnostics complaints = subject.replay().link(standIns.front().program->translation);
            return hasErrors(complaints) ? Result<std::vector<StandIn>>(fail(complaints.front().message)) : standIns;
        }
    }
    return fail(failure.value_or(Failure{fmt::format(
        "nothing that this frame draws runs line {}; choose a line inside a function that is called", probe->line)}));
}

ValuePicture drawValues(Subject& subject, std::span<const StandIn> standIns, int visit, Redrawing::Options options) {
    options.keepsVisits = true;
    const StandIn& first = *std::ranges::find_if(standIns, [](const StandIn& each) { return each.program != nullptr; });
    Redrawing redrawing(subject);
    ValuePicture picture{.type = first.program->type,
                         .components = first.program->components,
                         .inVertexStage = first.program->inVertexStage,
                         .pass = passName(*first.draw->shading),
                         .values = redrawing.picture(standIns, {Readout::Value, visit}, options),
                         .states = subject.replay().readSecondOutput(options.region),
                         .visit = visit};
    for (int y = 0; y < picture.size().height; ++y) {
        for (int x = 0; x < picture.size().width; ++x) {
            const Reading reading = picture.at({x, y});
            for (int index = 0; reading.reach == Reach::Reached && index < picture.components; ++index) {
                picture.extents[index].include(reading.value[index]);
            }
            picture.missesSome |= reading.reach == Reach::NotReached;
            picture.mostVisits = std::max(picture.mostVisits, reading.visits);
        }
    }
    return picture;
}

Result<ValuePicture> probeRegion(Subject& subject, const Probe& probe, std::optional<Region> region) {
    return standInsFor(subject, probe).map([&](const std::vector<StandIn>& standIns) {
        return drawValues(subject, withStencilWriters(subject.plan(), standIns), probe.visit,
                          {.runsFrame = reusesGrab(subject.plan()), .region = region});
    });
}

/// The last that shows at the pixel, so that a graph follows one object of many. All, if none does.
std::vector<std::size_t> indicesAt(Subject& subject, std::span<const StandIn> standIns, Pixel pixel) {
    Redrawing redrawing(subject);
    gl::Replay& replay = subject.replay();
    replay.confine(gl::regionOf(pixel, subject.view().size));
    replay.clearScratch(subject.view().size);
    std::vector<std::size_t> indices;
    for (std::size_t first = 0, end = 0; first < standIns.size(); first = end) {
        std::vector<gl::Replay::Attempt> attempts;
        for (; end < standIns.size() && standIns[end].step == standIns[first].step; ++end) {
            attempts.push_back({redrawing.drawOf(standIns[end], {}), plainState(standIns[end])});
        }
        replay.enterScratch(*standIns[first].step);
        const std::vector<bool> passed = replay.tryEach(attempts);
        for (std::size_t index = first; index < end; ++index) {
            if (passed[index - first]) {
                indices = {index};
            }
        }
    }
    if (indices.empty()) {
        indices.resize(standIns.size());
        std::iota(indices.begin(), indices.end(), 0);
    }
    return indices;
}

} // namespace

void Extent::include(float number) {
    if (std::isfinite(number)) {
        m_range = m_range ? Range<float>{std::min(m_range->from, number), std::max(m_range->to, number)}
                          : Range<float>{number, number};
    }
}

void Extent::include(const Extent& other) {
    if (other.m_range) {
        include(other.least());
        include(other.most());
    }
}

Reading ValuePicture::at(Pixel pixel) const {
    const glm::vec4 state = states.contains(pixel) ? states.at(pixel) : glm::vec4(0);
    if (!(state.x >= 1)) {
        return {};
    }
    const int visits = static_cast<int>(state.x) - 1;
    const bool isReached = visits >= std::max(visit, 1);
    return {isReached ? Reach::Reached : Reach::NotReached,
            isReached ? values.at(pixel) : glm::vec4(0),
            visits,
            state.y > 0,
            {state.z, state.w}};
}

std::optional<Pixel> ValuePicture::typicalPixel() const {
    std::vector<Pixel> reached;
    glm::dvec2 sum(0);
    for (int y = 0; y < size().height; y += 2) {
        for (int x = 0; x < size().width; x += 2) {
            if (at({x, y}).reach == Reach::Reached) {
                reached.push_back({x, y});
                sum += glm::dvec2(x, y);
            }
        }
    }
    if (reached.empty()) {
        return std::nullopt;
    }
    const glm::dvec2 middle = sum / static_cast<double>(reached.size());
    return *std::ranges::min_element(
        reached, {}, [&](Pixel each) { return std::abs(each.x - middle.x) + std::abs(each.y - middle.y); });
}

Result<ValuePicture> probePicture(Subject& subject, const Probe& probe) {
    return probeRegion(subject, probe, {});
}

Result<ValuePicture> probePixel(Subject& subject, const Probe& probe, Pixel pixel) {
    return probeRegion(subject, probe, gl::regionOf(pixel, subject.view().size));
}

Probe probeInFrame(const Subject& subject, const Probe& probe, const SourceFile& text) {
    for (const Shading& shading : subject.plan().shadings) {
        for (const SourcePtr& source : shading.program().sources) {
            if (source->path() == probe.path && source->origin() != SourceOrigin::Generated) {
                return followEdit(probe, text, *source).value_or(probe);
            }
        }
    }
    return probe;
}

std::vector<Reading> readingsAlong(const ValuePicture& picture, Pixel from, Pixel to) {
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<Reading> readings;
    for (int step = 0; step <= steps; ++step) {
        const auto between = [&](int a, int b) {
            return static_cast<int>(std::lround(a + static_cast<double>(b - a) * step / std::max(steps, 1)));
        };
        readings.push_back(picture.at({between(from.x, to.x), between(from.y, to.y)}));
    }
    return readings;
}

Result<std::vector<Reading>> readingsOverTime(Subject& subject, const Probe& probe, Pixel pixel,
                                              std::span<const double> times, std::optional<double> budget) {
    const auto start = std::chrono::steady_clock::now();
    Result<std::vector<StandIn>> standIns = standInsFor(subject, probe);
    if (!standIns) {
        return fail(standIns.error());
    }
    const std::vector<std::size_t> followed = indicesAt(subject, *standIns, pixel);
    Timeline timeline(subject);
    std::vector<Reading> readings;
    for (const double time : times) {
        standIns = timeline.moveTo(time) ? standInsFor(subject, probe) : fail("the frame cannot be drawn");
        if (!standIns) {
            return fail(standIns.error());
        }
        std::vector<StandIn> drawn;
        drawn.reserve(followed.size());
        for (const std::size_t index : followed) {
            drawn.push_back((*standIns)[std::min(index, standIns->size() - 1)]);
        }
        readings.push_back(drawValues(subject, drawn, probe.visit, timeline.optionsFor(drawn, pixel)).at({}));
        if (budget && std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() > *budget) {
            break;
        }
    }
    return readings;
}

} // namespace penumbra::inspect
