// Flat bands of light, a hard highlight, a rim, and an ink
// outline. CC0.
Shader "Examples/Toon"
{
    Properties
    {
        _Color ("Color", Color) = (0.2, 0.3, 0.55, 1)
        _ShadeTint ("Shade Tint", Color) = (0.55, 0.58, 0.85, 1)
        [IntRange] _Bands ("Bands", Range(1, 6)) = 2

        [Header(Highlights)]
        _Highlight ("Highlight Size", Range(0, 1)) = 0.15
        _Rim ("Rim Width", Range(0, 1)) = 0.3

        [Header(Outline)]
        _OutlineColor ("Color", Color) = (0.08, 0.08, 0.18, 1)
        _OutlineWidth ("Width", Range(0, 3)) = 1
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }

        Pass
        {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #include "Lighting.cginc"
            #include "AutoLight.cginc"

            fixed4 _Color, _ShadeTint;
            float _Bands, _Highlight, _Rim;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float3 normal : TEXCOORD0;
                float3 toCamera : TEXCOORD1;
                SHADOW_COORDS(2)
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.normal = UnityObjectToWorldNormal(v.normal);
                o.toCamera = WorldSpaceViewDir(v.vertex);
                TRANSFER_SHADOW(o)
                return o;
            }

            // step(edge, x), softened over one pixel so that it does not look jagged.
            float crispStep(float edge, float x)
            {
                return saturate((x - edge) / max(fwidth(x), 1e-5));
            }

            fixed4 frag(v2f i) : SV_Target
            {
                float3 normal = normalize(i.normal);
                float3 toCamera = normalize(i.toCamera);
                float3 toLight = _WorldSpaceLightPos0.xyz;
                float sunlit = smoothstep(0.4, 0.6, SHADOW_ATTENUATION(i));

                // Rounding the light up to a few levels is what makes it a cartoon.
                float level = saturate(dot(normal, toLight) * 1.2 - 0.15) * _Bands;
                float light = saturate((floor(level) + saturate(frac(level) / max(fwidth(level), 1e-5))) / _Bands) * sunlit;

                float highlight = crispStep(1 - 0.1 * _Highlight, dot(normal, normalize(toLight + toCamera)));
                float rim = crispStep(1 - _Rim, 1 - dot(normal, toCamera));

                fixed3 color = _Color.rgb * lerp(_ShadeTint.rgb, _LightColor0.rgb, light);
                color += (0.35 * highlight + 0.25 * rim) * light * _LightColor0.rgb;
                return fixed4(color, 1);
            }
            ENDCG
        }

        // The back faces, pushed outwards, show around the edge as a line.
        Pass
        {
            Name "Outline"
            Cull Front

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            fixed4 _OutlineColor;
            float _OutlineWidth;

            float4 vert(appdata_base v) : SV_POSITION
            {
                float3 worldPos = mul(unity_ObjectToWorld, v.vertex).xyz;
                // Growing with distance keeps the line equally thick on screen.
                float thickness = _OutlineWidth * 0.004 * distance(worldPos, _WorldSpaceCameraPos);
                return UnityWorldToClipPos(worldPos + UnityObjectToWorldNormal(v.normal) * thickness);
            }

            fixed4 frag() : SV_Target
            {
                return _OutlineColor;
            }
            ENDCG
        }
    }
    Fallback "VertexLit"
}
