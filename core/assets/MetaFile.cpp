#include "assets/MetaFile.h"

#include "assets/Files.h"
#include "assets/Yaml.h"
#include "base/Text.h"

#include <QFile>
#include <QUuid>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace penumbra::assets {
namespace {

constexpr std::size_t guidDigits = 32;
constexpr int normalMapType = 1;
constexpr int spriteType = 8;

YamlNode importerOf(const std::string& asset, std::string_view name) {
    const Result<std::string> text = readFile(metaPathOf(asset));
    auto documents = parseYaml(text ? *text : std::string_view());
    YamlNode* importer = documents && !documents->empty() ? documents->front().find(name) : nullptr;
    return importer ? std::move(*importer) : YamlNode();
}

/// Unity writes -1 for "the default".
template <typename Enum>
Enum choice(const YamlNode& node, Enum last, Enum otherwise) {
    const int value = node.integerOr(-1);
    return value >= 0 && value <= static_cast<int>(last) ? static_cast<Enum>(value) : otherwise;
}

std::optional<int> maximumSideOf(const YamlNode& importer) {
    int side = importer["maxTextureSize"].integerOr(0);
    for (const YamlNode& platform : importer["platformSettings"].children) {
        const std::string& target = platform["buildTarget"].text;
        if (target == "DefaultTexturePlatform" || (target == "Standalone" && platform["overridden"].text == "1")) {
            side = platform["maxTextureSize"].integerOr(side);
        }
    }
    return side > 0 ? std::optional(side) : std::nullopt;
}

/// It turns off Unity's resizing, so that saving a preset does not change its picture.
std::string textureImporterText(const TextureSettings& settings, bool asCube) {
    return fmt::format("TextureImporter:\n  externalObjects: {{}}\n  serializedVersion: 11\n"
                       "  mipmaps:\n    enableMipMap: {:d}\n    sRGBTexture: {:d}\n"
                       "  maxTextureSize: {}\n"
                       "  textureSettings:\n    serializedVersion: 2\n    filterMode: {}\n    aniso: 1\n"
                       "    mipBias: 0\n    wrapU: {}\n    wrapV: {}\n    wrapW: 0\n"
                       "  nPOTScale: 0\n  alphaUsage: 1\n  textureType: {}\n  textureShape: {}\n  generateCubemap: 6\n",
                       settings.mipmaps, settings.srgb && !settings.normalMap, limits::textureSide,
                       static_cast<int>(settings.filter), static_cast<int>(settings.wrapU),
                       static_cast<int>(settings.wrapV), settings.normalMap ? normalMapType : 0, asCube ? 2 : 1);
}

std::string importerText(const std::string& asset, const TextureSettings& settings, bool asCube) {
    switch (kindOf(asset)) {
    case FileKind::Image: return textureImporterText(settings, asCube);
    case FileKind::Material: return "NativeFormatImporter:\n  externalObjects: {}\n  mainObjectFileID: 2100000\n";
    case FileKind::Shader: return "ShaderImporter:\n  externalObjects: {}\n  defaultTextures: []\n";
    default: return "DefaultImporter:\n  externalObjects: {}\n";
    }
}

} // namespace

Guid newGuid() {
    return {QUuid::createUuid().toString(QUuid::Id128).toStdString()};
}

std::string metaPathOf(const std::string& asset) {
    return asset + ".meta";
}

// Indexing a project calls this for every asset, so it reads only the first lines and parses no YAML.
std::optional<Guid> guidOf(const std::string& asset) {
    const std::string path = metaPathOf(asset);
    QFile file(QString::fromStdString(path));
    if (!isFile(path) || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return std::nullopt;
    }
    std::array<char, 512> start{};
    const auto length = static_cast<std::size_t>(std::max<qint64>(file.read(start.data(), start.size()), 0));
    std::ranges::replace(start, '\r', '\n');
    for (const std::string_view line : split(withoutByteOrderMark({start.data(), length}), '\n')) {
        constexpr std::string_view key = "guid:";
        if (line.starts_with(key)) {
            const std::size_t first = std::min(line.find_first_not_of(" \t\"'", key.size()), line.size());
            const std::string digits = toLower(line.substr(first, guidDigits));
            const bool valid =
                digits.size() == guidDigits && digits.find_first_not_of("0123456789abcdef") == std::string::npos;
            return valid ? std::optional(Guid{digits}) : std::nullopt;
        }
    }
    return std::nullopt;
}

