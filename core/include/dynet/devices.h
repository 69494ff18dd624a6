// The devices that hold tensors and run kernels.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "dynet/export.h"

namespace dynet {

namespace detail {
class Backend;
}

enum class DeviceType { CPU, GPU };
enum class DeviceMempool { FXS, DEDFS, PS, SCS, NONE };

/// Devices live as long as the process.
struct Device {
  int device_id;
  DeviceType type;
  std::string name;
  detail::Backend* backend;
};

class DYNET_API DeviceManager {
 public:
  Device* get(std::size_t i) const;
  std::size_t num_devices() const { return devices_.size(); }
  const std::vector<Device*>& get_devices() const { return devices_; }
  /// The empty name gives the default device.
  Device* get_global_device(const std::string& name) const;

  void add(Device* device) { devices_.push_back(device); }
  void clear() { devices_.clear(); }

 private:
  std::vector<Device*> devices_;
};

DYNET_API DeviceManager* get_device_manager();

/// Whether this library can use an NVIDIA GPU.
DYNET_API bool has_cuda();

/// Writes to standard error how much memory the models and trainers hold. Graphs have no fixed pools to report.
DYNET_API void show_pool_mem_info();

}  // namespace dynet
