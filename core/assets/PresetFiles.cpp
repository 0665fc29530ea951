#include "assets/PresetFiles.h"

#include "assets/Files.h"
#include "assets/MaterialDocument.h"
#include "assets/TextureFile.h"
#include "base/Text.h"

#include <QFile>
#include <fmt/format.h>

#include <algorithm>

namespace penumbra::assets {
namespace {

bool exists(const std::string& path) {
    return stampOf(path) != FileStamp{};
}

Result<> moveFile(const std::string& from, const std::string& to) {
    QFile file(QString::fromStdString(from));
    if (!file.rename(QString::fromStdString(to))) {
        return fail(
            fmt::format("cannot rename '{}' to '{}': {}", from, fileNameOf(to), file.errorString().toStdString()));
    }
    return {};
}

/// The text of the material at `from`, under the name that suits `to`.
Result<std::string> textNamedAfter(const std::string& from, const std::string& to) {
    auto document = MaterialDocument::read(from);
    if (!document) {
        return fail(document.error().message);
    }
    document->material().set(YamlNode::scalar("m_Name", stemOf(to)));
    return document->editedText();
}

/// A file that is there already with the same bytes serves as the copy.
Result<std::string> copyInto(const std::string& file, const std::string& folder) {
    return readFile(file, limits::assetFileBytes).and_then([&](const std::string& bytes) -> Result<std::string> {
        std::string wanted = absolutePath(fileNameOf(file), folder);
        if (readFile(wanted, limits::assetFileBytes).value_or("") == bytes) {
            return wanted;
        }
        const std::string copy = unusedPath(wanted);
        Result<> written = writeFile(copy, bytes);
        if (Result<std::string> meta = readFile(metaPathOf(file)); written && meta) {
            // Two files with one GUID would be mistaken for each other.
            const std::size_t at = toLower(*meta).find(guidOf(file).value_or(Guid{"?"}).text);
            const std::string fresh = newGuid().text;
            written =
                at == std::string::npos ? written : writeFile(metaPathOf(copy), meta->replace(at, fresh.size(), fresh));
        }
        return written.map([&copy] { return std::string(copy); });
    });
}

} // namespace

std::vector<std::string> presetsOf(const std::string& shader, const std::vector<std::string>& materialFiles) {
    const bool isPath = kindOf(shader) == FileKind::Shader;
    const AssetReference wanted = isPath ? AssetReference{.guid = guidOf(shader).value_or(Guid{})}
                                         : referenceToBuiltInShader(shader).value_or(AssetReference{});
    std::vector<std::string> presets;
    if (wanted.guid.text.empty()) {
        return presets;
    }
    for (const std::string& file : materialFiles) {
        // Searching the text first spares parsing most of a project's materials.
        std::string text = readFile(file).value_or("");
        if (text.find(wanted.guid.text) == std::string::npos) {
            continue;
        }
        const auto document = MaterialDocument::parse(makeSource(file, std::move(text)));
        // A damaged one is listed, so that its fault can be shown.
        const AssetReference used = document ? referenceIn(document->material()["m_Shader"]) : wanted;
        if (used.guid == wanted.guid && (isPath || used.fileId == wanted.fileId)) {
            presets.push_back(file);
        }
    }
    return presets;
}

Result<> checkPresetName(std::string_view name) {
    if (trimmed(name).empty()) {
        return fail("a preset needs a name");
    }
    constexpr std::string_view forbidden = R"(/\:*?"<>|)";
    const auto isControl = [](unsigned char character) { return character < ' '; };
    if (name.find_first_of(forbidden) != std::string_view::npos || name.starts_with('.') ||
        std::ranges::any_of(name, isControl)) {
        return fail(
            fmt::format("a preset's name is its file's, so it cannot start with a dot or hold any of {}", forbidden));
    }
    return {};
}

std::string unusedPath(const std::string& path) {
    const std::string stem = stemOf(path);
    const std::string ending = fileNameOf(path).substr(stem.size());
    std::string candidate = path;
    for (int number = 2; exists(candidate) || exists(metaPathOf(candidate)); ++number) {
        candidate = absolutePath(fmt::format("{} {}{}", stem, number, ending), folderOf(path));
    }
    return candidate;
}

Result<std::string> renamePreset(const std::string& path, const std::string& name) {
    const std::string target = absolutePath(name + ".mat", folderOf(path));
    if (const Result<> valid = checkPresetName(name); !valid || target == path) {
        return valid.map([&path] { return path; });
    }
    if (!equalsIgnoringCase(target, path) && (exists(target) || exists(metaPathOf(target)))) {
        return fail(fmt::format("there is already a file named '{}'",
                                fileNameOf(exists(target) ? target : metaPathOf(target))));
    }
    return textNamedAfter(path, target)
        .and_then([&](const std::string& text) {
            Result<> done = moveFile(path, target);
            if (!done) {
                return done;
            }
            const bool hasMeta = exists(metaPathOf(path));
            done = hasMeta ? moveFile(metaPathOf(path), metaPathOf(target)) : done;
            const bool metaMoved = hasMeta && done;
            done = done ? writeFile(target, text) : done;
            if (!done && metaMoved) {
                moveFile(metaPathOf(target), metaPathOf(path));
            }
            if (!done) {
                moveFile(target, path);
            }
            return done;
        })
        .map([&target] { return std::string(target); });
}

Result<std::string> duplicatePreset(const std::string& path) {
    const std::string copy = unusedPath(path);
    return textNamedAfter(path, copy)
        .and_then([&copy](const std::string& text) { return writeFile(copy, text); })
        .and_then([&copy] { return ensureGuid(copy); })
        .map([&copy](const Guid&) { return std::string(copy); });
}

Result<> trashPreset(const std::string& path) {
    for (const std::string& part : {path, metaPathOf(path)}) {
        if (QFile file(QString::fromStdString(part)); file.exists() && !file.moveToTrash()) {
            return fail(fmt::format("cannot move '{}' to the trash: {}", part, file.errorString().toStdString()));
        }
    }
    return {};
}

std::vector<std::string> texturesAwayFrom(const Material& material, const std::string& path) {
    const bool besideShader = kindOf(material.shader) == FileKind::Shader && isAtHomeWith(path, material.shader);
    const std::string& home = besideShader ? material.shader : path;
    std::vector<std::string> files;
    const auto consider = [&](const std::string& file) {
        if (isFile(file) && !isAtHomeWith(file, home) && std::ranges::count(files, file) == 0) {
            files.push_back(file);
        }
    };
    for (const auto& [name, value] : material.values) {
        if (const auto* texture = std::get_if<TextureValue>(&value);
            texture && kindOf(texture->path) == FileKind::Image) {
            consider(texture->path);
            std::ranges::for_each(cubeFaceFilesOf(texture->path), consider);
        }
    }
    return files;
}

Result<Material> withTexturesCopiedTo(Material material, const std::vector<std::string>& files,
                                      const std::string& path) {
    for (const std::string& file : files) {
        const Result<std::string> copy = copyInto(file, folderOf(path));
        if (!copy) {
            return fail(copy.error());
        }
        for (auto& [name, value] : material.values) {
            if (auto* texture = std::get_if<TextureValue>(&value); texture && texture->path == file) {
                texture->path = *copy;
            }
        }
    }
    return material;
}

} // namespace penumbra::assets
