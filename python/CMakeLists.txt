# The Python package, whole, in this folder of the build. Its module carries the library, and
# bin/ has the command.
set(package ${CMAKE_CURRENT_BINARY_DIR}/mondrian)

file(GLOB sources CONFIGURE_DEPENDS native/*.c)
Python_add_library(mondrian_python MODULE WITH_SOABI ${sources})
set_target_properties(mondrian_python PROPERTIES
    OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package})
target_link_libraries(mondrian_python PRIVATE mondrian_static)
mondrian_strict_warnings(mondrian_python)
add_dependencies(mondrian_python mondrian_cli)

file(MAKE_DIRECTORY ${package}/bin)
file(CREATE_LINK ${PROJECT_BINARY_DIR}/mondrian ${package}/bin/mondrian SYMBOLIC)
file(GLOB scripts CONFIGURE_DEPENDS mondrian/*.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script FILENAME name)
    file(CREATE_LINK ${script} ${package}/${name} SYMBOLIC)
endforeach()
