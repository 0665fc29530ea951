#include "editor/CodeCommands.h"

#include "base/Text.h"
#include "editor/Assistant.h"
#include "editor/CodeEditor.h"
#include "editor/EditorTabs.h"
#include "editor/LanguageService.h"
#include "editor/LiteralTweaker.h"
#include "language/CodeText.h"
#include "language/Fixes.h"
#include "language/Navigation.h"
#include "language/Overview.h"
#include "model/Strings.h"
#include "widgets/Chooser.h"
#include "widgets/Prompts.h"

#include <QKeyEvent>
#include <QMenu>

namespace penumbra::app {
namespace {

using language::Analysis;

/// The old entry stays, so that undoing the change of the text brings its value back.
template <typename Map>
void copyEntries(Map& entries, const std::map<std::string, std::string>& names) {
    for (const auto& [from, to] : names) {
        if (const auto old = entries.find(from); old != entries.end()) {
            entries.insert_or_assign(to, old->second);
        } else {
            entries.erase(to);
        }
    }
}

} // namespace

CodeCommands::CodeCommands(Workspace& workspace, EditorTabs& tabs, LanguageService& service)
    : QObject(&tabs), m_workspace(workspace), m_tabs(tabs), m_service(service) {
    connect(&tabs, &EditorTabs::editorCreated, this, &CodeCommands::attachTo);
}

void CodeCommands::attachTo(CodeEditor* editor) {
    editor->installEventFilter(this);
    editor->viewport()->installEventFilter(this);
    new Assistant(*editor, m_service);
    new LiteralTweaker(*editor);
    editor->setMarginSensitivity(CodeEditor::MarkMargin, true);
    connect(editor, &CodeEditor::marginClicked, this, [this, editor](int margin, int row) {
        if (const Diagnostics problems = editor->problemsOnLine(row + 1);
            margin == CodeEditor::MarkMargin && !problems.empty()) {
            editor->goTo(problems.front().location);
            offerFixes(*editor);
        }
    });
}

void CodeCommands::fillMenu(QMenu* menu) {
    const auto add = [&](const ActionLook& look, void (CodeCommands::*run)(CodeEditor&)) {
        return m_tabs.addCommand(menu, look, [this, run](CodeEditor& editor) { (this->*run)(editor); });
    };
    const auto assist = [&](const ActionLook& look, void (Assistant::*run)()) {
        return m_tabs.addCommand(menu, look, [run](CodeEditor& editor) {
            editor.setFocus();
            (editor.findChild<Assistant*>()->*run)();
        });
    };
    const auto tweak = [&](const ActionLook& look, const QString& lack, const auto& run) {
        m_tabs.addCommand(menu, look, [this, lack, run](CodeEditor& editor) {
            if (!run(*editor.findChild<LiteralTweaker*>())) {
                emit m_workspace.notified(lack);
            }
        });
    };

    // On macOS, Qt's Ctrl is the Command key, whose Space belongs to the system.
    assist({tr("Complete")}, &Assistant::showCompletions)->setShortcuts({tr("Ctrl+Space"), tr("Meta+Space")});
    assist({tr("Show Parameters"), tr("Ctrl+Shift+Space")}, &Assistant::showParameters);
    assist({tr("Describe"), tr("Ctrl+I")}, &Assistant::describeCaret);
    m_contextActions << add({tr("Quick Fix…"), tr("Alt+Return")}, &CodeCommands::offerFixes);
    m_contextActions << (m_rename = add({tr("Rename Symbol…"), tr("F2")}, &CodeCommands::rename));
    // The key also renames objects, so the editor takes it only while it has the focus.
    m_rename->setShortcutContext(Qt::WidgetShortcut);
    m_contextActions << add({tr("Expand Macro"), tr("Ctrl+Shift+E")}, &CodeCommands::toggleExpansion);
    menu->addSeparator();
    m_contextActions << add({tr("Go to Definition"), tr("F12")}, &CodeCommands::goToDefinition);
    m_contextActions << add({tr("Find Uses…"), tr("Shift+F12")}, &CodeCommands::findUses);
    add({tr("Outline…"), tr("Ctrl+Shift+O")}, &CodeCommands::showOutline);
    m_tabs.addCommand(menu, {tr("Go Back"), QKeySequence::Back}, [this](CodeEditor&) { goBack(); });
    menu->addSeparator();
    const QString noNumber = tr("Put the caret on a number, or hold Ctrl and drag one.");
    tweak({tr("Raise Number"), tr("Ctrl+Shift+Up")}, noNumber, [](LiteralTweaker& it) { return it.stepNumber(1); });
    tweak({tr("Lower Number"), tr("Ctrl+Shift+Down")}, noNumber, [](LiteralTweaker& it) { return it.stepNumber(-1); });
    tweak({tr("Pick Colour…"), tr("Ctrl+Shift+C")}, tr("There is no colour on this line."),
          [](LiteralTweaker& it) { return it.pickColor(); });
}

bool CodeCommands::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::MouseButtonPress &&
        type != QEvent::ContextMenu) {
        return false;
    }
    CodeEditor* editor = m_tabs.currentEditor();
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key && m_rename->shortcut() == key->keyCombination()) {
        event->accept();
        if (type == QEvent::KeyPress) {
            m_rename->trigger();
        }
        return true;
    }
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event); mouse && watched == editor->viewport()) {
        const std::optional<std::uint32_t> offset = editor->characterAt(mouse->pos());
        if (offset && mouse->button() == Qt::LeftButton && mouse->modifiers() == Qt::ControlModifier) {
            editor->setCaret(*offset);
            goToDefinition(*editor);
            return true;
        }
        if (offset && mouse->button() == Qt::RightButton && !editor->hasSelectedText()) {
            editor->setCaret(*offset);
        }
    }
    if (const auto* request = dynamic_cast<QContextMenuEvent*>(event)) {
        QMenu* menu = editor->createStandardContextMenu();
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->insertActions(menu->insertSeparator(menu->actions().front()), m_contextActions);
        menu->popup(request->globalPos());
        return true;
    }
    return false;
}

