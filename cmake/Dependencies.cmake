# The libraries that libmondrian is built on.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(MONDRIAN_CAIRO REQUIRED IMPORTED_TARGET cairo>=1.16)
pkg_check_modules(MONDRIAN_PANGO REQUIRED IMPORTED_TARGET pangocairo>=1.44)
pkg_check_modules(MONDRIAN_PNG REQUIRED IMPORTED_TARGET libpng>=1.6)
pkg_check_modules(MONDRIAN_ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(MONDRIAN_JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(MONDRIAN_QPDF REQUIRED IMPORTED_TARGET libqpdf>=10.6)
