# The library as WebAssembly, and the page round it. scripts/page builds this; it is no part of the
# native build.
cmake_minimum_required(VERSION 3.21)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(mondrian_page LANGUAGES C)

cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH root)
file(STRINGS ${root}/CMakeLists.txt version REGEX "^project")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Os -Wall -Wextra -Wno-missing-field-initializers)
add_compile_definitions(_XOPEN_SOURCE=700 MONDRIAN_VERSION="${version}")
include_directories(${root}/include ${root}/src)

# What needs more than libc. The files in c/ stand in for those that the page uses.
set(native_only
    base/unicode.c base/file.c read/text/inflate.c read/forms/embedded.c write/deflate.c
    paint/color_name.c api/screens.c
    output/gallery/ output/pdf/ output/raster/ output/type/
    output/gif.c output/loaded.c output/painter.c output/png.c output/terminal.c)
list(JOIN native_only "|" native_only)

file(GLOB glue CONFIGURE_DEPENDS c/*.c)
add_executable(mondrian.wasm ${glue})
foreach(stage base tiling game read write facts rules color solve paint scene figure output api)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/${stage}/*.c)
    list(FILTER sources EXCLUDE REGEX "/src/(${native_only})")
    add_library(mondrian_${stage}_objects OBJECT ${sources})
    target_link_libraries(mondrian.wasm PRIVATE mondrian_${stage}_objects)
endforeach()
# With the stack first, an overflow traps. Below 2 GiB, every address is a positive number.
target_link_options(mondrian.wasm PRIVATE -mexec-model=reactor
    LINKER:--strip-all,--stack-first,-z,stack-size=4194304,--max-memory=2147483648
    LINKER:--export=malloc,--export=free)

include(${root}/cmake/Embed.cmake)
mondrian_embed_table(paint builtin_palettes ${root}/palettes/*.gpl)
mondrian_embed_table(api builtin_presets ${root}/presets/*.preset)
mondrian_embed_scores(facts ${root}/data/best-known.tsv)

set(python /usr/bin/python3 -B)
add_custom_command(OUTPUT fonts.json
    COMMAND ${python} ${PROJECT_SOURCE_DIR}/tools/fonts.py fonts.json
    DEPENDS tools/fonts.py VERBATIM)

file(GLOB_RECURSE parts CONFIGURE_DEPENDS *.js *.css *.html)
set(best_boards ${root}/examples/best-3-300.txt)
add_custom_command(OUTPUT mondrian.html
    COMMAND ${python} ${PROJECT_SOURCE_DIR}/tools/assemble.py
            $<TARGET_FILE:mondrian.wasm> fonts.json ${best_boards} mondrian.html
    DEPENDS tools/assemble.py mondrian.wasm fonts.json ${best_boards} ${parts} VERBATIM)
add_custom_target(page ALL DEPENDS mondrian.html)
