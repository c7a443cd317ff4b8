find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(support)

# Each folder of tests is one program. CTest runs each of its files as a test of its own.
function(agentlens_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources} support/main.cpp)
    target_link_libraries(${folder}_tests PRIVATE lens_test_support ${ARGN})
    target_precompile_headers(${folder}_tests PRIVATE <QTest>)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

agentlens_tests(redis)
agentlens_tests(models lens_models)
