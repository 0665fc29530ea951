#include "viewport/Viewport.h"

#include "library/ObjectBounds.h"
#include "library/Preview.h"
#include "model/Strings.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScreen>
#include <QWindow>

#include <algorithm>
#include <array>

namespace penumbra::app {
namespace {

struct FlyKey {
    int key;
    glm::vec3 direction;
};

const auto flyKeys = std::to_array<FlyKey>({{Qt::Key_W, {0, 0, 1}},
                                            {Qt::Key_S, {0, 0, -1}},
                                            {Qt::Key_D, {1, 0, 0}},
                                            {Qt::Key_A, {-1, 0, 0}},
                                            {Qt::Key_E, {0, 1, 0}},
                                            {Qt::Key_Q, {0, -1, 0}}});

QWindow* makeSurface() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(4, 1);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setOption(QSurfaceFormat::ResetNotification);
    auto* surface = new QWindow;
    surface->setSurfaceType(QSurface::OpenGLSurface);
    surface->setFormat(format);
    surface->setFlags(Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    return surface;
}

} // namespace

Viewport::Viewport(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_surface(makeSurface()),
      m_container(createWindowContainer(m_surface, this)),
      m_thread(std::make_unique<RenderThread>(*m_surface, workspace.includeFolders())) {
    setAccessibleName(tr("Viewport"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 120);
    m_container->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_container->setFocusPolicy(Qt::NoFocus);
    m_container->setAcceptDrops(false);
    m_surface->installEventFilter(this);
    m_flyTimer.setInterval(16);

    SceneModel& model = workspace.scene();
    connect(&model, &SceneModel::replaced, this, &Viewport::adoptScene);
    connect(&model, &SceneModel::changed, this, [this, &model] {
        if (!m_options.fromLight.empty() && !model.scene().light(m_options.fromLight)) {
            m_options.fromLight = {};
            emit optionsChanged();
        }
        requestSoon();
    });
    connect(&model, &SceneModel::cameraMoved, this, &Viewport::requestSoon);
    connect(&model, &SceneModel::selectionChanged, this, &Viewport::requestSoon);
    connect(&workspace.documents(), &Documents::changed, this, &Viewport::requestSoon);
    connect(&workspace.clock(), &Clock::changed, this, &Viewport::requestSoon);
    connect(&workspace, &Workspace::filesChanged, m_thread.get(), &RenderThread::redraw);
    connect(m_thread.get(), &RenderThread::reported, &workspace, &Workspace::setReport);
    connect(m_thread.get(), &RenderThread::failed, &workspace, &Workspace::failed);
    connect(m_thread.get(), &RenderThread::driverWasReset, &workspace, &Workspace::driverWasReset);
    connect(&workspace, &Workspace::drawingPausedOrResumed, this, &Viewport::requestSoon);
    connect(&m_flyTimer, &QTimer::timeout, this, &Viewport::fly);
}

Viewport::~Viewport() {
    m_surface->removeEventFilter(this);
}

RenderThread& Viewport::renderThread() {
    if (m_requestPending) {
        requestNow();
    }
    return *m_thread;
}

void Viewport::setOptions(const ViewOptions& options) {
    m_options = options;
    requestSoon();
    emit optionsChanged();
}

void Viewport::setLens(Lens lens) {
    m_lens = std::move(lens);
    requestSoon();
}

void Viewport::requestSoon() {
    // One action of the user's can make several changes, and the states between them are not worth a frame.
    if (!std::exchange(m_requestPending, true)) {
        QMetaObject::invokeMethod(this, [this] { renderThread(); }, Qt::QueuedConnection);
    }
}

void Viewport::requestNow() {
    m_requestPending = false;
    const SceneModel& model = m_workspace.scene();
    const Light* eye = model.scene().light(m_options.fromLight);

    m_thread->request({
        .content = m_workspace.snapshot(),
        .view = {.size = pixelSize(), .mode = m_options.mode, .fromLight = m_options.fromLight},
        .clock = m_workspace.clock().state(),
        // Light icons stay out of the picture until the user reaches into the scene.
        .gizmos = {model.selection(), m_options.tool, m_activeGrip,
                   showsGizmos() && (underMouse() || !model.selection().empty()),
                   eye ? tr("Looking from %1").arg(qt(eye->name)) : QString(), font(), size(), devicePixelRatioF()},
        .lens = m_lens,
        .staleBadge = tr("Last good picture: the shader has errors"),
        .exposed = m_surface->isExposed() && isVisible() && !window()->isMinimized(),
        // Until a scene is opened there is nothing worth the time that a first frame takes.
        .suspended = m_workspace.isDrawingPaused() || model.origin().path.empty(),
        .refreshRate = std::max(screen()->refreshRate(), 30.0),
    });
}

void Viewport::adoptScene() {
    const SceneModel& model = m_workspace.scene();
    m_homeCamera = model.scene().camera;
    m_options.fromLight = {};
    endDrag();
    emit optionsChanged();
    const NodeId subject = model.scene().object(library::previewedObject) ? library::previewedObject : NodeId{};
    renderThread().ask(
        this,
        [scene = model.snapshot(), subject](RenderTools tools) { return worldBounds(tools.library, *scene, subject); },
        [this](const Bounds& bounds) {
            Orbit orbit{m_workspace.scene().scene().camera};
            orbit.focusOn(bounds);
            m_pivotDistance = orbit.distance;
        });
}

void Viewport::navigate(const std::function<void(Orbit&)>& move) {
    if (!m_options.fromLight.empty()) {
        m_options.fromLight = {};
        emit optionsChanged();
    }
    Orbit orbit{m_workspace.scene().scene().camera, m_pivotDistance};
    move(orbit);
    m_pivotDistance = orbit.distance;
    m_workspace.scene().navigate(orbit.camera);
}

void Viewport::frameSelection() {
    const SceneModel& model = m_workspace.scene();
    const auto measure = [scene = model.snapshot(), node = model.selection()](RenderTools tools) {
        if (const Light* light = scene->light(node)) {
            return Bounds{light->position - 1.0F, light->position + 1.0F};
        }
        const Object* object = scene->object(node);
        return worldBounds(tools.library, *scene, object && !object->backdropDistance ? node : NodeId{});
    };
    renderThread().ask(this, measure, [this](const Bounds& bounds) {
        navigate([&](Orbit& orbit) { orbit.frame(bounds, PixelSize{width(), height()}.aspect()); });
    });
}

void Viewport::turnTo(glm::vec3 rotation) {
    navigate([&](Orbit& orbit) { orbit.turnTo(rotation); });
}

void Viewport::toggleOrthographic() {
    m_workspace.scene().edit(tr("Projection"), [&](Scene& scene) {
        Camera& camera = scene.camera;
        camera.orthographicSize =
            camera.orthographicSize ? std::nullopt : std::optional(camera.halfHeightAt(m_pivotDistance));
    });
}

void Viewport::resetCamera() {
    m_workspace.scene().navigate(m_homeCamera);
    adoptScene();
}

PixelSize Viewport::pixelSize() const {
    const QSize pixels = size() * devicePixelRatioF();
    return {pixels.width(), pixels.height()};
}

Pixel Viewport::pixelAt(QPointF point) const {
    const QPointF scaled = point * devicePixelRatioF();
    return {static_cast<int>(scaled.x()), static_cast<int>(scaled.y())};
}

void Viewport::pick(QPointF point, const std::function<void(NodeId)>& then) {
    const auto work = [pixel = pixelAt(point)](RenderTools tools) {
        return tools.renderer ? tools.renderer->pick(pixel) : NodeId{};
    };
    renderThread().ask(this, work, then);
}

bool Viewport::showsGizmos() const {
    return m_options.gizmos && m_options.fromLight.empty() && !m_lens.hidesScene;
}

std::optional<Handles> Viewport::handles() const {
    const SceneModel& model = m_workspace.scene();
    return showsGizmos() ? Handles::of(model.scene(), model.selection(), m_options.tool, size()) : std::nullopt;
}

bool Viewport::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // While the right button is down, the tools' keys fly the camera.
        if (m_drag && m_drag->kind == Drag::Kind::Look) {
            event->accept();
            return true;
        }
        break;
    case QEvent::Enter:
    case QEvent::Leave:
    case QEvent::Show:
    case QEvent::Hide:
    case QEvent::ScreenChangeInternal: requestSoon(); break;
    case QEvent::FocusOut: endDrag(); break;
    default: break;
    }
    return QWidget::event(event);
}

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Expose) {
        requestSoon();
    } else if (event->type() == QEvent::PlatformSurface &&
               static_cast<QPlatformSurfaceEvent*>(event)->surfaceEventType() ==
                   QPlatformSurfaceEvent::SurfaceAboutToBeDestroyed) {
        m_thread->leaveWindow();
    }
    return false;
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    m_container->resize(size());
    requestSoon();
}

