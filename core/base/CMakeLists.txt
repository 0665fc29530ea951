penumbra_layer(base PUBLIC fmt::fmt tl::expected PRIVATE FastFloat::fast_float)