void CodeCommands::jumpTo(const Location& location) {
    if (const CodeEditor* editor = m_tabs.currentEditor()) {
        m_trail.push_back(locate({editor->textDocument().source().get(), editor->caret(), editor->caret()}));
    }
    emit m_workspace.revealRequested(location);
}

void CodeCommands::goBack() {
    if (!m_trail.empty()) {
        const Location place = std::move(m_trail.back());
        m_trail.pop_back();
        emit m_workspace.revealRequested(place);
    }
}

void CodeCommands::goToDefinition(CodeEditor& editor) {
    m_service.ask(
        editor.textDocument(), &editor,
        [caret = editor.caret()](Analysis& analysis) { return definitionAt(analysis, caret); },
        [this](const std::optional<Location>& place) {
            if (place) {
                jumpTo(*place);
            } else {
                emit m_workspace.notified(tr("This has no definition to go to."));
            }
        });
}

void CodeCommands::findUses(CodeEditor& editor) {
    m_service.ask(
        editor.textDocument(), &editor,
        [caret = editor.caret()](Analysis& analysis) { return usesAt(analysis, caret); },
        [this](const std::vector<Location>& uses) {
            std::vector<Chooser::Entry> entries;
            entries.reserve(uses.size());
            for (const Location& use : uses) {
                entries.push_back({qt(trimmed(use.lineText)), fileLabel(use.path) + ':' + QString::number(use.line),
                                   [this, use] { jumpTo(use); }});
            }
            if (entries.empty()) {
                emit m_workspace.notified(tr("Put the caret on a name to find its uses."));
            } else {
                new Chooser(tr("Uses: %1").arg(uses.size()), std::move(entries), &m_tabs);
            }
        });
}

void CodeCommands::showOutline(CodeEditor& editor) {
    m_service.ask(editor.textDocument(), &editor, language::outlineOf,
                  [this](const std::vector<language::OutlineEntry>& outline) {
                      std::vector<Chooser::Entry> entries;
                      entries.reserve(outline.size());
                      for (const language::OutlineEntry& entry : outline) {
                          entries.push_back({QString(qsizetype{4} * entry.depth, ' ') + qt(entry.title),
                                             QString::number(entry.location.line),
                                             [this, place = entry.location] { jumpTo(place); }});
                      }
                      new Chooser(tr("Outline"), std::move(entries), &m_tabs);
                  });
}

