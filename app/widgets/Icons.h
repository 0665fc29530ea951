#pragma once

#include <QIcon>

class QToolButton;

namespace penumbra::app {

enum class Icon {
    Add,
    Remove,
    Close,
    Check,
    ChevronDown,
    ChevronRight,
    More,
    Search,
    Reset,
    Copy,
    Paste,
    Trash,
    Open,
    Save,
    Export,
    Play,
    Pause,
    Step,
    Rewind,
    Animate,
    Compare,
    Hand,
    Move,
    Rotate,
    Scale,
    Frame,
    Eye,
    EyeOff,
    Object,
    Group,
    Scatter,
    Image,
    Camera,
    Sun,
    Bulb,
    Spot,
    Code,
    Lock,
    Pin,
    Error,
    Warning,
    Info
};

/// Sharp at any size. Without `color`, it follows the theme.
QIcon icon(Icon which, const QColor& color = {});

/// A flat button that shows only an icon. `label` is its tooltip and its accessible name.
QToolButton* iconButton(Icon which, const QString& label, QWidget* parent = nullptr);

} // namespace penumbra::app
