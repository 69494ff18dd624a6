function(add_distributed_test name)
  add_test(NAME distributed.${name} COMMAND ${ARGN})
  set_tests_properties(distributed.${name} PROPERTIES LABELS distributed TIMEOUT 300)
endfunction()

function(skip_distributed_tests reason)
  foreach(name ${ARGN})
    add_distributed_test(${name} ${CMAKE_COMMAND} -E echo "skipped: ${reason}")
    set_tests_properties(distributed.${name} PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
  endforeach()
endfunction()

add_executable(distributed_tests workers.cc)
target_link_libraries(distributed_tests PRIVATE test_main)
reuse_test_headers(distributed_tests)
add_distributed_test(workers distributed_tests --gtest_filter=Workers.*)

if(NOT TARGET dynet_mpi OR NOT MPIEXEC_EXECUTABLE)
  skip_distributed_tests("the MPI module was not built" ranks.2 ranks.3 jobs.2 jobs.3 finalized_mpi simulated_gpu)
  return()
endif()

find_package(MPI 3 QUIET REQUIRED COMPONENTS C)
target_sources(distributed_tests PRIVATE ranks.cc)
add_executable(distributed_job job.c)
target_link_libraries(distributed_job PRIVATE dynet_c MPI::MPI_C)

# Open MPI's settings: CI is root and has fewer cores than ranks, and the ranks of other tests share them. Looking for
# network cards, and waiting for killed ranks, would take most of the time.
set(launcher ${CMAKE_COMMAND} -E env OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
             OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_hwloc_base_binding_policy=none OMPI_MCA_mpi_yield_when_idle=1
             OMPI_MCA_pml=ob1 OMPI_MCA_btl=^tcp,ofi,openib,uct OMPI_MCA_odls_base_sigkill_timeout=0)
set(ranks $<TARGET_FILE:distributed_tests> --gtest_filter=-Workers.* --gtest_brief=1)
foreach(count 2 3)
  add_distributed_test(ranks.${count} ${launcher} ${MPIEXEC_EXECUTABLE} -n ${count} ${ranks})
  add_distributed_test(jobs.${count} ${launcher} ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/jobs.py
                       $<TARGET_FILE:distributed_job> ${count} ${MPIEXEC_EXECUTABLE})
endforeach()

add_executable(distributed_finalized_mpi finalized_mpi.c)
target_link_libraries(distributed_finalized_mpi PRIVATE dynet_c MPI::MPI_C)
add_distributed_test(finalized_mpi ${launcher} ${MPIEXEC_EXECUTABLE} -n 2 $<TARGET_FILE:distributed_finalized_mpi>)

find_package(CUDAToolkit 12 QUIET)
find_path(NCCL_INCLUDE_DIR nccl.h HINTS ${CUDAToolkit_INCLUDE_DIRS})
if(NOT CUDAToolkit_FOUND OR NOT NCCL_INCLUDE_DIR OR NOT TARGET dynet_simulated_gpu)
  skip_distributed_tests("it needs the headers of CUDA and NCCL" simulated_gpu)
  return()
endif()
add_library(dynet_simulated_nccl MODULE simulated_nccl.cc ${PROJECT_SOURCE_DIR}/core/cuda/nvidia/nccl.cc)
target_include_directories(dynet_simulated_nccl SYSTEM PRIVATE ${NCCL_INCLUDE_DIR} ${CUDAToolkit_INCLUDE_DIRS})
target_compile_definitions(dynet_simulated_nccl PRIVATE OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)
target_link_libraries(dynet_simulated_nccl PRIVATE dynet_internal MPI::MPI_C)
target_link_options(dynet_simulated_nccl PRIVATE LINKER:--no-undefined)
dynet_embed_cxx_runtime_in_module(dynet_simulated_nccl)
add_distributed_test(simulated_gpu ${launcher} DYNET_GPU_MODULE=$<TARGET_FILE:dynet_simulated_gpu>
                     DYNET_NCCL_MODULE=$<TARGET_FILE:dynet_simulated_nccl> ${MPIEXEC_EXECUTABLE}
                     -n 1 ${ranks} --dynet-devices GPU:0 : -n 1 ${ranks} --dynet-devices GPU:1)
