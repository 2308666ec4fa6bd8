# The libraries that libmondrian is built on.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# What is installed goes on using the libraries that it was built with, where those are not the
# system's.
if(NOT DEFINED CMAKE_INSTALL_RPATH_USE_LINK_PATH)
    set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
endif()

# Makes the target PkgConfig::MONDRIAN_<name>, and lists it for the link and the installed files.
macro(mondrian_link_with name module)
    pkg_check_modules(MONDRIAN_${name} REQUIRED IMPORTED_TARGET ${module})
    list(APPEND MONDRIAN_LINKED ${name})
    list(APPEND MONDRIAN_LINKED_MODULES ${module})
endmacro()

mondrian_link_with(PANGO pangocairo>=1.50)
mondrian_link_with(CAIRO cairo>=1.16)
mondrian_link_with(PNG libpng>=1.6)
mondrian_link_with(ZLIB zlib)
mondrian_link_with(GLIB glib-2.0)
mondrian_link_with(GOBJECT gobject-2.0)
mondrian_link_with(EXPAT expat)

# iconv is part of glibc, but macOS and conda have a library for it.
find_library(MONDRIAN_ICONV_LIBRARY iconv)
set(MONDRIAN_SYSTEM_LIBRARIES m ${CMAKE_DL_LIBS})
if(MONDRIAN_ICONV_LIBRARY)
    list(APPEND MONDRIAN_SYSTEM_LIBRARIES ${MONDRIAN_ICONV_LIBRARY})
endif()

# A library that few runs need is loaded when one does, by the name that its major version has. Every
# stage sees its header, and that name as the macro <name>_LIBRARY. Not all have a pkg-config file.
add_library(mondrian_loaded_libraries INTERFACE)
function(mondrian_load_on_demand name library header)
    find_library(MONDRIAN_${name}_LIBRARY ${library} REQUIRED)
    find_path(MONDRIAN_${name}_INCLUDE_DIR ${header} REQUIRED)
    file(REAL_PATH ${MONDRIAN_${name}_LIBRARY} file)
    cmake_path(GET file FILENAME file)
    string(REGEX REPLACE "(\\.[0-9]+)(\\.[0-9]+)+" "\\1" file ${file})
    target_compile_definitions(mondrian_loaded_libraries INTERFACE ${name}_LIBRARY="${file}")
    target_include_directories(mondrian_loaded_libraries SYSTEM
        INTERFACE ${MONDRIAN_${name}_INCLUDE_DIR})
    cmake_path(GET MONDRIAN_${name}_LIBRARY PARENT_PATH folder)
    if(NOT folder IN_LIST CMAKE_C_IMPLICIT_LINK_DIRECTORIES)
        set(CMAKE_BUILD_RPATH ${CMAKE_BUILD_RPATH} ${folder} PARENT_SCOPE)
        set(CMAKE_INSTALL_RPATH ${CMAKE_INSTALL_RPATH} ${folder} PARENT_SCOPE)
    endif()
    set(MONDRIAN_LOADED ${MONDRIAN_LOADED} ${file} PARENT_SCOPE)
endfunction()

mondrian_load_on_demand(QPDF qpdf qpdf/qpdf-c.h)
mondrian_load_on_demand(LCMS lcms2 lcms2.h)
mondrian_load_on_demand(GIF gif gif_lib.h)
