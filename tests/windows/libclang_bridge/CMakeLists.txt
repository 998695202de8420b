# Part of the build for Linux. It lays out LLVM as its installer for Windows does.
file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/helpers/clang/*)
set_property(DIRECTORY PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
set(names "")
foreach(file ${files})
    file(READ ${file} text)
    string(REGEX MATCHALL "clang_([A-Z][A-Za-z]+_)?[A-Za-z]+" found "${text}")
    list(APPEND names ${found})
endforeach()
list(FILTER names INCLUDE REGEX "[A-Z]|dispose") # The rest are names of files.
list(REMOVE_DUPLICATES names)
string(REGEX REPLACE "([^;]+);?" "CLDECK_BRIDGE(\\1)\n" rows "${names}")
string(REGEX REPLACE "([^;]+);?" "@ cdecl \\1() bridge_\\1\n" exports "${names}")
file(CONFIGURE OUTPUT bridged_functions.inc CONTENT "${rows}")
file(CONFIGURE OUTPUT libclang.spec CONTENT "${exports}" @ONLY)

add_library(libclang_bridge OBJECT bridge.cpp)
target_include_directories(libclang_bridge SYSTEM PRIVATE ${CLANG_INCLUDE} ${CMAKE_CURRENT_BINARY_DIR})
set(llvm ${PROJECT_BINARY_DIR}/wine-llvm)
add_custom_target(wine-llvm VERBATIM DEPENDS libclang_bridge $<TARGET_OBJECTS:libclang_bridge>
    COMMAND wineg++ -m64 -shared -o libclang.dll.so libclang.spec $<TARGET_OBJECTS:libclang_bridge> ${CLANG_LIBRARY}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${llvm}/bin ${llvm}/lib/clang/15
    COMMAND ${CMAKE_COMMAND} -E copy libclang.dll.so ${llvm}/bin/libclang.dll
    COMMAND ${CMAKE_COMMAND} -E create_symlink ${CLANG_OPENCL_HEADERS} ${llvm}/lib/clang/15/include)
