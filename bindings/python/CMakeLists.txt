# The Python module. pip builds it with the library, from the top directory. Configured alone, it takes the installed
# library that CMAKE_PREFIX_PATH names.
cmake_minimum_required(VERSION 4.4)
project(dynet_python LANGUAGES CXX)

get_filename_component(root ../.. ABSOLUTE)
if(PROJECT_IS_TOP_LEVEL)
  find_package(dynet REQUIRED)
endif()
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)

set(generated ${PROJECT_BINARY_DIR}/generated)
set(stubs ${generated}/_operations.pyi ${generated}/_abi.pyi)
file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${root}/capi/spec/*.toml codegen/*.py codegen/*.toml)
add_custom_command(OUTPUT ${generated}/operations.cc ${generated}/abi.cc ${stubs}
                   COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${root}/capi ${Python_EXECUTABLE} -B -m codegen ${generated}
                   WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DEPENDS ${inputs} ${root}/capi/generator/spec.py VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS src/*.cc)
Python_add_library(_core MODULE ${sources} ${generated}/operations.cc ${generated}/abi.cc)
target_include_directories(_core PRIVATE src)
target_compile_definitions(_core PRIVATE Py_LIMITED_API=0x030B0000)
target_compile_options(_core PRIVATE -O2 -fno-plt -Wall -Wextra -Wno-missing-field-initializers
                       $<$<BOOL:${DYNET_WERROR}>:-Werror>)
# Nothing in it runs once per node, and it is most of the code.
set_source_files_properties(${generated}/abi.cc PROPERTIES COMPILE_OPTIONS "-O1;-fno-inline-functions")
target_link_libraries(_core PRIVATE dynet::dynet_c)
include(${root}/cmake/cxx_runtime.cmake)
dynet_embed_cxx_runtime(_core ${PROJECT_SOURCE_DIR}/exports.map)
set_target_properties(_core PROPERTIES CXX_STANDARD 23 CXX_STANDARD_REQUIRED ON CXX_SCAN_FOR_MODULES OFF
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON SUFFIX .abi3.so INSTALL_RPATH $ORIGIN
                      EXPORT_COMPILE_COMMANDS ON)

install(TARGETS _core DESTINATION _dynet)
install(FILES ${stubs} DESTINATION _dynet)
# A wheel holds no symbolic links, so the library goes in under the name that the extension asks for.
install(FILES $<TARGET_FILE:dynet::dynet_c> DESTINATION _dynet RENAME $<TARGET_SONAME_FILE_NAME:dynet::dynet_c>)
install(FILES $<TARGET_FILE_DIR:dynet::dynet_c>/libdynet_mpi.so DESTINATION _dynet OPTIONAL)
