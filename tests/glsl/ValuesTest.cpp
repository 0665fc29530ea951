#include "glsl/Pixel.h"

namespace penumbra::test {
namespace {

struct Case {
    std::string_view declarations;
    std::string_view body;
    glm::vec4 color;
};

void expectColors(std::initializer_list<Case> cases, float tolerance = 0.001F) {
    for (const auto& [declarations, body, color] : cases) {
        EXPECT_TRUE(isNear(colorOf(declarations, body), color, tolerance)) << declarations << '\n' << body;
    }
}

// _V is (-0.5, 2, 3, 0.25) throughout.
// clang-format off
TEST(Values, WhereGlslIsUndefined) {
    expectColors({
        {"static const int n = 6;", "float e = 8; return float4(pow(_V.x, 3), pow(_V.x, n), pow(-_V.y, e), pow(_V.x, -2));", {-0.125, 0.015625, 256, 4}},
        {"", "return float4(isnan(pow(_V.x, _V.z)), pow(_V.y - 2, _V.y - 2), pow(_V.y - 2, _V.y), pow(_V.y, _V.z));", {1, 1, 0, 8}},
        {"", "return float4(smoothstep(1, 0, _V.w), smoothstep(_V.y, 2, _V.zx), clamp(0, _V.z, _V.y));", {0.84375, 1, 0, 2}},
        {"", "return float4(fmod(-_V.z, 2), _V.z % -2, frac(_V.x), atan2(_V.y - 2, _V.y - 2));", {-1, 1, 0.5, 0}},
        {"", "int a = -7 * _V.y / 2, b = _V.y; return float4(a / b, a % b, 7 % -b, (uint)_V.x);", {-3, -1, 1, 0}},
        {"", "int zero = _V.w, least = 0x80000000; uint one = 1; return float4(one / zero == 0xFFFFFFFF, least / (zero - 1) == least, 1 << (zero + 33), -8 >> (zero + 1));", {1, 1, 2, -4}},
        {"void skip(out float2 a) { a.x = 1; }", "float2 a = 5; skip(a); float b; float c[20]; return float4(a, b, c[19]);", {1, 0, 0, 0}},
        {"", "float a[3] = { 1, 2, 3 }; a[_V.z * 100] += 1; return float4(a[0], a[1], a[2], a[-_V.y]);", {1, 2, 4, 1}},
    });
}

TEST(Values, OfConversions) {
    expectColors({
        {"float sum(float2 a, float2 b) { return a.x + b.y; }", "return sum(_V, _V.z);", glm::vec4(2.5)},
        {"", "float3 ones = 1; return float4(max(ones, _V), dot(_V, ones));", {1, 2, 3, 4.5}},
        {"", "return (_V.z > 1) * _V - !_V + (true + true);", {1.5, 4, 5, 2.25}},
        {"", "return float4(_V.y.xx, 3.xx) + (0.5).rrrr;", {2.5, 2.5, 3.5, 3.5}},
        {"", "return float4(7 / 2, 7 / 2.0, (int)(_V.x * 5), (_V.x, _V.y, _V.z));", {3, 3.5, -2, 3}},
        {"", "return float4(1e-8 * _V.y * 1e8, 2.h + .25f, 0x1F + 010, 3000000000 < 0);", {2, 2.25, 39, 1}},
        {"struct A { float2 p[2]; }; struct B { A a; int3x3 m; };", "B b = (B)_V.y, z = (struct B)0; return float4(b.a.p[1], b.m[2].x, z.m._33);", {2, 2, 2, 0}},
        {"struct A { float a; int b; float2 c; };", "A a = (A)_V.xzyw; float e[4] = (float[4])a; return (float4)e;", {-0.5, 3, 2, 0.25}},
        {"struct A { float a; float2 b; };", "A a[] = { _V, { 5 }, 6 }; return float4(a[0].b, a[1].a, a[1].b.y) + a.Length;", {4, 5, 2.25, 8}},
        {"void halve(inout float2 a) { a /= 2; }", "int2 n = _V.yz * 3; float4 v = _V; halve(n); halve((float2)v); return float4(n, v.yz);", {3, 4, 1, 3}},
        {"", "int n = 7; n *= _V.w * 2; float3 v = 1; v += _V; return float4(v, n);", {0.5, 3, 4, 3}},
    });
}

TEST(Values, OfMatrices) {
    expectColors({
        {"", "float2x2 m = float2x2(_V); return float4(mul(m, float2(2, 1)), mul(float2(2, 1), m));", {1, 6.25, 2, 4.25}},
        {"", "float2x2 m = (float2x2)_V; return (float4)(m * m + 1);", {1.25, 5, 10, 1.0625}},
        {"", "float2x3 a = { _V.xyz, 1, 2, 3 }; float3x2 b = transpose(a); return float4(mul(a, b));", {13.25, 12.5, 12.5, 14}},
        {"", "float4x4 m = { _V, _V * 2, _V * 3, _V * 4 }; return float4(mul(m, float3(0, 1, 0)).zw, ((float3x3)m)[2].yz);", {6, 8, 6, 9}},
        {"", "float3x3 m = _V.y; m._m01_m20 += float2(1, 2); m._33_32.y = 7; m._11_22++; return m._m01_m20_m21_m11;", {3, 4, 7, 3}},
        {"", "int2x2 m = int2x2(1, 2, _V.z, 4); m[1].y = 5; return float4(mul(m, int2(1, 1)), (-m / 2)[1]);", {3, 8, -1, -2}},
        {"", "float2x1 c = _V.yz; float1x2 r = _V.zw; return float4(mul(c, r)) + mul(r, c);", {12.75, 7.25, 15.75, 7.5}},
        {"", "float2x2 m = float2x2(_V); return float4(abs(m)[0].x, any(m < 0), all(m > 0), determinant(m)) + float4(m > 1 ? m : 0);", {0.5, 3, 3, -6.125}},
    });
}

TEST(Values, OfLogicAndControl) {
    expectColors({
        {"", "return (_V < 0 || _V > 2.5) ? -_V : 1;", {0.5, 1, -3, 1}},
        {"static float n; bool count() { n++; return true; }", "bool a = _V.x > 0 && count(); float b = _V.x < 0 ? 1 : count(); return float4(a, b, n, 0);", {0, 1, 2, 0}},
        {"", "float s = 0; for (int i = 0; i < 4; i++) s += i; for (int i = 1, j = 2; i < 3; i++) { float i = 10; s += i; } return float4(s, i, j, 0);", {26, 3, 2, 0}},
        {"", "int n = 0, m = 0; [unroll(3)] while (n < _V.y * 10) n++; do { if (++m == 2) continue; } while (m < _V.z); return float4(n, m, 0, 0);", {3, 3, 0, 0}},
        {"float pick(uint n) { switch (n) { case 1: case 1 + 1: return 5; case 3: { break; } default: return 7; } return 6; }", "return float4(pick(_V.y), pick(_V.z), pick(9), 0);", {5, 6, 7, 0}},
        {"", "int a[2] = { 7, 9 }, i = 0; a[i++] %= 4; return float4(a[0], a[1], i, 1 - -i);", {3, 9, 1, 2}},
        {"", "clip(_V.yz); if (_V.x > 0) discard; return 1;", glm::vec4(1)},
        {"", "clip(_V); return 1;", {0, 0, 0, 1}},
    });
}

TEST(Values, OfFunctionsAndGlobals) {
    expectColors({
        {"static int calls; float2 next() { ++calls; return float2(10, 20) * calls; }", "return next()[next().x == 10];", glm::vec4(40)},
        {"float f(float x) { return 1; } float f(fixed x) { return 2; } float f(int x) { return 3; }", "half h = _V.y; return float4(f(_V.y), f(h * 2.0), f(1), f(1.0));", {1, 2, 3, 1}},
        {"float f(float2 x) { return 2; } float f(float3 x) { return 3; } float g(int x) { return 1; } float g(float2 x) { return 2; }", "return float4(f(_V), f(_V.xy), g(_V.x), g(true));", {3, 2, 2, 1}},
        {"float2 min(float2 a, float2 b) { return a + b; }", "return float4(min(_V.y, _V.z), min(_V, 1).zw);", {5, 5, 1, 0.25}},
        {"float later(float x, float k = 4); float first() { return later(1); } float later(float x, float k) { return x * k; }", "return float4(first(), later(1, 2), 0, 0);", {4, 2, 0, 0}},
        {"void f(out float2 o, inout float k) { o = k; k *= 2; }", "float4 c = _V; f(c.wx, c.z); return c;", {3, 2, 6, 3}},
        {"void bump() { _V.y += 1; } static float before = _V.y; static float2 both = { before, before * 2 }; float ignored = 9;", "bump(); return float4(_V.y, both, ignored);", {3, 2, 4, 0}},
        {"float next() { static int n = 10; return n++; } static const float table[2][2] = { 1, 2, 3, 4 };", "next(); return float4(next(), table[1][_V.w], table[0][1], 0);", {11, 3, 2, 0}},
        {"struct Base { float a; }; struct S : Base { float n; void add(float x) { n += x + a; } float twice(); static float one() { return 1; } }; float S::twice() { add(n); return n; }",
         "S s = { 0, 1 }; s.add(_V.y); const S fixedS = s; return float4(s.n, fixedS.twice(), fixedS.n, S::one());", {3, 6, 3, 1}},
        {"cbuffer Values : register(b1) { float4 zero : packoffset(c0); }; typedef float2 Pair; namespace Maths { float three() { return 3; } }", "vector<float, 2> p = (Pair)-1 + Pair(1, 2); return float4(p, Maths::three(), zero.x);", {0, 1, 3, 0}},
        {"float mix(float a) { return -a; } float main(float input_) { float input = 1; return input + input_; } struct output { float filter; };",
         "output output = { 2 }; float vec3 = 1, gl_x = 2, a__b = 3, sample = 4, texture = 5; return float4(mix(vec3), main(output.filter), gl_x + a__b, sample + texture);", {-1, 3, 5, 9}},
    });
}

TEST(Values, OfInheritedMethods) {
    expectColors({
        {"struct A { float a; void add(float x) { a += x; } float get() { return a; } }; struct B : A { int b; }; struct C : B { float c; float get() { add(c); return A::get() * 10; } };",
         "C c = { 1, 7, 2 }; c.add(_V.z); float got = c.get(); const B b = { 5, 0 }; return float4(got, c.a, c.b, b.get());", {60, 6, 7, 5}},
        {"struct A { float a; void add() { a++; } }; struct B : A { float a; };", "B b[2] = { 1, 2, 3, 4 }; int n = 0; b[n++].add(); return (float4)b + n;", {3, 3, 4, 5}},
        {"struct A { static float f() { return 1; } float g() { return 5; } }; struct B : A { float b; }; struct C { static float f() { return A::f() + 1; } };",
         "B b = { 3 }; return float4(B::f(), C::f(), b.g(), b.b);", {1, 2, 5, 3}},
        {"sampler2D _Tex; struct A { sampler2D s; float k; float red() { return k * tex2D(s, 0.875).r; } }; struct B : A { float b; };", "B b = { _Tex, 2, 3 }; return b.red();", glm::vec4(2)},
    });
}

TEST(Values, AnIndexWithEffectsIsWorkedOutOnce) {
    expectColors({
        {"void add(inout float x) { x += 1; }", "int a[3] = { 1, 5, 9 }, n = 0; add(a[n++]); return float4(a[0], a[1], a[2], n);", {2, 5, 9, 1}},
        {"", "float2x2 m[3]; int n = 0; m[n++]._11_22 = 1; return float4(m[0]._11_22, m[1]._22, n);", {1, 1, 0, 1}},
        {"", "float4 v[3]; int n = 0; (float2)v[n++] += 2; return float4(v[0].xyz, n);", {2, 2, 0, 1}},
    });
}

TEST(Values, OfIntrinsics) {
    expectColors({
        {"", "return float4(round(_V.x), round(_V.y + 1.5), sign(_V.x), rcp(_V.w));", {0, 4, -1, 4}},
        {"", "return float4(log10(_V.y * 50), rsqrt(_V.w), ldexp(_V.z, _V.y), mad(_V.y, _V.z, 1));", {2, 2, 12, 7}},
        {"", "return float4(acos(_V.x), asin(_V.x), atan2(_V.y - 2, -1), atan2(-_V.y, 0));", {2.0944, -0.5236, 3.1416, -1.5708}},
        {"", "float s, c; int whole; sincos(_V.y, s, c); float part = modf(_V.x - 2, whole); return float4(s, c, part, whole);", {0.9093, -0.4161, -0.5, -2}},
        {"", "return lit(_V.w, _V.y, _V.z) + dst(_V, _V);", {2, 4.25, 11, 1.25}},
        {"", "uint n = _V.z * 4; return float4(countbits(n), firstbithigh(n), reversebits(n) >> 28, asfloat(asuint(_V.y) + (1 << 23)));", {2, 3, 3, 4}},
        {"", "return float4(f16tof32(f32tof16(_V.xz)), f32tof16(_V.y) == 0x4000, isfinite(1 / (_V.y - 2)));", {-0.5, 3, 1, 0}},
        {"", "return float4(ddx(uv.x), ddy(uv.y), fwidth(uv.x + uv.y), uv.x);", {0.25, 0.25, 0.5, 0.375}},
    });
}

TEST(Values, OfTextures) {
    constexpr float third = 1.0F / 3;
    expectColors({
        {"sampler2D _Tex; struct A { int2 n; sampler2D s; float k, more; }; struct B { float n[2]; sampler2D s; int k; }; struct C { float2 n; sampler2D s; int k; };",
         "A a = { 1, 2, _Tex, 3.5, 4 }; C c = (B)a; return float4(c.n, c.k, tex2D(c.s, uv).r);", {1, 2, 3, third}},
        {"sampler2D _Tex; float4 read(sampler2D s, float2 at) { float4 _Tex = tex2D(s, at); return _Tex; }",
         "sampler2D mine = _Tex; return float4(read(mine, uv).r, tex2Dlod(_Tex, float4(0.875, 0, 0, 0)).r, tex2Dproj(_Tex, float4(1.25, 0.25, 0, 2)).rg);", {third, 1, 2 * third, 0}},
        {"Texture2D _Tex; SamplerState sampler_Tex, point_clamp_sampler; struct Pair { Texture2D t; SamplerState s; float k; }; Pair pair(SamplerState s) { Pair p; p.t = _Tex; p.s = s; p.k = 2; return p; } "
         "float red(Pair p, float u) { return p.k * p.t.SampleLevel(p.s, float2(u, 0.5), 0).r; }",
         "return float4(red(pair(sampler_Tex), 1.375), red(pair(point_clamp_sampler), 1.375), _Tex.Sample(sampler_Tex, uv, int2(1, -1)).rg);", {2 * third, 2, 2 * third, 0}},
        {"Texture2D<float2> _Tex;", "float w, h, levels; _Tex.GetDimensions(1, w, h, levels); return float4(_Tex.Load(int3(3, 1, 0)) + _Tex[uint2(9, 9)], w, levels);", {1, third, 2, 3}},
        {"Texture2D _Tex; SamplerState sampler_Tex;", "return _Tex.GatherGreen(sampler_Tex, 0.5);", {2 * third, 2 * third, third, third}},
    }, 0.01F);
}

TEST(Values, OfTexturesThatACallAssigns) {
    // At u = 1.375, a state that repeats reads 1/3 and one that clamps reads 1.
    const std::string common =
        "Texture2D _Tex, _Other; SamplerState sampler_Tex, point_clamp_sampler; float red(Texture2D t, SamplerState s) { return 3 * t.SampleLevel(s, float2(1.375, 0.5), 0).r; } "
        "void get(out Texture2D t) { t = _Tex; } void pass_on(out Texture2D t) { get(t); if (_V.x > 0) return; } "
        "void swap(inout SamplerState a, inout SamplerState b) { SamplerState c = a; a = b; b = c; } "
        "SamplerState take(inout SamplerState s) { SamplerState old = s; s = point_clamp_sampler; return old; } "
        "struct A { float k; SamplerState s; void hold() { s = point_clamp_sampler; k++; } }; struct B : A { Texture2D t; };";
    expectColors({
        {common, "Texture2D t = _Other, u[2]; get(t); pass_on(u[1]); SamplerState a = sampler_Tex, b = point_clamp_sampler; swap(a, b); return float4(red(t, a), red(u[1], b), 0, 0);", {3, 1, 0, 0}},
        {common, "SamplerState s = sampler_Tex, old = take(s); return float4(red(_Tex, old), red(_Tex, s), 0, 0);", {1, 3, 0, 0}},
        {common, "B b = { 1, sampler_Tex, _Other }; get(b.t); float before = red(b.t, b.s); b.hold(); return float4(before, red(b.t, b.s), b.k, 0);", {1, 3, 2, 0}},
    }, 0.01F);
}

TEST(Values, OfLoopsThatHoldCountedLoops) {
    // The inner loops are short enough to unroll: llvmpipe ends all loops itself after 65,535 iterations.
    constexpr std::string_view octaves = "float octaves(int n) { float s = 0; for (int i = 0; i < 10; i++) s++; return s; } "
                                         "float thrice() { return octaves(0) + octaves(1) + octaves(2); }";
    expectColors({
        {"", "int n = 0, m = 0; while (_V.y > 0) { n++; for (int i = 0; i < 25; i++) m++; } return float4(n == 40000, m == 1000000, 0, 0);", {1, 1, 0, 0}},
        {octaves, "float s = 0; while (_V.y > 0) s += thrice(); return s == 33334 * 30;", glm::vec4(1)},
        {octaves, "float s = 0; for (int n = 0; n < _V.y * 400; n++) s += thrice() + thrice(); return s == 800 * 60;", glm::vec4(1)},
    });
}
// clang-format on

TEST(Values, OfALongTableOfIntegers) {
    std::string table = "static const int table[2048] = { 0x80000001, 2 * 3";
    for (int index = 2; index < 2048; ++index) {
        table += ", -" + std::to_string(index);
    }
    table += " };";
    const std::string body = "return float4(table[_V.w] < 0, table[-2 * _V.x], table[_V.y], table[_V.y * 1000]);";
    EXPECT_TRUE(isNear(colorOf(table, body), glm::vec4(1, 6, -2, -2000)));
    // NVIDIA's driver refuses it with a sign or an operator in it.
    const std::string text = programOf(table + "int n; float4 frag() : SV_Target { return table[n]; }").stages[1].text;
    EXPECT_NE(text.find("(0x80000001, 0x6, 0xfffffffe, "), std::string::npos);
}

} // namespace
} // namespace penumbra::test
