// Shadows are drawn by a separate pass, which knows
// nothing of the visible one. Both call wave(), so the
// shadow moves with the cloth. Take the call out of the
// caster to see the shadow stand still.
Shader "Examples/Waving Shadow"
{
    Properties
    {
        _Color ("Color", Color) = (0.85, 0.2, 0.18, 1)
        _StripeColor ("Stripes", Color) = (0.95, 0.92, 0.85, 1)
        [IntRange] _Stripes ("Stripe count", Range(0, 8)) = 2
        _Amplitude ("Amplitude", Range(0, 0.5)) = 0.22
        _Frequency ("Frequency", Range(0, 30)) = 10
        _Speed ("Speed", Range(0, 10)) = 3
    }
    SubShader
    {
        // Batching would move the vertices out of object space.
        Tags { "RenderType" = "Opaque" "DisableBatching" = "True" }
        Cull Off

        CGINCLUDE
        #include "Lighting.cginc"
        #include "AutoLight.cginc"

        fixed4 _Color;
        fixed4 _StripeColor;
        float _Stripes;
        float _Amplitude;
        float _Frequency;
        float _Speed;

        void wave(inout appdata_base v)
        {
            float u = v.texcoord.x;
            float phase = u * _Frequency - _Time.y * _Speed;
            v.vertex.z += _Amplitude * u * sin(phase);

            // The derivative of that line tilts the normal.
            float slope = _Amplitude * (sin(phase) + u * _Frequency * cos(phase));
            v.normal = normalize(float3(slope, 0, -1));
        }
        ENDCG

        Pass
        {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #pragma target 3.0

            struct v2f
            {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
                float3 normal : TEXCOORD1;
                SHADOW_COORDS(2)
            };

            v2f vert(appdata_base v)
            {
                wave(v);
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uv = v.texcoord.xy;
                o.normal = UnityObjectToWorldNormal(v.normal);
                TRANSFER_SHADOW(o)
                return o;
            }

            fixed4 frag(v2f i, fixed facing : VFACE) : SV_Target
            {
                float band = sin(i.uv.y * (2 * _Stripes + 1) * UNITY_PI);
                fixed3 cloth = lerp(_Color.rgb, _StripeColor.rgb, smoothstep(0.03, -0.03, band));

                float3 n = normalize(i.normal) * sign(facing);
                half sun = saturate(dot(n, _WorldSpaceLightPos0.xyz)) * SHADOW_ATTENUATION(i);
                return fixed4(cloth * (_LightColor0.rgb * sun + ShadeSH9(half4(n, 1))), 1);
            }
            ENDCG
        }

        Pass
        {
            Tags { "LightMode" = "ShadowCaster" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_shadowcaster

            struct v2f
            {
                V2F_SHADOW_CASTER;
            };

            v2f vert(appdata_base v)
            {
                wave(v);
                v2f o;
                TRANSFER_SHADOW_CASTER(o)
                return o;
            }

            float4 frag(v2f i) : SV_Target
            {
                SHADOW_CASTER_FRAGMENT(i)
            }
            ENDCG
        }
    }
}
