#include "hints/Hinting.h"

#include "assets/Files.h"
#include "assets/SceneFile.h"
#include "library/BuiltIns.h"
#include "library/Preview.h"

namespace penumbra::test {
namespace {

using testing::IsEmpty;
using HintsTest = Hinting;

const std::string transparent = R"(Tags { "Queue" = "Transparent" } Blend SrcAlpha OneMinusSrcAlpha ZWrite Off)";
const std::string wave = "v.vertex.z += sin(v.texcoord.x * 9 + _Time.y);";

std::string casterPass(const std::string& move) {
    return R"(Pass { Tags { "LightMode" = "ShadowCaster" } CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        #include "UnityCG.cginc"
        float4 vert(appdata_base v) : SV_POSITION {
            )" +
           move + R"(
            return UnityObjectToClipPos(v.vertex);
        }
        float4 frag() : SV_Target { return 0; }
        ENDCG })";
}

TEST_F(HintsTest, HealthyShadersGetNone) {
    EXPECT_THAT(hintsOn(unlit), IsEmpty());
    EXPECT_THAT(hintsOn(lit), IsEmpty());
}

TEST_F(HintsTest, ExamplesGetNone) {
    ASSERT_THAT(library::examples(), testing::Not(IsEmpty()));
    for (const library::Example& example : library::examples()) {
        scene = assets::loadScene(example.scene).scene.value();
        EXPECT_THAT(hints(), IsEmpty()) << example.title;
    }
}

TEST_F(HintsTest, CopiesOfTemplatesAndBuiltInShadersGetNone) {
    for (const std::string root : {":/shaders/templates", ":/shaders/builtin"}) {
        const std::vector<std::string> files = assets::filesUnder(root, assets::FileKind::Shader);
        ASSERT_THAT(files, testing::Not(IsEmpty()));
        for (const std::string& include : assets::filesUnder(root, assets::FileKind::Include)) {
            folder.write(include.substr(2), assets::readFile(include).value());
        }
        for (const std::string& file : files) {
            if (library.shader(file).value()->subShaders.empty()) {
                continue;
            }
            scene = previewScene(library, {.shader = folder.write(file.substr(2), assets::readFile(file).value())});
            EXPECT_THAT(hints(), IsEmpty()) << file;
        }
    }
}

TEST_F(HintsTest, CodeThatOnlyLooksLikeAMistakeGetsNone) {
    EXPECT_THAT(
        hintsOn(unlit, {{"/*uniform*/", "float scratch;"}, {"/*paint*/", "scratch += i.uv.x; color *= scratch;"}}),
        IsEmpty());
    EXPECT_THAT(hintsOn(unlit, {{"/*move*/", "o.uv = 0; v.vertex.xy += o.uv;"},
                                {"/*paint*/", "i.uv += _Time.y; color.rg = i.uv;"},
                                {"/*fallback*/", "Fallback \"Diffuse\""}}),
                IsEmpty());
    EXPECT_THAT(hintsOn(unlit, {{"o.pos = Unity", "float z = v.vertex.z; v.vertex = Unity"},
                                {"o.extra = 0", "o.pos = v.vertex; o.extra = z"}}),
                IsEmpty());
    EXPECT_THAT(
        hintsOn(lit, {{"Blend One One", ""}, {"return color * tex2D(_MainTex, i.world.xy)", "discard; return 0"}}),
        IsEmpty());
    EXPECT_THAT(
        hintsOn(lit,
                {{"appdata_base", "appdata_tan"}, {"v.normal", "v.tangent.xyz"}, {"normalize(i.normal)", "i.normal"}}),
        IsEmpty());
}

