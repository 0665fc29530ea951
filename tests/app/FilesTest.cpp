#include "app/EditorTest.h"

#include "assets/MaterialFile.h"
#include "assets/MetaFile.h"
#include "library/BuiltIns.h"
#include "model/Strings.h"
#include "support/Checkout.h"

#include <QAbstractButton>
#include <QDir>
#include <QLabel>
#include <QProcess>
#include <QSettings>

#include <filesystem>

namespace penumbra::test {
namespace {

std::string drawingMarks() {
    std::string marks;
    for (const QFileInfo& mark : QDir(app::Recovery::folder()).entryInfoList({"*.drawing"})) {
        marks += contentsOf(mark.filePath().toStdString());
    }
    return marks;
}

using testing::HasSubstr;

class Files : public WindowTest {
protected:
    /// As editors save that never leave a file half written.
    void replaceByRename(const std::string& name, std::string_view bytes) const {
        std::filesystem::rename(folder().write(name + ".tmp", bytes), folder().path(name));
    }
    std::string writeImage(const std::string& name, const QColor& color) const {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(color);
        image.save(app::qt(folder().path(name)));
        return folder().path(name);
    }
    std::string shaderOnDisk() const { return contentsOf(folder().path("card.shader")); }
};

std::string texturedShader() {
    return replaced(
        replaced(unlitShader("tex2D(_Picture, 0.5)"), "// more properties", R"(_Picture ("Picture", 2D) = "white" {})"),
        "// more uniforms", "sampler2D _Picture;");
}

TEST_F(Files, SavingLeavesUneditedBytesAlone) {
    const std::string crlf = QByteArray::fromStdString(unlitShader()).replace("\n", "\r\n").toStdString();
    const std::string original = "\xEF\xBB\xBF" + crlf + "// GBK \xD2\xF5\xD3\xB0, a lone \xFF\n// and no line end";
    const std::string path = folder().write("bóng đổ/my shader.shader", original);
    launch({path});
    EXPECT_FALSE(document().isModified());
    typeOver("Shader ", "// note\nShader ");
    QTest::keySequence(&editor(), QKeySequence::Save);
    EXPECT_EQ(contentsOf(path), replaced(original, "Shader", "// note\r\nShader"));
    EXPECT_FALSE(document().isModified());
}

TEST_F(Files, EditedExampleIsSavedAsACopyThatTheSceneThenUses) {
    launch();
    const library::Example& example = library::examples().front();
    typeOver("SubShader", "/* mine */ SubShader");
    expectFileDialog(folder().path("Mine"));
    chooseMenuItem({"File", "Save"});
    EXPECT_THAT(contentsOf(folder().path("Mine.shader")), HasSubstr("/* mine */"));
    EXPECT_EQ(model().currentMaterial()->shader, folder().path("Mine.shader"));
    EXPECT_EQ(assets::filesUnder(folder().path(), assets::FileKind::Material).size(),
              assets::filesUnder(example.folder, assets::FileKind::Material).size());
    EXPECT_EQ(model().origin().path, folder().path("Mine.scene.json"));
    EXPECT_FALSE(workspace().hasUnsavedWork());

    EXPECT_NE(assets::guidOf(folder().path("Mine.shader")).value(), assets::guidOf(example.shader).value());
    for (const std::string& preset : assets::filesUnder(example.folder, assets::FileKind::Material)) {
        const std::string copy = folder().path(assets::fileNameOf(preset));
        EXPECT_NE(assets::guidOf(copy).value(), assets::guidOf(preset).value());
        EXPECT_EQ(assets::loadMaterial(copy).material->shader, folder().path("Mine.shader"));
    }
    window().close();
    launch();
    EXPECT_EQ(document().path(), folder().path("Mine.shader"));
    EXPECT_TRUE(workspace().currentShader()->ok());
}

TEST_F(Files, CopyOfEachExampleNeedsNoFileOfTheExample) {
    launch();
    for (const library::Example& example : library::examples()) {
        const std::string name = assets::fileNameOf(example.folder);
        folder().write(name + "/Mine.shader", "");
        emit workspace().openRequested(example.scene);
        ASSERT_TRUE(waitUntil([&] { return document().path() == example.shader; })) << name;
        expectFileDialog(folder().path(name + "/Copy.shader"));
        chooseMenuItem({"File", "Save Shader As"});
        const std::string saved = contentsOf(folder().path(name + "/Copy.scene.json"));
        EXPECT_THAT(saved, HasSubstr("Copy.shader"));
        EXPECT_THAT(saved, testing::Not(HasSubstr(example.folder)));
    }
}

TEST_F(Files, TextureThatIsDamagedWhileInUseIsReported) {
    const std::string image = folder().path("paint.png");
    QImage green(2, 2, QImage::Format_RGB32);
    green.fill(Qt::green);
    green.save(QString::fromStdString(image));
    launch({folder().write("card.scene.json", R"({"version": 1, "objects": [{"mesh": "quad",
        "material": {"shader": "Unlit/Texture", "values": {"_MainTex": "paint.png"}}}]})")});
    ASSERT_TRUE(shows(Qt::green, pointOf({})));
    folder().write("paint.png", "no picture");
    EXPECT_TRUE(waitUntil([&] { return hasErrors(workspace().problems()); }));
}

TEST_F(Files, NewShaderIsPreviewedAndItsStageAndMeshCanBeChosen) {
    launch({folder().write("a.shader", unlitShader())});
    chooseMenuItem({"File", "New Shader", "Unlit"});
    settle();
    EXPECT_TRUE(document().isNew());
    EXPECT_TRUE(shows(Qt::white, pointOf({})));
    chooseMenuItem({"Scene", "Mesh", "Cube"});
    EXPECT_TRUE(waitUntil([&] { return scene().object(library::previewedObject)->mesh == "cube"; }));
    chooseMenuItem({"Scene", "Preview Stage", "Flat"});
    EXPECT_TRUE(shows(Qt::white, QPoint(2, 2)));
}

TEST_F(Files, ChangesByOtherProgramsReloadAlsoWhenSavedByRename) {
    folder().write("tint.cginc", "#define TINT float4(0, 1, 0, 1)\n");
    launch({writeCardScene(unlitShader())});
    replaceByRename("card.shader", unlitShader("float4(0, 0, 1, 1)"));
    EXPECT_TRUE(shows(Qt::blue));
    replaceByRename("card.shader", replaced(unlitShader("TINT"), "// more uniforms", "#include \"tint.cginc\""));
    EXPECT_TRUE(shows(Qt::green));
    EXPECT_FALSE(document().isModified());
    EXPECT_TRUE(editor().text().contains("TINT"));
    folder().write("tint.cginc", "#define TINT float4(1, 1, 0, 1.0)\n");
    EXPECT_TRUE(shows(Qt::yellow));
    replaceByRename("card.scene.json", replaced(contentsOf(folder().path("card.scene.json")), R"("quad",)",
                                                R"("quad", "enabled": false,)"));
    EXPECT_TRUE(shows(Qt::black));
}

TEST_F(Files, MaterialFileReloads) {
    const std::string path = folder().path("Paint.mat");
    Material paint{.name = "Paint", .shader = "Unlit/Color", .values = {{"_Color", glm::vec4(0, 1, 0, 1)}}};
    const std::vector<shaderlab::Property> properties{{.name = "_Color", .type = shaderlab::PropertyType::Color}};
    ASSERT_TRUE(assets::saveMaterial(paint, properties, path));
    launch({path});
    EXPECT_TRUE(shows(Qt::green, pointOf({})));
    replaceByRename("Paint.mat", replaced(contentsOf(path), "r: 0,", "r: 1.0,"));
    EXPECT_TRUE(shows(Qt::yellow, pointOf({})));
    EXPECT_FALSE(model().isModified());
}

TEST_F(Files, ChangeOnDiskUnderUnsavedEditsAsks) {
    launch({writeCardScene(unlitShader())});
    typeOver("return _Color;", "return _Color.bgra;");
    expectQuestion("Keep Mine");
    replaceByRename("card.shader", unlitShader("1"));
    ASSERT_TRUE(waitUntil([&] { return allAnswered(); }));
    EXPECT_TRUE(document().isModified());
    EXPECT_TRUE(shows(Qt::blue));

    expectQuestion("Load Theirs");
    replaceByRename("card.shader", unlitShader("_Color.grba"));
    EXPECT_TRUE(shows(Qt::green));
    EXPECT_FALSE(document().isModified());
    editor().undo();
    EXPECT_TRUE(shows(Qt::blue)) << "the edits that were given up are one undo step away";
}

TEST_F(Files, DeletedFileCountsAsUnsaved) {
    launch({writeCardScene(unlitShader())});
    std::filesystem::remove(folder().path("card.shader"));
    ASSERT_TRUE(waitUntil([&] { return document().isModified(); }));
    chooseMenuItem({"File", "Save"});
    EXPECT_EQ(shaderOnDisk(), unlitShader());
}

TEST_F(Files, ClosingAsksAndTheNextLaunchReopensTheWorkAndTheLayout) {
    launch({writeCardScene(unlitShader())});
    typeOver("return _Color;", "return _Color.bgra;");
    chooseMenuItem({"Scene", "Add", "Point Light"});
    chooseMenuItem({"Window", "Show or Hide", "Problems"});
    expectQuestion("Cancel");
    EXPECT_FALSE(window().close());
    EXPECT_EQ(shaderOnDisk(), unlitShader());
    expectQuestion("Save");
    EXPECT_TRUE(window().close());
    EXPECT_EQ(shaderOnDisk(), unlitShader("_Color.bgra"));

    launch();
    EXPECT_EQ(scene().lights.size(), 1U);
    EXPECT_TRUE(shows(Qt::blue));
    EXPECT_TRUE(window().findChild<QDockWidget*>("problems")->isHidden());
    typeOver("bgra", "rrrr");
    expectQuestion("Don't Save");
    EXPECT_TRUE(window().close());
    launch();
    EXPECT_FALSE(document().isModified());
}

TEST_F(Files, FailedSaveSaysWhyAndKeepsTheWindowOpen) {
    launch({folder().write("gone/card.shader", unlitShader())});
    typeOver("return _Color;", "return _Color.bgra;");
    // A file in the folder's place stops the write whoever runs the test; permissions do not stop an administrator.
    std::filesystem::rename(folder().path("gone"), folder().path("moved"));
    folder().write("gone", "");
    expectQuestion("Save");
    EXPECT_FALSE(window().close());
    ASSERT_EQ(failures().size(), 1);
    EXPECT_THAT(failures().front().toStdString(), HasSubstr("cannot write"));
    EXPECT_TRUE(document().isModified());
    EXPECT_EQ(contentsOf(folder().path("moved/card.shader")), unlitShader());
}

TEST_F(Files, BadFilesAreNamedAndLeaveTheSceneAlone) {
    launch({writeCardScene(unlitShader())});
    dropFile(folder().write("broken.scene.json", "{\"version\": 1,\n oops"));
    ASSERT_TRUE(waitUntil([&] { return failures().size() == 1; }));
    EXPECT_THAT(failures().back().toStdString(), HasSubstr("broken.scene.json (line 2)"));
    dropFile(folder().write("notes.txt", "hello"), viewport().mapFromGlobal(editor().mapToGlobal(QPoint(99, 99))));
    ASSERT_TRUE(waitUntil([&] { return failures().size() == 2; }));
    EXPECT_EQ(model().origin().path, folder().path("card.scene.json"));
}

TEST_F(Files, DroppedShaderAndImageGoToTheObjectUnderThePointer) {
    launch({writeCardScene(unlitShader())});
    const QPoint onCard = pointOf({-0.3F, -0.3F, 0});
    dropFile(folder().write("textured.shader", texturedShader()), onCard);
    EXPECT_TRUE(shows(Qt::white, onCard));
    settle();
    dropFile(writeImage("sky.png", Qt::cyan), onCard);
    EXPECT_TRUE(shows(Qt::cyan, onCard));
    writeImage("sky.png", Qt::magenta);
    EXPECT_TRUE(shows(Qt::magenta, onCard));
    EXPECT_EQ(model().origin().path, folder().path("card.scene.json"));
}

TEST_F(Files, AFileThatWasBeingDrawnAtACrashReopensWithDrawingPaused) {
    const std::string scenePath = writeCardScene(unlitShader());
    launch({scenePath});
    EXPECT_EQ(drawingMarks(), "");
    model().editMaterial("Tint", [](Material& material) { material.values["_Color"] = glm::vec4(1); });
    EXPECT_EQ(drawingMarks(), scenePath);
    settle();
    EXPECT_EQ(drawingMarks(), "");

    model().undo();
    ASSERT_TRUE(waitUntil([] { return QDir(app::Recovery::folder()).entryList({"*.work"}).empty(); }));
    ASSERT_TRUE(assets::writeFile(app::Recovery::newFile(".drawing").toStdString(), scenePath));
    launch();
    ASSERT_TRUE(waitUntil([&] { return model().origin().path == scenePath; }));
    EXPECT_TRUE(workspace().isDrawingPaused());
    emit workspace().failed("Other news leaves the offer to resume.");
    clickButton("Resume Drawing");
    EXPECT_TRUE(shows(Qt::red));
}

TEST_F(Files, DamagedSettingsAreSetAside) {
    const std::string file = QSettings().fileName().toStdString();
    QSettings().setValue("files/last", "x");
    ASSERT_TRUE(assets::writeFile(file, "[files\nlast\n"));
    app::setAsideDamagedSettings();
    EXPECT_EQ(contentsOf(file + ".damaged"), "[files\nlast\n");
    EXPECT_EQ(QSettings().allKeys(), QStringList());
    QFile::remove(app::qt(file + ".damaged"));
}

/// The other half of the next test, which runs it in a process of its own.
TEST_F(Files, DISABLED_WorksUntilKilled) {
    launch({qEnvironmentVariable("PENUMBRA_TEST_SCENE").toStdString()});
    typeOver("return _Color;", "return _Color.bgra;");
    model().editMaterial("Tint", [](Material& material) { material.values["_Color"] = glm::vec4(1, 1, 0, 1); });
    chooseMenuItem({"Scene", "Add", "Spot Light"});
    EXPECT_TRUE(waitUntil([] { return false; }));
}

TEST_F(Files, UnsavedTextValuesAndSceneComeBackAfterAKill) {
    const std::string original = unlitShader() + "// \xFF";
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(sharedNameVariable, QCoreApplication::applicationName());
    environment.insert("PENUMBRA_TEST_SCENE", app::qt(writeCardScene(original)));
    QProcess victim;
    victim.setProcessEnvironment(environment);
    victim.start(QCoreApplication::applicationFilePath(),
                 {"--gtest_also_run_disabled_tests", "--gtest_filter=*WorksUntilKilled"});
    ASSERT_TRUE(waitUntil([] {
        return std::ranges::any_of(
            QDir(app::Recovery::folder()).entryInfoList({"*.work"}), [](const QFileInfo& record) {
                return contentsOf(record.filePath().toStdString()).find("Spot Light") != std::string::npos;
            });
    }));
    launch({folder().path("card.scene.json")});
    EXPECT_TRUE(scene().lights.empty()) << "the work of a window that is still running is its own";

    ASSERT_TRUE(waitUntil([] { return drawingMarks().empty(); }));
    victim.kill();
    ASSERT_TRUE(victim.waitForFinished());
    launch();
    EXPECT_EQ(document().source()->text(), replaced(original, "return _Color;", "return _Color.bgra;"));
    EXPECT_TRUE(document().isModified());
    EXPECT_TRUE(model().isModified());
    EXPECT_EQ(scene().lights.size(), 1U);
    EXPECT_TRUE(shows(Qt::cyan));
    EXPECT_EQ(shaderOnDisk(), original);
}

TEST_F(Files, ANewShaderLeavesTheUsersOwnSceneAndCanBePutOnTheSelection) {
    launch({writeCardScene(unlitShader())});
    model().select(NodeId{"card"});
    chooseMenuItem({"File", "New Shader", "Unlit"});
    settle();
    EXPECT_TRUE(document().isNew());
    EXPECT_TRUE(shows(Qt::red, pointOf({-0.3F, -0.3F, 0})));
    clickButton("Use on Selection");
    EXPECT_TRUE(shows(Qt::white, pointOf({-0.3F, -0.3F, 0})));
}

TEST_F(Files, ANewShaderTakesTheNameOfItsFileAndCancellingMakesNone) {
    launch({folder().write("first.shader", unlitShader())});
    chooseMenuItem({"Scene", "Add", "Cube"});
    expectQuestion("Cancel");
    chooseMenuItem({"File", "New Shader", "Unlit"});
    EXPECT_FALSE(std::ranges::any_of(workspace().documents().all(), &app::Document::isNew));

    expectQuestion("Don't Save");
    chooseMenuItem({"File", "New Shader", "Unlit"});
    settle();
    typeOver("return color;", "return color * 2;");
    EXPECT_TRUE(window().isWindowModified());
    expectFileDialog(folder().path("Stripes.shader"));
    chooseMenuItem({"File", "Save"});
    EXPECT_THAT(contentsOf(folder().path("Stripes.shader")), testing::HasSubstr("Shader \"Custom/Stripes\""));
    EXPECT_FALSE(window().isWindowModified());
}

TEST_F(Files, AnEditThatWouldPassALimitOfSceneFilesIsRefused) {
    launch({writeCardScene(unlitShader())});
    model().edit("Scatter", [](Scene& scene) {
        scene.objects.front().enabled = false;
        scene.objects.front().scatter = Scatter{.count = limits::sceneObjects};
    });
    chooseMenuItem({"Scene", "Add", "Cube"});
    EXPECT_EQ(scene().objects.size(), 1U);
    EXPECT_TRUE(model().selection().empty());
    EXPECT_EQ(failures(),
              QStringList{"That would make too many objects: 200001 with scattered copies, and the limit is 200000."});
}

TEST_F(Files, ASceneThatIsBrokenAndMendedElsewhereKeepsItsTimeAndLosesItsError) {
    const std::string path = writeCardScene(unlitShader());
    const std::string whole = contentsOf(path);
    launch({path});
    workspace().clock().setPlaying(false);
    workspace().clock().setTime(17);
    const auto showsError = [this] {
        return std::ranges::any_of(window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("not valid JSON");
        });
    };
    replaceByRename("card.scene.json", whole + "}");
    ASSERT_TRUE(waitUntil(showsError));
    replaceByRename("card.scene.json", replaced(whole, "Card", "Mended"));
    ASSERT_TRUE(waitUntil([&] { return scene().objects.front().name == "Mended"; }));
    EXPECT_FALSE(showsError());
    EXPECT_EQ(workspace().clock().time(), 17);
}

} // namespace
} // namespace penumbra::test
