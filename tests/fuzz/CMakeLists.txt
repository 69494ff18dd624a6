# Each file NAME.cc is a libFuzzer target, with its seeds in corpus/NAME and perhaps its keywords in NAME.dict.
file(GLOB sources CONFIGURE_DEPENDS *.cc)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz_${name} ${source})
  target_include_directories(fuzz_${name} PRIVATE ..)
  target_compile_definitions(fuzz_${name} PRIVATE DYNET_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
  target_link_libraries(fuzz_${name} PRIVATE dynet)
  if(NOT DYNET_FUZZ)
    # The linter still needs its flags.
    set_target_properties(fuzz_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    continue()
  endif()
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_test(NAME fuzz.${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh $<TARGET_FILE:fuzz_${name}> -seed=1 -runs=3000 -max_total_time=10)
endforeach()

target_link_libraries(fuzz_calls PRIVATE abi_driver)
