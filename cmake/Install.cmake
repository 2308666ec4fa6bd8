# What `cmake --install` gives, but for the documents of src/manual. Every path in the installed
# files is relative, so the tree can be moved.
include(CMakePackageConfigHelpers)
set(generated ${PROJECT_BINARY_DIR}/package)

install(TARGETS mondrian_cli)
install(DIRECTORY include/mondrian TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

# The static library has an export of its own, because only its users need the dependencies.
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/mondrian)
foreach(kind shared static)
    install(TARGETS mondrian_${kind} EXPORT mondrian-${kind}
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT mondrian-${kind} NAMESPACE mondrian:: DESTINATION ${package_dir})
endforeach()
configure_file(cmake/mondrian-config.cmake.in ${generated}/mondrian-config.cmake @ONLY)
write_basic_package_version_file(${generated}/mondrian-config-version.cmake
    COMPATIBILITY AnyNewerVersion)
install(FILES ${generated}/mondrian-config.cmake ${generated}/mondrian-config-version.cmake
    DESTINATION ${package_dir})

# Libs.private stands in for Requires.private, with which pkg-config would ask users of the shared
# library for the headers of cairo and the rest.
set(private_libraries "")
foreach(name IN LISTS MONDRIAN_LINKED)
    list(APPEND private_libraries ${MONDRIAN_${name}_LDFLAGS})
endforeach()
list(TRANSFORM MONDRIAN_SYSTEM_LIBRARIES PREPEND -l REGEX "^[^/]" OUTPUT_VARIABLE system_libraries)
list(APPEND private_libraries ${system_libraries} -pthread)
list(REMOVE_DUPLICATES private_libraries)
list(JOIN private_libraries " " private_libraries)

set(pkgconfig_dir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${pkgconfig_dir}
    OUTPUT_VARIABLE pkgconfig_to_include)
function(mondrian_pkgconfig_file name libraries private_libraries)
    configure_file(cmake/mondrian.pc.in ${generated}/${name}.pc @ONLY)
    install(FILES ${generated}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
mondrian_pkgconfig_file(mondrian -lmondrian "${private_libraries}")
# The linker prefers the shared library even after `pkg-config --static`, so this names the archive.
set(archive -l:libmondrian.a)
if(APPLE)
    set(archive "\${libdir}/libmondrian.a")
endif()
mondrian_pkgconfig_file(mondrian-static "${archive} ${private_libraries}" "")
