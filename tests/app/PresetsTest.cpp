#include "app/WindowTest.h"

#include "assets/PresetFiles.h"
#include "library/BuiltIns.h"
#include "offscreen/ThumbnailView.h"
#include "presets/PresetPanel.h"
#include "presets/WipeView.h"
#include "support/Checkout.h"

namespace penumbra::test {
namespace {

using testing::HasSubstr;

class Presets : public WindowTest {
protected:
    app::PresetPanel& panel() const { return *window().findChild<app::PresetPanel*>(); }

    app::ThumbnailView& browser() const {
        control("presets", "Search presets");
        return *panel().findChild<app::ThumbnailView*>();
    }

    void setColor(glm::vec4 color) {
        model().editMaterial("Tint", [color](Material& material) { material.values["_Color"] = color; });
    }

    std::string saveAs(const std::string& name) {
        expectFileDialog(folder().path(name));
        chooseMenuItem({"Material", "Save Preset As"});
        return folder().path(name);
    }

    /// The card, with the presets Blue and Green, wearing the latter.
    void launchWithPresets() {
        launch({writeCardScene(unlitShader())});
        setColor({0, 0, 1, 1});
        blue = saveAs("Blue.mat");
        setColor({0, 1, 0, 1});
        green = saveAs("Green.mat");
        ASSERT_TRUE(lists({"Blue", "Green"}));
    }

    bool lists(const QStringList& names) const {
        return waitUntil([&, &view = browser()] {
            QStringList shown;
            for (int row = 0; row < view.count(); ++row) {
                shown << view.item(row)->text();
            }
            return shown == names;
        });
    }

    static void click(app::ThumbnailView& view, int row) {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualItemRect(view.item(row)).center());
    }

    bool thumbnailShows(const std::string& path, const QColor& color) const {
        return waitUntil([&, &view = browser()] {
            const QImage picture = view.pictureOf(path);
            return !picture.isNull() && picture.pixelColor(picture.rect().center()) == color;
        });
    }

