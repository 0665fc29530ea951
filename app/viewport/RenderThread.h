#pragma once

#include "gl/Renderer.h"
#include "model/Workspace.h"
#include "viewport/Gizmos.h"

#include <QPointer>

#include <condition_variable>
#include <deque>
#include <mutex>

class QOffscreenSurface;
class QThread;
class QWindow;

namespace penumbra::app {

/// What a job on the render thread works with. The context is current, and the library has the newest text.
struct RenderTools {
    library::Library& library;
    /// Null if there is no OpenGL, and until a picture has been drawn.
    gl::Renderer* renderer;
    /// Counts the renderers so far. After a reset of the driver there is a new one, perhaps at the same address.
    int rendererNumber = 0;
};

struct LensView {
    /// Premultiplied RGBA of the picture's size, or null.
    QImage image;
    /// Runs on the UI thread once the screen shows the image.
    std::function<void()> report;
};

/// Looks into the frame on the render thread each time that it is shown, and may lay an image over it.
struct Lens {
    std::function<LensView(RenderTools tools, bool isNewPicture)> look;
    /// Then there are no handles.
    bool hidesScene = false;
};

/// Everything that decides what the viewport shows. Immutable once it is handed over.
struct FrameRequest {
    WorkspaceSnapshot content;
    /// Its time comes from `clock`.
    plan::View view;
    ClockState clock;
    GizmoSettings gizmos;
    Lens lens;
    /// Shown as the badge while the picture is from an earlier version of a shader.
    QString staleBadge;
    /// Off, shaders are still compiled so that problems show, but nothing is drawn.
    bool exposed = false;
    /// Nothing of the scene reaches the driver.
    bool suspended = false;
    double refreshRate = 60;
};

struct ShownFrame {
    WorkspaceSnapshot content;
    /// To compile and draw, without the wait for the display.
    double milliseconds = 0;
};

/// Owns the viewport's OpenGL context and a Library, on a thread of their own. It draws the newest request only, and
/// again only if that request changes or its picture depends on the time. Call it from the UI thread.
class RenderThread : public QObject {
    Q_OBJECT

public:
    RenderThread(QWindow& window, const std::vector<std::string>& includeFolders);
    ~RenderThread() override;

    void request(FrameRequest frame);
    /// Draws the same request again, as after a change on the disk.
    void redraw();
    /// Returns once the thread has let go of the window, which it does until an exposed request comes.
    void leaveWindow();

    /// Runs `work(RenderTools)` between frames, then `then(result)` on the UI thread if `receiver` still lives.
    template <typename Work, typename Then>
    void ask(QObject* receiver, Work work, Then then) {
        post([this, receiver = QPointer(receiver), work = std::move(work), then = std::move(then)](RenderTools tools) {
            QMetaObject::invokeMethod(this, [receiver, then, result = work(tools)]() mutable {
                if (receiver) {
                    then(std::move(result));
                }
            });
        });
    }

signals:
    void frameBegun();
    /// Comes before frameShown(), and also while the viewport is hidden.
    void reported(const plan::FrameReport& report);
    void frameShown(const ShownFrame& frame);
    void failed(const QString& message);
    /// The context was lost. A new one is ready, and draws from the next request on.
    void driverWasReset();

private:
    class Painter;
    using Job = std::function<void(RenderTools)>;

    void post(Job job);
    void announceReset();
    void run(QWindow& window, const std::vector<std::string>& includeFolders);

    std::unique_ptr<QOffscreenSurface> m_offscreen;
    std::unique_ptr<QThread> m_thread;

    std::mutex m_mutex;
    std::condition_variable m_wake;
    FrameRequest m_request;
    std::deque<Job> m_jobs;
    bool m_requested = false;
    bool m_redraw = false;
    bool m_resetIsUnheard = false;
    bool m_stopping = false;
};

} // namespace penumbra::app
