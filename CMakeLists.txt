cmake_minimum_required(VERSION 3.25)
project(cldeck VERSION 0.1.0 DESCRIPTION "OpenCL device explorer and kernel workbench" LANGUAGES CXX)

option(CLDECK_GUI "Build the window and the tests that need Qt" ON)
option(CLDECK_WORKER_ONLY "Build cldeck-worker alone, as for a phone or another architecture" OFF)
option(CLDECK_WERROR "Treat warnings as errors" OFF)
option(CLDECK_UNITY "Compile each folder as one unit, which is quicker from nothing and slower after an edit" ON)
set(CLDECK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these settings ccache gives up on every file that uses a precompiled header.
    # Without its depend mode, it takes a stale precompiled header for the source of the new one.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
                    -Woverloaded-virtual -Wformat=2 -Wimplicit-fallthrough $<$<BOOL:${CLDECK_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises these inside its own std::string and std::optional.
    add_compile_options(-Wno-restrict -Wno-stringop-overread -Wno-maybe-uninitialized)
endif()
if(CLDECK_SANITIZE)
    add_compile_options(-fsanitize=${CLDECK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
    add_link_options(-fsanitize=${CLDECK_SANITIZE})
    set(CMAKE_CXX_FLAGS_RELEASE -Og)
    add_compile_definitions(XXH_NO_INLINE_HINTS=1) # Its forced inlining fails at this level.
else()
    # For what is copied to other machines. A sanitizer has to intercept the shared runtime instead.
    set(own_runtime -static-libstdc++ -static-libgcc)
endif()
add_compile_definitions(CLDECK_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})

if(WIN32)
    set(system windows)
    add_compile_definitions(NOMINMAX _WIN32_WINNT=0x0A00)
    add_compile_options(-Wa,-mbig-obj)
    add_link_options(LINKER:--stack,8388608) # As much as Linux gives, which the limits on nesting count on.
    set(own_runtime -static)
else()
    set(system posix)
endif()
include(resources/packaging/libraries.cmake)

# Sets `out` to the C++ files of a folder and of its subfolder for this system, so that a new file needs no line here.
function(cldeck_sources out folder)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h ${folder}/${system}/*.cpp ${folder}/${system}/*.h)
    set(${out} ${files} PARENT_SCOPE)
endfunction()

# Most of a file's time goes into the headers that it shares with its neighbours.
function(cldeck_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${CLDECK_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(files ${target} SOURCES)
    list(FILTER files INCLUDE REGEX "\\.cpp$")
    foreach(file ${files})
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${name})
    endforeach()
    # GCC takes the files of such a unit for headers, in which an unnamed namespace would be suspect.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

enable_testing()
add_subdirectory(core)
if(CLDECK_GUI AND NOT CLDECK_WORKER_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg LinguistTools Test)
    # The moc of Qt 6.4 cannot parse <concepts>, so it is told that it has seen that header already.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS=1)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
if(WIN32)
    add_subdirectory(tests/windows) # scripts/package gathers the zip.
    return()
endif()
add_subdirectory(resources/packaging)
if(NOT CLDECK_WORKER_ONLY)
    add_subdirectory(tests)
endif()
