// A plane that shows nothing but the shadows that fall on
// it, for the Universal Render Pipeline.
//
// URP reads the shadow map directly, so a transparent
// object receives shadows too. This needs no Fallback, and
// cuts no hole in the backdrop.
Shader "Examples/URP/Shadow Catcher"
{
    Properties
    {
        _Color ("Shadow", Color) = (0.16, 0.1, 0.24, 0.75)
    }
    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "Transparent" }

        Pass
        {
            Tags { "LightMode" = "UniversalForward" }
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off

            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            // Without this line, every pixel counts as lit.
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE
            #pragma multi_compile _ _SHADOWS_SOFT
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"

            CBUFFER_START(UnityPerMaterial)
                half4 _Color;
            CBUFFER_END

            struct Varyings
            {
                float4 positionCS : SV_POSITION;
                float3 positionWS : TEXCOORD0;
            };

            Varyings vert(float3 positionOS : POSITION)
            {
                Varyings o;
                o.positionWS = TransformObjectToWorld(positionOS);
                o.positionCS = TransformWorldToHClip(o.positionWS);
                return o;
            }

            half4 frag(Varyings i) : SV_Target
            {
                // Here and not in vert: each pixel picks its own cascade.
                float4 shadowCoord = TransformWorldToShadowCoord(i.positionWS);

                // 1 in the light, 0 in shadow.
                half lit = GetMainLight(shadowCoord).shadowAttenuation;
                return half4(_Color.rgb, _Color.a * (1 - lit));
            }
            ENDHLSL
        }
    }
}
