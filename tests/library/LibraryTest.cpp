#include "library/Library.h"

#include "library/Preview.h"
#include "library/VariantCheck.h"
#include "support/ScratchFolder.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace penumbra::library {
namespace {

using testing::HasSubstr;

std::string shaderWith(std::string_view code, std::string_view beforePass = "", std::string_view result = "1") {
    return fmt::format(R"(Shader "Test" {{ SubShader {{ {} Pass {{ CGPROGRAM
#pragma vertex vert_img
#pragma fragment frag
#include "UnityCG.cginc"
{}
float4 frag(v2f_img i) : SV_Target {{ return {}; }}
ENDCG }} }} }})",
                       beforePass, code, result);
}

class LibraryTest : public testing::Test {
protected:
    TranslationPtr translated(const std::string& path) {
        const ShaderPtr shader = library.shader(path).value();
        return library.translation(shader, shader->subShaders.at(0).passes.at(0), {}, {});
    }
    std::string fragmentOf(const std::string& path) { return translated(path)->program.value().stages.back().text; }

    test::ScratchFolder folder;
    Library library;
};

TEST_F(LibraryTest, FindsLegacyShadersByTheirShortNames) {
    EXPECT_EQ(library.shader("Diffuse").value()->name, "Legacy Shaders/Diffuse");
    EXPECT_THAT(library.shader("Difuse").error().message, HasSubstr("did you mean 'Diffuse'"));
}

TEST_F(LibraryTest, FindsIncludesFromTheProjectInAnyLetterCase) {
    folder.write("Assets/Shared/Colors.cginc", "#define TINT 0.125");
    const std::string path =
        folder.write("Assets/Water/a.shader", shaderWith(R"(#include "assets\shared/colors.CGINC")", "", "TINT"));
    EXPECT_THAT(fragmentOf(path), HasSubstr("0.125"));
}

TEST_F(LibraryTest, AnUnsavedIncludeReachesTheShadersThatUseIt) {
    const std::string include = folder.write("tint.cginc", "#define TINT 0.125");
    const std::string path = folder.write("a.shader", shaderWith("#include \"tint.cginc\"", "", "TINT"));
    EXPECT_THAT(fragmentOf(path), HasSubstr("0.125"));
    library.setBuffers({{include, makeSource(include, "#define TINT 0.375")}});
    EXPECT_THAT(fragmentOf(path), HasSubstr("0.375"));
    library.setBuffers({});
    EXPECT_THAT(fragmentOf(path), HasSubstr("0.125"));
}

TEST_F(LibraryTest, AMissingIncludeIsFoundOnceItArrives) {
    const std::string path = folder.write("a.shader", shaderWith("#include \"tint.cginc\""));
    EXPECT_THAT(translated(path)->diagnostics.at(0).message, HasSubstr("tint.cginc"));
    EXPECT_FALSE(library.refresh());
    folder.write("tint.cginc", "");
    EXPECT_TRUE(library.refresh());
    EXPECT_TRUE(translated(path)->program);
}

TEST_F(LibraryTest, AnIncludeIsNoticedWhereverOnTheSearchPathItArrives) {
    const std::string path =
        folder.write("Assets/Water/a.shader", shaderWith("#include \"Assets/tint.cginc\"", "", "TINT"));
    EXPECT_FALSE(translated(path)->program);
    folder.write("Assets/tint.cginc", "#define TINT 0.125");
    EXPECT_TRUE(library.refresh());
    ASSERT_TRUE(translated(path)->program);

    const std::string nearer = folder.path("Assets/Water/Assets/tint.cginc");
    library.setBuffers({{nearer, makeSource(nearer, "#define TINT 0.375")}});
    EXPECT_THAT(fragmentOf(path), HasSubstr("0.375"));
    library.setBuffers({});
    EXPECT_THAT(fragmentOf(path), HasSubstr("0.125"));
    folder.write("Assets/Water/Assets/tint.cginc", "#define TINT 0.625");
    EXPECT_TRUE(library.refresh());
    EXPECT_THAT(fragmentOf(path), HasSubstr("0.625"));
}

TEST_F(LibraryTest, AFaultOfSomeVariantsNamesThem) {
    const std::string path = folder.write("a.shader", shaderWith(R"(#pragma multi_compile_fwdadd_fullshadows
#ifdef SHADOWS_SCREEN
float broken() { return missing; }
#endif)",
                                                                 R"(Tags { "LightMode" = "ForwardAdd" })"));
    const Diagnostics faults = checkAllVariants(library, library.shader(path).value(), {});
    ASSERT_EQ(faults.size(), 1U);
    EXPECT_THAT(faults[0].message, testing::AllOf(HasSubstr("shadowed directional light"), HasSubstr("'missing'")));
}

TEST_F(LibraryTest, TooManyVariantsAreSampledAndEachKeywordIsStillTried) {
    std::string code;
    for (int keyword = 0; keyword < 30; ++keyword) {
        code += fmt::format("#pragma multi_compile _ K{}\n", keyword);
    }
    const std::string path = folder.write("a.shader", shaderWith(code + "#ifdef K23\n#error no\n#endif"));
    const Diagnostics faults = checkAllVariants(library, library.shader(path).value(), {});
    ASSERT_EQ(faults.size(), 2U);
    EXPECT_THAT(faults[0].message, HasSubstr("K23"));
    EXPECT_EQ(faults[1].code, "variants-sampled");
}

TEST_F(LibraryTest, ALoneShaderGetsAPreviewThatSuitsIt) {
    const std::string effect = folder.write(
        "e.shader", shaderWith("sampler2D _MainTex;", "Cull Off ZWrite Off ZTest Always", "1 - tex2D(_MainTex, i.uv)"));
    EXPECT_TRUE(previewScene(library, {.shader = effect}).imageEffect);
    EXPECT_EQ(previewScene(library, {.shader = "Skybox/Procedural"}).sky.material, previewedMaterial);
    EXPECT_EQ(previewScene(library, {.shader = "Standard"}).object(previewedObject)->mesh, "sphere");
    EXPECT_EQ(previewScene(library, {.shader = "Sprites/Default"}).object(previewedObject)->mesh, "grid");
}

} // namespace
} // namespace penumbra::library
