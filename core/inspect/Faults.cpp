#include "inspect/Faults.h"

#include "inspect/Redrawing.h"

namespace penumbra::inspect {

using namespace plan;

FaultPicture findFaults(Subject& subject) {
    const FramePlan& plan = subject.plan();
    const PixelSize size = subject.view().size;
    FaultPicture picture{size, std::vector<FaultPicture::Mark>(static_cast<std::size_t>(size.width) * size.height)};
    Redrawing redrawing(subject);
    // A program's site 0 stands for a fault that no watched operation made, and is blamed on the colour it returns.
    std::vector<Location> sites;
    std::map<const Instrumented*, int> firstSites;
    // Each further pass of an item would hide its first, so they are looked at in turn.
    std::vector<std::vector<StandIn>> rounds;
    std::map<const Item*, std::size_t> passesSeen;
    for (const Step& step : plan.steps) {
        for (const Draw& draw :
             drawsScene(step) || step.kind == StepKind::ImageEffect ? std::span(step.draws) : std::span<const Draw>{}) {
            const bool isUsers = draw.shading->shader->source->origin() == SourceOrigin::User;
            if (std::optional<StandIn> standIn =
                    isUsers ? redrawing.standIn(step, draw, Question::Color) : std::nullopt) {
                const auto [first, isNew] =
                    firstSites.try_emplace(standIn->program.get(), static_cast<int>(sites.size()));
                if (isNew) {
                    sites.push_back(standIn->program->output);
                    sites.insert(sites.end(), standIn->program->sites.begin(), standIn->program->sites.end());
                }
                standIn->firstSite = first->second;
                const std::size_t round = passesSeen[draw.item]++;
                rounds.resize(std::max(rounds.size(), round + 1));
                rounds[round].push_back(*standIn);
            }
        }
    }

    std::map<std::tuple<std::string, int, bool>, std::size_t> causesByLine;
    std::map<std::pair<std::size_t, bool>, std::size_t> causesBySite;
    const auto causeFor = [&](std::size_t site, bool isNan) {
        const auto [known, isNew] = causesBySite.try_emplace({site, isNan});
        if (isNew) {
            const Location& place = sites[std::min(site, sites.size() - 1)];
            known->second =
                causesByLine.try_emplace({place.path, place.line, isNan}, picture.causes.size()).first->second;
            if (known->second == picture.causes.size()) {
                picture.causes.push_back({place, isNan});
            }
        }
        return known->second;
    };
    for (const std::vector<StandIn>& round : rounds) {
        const gl::Samples faults =
            redrawing.picture(withStencilWriters(plan, round), {Readout::Faults}, {.runsFrame = reusesGrab(plan)});
        auto mark = picture.marks.begin();
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x, ++mark) {
                const glm::vec4 found = faults.at({x, y});
                if (mark->cause == 0 && (found.y > 0 || found.z > 0)) {
                    const bool isNan = static_cast<Fault>(found.y > 0 ? found.y : found.z) == Fault::NotANumber;
                    const std::size_t cause = causeFor(static_cast<std::size_t>(found.x) - 1, isNan);
                    *mark = {static_cast<std::uint16_t>(cause + 1), found.z > 0};
                    ++picture.causes[cause].pixels;
                    picture.causes[cause].pixelsInColor += mark->inColor ? 1 : 0;
                }
            }
        }
    }
    return picture;
}

} // namespace penumbra::inspect
