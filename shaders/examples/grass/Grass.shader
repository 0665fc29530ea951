// A geometry shader grows blades of grass from each
// triangle of the mesh. CC0.
Shader "Examples/Grass"
{
    Properties
    {
        _RootColor ("Root", Color) = (0.05, 0.22, 0.08, 1)
        _TipColor ("Tip", Color) = (0.62, 0.85, 0.28, 1)
        _Height ("Height", Range(0.05, 1)) = 0.42
        _Width ("Width", Range(0.005, 0.1)) = 0.022
        _Radius ("Patch Radius", Range(0, 0.71)) = 0.49

        [Header(Wind)]
        _Wind ("Strength", Range(0, 1.5)) = 0.5
        _Speed ("Speed", Range(0, 5)) = 1.6
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        Cull Off

        // Both passes grow the same blades, so that the shadows sway with them.
        CGINCLUDE
        #include "Lighting.cginc"
        #include "AutoLight.cginc"

        fixed4 _RootColor, _TipColor;
        float _Height, _Width, _Radius, _Wind, _Speed;

        struct Root
        {
            float4 worldPos : POSITION;
            float3 up : NORMAL;
            float2 uv : TEXCOORD0;
        };

        struct BladePoint
        {
            float4 pos : SV_POSITION;
            fixed3 color : COLOR;
            float3 normal : TEXCOORD0;
            float3 worldPos : TEXCOORD1;
            UNITY_SHADOW_COORDS(2)
        };

        Root vert(appdata_base v)
        {
            Root o;
            o.worldPos = mul(unity_ObjectToWorld, v.vertex);
            o.up = UnityObjectToWorldNormal(v.normal);
            o.uv = v.texcoord.xy;
            return o;
        }

        float4 random(float2 seed)
        {
            float4 p = frac(seed.xyxy * float4(103.1, 97.3, 109.9, 113.7));
            p += dot(p, p.wzxy + 33.33);
            return frac((p.xxyz + p.yzzw) * p.zywx);
        }

        BladePoint bladePoint(float3 worldPos, float3 normal, fixed3 color)
        {
            BladePoint o = (BladePoint)0;
            o.pos = UnityWorldToClipPos(worldPos);
            o.color = color;
            o.normal = normal;
            o.worldPos = worldPos;
            #ifdef UNITY_PASS_SHADOWCASTER
                o.pos = UnityApplyLinearShadowBias(o.pos);
            #else
                UNITY_TRANSFER_SHADOW(o, 0)
            #endif
            return o;
        }

        [maxvertexcount(7)]
        void geom(triangle Root corners[3], inout TriangleStream<BladePoint> blade)
        {
            float2 uv = (corners[0].uv + corners[1].uv + corners[2].uv) / 3;
            float inside = saturate((_Radius - distance(uv, 0.5)) * 12);
            if (inside == 0)
                return;

            float4 dice = random(uv);
            float3 root = lerp(lerp(corners[0].worldPos, corners[1].worldPos, dice.x), corners[2].worldPos, dice.y * 0.7).xyz;
            float3 up = corners[0].up;
            float turn = dice.z * UNITY_TWO_PI;
            float3 side = normalize(cross(up, float3(cos(turn), 0.01, sin(turn))));
            float clump = 0.8 + 0.2 * sin(root.x * 3.1) * sin(root.z * 2.7);
            float height = _Height * lerp(0.55, 1.2, dice.w) * lerp(0.4, 1, inside) * clump;

            float gust = sin(root.x * 1.6 + root.z * 0.9 - _Time.y * _Speed) + 0.3 * sin(_Time.y * _Speed * 2.7 + turn);
            float3 lean = cross(side, up) * 0.45 + float3(0.9, 0, 0.4) * (0.4 + 0.5 * gust) * _Wind;
            float3 normal = normalize(up + lean * 0.5);
            fixed3 tip = _TipColor.rgb * lerp(fixed3(0.75, 0.9, 0.8), fixed3(1.15, 1.05, 0.9), dice.x);

            for (int level = 0; level < 4; level++)
            {
                float t = level / 3.0;
                float3 middle = root + normalize(up + lean * t) * (height * t);
                float3 halfWidth = side * _Width * (1 - t * t);
                fixed3 color = lerp(_RootColor.rgb, tip, t);
                blade.Append(bladePoint(middle - halfWidth, normal, color));
                if (level < 3)
                    blade.Append(bladePoint(middle + halfWidth, normal, color));
            }
        }
        ENDCG

        Pass
        {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma geometry geom
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #pragma target 4.0

            fixed4 frag(BladePoint i) : SV_Target
            {
                UNITY_LIGHT_ATTENUATION(sunlit, i, i.worldPos)
                float facing = saturate(dot(normalize(i.normal), _WorldSpaceLightPos0.xyz) * 0.6 + 0.4);
                return fixed4(i.color * (ShadeSH9(half4(0, 1, 0, 1)) + _LightColor0.rgb * facing * sunlit * 0.8), 1);
            }
            ENDCG
        }

        Pass
        {
            Tags { "LightMode" = "ShadowCaster" }

            CGPROGRAM
            #pragma vertex vert
            #pragma geometry geom
            #pragma fragment frag
            #pragma multi_compile_shadowcaster
            #pragma target 4.0

            fixed4 frag(BladePoint i) : SV_Target
            {
                return 0;
            }
            ENDCG
        }
    }
}
