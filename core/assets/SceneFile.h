#pragma once

#include "base/Diagnostic.h"
#include "base/Result.h"
#include "scene/Scene.h"

#include <optional>

namespace penumbra::assets {

inline constexpr int sceneFormatVersion = 1;

/// There is a scene unless the text itself is at fault. A file that it names may be missing: the reference stays.
struct LoadedScene {
    std::optional<Scene> scene;
    Diagnostics diagnostics;
};

/// Stands in for a `.mat` file that cannot be read, and keeps the reference to it.
Material unreadMaterial(const std::string& file);

/// A limit that a scene is past, so that it could not be opened.
struct Excess {
    /// The field of a scene file that holds too much.
    std::string field;
    std::string message;
};

std::optional<Excess> excessIn(const Scene& scene);

LoadedScene loadScene(const std::string& path);
/// `path` is where the text lives: relative paths in it start there.
LoadedScene parseScene(std::string text, const std::string& path);

enum class Defaults { LeftOut, Written };

/// Keeps everything, including a material's changes that are not yet saved to its `.mat` file.
std::string sceneText(const Scene& scene, const std::string& path, Defaults defaults = Defaults::LeftOut);
Result<> saveScene(const Scene& scene, const std::string& path);

} // namespace penumbra::assets
