# Joins the sources of two parts that Qt's own unity build leaves apart, which takes minutes off it.

function(set_apart target pattern is_apart)
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "${pattern}")
    foreach(source ${sources})
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
        set_source_files_properties(${source} TARGET_DIRECTORY ${target}
            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ${is_apart})
    endforeach()
endfunction()

function(join_qt_sources)
    # Qt never subsets a font with HarfBuzz.
    get_target_property(sources BundledHarfbuzz SOURCES)
    list(FILTER sources EXCLUDE REGEX "hb-subset")
    set_target_properties(BundledHarfbuzz PROPERTIES
        SOURCES "${sources}" UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    set_apart(BundledHarfbuzz "\\.cc$" OFF)
    set_apart(BundledHarfbuzz "hb-dummy" ON)

    set_target_properties(Gui PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)
    # The macros of Windows' headers would break the files after them.
    set_apart(Gui "(/windows/|_win|d3d|dxgi).*\\.cpp$" ON)
endfunction()

cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL join_qt_sources)
