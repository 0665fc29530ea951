penumbra_test_suite(scene LINK penumbra::scene)
