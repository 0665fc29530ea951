#include "lessons/Lesson.h"

#include "assets/Files.h"
#include "assets/SceneFile.h"
#include "base/Text.h"

#include <QByteArray>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

namespace penumbra::lessons {
namespace {

using ScenePtr = std::shared_ptr<const Scene>;

constexpr auto stepSettings =
    std::to_array<std::string_view>({"shader", "scene", "goal", "time", "play", "fails", "tolerance"});

struct Fault {
    int line = 0;
    std::string message;
};

/// The author's own words for a message: in quotes, and cut between two characters if they are long.
std::string inQuotes(std::string_view text) {
    constexpr std::size_t mostBytes = 80;
    std::size_t end = std::min(text.size(), mostBytes);
    while (end < text.size() && characterCount(text.substr(end, 1)) == 0) {
        --end;
    }
    return fmt::format("'{}{}'", text.substr(0, end), end < text.size() ? "..." : "");
}

bool isControlCharacter(char byte) {
    return static_cast<unsigned char>(byte) < ' ' && byte != '\t';
}

/// The marks with which a trimmed line opens or closes a block, or nothing. A backtick after them makes inline code.
std::string_view fenceOf(std::string_view line) {
    const std::string_view marks = line.substr(0, line.find_first_not_of(line.starts_with('~') ? '~' : '`'));
    const bool isInline = marks.starts_with('`') && line.find('`', marks.size()) != std::string_view::npos;
    return marks.size() >= 3 && !isInline ? marks : std::string_view();
}

/// As in Markdown, four spaces in front make a line code.
bool isHeading(std::string_view line, std::string_view marks) {
    const std::size_t start = line.find_first_not_of(' ');
    return start < 4 && line.substr(start, line.find_first_of(" \t", start) - start) == marks;
}

std::string_view titleOf(std::string_view heading) {
    heading = trimmed(heading);
    const std::string_view title = trimmed(heading.substr(std::min(heading.find_first_not_of('#'), heading.size())));
    const std::string_view withoutClosingMarks = title.substr(0, title.find_last_not_of('#') + 1);
    return withoutClosingMarks.ends_with(' ') ? trimmed(withoutClosingMarks) : title;
}

class LessonReader {
public:
    LessonReader(const SourceFile& file, const std::string& folder) : m_file(file), m_lesson{folder} {}

    /// Throws Fault.
    Lesson read() {
        for (m_line = 1; m_line <= m_file.lineCount(); ++m_line) {
            readLine(m_file.lineText(m_line));
        }
        if (!m_fence.empty()) {
            faultUnclosedBlock();
        }
        if (m_lesson.steps.empty()) {
            throw Fault{1, "there are no steps; each starts with a heading such as '## First step'"};
        }
        finishStep();
        if (m_lesson.title.empty()) {
            m_lesson.title = assets::fileNameOf(m_lesson.folder);
        }
        return std::move(m_lesson);
    }

private:
    [[noreturn]] void fault(std::string message) const { throw Fault{m_line, std::move(message)}; }
    [[noreturn]] void faultUnclosedBlock() const {
        throw Fault{m_fenceLine,
                    fmt::format("this block is never closed; end it with a line of {}", inQuotes(m_fence))};
    }

    void requirePlainText(std::string_view line) const {
        // UTF-16 with no byte order mark can be valid UTF-8, but it is full of zeros.
        if (!QByteArrayView(line.data(), static_cast<qsizetype>(line.size())).isValidUtf8() ||
            line.find('\0') != std::string_view::npos) {
            fault("this is not UTF-8 text; save the file as UTF-8");
        }
        if (const auto found = std::ranges::find_if(line, isControlCharacter); found != line.end()) {
            fault(fmt::format("there is an invisible control character (0x{:02X}); delete it", int{*found}));
        }
    }

