# The command. It sees only the public headers, and carries the library so that it runs anywhere.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/cli/main\\.c$")
add_library(mondrian_commands STATIC ${sources})
target_include_directories(mondrian_commands PUBLIC ..)
target_link_libraries(mondrian_commands
    PUBLIC mondrian_static)
mondrian_strict_warnings(mondrian_commands)

add_executable(mondrian_cli main.c)
set_target_properties(mondrian_cli PROPERTIES
    OUTPUT_NAME mondrian RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(mondrian_cli PRIVATE mondrian_commands)
mondrian_strict_warnings(mondrian_cli)
