// What the `call` entries of spec/init.toml may name.
#pragma once

#include "dynet/version.h"
#include "src/shim.h"

namespace dynet::capi {

inline DynetParams extract_flags(int argc, char** argv, bool shared_parameters) {
  detail::require(argc >= 0, "argc is ", argc);
  check_array(argv, static_cast<std::size_t>(argc), "argv");
  return extract_dynet_params(argc, argv, shared_parameters);
}

inline void request_gpus(DynetParams& params, std::vector<int> mask) {
  params.gpu_mask = std::move(mask);
  params.ids_requested = true;
}

inline void request_cpu_only(DynetParams& params) {
  request_gpus(params, {});
  params.cpu_requested = true;
  params.ngpus_requested = false;
  params.requested_gpus = -1;
}

}  // namespace dynet::capi
