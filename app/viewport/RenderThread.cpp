#include "viewport/RenderThread.h"

#include "StackSize.h"
#include "model/Strings.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPainter>
#include <QThread>
#include <QWindow>

#include <algorithm>
#include <future>

namespace penumbra::app {
namespace {

using Time = std::chrono::steady_clock;

bool isStale(const plan::FrameReport& report) {
    return std::ranges::any_of(report.shaders, [](const auto& shader) { return shader.second.stale; });
}

} // namespace

/// The part that lives on the thread.
class RenderThread::Painter {
public:
    Painter(RenderThread& owner, QWindow& window, const std::vector<std::string>& includeFolders)
        : m_owner(owner), m_window(window), m_library(includeFolders) {
        m_context.setFormat(m_owner.m_offscreen->requestedFormat());
        startDriver();
    }

    /// When the picture will be out of date, if time alone can make it so.
    std::optional<Time::time_point> nextFrame() const { return m_nextFrame; }

    RenderTools toolsFor(const FrameRequest& request) {
        m_library.setBuffers(request.content.buffers);
        m_library.setTweak(request.content.tweak);
        if (m_renderer && m_onWindow != request.exposed) {
            m_onWindow = request.exposed;
            m_context.makeCurrent(m_onWindow ? static_cast<QSurface*>(&m_window) : m_owner.m_offscreen.get());
        }
        return {m_library, m_hasPicture ? m_renderer.get() : nullptr, m_rendererNumber};
    }

    void show(FrameRequest request, bool redraw) {
        m_nextFrame.reset();
        if (!m_renderer || !request.content.scene || request.suspended || request.view.size.width < 1 ||
            request.view.size.height < 1) {
            return;
        }
        toolsFor(request);
        const Time::time_point start = Time::now();
        const bool contentChanged = redraw || request.content != m_content;
        m_content = request.content;
        request.view.time = m_view.time;
        m_outOfDate = m_outOfDate || contentChanged || request.view != m_view;
        m_view = request.view;
        if (const double time = request.clock.timeAt(start); m_outOfDate || (m_animated && time != m_view.time)) {
            m_view.time = time;
            m_outOfDate = true;
        }
        if (!request.exposed) {
            if (contentChanged) {
                announce(m_renderer->prepare(*m_content.scene, m_view));
            }
            return;
        }

        if (!enterWindow()) {
            return;
        }
        const bool draws = std::exchange(m_outOfDate, false);
        if (draws) {
            QMetaObject::invokeMethod(&m_owner, &RenderThread::frameBegun);
            announce(m_renderer->draw(*m_content.scene, m_view, [this](const plan::FrameReport& compiled) {
                // Errors that have been mended must not stand for as long as a slow frame takes.
                if (m_stale && !isStale(compiled)) {
                    announce(compiled);
                }
            }));
            m_hasPicture = true;
        }
        LensView seen = request.lens.look ? request.lens.look(toolsFor(request), draws) : LensView{};
        present(request, contentChanged, std::move(seen.image));
        // Waiting here keeps the driver from queueing frames, each of which would delay the next edit.
        m_renderer->finish();
        // A frame that takes too long is itself a cause of resets.
        if (draws && !enterWindow()) {
            return;
        }
        const ShownFrame frame{m_content, std::chrono::duration<double, std::milli>(Time::now() - start).count()};
        m_context.swapBuffers(&m_window);
        if (draws) {
            QMetaObject::invokeMethod(&m_owner, [owner = &m_owner, frame] { emit owner->frameShown(frame); });
        }
        if (seen.report) {
            QMetaObject::invokeMethod(&m_owner, std::move(seen.report));
        }
        if (m_animated && request.clock.playing && request.clock.speed != 0) {
            // A little early, so that a display that paces the swap is never missed.
            m_nextFrame = start + std::chrono::microseconds(static_cast<int>(0.95e6 / request.refreshRate));
        }
    }

    /// Whatever was being worked on is given up, and the next request starts afresh.
    void giveUpForLackOfMemory() {
        m_outOfDate = true;
        announceFailure(RenderThread::tr("There is not enough memory for that. Your text and scene are unharmed."));
    }

private:
    /// Some systems resize the window's buffers only here. False if the context turns out to be lost.
    bool enterWindow() {
        m_context.makeCurrent(&m_window);
        if (m_context.isValid()) {
            return true;
        }
        startDriver();
        m_owner.announceReset();
        return false;
    }

    void startDriver() {
        const QString cannotDraw = RenderThread::tr("Nothing can be drawn: %1. You can still edit and save.");
        m_renderer.reset();
        ++m_rendererNumber;
        m_onWindow = m_hasPicture = false;
        m_outOfDate = true;
        if (!m_context.create() || !m_context.makeCurrent(m_owner.m_offscreen.get())) {
            announceFailure(cannotDraw.arg(RenderThread::tr("this computer's graphics driver offers no OpenGL 4.1")));
        } else if (auto renderer = gl::Renderer::create(m_library, gl::OnError::KeepLastGood)) {
            m_renderer = std::move(*renderer);
        } else {
            announceFailure(cannotDraw.arg(qt(renderer.error().message)));
        }
    }

