#include "debugger/FalseColor.h"

#include "assets/ImageConversion.h"
#include "inspect/Curve.h"
#include "scene/Color.h"

#include <glm/common.hpp>
#include <glm/ext/vector_uint4_sized.hpp>

#include <cmath>

namespace penumbra::app {
namespace {

using inspect::Reach;
using Texel = glm::u8vec4;

constexpr Texel shade(12, 13, 16, 190);
constexpr Texel surround(20, 21, 25, 255);
constexpr glm::vec3 belowZero(0.15F, 0.5F, 1);

Texel texelOf(const QColor& color) {
    return {color.red(), color.green(), color.blue(), 255};
}

Texel texelOf(glm::vec3 color) {
    const auto byte = [](float part) { return qRound(std::clamp(part, 0.0F, 1.0F) * 255); };
    return {byte(color.r), byte(color.g), byte(color.b), 255};
}

float fractionOf(float number, Range<float> range) {
    return range.to == range.from ? 0.5F : (number - range.from) / (range.to - range.from);
}

Texel faultTexel(float number) {
    return texelOf(std::isnan(number) ? nanColor : infinityColor);
}

Texel numberTexel(float number, Range<float> range) {
    if (!std::isfinite(number)) {
        return faultTexel(number);
    }
    if (range.from < 0 && range.to > 0) {
        return texelOf(number < 0 ? belowZero * std::min(number / range.from, 1.0F) : glm::vec3(number / range.to));
    }
    return texelOf(glm::vec3(fractionOf(number, range)));
}

Texel vectorTexel(glm::vec4 numbers, int count, Range<float> range, bool encodes = false) {
    glm::vec3 color(0);
    for (int index = 0; index < std::min(count, 3); ++index) {
        if (!std::isfinite(numbers[index])) {
            return faultTexel(numbers[index]);
        }
        color[index] = fractionOf(numbers[index], range);
    }
    return texelOf(encodes ? linearToSrgb(color) : color);
}

int componentOf(Channel channel, int count) {
    return std::clamp(static_cast<int>(channel) - static_cast<int>(Channel::X), 0, count - 1);
}

template <typename Paint>
void forEachTexel(QImage& image, const Paint& paint) {
    for (int y = 0, width = image.width(); y < image.height(); ++y) {
        auto* row = reinterpret_cast<Texel*>(image.scanLine(y));
        for (int x = 0; x < width; ++x) {
            paint(Pixel{x, y}, row[x]);
        }
    }
}

bool isDot(Pixel pixel) {
    return (pixel.x / 2 + pixel.y / 2) % 2 == 0;
}

} // namespace

QColor colorOfNumber(float number, Range<float> range) {
    const Texel texel = numberTexel(number, range);
    return {texel.r, texel.g, texel.b};
}

QColor notReachedColor(Pixel pixel) {
    return (pixel.x + pixel.y) / 5 % 2 == 0 ? QColor(122, 84, 48) : QColor(66, 46, 30);
}

bool showsOneNumber(const inspect::ValuePicture& picture, Channel channel) {
    return picture.components == 1 || channel != Channel::All;
}

inspect::Extent extentOf(const inspect::ValuePicture& picture, Channel channel) {
    inspect::Extent extent = picture.extents.at(componentOf(channel, picture.components));
    if (channel == Channel::All) {
        extent.include(picture.extents[1]);
        extent.include(picture.extents[2]);
    }
    return extent;
}

Range<float> rangeAround(const inspect::Extent& extent) {
    // Interpolation overshoots by a little at the edges of triangles.
    constexpr float slack = 0.002F;
    const float reach = std::max(-extent.least(), extent.most()) * (1 - slack);
    const bool isSigned = extent.least() < -slack * reach;
    const bool suitsUnit = reach == 0 || (!isSigned && reach > 0.25F && reach <= 1);
    const float top = suitsUnit ? 1 : static_cast<float>(inspect::roundStep(reach, 1));
    return {isSigned ? -top : 0, top};
}

QImage clearImage(PixelSize size) {
    QImage image = assets::allocated({size.width, size.height, QImage::Format_RGBA8888_Premultiplied});
    image.fill(Qt::transparent);
    return image;
}

QImage paintValues(const inspect::ValuePicture& picture, Channel channel, Range<float> range) {
    const bool isGrey = showsOneNumber(picture, channel);
    const int component = componentOf(channel, picture.components);
    QImage image = clearImage(picture.size());
    forEachTexel(image, [&](Pixel pixel, Texel& texel) {
        const inspect::Reading reading = picture.at(pixel);
        if (reading.reach != Reach::Reached) {
            texel = reading.reach == Reach::NotDrawn ? shade : texelOf(notReachedColor(pixel));
        } else if (reading.isDiscarded && pixel.x % 4 == 0 && pixel.y % 4 == 0) {
            texel = texelOf(glm::vec3(1, 0.4F, 0.3F));
        } else {
            texel = isGrey ? numberTexel(reading.value[component], range)
                           : vectorTexel(reading.value, picture.components, range);
        }
    });
    return image;
}

QImage paintThumbnail(const inspect::ValuePicture& picture, QSize size) {
    QImage image = paintValues(picture, Channel::All, rangeAround(extentOf(picture, Channel::All)));
    QRect drawn;
    forEachTexel(image, [&](Pixel pixel, Texel& texel) {
        if (texel.a < 255) {
            texel = Texel(0);
        } else if (!drawn.contains(pixel.x, pixel.y)) {
            drawn |= QRect(pixel.x, pixel.y, 1, 1);
        }
    });
    return image.copy(drawn).scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

const inspect::Plane& planeOf(const inspect::Capture& capture, Channel channel) {
    return capture.depth && (channel == Channel::Depth || !capture.color) ? *capture.depth : *capture.color;
}

QRect placeOf(const inspect::Capture& capture, const Sight& sight, PixelSize view) {
    const auto [width, height] = planeOf(capture, sight.levels.channel).samples.size;
    QRectF shown(0, 0, width, height);
    if (capture.drawnPart) {
        constexpr double leastMargin = 16;
        const auto [from, to] = *capture.drawnPart;
        QRect part(QPoint(from.x, from.y), QPoint(to.x, to.y));
        for (const inspect::ShadowDepths& each : sight.shadows) {
            if (each.target == capture.target && each.cubeFace == capture.cubeFace) {
                part |= QRect(each.texel.x, each.texel.y, 1, 1);
            }
        }
        const double margin = std::max(leastMargin, std::max(part.width(), part.height()) / 3.0);
        shown &= QRectF(part).adjusted(-margin, -margin, margin, margin);
    }
    const double scale = std::min(view.width / shown.width(), view.height / shown.height());
    const QPointF corner = QPointF(view.width, view.height) / 2 - shown.center() * scale;
    return {corner.toPoint(), (QSizeF(width, height) * scale).toSize()};
}

Pixel texelAt(Pixel pixel, PixelSize target, QRect place) {
    return {static_cast<int>((pixel.x - place.x() + 0.5) * target.width / place.width()),
            static_cast<int>((pixel.y - place.y() + 0.5) * target.height / place.height())};
}

QImage paintTarget(const inspect::Capture& capture, const Sight& sight, Range<float> range, PixelSize view) {
    const Channel channel = sight.levels.channel;
    const gl::Samples& samples = planeOf(capture, channel).samples;
    const QRect place = placeOf(capture, sight, view);
    const bool isGrey = samples.channels == 1 || (channel != Channel::All && channel != Channel::Depth);
    const int component = componentOf(channel, samples.channels);
    QImage image = clearImage(view);
    forEachTexel(image, [&](Pixel pixel, Texel& texel) {
        if (!place.contains(pixel.x, pixel.y)) {
            texel = surround;
            return;
        }
        const glm::vec4 value = samples.at(texelAt(pixel, samples.size, place));
        texel = isGrey ? numberTexel(value[component], range) : vectorTexel(value, 3, range, capture.isLinear);
    });
    return image;
}

void markFaults(QImage& image, const inspect::FaultPicture& faults) {
    forEachTexel(image, [&](Pixel pixel, Texel& texel) {
        if (const inspect::FaultPicture::Mark mark = faults.at(pixel);
            mark.cause > 0 && (mark.inColor || isDot(pixel))) {
            texel = texelOf(faults.causes[mark.cause - 1].isNan ? nanColor : infinityColor);
        }
    });
}

} // namespace penumbra::app
