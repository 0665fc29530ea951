#include "language/Editing.h"

#include "language/Completion.h"
#include "language/Glossary.h"
#include "language/Hover.h"
#include "language/Overview.h"

namespace penumbra::language {
namespace {

using namespace testing;

class Completing : public Editing {
protected:
    std::vector<std::string> offers(const std::string& marked) {
        Analysis& analysis = open(marked);
        std::vector<std::string> texts;
        for (const CompletionItem& item : complete(analysis, caret).items) {
            texts.push_back(item.text);
        }
        return texts;
    }
    std::string best(const std::string& marked) {
        const std::vector<std::string> texts = offers(marked);
        return texts.empty() ? "nothing" : texts.front();
    }
    Hover hoverAt(const std::string& marked) {
        Analysis& analysis = open(marked);
        return hover(analysis, caret).value_or(Hover{"nothing"});
    }
    std::string tipAt(const std::string& marked) {
        Analysis& analysis = open(marked);
        const std::vector<ParameterTip> tips = parameterTips(analysis, caret);
        return tips.empty() ? "nothing" : tips[0].before + '<' + tips[0].current + '>' + tips[0].after;
    }
};

std::string inFunction(const std::string& body) {
    return shaderWith("#include \"UnityCG.cginc\"\nstruct S { float2 uv; half3 lights[2]; };\n"
                      "float4 f(S s, appdata_base v) {\n" +
                      body + "\n}\nfloat later;");
}

TEST_F(Completing, ShaderLabCommandsDependOnTheBlock) {
    EXPECT_EQ(best("Sh$"), "Shader");
    EXPECT_THAT(offers("Shader \"A\" { $"), AllOf(Contains("SubShader"), Not(Contains("ZWrite"))));
    EXPECT_THAT(offers("Shader \"A\" { SubShader { Pass { Z$"), ElementsAre("ZWrite", "ZTest", "ZClip"));
    EXPECT_THAT(offers("Shader \"A\" { SubShader { Stencil { Pass $"), Contains("IncrWrap"));
    EXPECT_THAT(offers("Shader \"A\" { SubShader { Cull $"), ElementsAre("Back", "Front", "Off"));
    EXPECT_EQ(best("Shader \"A\" { SubShader { Blend SrcAlpha OneMinusSrcA$"), "OneMinusSrcAlpha");
    EXPECT_EQ(best("Shader \"A\" { SubShader { Blend One One ZW$"), "ZWrite");
    EXPECT_THAT(offers("Shader \"A\" { Properties { _C (\"\", Float) = 0 } SubShader { Cull [$"), ElementsAre("_C"));
}

TEST_F(Completing, TagsAttributesAndShaderNames) {
    const std::string start = "Shader \"A\" { SubShader { ";
    EXPECT_EQ(best(start + "Tags { \"Qu$"), "Queue");
    EXPECT_THAT(offers(start + "Tags { \"Queue\" = \"$\" } } }"), AllOf(Contains("Overlay"), Not(Contains("Opaque"))));
    EXPECT_THAT(offers(start + "Pass { Tags { \"A\"=\"B\" \"LightMode\"=\"Forw$"), Contains("ForwardAdd"));
    EXPECT_EQ(best("Shader \"A\" { Properties { [NoS$"), "NoScaleOffset");
    EXPECT_EQ(best("Shader \"A\" { Properties { [Enum(Cull$"), "UnityEngine.Rendering.CullMode");
    EXPECT_EQ(best("Shader \"A\" { Properties { _A (\"a\", Ra$"), "Range");
    EXPECT_THAT(offers("Shader \"A\" { Properties { _A (\"a\", 2D) = \"b$"), ElementsAre("black", "bump"));
    folder.write("other.shader", "Shader \"Mine/Other\" {}");
    EXPECT_EQ(best(start + "} Fallback \"Diff$"), "Diffuse");
    EXPECT_EQ(best(start + "} Fallback \"Mine$"), "Mine/Other");
}

TEST_F(Completing, DirectivesPragmasAndIncludePaths) {
    EXPECT_EQ(best(shaderWith("#pr$")), "pragma");
    EXPECT_EQ(best(shaderWith("#pragma multi_compile_fo$")), "multi_compile_fog");
    EXPECT_THAT(offers(shaderWith("#pragma vertex $\nvoid mine() {}")), ElementsAre("mine"));
    EXPECT_THAT(offers(shaderWith("#pragma surface surf Lambert add$")), Contains("addshadow"));
    const auto valuesOf = [&](const std::string& option) {
        return offers(
            shaderWith("#pragma surface surf Lambert " + option + ":$\nvoid mine() {}", "_C (\"\", Float) = 0"));
    };
    EXPECT_THAT(valuesOf("vertex"), ElementsAre("mine"));
    EXPECT_THAT(valuesOf("decal"), ElementsAre("add", "blend"));
    EXPECT_THAT(valuesOf("alphatest"), ElementsAre("_C"));
    EXPECT_EQ(best(shaderWith("#pragma multi_compile _ FANCY\n#ifdef FA$")), "FANCY");
    folder.write("lib/noise.cginc", "");
    EXPECT_THAT(offers(shaderWith("#include \"$")),
                AllOf(Contains("lib/"), Contains("UnityCG.cginc"), Not(Contains("PenumbraSurface.cginc"))));
    EXPECT_THAT(offers(shaderWith("#include \"lib/$\"")), ElementsAre("noise.cginc"));
    EXPECT_THAT(offers(shaderWith("#include \"Packages/$")), Contains("com.unity.postprocessing/"));
}

TEST_F(Completing, LocalsFollowScope) {
    EXPECT_THAT(offers(inFunction("float zza; { float zzb; } for (int zzc;;) {} zz$\nfloat zzd;")),
                ElementsAre("zzc", "zza"));
    EXPECT_THAT(offers(inFunction("late$")), Not(Contains("later")));
    EXPECT_THAT(offers("Shader \"A\" { SubShader { Pass { CGPROGRAM\nvoid f(float zza) { float zzb; if (1) {} zz$"),
                ElementsAre("zzb", "zza"));
}

TEST_F(Completing, MembersAndSwizzlesFollowTypes) {
    EXPECT_THAT(offers(inFunction("s.$")), ElementsAre("uv", "lights"));
    EXPECT_THAT(offers(inFunction("s.$\nreturn 0;")), ElementsAre("uv", "lights"));
    EXPECT_THAT(offers(inFunction("s.uv.$")), ElementsAre("x", "y", "xy", "r", "g", "rg"));
    EXPECT_THAT(offers(inFunction("return normalize(s.lights[0] * 2).$")), AllOf(Contains("xyz"), Not(Contains("w"))));
    EXPECT_EQ(best(inFunction("UNITY_APPLY_FOG(v.nor$")), "normal");
    EXPECT_THAT(offers(inFunction("#if 0\ns.lights[1].$\n#endif")), AllOf(Contains("rgb"), Not(Contains("a"))));
    EXPECT_EQ(best(inFunction("unity_ObjectToWorld._m3$")), "_m30");
    EXPECT_EQ(best(inFunction("Texture2D t; t.SampleL$")), "SampleLevel");
}

TEST_F(Completing, LibraryIsWhatTheProgramIncludes) {
    EXPECT_EQ(best(inFunction("smoo$")), "smoothstep");
    EXPECT_EQ(best(inFunction("uotcp$")), "UnityObjectToClipPos");
    EXPECT_EQ(best(inFunction("TRANSFORM_T$")), "TRANSFORM_TEX");
    EXPECT_EQ(best(inFunction("_SinT$")), "_SinTime");
    EXPECT_THAT(offers(inFunction("SHADOW_ATT$")), Not(Contains("SHADOW_ATTENUATION")));
    EXPECT_THAT(offers(inFunction("Penum$")), IsEmpty());
}

TEST_F(Completing, UniversalShadersGetThePackagesLibrary) {
    const std::string folderName = "Packages/com.unity.render-pipelines.universal/ShaderLibrary/";
    const auto universal = [&](const std::string& body) {
        return shaderWith("#include \"" + folderName + "Lighting.hlsl\"\nTEXTURE2D(_Map);\n" +
                              "CBUFFER_START(UnityPerMaterial)\nhalf4 _Tint;\nCBUFFER_END\nvoid f() {\n" + body + "\n}",
                          {}, "HLSL");
    };
    EXPECT_EQ(best(universal("TransformObjectToHC$")), "TransformObjectToHClip");
    EXPECT_EQ(best(universal("SAMPLE_TEXTURE2D_L$")), "SAMPLE_TEXTURE2D_LOD");
    EXPECT_EQ(best(universal("_Ma$")), "_Map");
    EXPECT_EQ(best(universal("_Tin$")), "_Tint");
    EXPECT_THAT(offers(universal("GetVertexPositionInputs(0).$")), IsSupersetOf({"positionWS", "positionCS"}));
    EXPECT_THAT(offers(universal("UnityObjectToC$")), IsEmpty());
    EXPECT_THAT(offers(universal("fixed$")), Not(Contains("fixed4")));
    EXPECT_THAT(offers(shaderWith("#include \"" + folderName + "Ligh$", {}, "HLSL")), Contains("Lighting.hlsl"));
    EXPECT_EQ(hoverAt(universal("GetMain$Light();")).origin, "RealtimeLights.hlsl");
    EXPECT_EQ(tipAt(universal("GetAdditionalLight(0, $")), "Light GetAdditionalLight(uint index, <float3 positionWS>)");

    choice.platform.pipeline = RenderPipeline::Universal;
    Analysis& alone = open("void f() { TransformObjectToHC$", "mine.hlsl");
    EXPECT_EQ(complete(alone, caret).items.at(0).text, "TransformObjectToHClip");
}

TEST_F(Completing, FollowsThePassThatThePipelineDraws) {
    const std::string program = "HLSLPROGRAM\n#pragma vertex v\n#pragma fragment f\nENDHLSL";
    const std::string shader = R"(Shader "A" { SubShader { Tags { "RenderPipeline" = "UniversalPipeline" }
        Pass { Tags { "LightMode" = "DepthOnly" } )" +
                               program + R"( }
        Pass { Tags { "LightMode" = "UniversalForward" } )" +
                               program + " } }\nSubShader { Pass { " + program + " } } }";
    EXPECT_EQ(overviewOf(open(shader)).chosenPass, 2U);
    EXPECT_EQ(overviewOf(open(shader)).passes.at(2).title, "Pass 0 (SubShader 1)");
    choice.platform.pipeline = RenderPipeline::Universal;
    EXPECT_EQ(overviewOf(open(shader)).chosenPass, 1U);
    choice.pass = 0;
    EXPECT_EQ(overviewOf(open(shader)).chosenPass, 0U);
}

TEST_F(Completing, NothingInCommentsNumbersOrNewNames) {
    for (const char* body : {"// s$", "/* s$ */", "float x = 1.$", "float x = 2$", "float3 n$"}) {
        EXPECT_THAT(offers(inFunction(body)), IsEmpty()) << body;
    }
    EXPECT_THAT(offers(shaderWith("sampler2D _Tex;\nfloat4 _$", "_Tex (\"\", 2D) = \"\" {}")),
                ElementsAre("_Tex_ST", "_Tex_TexelSize"));
    EXPECT_EQ(best(shaderWith("struct S { float4 p : SV_P$")), "SV_POSITION");
}

TEST_F(Completing, FollowsTheChosenVariant) {
    const std::string shader = shaderWith("#pragma multi_compile _ RICH\nstruct S { float a;\n#ifdef RICH\nfloat b;\n"
                                          "#endif\n};\nvoid f(S s) { s.$ }");
    EXPECT_THAT(offers(shader), ElementsAre("a"));
    EXPECT_THAT(overviewOf(open(shader)).inactiveLines, ElementsAre(Pair(9, 9)));
    choice.enabled = {"RICH"};
    EXPECT_THAT(offers(shader), ElementsAre("a", "b"));
    EXPECT_THAT(overviewOf(open(shader)).inactiveLines, IsEmpty());
}

TEST_F(Completing, HoverGivesTypesAndMeanings) {
    EXPECT_EQ(hoverAt(inFunction("fixed3 c; c$ = 1;")).code, "fixed3 c");
    EXPECT_EQ(hoverAt(inFunction("s.lights[0].x$y;")).code, "half2 xy");
    EXPECT_EQ(hoverAt(inFunction("v.nor$mal;")).code, "float3 normal : NORMAL");
    const Hover intrinsic = hoverAt(inFunction("le$rp(s.uv, s.uv, 1);"));
    EXPECT_EQ(intrinsic.code, "T lerp(T a, T b, T t)");
    EXPECT_EQ(intrinsic.details, "Here it gives a float2.");
    const Hover time = hoverAt(inFunction("_Ti$me;"));
    EXPECT_EQ(time.code, "float4 _Time");
    EXPECT_EQ(time.origin, "UnityShaderVariables.cginc");
    EXPECT_NE(time.description, "");
    EXPECT_EQ(hoverAt(shaderWith("// Twice as much.\nfloat tw$ice(in float x) {}")).description, "Twice as much.");
    EXPECT_THAT(hoverAt("Shader \"A\" { SubShader { ZWr$ite Off } }").description, HasSubstr("depth"));
    EXPECT_THAT(hoverAt("Shader \"A\" { SubShader { Tags { \"Queue\"=\"Geo$metry+1\" } } }").description,
                HasSubstr("2000"));
}

TEST_F(Completing, EveryIntrinsicAndPublicNameOfTheUsualIncludesIsDescribed) {
    for (const auto intrinsics :
         {hlsl::intrinsicFunctions(), hlsl::methodsOf(hlsl::ObjectKind::Texture),
          hlsl::methodsOf(hlsl::ObjectKind::Buffer), hlsl::methodsOf(hlsl::ObjectKind::Stream)}) {
        for (const hlsl::Intrinsic& intrinsic : intrinsics) {
            EXPECT_NE(signatureOf(intrinsic).description, "") << intrinsic.name;
        }
    }
    for (const std::string& shader :
         {shaderWith("#include \"Lighting.cginc\"\n#include \"AutoLight.cginc\"\n$"),
          shaderWith("#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl\"\n$", {},
                     "HLSL")}) {
        Analysis& analysis = open(shader);
        std::string undescribed;
        analysis.indexAt(analysis.text().wordAt(caret))->forEachGlobal([&](const Symbol& symbol) {
            if (isPublic(symbol) && signatureOf(symbol).description.empty()) {
                undescribed.append(symbol.name).push_back(' ');
            }
        });
        EXPECT_EQ(undescribed, "");
    }
}

TEST_F(Completing, ParameterTipsFollowTheCaret) {
    EXPECT_EQ(tipAt(inFunction("smoothstep(max(1, 2), (3$")), "T smoothstep(T from, <T to>, T x)");
    EXPECT_EQ(tipAt(inFunction("tex2Dlod($")), "float4 tex2Dlod(<sampler2D map>, float4 uv)");
    EXPECT_EQ(tipAt(inFunction("f(s, $")), "float4 f(S s, <appdata_base v>)");
    EXPECT_THAT(tipAt(inFunction("TRANSFORM_TEX(s.uv, $")), MatchesRegex("#define TRANSFORM_TEX.*, <.+>."));
    EXPECT_EQ(tipAt(inFunction("sin(1); $")), "nothing");
}

TEST_F(Completing, MacrosExpandWithTheirArguments) {
    Analysis& analysis = open(shaderWith("#define TWICE(x) ((x) * 2)\n#define BOTH(v) v.a = TWICE(1); v.b = 0;\n"
                                         "void f() { BO$TH(o) return; }"));
    const Expansion expansion = expansionAt(analysis, caret).value();
    EXPECT_EQ(expansion.text, "o.a = ((1) * 2);\no.b = 0;");
    EXPECT_EQ(text().substr(expansion.begin, expansion.end - expansion.begin), "BOTH(o)");
}

TEST_F(Completing, TypingEachExampleFromStartToEndAlwaysGetsAnAnswer) {
    std::vector<std::string> paths = assets::filesUnder(":/shaders/examples", assets::FileKind::Shader);
    std::ranges::copy(assets::filesUnder(":/shaders/templates", assets::FileKind::Shader), std::back_inserter(paths));
    paths.emplace_back(":/shaders/builtin/universal/Unlit.shader");
    ASSERT_GT(paths.size(), 10U);
    for (const std::string& path : paths) {
        const std::string whole = assets::readFile(path).value();
        std::size_t answers = 0;
        for (std::size_t length = 0; length <= whole.size(); ++length) {
            Analysis& analysis = open(whole.substr(0, length));
            const Completion completion = complete(analysis, caret);
            ASSERT_LE(completion.begin, caret) << path << ' ' << length;
            answers += completion.items.empty() ? 0 : 1;
            hover(analysis, caret);
            parameterTips(analysis, caret);
            overviewOf(analysis);
        }
        EXPECT_GT(answers, whole.size() / 4) << path;
    }
}

} // namespace
} // namespace penumbra::language
