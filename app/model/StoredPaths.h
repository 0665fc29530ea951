#pragma once

#include <string>
#include <vector>

namespace penumbra::app {

/// A list of paths that outlives the window, in the application's settings.
struct StoredPaths {
    const char* key;
    int mostKept;

    std::vector<std::string> read() const;
    void write(const std::vector<std::string>& paths) const;
    /// Puts it first. Built-in files are not kept.
    void promote(const std::string& path) const;
};

inline constexpr StoredPaths recentFiles{"files/recent", 12};
inline constexpr StoredPaths recentPresetFolders{"presets/folders", 20};
inline constexpr StoredPaths filesOpenAtClosing{"files/last", 1000};

} // namespace penumbra::app
