#pragma once

#include "debugger/Pins.h"

class QAction;
class QMenu;

namespace penumbra::app {

class CodeEditor;
class EditorTabs;

/// Turns what is selected in the editor into probes and pins.
class ProbeCommands : public QObject {
    Q_OBJECT

public:
    /// Adds its items to the menu.
    ProbeCommands(Debugger& debugger, EditorTabs& tabs, QMenu* menu);

    QList<QAction*> editorActions() const { return {m_probe, m_pin}; }
    /// These act on the watched value.
    QList<QAction*> panelActions() const { return {m_pinWatched, m_leave}; }

signals:
    /// The user began to watch a value.
    void started();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Tells the user if there is none.
    std::optional<Watch> selectedIn(const CodeEditor& editor) const;
    void probe(const CodeEditor& editor);
    void followSelection();
    void refresh();

    Debugger& m_debugger;
    EditorTabs& m_tabs;
    Pins* m_pins;
    QAction* m_probe = nullptr;
    QAction* m_pin = nullptr;
    QAction* m_pinWatched = nullptr;
    QAction* m_unpinAll = nullptr;
    QAction* m_markFaults = nullptr;
    QAction* m_firstFault = nullptr;
    QAction* m_leave = nullptr;
};

} // namespace penumbra::app
