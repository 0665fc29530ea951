#include "assets/MaterialFile.h"

#include "assets/Files.h"
#include "assets/MaterialDocument.h"
#include "assets/Project.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace penumbra::assets {
namespace {

using Kind = YamlNode::Kind;

constexpr std::string_view blankMaterial = R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  serializedVersion: 6
  m_ObjectHideFlags: 0
  m_CorrespondingSourceObject: {fileID: 0}
  m_PrefabInstance: {fileID: 0}
  m_PrefabAsset: {fileID: 0}
  m_Name: Material
  m_Shader: {fileID: 0}
  m_ShaderKeywords: )"
                                           R"(
  m_LightmapFlags: 4
  m_EnableInstancingVariants: 0
  m_DoubleSidedGI: 0
  m_CustomRenderQueue: -1
  stringTagMap: {}
  disabledShaderPasses: []
  m_SavedProperties:
    serializedVersion: 3
    m_TexEnvs: []
    m_Ints: []
    m_Floats: []
    m_Colors: []
  m_BuildTextureStacks: []
)";

constexpr int importedAsset = 3;

YamlNode numberNode(std::string key, float value) {
    const std::string infinity = value < 0 ? "-Infinity" : "Infinity";
    return YamlNode::scalar(std::move(key),
                            std::isinf(value) ? infinity : fmt::format("{}", std::isnan(value) ? 0 : value));
}

YamlNode referenceNode(std::string key, const AssetReference& reference) {
    YamlNode node = YamlNode::map(std::move(key), {YamlNode::scalar("fileID", reference.fileId)}, true);
    if (!reference.guid.text.empty()) {
        node.children.push_back(YamlNode::scalar("guid", reference.guid.text));
        node.children.push_back(YamlNode::scalar("type", std::to_string(reference.type)));
    }
    return node;
}

YamlNode listNode(std::string key, const std::vector<std::string>& items) {
    YamlNode list = YamlNode::list(std::move(key), {});
    for (const std::string& item : items) {
        list.children.push_back(YamlNode::scalar({}, item));
    }
    return list;
}

std::vector<std::string> itemsOf(const YamlNode& list) {
    std::vector<std::string> items;
    items.reserve(list.children.size());
    for (const YamlNode& item : list.children) {
        items.push_back(item.text);
    }
    return items;
}

/// A node that is new gets every component, an old one only those that changed.
void writeVector(YamlNode& node, std::string_view components, glm::vec4 value, glm::vec4 otherwise) {
    const glm::vec4 old = vectorIn(node, components, otherwise);
    for (int i = 0; i < static_cast<int>(components.size()); ++i) {
        if (!node.place || old[i] != value[i]) {
            node.set(numberNode(std::string(1, components[i]), value[i]));
        }
    }
    node.flow = node.flow || !node.place;
}

class MaterialWriter {
public:
    MaterialWriter(MaterialDocument document, const Material& material, Properties properties, std::string path)
        : m_document(std::move(document)), m_material(material), m_properties(properties), m_path(std::move(path)) {
        for (const shaderlab::Property& property : properties) {
            m_declared.emplace(property.name, &property);
        }
        if (!referenceIn(fields()["m_Parent"]).empty()) {
            m_inherited = loadMaterial(m_document.source->path()).material.value_or(Material{});
        }
    }

    Result<std::string> text() {
        const std::string& origin = m_document.source->path();
        const bool isNewFile = origin != m_path;
        if (isNewFile && fields()["m_Name"].text != stemOf(m_path)) {
            fields().set(YamlNode::scalar("m_Name", stemOf(m_path)));
        }
        writeShader();
        writeKeywords();
        writeValues(origin.empty());
        if (std::max(fields()["m_CustomRenderQueue"].integerOr(queueFromShader), queueFromShader) != m_material.queue) {
            fields().set(YamlNode::scalar("m_CustomRenderQueue", std::to_string(m_material.queue)));
        }
        if (itemsOf(fields()["disabledShaderPasses"]) != m_material.disabledPasses) {
            fields().set(listNode("disabledShaderPasses", m_material.disabledPasses));
        }
        for (const auto& [name, text] : m_tags) {
            if (m_document.tag(name) != text) {
                fields().findOrAdd(YamlNode::map("stringTagMap", {})).set(YamlNode::scalar(name, text));
            }
        }
        if (m_failure) {
            return fail(*m_failure);
        }
        return m_document.editedText();
    }

private:
    YamlNode& fields() { return m_document.material(); }

