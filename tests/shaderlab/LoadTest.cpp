#include "Loading.h"
#include "glsl/Batching.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace penumbra::shaderlab {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

const std::string stages = R"(
    float4 vert(float4 p : POSITION) : SV_POSITION { return UnityObjectToClipPos(p); }
    float4 frag() : SV_Target { return 1; }
)";
const std::string entryPoints = "#pragma vertex vert\n#pragma fragment frag\n";

/// The pragma is on line 3, and `code` starts on line 4.
std::string surface(const std::string& options, const std::string& code) {
    return "CGPROGRAM\n#pragma surface " + options + "\n" + code + "\nENDCG";
}

const std::string plainSurface = "struct Input { float3 worldPos; };\nvoid surf(Input IN, inout SurfaceOutput o) { }";

RenderState stateOf(const Pass& pass) {
    return pass.state.resolve([](const std::string&) { return 0.0F; });
}

TEST(Load, SharedCodeJoinsEveryProgramOfItsKindWhereverItStands) {
    Loading loading;
    const Shader shader = loading.loadSubShader("Pass { CGPROGRAM\n" + entryPoints + "ENDCG }\nCGINCLUDE" + stages +
                                                "ENDCG\nHLSLINCLUDE\n#error not for Cg\nENDHLSL");
    EXPECT_THAT(loading.diagnosticsOf(shader), testing::IsEmpty());
}

TEST(Load, OldNamesWorkWithOneNoteEach) {
    Loading loading;
    const Shader shader =
        loading.loadSubShader("Pass { CGPROGRAM\n" + entryPoints + R"(uniform float4x4 _Object2World; // _World2Object
        float4 vert(float4 p : POSITION) : SV_POSITION { return mul(UNITY_MATRIX_MVP, mul(_Object2World, p) * unity_Scale.w); }
        float4 frag() : SV_Target { return 1; }
        ENDCG })");
    const auto note = [](int line, const std::string& text) {
        return testing::AllOf(Field(&Diagnostic::severity, Severity::Note),
                              Field(&Diagnostic::message, HasSubstr(text)),
                              Field(&Diagnostic::location, Field(&Location::line, line)));
    };
    EXPECT_THAT(loading.diagnosticsOf(shader),
                ElementsAre(note(5, "built in now"), note(6, "UnityObjectToClipPos"), note(6, "unity_Scale")));
}

TEST(Load, AnOldNameThatEndsAMacroIsNoDeclaration) {
    Loading loading;
    const Shader shader =
        loading.loadSubShader("Pass { CGPROGRAM\n" + entryPoints +
                              "#define EYE _WorldSpaceCameraPos;\nfloat3 eye() { return EYE }" + stages + "ENDCG }");
    EXPECT_THAT(loading.diagnosticsOf(shader), testing::IsEmpty());
}

/// `declarations` start on line 3.
glsl::Translation glslProgramWith(const std::string& declarations) {
    Loading loading;
    const Shader shader =
        loading.loadSubShader("Pass { GLSLPROGRAM\n" + declarations +
                              "\n#ifdef FRAGMENT\nvoid main() {\n}\n#else\nvoid main() {\n}\n#endif\nENDGLSL }");
    return loading.translate(shader.subShaders.at(0).passes.at(0));
}

TEST(GlslUniforms, MayHaveInitialisersNamedLengthsAndSeveralLines) {
    const glsl::Translation translation =
        glslProgramWith("#define N 3\nconst int M = 4;\nuniform vec2 a = vec2(1.0, 0.5), b [2],\nc[N], d[ M ];");
    std::vector<std::string> uniforms;
    for (const glsl::Uniform& uniform : translation.program.value().uniforms) {
        if (uniform.userDeclared) {
            uniforms.push_back(uniform.name + std::to_string(uniform.arrayLength));
        }
    }
    EXPECT_THAT(uniforms, ElementsAre("a0", "b2", "c3", "d4"));
    EXPECT_THAT(translation.program->stages[0].text,
                testing::AllOf(HasSubstr("uniform vec2 a = vec2(1.0, 0.5);"),
                               HasSubstr("uniform vec2 b[2];\nuniform vec2 c[3];")));
    EXPECT_THAT(translation.diagnostics, testing::Each(Field(&Diagnostic::severity, Severity::Note)));
    EXPECT_THAT(glslProgramWith("uniform float a; uniform float a = 1.0;").diagnostics,
                testing::Contains(Field(&Diagnostic::code, "ignored-initializer")));
    EXPECT_FALSE(glslProgramWith("#ifdef A\n#define N 1\n#else\n#define N 2\n#endif\nuniform vec2 a[N];").program);
    EXPECT_THAT(glslProgramWith("uniform vec2 a[2 * N];").diagnostics,
                ElementsAre(testing::AllOf(Field(&Diagnostic::code, "bad-size"),
                                           Field(&Diagnostic::location, Field(&Location::line, 3)))));
}

