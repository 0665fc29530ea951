#pragma once

#include "debugger/Examiner.h"
#include "viewport/Viewport.h"

namespace penumbra::app {

/// What the user is looking into, and what was found. The probe, frame and why panels are built on it.
class Debugger : public QObject {
    Q_OBJECT

public:
    Debugger(Workspace& workspace, Viewport& viewport, QObject* parent);

    Workspace& workspace() const { return m_workspace; }
    Viewport& viewport() const { return m_viewport; }

    const Sight& sight() const { return m_sight; }
    void change(const std::function<void(Sight&)>& change);
    /// It may be a frame behind sight().
    const Seen& seen() const { return m_seen; }

    void watch(Watch watch);
    /// Pauses a moving scene, as does askWhy().
    void showEvent(inspect::EventId event);
    void showPicture();

    /// The answer is kept up to date through edits, for as long as a panel listens.
    void askWhy(Spot spot);
    void setListening(const QWidget* panel, bool listens);
    bool isListenedTo() const { return !m_listeners.empty(); }
    /// Null until a pixel has been asked about.
    const inspect::Explanation* explanation() const { return m_explanation ? &*m_explanation : nullptr; }
    /// As one undo step.
    void apply(const inspect::Fix& fix);

    /// Runs `work(inspect::Subject&)` between frames, and gives `then` its result, or nothing if there is no frame.
    template <typename Work, typename Then>
    void ask(QObject* receiver, Work work, Then then) {
        m_viewport.renderThread().ask(
            receiver,
            [examiner = m_examiner, work = std::move(work)](RenderTools tools) {
                inspect::Subject* frame = examiner->subject(tools);
                return frame ? std::optional(work(*frame)) : std::nullopt;
            },
            std::move(then));
    }

signals:
    void sightChanged();
    /// Once the screen shows it.
    void seenChanged();
    void explained();
    /// The viewport has drawn a frame that differs from the one before in more than its time.
    void contentShown();

private:
    void pause();
    void followFrame(const ShownFrame& frame);
    void followText();
    void explain();

    Workspace& m_workspace;
    Viewport& m_viewport;
    std::shared_ptr<Examiner> m_examiner = std::make_shared<Examiner>();
    Sight m_sight;
    Seen m_seen;
    WorkspaceSnapshot m_shown;
    bool m_filesChanged = false;

    std::optional<Spot> m_asked;
    std::set<const QWidget*> m_listeners;
    std::optional<inspect::Explanation> m_explanation;
    ScenePtr m_explained;
    QTimer m_explainTimer;
};

/// The watch in its document's present text. Absent if its code or its document has gone.
std::optional<Watch> followed(const Watch& watch, const Documents& documents);

} // namespace penumbra::app