    /// `old` itself if that already leads to the file, so that nothing is rewritten.
    AssetReference referenceTo(const std::string& asset, const AssetReference& old, AssetReference fresh,
                               const TextureSettings& settings = {}) {
        const Result<Guid> guid = ensureGuid(asset, settings, fresh.fileId == "8900000");
        if (!guid) {
            m_failure = guid.error();
            return old;
        }
        const bool same = *guid == old.guid && !old.empty();
        const std::string tag = MaterialDocument::pathTagOf(*guid);
        if ((!same || m_document.source->path() != m_path) && !isBuiltIn(asset)) {
            m_tags[tag] = isAtHomeWith(asset, m_path) ? "" : relativePath(asset, folderOf(m_path));
        }
        fresh.guid = *guid;
        return same ? old : fresh;
    }

    void writeShader() {
        const AssetReference old = referenceIn(fields()["m_Shader"]);
        const std::optional<BuiltInShader> oldBuiltIn = builtInShaderAt(old);
        const std::string& shader = m_material.shader;
        AssetReference now = old;
        if (kindOf(shader) == FileKind::Shader) {
            now = referenceTo(shader, old, {"4800000", {}, importedAsset});
        } else if (shader != missingShader && !(oldBuiltIn && oldBuiltIn->shown() == shader)) {
            const std::optional<AssetReference> builtIn = referenceToBuiltInShader(shader);
            if (!builtIn) {
                m_failure = {fmt::format("a .mat file cannot refer to '{}' by name; open its .shader file", shader)};
            }
            now = builtIn.value_or(old);
        }
        if (now != old) {
            fields().set(referenceNode("m_Shader", now));
        }
    }

    void writeKeywords() {
        const std::vector<std::string> saved = m_document.keywords();
        auto wanted = enabledKeywords(m_material, m_properties);
        if (wanted == decltype(wanted)(saved.begin(), saved.end())) {
            return;
        }
        if (const YamlNode* invalid = fields().find("m_InvalidKeywords")) {
            std::vector<std::string> kept = itemsOf(*invalid);
            if (std::erase_if(kept, [&wanted](const std::string& keyword) { return wanted.erase(keyword) == 0; }) > 0) {
                fields().set(listNode("m_InvalidKeywords", kept));
            }
        }
        const std::string key = fields().find("m_ValidKeywords") ? "m_ValidKeywords" : "m_ShaderKeywords";
        fields().set(fields()[key].kind == Kind::List || key == "m_ValidKeywords"
                         ? listNode(key, {wanted.begin(), wanted.end()})
                         : YamlNode::scalar(key, fmt::format("{}", fmt::join(wanted, " "))));
    }

    std::optional<Section> sectionFor(const std::string& name, const Value& value) {
        if (std::holds_alternative<float>(value)) {
            const auto property = m_declared.find(name);
            const bool declared =
                property != m_declared.end() && defaultValue(*property->second).index() == value.index();
            const bool savedAsInt = m_savedInts.contains(name);
            const bool isInt = declared ? sectionOf(*property->second) == Section::Ints &&
                                              (savedAsInt || !m_savedFloats.contains(name))
                                        : savedAsInt;
            return isInt ? Section::Ints : Section::Floats;
        }
        if (std::holds_alternative<NumberList>(value)) {
            return std::nullopt;
        }
        return std::holds_alternative<glm::vec4>(value) ? Section::Colors : Section::Textures;
    }

    /// Unity gives a property that a file lacks its default, so only a new file lists those that were never set.
    void writeValues(bool listsAll) {
        for (const auto& entry : m_document.values(Section::Ints)) {
            m_savedInts.insert(entry.first);
        }
        for (const auto& entry : m_document.values(Section::Floats)) {
            m_savedFloats.insert(entry.first);
        }
        for (const Section section : allSections) {
            const auto nodes = m_document.values(section);
            Values wanted;
            for (const auto& [name, value] : m_material.values) {
                if (sectionFor(name, value) == section) {
                    wanted.emplace(name, value);
                }
            }
            for (const auto& [name, property] : m_declared) {
                const bool isSaved = nodes.contains(name) || m_inherited.values.contains(name);
                if (sectionOf(*property) == section && (listsAll || (isSaved && !m_material.values.contains(name)))) {
                    wanted.emplace(name, defaultValue(*property));
                }
            }
            std::vector<YamlNode> added;
            for (const auto& [name, value] : wanted) {
                const auto inherited = m_inherited.values.find(name);
                if (const auto node = nodes.find(name); node != nodes.end()) {
                    writeValue(*node->second, name, value, section);
                } else if (inherited == m_inherited.values.end() || inherited->second != value) {
                    writeValue(added.emplace_back(YamlNode::scalar(name, {})), name, value, section);
                }
            }
            for (YamlNode& value : added) {
                addEntry(section, std::move(value));
            }
        }
    }

    void writeValue(YamlNode& node, const std::string& name, const Value& value, Section section) {
        if (const float* number = std::get_if<float>(&value)) {
            if (node.number() != *number) {
                node.replace(section == Section::Ints ? YamlNode::scalar({}, fmt::format("{:.0f}", *number))
                                                      : numberNode({}, *number));
            }
        } else if (const auto* color = std::get_if<glm::vec4>(&value)) {
            writeVector(node, "rgba", *color, {0, 0, 0, 1});
        } else {
            writeTexture(node, name, std::get<TextureValue>(value));
        }
    }

