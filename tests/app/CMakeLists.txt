find_package(Qt6 REQUIRED COMPONENTS Test)

penumbra_test_suite(app OWN_MAIN LINK penumbra_window Qt6::Test)
# ResettingDriver stands in for functions that Qt's plugin calls.
set_target_properties(app_tests PROPERTIES ENABLE_EXPORTS ON)
penumbra_precompile(app_tests app/TestPrecompiled.h)
