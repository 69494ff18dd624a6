// Choosing GPUs and opening them. Their module is loaded on the first request, so the library links nothing of CUDA's.
#pragma once

#include <string_view>
#include <vector>

#include "dynet/devices.h"
#include "dynet/init.h"

namespace dynet::detail {

/// Reads a list such as "CPU,GPU:0". Errors name its `origin`.
void read_devices(DynetParams& params, std::string_view list, const char* origin);

/// The GPUs that `params` asks for or, if it names no device, those in `DYNET_DEVICES`. Throws if one cannot be used.
std::vector<Device*> open_gpus(const DynetParams& params);

}  // namespace dynet::detail
