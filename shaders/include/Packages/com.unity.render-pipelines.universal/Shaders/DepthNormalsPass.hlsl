// A whole DepthNormals pass. With _ALPHATEST_ON it needs SurfaceInput.hlsl, _BaseMap_ST, _BaseColor and _Cutoff.
#ifndef UNIVERSAL_DEPTH_NORMALS_PASS_INCLUDED
#define UNIVERSAL_DEPTH_NORMALS_PASS_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "penumbra/UniversalCutout.hlsl"

/// What DepthNormalsVertex takes.
struct Attributes
{
    float4 positionOS : POSITION;
    float4 tangentOS : TANGENT;
    float2 texcoord : TEXCOORD0;
    float3 normal : NORMAL;
};

/// What DepthNormalsVertex hands on.
struct Varyings
{
    float4 positionCS : SV_POSITION;
    float2 uv : TEXCOORD1;
    float3 normalWS : TEXCOORD2;
    float4 tangentWS : TEXCOORD3;
};

/// The vertex function of a DepthNormals pass.
Varyings DepthNormalsVertex(Attributes input)
{
    Varyings output = (Varyings)0;
    output.positionCS = TransformObjectToHClip(input.positionOS.xyz);
    output.normalWS = TransformObjectToWorldNormal(input.normal);
    output.uv = PENUMBRA_CUTOUT_UV(input.texcoord);
#ifdef PENUMBRA_MAPPED_NORMAL
    output.uv = TRANSFORM_TEX(input.texcoord, _BaseMap);
    output.tangentWS = float4(TransformObjectToWorldDir(input.tangentOS.xyz), input.tangentOS.w);
#endif
    return output;
}

/// The fragment function of a DepthNormals pass: the world normal.
half4 DepthNormalsFragment(Varyings input) : SV_Target
{
    PENUMBRA_CUT_OUT(input.uv);
#ifdef PENUMBRA_MAPPED_NORMAL
    input.normalWS = TransformTangentToWorld(PENUMBRA_MAPPED_NORMAL(input.uv),
                                             CreateTangentToWorld(input.normalWS, input.tangentWS.xyz, input.tangentWS.w));
#endif
    return half4(NormalizeNormalPerPixel(input.normalWS), 0);
}

#endif