Result<Guid> ensureGuid(const std::string& asset, const TextureSettings& settings, bool asCube) {
    if (std::optional<Guid> known = guidOf(asset)) {
        return *known;
    }
    const std::string meta = metaPathOf(asset);
    if (stampOf(meta) != FileStamp{}) {
        return fail(fmt::format("'{}' holds no GUID; repair it, or delete it to get a new one", meta));
    }
    if (!isFile(asset)) {
        return fail(fmt::format("'{}' does not exist, so nothing can refer to it", asset));
    }
    const Guid guid = newGuid();
    const std::string text = fmt::format("fileFormatVersion: 2\nguid: {}\n{}  userData: \n  assetBundleName: \n"
                                         "  assetBundleVariant: \n",
                                         guid.text, importerText(asset, settings, asCube));
    return writeFile(meta, text).map([&guid] { return Guid(guid); });
}

TextureImport textureImportOf(const std::string& image) {
    const YamlNode importer = importerOf(image, "TextureImporter");
    const YamlNode& mipmaps = importer["mipmaps"];
    const YamlNode& bump = importer["bumpmap"];
    const YamlNode& sampling = importer["textureSettings"];
    const int type = importer["textureType"].integerOr(0);

    TextureImport import;
    TextureSettings& settings = import.settings;
    const TextureWrap wrap = choice(sampling["wrapMode"], TextureWrap::MirrorOnce, TextureWrap::Repeat);
    settings.wrapU = choice(sampling["wrapU"], TextureWrap::MirrorOnce, wrap);
    settings.wrapV = choice(sampling["wrapV"], TextureWrap::MirrorOnce, wrap);
    settings.filter = choice(sampling["filterMode"], TextureFilter::Trilinear, TextureFilter::Bilinear);
    settings.mipmaps = mipmaps["enableMipMap"].text != "0";
    settings.normalMap =
        type == normalMapType || (!importer.find("textureShape") && bump["externalNormalMap"].text == "1");
    settings.srgb =
        mipmaps.find("sRGBTexture") ? mipmaps["sRGBTexture"].text != "0" : mipmaps["linearTexture"].text != "1";
    const int columns = importer["flipbookColumns"].integerOr(1);
    const int rows = importer["flipbookRows"].integerOr(1);
    if (columns > 1 || rows > 1) {
        settings.columns = columns;
        settings.rows = rows;
    }

    using AlphaSource = TextureImport::AlphaSource;
    import.alpha = choice(importer["alphaUsage"], AlphaSource::Brightness,
                          importer["grayScaleToAlpha"].text == "1" ? AlphaSource::Brightness : AlphaSource::Input);
    if (bump["convertToNormalMap"].text == "1") {
        import.heightScale = bump["heightScale"].number().value_or(0.25F);
    }
    import.maximumSide = maximumSideOf(importer);
    if (type != spriteType) {
        import.rounding =
            choice(importer["nPOTScale"], TextureImport::Rounding::Smaller, TextureImport::Rounding::None);
    }
    return import;
}

ModelImport modelImportOf(const std::string& model) {
    const YamlNode importer = importerOf(model, "ModelImporter");
    const YamlNode& meshes = importer["meshes"];
    const std::optional<float> scale = meshes["globalScale"].number();
    // Before Unity had the switch, the scale alone converted the unit.
    return scale && *scale > 0 ? ModelImport{*scale, meshes["useFileScale"].text == "1"} : ModelImport{};
}

} // namespace penumbra::assets
