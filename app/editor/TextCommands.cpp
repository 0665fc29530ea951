#include "editor/TextCommands.h"

#include "editor/CodeEditor.h"
#include "editor/EditorTabs.h"
#include "editor/FindBar.h"
#include "language/Indentation.h"

#include <QInputDialog>
#include <QMenu>
#include <QOperatingSystemVersion>

namespace penumbra::app {
namespace {

void goToLine(CodeEditor& editor) {
    bool accepted = false;
    const int line = QInputDialog::getInt(&editor, QObject::tr("Go to Line"), QObject::tr("Line:"),
                                          editor.lineOf(editor.caret()), 1, editor.lines(), 1, &accepted);
    if (accepted) {
        editor.goTo(locateLine(*editor.textDocument().source(), line));
        editor.setFocus();
    }
}

void toggleComment(CodeEditor& editor) {
    const Span selected = editor.selection();
    // A selection that ends at the start of a line does not hold that line.
    const int last = editor.lineOf(selected.end - (selected.end > selected.begin ? 1 : 0));
    editor.change(language::toggledComments(*selected.file, editor.lineOf(selected.begin), last));
}

void toggleFold(CodeEditor& editor) {
    editor.SendScintilla(QsciScintilla::SCI_COLOURISE, 0UL, -1L);
    const long row = editor.lineOf(editor.caret()) - 1;
    const bool isHead =
        editor.SendScintilla(QsciScintilla::SCI_GETFOLDLEVEL, row) & QsciScintilla::SC_FOLDLEVELHEADERFLAG;
    if (const long head = isHead ? row : editor.SendScintilla(QsciScintilla::SCI_GETFOLDPARENT, row); head >= 0) {
        editor.SendScintilla(QsciScintilla::SCI_GOTOLINE, head);
        editor.SendScintilla(QsciScintilla::SCI_TOGGLEFOLD, head);
    }
}

std::function<void(CodeEditor&)> sending(unsigned message, long argument = 0) {
    return [=](CodeEditor& editor) { editor.SendScintilla(message, argument); };
}

} // namespace

void addFindCommands(QMenu* menu, EditorTabs& tabs, FindBar& findBar) {
    const QList<QKeySequence> nextKeys = QKeySequence::keyBindings(QKeySequence::FindNext);
    // Qt has no key for this on macOS, where Cmd+H hides the program, nor on most Linux desktops.
    const bool isMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
    tabs.addCommand(menu, {QObject::tr("Find…"), QKeySequence::Find, Icon::Search},
                    [&](CodeEditor&) { findBar.open(FindBar::Mode::Find); });
    tabs.addCommand(menu, {QObject::tr("Replace…"), isMac ? QObject::tr("Ctrl+Alt+F") : QObject::tr("Ctrl+H")},
                    [&](CodeEditor&) { findBar.open(FindBar::Mode::Replace); });
    tabs.addCommand(menu, {QObject::tr("Find Next")}, [&](CodeEditor&) { findBar.step(FindBar::Direction::Forward); })
        ->setShortcuts(nextKeys);
    tabs.addCommand(menu, {QObject::tr("Find Previous")},
                    [&](CodeEditor&) { findBar.step(FindBar::Direction::Backward); })
        ->setShortcuts(QKeySequence::FindPrevious);
    QList<QKeySequence> lineKeys{QObject::tr("Ctrl+G"), QObject::tr("Ctrl+L")};
    lineKeys.removeIf([&](const QKeySequence& key) { return nextKeys.contains(key); });
    tabs.addCommand(menu, {QObject::tr("Go to Line…")}, goToLine)->setShortcuts(lineKeys);
}

void addLineCommands(QMenu* menu, EditorTabs& tabs) {
    using Sci = QsciScintilla;
    tabs.addCommand(menu, {QObject::tr("Toggle Comment"), QObject::tr("Ctrl+/")}, toggleComment);
    QMenu* lines = menu->addMenu(QObject::tr("Lines"));
    tabs.addCommand(lines, {QObject::tr("Move Up"), QObject::tr("Alt+Up")}, sending(Sci::SCI_MOVESELECTEDLINESUP));
    tabs.addCommand(lines, {QObject::tr("Move Down"), QObject::tr("Alt+Down")},
                    sending(Sci::SCI_MOVESELECTEDLINESDOWN));
    tabs.addCommand(lines, {QObject::tr("Delete"), QObject::tr("Ctrl+Shift+K")}, sending(Sci::SCI_LINEDELETE));
    // The editor takes these keys by itself, and elsewhere they mean something else.
    for (const auto& [look, message] :
         {std::pair(ActionLook{QObject::tr("Duplicate"), QObject::tr("Ctrl+D")}, Sci::SCI_SELECTIONDUPLICATE),
          {{QObject::tr("Indent"), QObject::tr("Tab")}, Sci::SCI_TAB},
          {{QObject::tr("Unindent"), QObject::tr("Shift+Tab")}, Sci::SCI_BACKTAB}}) {
        tabs.addCommand(lines, look, sending(message))->setShortcutContext(Qt::WidgetShortcut);
    }
    QMenu* blocks = menu->addMenu(QObject::tr("Blocks"));
    tabs.addCommand(blocks, {QObject::tr("Go to Matching Brace"), QObject::tr("Ctrl+]")},
                    [](CodeEditor& editor) { editor.moveToMatchingBrace(); });
    tabs.addCommand(blocks, {QObject::tr("Fold or Unfold"), QObject::tr("Ctrl+K")}, toggleFold);
    tabs.addCommand(blocks, {QObject::tr("Unfold All"), QObject::tr("Ctrl+Alt+K")},
                    sending(Sci::SCI_FOLDALL, Sci::SC_FOLDACTION_EXPAND));
}

void addTabCommands(QMenu* menu, EditorTabs& tabs) {
    const auto add = [&](const QString& label, const QList<QKeySequence>& keys, int step) {
        tabs.addCommand(menu, {label},
                        [&tabs, step](CodeEditor&) {
                            tabs.setCurrentIndex((tabs.currentIndex() + tabs.count() + step) % tabs.count());
                            tabs.currentEditor()->setFocus();
                        })
            ->setShortcuts(keys);
    };
    // The menu shows the first, and Qt spells the second of Previous Tab with a key that no keyboard has.
    add(QObject::tr("Next Tab"), {QObject::tr("Ctrl+PgDown"), QKeySequence::NextChild}, 1);
    add(QObject::tr("Previous Tab"), {QObject::tr("Ctrl+PgUp"), QKeySequence::PreviousChild}, -1);
}

} // namespace penumbra::app
