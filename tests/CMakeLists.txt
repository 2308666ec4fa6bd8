pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(NOT CMOCKA_FOUND)
    message(STATUS "cmocka is missing, so the tests are left out")
    return()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC mondrian_tiling_stage PkgConfig::CMOCKA)
target_compile_options(test_support PUBLIC -Wno-unused-parameter)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")

set(environment
    "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp:print_suppressions=0"
    "TSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/races.supp"
    "MONDRIAN=$<TARGET_FILE:mondrian_cli>" "MONDRIAN_SANITIZE=${MONDRIAN_SANITIZE}"
    PYTHONDONTWRITEBYTECODE=1
    G_SLICE=always-malloc) # the sanitizers cannot follow the blocks that an older GLib recycles

# Each FOLDER/test_NAME.c is a program and a test called FOLDER_NAME. The folder's other C files
# are helpers that its tests share.
function(mondrian_test_folder folder)
    file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
    file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    set(libraries test_support ${ARGN})
    if(helpers)
        add_library(${folder}_helpers STATIC ${helpers})
        target_link_libraries(${folder}_helpers PUBLIC ${libraries})
        set(libraries ${folder}_helpers)
    endif()
    add_custom_target(${folder}_tests)
    foreach(program IN LISTS programs)
        string(REGEX REPLACE ".*/test_(.*)\\.c$" "${folder}_\\1" name ${program})
        add_executable(${name} ${program})
        target_link_libraries(${name} PRIVATE ${libraries})
        add_dependencies(${folder}_tests ${name})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
    endforeach()
endfunction()

# A folder's tests link the whole library, unless they are named here with the stages they need.
set(base_needs mondrian_base_stage)
set(tiling_needs mondrian_game_stage)
set(color_needs mondrian_color_stage)
set(solve_needs mondrian_solve_stage mondrian_rules_stage)
set(faults_needs fuzz_support wrapped_allocation)

add_subdirectory(fuzz)
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
list(TRANSFORM folders REPLACE "/.*" "")
list(REMOVE_DUPLICATES folders)

# The tests in faults/ make the library's allocations fail, which takes a linker that can wrap.
if(APPLE)
    list(REMOVE_ITEM folders faults)
endif()
add_library(wrapped_allocation INTERFACE)
target_link_options(wrapped_allocation INTERFACE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--undefined=__wrap_malloc)

foreach(folder IN LISTS folders)
    if(NOT DEFINED ${folder}_needs)
        set(${folder}_needs mondrian_document_stage)
    endif()
    mondrian_test_folder(${folder} ${${folder}_needs})
endforeach()

# A locale with a decimal comma, which few Linux machines have installed.
if(NOT APPLE)
    set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
    file(MAKE_DIRECTORY ${locales})
    add_test(NAME german_locale COMMAND localedef -i de_DE -f UTF-8 ${locales}/de_DE.UTF-8)
    set_tests_properties(german_locale PROPERTIES FIXTURES_SETUP locale)
    set_tests_properties(api_library PROPERTIES FIXTURES_REQUIRED locale
        ENVIRONMENT "${environment};LOCPATH=${locales}")
endif()

# The command is tested from outside, with other programs as judges. A prefix of libraries or a
# virtual environment may bring a Python that lacks them, so the first one that has Pillow is taken.
cmake_path(CONVERT "/usr/bin:$ENV{PATH}" TO_CMAKE_PATH_LIST path)
foreach(folder IN LISTS path)
    if(NOT MONDRIAN_PYTHON)
        execute_process(COMMAND ${folder}/python3 -c "import PIL" RESULT_VARIABLE failed ERROR_QUIET)
        if(NOT failed)
            set(MONDRIAN_PYTHON ${folder}/python3 CACHE FILEPATH "The Python that runs the tests")
        endif()
    endif()
endforeach()
if(NOT MONDRIAN_PYTHON)
    message(STATUS "No Python has Pillow, so the tests of the command will fail")
    set(MONDRIAN_PYTHON python3)
endif()
function(mondrian_python_tests folder)
    file(GLOB scripts CONFIGURE_DEPENDS ${folder}/test_*.py)
    foreach(script IN LISTS scripts)
        string(REGEX REPLACE ".*/test_(.*)\\.py$" "${folder}_\\1" name ${script})
        add_test(NAME ${name} COMMAND ${MONDRIAN_PYTHON} ${script})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment};${ARGN}")
    endforeach()
endfunction()
mondrian_python_tests(cli)

# The Python package. Python itself is not built with a sanitizer, so it has to preload the runtime,
# and what it leaks is no fault of ours.
set(Python_EXECUTABLE ${MONDRIAN_PYTHON})
find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module)
if(MONDRIAN_SANITIZE STREQUAL "address,undefined" AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libasan.so OUTPUT_VARIABLE runtime
        OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(preload LD_PRELOAD=${runtime}:libstdc++.so.6 ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc)
endif()
if(Python_FOUND AND (preload OR NOT MONDRIAN_SANITIZE))
    if(NOT MONDRIAN_PYTHON_PACKAGE)
        add_subdirectory(../python ${PROJECT_BINARY_DIR}/python)
    endif()
    mondrian_python_tests(python PYTHONPATH=${PROJECT_BINARY_DIR}/python ${preload})
elseif(NOT Python_FOUND)
    message(STATUS "Python's headers are missing, so the tests of its package are left out")
endif()

set_tests_properties(api_arrays cli_batches cli_keeping cli_live cli_pages cli_select cli_solve
    PROPERTIES LABELS threads)
# Under the sanitizers these take so long that CI runs them there only before a release.
set(slow_tests cli_figures cli_keeping cli_limits cli_live cli_pictures cli_posters cli_print
    cli_solve cli_styles cli_svg cli_tikz read_limits)
if(NOT APPLE)
    list(APPEND slow_tests faults_puzzles faults_reading)
endif()
set_property(TEST ${slow_tests} APPEND PROPERTY LABELS slow)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.c)
foreach(example IN LISTS examples)
    cmake_path(GET example STEM name)
    add_executable(example_${name} ${example})
    target_link_libraries(example_${name} PRIVATE mondrian_shared)
    mondrian_strict_warnings(example_${name})
endforeach()
set_property(TEST cli_select APPEND PROPERTY ENVIRONMENT EXAMPLE_BEST=$<TARGET_FILE:example_best>)

# The benchmarks' peer in C, so that the linters know how it is compiled.
add_executable(plain_cairo EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/bench/peers/plain_cairo.c)
target_link_libraries(plain_cairo PRIVATE PkgConfig::MONDRIAN_CAIRO)
