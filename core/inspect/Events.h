#pragma once

#include "inspect/Values.h"

/// The frame as a list of events, to step through.
namespace penumbra::inspect {

struct EventId {
    std::size_t step = 0;
    /// Absent for the step as a whole.
    std::optional<std::size_t> draw;

    auto operator<=>(const EventId&) const = default;
};

struct Event {
    EventId id;
    std::string name;
    /// The pass of a draw, or what a step does besides drawing.
    std::string detail;

    bool operator==(const Event&) const = default;
};

/// Each step, followed by its draws.
std::vector<Event> listEvents(const Subject& subject);

struct FactGroup {
    std::string title;
    std::vector<std::pair<std::string, std::string>> facts;
};

/// One plane of a target.
struct Plane {
    gl::Samples samples;
    /// Of a depth plane, without what is still clear and the farthest fiftieth of the rest.
    Extent extent;
};

/// The state of things just after an event.
struct Capture {
    std::string target;
    int cubeFace = 0;
    std::optional<Plane> color;
    std::optional<Plane> depth;
    /// Whether the colours are linear, and need encoding for a display.
    bool isLinear = false;
    /// Whether its pixels are the camera's.
    bool isScreen = false;
    /// Of a shadow map, the texels around what the step has drawn so far, which may be a few specks of the whole.
    std::optional<Range<Pixel>> drawnPart;
    std::vector<FactGroup> groups;
    /// Of a draw's pass, if the user wrote it.
    std::optional<Location> pass;
    double milliseconds = 0;
};

/// An id past the end stands for the last event there.
Capture captureEvent(Subject& subject, EventId id);

} // namespace penumbra::inspect
