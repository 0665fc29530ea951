#pragma once

#include "base/Diagnostic.h"
#include "base/Result.h"
#include "scene/Scene.h"

namespace penumbra::lessons {

inline constexpr int lessonFormatVersion = 1;
inline constexpr std::string_view lessonFileName = "lesson.md";

inline constexpr std::size_t mostSteps = 100;
inline constexpr std::size_t mostTimes = 8;
/// Past this, the float that a shader gets no longer tells tenths of a second apart.
inline constexpr int mostSeconds = 1'000'000;
/// Of lesson.md and of each file that a step names, which the window lays out whole.
inline constexpr std::size_t mostTextBytes = std::size_t{1} << 20;
/// Of all scenes together, counted each time that one is named: all stay in memory, at many times their size.
inline constexpr std::size_t mostSceneBytes = std::size_t{4} << 20;

struct Step {
    std::string title;
    /// Of its heading in lesson.md.
    int line = 0;
    /// Markdown.
    std::string text;
    /// The shader as it should be at the end of the step.
    SourcePtr solution;
    /// The scene that the learner is given, and the one to reach. Both name the first step's shader.
    std::shared_ptr<const Scene> start;
    std::shared_ptr<const Scene> goal;
    /// The check looks at each, and the clock starts at the first.
    std::vector<double> times{0};
    bool plays = false;
    /// Its solution shows a mistake, which a later step mends.
    bool isMeantToFail = false;
    /// The share of the pixels that may differ, in percent.
    double tolerance = 0.1;
};

struct Lesson {
    std::string folder;
    std::string title;
    /// Never empty. The first is where the learner starts.
    std::vector<Step> steps;
    /// About its scene files.
    Diagnostics warnings;

    /// The scene with `shader` in the place of the first step's, starting at the step's time.
    Scene staged(const Scene& scene, std::size_t step, const std::string& shader) const;
    Scene solutionScene(std::size_t step) const;
    /// The code that a step starts from: the solution of the one before.
    const SourcePtr& startingCode(std::size_t step) const;
};

/// Whether the path is a lesson.md, or a folder that has one.
bool isLesson(const std::string& path);

/// `path` is the folder or its lesson.md. A failure names the line that is at fault. Nothing is ever written there.
Result<Lesson> loadLesson(const std::string& path);
/// `text` is that of a lesson.md, and `folder` holds the files that it names.
Result<Lesson> parseLesson(const std::string& text, const std::string& folder);

/// In the order in which they build on each other.
std::vector<Lesson> builtInLessons();

} // namespace penumbra::lessons
