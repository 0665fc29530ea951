// A soft disc that fades in and out, for the Universal
// Render Pipeline. A pass with no LightMode is
// SRPDefaultUnlit, which URP draws once.
Shader "Examples/URP/Twinkle"
{
    Properties
    {
        _Color ("Color", Color) = (1, 0.8, 0.45, 1)
        _Radius ("Radius", Range(0, 0.5)) = 0.48
        _Feather ("Feather", Range(0.01, 1)) = 0.3
        _Speed ("Speed", Range(0, 8)) = 1.5
        _Phase ("Phase", Range(0, 1)) = 0.25
        _Dimmest ("Dimmest", Range(0, 1)) = 0.05
    }
    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "Transparent" }

        // Light adds up. With depth writing on, the clear corners of
        // one quad would hide the discs behind it.
        Blend SrcAlpha One
        ZWrite Off

        Pass
        {
            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"

            CBUFFER_START(UnityPerMaterial)
                half4 _Color;
                float _Radius;
                float _Feather;
                float _Speed;
                float _Phase;
                float _Dimmest;
            CBUFFER_END

            struct Varyings
            {
                float4 positionCS : SV_POSITION;
                float2 uv : TEXCOORD0;
            };

            Varyings vert(float3 positionOS : POSITION, float2 uv : TEXCOORD0)
            {
                Varyings o;
                o.positionCS = TransformObjectToHClip(positionOS);
                o.uv = uv;
                return o;
            }

            half4 frag(Varyings i) : SV_Target
            {
                // 1 in the middle, falling to 0 at the radius.
                float inner = _Radius * (1 - _Feather);
                float disc = 1 - smoothstep(inner, _Radius, distance(i.uv, 0.5));

                float pulse = 0.5 + 0.5 * sin(_Time.y * _Speed + _Phase * TWO_PI);
                float brightness = lerp(_Dimmest, 1, pulse * pulse);

                // URP blends in linear colour, where a fade looks even only if it is squared.
                float alpha = _Color.a * disc * brightness;
                return half4(_Color.rgb, alpha * alpha);
            }
            ENDHLSL
        }
    }
}
