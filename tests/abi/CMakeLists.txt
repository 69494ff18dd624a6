file(GLOB_RECURSE spec CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/capi/spec/*.toml ${PROJECT_SOURCE_DIR}/capi/generator/*.py)
add_custom_command(
  OUTPUT functions.c
  COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_SOURCE_DIR}/capi ${Python3_EXECUTABLE} -B
          ${CMAKE_CURRENT_SOURCE_DIR}/describe.py ${PROJECT_SOURCE_DIR}/capi/spec functions.c
  DEPENDS describe.py ${spec})

# Calls the C ABI by its spec, for the tests here and for a fuzz target.
add_library(abi_driver OBJECT functions.c call.cc choose.cc observe.cc ration.cc world.cc)
target_include_directories(abi_driver PRIVATE . ..)
target_compile_definitions(abi_driver PRIVATE DYNET_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
target_compile_options(abi_driver PRIVATE -O0 $<$<BOOL:${DYNET_FUZZ}>:-fno-sanitize=all>)
if(DYNET_SANITIZE)
  target_compile_definitions(abi_driver PRIVATE DYNET_SANITIZED)
endif()
target_link_libraries(abi_driver PRIVATE dynet)
set_target_properties(abi_driver PROPERTIES UNITY_BUILD ${DYNET_UNITY_BUILD})

add_executable(abi_tests every_function.cc training.cc)
target_link_libraries(abi_tests PRIVATE abi_driver test_main)
reuse_test_headers(abi_tests)
add_test(NAME abi.arguments COMMAND abi_tests --gtest_filter=-*Allocation*)
add_test(NAME abi.allocation COMMAND abi_tests --gtest_filter=*FailedAllocation*)
if(NOT DYNET_SANITIZE)
  # It takes the same paths again, and as long.
  add_test(NAME abi.exhaustion COMMAND abi_tests --gtest_filter=*NoAllocation*)
endif()
