#ifdef __linux__

#include "app/WindowTest.h"

#include "app/ResettingDriver.h"
#include "debugger/Debugger.h"
#include "offscreen/OffscreenRenderer.h"

namespace penumbra::test {
namespace {

/// The parameter is which question finds the reset: the one before a frame, or the one after it.
class DriverReset : public WindowTest, public testing::WithParamInterface<int> {
protected:
    void resetDuringAnEdit() {
        ResettingDriver::resetAtQuestion(GetParam());
        document().replaceText(unlitShader("_Color.grba"));
        ASSERT_TRUE(waitUntil([this] { return workspace().isDrawingPaused(); }));
    }

private:
    ResettingDriver m_driver;
};

TEST_P(DriverReset, PausesDrawingKeepsTheTextAndResumes) {
    launch({writeCardScene(unlitShader())});
    resetDuringAnEdit();
    const int frames = frameCount();
    typeOver("grba", "bgra");
    chooseMenuItem({"File", "Save"});
    EXPECT_EQ(assets::readFile(document().path()).value_or(""), unlitShader("_Color.bgra"));
    EXPECT_EQ(frameCount(), frames);

    clickButton("Resume Drawing");
    EXPECT_TRUE(shows(Qt::blue));
    EXPECT_THAT(workspace().problems(),
                testing::Each(testing::Field(&Diagnostic::severity, testing::Ne(Severity::Error))));
}

TEST_P(DriverReset, QuestionsAndOtherPicturesGoOnInNewContexts) {
    launch({writeCardScene(unlitShader())});
    app::Debugger& debugger = *window().findChild<app::Debugger*>();
    app::OffscreenRenderer offscreen(workspace(), QThread::NormalPriority);
    const auto centreOfBoth = [&] {
        std::optional<glm::vec4> explained;
        std::optional<QColor> drawn;
        debugger.ask(
            &debugger, [](inspect::Subject& frame) { return explainPixel(frame, app::Spot{}.in(frame.view().size)); },
            [&](const auto& explanation) { explained = explanation ? explanation->color : glm::vec4(-1); });
        offscreen.run([scene = scene()](const app::Darkroom& room) { return room.picture(scene, {{16, 16}}); },
                      [&](const Result<QImage>& picture) { drawn = picture->pixelColor(8, 8); });
        EXPECT_TRUE(waitUntil([&] { return explained && drawn; }));
        return std::pair(explained.value(), drawn.value());
    };
    EXPECT_EQ(centreOfBoth(), std::pair(glm::vec4(1, 0, 0, 1), QColor(Qt::red)));
    resetDuringAnEdit();
    EXPECT_EQ(centreOfBoth().first, glm::vec4(-1));
    clickButton("Resume Drawing");
    settle();
    EXPECT_EQ(centreOfBoth(), std::pair(glm::vec4(0, 1, 0, 1), QColor(Qt::green)));
}

INSTANTIATE_TEST_SUITE_P(BeforeAndAfterAFrame, DriverReset, testing::Values(1, 2));

} // namespace
} // namespace penumbra::test

#endif
