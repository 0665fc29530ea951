#include "app/WindowTest.h"

#include "debugger/Captions.h"
#include "debugger/FalseColor.h"
#include "debugger/Graph.h"
#include "debugger/PinStrip.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QSpinBox>
#include <QTreeWidget>

namespace penumbra::test {
namespace {

using namespace app;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string sample = R"(Shader "Sample" {
    Properties { _Speed ("Speed", Float) = 2 }
    SubShader { Pass {
        CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        #include "UnityCG.cginc"
        float _Speed;
        float4 frag(v2f_img i) : SV_Target {
            float level = i.uv.x < 0.5 ? 0.2 : 0.6;
            float sum = 0;
            for (int k = 1; k <= 3; k++)
                sum += 0.2;
            if (i.uv.x > 0.5) {
                float right = -4;
            }
            float wave = 3 * sin(_Time.y * _Speed);
            return float4(1, 0, saturate(wave - 4), 1);
        }
        v2f_img vert(appdata_img v) { return vert_img(v); }
        ENDCG
    } }
})";

/// The card's halves, clear of the marks in its middle.
constexpr glm::vec3 left{-0.3F, 0.3F, 0};
constexpr glm::vec3 right{0.3F, 0.3F, 0};

class Debugging : public WindowTest {
protected:
    void open(const std::string& scene) {
        launch({scene});
        workspace().clock().setPlaying(false);
    }

    Debugger& debugger() const { return *window().findChild<Debugger*>(); }
    Graph& graph() const { return control<Graph>("probe", "Graph"); }

    void select(const std::string& text) const {
        const auto begin = static_cast<std::uint32_t>(document().source()->text().find(text));
        editor().setFocus();
        editor().setCaret(begin + 1);
    }

    /// The variable that `text` starts with.
    void probe(const std::string& text) {
        select(text);
        QTest::keyClick(&editor(), Qt::Key_F9);
        ASSERT_TRUE(debugger().sight().watch);
        ASSERT_TRUE(waitUntil([this] { return debugger().seen().watch == debugger().sight().watch; }));
    }

    QStringList readoutAt(glm::vec3 point) const {
        const QPoint at = pointOf(point);
        QMouseEvent move(QEvent::MouseMove, at, viewport().mapToGlobal(at), Qt::NoButton, Qt::NoButton, {});
        QApplication::sendEvent(&viewport(), &move);
        return Captions::readoutAt(debugger().sight().pointer.value(), viewport().pixelSize(), debugger().sight(),
                                   debugger().seen());
    }

    [[nodiscard]] bool isOffered(const QString& name) const {
        return waitUntil([&] {
            return std::ranges::any_of(window().findChildren<QWidget*>(), [&](const QWidget* each) {
                return each->accessibleName() == name && !each->visibleRegion().isEmpty();
            });
        });
    }

