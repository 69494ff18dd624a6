// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/init.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetCreateDynetParams(dynetDynetParams_t **c_newobj) try {
  Owned output(c_newobj, "newobj");
  output.set(DynetParams());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteDynetParams(dynetDynetParams_t *c_params) try {
  destroy(c_params, "params");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetDynetParamsRandomSeed(dynetDynetParams_t *c_params, uint32_t c_random_seed) try {
  auto& params = object(c_params, "params");
  const auto random_seed = c_random_seed;
  params.random_seed = random_seed;
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetDynetParamsMemDescriptor(dynetDynetParams_t *c_params, const char *c_mem_descriptor) try {
  auto& params = object(c_params, "params");
  const auto mem_descriptor = text(c_mem_descriptor, "mem_descriptor");
  params.mem_descriptor = mem_descriptor;
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetDynetParamsWeightDecay(dynetDynetParams_t *c_params, float c_weight_decay) try {
  auto& params = object(c_params, "params");
  const auto weight_decay = c_weight_decay;
  params.weight_decay = weight_decay;
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetDynetParamsAutobatch(dynetDynetParams_t *c_params, int32_t c_autobatch) try {
  auto& params = object(c_params, "params");
  const auto autobatch = c_autobatch;
  params.autobatch = autobatch;
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetDynetParamsProfiling(dynetDynetParams_t *c_params, int32_t c_profiling) try {
  auto& params = object(c_params, "params");
  const auto profiling = c_profiling;
  params.profiling = profiling;
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetDynetParamsSharedParameters(dynetDynetParams_t *c_params, DYNET_C_BOOL c_shared_parameters) try {
  auto& params = object(c_params, "params");
  const auto shared_parameters = c_shared_parameters != 0;
  params.shared_parameters = shared_parameters;
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetDynetParamsRequestedGpus(dynetDynetParams_t *c_params, int32_t c_requested_gpus) try {
  auto& params = object(c_params, "params");
  const auto requested_gpus = c_requested_gpus;
  params.requested_gpus = requested_gpus;
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetExtractDynetParams(int32_t c_argc, char **c_argv, DYNET_C_BOOL c_shared_parameters,
    dynetDynetParams_t **c_newobj) try {
  const auto argc = c_argc;
  const auto argv = c_argv;
  const auto shared_parameters = c_shared_parameters != 0;
  Owned output(c_newobj, "newobj");
  output.set(extract_flags(argc, argv, shared_parameters));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetInitialize(dynetDynetParams_t *c_params) try {
  auto& params = object(c_params, "params");
  initialize(params);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetResetRng(uint32_t c_seed) try {
  const auto seed = c_seed;
  reset_rng(seed);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetDynetParamsGpuMask(dynetDynetParams_t *c_params, const int32_t *c_mask, size_t c_n) try {
  auto& params = object(c_params, "params");
  auto mask = array(c_mask, c_n, "mask");
  request_gpus(params, std::move(mask));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetDynetParamsCpuOnly(dynetDynetParams_t *c_params) try {
  auto& params = object(c_params, "params");
  request_cpu_only(params);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetIsInitialized(DYNET_C_BOOL *c_retval) try {
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(default_device != nullptr);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRandomSeed(uint32_t *c_retval) try {
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(get_random_seed());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetVersion(char *c_retval, size_t *c_size) try {
  Sized output(c_retval, c_size);
  output.set(std::string(library_version()));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetNumThreads(uint32_t c_threads) try {
  const auto threads = c_threads;
  set_num_threads(threads);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetNumThreads(uint32_t *c_retval) try {
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(get_num_threads());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetBfloat16Products(DYNET_C_BOOL c_on) try {
  const auto on = c_on != 0;
  set_bfloat16_products(on);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetProfiling(DYNET_C_BOOL c_on) try {
  const auto on = c_on != 0;
  profiling_flag = on ? 1 : 0;
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetProfileReport(char *c_retval, size_t *c_size) try {
  Sized output(c_retval, c_size);
  output.set(profile_report());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSaveProfileTrace(const char *c_path) try {
  const auto path = text(c_path, "path");
  save_profile_trace(path);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetResetProfile(void) try {
  reset_profile();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}
