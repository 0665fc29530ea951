#pragma once

#include <QDockWidget>

#include <map>

class QMainWindow;

namespace penumbra::app {

/// The places of the default layout. Panels in the same place are tabs, the first in front.
enum class DockPlace { Editor, BelowEditor, BelowViewport, AboveInspector, Inspector };

/// The window's dockable panels. They keep their title bars out of the way until the user wants to rearrange them.
class Docks : public QObject {
    Q_OBJECT

public:
    static constexpr int belowViewportHeight = 180;

    explicit Docks(QMainWindow& window);

    /// `name` identifies it in the saved layout, and so is never translated.
    QDockWidget* add(const QString& name, const QString& title, QWidget* content, DockPlace place);
    /// A menu that the panel offers at the right end of its title.
    void setTitleMenu(QDockWidget* dock, QMenu* menu);
    void fillMenu(QMenu* menu);
    void resetLayout();
    /// Falls back on the default layout.
    void restoreLayout();
    void saveLayout() const;

signals:
    /// By the user.
    void layoutWasReset();

private:
    void dressTitles();
    void focusNextPanel();

    QMainWindow& m_window;
    std::vector<std::pair<QDockWidget*, DockPlace>> m_docks;
    std::map<const QDockWidget*, QMenu*> m_titleMenus;
    bool m_rearranging = false;
};

/// Opens the panel if it was closed, and brings its tab to the front.
void bringForward(QDockWidget* dock);

} // namespace penumbra::app
