#include "lessons/LessonFixture.h"

#include "assets/SceneFile.h"
#include "lessons/Check.h"
#include "lessons/Workbook.h"

namespace penumbra::lessons {
namespace {

using Outcome = Verdict::Outcome;

class CheckTest : public test::LessonFixture {
protected:
    /// The starting shader, returning something else.
    std::string returning(const std::string& color) {
        const std::string text = test::contentsOf(original + "/Card.shader");
        return studio.shader(test::replaced(text, "return _Color;", "return " + color + ';'));
    }
    Verdict attempt(std::size_t step, const std::string& shader, const std::function<void(Scene&)>& edit = {}) {
        const Lesson lesson = load().value();
        Scene scene = lesson.staged(*lesson.steps[step].start, step, shader);
        if (edit) {
            edit(scene);
        }
        return check(studio.renderer(), lesson, step, scene, shader);
    }

    test::Studio studio;
};

TEST_F(CheckTest, AnyCodeThatGivesThePicturePasses) {
    EXPECT_TRUE(attempt(1, returning("float4(1, _Time.w / 3, 0, 1)")).passed());
}

TEST_F(CheckTest, SaysWhenAndHowMuchDiffers) {
    const Verdict verdict = attempt(1, returning("_Color"));
    EXPECT_EQ(verdict.outcome, Outcome::PictureDiffers);
    EXPECT_EQ(verdict.time, 0.5);
    EXPECT_DOUBLE_EQ(verdict.percentDiffering, 100.0 * 100 * 100 / (320 * 200));
}

TEST_F(CheckTest, LookingAroundAndPlayingWithSlidersDoNotFailRightCode) {
    const auto play = [](Scene& scene) {
        scene.camera.position.x = 3;
        scene.materials.back().values["_Color"] = glm::vec4(0, 0, 1, 1);
    };
    EXPECT_TRUE(attempt(1, folder.path("lesson/green.shader"), play).passed());
    EXPECT_FALSE(attempt(1, returning("_Color"), play).passed());
}

TEST_F(CheckTest, AnErrorFailsUnlessTheStepIsAboutIt) {
    const std::string broken = returning("_Colour");
    const Verdict verdict = attempt(1, broken);
    EXPECT_EQ(verdict.outcome, Outcome::HasError);
    EXPECT_THAT(verdict.error, testing::HasSubstr("_Colour"));

    rewrite("green.shader", "_Time", "_Thyme");
    studio.library().refresh();
    EXPECT_TRUE(attempt(1, broken).passed());
    EXPECT_EQ(attempt(1, returning("float4(1, 0, 1, 1)")).outcome, Outcome::LacksError);
}

TEST_F(CheckTest, ProofreadingFindsBrokenSolutionsAndStepsThatPassUntouched) {
    EXPECT_TRUE(proofread(studio.renderer(), load().value()).empty());
    rewrite("lesson.md", "0, 0.5", "0");
    const Diagnostics untouched = proofread(studio.renderer(), load().value());
    ASSERT_EQ(untouched.size(), 1U);
    EXPECT_EQ(untouched[0].code, "step-passes-untouched");
    EXPECT_EQ(untouched[0].location.line, 18);

    rewrite("Card.shader", "return _Color", "return _Colour");
    studio.library().refresh();
    EXPECT_TRUE(hasErrors(proofread(studio.renderer(), load().value())));
}

TEST_F(CheckTest, AWorkbookCarriesPassedCodeOnAndNeverOverwrites) {
    folder.write("lesson/parts/shared.cginc", "// shared");
    const Workbook workbook(load().value(), folder.path("work"));
    ASSERT_TRUE(workbook.begin(0));
    ASSERT_TRUE(assets::writeFile(workbook.shaderOf(0), "mine"));
    ASSERT_TRUE(workbook.setPassed(0, true));
    ASSERT_TRUE(workbook.begin(0) && workbook.begin(1));
    EXPECT_EQ(test::contentsOf(workbook.shaderOf(0)), "mine");
    EXPECT_EQ(test::contentsOf(workbook.shaderOf(1)), "mine");
    EXPECT_EQ(test::contentsOf(workbook.folderOf(1) + "/parts/shared.cginc"), "// shared");
    EXPECT_EQ(workbook.furthestStep(), 1U);

    ASSERT_TRUE(workbook.begin(2));
    EXPECT_EQ(test::contentsOf(workbook.shaderOf(2)), test::contentsOf(original + "/green.shader"));
    EXPECT_EQ(assets::loadScene(workbook.sceneOf(2)).scene.value().materials.back().shader, workbook.shaderOf(2));
}

} // namespace
} // namespace penumbra::lessons
