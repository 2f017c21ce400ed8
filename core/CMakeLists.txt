file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*/*.cpp)
list(FILTER sources EXCLUDE REGEX "/platform/${other_platform}/[^/]+$")
add_library(gpuready-core STATIC ${sources})
compile_by_folder(gpuready-core)
target_include_directories(gpuready-core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(gpuready-core PUBLIC GPUREADY_VERSION="${PROJECT_VERSION}"
    QT_NO_KEYWORDS JSON_USE_IMPLICIT_CONVERSIONS=0)
target_link_libraries(gpuready-core
    PUBLIC Qt6::Core Qt6::Network nlohmann_json::nlohmann_json tl::expected
    PRIVATE LibArchive::LibArchive ${isal} yaml-cpp::yaml-cpp)
target_precompile_headers(gpuready-core PRIVATE ${common_headers})

if(WIN32)
    find_package(LibLZMA REQUIRED)
    find_package(ZLIB REQUIRED)
    target_compile_definitions(gpuready-core PRIVATE LIBARCHIVE_STATIC)
    target_link_libraries(gpuready-core PRIVATE
        LibLZMA::LibLZMA ZLIB::ZLIB bcrypt cfgmgr32 crypt32 oleaut32 setupapi wintrust)
else()
    find_package(OpenSSL REQUIRED)
    target_link_libraries(gpuready-core PRIVATE OpenSSL::Crypto ${CMAKE_DL_LIBS})
endif()

# A new stack is a new folder in resources/stacks; nothing here names one.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data CONFIGURE_DEPENDS ${resources}/*/*.json ${resources}/probes/*.py
    ${resources}/examples/answers/*.json ${resources}/stacks/*/*.json ${resources}/stacks/*/*.py)
list(FILTER data EXCLUDE REGEX "/examples/[^/]+$")
qt_add_resources(gpuready-core data PREFIX / BASE ${resources} FILES ${data} OPTIONS --no-zstd)

# By its path: Qt's LinguistTools package would bring all of Qt Designer with it.
find_program(lrelease NAMES lrelease-qt6 lrelease6 lrelease HINTS /usr/lib/qt6/bin
    NAMES_PER_DIR NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(chinese ${CMAKE_CURRENT_BINARY_DIR}/zh_CN.qm)
add_custom_command(OUTPUT ${chinese} DEPENDS ${resources}/translations/zh_CN.ts
    COMMAND ${lrelease} -silent ${resources}/translations/zh_CN.ts -qm ${chinese})
qt_add_resources(gpuready-core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${chinese} OPTIONS --no-zstd)
