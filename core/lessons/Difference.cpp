#include "lessons/Difference.h"

#include "assets/SceneFile.h"
#include "base/Text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <span>

namespace penumbra::lessons {
namespace {

using Kind = DiffLine::Kind;
using Lines = std::span<const std::string_view>;

/// Past this many pairs of lines, the changed stretch is shown as replaced whole.
constexpr std::size_t mostPairs = 4'000'000;

std::vector<std::string_view> linesOf(const SourceFile& file) {
    std::vector<std::string_view> lines;
    for (int line = 1; line <= file.lineCount(); ++line) {
        lines.push_back(file.lineText(line));
    }
    while (!lines.empty() && trimmed(lines.back()).empty()) {
        lines.pop_back();
    }
    return lines;
}

bool readsAlike(std::string_view a, std::string_view b) {
    return trimmed(a) == trimmed(b);
}

void append(Diff& diff, Kind kind, Lines lines) {
    for (const std::string_view line : lines) {
        diff.push_back({kind, std::string(line)});
    }
}

/// By the longest common subsequence.
void appendAligned(Diff& diff, Lines before, Lines after) {
    std::size_t i = 0;
    std::size_t j = 0;
    if (before.size() * after.size() <= mostPairs) {
        std::vector<std::vector<int>> common(before.size() + 1, std::vector<int>(after.size() + 1));
        for (std::size_t a = before.size(); a-- > 0;) {
            for (std::size_t b = after.size(); b-- > 0;) {
                common[a][b] = readsAlike(before[a], after[b]) ? common[a + 1][b + 1] + 1
                                                               : std::max(common[a + 1][b], common[a][b + 1]);
            }
        }
        while (i < before.size() && j < after.size()) {
            if (readsAlike(before[i], after[j])) {
                ++i;
                append(diff, Kind::Same, after.subspan(j++, 1));
            } else if (common[i + 1][j] >= common[i][j + 1]) {
                append(diff, Kind::Removed, before.subspan(i++, 1));
            } else {
                append(diff, Kind::Added, after.subspan(j++, 1));
            }
        }
    }
    append(diff, Kind::Removed, before.subspan(i));
    append(diff, Kind::Added, after.subspan(j));
}

Diff onlyNearChanges(Diff all, int context) {
    const auto count = static_cast<int>(all.size());
    std::vector<bool> isShown(all.size());
    for (int index = 0; index < count; ++index) {
        if (all[index].kind != Kind::Same) {
            std::fill(isShown.begin() + std::max(index - context, 0),
                      isShown.begin() + std::min(index + context + 1, count), true);
        }
    }
    Diff shown;
    for (int index = 0; index < count; ++index) {
        if (isShown[index]) {
            if (!shown.empty() && !isShown[index - 1]) {
                shown.push_back({Kind::Gap});
            }
            shown.push_back(std::move(all[index]));
        }
    }
    return shown;
}

/// Each is a path and a value.
using Settings = std::vector<std::pair<std::string, std::string>>;

/// Objects and lights go by their names.
void listSettings(const nlohmann::ordered_json& value, const std::string& path, Settings& lines) {
    const auto below = [&](const std::string& name) { return path.empty() ? name : path + " › " + name; };
    if (value.is_object()) {
        for (const auto& each : value.items()) {
            const bool holdsNodes = path.empty() && (each.key() == "objects" || each.key() == "lights");
            listSettings(each.value(), holdsNodes ? path : below(each.key()), lines);
        }
    } else if (value.is_array() && !value.empty() && value.front().is_object()) {
        for (const auto& each : value.items()) {
            listSettings(each.value(), below(each.value().value("name", each.key())), lines);
        }
    } else {
        lines.emplace_back(path, value.is_string() ? value.get<std::string>() : value.dump());
    }
}

} // namespace

Diff differenceOf(const SourceFile& before, const SourceFile& after, int context) {
    const std::vector<std::string_view> oldLines = linesOf(before);
    const std::vector<std::string_view> newLines = linesOf(after);
    const auto head =
        static_cast<std::size_t>(std::ranges::mismatch(oldLines, newLines, readsAlike).in1 - oldLines.begin());
    std::size_t tail = 0;
    while (head + tail < std::min(oldLines.size(), newLines.size()) &&
           readsAlike(oldLines.rbegin()[tail], newLines.rbegin()[tail])) {
        ++tail;
    }
    const auto middle = [&](Lines lines) { return lines.subspan(head, lines.size() - head - tail); };
    Diff all;
    append(all, Kind::Same, Lines(newLines).first(head));
    appendAligned(all, middle(oldLines), middle(newLines));
    append(all, Kind::Same, Lines(newLines).last(tail));
    return onlyNearChanges(std::move(all), context);
}

std::optional<int> firstDifferingLine(const SourceFile& before, const SourceFile& after) {
    const std::vector<std::string_view> oldLines = linesOf(before);
    const std::vector<std::string_view> newLines = linesOf(after);
    const auto [inOld, inNew] = std::ranges::mismatch(oldLines, newLines, readsAlike);
    const bool differs = inOld != oldLines.end() || inNew != newLines.end();
    return differs ? std::optional(static_cast<int>(inOld - oldLines.begin()) + 1) : std::nullopt;
}

StepDifference differenceOf(const Lesson& lesson, std::size_t step) {
    const Step& current = lesson.steps.at(step);
    const auto settingsOf = [&](const Scene& scene, assets::Defaults defaults) {
        Settings settings;
        const std::string text = assets::sceneText(scene, lesson.folder + "/step.scene.json", defaults);
        listSettings(nlohmann::ordered_json::parse(text), {}, settings);
        return settings;
    };
    // A setting that goes to or from its default is shown with both values, and other defaults not at all.
    std::set<std::string> worthShowing;
    for (const Scene* scene : {current.start.get(), current.goal.get()}) {
        for (const auto& [path, value] : settingsOf(*scene, assets::Defaults::LeftOut)) {
            worthShowing.insert(path);
        }
    }
    const auto textOf = [&](const Scene& scene) {
        std::string lines;
        for (const auto& [path, value] : settingsOf(scene, assets::Defaults::Written)) {
            if (worthShowing.contains(path) && value != "null") {
                lines.append(path).append(": ").append(value).append("\n");
            }
        }
        return SourceFile({}, std::move(lines));
    };
    Diff scene = differenceOf(textOf(*current.start), textOf(*current.goal), 0);
    std::erase(scene, DiffLine{Kind::Gap});
    return {differenceOf(*lesson.startingCode(step), *current.solution), std::move(scene)};
}

} // namespace penumbra::lessons
