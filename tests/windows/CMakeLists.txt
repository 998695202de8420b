# What is tested and measured under Wine. scripts/test-windows has the rest.
add_subdirectory(../core core)

cldeck_sources(files ../support/host)
add_executable(test-host ${files})
target_compile_options(test-host PRIVATE -gdwarf-4 -O0) # Its call stacks are read.
add_executable(bench-edit EXCLUDE_FROM_ALL ../bench/edit.cpp)
target_link_libraries(bench-edit PRIVATE core_workflows)
foreach(program test-host bench-edit)
    target_link_libraries(${program} PRIVATE OpenCL::OpenCL)
    target_compile_definitions(${program} PRIVATE CL_TARGET_OPENCL_VERSION=300)
endforeach()

cldeck_sources(files ../support/fake_driver)
add_library(fake_driver MODULE ${files})
target_link_libraries(fake_driver PRIVATE core_base ${own_runtime})

if(CLDECK_GUI)
    include(../support/suites.cmake)
    add_dependencies(cldeck-window-tests cldeck cldeck-cli test-host)
endif()

if(NOT CMAKE_CROSSCOMPILING)
    return()
endif()
file(GENERATE OUTPUT ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cldeck-cli CONTENT "#!/bin/sh\nexec wine \"$0.exe\" \"$@\"\n"
     FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
set(folders ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${PROJECT_SOURCE_DIR}/build/bin)
add_test(NAME windows COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${folders})
set_tests_properties(windows PROPERTIES TIMEOUT 600)
foreach(name replay verdicts debug put_back run build sources extract guards overrides problems sanitize validation
             outputs ci record variables trim ranges)
    add_test(NAME cli_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/suite cli_${name} ${folders})
    set_tests_properties(cli_${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
endforeach()
if(CLDECK_GUI)
    foreach(name analysis background data debugger devices editor files formats kernels manual outputs overrides replay shell
                 trace tuning workbench)
        add_test(NAME window_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/suite window_${name} ${folders})
        set_tests_properties(window_${name} PROPERTIES TIMEOUT 600 RESOURCE_LOCK keyboard)
    endforeach()
endif()