void CodeCommands::offerFixes(CodeEditor& editor) {
    Diagnostics problems = m_workspace.problems();
    std::erase_if(problems,
                  [&](const Diagnostic& each) { return each.location.line != editor.lineOf(editor.caret()); });
    std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
    m_service.ask(
        editor.textDocument(), &editor,
        [problems, caret = editor.caret()](Analysis& analysis) {
            std::vector<language::QuickFix> fixes;
            for (const Diagnostic& problem : problems) {
                std::ranges::move(fixesFor(analysis, problem), std::back_inserter(fixes));
            }
            std::ranges::move(fixesAt(analysis, caret), std::back_inserter(fixes));
            return fixes;
        },
        [this, &editor, source = editor.textDocument().source()](const std::vector<language::QuickFix>& fixes) {
            if (fixes.empty()) {
                emit m_workspace.notified(tr("There is no quick fix here."));
                return;
            }
            auto* menu = new QMenu(tr("Quick fixes"), &editor);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            for (const language::QuickFix& fix : fixes) {
                addItem(menu, {plainLabel(qt(fix.title))}, [&editor, source, fix] {
                    if (editor.textDocument().source() == source) {
                        editor.change(fix.edits);
                    }
                });
            }
            menu->popup(editor.globalRectAt(editor.caret()).bottomLeft());
            menu->setActiveAction(menu->actions().front());
        });
}

void CodeCommands::toggleExpansion(CodeEditor& editor) {
    if (const int row = editor.lineOf(editor.caret()) - 1; !editor.annotation(row).isEmpty()) {
        editor.clearAnnotations(row);
        return;
    }
    m_service.ask(
        editor.textDocument(), &editor,
        [caret = editor.caret()](Analysis& analysis) { return expansionAt(analysis, caret); },
        [this, &editor](const std::optional<language::Expansion>& expansion) {
            if (!expansion) {
                emit m_workspace.notified(tr("Put the caret on the name of a macro that this variant uses."));
                return;
            }
            editor.showUnder(editor.lineOf(expansion->begin),
                             expansion->text.empty() ? tr("(nothing in this variant)") : qt(expansion->text));
        });
}

void CodeCommands::rename(CodeEditor& editor) {
    const std::uint32_t caret = editor.caret();
    const SourcePtr source = editor.textDocument().source();
    const QString old = qt(language::CodeText(*source).wordAt(caret).text());
    if (old.isEmpty()) {
        emit m_workspace.notified(tr("Put the caret on a name to rename it."));
        return;
    }
    const QString name = askForName(&editor, tr("Rename Symbol"), old);
    if (!name.isEmpty() && name != old && editor.textDocument().source() == source) {
        m_service.ask(
            editor.textDocument(), &editor,
            [caret, name = name.toStdString()](Analysis& analysis) { return language::rename(analysis, caret, name); },
            [this](const Result<language::Renaming>& renaming) {
                renaming ? apply(*renaming)
                         : emit m_workspace.failed(tr("Cannot rename: %1").arg(qt(renaming.error().message)));
            });
    }
}

void CodeCommands::apply(const language::Renaming& renaming) {
    // All files are opened before any is changed, so that a failure leaves nothing half renamed.
    Documents& documents = m_workspace.documents();
    for (const auto& [path, edits] : renaming.edits) {
        if (const Result<Document*> document = documents.open(path); !document) {
            emit m_workspace.failed(qt(document.error().message));
            return;
        }
    }
    const auto isRenamed = [&](const Material& material) {
        const auto report = m_workspace.report().shaders.find(material.shader);
        const bool isKnown = report != m_workspace.report().shaders.end() && report->second.latest;
        const std::string& path = isKnown ? report->second.latest->source->path() : material.shader;
        return renaming.edits.contains(path) || path == renaming.shader;
    };
    m_workspace.scene().edit(tr("Rename"), [&](Scene& scene) {
        for (Material& material : scene.materials) {
            if (isRenamed(material)) {
                copyEntries(material.values, renaming.values);
                copyEntries(material.animations, renaming.values);
                copyEntries(material.keywords, renaming.keywords);
            }
        }
        for (Object& object : scene.objects) {
            if (std::ranges::any_of(object.materials, [&](MaterialId id) { return isRenamed(scene.material(id)); })) {
                copyEntries(object.overrides, renaming.values);
            }
        }
    });
    for (const auto& [path, edits] : renaming.edits) {
        documents.find(path)->apply(edits);
    }
    if (renaming.edits.size() > 1) {
        emit m_workspace.notified(tr("Renamed in %1 files. Save All keeps the changes.").arg(renaming.edits.size()));
    }
}

} // namespace penumbra::app
