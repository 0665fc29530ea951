// For things in the world behind Portal.shader: they show
// only where the portal has marked the stencil buffer.
// CC0.
Shader "Examples/Beyond the Portal"
{
    Properties
    {
        [IntRange] _World ("Stencil Value", Range(1, 255)) = 1
        _Color ("Lit", Color) = (1, 0.6, 0.5, 1)
        _ShadeColor ("Shade", Color) = (0.3, 0.12, 0.45, 1)
        _HazeColor ("Haze", Color) = (1, 0.55, 0.4, 1)
        _Haze ("Haze Density", Range(0, 0.2)) = 0.04
    }
    SubShader
    {
        // Just after the portal. With no Fallback it has no caster, so it casts no shadow into this world.
        Tags { "Queue" = "Transparent+1" }

        Pass
        {
            Stencil { Ref [_World] Comp Equal }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            fixed4 _Color, _ShadeColor, _HazeColor;
            float _Haze;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float3 normal : TEXCOORD0;
                float3 toCamera : TEXCOORD1;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.normal = UnityObjectToWorldNormal(v.normal);
                o.toCamera = WorldSpaceViewDir(v.vertex);
                return o;
            }

            fixed4 frag(v2f i) : SV_Target
            {
                const float3 toOtherSun = float3(-0.8, 0.5, -0.33);
                fixed4 color = lerp(_ShadeColor, _Color, saturate(dot(normalize(i.normal), toOtherSun) * 0.8 + 0.2));
                return lerp(_HazeColor, color, exp(-length(i.toCamera) * _Haze));
            }
            ENDCG
        }
    }
}
