// What the library and a GPU module, which it opens at run time, know of each other. Neither links the other.
#pragma once

#include <cstdint>

#include "backend/backend.h"

namespace dynet::detail {

/// What a GPU has been asked for so far.
struct GpuCounts {
  /// Of our kernel, and calls of cuBLAS and cuDNN.
  std::uint64_t launches = 0;
  /// What our kernel has run. The commands of a level run at once, and one launch takes any number of small levels.
  std::uint64_t commands = 0, levels = 0;
  std::uint64_t uploads = 0, downloads = 0, waits = 0;
};

struct GpuModule {
  /// If it is 0, `reason` says why.
  int (*count_gpus)(const char** reason);
  /// Call it once for each GPU. Throws `cuda_exception` or `out_of_memory`.
  Backend& (*open)(int ordinal);
  void (*allow_tf32)(Backend& gpu, bool on);
  GpuCounts (*counts)(Backend& gpu);
};

/// The module's one symbol. It gives null unless the module is of the caller's build: `DYNET_GPU_INTERFACE` is a digest
/// of the headers that the two share.
using GpuModuleEntry = const GpuModule*(const char* interface_digest);
constexpr const char* kGpuModuleEntry = "dynet_gpu_module";

}  // namespace dynet::detail
