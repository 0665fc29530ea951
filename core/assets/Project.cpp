#include "assets/Project.h"

#include "assets/Files.h"

#include <QDirIterator>

#include <algorithm>

namespace penumbra::assets {
namespace {

bool isUnder(const std::string& path, const std::string& folder) {
    return path.starts_with(folder.ends_with('/') ? folder : folder + '/');
}

/// Each folder in a Unity package has a `.meta` file, but for the package's own.
std::optional<std::string> packageFolderOf(const std::string& file) {
    std::optional<std::string> package;
    for (std::string folder = folderOf(absolutePath(file)); folder != folderOf(folder) && isFile(metaPathOf(folder));) {
        package = folder = folderOf(folder);
    }
    return package;
}

} // namespace

std::optional<std::string> projectFolderOf(const std::string& path) {
    if (isBuiltIn(path)) {
        return std::nullopt;
    }
    std::optional<std::string> project;
    std::string inner = absolutePath(path);
    for (std::string outer = folderOf(inner); outer != inner; inner = std::exchange(outer, folderOf(outer))) {
        const std::string name = fileNameOf(inner);
        if ((name == "Assets" || name == "Packages") && isFolder(outer + "/Assets")) {
            project = outer;
            // One that has a .meta file is itself an asset, in a project further out.
            if (!isFile(metaPathOf(inner))) {
                break;
            }
        }
    }
    return project;
}

bool isAtHomeWith(const std::string& path, const std::string& file) {
    const std::optional<std::string> project = projectFolderOf(file);
    return project ? projectFolderOf(path) == project : isUnder(path, folderOf(file));
}

std::optional<std::string> AssetIndex::find(const Guid& guid, const std::string& from) {
    const std::string folder = folderOf(from);
    std::optional<std::string> found = walkOf(folder, false).find(guid);
    if (!found && !isBuiltIn(from)) {
        const std::optional<std::string> project = projectFolderOf(from);
        found =
            walkOf(project.value_or(packageFolderOf(from).value_or(folderOf(folder))), project.has_value()).find(guid);
    }
    for (const char* builtIn : {":/resources", ":/shaders"}) {
        found = found ? found : walkOf(builtIn, false).find(guid);
    }
    return found;
}

std::vector<std::string> AssetIndex::materialsAround(const std::string& from) {
    const std::optional<std::string> project = projectFolderOf(from);
    Walk& walk = walkOf(project.value_or(packageFolderOf(from).value_or(folderOf(from))), project.has_value());
    while (!walk.folders.empty()) {
        walk.readNextFolder();
    }
    return walk.materials;
}

AssetIndex::Walk& AssetIndex::walkOf(const std::string& root, bool isProject) {
    const auto [walk, isNew] = m_walks.try_emplace(isProject ? root + "/Assets/.." : root);
    if (isNew && isProject) {
        walk->second.folders = {root + "/Assets", root + "/Packages"};
    } else if (isNew) {
        walk->second = {.folders = {root}, .entriesLeft = limits::looseFilesSearched};
    }
    return walk->second;
}

std::optional<std::string> AssetIndex::Walk::find(const Guid& guid) {
    while (!assets.contains(guid) && !folders.empty()) {
        readNextFolder();
    }
    const auto found = assets.find(guid);
    return found == assets.end() ? std::nullopt : std::optional(found->second);
}

void AssetIndex::Walk::readNextFolder() {
    const QString folder = QString::fromStdString(folders.front());
    folders.pop_front();
    // Sorted, so that the same one of two files with one GUID always wins.
    std::set<std::string> files;
    std::set<std::string> subfolders;
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot); entries.hasNext();) {
        if (entriesLeft && --*entriesLeft < 0) {
            folders.clear();
            subfolders.clear();
            break;
        }
        const QFileInfo entry = entries.nextFileInfo();
        // Following each link's target once ends any circle of links.
        const bool leadsBack =
            entry.isSymLink() && entry.isDir() && !linkTargets.insert(entry.canonicalFilePath().toStdString()).second;
        // Unity does not import what ends in a tilde.
        if (!leadsBack && !entry.fileName().endsWith('~')) {
            (entry.isDir() ? subfolders : files).insert(entry.filePath().toStdString());
        }
    }
    for (const std::string& file : files) {
        if (const auto guid = files.contains(metaPathOf(file)) ? guidOf(file) : std::nullopt) {
            assets.emplace(*guid, file);
        }
        if (kindOf(file) == FileKind::Material) {
            materials.push_back(file);
        }
    }
    folders.insert(folders.end(), subfolders.begin(), subfolders.end());
}

} // namespace penumbra::assets
