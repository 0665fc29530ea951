#include "glsl/Translator.h"

namespace penumbra::test {
namespace {

struct Mistake {
    std::string_view text;
    /// The one error, as "line:column message".
    std::string_view error;
};

void expectError(const std::string& text, std::string_view error) {
    EXPECT_EQ(summary(translated(text).diagnostics), "main:" + std::string(error)) << text;
}

/// Each text becomes line 2, inside the fragment function.
void expectErrorsInBody(std::initializer_list<Mistake> mistakes) {
    for (const auto& [text, error] : mistakes) {
        expectError("sampler2D _MainTex; samplerCUBE _Sky; Texture2D _Map; SamplerState sampler_Map; float4 _Color; "
                    "float4x4 _M; "
                    "struct v2f { float2 uv : TEXCOORD0; }; float twice(float x) { return 2 * x; } void give(out float "
                    "x) { x = 1; } "
                    "float4 frag(v2f i) : SV_Target {\n" +
                        std::string(text) + "\nreturn 1; }",
                    error);
    }
}

void expectErrors(std::initializer_list<Mistake> mistakes) {
    for (const auto& [text, error] : mistakes) {
        expectError(std::string(text), error);
    }
}

// clang-format off
TEST(Mistakes, InPunctuation) {
    expectErrorsInBody({
        {"float a = 1", "2:12 expected ';' after '1'"},
        {"float a = 1 float b = 2;", "2:13 expected ';', but found 'float'"},
        {"float a = (1 + 2;", "2:17 expected ')', but found ';'"},
        {"float a = 1 + 2);", "2:16 expected ';', but found ')'"},
        {"float2 a = float2(1 2);", "2:21 expected ',' or ')', but found '2'"},
        {"float2 a = float2(1, 2, );", "2:25 expected an expression, but found ')'"},
        {"float a = ;", "2:11 expected an expression, but found ';'"},
        {"float a = 2x;", "2:11 '2x' is neither a number nor a name"},
        {"float a = 1,5;", "2:13 expected a name, but found '5'"},
        {"if i.uv.x > 0 { }", "2:4 expected '(', but found 'i'"},
        {"if (true); { } else { }", "2:16 this 'else' has no 'if'; check for a ';' after the condition, or for missing braces"},
        {"for (int n = 0, n < 3, n++) { }", "2:19 expected ';', but found '<'"},
        {"float half = 0.5;", "2:7 'half' is a type of HLSL, so it cannot be a name"},
        {"float2 point = 0;", "2:8 'point' is a keyword of HLSL, so it cannot be a name"},
        {"float a = float;", "2:11 expected a value, but found the type 'float'"},
        {"if (true) {", "4:8 'vert' starts a function inside another; is a '}' missing before it, or an '='?"},
        {"}", "3:1 expected a declaration, but found 'return'"},
    });
    expectErrors({
        {"struct S { float a; }\nfloat b;", "1:22 expected ';' after '}'"},
        {"float4 _Color\nfloat b;", "1:14 expected ';' after '_Color'"},
        {"struct S { float2 uv TEXCOORD0; };", "1:22 expected ';', but found 'TEXCOORD0'"},
        {"float f(x) { return x; }", "1:10 expected a parameter's name, but found ')'"},
        {"_Color = 1;", "1:1 expected a declaration, but found '_Color'"},
        {"stray\nfloat4 _Color;", "1:1 expected a declaration, but found 'stray'"},
        {"float4 frag() : SV_Target { return 1; } float4 vert() : SV_POSITION { return 1; } /* note", "1:83 this comment has no closing '*/'"},
    });
}

TEST(Mistakes, InPastedText) {
    expectErrorsInBody({
        {"float\u00A0a\u00A0=\u00A01;\nfloat\u00A0b;", "2:6 unexpected non-breaking space (U+00A0); replace it with a plain space"},
        {"float a = 1\uFF1B", "2:12 unexpected full-width semicolon; replace it with ;"},
        {"/* \u5149 */ float a\u200B = 1;", "2:16 unexpected zero-width space (U+200B); delete it"},
        {"float \u989C\u8272 = 1;", "2:7 unexpected character '\u989C'"},
    });
}

TEST(Mistakes, InDirectives) {
    expectErrors({
        {"#include \"missing\"\nfloat4 f() { return fromThere; }", "1:10 cannot find 'missing'"},
        {"#include missing", "1:10 expected a file's name in straight double quotes after #include"},
        {"#inclde \"a\"", "1:2 unknown directive '#inclde'; did you mean 'include'?"},
        {"#ifdef A", "1:2 this #ifdef has no #endif"},
        {"#endif", "1:2 this #endif has no #if"},
        {"#if 1\n#else\n#else\n#endif", "3:2 this #else comes after #else"},
        {"#if A &&\n#endif", "1:2 expected a number or a name in the condition of #if"},
        {"#error needs a light", "1:1 #error needs a light"},
        {"#define F(a, b) a\nfloat x = F(1);", "2:11 the macro 'F' takes 2 arguments, not 1"},
        {"#define PI 3.14;\nfloat f() { return sin(PI); }", "2:24 in the macro 'PI': expected ',' or ')', but found ';'"},
        {"#define PI = 3.14\nfloat f() { return PI; }", "2:20 in the macro 'PI': expected an expression, but found '='"},
    });
}

TEST(Mistakes, InNames) {
    expectErrorsInBody({
        {"float4 a = _Colour * _Colour;", "2:12 unknown name '_Colour'; did you mean '_Color'?"},
        {"float albedo = 1; float a = albdo;", "2:29 unknown name 'albdo'; did you mean 'albedo'?"},
        {"{ float inner = 1; } float a = inner;", "2:32 unknown name 'inner'"},
        {"flaot a = 1; a += 1;", "2:1 unknown type 'flaot'; did you mean 'float'?"},
        {"vec3 a = vec3(1, 2, 3);", "2:1 unknown type 'vec3', which is GLSL; did you mean 'float3'?"},
        {"float a = mix(0, 1, 0.5);", "2:11 unknown function 'mix', which is GLSL; did you mean 'lerp'?"},
        {"float4 a = texture2D(_MainTex, i.uv);", "2:12 'texture2D' is a type in HLSL; to read a texture, use tex2D()"},
        {"float4 a = tex2d(_MainTex, i.uv);", "2:12 unknown function 'tex2d'; did you mean 'tex2D'?"},
        {"float2 a = i.UV;", "2:14 'v2f' has no member 'UV'; did you mean 'uv'?"},
        {"float2 a = v2f.uv;", "2:12 'v2f' is a type, not a value"},
        {"float a = sin;", "2:11 'sin' is a function, not a value"},
        {"float a = 1; float a = 2;", "2:20 'a' is already defined"},
        {"float length = 1; float a = length(i.uv);", "2:29 'length' is a variable here, so it cannot be called; rename the variable"},
        {"float a = 1; float b = a(1 + a);", "2:24 'a' is a variable here, so it cannot be called; is a '*' missing?"},
    });
    expectErrors({
        {"float f() { return g(); }\nfloat g() { return 1; }", "1:20 'g' is used before it is declared; move its declaration up"},
        {"float f() { return _Late; }\nfloat _Late;", "1:20 '_Late' is used before it is declared; move its declaration up"},
        {"float a;\nfloat2 a;", "2:8 'a' is already defined"},
        {"float f() { return 1; }\nint f() { return 2; }", "2:5 'f' is already defined"},
        {"struct S { float a; float a; };", "1:27 this struct already has a member 'a'"},
        {"struct S : float3 { float a; };", "1:12 a struct can only inherit from a struct, not from a float3"},
    });
}

TEST(Mistakes, InTypes) {
    expectErrorsInBody({
        {"float4 a = _Color.rgb;", "2:12 cannot convert float3 to float4 to initialise 'a'; add the missing component, as in float4(value, 1)"},
        {"return i.uv;", "2:8 cannot convert float2 to float4 to return it from 'frag'; add the missing components, as in float4(value, 0, 1)"},
        {"float4 a = _MainTex;", "2:12 cannot convert sampler2D to float4 to initialise 'a'; read a colour from it, as in tex2D(texture, uv)"},
        {"v2f o = 0;", "2:9 cannot convert int to v2f to initialise 'o'; cast it, as in (v2f)0"},
        {"float3 a = (float3)i.uv;", "2:12 cannot cast float2 to float3; add the missing component, as in float3(value, 1)"},
        {"float4 a = float4(1, 0, 0);", "2:12 float4 needs 4 components, but gets 3"},
        {"float4 a = float4(_Color, 1);", "2:12 float4 needs 4 components, but gets 5"},
        {"float3 a = float3(1);", "2:12 float3 needs 3 components, but gets 1; to fill them all, write (float3)value"},
        {"float a[3] = { 1, 2 };", "2:14 float[3] needs 3 values, but these braces hold 2"},
        {"v2f o = v2f(i.uv);", "2:9 only numbers, vectors and matrices have constructors; fill a v2f with braces or member by member"},
        {"float a = i.uv.z;", "2:16 float2 has no 'z'; it only has 'xy'"},
        {"float2 a = _Color.xg;", "2:19 float4 has no 'xg'; a swizzle is up to four letters, all from 'xyzw' or all from 'rgba'"},
        {"float a = _M.x;", "2:14 float4x4 has no 'x'; a matrix has members such as _m00, and rows such as m[0]"},
        {"float a = _MainTex.r;", "2:20 'sampler2D' has no member 'r'; read a colour from it first, as in tex2D(texture, uv)"},
        {"float4 a = _M * _Color;", "2:15 '*' cannot take a float4x4 and a float4; to transform by a matrix, use mul()"},
        {"float a = i.uv.x ^ 2;", "2:18 '^' cannot take a float and an int; for a power, use pow()"},
        {"float a = i + 1;", "2:13 '+' cannot take a v2f and an int"},
        {"if (i.uv > 0) { }", "2:5 a condition must be a single value, but this is a bool2; use any() or all()"},
        {"float a = _Color[4];", "2:18 index 4 is outside float4, which goes from 0 to 3"},
        {"float a = i.uv.x[0];", "2:17 a float cannot be indexed"},
        {"int n = 3; float a[n];", "2:20 an array's length must be a constant: a number, a #define or a 'static const'"},
        {"int a = 1 / 0;", "2:13 this divides an integer by zero"},
    });
}

TEST(Mistakes, InCallsAndAssignments) {
    expectErrorsInBody({
        {"float a = lerp(0, 1);", "2:11 'lerp' takes 3 arguments, not 2"},
        {"float a = twice();", "2:11 'twice' takes 1 argument, not 0"},
        {"float a = twice(i);", "2:17 cannot convert v2f to float for 'twice'"},
        {"float3 a = cross(i.uv, 1);", "2:18 cannot convert float2 to float3 for 'cross'; add the missing component, as in float3(value, 1)"},
        {"float4 a = tex2D(_Color, i.uv);", "2:18 'tex2D' needs a sampler2D, but this is a float4"},
        {"float4 a = tex2D(_Sky, i.uv);", "2:18 'tex2D' needs a sampler2D, but this is a samplerCUBE"},
        {"float4 a = tex2D(_Map, i.uv);", "2:18 'tex2D' needs a sampler2D, but this is a Texture2D; read that with its Sample() method"},
        {"float4 a = tex2Dlod(_MainTex, i.uv);", "2:31 cannot convert float2 to float4 for 'tex2Dlod'; add the missing components, as in float4(value, 0, 1)"},
        {"float4 a = _Map.Sample(i.uv, i.uv);", "2:24 'Sample' needs a SamplerState here, but this is a float2"},
        {"float4 a = _Map.Sampel(sampler_Map, i.uv);", "2:17 'Texture2D' has no method 'Sampel'; did you mean 'Sample'?"},
        {"float4 a = _MainTex.Sample(sampler_Map, i.uv);", "2:21 'sampler2D' has no method 'Sample'; read it with tex2D(), or declare a Texture2D and a SamplerState"},
        {"give(1);", "2:6 this is a result and not a variable, so it cannot be written to"},
        {"for (int n = 0; n < 2;) { _Map.Sample(sampler_Map, i.uv, n); n++; }", "2:58 a texel offset must be a constant from -8 to 7"},
        {"sin(i.uv.x) = 1;", "2:1 this is a result and not a variable, so it cannot be written to"},
        {"const float a = 1; a += 1;", "2:20 'a' is const, so it cannot be written to"},
        {"i.uv.xx = 1;", "2:1 'xx' names a component twice, so it cannot be written to"},
        {"break;", "2:1 'break' must be inside a loop"},
        {"return;", "2:1 'frag' must return a float4"},
        {"switch (1) { case 0: i.uv = 0; case 1: break; }", "2:14 this case must end with 'break' or 'return'"},
    });
    expectErrors({
        {"void f() { return 1; }", "1:19 'f' is void, so it cannot return a value"},
        {"float4 frag() : SV_Target { }", "1:8 'frag' can reach its end without returning a float4"},
        {"float x;\nfloat4 frag() : SV_Target { if (x > 0) return 1; }", "2:8 'frag' can reach its end without returning a float4"},
        {"void f(out float x = 1) { }", "1:22 an 'out' parameter cannot have a default value"},
        {"float g() { return 1; }\nvoid f(float x = g()) { }", "2:18 a default value must be a constant"},
        {"float f(); float g() { return f(); }\nint f() { return 1; }", "2:5 'f' was declared with another result or other 'out' parameters"},
        {"float f(float x) { return f(x); }", "1:27 'f' calls itself; shaders cannot recurse, so use a loop"},
        {"float f();\nfloat4 frag() : SV_Target { return f(); }", "2:36 'f' is declared but never defined"},
        {"void f(float3 a) { } void f(float4 a) { }\nvoid g(float2 a) { f(a); }", "2:20 no form of 'f' takes (float2)"},
        {"void f(float2 a) { } void f(float3 a) { }\nvoid g() { f(1.0); }", "2:12 more than one form of 'f' takes (float)"},
    });
}

TEST(Mistakes, InStages) {
    expectErrors({
        {"float4 frag() { return 1; }", "1:8 the result of 'frag' needs a semantic, as in ': SV_Target'"},
        {"float4 frag() : SV_Taget { return 1; }", "1:17 a fragment function cannot output 'SV_Taget'; its colour is SV_Target"},
        {"struct v2f { float4 p : SV_POSITION; float2 uv; };\nv2f vert() { return (v2f)0; }", "1:45 'uv' needs a semantic, as in ': TEXCOORD0'"},
        {"struct v2f { float2 a : TEXCOORD1;\nfloat2 b : TEXCOORD1; };\nv2f vert() { return (v2f)0; }",
         "2:12 TEXCOORD1 is already used by 'a'; each output needs a semantic of its own"},
        {"sampler2D t;\nfloat4 vert() : SV_POSITION { return tex2D(t, 0); }",
         "2:38 'tex2D' only works in the fragment stage; name the mip level, as in tex2Dlod(texture, float4(uv, 0, 0))"},
        {"float4 vert() : SV_POSITION { clip(-1); return 0; }", "1:31 'clip' only works in the fragment stage"},
        {"sampler2D a, b; float x;\nfloat4 frag() : SV_Target { return tex2D(x > 0 ? a : b, 0); }",
         "2:42 this sampler2D is not set, or is chosen while the shader runs; it must always stand for one declared at the top level"},
        {"struct V { float4 p : SV_POSITION; };\nvoid geom(triangle V v[3], inout TriangleStream<V> s) { }",
         "2:6 'geom' needs [maxvertexcount(N)] before it, with N from 1 to 1024"},
        {"struct V { float4 p : SV_POSITION; };\n[maxvertexcount(1)] void geom(point V v[1], inout PointStream<V> a, inout PointStream<V> b) { }",
         "2:90 a second stream is not supported"},
        {"struct V { float4 p : SV_POSITION; };\nvoid vert(inout PointStream<V> s) { s.RestartStrip(); }", "2:39 'RestartStrip' only works in the geometry stage"},
        {"RWTexture2D<float4> t;\nvoid f() { t[int2(0, 0)] = 1; }", "2:12 RWTexture2D is not supported"},
    });
}
// clang-format on

TEST(Mistakes, AMisspeltEntryPointGetsASuggestionAtItsPragma) {
    Workbench bench;
    const hlsl::ProgramSource source = Workbench::program("// frgament\nfloat4 fragment() : SV_Target { return 1; }");
    const glsl::EntryPoint entry{glsl::Stage::Fragment, "frgament", {source.chunks[0].file.get(), 3, 11}};
    EXPECT_EQ(summary(glsl::translate(bench.frontend, source, {entry}).diagnostics),
              "main:1:4 there is no function named 'frgament'; did you mean 'fragment'?");
}

TEST(Mistakes, ATextureThatABranchChoosesIsRefused) {
    for (const std::string choice :
         {"sampler2D t; if (x > 1) t = a; else if (x > 0) t = b; else t = c; return t;",
          "sampler2D t = a; if (x > 1) t = b; if (x > 0) t = c; return t;", "if (x > 0) return a; return b;"}) {
        expectError("sampler2D a, b, c; float x; sampler2D pick() { " + choice +
                        " }\nfloat4 frag() : SV_Target { return tex2D(pick(), 0); }",
                    "2:42 this sampler2D is not set, or is chosen while the shader runs; it must always stand for one "
                    "declared at the top level");
    }
    EXPECT_TRUE(translated("sampler2D a; float x; sampler2D pick() { if (x > 0) return a; return a; }\n"
                           "float4 frag() : SV_Target { return tex2D(pick(), 0); }")
                    .program);
}

TEST(Mistakes, ATextureThatABranchAssignsThroughAParameterIsRefused) {
    for (const auto& [callee, call] :
         {std::pair("if (x > 0) t = b;", "set(t);"), std::pair("if (x > 0) return; t = b;", "set(t);"),
          std::pair("t = b;", "if (x > 0) set(t);")}) {
        expectError(std::string("sampler2D a, b; float x; void set(inout sampler2D t) { ") + callee +
                        " } float4 frag() : SV_Target { sampler2D t = a; " + call + "\nreturn tex2D(t, 0); }",
                    "2:14 this sampler2D is not set, or is chosen while the shader runs; it must always stand for one "
                    "declared at the top level");
    }
}

TEST(Mistakes, SeparateCausesAreAllReported) {
    EXPECT_EQ(summary(translated("void f() { float a = 1\nfloat b = 2\n}\nvoid g() { float c = ; }").diagnostics),
              "main:1:23 expected ';' after '1'\nmain:2:12 expected ';' after '2'\nmain:4:22 expected an expression, "
              "but found ';'");
}

TEST(Mistakes, ThoseThatUnityAcceptsAreWarnings) {
    const glsl::Translation translation = translated("float k = 2;\nfloat4 frag(float4 uv : TEXCOORD3) : SV_Target {\n"
                                                     "float2 a = uv; return a.x * k; }\nfloat unused() { }");
    EXPECT_TRUE(translation.program);
    EXPECT_EQ(summary(translation.diagnostics, Severity::Warning),
              "main:1:7 'k' is a uniform, so its initialiser is ignored; declare it 'static' to keep the value\n"
              "main:3:12 this float4 is cut down to a float2\n"
              "main:2:20 the stage before has no TEXCOORD3 output, so 'uv' is zero");
}

} // namespace
} // namespace penumbra::test
