# Text files that are compiled into a stage.

# Each file that matches the patterns gives FILE_NAME.inc: its characters and a final zero, to
# initialize an array with. ISO C lets a compiler refuse a string of that length.
function(mondrian_embed stage)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded/${stage})
    target_include_directories(mondrian_${stage}_objects PRIVATE ${folder})
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    foreach(file IN LISTS files)
        cmake_path(GET file FILENAME name)
        file(READ ${file} digits HEX)
        string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters "${digits}")
        file(CONFIGURE OUTPUT ${folder}/${name}.inc CONTENT "@characters@0\n" @ONLY)
    endforeach()
endfunction()

# TABLE.inc gets a row {{name, description}, text} for each file. The name is the file's without
# its extension, and the description is its first comment.
function(mondrian_embed_table stage table)
    mondrian_embed(${stage} ${ARGN})
    file(GLOB files ${ARGN})
    set(rows "")
    foreach(file IN LISTS files)
        cmake_path(GET file FILENAME name)
        cmake_path(GET file STEM stem)
        file(STRINGS ${file} comment REGEX "^# " LIMIT_COUNT 1 ENCODING UTF-8)
        string(REGEX REPLACE "^# " "" comment "${comment}")
        string(REPLACE "\\;" ";" comment "${comment}")
        string(REGEX REPLACE "([\\\"])" "\\\\\\1" comment "${comment}")
        string(APPEND rows
            "{{\"${stem}\", \"${comment}\"}, (const char[]){\n#include \"${name}.inc\"\n}},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/${stage}/${table}.inc
        CONTENT "@rows@" @ONLY)
endfunction()

# best_known.inc gets a row [side] = {score, proven} for each line of the table.
function(mondrian_embed_scores stage file)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded/${stage})
    target_include_directories(mondrian_${stage}_objects PRIVATE ${folder})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(STRINGS ${file} rows REGEX "^[0-9]")
    list(TRANSFORM rows REPLACE "([0-9]+)\t([0-9]+)\tyes" "[\\1] = {\\2, true},")
    list(TRANSFORM rows REPLACE "([0-9]+)\t([0-9]+)\tno" "[\\1] = {\\2, false},")
    list(JOIN rows "\n" rows)
    file(CONFIGURE OUTPUT ${folder}/best_known.inc CONTENT "@rows@\n" @ONLY)
endfunction()
