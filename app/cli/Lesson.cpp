#include "cli/Output.h"
#include "cli/Session.h"
#include "lessons/Check.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace penumbra::cli {

ExitStatus lesson(const Options& options, Console console) {
    const Result<lessons::Lesson> loaded = lessons::loadLesson(options.paths.front());
    if (!loaded) {
        return conclude(options, console, {errorInFile({}, "bad-lesson", loaded.error().message)}, {}, {});
    }
    std::string text = loaded->title + '\n';
    int number = 0;
    for (const lessons::Step& step : loaded->steps) {
        text += fmt::format("{:3}  {}: at {} s{}{}\n", ++number, step.title, fmt::join(step.times, ", "),
                            step.plays ? ", plays" : "", step.isMeantToFail ? ", meant to fail" : "");
    }
    Session session(options);
    return conclude(options, console, proofread(session.renderer(), *loaded), {}, text);
}

} // namespace penumbra::cli
