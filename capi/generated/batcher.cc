// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/batcher.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetCreateBatcher(uint32_t c_max_batch_size, uint32_t c_max_delay_us, uint32_t c_max_queue_size,
    uint32_t c_concurrency, dynetBatcher_t **c_newobj) try {
  const auto max_batch_size = c_max_batch_size;
  const auto max_delay_us = c_max_delay_us;
  const auto max_queue_size = c_max_queue_size;
  const auto concurrency = c_concurrency;
  Owned output(c_newobj, "newobj");
  output.set(make_limits(max_batch_size, max_delay_us, max_queue_size, concurrency));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteBatcher(dynetBatcher_t *c_batcher) try {
  delete_batcher(c_batcher, "batcher");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetRunBatcherRequest(dynetBatcher_t *c_batcher, const dynetRequest_t *c_request) try {
  auto& batcher = object(c_batcher, "batcher");
  batcher.run_request(required(c_request, "request"));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetRunBatcherTask(dynetBatcher_t *c_batcher, const dynetBatchTask_t *c_task) try {
  auto& batcher = object(c_batcher, "batcher");
  batcher.run_task(required(c_task, "task"));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetBatcherQueueSize(const dynetBatcher_t *c_batcher, size_t *c_retval) try {
  const auto& batcher = object(c_batcher, "batcher");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(batcher.get_queue().get_statistics().queue_size);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetBatcherRequestCount(const dynetBatcher_t *c_batcher, uint64_t *c_retval) try {
  const auto& batcher = object(c_batcher, "batcher");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(batcher.get_queue().get_statistics().request_count);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetBatcherBatchCount(const dynetBatcher_t *c_batcher, uint64_t *c_retval) try {
  const auto& batcher = object(c_batcher, "batcher");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(batcher.get_queue().get_statistics().batch_count);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}