    /// A box hangs over a white floor, and would shade it at `shaded`.
    void openShadowScene(const std::string& casting) {
        open(folder().write("shadow.scene.json", R"({"version": 1, "ambient": [0, 0, 0],
            "camera": {"position": [0, 10, 0], "rotation": [90, 0, 0], "orthographicSize": 5},
            "lights": [{"name": "Sun", "rotation": [45, 90, 0], "color": [1, 1, 1], "intensity": 2, "shadows": "hard"}],
            "objects": [{"name": "Floor", "mesh": "plane", "material": {"shader": "Diffuse"}},
                        {"name": "Box", "mesh": "cube", "position": [0, 2, 0], "material": {"shader": "Diffuse"},
                         "castShadows": ")" + casting +
                                                     "\"}]}"));
    }

    static constexpr glm::vec3 shaded{2, 0, 0};
};

TEST_F(Debugging, AProbeShowsOnTheMeshWithNumbersAndLeavesThePictureAsItWas) {
    open(writeCardScene(sample));
    probe("level =");
    EXPECT_TRUE(shows({51, 51, 51}, pointOf(left)));
    EXPECT_TRUE(shows({153, 153, 153}, pointOf(right)));
    EXPECT_THAT(readoutAt(right), ElementsAre("0.6"));

    const int frames = frameCount();
    probe("right =");
    EXPECT_THAT(readoutAt(right), ElementsAre("-4"));
    EXPECT_THAT(readoutAt(left), ElementsAre("Not reached"));
    const QPoint stripe = pointOf({-0.3F, -0.3F, 0});
    EXPECT_TRUE(shows(notReachedColor({stripe.x(), stripe.y()}), stripe));

    QTest::keyClick(&editor(), Qt::Key_Escape);
    EXPECT_TRUE(shows(Qt::red, pointOf(right)));
    EXPECT_EQ(frameCount(), frames);
    EXPECT_FALSE(document().isModified());
}

TEST_F(Debugging, ThePanelChoosesTheVisitTheRangeAndAnyExpression) {
    open(writeCardScene(sample));
    probe("sum +=");
    EXPECT_TRUE(shows({153, 153, 153}, pointOf(left)));
    control<QSpinBox>("probe", "Visit").setValue(2);
    EXPECT_TRUE(shows({102, 102, 102}, pointOf(left)));
    typeNumber(control("probe", "Highest number shown"), "2");
    EXPECT_TRUE(shows({51, 51, 51}, pointOf(left)));

    auto& expression = control<QLineEdit>("probe", "Expression");
    expression.setText("float2(sum, 1)");
    QTest::keyClick(&expression, Qt::Key_Return);
    EXPECT_TRUE(shows({102, 255, 0}, pointOf(left)));
    expression.setText("smu");
    QTest::keyClick(&expression, Qt::Key_Return);
    EXPECT_TRUE(waitUntil([this] { return graph().message().contains("nknown name 'smu'"); }));
    EXPECT_TRUE(shows(Qt::red, pointOf(left)));
}

TEST_F(Debugging, AProbeFollowsEditsAndOutlastsErrors) {
    open(writeCardScene(sample));
    probe("level =");
    typeOver("float _Speed;", "float _Speed;\n\n\n");
    typeOver("0.6", "0.8");
    EXPECT_TRUE(shows({204, 204, 204}, pointOf(right)));
    EXPECT_EQ(debugger().sight().watch->probe.line, 13);

    typeOver("float _Speed;", "\n\nbroken");
    settle();
    EXPECT_TRUE(waitUntil([this] { return debugger().seen().watch == debugger().sight().watch; }));
    EXPECT_THAT(readoutAt(right), ElementsAre("0.8"));
}

TEST_F(Debugging, PinsAreLiveThumbnailsBesideTheirLines) {
    open(writeCardScene(sample));
    for (const char* text : {"level =", "wave ="}) {
        select(text);
        QTest::keyClick(&editor(), Qt::Key_F9, Qt::ShiftModifier);
    }
    auto& strip = control<PinStrip>("editor", "Pinned probes");
    ASSERT_TRUE(waitUntil([&] { return strip.cards().size() == 2; }));
    const auto greyInFirst = [&] {
        return strip.grab().toImage().pixelColor(strip.cards()[0].box.center() + QPoint(12, -8)).green();
    };
    EXPECT_TRUE(waitUntil([&] { return greyInFirst() == 153; }));
    const int lineY = strip.cards()[0].lineY;
    EXPECT_EQ(lineY / editor().textHeight(0) + editor().firstVisibleLine(), 9);

    typeOver("0.6", "0.8");
    typeOver("float _Speed;", "float _Speed;\n");
    EXPECT_TRUE(waitUntil([&] { return greyInFirst() == 204; }));
    EXPECT_TRUE(waitUntil([&] { return strip.cards()[0].lineY == lineY + editor().textHeight(0); }));
    EXPECT_TRUE(shows(Qt::red, pointOf(right)));
    QTest::mouseClick(&strip, Qt::LeftButton, {}, strip.cards()[0].box.center());
    EXPECT_TRUE(shows({204, 204, 204}, pointOf(right)));

    workspace().documents().close(&document());
    EXPECT_TRUE(shows(Qt::red, pointOf(right)));
}

TEST_F(Debugging, TheGraphOverTimeFollowsTheMaterial) {
    open(writeCardScene(sample));
    probe("wave =");
    EXPECT_TRUE(waitUntil([this] { return graph().plot().note == "Repeats every 3.14 s"; }));
    model().editMaterial("Speed", [](Material& material) { material.values["_Speed"] = 4.0F; });
    ASSERT_TRUE(waitUntil([this] { return graph().plot().note == "Repeats every 1.57 s"; }));
    for (const inspect::CurvePoint& point : graph().plot().curve) {
        EXPECT_NEAR(point.reading.value.x, 3 * std::sin(4 * point.x), 0.01);
    }
    QTest::mouseClick(&graph(), Qt::LeftButton, {}, {graph().width() - 1, 50});
    EXPECT_EQ(workspace().clock().time(), graph().plot().across.to);
}

TEST_F(Debugging, ADragDrawsTheLineOfAGraph) {
    open(writeCardScene(sample));
    probe("i.uv.x <");
    QTest::keyClick(&control<QComboBox>("probe", "Kind of graph"), Qt::Key_Down);
    const Camera camera = scene().camera;
    drag(viewport(), pointOf({-0.25F, 0, 0}), pointOf({0.25F, 0.1F, 0}));
    ASSERT_TRUE(waitUntil([this] { return std::abs(graph().plot().across.from - 0.25) < 0.02; }));
    EXPECT_EQ(graph().plot().xLabel, "uv.x");
    EXPECT_NEAR(graph().plot().curve.back().reading.value.x, 0.75F, 0.02F);
    EXPECT_EQ(scene().camera, camera);
}

TEST_F(Debugging, NanIsMarkedAndLeadsToItsLine) {
    std::string text = sample;
    open(writeCardScene(text.replace(text.find("float4(1, 0,"), 12, "float4(1, sqrt(level - 0.4),")));
    chooseMenuItem({"Inspect", "Mark NaN and Infinity"});
    EXPECT_TRUE(shows(nanColor, pointOf(left)));
    ASSERT_TRUE(waitUntil([this] { return debugger().seen().faults != nullptr; }));
    EXPECT_THAT(readoutAt(left), ElementsAre("NaN from line 18"));
    EXPECT_THAT(readoutAt(right), ElementsAre());
    chooseMenuItem({"Inspect", "Go to the Line That Makes It"});
    EXPECT_EQ(editor().lineOf(editor().caret()), 18);
}

TEST_F(Debugging, WhyNamesAMissingShadowAndItsFixCanBeUndone) {
    openShadowScene("off");
    chooseMenuItem({"Inspect", "Why Is a Pixel So?"});
    ASSERT_TRUE(waitUntil([this] { return debugger().isListenedTo(); }));
    QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pointOf(shaded));
    ASSERT_TRUE(isOffered("Box has Cast Shadows off"));
    QTest::mouseClick(&control("why", "Turn on Cast Shadows"), Qt::LeftButton);
    EXPECT_TRUE(shows(Qt::black, pointOf(shaded)));
    EXPECT_TRUE(isOffered("No mistake found here"));
    chooseMenuItem({"Edit", "Undo Turn on Cast Shadows"});
    EXPECT_TRUE(shows(Qt::white, pointOf(shaded)));
    EXPECT_TRUE(isOffered("Box has Cast Shadows off"));
    EXPECT_TRUE(model().selection().empty());
}

TEST_F(Debugging, ARightClickAsksWhyAndAFixOfTheTextCanBeUndone) {
    std::string text = unlitShader();
    open(writeCardScene(text.insert(text.find("CGPROGRAM"), "Cull Front\n")));
    QTest::mouseClick(&viewport(), Qt::RightButton, {}, pointOf(right));
    auto* menu = viewport().findChild<QMenu*>();
    chooseMenuItem(menu, {"Why Is This Pixel So?"});
    menu->close();
    ASSERT_TRUE(isOffered("Set Cull Off"));
    QTest::mouseClick(&control("why", "Set Cull Off"), Qt::LeftButton);
    EXPECT_TRUE(shows(Qt::red, pointOf(right)));
    EXPECT_THAT(std::string(document().source()->text()), HasSubstr("Cull Off\n"));
    chooseMenuItem({"Edit", "Undo Typing"});
    EXPECT_EQ(document().source()->text(), text);
}

TEST_F(Debugging, TheFrameDebuggerStepsThroughDrawsAndShadowMaps) {
    openShadowScene("on");
    auto& events = control<QListView>("frame", "Events");
    const auto rowOf = [&](const QString& name) {
        return events.model()->match(events.model()->index(0, 0), Qt::DisplayRole, name).value(0);
    };
    ASSERT_TRUE(waitUntil([&] { return rowOf("Opaque objects").isValid(); }));
    const auto fact = [this](const QString& name) {
        const auto rows = control<QTreeWidget>("frame", "Facts").findItems(name, Qt::MatchRecursive);
        return rows.empty() ? QString() : rows.front()->text(1);
    };
    events.setCurrentIndex(rowOf("Opaque objects"));
    QTest::keyClick(&events, Qt::Key_Down);
    ASSERT_TRUE(waitUntil([&] { return fact("Object") == "Box"; }));
    EXPECT_EQ(fact("Pass"), "ForwardBase");
    EXPECT_TRUE(
        shows(QColor::fromRgbF(scene().camera.background.r, scene().camera.background.g, scene().camera.background.b),
              pointOf(shaded)));
    QTest::keyClick(&events, Qt::Key_Down);
    EXPECT_TRUE(shows(Qt::black, pointOf(shaded)));

    QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pointOf(shaded));
    events.setCurrentIndex(rowOf("Shadow map"));
    ASSERT_TRUE(waitUntil([&] { return fact("Name").startsWith("Shadow map") && !fact("In the map").isEmpty(); }));
    EXPECT_LT(fact("In the map").toFloat() + 0.05F, fact("Its own depth").toFloat());

    bringForward(window().findChild<QDockWidget*>("material"));
    EXPECT_TRUE(waitUntil([this] { return !debugger().seen().capture; }));
    EXPECT_TRUE(shows(Qt::black, pointOf(shaded)));
}

TEST(ShadowMapView, FitsWhatWasDrawnAndTheRingedTexel) {
    const inspect::Capture capture{
        .target = "map", .depth = inspect::Plane{{{1024, 1024}}}, .drawnPart = {{{100, 100}, {159, 159}}}};
    // 60 texels and a margin of 20 on each side fill 200 pixels.
    EXPECT_EQ(placeOf(capture, {}, {200, 200}), QRect(-160, -160, 2048, 2048));
    Sight sight;
    sight.shadows.emplace_back().target = "map";
    sight.shadows.back().texel = {900, 900};
    const QRect place = placeOf(capture, sight, {200, 200});
    EXPECT_LE(texelAt({0, 0}, {1024, 1024}, place).x, 100);
    EXPECT_GE(texelAt({199, 199}, {1024, 1024}, place).x, 900);
}

} // namespace
} // namespace penumbra::test
