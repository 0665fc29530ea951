// The properties of the Standard shader, and what they come to at a UV. In a float4 UV, zw is for the detail maps.
#ifndef UNITY_STANDARD_INPUT_INCLUDED
#define UNITY_STANDARD_INPUT_INCLUDED

#include "UnityCG.cginc"
#include "UnityPBSLighting.cginc"

#if defined(_DETAIL_MULX2) || defined(_DETAIL_MUL) || defined(_DETAIL_ADD) || defined(_DETAIL_LERP)
    #define _DETAIL 1
#endif
#if defined(_NORMALMAP) || defined(_DETAIL) || defined(_PARALLAXMAP)
    #define _TANGENT_TO_WORLD 1
#endif

half4 _Color;
half _Cutoff;
sampler2D _MainTex;
float4 _MainTex_ST;
sampler2D _MetallicGlossMap;
sampler2D _SpecGlossMap;
half _Metallic;
float _Glossiness;
float _GlossMapScale;
sampler2D _BumpMap;
half _BumpScale;
sampler2D _ParallaxMap;
half _Parallax;
sampler2D _OcclusionMap;
half _OcclusionStrength;
sampler2D _EmissionMap;
half4 _EmissionColor;
sampler2D _DetailMask;
sampler2D _DetailAlbedoMap;
float4 _DetailAlbedoMap_ST;
sampler2D _DetailNormalMap;
half _DetailNormalMapScale;
half _UVSec;

/// The vertex input of the Standard shader.
struct VertexInput
{
    float4 vertex : POSITION;
    half3 normal : NORMAL;
    float2 uv0 : TEXCOORD0;
    float2 uv1 : TEXCOORD1;
    float2 uv2 : TEXCOORD2;
    half4 tangent : TANGENT;
};

/// The main UV in xy and the detail UV in zw.
float4 TexCoords(VertexInput v)
{
    float2 detail = _UVSec == 0 ? v.uv0 : v.uv1;
    return float4(TRANSFORM_TEX(v.uv0, _MainTex), TRANSFORM_TEX(detail, _DetailAlbedoMap));
}

/// How strongly the detail maps show.
half DetailMask(float2 uv)
{
    return tex2D(_DetailMask, uv).a;
}

/// The tinted main texture with its detail.
half3 Albedo(float4 uv)
{
    half3 albedo = tex2D(_MainTex, uv.xy).rgb * _Color.rgb;
#ifdef _DETAIL
    albedo *= LerpWhiteTo(tex2D(_DetailAlbedoMap, uv.zw).rgb * unity_ColorSpaceDouble.rgb, DetailMask(uv.xy));
#endif
    return albedo;
}

/// The opacity.
half Alpha(float2 uv)
{
#ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    return _Color.a;
#else
    return tex2D(_MainTex, uv).a * _Color.a;
#endif
}

/// How much ambient light arrives.
half Occlusion(float2 uv)
{
    return LerpOneTo(tex2D(_OcclusionMap, uv).g, _OcclusionStrength);
}

half PenumbraSmoothness(float2 uv, half otherwise)
{
#ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    return tex2D(_MainTex, uv).a * _GlossMapScale;
#else
    return otherwise;
#endif
}

/// The specular colour, and the smoothness in alpha.
half4 SpecularGloss(float2 uv)
{
#ifdef _SPECGLOSSMAP
    half4 texel = tex2D(_SpecGlossMap, uv);
    return half4(texel.rgb, PenumbraSmoothness(uv, texel.a * _GlossMapScale));
#else
    return half4(_SpecColor.rgb, PenumbraSmoothness(uv, _Glossiness));
#endif
}

/// (metallic, smoothness).
half2 MetallicGloss(float2 uv)
{
#ifdef _METALLICGLOSSMAP
    half4 texel = tex2D(_MetallicGlossMap, uv);
    return half2(texel.r, PenumbraSmoothness(uv, texel.a * _GlossMapScale));
#else
    return half2(_Metallic, PenumbraSmoothness(uv, _Glossiness));
#endif
}

/// (metallic, smoothness), where _Glossiness and _SpecGlossMap hold roughness.
half2 MetallicRough(float2 uv)
{
#ifdef _SPECGLOSSMAP
    return half2(MetallicGloss(uv).x, 1 - tex2D(_SpecGlossMap, uv).r);
#else
    return half2(MetallicGloss(uv).x, 1 - _Glossiness);
#endif
}

/// The light that the surface gives off.
half3 Emission(float2 uv)
{
#ifdef _EMISSION
    return tex2D(_EmissionMap, uv).rgb * _EmissionColor.rgb;
#else
    return 0;
#endif
}

/// The normal map with its detail.
half3 NormalInTangentSpace(float4 uv)
{
    half3 normal = UnpackScaleNormal(tex2D(_BumpMap, uv.xy), _BumpScale);
#ifdef _DETAIL
    half3 detail = UnpackScaleNormal(tex2D(_DetailNormalMap, uv.zw), _DetailNormalMapScale);
    normal = lerp(normal, BlendNormals(normal, detail), DetailMask(uv.xy));
#endif
    return normal;
}

/// Shifts both UVs by the height map.
float4 Parallax(float4 uv, half3 tangentViewDir)
{
#ifdef _PARALLAXMAP
    uv += ParallaxOffset(tex2D(_ParallaxMap, uv.xy).g, _Parallax, tangentViewDir).xyxy;
#endif
    return uv;
}

#endif
