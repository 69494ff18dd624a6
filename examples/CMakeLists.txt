file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
list(JOIN pages "\",\"" pages)

add_executable(char_lm char_lm.c)
target_compile_definitions(char_lm PRIVATE "DEFAULT_FILES=\"${pages}\"")
target_link_libraries(char_lm PRIVATE dynet::dynet_c m)

foreach(name embed xor)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE dynet::dynet_c)
endforeach()

if(UNIX)
  add_executable(serve_tagger serve_tagger.c)
  target_link_libraries(serve_tagger PRIVATE dynet::dynet_c)
endif()

foreach(name sentiment translate)
  add_executable(${name} ${name}.cc)
  target_compile_definitions(${name} PRIVATE "SAMPLES=\"${CMAKE_CURRENT_SOURCE_DIR}/samples\"")
  target_link_libraries(${name} PRIVATE dynet::dynet)
endforeach()
