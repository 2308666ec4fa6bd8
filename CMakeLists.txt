cmake_minimum_required(VERSION 3.21)
project(mondrian VERSION 1.0.0 DESCRIPTION "Turn tilings into art" LANGUAGES C)

option(MONDRIAN_TESTS "Build the tests, if cmocka is installed" ${PROJECT_IS_TOP_LEVEL})
option(MONDRIAN_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(MONDRIAN_MANUAL "Generate the man page and the shell completions" ${PROJECT_IS_TOP_LEVEL})
option(MONDRIAN_WERROR "Treat the compiler's warnings as errors" OFF)
set(MONDRIAN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)

if(MONDRIAN_INSTALL)
    include(GNUInstallDirs)
    add_subdirectory(src)
    include(cmake/Install.cmake)
    if(PROJECT_IS_TOP_LEVEL)
        include(cmake/Package.cmake)
    endif()
elseif(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(src)
else()
    # A parent project builds only what it links.
    add_subdirectory(src EXCLUDE_FROM_ALL)
endif()

if(MONDRIAN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
