#include "lessons/Check.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace penumbra::lessons {
namespace {

constexpr PixelSize pictureSize{320, 200};
/// Of 255. The same sum in another order rounds differently, and nobody sees less than this.
constexpr int unnoticedDifference = 8;
constexpr std::array<std::uint8_t, 3> markColor{255, 64, 160};

/// The message of the first error that `other` has none of the kind of.
std::optional<std::string> errorOnlyIn(const Diagnostics& one, const Diagnostics& other) {
    for (const Diagnostic& each : one) {
        if (each.severity == Severity::Error && std::ranges::count(other, each.code, &Diagnostic::code) == 0) {
            return each.message;
        }
    }
    return std::nullopt;
}

void compare(Verdict& verdict) {
    verdict.marked = verdict.attempt;
    auto& pixels = std::get<Image::Bytes>(verdict.marked.pixels);
    const auto& wanted = std::get<Image::Bytes>(verdict.goal.pixels);
    int differing = 0;
    for (std::size_t at = 0; at < pixels.size(); at += 4) {
        bool differs = false;
        for (std::size_t channel = at; channel < at + 3; ++channel) {
            differs = differs || std::abs(pixels[channel] - wanted[channel]) > unnoticedDifference;
        }
        for (std::size_t channel = 0; channel < 3; ++channel) {
            pixels[at + channel] = differs ? markColor[channel] : static_cast<std::uint8_t>(pixels[at + channel] / 3);
        }
        differing += differs ? 1 : 0;
    }
    verdict.percentDiffering = 100.0 * differing / (pictureSize.width * pictureSize.height);
}

Verdict verdictOn(gl::Renderer& renderer, const Lesson& lesson, std::size_t step, Scene attempt) {
    const Scene solution = lesson.solutionScene(step);
    attempt.camera.position = solution.camera.position;
    attempt.camera.rotation = solution.camera.rotation;
    attempt.camera.orthographicSize = solution.camera.orthographicSize;

    std::optional<Verdict> worst;
    for (const double time : lesson.steps[step].times) {
        const plan::View view{.size = pictureSize, .time = time};
        Verdict verdict{.time = time};
        const Diagnostics wanted = renderer.draw(solution, view).diagnostics;
        verdict.goal = renderer.picture();
        const Diagnostics found = renderer.draw(attempt, view).diagnostics;
        verdict.attempt = renderer.picture();
        compare(verdict);

        const std::optional<std::string> extra = errorOnlyIn(found, wanted);
        if (const std::optional<std::string> error = extra ? extra : errorOnlyIn(wanted, found)) {
            verdict.outcome = extra ? Verdict::Outcome::HasError : Verdict::Outcome::LacksError;
            verdict.error = *error;
            return verdict;
        }
        if (verdict.percentDiffering > lesson.steps[step].tolerance) {
            verdict.outcome = Verdict::Outcome::PictureDiffers;
        }
        if (!worst || verdict.percentDiffering > worst->percentDiffering) {
            worst = std::move(verdict);
        }
    }
    return std::move(worst).value();
}

} // namespace

Verdict check(gl::Renderer& renderer, const Lesson& lesson, std::size_t step, const Scene& attempt,
              const std::string& shader) {
    Verdict verdict = verdictOn(renderer, lesson, step, attempt);
    const Step& current = lesson.steps[step];
    if (verdict.passed() || current.goal != current.start) {
        return verdict;
    }
    Verdict ofCodeAlone = verdictOn(renderer, lesson, step, lesson.staged(*current.goal, step, shader));
    return std::move(ofCodeAlone.passed() ? ofCodeAlone : verdict);
}

Verdict checkStart(gl::Renderer& renderer, const Lesson& lesson, std::size_t step) {
    const Scene start = lesson.staged(*lesson.steps.at(step).start, step, lesson.startingCode(step)->path());
    return verdictOn(renderer, lesson, step, start);
}

Diagnostics proofread(gl::Renderer& renderer, const Lesson& lesson) {
    Diagnostics found = lesson.warnings;
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const Step& step = lesson.steps[index];
        if (!step.isMeantToFail) {
            mergeInto(found, renderer.prepare(lesson.solutionScene(index), {.size = pictureSize}).diagnostics);
        }
        const bool asksForAChange = step.solution != lesson.startingCode(index) || step.goal != step.start;
        if (!asksForAChange) {
            continue;
        }
        if (const Verdict verdict = checkStart(renderer, lesson, index); verdict.passed()) {
            found.push_back(
                {Severity::Warning,
                 "step-passes-untouched",
                 fmt::format("'{}' passes with nothing done: it changes {:.2f}% of the picture, and its "
                             "tolerance is {}%",
                             step.title, verdict.percentDiffering, step.tolerance),
                 {fmt::format("{}/{}", lesson.folder, lessonFileName), step.line, 1, 2, "## " + step.title}});
        }
    }
    return found;
}

} // namespace penumbra::lessons
