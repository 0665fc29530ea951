#pragma once

#include "debugger/Debugger.h"

class QMouseEvent;

namespace penumbra::app {

/// The debugger's use of the pointer in the viewport: numbers under it, a click for a pixel, a drag for a line and a
/// right click to ask why. All else is left to the viewport.
class PointerTool : public QObject {
    Q_OBJECT

public:
    explicit PointerTool(Debugger& debugger);

signals:
    /// The user wants the panel that answers.
    void whyChosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Spot spotAt(QPointF point) const;
    bool click(QPointF point);
    bool move(const QMouseEvent& event);
    bool release(const QMouseEvent& event);
    void point(std::optional<Pixel> pixel);

    Debugger& m_debugger;
    QPointF m_pressed;
    bool m_hasMoved = false;
    bool m_drawsLine = false;
};

} // namespace penumbra::app
