// The uniforms that the renderer sets for every shader.
#ifndef UNITY_SHADER_VARIABLES_INCLUDED
#define UNITY_SHADER_VARIABLES_INCLUDED

#ifdef UNIVERSAL_SHADER_VARIABLES_INCLUDED
    #error URP and the built-in pipeline declare the same variables. Beside the includes of URP, leave out UnityCG.cginc and its like
#endif

#include "HLSLSupport.cginc"
#include "penumbra/FrameVariables.hlsl"

#if defined(DIRECTIONAL) || defined(DIRECTIONAL_COOKIE)
    #define USING_DIRECTIONAL_LIGHT
#endif
#if defined(USING_DIRECTIONAL_LIGHT) || defined(POINT) || defined(POINT_COOKIE) || defined(SPOT)
    #define USING_LIGHT_MULTI_COMPILE
#endif

/// (direction to the light, 0) for a directional light, otherwise (position, 1).
float4 _WorldSpaceLightPos0;
/// The light's position, and 1 over its range.
float4 _LightPositionRange;
/// Turns a distance from a point light into the depth that its shadow cube holds.
float4 _LightProjectionParams;

/// The world x of the four vertex lights, in ForwardBase.
float4 unity_4LightPosX0;
/// The world y of the four vertex lights.
float4 unity_4LightPosY0;
/// The world z of the four vertex lights.
float4 unity_4LightPosZ0;
/// The falloff of the four vertex lights: 25 / range squared.
float4 unity_4LightAtten0;
/// The colours of the vertex lights.
half4 unity_LightColor[8];
/// In a Vertex pass: each light's view-space position, or with w = 0 its direction.
float4 unity_LightPosition[8];
/// In a Vertex pass: (cosine of half the spot angle, spot edge scale, falloff, range squared).
half4 unity_LightAtten[8];
/// In a Vertex pass: each spot light's view-space direction.
float4 unity_SpotDirection[8];

/// The sky's mean colour, which a surface reflects when its reflections are off.
fixed4 unity_IndirectSpecColor;

/// x moves a caster's depth, y clamps it to the near plane, z is the normal bias.
float4 unity_LightShadowBias;
/// The world to the shadow map of each cascade.
float4x4 unity_WorldToShadow[4];
/// x is 1 minus the shadow's strength; z and w fade it with distance.
half4 _LightShadowData;
/// The point from which shadows fade.
float4 unity_ShadowFadeCenterAndType;
/// The centre of the sphere around each shadow cascade, and in w its squared radius.
float4 unity_ShadowSplitSpheres[4];
/// The squared radius of the sphere around each shadow cascade.
float4 unity_ShadowSplitSqRadii;
/// The view depth at which each shadow cascade starts.
float4 _LightSplitsNear;
/// The view depth at which each shadow cascade ends.
float4 _LightSplitsFar;
/// The colour of real-time shadows on subtractive lightmaps.
fixed4 unity_ShadowColor;

/// The surroundings, more blurred in each mip level. Read it with UNITY_SAMPLE_TEXCUBE.
UNITY_DECLARE_TEXCUBE(unity_SpecCube0);

// Nothing is baked in Penumbra; these only let code that mentions lightmaps compile.
/// The baked light.
UNITY_DECLARE_TEX2D(unity_Lightmap);
/// The direction that baked light mostly comes from.
UNITY_DECLARE_TEX2D_NOSAMPLER(unity_LightmapInd);
/// Baked shadows, one light in each channel.
UNITY_DECLARE_TEX2D(unity_ShadowMask);
/// The light from real-time global illumination.
UNITY_DECLARE_TEX2D(unity_DynamicLightmap);
/// The direction that real-time global illumination mostly comes from.
UNITY_DECLARE_TEX2D_NOSAMPLER(unity_DynamicDirectionality);
/// Picks this light's channel of the shadow mask.
fixed4 unity_OcclusionMaskSelector;
/// x is 1 while a light probe proxy volume is in use.
float4 unity_ProbeVolumeParams;

// Names that Unity rewrites when it imports an old shader.
/// An old name for unity_ObjectToWorld.
#define _Object2World unity_ObjectToWorld
/// An old name for unity_WorldToObject.
#define _World2Object unity_WorldToObject
/// An old name for unity_WorldToCamera.
#define _WorldToCamera unity_WorldToCamera
/// An old name for unity_CameraToWorld.
#define _CameraToWorld unity_CameraToWorld
/// An old name for unity_WorldToShadow[0].
#define _World2Shadow unity_WorldToShadow[0]
/// An old name for unity_WorldToShadow.
#define unity_World2Shadow unity_WorldToShadow
/// An old name for unity_WorldToLight.
#define _LightMatrix0 unity_WorldToLight
/// An old name for unity_Projector.
#define _Projector unity_Projector
/// An old name for unity_ProjectorClip.
#define _ProjectorClip unity_ProjectorClip
/// An old name for unity_MatrixMVP.
#define glstate_matrix_mvp unity_MatrixMVP
/// An old name for unity_MatrixMV.
#define glstate_matrix_modelview0 unity_MatrixMV
/// An old name for unity_MatrixTMV.
#define glstate_matrix_transpose_modelview0 unity_MatrixTMV
/// An old name for unity_MatrixITMV.
#define glstate_matrix_invtrans_modelview0 unity_MatrixITMV
/// An old value that is always 1 now.
#define unity_Scale float4(1, 1, 1, 1)
/// An old texture matrix, which no longer changes anything.
#define UNITY_MATRIX_TEXTURE0 float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
/// An old texture matrix, which no longer changes anything.
#define UNITY_MATRIX_TEXTURE1 UNITY_MATRIX_TEXTURE0
/// An old texture matrix, which no longer changes anything.
#define UNITY_MATRIX_TEXTURE2 UNITY_MATRIX_TEXTURE0
/// An old texture matrix, which no longer changes anything.
#define UNITY_MATRIX_TEXTURE3 UNITY_MATRIX_TEXTURE0

#endif
