#include "widgets/Actions.h"

#include "widgets/Theme.h"

#include <QMenu>
#include <QStyleOption>
#include <QStylePainter>
#include <QToolButton>

namespace penumbra::app {
namespace {

class MenuButton : public QToolButton {
public:
    QSize sizeHint() const override {
        return {std::min(fontMetrics().horizontalAdvance(text()), 220) + 30, fontMetrics().height() + 8};
    }
    QSize minimumSizeHint() const override { return {40, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionToolButton option;
        initStyleOption(&option);
        if (!autoRaise() || underMouse() || isDown() || hasFocus()) {
            painter.drawPrimitive(QStyle::PE_PanelButtonTool, option);
        }
        const QRect room = rect().adjusted(7, 0, -20, 0);
        painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideMiddle, room.width()));
        app::icon(Icon::ChevronDown, theme().mutedText)
            .paint(&painter, QRect(width() - 17, (height() - 12) / 2, 12, 12));
    }
};

} // namespace

void describeAction(QAction* action, const ActionLook& look) {
    action->setText(look.label);
    action->setShortcut(look.shortcut);
    if (!look.shortcut.isEmpty()) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), look.shortcut.toString(QKeySequence::NativeText)));
    }
    if (look.icon) {
        action->setIcon(icon(*look.icon));
    }
}

QAction* makeAction(QObject* owner, const ActionLook& look, const std::function<void()>& run) {
    auto* action = new QAction(owner);
    describeAction(action, look);
    QObject::connect(action, &QAction::triggered, action, run);
    return action;
}

QAction* addItem(QMenu* menu, const ActionLook& look, const std::function<void()>& run) {
    QAction* action = makeAction(menu, look, run);
    menu->addAction(action);
    return action;
}

QAction* addChoice(QMenu* menu, const QString& label, bool ticked, const std::function<void()>& run) {
    QAction* action = addItem(menu, {label}, run);
    action->setCheckable(true);
    action->setChecked(ticked);
    return action;
}

QMenu* dynamicMenu(const QString& title, QWidget* owner, const std::function<void(QMenu*)>& fill) {
    auto* menu = new QMenu(title, owner);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fill(menu);
    });
    return menu;
}

QToolButton* actionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    return button;
}

QToolButton* menuButton(QMenu* menu) {
    auto* button = new MenuButton;
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    // The pointer leaves while the menu has it, and the button is never told.
    QObject::connect(menu, &QMenu::aboutToHide, button, [button] { button->setAttribute(Qt::WA_UnderMouse, false); });
    button->setAutoRaise(true);
    button->setText(menu->menuAction()->iconText());
    button->setAccessibleName(button->text());
    button->setToolTip(button->text());
    return button;
}

} // namespace penumbra::app
