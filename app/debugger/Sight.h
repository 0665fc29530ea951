#pragma once

#include "inspect/Explanation.h"
#include "inspect/Faults.h"

#include <QFont>

/// What passes between the debugger's panels and the render thread.
namespace penumbra::app {

class Document;

/// A place in the viewport, in heights from its centre, so that it stays on the same surface when the view is resized.
struct Spot {
    glm::dvec2 offset{0};

    static Spot of(Pixel pixel, PixelSize size) {
        return {glm::dvec2(pixel.x + 0.5 - size.width / 2.0, pixel.y + 0.5 - size.height / 2.0) /
                static_cast<double>(size.height)};
    }
    /// The nearest pixel that is in the view.
    Pixel in(PixelSize size) const {
        const auto along = [&](double part, int length) {
            return std::clamp(static_cast<int>(part * size.height + length / 2.0), 0, std::max(length - 1, 0));
        };
        return {along(offset.x, size.width), along(offset.y, size.height)};
    }
    bool operator==(const Spot&) const = default;
};

/// A probe with the text that its line and column count in.
struct Watch {
    inspect::Probe probe;
    SourcePtr text;
    /// Only to know it by, since saving can change its path. It may have been closed.
    const Document* document = nullptr;

    bool operator==(const Watch&) const = default;
};

enum class Channel { All, X, Y, Z, W, Depth };

/// How numbers become colours.
struct Levels {
    Channel channel = Channel::All;
    /// Absent, it is fitted to the numbers.
    std::optional<Range<float>> range;

    bool operator==(const Levels&) const = default;
};

enum class GraphKind { OverTime, AlongLine };

/// What the user wants to see.
struct Sight {
    /// At most one of these two takes the picture's place.
    std::optional<Watch> watch;
    std::optional<inspect::EventId> event;
    Levels levels;
    bool listsEvents = false;
    bool marksFaults = false;

    GraphKind graph = GraphKind::OverTime;
    std::optional<Spot> graphed;
    std::optional<Range<Spot>> line;
    /// The pixel that is being explained, and where it falls in the shadow maps.
    std::optional<Spot> asked;
    std::vector<inspect::ShadowDepths> shadows;

    std::optional<Pixel> pointer;
    QFont font;
    double pixelRatio = 1;
};

/// What the render thread found for a Sight. Each part is null unless it was wanted.
struct Seen {
    std::optional<Watch> watch;
    std::shared_ptr<const inspect::ValuePicture> values;
    /// Why the watch has no values.
    QString failure;
    std::shared_ptr<const std::vector<inspect::Event>> events;
    std::shared_ptr<const inspect::Capture> capture;
    /// Of the captured event.
    QString eventName;
    std::shared_ptr<const inspect::FaultPicture> faults;
    /// The numbers at the two ends of the colours.
    Range<float> range{0, 1};

    bool operator==(const Seen&) const = default;
};

} // namespace penumbra::app