TEST(GlslUniforms, ThatAreMatricesAreTransposedInArraysToo) {
    const glsl::Translation translation = glslProgramWith(
        "uniform mat4 one, many[2]; uniform int at[2];\nvec4 row() { return one[0] + many[at[1]][3]; }");
    EXPECT_THAT(translation.program.value().stages[0].text,
                HasSubstr("transpose(one)[0] + transpose(many[at[1]])[3];"));
}

TEST(GlslUniforms, AreNotBatched) {
    const glsl::Program program = glslProgramWith("").program.value();
    EXPECT_FALSE(glsl::batched(program, std::span(program.uniforms).first(1)));
}

TEST(Load, AnIncludeThatNoVariantReachesPicksNoPipeline) {
    const auto picksUniversal = [](const std::string& before, const std::string& after) {
        const std::string include =
            "\n#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl\"\n";
        const Shader shader =
            Loading().loadSubShader("Pass { HLSLPROGRAM\n" + entryPoints + before + include + after + "\nENDHLSL }");
        return shader.subShaders.at(0).onlyFor.has_value();
    };
    EXPECT_FALSE(picksUniversal("/*", "*/"));
    EXPECT_FALSE(picksUniversal("#if 0 // later", "#endif"));
    EXPECT_FALSE(picksUniversal("# if (0)\n#ifdef A\n#else\n#endif", "#endif"));
    EXPECT_FALSE(picksUniversal("#if 1\n#elif A\n#else", "#endif"));
    EXPECT_TRUE(picksUniversal("// /*", ""));
    EXPECT_TRUE(picksUniversal("#if 0\n#endif", ""));
    EXPECT_TRUE(picksUniversal("#if 0\n#else", "#endif"));
    EXPECT_TRUE(picksUniversal("#if 0 || A", "#endif"));
}

TEST(Load, ExcludingOpenGlIsOnlyANote) {
    Loading loading;
    const Shader shader =
        loading.loadSubShader("Pass { CGPROGRAM\n#pragma only_renderers d3d11\n" + entryPoints + stages + "ENDCG }");
    const glsl::Translation translation = loading.translate(shader.subShaders.at(0).passes.at(0));
    EXPECT_TRUE(translation.program);
    EXPECT_THAT(translation.diagnostics, ElementsAre(Field(&Diagnostic::code, "excludes-opengl")));
}

TEST(Surface, BecomesTheForwardPassesAndACasterOnlyIfAsked) {
    const auto modesFor = [](const std::string& options) {
        const Shader shader = Loading().loadSubShader(surface("surf Lambert " + options, plainSurface));
        std::vector<LightMode> modes;
        for (const Pass& pass : shader.subShaders.at(0).passes) {
            modes.push_back(pass.lightMode);
        }
        return modes;
    };
    EXPECT_THAT(modesFor(""), ElementsAre(LightMode::ForwardBase, LightMode::ForwardAdd));
    EXPECT_THAT(modesFor("noforwardadd addshadow"), ElementsAre(LightMode::ForwardBase, LightMode::ShadowCaster));
}

