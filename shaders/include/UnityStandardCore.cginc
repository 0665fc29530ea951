// The forward passes of the Standard shader, under the names that shaders built on it use.
#ifndef UNITY_STANDARD_CORE_INCLUDED
#define UNITY_STANDARD_CORE_INCLUDED

#include "UnityStandardInput.cginc"
#include "AutoLight.cginc"

/// A surface point, ready for the BRDF. eyeVec points away from the camera.
struct FragmentCommonData
{
    half3 diffColor;
    half3 specColor;
    half oneMinusReflectivity;
    half smoothness;
    float3 normalWorld;
    float3 eyeVec;
    half alpha;
    float3 posWorld;
};

FragmentCommonData PenumbraMetallicSurface(float4 uv, half2 metallicAndSmoothness)
{
    FragmentCommonData s = (FragmentCommonData)0;
    s.diffColor = DiffuseAndSpecularFromMetallic(Albedo(uv), metallicAndSmoothness.x, s.specColor, s.oneMinusReflectivity);
    s.smoothness = metallicAndSmoothness.y;
    return s;
}

/// The surface's colours from the metallic and smoothness properties.
FragmentCommonData MetallicSetup(float4 uv)
{
    return PenumbraMetallicSurface(uv, MetallicGloss(uv.xy));
}

/// The surface's colours from the metallic and roughness properties.
FragmentCommonData RoughnessSetup(float4 uv)
{
    return PenumbraMetallicSurface(uv, MetallicRough(uv.xy));
}

/// The surface's colours from the specular and smoothness properties.
FragmentCommonData SpecularSetup(float4 uv)
{
    half4 specular = SpecularGloss(uv.xy);
    FragmentCommonData s = (FragmentCommonData)0;
    s.diffColor = EnergyConservationBetweenDiffuseAndSpecular(Albedo(uv), specular.rgb, s.oneMinusReflectivity);
    s.specColor = specular.rgb;
    s.smoothness = specular.a;
    return s;
}

#ifndef UNITY_SETUP_BRDF_INPUT
    #define UNITY_SETUP_BRDF_INPUT SpecularSetup
#endif

/// The light of a ForwardBase pass.
UnityLight MainLight()
{
    return PenumbraDirectLight(_LightColor0.rgb, _WorldSpaceLightPos0.xyz).light;
}

/// The light of a ForwardAdd pass.
UnityLight AdditiveLight(half3 lightDir, half atten)
{
    return PenumbraDirectLight(_LightColor0.rgb * atten, normalize(lightDir)).light;
}

/// No light.
UnityLight DummyLight()
{
    return PenumbraDirectLight(0, half3(0, 1, 0)).light;
}

/// No ambient light and no reflections.
UnityIndirect ZeroIndirect()
{
    return (UnityIndirect)0;
}

#define NormalizePerVertexNormal(normal) (normal)
#define NormalizePerPixelNormal(normal) normalize(normal)

/// The world normal with the normal maps applied. The basis holds the tangent, bitangent and normal in xyz.
float3 PerPixelWorldNormal(float4 uv, float4 basis[3])
{
#if defined(_NORMALMAP) || defined(_DETAIL)
    return normalize(mul(NormalInTangentSpace(uv), float3x3(basis[0].xyz, basis[1].xyz, basis[2].xyz)));
#else
    return normalize(basis[2].xyz);
#endif
}

/// Reads all the maps, and discards the fragment in Cutout mode.
FragmentCommonData FragmentSetup(inout float4 uv, float3 eyeVec, half3 tangentViewDir, float4 basis[3], float3 worldPos)
{
    uv = Parallax(uv, tangentViewDir);
    half alpha = Alpha(uv.xy);
#ifdef _ALPHATEST_ON
    clip(alpha - _Cutoff);
#endif
    FragmentCommonData s = UNITY_SETUP_BRDF_INPUT(uv);
    s.diffColor = PreMultiplyAlpha(s.diffColor, alpha, s.oneMinusReflectivity, s.alpha);
    s.normalWorld = PerPixelWorldNormal(uv, basis);
    s.eyeVec = normalize(eyeVec);
    s.posWorld = worldPos;
    return s;
}

/// All the light that reaches a surface point in ForwardBase.
UnityGI FragmentGI(FragmentCommonData s, half occlusion, half4 vertexLight, half atten, UnityLight light)
{
    return UnityGlobalIllumination(PenumbraGIInput(light, s.posWorld, -s.eyeVec, atten, vertexLight.rgb), occlusion,
                                   s.normalWorld, UnityGlossyEnvironmentSetup(s.smoothness, -s.eyeVec, s.normalWorld, 0));
}

/// Gives a colour the alpha that the rendering mode calls for.
half4 OutputForward(half4 color, half alpha)
{
#if defined(_ALPHABLEND_ON) || defined(_ALPHAPREMULTIPLY_ON)
    return half4(color.rgb, alpha);
#else
    return half4(color.rgb, 1);
#endif
}

/// The vertex lights, for FragmentGI.
half4 VertexGIForward(VertexInput v, float3 worldPos, half3 worldNormal)
{
#ifdef VERTEXLIGHT_ON
    return half4(ShadeSHPerVertex(worldNormal, PenumbraVertexLights(worldPos, worldNormal)), 0);
#else
    return 0;
#endif
}

