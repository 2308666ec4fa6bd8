cmake_minimum_required(VERSION 3.21)
project(mondrian VERSION 1.0.0 DESCRIPTION "Turn tilings into art" LANGUAGES C)

option(MONDRIAN_TESTS "Build the tests, if cmocka is installed" ${PROJECT_IS_TOP_LEVEL})
option(MONDRIAN_WERROR "Treat the compiler's warnings as errors" OFF)
set(MONDRIAN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
add_subdirectory(src)

if(MONDRIAN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
