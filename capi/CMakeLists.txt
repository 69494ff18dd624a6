file(GLOB sources CONFIGURE_DEPENDS src/*.cc generated/*.cc)
add_library(dynet_shims OBJECT ${sources})
target_include_directories(dynet_shims PRIVATE . include)
target_link_libraries(dynet_shims PRIVATE dynet_internal)
target_compile_options(dynet_shims PRIVATE ${DYNET_FUZZ_COVERAGE})
set_target_properties(dynet_shims PROPERTIES UNITY_BUILD ${DYNET_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)

# One set of objects is linked twice. libdynet_c exports only the C ABI. libdynet exports the C++ API too, so a program
# that mixes them links it alone and has one engine.
foreach(library dynet_c dynet)
  add_library(${library} SHARED $<TARGET_OBJECTS:dynet_shims> ${DYNET_ENGINE_OBJECTS})
  add_library(dynet::${library} ALIAS ${library})
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${library} PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
  add_dependencies(${library} dynet_network_modules)
  set_target_properties(${library} PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
endforeach()

target_include_directories(dynet INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core/include>)
if(WIN32)
  # The DLL has its compiler's runtimes inside, so programs of any compiler can use it. That rules out the C++ API,
  # which would have to share them.
  set_target_properties(dynet PROPERTIES EXCLUDE_FROM_ALL ON)
  # Both GNU's linker and Microsoft's find an import library of this name.
  set_target_properties(dynet_c PROPERTIES PREFIX "" IMPORT_PREFIX "" IMPORT_SUFFIX .lib)
  target_compile_definitions(dynet_shims PRIVATE DYNET_C_DLLEXPORT)
  target_link_options(dynet_c PRIVATE -static LINKER:--output-def,${CMAKE_CURRENT_BINARY_DIR}/dynet_c.def)
  return()
endif()

foreach(library dynet_c dynet)
  # Threads keep caches whose destructors are in the library, so it must outlast `dlclose`.
  target_link_options(${library} PRIVATE LINKER:-z,nodelete LINKER:-Bsymbolic-functions)
endforeach()
dynet_embed_cxx_runtime(dynet_c ${CMAKE_CURRENT_SOURCE_DIR}/dynet_c.map)
