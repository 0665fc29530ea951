#include "assets/MaterialFixture.h"

#include "assets/Project.h"

#include <filesystem>
#include <random>

namespace penumbra::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class MaterialFile : public MaterialFixture {
protected:
    const std::string repeatedData = fileForm("repeated-data.mat");

    std::vector<std::string> everyShape() const {
        return {modern,
                repeatedData,
                fileForm("listed-pairs.mat"),
                "\xEF\xBB\xBF" + replacedEverywhere(modern, "\n", "\r\n"),
                replacedEverywhere(modern, "\n", "\r"),
                replacedEverywhere(modern, "m_Name: Paint", "m_Name: Peinture dorée 金 # note"),
                fileForm("all-in-braces.mat")};
    }

    Diagnostic refusalOf(std::string_view text) {
        const assets::LoadedMaterial loaded = assets::loadMaterial(folder.write("Assets/Bad.mat", text));
        EXPECT_FALSE(loaded.material);
        return loaded.diagnostics.at(0);
    }
};

TEST_F(MaterialFile, FindsItsShaderAndTexturesAndTakesEachValueFromTheSectionOfItsType) {
    const Material material = load(modern);
    EXPECT_EQ(material.shader, shaderPath);
    EXPECT_EQ(material.name, "Paint");
    EXPECT_EQ(material.values, (Values{{"_Color", glm::vec4(1, 0.501960814F, 0, 1)},
                                       {"_Gloss", 0.75F},
                                       {"_MainTex", TextureValue{texturePath, {2, 3}, {0.5F, 0}}},
                                       {"_Stale", 9.0F}}));
}

TEST_F(MaterialFile, EveryShapeLoadsAndSavesBackByteForByte) {
    for (const std::string& text : everyShape()) {
        const Material material = load(text);
        EXPECT_EQ(material.values.at("_Gloss"), Value(0.75F)) << text;
        EXPECT_EQ(save(material), text);
    }
}

TEST_F(MaterialFile, AnEditChangesThatNumberAlone) {
    for (const std::string& text : everyShape()) {
        Material material = load(text);
        material.values["_Gloss"] = 0.1F;
        EXPECT_EQ(save(material), replacedEverywhere(text, text == repeatedData ? ".75" : "0.75", "0.1"));
    }
    Material material = load(modern);
    std::get<glm::vec4>(material.values.at("_Color")).b = 2.5F;
    std::get<TextureValue>(material.values.at("_MainTex")).offset.y = -1;
    EXPECT_EQ(save(material), replacedEverywhere(replacedEverywhere(modern, "814, b: 0,", "814, b: 2.5,"), "0.5, y: 0}",
                                                 "0.5, y: -1}"));
}

TEST_F(MaterialFile, NewValuesFollowTheLayoutOfTheFile) {
    Material material = load(modern);
    material.values["_Alpha"] = 1.0F;
    material.values["_Height"] = 2.0F;
    material.values["_Steps"] = 5.0F;
    const std::string text = save(material);
    EXPECT_THAT(text, HasSubstr("m_Ints:\n    - _Steps: 5\n    m_Floats:\n    - _Alpha: 1\n    - _Color: 7\n    - "
                                "_Gloss: 0.75\n    - _Height: 2\n    - _Stale: 9\n"));

    material = load(repeatedData);
    material.values["_Color"] = glm::vec4(1, 0, 0, 1);
    EXPECT_EQ(save(material),
              replacedEverywhere(repeatedData, "m_Colors: {}",
                                 "m_Colors:\n      data:\n        first:\n          name: _Color\n        "
                                 "second: {r: 1, g: 0, b: 0, a: 1}"));
}

TEST_F(MaterialFile, SeededEditsOfEveryShapeReadBackTheSame) {
    std::mt19937 random(7);
    const auto number = [&random] {
        return std::ldexp(static_cast<float>(random() % 2001) - 1000, static_cast<int>(random() % 60) - 40);
    };
    for (const std::string& text : everyShape()) {
        Material material = load(text);
        for (int round = 0; round < 6; ++round) {
            const std::string suffix = std::to_string(random() % 4);
            material.values["_Number" + suffix] = number();
            material.values["_Vector" + suffix] = glm::vec4(number(), number(), number(), number());
            material.values["_Image" + suffix] =
                TextureValue{round % 2 ? texturePath : "",
                             {number(), number()},
                             {number(), 0},
                             round % 3 ? std::optional(TextureSettings{.srgb = false, .rows = round}) : std::nullopt};
            material.keywords["KEYWORD" + suffix] = true;
            material.queue = 2000 + round;
            material.disabledPasses.assign(round % 2, "ShadowCaster");
            const std::string saved = save(material);
            ASSERT_EQ(reload(path), material) << saved;
            const auto lineEnds = std::max(std::ranges::count(saved, '\r'), std::ranges::count(saved, '\n'));
            for (const char end : {'\r', '\n'}) {
                EXPECT_EQ(std::ranges::count(saved, end), text.find(end) == std::string::npos ? 0 : lineEnds);
            }
        }
    }
}

