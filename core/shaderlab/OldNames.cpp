#include "shaderlab/OldNames.h"

#include "shaderlab/parse/Scanner.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::shaderlab {
namespace {

struct OldName {
    std::string_view name;
    /// Empty if the name itself has stayed.
    std::string_view replacement;
    /// Old shaders declared it themselves.
    bool isNowBuiltIn = false;
};

constexpr auto oldNames = std::to_array<OldName>({
    {"_Object2World", "unity_ObjectToWorld", true},
    {"_World2Object", "unity_WorldToObject", true},
    {"_WorldToCamera", "unity_WorldToCamera", true},
    {"_CameraToWorld", "unity_CameraToWorld", true},
    {"_World2Shadow", "unity_WorldToShadow[0]", true},
    {"_LightMatrix0", "unity_WorldToLight"},
    {"_Projector", "unity_Projector"},
    {"_ProjectorClip", "unity_ProjectorClip"},
    {"_WorldSpaceCameraPos", "", true},
    {"unity_LightmapST", "", true},
    {"unity_Lightmap", "", true},
    {"unity_LightmapInd", "", true},
    {"unity_Scale", "1.0", true},
    {"UNITY_INSTANCE_ID", "UNITY_VERTEX_INPUT_INSTANCE_ID"},
    {"UNITY_INSTANCING_CBUFFER_START", "UNITY_INSTANCING_BUFFER_START"},
    {"UNITY_INSTANCING_CBUFFER_END", "UNITY_INSTANCING_BUFFER_END"},
});

constexpr std::string_view oldMatrix = "UNITY_MATRIX_MVP";

/// Every old name starts with "_", "unity_" or "UNITY_", and finding underscores is far quicker than reading each word.
bool mayHoldOldName(std::string_view code) {
    for (std::size_t at = code.find('_'); at != std::string_view::npos; at = code.find('_', at + 1)) {
        const auto isHere = [&](std::string_view name) {
            const std::size_t lead = name.front() == '_' ? 0 : std::string_view("unity").size();
            return at >= lead && at + 1 < code.size() && code[at + 1] == name[lead + 1] &&
                   code.substr(at - lead).starts_with(name);
        };
        if (isHere(oldMatrix) || std::ranges::any_of(oldNames, isHere, &OldName::name)) {
            return true;
        }
    }
    return false;
}

std::string_view textBetween(Span a, Span b) {
    return Span{a.file, a.end, b.begin}.text();
}

bool areNeighbours(Span a, Span b) {
    return a.file && trimmed(textBetween(a, b)).empty();
}

/// The offset after the symbol, if it is the next thing on the word's line.
std::optional<std::uint32_t> afterNext(char symbol, Span word, Span code) {
    const std::string_view rest = Span{code.file, word.end, code.end}.text();
    const std::size_t next = rest.find_first_not_of(" \t");
    const bool isThere = next != std::string_view::npos && rest[next] == symbol;
    return isThere ? std::optional(word.end + static_cast<std::uint32_t>(next) + 1) : std::nullopt;
}

/// A directive cannot be cut into chunks, so nothing in one is replaced.
bool isInDirective(Span word) {
    const int line = word.file->lineAt(word.begin);
    return trimmed(word.file->lineText(line)).starts_with('#') || word.file->lineText(line - 1).ends_with('\\');
}

/// `uniform type name;` with its semicolon, if that is what these three words are.
std::optional<Span> declarationOf(Span before, Span type, Span name, Span code) {
    const std::optional<std::uint32_t> end = afterNext(';', name, code);
    if (!end || !areNeighbours(type, name) || type.text() == "return" || isInDirective(type)) {
        return std::nullopt;
    }
    const bool saysUniform = before.text() == "uniform" && areNeighbours(before, type);
    return Span{code.file, saysUniform ? before.begin : type.begin, *end};
}

/// `mul(UNITY_MATRIX_MVP,` with its comma.
std::optional<Span> replaceableCall(Span mul, Span matrix, Span code) {
    const std::optional<std::uint32_t> end = afterNext(',', matrix, code);
    if (!end || isInDirective(mul)) {
        return std::nullopt;
    }
    return Span{code.file, mul.begin, *end};
}

const SourcePtr& clipPositionCall() {
    static const SourcePtr call = makeSource("(upgraded)", "UnityObjectToClipPos(", SourceOrigin::Generated);
    return call;
}

} // namespace

std::vector<hlsl::SourceChunk> upgradedChunks(const SourcePtr& file, Span code, Diagnostics& notes) {
    std::vector<hlsl::SourceChunk> chunks{{file, code.begin, code.end}};
    if (!mayHoldOldName(code.text()) || code.text().find("UNITY_SHADER_NO_UPGRADE") != std::string_view::npos) {
        return chunks;
    }
    std::vector<std::string_view> noted;
    const auto note = [&](Span name, std::string message) {
        if (std::ranges::find(noted, name.text()) == noted.end()) {
            noted.push_back(name.text());
            notes.push_back({Severity::Note, "old-name", std::move(message), locate(name)});
        }
    };

    IdentifierScanner words(code);
    Span twoBack;
    Span oneBack;
    while (const std::optional<Span> word = words.next()) {
        if (const auto old = std::ranges::find(oldNames, word->text(), &OldName::name); old != oldNames.end()) {
            const auto declaration = old->isNowBuiltIn ? declarationOf(twoBack, oneBack, *word, code) : std::nullopt;
            if (declaration) {
                chunks.back().end = declaration->begin;
                chunks.push_back({file, declaration->end, code.end});
                note(*word,
                     fmt::format("'{}' is built in now; Unity comments this declaration out on import", old->name));
            } else if (!old->replacement.empty()) {
                note(*word, fmt::format("'{}' is an old name; Unity replaces it with '{}' on import", old->name,
                                        old->replacement));
            }
        } else if (word->text() == oldMatrix && oneBack.text() == "mul" &&
                   trimmed(textBetween(oneBack, *word)) == "(") {
            note(*word, "Unity replaces 'mul(UNITY_MATRIX_MVP, v)' with 'UnityObjectToClipPos(v)' on import");
            if (const std::optional<Span> call = replaceableCall(oneBack, *word, code)) {
                chunks.back().end = call->begin;
                chunks.push_back(
                    {clipPositionCall(), 0, static_cast<std::uint32_t>(clipPositionCall()->text().size()), *call});
                chunks.push_back({file, call->end, code.end});
            }
        }
        twoBack = oneBack;
        oneBack = *word;
    }
    return chunks;
}

} // namespace penumbra::shaderlab
