#include "app/WindowTest.h"

#include "editor/EditorTabs.h"
#include "model/SceneEdits.h"
#include "widgets/Rows.h"

#include <QApplication>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>
#include <glm/geometric.hpp>

namespace penumbra::test {
namespace {

const NodeId card{"card"};

class SceneEditing : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        launch({writeCardScene(unlitShader())});
    }

    const Transform& cardTransform() const { return scene().object(card)->transform; }
    float unitsPerPixel() const { return 4.0F / static_cast<float>(viewport().height()); }
    void choose(const QString& dock, const QString& name, const QString& choice) const {
        auto& box = control<QComboBox>(dock, name);
        box.setCurrentIndex(box.findText(choice));
    }
};

TEST_F(SceneEditing, ClickSelectsWhatWasDrawnThere) {
    QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pointOf({-0.3F, -0.3F, 0}));
    EXPECT_TRUE(waitUntil([&] { return model().selection() == card; }));
    EXPECT_EQ(control<QTreeWidget>("hierarchy", "Hierarchy").currentItem()->text(0), "Card");
    QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pointOf({-1, -1, 0}));
    EXPECT_TRUE(waitUntil([&] { return model().selection().empty(); }));

    chooseMenuItem({"Scene", "Add", "Point Light"});
    model().edit("Move", [](Scene& edited) { edited.lights.front().position = {1, 1, 0}; });
    model().select({});
    QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pointOf({1, 1, 0}));
    EXPECT_EQ(model().selection(), scene().lights.front().id);
}

TEST_F(SceneEditing, MoveHandleFollowsThePointerAlongItsAxisAsOneUndoStep) {
    model().select(card);
    const QPoint grip = pointOf({}) + QPoint(60, 0);
    drag(viewport(), grip, grip + QPoint(120, 35));
    EXPECT_NEAR(cardTransform().position.x, 120 * unitsPerPixel(), 0.01);
    EXPECT_EQ(cardTransform().position.y, 0);
    EXPECT_TRUE(shows(Qt::black));
    EXPECT_TRUE(shows(Qt::red, pointOf(cardTransform().position - 0.3F)));

    chooseMenuItem({"Edit", "Undo Move"});
    EXPECT_EQ(cardTransform(), Transform{});
    EXPECT_EQ(model().undoLabel(), "");
    EXPECT_FALSE(model().isModified());
    chooseMenuItem({"Edit", "Redo Move"});
    EXPECT_NEAR(cardTransform().position.x, 120 * unitsPerPixel(), 0.01);
}

TEST_F(SceneEditing, RotateAndScaleHandles) {
    model().select(card);
    viewport().setFocus();
    QTest::keyClick(&viewport(), Qt::Key_R);
    // An axis is 76 pixels long, so that much further doubles the size.
    drag(viewport(), pointOf({}) + QPoint(0, -70), pointOf({}) + QPoint(0, -146));
    EXPECT_EQ(cardTransform().scale, glm::vec3(1, 2, 1));

    QTest::keyClick(&viewport(), Qt::Key_E);
    // Up and to the left from the ring's upper right is anticlockwise, which is +Z seen along +Z. 40 pixels are 30
    // degrees.
    const QPoint grip = pointOf({}) + QPoint(54, -54);
    drag(viewport(), grip, grip + QPoint(-28, -28), Qt::LeftButton, Qt::ControlModifier);
    EXPECT_EQ(cardTransform().rotation, glm::vec3(0, 0, 30));
}

TEST_F(SceneEditing, LookingAroundIsNoEditAndSurvivesUndo) {
    chooseMenuItem({"View", "Frame Selected"});
    ASSERT_TRUE(waitUntil([&] { return *scene().camera.orthographicSize < 1.5F; }));
    const float distance = glm::length(scene().camera.position);
    drag(viewport(), {50, 50}, {250, 50}, Qt::LeftButton, Qt::AltModifier);
    EXPECT_NEAR(scene().camera.rotation.y, 70, 0.01);
    EXPECT_NEAR(glm::length(scene().camera.position), distance, 1e-3);
    const QPoint before = pointOf({});
    drag(viewport(), {50, 50}, {90, 70}, Qt::MiddleButton);
    EXPECT_LE((pointOf({}) - before - QPoint(40, 20)).manhattanLength(), 2);
    EXPECT_FALSE(model().isModified());

    chooseMenuItem({"Scene", "Add", "Cube"});
    chooseMenuItem({"View", "Look From", "Top"});
    chooseMenuItem({"Edit", "Undo Add Cube"});
    EXPECT_EQ(scene().camera.rotation, glm::vec3(90, 0, 0));
    chooseMenuItem({"View", "Look From", "Reset Camera"});
    EXPECT_EQ(scene().camera.position, glm::vec3(0, 0, -5));
}

