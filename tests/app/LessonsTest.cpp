#include "app/WindowTest.h"

#include "lessons/LessonSession.h"
#include "support/Checkout.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QTextBlock>
#include <QTextEdit>
#include <QToolButton>

namespace penumbra::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class LessonsTest : public WindowTest {
protected:
    void TearDown() override {
        WindowTest::TearDown();
        QDir(QString::fromStdString(app::LessonSession::workFolder())).removeRecursively();
    }

    void press(const QString& name) { QTest::mouseClick(&control("lessons", name), Qt::LeftButton); }
    std::string step() const { return control<QComboBox>("lessons", "Step").currentText().toStdString(); }
    std::string code() const { return std::string(document().source()->text()); }
    std::string verdict() {
        press("Check");
        const QLabel& result = control<QLabel>("lessons", "Result");
        EXPECT_TRUE(waitUntil([&] { return !result.text().startsWith("Checking"); }));
        return result.text().toStdString();
    }
    /// A copy of the fixture with another lesson.md.
    std::string lessonWith(const std::string& old, const std::string& replacement) const {
        for (const std::string& name : assets::entriesOf(fixture)) {
            folder().write("lesson/" + name, contentsOf(fixture + '/' + name));
        }
        std::string text = contentsOf(fixture + "/lesson.md");
        return folder().write("lesson/lesson.md", text.replace(text.find(old), old.size(), replacement));
    }

    const std::string fixture = checkoutPath("tests/fixtures/0.1.0/lesson");
};

TEST_F(LessonsTest, ALearnerFailsAStepMendsItAndCarriesTheirOwnCodeOn) {
    launch({fixture});
    EXPECT_TRUE(shows(Qt::red));
    EXPECT_FALSE(window().findChild<QDockWidget*>("lessons")->visibleRegion().isEmpty());
    press("Next");
    EXPECT_EQ(step(), "2 of 3: Too much green");
    EXPECT_TRUE(workspace().clock().state().playing);
    EXPECT_EQ(verdict(), "At 0.5 s, 15.6% of the picture differs.");

    typeOver("return _Color;", "_Color.g = _Time.y; return _Color;");
    EXPECT_EQ(verdict(), "It goes wrong just as it should.");
    press("Next");
    EXPECT_THAT(code(), HasSubstr("_Color.g = _Time.y;"));
    EXPECT_EQ(workspace().documents().all().size(), 1U);
    EXPECT_FALSE(workspace().clock().state().playing);
    EXPECT_EQ(workspace().clock().time(), 0);
    EXPECT_THAT(verdict(), HasSubstr("84.4% of the picture differs"));
    EXPECT_THAT(failures(), testing::IsEmpty());
}

TEST_F(LessonsTest, ShowMeAndMovingBetweenStepsKeepTheLearnersWork) {
    launch({fixture});
    press("Next");
    press("Next");
    typeOver("return _Color", "return 1 - _Color");
    model().edit("Rename", [](Scene& scene) { scene.objects.front().name = "Mine"; });

    press("Show Me");
    settle();
    EXPECT_EQ(document().path(), fixture + "/green.shader");
    EXPECT_TRUE(shows(Qt::blue, pointOf({0.8F, 0, 0})));
    EXPECT_FALSE(control("lessons", "Check").isEnabled());

    press("Back to My Work");
    press("Back");
    EXPECT_THAT(code(), Not(HasSubstr("1 - _Color")));
    press("Next");
    EXPECT_THAT(code(), HasSubstr("1 - _Color"));
    EXPECT_EQ(scene().objects.front().name, "Mine");
    EXPECT_TRUE(shows(Qt::cyan));
}

TEST_F(LessonsTest, TheMenuStepsAndChecksAndTheShelfCountsWhatPassed) {
    launch();
    const lessons::Lesson lesson = lessons::builtInLessons().front();
    chooseMenuItem({"File", "Open Lesson", QString::fromStdString(lesson.title)});
    document().replaceText(std::string(lesson.steps.front().solution->text()));
    chooseMenuItem({"Help", "Lesson", "Check My Work"});
    ASSERT_TRUE(waitUntil([&] { return control<QLabel>("lessons", "Result").text() == "Your picture matches."; }));
    chooseMenuItem({"Help", "Lesson", "Next Step"});
    EXPECT_TRUE(waitUntil([&] { return step().starts_with("2 of"); }));
    chooseMenuItem(control<QToolButton>("lessons", "Lesson").menu(), {"Close the Lesson"});
    EXPECT_THAT(control<QListWidget>("lessons", "Lessons").item(0)->text().toStdString(), HasSubstr("(1 of "));
}

