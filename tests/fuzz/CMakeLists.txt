include(${PROJECT_SOURCE_DIR}/cmake/Glslang.cmake)

add_library(penumbra_fuzz_checks STATIC Checks.cpp ../glsl/BareProgram.cpp ../glsl/Validator.cpp)
target_link_libraries(penumbra_fuzz_checks PUBLIC penumbra_test_support penumbra::shaderlab PRIVATE ${glslang_libraries})
penumbra_enable_warnings(penumbra_fuzz_checks)

# Apart, so that fuzzing the compiler builds nothing that needs Qt.
add_library(penumbra_fuzz_file_checks STATIC FileChecks.cpp)
target_link_libraries(penumbra_fuzz_file_checks PUBLIC penumbra_fuzz_checks PRIVATE penumbra::lessons)
penumbra_enable_warnings(penumbra_fuzz_file_checks)

# Outside the fuzz preset there is no libFuzzer to link, so the entry points are only compiled.
function(penumbra_fuzzer name check library)
    if(PENUMBRA_FUZZ)
        add_executable(${name}_fuzzer Fuzzer.cpp Mutator.cpp)
        target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name}_fuzzer OBJECT Fuzzer.cpp Mutator.cpp)
    endif()
    target_compile_definitions(${name}_fuzzer PRIVATE PENUMBRA_FUZZ_CHECK=${check})
    target_link_libraries(${name}_fuzzer PRIVATE ${library})
    penumbra_enable_warnings(${name}_fuzzer)
endfunction()

penumbra_fuzzer(parser faultInParsing penumbra_fuzz_checks)
penumbra_fuzzer(translation faultInTranslating penumbra_fuzz_checks)
penumbra_fuzzer(files faultInReading penumbra_fuzz_file_checks)
# What the mutator does is no coverage of the input.
if(PENUMBRA_FUZZ)
    set_source_files_properties(Mutator.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()

add_subdirectory(properties)
