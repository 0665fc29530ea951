cmake_minimum_required(VERSION 3.25)
project(Penumbra VERSION 0.1.0 LANGUAGES C CXX)

option(PENUMBRA_BUILD_TESTS "Build the tests and benchmarks" ON)
option(PENUMBRA_WARNINGS_AS_ERRORS "Treat compiler warnings in Penumbra's own code as errors" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
find_package(FastFloat REQUIRED)
include(cmake/Libraries.cmake)

# Each layer links only layers before it in this list.
foreach(layer base hlsl glsl shaderlab language scene assets library plan gl inspect lessons)
    add_subdirectory(core/${layer})
endforeach()
add_subdirectory(app)
include(cmake/Packaging.cmake)

if(PENUMBRA_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
