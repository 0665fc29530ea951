#include "assets/TextureFile.h"

#include "assets/Files.h"
#include "assets/ImageConversion.h"
#include "assets/MetaFile.h"
#include "assets/TextureLayout.h"
#include "base/Text.h"
#include "scene/Color.h"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace penumbra::assets {
namespace {

/// In the order +X, -X, +Y, -Y, +Z, -Z.
constexpr auto faceEndings = std::to_array<std::array<std::string_view, 6>>({
    {"px", "nx", "py", "ny", "pz", "nz"},
    {"posx", "negx", "posy", "negy", "posz", "negz"},
    {"+x", "-x", "+y", "-y", "+z", "-z"},
    {"right", "left", "up", "down", "front", "back"},
    {"right", "left", "top", "bottom", "front", "back"},
    {"rt", "lf", "up", "dn", "ft", "bk"},
});

/// `change` gets the four channels of a pixel, and the value that stands for 1.
template <typename Change>
void changePixels(Image& image, const Change& change) {
    const auto changeAll = [&change]<typename Channel>(std::vector<Channel>& pixels) {
        for (std::size_t i = 0; i < pixels.size(); i += 4) {
            change(&pixels[i], Channel(std::is_same_v<Channel, float> ? 1 : 255));
        }
    };
    std::visit(changeAll, image.pixels);
}

Image normalsFromHeights(const Image& heights, float scale) {
    const auto [width, height] = heights.size;
    const auto heightAt = [&heights](int x, int y) {
        const PixelSize size = heights.size;
        return brightnessOf(heights.at({(x + size.width) % size.width, (y + size.height) % size.height}));
    };
    // A bumpiness of 1 makes white stand this many texels above black.
    const float steepness = scale * 64;
    Image::Bytes normals;
    normals.reserve(static_cast<std::size_t>(width) * height * 4);
    for (int y = height - 1; y >= 0; --y) {
        for (int x = 0; x < width; ++x) {
            const glm::vec2 fall{heightAt(x - 1, y) - heightAt(x + 1, y), heightAt(x, y + 1) - heightAt(x, y - 1)};
            const glm::vec3 packed = glm::normalize(glm::vec3(fall * steepness / 2.0F, 1)) * 127.5F + 128.0F;
            for (const float channel : {packed.x, packed.y, packed.z, 255.0F}) {
                normals.push_back(static_cast<std::uint8_t>(channel));
            }
        }
    }
    return {heights.size, std::move(normals)};
}

int roundedSide(int side, TextureImport::Rounding rounding) {
    const auto smaller = static_cast<int>(std::bit_floor(static_cast<unsigned>(side)));
    const auto larger = static_cast<int>(std::bit_ceil(static_cast<unsigned>(side)));
    switch (rounding) {
    case TextureImport::Rounding::Nearest: return side - smaller < larger - side ? smaller : larger;
    case TextureImport::Rounding::Larger: return larger;
    case TextureImport::Rounding::Smaller: return smaller;
    default: return side;
    }
}

void applyImport(Image& image, const TextureImport& import, TextureShape shape) {
    if (shape == TextureShape::Flat) {
        const PixelSize rounded{roundedSide(image.size.width, import.rounding),
                                roundedSide(image.size.height, import.rounding)};
        if (const PixelSize size = fittedInto(rounded, import.maximumSide.value_or(limits::textureSide));
            size != image.size) {
            image = resized(image, size);
        }
    }
    if (import.settings.normalMap) {
        if (import.heightScale) {
            image = normalsFromHeights(image, *import.heightScale);
        }
        // Unity's packing on desktop: X moves to alpha. Shaders that unpack by hand rely on it.
        changePixels(image, [](auto* pixel, auto one) {
            pixel[3] = std::exchange(pixel[0], one);
            pixel[2] = pixel[1];
        });
    } else if (import.alpha == TextureImport::AlphaSource::None) {
        changePixels(image, [](auto* pixel, auto one) { pixel[3] = one; });
    } else if (import.alpha == TextureImport::AlphaSource::Brightness) {
        changePixels(image, [](auto* pixel, auto one) {
            pixel[3] = static_cast<decltype(one)>((pixel[0] + pixel[1] + pixel[2]) / 3);
        });
    }
}

Result<Image> importedImage(const std::string& path, const TextureImport& import, TextureShape shape) {
    Result<Image> image = loadImage(path);
    if (image) {
        applyImport(*image, import, shape);
    }
    return image;
}

Result<std::vector<Image>> separateFaces(const std::vector<std::string>& files, const TextureImport& import) {
    std::vector<Image> faces;
    for (const std::string& file : files) {
        const Result<Image> image = importedImage(file, import, TextureShape::Cube);
        if (!image) {
            return fail(image.error());
        }
        // Skyboxes often come with a small bottom face.
        const int side = faces.empty() ? image->size.width : faces.front().size.width;
        faces.push_back(asCubeFace(image->size == PixelSize{side, side} ? *image : resized(*image, {side, side})));
    }
    return faces;
}

Result<std::vector<Image>> layersOf(const std::string& path, TextureShape shape, const TextureImport& import) {
    const bool isCube = shape == TextureShape::Cube || shape == TextureShape::CubeArray;
    if (const auto files = isCube ? cubeFaceFilesOf(path) : std::vector<std::string>(); !files.empty()) {
        return separateFaces(files, import);
    }
    return importedImage(path, import, shape).and_then([&](Image image) -> Result<std::vector<Image>> {
        if (isCube) {
            return cubeFacesOf(image);
        }
        if (shape == TextureShape::Flat) {
            std::vector<Image> layers;
            layers.push_back(std::move(image));
            return layers;
        }
        return atlasCellsOf(image, import.settings.columns, import.settings.rows, shape)
            .map_error([&](const Failure& f) {
                return Failure{fmt::format("cannot use '{}' as an atlas: {}", path, f.message)};
            });
    });
}

} // namespace

std::vector<std::string> cubeFaceFilesOf(const std::string& path) {
    const std::string folder = folderOf(path);
    const std::string stem = stemOf(path);
    const std::string fileEnding = fileNameOf(path).substr(stem.size());
    for (const auto& endings : faceEndings) {
        const auto own =
            std::ranges::find_if(endings, [&stem](auto ending) { return endsWithIgnoringCase(stem, ending); });
        if (own == endings.end()) {
            continue;
        }
        const std::vector<std::string> names = entriesOf(folder);
        std::vector<std::string> files;
        for (const std::string_view ending : endings) {
            const std::string wanted = stem.substr(0, stem.size() - own->size()).append(ending).append(fileEnding);
            const auto found =
                std::ranges::find_if(names, [&](const auto& name) { return equalsIgnoringCase(name, wanted); });
            if (found != names.end()) {
                files.push_back(absolutePath(*found, folder));
            }
        }
        if (files.size() == endings.size()) {
            return files;
        }
    }
    return {};
}

Result<Texture> loadTexture(const std::string& path, TextureShape shape,
                            const std::optional<TextureSettings>& settings) {
    TextureImport import = textureImportOf(path);
    import.settings = settings.value_or(import.settings);
    import.settings.srgb = import.settings.srgb && !import.settings.normalMap;
    return layersOf(path, shape, import).map([&](std::vector<Image> layers) {
        return Texture{.shape = shape, .layers = std::move(layers), .settings = import.settings};
    });
}

} // namespace penumbra::assets