TEST_F(HintsTest, PropertiesAndUniformsThatMissEachOther) {
    const std::pair<std::string, std::string> property{"/*property*/", "_Speed (\"Speed\", Float) = 1"};
    EXPECT_THAT(hintsOn(unlit, {property}), isOnly("unused-property", "_Speed (", "has no uniform"));
    EXPECT_THAT(hintsOn(unlit, {property, {"/*uniform*/", "float _Speed;"}}),
                isOnly("unused-property", "_Speed (", "never reads"));
    EXPECT_THAT(hintsOn(unlit, {property, {"/*uniform*/", "float _speed;"}, {"/*paint*/", "color *= _speed;"}}),
                isOnly("misspelt-uniform", "float _speed;", "'_Speed'"));
    EXPECT_THAT(hintsOn(unlit, {property, {"/*state*/", "Offset [_Speed], 0"}}), IsEmpty());

    EXPECT_THAT(hintsOn(unlit, {{"/*uniform*/", "float _Gain;"}, {"/*paint*/", "color *= _Gain;"}}),
                isOnly("unset-uniform", "float _Gain;"));
    scene.globals["_Gain"] = 1.0F;
    EXPECT_THAT(hints(), IsEmpty());
}

TEST_F(HintsTest, TilingThatIsDeclaredAndNotApplied) {
    const std::string textured = changed(unlit, {{"/*property*/", R"(_Map ("Map", 2D) = "white" {})"},
                                                 {"/*uniform*/", "sampler2D _Map; float4 _Map_ST;"},
                                                 {"/*paint*/", "color *= tex2D(_Map, i.uv);"}});
    EXPECT_THAT(hintsOn(textured), isOnly("tiling-ignored", "_Map_ST"));
    EXPECT_THAT(hintsOn(textured, {{"v.texcoord.xy", "TRANSFORM_TEX(v.texcoord, _Map)"}}), IsEmpty());
}

TEST_F(HintsTest, NamesThatShadowMacrosExpect) {
    EXPECT_THAT(hintsOn(lit, {{"float4 pos", "float4 vertex"}, {"o.pos", "o.vertex"}}),
                isOnly("shadow-macro-names", "TRANSFER_SHADOW", "'o.pos'"));
    EXPECT_THAT(
        hintsOn(lit, {{"base v", "base a"}, {"v.vertex", "a.vertex"}, {"v.vertex", "a.vertex"}, {"v.n", "a.n"}}),
        isOnly("shadow-macro-names", "TRANSFER_SHADOW", "'v.vertex'"));
    EXPECT_THAT(hintsOn(lit, {{"COORDS(2)", "COORDS(n)"}}), isOnly("shadow-coords-index", "COORDS(n)"));
}

TEST_F(HintsTest, ACasterWithNoOtherPass) {
    stage(R"(Shader "Caster" { SubShader { Pass { Tags { "LightMode" = "ShadowCaster" }
        CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        float4 vert(float4 vertex : POSITION) : SV_POSITION { return UnityObjectToClipPos(vertex); }
        float4 frag() : SV_Target { return 0; }
        ENDCG } } })");
    EXPECT_THAT(hints(), isOnly("caster-only", "Pass"));
}

TEST_F(HintsTest, ReceiversThatNoShadowReaches) {
    EXPECT_THAT(hintsOn(lit, {{"#pragma multi_compile_fwdbase", ""}}),
                isOnly("missing-light-variants", "SHADOW_ATTENUATION", "multi_compile_fwdbase"));
    EXPECT_THAT(hintsOn(lit, {{"#pragma multi_compile_fwdadd", ""}}),
                isOnly("missing-light-variants", "UNITY_LIGHT_ATTENUATION", "multi_compile_fwdadd"));
    EXPECT_THAT(hintsOn(lit, {{R"(Tags { "LightMode" = "ForwardBase" })", ""}}),
                isOnly("missing-light-variants", "SHADOW_ATTENUATION", "ForwardBase"));
    EXPECT_THAT(hintsOn(lit, {{"Fallback \"VertexLit\"", ""}}), isOnly("no-shadow-caster", "SHADOW_ATTENUATION"));

    stage(lit);
    scene.materials.back().queue = 2500;
    EXPECT_THAT(hints(), IsEmpty());
    scene.materials.back().queue = 2501;
    EXPECT_THAT(hints(), isOnly("transparent-receiver", "SHADOW_ATTENUATION", "2501"));
}

