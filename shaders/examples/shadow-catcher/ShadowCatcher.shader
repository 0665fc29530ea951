// A plane that shows nothing but the shadows that fall on
// it, so that 3D objects seem to stand in the picture
// behind them.
//
// The plane still writes depth. The backdrop's material
// therefore has render queue 1950, to be drawn first. Try
// 3000, and see the hole.
Shader "Examples/Shadow Catcher"
{
    Properties
    {
        _Color ("Shadow", Color) = (0.16, 0.1, 0.24, 0.55)
    }
    SubShader
    {
        // Not "Transparent": past queue 2500, nothing receives shadows.
        Tags { "Queue" = "Geometry" }

        Pass
        {
            // This tag and multi_compile_fwdbase bring in the sun's shadow.
            Tags { "LightMode" = "ForwardBase" }
            Blend SrcAlpha OneMinusSrcAlpha

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #include "UnityCG.cginc"
            #include "AutoLight.cginc"

            fixed4 _Color;

            struct v2f
            {
                // The shadow macros need this to be named pos.
                float4 pos : SV_POSITION;
                SHADOW_COORDS(0)
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                TRANSFER_SHADOW(o)
                return o;
            }

            fixed4 frag(v2f i) : SV_Target
            {
                // 1 in the light, 0 in shadow.
                fixed lit = SHADOW_ATTENUATION(i);
                return fixed4(_Color.rgb, _Color.a * (1 - lit));
            }
            ENDCG
        }
    }

    // Its ShadowCaster pass puts the plane into the camera's depth
    // texture, which is where Unity works out received shadows.
    Fallback "VertexLit"
}
