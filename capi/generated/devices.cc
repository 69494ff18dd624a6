// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/devices.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetGetGlobalDevice(const char *c_name, dynetDevice_t **c_newobj) try {
  const auto name = optional_text(c_name);
  auto& output = required(c_newobj, "newobj");
  output = static_cast<std::decay_t<decltype(output)>>(get_borrowed_device(get_device_manager()->get_global_device(name)));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetNumDevices(uint32_t *c_retval) try {
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(get_device_manager()->num_devices());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetDevice(uint32_t c_i, dynetDevice_t **c_newobj) try {
  const auto i = c_i;
  auto& output = required(c_newobj, "newobj");
  output = static_cast<std::decay_t<decltype(output)>>(get_borrowed_device(get_device_manager()->get(i)));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetDeviceName(const dynetDevice_t *c_device, char *c_retval, size_t *c_size) try {
  const auto& device = object(c_device, "device");
  Sized output(c_retval, c_size);
  output.set(device.name);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetDeviceId(const dynetDevice_t *c_device, int32_t *c_retval) try {
  const auto& device = object(c_device, "device");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(device.device_id);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetHasCuda(DYNET_C_BOOL *c_retval) try {
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(has_cuda());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}
