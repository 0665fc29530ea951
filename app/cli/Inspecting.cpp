#include "base/Text.h"
#include "cli/Output.h"
#include "cli/Subject.h"
#include "inspect/Explanation.h"
#include "inspect/Naming.h"
#include "library/Preview.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace penumbra::cli {
namespace {

Json numbersJson(glm::vec4 numbers, int count = 4) {
    Json list = Json::array();
    for (int index = 0; index < count; ++index) {
        const float number = numbers[index];
        list.push_back(std::isnan(number)   ? Json("nan")
                       : std::isinf(number) ? Json(number > 0 ? "inf" : "-inf")
                                            : Json(number));
    }
    return list;
}

std::string numbersLine(glm::vec4 numbers, int count = 4) {
    const std::array list{numbers.x, numbers.y, numbers.z, numbers.w};
    return fmt::format("{}\n", fmt::join(list.begin(), list.begin() + count, " "));
}

void requirePixelInPicture(const Options& options) {
    if (options.pixel.x >= options.size.width || options.pixel.y >= options.size.height) {
        throw CannotRun{fmt::format("--pixel {},{} is outside the picture, which is {}x{}", options.pixel.x,
                                    options.pixel.y, options.size.width, options.size.height)};
    }
}

/// The file that --line counts in: for a material or a scene, the subject's shader or else the first of the user's.
std::string probedFile(const Options& options, const plan::FramePlan& plan) {
    const std::string& named = options.probe.path.empty() ? options.paths.front() : options.probe.path;
    if (!options.probe.path.empty() || assets::kindOf(named) == assets::FileKind::Shader) {
        return assets::absolutePath(named);
    }
    std::string first;
    for (const plan::Step& step : plan.steps) {
        for (const plan::Draw& draw : step.draws) {
            const SourceFile& source = *draw.shading->shader->source;
            if (source.origin() == SourceOrigin::User &&
                (first.empty() || draw.item->object == library::previewedObject)) {
                first = source.path();
            }
        }
    }
    return first;
}

ExitStatus probeValue(Subject& subject, const Options& options, Console console) {
    inspect::Subject frame(subject.library(), subject.renderer());
    inspect::Probe probe = options.probe;
    probe.path = probedFile(options, frame.plan());
    const Result<inspect::ValuePicture> picture = inspect::probePixel(frame, probe, options.pixel);
    if (!picture) {
        Diagnostics diagnostics = subject.diagnostics();
        if (!hasErrors(diagnostics)) {
            diagnostics.push_back({Severity::Error,
                                   "probe",
                                   picture.error().message,
                                   {probe.path, probe.line, std::max(probe.column, 1)}});
        }
        return conclude(options, console, diagnostics, Json::object(), {});
    }
    const inspect::Reading reading = picture->at({});
    const bool isReached = reading.reach == inspect::Reach::Reached;
    const bool isDrawn = reading.reach != inspect::Reach::NotDrawn;
    return conclude(options, console, subject.diagnostics(),
                    {{"value", isReached ? numbersJson(reading.value, picture->components) : Json()},
                     {"type", picture->type},
                     {"stage", picture->inVertexStage ? "vertex" : "fragment"},
                     {"pass", picture->pass},
                     {"drawn", isDrawn},
                     {"reached", isReached},
                     {"visits", reading.visits},
                     {"discarded", reading.isDiscarded}},
                    isReached ? numbersLine(reading.value, picture->components)
                    : isDrawn ? "not reached: this pixel does not run the line\n"
                              : "not drawn: no pass with this line covers the pixel\n");
}

/// Spells the input's own path as the user typed it.
std::string pathOf(const Location& location, const Options& options) {
    return location.path == assets::absolutePath(options.paths.front()) ? options.paths.front() : location.path;
}

Json explanationJson(const inspect::Explanation& explanation, const Options& options) {
    Json answer{{"color", numbersJson(explanation.color)},
                {"draws", Json::array()},
                {"shadowMaps", Json::array()},
                {"findings", Json::array()}};
    const auto addPlace = [&](Json& entry, const std::optional<Location>& location) {
        if (location) {
            entry["file"] = pathOf(*location, options);
            entry["line"] = location->line;
        }
    };
    for (const inspect::Touch& touch : explanation.touches) {
        Json& entry = answer["draws"].emplace_back(Json{{"object", touch.object},
                                                        {"pass", touch.pass},
                                                        {"result", nameIn(inspect::verdictNames, touch.verdict)},
                                                        {"message", touch.account},
                                                        {"color", numbersJson(touch.color)}});
        if (touch.output) {
            entry["output"] = numbersJson(*touch.output);
        }
        addPlace(entry, touch.location);
    }
    for (const inspect::ShadowDepths& each : explanation.shadows) {
        answer["shadowMaps"].push_back({{"light", each.light}, {"stored", each.stored}, {"own", each.own}});
    }
    for (const inspect::Finding& finding : explanation.findings) {
        Json& entry = answer["findings"].emplace_back(Json{{"severity", nameOf(finding.severity)},
                                                           {"code", finding.code},
                                                           {"title", finding.title},
                                                           {"message", finding.text}});
        addPlace(entry, finding.location);
        if (finding.fix) {
            entry["fix"] = finding.fix->label;
        }
    }
    return answer;
}

std::string explanationText(const inspect::Explanation& explanation, const Options& options) {
    using inspect::numbersText;
    std::string text = fmt::format("Pixel {},{} is ({}).\n\nCleared to ({}).\n", options.pixel.x, options.pixel.y,
                                   numbersText(explanation.color), numbersText(explanation.background));
    const auto addPlace = [&](const std::optional<Location>& location) {
        text += location ? fmt::format("    {}:{}: {}\n", pathOf(*location, options), location->line,
                                       trimmed(location->lineText))
                         : "";
    };
    for (const inspect::Touch& touch : explanation.touches) {
        text += fmt::format("{} ({}): {}\n", touch.object, touch.pass, touch.account);
        text += touch.output ? fmt::format("    Returned ({}), leaving ({}).\n", numbersText(*touch.output),
                                           numbersText(touch.color))
                             : "";
        addPlace(touch.verdict == inspect::Verdict::Drawn ? std::nullopt : touch.location);
    }
    for (const inspect::ShadowDepths& each : explanation.shadows) {
        text += fmt::format("\nThe shadow map of {} holds depth {:.5f} here, and this point's own is {:.5f}: {}.\n",
                            each.light, each.stored, each.own,
                            each.isShadowed() ? "something is nearer to the light" : "nothing is nearer to the light");
    }
    for (const inspect::Finding& finding : explanation.findings) {
        text += fmt::format("\n{}: {}\n    {}\n", nameOf(finding.severity), finding.title, finding.text);
        addPlace(finding.location);
        text += finding.fix ? fmt::format("    Fix: {}\n", finding.fix->label) : "";
    }
    return text;
}

} // namespace

ExitStatus probe(const Options& options, Console console) {
    requirePixelInPicture(options);
    Subject subject(options);
    if (!subject.draw()) {
        return conclude(options, console, subject.diagnostics(), Json::object(), {});
    }
    if (options.probe.line > 0) {
        return probeValue(subject, options, console);
    }
    const glm::vec4 color = subject.renderer().probe(options.pixel);
    return conclude(options, console, subject.diagnostics(), {{"color", numbersJson(color)}}, numbersLine(color));
}

ExitStatus explain(const Options& options, Console console) {
    requirePixelInPicture(options);
    Subject subject(options);
    if (!subject.draw()) {
        return conclude(options, console, subject.diagnostics(), Json::object(), {});
    }
    inspect::Subject frame(subject.library(), subject.renderer());
    const inspect::Explanation explanation = inspect::explainPixel(frame, options.pixel);
    return conclude(options, console, subject.diagnostics(), explanationJson(explanation, options),
                    explanationText(explanation, options));
}

} // namespace penumbra::cli
