// clip() throws away the pixels whose alpha is below the
// cutoff. The caster pass clips too, so the shadow has the
// same outline.
Shader "Examples/Leaves"
{
    Properties
    {
        _MainTex ("Leaf", 2D) = "white" {}
        _Color ("Tint", Color) = (1, 1, 1, 1)
        _Cutoff ("Cutoff", Range(0, 1)) = 0.5
        _Glow ("Light from behind", Range(0, 1)) = 0.45
    }
    SubShader
    {
        // After the solid objects, and still early enough for shadows.
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }
        Cull Off

        CGINCLUDE
        #include "Lighting.cginc"
        #include "AutoLight.cginc"

        sampler2D _MainTex;
        float4 _MainTex_ST;
        fixed4 _Color;
        fixed _Cutoff;
        fixed _Glow;

        fixed3 cutLeaf(float2 uv)
        {
            fixed4 leaf = tex2D(_MainTex, uv) * _Color;
            clip(leaf.a - _Cutoff);
            return leaf.rgb;
        }
        ENDCG

        Pass
        {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #pragma target 3.0

            struct v2f
            {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
                float3 normal : TEXCOORD1;
                SHADOW_COORDS(2)
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
                o.normal = UnityObjectToWorldNormal(v.normal);
                TRANSFER_SHADOW(o)
                return o;
            }

            fixed4 frag(v2f i, fixed facing : VFACE) : SV_Target
            {
                fixed3 leaf = cutLeaf(i.uv);

                // The back of a quad has the front's normal: turn it round.
                float3 n = normalize(i.normal) * sign(facing);
                half sun = dot(n, _WorldSpaceLightPos0.xyz);
                sun = max(sun, -sun * _Glow) * SHADOW_ATTENUATION(i);

                return fixed4(leaf * (_LightColor0.rgb * sun + ShadeSH9(half4(n, 1))), 1);
            }
            ENDCG
        }

        Pass
        {
            Tags { "LightMode" = "ShadowCaster" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_shadowcaster

            struct v2f
            {
                V2F_SHADOW_CASTER;
                float2 uv : TEXCOORD1;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                TRANSFER_SHADOW_CASTER(o)
                o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
                return o;
            }

            float4 frag(v2f i) : SV_Target
            {
                cutLeaf(i.uv);
                SHADOW_CASTER_FRAGMENT(i)
            }
            ENDCG
        }
    }
}
