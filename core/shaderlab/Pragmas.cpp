#include "shaderlab/Pragmas.h"

#include "base/Names.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace penumbra::shaderlab {
namespace {

using Words = std::span<const hlsl::Pragma::Word>;

struct StagePragma {
    std::string_view name;
    glsl::Stage stage;
    int leastTarget;
};

constexpr auto stagePragmas = std::to_array<StagePragma>({
    {"vertex", glsl::Stage::Vertex, 0},
    {"fragment", glsl::Stage::Fragment, 0},
    {"geometry", glsl::Stage::Geometry, 40},
    {"hull", glsl::Stage::Hull, 46},
    {"domain", glsl::Stage::Domain, 46},
});

/// The renderer's shortcuts, without the lightmap keywords that it never sets. `;` separates axes, `|` choices.
constexpr auto shortcuts = std::to_array<Named<std::string_view>>({
    {"multi_compile_fwdbase", "DIRECTIONAL;LIGHTPROBE_SH;|SHADOWS_SCREEN;|VERTEXLIGHT_ON"},
    {"multi_compile_fwdbasealpha", "DIRECTIONAL;LIGHTPROBE_SH;|VERTEXLIGHT_ON"},
    {"multi_compile_fwdadd", "POINT|DIRECTIONAL|SPOT|POINT_COOKIE|DIRECTIONAL_COOKIE"},
    {"multi_compile_fwdadd_fullshadows",
     "POINT|DIRECTIONAL|SPOT|POINT_COOKIE|DIRECTIONAL_COOKIE|DIRECTIONAL SHADOWS_SCREEN|"
     "DIRECTIONAL_COOKIE SHADOWS_SCREEN|SPOT SHADOWS_DEPTH|SPOT SHADOWS_DEPTH SHADOWS_SOFT|POINT SHADOWS_CUBE|"
     "POINT SHADOWS_CUBE SHADOWS_SOFT|POINT_COOKIE SHADOWS_CUBE|POINT_COOKIE SHADOWS_CUBE SHADOWS_SOFT"},
    {"multi_compile_shadowcaster", "SHADOWS_DEPTH|SHADOWS_CUBE"},
    {"multi_compile_fog", "|FOG_LINEAR|FOG_EXP|FOG_EXP2"},
    {"multi_compile_particles", "|SOFTPARTICLES_ON"},
    {"multi_compile_prepassfinal", "|UNITY_HDR_ON"},
});

/// Options that may follow a shortcut, and the keyword prefix that each one drops.
constexpr auto shortcutOptions =
    std::to_array<Named<std::string_view>>({{"noshadow", "SHADOWS_"}, {"novertexlight", "VERTEXLIGHT_ON"}});

/// How the names of `#pragma require` features from shader model 6 begin.
constexpr auto missingFeatures = std::to_array<std::string_view>(
    {"native16bit", "int64", "wave", "quadshuffle", "inlineraytracing", "barycentrics"});

void addAxis(Pragmas& pragmas, VariantAxis axis) {
    std::erase_if(axis, [&](const Keywords& choice) {
        return std::ranges::any_of(choice,
                                   [&](const std::string& keyword) { return pragmas.skipped.contains(keyword); });
    });
    if (!axis.empty() && std::ranges::find(pragmas.axes, axis) == pragmas.axes.end()) {
        pragmas.axes.push_back(std::move(axis));
    }
}

void addShortcut(Pragmas& pragmas, std::string_view axes, Words options) {
    const auto isDropped = [&](std::string_view choice) {
        return std::ranges::any_of(options, [&](const hlsl::Pragma::Word& option) {
            const auto prefix = valueNamed(shortcutOptions, option.text);
            return prefix && choice.find(*prefix) != std::string_view::npos;
        });
    };
    for (const std::string_view choices : split(axes, ';')) {
        VariantAxis axis;
        for (const std::string_view choice : split(choices, '|')) {
            if (!isDropped(choice)) {
                const std::vector<std::string_view> keywords = split(choice, ' ');
                axis.emplace_back(keywords.begin(), keywords.end()).erase("");
            }
        }
        addAxis(pragmas, std::move(axis));
    }
}

/// On OpenGL, Unity ignores the stage suffixes, and `_local` changes nothing for one material.
std::string_view withoutScopeSuffixes(std::string_view name) {
    for (const std::string_view suffix : {"_vertex", "_fragment", "_hull", "_domain", "_geometry", "_local"}) {
        if (name.ends_with(suffix)) {
            name.remove_suffix(suffix.size());
        }
    }
    return name;
}

void addOwnKeywords(Pragmas& pragmas, std::string_view directive, Words keywords) {
    VariantAxis axis;
    if (directive != "multi_compile" && keywords.size() == 1) {
        axis.emplace_back();
    }
    for (const hlsl::Pragma::Word& keyword : keywords) {
        const bool isNone = keyword.text.find_first_not_of('_') == std::string::npos;
        axis.push_back(isNone ? Keywords() : Keywords{keyword.text});
        if (directive == "dynamic_branch" && !isNone) {
            pragmas.alwaysDefined.insert(keyword.text);
        }
    }
    addAxis(pragmas, std::move(axis));
}

void skipVariants(Pragmas& pragmas, Words keywords) {
    for (const hlsl::Pragma::Word& keyword : keywords) {
        pragmas.skipped.insert(keyword.text);
    }
    for (VariantAxis& axis : std::exchange(pragmas.axes, {})) {
        addAxis(pragmas, std::move(axis));
    }
}

void addEntryPoint(Pragmas& pragmas, const StagePragma& kind, const hlsl::Pragma& pragma) {
    if (pragma.words.size() < 2) {
        pragmas.diagnostics.push_back(
            errorAt(pragma.span, "bad-pragma", fmt::format("'#pragma {}' needs the name of a function", kind.name)));
        return;
    }
    const hlsl::Pragma::Word& function = pragma.words[1];
    std::erase_if(pragmas.entryPoints, [&](const glsl::EntryPoint& entry) { return entry.stage == kind.stage; });
    pragmas.entryPoints.push_back({kind.stage, function.text.substr(0, function.text.find(';')), function.span});
    std::ranges::sort(pragmas.entryPoints, {}, &glsl::EntryPoint::stage);
    pragmas.target = std::max(pragmas.target, kind.leastTarget);
}

void readTarget(Pragmas& pragmas, Words arguments) {
    constexpr int newest = 50;
    if (!arguments.empty()) {
        // The old names "es3.0" and "gl4.1" are all past 3.0, which is the only step that changes a picture.
        const double model = parseNumber(arguments.front().text).value_or(3.5);
        const int target = static_cast<int>(std::lround(std::clamp(model * 10, 0.0, double{newest})));
        const bool needsMore = std::ranges::any_of(pragmas.entryPoints, [](const glsl::EntryPoint& entry) {
            return entry.stage != glsl::Stage::Vertex && entry.stage != glsl::Stage::Fragment;
        });
        pragmas.target = needsMore ? std::max(target, pragmas.target) : target;
    }
}

void readRequirements(Pragmas& pragmas, Words features) {
    for (const hlsl::Pragma::Word& feature : features) {
        const std::string name = toLower(feature.text);
        if (std::ranges::any_of(missingFeatures, [&](std::string_view prefix) { return name.starts_with(prefix); })) {
            pragmas.diagnostics.push_back(
                errorAt(feature.span, "unsupported",
                        fmt::format("Penumbra cannot run a program that requires '{}', because OpenGL lacks it",
                                    feature.text)));
            return;
        }
    }
}

void readRenderers(Pragmas& pragmas, const hlsl::Pragma& pragma, bool excludes) {
    const bool namesOpenGl = std::ranges::any_of(
        pragma.words, [](const hlsl::Pragma::Word& word) { return word.text == "glcore" || word.text == "opengl"; });
    if (namesOpenGl == excludes) {
        pragmas.diagnostics.push_back({Severity::Note, "excludes-opengl",
                                       "Unity would not run this pass on OpenGL; Penumbra shows it anyway",
                                       locate(pragma.span)});
    }
}

} // namespace

