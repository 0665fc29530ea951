#include "widgets/TabStops.h"

#include <QLayout>
#include <QWidget>

#include <algorithm>

namespace penumbra::app {
namespace {

bool isStop(const QWidget& widget) {
    return (widget.focusPolicy() & Qt::TabFocus) != 0;
}

void gather(QWidget& widget, std::vector<QWidget*>& stops);

void gather(const QLayout& layout, std::vector<QWidget*>& stops) {
    for (int index = 0; index < layout.count(); ++index) {
        if (QLayoutItem* item = layout.itemAt(index); item->widget()) {
            gather(*item->widget(), stops);
        } else if (item->layout()) {
            gather(*item->layout(), stops);
        }
    }
}

void gather(QWidget& widget, std::vector<QWidget*>& stops) {
    if (widget.isHidden() || widget.isWindow() || !widget.isEnabled()) {
        return;
    }
    if (isStop(widget) && !widget.focusProxy()) {
        stops.push_back(&widget);
    } else if (widget.layout()) {
        gather(*widget.layout(), stops);
    } else {
        QList<QWidget*> children = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        std::ranges::stable_sort(children, {}, &QWidget::y);
        for (QWidget* child : children) {
            gather(*child, stops);
        }
    }
}

} // namespace

std::vector<QWidget*> tabStopsOf(QWidget& panel) {
    std::vector<QWidget*> stops;
    gather(panel, stops);
    return stops;
}

void focusPanel(QWidget& panel) {
    QWidget* target = &panel;
    while (target->focusProxy()) {
        target = target->focusProxy();
    }
    const std::vector<QWidget*> stops = tabStopsOf(panel);
    (isStop(*target) || stops.empty() ? target : stops.front())->setFocus(Qt::TabFocusReason);
}

} // namespace penumbra::app
