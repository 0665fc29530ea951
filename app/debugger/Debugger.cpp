#include "debugger/Debugger.h"

#include "model/Strings.h"

namespace penumbra::app {
namespace {

/// An explanation compiles several programs, which would hold up the picture of the next key press.
constexpr int typingPauseMs = 200;

} // namespace

std::optional<Watch> followed(const Watch& watch, const Documents& documents) {
    if (std::ranges::count(documents.all(), watch.document, &std::unique_ptr<Document>::get) == 0) {
        return std::nullopt;
    }
    const SourcePtr& text = watch.document->source();
    std::optional<inspect::Probe> probe =
        text == watch.text ? watch.probe : followEdit(watch.probe, *watch.text, *text);
    return probe ? std::optional(Watch{std::move(*probe), text, watch.document}) : std::nullopt;
}

Debugger::Debugger(Workspace& workspace, Viewport& viewport, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_viewport(viewport) {
    m_explainTimer.setSingleShot(true);
    connect(&m_explainTimer, &QTimer::timeout, this, &Debugger::explain);
    connect(&viewport.renderThread(), &RenderThread::frameShown, this, &Debugger::followFrame);
    connect(&workspace.documents(), &Documents::changed, this, &Debugger::followText);
    connect(&workspace, &Workspace::filesChanged, this, [this] { m_filesChanged = true; });
    connect(&workspace.scene(), &SceneModel::replaced, this, [this] {
        m_asked.reset();
        m_explanation.reset();
        showPicture();
        emit explained();
    });
}

void Debugger::change(const std::function<void(Sight&)>& change) {
    change(m_sight);
    m_sight.asked = isListenedTo() ? m_asked : std::nullopt;
    m_sight.shadows = m_explanation ? m_explanation->shadows : std::vector<inspect::ShadowDepths>{};
    m_sight.font = m_viewport.font();
    m_sight.pixelRatio = m_viewport.devicePixelRatioF();
    const auto look = [examiner = m_examiner, sight = m_sight, self = QPointer(this)](RenderTools tools,
                                                                                      bool isNewPicture) {
        const Seen before = examiner->seen();
        LensView view{examiner->look(sight, tools, isNewPicture)};
        if (examiner->seen() != before) {
            view.report = [self, seen = examiner->seen()] {
                if (self) {
                    self->m_seen = seen;
                    emit self->seenChanged();
                }
            };
        }
        return view;
    };
    m_viewport.setLens({look, m_sight.watch || m_sight.event});
    emit sightChanged();
}

void Debugger::watch(Watch watch) {
    change([&](Sight& sight) {
        sight.watch = std::move(watch);
        sight.event.reset();
        sight.levels = {};
    });
}

void Debugger::showEvent(inspect::EventId event) {
    pause();
    change([&](Sight& sight) {
        sight.levels = sight.event ? sight.levels : Levels{};
        sight.watch.reset();
        sight.event = event;
    });
}

void Debugger::showPicture() {
    change([](Sight& sight) {
        sight.watch.reset();
        sight.event.reset();
        sight.graphed.reset();
        sight.line.reset();
    });
}

void Debugger::pause() {
    if (m_workspace.report().animated) {
        m_workspace.clock().setPlaying(false);
    }
}

void Debugger::followText() {
    const std::optional<Watch> now = m_sight.watch ? followed(*m_sight.watch, m_workspace.documents()) : std::nullopt;
    if (now != m_sight.watch) {
        change([&](Sight& sight) { sight.watch = now; });
    }
}

void Debugger::followFrame(const ShownFrame& frame) {
    const bool isNew = std::exchange(m_filesChanged, false) || frame.content != m_shown;
    m_shown = frame.content;
    if (m_sight.asked && (isNew || !m_workspace.clock().state().playing || !m_workspace.report().animated)) {
        m_explainTimer.start(typingPauseMs);
    }
    if (isNew) {
        emit contentShown();
    }
}

void Debugger::askWhy(Spot spot) {
    pause();
    m_asked = spot;
    change([](Sight& /*sight*/) {});
    m_explainTimer.start(0);
}

void Debugger::setListening(const QWidget* panel, bool listens) {
    if (listens ? m_listeners.insert(panel).second : m_listeners.erase(panel) > 0) {
        change([](Sight& /*sight*/) {});
        m_explainTimer.start(0);
    }
}

void Debugger::explain() {
    if (!m_sight.asked) {
        return;
    }
    ask(
        this, [spot = *m_asked](inspect::Subject& frame) { return explainPixel(frame, spot.in(frame.view().size)); },
        [this, scene = m_shown.scene](std::optional<inspect::Explanation> explanation) {
            m_explained = scene;
            m_explanation = m_asked ? std::move(explanation) : std::nullopt;
            change([](Sight& /*sight*/) {});
            emit explained();
        });
}

void Debugger::apply(const inspect::Fix& fix) {
    if (const auto* time = std::get_if<inspect::TimeFix>(&fix.change)) {
        m_workspace.clock().setTime(time->seconds);
        return;
    }
    if (const auto* edit = std::get_if<inspect::SceneFix>(&fix.change)) {
        // A fix knows its material by number, and the numbers change when one is removed.
        if (m_explained && m_explained->materials.size() == m_workspace.scene().scene().materials.size()) {
            m_workspace.scene().edit(qt(fix.label), *edit);
        }
        return;
    }
    const auto& [source, edit] = std::get<inspect::TextFix>(fix.change);
    emit m_workspace.revealRequested(locate({source.get(), edit.begin, edit.begin}));
    Document* document = m_workspace.documents().find(source->path());
    if (document && document->source()->text() == source->text()) {
        document->apply({edit});
    } else if (document) {
        emit m_workspace.notified(tr("The text has changed since this picture was drawn. Mend its errors first."));
    }
}

} // namespace penumbra::app
