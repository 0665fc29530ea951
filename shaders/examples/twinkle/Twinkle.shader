// A soft disc, cut out of a quad by its alpha, that fades
// in and out. The scene scatters copies, each with its own
// colour, speed and phase.
Shader "Examples/Twinkle"
{
    Properties
    {
        _Color ("Color", Color) = (1, 0.8, 0.45, 1)
        _Radius ("Radius", Range(0, 0.5)) = 0.48
        _Feather ("Feather", Range(0.01, 1)) = 0.3
        _Speed ("Speed", Range(0, 8)) = 1.5
        _Phase ("Phase", Range(0, 1)) = 0.25
        _Dimmest ("Dimmest", Range(0, 1)) = 0.05
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        // Light adds up. With depth writing on, the clear corners of
        // one quad would hide the discs behind it.
        Blend SrcAlpha One
        ZWrite Off

        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            fixed4 _Color;
            float _Radius;
            float _Feather;
            float _Speed;
            float _Phase;
            float _Dimmest;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uv = v.texcoord.xy;
                return o;
            }

            fixed4 frag(v2f i) : SV_Target
            {
                // 1 in the middle, falling to 0 at the radius.
                float fromCentre = distance(i.uv, 0.5);
                float inner = _Radius * (1 - _Feather);
                float disc = 1 - smoothstep(inner, _Radius, fromCentre);

                float angle = _Time.y * _Speed + _Phase * UNITY_TWO_PI;
                float pulse = 0.5 + 0.5 * sin(angle);
                float brightness = lerp(_Dimmest, 1, pulse * pulse);

                return fixed4(_Color.rgb, _Color.a * disc * brightness);
            }
            ENDCG
        }
    }
}