TEST(Surface, OptionsSetTheStateAndTheVariants) {
    Loading loading;
    const Shader faded = loading.loadSubShader("Cull Off " + surface("surf Lambert alpha : fade", plainSurface));
    const std::vector<Pass>& passes = faded.subShaders.at(0).passes;
    EXPECT_EQ(stateOf(passes.at(0)).colorBlend, (BlendEquation{BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha}));
    EXPECT_EQ(stateOf(passes.at(1)).colorBlend, (BlendEquation{BlendFactor::SrcAlpha, BlendFactor::One}));
    EXPECT_FALSE(stateOf(passes.at(0)).depthWrite);
    EXPECT_EQ(stateOf(passes.at(0)).cull, CullMode::Off);

    const Keywords all{"DIRECTIONAL", "SHADOWS_SCREEN", "VERTEXLIGHT_ON", "FOG_EXP"};
    const auto keeps = [&](const std::string& options, std::size_t pass, const std::string& keyword) {
        const Shader shader = loading.loadSubShader(surface("surf Lambert " + options, plainSurface));
        return selectVariant(shader.subShaders.at(0).passes.at(pass), all).contains(keyword);
    };
    EXPECT_TRUE(keeps("", 0, "SHADOWS_SCREEN") && keeps("", 0, "VERTEXLIGHT_ON") && keeps("", 0, "FOG_EXP"));
    EXPECT_FALSE(keeps("noshadow", 0, "SHADOWS_SCREEN") || keeps("alpha", 0, "SHADOWS_SCREEN"));
    EXPECT_FALSE(keeps("novertexlights", 0, "VERTEXLIGHT_ON") || keeps("nofog", 0, "FOG_EXP"));
    EXPECT_FALSE(keeps("", 1, "SHADOWS_SCREEN"));
    EXPECT_TRUE(keeps("fullforwardshadows", 1, "SHADOWS_SCREEN"));
}

