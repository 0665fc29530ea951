#pragma once

#include "debugger/Sight.h"
#include "viewport/RenderThread.h"

namespace penumbra::app {

/// The debugger's half on the render thread. It redoes only what a new picture or a changed Sight calls for, so that
/// moving the pointer draws nothing.
class Examiner {
public:
    /// Null until a frame has been drawn.
    inspect::Subject* subject(RenderTools tools);
    /// What to lay over the picture, which may be nothing.
    QImage look(const Sight& sight, RenderTools tools, bool isNewPicture);
    const Seen& seen() const { return m_seen; }

private:
    /// Returns whether anything in the picture changed.
    bool gather(const Sight& sight, inspect::Subject& frame, bool isNewPicture);
    void fitRange(const Sight& sight, bool onlyTimeMoved);

    std::optional<inspect::Subject> m_subject;
    int m_rendererNumber = 0;
    Sight m_sight;
    Seen m_seen;
    double m_time = 0;
    /// It only grows while time runs, so that the colours do not pulse.
    inspect::Extent m_extent;
    QImage m_picture;
};

} // namespace penumbra::app
