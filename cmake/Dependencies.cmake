# The libraries that libmondrian is built on.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(MONDRIAN_CAIRO REQUIRED IMPORTED_TARGET cairo>=1.16)
pkg_check_modules(MONDRIAN_PANGO REQUIRED IMPORTED_TARGET pangocairo>=1.44)
pkg_check_modules(MONDRIAN_PNG REQUIRED IMPORTED_TARGET libpng>=1.6)
pkg_check_modules(MONDRIAN_ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(MONDRIAN_JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(MONDRIAN_QPDF REQUIRED IMPORTED_TARGET libqpdf>=10.6)

# libqpdf is loaded at run time, by the name that its major version has.
file(REAL_PATH ${pkgcfg_lib_MONDRIAN_QPDF_qpdf} qpdf_file)
cmake_path(GET qpdf_file FILENAME qpdf_file)
string(REGEX REPLACE "(\\.[0-9]+)\\.[0-9]+\\.[0-9]+" "\\1" MONDRIAN_QPDF_LIBRARY ${qpdf_file})
