// The DepthNormals pass of Lit, which follows its normal maps. Include LitInput.hlsl first.
#if defined(_DETAIL)
    #define PENUMBRA_MAPPED_NORMAL(uv) \
        ApplyDetailNormal(TRANSFORM_TEX(uv, _DetailAlbedoMap), SampleNormal(uv, _BumpMap, sampler_BumpMap, _BumpScale), \
                          SAMPLE_TEXTURE2D(_DetailMask, sampler_DetailMask, uv).a)
#elif defined(_NORMALMAP)
    #define PENUMBRA_MAPPED_NORMAL(uv) SampleNormal(uv, _BumpMap, sampler_BumpMap, _BumpScale)
#endif
#include "DepthNormalsPass.hlsl"
