#include "app/WindowTest.h"

#include "assets/ImageFile.h"
#include "assets/SceneFile.h"
#include "inspector/InspectorPanel.h"
#include "inspector/ParameterRow.h"
#include "inspector/TextureSlot.h"
#include "inspector/ValueText.h"
#include "widgets/ColorButton.h"
#include "widgets/DragNumber.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QSlider>
#include <QToolButton>

namespace penumbra::test {
namespace {

using testing::HasSubstr;

class Inspector : public WindowTest {
protected:
    void open(const std::string& properties, const std::string& uniforms, const std::string& color,
              const std::string& state = {}) {
        QString text = QString::fromStdString(unlitShader(color));
        text.replace("// more properties", QString::fromStdString(properties + "\n// more properties"));
        text.replace("// more uniforms", QString::fromStdString(uniforms));
        text.replace("CGPROGRAM", QString::fromStdString(state + "\nCGPROGRAM"));
        launch({writeCardScene(text.toStdString())});
        control("material", "Search properties");
    }

    app::InspectorPanel& panel() const { return *window().findChild<app::InspectorPanel*>(); }
    app::ParameterRow* findRow(const QString& name) const { return panel().findChild<app::ParameterRow*>(name); }

    app::ParameterRow& row(const QString& name) const {
        if (!waitUntil([&] { return findRow(name) != nullptr; })) {
            throw std::runtime_error("no row for " + name.toStdString());
        }
        return *findRow(name);
    }

    template <typename Widget>
    Widget& in(const QString& name, int index = 0) const {
        const QList<Widget*> found = row(name).findChildren<Widget*>();
        if (index >= found.size()) {
            throw std::runtime_error("no such control for " + name.toStdString());
        }
        return *found[index];
    }

    void chooseInRow(const QString& name, const QString& item) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, {}, {});
        QApplication::sendEvent(&row(name), &event);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_TRUE(menu);
        chooseMenuItem(menu, {item});
        menu->close();
    }

    static void pick(QComboBox& box, const QString& text) {
        box.setCurrentIndex(box.findText(text));
        emit box.activated(box.currentIndex());
    }

    const Value& valueOf(const std::string& name) const { return model().currentMaterial()->values.at(name); }
};

TEST_F(Inspector, DrawersSwitchVariantsAndRenderStateLive) {
    open(R"([Toggle] _Red ("Red", Float) = 0
            [ToggleOff] _Green ("Green", Float) = 1
            [KeywordEnum(None, Half Blue)] _Mix ("Mix", Float) = 0
            [Enum(UnityEngine.Rendering.CullMode)] _Cull ("Cull", Float) = 2)",
         R"(#pragma shader_feature _RED_ON
            #pragma shader_feature _GREEN_OFF
            #pragma multi_compile _MIX_NONE _MIX_HALF_BLUE
            #pragma multi_compile _ DIM
            float4 color() {
                float4 c = float4(0, 1, 0, 1);
                #if _RED_ON
                c.r = 1;
                #endif
                #if _GREEN_OFF
                c.g = 0;
                #endif
                #if _MIX_HALF_BLUE
                c.b = 0.5;
                #endif
                #if DIM
                c.r *= 0.2;
                #endif
                return c;
            })",
         "color()", "Cull [_Cull]");
    EXPECT_TRUE(shows({0, 255, 0}));
    in<QCheckBox>("_Red").click();
    in<QCheckBox>("_Green").click();
    pick(in<QComboBox>("_Mix"), "Half Blue");
    EXPECT_TRUE(shows({255, 0, 128}));

    EXPECT_FALSE(panel().findChild<QCheckBox*>("_RED_ON"));
    panel().findChild<QCheckBox*>("DIM")->click();
    EXPECT_TRUE(shows({51, 0, 128}));
    pick(in<QComboBox>("_Cull"), "Front");
    EXPECT_TRUE(shows(Qt::black));
    model().undo();
    EXPECT_TRUE(shows({51, 0, 128}));
    EXPECT_EQ(in<QComboBox>("_Cull").currentText(), "Back");
}

