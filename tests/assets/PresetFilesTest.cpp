#include "assets/MaterialFixture.h"

#include "assets/PresetFiles.h"

#include <filesystem>

namespace penumbra::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using PresetFiles = MaterialFixture;

TEST_F(PresetFiles, TheProjectIsTheFolderThatHoldsAssets) {
    EXPECT_EQ(assets::projectFolderOf(shaderPath), folder.path());
    EXPECT_EQ(assets::projectFolderOf(texturePath), folder.path());
    folder.write("Assets/Kit/Assets.meta", metaText('6'));
    EXPECT_EQ(assets::projectFolderOf(folder.write("Assets/Kit/Assets/a.shader", "")), folder.path());
    EXPECT_EQ(assets::projectFolderOf(folder.write("Loose/a.shader", "")), std::nullopt);
}

TEST_F(PresetFiles, TheIndexSkipsWhatUnityDoesAndEndsWithBuiltInFiles) {
    folder.write("Assets/Samples~/a.png", "pixels");
    folder.write("Assets/Samples~/a.png.meta", metaText('7'));
    folder.write("Assets/orphan.png.meta", metaText('8'));
    folder.write("Assets/b.png", "pixels");
    folder.write("Assets/b.png.meta", "\xEF\xBB\xBF" + replacedEverywhere(metaText('A'), "\n", "\r\n"));
    assets::AssetIndex index;
    EXPECT_EQ(index.find({std::string(32, '7')}, path), std::nullopt);
    EXPECT_EQ(index.find({std::string(32, '8')}, path), std::nullopt);
    EXPECT_EQ(index.find({std::string(32, 'a')}, path), folder.path("Assets/b.png"));
    const std::string leaf = ":/resources/textures/leaf.png";
    EXPECT_EQ(index.find(*assets::guidOf(leaf), path), leaf);
}

TEST_F(PresetFiles, LinksAreFollowedButNotInCircles) {
    folder.write("Shared/a.png", "pixels");
    folder.write("Shared/a.png.meta", metaText('7'));
    for (const auto& [link, target] : {std::pair("Assets/One", "Shared"),
                                       {"Assets/Two", "Shared"},
                                       {"Shared/Back", "Assets"},
                                       {"Shared/Again", "Assets"}}) {
        std::error_code refused;
        std::filesystem::create_directory_symlink(folder.path(target), folder.path(link), refused);
        if (refused) {
            GTEST_SKIP() << "this system does not allow links";
        }
    }
    assets::AssetIndex index;
    EXPECT_TRUE(index.find({std::string(32, '7')}, path));
    EXPECT_FALSE(index.find({std::string(32, '9')}, path));
}

TEST_F(PresetFiles, AMetaFileWithoutAGuidIsNotReplaced) {
    folder.write("Assets/Shaders/Paint.shader.meta", "notes");
    EXPECT_FALSE(assets::ensureGuid(shaderPath));
    EXPECT_EQ(contentsOf(shaderPath + ".meta"), "notes");
}

TEST_F(PresetFiles, PresetsAreTheMaterialsThatUseTheShader) {
    load(modern);
    const std::string standard = folder.path("Assets/Metal.mat");
    save({.shader = "Standard"}, standard);
    save({.shader = "Diffuse"}, folder.path("Assets/Chalk.mat"));
    const std::vector<std::string> all = assets::AssetIndex().materialsAround(shaderPath);
    EXPECT_THAT(assets::presetsOf(shaderPath, all), ElementsAre(path));
    EXPECT_THAT(assets::presetsOf("Standard", all), ElementsAre(standard));
}

TEST_F(PresetFiles, APackageWithoutAProjectIsSearchedWhole) {
    const ScratchFolder package;
    const std::string shader = package.write("Toon/Resources/Shaders/Toon.shader", "");
    const std::string preset = package.write("Toon/Samples/Materials/Skin.mat", "");
    const assets::Guid guid = assets::ensureGuid(shader).value();
    EXPECT_EQ(assets::AssetIndex().find(guid, preset), std::nullopt);
    for (const std::string inner : {"Resources", "Resources/Shaders", "Samples", "Samples/Materials"}) {
        package.write("Toon/" + inner + ".meta", "folderAsset: yes");
    }
    EXPECT_EQ(assets::AssetIndex().find(guid, preset), shader);
    EXPECT_THAT(assets::AssetIndex().materialsAround(shader), ElementsAre(preset));
}

