// A simple model of scattered sunlight behind Unity's properties. Its colours are close to Unity's, not equal.
Shader "Skybox/Procedural"
{
    Properties
    {
        [Enum(None, 0, Simple, 1, High Quality, 2)] _SunDisk ("Sun", Float) = 2
        _SunSize ("Sun Size", Range(0, 1)) = 0.04
        _SunSizeConvergence ("Sun Size Convergence", Range(1, 10)) = 5
        _AtmosphereThickness ("Atmosphere Thickness", Range(0, 5)) = 1
        _SkyTint ("Sky Tint", Color) = (0.5, 0.5, 0.5, 1)
        _GroundColor ("Ground", Color) = (0.369, 0.349, 0.341, 1)
        _Exposure ("Exposure", Range(0, 8)) = 1.3
    }
    SubShader
    {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Cull Off
        ZWrite Off

        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "penumbra/Skybox.cginc"
            #include "UnityLightingCommon.cginc"

            half _SunDisk, _SunSize, _SunSizeConvergence, _AtmosphereThickness;
            half3 _SkyTint, _GroundColor;

            // How much light of each colour is left after crossing the air at this height above the horizon.
            float3 Transmitted(float height)
            {
                // The tint counts as the colour picker shows it, in either colour space.
                float3 scattering = float3(0.075, 0.14, 0.32) * (0.5 + PenumbraLinearToSrgb(PenumbraToLinear(_SkyTint)));
                return exp(-scattering * _AtmosphereThickness * 1.15 / (max(height, 0) + 0.15));
            }

            half4 frag(v2f i) : SV_Target
            {
                float3 direction = normalize(i.direction);
                float3 toSun = _WorldSpaceLightPos0.xyz;
                float3 daylight = sqrt(Transmitted(toSun.y)) * smoothstep(-0.2, 0.15, toSun.y);
                float3 sky = (1 - Transmitted(direction.y)) * daylight;
                float glow = pow(saturate(_SunSize / (distance(direction, toSun) + 1e-4)), _SunSizeConvergence);
                sky += (_SunDisk > 0) * glow * 4 * PenumbraToLinear(_LightColor0.rgb) * Transmitted(toSun.y);
                float3 ground = PenumbraToLinear(_GroundColor) * daylight;
                return half4(PenumbraFromLinear(_Exposure * lerp(ground, sky, smoothstep(-0.02, 0, direction.y))), 1);
            }
            ENDCG
        }
    }
}
