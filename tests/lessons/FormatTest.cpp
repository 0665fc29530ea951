#include "lessons/LessonFixture.h"

#include "lessons/Difference.h"

namespace penumbra::lessons {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Kind = DiffLine::Kind;

class FormatTest : public test::LessonFixture {
protected:
    Result<Lesson> loadWith(const std::string& old, const std::string& replacement) const {
        rewrite("lesson.md", old, replacement);
        return load();
    }
    std::string faultWith(const std::string& old, const std::string& replacement) const {
        const Result<Lesson> lesson = loadWith(old, replacement);
        return lesson ? "it opened" : lesson.error().message;
    }
};

// The fixture is never edited: every later release must read it so.
TEST_F(FormatTest, OpensTheLessonOfRelease010) {
    const Lesson lesson = loadLesson(original).value();
    EXPECT_EQ(lesson.title, "Mixing colours");
    EXPECT_TRUE(lesson.warnings.empty());
    ASSERT_EQ(lesson.steps.size(), 3U);
    EXPECT_EQ(lesson.steps[0].text, "Three short steps.\n\n\n\nThe card is **red**.");

    const Step& second = lesson.steps[1];
    EXPECT_EQ(second.title, "Too much green");
    EXPECT_THAT(second.times, ElementsAre(0, 0.5));
    EXPECT_TRUE(second.plays && second.isMeantToFail);
    EXPECT_EQ(second.tolerance, 2);
    EXPECT_FALSE(lesson.steps[2].plays || lesson.steps[2].isMeantToFail);

    test::Studio studio;
    studio.draw(lesson.solutionScene(2), {.size = {40, 40}, .time = 0.25});
    EXPECT_TRUE(test::isNear(studio.colorAt({0, 0, 0}), glm::vec3(1, 0.25F, 0)));
    EXPECT_TRUE(test::isNear(studio.colorAt({0.8F, 0, 0}), glm::vec3(0, 0, 1)));
}

TEST_F(FormatTest, ANewerVersionIsRefusedAsSuchAndLeftUntouched) {
    const std::string file = rewrite("lesson.md", "version: 1", "quiz: yes\n- a list\nversion: 2");
    const std::string text = test::contentsOf(file);
    const std::vector<std::string> entries = assets::entriesOf(folder.path("lesson"));
    EXPECT_THAT(load().error().message, HasSubstr("format version 2, and this Penumbra reads version 1"));
    EXPECT_EQ(test::contentsOf(file), text);
    EXPECT_EQ(assets::entriesOf(folder.path("lesson")), entries);
}

TEST_F(FormatTest, AFaultNamesItsLineAndCause) {
    EXPECT_EQ(faultWith("play: yes", "plya: yes"), "lesson.md, line 23: unknown setting 'plya'; did you mean 'play'?");
    EXPECT_THAT(faultWith("version: 1", ""), HasSubstr("line 9: before the first step, there must be"));
    EXPECT_THAT(faultWith("version: 1", "version: 1\nquiz: yes"), HasSubstr("line 5: unknown setting 'quiz'"));
    EXPECT_THAT(faultWith("scene: start.scene.json", ""), HasSubstr("line 9: the first step needs"));
    EXPECT_THAT(faultWith("0, 0.5", "0,5"), HasSubstr("write a fraction with a point"));
    EXPECT_THAT(faultWith("0, 0.5", "1, 2, 3, 4, 5, 6, 7, 8, 9"), HasSubstr("no more than 8"));
    EXPECT_THAT(faultWith("2%", "200%"), HasSubstr("from 0 to 100"));
    EXPECT_THAT(faultWith("play: yes", "play: maybe"), HasSubstr("'yes' or 'no'"));
    EXPECT_THAT(faultWith("## Too", "##Too"), HasSubstr("line 21: this step has 'shader' already"));
    EXPECT_THAT(faultWith("green.shader", "gone.shader"), HasSubstr("gone.shader"));
    EXPECT_THAT(faultWith("green.shader", "../green.shader"), HasSubstr("not inside the lesson's folder"));
    EXPECT_THAT(faultWith("green.shader", "blue.scene.json"), HasSubstr("not a .shader file"));
    EXPECT_THAT(faultWith("shader: Card", "shader: green"), HasSubstr("no material in this step's scene"));
    EXPECT_THAT(faultWith("Set **", "```\nSet **"), HasSubstr("never closed"));
    EXPECT_THAT(faultWith("Three", "Tr\xE8s"), HasSubstr("line 7: this is not UTF-8"));
    EXPECT_THAT(faultWith("Three", std::string(mostTextBytes, 'a')), HasSubstr("limit of 1 MiB"));
    EXPECT_THAT(loadLesson(folder.path()).error().message, HasSubstr("is not a lesson"));

    std::string many;
    for (std::size_t step = 0; step < mostSteps; ++step) {
        many += "\n## More\n";
    }
    EXPECT_THAT(faultWith("Set **", many), HasSubstr("at most 100 steps"));
}

TEST_F(FormatTest, ABadSettingSaysWhatToWrite) {
    EXPECT_EQ(faultWith("play: yes", "color: #ff0000"),
              "lesson.md, line 23: unknown setting 'color'; a step has shader, scene, goal, time, play, fails and "
              "tolerance");
    EXPECT_THAT(faultWith("green.shader", ""), HasSubstr("line 21: 'shader' needs a value"));
    EXPECT_THAT(faultWith("version: 1", "version 1"), HasSubstr("line 4: a setting is written as 'name: value'"));
    EXPECT_THAT(faultWith("version: 1", "a: 1\nb: 2\nversion: 1"), HasSubstr("line 4: unknown setting 'a'"));
    EXPECT_THAT(faultWith("0, 0.5", "0,5 , 1"), HasSubstr("write a fraction with a point"));
    EXPECT_THAT(faultWith("0, 0.5", "0, 0.5,"), HasSubstr("a comma needs a time on each side"));
    EXPECT_THAT(faultWith("0, 0.5", "1e300"), HasSubstr("at most 1000000 seconds"));
    EXPECT_THAT(faultWith("## Red", "##"), HasSubstr("line 9: a step's heading needs a title"));
}

TEST_F(FormatTest, AMessageIsShortPlainText) {
    const std::string start(79, 'a');
    EXPECT_EQ(faultWith("yes", start + "\u00E9" + std::string(5000, 'a')),
              "lesson.md, line 23: write 'yes' or 'no', not '" + start + "...'");
    EXPECT_THAT(faultWith("Red", "\x1B[31mRed"), HasSubstr("line 9: there is an invisible control character (0x1B)"));
    EXPECT_THAT(faultWith("# M", std::string("#\0 \0M\0", 6)), HasSubstr("line 1: this is not UTF-8"));
}

TEST_F(FormatTest, AnOpenBlockDoesNotSwallowTheNextStep) {
    EXPECT_THAT(faultWith("Add the", "```hlsl\nAdd the"), HasSubstr("line 28: this block is never closed"));
    EXPECT_THAT(faultWith("version: 1\n```", "version: 1"), HasSubstr("line 3: this block is never closed"));
    EXPECT_THAT(faultWith("2%\n```", "2%"), HasSubstr("after the end of the block that starts on line 20"));
}

TEST_F(FormatTest, ARefusedSceneIsNamedWithItsErrorAndNotAnEarlierWarning) {
    rewrite("blue.scene.json", R"("orthographicSize": 1)",
            R"("orthographicSize": 1, "zoom": 2}, "post": 3, "x": {"y": 0)");
    EXPECT_EQ(load().error().message, "lesson.md, line 33: blue.scene.json, line 3: post: expected an object in { }");
    folder.write("lesson/blue.scene.json", R"({"version": 1, "materials": {"Gone": "gone.mat"}, "lights": 3})");
    EXPECT_THAT(load().error().message, HasSubstr("lights: expected a list"));
    folder.write("lesson/blue.scene.json", "3");
    EXPECT_THAT(load().error().message, HasSubstr("line 33: blue.scene.json: this is not a scene"));
}

TEST_F(FormatTest, AColourCodeIsAnsweredWithTheListToWrite) {
    const auto faultIn = [this](const std::string& old, const std::string& replacement) {
        rewrite("blue.scene.json", old, replacement);
        const Result<Lesson> lesson = load();
        return lesson ? "it opened" : lesson.error().message;
    };
    EXPECT_EQ(faultIn("[0, 0, 1]", R"("#3366FF")"),
              "lesson.md, line 33: blue.scene.json, line 3: camera.background: a colour is a list of red, green and "
              "blue from 0 to 1, not a code with '#'; for #3366FF write [0.2, 0.4, 1]");
    EXPECT_THAT(faultIn("[0, 0, 1]", "#f003"), HasSubstr("for #f003 write [1, 0, 0, 0.2]"));
    for (const std::string bad : {"#12345g", "#12345", "#1234567", "#", "#ff00ff00ff"}) {
        EXPECT_THAT(faultIn("1,", R"(1, "ambient": ")" + bad + "\","), HasSubstr("'#'; orange is [1, 0.5, 0]")) << bad;
    }
    EXPECT_THAT(faultIn("[0, 0, 1]", R"("blue")"), HasSubstr("expected a colour such as [1, 0.5, 0]"));
    EXPECT_THAT(faultIn(R"("shader")", R"("values": {"_Color": "#ff0000"}, "shader")"),
                HasSubstr("_Color: a colour is a list"));
    EXPECT_EQ(faultIn(R"("shader")", R"("values": {"_Map": "#1.png"}, "shader")"), "it opened");
}

TEST_F(FormatTest, BothScenesOfAStepNeedTheLearnersShader) {
    folder.write("lesson/empty.scene.json", R"({"version": 1})");
    EXPECT_THAT(faultWith("goal:", "scene: empty.scene.json\ngoal:"), HasSubstr("no material in this step's scene"));
    EXPECT_THAT(faultWith("goal: blue", "goal: empty"), HasSubstr("no material in this step's goal"));
}

TEST_F(FormatTest, ScenesAreLimitedInAll) {
    rewrite("blue.scene.json", "{", '{' + std::string(mostTextBytes - 1000, ' '));
    const std::string step = "\n## More\n```step\nscene: blue.scene.json\ngoal: blue.scene.json\n```\n";
    EXPECT_TRUE(loadWith("Set **", step));
    EXPECT_THAT(faultWith("Set **", step + step), HasSubstr("scenes can come to at most 4 MiB"));
}

TEST_F(FormatTest, EveryPrefixOpensOrNamesALine) {
    const std::string text = test::contentsOf(original + "/lesson.md");
    for (std::size_t size = 0; size <= text.size(); ++size) {
        const Result<Lesson> lesson = parseLesson(text.substr(0, size), original);
        EXPECT_TRUE(lesson ? lesson->steps.back().solution && lesson->steps.back().goal
                           : lesson.error().message.starts_with("lesson.md, line "))
            << size;
    }
}

TEST_F(FormatTest, ReadsWhatEditorsAndPeopleWrite) {
    std::string windows = "\xEF\xBB\xBF";
    for (const char each : test::contentsOf(original + "/lesson.md")) {
        windows += each == '\n' ? " \r\n" : std::string(1, each);
    }
    const Lesson lesson = loadLesson(folder.write("lesson/lesson.md", windows)).value();
    EXPECT_EQ(lesson.title, "Mixing colours");
    EXPECT_THAT(lesson.steps.at(1).times, ElementsAre(0, 0.5));

    EXPECT_EQ(loadWith("## Red", "  ##\tC# and red ##").value().steps[0].title, "C# and red");
    EXPECT_EQ(loadWith("## Too much", "##\u00A0Too\u00A0much").value().steps[1].title, "Too much green");
    EXPECT_EQ(loadWith("Add the", "```x``` is code. Add the").value().steps.size(), 3U);
    const Lesson introduced = loadWith("Three", "# Before you start\nThree").value();
    EXPECT_EQ(introduced.title, "Mixing colours");
    EXPECT_THAT(introduced.steps[0].text, testing::StartsWith("# Before you start"));
    EXPECT_TRUE(loadWith("play: yes", "Play : TRUE").value().steps[1].plays);
    EXPECT_TRUE(loadWith("green.shader", ".\\green.shader"));
    EXPECT_EQ(loadWith("Set **", "````\n## Quoted\n```step\n```\n````\n").value().steps.size(), 3U);
}

TEST_F(FormatTest, TheDifferenceNamesLinesOfCodeAndSettingsOfTheScene) {
    rewrite("blue.scene.json", R"("mesh")", R"("castShadows": "off", "mesh")");
    const Lesson lesson = load().value();
    const StepDifference second = differenceOf(lesson, 1);
    ASSERT_EQ(second.code.size(), 6U);
    EXPECT_EQ(second.code[2], (DiffLine{Kind::Removed, "                return _Color;"}));
    EXPECT_EQ(second.code[3].kind, Kind::Added);
    EXPECT_TRUE(second.scene.empty());
    EXPECT_EQ(firstDifferingLine(*lesson.startingCode(1), *lesson.steps[1].solution), 24);

    const StepDifference third = differenceOf(lesson, 2);
    EXPECT_TRUE(third.code.empty());
    EXPECT_FALSE(firstDifferingLine(*lesson.startingCode(2), *lesson.steps[2].solution));
    EXPECT_THAT(third.scene, testing::Contains(DiffLine{Kind::Added, "Card › castShadows: off"}));
    EXPECT_THAT(third.scene, testing::Contains(DiffLine{Kind::Removed, "Card › castShadows: on"}));
    EXPECT_EQ(third.scene.size(), 4U);
}

TEST_F(FormatTest, ADifferenceIgnoresIndentationAndSkipsWhatIsFarFromAChange) {
    EXPECT_THAT(differenceOf(SourceFile({}, "a\nb\nc\nd\ne\n"), SourceFile({}, "x\r\n a\r\nb\r\nc\r\nd"), 1),
                ElementsAre(DiffLine{Kind::Added, "x"}, DiffLine{Kind::Same, " a"}, DiffLine{Kind::Gap},
                            DiffLine{Kind::Same, "d"}, DiffLine{Kind::Removed, "e"}));
}

} // namespace
} // namespace penumbra::lessons