/// The vertex output of both forward passes. The three w of the basis hold the world position.
struct VertexOutputForwardBase
{
    float4 pos : SV_POSITION;
    float4 tex : TEXCOORD0;
    float4 eyeVec : TEXCOORD1;
    float4 tangentToWorldAndPackedData[3] : TEXCOORD2;
    half4 ambientOrLightmapUV : TEXCOORD5;
    UNITY_SHADOW_COORDS(6)
    UNITY_FOG_COORDS(7)
};

#define VertexOutputForwardAdd VertexOutputForwardBase

#define PENUMBRA_BASIS(i, c) float3(i.tangentToWorldAndPackedData[0].c, i.tangentToWorldAndPackedData[1].c, i.tangentToWorldAndPackedData[2].c)
#define IN_WORLDPOS(i) PENUMBRA_BASIS(i, w)
#define IN_WORLDPOS_FWDADD(i) IN_WORLDPOS(i)
#define IN_LIGHTDIR_FWDADD(i) UnityWorldSpaceLightDir(IN_WORLDPOS(i))
#define IN_VIEWDIR4PARALLAX(i) (-mul(i.eyeVec.xyz, float3x3(PENUMBRA_BASIS(i, x), PENUMBRA_BASIS(i, y), PENUMBRA_BASIS(i, z))))
/// Declares a FragmentCommonData from the fragment input `i`.
#define FRAGMENT_SETUP(name) FragmentCommonData name = \
    FragmentSetup(i.tex, i.eyeVec.xyz, IN_VIEWDIR4PARALLAX(i), i.tangentToWorldAndPackedData, IN_WORLDPOS(i));
#define FRAGMENT_SETUP_FWDADD(name) FRAGMENT_SETUP(name)

/// The Standard shader's vertex function.
VertexOutputForwardBase vertForwardBase(VertexInput v)
{
    float3 worldPos = mul(unity_ObjectToWorld, float4(v.vertex.xyz, 1)).xyz;
    float3 worldNormal = UnityObjectToWorldNormal(v.normal);
#ifdef _TANGENT_TO_WORLD
    float3x3 basis = CreateTangentToWorldPerVertex(worldNormal, UnityObjectToWorldDir(v.tangent.xyz), v.tangent.w);
#else
    float3x3 basis = float3x3(float3(0, 0, 0), float3(0, 0, 0), worldNormal);
#endif
    VertexOutputForwardBase o = (VertexOutputForwardBase)0;
    o.pos = UnityObjectToClipPos(v.vertex);
    o.tex = TexCoords(v);
    o.eyeVec.xyz = worldPos - _WorldSpaceCameraPos;
    o.tangentToWorldAndPackedData[0] = float4(basis[0], worldPos.x);
    o.tangentToWorldAndPackedData[1] = float4(basis[1], worldPos.y);
    o.tangentToWorldAndPackedData[2] = float4(basis[2], worldPos.z);
    o.ambientOrLightmapUV = VertexGIForward(v, worldPos, worldNormal);
    UNITY_TRANSFER_SHADOW(o, v.uv1);
    UNITY_TRANSFER_FOG(o, o.pos);
    return o;
}

half4 PenumbraShadeSurface(FragmentCommonData s, UnityLight light, UnityIndirect indirect)
{
    return UNITY_BRDF_PBS(s.diffColor, s.specColor, s.oneMinusReflectivity, s.smoothness, s.normalWorld, -s.eyeVec, light,
                          indirect);
}

/// The Standard shader's colour in ForwardBase.
half4 fragForwardBaseInternal(VertexOutputForwardBase i)
{
    FRAGMENT_SETUP(s)
    UNITY_LIGHT_ATTENUATION(atten, i, s.posWorld)
    UnityGI gi = FragmentGI(s, Occlusion(i.tex.xy), i.ambientOrLightmapUV, atten, MainLight());
    half4 color = PenumbraShadeSurface(s, gi.light, gi.indirect);
    color.rgb += Emission(i.tex.xy);
    UNITY_APPLY_FOG(i.fogCoord, color);
    return OutputForward(color, s.alpha);
}

/// The Standard shader's colour in ForwardAdd.
half4 fragForwardAddInternal(VertexOutputForwardAdd i)
{
    FRAGMENT_SETUP(s)
    UNITY_LIGHT_ATTENUATION(atten, i, s.posWorld)
    half4 color = PenumbraShadeSurface(s, AdditiveLight(UnityWorldSpaceLightDir(s.posWorld), atten), ZeroIndirect());
    UNITY_APPLY_FOG_COLOR(i.fogCoord, color, half4(0, 0, 0, 0));
    return OutputForward(color, s.alpha);
}

VertexOutputForwardAdd vertForwardAdd(VertexInput v) { return vertForwardBase(v); }
half4 fragForwardBase(VertexOutputForwardBase i) : SV_Target { return fragForwardBaseInternal(i); }
half4 fragForwardAdd(VertexOutputForwardAdd i) : SV_Target { return fragForwardAddInternal(i); }

#endif
