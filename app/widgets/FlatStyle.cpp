#include "widgets/FlatStyle.h"

#include "widgets/Icons.h"
#include "widgets/Theme.h"

#include <QMenu>
#include <QPainter>
#include <QStyleOption>
#include <QToolButton>

namespace penumbra::app {
namespace {

bool has(const QStyleOption* option, QStyle::State flags) {
    return (option->state & flags) == flags;
}

bool isHovered(const QStyleOption* option) {
    return has(option, QStyle::State_MouseOver | QStyle::State_Enabled);
}

QColor keyboardOutline(const QStyleOption* option) {
    return has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange) ? theme().accent
                                                                                   : QColor(Qt::transparent);
}

QColor buttonFill(const QStyleOption* option) {
    if (has(option, QStyle::State_On) || has(option, QStyle::State_Sunken)) {
        return theme().selection;
    }
    if (!has(option, QStyle::State_Enabled)) {
        return theme().header;
    }
    return isHovered(option) ? theme().button.lighter(themeKind() == ThemeKind::Dark ? 120 : 94) : theme().button;
}

void drawIcon(QPainter* painter, Icon which, QPoint center, int side, const QColor& color) {
    icon(which, color).paint(painter, QRect(center - QPoint(side / 2 - 1, side / 2 - 1), QSize(side, side)));
}

void drawCheckBox(const QStyleOption* option, QPainter* painter) {
    const bool on = has(option, QStyle::State_On);
    const QColor fill = has(option, QStyle::State_Enabled) ? theme().accent : theme().border;
    const QColor outline = isHovered(option) || has(option, QStyle::State_HasFocus) ? theme().text : theme().comment;
    drawRoundedBox(*painter, option->rect, on ? fill : theme().field,
                   on && keyboardOutline(option).alpha() == 0 ? fill : outline);
    if (on) {
        icon(Icon::Check, theme().field).paint(painter, option->rect);
    }
}

void drawTab(const QStyleOption* option, QPainter* painter) {
    if (has(option, QStyle::State_Selected)) {
        painter->fillRect(option->rect, theme().panel);
        painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 2)), theme().accent);
    } else {
        painter->fillRect(option->rect, isHovered(option) ? theme().header : theme().gutter);
    }
}

void drawSlider(const QStyleOptionComplex* option, QPainter* painter, const QRect& handle) {
    const QPointF knob(QRectF(handle).center().x(), QRectF(option->rect).center().y());
    QRectF groove(option->rect.left() + 2, knob.y() - 2, option->rect.width() - 4, 4);
    const bool enabled = has(option, QStyle::State_Enabled);
    drawRoundedBox(*painter, groove, theme().border);
    groove.setRight(knob.x());
    drawRoundedBox(*painter, groove, enabled ? theme().accent : theme().comment);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(has(option, QStyle::State_HasFocus) ? theme().accent : theme().comment, 1));
    painter->setBrush(enabled ? QColor(0xf4, 0xf5, 0xf7) : theme().button);
    painter->drawEllipse(knob, 5.5, 5.5);
    painter->restore();
}

} // namespace