    void announce(plan::FrameReport report) {
        m_animated = report.animated;
        m_stale = isStale(report);
        QMetaObject::invokeMethod(&m_owner,
                                  [owner = &m_owner, report = std::move(report)] { emit owner->reported(report); });
    }

    void announceFailure(const QString& message) {
        QMetaObject::invokeMethod(&m_owner, [owner = &m_owner, message] { emit owner->failed(message); });
    }

    void present(const FrameRequest& request, bool contentChanged, QImage underGizmos) {
        GizmoSettings settings = request.gizmos;
        if (m_stale) {
            settings.badge = request.staleBadge;
        }
        if (contentChanged || m_gizmoScene != m_content.scene || settings != m_gizmoSettings) {
            m_gizmos = paintGizmos(m_library, *m_content.scene, settings);
            m_gizmoScene = m_content.scene;
            m_gizmoSettings = settings;
        }
        if (!underGizmos.isNull() && !m_gizmos.image.isNull()) {
            QPainter(&underGizmos).drawImage(QRect(m_gizmos.topLeft, m_gizmos.image.size()), m_gizmos.image);
        }
        const GizmoLayer layer = underGizmos.isNull() ? m_gizmos : GizmoLayer{{}, underGizmos};
        std::optional<gl::Overlay> overlay;
        if (const QImage& image = layer.image; !image.isNull()) {
            overlay = gl::Overlay{{layer.topLeft.x(), layer.topLeft.y()},
                                  {image.width(), image.height()},
                                  {image.constBits(), static_cast<std::size_t>(image.sizeInBytes())}};
        }
        m_renderer->present(m_context.defaultFramebufferObject(), overlay);
    }

    RenderThread& m_owner;
    QWindow& m_window;
    library::Library m_library;
    QOpenGLContext m_context;
    std::unique_ptr<gl::Renderer> m_renderer;
    int m_rendererNumber = 0;
    bool m_onWindow = false;

    WorkspaceSnapshot m_content;
    plan::View m_view;
    bool m_outOfDate = true;
    bool m_hasPicture = false;
    bool m_animated = false;
    bool m_stale = false;
    std::optional<Time::time_point> m_nextFrame;

    GizmoLayer m_gizmos;
    GizmoSettings m_gizmoSettings;
    ScenePtr m_gizmoScene;
};

RenderThread::RenderThread(QWindow& window, const std::vector<std::string>& includeFolders)
    : m_offscreen(std::make_unique<QOffscreenSurface>()),
      m_thread(QThread::create([this, &window, includeFolders] { run(window, includeFolders); })) {
    m_offscreen->setFormat(window.requestedFormat());
    m_offscreen->create();
    m_thread->setObjectName("render");
    m_thread->setStackSize(compilerStackBytes);
    m_thread->start();
}

RenderThread::~RenderThread() {
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_wake.notify_one();
    m_thread->wait();
}

void RenderThread::request(FrameRequest frame) {
    const std::scoped_lock lock(m_mutex);
    m_request = std::move(frame);
    m_requested = true;
    m_wake.notify_one();
}

void RenderThread::redraw() {
    const std::scoped_lock lock(m_mutex);
    m_requested = m_redraw = true;
    m_wake.notify_one();
}

void RenderThread::leaveWindow() {
    {
        const std::scoped_lock lock(m_mutex);
        m_request.exposed = false;
    }
    const auto left = std::make_shared<std::promise<void>>();
    post([left](RenderTools /*tools*/) { left->set_value(); });
    left->get_future().wait();
}

void RenderThread::post(Job job) {
    const std::scoped_lock lock(m_mutex);
    m_jobs.push_back(std::move(job));
    m_wake.notify_one();
}

void RenderThread::announceReset() {
    // A request made before the window has heard of the reset would draw again what may have caused it.
    const std::scoped_lock lock(m_mutex);
    m_resetIsUnheard = true;
    const auto tell = [this] {
        emit driverWasReset();
        const std::scoped_lock told(m_mutex);
        m_resetIsUnheard = false;
        m_request.suspended = true;
    };
    QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
}

void RenderThread::run(QWindow& window, const std::vector<std::string>& includeFolders) {
    Painter painter(*this, window, includeFolders);
    const auto attempt = [&painter](const auto& work) {
        try {
            work();
        } catch (const std::bad_alloc&) {
            painter.giveUpForLackOfMemory();
        }
    };
    const auto hasWork = [this] { return m_stopping || m_requested || !m_jobs.empty(); };
    for (std::unique_lock lock(m_mutex);; lock.lock()) {
        if (const auto due = painter.nextFrame()) {
            m_wake.wait_until(lock, *due, hasWork);
        } else {
            m_wake.wait(lock, hasWork);
        }
        if (m_stopping) {
            return;
        }
        FrameRequest request = m_request;
        request.suspended = request.suspended || m_resetIsUnheard;
        if (const std::deque<Job> jobs = std::exchange(m_jobs, {}); !jobs.empty()) {
            lock.unlock();
            for (const Job& job : jobs) {
                attempt([&] { job(painter.toolsFor(request)); });
            }
            continue;
        }
        m_requested = false;
        const bool redraw = std::exchange(m_redraw, false);
        lock.unlock();
        attempt([&] { painter.show(std::move(request), redraw); });
    }
}

} // namespace penumbra::app