TEST_F(PresetFiles, RenamingKeepsTheGuidAndReplacesNothing) {
    save(load(modern));
    const auto guid = assets::guidOf(path);
    folder.write("Assets/Materials/Taken.mat", "mine");
    EXPECT_THAT(assets::renamePreset(path, "Taken").error().message, HasSubstr("already"));
    EXPECT_FALSE(assets::renamePreset(path, "../Out"));
    const std::string renamed = assets::renamePreset(path, "Gold v1.5").value();
    EXPECT_EQ(contentsOf(renamed), replacedEverywhere(modern, "m_Name: Paint", "m_Name: Gold v1.5"));
    EXPECT_EQ(assets::guidOf(renamed), guid);
    EXPECT_THAT(assets::entriesOf(assets::folderOf(path)),
                ElementsAre("Gold v1.5.mat", "Gold v1.5.mat.meta", "Taken.mat"));
}

TEST_F(PresetFiles, ADuplicateGetsAFreeNameAndItsOwnGuid) {
    save(load(modern));
    const std::string copy = assets::duplicatePreset(path).value();
    EXPECT_EQ(contentsOf(copy), replacedEverywhere(modern, "m_Name: Paint", "m_Name: Paint 2"));
    EXPECT_NE(assets::guidOf(copy).value(), assets::guidOf(path).value());
    EXPECT_EQ(assets::fileNameOf(assets::duplicatePreset(path).value()), "Paint 3.mat");
}

TEST_F(PresetFiles, TexturesFromElsewhereAreCopiedInWithTheirSettings) {
    const std::string ramp = ":/resources/textures/ramp-fire.png";
    const std::string preset = folder.path("Assets/Fire.mat");
    folder.write("Assets/ramp-fire.png", "another picture");
    const Material material{.shader = shaderPath,
                            .values = {{"_MainTex", TextureValue{ramp}}, {"_Near", TextureValue{texturePath}}}};
    const std::vector<std::string> away = assets::texturesAwayFrom(material, preset);
    EXPECT_THAT(away, ElementsAre(ramp));

    const Material copied = assets::withTexturesCopiedTo(material, away, preset).value();
    const std::string copy = std::get<TextureValue>(copied.values.at("_MainTex")).path;
    EXPECT_EQ(copy, folder.path("Assets/ramp-fire 2.png"));
    EXPECT_EQ(assets::textureImportOf(copy).settings.wrapU, TextureWrap::Clamp);
    EXPECT_NE(assets::guidOf(copy).value(), assets::guidOf(ramp).value());
    EXPECT_THAT(assets::texturesAwayFrom(copied, preset), IsEmpty());
    EXPECT_EQ(contentsOf(folder.path("Assets/ramp-fire.png")), "another picture");
}

TEST(PropertyValues, DrawersOfOurOwnFollowTexturesAndSetOtherValues) {
    const shaderlab::Shader shader = shaderlab::parseShader(makeSource("a.shader", R"(Shader "A" { Properties {
        [KeywordWhenSet(BUMP)] _Bump ("", 2D) = "bump" {}
        [KeywordWhenSet(GLOW)] _Glow ("", Color) = (0, 0, 0, 1)
        [Sets(_Source, 1, 5)] [Sets(Queue, -1, 3000)] _Mode ("", Float) = 0
    } SubShader { Pass {} } })"));
    Material material{.values = {{"_Glow", 1.0F}}};
    EXPECT_EQ(assets::valueOf(material, shader.properties[1]), Value(glm::vec4(0, 0, 0, 1)));
    EXPECT_THAT(assets::enabledKeywords(material, shader.properties), IsEmpty());
    assets::setValue(material, shader.properties[0], TextureValue{"/a.png"});
    assets::setValue(material, shader.properties[1], glm::vec4(0, 1, 0, 1));
    assets::setValue(material, shader.properties[2], 1.0F);
    EXPECT_THAT(assets::enabledKeywords(material, shader.properties), ElementsAre("BUMP", "GLOW"));
    EXPECT_EQ(material.values.at("_Source"), Value(5.0F));
    EXPECT_EQ(material.queue, 3000);
}

} // namespace
} // namespace penumbra::test
