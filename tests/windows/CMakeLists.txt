# What is tested and measured under Wine. scripts/test-windows has the rest.
add_subdirectory(../core core)

cldeck_sources(files ../support/host)
add_executable(test-host ${files})
target_compile_options(test-host PRIVATE -g -O0) # Its call stacks are read.
add_executable(bench-edit EXCLUDE_FROM_ALL ../bench/edit.cpp)
target_link_libraries(bench-edit PRIVATE core_workflows)
foreach(program test-host bench-edit)
    target_link_libraries(${program} PRIVATE OpenCL::OpenCL)
    target_compile_definitions(${program} PRIVATE CL_TARGET_OPENCL_VERSION=300)
endforeach()

if(NOT CMAKE_CROSSCOMPILING)
    return()
endif()
# The suites of the command line need Qt, so those that were built for Linux are pointed at these programs.
set(linux_programs ${PROJECT_SOURCE_DIR}/build/bin)
file(GENERATE OUTPUT ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cldeck-cli CONTENT "#!/bin/sh\nexec wine \"$0.exe\" \"$@\"\n"
     FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
