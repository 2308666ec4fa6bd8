# The language, the warnings and the sanitizers, for every target of this project.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

add_compile_definitions(_XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
if(APPLE)
    # There, _XOPEN_SOURCE alone hides the number of cores and the terminal's size.
    add_compile_definitions(_DARWIN_C_SOURCE)
endif()
add_compile_options(-Wall -Wextra)

if(MONDRIAN_SANITIZE)
    add_compile_options(-fsanitize=${MONDRIAN_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -g)
    add_link_options(-fsanitize=${MONDRIAN_SANITIZE})
endif()

function(mondrian_strict_warnings target)
    target_compile_options(${target} PRIVATE
        -Wpedantic -Wconversion -Wsign-conversion -Wstrict-prototypes -Wmissing-prototypes
        -Wformat=2 -Wcast-qual -Wwrite-strings -Wvla -Wundef -Wimplicit-fallthrough
        $<$<C_COMPILER_ID:GNU>:-Wshadow=local>
        $<$<BOOL:${MONDRIAN_WERROR}>:-Werror>)
endfunction()