    void readLine(std::string_view line) {
        requirePlainText(line);
        const std::string_view bare = trimmed(line);
        const std::string_view fence = fenceOf(bare);
        const std::string kind = fence.empty() ? std::string() : toLower(trimmed(bare.substr(fence.size())));
        const bool couldClose = !m_fence.empty() && fence.starts_with(m_fence);
        const bool isInSettings = !m_settings.empty();
        if (m_fence.empty() && !fence.empty()) {
            m_fence = fence;
            m_fenceLine = m_line;
            m_settings = kind == "lesson" || kind == "step" ? kind : std::string();
        } else if (couldClose && kind == "step") {
            // This block's own end would close the open one, and a whole step would pass for code.
            faultUnclosedBlock();
        } else if (couldClose && kind.empty()) {
            m_fence = {};
            m_settings.clear();
            if (m_heldFault) {
                throw Fault(*m_heldFault);
            }
        } else if (isInSettings && !bare.empty()) {
            readSetting(bare);
        } else if (m_fence.empty() && isHeading(line, "##")) {
            startStep(titleOf(line));
            return;
        } else if (m_fence.empty() && isHeading(line, "#") && m_lesson.steps.empty() && m_lesson.title.empty()) {
            m_lesson.title = titleOf(line);
            return;
        }
        if (!isInSettings && m_settings.empty()) {
            m_text.append(line).push_back('\n');
        }
    }

    void startStep(std::string_view title) {
        if (!m_hasVersion) {
            fault(fmt::format("before the first step, there must be a ```lesson block with 'version: {}'",
                              lessonFormatVersion));
        }
        if (m_lesson.steps.size() == mostSteps) {
            fault(fmt::format("a lesson can have at most {} steps", mostSteps));
        }
        if (title.empty()) {
            fault("a step's heading needs a title, as in '## First step'");
        }
        Step step{.title = std::string(title), .line = m_line};
        if (!m_lesson.steps.empty()) {
            finishStep();
            step.solution = m_lesson.steps.back().solution;
            step.start = m_lesson.steps.back().goal;
        }
        m_lesson.steps.push_back(std::move(step));
        m_given.clear();
    }

    /// What stands before the first step goes with it, as its introduction.
    void finishStep() {
        Step& step = m_lesson.steps.back();
        step.text = trimmed(std::exchange(m_text, {}));
        if (!step.solution || !step.start) {
            throw Fault{step.line, "the first step needs a ```step block with a 'shader' and a 'scene'"};
        }
        step.goal = step.goal ? step.goal : step.start;
        const std::string& shader = m_lesson.steps.front().solution->path();
        for (const auto& [setting, given] : {std::pair("scene", step.start), std::pair("goal", step.goal)}) {
            if (std::ranges::count(given->materials, shader, &Material::shader) == 0) {
                throw Fault{step.line, fmt::format("no material in this step's {} has the first step's shader, '{}'",
                                                   setting, assets::fileNameOf(shader))};
            }
        }
    }

    void readSetting(std::string_view line) {
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos) {
            rejectSetting(fmt::format("a setting is written as 'name: value', and text goes after the end of the block "
                                      "that starts on line {}",
                                      m_fenceLine));
            return;
        }
        const std::string name = toLower(trimmed(line.substr(0, colon)));
        const std::string_view value = trimmed(line.substr(colon + 1));
        if (m_settings == "lesson") {
            readLessonSetting(name, value);
        } else if (m_lesson.steps.empty()) {
            fault("a ```step block belongs under a heading such as '## First step'");
        } else if (!m_given.insert(name).second) {
            fault(fmt::format("this step has '{}' already; a new step starts with a heading such as '## Next'", name));
        } else if (std::ranges::count(stepSettings, name) == 0) {
            const std::string guess = didYouMean(name, stepSettings);
            fault(fmt::format("unknown setting {}{}", inQuotes(name),
                              guess.empty() ? "; a step has " + listed(stepSettings, "and") : guess));
        } else if (value.empty()) {
            fault(fmt::format("'{}' needs a value after its colon", name));
        } else {
            readStepSetting(m_lesson.steps.back(), name, value);
        }
    }

