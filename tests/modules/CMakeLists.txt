# Exceptions that a module's private C++ runtime throws, and that another runtime catches.
add_executable(modules_cpp_api cpp_api.cc)
target_link_libraries(modules_cpp_api PRIVATE test_main)
reuse_test_headers(modules_cpp_api)
target_include_directories(modules_cpp_api PRIVATE ${PROJECT_SOURCE_DIR}/core)
add_test(NAME modules.cpp_api COMMAND modules_cpp_api)

add_executable(modules_c_abi c_abi.cc)
target_link_libraries(modules_c_abi PRIVATE dynet_c GTest::gmock_main)
target_compile_options(modules_c_abi PRIVATE -O0)
add_test(NAME modules.c_abi COMMAND modules_c_abi)

set_tests_properties(modules.cpp_api modules.c_abi PROPERTIES ENVIRONMENT
                     "DYNET_DEVICES=GPU:0;DYNET_GPU_MODULE=$<TARGET_FILE:dynet_simulated_gpu>")
