#include "UniversalFloor.h"

#include "assets/MaterialFile.h"
#include "library/Preview.h"

#include <gmock/gmock.h>

namespace penumbra::test {
namespace {

using glm::vec3;
using glm::vec4;
using testing::HasSubstr;

const std::string transparent = R"("Queue" = "Transparent")";

class UniversalPasses : public UniversalFloor {
protected:
    UniversalPasses() { scene.camera = {.position = {0, 10, 0}, .rotation = {90, 0, 0}, .showsSky = false}; }

    static std::string adding(const std::string& color, const std::string& lightMode, const std::string& state = {}) {
        return UniversalPass{"return float4(" + color + ", 1);", "", lightMode, "Blend One One " + state}.text();
    }

    /// What a transparent floor reads from a camera texture, over a red cube whose top is 2 below it.
    vec4 readOverCube(const std::string& texture, const std::string& result, const Material& cube) {
        scene.objects.clear();
        place(scene, "cube", cube, {.position = {0, -2.5F, 0}});
        return colorOf(materialOf({"float2 uv = GetNormalizedScreenSpaceUV(pixel); return " + result + ";",
                                   including(universalPackage + "ShaderLibrary/Declare" + texture + "Texture.hlsl")},
                                  transparent));
    }

    const Material redCube{.shader = "Universal Render Pipeline/Unlit", .values = {{"_BaseColor", vec4(1, 0, 0, 1)}}};
};

TEST_F(UniversalPasses, TheFirstPassOfEachLightModeIsDrawn) {
    scene.camera.background = vec4(0);
    const Material material =
        materialWith(adding("1, 0, 0", "UniversalForward") + adding("2, 0, 0", "UniversalForward") +
                     adding("0, 1, 0", "SRPDefaultUnlit") + adding("0, 0, 1", "UniversalForwardOnly") +
                     adding("4, 4, 4", "UniversalGBuffer") + adding("8, 8, 8", "DepthOnly"));
    EXPECT_TRUE(isNear(colorOf(material), vec3(1)));
    EXPECT_THAT(messageFor(material, "repeated-light-mode"), HasSubstr("only the first pass"));
}

TEST_F(UniversalPasses, OfPassesForARendererFeatureOnlyAnOutlineOrALoneOneIsShown) {
    scene.camera.background = vec4(0);
    const Material material = materialWith(adding("0, 1, 0", "Outline", "Cull Front ZTest Always") +
                                           adding("1, 0, 0", "SRPDefaultUnlit") + adding("0, 0, 1", "Mask"));
    for (const std::string lightMode : {"Mask", "Universal2D"}) {
        EXPECT_TRUE(isNear(colorOf(materialWith(adding("0, 0, 1", lightMode))), vec3(0, 0, 1))) << lightMode;
    }
    EXPECT_THAT(messageFor(material, "custom-light-mode"), HasSubstr("Renderer Feature"));
    EXPECT_TRUE(isNear(studio.colorAt(vec3(0)), vec3(1, 1, 0)));
}

TEST_F(UniversalPasses, TheDepthTextureComesFromDepthOnlyPasses) {
    const std::string distance = "LinearEyeDepth(SampleSceneDepth(uv), _ZBufferParams)";
    EXPECT_NEAR(readOverCube("Depth", distance, redCube).r, 12, 0.02);
    EXPECT_NEAR(readOverCube("Depth", distance, materialOf({})).r, scene.camera.farPlane, 2);
    const std::string position =
        "float4(ComputeWorldSpacePosition(uv, SampleSceneDepth(uv) * 2 - 1, UNITY_MATRIX_I_VP), 1)";
    EXPECT_TRUE(isNear(readOverCube("Depth", position, redCube), vec3(0, -2, 0), 0.05F));
}

TEST_F(UniversalPasses, TheNormalsAndOpaqueTexturesShowWhatIsBehind) {
    EXPECT_TRUE(isNear(readOverCube("Normals", "float4(SampleSceneNormals(uv), 1)", redCube), vec3(0, 1, 0)));
    EXPECT_TRUE(isNear(readOverCube("Opaque", "float4(1 - SampleSceneColor(uv), 1)", redCube), vec3(0, 1, 1)));
}

TEST_F(UniversalPasses, TheNormalsTextureFollowsLitsNormalMapsAndMask) {
    const auto normalWith = [&](const Values& values) {
        return readOverCube("Normals", "float4(SampleSceneNormals(uv), 1)", {.shader = universalLit, .values = values});
    };
    // (0.6, 0, 0.8) in tangent space.
    const TextureValue leaning = plain({204, 128, 230, 255});
    const vec4 mapped = normalWith({{"_BumpMap", leaning}});
    EXPECT_NEAR(mapped.y, 0.8, 0.01);
    EXPECT_TRUE(isNear(normalWith({{"_DetailNormalMap", leaning}}), mapped));
    EXPECT_TRUE(
        isNear(normalWith({{"_DetailNormalMap", leaning}, {"_DetailMask", plain({0, 0, 0, 0})}}), vec3(0, 1, 0)));
}

TEST_F(UniversalPasses, FogFollowsTheDistancePastTheNearPlane) {
    scene.fog = {.color = vec3(0), .density = 0.1F, .start = 5, .end = 15};
    const float depth = 10 - scene.camera.nearPlane;
    for (const auto& [mode, visibility] : {std::pair{FogMode::Linear, (15 - depth) / 10},
                                           {FogMode::Exponential, std::exp(-0.1F * depth)},
                                           {FogMode::ExponentialSquared, std::exp(-0.01F * depth * depth)}}) {
        scene.fog.mode = mode;
        EXPECT_TRUE(isNear(colorOf({.shader = ":/shaders/templates/URP-Unlit.shader"}), vec3(visibility)));
        EXPECT_TRUE(isNear(colorOf(redCube), vec3(visibility, 0, 0)));
    }
}

TEST_F(UniversalPasses, ABlitShaderIsPreviewedAsAnEffectAndGetsThePicture) {
    const Material greying{.shader = ":/shaders/templates/URP-FullScreen.shader", .values = {{"_Saturation", 0.0F}}};
    EXPECT_TRUE(library::previewScene(studio.library(), greying).imageEffect);
    scene.imageEffect = ImageEffect{.material = scene.add(greying)};
    scene.camera.background = {0, 1, 0, 1};
    place(scene, "cube", redCube, {.position = {2, 0, 2}});
    studio.draw(scene);
    EXPECT_TRUE(isNear(studio.colorAt({2, 0.5F, 2}), vec3(0.2127F)));
    EXPECT_TRUE(isNear(studio.colorAt({2, 0.5F, -2}), vec3(0.7152F)));
}

TEST_F(UniversalPasses, ALoneShaderPicksItsPipelineAndColourSpace) {
    for (const Material& material : {redCube, materialOf({.lightMode = "SRPDefaultUnlit"})}) {
        const Scene preview = library::previewScene(studio.library(), material);
        EXPECT_EQ(preview.pipeline, RenderPipeline::Universal);
        EXPECT_EQ(preview.colorSpace, ColorSpace::Linear);
    }
    EXPECT_EQ(library::previewScene(studio.library(), {.shader = "Unlit/Color"}).pipeline, RenderPipeline::BuiltIn);
}

TEST_F(UniversalPasses, ADecalGetsABoxOverAFloorAndAShadowReceiverSomethingThatCasts) {
    const Material decal =
        materialOf({"float2 uv = GetNormalizedScreenSpaceUV(pixel);"
                    "float3 behind = ComputeWorldSpacePosition(uv, SampleSceneDepth(uv) * 2 - 1, UNITY_MATRIX_I_VP);"
                    "clip(0.5 - abs(TransformWorldToObject(behind))); return float4(0, 1, 0, 1);",
                    including(universalPackage + "ShaderLibrary/DeclareDepthTexture.hlsl")},
                   transparent);
    studio.draw(library::previewScene(studio.library(), decal));
    EXPECT_TRUE(isNear(studio.colorAt({0, 0, -1}), vec3(0, 1, 0)));
    EXPECT_FALSE(isNear(studio.colorAt({1.2F, 0, -1}), vec3(0, 1, 0)));

    const Material receiver = materialOf({"return MainLightRealtimeShadow(TransformWorldToShadowCoord(world));",
                                          "#pragma multi_compile _ _MAIN_LIGHT_SHADOWS"});
    const Scene preview = library::previewScene(studio.library(), receiver);
    EXPECT_EQ(preview.object(library::previewedObject)->mesh, "plane");
    EXPECT_GT(preview.objects.size(), 2U);
}

TEST_F(UniversalPasses, AShaderInTheWrongPipelineGetsTheReason) {
    EXPECT_THAT(messageFor({.shader = ":/shaders/templates/Surface.shader"}, "wrong-pipeline"),
                HasSubstr("URP has no surface shaders"));
    EXPECT_THAT(messageFor({.shader = ":/shaders/templates/Lit.shader"}, "wrong-pipeline"),
                HasSubstr("URP draws no 'ForwardBase' pass"));
    scene.pipeline = RenderPipeline::BuiltIn;
    EXPECT_THAT(messageFor(redCube, "wrong-pipeline"), HasSubstr("set the scene's pipeline to Universal"));
    EXPECT_TRUE(isNear(studio.colorAt(vec3(0)), vec3(1, 0, 1)));
}

TEST_F(UniversalPasses, AMaterialFileFromUnityKeepsItsShaderKeywordsAndBlending) {
    const assets::LoadedMaterial loaded = assets::loadMaterial(studio.folder().write("Glow.mat", R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &-42
MonoBehaviour:
  version: 7
--- !u!21 &2100000
Material:
  serializedVersion: 8
  m_Name: Glow
  m_Shader: {fileID: 4800000, guid: 933532a4fcc9baf4fa0491de14d08ed7, type: 3}
  m_ValidKeywords:
  - _EMISSION
  - _SURFACE_TYPE_TRANSPARENT
  m_CustomRenderQueue: 3000
  disabledShaderPasses:
  - DepthOnly
  - SHADOWCASTER
  m_SavedProperties:
    serializedVersion: 3
    m_Floats:
    - _Surface: 1
    - _SrcBlend: 5
    - _DstBlend: 10
    - _ZWrite: 0
    m_Colors:
    - _BaseColor: {r: 0, g: 0, b: 0, a: 0.25}
    - _EmissionColor: {r: 2, g: 0, b: 0, a: 1}
)"));
    EXPECT_EQ(loaded.material.value().shader, universalLit);
    scene.lights.clear();
    scene.camera.background = {0, 0, 1, 1};
    EXPECT_TRUE(isNear(colorOf(*loaded.material), vec3(2 * 0.25F, 0, 0.75F)));
}

TEST_F(UniversalPasses, WhatWeLackIsNotBlamedOnTheUser) {
    EXPECT_EQ(messageFor(materialOf({"return ClusterInit(0, world, 0);"}), "missing-from-penumbra"),
              "'ClusterInit' is missing from Penumbra, which lacks URP's Forward+ light clusters");
    EXPECT_THAT(messageFor(materialOf({"return SomethingQuiteNew(world);"}), "unknown-function"),
                HasSubstr("if it is part of URP's library, it is missing from Penumbra"));
    EXPECT_THAT(messageFor(materialOf({.declarations = including(corePackage + "ShaderLibrary/Refraction.hlsl")}),
                           "missing-include"),
                HasSubstr("is missing from Penumbra"));
}

TEST_F(UniversalPasses, AUsersMistakeIsStillNamedAsOne) {
    EXPECT_EQ(messageFor(materialOf({"return wrold.x;"}), "unknown-name"),
              "unknown name 'wrold'; did you mean 'world'?");
    EXPECT_THAT(messageFor(materialOf({"return SampleSceneDepth(0);"}), "unknown-function"),
                HasSubstr("DeclareDepthTexture.hlsl"));
    EXPECT_THAT(messageFor(materialOf({"return UnityObjectToClipPos(world);"}), "unknown-function"),
                HasSubstr("built-in pipeline; did you mean 'TransformObjectToHClip'?"));
    EXPECT_THAT(messageFor(materialOf({"UNITY_APPLY_FOG(0, pixel); return 1;"}), "unknown-function"),
                HasSubstr("belongs to the built-in pipeline"));
    EXPECT_EQ(messageFor(materialOf({"fixed4 color = 1; return color;"}), "unknown-type"),
              "unknown type 'fixed4', which belongs to the built-in pipeline; did you mean 'half4'?");
    for (const std::string remedy :
         {"#define fixed4 half4", "typedef half4 fixed4;", "#include \"HLSLSupport.cginc\""}) {
        EXPECT_TRUE(isNear(colorOf(materialOf({"fixed4 color = 0.5; return color;", remedy})), vec3(0.5F))) << remedy;
    }
}

TEST_F(UniversalPasses, TheTwoPipelinesLibrariesDoNotMix) {
    std::string asCg = UniversalPass{}.text();
    asCg.replace(asCg.find("HLSLPROGRAM"), 4, "CG").replace(asCg.find("ENDHLSL"), 7, "ENDCG");
    for (const Material& material : {materialWith(asCg), materialOf({.declarations = including("UnityCG.cginc")})}) {
        EXPECT_THAT(messageFor(material, "error-directive"), HasSubstr("declare the same variables"));
    }
}

TEST_F(UniversalPasses, AStockPassCanBeWrappedAsOldAndNewVersionsDeclareIt) {
    for (const std::string call : {"color = UnlitPassFragment(input);", "UnlitPassFragment(input, color);"}) {
        const Material wrapper =
            materialWith(fmt::format(R"(Pass {{ HLSLPROGRAM
                #pragma vertex UnlitPassVertex
                #pragma fragment frag
                #include "{0}Shaders/UnlitInput.hlsl"
                #include "{0}Shaders/UnlitForwardPass.hlsl"
                half4 frag(Varyings input) : SV_Target {{ half4 color; {1} return color.gbra; }}
                ENDHLSL }})",
                                     universalPackage, call),
                         R"(_BaseMap ("", 2D) = "white" {} _BaseColor ("", Color) = (1, 0, 0, 1))");
        EXPECT_TRUE(isNear(colorOf(wrapper), vec3(0, 0, 1))) << call;
    }
}

