#pragma once

#include "inspect/Subject.h"

namespace penumbra::inspect {

/// Where the user's code makes NaN or infinity.
struct FaultPicture {
    struct Cause {
        /// The first operation that made it.
        Location location;
        bool isNan = false;
        std::size_t pixels = 0;
        /// How many of them still have it in their colour. A saturate or a comparison can swallow it.
        std::size_t pixelsInColor = 0;
    };
    struct Mark {
        /// 0 for none, otherwise 1 more than an index into `causes`.
        std::uint16_t cause = 0;
        bool inColor = false;
    };

    PixelSize size;
    /// The top row first.
    std::vector<Mark> marks;
    std::vector<Cause> causes;

    Mark at(Pixel pixel) const { return marks[static_cast<std::size_t>(pixel.y) * size.width + pixel.x]; }
};

FaultPicture findFaults(Subject& subject);

} // namespace penumbra::inspect
