# What code inside the engine, the C shims included, is compiled with.
add_library(dynet_internal INTERFACE)
target_include_directories(dynet_internal INTERFACE . include)
target_compile_options(dynet_internal INTERFACE $<$<NOT:$<PLATFORM_ID:Windows>>:-fno-semantic-interposition>
                       -fno-math-errno)
if(DYNET_SANITIZE MATCHES address)
  target_compile_definitions(dynet_internal INTERFACE DYNET_ADDRESS_SANITIZER)
endif()

add_library(dynet_core OBJECT)
# Most of a source's compile time goes to templates that the other sources instantiate too. A unity group never spans
# directories, so that tests/checks/layers.py can attribute the symbols of each object.
set_target_properties(dynet_core PROPERTIES UNITY_BUILD ${DYNET_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
foreach(directory ops nn graph model cpu runtime base distributed backend)
  file(GLOB sources CONFIGURE_DEPENDS ${directory}/*.cc ${directory}/*/*.cc)
  list(FILTER sources EXCLUDE REGEX "/(isa|modules?)/[^/]+$")
  target_sources(dynet_core PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${directory})
endforeach()
# Each of these defines a name that a source of its directory's first group defines too.
set_source_files_properties(ops/inputs.cc ops/products.cc ops/selection.cc ops/softmax.cc PROPERTIES UNITY_GROUP ops2)
set_source_files_properties(ops/reductions.cc ops/vanilla_lstm.cc PROPERTIES UNITY_GROUP ops3)
set_source_files_properties(
  nn/builders/lstm.cc nn/builders/nary_tree_lstm.cc nn/checkpoints/checkpoint_saver.cc nn/distributed/mp.cc
  nn/distributed/workers.cc nn/trainers/trainer_state.cc PROPERTIES UNITY_GROUP nn2)
set_source_files_properties(model/text_saver.cc nn/builders/simple_rnn.cc runtime/profiler.cc
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(dynet_core PUBLIC dynet_internal PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json)
# Kernels branch on sizes alone, so only the code above them guides a fuzzer.
set(DYNET_FUZZ_COVERAGE $<$<BOOL:${DYNET_FUZZ}>:-fsanitize=fuzzer-no-link> CACHE INTERNAL "")
target_compile_options(dynet_core PRIVATE ${DYNET_FUZZ_COVERAGE})
# Reading these takes half the time of a typical file.
set(DYNET_STANDARD_HEADERS <algorithm> <deque> <fstream> <functional> <iostream> <map> <memory> <optional> <random>
                           <span> <sstream> <unordered_map> <unordered_set> <vector> CACHE INTERNAL "")
target_precompile_headers(dynet_core PRIVATE ${DYNET_STANDARD_HEADERS})
# It is all Eigen's and runs once per parameter. At -O3, or sanitized, it takes longer to compile than any other file.
set_source_files_properties(runtime/svd.cc PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS $<$<NOT:$<CONFIG:None>>:-O1>)
if(DYNET_SANITIZE)
  set_source_files_properties(runtime/svd.cc PROPERTIES COMPILE_OPTIONS "-fno-sanitize=all;-g0")
endif()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(wider_sets avx2 avx512)
endif()
set(DYNET_WIDER_ISAS "${wider_sets}" CACHE STRING "Instruction sets to compile kernels for, besides the baseline")
set(avx2_flags -mavx2 -mfma)
set(avx512_flags -mavx512f -mavx512dq -mavx512vl -mfma)

set(DYNET_ISAS baseline ${DYNET_WIDER_ISAS})
option(DYNET_NATIVE_ISA_ONLY "Compile kernels only for the widest instruction set that this processor supports" OFF)
if(DYNET_NATIVE_ISA_ONLY)
  include(CheckSourceRuns)
  set(DYNET_ISAS baseline)
  foreach(isa ${DYNET_WIDER_ISAS})
    list(TRANSFORM ${isa}_flags REPLACE "^-m(.+)" "__builtin_cpu_supports(\"\\1\")" OUTPUT_VARIABLE conditions)
    list(JOIN conditions " && " condition)
    check_source_runs(C "int main(void) { return !(${condition}); }" DYNET_HOST_SUPPORTS_${isa})
    if(DYNET_HOST_SUPPORTS_${isa})
      set(DYNET_ISAS ${isa})
    endif()
  endforeach()
endif()
set(DYNET_ISAS ${DYNET_ISAS} PARENT_SCOPE)

file(GLOB kernel_sources CONFIGURE_DEPENDS cpu/isa/*.cc)
foreach(isa ${DYNET_ISAS})
  add_library(dynet_${isa} OBJECT ${kernel_sources})
  target_link_libraries(dynet_${isa} PRIVATE dynet_internal Eigen3::Eigen)
  # Each set gets its own Eigen namespace, and is optimised in every build type, so that the sets share no inline code.
  target_compile_definitions(dynet_${isa} PRIVATE DYNET_ISA=${isa} Eigen=Eigen_${isa} EIGEN_NO_DEBUG EIGEN_NO_IO)
  target_compile_options(dynet_${isa} PRIVATE ${${isa}_flags} -O2 -ffp-contract=fast -Wno-ignored-attributes)
  target_precompile_headers(dynet_${isa} PRIVATE <Eigen/Core>)
  # GCC's `flatten` stops at functions that are inlined already, which would leave calls inside the loops.
  target_compile_options(dynet_${isa} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-finline-limit=2000 --param=inline-unit-growth=400>)
  if(MINGW AND ${isa}_flags)
    # Eigen takes Clang for an old GCC there, and would wrap the vector types in classes.
    target_compile_options(dynet_${isa} PRIVATE -U__GXX_ABI_VERSION -D__GXX_ABI_VERSION=1004)
  endif()
  if(DYNET_SANITIZE)
    # Checks on each of the inlined vector temporaries would multiply the time to compile. Loads and stores keep theirs.
    target_compile_options(dynet_${isa} PRIVATE -O1 -fno-sanitize=null,alignment,object-size,pointer-overflow,vptr)
  endif()
  set_property(SOURCE cpu/dispatch.cc APPEND PROPERTY COMPILE_DEFINITIONS DYNET_HAS_${isa})
  list(APPEND kernel_objects $<TARGET_OBJECTS:dynet_${isa}>)
endforeach()

# The library opens only a GPU module that was compiled with the same interface and the same list of kernels.
file(GLOB shared_headers backend/*.h formulas/*.h base/axis_split.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shared_headers})
foreach(header ${shared_headers})
  file(SHA1 ${header} digest)
  string(SHA1 gpu_interface "${gpu_interface}${digest}")
endforeach()
set(DYNET_GPU_DEFINITION DYNET_GPU_INTERFACE="${gpu_interface}" CACHE INTERNAL "")
set_source_files_properties(runtime/gpus.cc PROPERTIES COMPILE_DEFINITIONS ${DYNET_GPU_DEFINITION}
                            SKIP_PRECOMPILE_HEADERS ON)
add_library(dynet_exception_state OBJECT EXCLUDE_FROM_ALL backend/module/exception_state.cc)
add_subdirectory(cuda)
add_subdirectory(distributed/modules)

set(DYNET_ENGINE_OBJECTS $<TARGET_OBJECTS:dynet_core> ${kernel_objects} PARENT_SCOPE)
