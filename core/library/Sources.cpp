#include "library/Sources.h"

#include "assets/Project.h"
#include "assets/ShaderNames.h"
#include "base/Text.h"
#include "library/MissingNames.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::library {
namespace {

const std::string builtInFolder = ":/shaders/include";

/// Most shaders are written on Windows or macOS, where letter case in paths does not matter.
std::optional<std::string> findIgnoringCase(std::string folder, std::string_view relative) {
    for (const std::string_view part : split(relative, '/')) {
        std::string entry(part);
        if (part != ".." && part != "." && !part.empty()) {
            const std::vector<std::string> entries = assets::entriesOf(folder);
            const auto match =
                std::ranges::find_if(entries, [&](const auto& e) { return equalsIgnoringCase(e, part); });
            if (match == entries.end()) {
                return std::nullopt;
            }
            entry = *match;
        }
        folder = assets::absolutePath(entry, folder);
    }
    return folder;
}

Failure notFound(std::string_view name, const std::string& folder) {
    if (std::string message = missingUnityInclude(name); !message.empty()) {
        return {std::move(message)};
    }
    std::vector<std::string> known = assets::entriesOf(builtInFolder);
    std::ranges::copy(assets::entriesOf(folder), std::back_inserter(known));
    const std::vector<std::string_view> candidates(known.begin(), known.end());
    const std::string hint = didYouMean(name, candidates);
    return {fmt::format("cannot find the include file '{}'{}", name,
                        hint.empty() ? " beside this file, in its project or among the built-in includes" : hint)};
}

} // namespace

const Result<SourcePtr>& Sources::text(const std::string& path) {
    if (const auto buffer = m_buffers.find(path); buffer != m_buffers.end()) {
        return buffer->second;
    }
    auto file = m_files.find(path);
    if (file == m_files.end()) {
        const bool isOurs = path.starts_with(builtInFolder) || path.starts_with(assets::builtInShaderFolder);
        const auto toSource = [&](std::string bytes) {
            return makeSource(path, std::move(bytes), isOurs ? SourceOrigin::BuiltIn : SourceOrigin::User);
        };
        file = m_files.emplace(path, File{assets::stampOf(path), assets::readFile(path).map(toSource)}).first;
    }
    return file->second.text;
}

Result<SourcePtr> Sources::resolve(std::string_view name, const SourceFile* from) {
    std::string portable(name);
    std::ranges::replace(portable, '\\', '/');
    if (!from) {
        return text(builtInFolder + '/' + portable);
    }
    auto key = std::pair(from->path(), portable);
    auto found = m_found.find(key);
    if (found == m_found.end()) {
        const std::optional<std::string> path = find(portable, *from);
        if (!path) {
            return fail(notFound(name, assets::folderOf(from->path())));
        }
        m_included.insert(*path);
        found = m_found.emplace(std::move(key), *path).first;
    }
    return text(found->second);
}

std::vector<std::string> Sources::searchFolders(const SourceFile* from) const {
    std::vector<std::string> folders;
    if (from) {
        folders.push_back(assets::folderOf(from->path()));
    }
    if (from && from->origin() == SourceOrigin::User) {
        if (const auto project = assets::projectFolderOf(from->path())) {
            folders.push_back(*project);
        }
        folders.insert(folders.end(), m_includeFolders.begin(), m_includeFolders.end());
    }
    folders.push_back(builtInFolder);
    return folders;
}

std::optional<std::string> Sources::find(const std::string& name, const SourceFile& from) {
    const std::vector<std::string> folders = searchFolders(&from);
    for (const std::string& folder : folders) {
        std::string path = assets::absolutePath(name, folder);
        if (m_buffers.contains(path) || assets::stampOf(path) != assets::FileStamp{}) {
            return path;
        }
        if (!assets::isBuiltIn(path)) {
            // Remembered as missing, so that its arrival counts as a change.
            m_included.insert(path);
            text(path);
        }
    }
    for (const std::string& folder : folders) {
        if (auto path = findIgnoringCase(folder, name)) {
            return path;
        }
    }
    return std::nullopt;
}

std::vector<std::string> Sources::setBuffers(const Buffers& buffers) {
    std::vector<std::string> changed;
    std::erase_if(m_buffers, [&](const auto& buffer) {
        const bool closed = !buffers.contains(buffer.first);
        if (closed) {
            changed.push_back(buffer.first);
            // It may have been saved since it was last read.
            m_files.erase(buffer.first);
            m_found.clear();
        }
        return closed;
    });
    for (const auto& [path, source] : buffers) {
        if (!m_buffers.contains(path)) {
            m_found.clear();
        }
        if (Result<SourcePtr>& known = m_buffers[path]; *known != source) {
            known = source;
            changed.push_back(path);
        }
    }
    return changed;
}

std::vector<std::string> Sources::refresh() {
    std::vector<std::string> changed;
    std::erase_if(m_files, [&](const auto& file) {
        const bool differs = !assets::isBuiltIn(file.first) && assets::stampOf(file.first) != file.second.stamp;
        if (differs) {
            changed.push_back(file.first);
        }
        return differs;
    });
    m_found.clear();
    return changed;
}

std::vector<std::string> Sources::files() const {
    std::vector<std::string> paths;
    paths.reserve(m_files.size());
    for (const auto& file : m_files) {
        paths.push_back(file.first);
    }
    return paths;
}

} // namespace penumbra::library
