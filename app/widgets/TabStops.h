#pragma once

#include <vector>

class QWidget;

namespace penumbra::app {

/// The shown widgets in a panel that Tab stops at, in the order in which they are laid out.
std::vector<QWidget*> tabStopsOf(QWidget& panel);

/// Gives the focus to the panel's focus proxy if Tab would stop there, and otherwise to its first stop.
void focusPanel(QWidget& panel);

} // namespace penumbra::app
