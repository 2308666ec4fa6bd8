# The libraries that libmondrian is built on.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# Makes the target PkgConfig::MONDRIAN_<name>, and lists it for the link and the installed files.
macro(mondrian_link_with name module)
    pkg_check_modules(MONDRIAN_${name} REQUIRED IMPORTED_TARGET ${module})
    list(APPEND MONDRIAN_LINKED ${name})
    list(APPEND MONDRIAN_LINKED_MODULES ${module})
endmacro()

mondrian_link_with(PANGO pangocairo>=1.44)
mondrian_link_with(CAIRO cairo>=1.16)
mondrian_link_with(PNG libpng>=1.6)
mondrian_link_with(ZLIB zlib)

# Only the command uses Jansson.
pkg_check_modules(MONDRIAN_JANSSON REQUIRED IMPORTED_TARGET jansson)

# libqpdf is loaded at run time, by the name that its major version has.
set(MONDRIAN_QPDF_MINIMUM 10.6)
pkg_check_modules(MONDRIAN_QPDF REQUIRED IMPORTED_TARGET libqpdf>=${MONDRIAN_QPDF_MINIMUM})
file(REAL_PATH ${pkgcfg_lib_MONDRIAN_QPDF_qpdf} qpdf_file)
cmake_path(GET qpdf_file FILENAME qpdf_file)
string(REGEX REPLACE "(\\.[0-9]+)\\.[0-9]+\\.[0-9]+" "\\1" MONDRIAN_QPDF_LIBRARY ${qpdf_file})
