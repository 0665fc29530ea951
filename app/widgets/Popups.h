#pragma once

#include <QRect>

class QWidget;

namespace penumbra::app {

/// Shows a window beside `line`, which is in global coordinates: on the wanted side, or on the other if the screen ends
/// there.
void showBeside(QWidget& popup, QRect line, Qt::Edge side = Qt::BottomEdge);

/// The same for a widget, at the pop-up's natural size.
void showBelow(QWidget& popup, const QWidget& anchor);

} // namespace penumbra::app
