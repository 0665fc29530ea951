#pragma once

#include "assets/ImageFile.h"

class QImage;

namespace penumbra::assets {

/// Qt answers a lack of memory with a null image. This throws std::bad_alloc for one, as all else does.
QImage allocated(QImage image);

/// Floats are clamped to 0..1 and not encoded.
QImage toQImage(const Image& image, Alpha alpha);

/// Averages when it shrinks. Alpha is a channel like the others, because shaders keep all sorts in it.
Image resized(const Image& image, PixelSize size);

/// The largest size with the same proportions whose sides are at most `side`; never larger than it was.
PixelSize fittedInto(PixelSize size, int side);

} // namespace penumbra::assets
