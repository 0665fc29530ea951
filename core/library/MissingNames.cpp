#include "library/MissingNames.h"

#include "assets/Files.h"
#include "base/Names.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace penumbra::library {
namespace {

const std::string includeFolder = ":/shaders/include/";

constexpr auto packages =
    std::to_array<std::string_view>({"Packages/com.unity.render-pipelines.universal/",
                                     "Packages/com.unity.render-pipelines.core/", "Packages/com.unity.shadergraph/"});

/// How the names begin of the built-in pipeline's includes that we lack.
constexpr auto missingBuiltInIncludes = std::to_array<std::string_view>(
    {"TerrainEngine", "TerrainSplatmap", "TerrainPreview", "TerrainTool", "SpeedTree", "UnityBuiltin2xTree",
     "UnityBuiltin3xTree", "UnityDeferredLibrary", "UnityStandardMeta", "UnityStandardParticles.",
     "UnityStandardParticleShadow", "UnityStandardCoreForwardSimple", "UnityIndirect", "UnityRayTracingMeshUtils",
     "UnityUIE"});

/// Parts of names that belong to the features of URP that we leave out.
constexpr auto missingFeatures = std::to_array<Named<std::string_view>>({
    {"GBuffer", "deferred rendering"},
    {"Gbuffer", "deferred rendering"},
    {"Cluster", "Forward+ light clusters"},
    {"ProbeVolume", "adaptive probe volumes"},
    {"APV", "adaptive probe volumes"},
    {"DBuffer", "decals"},
    {"DecalSurfaceData", "decals"},
    {"LightCookie", "light cookies"},
    {"MotionVector", "motion vectors"},
    {"ShapeLight", "2D lights"},
    {"SurfaceData2D", "2D lights"},
    {"InputData2D", "2D lights"},
    {"DebugOverride", "the rendering debugger"},
    {"Foveated", "foveated rendering"},
    {"AcesTonemap", "tone mapping curves"},
    {"NeutralTonemap", "tone mapping curves"},
    {"ACES", "tone mapping curves"},
    {"LogC", "colour grading"},
    {"SurfaceGradient", "surface gradients"},
    {"ReconstructNormal", "normal reconstruction"},
    {"SoftParticles", "particle shaders"},
    {"ParticleColor", "particle shaders"},
    {"FRAMEBUFFER_", "framebuffer fetch"},
    {"ScreenSpaceShadow", "screen-space shadows"},
    {"ScreenSpaceOcclusion", "screen-space ambient occlusion"},
    {"DOTS", "instancing for entities"},
});

/// What a shader that is being ported from the built-in pipeline should say instead.
constexpr auto counterparts = std::to_array<Named<std::string_view>>({
    {"fixed", "half"},
    {"fixed2", "half2"},
    {"fixed3", "half3"},
    {"fixed4", "half4"},
    {"UnityObjectToClipPos", "TransformObjectToHClip"},
    {"UnityWorldToClipPos", "TransformWorldToHClip"},
    {"UnityWorldToViewPos", "TransformWorldToView"},
    {"UnityViewToClipPos", "TransformWViewToHClip"},
    {"UnityObjectToWorldNormal", "TransformObjectToWorldNormal"},
    {"UnityObjectToWorldDir", "TransformObjectToWorldDir"},
    {"UnityWorldToObjectDir", "TransformWorldToObjectDir"},
    {"UnityWorldSpaceViewDir", "GetWorldSpaceViewDir"},
    {"UnpackScaleNormal", "UnpackNormalScale"},
    {"ShadeSH9", "SampleSH"},
    {"DecodeHDR", "DecodeHDREnvironment"},
    {"GammaToLinearSpace", "SRGBToLinear"},
    {"LinearToGammaSpace", "LinearToSRGB"},
    {"_WorldSpaceLightPos0", "_MainLightPosition"},
    {"_LightColor0", "_MainLightColor"},
    {"UNITY_PI", "PI"},
    {"UNITY_TWO_PI", "TWO_PI"},
    {"UNITY_HALF_PI", "HALF_PI"},
    {"UNITY_INITIALIZE_OUTPUT", "ZERO_INITIALIZE"},
});

/// Common.hlsl puts this before the types that URP lacks.
constexpr std::string_view refusedPrefix = "PenumbraRefused_";

/// Whether the text declares the name as a macro, or on an unindented line as a function, struct or variable.
bool declares(std::string_view text, const std::string& name) {
    for (std::size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
        const std::size_t end = at + name.size();
        const std::size_t lineStart = text.rfind('\n', at) + 1;
        const std::string_view before = text.substr(lineStart, at - lineStart);
        const bool isAtTop = !before.starts_with(' ') && !before.starts_with('/');
        if (before.ends_with(' ') && (isAtTop || trimmed(before) == "#define") &&
            text.find_first_of("(;\n[ ", end) == end) {
            return true;
        }
    }
    return false;
}

/// The file in one of our include folders that declares the name, or nothing.
std::string includeDeclaring(const std::string& name, const std::string& folder) {
    for (const std::string& file : assets::entriesOf(includeFolder + folder)) {
        if (std::string path = folder + file; declares(assets::readFile(includeFolder + path).value_or(""), name)) {
            return path;
        }
    }
    return {};
}

void explain(Diagnostic& diagnostic, std::string_view unknown, const std::string& name) {
    if (const auto counterpart = valueNamed(counterparts, name)) {
        diagnostic.message = fmt::format("{}'{}', which belongs to the built-in pipeline; did you mean '{}'?", unknown,
                                         name, *counterpart);
        return;
    }
    // Unity's own names start with a capital, or are among these.
    constexpr auto starts =
        std::to_array<std::string_view>({"unity_", "_MainLight", "_Additional", "_Camera", "_ScreenSpace", "appdata_"});
    if ((name.front() < 'A' || name.front() > 'Z') &&
        std::ranges::none_of(starts, [&](std::string_view start) { return name.starts_with(start); })) {
        return;
    }
    for (const std::string_view package : packages) {
        if (const std::string include = includeDeclaring(name, fmt::format("{}ShaderLibrary/", package));
            !include.empty()) {
            diagnostic.message = fmt::format("{}'{}'; it is declared in \"{}\"", unknown, name, include);
            return;
        }
    }
    const auto feature = std::ranges::find_if(
        missingFeatures, [&](const auto& row) { return name.find(row.name) != std::string::npos; });
    if (feature != missingFeatures.end()) {
        diagnostic.code = "missing-from-penumbra";
        diagnostic.message = fmt::format("'{}' is missing from Penumbra, which lacks URP's {}", name, feature->value);
    } else if (!includeDeclaring(name, "").empty() || !includeDeclaring(name, "penumbra/").empty()) {
        diagnostic.message =
            fmt::format("{}'{}', which belongs to the built-in pipeline and not to URP", unknown, name);
    } else {
        diagnostic.message += diagnostic.message.ends_with('?') ? " If" : "; if";
        diagnostic.message += " it is part of URP's library, it is missing from Penumbra and is no mistake of yours";
    }
}

} // namespace

