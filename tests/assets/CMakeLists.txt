penumbra_test_suite(assets LINK penumbra::assets Qt6::Core penumbra_tinyexr penumbra_stb)
