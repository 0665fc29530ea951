#include "assets/ImageConversion.h"

#include <QImage>

#include <algorithm>

namespace penumbra::assets {

QImage allocated(QImage image) {
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    return image;
}

QImage toQImage(const Image& image, Alpha alpha) {
    const auto* bytes = std::get_if<Image::Bytes>(&image.pixels);
    const auto* data =
        bytes ? bytes->data() : reinterpret_cast<const uchar*>(std::get<Image::Floats>(image.pixels).data());
    const QImage view(data, image.size.width, image.size.height,
                      bytes ? QImage::Format_RGBA8888 : QImage::Format_RGBA32FPx4);
    // Mirroring leaves an image of one pixel pointing at the caller's memory.
    return allocated((view.height() > 1 ? view.mirrored() : view.copy())
                         .convertToFormat(alpha == Alpha::Kept ? QImage::Format_RGBA8888 : QImage::Format_RGB888));
}

Image resized(const Image& image, PixelSize size) {
    const auto resize = [&]<typename Channel>(const std::vector<Channel>& from) {
        // Calling the pixels premultiplied makes Qt scale each channel by itself.
        const QImage::Format format = std::is_same_v<Channel, float> ? QImage::Format_RGBA32FPx4_Premultiplied
                                                                     : QImage::Format_RGBA8888_Premultiplied;
        const QImage scaled =
            allocated(QImage(reinterpret_cast<const uchar*>(from.data()), image.size.width, image.size.height, format)
                          .scaled(size.width, size.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                          .convertToFormat(format));
        const auto* first = reinterpret_cast<const Channel*>(scaled.constBits());
        return Image{size, std::vector<Channel>(first, first + scaled.sizeInBytes() / sizeof(Channel))};
    };
    return std::visit(resize, image.pixels);
}

PixelSize fittedInto(PixelSize size, int side) {
    const int longest = std::max(size.width, size.height);
    if (longest <= side) {
        return size;
    }
    return {std::max(size.width * side / longest, 1), std::max(size.height * side / longest, 1)};
}

} // namespace penumbra::assets