TEST_F(MaterialFile, ResettingAValueSavesTheShadersDefault) {
    Material material = load(modern);
    material.values.erase("_Gloss");
    EXPECT_EQ(save(material), replacedEverywhere(modern, "_Gloss: 0.75", "_Gloss: 0.25"));
}

TEST_F(MaterialFile, SavedKeywordsWinOverDrawersUntilTheValueIsEdited) {
    EXPECT_THAT(assets::enabledKeywords(load(repeatedData), shader.properties), ElementsAre("_ONE", "_THREE", "_TWO"));

    const std::string text = replacedEverywhere(modern, "- _Stale: 9", "- _Rim: 1");
    Material material = load(text);
    EXPECT_THAT(assets::enabledKeywords(material, shader.properties), ElementsAre("_GONE"));
    assets::setValue(material, *shader.property("_Rim"), 1.0F);
    EXPECT_EQ(save(material), replacedEverywhere(text, "m_ValidKeywords: []", "m_ValidKeywords:\n  - _RIM_ON"));
}

TEST_F(MaterialFile, ANewFileListsEveryPropertyAndLeavesExistingMetaFilesAlone) {
    const std::string file = folder.path("Assets/null: #1 é.mat");
    const std::string text = save({.shader = shaderPath, .values = {{"_Rim", 1.0F}}, .queue = 3000}, file);
    EXPECT_TRUE(text.starts_with("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!21 &2100000\nMaterial:\n"));
    EXPECT_THAT(text, HasSubstr(R"(  m_Name: "null: #1 \xe9"
  m_Shader: {fileID: 4800000, guid: 11111111111111111111111111111111, type: 3}
  m_ShaderKeywords: _RIM_ON
)"));
    EXPECT_THAT(text, HasSubstr("m_CustomRenderQueue: 3000\n"));
    EXPECT_THAT(text, HasSubstr(R"(    m_TexEnvs:
    - _MainTex:
        m_Texture: {fileID: 0}
        m_Scale: {x: 1, y: 1}
        m_Offset: {x: 0, y: 0}
    m_Ints:
    - _Steps: 3
    m_Floats:
    - _Gloss: 0.25
    - _Rim: 1
    m_Colors:
    - _Color: {r: 1, g: 1, b: 1, a: 1}
)"));
    EXPECT_TRUE(assets::guidOf(file));
    EXPECT_EQ(contentsOf(shaderPath + ".meta"), metaText('1'));
}

TEST_F(MaterialFile, SavingUnderAnotherNameKeepsWhatWeDoNotUnderstand) {
    EXPECT_EQ(save(load(modern), folder.path("Assets/Other.mat")),
              replacedEverywhere(modern, "m_Name: Paint", "m_Name: Other"));
}

TEST_F(MaterialFile, LoadingCreatesNoMetaFile) {
    load(modern);
    EXPECT_FALSE(assets::isFile(path + ".meta"));
}

TEST_F(MaterialFile, ALooseFolderStillWorksAfterItIsMoved) {
    const std::string paint = folder.write("a/kit/Paint.shader", shaderText);
    const std::string image = folder.write("a/kit/Art/Deep/wood.png", "pixels");
    folder.write("a/kit/Presets/Warm/keep", "");
    save({.shader = paint, .values = {{"_MainTex", TextureValue{image}}}}, folder.path("a/kit/Presets/Warm/One.mat"));
    std::filesystem::rename(folder.path("a/kit"), folder.path("moved"));
    const Material material = reload(folder.path("moved/Presets/Warm/One.mat"));
    EXPECT_EQ(material.shader, folder.path("moved/Paint.shader"));
    EXPECT_EQ(std::get<TextureValue>(material.values.at("_MainTex")).path, folder.path("moved/Art/Deep/wood.png"));
}

TEST_F(MaterialFile, MissingReferencesAreReportedAndSurviveASave) {
    const std::string text = replacedEverywhere(modern, "guid: 2222", "guid: 3333");
    Material material = load(text);
    const Diagnostic warning = assets::loadMaterial(path).diagnostics.at(0);
    EXPECT_EQ(warning.severity, Severity::Warning);
    EXPECT_THAT(warning.message, HasSubstr("'_MainTex' is missing"));
    EXPECT_EQ(warning.location.line, 24);
    std::get<TextureValue>(material.values.at("_MainTex")).tiling.x = 4;
    EXPECT_EQ(save(material), replacedEverywhere(text, "{x: 2,", "{x: 4,"));

    const std::string orphan = replacedEverywhere(modern, "guid: 1111", "guid: 4444");
    EXPECT_EQ(load(orphan).shader, "Hidden/InternalErrorShader");
    EXPECT_EQ(assets::loadMaterial(path).diagnostics.at(0).code, "missing-shader");
    EXPECT_TRUE(assets::saveMaterial(reload(path), {}, path));
    EXPECT_EQ(contentsOf(path), orphan);
}

TEST_F(MaterialFile, UnitysOwnShadersMapToOursBothWays) {
    const std::string own = "{fileID: 4800000, guid: 11111111111111111111111111111111,\n    type: 3}";
    Material material =
        load(replacedEverywhere(modern, own, "{fileID: 46, guid: 0000000000000000f000000000000000, type: 0}"));
    EXPECT_EQ(material.shader, "Standard");
    material.shader = "Diffuse";
    EXPECT_EQ(save(material),
              replacedEverywhere(modern, own, "{fileID: 7, guid: 0000000000000000f000000000000000, type: 0}"));
}

TEST_F(MaterialFile, AVariantInheritsAndSavesOnlyItsOverrides) {
    folder.write("Assets/Parent.mat", modern);
    folder.write("Assets/Parent.mat.meta", metaText('5'));
    const std::string text = replacedEverywhere(fileForm("listed-pairs.mat"), "  m_ShaderKeywords",
                                                "  m_Parent: {fileID: 2100000, guid: " + std::string(32, '5') +
                                                    ", type: 2}\n  m_ShaderKeywords");
    Material material = load(text);
    EXPECT_EQ(material.values.at("_Stale"), Value(9.0F));
    EXPECT_EQ(save(material), text);
    material.values["_Stale"] = 1.0F;
    EXPECT_THAT(save(material), testing::AllOf(HasSubstr("_Stale"), Not(HasSubstr("_MainTex"))));

    folder.write("Assets/Parent.mat", text);
    EXPECT_EQ(assets::loadMaterial(path).diagnostics.at(0).code, "missing-parent");
}

TEST_F(MaterialFile, BadFilesGetTheirCauseAndCure) {
    EXPECT_THAT(refusalOf(std::string("\0\0\x10\x2A binary", 11)).message, HasSubstr("Force Text"));
    EXPECT_THAT(refusalOf("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n").message,
                HasSubstr("git lfs pull"));
    EXPECT_THAT(refusalOf("").message, HasSubstr("empty"));
    EXPECT_THAT(refusalOf("just: text").message, HasSubstr("no Unity material"));
    EXPECT_THAT(refusalOf(",").message, HasSubstr("damaged"));
    EXPECT_THAT(refusalOf(std::string(100'000, '[')).message, HasSubstr("damaged"));
    EXPECT_THAT(refusalOf(replacedEverywhere(modern, "    - _Stale", "<<<<<<< ours\n    - _Stale")).message,
                HasSubstr("merge conflict"));
    const Diagnostic comma = refusalOf(replacedEverywhere(modern, "0.75", "0,75"));
    EXPECT_THAT(comma.message, HasSubstr("'_Gloss' must be a number"));
    EXPECT_EQ(comma.location.line, 30);
    EXPECT_THAT(refusalOf(replacedEverywhere(modern, "g: .501960814", "g: 0,5")).message,
                HasSubstr("'_Color' must be"));
}

TEST_F(MaterialFile, EveryPrefixIsRefusedOrSavesBackUnchanged) {
    for (std::size_t length = 0; length < modern.size(); length += 3) {
        folder.write("Assets/Materials/Paint.mat", modern.substr(0, length));
        const assets::LoadedMaterial loaded = assets::loadMaterial(path);
        if (loaded.material) {
            ASSERT_EQ(save(*loaded.material), modern.substr(0, length));
        } else {
            ASSERT_TRUE(hasErrors(loaded.diagnostics));
        }
    }
}

TEST_F(MaterialFile, AFailedSaveLeavesTheOldFileWhole) {
    Material material = load(modern);
    material.values["_MainTex"] = TextureValue{folder.path("Assets/gone.png")};
    const Result<> saved = assets::saveMaterial(material, shader.properties, path);
    ASSERT_FALSE(saved);
    EXPECT_THAT(saved.error().message, HasSubstr("gone.png"));
    EXPECT_EQ(contentsOf(path), modern);
}

TEST_F(MaterialFile, AnEmptyReferenceThatStillHasItsGuidCanBeFilledAgain) {
    Material material = load(replacedEverywhere(modern, "fileID: 2800000", "fileID: 0"));
    EXPECT_EQ(std::exchange(std::get<TextureValue>(material.values.at("_MainTex")).path, texturePath), "");
    EXPECT_EQ(save(material), modern);
}

} // namespace
} // namespace penumbra::test
