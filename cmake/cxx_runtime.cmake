# Links libstdc++ statically into the binaries that have a C interface, so that they load where the system's libstdc++ is
# older than the compiler's. libgcc_s stays shared, because a process needs one unwinder. libdynet does not use these
# functions: it exchanges standard library objects with its clients, and must share their runtime.
include_guard()

# `version_script` must hide the symbols of libstdc++, or another libstdc++ in the process could interpose them.
function(dynet_embed_cxx_runtime target version_script)
  target_link_options(${target} PRIVATE LINKER:--version-script=${version_script})
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${version_script})
  # The sanitizers intercept functions of the shared libstdc++.
  if(NOT DYNET_SANITIZE)
    # libstdc++.a may have debug information, which would triple the size of a release build.
    target_link_options(${target} PRIVATE -static-libstdc++ LINKER:--gc-sections
                        $<$<CONFIG:Release>:LINKER:--strip-debug>)
    # The driver would take arithmetic helpers, such as __extendbfsf2, from libgcc_s, where an older one lacks them.
    target_link_libraries(${target} PRIVATE -l:libstdc++.a -lgcc)
  endif()
endfunction()

# The same for a module that the library opens, and from which exceptions propagate into the library.
function(dynet_embed_cxx_runtime_in_module target)
  dynet_embed_cxx_runtime(${target} ${PROJECT_SOURCE_DIR}/core/backend/module/exports.map)
  target_link_libraries(${target} PRIVATE dynet_exception_state)
  target_link_options(${target} PRIVATE LINKER:--wrap=__cxa_get_globals,--wrap=__cxa_get_globals_fast)
endfunction()
