// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/tensor.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetDeleteTensor(dynetTensor_t *c_tensor) try {
  destroy(c_tensor, "tensor");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTensorDim(const dynetTensor_t *c_tensor, dynetDim_t **c_newobj) try {
  const auto& tensor = object(c_tensor, "tensor");
  Owned output(c_newobj, "newobj");
  output.set(tensor.dim());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"tensor", c_tensor}});
}

DYNET_C_STATUS dynetEvaluateTensorAsScalar(const dynetTensor_t *c_tensor, float *c_retval) try {
  const auto& tensor = object(c_tensor, "tensor");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(tensor.scalar());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"tensor", c_tensor}});
}

DYNET_C_STATUS dynetEvaluateTensorAsArray(const dynetTensor_t *c_tensor, float *c_retval, size_t *c_size) try {
  const auto& tensor = object(c_tensor, "tensor");
  Sized output(c_retval, c_size);
  tensor.read(output);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"tensor", c_tensor}});
}

DYNET_C_STATUS dynetGetTensorElementType(const dynetTensor_t *c_tensor, int32_t *c_retval) try {
  const auto& tensor = object(c_tensor, "tensor");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(tensor.type());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"tensor", c_tensor}});
}

DYNET_C_STATUS dynetEvaluateTensorAsIndexArray(const dynetTensor_t *c_tensor, uint32_t *c_retval, size_t *c_size) try {
  const auto& tensor = object(c_tensor, "tensor");
  Sized output(c_retval, c_size);
  tensor.read(output);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"tensor", c_tensor}});
}

DYNET_C_STATUS dynetRepresentTensorAsString(const dynetTensor_t *c_tensor, char *c_retval, size_t *c_size) try {
  const auto& tensor = object(c_tensor, "tensor");
  Sized output(c_retval, c_size);
  output.set(tensor.to_string());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"tensor", c_tensor}});
}

DYNET_C_STATUS dynetEvaluateTensorAsDoubleArray(const dynetTensor_t *c_tensor, uint32_t *c_shape, size_t c_n,
    double *c_retval, size_t *c_size) try {
  const auto& tensor = object(c_tensor, "tensor");
  const auto shape = writable_array(c_shape, c_n, "shape");
  Sized output(c_retval, c_size);
  tensor.read(shape, output);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"tensor", c_tensor}});
}

DYNET_C_STATUS dynetEvaluateTensorArgmax(const dynetTensor_t *c_tensor, uint32_t c_dim, uint32_t c_num,
    uint32_t *c_retval, size_t *c_size) try {
  const auto& tensor = object(c_tensor, "tensor");
  const auto dim = c_dim;
  const auto num = c_num;
  Sized output(c_retval, c_size);
  read_argmax(tensor, dim, num, output);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"tensor", c_tensor}});
}

DYNET_C_STATUS dynetEvaluateTensorTopk(const dynetTensor_t *c_tensor, uint32_t c_dim, uint32_t c_num, float *c_retval,
    size_t *c_size) try {
  const auto& tensor = object(c_tensor, "tensor");
  const auto dim = c_dim;
  const auto num = c_num;
  Sized output(c_retval, c_size);
  read_topk(tensor, dim, num, output);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"tensor", c_tensor}});
}

DYNET_C_STATUS dynetSampleTensorCategoricalLogProb(const dynetTensor_t *c_tensor, uint32_t c_dim, uint32_t c_num,
    uint32_t *c_retval, size_t *c_size) try {
  const auto& tensor = object(c_tensor, "tensor");
  const auto dim = c_dim;
  const auto num = c_num;
  Sized output(c_retval, c_size);
  read_samples(tensor, dim, num, output);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"tensor", c_tensor}});
}
