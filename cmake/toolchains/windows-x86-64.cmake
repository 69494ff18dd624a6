# Clang, with the headers and runtimes of conda-forge's MinGW-w64 GCC, which scripts/release installs.
#
# GCC itself is unsuitable. It spills AVX registers with aligned moves to a stack that it cannot align, and it emulates
# thread_local, which costs a call per use and frees a thread's variables before their destructors run.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(triple x86_64-w64-mingw32)
cmake_path(SET cross_prefix NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build-windows-x86-64/toolchain)
set(gcc ${cross_prefix}/bin/${triple}-gcc)
include(${CMAKE_CURRENT_LIST_DIR}/clang.cmake)

set(CMAKE_SYSROOT ${cross_prefix}/${triple}/sysroot/ucrt64)
set(CMAKE_RC_COMPILER ${cross_prefix}/bin/${triple}-windres)
string(APPEND CMAKE_CXX_FLAGS_INIT " -isystem ${gcc_directory}/include/c++ -isystem ${gcc_directory}/include/c++/${triple}")
foreach(kind EXE SHARED MODULE)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT "-L${gcc_directory} -pthread")
endforeach()
