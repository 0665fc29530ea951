#include "glsl/Translator.h"
#include "hlsl/Intrinsics.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>
#include <regex>

namespace penumbra::test {
namespace {

using glsl::VertexAttribute;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

bool hasBudget(const std::string& loop) {
    return programOf("int n; static const int four = 4;\nfloat4 frag() : SV_Target { float s = 0; " + loop +
                     " return s; }")
        .budgetedLoop.has_value();
}

TEST(Glsl, KeepsTheUsersNamesAndOnlyWhatIsReached) {
    const glsl::Program program =
        programOf("float4 _Tint, _Unused;\nfloat unused() { return _Unused.x; }\n"
                  "half3 brighten(half3 color, float by) {\n  color *= by + 1;\n  return saturate(color);\n}\n"
                  "float4 frag() : SV_Target { return float4(brighten(_Tint.rgb, 2), 1); }");
    const glsl::StageText& fragment = program.stages[1];
    EXPECT_EQ(fragment.text, R"(#version 410 core
uniform vec4 _Tint;
layout(location = 0) out vec4 pn_target0;

vec3 brighten(vec3 color, float by) {
    color *= by + 1.0;
    return clamp(color, 0.0, 1.0);
}

vec4 frag() {
    return vec4(brighten(_Tint.xyz, 2.0), 1.0);
}

void main() {
    vec4 pn_result = frag();
    pn_target0 = pn_result;
}
)");
    ASSERT_EQ(fragment.lines.size(), 17U);
    EXPECT_EQ(fragment.lines[0].source, -1);
    EXPECT_EQ(fragment.lines[6].line, 5);
    EXPECT_EQ(program.sources[fragment.lines[6].source]->path(), "main");
    EXPECT_THAT(program.stages[0].text, HasSubstr("invariant gl_Position;"));
}

TEST(Glsl, IsTheSameAfterEditsThatChangeNoCode) {
    const std::string fragment = "float4 frag() : SV_Target { for (int i = 0; i < 2; i++); return i; }";
    EXPECT_EQ(programOf(fragment).stages[1].text,
              programOf("// note\n\nfloat unused(float x) { return x; }\n  " + fragment).stages[1].text);
}

TEST(Glsl, FollowsARewriteOfTheTree) {
    const auto replaceNumbers = [](hlsl::Module& module) {
        forEachRoot(*module.definitionOf("frag")->body,
                    [](hlsl::Expr& root) { forEachExpr(root, [](hlsl::Expr& expr) { expr.value = 42; }); });
    };
    EXPECT_THAT(programOf("", replaceNumbers).stages[1].text, HasSubstr("return vec4(42.0);"));
}

TEST(Reflection, ListsTheUniformsThatAreRead) {
    const glsl::Program program =
        programOf("struct Lamp { float3 at; int kinds[2]; }; Lamp lamps[2]; float3x4 m; bool input; float unread;\n"
                  "float4 vert(uniform uint2 size) : SV_POSITION { return m[0] + size.x; }\n"
                  "float4 frag() : SV_Target { return m[1] + lamps[1].at.x + input; }");
    std::vector<std::string> rows;
    rows.reserve(program.uniforms.size());
    for (const glsl::Uniform& u : program.uniforms) {
        rows.push_back(u.name + ' ' + u.glslName + ' ' + "fiub"[static_cast<int>(u.scalar)] + std::to_string(u.rows) +
                       std::to_string(u.columns) + std::to_string(u.arrayLength) + (u.inVertexStage ? " early" : ""));
    }
    EXPECT_THAT(rows, ElementsAre("size pn_given6_size u120 early", "m m f340 early", "lamps[0].at lamps[0].at f130",
                                  "lamps[0].kinds lamps[0].kinds i112", "lamps[1].at lamps[1].at f130",
                                  "lamps[1].kinds lamps[1].kinds i112", "input input_ b110"));
}

TEST(Reflection, ListsTheAttributesThatAreRead) {
    const std::string input =
        "struct In { float4 uv : TEXCOORD2; float4 p : POSITION; float3 n : NORMAL; float4 c : COLOR; };\n";
    EXPECT_THAT(
        programOf(input +
                  "float4 f(In v) { v.c = 0; return v.p + v.uv; }\nfloat4 vert(In v) : SV_POSITION { return f(v); }")
            .attributes,
        ElementsAre(VertexAttribute::Position,
                    static_cast<VertexAttribute>(static_cast<int>(VertexAttribute::TexCoord0) + 2)));
    EXPECT_EQ(programOf(input + "In vert(In v) { return v; }").attributes.size(), 4U);
}

TEST(Reflection, ListsEachPairOfTextureAndState) {
    const glsl::Program program = programOf(R"(
        Texture2D a; TextureCube b; sampler3D c; SamplerState samplera, point_clamp; SamplerComparisonState compare;
        float4 read(Texture2D t, SamplerState s) { return t.Sample(s, 0); }
        float4 frag() : SV_Target { return b.SampleCmpLevelZero(compare, 1, 0) + tex3D(c, 0) + read(a, samplera) + read(a, point_clamp); })");
    std::vector<std::string> rows;
    rows.reserve(program.samplers.size());
    for (const glsl::Sampler& s : program.samplers) {
        rows.push_back(s.textureName + ' ' + s.stateName + ' ' + std::to_string(static_cast<int>(s.shape)) +
                       (s.compares ? " compares" : ""));
    }
    EXPECT_THAT(rows, ElementsAre("b compare 2 compares", "c  1", "a samplera 0", "a point_clamp 0"));
}

TEST(Reflection, ListsBuffersByBinding) {
    const glsl::Program program = programOf(R"(
        struct Particle { float3 at; bool alive; };
        StructuredBuffer<Particle> particles; RWStructuredBuffer<uint> counts : register(u1); ByteAddressBuffer raw;
        float4 vert(uint id : SV_VertexID) : SV_POSITION { return particles[id].at.xyzz + asfloat(raw.Load4(id * 16)); }
        float4 frag() : SV_Target {
            uint count, stride, before;
            particles.GetDimensions(count, stride);
            counts[0] += 1;
            InterlockedAdd(counts[1], 2, before);
            return count + before + particles.Load(1).alive;
        })");
    EXPECT_THAT(program.buffers, ElementsAre("particles", "raw", "counts"));
    EXPECT_THAT(program.stages[1].text, HasSubstr("binding = 2) buffer"));
}

TEST(Glsl, EmptyStructsCanPassBetweenStages) {
    EXPECT_EQ(programOf("struct None {}; None vert(None n) { return n; }\nstruct V { float4 p : SV_POSITION; };\n"
                        "[maxvertexcount(1)] void geom(point None n[1], inout PointStream<V> s) { s.Append((V)0); }")
                  .input,
              glsl::InputPrimitive::Points);
}

TEST(Glsl, NamesThatAreApartInHlslStayApart) {
    const auto programWith = [](const std::string& declarations, const std::string& parameters,
                                const std::string& body) {
        return programOf(declarations + "\nfloat4 frag(" + parameters + ") : SV_Target { " + body + " }");
    };
    const std::string longName(2000, 'a');
    programWith("", "", "float " + longName + "1 = 1, " + longName + "2 = 2; return 1;");
    programWith("float a__, a_X;", "", "a__ = 1; a_X = 2; return a__ + a_X;");
    programWith("", "float a__ : A, float a_X : B", "return a__ + a_X;");
    programWith("void vert(out float a : A__, out float b : A_X) {}", "float a : A__, float b : A_X", "return a + b;");
    programWith("struct p0 { float x; }; struct zeros { p0 p; }; float k;", "", "zeros z[20]; return ((p0)k).x;");
    programWith("struct { float x; } u; struct { int y; } w; float4 vert() : POSITION { return w.y + u.x; }", "",
                "return u.x;");
    EXPECT_EQ(programWith("Texture2D a_b, a; SamplerState c, b_c;", "", "return a_b.Sample(c, 0) + a.Sample(b_c, 0);")
                  .samplers.size(),
              2U);
    EXPECT_EQ(programWith("float x; float2 global() { return x; } float4 vert(uniform int x) : POSITION { return x; }",
                          "uniform float2 x", "return x.x + global().x;")
                  .uniforms.size(),
              3U);
    EXPECT_EQ(programWith("#ifdef SHADER_STAGE_VERTEX\nfloat u;\n#else\nint u;\n#endif\n"
                          "float4 vert() : POSITION { return u; }",
                          "", "return u;")
                  .uniforms.size(),
              2U);
}

TEST(Glsl, AnInfiniteConstantValidates) {
    EXPECT_THAT(programOf("static const float far = 1e39; float4 frag() : SV_Target { return far; }").stages[1].text,
                HasSubstr("far = uintBitsToFloat(0x7F800000u);"));
}

TEST(Glsl, ABufferOfNothingIsRefused) {
    EXPECT_EQ(summary(translated("struct E {}; StructuredBuffer<E> b;").diagnostics),
              "main:1:14 'StructuredBuffer' needs a suitable type in angle brackets");
}

TEST(Glsl, EveryTextureMethodValidatesOnEveryShape) {
    for (const std::string shape : {"1D", "2D", "3D", "Cube", "2DArray", "CubeArray"}) {
        const bool isCube = shape.starts_with("Cube");
        std::string calls = "t.Sample(s, 0) + t.SampleBias(s, 0, 1) + t.SampleLevel(s, 0, 1) + t.SampleGrad(s, 0, 0, "
                            "0) + t.CalculateLevelOfDetail(s, 0)";
        calls += isCube ? ""
                        : " + t.Sample(s, 0, 1) + t.SampleBias(s, 0, 1, 1) + t.SampleLevel(s, 0, 1, 1) + "
                          "t.SampleGrad(s, 0, 0, 0, 1) + t.Load(0, 1) + t[0]";
        calls +=
            shape == "1D" || shape == "3D"
                ? ""
                : " + t.SampleCmp(c, 0, 0) + t.SampleCmpLevelZero(c, 0, 0) + t.Gather(s, 0) + t.GatherCmp(c, 0, 0)";
        calls += shape.starts_with("2D")
                     ? " + t.SampleCmp(c, 0, 0, 1) + t.SampleCmpLevelZero(c, 0, 0, 1) + t.GatherAlpha(s, 0, 1)"
                     : "";
        const std::string sizes = shape == "1D" ? "n" : shape == "2D" || shape == "Cube" ? "n, n" : "n, n, n";
        const std::string text =
            fmt::format("Texture{0} t; SamplerState s; SamplerComparisonState c; float4 frag() : SV_Target {{ "
                        "uint n; t.GetDimensions({1}); t.GetDimensions(0, {1}, n); return {2}; }}",
                        shape, sizes, calls);
        EXPECT_FALSE(programOf(text).samplers.empty());
    }
}

TEST(Glsl, AComparisonInAnArrayKeepsEachOffset) {
    const glsl::Program program =
        programOf("Texture2DArray t; SamplerComparisonState c; float4 frag() : SV_Target { return "
                  "t.SampleCmp(c, 0, 0, int2(1, -2)) + t.SampleCmp(c, 0, 0, int2(-1, 2)); }");
    for (const std::string offset : {"ivec2(1, -2)", "ivec2(-1, 2)"}) {
        EXPECT_THAT(program.stages[1].text,
                    HasSubstr("textureGradOffset(p0, vec4(p1, p2), dFdx(p1.xy), dFdy(p1.xy), " + offset));
    }
}

TEST(Glsl, EveryIntrinsicValidatesOnEveryTypeThatItTakes) {
    for (const hlsl::Intrinsic& intrinsic : hlsl::intrinsicFunctions()) {
        int accepted = 0;
        for (const std::string type : {"float", "half3", "int", "uint4", "bool2", "float1x3", "float3x3", "int2x3"}) {
            std::string call = std::string(intrinsic.name) + '(';
            for (const char letter : intrinsic.parameters.substr(0, intrinsic.parameters.find('?'))) {
                call.append(call.ends_with('(') ? "" : ", ")
                    .append(letter == 't'   ? "t"
                            : letter == 'a' ? "data[0]"
                                            : "x");
            }
            const std::string sampler = intrinsic.sampler.empty() ? "" : std::string(intrinsic.sampler) + " t; ";
            const std::string text =
                fmt::format("{}RWStructuredBuffer<int> data; {} x; float4 frag() : SV_Target {{ {}); return 1; }}",
                            sampler, type, call);
            accepted += translated(text).program ? 1 : 0;
        }
        EXPECT_GT(accepted, 0) << intrinsic.name;
    }
}

TEST(LoopBudget, SparesLoopsThatPlainlyEnd) {
    for (const char* loop :
         {"for (int i = 0; i < four; i++) s += i;", "for (float x = 1; x >= -1; x -= 0.25) s += x;",
          "int i, most = 9; for (i = 0; i <= most; i += 2) s += i;", "for (uint i = 4; i > 0; --i) s += i;",
          "[unroll(8)] while (s < n) s++;", "do { s++; } while (0);"}) {
        EXPECT_FALSE(hasBudget(loop)) << loop;
    }
}

TEST(LoopBudget, CoversAllOthers) {
    for (const char* loop :
         {"while (s < n) s++;", "for (;;) s++;", "for (int i = 0; i < n; i++) s++;", "for (int i = 0; i < 4; i--) s++;",
          "for (int i = 0; i < 4; i++) i--;", "for (int i = 0; i < 4; i += 0.5) s++;",
          "for (uint i = 4; i >= 0; i--) s++;", "for (float x = 0; x < 1e8; x++) s++;", "for (int i = 0; i < 4; s++);",
          "for (int i = 0; i < 4000; i++) for (int j = 0; j < 4000; j++) s++;"}) {
        EXPECT_TRUE(hasBudget(loop)) << loop;
    }
}

TEST(LoopBudget, CountsThroughCalls) {
    const auto budgetedLoopWith = [](int bound) {
        return programOf(fmt::format("float inner(float s) {{ for (int i = 0; i < {0}; i++) s = sin(s); return s; }}\n"
                                     "float between(float s) {{ return inner(s); }}\n"
                                     "float4 frag() : SV_Target {{ float s = 1; for (int i = 0; i < {0}; i++) s += "
                                     "between(s); return s; }}",
                                     bound))
            .budgetedLoop;
    };
    EXPECT_FALSE(budgetedLoopWith(1'000));
    EXPECT_EQ(budgetedLoopWith(100'000).value().line, 1);
}

TEST(LoopBudget, SpentInTheVertexStageReachesTheFragmentStage) {
    const glsl::Program program =
        programOf("float n;\nfloat4 vert() : SV_POSITION { float s = 0;\nwhile (s < n) s++; return s; }");
    EXPECT_EQ(program.budgetedLoop->line, 3);
    EXPECT_THAT(program.stages[1].text, HasSubstr("if (penumbra_keepOnlySpent && !(pn_vs_spent > 0.0)) discard;"));
    EXPECT_THAT(programOf("").stages[1].text, Not(HasSubstr(glsl::keepOnlySpentUniform)));
}

TEST(Glsl, ThatIsSpelledOutPastTheLimitIsRefused) {
    // `@` differs from one copy to the next.
    for (const auto& [declaration, statement] :
         {std::pair("", "x += ((float4[65536 - @])x)[1].x;"), std::pair("S list@[65536];", "x += list@[0].a;"),
          std::pair("sampler2D list@[65536];", "x += tex2D(list@[0], 0).a;")}) {
        const auto copies = [](const std::string& pattern) {
            std::string text;
            for (int copy = 0; copy < 1000; ++copy) {
                text += std::regex_replace(pattern, std::regex("@"), std::to_string(copy));
            }
            return text;
        };
        const glsl::Translation translation =
            translated("struct S { float a; };" + copies(declaration) + "float4 frag() : SV_Target { float x = 0;" +
                       copies(statement) + "return x; }");
        ASSERT_EQ(translation.diagnostics.size(), 1U) << statement;
        EXPECT_NE(translation.diagnostics[0].message.find("limit of 64 MiB"), std::string::npos) << statement;
    }
}

constexpr std::string_view manyFeatures = R"(#define SCALE(v, k) ((v) * k##.0)
#if defined(SCALE) && 1
typedef float2 Pair;
#endif
cbuffer Values { float4x4 m; half4 tint[2]; }
Texture2D<float4> map; SamplerState state; sampler2D old;
static const int count = 2;
struct V { float4 pos : SV_POSITION; nointerpolation Pair uv : TEXCOORD0; float sum() { return uv.x + uv.y; } };
void split(in float3 a, out Pair b, float k = 1.5e0f) { b = a.xy * k; }
V vert(float4 p : POSITION) { V v = (V)0; v.pos = mul(m, p); split(p.xyz, v.uv); return v; }
[maxvertexcount(3)] void geom(triangle V input[3], inout TriangleStream<V> stream) { stream.Append(input[0]); }
float4 frag(V v) : SV_Target {
    float weights[count] = { 0.25, v.sum() }; /* note */
    float4 c = map.Sample(state, v.uv) + tex2D(old, SCALE(v.uv, 2));
    [unroll] for (int i = 0; i < count; ++i) { c += i > 0 ? tint[i] * weights[i] : -m._m00_m11.xyxy; }
    switch (i & 3) { case 1: discard; default: break; }
    do { c.rg %= 2; } while (!any(c < 0));
    if (c.a) return c; else return float4(pow(c.rgb, 2), 1);
})";

// translated() checks that each gives either an error or GLSL that validates.
TEST(HalfTypedText, EveryPrefixIsHandled) {
    EXPECT_EQ(programOf(std::string(manyFeatures)).stages.size(), 3U);
    for (std::size_t length = 0; length < manyFeatures.size(); ++length) {
        translated(std::string(manyFeatures.substr(0, length)));
    }
}

TEST(HalfTypedText, RandomCutsAndPastesAreHandled) {
    std::mt19937 random(1);
    int accepted = 0;
    for (int round = 0; round < 4000; ++round) {
        std::string text(manyFeatures);
        const std::string pasted(
            manyFeatures.substr(random() % manyFeatures.size(), random() % 2 == 0 ? 0 : random() % 12));
        const std::size_t at = random() % text.size();
        accepted += translated(text.replace(at, random() % 8, pasted)).program ? 1 : 0;
    }
    EXPECT_GT(accepted, 100);
}

} // namespace
} // namespace penumbra::test
