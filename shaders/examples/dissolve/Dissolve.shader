// Burns a surface away along a noise pattern. The shadow
// burns with it. CC0.
Shader "Examples/Dissolve"
{
    Properties
    {
        _Color ("Color", Color) = (0.75, 0.78, 0.85, 1)
        _Metallic ("Metallic", Range(0, 1)) = 0.2
        _Glossiness ("Smoothness", Range(0, 1)) = 0.65

        [Header(Burning)]
        _Amount ("Amount", Range(0, 1)) = 0.45
        _Swing ("Swing Over Time", Range(0, 0.5)) = 0.25
        _NoiseScale ("Noise Scale", Range(1, 20)) = 4
        [HDR] _EdgeColor ("Edge Color", Color) = (9, 2.2, 0.3, 1)
        _EdgeWidth ("Edge Width", Range(0.001, 0.2)) = 0.04
    }
    SubShader
    {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }
        Cull Off

        CGPROGRAM
        // addshadow makes a caster from surf, so whatever clip() removes casts no shadow.
        #pragma surface surf Standard vertex:vert addshadow fullforwardshadows
        #pragma target 3.0

        fixed4 _Color;
        half _Metallic, _Glossiness;
        float _Amount, _Swing, _NoiseScale, _EdgeWidth;
        half4 _EdgeColor;

        struct Input
        {
            float3 objectPos;
            float facing : VFACE;
        };

        void vert(inout appdata_full v, out Input o)
        {
            UNITY_INITIALIZE_OUTPUT(Input, o);
            o.objectPos = v.vertex.xyz;
        }

        float4 hash(float4 n)
        {
            n = frac(n * 0.1031);
            n *= n + 33.33;
            return frac(2 * n * n);
        }

        // Smooth noise in space has no seam, as a texture wrapped around the mesh would.
        float valueNoise(float3 p)
        {
            float3 blend = smoothstep(0, 1, frac(p));
            float4 corners = dot(floor(p), float3(1, 57, 113)) + float4(0, 57, 113, 170);
            float4 alongX = lerp(hash(corners), hash(corners + 1), blend.x);
            float2 alongY = lerp(alongX.xz, alongX.yw, blend.y);
            return lerp(alongY.x, alongY.y, blend.z);
        }

        void surf(Input IN, inout SurfaceOutputStandard o)
        {
            float3 p = IN.objectPos * _NoiseScale + 20;
            float pattern = 0.4 * valueNoise(p) + 0.12 * valueNoise(p * 3.1) + 0.48 * (0.5 - IN.objectPos.y);
            float left = pattern - (_Amount + _Swing * sin(_Time.y * 0.8));
            clip(left);

            float glow = saturate(1 - left / _EdgeWidth);
            float unburnt = smoothstep(0, 2.5 * _EdgeWidth, left) * (IN.facing > 0 ? 1 : 0.1);
            o.Albedo = _Color.rgb * unburnt;
            o.Metallic = _Metallic;
            o.Smoothness = _Glossiness * unburnt;
            o.Emission = _EdgeColor.rgb * (glow * glow * glow) * (IN.facing > 0 ? 1 : 0.15);
        }
        ENDCG
    }
}
