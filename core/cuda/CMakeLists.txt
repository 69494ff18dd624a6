# The back end without a driver. The tests' simulated GPU is made of it too.
file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_library(dynet_gpu OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(dynet_gpu PUBLIC dynet_internal)
target_compile_definitions(dynet_gpu PRIVATE ${DYNET_GPU_DEFINITION})
# Device kernels are read from the bytes of a command.
target_compile_options(dynet_gpu PUBLIC "$<$<COMPILE_LANGUAGE:CXX>:-O2;-fno-strict-aliasing>")
# The loops over address lists are most of the host's time here.
target_compile_options(dynet_gpu PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
# Every source includes all device kernels, which take longer to parse than the source itself.
set_target_properties(dynet_gpu PROPERTIES UNITY_BUILD ${DYNET_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)

if(DYNET_SANITIZE OR SKBUILD OR CMAKE_CROSSCOMPILING)
  set(default_mode OFF)
else()
  set(default_mode AUTO)
endif()
set(DYNET_CUDA ${default_mode} CACHE STRING "Build the CUDA module: ON, OFF, or AUTO for wherever it can be built")
set(DYNET_CUDA_ARCHITECTURES "75;80;90" CACHE STRING "GPUs to compile for, oldest first; later ones use the PTX")
if(NOT DYNET_CUDA)
  return()
endif()
list(GET DYNET_CUDA_ARCHITECTURES 0 oldest_architecture)

# Sets `problem` to the reason why the module cannot be built, or to the empty string. `enable_language` would stop the
# whole configuration instead, and `check_language` neither gives a reason nor reads CMAKE_CUDA_HOST_COMPILER.
function(check_cuda_toolchain problem)
  set(${problem} "" PARENT_SCOPE)
  if(NOT CUDAToolkit_NVCC_EXECUTABLE OR NOT TARGET CUDA::cublas OR NOT TARGET CUDA::cudart_static)
    set(${problem} "no CUDA toolkit of version 12.2 or later with cuBLAS was found. Set CUDAToolkit_ROOT." PARENT_SCOPE)
    return()
  endif()
  if(NOT "$ENV{CUDAHOSTCXX}" STREQUAL "")
    set(host_compiler_option -ccbin $ENV{CUDAHOSTCXX})
  elseif(CMAKE_CUDA_HOST_COMPILER)
    set(host_compiler_option -ccbin ${CMAKE_CUDA_HOST_COMPILER})
  endif()
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/empty.cu "")
  execute_process(COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} ${host_compiler_option} -std=c++20
                          -arch=compute_${oldest_architecture} -E ${CMAKE_CURRENT_BINARY_DIR}/empty.cu
                  RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE nvcc_errors)
  if(NOT status EQUAL 0)
    string(CONCAT reason "nvcc ${CUDAToolkit_VERSION} failed. If it rejects its host compiler, name an older one, as in "
           "-DCMAKE_CUDA_HOST_COMPILER=g++-12 or CUDAHOSTCXX=g++-12. It printed:\n${nvcc_errors}")
    set(${problem} "${reason}" PARENT_SCOPE)
  endif()
endfunction()

find_package(CUDAToolkit 12.2 QUIET)
check_cuda_toolchain(problem)
if(problem AND NOT DYNET_CUDA STREQUAL AUTO)
  message(FATAL_ERROR "DYNET_CUDA is ${DYNET_CUDA}, but the CUDA module cannot be built: ${problem}")
elseif(problem)
  message(NOTICE "The CUDA module is not built: ${problem}")
  return()
endif()

set(CMAKE_CUDA_COMPILER ${CUDAToolkit_NVCC_EXECUTABLE} CACHE FILEPATH "The CUDA compiler")
# The options below compile the source to PTX once, where CMake's own would do so for each architecture.
set(CMAKE_CUDA_ARCHITECTURES OFF)
set(CMAKE_CUDA_STANDARD 20)
set(CMAKE_CUDA_VISIBILITY_PRESET hidden)
enable_language(CUDA)
message(NOTICE "The CUDA module is built with nvcc ${CMAKE_CUDA_COMPILER_VERSION} for ${DYNET_CUDA_ARCHITECTURES}")
# These name the C++ runtime of nvcc's host compiler, which may be older than the one that the module needs.
set(CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES "")
set(CMAKE_CUDA_IMPLICIT_LINK_LIBRARIES "")
list(TRANSFORM DYNET_CUDA_ARCHITECTURES PREPEND sm_ OUTPUT_VARIABLE codes)
list(JOIN codes "," codes)
set(nvcc_options --threads=0 --expt-relaxed-constexpr $<$<BOOL:${DYNET_WERROR}>:--Werror=all-warnings>
    "--generate-code=arch=compute_${oldest_architecture},code=[${codes},compute_${oldest_architecture}]")

add_library(dynet_cuda_kernels OBJECT nvidia/kernel.cu nvidia/sequences.cu)
target_include_directories(dynet_cuda_kernels PRIVATE ..)
target_compile_options(dynet_cuda_kernels PRIVATE ${nvcc_options})

add_library(dynet_cuda MODULE nvidia/driver.cc $<TARGET_OBJECTS:dynet_cuda_kernels>)
target_link_libraries(dynet_cuda PRIVATE dynet_gpu CUDA::cudart_static CUDA::cublas)
target_link_options(dynet_cuda PRIVATE LINKER:--no-undefined)
dynet_embed_cxx_runtime_in_module(dynet_cuda)
# The library looks for the module in its own directory.
set_target_properties(dynet_cuda PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/capi
                      INSTALL_RPATH_USE_LINK_PATH ON LINKER_LANGUAGE CXX CUDA_RUNTIME_LIBRARY None)
install(TARGETS dynet_cuda LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT cuda)

add_executable(gpu_floors EXCLUDE_FROM_ALL nvidia/floors_benchmark.cu)
target_link_libraries(gpu_floors PRIVATE CUDA::cublas)
set_target_properties(gpu_floors PROPERTIES CUDA_ARCHITECTURES "${DYNET_CUDA_ARCHITECTURES}"
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)

find_path(CUDNN_INCLUDE_DIR cudnn_graph.h HINTS ${CUDAToolkit_INCLUDE_DIRS} DOC "The headers of cuDNN 9 or later")
# A machine may have several libraries, and the one beside the headers matches them.
find_library(CUDNN_LIBRARY NAMES cudnn libcudnn.so.9 NAMES_PER_DIR
             HINTS ${CUDNN_INCLUDE_DIR}/../lib ${CUDAToolkit_LIBRARY_DIR})
if(CUDNN_INCLUDE_DIR AND CUDNN_LIBRARY)
  target_sources(dynet_cuda PRIVATE nvidia/convolutions.cc)
  target_compile_definitions(dynet_cuda PRIVATE DYNET_HAS_CUDNN)
  target_include_directories(dynet_cuda SYSTEM PRIVATE ${CUDNN_INCLUDE_DIR})
  target_link_libraries(dynet_cuda PRIVATE ${CUDNN_LIBRARY})
else()
  message(WARNING "cuDNN 9 was not found, so large convolutions on a GPU will be slow. Set CUDNN_INCLUDE_DIR.")
endif()