    /// In the ```lesson block the first fault waits for the end, since a newer version there is the better explanation.
    void rejectSetting(std::string message) {
        if (m_settings == "step") {
            fault(std::move(message));
        } else if (!m_heldFault) {
            m_heldFault = {m_line, std::move(message)};
        }
    }

    void readLessonSetting(std::string_view name, std::string_view value) {
        if (name != "version") {
            rejectSetting(fmt::format("unknown setting {}; the ```lesson block has only 'version: {}'", inQuotes(name),
                                      lessonFormatVersion));
            return;
        }
        const double version = number(value);
        if (version != lessonFormatVersion) {
            fault(fmt::format("this lesson has format version {}, and this Penumbra reads version {}{}", version,
                              lessonFormatVersion, version > lessonFormatVersion ? "; it needs a newer one" : ""));
        }
        m_hasVersion = true;
    }

    void readStepSetting(Step& step, std::string_view name, std::string_view value) {
        if (name == "shader") {
            step.solution = shader(value);
        } else if (name == "scene" || name == "goal") {
            (name == "scene" ? step.start : step.goal) = scene(value);
        } else if (name == "play" || name == "fails") {
            (name == "play" ? step.plays : step.isMeantToFail) = flag(value);
        } else if (name == "tolerance") {
            step.tolerance = number(value.substr(0, value.size() - (value.ends_with('%') ? 1 : 0)));
            if (step.tolerance < 0 || step.tolerance > 100) {
                fault("the tolerance is a percentage, from 0 to 100");
            }
        } else {
            step.times = times(value);
        }
    }

    double number(std::string_view text) const {
        const std::optional<double> value = parseNumber(trimmed(text));
        if (!value) {
            fault(fmt::format("{} is not a number", inQuotes(trimmed(text))));
        }
        return *value;
    }

    std::vector<double> times(std::string_view text) const {
        std::vector<double> all;
        for (const std::string_view each : split(text, ',')) {
            // "0,5" may be a half.
            if (!all.empty() && each.find_first_not_of(" \t") == 0) {
                fault(
                    fmt::format("in {}, write a fraction with a point, and a space after each comma", inQuotes(text)));
            }
            if (trimmed(each).empty()) {
                fault(fmt::format("in {}, a comma needs a time on each side", inQuotes(text)));
            }
            all.push_back(number(each));
            if (std::abs(all.back()) > mostSeconds) {
                fault(fmt::format("a time can be at most {} seconds from 0", mostSeconds));
            }
        }
        if (all.size() > mostTimes) {
            fault(fmt::format("a step can be checked at no more than {} times", mostTimes));
        }
        return all;
    }

    bool flag(std::string_view text) const {
        const std::string word = toLower(text);
        const bool isSet = word == "yes" || word == "true";
        if (!isSet && word != "no" && word != "false") {
            fault(fmt::format("write 'yes' or 'no', not {}", inQuotes(text)));
        }
        return isSet;
    }

    std::string pathOf(std::string_view name, assets::FileKind kind, std::string_view ending) const {
        std::string portable(name);
        std::ranges::replace(portable, '\\', '/');
        std::string path = assets::absolutePath(portable, m_lesson.folder);
        if (!path.starts_with(m_lesson.folder + '/')) {
            fault(fmt::format("{} is not inside the lesson's folder", inQuotes(name)));
        }
        if (assets::kindOf(path) != kind) {
            fault(fmt::format("{} is not a {} file", inQuotes(name), ending));
        }
        return path;
    }

    std::string textOf(const std::string& path) const {
        Result<std::string> text = assets::readFile(path, mostTextBytes);
        if (!text) {
            fault(text.error().message);
        }
        return std::move(*text);
    }

