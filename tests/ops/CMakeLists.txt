set(golden ${PROJECT_SOURCE_DIR}/tests/data/golden/ops.jsonl)
file(GLOB_RECURSE spec CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/capi/spec/*.toml)
add_custom_command(
  OUTPUT golden_ops.c
  COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_SOURCE_DIR}/capi ${Python3_EXECUTABLE} -B
          ${CMAKE_CURRENT_SOURCE_DIR}/golden_to_c.py ${golden} ${PROJECT_SOURCE_DIR}/capi/spec golden_ops.c
  DEPENDS golden_to_c.py ${golden} ${spec})
add_executable(c_golden_ops golden_ops.c)
target_include_directories(c_golden_ops PRIVATE . ../c)
target_compile_options(c_golden_ops PRIVATE -O0)
target_link_libraries(c_golden_ops PRIVATE dynet_c m Threads::Threads)

file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_executable(ops_tests ${sources})
target_link_libraries(ops_tests PRIVATE test_main)
reuse_test_headers(ops_tests)
set_target_properties(ops_tests PROPERTIES UNITY_BUILD ${DYNET_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
# It names the operations without their namespace, and other sources here declare the same names.
set_source_files_properties(numerics.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

foreach(isa ${DYNET_ISAS})
  add_test(NAME ops.golden.${isa} COMMAND c_golden_ops)
  add_test(NAME ops.properties.${isa} COMMAND ops_tests)
  set_tests_properties(ops.golden.${isa} ops.properties.${isa} PROPERTIES ENVIRONMENT DYNET_CPU_ISA=${isa}
                       SKIP_REGULAR_EXPRESSION "'${isa}' is not available here")
endforeach()
