# These benchmarks use no Qt, so that they run on machines that have only a GPU.
foreach(name devices edit data timing recorder peak language tuner simulator remote)
    add_executable(bench-${name} bench/${name}.cpp)
    target_link_libraries(bench-${name} PRIVATE core_workflows core_editor_support)
    add_dependencies(bench-${name} cldeck-cli)
endforeach()
target_link_libraries(bench-edit PRIVATE OpenCL::OpenCL)
target_link_libraries(bench-timing PRIVATE OpenCL::OpenCL)
target_link_libraries(bench-tuner PRIVATE OpenCL::OpenCL)
target_compile_definitions(bench-simulator PRIVATE CLDECK_OCLGRIND_DRIVER="${OCLGRIND_DRIVER}")

add_executable(bench-host bench/host.cpp)
cldeck_sources(files support/host)
add_executable(test-host ${files})
target_compile_options(test-host PRIVATE -g -O0) # Its call stacks are read.
foreach(host bench-host test-host)
    target_link_libraries(${host} PRIVATE OpenCL::OpenCL)
    target_compile_definitions(${host} PRIVATE CL_TARGET_OPENCL_VERSION=300)
endforeach()
add_dependencies(bench-recorder bench-host)

# tests/install/check builds the example outside the tree. Here it is only compiled, for the warnings and the lint.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include/cldeck)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/core/library/cldeck.h ${CMAKE_CURRENT_BINARY_DIR}/include/cldeck/cldeck.h SYMBOLIC)
add_library(library_example OBJECT ${PROJECT_SOURCE_DIR}/resources/library_example/main.cpp)
target_include_directories(library_example PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)

# Always compiled, so that it cannot rot; a program only where the compiler has libFuzzer.
foreach(name readers trace)
    add_library(fuzz_${name} OBJECT fuzz/${name}.cpp)
    target_link_libraries(fuzz_${name} PUBLIC core_workflows)
    if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
        add_executable(fuzz-${name})
        target_link_libraries(fuzz-${name} PRIVATE fuzz_${name})
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    endif()
endforeach()

if(NOT CLDECK_GUI)
    return()
endif()

foreach(name viewer trace_view timeline workbench)
    string(REPLACE "_" "-" target bench-${name})
    add_executable(${target} bench/${name}.cpp)
    target_link_libraries(${target} PRIVATE ui)
    add_dependencies(${target} cldeck bench-host)
endforeach()

find_package(rapidcheck REQUIRED)

cldeck_sources(files support/fake_driver)
add_library(fake_driver MODULE ${files})

add_library(counting_layer MODULE support/counting_layer/layer.cpp)
target_compile_definitions(counting_layer PRIVATE CL_TARGET_OPENCL_VERSION=300)

cldeck_sources(support support)
set(window_support ${support})
list(FILTER window_support INCLUDE REGEX "/(window|screen_text|parity)\\.[a-z]+$")
list(REMOVE_ITEM support ${window_support})
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC core_workflows core_editor_support Qt6::Gui Qt6::Test rapidcheck)
target_compile_definitions(test_support PUBLIC CLDECK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           CLDECK_OPENCL_LIBRARY="${OpenCL_LIBRARY}" CLDECK_OPENCL_INCLUDE="${OpenCL_INCLUDE_DIR}")
target_compile_options(test_support PUBLIC -O0) # It halves the time to build tests, and what they test is elsewhere.
cldeck_compile_by_folder(test_support)

# One program for the suites below a folder, so that a parser's test does not wait for the window to be built.
function(cldeck_tests name folder)
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${folder}/test_*.cpp)
    add_executable(${name} ${suites} ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE test_support)
    target_precompile_headers(${name} PRIVATE <QtCore> <QTest> <filesystem> <tl/expected.hpp>)
    cldeck_compile_by_folder(${name})
    foreach(file ${suites})
        string(REGEX REPLACE ".*/test_(.*)\\.cpp" "\\1" suite ${file})
        set(display "")
        if(suite MATCHES "^window_")
            set(display ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display)
        endif()
        add_test(NAME ${suite} COMMAND ${display} $<TARGET_FILE:${name}> ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77 LABELS ${folder})
    endforeach()
endfunction()

cldeck_tests(cldeck-core-tests core support/main/headless.cpp)
cldeck_tests(cldeck-cli-tests app support/main/headless.cpp)
cldeck_tests(cldeck-window-tests ui support/main/window.cpp ${window_support})
target_link_libraries(cldeck-window-tests PRIVATE ui)
add_dependencies(cldeck-core-tests cldeck-cli test-host)
target_link_libraries(cldeck-cli-tests PRIVATE cldeck-library)
foreach(name cldeck-cli-tests cldeck-window-tests)
    add_dependencies(${name} cldeck-cli fake_driver test-host bench-host counting_layer)
endforeach()
add_dependencies(cldeck-window-tests cldeck)

add_test(NAME gpu COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/gpu/check ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set_tests_properties(gpu PROPERTIES SKIP_RETURN_CODE 77)

add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/check ${PROJECT_BINARY_DIR})
