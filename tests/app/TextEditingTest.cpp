#include "app/EditorTest.h"

#include "editor/EditorTabs.h"
#include "editor/TextSearch.h"

#include <QAccessible>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QToolButton>

namespace penumbra::test {
namespace {

using app::CodeEditor;
using namespace testing;

class TextEditing : public EditorTest {
protected:
    void compose(const QString& unsettled, const QString& settled, int replacedBefore = 0) {
        QInputMethodEvent event(unsettled, {});
        event.setCommitString(settled, -replacedBefore, replacedBefore);
        QApplication::sendEvent(&editor(), &event);
        awaitAnswers();
    }
    QString labelText(const QString& name) const { return control<QLabel>("editor", name).text(); }
};

void gatherItems(const QWidget& menu, QList<QAction*>& items) {
    for (QAction* action : menu.actions()) {
        items << action;
        if (QMenu* inner = action->menu(); inner && action->isEnabled()) {
            emit inner->aboutToShow();
            gatherItems(*inner, items);
        }
    }
}

TEST_F(TextEditing, EditingAnIncludeInItsTabUpdatesEachShaderThatUsesIt) {
    const std::string include = folder().write("shared.cginc", "#define LEVEL 0.2\n");
    for (const auto& [name, color] : {std::pair("a", "float4(LEVEL, 0, 0, 1)"), {"b", "float4(0, LEVEL, 0, 1)"}}) {
        folder().write(name + std::string(".shader"),
                       replaced(unlitShader(color), "// more uniforms", "#include \"shared.cginc\""));
    }
    launch(
        {folder().write("two.scene.json", R"({"version": 1, "camera": {"position": [0, 0, -5], "orthographicSize": 3},
        "objects": [{"mesh": "quad", "position": [0, 1, 0], "material": {"shader": "a.shader"}},
                    {"mesh": "quad", "position": [0, -1, 0], "material": {"shader": "b.shader"}}]})")});
    const std::string shader = document().path();
    putCaret("sha$red.cginc");
    press({"F12"});
    ASSERT_EQ(document().path(), include);
    typeOver("0.2", "0.8");
    EXPECT_TRUE(shows({204, 0, 0}, pointOf({0, 1, 0})));
    EXPECT_TRUE(shows({0, 204, 0}, pointOf({0, -1, 0})));
    EXPECT_EQ(window().editors().tabText(1), "shared.cginc •");
    press(QKeySequence::NextChild);
    EXPECT_EQ(document().path(), shader);
}

TEST_F(TextEditing, FindsAndReplacesWithRegularExpressions) {
    open(unlitShader("float4(1, 0.6, 0.2, 1)"));
    press(QKeySequence::Find);
    type("_color");
    EXPECT_EQ(labelText("Matches"), "1 of 2");
    EXPECT_TRUE(isMarked(CodeEditor::FoundBox, "float4 $_Color"));
    press({"Return"});
    EXPECT_EQ(editor().selection().begin, offsetOf("float4 $_Color"));
    control<QToolButton>("editor", "Match case").click();
    EXPECT_EQ(labelText("Matches"), "0 found");

    press({"Ctrl+H"});
    control<QToolButton>("editor", "Regular expression").click();
    type(R"((0\.\d), (0\.\d)");
    EXPECT_EQ(labelText("Matches"), "Missing closing parenthesis");
    type(")");
    press({"Tab"});
    type("$2, $1");
    control<QToolButton>("editor", "Replace all").click();
    EXPECT_TRUE(shows({255, 51, 153}));
    press({"Escape"});
    EXPECT_TRUE(editor().hasFocus());
    press(QKeySequence::Undo);
    EXPECT_FALSE(document().isModified());
}

TEST(TextSearch, PatternThatBacktracksWithoutEndIsRefused) {
    const SourceFile file("a", "ab\n" + std::string(60, 'a') + "!b");
    const auto matches = app::matchesOf({.pattern = "(a|aa)+b", .isRegularExpression = true}, file);
    ASSERT_FALSE(matches);
    EXPECT_THAT(matches.error().message, HasSubstr("too many steps"));
}

TEST_F(TextEditing, GoesToLinesAndBracesAndFoldsBlocks) {
    open(unlitShader());
    expectPrompt("7");
    chooseMenuItem({"Edit", "Go to Line"});
    EXPECT_THAT(afterCaret(), EndsWith("Pass {"));
    putCaret("Pass ${");
    press({"Ctrl+]"});
    EXPECT_EQ(editor().lineOf(editor().caret()), 16);

    const auto isInView = [&](long line) { return editor().SendScintilla(CodeEditor::SCI_GETLINEVISIBLE, line - 1); };
    putCaret("$_Color (");
    press({"Ctrl+K"});
    EXPECT_TRUE(isInView(2) && !isInView(3) && !isInView(5) && isInView(6));
    chooseMenuItem({"Edit", "Blocks", "Unfold All"});
    EXPECT_TRUE(isInView(3));
}

TEST_F(TextEditing, UndoStaysWithTheTextThroughDialogsAndThePalette) {
    open(unlitShader());
    model().editMaterial("Queue", [](Material& material) { material.queue = 2100; });
    putCaret("// more$");
    type("!");
    expectDialog([&](QWidget& dialog) {
        dialog.activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&dialog));
        dialog.close();
    });
    chooseMenuItem({"Edit", "Go to Line"});
    putCaret("// more$");
    press({"Ctrl+Shift+P"});
    type("undo\n");
    EXPECT_FALSE(document().isModified());
    EXPECT_EQ(model().currentMaterial()->queue, 2100);
}

TEST_F(TextEditing, IndentsAndCommentsInTheFilesOwnStyle) {
    open("Shader \"A\" {\r\n\tSubShader {\r\n\t}\r\n}\r\n");
    putCaret("SubShader {$");
    type("\nPass {\nCull Off\n}");
    EXPECT_THAT(text(), HasSubstr("\tSubShader {\r\n\t\tPass {\r\n\t\t\tCull Off\r\n\t\t}\r\n\t}"));
    const std::string typed = text();
    editor().select(offsetOf("$Pass"), offsetOf("Cull$"));
    press({"Ctrl+/"});
    EXPECT_THAT(text(), HasSubstr("\t\t// Pass {\r\n\t\t// \tCull Off\r\n\t\t}"));
    press({"Ctrl+/"});
    EXPECT_EQ(text(), typed);
}

TEST_F(TextEditing, ZoomThemeAndPresentationChangeTheLook) {
    open(unlitShader());
    const int usualHeight = editor().textHeight(0);
    chooseMenuItem({"View", "Larger Code"});
    chooseMenuItem({"View", "Larger Code"});
    const int largerHeight = editor().textHeight(0);
    EXPECT_GT(largerHeight, usualHeight);

    const auto paper = [&] {
        return editor().grab().toImage().pixelColor(editor().width() - 40, editor().height() - 40);
    };
    chooseMenuItem({"View", "Theme", "Light"});
    awaitAnswers();
    EXPECT_GT(paper().lightness(), 220);
    chooseMenuItem({"View", "Theme", "Dark"});
    awaitAnswers();
    EXPECT_LT(paper().lightness(), 60);

    const QWidget* inspector = window().findChild<QWidget*>("material");
    chooseMenuItem({"View", "Wrap Lines"});
    press({"F5"});
    EXPECT_GT(editor().textHeight(0), usualHeight * 3 / 2);
    const auto rowsOfLongLine = [&] { return editor().SendScintilla(CodeEditor::SCI_WRAPCOUNT, 12); };
    EXPECT_GT(rowsOfLongLine(), 1);
    EXPECT_TRUE(editor().isVisible() && viewport().isVisible() && !inspector->isVisible());
    press({"F5"});
    EXPECT_EQ(editor().textHeight(0), largerHeight);
    EXPECT_EQ(rowsOfLongLine(), 1);
    EXPECT_TRUE(inspector->isVisible());
}

TEST_F(TextEditing, PaletteReachesEachTemplateAndRecentFiles) {
    const std::string path = folder().write("first.shader", unlitShader());
    launch({path});
    const auto run = [&](const QString& words) {
        editor().setFocus();
        press({"Ctrl+Shift+P"});
        type(words + '\n');
        settle();
    };
    for (const QString name : {"Unlit", "Lit", "Surface", "Image Effect"}) {
        run("file new shader " + name);
        EXPECT_THAT(document().path(), EndsWith("/New" + QString(name).remove(' ').toStdString() + ".shader"));
        EXPECT_TRUE(workspace().currentShader()->ok());
    }
    run("recent first");
    EXPECT_EQ(document().path(), path);
}

TEST_F(TextEditing, EachShortcutIsInAMenuAndHasOneMeaning) {
    open(unlitShader());
    QList<QAction*> items;
    gatherItems(*window().menuBar(), items);
    std::map<QKeySequence, const QAction*> owners;
    for (QAction* action : window().findChildren<QAction*>()) {
        for (const QKeySequence& keys : action->shortcuts()) {
            EXPECT_TRUE(items.contains(action)) << action->text().toStdString();
            if (action->shortcutContext() == Qt::WindowShortcut) {
                const QAction* owner = owners.emplace(keys, action).first->second;
                EXPECT_EQ(owner, action) << keys.toString().toStdString() << ": " << owner->text().toStdString();
            }
        }
    }
    for (const auto usual : {QKeySequence::New, QKeySequence::Open, QKeySequence::Save, QKeySequence::Undo,
                             QKeySequence::Find, QKeySequence::FindNext, QKeySequence::ZoomOut}) {
        EXPECT_TRUE(owners.contains(usual)) << QKeySequence(usual).toString().toStdString();
    }
}

TEST_F(TextEditing, ControlsHaveNamesAndTheKeyboardReachesThem) {
    open(replaced(unlitShader(), "// more uniforms", "#pragma multi_compile _ COLD"));
    press({"Ctrl+Shift+L"});
    chooseMenuItem({"Edit", "Replace"});
    static_cast<void>(awaited("Variant"));
    std::set<std::string> reached;
    for (int presses = 0; presses < 16 && !editor().hasFocus(); ++presses) {
        reached.insert(QApplication::focusWidget()->accessibleName().toStdString());
        press({"Tab"});
    }
    EXPECT_THAT(reached, IsSupersetOf({"Find", "Replace with", "Regular expression", "Replace all", "Variant"}));
    // Tab indents in the editor, so another key must lead out of it.
    editor().setFocus();
    press({"F6"});
    EXPECT_FALSE(editor().hasFocus());
    press({"Ctrl+1"});
    EXPECT_TRUE(editor().hasFocus());

    model().select({"card"});
    std::set<std::string> unnamed;
    for (QDockWidget* dock : window().findChildren<QDockWidget*>()) {
        app::bringForward(dock);
        awaitAnswers();
        for (QWidget* widget : window().findChildren<QWidget*>()) {
            if (widget->isVisible() && !widget->focusProxy() && widget->focusPolicy() & Qt::TabFocus &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
                unnamed.insert(widget->metaObject()->className() + std::string(" in ") +
                               widget->parent()->metaObject()->className());
            }
        }
    }
    EXPECT_THAT(unnamed, IsEmpty());
}

TEST_F(TextEditing, InputMethodsTypeChineseAndVietnameseAndColumnsCountCharacters) {
    open(unlitShader("\n/*  */ oops"));
    putCaret("/* $ */");
    compose("yin", {});
    compose("yin ying", {});
    compose({}, "阴影");
    compose({}, " bong");
    compose({}, "óng", 3);
    EXPECT_EQ(text(), unlitShader("\n/* 阴影 bóng */ oops"));
    EXPECT_TRUE(waitUntil([&] { return labelText("Line and column") == "Line 15, column 11"; }));
    settle();
    ASSERT_THAT(workspace().problems(), SizeIs(1));
    EXPECT_EQ(workspace().problems().front().location.column, 15);
    EXPECT_TRUE(isMarked(CodeEditor::ErrorSquiggle, " $oops"));
    EXPECT_FALSE(isMarked(CodeEditor::ErrorSquiggle, "$ oops"));
}

TEST_F(TextEditing, CommandsLeaveTheByteOrderMarkLineEndsAndUndecodableBytesAlone) {
    const auto file = [](const std::string& name, const std::string& word) {
        QByteArray shader = QByteArray::fromStdString(unlitShader()).replace("\n", "\r\n");
        return "\xEF\xBB\xBF// \xD2\xF5\xD3\xB0 \xE9 \xF0\x9F\x8C\x93 \xE4\xB8 " + word + " \xFF\n" +
               shader.replace("_Color", name.c_str()).toStdString();
    };
    open(file("_Color", "old"));
    putCaret("float4 _C$olor");
    expectPrompt("_Tint");
    press({"F2"});
    chooseMenuItem({"Edit", "Replace"});
    control<QLineEdit>("editor", "Find").setText("old");
    control<QLineEdit>("editor", "Replace with").setText("fresh");
    control<QToolButton>("editor", "Replace all").click();
    chooseMenuItem({"File", "Save"});
    EXPECT_EQ(assets::readFile(document().path()).value(), file("_Tint", "fresh"));
}

} // namespace
} // namespace penumbra::test
