# Each stage is one folder and one object library, and names the stages and libraries it may use.
function(mondrian_stage name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "AFTER;USES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    file(GLOB_RECURSE headers ${name}/*.h)
    add_library(mondrian_${name}_objects OBJECT ${sources} ${headers})
    set_target_properties(mondrian_${name}_objects PROPERTIES LINKER_LANGUAGE C)
    target_include_directories(mondrian_${name}_objects PUBLIC . ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(mondrian_${name}_objects PUBLIC ${ARG_USES} mondrian_loaded_libraries)
    mondrian_strict_warnings(mondrian_${name}_objects)
    # objcopy cannot hide the names in an object that is kept for link-time optimization.
    target_compile_options(mondrian_${name}_objects PRIVATE -fno-lto)

    # The stage with all that it needs, for the tests, which see private names too.
    add_library(mondrian_${name}_stage STATIC EXCLUDE_FROM_ALL ${headers})
    set_target_properties(mondrian_${name}_stage PROPERTIES LINKER_LANGUAGE C)
    list(TRANSFORM ARG_AFTER REPLACE "(.+)" "mondrian_\\1_stage")
    target_link_libraries(mondrian_${name}_stage PUBLIC mondrian_${name}_objects ${ARG_AFTER})
endfunction()

mondrian_stage(base USES PkgConfig::MONDRIAN_GLIB ${MONDRIAN_SYSTEM_LIBRARIES})
mondrian_stage(tiling AFTER base)
mondrian_stage(game AFTER tiling)
mondrian_stage(read AFTER game
    USES PkgConfig::MONDRIAN_ZLIB PkgConfig::MONDRIAN_EXPAT PkgConfig::MONDRIAN_PNG
         PkgConfig::MONDRIAN_GLIB)
mondrian_stage(write AFTER read USES PkgConfig::MONDRIAN_ZLIB PkgConfig::MONDRIAN_GLIB)
mondrian_stage(rules AFTER tiling)
mondrian_stage(facts AFTER rules)
mondrian_stage(color AFTER base)
mondrian_stage(solve AFTER tiling USES Threads::Threads)
mondrian_stage(paint AFTER game color USES PkgConfig::MONDRIAN_PANGO)
mondrian_stage(scene AFTER base)
mondrian_stage(figure AFTER scene paint rules facts)
mondrian_stage(output AFTER scene
    USES PkgConfig::MONDRIAN_CAIRO PkgConfig::MONDRIAN_PANGO PkgConfig::MONDRIAN_PNG
         PkgConfig::MONDRIAN_GOBJECT PkgConfig::MONDRIAN_ZLIB)
mondrian_stage(api AFTER read write solve figure output USES PkgConfig::MONDRIAN_CAIRO)
mondrian_stage(document AFTER api USES Threads::Threads)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
mondrian_embed_table(paint builtin_palettes ${PROJECT_SOURCE_DIR}/palettes/*.gpl)
mondrian_embed_table(api builtin_presets ${PROJECT_SOURCE_DIR}/presets/*.preset)
mondrian_embed_scores(facts ${PROJECT_SOURCE_DIR}/data/best-known.tsv)
mondrian_embed(output output/gallery/*.html output/gallery/*.css output/gallery/*.js)
target_compile_definitions(mondrian_api_objects PRIVATE MONDRIAN_VERSION="${PROJECT_VERSION}")

# The library. Linking the stages into one object first lets the static library hide its private
# names, as the shared one does.
set(stages base tiling game read write facts rules color solve paint scene figure output api document)
list(TRANSFORM stages REPLACE "(.+)" "mondrian_\\1_objects" OUTPUT_VARIABLE stage_targets)
list(TRANSFORM stage_targets REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>" OUTPUT_VARIABLE stage_objects)
# Apple's linker does that unasked.
if(NOT APPLE)
    set(hide_names COMMAND ${CMAKE_OBJCOPY} --localize-hidden mondrian.o)
endif()
add_custom_command(OUTPUT mondrian.o
    COMMAND ${CMAKE_LINKER} -r -o mondrian.o ${stage_objects}
    ${hide_names}
    DEPENDS ${stage_targets} ${stage_objects}
    COMMAND_EXPAND_LISTS VERBATIM)
add_library(mondrian_static STATIC mondrian.o)
add_library(mondrian_shared SHARED ${stage_objects})
list(TRANSFORM MONDRIAN_LINKED PREPEND PkgConfig::MONDRIAN_ OUTPUT_VARIABLE dependencies)
foreach(library mondrian_static mondrian_shared)
    set_target_properties(${library} PROPERTIES OUTPUT_NAME mondrian LINKER_LANGUAGE C)
    target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(${library}
        PRIVATE ${dependencies} Threads::Threads ${MONDRIAN_SYSTEM_LIBRARIES})
endforeach()
set_target_properties(mondrian_shared PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} EXPORT_NAME mondrian)
set_target_properties(mondrian_static PROPERTIES EXPORT_NAME static)
add_library(mondrian::mondrian ALIAS mondrian_shared)
add_library(mondrian::static ALIAS mondrian_static)

add_subdirectory(cli)
if(MONDRIAN_MANUAL)
    add_subdirectory(manual)
endif()
