add_subdirectory(cli)

find_package(Qt6 REQUIRED COMPONENTS Svg)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/app/(cli/|main.cpp)")
add_library(penumbra_window STATIC ${sources})
set_target_properties(penumbra_window PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_include_directories(penumbra_window PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(penumbra_window SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})
target_link_libraries(penumbra_window PUBLIC penumbra::gl penumbra::inspect penumbra::lessons Qt6::Widgets ${QSCINTILLA_LIBRARY}
                      PRIVATE Qt6::Svg)
target_compile_definitions(penumbra_window PRIVATE PENUMBRA_VERSION="${PROJECT_VERSION}")
target_compile_definitions(penumbra_window PUBLIC $<$<PLATFORM_ID:Windows>:QSCINTILLA_DLL>)
penumbra_enable_warnings(penumbra_window)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(penumbra_window manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual} OPTIONS --no-zstd)

# Precompiles a header for a target in a way that ccache can still cache.
function(penumbra_precompile target header)
    target_precompile_headers(${target} PRIVATE "<${header}>")
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
    if(CCACHE_PROGRAM)
        set(launcher ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CMAKE_CXX_COMPILER_LAUNCHER})
        set_target_properties(${target} PROPERTIES CXX_COMPILER_LAUNCHER "${launcher}")
    endif()
endfunction()

penumbra_precompile(penumbra_window Precompiled.h)
# The window's time is spent in Qt and in core, so its own code is built for a quick build.
target_compile_options(penumbra_window PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

add_executable(penumbra main.cpp)
if(MSVC)
    target_sources(penumbra PRIVATE ${PROJECT_SOURCE_DIR}/packaging/penumbra.manifest)
endif()
target_link_libraries(penumbra PRIVATE penumbra_cli penumbra_window)
# As app/StackSize.h has it for other threads.
target_link_options(penumbra PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/STACK:16777216>)
penumbra_enable_warnings(penumbra)
