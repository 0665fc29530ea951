find_package(assimp REQUIRED)

penumbra_layer(assets
    PUBLIC penumbra::scene penumbra::shaderlab
    PRIVATE Qt6::Gui nlohmann_json::nlohmann_json assimp::assimp penumbra_tinyexr yaml-cpp::yaml-cpp penumbra_stb
            Threads::Threads)

# shaders/ and resources/ are built in under ":/shaders/" and ":/resources/".
file(GLOB_RECURSE built_in CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(penumbra_assets built_in PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${built_in} OPTIONS --no-compress)
