# These benchmarks use no Qt, so that they run on machines that have only a GPU.
foreach(name devices edit data timing recorder peak language tuner simulator remote)
    add_executable(bench-${name} bench/${name}.cpp)
    target_link_libraries(bench-${name} PRIVATE core_editing core_tuning core_simulation core_remote)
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

# Always compiled, so that it cannot rot; a program only where the compiler has libFuzzer.
foreach(name readers trace)
    add_library(fuzz_${name} OBJECT fuzz/${name}.cpp)
    target_link_libraries(fuzz_${name} PUBLIC core_hotspots core_extraction)
    if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
        add_executable(fuzz-${name})
        target_link_libraries(fuzz-${name} PRIVATE fuzz_${name})
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    endif()
endforeach()

if(NOT CLDECK_GUI)
    return()
endif()

foreach(name viewer trace_view timeline)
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

file(GLOB_RECURSE suites CONFIGURE_DEPENDS test_*.cpp)
cldeck_sources(support support)
add_executable(cldeck-tests ${suites} ${support})
set_target_properties(cldeck-tests PROPERTIES AUTOMOC ON)
target_link_libraries(cldeck-tests PRIVATE ui Qt6::Test rapidcheck)
target_compile_definitions(cldeck-tests PRIVATE CLDECK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           CLDECK_OPENCL_LIBRARY="${OpenCL_LIBRARY}" CLDECK_OPENCL_INCLUDE="${OpenCL_INCLUDE_DIR}")
target_compile_options(cldeck-tests PRIVATE -O0) # It halves the time to build them, and what they test is elsewhere.
target_precompile_headers(cldeck-tests PRIVATE <QtCore> <QTest> <QMainWindow> <filesystem> <tl/expected.hpp>)
add_dependencies(cldeck-tests cldeck cldeck-cli fake_driver test-host bench-host counting_layer)

find_program(XVFB_RUN xvfb-run)
foreach(file ${suites})
    string(REGEX REPLACE ".*/test_(.*)\\.cpp" "\\1" name ${file})
    if(file MATCHES "/ui/test_[^/]*$" AND XVFB_RUN)
        add_test(NAME ${name} COMMAND ${XVFB_RUN} -a -s "-screen 0 1400x900x24" $<TARGET_FILE:cldeck-tests> ${name})
        # Two of xvfb-run that start together can pick the same display.
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display ENVIRONMENT QT_QPA_PLATFORM=xcb)
    else()
        add_test(NAME ${name} COMMAND cldeck-tests ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endforeach()

add_test(NAME gpu COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/gpu/check ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set_tests_properties(gpu PROPERTIES SKIP_RETURN_CODE 77)

add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/check ${PROJECT_BINARY_DIR})
