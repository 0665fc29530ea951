# Libraries whose packages differ between Debian and vcpkg, each under one name.

find_package(tinyexr REQUIRED)
add_library(penumbra_tinyexr INTERFACE)
target_link_libraries(penumbra_tinyexr INTERFACE $<TARGET_NAME_IF_EXISTS:tinyexr::tinyexr>
                                                 $<TARGET_NAME_IF_EXISTS:unofficial::tinyexr::tinyexr>)

find_package(yaml-cpp REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp)
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

# Debian builds stb as a library. Elsewhere it is only headers.
pkg_check_modules(stb IMPORTED_TARGET stb)
if(stb_FOUND)
    add_library(penumbra_stb ALIAS PkgConfig::stb)
else()
    find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
    file(CONFIGURE OUTPUT stb.c CONTENT "#include <stb_image.h>\n#include <stb_image_write.h>\n")
    add_library(penumbra_stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.c)
    target_compile_definitions(penumbra_stb PRIVATE STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION)
    target_include_directories(penumbra_stb SYSTEM PUBLIC ${STB_INCLUDE_DIR})
endif()
