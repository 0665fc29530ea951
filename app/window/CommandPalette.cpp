#include "window/CommandPalette.h"

#include "widgets/Chooser.h"

#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>

namespace penumbra::app {
namespace {

void gather(const QWidget& menu, const QString& path, std::vector<Chooser::Entry>& entries) {
    for (QAction* action : menu.actions()) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator()) {
            continue;
        }
        if (QMenu* inner = action->menu()) {
            // Some menus are only filled when they open.
            emit inner->aboutToShow();
            gather(*inner, path + action->iconText() + " › ", entries);
        } else {
            entries.push_back({path + action->iconText(), action->shortcut().toString(QKeySequence::NativeText),
                               [action = QPointer(action)] {
                                   if (action) {
                                       action->trigger();
                                   }
                               }});
        }
    }
}

} // namespace

void showCommandPalette(QMainWindow& window) {
    std::vector<Chooser::Entry> entries;
    gather(*window.menuBar(), {}, entries);
    new Chooser(QObject::tr("Type a command"), std::move(entries), &window);
}

} // namespace penumbra::app
