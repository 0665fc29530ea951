// An image effect that prints the picture like a comic:
// ink lines, flat colour, and dots for shade. CC0.
Shader "Examples/Comic Print"
{
    Properties
    {
        [HideInInspector] _MainTex ("Picture", 2D) = "white" {}
        _Paper ("Paper", Color) = (1, 0.96, 0.86, 1)
        _Ink ("Ink", Color) = (0.12, 0.08, 0.2, 1)
        _LineWidth ("Line Width", Range(0, 4)) = 1.5

        [Header(Dots)]
        _DotCount ("Rows", Range(20, 200)) = 85
        _DotAngle ("Angle", Range(0, 90)) = 30
        _Shading ("Strength", Range(0, 1)) = 0.6
        _Split ("Show Original", Range(0, 1)) = 0
    }
    SubShader
    {
        Cull Off
        ZWrite Off
        ZTest Always

        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #pragma target 3.0
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            // In Unity, set the camera's depthTextureMode to Depth.
            UNITY_DECLARE_DEPTH_TEXTURE(_CameraDepthTexture);
            fixed4 _Paper, _Ink;
            float _LineWidth, _DotCount, _DotAngle, _Shading, _Split;

            // One over the distance changes evenly across anything flat.
            float nearness(float2 uv)
            {
                return 1 / LinearEyeDepth(SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, uv));
            }

            // So wherever a pixel differs from the mean of its neighbours, there is an outline or a crease.
            float inkLine(float2 uv)
            {
                float2 reach = ceil(_LineWidth * _ScreenParams.y / 600) / _ScreenParams.xy;
                float here = nearness(uv);
                float across = nearness(uv - float2(reach.x, 0)) + nearness(uv + float2(reach.x, 0)) - 2 * here;
                float along = nearness(uv - float2(0, reach.y)) + nearness(uv + float2(0, reach.y)) - 2 * here;
                return smoothstep(0.5, 0.8, (abs(across) + abs(along)) / (max(here, 0.1) * max(reach.y, 1e-6)));
            }

            // The darker the shade, the larger the dots.
            float inkDot(float2 uv, float shade)
            {
                float sine, cosine;
                sincos(radians(_DotAngle), sine, cosine);
                float2 grid = mul(float2x2(cosine, -sine, sine, cosine), uv * _ScreenParams.xy / _ScreenParams.y) * _DotCount;
                float pixel = _DotCount / _ScreenParams.y;
                return saturate((0.62 * sqrt(shade) - length(frac(grid) - 0.5)) / pixel);
            }

            fixed4 frag(v2f_img i) : SV_Target
            {
                fixed3 original = saturate(tex2D(_MainTex, i.uv).rgb);
                float brightness = max(original.r, max(original.g, original.b));
                fixed3 flatColor = original / max(brightness, 0.3) * _Paper.rgb;

                fixed3 color = lerp(flatColor, _Ink.rgb, _Shading * inkDot(i.uv, saturate(1 - brightness * 1.15)));
                color = lerp(color, _Ink.rgb, inkLine(i.uv));
                return fixed4(i.uv.x < _Split ? original : color, 1);
            }
            ENDCG
        }
    }
}
