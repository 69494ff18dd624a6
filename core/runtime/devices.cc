#include "dynet/devices.h"

#include <iostream>

#include "base/error.h"
#include "cpu/cpu.h"
#include "runtime/runtime.h"

namespace dynet {

Device* DeviceManager::get(std::size_t i) const {
  detail::require(i < devices_.size(), "DeviceManager::get: there is no device ", i, " among ", devices_.size());
  return devices_[i];
}

Device* DeviceManager::get_global_device(const std::string& name) const {
  Device& fallback = detail::device_or_default(nullptr, "get_global_device");
  if (name.empty()) return &fallback;
  for (Device* device : devices_) {
    if (device->name == name) return device;
  }
  detail::fail<std::runtime_error>("get_global_device: no device is named '", name, "'");
}

DeviceManager* get_device_manager() {
  static auto* const manager = new DeviceManager;
  return manager;
}

void show_pool_mem_info() {
  std::cerr << detail::join("[dynet] parameters, gradients and trainer state take ", detail::parameter_bytes.load(),
                            " bytes; graphs take memory as they need it\n");
}

namespace detail {

std::atomic<std::size_t> parameter_bytes;

Device& device_or_default(Device* device, const char* operation) {
  if (device == nullptr) device = default_device;
  if (device == nullptr) fail<std::runtime_error>(operation, ": the library is not initialised");
  return *device;
}

Backend& host_backend() {
  static Backend& host = get_narrowest_cpu_backend();
  return host;
}

Backend& backend_of(const Tensor& tensor) {
  require(tensor.v != nullptr, "a tensor of shape ", tensor.d, " has no values");
  return tensor.device != nullptr ? *tensor.device->backend : host_backend();
}

}  // namespace detail
}  // namespace dynet