TEST_F(HintsTest, MotionInOnlyOneOfTheVisiblePassAndTheCaster) {
    EXPECT_THAT(hintsOn(unlit, {{"/*move*/", wave}, {"/*fallback*/", "Fallback \"Diffuse\""}}),
                isOnly("caster-motion", wave, "write a ShadowCaster pass"));
    EXPECT_THAT(hintsOn(unlit, {{"/*move*/", wave}, {"/*pass*/", casterPass("")}}),
                isOnly("caster-motion", wave, "do the same there"));
    EXPECT_THAT(hintsOn(unlit, {{"/*pass*/", casterPass(wave)}}), isOnly("caster-motion", wave, "pass alone"));
    EXPECT_THAT(hintsOn(unlit, {{"/*move*/", wave}, {"/*pass*/", casterPass(wave)}}), IsEmpty());
}

TEST_F(HintsTest, CutOutsAndTheirCasters) {
    const std::string cutout =
        changed(unlit, {{"/*property*/", R"(_MainTex ("", 2D) = "white" {} _Cutoff ("", Float) = 0.5)"},
                        {"/*uniform*/", "sampler2D _MainTex; float _Cutoff;"},
                        {"/*paint*/", "clip(tex2D(_MainTex, i.uv).a * color.a - _Cutoff);"},
                        {"/*fallback*/", "Fallback \"Transparent/Cutout/VertexLit\""}});
    EXPECT_THAT(hintsOn(cutout), IsEmpty());
    EXPECT_THAT(hintsOn(cutout, {{"Transparent/Cutout/", ""}}), isOnly("caster-holes", "clip("));
    EXPECT_THAT(hintsOn(cutout, {{" * color.a", ""}}), isOnly("cutout-color-alpha", "Fallback"));
    EXPECT_THAT(hintsOn(cutout, {{"_Color (", "_Tint ("}, {"4 _Color", "4 _Tint"}, {"= _Color", "= _Tint"}}),
                isOnly("cutout-fallback", "Fallback", "'_Color'"));
}

TEST_F(HintsTest, AdditivePasses) {
    EXPECT_THAT(hintsOn(lit, {{"Blend One One", ""}}), isOnly("additive-blend", "ForwardAdd"));
    EXPECT_THAT(hintsOn(lit, {{"return color", "return UNITY_LIGHTMODEL_AMBIENT + color"}}),
                isOnly("additive-ambient", "return UNITY_LIGHTMODEL_AMBIENT"));
    EXPECT_THAT(hintsOn(lit, {{"normalize(UnityWorld", "(UnityWorld"}}), isOnly("unnormalised-light", "toLight))"));
    EXPECT_THAT(hintsOn(lit, {{"color * tex2D(_MainTex, i.world.xy)", "color"}}),
                isOnly("additive-texture", "ForwardAdd"));
}

TEST_F(HintsTest, Normals) {
    EXPECT_THAT(hintsOn(lit, {{"normalize(i.normal)", "i.normal"}}), isOnly("unnormalised-normal", "float sun"));
    const std::string twoSided = changed(lit, {{"/*state*/", "Cull Off"}});
    EXPECT_THAT(hintsOn(twoSided), isOnly("back-face-normal", "UnityObjectToWorldNormal"));
    EXPECT_THAT(hintsOn(twoSided, {{"(v2f i)", "(v2f i, float side : VFACE)"}, {"(i.normal)", "(i.normal * side)"}}),
                IsEmpty());
}

TEST_F(HintsTest, AlphaAndBlending) {
    const std::string faded = changed(unlit, {{"/*paint*/", "color.a *= i.uv.x;"}});
    EXPECT_THAT(hintsOn(faded), isOnly("alpha-without-blend", "color.a"));
    const std::string blended = changed(faded, {{"/*state*/", transparent}});
    EXPECT_THAT(hintsOn(blended), IsEmpty());
    EXPECT_THAT(hintsOn(blended, {{"a *=", "a = 1 -"}}), isOnly("alpha-overwritten", "color.a", "'_Color'"));
    EXPECT_THAT(hintsOn(blended, {{"ZWrite Off", ""}}), isOnly("blend-writes-depth", "Pass"));
    EXPECT_THAT(hintsOn(blended, {{"ZWrite Off", "ZWrite On"}}), IsEmpty());
    EXPECT_THAT(hintsOn(blended, {{"Queue", "RenderType"}}), isOnly("blend-in-opaque-queue", "SubShader"));
}

