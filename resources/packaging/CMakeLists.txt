# What `cmake --install` and the packages hold. Programs look for their helpers beside themselves, so all of them share
# one folder, and bin/ has relative links into it. That lets an installed tree be moved.
set(home lib/cldeck)
foreach(target cldeck cldeck-cli cldeck-worker cldeck-lsp cldeck-recorder cldeck-audit cldeck-simulator)
    if(TARGET ${target})
        install(TARGETS ${target} RUNTIME DESTINATION ${home} LIBRARY DESTINATION ${home})
    endif()
endforeach()
if(CLDECK_WORKER_ONLY)
    return()
endif()

# The library lies among the helpers, which it finds as the programs do.
include(CMakePackageConfigHelpers)
install(TARGETS cldeck-library EXPORT cldeck LIBRARY DESTINATION ${home} NAMELINK_SKIP INCLUDES DESTINATION include)
install(FILES ${PROJECT_SOURCE_DIR}/core/library/cldeck.h ${PROJECT_SOURCE_DIR}/core/library/ranges.h
        DESTINATION include/cldeck)
install(EXPORT cldeck NAMESPACE cldeck:: FILE cldeckConfig.cmake DESTINATION lib/cmake/cldeck)
write_basic_package_version_file(cldeckConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cldeckConfigVersion.cmake DESTINATION lib/cmake/cldeck)
install(DIRECTORY ../library_example DESTINATION share/cldeck)

# These two are never stripped, and come with their source, because the API debugger shows its lines.
foreach(example faulty wasteful)
    install(PROGRAMS $<TARGET_FILE:cldeck-${example}> DESTINATION ${home})
    install(FILES ${PROJECT_SOURCE_DIR}/app/${example}/main.cpp DESTINATION ${home}/${example})
endforeach()

# Without a time stamp, so that a build can be reproduced.
function(cldeck_install_gzipped file destination)
    cmake_path(GET file FILENAME name)
    execute_process(COMMAND gzip -9nc ${file} OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

foreach(program cldeck cldeck-cli)
    if(TARGET ${program})
        file(CREATE_LINK ../${home}/${program} ${CMAKE_CURRENT_BINARY_DIR}/${program} SYMBOLIC)
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program} DESTINATION bin)
        cldeck_install_gzipped(${CMAKE_CURRENT_SOURCE_DIR}/${program}.1 share/man/man1)
    endif()
endforeach()

install(FILES completions/cldeck-cli.bash DESTINATION share/bash-completion/completions RENAME cldeck-cli)
install(FILES completions/_cldeck-cli DESTINATION share/zsh/vendor-completions)
install(FILES completions/cldeck-cli.fish DESTINATION share/fish/vendor_completions.d)
install(DIRECTORY ../examples/ ../faulty/ DESTINATION share/cldeck/examples)
install(FILES ../cldeck.schema.json DESTINATION share/cldeck)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/cldeck)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE copyright
        DESTINATION share/doc/cldeck)
if(NOT CLDECK_GUI)
    return()
endif()

install(FILES cldeck.desktop DESTINATION share/applications)
install(FILES cldeck.xml DESTINATION share/mime/packages)
install(FILES ../icons/cldeck.svg DESTINATION share/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CLDECK_MAINTAINER "The cldeck project <no-reply@cldeck.invalid>" CACHE STRING "Whom the Debian package names")
set(CPACK_PACKAGE_CONTACT ${CLDECK_MAINTAINER})
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/debian/postinst ${CMAKE_CURRENT_SOURCE_DIR}/debian/postrm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
install(FILES debian/lintian-overrides DESTINATION share/lintian/overrides RENAME cldeck)
file(TIMESTAMP ${PROJECT_SOURCE_DIR}/CHANGELOG.md changed "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(CONFIGURE OUTPUT changelog CONTENT
     "cldeck (${PROJECT_VERSION}) unstable; urgency=medium\n\n  * CHANGELOG.md has the changes.\n\n -- ${CLDECK_MAINTAINER}  ${changed}\n")
cldeck_install_gzipped(${CMAKE_CURRENT_BINARY_DIR}/changelog share/doc/cldeck)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Inspect the devices of any vendor's driver. Edit, build, run, check, debug and
tune kernels with no host program. Record an application's OpenCL calls and
find its faults and wasted time. Work locally, over ssh or on a Slurm cluster,
in a window or with cldeck-cli.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What dpkg-shlibdeps cannot see: a driver, Qt's plugins and catalogues, icons, clang's OpenCL headers, and addr2line.
set(depends "pocl-opencl-icd | opencl-icd" qt6-qpa-plugins qt6-translations-l10n libqt6svg6 breeze-icon-theme
    libclang-common-15-dev oclgrind binutils python3)
set(recommends clang-15 clang-19 llvm-19 llvm-spirv-15 libclc-15 spirv-tools clang-format-19 fonts-noto-cjk openssh-client
    python3-numpy qt6-wayland)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN recommends ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
include(CPack)
