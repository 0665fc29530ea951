#pragma once

#include "support/drawing/Studio.h"

#include <fmt/format.h>

namespace penumbra::test {

struct ShaderParts {
    std::string_view result = "1";
    std::string_view declarations;
    std::string_view properties;
    /// Tags and state, for the SubShader.
    std::string_view state;
    std::string_view fallback;
};

/// One unlit pass. `result` may read i.uv and i.screen.
inline Material unlit(Studio& studio, const ShaderParts& parts) {
    return {.shader = studio.shader(
                fmt::format(R"(Shader "Test" {{ Properties {{ {} }} SubShader {{ {} Pass {{ CGPROGRAM
#pragma vertex vert
#pragma fragment frag
#include "UnityCG.cginc"
{}
struct v2f {{ float4 pos : SV_POSITION; float2 uv : TEXCOORD0; float4 screen : TEXCOORD1; }};
v2f vert(appdata_base v) {{ v2f o; o.pos = UnityObjectToClipPos(v.vertex); o.uv = v.texcoord.xy; o.screen = ComputeScreenPos(o.pos); return o; }}
float4 frag(v2f i) : SV_Target {{ return {}; }}
ENDCG }} }} {} }})",
                            parts.properties, parts.state, parts.declarations, parts.result, parts.fallback))};
}

/// White, and shows only how much of each light arrives: its falloff, cookie and shadow, whatever the angle.
inline Material lightMeter(Studio& studio) {
    return {.shader = studio.shader(R"(Shader "Meter" { SubShader { CGINCLUDE
#include "Lighting.cginc"
#include "AutoLight.cginc"
struct v2f { float4 pos : SV_POSITION; float3 world : TEXCOORD0; SHADOW_COORDS(1) };
v2f vert(appdata_base v) { v2f o; o.pos = UnityObjectToClipPos(v.vertex); o.world = mul(unity_ObjectToWorld, v.vertex).xyz; TRANSFER_SHADOW(o) return o; }
float4 frag(v2f i) : SV_Target { UNITY_LIGHT_ATTENUATION(reach, i, i.world) return float4(_LightColor0.rgb * reach, 1); }
ENDCG
Pass { Tags { "LightMode" = "ForwardBase" } CGPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma multi_compile_fwdbase
ENDCG }
Pass { Tags { "LightMode" = "ForwardAdd" } Blend One One CGPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma multi_compile_fwdadd_fullshadows
ENDCG } } Fallback "VertexLit" })")};
}

inline Material colored(glm::vec4 color) {
    return {.shader = "Unlit/Color", .values = {{"_Color", color}}};
}

inline constexpr glm::vec3 black(0);
inline constexpr glm::vec3 white(1);

} // namespace penumbra::test
