# Clang and LLD, with the libstdc++ of a GCC. By itself, Clang would choose the GCC under /usr, which may be older.
# A toolchain file that includes this one sets `triple`, and `gcc` to a cross compiler.
set(CMAKE_C_COMPILER clang-22)
set(CMAKE_CXX_COMPILER clang++-22)
set(CMAKE_LINKER_TYPE LLD)
# CMake reads a toolchain file more than once.
unset(CMAKE_CXX_FLAGS_INIT)
if(DEFINED triple)
  set(CMAKE_C_COMPILER_TARGET ${triple})
  set(CMAKE_CXX_COMPILER_TARGET ${triple})
  # nlohmann/json is there, and the target's C library must take precedence over the host's.
  set(CMAKE_CXX_FLAGS_INIT "-idirafter /usr/include")
else()
  set(gcc gcc)
endif()

execute_process(COMMAND ${gcc} -print-libgcc-file-name OUTPUT_VARIABLE libgcc COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET libgcc PARENT_PATH gcc_directory)
# Clang's MinGW driver ignores this option.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Windows)
  set(CMAKE_C_FLAGS_INIT --gcc-install-dir=${gcc_directory})
  string(APPEND CMAKE_CXX_FLAGS_INIT " ${CMAKE_C_FLAGS_INIT}")
endif()
