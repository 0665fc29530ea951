find_package(Qt6 REQUIRED COMPONENTS Test)

penumbra_test_suite(app OWN_MAIN LINK penumbra_window Qt6::Test)
# DriverResetTest stands in for a function that Qt's plugin looks up.
set_target_properties(app_tests PROPERTIES ENABLE_EXPORTS ON)
penumbra_precompile(app_tests app/TestPrecompiled.h)