    void writeTexture(YamlNode& node, const std::string& name, const TextureValue& texture) {
        const AssetReference old = referenceIn(node["m_Texture"]);
        AssetReference now = texture.path.empty() && !old.empty() ? AssetReference{} : old;
        if (isMissingTexture(texture.path)) {
            now = referenceOfMissingTexture(texture.path);
        } else if (!texture.path.empty() && builtInTextureAt(old) != texture.path) {
            const auto property = m_declared.find(name);
            const TextureShape shape = property == m_declared.end() ? TextureShape::Flat : property->second->shape;
            constexpr std::array fileIdsByShape{"2800000", "11700000", "8900000", "18700000", "18800000"};
            now =
                referenceTo(texture.path, old, {fileIdsByShape.at(static_cast<std::size_t>(shape)), {}, importedAsset},
                            texture.settings.value_or(TextureSettings{}));
        }
        if (now != old || !node.place) {
            node.set(referenceNode("m_Texture", now));
        }
        const auto writePair = [&node](const char* key, glm::vec2 pair, float otherwise) {
            if (!node.place || node.find(key) || pair != glm::vec2(otherwise)) {
                writeVector(node.findOrAdd(YamlNode::map(key, {})), "xy", {pair, 0, 0}, glm::vec4(otherwise));
            }
        };
        writePair("m_Scale", texture.tiling, 1);
        writePair("m_Offset", texture.offset, 0);
        const std::string tag = MaterialDocument::settingsTagOf(name);
        if (settingsFrom(m_document.tag(tag)) != texture.settings) {
            m_tags[tag] = texture.settings ? settingsText(*texture.settings) : "";
        }
    }

    /// In the layout of the file's Unity version. Newer ones keep the names sorted.
    void addEntry(Section section, YamlNode value) {
        YamlNode& saved =
            fields().findOrAdd(YamlNode::map("m_SavedProperties", {YamlNode::scalar("serializedVersion", "3")}));
        const bool pairs = saved["serializedVersion"].integerOr(3) < 3;
        const std::string name = value.key;
        YamlNode& entries = saved.findOrAdd(YamlNode::scalar(std::string(keyOf(section)), {}));
        if (entries.children.empty()) {
            const bool repeatsData = pairs && entries.kind != Kind::List;
            entries.replace(repeatsData ? YamlNode::map({}, {}) : YamlNode::list({}, {}));
        }
        std::vector<YamlNode>& siblings = entries.children;
        if (siblings.empty() ? pairs : siblings.front().find("second") != nullptr) {
            value.key = "second";
            siblings.push_back(
                YamlNode::map(entries.kind == Kind::Map ? "data" : "",
                              {YamlNode::map("first", {YamlNode::scalar("name", name)}), std::move(value)}));
        } else if (entries.kind == Kind::Map) {
            siblings.push_back(std::move(value));
        } else {
            const auto next = std::ranges::find_if(siblings, [&name](const YamlNode& entry) {
                return !entry.children.empty() && entry.children.front().key > name;
            });
            siblings.insert(next, YamlNode::map({}, {std::move(value)}));
        }
    }

    MaterialDocument m_document;
    const Material& m_material;
    Properties m_properties;
    std::string m_path;
    std::map<std::string, const shaderlab::Property*> m_declared;
    std::set<std::string> m_savedInts;
    std::set<std::string> m_savedFloats;
    /// For a material variant, what it gives with its parents.
    Material m_inherited;
    std::map<std::string, std::string> m_tags;
    std::optional<Failure> m_failure;
};

} // namespace

Result<> saveMaterial(const Material& material, Properties properties, const std::string& path) {
    const std::string target = absolutePath(path);
    auto document = isFile(material.file) ? MaterialDocument::read(absolutePath(material.file))
                                          : MaterialDocument::parse(makeSource({}, std::string(blankMaterial)));
    if (!document && absolutePath(material.file) == target) {
        return fail(
            fmt::format("cannot update '{}': {}; or save under another name", target, document.error().message));
    }
    if (!document) {
        document = MaterialDocument::parse(makeSource({}, std::string(blankMaterial)));
    }
    const SourcePtr before = document->source;
    const Result<std::string> text = MaterialWriter(std::move(*document), material, properties, target).text();
    if (!text) {
        return fail(fmt::format("cannot save '{}': {}", target, text.error().message));
    }
    const bool unchanged = before->path() == target && before->text() == *text;
    return (unchanged ? Result<>() : writeFile(target, *text)).and_then([&]() -> Result<> {
        return isFile(metaPathOf(target)) ? Result<>() : ensureGuid(target).map([](const Guid&) {});
    });
}

} // namespace penumbra::assets
