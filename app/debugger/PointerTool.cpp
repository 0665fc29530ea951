#include "debugger/PointerTool.h"

#include "widgets/Actions.h"

#include <QMenu>
#include <QMouseEvent>

namespace penumbra::app {

PointerTool::PointerTool(Debugger& debugger) : QObject(&debugger), m_debugger(debugger) {
    debugger.viewport().installEventFilter(this);
    debugger.viewport().setClickTaker([this](QPointF point) { return click(point); });
}

Spot PointerTool::spotAt(QPointF point) const {
    return Spot::of(m_debugger.viewport().pixelAt(point), m_debugger.viewport().pixelSize());
}

bool PointerTool::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    // The camera would move unseen behind a target that is not its own.
    const auto& capture = m_debugger.seen().capture;
    if (capture && !capture->isScreen && (event->type() == QEvent::Wheel || (mouse && mouse->isBeginEvent()))) {
        return true;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        m_pressed = mouse->position();
        m_hasMoved = false;
        m_drawsLine = m_debugger.seen().values && m_debugger.sight().graph == GraphKind::AlongLine &&
                      mouse->buttons() == Qt::LeftButton && mouse->modifiers() == Qt::NoModifier;
        return m_drawsLine;
    case QEvent::MouseMove: return move(*mouse);
    case QEvent::MouseButtonRelease: return release(*mouse);
    case QEvent::KeyPress:
        // Flying with the right button down is no click.
        m_hasMoved = true;
        return false;
    case QEvent::Leave: point({}); return false;
    default: return false;
    }
}

void PointerTool::point(std::optional<Pixel> pixel) {
    const Sight& now = m_debugger.sight();
    pixel = now.watch || now.event || now.marksFaults ? pixel : std::nullopt;
    if (pixel || now.pointer) {
        m_debugger.change([&](Sight& sight) { sight.pointer = pixel; });
    }
}

bool PointerTool::move(const QMouseEvent& event) {
    point(m_debugger.viewport().pixelAt(event.position()));
    m_hasMoved |= (event.position() - m_pressed).manhattanLength() >= 4;
    if (m_drawsLine && m_hasMoved) {
        m_debugger.change([&](Sight& sight) { sight.line = {spotAt(m_pressed), spotAt(event.position())}; });
    }
    return m_drawsLine;
}

bool PointerTool::release(const QMouseEvent& event) {
    if (!m_hasMoved && m_drawsLine) {
        click(event.position());
    } else if (!m_hasMoved && event.button() == Qt::RightButton && !m_debugger.sight().event) {
        auto* menu = new QMenu(&m_debugger.viewport());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addItem(menu, {tr("Why Is This Pixel So?")}, [this, spot = spotAt(event.position())] {
            emit whyChosen();
            m_debugger.askWhy(spot);
        });
        menu->popup(event.globalPosition().toPoint());
    }
    return std::exchange(m_drawsLine, false);
}

bool PointerTool::click(QPointF point) {

    if (m_debugger.sight().watch) {
        m_debugger.change([&](Sight& sight) { sight.graphed = spotAt(point); });
    }
    if (m_debugger.isListenedTo()) {
        m_debugger.askWhy(spotAt(point));
    }
    return m_debugger.sight().watch || m_debugger.isListenedTo();
}

} // namespace penumbra::app
