#include "debugger/Examiner.h"

#include "debugger/Captions.h"
#include "debugger/FalseColor.h"
#include "model/Strings.h"

namespace penumbra::app {
namespace {

template <typename Value>
std::shared_ptr<const Value> shared(Value value) {
    return std::make_shared<const Value>(std::move(value));
}

QString nameOf(inspect::EventId id, const std::vector<inspect::Event>& events) {
    const auto after = std::ranges::upper_bound(events, id, {}, &inspect::Event::id);
    const inspect::Event& event = *(after - 1);
    return event.id.draw ? QString("%1 (%2)").arg(qt(event.name), qt(event.detail)) : qt(event.name);
}

} // namespace

inspect::Subject* Examiner::subject(RenderTools tools) {
    if (std::exchange(m_rendererNumber, tools.rendererNumber) != tools.rendererNumber) {
        m_subject.reset();
    }
    if (!m_subject && tools.renderer) {
        m_subject.emplace(tools.library, *tools.renderer);
    }
    return m_subject && m_subject->hasFrame() ? &*m_subject : nullptr;
}

QImage Examiner::look(const Sight& sight, RenderTools tools, bool isNewPicture) {
    inspect::Subject* frame = subject(tools);
    if (!frame) {
        m_seen = {};
        return {};
    }
    const PixelSize size = frame->view().size;
    const bool onlyTimeMoved = std::exchange(m_time, frame->view().time) != frame->view().time &&
                               sight.watch == m_sight.watch && sight.levels == m_sight.levels;
    if (gather(sight, *frame, isNewPicture) || sight.levels != m_sight.levels ||
        (m_seen.capture && placeOf(*m_seen.capture, sight, size) != placeOf(*m_seen.capture, m_sight, size))) {
        fitRange(sight, onlyTimeMoved);
        m_picture = m_seen.values    ? paintValues(*m_seen.values, sight.levels.channel, m_seen.range)
                    : m_seen.capture ? paintTarget(*m_seen.capture, sight, m_seen.range, size)
                    : m_seen.faults  ? clearImage(size)
                                     : QImage();
        if (m_seen.faults) {
            markFaults(m_picture, *m_seen.faults);
        }
    }
    m_sight = sight;
    if (m_picture.isNull() && !sight.watch && !sight.asked) {
        return {};
    }
    QImage image = m_picture.isNull() ? clearImage(size) : m_picture;
    Captions::paint(image, sight, m_seen);
    return image;
}

bool Examiner::gather(const Sight& sight, inspect::Subject& frame, bool isNewPicture) {
    const Seen before = std::exchange(m_seen, {.watch = sight.watch, .range = m_seen.range});
    const Seen kept = isNewPicture ? Seen{} : before;
    if (sight.watch && sight.watch == kept.watch) {
        m_seen.values = kept.values;
        m_seen.failure = kept.failure;
    } else if (sight.watch) {
        auto values = probePicture(frame, probeInFrame(frame, sight.watch->probe, *sight.watch->text));
        m_seen.failure = values ? QString() : capitalized(qt(values.error().message));
        m_seen.values = values ? shared(std::move(*values)) : nullptr;
    }
    if (sight.listsEvents || sight.event) {
        m_seen.events = kept.events ? kept.events : shared(listEvents(frame));
        m_seen.events = before.events && *before.events == *m_seen.events ? before.events : m_seen.events;
    }
    if (sight.event) {
        m_seen.capture =
            kept.capture && sight.event == m_sight.event ? kept.capture : shared(captureEvent(frame, *sight.event));
        m_seen.eventName = nameOf(*sight.event, *m_seen.events);
    } else if (sight.marksFaults) {
        m_seen.faults = kept.faults ? kept.faults : shared(findFaults(frame));
    }
    return m_seen != before;
}

void Examiner::fitRange(const Sight& sight, bool onlyTimeMoved) {
    m_extent = onlyTimeMoved ? m_extent : inspect::Extent{};
    Range<float> fitted{0, 1};
    if (m_seen.values) {
        m_extent.include(extentOf(*m_seen.values, sight.levels.channel));
        fitted = rangeAround(m_extent);
    } else if (m_seen.capture) {
        // Depths crowd near one end. The margin keeps the farthest surface apart from the white of cleared depth.
        const inspect::Plane& plane = planeOf(*m_seen.capture, sight.levels.channel);
        const float spread = std::max(plane.extent.most() - plane.extent.least(), 1e-4F);
        if (plane.samples.channels == 1 && plane.extent.most() > 0) {
            fitted = {plane.extent.least(), std::min(plane.extent.most() + spread / 4, 1.0F)};
        }
    }
    m_seen.range = sight.levels.range.value_or(fitted);
}

} // namespace penumbra::app