Viewport::Drag::Kind Viewport::dragKindFor(const QMouseEvent& event) const {
    const bool alt = event.modifiers().testFlag(Qt::AltModifier);
    if (event.button() == Qt::RightButton) {
        return alt ? Drag::Kind::Zoom : Drag::Kind::Look;
    }
    if (event.button() != Qt::LeftButton || event.modifiers().testFlag(Qt::ShiftModifier)) {
        return Drag::Kind::Pan;
    }
    if (alt) {
        return event.modifiers().testFlag(Qt::ControlModifier) ? Drag::Kind::Pan : Drag::Kind::Orbit;
    }
    if (m_activeGrip) {
        return Drag::Kind::Handle;
    }
    return m_options.tool.tool == Tool::View ? Drag::Kind::Pan : Drag::Kind::Orbit;
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (!m_drag) {
        const std::optional<Handles> current = handles();
        setActiveGrip(current ? current->gripAt(event->position()) : std::nullopt);
        m_drag = Drag{dragKindFor(*event), event->button(), event->position(), event->position(), false, current,
                      newStroke()};
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (!m_drag) {
        const std::optional<Handles> current = handles();
        setActiveGrip(current ? current->gripAt(point) : std::nullopt);
        return;
    }
    if (!m_drag->moved && (point - m_drag->start).manhattanLength() < 4) {
        return;
    }
    m_drag->moved = true;
    const QPointF step = point - std::exchange(m_drag->last, point);
    switch (m_drag->kind) {
    case Drag::Kind::Orbit: navigate([&](Orbit& orbit) { orbit.orbit(step); }); break;
    case Drag::Kind::Look: navigate([&](Orbit& orbit) { orbit.look(step); }); break;
    case Drag::Kind::Pan: navigate([&](Orbit& orbit) { orbit.pan(step, size()); }); break;
    case Drag::Kind::Zoom:
        navigate([&](Orbit& orbit) { orbit.zoom(static_cast<float>(step.x() + step.y()) / 25); });
        break;
    case Drag::Kind::Handle: dragHandle(point, event->modifiers().testFlag(Qt::ControlModifier)); break;
    }
}

void Viewport::dragHandle(QPointF to, bool snap) {
    const Handles& held = *m_drag->handles;
    const std::array labels{QString(), tr("Move"), tr("Rotate"), tr("Scale")};
    m_workspace.scene().edit(
        labels.at(static_cast<std::size_t>(held.tool())),
        [&](Scene& scene) { held.drag(scene, *m_activeGrip, m_drag->start, to, snap); }, m_drag->stroke);
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (m_drag && m_drag->button == event->button()) {
        if (!m_drag->moved && event->button() == Qt::LeftButton && m_drag->kind != Drag::Kind::Handle) {
            selectAt(event->position());
        }
        endDrag();
    }
}

void Viewport::endDrag() {
    m_drag.reset();
    m_flyKeys.clear();
    m_flyTimer.stop();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    // Alt turns the wheel sideways on some systems.
    navigate(
        [&](Orbit& orbit) { orbit.zoom(static_cast<float>(event->angleDelta().x() + event->angleDelta().y()) / 120); });
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (m_drag && m_drag->kind == Drag::Kind::Look) {
        m_flyKeys.insert(event->key());
        if (!m_flyTimer.isActive()) {
            m_flyTimer.start();
        }
    } else if (event->key() == Qt::Key_Space) {
        m_workspace.clock().setPlaying(!m_workspace.clock().state().playing);
    } else if (event->key() == Qt::Key_Escape && !m_drag) {
        m_workspace.scene().select({});
    } else {
        event->ignore();
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        m_flyKeys.erase(event->key());
    }
}

void Viewport::fly() {
    const float speed = QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? 0.04F : 0.012F;
    for (const FlyKey& fly : flyKeys) {
        if (m_flyKeys.contains(fly.key)) {
            navigate([&](Orbit& orbit) { orbit.fly(fly.direction * speed); });
        }
    }
}

void Viewport::setActiveGrip(std::optional<Grip> grip) {
    if (std::exchange(m_activeGrip, grip) != grip) {
        requestSoon();
    }
}

void Viewport::selectAt(QPointF point) {
    if (m_takeClick && m_takeClick(point)) {
        return;
    }
    SceneModel& model = m_workspace.scene();
    if (const NodeId light = lightIconAt(model.scene(), size(), point); !light.empty() && showsGizmos()) {
        model.select(light);
    } else {
        pick(point, [&model](const NodeId& object) { model.select(model.scene().object(object) ? object : NodeId{}); });
    }
}

} // namespace penumbra::app
