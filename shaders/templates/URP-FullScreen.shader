// In Unity, give a material with this shader to a Full
// Screen Pass Renderer Feature.
Shader "Custom/New URP Full Screen"
{
    Properties
    {
        _Saturation ("Saturation", Range(0, 2)) = 0.3
    }
    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" }

        // The effect covers the whole picture, whatever is in front.
        Cull Off
        ZWrite Off
        ZTest Always

        Pass
        {
            HLSLPROGRAM
            #pragma vertex Vert
            #pragma fragment frag
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
            // Brings Vert, Varyings, and the finished picture as _BlitTexture.
            #include "Packages/com.unity.render-pipelines.core/Runtime/Utilities/Blit.hlsl"

            half _Saturation;

            half4 frag(Varyings i) : SV_Target
            {
                half4 color = SAMPLE_TEXTURE2D_X(_BlitTexture, sampler_LinearClamp, i.texcoord);
                color.rgb = lerp(Luminance(color.rgb), color.rgb, _Saturation);
                return color;
            }
            ENDHLSL
        }
    }
}