void drawRoundedBox(QPainter& painter, const QRectF& box, const QBrush& fill, const QColor& outline) {
    const bool outlined = outline.alpha() > 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outlined ? QPen(outline) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(outlined ? box.adjusted(0.5, 0.5, -0.5, -0.5) : box, 3.5, 3.5);
    painter.restore();
}

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand: {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
        drawRoundedBox(*painter, option->rect, buttonFill(option),
                       isDefault ? theme().accent : keyboardOutline(option));
        return;
    }
    case PE_PanelButtonTool:
        drawRoundedBox(*painter, option->rect, buttonFill(option), keyboardOutline(option));
        return;
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0) {

            drawRoundedBox(*painter, option->rect, has(option, State_Enabled) ? theme().field : theme().panel,
                           has(option, State_HasFocus) ? theme().accent : theme().border);
            return;
        }
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        if (!qobject_cast<const QMenu*>(widget)) {
            drawCheckBox(option, painter);
        } else if (has(option, State_On)) {
            icon(Icon::Check, theme().accent).paint(painter, option->rect);
        }
        return;
    case PE_IndicatorDockWidgetResizeHandle:
        painter->fillRect(option->rect, isHovered(option) ? theme().accent : theme().gutter);
        return;
    case PE_IndicatorBranch:
        if (has(option, State_Children)) {
            drawIcon(painter, has(option, State_Open) ? Icon::ChevronDown : Icon::ChevronRight, option->rect.center(),
                     12, theme().mutedText);
        }
        return;
    case PE_IndicatorTabClose:
        drawIcon(painter, Icon::Close, option->rect.center(), 12,
                 has(option, State_Raised) ? theme().text : theme().comment);
        return;
    case PE_IndicatorToolBarSeparator:
        painter->fillRect(option->rect.center().x(), option->rect.top() + 5, 1, option->rect.height() - 10,
                          theme().border);
        return;
    case PE_PanelMenu:
        painter->fillRect(option->rect, theme().border);
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), theme().field);
        return;
    case PE_FrameMenu:
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget:
    case PE_FrameStatusBarItem:
    case PE_FrameFocusRect:
        // Other controls show the focus in their outline, which a flat button lacks.
        if (const auto* button = qobject_cast<const QToolButton*>(widget); button && button->autoRaise()) {
            drawRoundedBox(*painter, widget->rect(), Qt::transparent, keyboardOutline(option));
        }
        return;
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    switch (element) {
    case CE_TabBarTabShape: drawTab(option, painter); return;
    case CE_MenuBarEmptyArea: painter->fillRect(option->rect, theme().gutter); return;
    case CE_MenuBarItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
            painter->fillRect(option->rect, has(option, State_Selected) ? theme().selection : theme().gutter);
            drawItemText(painter, option->rect, int{Qt::AlignCenter} | int{Qt::TextHideMnemonic}, option->palette, true,
                         item->text, QPalette::WindowText);
        }
        return;
    case CE_MenuItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
            item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty()) {
            painter->fillRect(option->rect.left() + 6, option->rect.center().y(), option->rect.width() - 12, 1,
                              theme().border);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
        return;
    case CE_Splitter: painter->fillRect(option->rect, theme().gutter); return;
    case CE_ToolBar: return;
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    switch (control) {
    case CC_ComboBox:
        drawRoundedBox(*painter, option->rect, buttonFill(option), keyboardOutline(option));
        drawIcon(painter, Icon::ChevronDown, subControlRect(control, option, SC_ComboBoxArrow, widget).center(), 12,
                 theme().mutedText);
        return;
    case CC_Slider: drawSlider(option, painter, subControlRect(control, option, SC_SliderHandle, widget)); return;
    case CC_ScrollBar:
        painter->fillRect(option->rect, option->palette.window());
        drawRoundedBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                       isHovered(option) ? theme().comment : theme().border);
        return;
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    if (control != CC_ScrollBar) {
        return QProxyStyle::subControlRect(control, option, part, widget);
    }
    // Scroll bars have no arrows: lay out a longer bar whose arrows fall outside the real one.
    QStyleOptionSlider longer = *qstyleoption_cast<const QStyleOptionSlider*>(option);
    const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint along = longer.orientation == Qt::Horizontal ? QPoint(arrow, 0) : QPoint(0, arrow);
    longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * along);
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-along);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    QSize result = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int line = option ? option->fontMetrics.height() : 0;
    switch (type) {
    case CT_LineEdit:
    case CT_ComboBox: result.setHeight(line + 8); break;
    case CT_TabBarTab: result.setHeight(line + 13); break;
    case CT_ItemViewItem: result.setHeight(std::max(result.height(), line + 7)); break;
    case CT_MenuItem: result += QSize(8, 3); break;
    case CT_MenuBarItem: result += QSize(2, 2); break;
    default: break;
    }
    return result;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent: return 11;
    case PM_DockWidgetSeparatorExtent: return 4;
    case PM_ToolBarIconSize: return 16;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarBaseOverlap:
    case PM_TabBarTabOverlap: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const {
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    // Scrolling a panel must not change the values that pass under the pointer.
    case SH_ComboBox_AllowWheelScrolling: return 0;
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_Slider_PageSetButtons: return Qt::NoButton;
    default: return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    switch (which) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton: return icon(Icon::Close);
    case SP_ToolBarHorizontalExtensionButton: return icon(Icon::More);
    case SP_MessageBoxCritical: return icon(Icon::Error);
    case SP_MessageBoxQuestion:
    case SP_MessageBoxWarning: return icon(Icon::Warning);
    case SP_MessageBoxInformation: return icon(Icon::Info);
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace penumbra::app
