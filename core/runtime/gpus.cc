#include "runtime/gpus.h"

#include <cstdlib>
#include <map>
#include <string>

#include "backend/module.h"
#include "base/error.h"
#include "runtime/modules.h"

namespace dynet {
namespace detail {
namespace {

constexpr ModuleFile kModule{"CUDA", "nvcc", "libdynet_cuda.so", "DYNET_GPU_MODULE", kGpuModuleEntry};

struct Gpus {
  static Gpus& instance() {
    static auto* const gpus = new Gpus;
    return *gpus;
  }

  const GpuModule* module = nullptr;
  int count = 0;
  /// Why there are none.
  std::string reason;
  std::map<int, Device> opened;

 private:
  Gpus() {
    module = open_module<GpuModule>(kModule, DYNET_GPU_INTERFACE, reason);
    if (module == nullptr) return;
    const char* why = "";
    count = module->count_gpus(&why);
    reason = join("CUDA finds none: ", why);
  }
};

std::vector<int> chosen_ordinals(const DynetParams& params) {
  std::vector<int> ordinals;
  for (int ordinal = 0; ordinal < std::ssize(params.gpu_mask); ++ordinal) {
    if (params.gpu_mask[ordinal] != 0) ordinals.push_back(ordinal);
  }
  if (!ordinals.empty() || params.requested_gpus <= 0) return ordinals;
  // Without the flag the number is only a wish, as it is for a DyNet without CUDA.
  const int count = Gpus::instance().count;
  if (count == 0 && !params.ngpus_requested) return {};
  // One too many is enough for the error.
  for (int ordinal = 0; ordinal < params.requested_gpus && ordinal <= count; ++ordinal) ordinals.push_back(ordinal);
  return ordinals;
}

}  // namespace

std::vector<Device*> open_gpus(const DynetParams& params) {
  std::vector<int> ordinals = chosen_ordinals(params);
  const char* const list = std::getenv("DYNET_DEVICES");
  if (list != nullptr && *list != 0 && ordinals.empty() && !params.ids_requested && !params.ngpus_requested &&
      !params.cpu_requested) {
    DynetParams of_environment;
    read_devices(of_environment, list, "DYNET_DEVICES");
    ordinals = chosen_ordinals(of_environment);
  }
  if (ordinals.empty()) return {};

  Gpus& gpus = Gpus::instance();
  require<std::runtime_error>(gpus.count > 0, "initialize: a GPU was requested, and ", gpus.reason);
  require<std::runtime_error>(ordinals.back() < gpus.count, "initialize: GPU:", ordinals.back(),
                              " was requested, and the last one here is GPU:", gpus.count - 1);
  std::vector<Device*> devices;
  for (const int ordinal : ordinals) {
    Device& device = gpus.opened[ordinal];
    if (device.backend == nullptr) device = {0, DeviceType::GPU, join("GPU:", ordinal), &gpus.module->open(ordinal)};
    device.device_id = static_cast<int>(devices.size());
    gpus.module->allow_tf32(*device.backend, params.tf32 != 0);
    devices.push_back(&device);
  }
  return devices;
}

}  // namespace detail

bool has_cuda() { return detail::Gpus::instance().count > 0; }

}  // namespace dynet
