add_executable(workloads workloads.c)
target_link_libraries(workloads PRIVATE dynet::dynet_c m)
add_executable(distributed distributed.c)
# It includes workloads.c, which is kept as it is and so is not linted.
target_include_directories(distributed SYSTEM PRIVATE .)
target_link_libraries(distributed PRIVATE dynet::dynet_c m)

file(GLOB sources CONFIGURE_DEPENDS *.cc)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE dynet::dynet Threads::Threads)
endforeach()