void Pragmas::read(const hlsl::Pragma& pragma) {
    if (pragma.words.empty()) {
        return;
    }
    const std::string& name = pragma.words.front().text;
    const Words arguments = Words(pragma.words).subspan(1);
    const std::string_view directive = withoutScopeSuffixes(name);
    if (const auto stage = std::ranges::find(stagePragmas, name, &StagePragma::name); stage != stagePragmas.end()) {
        addEntryPoint(*this, *stage, pragma);
    } else if (directive == "multi_compile" || directive == "shader_feature" || directive == "dynamic_branch") {
        addOwnKeywords(*this, directive, arguments);
    } else if (const auto shortcut = valueNamed(shortcuts, name)) {
        addShortcut(*this, *shortcut, arguments);
    } else if (name == "skip_variants") {
        skipVariants(*this, arguments);
    } else if (name == "target") {
        readTarget(*this, arguments);
    } else if (name == "require" && !hasErrors(diagnostics)) {
        readRequirements(*this, arguments);
    } else if (name == "surface") {
        surface = pragma;
    } else if (name == "raytracing") {
        tracesRays = true;
    } else if (name == "only_renderers" || name == "exclude_renderers") {
        readRenderers(*this, pragma, name == "exclude_renderers");
    } else if (std::ranges::find(pragmaNames, name) == pragmaNames.end()) {
        // Unity ignores what it does not know, so only a likely misspelling is worth a word.
        if (const std::string hint = didYouMean(name, pragmaNames); !hint.empty()) {
            diagnostics.push_back(warningAt(pragma.words.front().span, "unknown-pragma",
                                            fmt::format("unknown pragma '{}'{}", name, hint)));
        }
    }
}

void Pragmas::add(std::string_view line) {
    hlsl::Pragma pragma;
    for (const std::string_view word : split(trimmed(line), ' ')) {
        pragma.words.push_back({std::string(word)});
    }
    read(pragma);
}

const glsl::EntryPoint* Pragmas::entryPoint(glsl::Stage stage) const {
    const auto found = std::ranges::find(entryPoints, stage, &glsl::EntryPoint::stage);
    return found == entryPoints.end() ? nullptr : &*found;
}

} // namespace penumbra::shaderlab
