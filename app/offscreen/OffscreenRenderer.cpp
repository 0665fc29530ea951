#include "offscreen/OffscreenRenderer.h"

#include "StackSize.h"
#include "assets/ImageConversion.h"
#include "gl/HeadlessContext.h"

#include <QCoreApplication>

namespace penumbra::app {

Result<QImage> Darkroom::picture(const Scene& scene, const plan::View& view) const {
    if (!renderer) {
        return fail(renderer.error());
    }
    (*renderer)->draw(scene, view);
    return assets::toQImage((*renderer)->picture(), view.transparent ? assets::Alpha::Kept : assets::Alpha::Opaque);
}

class OffscreenRenderer::Worker : public QObject {
public:
    explicit Worker(const std::vector<std::string>& includeFolders) : m_library(includeFolders) {}

    void run(const Job& job, const library::Buffers& buffers) {
        if (thread()->isInterruptionRequested()) {
            return;
        }
        if (!m_context) {
            m_renderer = gl::HeadlessContext::create().and_then([this](std::unique_ptr<gl::HeadlessContext> context) {
                m_context = std::move(context);
                return gl::Renderer::create(m_library, gl::OnError::ShowFallback);
            });
        }
        m_library.setBuffers(buffers);
        m_library.refresh();
        job({m_library, m_renderer});
    }

    void dropContext() {
        m_renderer = {};
        m_context.reset();
    }

private:
    library::Library m_library;
    std::unique_ptr<gl::HeadlessContext> m_context;
    Result<std::unique_ptr<gl::Renderer>> m_renderer;
};

OffscreenRenderer::OffscreenRenderer(Workspace& workspace, QThread::Priority priority)
    : m_workspace(workspace), m_priority(priority) {}

OffscreenRenderer::~OffscreenRenderer() {
    m_thread.requestInterruption();
    m_thread.quit();
    // On some systems, making a context waits for this thread.
    while (!m_thread.wait(10)) {
        QCoreApplication::sendPostedEvents(QCoreApplication::instance(), QEvent::MetaCall);
    }
}

void OffscreenRenderer::post(Job job) {
    if (!m_worker) {
        m_worker = new Worker(m_workspace.includeFolders());
        m_worker->moveToThread(&m_thread);
        connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
        connect(&m_workspace, &Workspace::driverWasReset, m_worker, &Worker::dropContext);
        m_thread.setStackSize(compilerStackBytes);
        m_thread.start(m_priority);
    }
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, job = std::move(job),
                                         buffers = m_workspace.documents().buffers()] { worker->run(job, buffers); });
}

} // namespace penumbra::app