TEST_F(SceneEditing, RenameDuplicateHideAndDeleteAllUndo) {
    const Scene original = scene();
    model().select(card);
    chooseMenuItem({"Scene", "Rename"});
    auto* nameField = control("hierarchy", "Hierarchy").findChild<QLineEdit*>();
    QTest::keyClicks(nameField, "<b>Sign</b> & co");
    QTest::keyClick(nameField, Qt::Key_Return);
    ASSERT_TRUE(waitUntil([&] { return scene().object(card)->name == "<b>Sign</b> & co"; }));

    chooseMenuItem({"Scene", "Duplicate"});
    EXPECT_EQ(scene().object(model().selection())->name, "<b>Sign</b> & co (1)");
    EXPECT_EQ(scene().objects.back().materials, scene().objects.front().materials);
    chooseMenuItem({"Scene", "Hide or Show"});
    model().select(card);
    chooseMenuItem({"Scene", "Delete"});
    EXPECT_TRUE(shows(Qt::black));

    for (int step = 0; step < 4; ++step) {
        model().undo();
    }
    EXPECT_EQ(scene(), original);
    EXPECT_TRUE(shows(Qt::red, pointOf({-0.3F, -0.3F, 0})));
}

TEST_F(SceneEditing, EditorFollowsTheSelectionAndTheInspectorFollowsTheTab) {
    chooseMenuItem({"Scene", "Add", "Sphere"});
    ASSERT_TRUE(waitUntil([&] { return window().editors().count() == 2; }));
    EXPECT_EQ(document().path(), folder().path("card.shader"));
    window().editors().setCurrentIndex(1);
    EXPECT_THAT(document().path(), testing::EndsWith("Plain.shader"));
    model().select(card);
    EXPECT_EQ(document().path(), folder().path("card.shader"));
    model().select(scene().objects.back().id);
    window().editors().setCurrentIndex(1);
    window().editors().setCurrentIndex(0);
    EXPECT_EQ(model().currentMaterial()->shader, folder().path("card.shader"));
}

TEST_F(SceneEditing, TypingInABuiltInShaderOffersACopyForTheMaterial) {
    chooseMenuItem({"Scene", "Add", "Sphere"});
    ASSERT_TRUE(waitUntil([&] { return window().editors().count() == 2; }));
    window().editors().setCurrentIndex(1);
    const std::string builtIn(document().source()->text());
    typeOver("Shader", "x");
    EXPECT_EQ(document().source()->text(), builtIn);
    window().findChild<QDockWidget*>("editor")->findChild<QPushButton*>()->click();
    EXPECT_FALSE(editor().isReadOnly());
    EXPECT_EQ(document().source()->text(), builtIn);
    EXPECT_EQ(model().currentMaterial()->shader, document().path());
    settle();
    EXPECT_TRUE(workspace().currentShader()->ok());
}

TEST_F(SceneEditing, ColourPickerEditsLiveAndEscapeLeavesNoTrace) {
    model().select(card);
    chooseMenuItem(control<QToolButton>("object", "Override a Property").menu(), {"Tint"});
    const Scene before = scene();
    QTest::mouseClick(&control("object", "Tint"), Qt::LeftButton);
    QWidget* picker = QApplication::activePopupWidget();
    ASSERT_NE(picker, nullptr);
    const auto components = picker->findChild<app::VectorRow*>()->findChildren<app::DragNumber*>();
    drag(*components[2], {10, 10}, {110, 10});
    EXPECT_TRUE(shows({255, 0, 102}, pointOf({-0.3F, -0.3F, 0})));
    QTest::keyClick(picker, Qt::Key_Escape);
    EXPECT_EQ(scene(), before);
    model().undo();
    EXPECT_TRUE(scene().object(card)->overrides.empty());
}

TEST_F(SceneEditing, PanelsEditTheSceneWhichThenSavesAndReopensExactly) {
    model().select(card);
    auto* x = control("object", "Position").findChild<app::DragNumber*>();
    drag(*x, {20, 10}, {70, 10});
    EXPECT_FLOAT_EQ(cardTransform().position.x, 0.5F);
    model().undo();
    EXPECT_EQ(x->text(), "0");
    typeNumber(*x, "-1,25");
    choose("object", "Cast Shadows", "Two Sided");
    choose("object", "Copies", "Scattered");
    typeNumber(control("object", "Count"), "7");
    chooseMenuItem(control<QToolButton>("object", "Vary a Property").menu(), {"Tint"});
    chooseMenuItem({"Scene", "Add", "Spot Light"});
    typeNumber(control("object", "Range"), "4.5");
    chooseMenuItem({"Scene", "Add", "Backdrop"});
    choose("scene", "Color Space", "Linear");
    choose("scene", "Fog", "Exponential Squared");
    typeNumber(control("scene", "Near Plane"), "2000");
    EXPECT_GT(scene().camera.farPlane, 2000);

    const Object& edited = *scene().object(card);
    EXPECT_EQ(edited.transform.position.x, -1.25F);
    EXPECT_EQ(edited.castShadows, CastShadows::TwoSided);
    EXPECT_EQ(edited.scatter->count, 7);
    EXPECT_EQ(edited.scatter->values.at("_Color").from, glm::vec4(1, 0, 0, 1));
    EXPECT_EQ(scene().lights.front().range, 4.5F);
    EXPECT_EQ(scene().colorSpace, ColorSpace::Linear);
    EXPECT_EQ(scene().fog.mode, FogMode::ExponentialSquared);

    const Scene before = scene();
    chooseMenuItem({"File", "Save"});
    EXPECT_FALSE(model().isModified());
    launch({folder().path("card.scene.json")});
    EXPECT_EQ(scene(), before);
}

