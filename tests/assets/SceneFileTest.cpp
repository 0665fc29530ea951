#include "assets/SceneFile.h"

#include "assets/Files.h"
#include "support/ScratchFolder.h"

#include <gmock/gmock.h>

namespace penumbra::assets {
namespace {

using testing::HasSubstr;

const std::string scenePath = "/art/scenes/a.scene.json";

Scene parsed(const std::string& text) {
    LoadedScene loaded = parseScene(text, scenePath);
    for (const Diagnostic& diagnostic : loaded.diagnostics) {
        ADD_FAILURE() << formatDiagnostic(diagnostic);
    }
    return loaded.scene.value();
}

Diagnostic refusal(const std::string& text) {
    const LoadedScene loaded = parseScene(text, scenePath);
    EXPECT_FALSE(loaded.scene);
    return loaded.diagnostics.at(0);
}

Scene sceneWithEveryField() {
    Scene scene{.colorSpace = ColorSpace::Linear,
                .ambient = glm::vec3(0.1F, 0.2F, 0.3F),
                .camera = {{1, 2, 3}, {4, 5, 6}, 33.3F, 2.5F, 0.01F, 77, true, {0.1F, 0.2F, 0.3F, 0.4F}, false, 4},
                .sky = {"/art/sky.hdr", 1.5F, 30},
                .fog = {FogMode::ExponentialSquared, {1, 0, 1}, 0.2F, 3, 40},
                .quality = {2, 30, 2, 512, false},
                .post = {-1, ToneMapping::Aces, 0.4F, 1.2F},
                .globals = {{"_Points", NumberList{1, 2, 3}}, {"_Tiny", 1e-30F}},
                .startTime = 0.1};
    const TextureValue texture{
        "/art/ảnh \"1\".png",
        {2, 3},
        {0.5F, 0},
        TextureSettings{TextureWrap::Mirror, TextureWrap::Clamp, TextureFilter::Point, false, false, true, 4, 2}};
    const MaterialId gold =
        scene.add(Material{.name = "Gold", .shader = "Standard", .values = {{"_Color", glm::vec4(1, 0.8F, 0, 1)}}});
    const MaterialId sameName = scene.add(Material{.name = "Gold", .shader = "Diffuse"});
    const MaterialId shared = scene.add(Material{
        .shader = "/art/shaders/a b.shader",
        .values = {{"_A", texture}, {"_B", TextureValue{":/resources/textures/leaf.png"}}, {"_C", TextureValue{}}},
        .animations = {{"_Cut", {glm::vec4(0.25F), glm::vec4(2), 3, Animation::Repeat::Loop}}},
        .keywords = {{"ON", true}, {"OFF", false}},
        .disabledPasses = {"ShadowCaster"},
        .queue = 1950});
    scene.sky.material = shared;
    scene.imageEffect = {scene.add(Material{.shader = "Unlit/Color"}), {1, 0}, "/art/p.png"};
    scene.add(Light{{},
                    "Spot",
                    false,
                    LightType::Spot,
                    {1, 1, 1},
                    {2, 2, 2},
                    {0, 1, 0},
                    3,
                    4,
                    50,
                    LightImportance::Important,
                    "/art/cookie.png",
                    2,
                    ShadowType::Hard,
                    0.5F,
                    0.01F,
                    0,
                    0.1F});
    const NodeId group = scene.add(Object{.name = "Group", .mesh = ""});
    scene.add(Object{{},
                     group,
                     "All",
                     false,
                     "/art/m.fbx",
                     8,
                     {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}},
                     12.0F,
                     {gold, sameName, shared},
                     {{"_X", 1.0F / 3}},
                     CastShadows::TwoSided,
                     false,
                     Scatter{7,
                             4'000'000'000,
                             {glm::vec3(0), glm::vec3(0)},
                             {{0, 0, 0}, {0, 360, 0}},
                             {0, 2},
                             {{"_Y", {glm::vec4(0), glm::vec4(1)}}}}});
    return scene;
}

TEST(SceneFile, EveryFieldComesBackExactly) {
    const Scene scene = sceneWithEveryField();
    const std::string text = sceneText(scene, scenePath);
    EXPECT_EQ(parsed(text), scene) << text;
    EXPECT_THAT(text, HasSubstr("\"../shaders/a b.shader\""));
}

TEST(SceneFile, OnlyTheVersionIsRequired) {
    EXPECT_EQ(parsed(R"({"version": 1})"), Scene{});
}

TEST(SceneFile, ReadsTextAsEditorsSaveIt) {
    const Scene scene = parsed(
        "\xEF\xBB\xBF{\r\n// a note\r\n\"version\": 1.0, \"objects\": [{\"mesh\": \"Sphere\", \"id\": 3,\r\n"
        "\"material\": {\"shader\": \"sub\\\\a.shader\", \"values\": {\"_C\": [1, 0, 0], \"_On\": true}}}]}\r\n");
    EXPECT_EQ(scene.objects.at(0).mesh, "sphere");
    EXPECT_EQ(scene.objects.at(0).id.text, "3");
    EXPECT_EQ(scene.materials.at(0).shader, "/art/scenes/sub/a.shader");
    EXPECT_EQ(scene.materials.at(0).values, (Values{{"_C", glm::vec4(1, 0, 0, 1)}, {"_On", 1.0F}}));
}

TEST(SceneFile, AWrongValueIsNamedAtItsLine) {
    const Diagnostic error = refusal("{\"version\": 1,\n \"lights\": [{},\n  {\"type\": \"sun\"}]}");
    EXPECT_EQ(error.message, "lights[1].type: expected one of directional, point or spot");
    EXPECT_EQ(error.location.line, 3);
    EXPECT_EQ(error.location.column, 4);
}

TEST(SceneFile, RefusesListsPastTheirLimits) {
    const auto listOf = [](const std::string& name, std::size_t count) {
        std::string text = R"({"version": 1, ")" + name + R"(": [{})";
        for (std::size_t index = 1; index < count; ++index) {
            text += ",{}";
        }
        return text + "]}";
    };
    EXPECT_THAT(refusal(listOf("lights", 257)).message, HasSubstr("there are 257, and the limit is 256"));
    EXPECT_THAT(refusal(listOf("objects", 200'001)).message, HasSubstr("the limit is 200000"));
}

TEST(SceneFile, RefusesWhatItCannotOpenWhole) {
    EXPECT_EQ(refusal("{\"version\": 1,\n\"objects\": [}").location.line, 2);
    EXPECT_THAT(refusal("").message, HasSubstr("not valid JSON"));
    EXPECT_THAT(refusal("[]").message, HasSubstr("not a scene"));
    EXPECT_THAT(refusal(R"({"version": 2})").message, HasSubstr("newer Penumbra"));
    EXPECT_THAT(refusal(std::string(100'000, '[')).message, HasSubstr("nests more than"));
    EXPECT_THAT(refusal(R"({"version": 1, "camera": 3})").message, HasSubstr("camera: expected an object"));
    EXPECT_THAT(refusal(R"({"version": 1, "objects": [{"scatter": {"count": 1e12}}]})").message,
                HasSubstr("the limit is"));
    EXPECT_THAT(refusal(R"({"version": 1, "objects": [{"id": "a", "parent": "a"}]})").message, HasSubstr("ring"));
    EXPECT_THAT(refusal(R"({"version": 1, "objects": [{"id": "a"}, {"id": "a"}]})").message, HasSubstr("in use"));
    EXPECT_THAT(refusal(R"({"version": 1, "materials": {"Gold": {}}, "objects": [{"material": "Glod"}]})").message,
                HasSubstr("did you mean 'Gold'"));
}

TEST(SceneFile, WarnsOfUnknownFieldsAndNumbersOutOfRange) {
    const LoadedScene loaded =
        parseScene(R"({"version": 1, "camera": {"fieldOfView": 500, "positon": [0, 0, 0]}})", scenePath);
    ASSERT_EQ(loaded.diagnostics.size(), 2U);
    EXPECT_FALSE(hasErrors(loaded.diagnostics));
    EXPECT_EQ(loaded.scene.value().camera.fieldOfView, 179);
    EXPECT_THAT(loaded.diagnostics[1].message, HasSubstr("did you mean 'position'"));
}

TEST(SceneFile, MissingFilesKeepTheirReferences) {
    const LoadedScene loaded = parseScene(R"({"version": 1, "objects": [{"mesh": "gone.fbx", "material": "gone.mat"},
        {"material": {"shader": "gone.shader", "values": {"_MainTex": "gone.png"}}}]})",
                                          scenePath);
    EXPECT_EQ(loaded.diagnostics.at(0).location.path, "/art/scenes/gone.mat");
    const std::string text = sceneText(loaded.scene.value(), scenePath);
    for (const char* name : {"\"gone.fbx\"", "\"material\": \"gone.mat\"", "\"gone.shader\"", "\"gone.png\""}) {
        EXPECT_THAT(text, HasSubstr(name));
    }
}

TEST(SceneFile, FindsAShaderBesideItByName) {
    const test::ScratchFolder folder;
    const std::string shader = folder.write("x.shader", R"(Shader "Mine/Glow" { SubShader { Pass {} } })");
    const std::string scene =
        folder.write("a.scene.json", R"({"version": 1, "objects": [{"material": {"shader": "Mine/Glow"}}]})");
    EXPECT_EQ(loadScene(scene).scene.value().materials.at(0).shader, shader);
}

TEST(SceneFile, OneThatCouldNotBeOpenedAgainLeavesTheOldFile) {
    const test::ScratchFolder folder;
    const std::string path = folder.write("a.scene.json", "old");
    Scene scene;
    NodeId parent;
    for (int depth = 0; depth < 2 * limits::nestingDepth; ++depth) {
        parent = scene.add(Object{.parent = parent});
    }
    const Result<> saved = saveScene(scene, path);
    ASSERT_FALSE(saved);
    EXPECT_THAT(saved.error().message, HasSubstr("a chain of more than 256"));
    EXPECT_EQ(readFile(path).value_or(""), "old");
}

} // namespace
} // namespace penumbra::assets
