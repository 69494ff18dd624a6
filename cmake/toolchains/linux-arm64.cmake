# Clang, with the headers and runtimes of conda-forge's cross GCC, which scripts/release installs. That GCC itself is
# older than the project requires.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(triple aarch64-conda-linux-gnu)
cmake_path(SET cross_prefix NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build-linux-arm64/toolchain)
set(gcc ${cross_prefix}/bin/${triple}-gcc)
include(${CMAKE_CURRENT_LIST_DIR}/clang.cmake)

set(CMAKE_SYSROOT ${cross_prefix}/${triple}/sysroot)
# As on x86-64, only kernels fuse multiplications and additions, so a seed gives the same initial weights.
string(APPEND CMAKE_CXX_FLAGS_INIT " -ffp-contract=off")
