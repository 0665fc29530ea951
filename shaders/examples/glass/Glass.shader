// Bends the picture behind it, each colour by a slightly
// different amount. CC0.
Shader "Examples/Glass"
{
    Properties
    {
        _Tint ("Tint", Color) = (0.85, 0.97, 0.98, 1)
        _Index ("Refractive Index", Range(1, 2.4)) = 1.33
        _Thickness ("Thickness", Range(0, 3)) = 0.6
        _Dispersion ("Dispersion", Range(0, 0.2)) = 0.02
        _Reflection ("Reflection", Range(0, 1)) = 0.08
    }
    SubShader
    {
        // Late in the queue, so that everything opaque and the sky are there to be grabbed.
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        GrabPass { }

        Pass
        {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #pragma target 3.0
            #include "Lighting.cginc"

            fixed4 _Tint;
            float _Index, _Thickness, _Dispersion, _Reflection;
            sampler2D _GrabTexture;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float3 worldPos : TEXCOORD0;
                float3 normal : TEXCOORD1;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.worldPos = mul(unity_ObjectToWorld, v.vertex).xyz;
                o.normal = UnityObjectToWorldNormal(v.normal);
                return o;
            }

            // Follows the bent ray through the glass, and looks at the screen where it ends.
            half3 seenThrough(float3 worldPos, float3 view, float3 normal, float index)
            {
                float3 rayEnd = worldPos + refract(view, normal, 1 / index) * _Thickness;
                return tex2Dproj(_GrabTexture, ComputeGrabScreenPos(UnityWorldToClipPos(rayEnd))).rgb;
            }

            half4 frag(v2f i) : SV_Target
            {
                float3 normal = normalize(i.normal);
                float3 view = -normalize(UnityWorldSpaceViewDir(i.worldPos));
                float facing = saturate(-dot(view, normal));

                half3 color = half3(seenThrough(i.worldPos, view, normal, _Index).r,
                                    seenThrough(i.worldPos, view, normal, _Index + _Dispersion).g,
                                    seenThrough(i.worldPos, view, normal, _Index + 2 * _Dispersion).b);
                // Near the outline the light has crossed more glass.
                color *= pow(max(_Tint.rgb, 0.001), 1 + 3 * (1 - facing));

                float3 mirrored = reflect(view, normal);
                half3 sky = DecodeHDR(UNITY_SAMPLE_TEXCUBE(unity_SpecCube0, mirrored), unity_SpecCube0_HDR);
                color = lerp(color, sky, FresnelTerm(_Reflection, facing));
                color += _LightColor0.rgb * 2 * pow(saturate(dot(mirrored, _WorldSpaceLightPos0.xyz)), 300);
                return half4(color, 1);
            }
            ENDCG
        }
    }
}
