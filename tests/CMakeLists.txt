find_package(GTest REQUIRED)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

# What ThreadSanitizer runs: the programs with "threads" in their names.
add_custom_target(threaded_tests)
function(add_test_program name target)
  add_test(NAME ${name} COMMAND ${target})
  if(name MATCHES threads)
    add_dependencies(threaded_tests ${target})
  endif()
endfunction()

# Gives a program that links test_main its precompiled header. CMake warns if there is none.
function(reuse_test_headers target)
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM test_main)
  endif()
endfunction()

add_subdirectory(core)
add_subdirectory(c)
add_subdirectory(ops)
add_subdirectory(abi)
add_subdirectory(fuzz)
# These are about the shipped product.
if(NOT DYNET_SANITIZE)
  add_subdirectory(checks)
  add_subdirectory(gpu)
  add_subdirectory(modules)
endif()
add_subdirectory(distributed)
