cmake_minimum_required(VERSION 3.22)
project(gpuready VERSION 0.2.0 LANGUAGES CXX
    DESCRIPTION "Sets up deep-learning frameworks on NVIDIA cards")

option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Designated initialisers leave fields out on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Werror -Wno-missing-field-initializers)
if(WIN32)
    enable_language(RC)
    add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN)
    # Debian's Qt source turns this on, which leaves a static program with no window and no TLS.
    set(QT_SKIP_AUTO_PLUGIN_INCLUSION OFF)
    add_link_options(-static -s -Wl,--gc-sections)
    set(other_platform linux)
else()
    set(other_platform windows)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(LibArchive REQUIRED)
find_library(isal NAMES isal REQUIRED)
find_package(yaml-cpp REQUIRED)
# Debian 12's version has no namespace.
if(NOT TARGET yaml-cpp::yaml-cpp)
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

include(installer/windows/resources.cmake)

# Precompiled, since nearly every file includes them and they cost more than the file itself.
set(common_headers
    <QDir> <QMap> <QRegularExpression> <QUrl> <algorithm> <chrono> <nlohmann/json.hpp> <stop_token>)

# For the same reason, each folder of a target is compiled as one file.
function(compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(ABSOLUTE_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(core)
add_subdirectory(wizard_pages)
add_subdirectory(app)
add_subdirectory(installer)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
