#include "assets/MaterialDocument.h"

#include "assets/AssetBytes.h"
#include "assets/Files.h"
#include "base/Text.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::assets {
namespace {

using Kind = YamlNode::Kind;

/// `Node` is YamlNode, const or not.
template <typename Node>
std::map<std::string, Node*, std::less<>> valuesIn(Node& material, Section section) {
    std::map<std::string, Node*, std::less<>> values;
    Node* saved = material.find("m_SavedProperties");
    Node* entries = saved ? saved->find(keyOf(section)) : nullptr;
    if (!entries) {
        return values;
    }
    for (Node& entry : entries->children) {
        if (Node* second = entry.find("second"); second && entry.find("first")) {
            const YamlNode& first = entry["first"];
            values[first.kind == Kind::Map ? first["name"].text : first.text] = second;
        } else if (entries->kind == Kind::Map) {
            values[entry.key] = &entry;
        } else {
            for (Node& named : entry.children) {
                values[named.key] = &named;
            }
        }
    }
    return values;
}

bool isVector(const YamlNode& node, std::string_view components) {
    return node.kind == Kind::Map && std::ranges::all_of(node.children, [components](const YamlNode& part) {
               return part.key.size() == 1 && components.find(part.key) != std::string_view::npos && part.number();
           });
}

/// What a value should have looked like; empty if it does.
std::string_view faultOf(const YamlNode& value, Section section) {
    if (section == Section::Colors) {
        return isVector(value, "rgba") ? "" : "four numbers such as {r: 1, g: 0.5, b: 0, a: 1}";
    }
    if (section == Section::Textures) {
        const auto fits = [&value](std::string_view key) { return !value.find(key) || isVector(value[key], "xy"); };
        return value.kind == Kind::Map && fits("m_Scale") && fits("m_Offset")
                   ? ""
                   : "a texture with m_Scale and m_Offset such as {x: 1, y: 0.5}";
    }
    return value.number() ? "" : "a number such as 0.5";
}

} // namespace

std::string_view keyOf(Section section) {
    constexpr std::array<std::string_view, 4> keys{"m_Floats", "m_Ints", "m_Colors", "m_TexEnvs"};
    return keys.at(static_cast<std::size_t>(section));
}

Section sectionOf(const shaderlab::Property& property) {
    switch (property.type) {
    case shaderlab::PropertyType::Texture: return Section::Textures;
    case shaderlab::PropertyType::Color:
    case shaderlab::PropertyType::Vector: return Section::Colors;
    case shaderlab::PropertyType::Integer: return Section::Ints;
    default: return Section::Floats;
    }
}

tl::expected<MaterialDocument, Diagnostic> MaterialDocument::read(const std::string& path) {
    Result<std::string> text = readAsset(path, limits::textFileBytes);
    if (!text) {
        return tl::unexpected(errorInFile(path, "unreadable-material", text.error().message));
    }
    return parse(makeSource(path, std::move(*text)));
}

tl::expected<MaterialDocument, Diagnostic> MaterialDocument::parse(SourcePtr source) {
    const auto refuse = [&source](std::string message, int line = 0) {
        Diagnostic fault = errorInFile(source->path(), "unreadable-material", std::move(message));
        if (line > 0) {
            fault.location = locateLine(*source, std::min(line, source->lineCount()));
        }
        return tl::unexpected(std::move(fault));
    };
    if (source->text().find('\0') != std::string_view::npos) {
        return refuse("this material is binary, not UTF-8 text; in Unity, set Project Settings > Editor > Asset "
                      "Serialization to Force Text, which rewrites it");
    }
    if (const std::size_t conflict = source->text().find("\n<<<<<<< "); conflict != std::string_view::npos) {
        return refuse("this material has an unresolved merge conflict; keep one side and remove the markers",
                      source->lineAt(static_cast<std::uint32_t>(conflict + 1)));
    }
    auto documents = parseYaml(source->text());
    if (!documents) {
        return refuse(fmt::format("this material is damaged ({}); repair the line or restore the file",
                                  documents.error().message),
                      documents.error().line);
    }
    const auto found =
        std::ranges::find_if(*documents, [](const YamlNode& n) { return n["Material"].kind == Kind::Map; });
    if (found == documents->end()) {
        return refuse("this file holds no Unity material: it has no 'Material:' section");
    }
    MaterialDocument document{source, std::move(*found)};
    if (!document.material().find("m_Shader")) {
        return refuse("this material is cut short or damaged: it has no 'm_Shader:' line; restore the file");
    }
    for (const Section section : allSections) {
        for (const auto& [name, value] : document.values(section)) {
            if (const std::string_view fault = faultOf(*value, section); !fault.empty()) {
                return refuse(fmt::format("the value of '{}' must be {}", name, fault),
                              document.locationOf(*value).line);
            }
        }
    }
    if (const YamlNode* queue = document.material().find("m_CustomRenderQueue"); queue && !queue->number()) {
        return refuse("the render queue must be a whole number", document.locationOf(*queue).line);
    }
    return document;
}

