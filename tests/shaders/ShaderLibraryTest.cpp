#include "UniversalFloor.h"

#include "assets/Files.h"
#include "assets/PropertyValues.h"
#include "assets/ShaderNames.h"
#include "library/VariantCheck.h"
#include "scene/Color.h"

namespace penumbra::test {
namespace {

using glm::vec3;
using glm::vec4;

class ShaderLibrary : public LitFloor {
protected:
    vec4 evaluate(const std::string& statements, const std::string& includes = "#include \"UnityCG.cginc\"") {
        return studio.flatColor(materialWith("Pass { CGPROGRAM\n#pragma vertex vert_img\n#pragma fragment frag\n" +
                                             includes + "\nfloat4 frag() : SV_Target { " + statements + " }\nENDCG }"));
    }

    void expectAllVariantsToTranslate(const std::string& reference) {
        const library::ShaderPtr shader = studio.library().shader(reference).value();
        Diagnostics all = shader->diagnostics;
        for (const shaderlab::Platform platform : {shaderlab::Platform{true, true}, shaderlab::Platform{false, false},
                                                   library::platformOf(RenderPipeline::Universal)}) {
            if (shader->subShaderFor(platform.pipeline)) {
                mergeInto(all, library::checkAllVariants(studio.library(), shader, platform, {}));
            }
        }
        for (const Diagnostic& diagnostic : all) {
            EXPECT_EQ(diagnostic.code, "variants-sampled") << formatDiagnostic(diagnostic);
        }
    }
};

TEST_F(ShaderLibrary, EveryBuiltInShaderAndTemplateTranslatesInAllVariants) {
    ASSERT_GT(assets::builtInShaders().size(), 50U);
    for (const auto& entry : assets::builtInShaders()) {
        expectAllVariantsToTranslate(entry.second);
    }
    for (const std::string& name : assets::entriesOf(":/shaders/templates")) {
        expectAllVariantsToTranslate(":/shaders/templates/" + name);
    }
}

// The compiler looks only at the built-in functions that a shader reaches, so copies in a user's folder stand in.
TEST_F(ShaderLibrary, EveryFunctionOfEveryIncludeCompiles) {
    std::vector<std::string> roots;
    for (const std::string folder : {"", "penumbra/"}) {
        for (const std::string& name : assets::entriesOf(":/shaders/include/" + folder)) {
            if (name.ends_with(".cginc") || name.ends_with(".hlsl")) {
                const std::string path = folder + name;
                studio.folder().write(path, assets::readFile(":/shaders/include/" + path).value());
                if (folder.empty() && !name.starts_with("Penumbra")) {
                    roots.push_back(name);
                }
            }
        }
    }
    for (const std::string& name : roots) {
        expectAllVariantsToTranslate(
            materialWith("Pass { HLSLPROGRAM\n#pragma vertex any_vert\n#pragma fragment any_frag\n"
                         "#pragma multi_compile_fwdadd_fullshadows\n#include \"" +
                         name +
                         "\"\n"
                         "float4 any_vert(float4 p : POSITION) : SV_POSITION { return p; }\nfloat4 any_frag() : "
                         "SV_Target { return 0; }\nENDHLSL }")
                .shader);
    }
}

TEST_F(ShaderLibrary, EveryFunctionOfEveryIncludeForURPCompiles) {
    const std::string root = ":/shaders/include/";
    std::vector<std::string> paths = assets::filesUnder(root + "Packages", assets::FileKind::Include);
    std::erase_if(paths, [](const std::string& path) { return path.find("render-pipelines") == std::string::npos; });
    ASSERT_GT(paths.size(), 60U);
    const auto usingCopies = [&](std::string text) {
        for (std::size_t at = 0; (at = text.find("\"Packages/", at)) != std::string::npos; ++at) {
            text.insert(at + 1, studio.folder().path() + '/');
        }
        return text;
    };
    for (const std::string& path : paths) {
        studio.folder().write(path.substr(root.size()), usingCopies(assets::readFile(path).value()));
    }
    for (const std::string& path : paths) {
        std::string includes = including(universalPackage + "ShaderLibrary/Core.hlsl");
        if (path.ends_with("Pass.hlsl")) {
            const bool isSimple = assets::stemOf(path).starts_with("Simple");
            includes +=
                including(universalPackage + (isSimple ? "Shaders/SimpleLitInput.hlsl" : "Shaders/LitInput.hlsl"));
        }
        includes += including(path.substr(root.size()));
        expectAllVariantsToTranslate(
            materialWith("Pass { Tags { \"LightMode\" = \"UniversalForward\" } HLSLPROGRAM\n#pragma vertex any_vert\n"
                         "#pragma fragment any_frag\n" +
                         usingCopies(includes) +
                         "float4 any_vert(float4 p : POSITION) : SV_POSITION { return p; }\n"
                         "float4 any_frag() : SV_Target { return 0; }\nENDHLSL }")
                .shader);
    }
}

TEST_F(ShaderLibrary, LegacyShadersLightAsDocumented) {
    const Values values{{"_Color", vec4(1, 0.5F, 0, 0.5F)}, {"_SpecColor", vec4(0)}};
    const vec3 lit = vec3(1, 0.5F, 0) * cos45;
    for (const std::string name : {"Diffuse", "Specular", "Bumped Diffuse", "Parallax Specular", "VertexLit",
                                   "Diffuse Detail", "Transparent/Cutout/Diffuse", "Transparent/Cutout/VertexLit"}) {
        EXPECT_TRUE(isNear(colorOf({.shader = name, .values = values}), lit)) << name;
    }
    for (const std::string name : {"Transparent/Diffuse", "Transparent/VertexLit"}) {
        EXPECT_TRUE(isNear(colorOf({.shader = name, .values = values}), lit * 0.5F + 0.5F)) << name;
    }
    for (const std::string name : {"UI/Default", "Sprites/Default"}) {
        EXPECT_TRUE(isNear(colorOf({.shader = name, .values = values}), vec3(1, 0.75F, 0.5F))) << name;
    }
    EXPECT_TRUE(isNear(colorOf({.shader = "Self-Illumin/Diffuse", .values = values}), lit + vec3(1, 0.5F, 0)));
    EXPECT_TRUE(isNear(colorOf({.shader = "Unlit/Color", .values = values}), vec4(1, 0.5F, 0, 1)));
    EXPECT_TRUE(isNear(colorOf({.shader = "Particles/Additive"}), vec3(2)));
}

TEST_F(ShaderLibrary, EachModeOfTheStandardParticleShaderBlendsAsDocumented) {
    const std::string name = "Particles/Standard Unlit";
    const library::ShaderPtr shader = studio.library().shader(name).value();
    scene.camera.background = {0.5F, 0.5F, 0.5F, 1};
    const std::array expected{vec3(1, 0, 0),
                              vec3(0.5F),
                              vec3(0.625F, 0.375F, 0.375F),
                              vec3(0.625F, 0.375F, 0.375F),
                              vec3(0.75F, 0.5F, 0.5F),
                              vec3(0.25F, 0.5F, 0.5F),
                              vec3(0.5F, 0.375F, 0.375F)};
    for (std::size_t mode = 0; mode < expected.size(); ++mode) {
        Material material{.shader = name, .values = {{"_Color", vec4(1, 0, 0, 0.25F)}}};
        assets::setValue(material, *shader->property("_Mode"), static_cast<float>(mode));
        EXPECT_TRUE(isNear(colorOf(material), expected.at(mode))) << mode;
    }
}

TEST_F(ShaderLibrary, ASpriteRenderersColourOfZeroHidesTheSprite) {
    const Material red{.shader = "Sprites/Default", .values = {{"_Color", vec4(1, 0, 0, 1)}}};
    scene.globals["_RendererColor"] = vec4(0);
    EXPECT_TRUE(isNear(colorOf(red), vec3(1)));
}

TEST_F(ShaderLibrary, TheProceduralSkyLooksTheSameInBothColourSpaces) {
    scene.camera = {.position = vec3(0), .rotation = {-45, -90, 0}};
    scene.lights[0].color = {0.9F, 0.6F, 0.3F};
    scene.sky.material = scene.add(Material{.shader = "Skybox/Procedural"});
    const auto nearTheSun = [&](ColorSpace space) {
        scene.colorSpace = space;
        studio.draw(scene);
        return studio.colorAt({-10, 10, 0.8F});
    };
    EXPECT_TRUE(isNear(linearToSrgb(nearTheSun(ColorSpace::Linear)), nearTheSun(ColorSpace::Gamma)));
}

TEST_F(ShaderLibrary, AnEffectForThePostProcessingPackageCoversTheScreen) {
    for (const std::string body :
         {"o = VertDefault(v);",
          "o.vertex = float4(v.vertex.xy, 0, 1); o.texcoord = TransformTriangleVertexToUV(v.vertex.xy);",
          "o.vertex = float4(v.vertex.xy, 0, 1); o.texcoord = v.vertex.xy / 2 + 0.5;"}) {
        scene.imageEffect = ImageEffect{scene.add(
            materialWith("Cull Off ZTest Always Pass { HLSLPROGRAM\n#pragma vertex vert\n#pragma fragment frag\n" +
                         including("Packages/com.unity.postprocessing/PostProcessing/Shaders/StdLib.hlsl") +
                         "VaryingsDefault vert(AttributesDefault v) { VaryingsDefault o = (VaryingsDefault)0; " + body +
                         " return o; }\nfloat4 frag(VaryingsDefault i) : SV_Target { return float4(i.texcoord, 0, 1); "
                         "}\nENDHLSL }"))};
        studio.draw(scene);
        EXPECT_TRUE(isNear(studio.colorAt({-2.5F, 0, 2.5F}), vec3(0.25F, 0.75F, 0))) << body;
    }
}

TEST_F(ShaderLibrary, AnIncludeOfUnitysThatWeLackIsNamedAsOurGap) {
    place(scene, "cube",
          materialWith("Pass { CGPROGRAM\n#pragma vertex a\n#pragma fragment b\n" + including("TerrainEngine.cginc") +
                       "ENDCG }"));
    studio.drawDespiteErrors(scene, {.size = {16, 16}});
    EXPECT_EQ(studio.report().diagnostics.at(0).message,
              "the include file 'TerrainEngine.cginc' comes with Unity, and is missing from Penumbra");
}

TEST_F(ShaderLibrary, EncodingsRoundTrip) {
    EXPECT_TRUE(isNear(
        evaluate(
            "float depth; float3 normal;"
            "DecodeDepthNormal(round(EncodeDepthNormal(0.3217, float3(0.48, -0.6, 0.64)) * 255) / 255, depth, normal);"
            "return float4(normal, depth * 10);"),
        vec4(0.48F, -0.6F, 0.64F, 3.217F), 0.015F));
    EXPECT_TRUE(isNear(evaluate("return float4(DecodeFloatRGBA(EncodeFloatRGBA(0.7)), GammaToLinearSpaceExact(0.5), "
                                "LinearToGammaSpace(0.214).r, Luminance(half3(1, 0, 1)));"),
                       vec4(0.7F, 0.214F, 0.5F, 0.291F), 0.001F));
    EXPECT_TRUE(isNear(evaluate("return UnpackNormal(float4(1, 0.5, 0, 0.8)).xyzz;"), vec3(0.6F, 0, 0.8F)));
}

TEST_F(ShaderLibrary, AnInstancedPropertyIsAPlainUniformInBothSpellings) {
    const Material material = materialWith(R"(Pass { CGPROGRAM
        #pragma vertex vert_img
        #pragma fragment frag
        #pragma multi_compile_instancing
        #include "UnityCG.cginc"
        UNITY_INSTANCING_BUFFER_START(Props) UNITY_DEFINE_INSTANCED_PROP(float, _A) UNITY_INSTANCING_BUFFER_END(Props)
        float4 frag() : SV_Target { return UNITY_ACCESS_INSTANCED_PROP(Props, _A) + UNITY_ACCESS_INSTANCED_PROP(_A); }
        ENDCG })",
                                           "_A (\"\", Float) = 0.2");
    EXPECT_TRUE(isNear(studio.flatColor(material), vec4(0.4F)));
}

TEST_F(ShaderLibrary, TessellationFactorsFallWithDistance) {
    // The flat preview's camera is 1 from the quad's centre.
    EXPECT_TRUE(isNear(evaluate("float4 p = float4(0, 0, 0, 1); return UnityDistanceBasedTess(p, p, p, 0, 4, 8);",
                                "#include \"UnityCG.cginc\"\n#include \"Tessellation.cginc\""),
                       vec4(6), 0.05F));
}

} // namespace
} // namespace penumbra::test