TEST_F(SceneEditing, TypedTimeAndSteppingSetTheShadersClock) {
    typeOver("return _Color;", "return float4(_Time.y / 10, 0, 0, 1);");
    typeNumber(control({}, "Time in seconds"), "4");
    EXPECT_FALSE(workspace().clock().state().playing);
    EXPECT_TRUE(shows({102, 0, 0}));
    for (int frame = 0; frame < 60; ++frame) {
        chooseMenuItem({"Time", "Step Forward"});
    }
    EXPECT_TRUE(shows({128, 0, 0}));
}

TEST_F(SceneEditing, AlphaViewShowsCoverage) {
    typeOver("return _Color;", "return float4(1, 0, 0, 0.4);");
    chooseMenuItem({"View", "Draw Mode", "Alpha"});
    EXPECT_TRUE(shows({102, 102, 102}));
}

TEST_F(SceneEditing, StillOrHiddenSceneDrawsNothingButErrorsStillShow) {
    // Jobs run between frames, so each round trip would let through a frame that was due.
    const auto framesDuringRoundTrips = [&] {
        const int before = frameCount();
        for (int trip = 0; trip < 10; ++trip) {
            bool answered = false;
            viewport().pick({1, 1}, [&](const NodeId& /*object*/) { answered = true; });
            EXPECT_TRUE(waitUntil([&] { return answered; }));
        }
        return frameCount() - before;
    };
    framesDuringRoundTrips();
    model().select(card);
    EXPECT_EQ(framesDuringRoundTrips(), 0);

    typeOver("return _Color;", "return frac(_Time);");
    ASSERT_TRUE(waitUntil([&] { return workspace().report().animated; }));
    viewport().hide();
    framesDuringRoundTrips();
    typeOver("_Time", "nonsense");
    EXPECT_TRUE(waitUntil([&] { return hasErrors(workspace().problems()); }));
    EXPECT_EQ(framesDuringRoundTrips(), 0);
}

TEST(SceneEdits, ReparentingKeepsThePlaceInTheWorldAndRefusesLoops) {
    Scene scene;
    const NodeId parent = scene.add(Object{.transform = {{1, 0, 0}, {0, 90, 0}, glm::vec3(2)}});
    const NodeId child = scene.add(Object{.transform = {.position = {5, 0, 0}}});
    app::reparent(scene, child, parent);
    // The parent's forward axis is the world's +X, and its units are twice as long.
    EXPECT_LT(glm::distance(scene.object(child)->transform.position, {0, 0, 2}), 1e-5F);
    EXPECT_LT(glm::distance(scene.object(child)->transform.scale, glm::vec3(0.5F)), 1e-5F);
    EXPECT_NEAR(scene.object(child)->transform.rotation.y, -90, 1e-3);
    app::reparent(scene, parent, child);
    EXPECT_TRUE(scene.object(parent)->parent.empty());

    const NodeId copy = app::duplicateNode(scene, parent);
    EXPECT_EQ(scene.objects.back().parent, copy);
    app::removeNode(scene, parent);
    EXPECT_EQ(scene.objects.size(), 2U);
}

TEST_F(SceneEditing, NewObjectsStandBesideEachOther) {
    std::vector<float> places;
    for (const char* mesh : {"Cube", "Sphere", "Capsule", "Cube"}) {
        chooseMenuItem({"Scene", "Add", mesh});
        places.push_back(scene().objects.back().transform.position.x);
    }
    EXPECT_THAT(places, testing::ElementsAre(0, 1.5F, -1.5F, 3));
}

TEST_F(SceneEditing, ResetLayoutDocksAFloatingPanel) {
    auto* panel = window().findChild<QDockWidget*>("material");
    panel->setFloating(true);
    QCoreApplication::processEvents();
    chooseMenuItem({"Window", "Reset Layout"});
    EXPECT_FALSE(panel->isFloating());
    EXPECT_TRUE(window().tabifiedDockWidgets(panel).contains(window().findChild<QDockWidget*>("object")));
}

} // namespace
} // namespace penumbra::test
