#pragma once

#include "debugger/Sight.h"
#include "inspect/Faults.h"

#include <QImage>

/// Numbers as pictures, in premultiplied RGBA. Safe on any thread.
namespace penumbra::app {

inline constexpr QColor nanColor(255, 0, 255);
inline constexpr QColor infinityColor(0, 230, 255);

/// Black at 0 and white at the range's top; blue below 0 if the range goes there.
QColor colorOfNumber(float number, Range<float> range);
/// Stripes, for pixels that do not reach the line.
QColor notReachedColor(Pixel pixel);

/// Whether the channel makes a grey picture of the values, and not a coloured one.
bool showsOneNumber(const inspect::ValuePicture& picture, Channel channel);
inspect::Extent extentOf(const inspect::ValuePicture& picture, Channel channel);
/// 0 to 1 where that suits, and otherwise round numbers that keep 0 at the bottom or in the middle.
Range<float> rangeAround(const inspect::Extent& extent);
/// Where nothing is drawn, it shades what lies under it.
QImage paintValues(const inspect::ValuePicture& picture, Channel channel, Range<float> range);
/// Cut down to the pixels that are drawn, and scaled to fit.
QImage paintThumbnail(const inspect::ValuePicture& picture, QSize size);

/// A target that has no colour shows its depth in any channel.
const inspect::Plane& planeOf(const inspect::Capture& capture, Channel channel);
/// Where a target goes in the view: as large as it fits, or for a shadow map, as large as what it holds fits.
QRect placeOf(const inspect::Capture& capture, const Sight& sight, PixelSize view);
Pixel texelAt(Pixel pixel, PixelSize target, QRect place);
QImage paintTarget(const inspect::Capture& capture, const Sight& sight, Range<float> range, PixelSize view);

/// Solid where the fault reaches the colour, and dotted where later code swallows it.
void markFaults(QImage& image, const inspect::FaultPicture& faults);
QImage clearImage(PixelSize size);

} // namespace penumbra::app
