#include "assets/TextureLayout.h"

#include "base/Limits.h"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <future>
#include <numbers>

namespace penumbra::assets {
namespace {

constexpr int faceCount = 6;
constexpr int largestProjectedFace = 2048;

enum class RowOrder { BottomFirst, TopFirst, TopFirstTurnedAround };

/// `corner` is the top left of the part.
Image partOf(const Image& image, Pixel corner, PixelSize size, RowOrder order) {
    const auto cut = [&]<typename Channel>(const std::vector<Channel>& from) {
        std::vector<Channel> to;
        to.reserve(static_cast<std::size_t>(size.width) * size.height * 4);
        for (int i = 0; i < size.height; ++i) {
            const int y = corner.y + (order == RowOrder::TopFirst ? i : size.height - 1 - i);
            const Channel* row =
                &from[(static_cast<std::size_t>(image.size.height - 1 - y) * image.size.width + corner.x) * 4];
            for (int x = 0; x < size.width; ++x) {
                const std::size_t column = order == RowOrder::TopFirstTurnedAround ? size.width - 1 - x : x;
                to.insert(to.end(), row + column * 4, row + column * 4 + 4);
            }
        }
        return Image{size, std::move(to)};
    };
    return std::visit(cut, image.pixels);
}

/// Where the faces +X, -X, +Y, -Y, +Z and -Z lie in a grid of squares.
struct FaceGrid {
    int columns = 0;
    int rows = 0;
    std::array<Pixel, faceCount> cells;
    /// In an upright cross, -Z hangs below -Y and so is upside down.
    bool lastTurnedAround = false;
};

constexpr auto faceGrids = std::to_array<FaceGrid>({
    {4, 3, {{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}}},
    {3, 4, {{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {1, 3}}}, true},
    {6, 1, {{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}}}},
    {1, 6, {{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}}}},
});

/// The middle of the picture is +Z.
glm::vec2 panoramaUv(glm::vec3 direction) {
    constexpr float pi = std::numbers::pi_v<float>;
    return {0.5F + std::atan2(direction.x, direction.z) / (2 * pi),
            0.5F + std::asin(std::clamp(direction.y, -1.0F, 1.0F)) / pi};
}

/// The ball is seen along +Z, so its middle shows -Z.
glm::vec2 mirrorBallUv(glm::vec3 direction) {
    const glm::vec3 normal = direction - glm::vec3(0, 0, 1);
    return glm::vec2(normal) / std::max(glm::length(normal), 1e-6F) * 0.5F + 0.5F;
}

template <typename Channel>
glm::vec4 sampled(const std::vector<Channel>& pixels, PixelSize size, glm::vec2 uv) {
    const glm::vec2 at = uv * glm::vec2(size.width, size.height) - 0.5F;
    const glm::vec2 corner = glm::floor(at);
    const auto texel = [&](int dx, int dy) {
        const int x = (static_cast<int>(corner.x) + dx + size.width) % size.width;
        const int y = std::clamp(static_cast<int>(corner.y) + dy, 0, size.height - 1);
        const Channel* p = &pixels[(static_cast<std::size_t>(y) * size.width + x) * 4];
        return glm::vec4(p[0], p[1], p[2], p[3]);
    };
    const glm::vec2 part = at - corner;
    return glm::mix(glm::mix(texel(0, 0), texel(1, 0), part.x), glm::mix(texel(0, 1), texel(1, 1), part.x), part.y);
}

Image projectedFace(const Image& image, int face) {
    const bool isBall = image.size.width == image.size.height;
    const auto wanted = static_cast<unsigned>(image.size.width / (isBall ? 2 : 4));
    const int side = std::min(static_cast<int>(std::bit_ceil(wanted)), largestProjectedFace);
    const auto project = [&]<typename Channel>(const std::vector<Channel>& from) {
        constexpr float rounding = std::is_same_v<Channel, float> ? 0 : 0.5F;
        std::vector<Channel> to(static_cast<std::size_t>(side) * side * 4);
        auto next = to.begin();
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const glm::vec3 direction = cubeDirection(face, (glm::vec2(x, y) + 0.5F) / static_cast<float>(side));
                const glm::vec4 color =
                    sampled(from, image.size, isBall ? mirrorBallUv(direction) : panoramaUv(direction));
                for (int channel = 0; channel < 4; ++channel) {
                    *next++ = static_cast<Channel>(color[channel] + rounding);
                }
            }
        }
        return Image{{side, side}, std::move(to)};
    };
    return std::visit(project, image.pixels);
}

PixelSize guessedCell(PixelSize size, TextureShape shape) {
    const int shorter = std::min(size.width, size.height);
    const auto cubeSide = static_cast<int>(std::lround(std::cbrt(static_cast<double>(size.width) * size.height)));
    const auto tiles = [size](int side) { return size.width % side == 0 && size.height % side == 0; };
    if (shape == TextureShape::Volume && cubeSide * cubeSide * cubeSide == size.width * size.height &&
        tiles(cubeSide)) {
        return {cubeSide, cubeSide};
    }
    return tiles(shorter) ? PixelSize{shorter, shorter} : size;
}

} // namespace

std::vector<Image> cubeFacesOf(const Image& image) {
    std::vector<Image> faces;
    for (const FaceGrid& grid : faceGrids) {
        const int side = image.size.width / grid.columns;
        if (side > 0 && image.size.width * grid.rows == image.size.height * grid.columns) {
            for (const Pixel cell : grid.cells) {
                const bool turned = grid.lastTurnedAround && faces.size() == faceCount - 1;
                faces.push_back(partOf(image, {cell.x * side, cell.y * side}, {side, side},
                                       turned ? RowOrder::TopFirstTurnedAround : RowOrder::TopFirst));
            }
            return faces;
        }
    }
    std::array<std::future<Image>, faceCount> projections;
    for (int face = 0; face < faceCount; ++face) {
        projections.at(face) = std::async(std::launch::async, projectedFace, std::cref(image), face);
    }
    std::ranges::transform(projections, std::back_inserter(faces), [](auto& face) { return face.get(); });
    return faces;
}

Image asCubeFace(const Image& picture) {
    return partOf(picture, {}, picture.size, RowOrder::TopFirst);
}

Result<std::vector<Image>> atlasCellsOf(const Image& image, int columns, int rows, TextureShape shape) {
    const PixelSize guess = guessedCell(image.size, shape);
    const bool guesses = columns <= 0 && rows <= 0;
    columns = guesses ? image.size.width / guess.width : std::max(columns, 1);
    rows = guesses ? image.size.height / guess.height : std::max(rows, 1);
    if (columns > image.size.width || rows > image.size.height || columns * rows > limits::textureLayers) {
        return fail(fmt::format("{}x{} pixels cannot be cut into {} columns and {} rows; the limit is {} cells",
                                image.size.width, image.size.height, columns, rows, limits::textureLayers));
    }
    const PixelSize cell{image.size.width / columns, image.size.height / rows};
    std::vector<Image> cells;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Pixel corner{column * image.size.width / columns, row * image.size.height / rows};
            cells.push_back(partOf(image, corner, cell, RowOrder::BottomFirst));
        }
    }
    return cells;
}

} // namespace penumbra::assets
