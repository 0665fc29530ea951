#pragma once

#include "assets/PropertyValues.h"
#include "assets/UnityBuiltIns.h"
#include "assets/Yaml.h"
#include "base/Diagnostic.h"
#include "base/Result.h"

#include <array>

/// The layout of a `.mat` file, shared by its reader and its writer.
namespace penumbra::assets {

/// The shader of a material whose own cannot be found.
inline constexpr std::string_view missingShader = "Hidden/InternalErrorShader";

/// Where a name is in several, and the shader does not say which counts, the last does.
enum class Section { Floats, Ints, Colors, Textures };
inline constexpr std::array allSections{Section::Floats, Section::Ints, Section::Colors, Section::Textures};

std::string_view keyOf(Section section);
Section sectionOf(const shaderlab::Property& property);

struct MaterialDocument {
    SourcePtr source;
    /// The YAML document whose one entry is "Material".
    YamlNode root;

    static tl::expected<MaterialDocument, Diagnostic> read(const std::string& path);
    /// Checks every saved value, so that nothing after it can misread one.
    static tl::expected<MaterialDocument, Diagnostic> parse(SourcePtr source);

    /// The file with the changes made to `root`.
    Result<std::string> editedText() const;

    YamlNode& material() { return *root.find("Material"); }
    const YamlNode& material() const { return root["Material"]; }
    Location locationOf(const YamlNode& node) const;

    /// The node of each value by its property's name, whichever Unity version laid them out.
    std::map<std::string, const YamlNode*, std::less<>> values(Section section) const;
    std::map<std::string, YamlNode*, std::less<>> values(Section section);
    std::vector<std::string> keywords() const;

    // What Unity has no field for is in the material's tags, which Unity keeps and otherwise ignores.

    /// The tag that holds the relative path of an asset that a search from the file would not find.
    static std::string pathTagOf(const Guid& guid);
    /// The tag that holds import settings chosen for one texture slot.
    static std::string settingsTagOf(const std::string& property);
    const std::string& tag(const std::string& name) const { return material()["stringTagMap"][name].text; }
};

AssetReference referenceIn(const YamlNode& node);
/// The path that keeps a reference to a texture that cannot be loaded.
std::string missingTexturePath(const AssetReference& reference);
AssetReference referenceOfMissingTexture(std::string_view path);

/// `components` spells the keys: "rgba" or "xy". One that is absent is as in `otherwise`.
glm::vec4 vectorIn(const YamlNode& node, std::string_view components, glm::vec4 otherwise);

std::string settingsText(const TextureSettings& settings);
std::optional<TextureSettings> settingsFrom(std::string_view text);

} // namespace penumbra::assets
