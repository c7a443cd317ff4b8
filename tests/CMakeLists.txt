find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(support)

set(seconds_for_a_suite 600)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
    set(seconds_for_a_suite 1800)
endif()

# Each folder of tests is one program. CTest runs each of its files as a test of its own.
function(agentlens_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources} support/main.cpp)
    target_link_libraries(${folder}_tests PRIVATE lens_test_support ${ARGN})
    set_target_properties(${folder}_tests PROPERTIES AUTOGEN_TARGET_DEPENDS "${sources}")
    target_precompile_headers(${folder}_tests PRIVATE <QTest>)
    # Optimising the tests' own code would take far longer than it saves.
    target_compile_options(${folder}_tests PRIVATE -O0)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT ${seconds_for_a_suite}
            ENVIRONMENT QTEST_FUNCTION_TIMEOUT=${seconds_for_a_suite}000)
    endforeach()
endfunction()

agentlens_tests(redis)
agentlens_tests(models lens_models)
agentlens_tests(app lens_app)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)
    add_library(lens_thread_sanitizer OBJECT thread_sanitizer.cpp)
    foreach(program agentlens redis_tests models_tests app_tests)
        target_link_libraries(${program} PRIVATE lens_thread_sanitizer)
    endforeach()
endif()
add_dependencies(app_tests agentlens)
target_compile_definitions(app_tests PRIVATE AGENTLENS_PROGRAM="$<TARGET_FILE:agentlens>")

file(GLOB tours CONFIGURE_DEPENDS bench/window/*.cpp)
add_executable(window_probe ${tours})
target_link_libraries(window_probe PRIVATE lens_app Qt6::Test)

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(agentlens_bench ${benchmarks})
target_link_libraries(agentlens_bench PRIVATE lens_app lens_test_support)
target_compile_definitions(agentlens_bench PRIVATE AGENTLENS_PROGRAM="$<TARGET_FILE:agentlens>")
target_compile_definitions(agentlens_bench PRIVATE AGENTLENS_WINDOW_PROBE="$<TARGET_FILE:window_probe>")
add_dependencies(agentlens_bench window_probe)
