#pragma once

#include "viewport/Orbit.h"
#include "viewport/RenderThread.h"

#include <QTimer>
#include <QWidget>

namespace penumbra::app {

struct ViewOptions {
    ToolSettings tool;
    plan::ViewMode mode = plan::ViewMode::Shaded;
    NodeId fromLight;
    bool gizmos = true;
};

/// Shows the workspace's scene, and turns the pointer into looking around, selecting and dragging handles. The picture
/// is in a native window that lets all input through to this widget.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(Workspace& workspace, QWidget* parent = nullptr);
    ~Viewport() override;

    /// Its library has the workspace's text as it is at this moment.
    RenderThread& renderThread();
    const ViewOptions& options() const { return m_options; }
    void setOptions(const ViewOptions& options);

    void setLens(Lens lens);
    /// It is offered each click first, and returns true if the click is not to select.
    void setClickTaker(std::function<bool(QPointF)> take) { m_takeClick = std::move(take); }

    /// The whole scene if nothing is selected.
    void frameSelection();
    /// Looks at the pivot from another side.
    void turnTo(glm::vec3 rotation);
    void toggleOrthographic();
    /// Takes the camera as it stands for home, and finds the point that it should turn about.
    void adoptScene();
    /// Back to where the camera was when the scene was opened.
    void resetCamera();
    /// Of the picture, which has more pixels than the widget on a dense screen.
    PixelSize pixelSize() const;
    Pixel pixelAt(QPointF point) const;
    /// Answers with the object drawn at the point, or with an empty id.
    void pick(QPointF point, const std::function<void(NodeId)>& then);

    QSize sizeHint() const override { return {640, 480}; }

signals:
    void optionsChanged();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    struct Drag {
        enum class Kind { Orbit, Look, Pan, Zoom, Handle };

        Kind kind = Kind::Orbit;
        Qt::MouseButton button = Qt::NoButton;
        QPointF start;
        QPointF last;
        bool moved = false;
        /// As they stood when the drag began.
        std::optional<Handles> handles;
        Stroke stroke = Stroke::Single;
    };

    void requestSoon();
    void requestNow();
    void navigate(const std::function<void(Orbit&)>& move);
    bool showsGizmos() const;
    std::optional<Handles> handles() const;
    Drag::Kind dragKindFor(const QMouseEvent& event) const;
    void dragHandle(QPointF to, bool snap);
    void setActiveGrip(std::optional<Grip> grip);
    void selectAt(QPointF point);
    void endDrag();
    void fly();

    Workspace& m_workspace;
    QWindow* m_surface;
    QWidget* m_container;
    std::unique_ptr<RenderThread> m_thread;
    bool m_requestPending = false;
    ViewOptions m_options;
    Lens m_lens;
    std::function<bool(QPointF)> m_takeClick;

    Camera m_homeCamera;
    float m_pivotDistance = 5;
    std::optional<Drag> m_drag;
    std::optional<Grip> m_activeGrip;
    std::set<int> m_flyKeys;
    QTimer m_flyTimer;
};

} // namespace penumbra::app
