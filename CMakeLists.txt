cmake_minimum_required(VERSION 3.25)
project(AgentLens VERSION 0.1.0 LANGUAGES CXX)

option(AGENTLENS_TESTS "Build the tests and benchmarks" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql Gui Widgets Charts Svg)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(hiredis REQUIRED IMPORTED_TARGET hiredis)

# Designated initializers leave members to their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# When it optimises, GCC 12 reports faults in libstdc++'s own string, optional and variant.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(
        "$<$<NOT:$<CONFIG:Debug>>:-Wno-array-bounds;-Wno-maybe-uninitialized;-Wno-restrict;-Wno-stringop-overflow>")
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Newer ones take the clean-up of a temporary in one arm of a ?: for a dangling pointer.
    add_compile_options(-Wno-dangling-pointer)
endif()
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII AGENTLENS_VERSION="${PROJECT_VERSION}")

# A layer is every source under its folder. Its include path holds that folder alone, so an include that points up
# a layer does not compile.
function(agentlens_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    # Without this, moc misses a file that the glob has newly found.
    set_target_properties(${name} PROPERTIES AUTOGEN_TARGET_DEPENDS "${sources}")
    set(root ${PROJECT_BINARY_DIR}/include/${name})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    file(MAKE_DIRECTORY ${root})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${folder} SYMBOLIC)
    target_include_directories(${name} PUBLIC ${root})
    target_precompile_headers(${name} PRIVATE <algorithm> <chrono> <functional> <map> <memory> <optional> <span>
        <stop_token> <string> <unordered_map> <variant> <vector> <QCoreApplication> <QDateTime> ${ARGN})
endfunction()

add_subdirectory(redis)
add_subdirectory(models)
add_subdirectory(views)
add_subdirectory(app)
include(resources/install/install.cmake)

if(AGENTLENS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
