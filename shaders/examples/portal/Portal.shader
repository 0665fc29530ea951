// An opening onto another world. It marks its pixels in
// the stencil buffer, and Beyond.shader draws only there.
// CC0.
Shader "Examples/Portal"
{
    Properties
    {
        [IntRange] _World ("Stencil Value", Range(1, 255)) = 1
        _SkyTop ("Sky Above", Color) = (0.2, 0.1, 0.5, 1)
        _SkyBottom ("Sky Below", Color) = (1, 0.55, 0.4, 1)
        [HDR] _RimColor ("Rim", Color) = (0.5, 2.2, 3, 1)
        _RimWidth ("Rim Width", Range(0.01, 0.3)) = 0.09
        _Speed ("Swirl Speed", Range(0, 4)) = 1
    }
    SubShader
    {
        // After this world's opaque objects, so that those in front hide the opening.
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Cull Off

        CGINCLUDE
        #include "UnityCG.cginc"

        fixed4 _SkyTop, _SkyBottom;
        half4 _RimColor;
        float _RimWidth, _Speed;

        // Negative inside the opening, whose edge ripples.
        float outsideEdge(float2 uv)
        {
            float2 p = uv * 2 - 1;
            float angle = atan2(p.y, p.x);
            float time = _Time.y * _Speed;
            return length(p) - 0.8 + 0.012 * sin(angle * 7 + time * 2) + 0.008 * sin(angle * 12 - time * 3);
        }
        ENDCG

        Pass
        {
            Name "Mark"
            Stencil { Ref [_World] Pass Replace }
            ColorMask 0
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag

            fixed4 frag(v2f_img i) : SV_Target
            {
                clip(-outsideEdge(i.uv));
                return 0;
            }
            ENDCG
        }

        // Paints the other sky over the marked pixels, and resets their depth so that nothing of this world is in the way.
        Pass
        {
            Name "Sky"
            Stencil { Ref [_World] Comp Equal }
            ZTest Always

            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag

            fixed4 frag(v2f_img i, out float depth : SV_Depth) : SV_Target
            {
                #ifdef UNITY_REVERSED_Z
                    depth = 0;
                #else
                    depth = 1;
                #endif
                return lerp(_SkyBottom, _SkyTop, smoothstep(0.3, 0.9, i.uv.y));
            }
            ENDCG
        }

        // The rim writes depth, so the other world is drawn behind it.
        Pass
        {
            Name "Rim"

            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag

            half4 frag(v2f_img i) : SV_Target
            {
                float core = 1 - abs(outsideEdge(i.uv)) / (0.5 * _RimWidth);
                clip(core);
                return half4(_RimColor.rgb * (0.15 + core * core), 1);
            }
            ENDCG
        }
    }
}
