include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/dynet)
set(libraries dynet_c)
install(DIRECTORY capi/include/dynet_c TYPE INCLUDE)
if(WIN32)
  # Other compilers make their own import library from it.
  install(FILES ${PROJECT_BINARY_DIR}/capi/dynet_c.def TYPE LIB)
else()
  list(APPEND libraries dynet)
  install(DIRECTORY core/include/dynet TYPE INCLUDE)
endif()
install(TARGETS ${libraries} EXPORT dynet)
install(FILES capi/dynet_c.json DESTINATION ${CMAKE_INSTALL_DATADIR}/dynet)
install(EXPORT dynet NAMESPACE dynet:: FILE dynet-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(dynet-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/dynet-config-version.cmake DESTINATION ${package_dir})

# Paths are relative to the .pc file, so that `cmake --install --prefix` and moving the tree both work.
file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(library ${libraries})
  configure_file(cmake/library.pc.in ${library}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${library}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/archives.cmake)