TEST_F(LessonsTest, StartingOverCanBeUndone) {
    launch({fixture});
    typeOver("return _Color", "return 1 - _Color");
    chooseMenuItem(control<QToolButton>("lessons", "Lesson").menu(), {"Start This Step Over"});
    EXPECT_TRUE(shows(Qt::red));
    editor().undo();
    EXPECT_TRUE(shows(Qt::cyan));
}

TEST_F(LessonsTest, TheShelfOpensABuiltInLessonAndTheNextLaunchGoesOnWithIt) {
    launch({writeCardScene(unlitShader())});
    QListWidget& shelf = control<QListWidget>("lessons", "Lessons");
    QTest::mouseClick(shelf.viewport(), Qt::LeftButton, {}, shelf.visualItemRect(shelf.item(0)).center());
    press("Next");
    const std::string before = step();
    EXPECT_THAT(before, testing::StartsWith("2 of "));
    ASSERT_TRUE(window().close());

    launch();
    EXPECT_EQ(step(), before);
    EXPECT_THAT(verdict(), HasSubstr("differs"));
}

TEST_F(LessonsTest, UnsavedWorkIsAskedAboutFirst) {
    launch({writeCardScene(unlitShader())});
    model().edit("Rename", [](Scene& scene) { scene.objects.front().name = "Mine"; });
    expectQuestion("Cancel");
    chooseMenuItem({"File", "Open Lesson", "A waving flag"});
    EXPECT_EQ(scene().objects.front().name, "Mine");
}

TEST_F(LessonsTest, LessonTextIsOnlyText) {
    launch({lessonWith("Three short steps.", "<b>tag</b> ![alt](picture.png) [site](other.md)")});
    const QTextDocument& text = *control<QTextEdit>("lessons", "Step Text").document();
    EXPECT_EQ(text.toPlainText().toStdString(), "<b>tag</b> [picture.png] site (other.md)\nThe card is red.");
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            EXPECT_FALSE(range.format.isAnchor() || range.format.isImageFormat());
        }
    }
}

TEST_F(LessonsTest, ANewerLessonIsRefusedAndNothingIsWritten) {
    const std::string card = writeCardScene(unlitShader());
    launch({card});
    dropFile(lessonWith("version: 1", "version: 2"));
    ASSERT_TRUE(waitUntil([this] { return !failures().empty(); }));
    EXPECT_THAT(failures().front().toStdString(), HasSubstr("format version 2"));
    EXPECT_EQ(model().origin().path, card);
    EXPECT_FALSE(assets::isFolder(app::LessonSession::workFolder()));
}

TEST_F(LessonsTest, NextChecksEditedCodeAndSaysSoWhenItIsNotCarriedOn) {
    launch({fixture});
    typeOver("return _Color;", "return _Color; // mine");
    press("Next");
    ASSERT_TRUE(waitUntil([&] { return step().starts_with("2 of"); }));
    EXPECT_THAT(code(), HasSubstr("// mine"));

    typeOver("return _Color;", "return 1 - _Color;");
    press("Next");
    ASSERT_TRUE(waitUntil([&] { return step().starts_with("3 of"); }));
    EXPECT_THAT(code(), Not(HasSubstr("// mine")));
    EXPECT_THAT(control<QLabel>("lessons", "Result").text().toStdString(), HasSubstr("Yours is in step 2"));
}

TEST_F(LessonsTest, ABuiltInSolutionCannotBeSpoiledAndClosingSavesTheWork) {
    launch({":/resources/lessons/2-waving-flag"});
    const std::string own = document().path();
    press("Show Me");
    EXPECT_TRUE(editor().isReadOnly());
    press("Back to My Work");
    EXPECT_THAT(verdict(), Not(testing::IsEmpty()));
    typeOver("Shader", "/* mine */ Shader");
    EXPECT_EQ(control<QLabel>("lessons", "Result").text(), "");
    chooseMenuItem(control<QToolButton>("lessons", "Lesson").menu(), {"Close the Lesson"});
    EXPECT_THAT(contentsOf(own), HasSubstr("/* mine */"));
    EXPECT_TRUE(control<QListWidget>("lessons", "Lessons").isVisible());
}

} // namespace
} // namespace penumbra::test