    std::string blue;
    std::string green;
};

TEST_F(Presets, SaveApplyUndoAndReopen) {
    launchWithPresets();
    EXPECT_TRUE(thumbnailShows(blue, Qt::blue));
    EXPECT_TRUE(thumbnailShows(green, Qt::green));
    click(browser(), 0);
    EXPECT_TRUE(shows(Qt::blue));
    model().undo();
    EXPECT_TRUE(shows(Qt::green));

    QString expected = QString::fromStdString(contentsOf(green)).replace("{r: 0, g: 1", "{r: 1, g: 1");
    setColor({1, 1, 0, 1});
    chooseMenuItem({"Material", "Save Preset"});
    EXPECT_EQ(contentsOf(green), expected.toStdString());
    EXPECT_TRUE(thumbnailShows(green, Qt::yellow));

    model().markSaved();
    ASSERT_TRUE(window().close());
    launch({green});
    EXPECT_TRUE(shows(Qt::yellow));
    EXPECT_EQ(document().path(), folder().path("card.shader"));
    ASSERT_TRUE(lists({"Blue", "Green"}));
    click(browser(), 0);
    EXPECT_TRUE(shows(Qt::blue));
    EXPECT_FALSE(model().isModified());
}

TEST_F(Presets, ThumbnailsFollowTheUnsavedShader) {
    launchWithPresets();
    ASSERT_TRUE(thumbnailShows(blue, Qt::blue));
    document().replaceText(unlitShader("_Color.bgra"));
    EXPECT_TRUE(thumbnailShows(blue, Qt::red));
}

TEST_F(Presets, RenameDuplicateAndTrash) {
    launchWithPresets();
    panel().rename(green, "Lime é");
    panel().duplicate(blue);
    EXPECT_TRUE(lists({"Blue", "Blue 2", "Lime é"}));
    const std::string lime = folder().path("Lime é.mat");
    EXPECT_EQ(model().currentMaterial()->file, lime);
    panel().rename(lime, "Blue");
    EXPECT_THAT(failures().join("").toStdString(), HasSubstr("already"));

    panel().remove(lime);
    // Not every disk has a trash; then it must say so and keep the file.
    if (failures().size() > 1) {
        EXPECT_TRUE(assets::isFile(lime));
        return;
    }
    EXPECT_TRUE(lists({"Blue", "Blue 2"}));
    EXPECT_FALSE(assets::isFile(lime + ".meta"));
    EXPECT_TRUE(shows(Qt::green));
    EXPECT_TRUE(model().isModified());
}

TEST_F(Presets, ATextureFromElsewhereIsCopiedInOnRequest) {
    launch({writeCardScene(unlitShader())});
    const ScratchFolder elsewhere;
    const std::string image = elsewhere.write("wood.png", contentsOf(checkoutPath("resources/textures/checker.png")));
    model().editMaterial({}, [&image](Material& material) { material.values["_MainTex"] = TextureValue{image}; });
    const auto savedTexture = [this](const char* name, const char* answer) {
        expectFileDialog(folder().path(name));
        expectQuestion(answer);
        chooseMenuItem({"Material", "Save Preset As"});
        return std::get<TextureValue>(assets::loadMaterial(folder().path(name)).material.value().values.at("_MainTex"))
            .path;
    };
    EXPECT_EQ(savedTexture("Far.mat", "Leave Them"), image);
    EXPECT_EQ(savedTexture("Near.mat", "Copy Them In"), folder().path("wood.png"));
}

TEST_F(Presets, AFailedSaveSaysWhyAndKeepsTheValues) {
    launchWithPresets();
    folder().write("card.shader.meta", "damaged");
    const std::string before = contentsOf(green);
    setColor({1, 1, 1, 1});
    chooseMenuItem({"Material", "Save Preset"});
    EXPECT_THAT(failures().join("").toStdString(), HasSubstr("card.shader.meta"));
    EXPECT_EQ(contentsOf(green), before);
    EXPECT_TRUE(shows(Qt::white));
}

TEST_F(Presets, TheWipeShowsOneOnEachSideOfItsLine) {
    launchWithPresets();
    expectDialog([](QWidget& dialog) {
        auto& wipe = *dialog.findChild<app::WipeView*>();
        const auto colorAt = [&wipe](QPoint offset) {
            return wipe.grab().toImage().pixelColor(wipe.rect().center() + offset);
        };
        EXPECT_TRUE(waitUntil([&] { return colorAt({-30, 30}) == Qt::green && colorAt({30, 30}) == Qt::blue; }));
        QTest::mouseClick(&wipe, Qt::LeftButton, {}, {10, 10});
        EXPECT_EQ(colorAt({-30, 30}), Qt::blue);
        dialog.close();
    });
    chooseMenuItem({"Material", "Compare Presets"});
    EXPECT_TRUE(waitUntil([this] { return allAnswered(); }));
}

TEST_F(Presets, TheGalleryOpensAnExampleEvenAfterTryingAPreset) {
    launch();
    workspace().clock().setPlaying(false);
    ASSERT_TRUE(waitUntil([this] { return browser().count() >= 3; }));
    click(browser(), 0);
    EXPECT_FALSE(model().currentMaterial()->file.empty());

    auto& gallery = control<app::ThumbnailView>("examples", "Examples");
    const std::string second = library::examples().at(1).scene;
    EXPECT_TRUE(waitUntil([&] { return !gallery.pictureOf(second).isNull(); }));
    click(gallery, 1);
    EXPECT_TRUE(waitUntil([&] { return model().origin().path == second; }));
}

TEST(ExamplePresets, EachExampleHasThreeThatFitItsShader) {
    for (const library::Example& example : library::examples()) {
        const std::vector<std::string> presets =
            assets::presetsOf(example.shader, assets::filesUnder(example.folder, assets::FileKind::Material));
        EXPECT_GE(presets.size(), 3U) << example.title;
        const shaderlab::Shader shader =
            shaderlab::parseShader(makeSource(example.shader, assets::readFile(example.shader).value()));
        for (const std::string& path : presets) {
            const assets::LoadedMaterial loaded = assets::loadMaterial(path);
            EXPECT_TRUE(loaded.diagnostics.empty() && assets::guidOf(path)) << path;
            for (const auto& [name, value] : loaded.material.value().values) {
                EXPECT_TRUE(shader.property(name)) << path << " " << name;
            }
        }
    }
}

TEST_F(Presets, SavingThePreviewOfAShaderSavesThePresetThatItWears) {
    launch({folder().write("card.shader", unlitShader())});
    const std::string path = saveAs("Paint.mat");
    setColor({0, 0, 1, 1});
    expectQuestion("Save");
    EXPECT_TRUE(window().close());
    EXPECT_THAT(contentsOf(path), HasSubstr("_Color: {r: 0, g: 0, b: 1, a: 1}"));
}

} // namespace
} // namespace penumbra::test
