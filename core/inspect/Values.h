#pragma once

#include "gl/Samples.h"
#include "inspect/Probe.h"
#include "inspect/Subject.h"

#include <array>

/// Probed values: as a picture, at a pixel, along a line and over time.
namespace penumbra::inspect {

enum class Reach {
    /// No pass with the probed line draws here.
    NotDrawn,
    /// A branch, a return or a discard keeps this pixel from the line.
    NotReached,
    Reached
};

struct Reading {
    Reach reach = Reach::NotDrawn;
    glm::vec4 value{0};
    /// How often the pixel reaches the line.
    int visits = 0;
    bool isDiscarded = false;
    /// The mesh's first texture coordinate.
    glm::vec2 uv{0};
};

/// The finite numbers among some values. Both ends are 0 if there is none.
class Extent {
public:
    void include(float number);
    void include(const Extent& other);
    float least() const { return m_range ? m_range->from : 0; }
    float most() const { return m_range ? m_range->to : 0; }

private:
    std::optional<Range<float>> m_range;
};

struct ValuePicture {
    /// As HLSL spells it.
    std::string type;
    int components = 4;
    /// Then the values are those of the corners, blended across each triangle.
    bool inVertexStage = false;
    /// Where several passes run the line, each object shows its first.
    std::string pass;
    /// One for each component.
    std::array<Extent, 4> extents;
    int mostVisits = 0;
    /// Whether any pixel is drawn and does not reach the line.
    bool missesSome = false;

    gl::Samples values;
    /// In the layout of Readout::Visits.
    gl::Samples states;
    int visit = 0;

    PixelSize size() const { return values.size; }
    Reading at(Pixel pixel) const;
    /// A pixel that has a value, near the middle of those that do.
    std::optional<Pixel> typicalPixel() const;
};

Result<ValuePicture> probePicture(Subject& subject, const Probe& probe);
/// The same for one pixel, which becomes the picture's only one.
Result<ValuePicture> probePixel(Subject& subject, const Probe& probe, Pixel pixel);

/// The probe for the text that the frame was drawn from, which is older than `text` while that has errors.
Probe probeInFrame(const Subject& subject, const Probe& probe, const SourceFile& text);

/// One for each pixel on the way, both ends included.
std::vector<Reading> readingsAlong(const ValuePicture& picture, Pixel from, Pixel to);

/// What the pixel reads at each time. Other objects hide nothing. With a `budget` in seconds, it stops early once
/// that is spent, after at least one time.
Result<std::vector<Reading>> readingsOverTime(Subject& subject, const Probe& probe, Pixel pixel,
                                              std::span<const double> times, std::optional<double> budget = {});

} // namespace penumbra::inspect
