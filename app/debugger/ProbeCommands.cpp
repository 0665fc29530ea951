#include "debugger/ProbeCommands.h"

#include "debugger/PinStrip.h"
#include "editor/CodeEditor.h"
#include "editor/EditorTabs.h"
#include "widgets/Actions.h"

#include <QMenu>
#include <QMouseEvent>
#include <Qsci/qscicommandset.h>

namespace penumbra::app {

ProbeCommands::ProbeCommands(Debugger& debugger, EditorTabs& tabs, QMenu* menu)
    : QObject(&debugger), m_debugger(debugger), m_tabs(tabs), m_pins(new Pins(debugger)) {
    m_probe =
        tabs.addCommand(menu, {tr("Probe Value"), tr("F9"), Icon::Eye}, [this](CodeEditor& editor) { probe(editor); });
    m_pin =
        tabs.addCommand(menu, {tr("Pin Value Beside Its Line"), tr("Shift+F9"), Icon::Pin}, [this](CodeEditor& editor) {
            if (const std::optional<Watch> watch = selectedIn(editor)) {
                m_pins->toggle(*watch);
            }
        });
    m_unpinAll = addItem(menu, {tr("Remove All Pins")}, [this] { m_pins->clear(); });
    m_pinWatched = makeAction(this, {tr("Pin Beside Its Line"), {}, Icon::Pin},
                              [this] { m_pins->toggle(*m_debugger.sight().watch); });
    m_pinWatched->setCheckable(true);
    m_leave = addItem(menu, {tr("Back to the Picture"), tr("Esc"), Icon::Close}, [this] {
        m_debugger.change([](Sight& sight) { sight.marksFaults = false; });
        m_debugger.showPicture();
    });
    menu->addSeparator();
    m_markFaults = addChoice(menu, tr("Mark NaN and Infinity"), false, [this] {
        m_debugger.change([](Sight& sight) { sight.marksFaults = !sight.marksFaults; });
    });
    m_markFaults->setShortcut(tr("Ctrl+F9"));
    m_firstFault = addItem(menu, {tr("Go to the Line That Makes It")}, [this] {
        emit m_debugger.workspace().revealRequested(m_debugger.seen().faults->causes.front().location);
    });

    connect(&tabs, &EditorTabs::editorCreated, this, [this](CodeEditor* editor) {
        new PinStrip(*editor, m_debugger, *m_pins);
        editor->viewport()->installEventFilter(this);
        // Or the editor would keep Esc to itself.
        editor->standardCommands()->find(QsciCommand::Cancel)->setKey(0);
    });
    connect(&debugger, &Debugger::sightChanged, this, &ProbeCommands::refresh);
    connect(&debugger, &Debugger::seenChanged, this, &ProbeCommands::refresh);
    connect(m_pins, &Pins::changed, this, &ProbeCommands::refresh);
    refresh();
}

std::optional<Watch> ProbeCommands::selectedIn(const CodeEditor& editor) const {
    if (std::optional<inspect::Probe> probe = inspect::probeAt(editor.selection())) {
        return Watch{std::move(*probe), editor.textDocument().source(), &editor.textDocument()};
    }
    emit m_debugger.workspace().notified(tr("Put the caret on a variable, or select an expression."));
    return std::nullopt;
}

void ProbeCommands::probe(const CodeEditor& editor) {
    const std::optional<Watch> watch = selectedIn(editor);
    if (watch && watch == m_debugger.sight().watch) {
        m_debugger.showPicture();
    } else if (watch) {
        if (!m_debugger.sight().watch) {
            const bool moves = m_debugger.workspace().report().animated;
            m_debugger.change(
                [moves](Sight& sight) { sight.graph = moves ? GraphKind::OverTime : GraphKind::AlongLine; });
        }
        m_debugger.watch(*watch);
        emit started();
    }
}

bool ProbeCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonRelease && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        // Scintilla settles the selection after this.
        QMetaObject::invokeMethod(this, &ProbeCommands::followSelection, Qt::QueuedConnection);
    }
    return false;
}

void ProbeCommands::followSelection() {
    const CodeEditor* editor = m_tabs.currentEditor();
    const std::string_view text = editor && m_debugger.sight().watch ? editor->selection().text() : "";
    // Whole lines are selected for other reasons.
    const bool isExpression = text.find_first_not_of(" \t") != std::string_view::npos &&
                              text.find_first_of("\r\n;") == std::string_view::npos;
    if (const std::optional<Watch> watch = isExpression ? selectedIn(*editor) : std::nullopt;
        watch && watch != m_debugger.sight().watch) {
        m_debugger.watch(*watch);
    }
}

void ProbeCommands::refresh() {
    const Sight& sight = m_debugger.sight();
    const auto& faults = m_debugger.seen().faults;
    m_pinWatched->setEnabled(sight.watch.has_value());
    m_pinWatched->setChecked(sight.watch && m_pins->contains(*sight.watch));
    m_unpinAll->setEnabled(!m_pins->all().empty());
    m_markFaults->setChecked(sight.marksFaults);
    m_leave->setEnabled(sight.watch || sight.event || sight.marksFaults);
    m_firstFault->setEnabled(faults && !faults->causes.empty());
}

} // namespace penumbra::app
