add_library(dynet_simulated_gpu MODULE simulator.cc)
target_link_libraries(dynet_simulated_gpu PRIVATE dynet_gpu)
# The formulas join conditions with `|`, as vectors must.
target_compile_options(dynet_simulated_gpu PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-bitwise-instead-of-logical>)
target_link_options(dynet_simulated_gpu PRIVATE LINKER:--no-undefined)
dynet_embed_cxx_runtime_in_module(dynet_simulated_gpu)

add_executable(gpu_tests devices.cc gpu.cc kernels.cc)
target_include_directories(gpu_tests PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_compile_definitions(gpu_tests PRIVATE ${DYNET_GPU_DEFINITION})
target_link_libraries(gpu_tests PRIVATE test_main ${CMAKE_DL_LIBS})
set_target_properties(gpu_tests PROPERTIES UNITY_BUILD ${DYNET_UNITY_BUILD})

add_test(NAME gpu.simulated COMMAND gpu_tests --dynet-devices GPU:0)
set_tests_properties(gpu.simulated PROPERTIES ENVIRONMENT DYNET_GPU_MODULE=$<TARGET_FILE:dynet_simulated_gpu>)

# Where the module was built it must load, so that only the lack of a GPU is a reason to skip.
set(reason "does not load")
if(TARGET dynet_cuda)
  set(reason "CUDA finds none")
endif()
add_test(NAME gpu.real COMMAND gpu_tests --dynet-devices GPU:0)
set_tests_properties(gpu.real PROPERTIES SKIP_REGULAR_EXPRESSION "a GPU was requested, and .*${reason}")