    SourcePtr shader(std::string_view name) const {
        const std::string path = pathOf(name, assets::FileKind::Shader, ".shader");
        return makeSource(path, textOf(path));
    }

    ScenePtr scene(std::string_view name) {
        const std::string path = pathOf(name, assets::FileKind::Scene, ".scene.json");
        std::string text = textOf(path);
        m_sceneBytes += text.size();
        if (m_sceneBytes > mostSceneBytes) {
            fault(fmt::format("a lesson's scenes can come to at most {} MiB", mostSceneBytes >> 20));
        }
        assets::LoadedScene loaded = assets::parseScene(std::move(text), path);
        if (!loaded.scene) {
            // Neither a warning nor an error in a material's file is why a scene is refused.
            const Diagnostic& cause = *std::ranges::find_if(loaded.diagnostics, [&](const Diagnostic& each) {
                return each.severity == Severity::Error && each.location.path == path;
            });
            const int line = cause.location.line;
            fault(fmt::format("{}{}: {}", name, line > 0 ? fmt::format(", line {}", line) : "", cause.message));
        }
        mergeInto(m_lesson.warnings, loaded.diagnostics);
        return std::make_shared<const Scene>(std::move(*loaded.scene));
    }

    const SourceFile& m_file;
    Lesson m_lesson;
    int m_line = 0;
    /// The settings that the current step has had.
    std::set<std::string> m_given;
    std::optional<Fault> m_heldFault;
    std::size_t m_sceneBytes = 0;
    bool m_hasVersion = false;
    std::string m_text;
    /// The marks that opened the block that the line is in, and "lesson" or "step" if that block holds settings.
    std::string_view m_fence;
    int m_fenceLine = 0;
    std::string m_settings;
};

std::string textFileOf(const std::string& path) {
    const std::string whole = assets::absolutePath(path);
    return assets::fileNameOf(whole) == lessonFileName ? whole
                                                       : assets::absolutePath(std::string(lessonFileName), whole);
}

} // namespace

Scene Lesson::staged(const Scene& scene, std::size_t step, const std::string& shader) const {
    Scene result = scene;
    for (Material& material : result.materials) {
        if (material.shader == steps.front().solution->path()) {
            material.shader = shader;
        }
    }
    result.startTime = steps.at(step).times.front();
    return result;
}

Scene Lesson::solutionScene(std::size_t step) const {
    return staged(*steps.at(step).goal, step, steps.at(step).solution->path());
}

const SourcePtr& Lesson::startingCode(std::size_t step) const {
    return steps.at(step == 0 ? 0 : step - 1).solution;
}

bool isLesson(const std::string& path) {
    return assets::isFile(textFileOf(path));
}

Result<Lesson> parseLesson(const std::string& text, const std::string& folder) {
    // A non-breaking space would hide a heading, and would break code that is copied from the text.
    std::string plain = QByteArray::fromStdString(text).replace("\xC2\xA0", " ").toStdString();
    try {
        return LessonReader(SourceFile({}, std::move(plain)), assets::absolutePath(folder)).read();
    } catch (const Fault& fault) {
        return fail(fmt::format("{}, line {}: {}", lessonFileName, fault.line, fault.message));
    }
}

Result<Lesson> loadLesson(const std::string& path) {
    const std::string file = textFileOf(path);
    if (!assets::isFile(file)) {
        return fail(fmt::format("'{}' is not a lesson, which is a folder with a {}", path, lessonFileName));
    }
    return assets::readFile(file, mostTextBytes).and_then([&](const std::string& text) {
        return parseLesson(text, assets::folderOf(file));
    });
}

std::vector<Lesson> builtInLessons() {
    const std::string root = ":/resources/lessons";
    std::vector<Lesson> lessons;
    for (const std::string& name : assets::entriesOf(root)) {
        lessons.push_back(loadLesson(assets::absolutePath(name, root)).value());
    }
    return lessons;
}

} // namespace penumbra::lessons
