// Paint that has chipped off metal: two materials in one
// physically based surface. CC0.
Shader "Examples/Worn Paint"
{
    Properties
    {
        [Header(Paint)]
        _Color ("Color", Color) = (0.05, 0.42, 0.5, 1)
        _Glossiness ("Smoothness", Range(0, 1)) = 0.8

        [Header(Metal)]
        _MetalColor ("Color", Color) = (1, 0.78, 0.42, 1)
        _MetalSmoothness ("Smoothness", Range(0, 1)) = 0.75

        [Header(Wear)]
        _Wear ("Amount", Range(0, 1)) = 0.45
        [NoScaleOffset] _Noise ("Pattern", 2D) = "gray" {}
        _NoiseScale ("Scale", Range(0.1, 4)) = 1.1
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }

        CGPROGRAM
        #pragma surface surf Standard fullforwardshadows vertex:vert
        #pragma target 3.0

        fixed4 _Color, _MetalColor;
        half _Glossiness, _MetalSmoothness, _Wear, _NoiseScale;
        sampler2D _Noise;

        struct Input
        {
            float3 objectPos;
            float3 objectNormal;
        };

        void vert(inout appdata_full v, out Input o)
        {
            o.objectPos = v.vertex.xyz;
            o.objectNormal = v.normal;
        }

        // Projects the texture along all three axes, so that the mesh needs no UVs.
        float triplanar(float3 position, float3 normal)
        {
            float3 weights = Pow4(normal);
            float3 values = float3(tex2D(_Noise, position.yz).r, tex2D(_Noise, position.zx).r, tex2D(_Noise, position.xy).r);
            return dot(values, weights) / dot(weights, 1);
        }

        void surf(Input IN, inout SurfaceOutputStandard o)
        {
            float broad = triplanar(IN.objectPos * _NoiseScale, IN.objectNormal);
            float fine = triplanar(IN.objectPos * _NoiseScale * 5, IN.objectNormal);
            float paintLeft = lerp(broad, fine, 0.25) - _Wear;
            float bare = smoothstep(0.005, -0.005, paintLeft);

            // A dark line of primer shows where the paint ends.
            fixed3 paint = _Color.rgb * lerp(0.2, 1, smoothstep(0.005, 0.03, paintLeft));
            o.Albedo = lerp(paint, _MetalColor.rgb, bare);
            o.Metallic = bare;
            o.Smoothness = lerp(_Glossiness, _MetalSmoothness - 0.15 * fine, bare);
        }
        ENDCG
    }
    Fallback "Diffuse"
}
