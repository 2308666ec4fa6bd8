# The Debian package that `cpack` builds.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Mondrian authors")
set(CPACK_PACKAGE_VENDOR "The Mondrian authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianLayout.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"The mondrian command and its C library read tilings, check them against the
rules of a puzzle, color them with as few colors as possible, draw them as
PNG, SVG or PDF, and solve the puzzles.")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")

# dpkg-shlibdeps cannot see what is loaded on demand. Debian names a library's package after its file.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
list(TRANSFORM MONDRIAN_LOADED REPLACE "([0-9])\\.so\\." "\\1-" OUTPUT_VARIABLE packages)
list(TRANSFORM packages REPLACE "\\.so\\." "")
list(JOIN packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-inter)
# Only a program that links the static library needs these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libcairo2-dev, libpango1.0-dev, libpng-dev, zlib1g-dev, libglib2.0-dev, libexpat1-dev")

include(CPack)