TEST_F(Inspector, EachDrawerGivesItsControl) {
    open(R"([Header(Shape and size)] [Space(30)] [PowerSlider(2)] _Power ("Power", Range(0, 100)) = 0
            [IntRange] _Count ("Count", Range(0, 4)) = 1
            [Enum(Few, 2, Many, 9)] _Amount ("Amount", Float) = 2
            [ToggleUI] _Quiet ("Quiet", Float) = 1
            [MaterialToggle] _Old ("Old", Float) = 0
            [HDR] _Glow ("<b>Glow</b>", Color) = (4, 0, 0, 1)
            [Whatever(1)] [Gamma] _Plain ("Plain", Float) = 7
            [NoScaleOffset] _Ramp ("Ramp", 2D) = "white" {}
            [HideInInspector] _Secret ("Secret", Float) = 0)",
         "", "_Color");
    in<QSlider>("_Power").setValue(in<QSlider>("_Power").maximum() / 2);
    EXPECT_EQ(valueOf("_Power"), Value(25.0F));
    EXPECT_EQ(in<QLabel>("_Power").text(), "Shape and size");
    EXPECT_GT(row("_Power").height(), row("_Count").height() + 30);
    typeNumber(in<app::DragNumber>("_Count"), "2.8");
    EXPECT_EQ(valueOf("_Count"), Value(3.0F));
    pick(in<QComboBox>("_Amount"), "Many");
    EXPECT_EQ(valueOf("_Amount"), Value(9.0F));
    EXPECT_TRUE(in<QCheckBox>("_Quiet").isChecked());
    EXPECT_FALSE(in<QCheckBox>("_Old").isChecked());
    EXPECT_EQ(in<app::ColorButton>("_Glow").value().r, 4);
    EXPECT_EQ(in<QLabel>("_Glow").textFormat(), Qt::PlainText);
    EXPECT_EQ(in<app::DragNumber>("_Plain").value(), 7);
    EXPECT_FALSE(in<app::DragNumber>("_Ramp").isVisible());
    EXPECT_FALSE(findRow("_Secret"));
}

TEST_F(Inspector, RowsKeepTheirValuesAndFocusWhileThePropertiesChange) {
    open(R"(_Level ("Level", Float) = 0)", "float _Level;", "float4(_Level, 0, 0, 1)");
    typeNumber(in<app::DragNumber>("_Level"), "0.4");
    app::DragNumber& number = in<app::DragNumber>("_Level");
    QTest::mouseClick(&number, Qt::LeftButton);
    QTest::keyClicks(&number, "0.");

    const std::string before(document().source()->text());
    const auto withLine = [&before](const char* line) {
        return std::string(before).insert(before.find("_Level"), line);
    };
    document().replaceText(withLine("_New (\"Ne\n"));
    settle();
    document().replaceText(withLine("_New (\"New\", Vector) = (1, 2, 3, 4)\n"));
    EXPECT_EQ(in<app::DragNumber>("_New", 2).value(), 3);
    EXPECT_TRUE(waitUntil([this] { return row("_New").y() < row("_Level").y(); }));
    ASSERT_EQ(QApplication::focusWidget(), &number);
    EXPECT_EQ(valueOf("_Level"), Value(0.4F));
    QTest::keyClicks(&number, "8\r");
    EXPECT_TRUE(shows({204, 0, 0}));
}

TEST_F(Inspector, MarksSearchCopyPasteAndReset) {
    open(R"(_One ("First", Float) = 0 _Two ("Second", Float) = 0)", "", "_Color");
    typeNumber(in<app::DragNumber>("_One"), "0.25");
    EXPECT_TRUE(row("_One").isChanged());
    EXPECT_FALSE(row("_Two").isChanged());
    chooseInRow("_One", "Copy");
    chooseInRow("_Two", "Paste");
    chooseInRow("_One", "Reset");
    EXPECT_EQ(model().currentMaterial()->values, (Values{{"_Two", 0.25F}}));
    EXPECT_FALSE(row("_One").isChanged());

    chooseMenuItem({"Material", "Copy Values"});
    chooseMenuItem({"Material", "Reset Values"});
    EXPECT_EQ(in<app::DragNumber>("_Two").value(), 0);
    chooseMenuItem({"Material", "Paste Values"});
    EXPECT_EQ(in<app::DragNumber>("_Two").value(), 0.25);

    control<QLineEdit>("material", "Search properties").setText("SEC");
    EXPECT_TRUE(row("_Two").isVisible());
    EXPECT_FALSE(row("_One").isVisible());
}

TEST_F(Inspector, MakingDefaultsIsOneUndoStepOfTheText) {
    open(R"(_Tiny ("Tiny", Float) = 1 // stays)", "", "_Color");
    const std::string before(document().source()->text());
    model().editMaterial(
        {}, [](Material& material) { material.values = {{"_Tiny", 0.00001F}, {"_Color", glm::vec4(0, 0.5F, 1, 1)}}; });
    chooseMenuItem({"Material", "Make These the Shader's Defaults"});
    EXPECT_THAT(std::string(document().source()->text()),
                testing::AllOf(HasSubstr("= 0.00001 // stays"), HasSubstr("= (0, 0.5, 1, 1)\n")));
    EXPECT_TRUE(waitUntil([this] { return !row("_Tiny").isChanged(); }));
    editor().undo();
    EXPECT_EQ(document().source()->text(), before);
}

