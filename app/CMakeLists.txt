function(cldeck_program name folder)
    cldeck_sources(files ${folder})
    add_executable(${name} ${files})
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

# The worker shares its process with drivers that bring a libstdc++ of their own, so it keeps its copy to itself.
cldeck_program(cldeck-worker worker core_helpers_worker)
target_link_options(cldeck-worker PRIVATE ${own_runtime} $<$<NOT:$<BOOL:${WIN32}>>:LINKER:--exclude-libs,ALL,-z,now>)

if(CLDECK_WORKER_ONLY)
    return()
endif()

set(helpers cldeck-worker cldeck-recorder cldeck-faulty cldeck-wasteful)
if(NOT WIN32)
    cldeck_sources(files audit)
    add_library(cldeck-audit MODULE ${files})
    # The dynamic linker runs it in a namespace of its own, where no sanitizer can follow.
    target_compile_options(cldeck-audit PRIVATE -fvisibility=hidden -fno-exceptions -fno-sanitize=all)
    target_link_options(cldeck-audit PRIVATE -fno-sanitize=all -static-libstdc++ -static-libgcc
                        LINKER:--as-needed,--no-undefined,--exclude-libs,ALL)
    target_link_libraries(cldeck-audit PRIVATE ${CMAKE_DL_LIBS}) # Before glibc 2.34, dladdr is there.
    list(APPEND helpers cldeck-audit)
endif()

# With its lines of source, which the debugger shows. Wine reads no later DWARF.
cldeck_program(cldeck-faulty faulty OpenCL::OpenCL)
target_compile_options(cldeck-faulty PRIVATE -gdwarf-4 -O0)
target_compile_definitions(cldeck-faulty PRIVATE CL_TARGET_OPENCL_VERSION=120)
cldeck_program(cldeck-wasteful wasteful OpenCL::OpenCL)
target_compile_options(cldeck-wasteful PRIVATE -gdwarf-4)
target_compile_definitions(cldeck-wasteful PRIVATE CL_TARGET_OPENCL_VERSION=120)

if(TARGET cldeck-simulator)
    list(APPEND helpers cldeck-simulator)
endif()
if(TARGET core_helpers_clang)
    cldeck_program(cldeck-lsp lsp core_helpers_clang)
    list(APPEND helpers cldeck-lsp)
endif()

cldeck_program(cldeck-cli cli core_debug_adapter CLI11::CLI11)
target_link_options(cldeck-cli PRIVATE ${own_runtime})
add_dependencies(cldeck-cli ${helpers})
cldeck_compile_by_folder(cldeck-cli)
if(NOT CLDECK_UNITY)
    target_precompile_headers(cldeck-cli PRIVATE <CLI/CLI.hpp> <filesystem> <fmt/format.h> <tl/expected.hpp>)
endif()

if(CLDECK_GUI)
    cldeck_program(cldeck desktop ui)
    add_dependencies(cldeck ${helpers})
    set_target_properties(cldeck PROPERTIES WIN32_EXECUTABLE ON)
endif()

if(TARGET cldeck-library)
    add_dependencies(cldeck-library ${helpers})
    add_subdirectory(python)
endif()