TEST_F(HintsTest, ACatcherThatCoversAllButTheShadow) {
    const std::string catcher = assets::readFile(":/shaders/examples/shadow-catcher/ShadowCatcher.shader").value();
    EXPECT_THAT(hintsOn(catcher, {{"(1 - lit)", "lit"}}), isOnly("attenuation-as-alpha", "* lit"));
}

TEST_F(HintsTest, UndefinedArithmetic) {
    EXPECT_THAT(hintsOn(unlit, {{"/*paint*/", "color *= pow(sin(i.uv.x), 2.5);"}}), isOnly("negative-power", "pow("));
    EXPECT_THAT(hintsOn(unlit, {{"/*paint*/", "color *= pow(sin(i.uv.x), 2);"}}), IsEmpty());

    const std::string withZero =
        changed(unlit, {{"/*property*/", "_K (\"\", Float) = 0"}, {"/*uniform*/", "float _K;"}});
    for (const auto& [code, line] : Changes{{"zero-power", "color *= pow(saturate(i.uv.x), _K);"},
                                            {"equal-edges", "color *= smoothstep(0.5, 0.5 + _K, i.uv.x);"}}) {
        EXPECT_THAT(hintsOn(withZero, {{"/*paint*/", line}}), isOnly(code, line, "'_K'"));
        scene.materials.back().values["_K"] = 0.1F;
        EXPECT_THAT(hints(), IsEmpty());
    }
}

TEST_F(HintsTest, WavesOnMeshesThatCannotShowThem) {
    mesh = "quad";
    EXPECT_THAT(hintsOn(unlit, {{"/*move*/", wave}}), isOnly("wave-on-flat-mesh", wave, "four vertices"));
    mesh = "plane";
    EXPECT_THAT(hintsOn(unlit, {{"/*move*/", wave}}), isOnly("wave-on-flat-mesh", wave, "slides"));
    EXPECT_THAT(hintsOn(unlit, {{"/*move*/", wave}, {"vertex.z", "vertex.y"}}), IsEmpty());
    mesh = "grid";
    EXPECT_THAT(hintsOn(unlit, {{"/*move*/", wave}}), IsEmpty());
}

TEST_F(HintsTest, DepthThatRunsTheOtherWayOnDirect3D) {
    const std::string raw = changed(unlit, {{"/*uniform*/", "sampler2D _CameraDepthTexture;"},
                                            {"/*paint*/", "color *= (tex2D(_CameraDepthTexture, i.uv).r);"}});
    EXPECT_THAT(hintsOn(raw), isOnly("raw-depth", "tex2D"));
    EXPECT_THAT(hintsOn(raw, {{"*= (", "*= Linear01Depth("}}), IsEmpty());

    const std::string clipZ =
        changed(unlit, {{"o.extra = 0", "o.extra = o.pos.z"}, {"/*paint*/", "color *= i.extra;"}});
    EXPECT_THAT(hintsOn(clipZ), isOnly("clip-z", "o.pos.z"));
    EXPECT_THAT(hintsOn(clipZ, {{"pos.z", "pos.w"}}), IsEmpty());
    EXPECT_THAT(hintsOn(clipZ, {{"return o;", "\n#if UNITY_REVERSED_Z\no.extra *= -1;\n#endif\nreturn o;"}}),
                IsEmpty());
}

TEST_F(HintsTest, ScreenCoordinatesThatFlipOnDirect3D) {
    const std::string grab = changed(unlit, {{"/*state*/", "GrabPass {}"},
                                             {"/*uniform*/", "sampler2D _GrabTexture;"},
                                             {"/*paint*/", "color *= tex2Dproj(_GrabTexture, i.extra);"}});
    EXPECT_THAT(hintsOn(grab, {{"extra = 0", "extra = ComputeGrabScreenPos(o.pos)"}}), IsEmpty());
    EXPECT_THAT(hintsOn(grab, {{"extra = 0", "extra = ComputeScreenPos(o.pos)"}}),
                isOnly("flipped-screen-uv", "tex2Dproj", "with ComputeScreenPos"));
    EXPECT_THAT(hintsOn(grab, {{"extra = 0", "extra = (o.pos + o.pos.w) / 2"}}),
                isOnly("flipped-screen-uv", "tex2Dproj", "by hand"));
}

} // namespace
} // namespace penumbra::test
