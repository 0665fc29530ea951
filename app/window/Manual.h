#pragma once

class QWidget;

namespace penumbra::app {

/// Opens the pages of docs/, which are built into the program, in a window of their own.
void showManual(QWidget& parent);

} // namespace penumbra::app