void explainMissingNames(Diagnostics& diagnostics) {
    for (Diagnostic& diagnostic : diagnostics) {
        const bool isUnknown = diagnostic.code == "unknown-function" || diagnostic.code == "unknown-type" ||
                               diagnostic.code == "unknown-name";
        // The name may follow that of a macro: "in the macro 'M': unknown type 'T'".
        const std::size_t start = diagnostic.message.find("unknown ");
        if (!isUnknown || start == std::string::npos) {
            continue;
        }
        const std::string message = diagnostic.message;
        const std::vector<std::string_view> parts = split(std::string_view(message).substr(start), '\'');
        if (parts.size() < 3) {
            continue;
        }
        if (parts[1].starts_with(refusedPrefix)) {
            diagnostic.notes.clear();
            explain(diagnostic, parts[0], std::string(parts[1].substr(refusedPrefix.size())));
        } else {
            explain(diagnostic, message.substr(0, start + parts[0].size()), std::string(parts[1]));
        }
    }
}

std::string missingUnityInclude(std::string_view path) {
    if (path.ends_with(".cginc") &&
        std::ranges::any_of(missingBuiltInIncludes, [&](std::string_view start) { return path.starts_with(start); })) {
        return fmt::format("the include file '{}' comes with Unity, and is missing from Penumbra", path);
    }
    if (std::ranges::none_of(packages, [&](std::string_view package) { return path.starts_with(package); })) {
        return {};
    }
    const std::size_t nameStart = path.rfind('/') + 1;
    const std::vector<std::string> known = assets::entriesOf(includeFolder + std::string(path.substr(0, nameStart)));
    return fmt::format("the include file '{}' is missing from Penumbra, which has only part of URP's library{}", path,
                       didYouMean(path.substr(nameStart), std::vector<std::string_view>(known.begin(), known.end())));
}

} // namespace penumbra::library