TEST_F(UniversalPasses, HelpersGiveTheirValues) {
    const std::string includes = including(corePackage + "ShaderLibrary/Color.hlsl") +
                                 including(corePackage + "ShaderLibrary/Tessellation.hlsl");
    const std::vector<std::pair<std::string, vec3>> cases{
        {"v = RgbToHsv(float3(0.25, 0.5, 1));", {11.0F / 18, 0.75F, 1}},
        {"v = HsvToRgb(float3(11 / 18.0, 0.75, 1));", {0.25F, 0.5F, 1}},
        {"v = UnpackNormalOctQuadEncode(PackNormalOctQuadEncode(float3(0.48, -0.6, -0.64)));", {0.48F, -0.6F, -0.64F}},
        {"v = UnpackNormalScale(float4(1, 0.5, 0, 0.8), 0.5);", {0.3F, 0, 0.8F}},
        {"v = Rotate(float3(1, 0, 0), float3(3, 0, 5), float3(0, 0, 1), HALF_PI);", {1, 2, 5}},
        {"v.z = IntersectRaySphere(float3(0, 3, -9), float3(0, 0, 1), 5, v.xy);", {5, 13, 1}},
        {"v.z = IntersectRayAABB(float3(0, 0, -3), float3(0, 0, 1), -1, 1, 0, 9, v.x, v.y);", {2, 4, 1}},
        {"v = GetDistanceBasedTessFactor(0, float3(0, 0, 4), float3(0, 0, 8), 0, 2, 10);", {0.5F, 0.75F, 1}},
    };
    for (const auto& [statement, expected] : cases) {
        const Material material = materialOf({"float3 v = 0; " + statement + " return float4(v, 1);", includes});
        EXPECT_TRUE(isNear(colorOf(material), expected)) << statement;
    }
}

} // namespace
} // namespace penumbra::test
