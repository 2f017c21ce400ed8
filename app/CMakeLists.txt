find_package(CLI11 REQUIRED)

file(GLOB parser CONFIGURE_DEPENDS parser/*.cpp)
add_library(gpuready-command-line STATIC ${parser})
compile_by_folder(gpuready-command-line)
target_link_libraries(gpuready-command-line PUBLIC gpuready-core PRIVATE CLI11::CLI11)

file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
add_executable(gpuready
    gpuready_main.cpp dispatch.cpp find_working_environment.cpp reports.cpp result_text.cpp
    terminal.cpp
    ${commands})
compile_by_folder(gpuready)
target_link_libraries(gpuready PRIVATE gpuready-command-line)
target_precompile_headers(gpuready PRIVATE ${common_headers})

add_executable(gpuready-wizard WIN32 wizard_main.cpp)
target_link_libraries(gpuready-wizard PRIVATE gpuready-command-line gpuready-pages)

add_windows_resources(gpuready "GPU Ready command line")
add_windows_resources(gpuready-wizard "GPU Ready")
