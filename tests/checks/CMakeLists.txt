# Checks of the built product as a whole. Each script's docstring says what must hold.
function(add_check name script)
  add_test(NAME check.${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN}
           COMMAND_EXPAND_LISTS)
  set_tests_properties(check.${name} PROPERTIES ENVIRONMENT
                       "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER};NM=${CMAKE_NM};CMAKE=${CMAKE_COMMAND};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endfunction()

add_test(NAME check.generated COMMAND ${PROJECT_SOURCE_DIR}/scripts/generate --check)
add_check(headers headers.py)
add_check(c_abi c_abi.py $<TARGET_FILE:dynet_c> $<TARGET_FILE:dynet>)
foreach(binary dynet_c dynet_cuda dynet_mpi dynet_nccl)
  if(TARGET ${binary})
    list(APPEND self_contained_binaries $<TARGET_FILE:${binary}>)
  endif()
endforeach()
add_check(cxx_runtime cxx_runtime.py ${self_contained_binaries})
add_check(abi_stability abi_stability.py $<TARGET_SONAME_FILE_NAME:dynet_c>)

foreach(directory c ops)
  get_directory_property(programs DIRECTORY ../${directory} BUILDSYSTEM_TARGETS)
  list(FILTER programs INCLUDE REGEX "^c_")
  list(TRANSFORM programs REPLACE "(.+)" "$<TARGET_FILE:\\1>")
  list(APPEND c_programs ${programs})
endforeach()
add_check(c_coverage c_coverage.py $<TARGET_FILE:dynet_c> ${c_programs})

set(core_objects "$<FILTER:$<TARGET_OBJECTS:dynet_core>,EXCLUDE,cmake_pch>")
set(shim_objects "$<FILTER:$<TARGET_OBJECTS:dynet_shims>,EXCLUDE,cmake_pch>")
add_check(layers layers.py ${core_objects})

foreach(isa ${DYNET_ISAS})
  list(APPEND kernels --kernels "$<FILTER:$<TARGET_OBJECTS:dynet_${isa}>,EXCLUDE,cmake_pch>")
endforeach()
add_check(kernel_symbols kernel_symbols.py ${kernels} --rest ${core_objects} ${shim_objects})

add_check(install install.py ${PROJECT_BINARY_DIR})

if(DYNET_BUILD_EXAMPLES)
  add_check(char_lm char_lm.py $<TARGET_FILE:char_lm>)
endif()
