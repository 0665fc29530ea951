// Rolling waves that get their colour and their foam from
// how deep the water is. CC0.
Shader "Examples/Water"
{
    Properties
    {
        _ShallowColor ("Shallow", Color) = (0.45, 0.95, 1, 1)
        _DeepColor ("Deep", Color) = (0.02, 0.33, 0.55, 1)
        _Clarity ("Visible Depth", Range(0.1, 5)) = 1
        _Refraction ("Refraction", Range(0, 0.2)) = 0.08
        _Caustics ("Caustics", Range(0, 1)) = 0.2

        [Header(Waves)]
        _WaveHeight ("Height", Range(0, 0.3)) = 0.04
        _WaveLength ("Length", Range(0.5, 8)) = 2.6
        _Speed ("Speed", Range(0, 3)) = 1

        [Header(Foam)]
        _FoamColor ("Color", Color) = (1, 1, 1, 1)
        _FoamDepth ("Depth", Range(0.01, 1)) = 0.22
        [NoScaleOffset] _Noise ("Noise", 2D) = "gray" {}
    }
    SubShader
    {
        // As a transparent object it stays out of the depth texture, which then holds the sea bed.
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        GrabPass { "_BehindWater" }

        Pass
        {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #pragma multi_compile_fog
            #pragma target 3.0
            #include "Lighting.cginc"

            fixed4 _ShallowColor, _DeepColor, _FoamColor;
            float _Clarity, _Refraction, _Caustics, _WaveHeight, _WaveLength, _Speed, _FoamDepth;
            sampler2D _Noise, _BehindWater;
            UNITY_DECLARE_DEPTH_TEXTURE(_CameraDepthTexture);

            struct v2f
            {
                float4 pos : SV_POSITION;
                float3 worldPos : TEXCOORD0;
                float4 screenPos : TEXCOORD1;
                float4 grabPos : TEXCOORD2;
                UNITY_FOG_COORDS(3)
            };

            // The height in y, and its slope in x and z. Short waves are lower, and travel more slowly.
            float3 wave(float2 position, float2 direction, float size)
            {
                float frequency = UNITY_TWO_PI / (_WaveLength * size);
                float phase = dot(position, direction) * frequency + _Time.y * _Speed * sqrt(frequency);
                float2 slope = direction * frequency * cos(phase);
                return _WaveHeight * size * float3(slope.x, sin(phase), slope.y);
            }

            float3 waves(float2 position)
            {
                return wave(position, float2(0.8, 0.6), 1) + wave(position, float2(-0.5, 0.87), 0.61) +
                       wave(position, float2(0.97, -0.24), 0.37);
            }

            v2f vert(appdata_base v)
            {
                v2f o;
                o.worldPos = mul(unity_ObjectToWorld, v.vertex).xyz;
                o.worldPos.y += waves(o.worldPos.xz).y;
                o.pos = UnityWorldToClipPos(o.worldPos);
                o.screenPos = ComputeScreenPos(o.pos);
                o.grabPos = ComputeGrabScreenPos(o.pos);
                UNITY_TRANSFER_FOG(o, o.pos);
                return o;
            }

            // How far the view travels under water before it meets something.
            float thicknessAt(float2 screenUV, float surfaceDepth)
            {
                return LinearEyeDepth(SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, screenUV)) - surfaceDepth;
            }

            half4 frag(v2f i) : SV_Target
            {
                float drift = _Time.y * _Speed * 0.02;
                float2 ripple = float2(tex2D(_Noise, i.worldPos.xz * 0.22 + drift).r,
                                       tex2D(_Noise, i.worldPos.zx * 0.29 - drift).r) - 0.5;
                float2 slope = waves(i.worldPos.xz + ripple * 0.4).xz + ripple * 0.25;
                float3 normal = normalize(float3(-slope.x, 1, -slope.y));
                float3 toCamera = normalize(UnityWorldSpaceViewDir(i.worldPos));

                float2 screenUV = i.screenPos.xy / i.screenPos.w;
                float thickness = thicknessAt(screenUV, i.screenPos.w);
                float2 bentUV = screenUV + normal.xz * _Refraction * saturate(thickness);
                // What stands in front of the water must not show through it.
                bentUV = thicknessAt(bentUV, i.screenPos.w) > 0 ? bentUV : screenUV;
                float murk = 1 - exp(-max(thicknessAt(bentUV, i.screenPos.w), 0) * 0.5 / _Clarity);
                // Where the two drifting noises are equal they draw thin lines, much like light focused on the bed.
                float caustics = _Caustics * smoothstep(0.07, 0, abs(ripple.x - ripple.y));
                // On Direct3D and Metal the grabbed picture may be the other way up from the depth texture.
                float2 grabUV = i.grabPos.xy / i.grabPos.w + bentUV - screenUV;
                half3 bed = tex2D(_BehindWater, grabUV).rgb * (_ShallowColor.rgb + caustics);
                half3 color = lerp(bed, _DeepColor.rgb, murk);

                float3 mirrored = reflect(-toCamera, normal);
                mirrored.y = abs(mirrored.y);
                half3 sky = DecodeHDR(UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, mirrored, 0), unity_SpecCube0_HDR);
                color = lerp(color, sky, 0.04 + 0.8 * Pow5(1 - saturate(dot(normal, toCamera))));
                color += _LightColor0.rgb * smoothstep(0.995, 0.998, dot(mirrored, _WorldSpaceLightPos0.xyz));

                float shore = thickness * toCamera.y / _FoamDepth + (ripple.x + ripple.y) * 0.5;
                float rings = sin(shore * 12 + _Time.y * _Speed * 2) * 0.25;
                half4 result = half4(lerp(color, _FoamColor.rgb, _FoamColor.a * smoothstep(0.55, 0.45, shore + rings)), 1);
                UNITY_APPLY_FOG(i.fogCoord, result);
                return result;
            }
            ENDCG
        }
    }
}
