// A flag for the Universal Render Pipeline. Two passes
// share one wave, so that the shadow moves with the cloth.
Shader "Examples/URP/Flag"
{
    Properties
    {
        [Header(Cloth)]
        _BaseMap ("Picture", 2D) = "white" {}
        _Color ("Field", Color) = (0.7, 0.13, 0.2, 1)
        _EmblemColor ("Emblem", Color) = (1, 0.93, 0.8, 1)
        _EmblemSize ("Emblem size", Range(0, 0.5)) = 0.3

        [Header(Wind)]
        _Amplitude ("Amplitude", Range(0, 0.5)) = 0.17
        _Frequency ("Frequency", Range(0, 30)) = 9
        _Speed ("Speed", Range(0, 10)) = 3.5
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" "RenderPipeline" = "UniversalPipeline" }

        // Cloth has two sides.
        Cull Off

        HLSLINCLUDE
        #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"

        TEXTURE2D(_BaseMap);
        SAMPLER(sampler_BaseMap);

        CBUFFER_START(UnityPerMaterial)
            float4 _BaseMap_ST;
            half4 _Color;
            half4 _EmblemColor;
            float _EmblemSize;
            float _Amplitude;
            float _Frequency;
            float _Speed;
        CBUFFER_END

        struct Attributes
        {
            float3 positionOS : POSITION;
            float2 uv : TEXCOORD0;
        };

        float wave(float2 uv)
        {
            float phase = (uv.x - 0.25 * uv.y) * _Frequency - _Time.y * _Speed;

            // uv.x is 0 at the pole, so that edge stays put.
            return sin(phase) * _Amplitude * uv.x;
        }

        float3 wavingPositionWS(Attributes v)
        {
            return TransformObjectToWorld(v.positionOS + float3(0, 0, wave(v.uv)));
        }

        // The normal leans by the slope between close neighbours.
        float3 wavingNormalWS(float2 uv)
        {
            float2 ahead = float2(wave(uv + float2(0.01, 0)), wave(uv + float2(0, 0.01)));
            return TransformObjectToWorldNormal(float3((ahead - wave(uv)) / 0.01, -1));
        }
        ENDHLSL

        Pass
        {
            Tags { "LightMode" = "UniversalForward" }

            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            struct Varyings
            {
                float4 positionCS : SV_POSITION;
                float2 uv : TEXCOORD0;
                float3 normalWS : TEXCOORD1;
            };

            Varyings vert(Attributes v)
            {
                Varyings o;
                o.positionCS = TransformWorldToHClip(wavingPositionWS(v));
                o.uv = v.uv;
                o.normalWS = wavingNormalWS(v.uv);
                return o;
            }

            half4 frag(Varyings i, bool isFront : SV_IsFrontFace) : SV_Target
            {
                // A diamond is a circle by another measure of distance.
                float2 p = abs(i.uv - 0.5) * float2(1.1, 1);
                float emblem = smoothstep(0, 0.008, _EmblemSize - p.x - p.y);

                half3 albedo = lerp(_Color.rgb, _EmblemColor.rgb, emblem);
                float2 uv = TRANSFORM_TEX(i.uv, _BaseMap);
                albedo *= SAMPLE_TEXTURE2D(_BaseMap, sampler_BaseMap, uv).rgb;

                float3 normal = normalize(isFront ? i.normalWS : -i.normalWS);
                Light sun = GetMainLight();
                half3 light = LightingLambert(sun.color, sun.direction, normal);
                return half4(albedo * (light + SampleSH(normal)), 1);
            }
            ENDHLSL
        }

        Pass
        {
            Tags { "LightMode" = "ShadowCaster" }
            ColorMask 0

            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            // URP sets this while it draws the sun's shadow map.
            float3 _LightDirection;

            float4 vert(Attributes v) : SV_POSITION
            {
                float3 biased = ApplyShadowBias(wavingPositionWS(v), wavingNormalWS(v.uv), _LightDirection);
                return TransformWorldToHClip(biased);
            }

            half4 frag() : SV_Target { return 0; }
            ENDHLSL
        }
    }
}
