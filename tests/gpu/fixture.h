// What the GPU tests share: choosing devices, and counting the work that a GPU is given.
#pragma once

#include <dlfcn.h>
#include <dynet/expr.h>

#include <cstdlib>
#include <functional>
#include <random>

#include "backend/module.h"
#include "support/expect.h"

namespace test {

using namespace dynet;
using detail::GpuCounts;
using Exprs = std::vector<Expression>;
using Floats = std::vector<float>;
using Ids = std::vector<unsigned>;
using Words = std::vector<std::string>;

inline void restart(Words flags) {
  flags.insert(flags.begin(), {"program", "--dynet-seed=1"});
  std::vector<char*> pointers;
  for (std::string& flag : flags) pointers.push_back(flag.data());
  int argc = static_cast<int>(pointers.size());
  char** argv = pointers.data();
  cleanup();
  initialize(argc, argv);
}

inline void use_devices(const std::string& devices) { restart({"--dynet-devices", devices}); }

inline Device* get_device(const std::string& name) { return get_device_manager()->get_global_device(name); }

/// What the default device is asked for while `work` runs.
inline GpuCounts count_work(const std::function<void()>& work) {
  const char* const chosen = std::getenv("DYNET_GPU_MODULE");
  void* const library = dlopen(chosen != nullptr ? chosen : "libdynet_cuda.so", RTLD_NOW | RTLD_NOLOAD);
  auto* const entry = reinterpret_cast<detail::GpuModuleEntry*>(dlsym(library, detail::kGpuModuleEntry));
  const auto counts = [&] { return entry(DYNET_GPU_INTERFACE)->counts(*default_device->backend); };
  const GpuCounts before = counts();
  work();
  const GpuCounts after = counts();
  return {after.launches - before.launches, after.commands - before.commands,   after.levels - before.levels,
          after.uploads - before.uploads,   after.downloads - before.downloads, after.waits - before.waits};
}

class Gpu : public testing::Test {
  void SetUp() override { use_devices("GPU:0"); }
};

inline Ids draw_ids(std::size_t count, unsigned limit) {
  std::mt19937 random(count);
  Ids result(count);
  for (unsigned& id : result) id = random() % limit;
  return result;
}

}  // namespace test
