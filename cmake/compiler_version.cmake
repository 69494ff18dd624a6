# Rejects a compiler that is older than the project requires.
block()
  set(min_version_GNU 16)
  set(min_version_Clang 22)
  foreach(language C CXX)
    set(id ${CMAKE_${language}_COMPILER_ID})
    set(version ${CMAKE_${language}_COMPILER_VERSION})
    if(DEFINED min_version_${id} AND version VERSION_LESS min_version_${id})
      message(FATAL_ERROR "GCC ${min_version_GNU} or Clang ${min_version_Clang} or later is required, but "
                          "${CMAKE_${language}_COMPILER} is ${id} ${version}. Set CC and CXX to newer compilers, and "
                          "delete ${CMAKE_BINARY_DIR}/CMakeCache.txt.")
    endif()
  endforeach()
endblock()
