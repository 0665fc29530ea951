#include "files/ExampleCopy.h"

#include "assets/MetaFile.h"

namespace penumbra::app {
namespace {

using assets::FileKind;

/// From the example's file to its copy.
using Copies = std::map<std::string, std::string>;
using NewGuids = std::map<assets::Guid, assets::Guid>;

Copies planCopies(const std::string& shader, const std::string& copy) {
    Copies copies{{shader, copy}};
    for (const std::string& name : assets::entriesOf(assets::folderOf(shader))) {
        const FileKind kind = assets::kindOf(name);
        const std::string target = assets::absolutePath(name, assets::folderOf(copy));
        if (kind != FileKind::Scene && kind != FileKind::Other && !assets::isFile(target)) {
            copies.emplace(assets::absolutePath(name, assets::folderOf(shader)), target);
        }
    }
    return copies;
}

Result<> copyIfAbsent(const std::string& from, const std::string& to, const NewGuids& guids) {
    if (!assets::isFile(from) || assets::isFile(to)) {
        return {};
    }
    return assets::readFile(from).and_then([&](std::string bytes) {
        for (const auto& [old, fresh] : guids) {
            for (std::size_t at = 0; (at = bytes.find(old.text, at)) != std::string::npos; at += fresh.text.size()) {
                bytes.replace(at, old.text.size(), fresh.text);
            }
        }
        return assets::writeFile(to, bytes);
    });
}

void useCopies(Scene& scene, const Copies& copies) {
    const auto follow = [&](std::string& path) {
        if (const auto copy = copies.find(path); copy != copies.end()) {
            path = copy->second;
        }
    };
    for (Material& material : scene.materials) {
        follow(material.shader);
        follow(material.file);
        for (auto& [name, value] : material.values) {
            if (auto* texture = std::get_if<TextureValue>(&value)) {
                follow(texture->path);
            }
        }
    }
}

} // namespace

bool isExampleShader(const std::string& path) {
    return path.starts_with(":/shaders/examples/") && assets::kindOf(path) == FileKind::Shader;
}

Result<> copyRestOfExample(Workspace& workspace, const std::string& shader, const std::string& copy) {
    const Copies copies = planCopies(shader, copy);
    NewGuids guids;
    for (const auto& [from, to] : copies) {
        if (const std::optional<assets::Guid> old = assets::guidOf(from)) {
            guids.emplace(*old, assets::guidOf(to).value_or(assets::newGuid()));
        }
    }
    for (const auto& [from, to] : copies) {
        Document* open = workspace.documents().find(from);
        Result<> done = open ? workspace.documents().save(*open, to) : copyIfAbsent(from, to, guids);
        if (done = done ? copyIfAbsent(assets::metaPathOf(from), assets::metaPathOf(to), guids) : done; !done) {
            return done;
        }
    }
    workspace.scene().rewrite([&](Scene& scene) { useCopies(scene, copies); });
    return {};
}

} // namespace penumbra::app