TEST_F(Inspector, ScriptUniformsAreEditedAndSavedWithTheScene) {
    open("", "float _Level; float2 _Points[3]; float4x4 _Warp;", "float4(_Level, _Points[2].y, _Warp[1][3], 1)");
    typeNumber(in<app::DragNumber>("_Level"), "0.2");
    typeNumber(in<app::DragNumber>("_Points", 0), "2");
    typeNumber(in<app::DragNumber>("_Points", 2), "0.4");
    typeNumber(in<app::DragNumber>("_Warp", 8), "0.6");
    EXPECT_TRUE(shows({51, 102, 153}));
    const std::string saved = folder().path("saved.scene.json");
    ASSERT_TRUE(assets::saveScene(scene(), saved));
    launch({saved});
    EXPECT_TRUE(shows({51, 102, 153}));
}

TEST_F(Inspector, AnimationsFollowTheClock) {
    open(R"(_Level ("Level", Range(0, 1)) = 0)", "float _Level, _FromScript;", "float4(_Level, _FromScript, 0, 1)");
    workspace().clock().setPlaying(false);
    workspace().clock().setTime(2.4);
    chooseInRow("_Level", "Animate");
    EXPECT_TRUE(shows({204, 0, 0}));
    pick(in<QComboBox>("_Level"), "Loop");
    chooseInRow("_FromScript", "Animate");
    EXPECT_TRUE(shows({51, 204, 0}));
    chooseInRow("_Level", "Stop Animating");
    EXPECT_TRUE(shows({0, 204, 0}));
}

TEST_F(Inspector, ASlotTakesADroppedImageAndItsImportSettings) {
    open(R"(_Picture ("Picture", 2D) = "black" {})", "sampler2D _Picture;",
         "tex2Dlod(_Picture, float4(1.25, 0.5, 0, 0))");
    const std::string image = folder().path("two é.png");
    ASSERT_TRUE(
        assets::saveImage({{2, 1}, Image::Bytes{255, 0, 0, 255, 0, 0, 255, 255}}, image, assets::Alpha::Opaque));
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(image))});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&in<app::TextureSlot>("_Picture"), &enter);
    QApplication::sendEvent(&in<app::TextureSlot>("_Picture"), &drop);
    EXPECT_TRUE(shows(Qt::red));

    control<QToolButton>("material", "Import settings").click();
    QWidget* popup = QApplication::activePopupWidget();
    ASSERT_TRUE(popup);
    pick(*popup->findChild<QComboBox*>(), "Clamp");
    popup->close();
    EXPECT_TRUE(shows(Qt::blue));
    EXPECT_FALSE(assets::isFile(image + ".meta"));
}

TEST_F(Inspector, FiveHundredPropertiesAllGetTheirRowsInOrder) {
    std::string properties;
    for (int i = 0; i < 500; ++i) {
        properties += "_P" + std::to_string(i) + " (\"\", Range(0, 500)) = " + std::to_string(i) + "\n";
    }
    open(properties, "", "_Color");
    EXPECT_EQ(in<app::DragNumber>("_P499").value(), 499);
    EXPECT_TRUE(waitUntil([this] { return row("_P499").y() - row("_P0").y() == 499 * row("_P0").height(); }));
}

TEST(ValueText, TakesWhatPeoplePasteAndRefusesTheWrongKind) {
    const Value color = glm::vec4(0, 0, 0, 0.5F);
    EXPECT_EQ(app::valueFromText("#FF0000", color), Value(glm::vec4(1, 0, 0, 0.5F)));
    EXPECT_EQ(app::valueFromText(" float4(1, .5, 0, 1)\r\n", color), Value(glm::vec4(1, 0.5F, 0, 1)));
    EXPECT_EQ(app::valueFromText("0,5", 0.0F), std::nullopt);
    EXPECT_EQ(app::valueFromText("0.5", TextureValue{}), std::nullopt);
    const Value texture = TextureValue{":/a (1).png", {2, 3}, {0.5F, 0}};
    EXPECT_EQ(app::valueFromText(app::textOf(texture), TextureValue{}), texture);
}

TEST_F(Inspector, EscapeInTheColourPickerLeavesNothingToSave) {
    open("", "", "_Color");
    in<app::ColorButton>("_Color").click();
    QWidget& picker = *QApplication::activePopupWidget();
    emit picker.findChild<app::DragNumber*>()->edited(0.5, {});
    EXPECT_EQ(valueOf("_Color"), Value(glm::vec4(0.5F, 0, 0, 1)));
    QTest::keyClick(&picker, Qt::Key_Escape);
    EXPECT_FALSE(model().isModified());
    EXPECT_EQ(model().undoLabel(), "");
}

} // namespace
} // namespace penumbra::test
