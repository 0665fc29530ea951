#include "widgets/ColorButton.h"

#include "widgets/ColorPicker.h"
#include "widgets/FlatStyle.h"
#include "widgets/Popups.h"
#include "widgets/Theme.h"

#include <QPainter>

namespace penumbra::app {

ColorButton::ColorButton(ColorOptions options, QWidget* parent) : QAbstractButton(parent), m_options(options) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractButton::clicked, this, &ColorButton::openPicker);
}

void ColorButton::setValue(glm::vec4 value) {
    if (std::exchange(m_value, value) != value) {
        update();
    }
}

QSize ColorButton::sizeHint() const {
    return {48, fontMetrics().height() + 8};
}

void ColorButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor shown = displayColor(m_value);
    drawRoundedBox(painter, rect(), isEnabled() ? shown : theme().button,
                   hasFocus() ? theme().accent : theme().comment);
    if (m_options.alpha) {
        QRectF bar(2, height() - 5, width() - 4, 3);
        painter.fillRect(bar, Qt::black);
        bar.setWidth(bar.width() * std::clamp(m_value.a, 0.0F, 1.0F));
        painter.fillRect(bar, Qt::white);
    }
    if (m_options.hdr) {
        painter.setPen(qGray(shown.rgb()) > 128 ? Qt::black : Qt::white);
        painter.drawText(rect().adjusted(0, 0, 0, -3), Qt::AlignCenter, tr("HDR"));
    }
}

void ColorButton::openPicker() {
    const auto change = [this, stroke = newStroke()](glm::vec4 color) {
        setValue(color);
        emit edited(color, stroke);
    };
    showBelow(*new ColorPicker(m_value, m_options, change, this), *this);
}

} // namespace penumbra::app
