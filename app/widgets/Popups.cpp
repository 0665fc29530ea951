#include "widgets/Popups.h"

#include <QScreen>
#include <QWidget>

namespace penumbra::app {

void showBeside(QWidget& popup, QRect line, Qt::Edge side) {
    const QRect room = popup.parentWidget()->screen()->availableGeometry();
    const int above = line.top() - popup.height();
    const bool fitsBelow = line.bottom() + popup.height() < room.bottom();
    const bool goesBelow = side == Qt::BottomEdge ? fitsBelow : above < room.top();
    popup.move(std::max(room.left(), std::min(line.left(), room.right() - popup.width())),
               goesBelow ? line.bottom() + 1 : above);
    popup.show();
}

void showBelow(QWidget& popup, const QWidget& anchor) {
    popup.adjustSize();
    showBeside(popup, {anchor.mapToGlobal(QPoint()), anchor.size()});
}

} // namespace penumbra::app
