// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/distributed.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetJoinGroup(void) try {
  distributed::join();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetLeaveGroup(void) try {
  distributed::leave();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetGroupRank(uint32_t *c_retval) try {
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(distributed::rank());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetGroupSize(uint32_t *c_retval) try {
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(distributed::size());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetBroadcastParameterCollection(dynetParameterCollection_t *c_model) try {
  auto& model = object(c_model, "model");
  distributed::broadcast(model);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetAttachTrainer(dynetTrainer_t *c_trainer) try {
  auto& trainer = object(c_trainer, "trainer");
  distributed::attach(trainer);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetFinishInGroup(dynetTrainer_t *const *c_trainers, size_t c_n) try {
  const Trainers trainers(c_trainers, c_n, "trainers");
  distributed::finish(trainers.list);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSumOverGroup(double *c_numbers, size_t c_n) try {
  const auto numbers = writable_array(c_numbers, c_n, "numbers");
  sum_in_place(numbers);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetGroupBytesContributed(uint64_t *c_retval) try {
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(distributed::bytes_contributed());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}
