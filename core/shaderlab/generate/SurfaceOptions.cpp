#include "shaderlab/generate/SurfaceOptions.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::shaderlab {
namespace {

using Name = SurfaceOptions::Name;

/// Joins `vertex: vert` and `vertex : vert` into one word.
std::vector<Name> withColonsJoined(std::span<const Name> words) {
    std::vector<Name> joined;
    for (const Name& word : words) {
        if (!joined.empty() && (joined.back().text.ends_with(':') || word.text.starts_with(':'))) {
            joined.back().text += word.text;
            joined.back().span.end = word.span.end;
        } else {
            joined.push_back(word);
        }
    }
    return joined;
}

void readOption(const Name& word, SurfaceOptions& options, Diagnostics& diagnostics) {
    const std::size_t colon = word.text.find(':');
    const auto nameOption = valueNamed(surfaceNameOptions, std::string_view(word.text).substr(0, colon));
    if (const auto flag = valueNamed(surfaceFlags, word.text)) {
        if (*flag) {
            options.*(*flag) = true;
        }
    } else if (const auto blend = valueNamed(surfaceBlends, word.text)) {
        options.blend = blend->value_or(options.isPhysicallyBased() ? SurfaceBlend::Premultiplied : SurfaceBlend::Fade);
    } else if (nameOption && colon != std::string::npos) {
        if (*nameOption) {
            options.*(*nameOption) = {word.text.substr(colon + 1), word.span};
        }
    } else {
        std::vector<std::string_view> known = namesIn(surfaceFlags);
        std::ranges::copy(namesIn(surfaceBlends), std::back_inserter(known));
        std::ranges::copy(namesIn(surfaceNameOptions), std::back_inserter(known));
        const std::string hint =
            nameOption ? fmt::format("; write '{}:name'", word.text)
                       : didYouMean(word.text.starts_with("alpha:") ? word.text : word.text.substr(0, colon), known);
        diagnostics.push_back(warningAt(word.span, "unknown-surface-option",
                                        fmt::format("the surface option '{}' has no effect{}", word.text, hint)));
    }
}

} // namespace

SurfaceOptions readSurfaceOptions(const hlsl::Pragma& pragma, Diagnostics& diagnostics) {
    SurfaceOptions options{.pragma = pragma.span};
    const std::vector<Name> words = withColonsJoined(pragma.words);
    if (words.size() < 3) {
        diagnostics.push_back(
            errorAt(pragma.span, "bad-pragma",
                    "name the surface function and a lighting model, as in '#pragma surface surf Lambert'"));
        return options;
    }
    options.function = words[1];
    options.lighting = words[2];
    for (const Name& word : std::span(words).subspan(3)) {
        readOption(word, options, diagnostics);
    }
    return options;
}

} // namespace penumbra::shaderlab
