# Tests that make the library's allocations fail. They read the fuzz targets' seeds.
add_subdirectory(../fuzz ../fuzz)

add_library(starving OBJECT starving.c)
target_link_libraries(starving PUBLIC fuzz_support test_support)
target_link_options(starving PUBLIC
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)

add_custom_target(faults_tests)
foreach(name drawing options puzzles reading)
    add_executable(faults_${name} test_${name}.c)
    target_link_libraries(faults_${name} PRIVATE starving)
    add_dependencies(faults_tests faults_${name})
    add_test(NAME faults_${name} COMMAND faults_${name})
    set_tests_properties(faults_${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
