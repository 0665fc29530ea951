#include "window/Docks.h"

#include "widgets/Actions.h"
#include "widgets/TabStops.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenu>
#include <QPainter>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>
#include <QToolButton>

namespace penumbra::app {
namespace {

const QString layoutKey = "window/layout";
const QString geometryKey = "window/geometry";

/// Looks like the only tab of its group, or takes no room.
class DockTitle : public QWidget {
public:
    DockTitle(QDockWidget* dock, bool shown, QMenu* menu) : QWidget(dock), m_shown(shown) {
        if (shown && menu) {
            auto* layout = new QHBoxLayout(this);
            layout->setContentsMargins(0, 0, 4, 0);
            layout->addWidget(menuButton(menu), 0, Qt::AlignRight);
        }
    }

    bool isShown() const { return m_shown; }
    QSize sizeHint() const override { return {0, m_shown ? fontMetrics().height() + 13 : 0}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QString title = parentWidget()->windowTitle();
        const QRect tab(0, 0, fontMetrics().horizontalAdvance(title) + 24, height());
        painter.fillRect(rect(), theme().gutter);
        painter.fillRect(tab, theme().panel);
        painter.drawText(tab, Qt::AlignCenter, title);
    }

private:
    bool m_shown;
};

/// Qt's own order for Tab is that in which widgets were made, and a panel makes its rows at any time.
class Panel : public QDockWidget {
public:
    using QDockWidget::QDockWidget;

protected:
    bool focusNextPrevChild(bool next) override {
        const std::vector<QWidget*> stops = tabStopsOf(*widget());
        for (std::size_t index = 1; index < stops.size(); ++index) {
            setTabOrder(stops[index - 1], stops[index]);
        }
        return QDockWidget::focusNextPrevChild(next);
    }
};

Qt::DockWidgetArea areaOf(DockPlace place) {
    if (place == DockPlace::BelowViewport) {
        return Qt::BottomDockWidgetArea;
    }
    return place < DockPlace::BelowViewport ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea;
}

} // namespace

void bringForward(QDockWidget* dock) {
    dock->show();
    dock->raise();
}

Docks::Docks(QMainWindow& window) : m_window(window) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDocumentMode(true);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setContextMenuPolicy(Qt::NoContextMenu);
}

QDockWidget* Docks::add(const QString& name, const QString& title, QWidget* content, DockPlace place) {
    // The find bar has an order of its own.
    QDockWidget* dock = place == DockPlace::Editor ? new QDockWidget(title, &m_window) : new Panel(title, &m_window);
    dock->setObjectName(name);
    dock->setWidget(content);
    m_docks.emplace_back(dock, place);
    m_window.addDockWidget(areaOf(place), dock);
    connect(dock, &QDockWidget::topLevelChanged, this, &Docks::dressTitles, Qt::QueuedConnection);
    connect(dock->toggleViewAction(), &QAction::toggled, this, &Docks::dressTitles, Qt::QueuedConnection);
    return dock;
}

void Docks::setTitleMenu(QDockWidget* dock, QMenu* menu) {
    m_titleMenus[dock] = menu;
}

void Docks::dressTitles() {
    for (const auto& [dock, place] : m_docks) {
        const bool hasTab = std::ranges::any_of(m_window.tabifiedDockWidgets(dock),
                                                [](const QDockWidget* other) { return !other->isHidden(); });
        const bool standard = m_rearranging || dock->isFloating();
        // The editor's own tabs say what it is.
        const bool shown = !hasTab && place != DockPlace::Editor;
        auto* old = static_cast<DockTitle*>(dock->titleBarWidget());
        if (standard ? old != nullptr : !old || old->isShown() != shown) {
            dock->setTitleBarWidget(standard ? nullptr : new DockTitle(dock, shown, m_titleMenus[dock]));
            delete old;
        }
    }
}

void Docks::fillMenu(QMenu* menu) {
    int number = 0;
    for (const auto& entry : m_docks) {
        QDockWidget* dock = entry.first;
        const QKeySequence shortcut = ++number <= 9 ? tr("Ctrl+%1").arg(number) : QString();
        addItem(menu, {dock->windowTitle(), shortcut}, [dock] {
            bringForward(dock);
            focusPanel(*dock->widget());
        });
    }
    addItem(menu, {tr("Next Panel"), tr("F6")}, [this] { focusNextPanel(); });
    menu->addSeparator();
    QMenu* shown = menu->addMenu(tr("Show or Hide"));
    for (const auto& entry : m_docks) {
        shown->addAction(entry.first->toggleViewAction());
    }
    addChoice(menu, tr("Rearrange Panels"), false, [this] {
        m_rearranging = !m_rearranging;
        dressTitles();
    });
    addItem(menu, {tr("Reset Layout")}, [this] {
        resetLayout();
        emit layoutWasReset();
    });
}

void Docks::focusNextPanel() {
    std::vector<QWidget*> panels{m_window.centralWidget()};
    for (const auto& entry : m_docks) {
        if (!entry.first->visibleRegion().isEmpty()) {
            panels.push_back(entry.first->widget());
        }
    }
    const auto holdsFocus = [&](const QWidget* panel) { return panel->isAncestorOf(m_window.focusWidget()); };
    const auto current = static_cast<std::size_t>(std::ranges::find_if(panels, holdsFocus) - panels.begin());
    focusPanel(*panels[current + 1 < panels.size() ? current + 1 : 0]);
}

void Docks::resetLayout() {
    std::map<DockPlace, QDockWidget*> fronts;
    for (const auto& [dock, place] : m_docks) {
        // In this order, since a panel can only return to a place that it still has.
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
        fronts.emplace(place, dock);
    }
    for (const auto& [place, dock] : fronts) {
        m_window.addDockWidget(areaOf(place), dock);
    }
    for (const auto& [dock, place] : m_docks) {
        if (dock != fronts.at(place)) {
            m_window.tabifyDockWidget(fronts.at(place), dock);
        }
        dock->show();
    }
    for (const auto& front : fronts) {
        front.second->raise();
    }
    dressTitles();
    const int width = m_window.width();
    const int height = m_window.height() - 50;
    const int above = std::max(150, height * 22 / 100);
    m_window.resizeDocks({fronts.at(DockPlace::Editor), fronts.at(DockPlace::Inspector)},
                         {width * 36 / 100, std::clamp(width * 21 / 100, 324, 380)}, Qt::Horizontal);
    m_window.resizeDocks({fronts.at(DockPlace::Editor), fronts.at(DockPlace::BelowEditor),
                          fronts.at(DockPlace::BelowViewport), fronts.at(DockPlace::AboveInspector),
                          fronts.at(DockPlace::Inspector)},
                         {height - 120, 120, belowViewportHeight, above, height - above}, Qt::Vertical);
}

void Docks::restoreLayout() {
    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value(geometryKey).toByteArray())) {
        const QSize room = m_window.screen()->availableSize();
        m_window.resize(room.boundedTo({1680, 1000}));
        if (m_window.size() == room) {
            m_window.setWindowState(Qt::WindowMaximized);
        }
    }
    // First, so that a panel which the saved layout does not know still gets its place.
    resetLayout();
    m_window.restoreState(settings.value(layoutKey).toByteArray());
    dressTitles();
}

void Docks::saveLayout() const {
    QSettings settings;
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(layoutKey, m_window.saveState());
}

} // namespace penumbra::app
