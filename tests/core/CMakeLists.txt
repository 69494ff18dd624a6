add_library(test_main STATIC ../support/main.cc)
target_include_directories(test_main PUBLIC ..)
target_compile_definitions(test_main PUBLIC DYNET_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
target_link_libraries(test_main PUBLIC dynet GTest::gmock nlohmann_json::nlohmann_json)
# Optimising the tests themselves would take longer than running them.
target_compile_options(test_main PUBLIC -O0)
if(DYNET_SANITIZE)
  # So would checking their own arithmetic and their many temporaries. What they read from the library is still checked.
  target_compile_options(test_main PUBLIC -fno-sanitize=undefined -fno-sanitize-address-use-after-scope)
endif()
# Programs can share this only if they are compiled with the very same flags.
target_precompile_headers(test_main PRIVATE ${DYNET_STANDARD_HEADERS} <filesystem> <gmock/gmock.h> <nlohmann/json.hpp>)
target_compile_options(test_main PUBLIC -fPIC)

# Each file is a program of its own.
file(GLOB sources CONFIGURE_DEPENDS *.cc)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(core_${name} ${source})
  target_link_libraries(core_${name} PRIVATE test_main)
  reuse_test_headers(core_${name})
  add_test_program(core.${name} core_${name})
endforeach()

foreach(isa ${DYNET_ISAS})
  add_test(NAME quantization.${isa} COMMAND core_quantization)
  set_tests_properties(quantization.${isa} PROPERTIES ENVIRONMENT DYNET_CPU_ISA=${isa}
                       SKIP_REGULAR_EXPRESSION "'${isa}' is not available here")
endforeach()