TEST(Surface, IsAnalysedAgainForEachOfItsOwnKeywords) {
    Loading loading;
    const Shader shader = loading.loadSubShader(surface("surf Lambert", R"(#pragma shader_feature BUMPS
        struct Input { float3 worldPos; };
        void surf(Input IN, inout SurfaceOutput o) {
            o.Albedo = 1;
        #ifdef BUMPS
            o.Normal = float3(0, 0.6, 0.8);
        #endif
        })"));
    const Pass& base = shader.subShaders.at(0).passes.at(0);
    const auto readsTangents = testing::Contains(glsl::VertexAttribute::Tangent);
    EXPECT_THAT(loading.translate(base).program.value().attributes, testing::Not(readsTangents));
    EXPECT_THAT(loading.translate(base, {"BUMPS"}).program.value().attributes, readsTangents);
}

struct Mistake {
    std::string subShader;
    int line;
    std::string message;
};

TEST(Load, EachMistakeGetsOneMessageOnTheUsersLine) {
    const std::string input = "struct Input { float3 worldPos; };\n";
    const std::string pass = "Pass { CGPROGRAM\n" + entryPoints + stages + "ENDCG }";
    const std::vector<Mistake> mistakes{
        {"Pass { CGPROGRAM\n#pragma vertex vert" + stages + "ENDCG }", 2, "no '#pragma fragment'"},
        {"Pass { CGPROGRAM\n#pragma vertex\n#pragma fragment frag" + stages + "ENDCG }", 3, "needs the name"},
        {"Pass { CGPROGRAM\n#pragma multi_compile_fwdbse\n" + entryPoints + stages + "ENDCG }", 3,
         "'multi_compile_fwdbase'?"},
        {"CGPROGRAM\n" + entryPoints + stages + "ENDCG", 2, "inside Pass"},
        {"Pass { " + surface("surf Lambert", plainSurface) + " }", 3, "remove the Pass"},
        {"Pass { CGPROGRAM\n#pragma require Int64\n#pragma require WaveBasic\nENDCG }", 3, "requires 'Int64'"},
        {"Pass { CGPROGRAM\n" + entryPoints +
             "float4 vert(uint i : SV_VertexID) : SV_POSITION { return i; }\n"
             "float4 frag() : SV_Target { return 1; }\nENDCG }",
         2, "DrawProcedural"},
        {pass + " Pass { HLSLPROGRAM\n#pragma raytracing test\nENDHLSL }", 8, "ray tracing"},
        {"Pass { Tags { \"LightMode\" = \"Custom\" } } UsePass \"VertexLit/SHADOWCASTER\"", 2, "no 'Custom' pass"},
        {"", 1, "draws nothing"},
        {"Tags { \"RenderPipeline\" = \"HDRenderPipeline\" }" + pass, 1, "High Definition"},
        {"Tags { \"LightMode\" = \"Deferred\" }" + pass, 2, "only for deferred"},
        {"Pass { HLSLPROGRAM\n#pragma raytracing test\nENDHLSL }", 2, "ray tracing"},
        {surface("surf Lambert exclude_path:forward", plainSurface), 2, "only for deferred"},
        {surface("surf", plainSurface), 3, "a lighting model"},
        {surface("surff Lambert", plainSurface), 3, "did you mean 'surf'?"},
        {surface("surf Lambret", plainSurface), 3, "did you mean 'Lambert'?"},
        {surface("surf Lambert adshadow", plainSurface), 3, "did you mean 'addshadow'?"},
        {surface("surf Lambert vertex:move", plainSurface), 3, "no vertex function named 'move'"},
        {surface("surf Standard", plainSurface), 5, "takes a 'SurfaceOutputStandard'"},
        {surface("surf Lambert", input + "void surf(Input IN, SurfaceOutput o) { }"), 5, "inout SurfaceOutput"},
        {surface("surf Lambert", input + "void surf(Input IN, inout SurfaceOutput o) {\no.Albdo = 1; }"), 6,
         "'Albedo'"},
        {surface("surf Lambert", "struct Input { float3 worldpos; };\nvoid surf(Input IN, inout SurfaceOutput o) { "
                                 "o.Albedo = IN.worldpos; }"),
         4, "did you mean 'worldPos'?"},
        {surface("surf Lambert", "struct Input { float3 worldRefl; };\nvoid surf(Input IN, inout SurfaceOutput o) { "
                                 "o.Normal = IN.worldRefl; }"),
         4, "INTERNAL_DATA"},
        {surface("surf Lambert", "struct Input { float2 uv_A; };\nfloat4 _A_ST;\nvoid surf(Input IN, inout "
                                 "SurfaceOutput o) { o.Alpha = IN.uv_A.x; }"),
         5, "redefinition of '_A_ST'"},
        {surface("surf Own", plainSurface + "\nhalf4 LightingOwn(SurfaceOutput s) { return 1; }"), 6,
         "(s, lightDir, atten)"},
        {surface("surf Own", plainSurface + "\nhalf4 LightingOwn(SurfaceOutput s, UnityGI gi) { return 1; }"), 6,
         "LightingOwn_GI"},
        {surface("surf Lambert vertex:move",
                 plainSurface + "\nstruct Lean { float4 vertex : POSITION; };\nvoid move(inout Lean v) { }"),
         7, "a member named 'normal'"},
    };
    Loading loading;
    for (const auto& [subShader, line, message] : mistakes) {
        const Diagnostics diagnostics = loading.diagnosticsOf(loading.loadSubShader(subShader));
        EXPECT_THAT(diagnostics,
                    ElementsAre(testing::AllOf(Field(&Diagnostic::message, HasSubstr(message)),
                                               Field(&Diagnostic::location, Field(&Location::line, line)))))
            << subShader << '\n'
            << (diagnostics.empty() ? "" : formatDiagnostic(diagnostics.back()));
    }
}

TEST(Load, EveryPrefixOfASurfaceProgramIsRefusedUntilItIsWhole) {
    const std::string code =
        "#pragma surface surf Lambert vertex:move tessellate:parts\nstruct Input { float2 uv_A; };\n"
        "void move(inout appdata_full v, out Input o) { }\nfloat4 parts() { return 2; }\n"
        "void surf(Input IN, inout SurfaceOutput o) { o.Alpha = IN.uv_A.x; }";
    Loading loading;
    for (std::size_t length = 0; length <= code.size(); ++length) {
        const Shader shader = loading.loadSubShader("CGPROGRAM\n" + code.substr(0, length) + "\nENDCG");
        EXPECT_EQ(hasErrors(loading.diagnosticsOf(shader)), length < code.size()) << length;
    }
}

} // namespace
} // namespace penumbra::shaderlab
