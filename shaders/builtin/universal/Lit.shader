// In Unity a custom editor sets the keywords and the blending. Here the properties' attributes do.
Shader "Universal Render Pipeline/Lit"
{
    Properties
    {
        [Enum(Specular, 0, Metallic, 1)] [KeywordByValue(_SPECULAR_SETUP, _)] _WorkflowMode ("Workflow Mode", Float) = 1
        [Enum(Opaque, 0, Transparent, 1)]
        [Sets(_SrcBlend, 1, 5)] [Sets(_DstBlend, 0, 10)] [Sets(_DstBlendAlpha, 0, 10)] [Sets(_ZWrite, 1, 0)]
        [Sets(Queue, -1, 3000)]
        _Surface ("Surface Type", Float) = 0
        [Enum(Both, 0, Back, 1, Front, 2)] _Cull ("Render Face", Float) = 2
        [Toggle(_ALPHATEST_ON)] _AlphaClip ("Alpha Clipping", Float) = 0
        _Cutoff ("Threshold", Range(0, 1)) = 0.5
        [ToggleOff(_RECEIVE_SHADOWS_OFF)] _ReceiveShadows ("Receive Shadows", Float) = 1

        [Header(Surface Inputs)]
        [MainTexture] _BaseMap ("Base Map", 2D) = "white" {}
        [MainColor] _BaseColor ("Color", Color) = (1, 1, 1, 1)
        _Metallic ("Metallic", Range(0, 1)) = 0
        [NoScaleOffset] [KeywordWhenSet(_METALLICSPECGLOSSMAP, _WorkflowMode, 1)]
        _MetallicGlossMap ("Metallic Map", 2D) = "white" {}
        _SpecColor ("Specular", Color) = (0.2, 0.2, 0.2, 1)
        [NoScaleOffset] [KeywordWhenSet(_METALLICSPECGLOSSMAP, _WorkflowMode, 0)]
        _SpecGlossMap ("Specular Map", 2D) = "white" {}
        _Smoothness ("Smoothness", Range(0, 1)) = 0.5
        [Enum(Metallic Alpha, 0, Albedo Alpha, 1)] [KeywordByValue(_, _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A)]
        _SmoothnessTextureChannel ("Smoothness Source", Float) = 0
        [NoScaleOffset] [Normal] [KeywordWhenSet(_NORMALMAP)] _BumpMap ("Normal Map", 2D) = "bump" {}
        _BumpScale ("Normal Scale", Float) = 1
        [NoScaleOffset] [KeywordWhenSet(_PARALLAXMAP)] _ParallaxMap ("Height Map", 2D) = "black" {}
        _Parallax ("Height Scale", Range(0.005, 0.08)) = 0.005
        [NoScaleOffset] [KeywordWhenSet(_OCCLUSIONMAP)] _OcclusionMap ("Occlusion Map", 2D) = "white" {}
        _OcclusionStrength ("Occlusion Strength", Range(0, 1)) = 1
        [HDR] [KeywordWhenSet(_EMISSION)] _EmissionColor ("Emission", Color) = (0, 0, 0, 1)
        [NoScaleOffset] _EmissionMap ("Emission Map", 2D) = "white" {}

        [Header(Detail Inputs)]
        [NoScaleOffset] _DetailMask ("Mask", 2D) = "white" {}
        [KeywordWhenSet(_DETAIL_MULX2)] _DetailAlbedoMap ("Base Map", 2D) = "linearGrey" {}
        _DetailAlbedoMapScale ("Base Scale", Range(0, 2)) = 1
        [NoScaleOffset] [Normal] [KeywordWhenSet(_DETAIL_MULX2)] _DetailNormalMap ("Normal Map", 2D) = "bump" {}
        _DetailNormalMapScale ("Normal Scale", Range(0, 2)) = 1

        [Header(Advanced Options)]
        [ToggleOff] _SpecularHighlights ("Specular Highlights", Float) = 1
        [ToggleOff] _EnvironmentReflections ("Environment Reflections", Float) = 1

        [HideInInspector] _SrcBlend ("Source Blend", Float) = 1
        [HideInInspector] _DstBlend ("Destination Blend", Float) = 0
        [HideInInspector] _SrcBlendAlpha ("Source Blend For Alpha", Float) = 1
        [HideInInspector] _DstBlendAlpha ("Destination Blend For Alpha", Float) = 0
        [HideInInspector] _ZWrite ("Depth Write", Float) = 1
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" "RenderPipeline" = "UniversalPipeline" }
        Cull [_Cull]

        HLSLINCLUDE
        #pragma shader_feature_local _ALPHATEST_ON
        #pragma shader_feature_local _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
        #include "Packages/com.unity.render-pipelines.universal/Shaders/LitInput.hlsl"
        ENDHLSL

        Pass
        {
            Name "ForwardLit"
            Tags { "LightMode" = "UniversalForward" }
            Blend [_SrcBlend] [_DstBlend], [_SrcBlendAlpha] [_DstBlendAlpha]
            ZWrite [_ZWrite]

            HLSLPROGRAM
            #pragma vertex LitPassVertex
            #pragma fragment LitPassFragment
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE
            #pragma multi_compile _ _ADDITIONAL_LIGHTS
            #pragma multi_compile _ _ADDITIONAL_LIGHT_SHADOWS
            #pragma multi_compile _ _SHADOWS_SOFT
            #pragma multi_compile_fog
            #pragma shader_feature_local _ _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
            #pragma shader_feature_local _ _DETAIL_MULX2 _DETAIL_SCALED
            #pragma shader_feature_local _SPECULAR_SETUP
            #pragma shader_feature_local _METALLICSPECGLOSSMAP
            #pragma shader_feature_local _NORMALMAP
            #pragma shader_feature_local _PARALLAXMAP
            #pragma shader_feature_local _OCCLUSIONMAP
            #pragma shader_feature_local _EMISSION
            #pragma shader_feature_local _RECEIVE_SHADOWS_OFF
            #pragma shader_feature_local _SPECULARHIGHLIGHTS_OFF
            #pragma shader_feature_local _ENVIRONMENTREFLECTIONS_OFF
            #include "Packages/com.unity.render-pipelines.universal/Shaders/LitForwardPass.hlsl"
            ENDHLSL
        }
        Pass
        {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }

            HLSLPROGRAM
            #pragma vertex ShadowPassVertex
            #pragma fragment ShadowPassFragment
            #pragma multi_compile _ _CASTING_PUNCTUAL_LIGHT_SHADOW
            #include "Packages/com.unity.render-pipelines.universal/Shaders/ShadowCasterPass.hlsl"
            ENDHLSL
        }
        Pass
        {
            Name "DepthOnly"
            Tags { "LightMode" = "DepthOnly" }

            HLSLPROGRAM
            #pragma vertex DepthOnlyVertex
            #pragma fragment DepthOnlyFragment
            #include "Packages/com.unity.render-pipelines.universal/Shaders/DepthOnlyPass.hlsl"
            ENDHLSL
        }
        Pass
        {
            Name "DepthNormals"
            Tags { "LightMode" = "DepthNormals" }

            HLSLPROGRAM
            #pragma vertex DepthNormalsVertex
            #pragma fragment DepthNormalsFragment
            #pragma shader_feature_local _ _DETAIL_MULX2 _DETAIL_SCALED
            #pragma shader_feature_local _NORMALMAP
            #include "Packages/com.unity.render-pipelines.universal/Shaders/LitDepthNormalsPass.hlsl"
            ENDHLSL
        }

        // Never drawn. They are here for UsePass to find.
        Pass { Name "GBuffer" Tags { "LightMode" = "UniversalGBuffer" } }
        Pass { Name "Meta" Tags { "LightMode" = "Meta" } }
        Pass { Name "Universal2D" Tags { "LightMode" = "Universal2D" } }
        Pass { Name "MotionVectors" Tags { "LightMode" = "MotionVectors" } }
    }
}
