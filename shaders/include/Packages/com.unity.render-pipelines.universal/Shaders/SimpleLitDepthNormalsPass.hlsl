// The DepthNormals pass of Simple Lit, which follows its normal map. Include SimpleLitInput.hlsl first.
#ifdef _NORMALMAP
    #define PENUMBRA_MAPPED_NORMAL(uv) SampleNormal(uv, _BumpMap, sampler_BumpMap, 1)
#endif
#include "DepthNormalsPass.hlsl"
