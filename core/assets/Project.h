#pragma once

#include "assets/MetaFile.h"

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace penumbra::assets {

/// The Unity project in whose Assets or Packages folder the path lies: the folder that holds those two.
std::optional<std::string> projectFolderOf(const std::string& path);

/// Whether `path` lies in the project of `file`, or else in or below its folder.
bool isAtHomeWith(const std::string& path, const std::string& file);

/// Finds assets by GUID. It reads folders only as far as it must, and remembers what it saw, so keep one for a batch
/// of files and make a new one to see later changes. One for each thread.
class AssetIndex {
public:
    /// Looks in the project or package of the file `from`, or else in its folder and the one above; then among
    /// built-in files.
    std::optional<std::string> find(const Guid& guid, const std::string& from);
    /// The `.mat` files in the project or package of the file `from`, or else in and below its folder.
    std::vector<std::string> materialsAround(const std::string& from);

private:
    /// A breadth-first walk that can be resumed.
    struct Walk {
        std::deque<std::string> folders;
        std::map<Guid, std::string> assets;
        std::vector<std::string> materials;
        std::set<std::string> linkTargets;
        std::optional<int> entriesLeft;

        std::optional<std::string> find(const Guid& guid);
        void readNextFolder();
    };

    Walk& walkOf(const std::string& root, bool isProject);

    std::map<std::string, Walk> m_walks;
};

} // namespace penumbra::assets
