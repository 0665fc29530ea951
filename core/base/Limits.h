#pragma once

#include <cstddef>

/// Input past one of these is refused with a message that names the limit. docs/limits.md lists them for users.
namespace penumbra::limits {

inline constexpr std::size_t textFileBytes = std::size_t{16} << 20;
inline constexpr std::size_t assetFileBytes = std::size_t{1} << 30;

/// In all the SubShaders of one file.
inline constexpr int shaderPasses = 256;
inline constexpr int includeDepth = 64;
inline constexpr int nestingDepth = 256;
inline constexpr std::size_t expandedTokens = 4'000'000;
inline constexpr int arrayElements = 65'536;
/// Functions of one name in a stage, counting one for each set of textures passed in.
inline constexpr std::size_t functionInstances = 1'000;
/// Of one stage. A cast of a long array is short in HLSL, and is spelled out in GLSL.
inline constexpr std::size_t glslBytes = std::size_t{64} << 20;
/// Iterations that one run of a shader may spend in loops that cannot be shown to end.
inline constexpr int loopBudget = 50'000;
/// Iterations that the loops with constant bounds inside those may add, through calls too.
inline constexpr int chargedIterations = 1'000'000;
/// Nested loops with constant bounds that come to more iterations than this get the budget as well.
inline constexpr int countedIterations = 200'000;
/// Past this many variants in a pass, a check covers each keyword and no longer each combination.
inline constexpr std::size_t variantsCheckedInFull = 256;

inline constexpr int textureSide = 16'384;
inline constexpr int textureLayers = 2'048;
inline constexpr std::size_t decodedImageBytes = std::size_t{1} << 30;
/// In one `.mat` or `.meta` file.
inline constexpr int yamlValues = 1'000'000;
inline constexpr int materialParents = 32;
/// Outside a Unity project, a GUID is sought among this many of the nearest files and folders.
inline constexpr int looseFilesSearched = 20'000;
inline constexpr int pictureSide = 16'384;
inline constexpr std::size_t meshVertices = 16'000'000;
inline constexpr int gridCells = 1'024;
inline constexpr std::size_t sceneLights = 256;
/// Scattered copies count.
inline constexpr std::size_t sceneObjects = 200'000;

} // namespace penumbra::limits
