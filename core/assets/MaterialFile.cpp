#include "assets/MaterialFile.h"

#include "assets/Files.h"
#include "assets/MaterialDocument.h"
#include "assets/Project.h"
#include "assets/ShaderNames.h"
#include "shaderlab/Shader.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::assets {
namespace {

class MaterialReader {
public:
    MaterialReader(const MaterialDocument& document, AssetIndex& index, int depth)
        : m_document(document), m_path(document.source->path()), m_index(index), m_depth(depth) {}

    static LoadedMaterial load(const std::string& path, AssetIndex& index, int depth) {
        const auto document = MaterialDocument::read(path);
        return document ? MaterialReader(*document, index, depth).read() : LoadedMaterial{{}, {document.error()}};
    }

private:
    LoadedMaterial read() {
        const YamlNode& fields = m_document.material();
        const bool inherits = readParent(fields["m_Parent"]);
        m_material.name = stemOf(m_path);
        m_material.file = m_path;
        if (!inherits) {
            readShader(fields["m_Shader"]);
        }
        const std::string shaderFile = builtInShaderNamed(m_material.shader).value_or(m_material.shader);
        m_shader = shaderlab::parseShader(makeSource(shaderFile, readFile(shaderFile).value_or("")));
        readValues();
        readKeywords();
        m_material.queue = std::max(fields["m_CustomRenderQueue"].integerOr(queueFromShader), queueFromShader);
        m_material.disabledPasses.clear();
        for (const YamlNode& pass : fields["disabledShaderPasses"].children) {
            m_material.disabledPasses.push_back(pass.text);
        }
        return {std::move(m_material), std::move(m_diagnostics)};
    }

    void report(Severity severity, const YamlNode& at, std::string code, std::string message) {
        m_diagnostics.push_back({severity, std::move(code), std::move(message), m_document.locationOf(at)});
    }

    std::optional<std::string> find(const Guid& guid) {
        if (guid.text.empty()) {
            return std::nullopt;
        }
        if (const std::string& hint = m_document.tag(MaterialDocument::pathTagOf(guid)); !hint.empty()) {
            if (std::string path = absolutePath(hint, folderOf(m_path)); isFile(path) && guidOf(path) == guid) {
                return path;
            }
        }
        return m_index.find(guid, m_path);
    }

    std::string notFound(const Guid& guid) const {
        return fmt::format("no file {} has the GUID {}; copy it there together with its .meta file",
                           projectFolderOf(m_path) ? "in the project" : "in or near this folder", guid.text);
    }

    /// A material variant saves only what it overrides.
    bool readParent(const YamlNode& node) {
        const AssetReference reference = referenceIn(node);
        if (reference.empty()) {
            return false;
        }
        const std::optional<std::string> path = find(reference.guid);
        if (!path || m_depth >= limits::materialParents) {
            report(Severity::Error, node, "missing-parent",
                   path ? fmt::format("this material's parents form a circle or a chain longer than {}", m_depth)
                        : "the parent material is missing: " + notFound(reference.guid));
            return false;
        }
        LoadedMaterial parent = load(*path, m_index, m_depth + 1);
        m_diagnostics = std::move(parent.diagnostics);
        m_material = parent.material.value_or(Material{});
        return parent.material.has_value();
    }

    void readShader(const YamlNode& node) {
        const AssetReference reference = referenceIn(node);
        if (const std::optional<BuiltInShader> builtIn = builtInShaderAt(reference)) {
            m_material.shader = builtIn->shown();
            if (!builtIn->standIn.empty()) {
                report(Severity::Warning, node, "stand-in-shader",
                       fmt::format("Unity's '{}' is shown with '{}' in its place", builtIn->name, builtIn->standIn));
            }
            return;
        }
        const std::optional<std::string> path = find(reference.guid);
        if (path && kindOf(*path) == FileKind::Shader) {
            m_material.shader = *path;
            return;
        }
        m_material.shader = missingShader;
        std::string cause = "the shader is missing: " + notFound(reference.guid);
        if (path) {
            cause = fmt::format("the shader '{}' is not ShaderLab text; export its code as a .shader file",
                                fileNameOf(*path));
        } else if (reference.empty()) {
            cause = "this material has no shader; choose one for it";
        } else if (reference.type == 0) {
            cause = fmt::format("there is no counterpart of Unity's built-in shader number {}; choose another shader",
                                reference.fileId);
        }
        report(Severity::Error, node, "missing-shader", std::move(cause));
    }

    void readValues() {
        std::map<std::string_view, Section> declared;
        for (const shaderlab::Property& property : m_shader.properties) {
            declared.emplace(property.name, sectionOf(property));
        }
        std::set<std::string> settled;
        for (const Section section : allSections) {
            for (const auto& [name, node] : m_document.values(section)) {
                const auto wanted = declared.find(name);
                const bool inUse = wanted != declared.end() && wanted->second == section;
                if (!settled.contains(name)) {
                    m_material.values[name] = valueIn(*node, section, name, inUse);
                }
                if (inUse) {
                    settled.insert(name);
                }
            }
        }
    }

    Value valueIn(const YamlNode& node, Section section, const std::string& name, bool inUse) {
        if (section == Section::Colors) {
            return vectorIn(node, "rgba", {0, 0, 0, 1});
        }
        if (section != Section::Textures) {
            return *node.number();
        }
        return TextureValue{texturePath(node["m_Texture"], name, inUse), vectorIn(node["m_Scale"], "xy", glm::vec4(1)),
                            vectorIn(node["m_Offset"], "xy", glm::vec4(0)),
                            settingsFrom(m_document.tag(MaterialDocument::settingsTagOf(name)))};
    }

    std::string texturePath(const YamlNode& node, const std::string& name, bool inUse) {
        const AssetReference reference = referenceIn(node);
        if (reference.empty()) {
            return {};
        }
        std::optional<std::string> path = builtInTextureAt(reference);
        path = path ? path : find(reference.guid);
        if (path && kindOf(*path) == FileKind::Image) {
            return *path;
        }
        if (inUse) {
            report(Severity::Warning, node, "missing-texture",
                   path ? fmt::format("the texture '{}' of '{}' is not an image file, so the default is shown",
                                      fileNameOf(*path), name)
                        : fmt::format("the texture of '{}' is missing: {}", name, notFound(reference.guid)));
        }
        return missingTexturePath(reference);
    }

    /// Unity draws with the saved keywords, whatever the drawers would say, so those that disagree become switches.
    void readKeywords() {
        m_material.keywords.clear();
        std::set<std::string, std::less<>> implied = enabledKeywords(m_material, m_shader.properties);
        for (const std::string& keyword : m_document.keywords()) {
            if (implied.erase(keyword) == 0) {
                m_material.keywords[keyword] = true;
            }
        }

        for (const std::string& keyword : implied) {
            m_material.keywords.emplace(keyword, false);
        }
    }

    const MaterialDocument& m_document;
    const std::string& m_path;
    AssetIndex& m_index;
    int m_depth;
    Material m_material;

    shaderlab::Shader m_shader;
    Diagnostics m_diagnostics;
};

} // namespace

LoadedMaterial loadMaterial(const std::string& path) {
    AssetIndex index;
    return loadMaterial(path, index);
}

LoadedMaterial loadMaterial(const std::string& path, AssetIndex& index) {
    return MaterialReader::load(absolutePath(path), index, 0);
}

} // namespace penumbra::assets
