#pragma once

#include "scene/Texture.h"

#include <fmt/format.h>

namespace penumbra::bench {

inline Image gradientImage(PixelSize size) {
    Image::Bytes bytes(static_cast<std::size_t>(size.width) * size.height * 4);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        bytes[i] = static_cast<std::uint8_t>(i / 64 + i / 4 / size.width);
    }
    return {size, std::move(bytes)};
}

/// A level square with twice `side` squared triangles.
inline std::string gridAsObj(int side) {
    std::string text = "vn 0 1 0\n";
    for (int i = 0; i < (side + 1) * (side + 1); ++i) {
        text += fmt::format("v {} 0 {}\n", i % (side + 1), i / (side + 1));
    }
    for (int i = 0; i < side * side; ++i) {
        const int corner = i + i / side + 1;
        text += fmt::format("f {}//1 {}//1 {}//1 {}//1\n", corner, corner + side + 1, corner + side + 2, corner + 1);
    }
    return text;
}

} // namespace penumbra::bench
