// Unity's forward renderer draws an object once with the
// main directional light, and once more for each further
// light.
Shader "Examples/Many Lights"
{
    Properties
    {
        _Color ("Color", Color) = (0.7, 0.7, 0.7, 1)
        _Highlight ("Highlight", Color) = (0.5, 0.5, 0.5, 1)
        [PowerSlider(3)] _Gloss ("Gloss", Range(2, 256)) = 60
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }

        CGINCLUDE
        #include "Lighting.cginc"
        #include "AutoLight.cginc"

        fixed4 _Color;
        fixed4 _Highlight;
        float _Gloss;

        struct v2f
        {
            float4 pos : SV_POSITION;
            float3 world : TEXCOORD0;
            float3 normal : TEXCOORD1;
            SHADOW_COORDS(2)
        };

        // The shadow macros read o.pos and v.vertex by those names.
        v2f vert(appdata_base v)
        {
            v2f o;
            o.pos = UnityObjectToClipPos(v.vertex);
            o.world = mul(unity_ObjectToWorld, v.vertex).xyz;
            o.normal = UnityObjectToWorldNormal(v.normal);
            TRANSFER_SHADOW(o)
            return o;
        }

        // What the light of the current pass adds.
        half3 shade(v2f i)
        {
            float3 n = normalize(i.normal);
            float3 l = normalize(UnityWorldSpaceLightDir(i.world));
            float3 h = normalize(l + normalize(UnityWorldSpaceViewDir(i.world)));

            // Declares "reach": falloff times cookie times shadow.
            UNITY_LIGHT_ATTENUATION(reach, i, i.world)

            half3 surface = _Color.rgb + _Highlight.rgb * pow(saturate(dot(n, h)), _Gloss);
            return surface * _LightColor0.rgb * saturate(dot(n, l)) * reach;
        }
        ENDCG

        Pass
        {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase

            // Ambient light belongs here alone, or each lamp would add it again.
            half4 frag(v2f i) : SV_Target
            {
                half3 ambient = ShadeSH9(half4(normalize(i.normal), 1));
                return half4(_Color.rgb * ambient + shade(i), 1);
            }
            ENDCG
        }

        Pass
        {
            Tags { "LightMode" = "ForwardAdd" }
            Blend One One
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            // Without "_fullshadows", lamps shine through everything.
            #pragma multi_compile_fwdadd_fullshadows

            half4 frag(v2f i) : SV_Target
            {
                return half4(shade(i), 0);
            }
            ENDCG
        }
    }
    Fallback "VertexLit"
}
