cmake_minimum_required(VERSION 3.22)
project(dynet VERSION 0.1.0 LANGUAGES C CXX DESCRIPTION "A neural network engine for graphs that change with every input")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
option(DYNET_BUILD_TESTS "Build the tests; needs GoogleTest and nlohmann/json" OFF)
option(DYNET_BUILD_EXAMPLES "Build the examples and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(DYNET_WERROR "Treat warnings as errors" OFF)
option(DYNET_FUZZ "Build the libFuzzer targets with the tests; needs Clang and a sanitizer" OFF)
set(DYNET_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Where libraries are installed")
include(GNUInstallDirs)

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${DYNET_WERROR}>:-Werror>)
# GCC 12 reports impossible overlaps inside std::string.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-restrict>)
# With the time in it, a precompiled header would never be found in a compiler cache.
add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,Clang>:SHELL:-Xclang -fno-pch-timestamp>")
if(DYNET_SANITIZE)
  add_compile_options(-fsanitize=${DYNET_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
  # Clang puts the run-time support into the program, and the library needs its C++ part even in a C program.
  add_link_options(-fsanitize=${DYNET_SANITIZE} $<$<LINK_LANG_AND_ID:C,Clang>:--driver-mode=g++>)
endif()

find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Threads REQUIRED)

add_subdirectory(core)
add_subdirectory(capi)
include(cmake/install.cmake)
if(DYNET_BUILD_EXAMPLES)
  add_subdirectory(examples)
  add_subdirectory(bench)
endif()
if(DYNET_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
