// The stage functions of the default sprite shader, for shaders that build on it.
#ifndef UNITY_SPRITES_INCLUDED
#define UNITY_SPRITES_INCLUDED

#include "UnityCG.cginc"

/// The sprite renderer's colour.
fixed4 _RendererColor;
/// -1 on each axis that the sprite is flipped on, otherwise 1.
fixed2 _Flip;
float _EnableExternalAlpha;
fixed4 _Color;
sampler2D _MainTex;
sampler2D _AlphaTex;

struct appdata_t
{
    float4 vertex : POSITION;
    float4 color : COLOR;
    float2 texcoord : TEXCOORD0;
};

struct v2f
{
    float4 vertex : SV_POSITION;
    fixed4 color : COLOR;
    float2 texcoord : TEXCOORD0;
};

/// Mirrors a sprite's vertex.
float4 UnityFlipSprite(float3 position, fixed2 flip)
{
    return float4(position.xy * flip, position.z, 1);
}

/// The default sprite vertex function.
v2f SpriteVert(appdata_t v)
{
    v2f o;
    o.vertex = UnityObjectToClipPos(UnityFlipSprite(v.vertex.xyz, _Flip));
#ifdef PIXELSNAP_ON
    o.vertex = UnityPixelSnap(o.vertex);
#endif
    o.color = v.color * _Color * _RendererColor;
    o.texcoord = v.texcoord;
    return o;
}

/// The sprite's texel at a UV.
fixed4 SampleSpriteTexture(float2 uv)
{
    return tex2D(_MainTex, uv);
}

/// The default sprite fragment function. Its colour is premultiplied by alpha.
fixed4 SpriteFrag(v2f i) : SV_Target
{
    fixed4 color = SampleSpriteTexture(i.texcoord) * i.color;
    return fixed4(color.rgb * color.a, color.a);
}

#endif