Result<std::string> MaterialDocument::editedText() const {
    if (std::optional<std::string> text = editedYaml(source->text(), root)) {
        return std::move(*text);
    }
    return fail(fmt::format("the layout of '{}' cannot be edited in place; open and save it in Unity first",
                            fileNameOf(source->path())));
}

Location MaterialDocument::locationOf(const YamlNode& node) const {
    return node.place ? locateLine(*source, source->lineAt(static_cast<std::uint32_t>(node.place->entry)))
                      : Location{source->path()};
}

std::map<std::string, const YamlNode*, std::less<>> MaterialDocument::values(Section section) const {
    return valuesIn(material(), section);
}

std::map<std::string, YamlNode*, std::less<>> MaterialDocument::values(Section section) {
    return valuesIn(material(), section);
}

std::vector<std::string> MaterialDocument::keywords() const {
    std::vector<std::string> keywords;
    for (const char* key : {"m_ShaderKeywords", "m_ValidKeywords", "m_InvalidKeywords"}) {
        const YamlNode& node = material()[key];
        for (const std::string_view word : split(node.text, ' ')) {
            keywords.emplace_back(trimmed(word));
        }
        for (const YamlNode& item : node.children) {
            keywords.push_back(item.text);
        }
    }
    std::erase(keywords, "");
    return keywords;
}

std::string MaterialDocument::pathTagOf(const Guid& guid) {
    return "PenumbraPath_" + guid.text;
}

std::string MaterialDocument::settingsTagOf(const std::string& property) {
    return "PenumbraImport" + property;
}

AssetReference referenceIn(const YamlNode& node) {
    const std::string& fileId = node["fileID"].text;
    return {fileId.empty() ? "0" : fileId, {toLower(node["guid"].text)}, node["type"].integerOr(0)};
}

std::string missingTexturePath(const AssetReference& reference) {
    return fmt::format("{}{}_{}_{}", missingTexturePrefix, reference.fileId, reference.guid.text, reference.type);
}

AssetReference referenceOfMissingTexture(std::string_view path) {
    const std::vector<std::string_view> parts = split(path.substr(missingTexturePrefix.size()), '_');
    if (parts.size() != 3) {
        return {};
    }
    return {std::string(parts[0]), {std::string(parts[1])}, YamlNode::scalar({}, std::string(parts[2])).integerOr(0)};
}

glm::vec4 vectorIn(const YamlNode& node, std::string_view components, glm::vec4 otherwise) {
    for (std::size_t i = 0; i < components.size(); ++i) {
        float& component = otherwise[static_cast<int>(i)];
        component = node[components.substr(i, 1)].number().value_or(component);
    }
    return otherwise;
}

std::string settingsText(const TextureSettings& s) {
    return fmt::format("wrapU {} wrapV {} filter {} mipmaps {:d} srgb {:d} normalMap {:d} columns {} rows {}",
                       static_cast<int>(s.wrapU), static_cast<int>(s.wrapV), static_cast<int>(s.filter), s.mipmaps,
                       s.srgb, s.normalMap, s.columns, s.rows);
}

std::optional<TextureSettings> settingsFrom(std::string_view text) {
    const std::vector<std::string_view> words = split(text, ' ');
    if (words.size() < 2) {
        return std::nullopt;
    }
    const auto number = [&words](std::string_view name, int otherwise, int most) {
        const auto found = std::find(words.begin(), words.end() - 1, name);
        const std::optional<double> value = found == words.end() - 1 ? std::nullopt : parseNumber(found[1]);
        return value && *value >= 0 && *value <= most ? static_cast<int>(*value) : otherwise;
    };
    return TextureSettings{.wrapU = static_cast<TextureWrap>(number("wrapU", 0, 3)),
                           .wrapV = static_cast<TextureWrap>(number("wrapV", 0, 3)),
                           .filter = static_cast<TextureFilter>(number("filter", 1, 2)),
                           .mipmaps = number("mipmaps", 1, 1) != 0,
                           .srgb = number("srgb", 1, 1) != 0,
                           .normalMap = number("normalMap", 0, 1) != 0,
                           .columns = number("columns", 0, limits::textureLayers),
                           .rows = number("rows", 0, limits::textureLayers)};
}

} // namespace penumbra::assets
