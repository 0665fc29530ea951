#define JOIN(a, b) a##b
#define CALL(f, ...) f(__VA_ARGS__)
#define SIZE 2
#if defined(JOIN) && SIZE * 2 > 3 || !defined OTHER
typedef JOIN(float, 2) Pair[SIZE];
#elif 1 / SIZE
#error unreached
#else
#undef SIZE
#endif
#pragma once
#line 20
cbuffer Values : register(b0) { Pair pair; half4 tint : packoffset(c2); }
struct Base { float k; float twice() { return k * 2; } static float one() { return 1; } };
struct More : Base { float j; void set(float v); };
void More::set(float v) { j = v + twice() + Base::twice() + __LINE__; }
namespace Space { float half_() { return 0.5f; } }
float4 frag(uniform More given) : COLOR {
    More m = given; /* a copy */
    m.set(CALL(max, pair[0].x, Base::one()));
    return tint * ((Base)m).twice() * m.twice() * Space::half_(); // done
}
