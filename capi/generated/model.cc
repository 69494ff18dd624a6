// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/model.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetCreateParameter(dynetParameter_t **c_newobj) try {
  Owned output(c_newobj, "newobj");
  output.set(Parameter());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteParameter(dynetParameter_t *c_param) try {
  destroy(c_param, "param");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetFillParameterWithZeros(dynetParameter_t *c_param) try {
  auto& param = object(c_param, "param");
  param.zero();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetParameterDim(const dynetParameter_t *c_param, dynetDim_t **c_newobj) try {
  const auto& param = object(c_param, "param");
  Owned output(c_newobj, "newobj");
  output.set(param.dim());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetParameterValues(dynetParameter_t *c_param, dynetTensor_t **c_tensor) try {
  auto& param = object(c_param, "param");
  auto& output = required(c_tensor, "tensor");
  output = static_cast<std::decay_t<decltype(output)>>(get_borrowed_tensor(param, Part::Values));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetParameterGradients(dynetParameter_t *c_param, dynetTensor_t **c_tensor) try {
  auto& param = object(c_param, "param");
  auto& output = required(c_tensor, "tensor");
  output = static_cast<std::decay_t<decltype(output)>>(get_borrowed_tensor(param, Part::Gradients));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetSetParameterUpdated(dynetParameter_t *c_param, DYNET_C_BOOL c_b) try {
  auto& param = object(c_param, "param");
  const auto b = c_b != 0;
  param.set_updated(b);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetIsParameterUpdated(const dynetParameter_t *c_param, DYNET_C_BOOL *c_retval) try {
  const auto& param = object(c_param, "param");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(param.is_updated());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetParameterName(const dynetParameter_t *c_param, char *c_retval, size_t *c_size) try {
  const auto& param = object(c_param, "param");
  Sized output(c_retval, c_size);
  output.set(param.get_fullname());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetSetParameterName(dynetParameter_t *c_param, const char *c_name) try {
  auto& param = object(c_param, "param");
  const auto name = text(c_name, "name");
  set_full_name(param.checked(), name);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetParameterId(const dynetParameter_t *c_param, uint64_t *c_retval) try {
  const auto& param = object(c_param, "param");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(param.checked().id);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetSetParameterValues(dynetParameter_t *c_param, const float *c_values, size_t c_n) try {
  auto& param = object(c_param, "param");
  auto values = array(c_values, c_n, "values");
  param.set_value(values);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetScaleParameter(dynetParameter_t *c_param, float c_factor) try {
  auto& param = object(c_param, "param");
  const auto factor = c_factor;
  param.scale(factor);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetScaleParameterGradient(dynetParameter_t *c_param, float c_factor) try {
  auto& param = object(c_param, "param");
  const auto factor = c_factor;
  param.scale_gradient(factor);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetClipParameter(dynetParameter_t *c_param, float c_left, float c_right) try {
  auto& param = object(c_param, "param");
  const auto left = c_left;
  const auto right = c_right;
  param.clip_inplace(left, right);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetCreateLookupParameter(dynetLookupParameter_t **c_newobj) try {
  Owned output(c_newobj, "newobj");
  output.set(LookupParameter());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteLookupParameter(dynetLookupParameter_t *c_param) try {
  destroy(c_param, "param");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetInitializeLookupParameter(dynetLookupParameter_t *c_param, uint32_t c_index, const float *c_value,
    size_t c_n) try {
  auto& param = object(c_param, "param");
  const auto index = c_index;
  auto value = array(c_value, c_n, "value");
  param.initialize(index, value);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetFillLookupParameterWithZeros(dynetLookupParameter_t *c_param) try {
  auto& param = object(c_param, "param");
  param.zero();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetLookupParameterDim(const dynetLookupParameter_t *c_param, dynetDim_t **c_newobj) try {
  const auto& param = object(c_param, "param");
  Owned output(c_newobj, "newobj");
  output.set(param.dim());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetLookupParameterValues(dynetLookupParameter_t *c_param, dynetTensor_t **c_tensors,
    size_t *c_size) try {
  auto& param = object(c_param, "param");
  Sized output(c_tensors, c_size);
  output.set(row_sources(param, Part::Values));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetSetLookupParameterUpdated(dynetLookupParameter_t *c_param, DYNET_C_BOOL c_b) try {
  auto& param = object(c_param, "param");
  const auto b = c_b != 0;
  param.set_updated(b);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetIsLookupParameterUpdated(const dynetLookupParameter_t *c_param, DYNET_C_BOOL *c_retval) try {
  const auto& param = object(c_param, "param");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(param.is_updated());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetLookupParameterName(const dynetLookupParameter_t *c_param, char *c_retval, size_t *c_size) try {
  const auto& param = object(c_param, "param");
  Sized output(c_retval, c_size);
  output.set(param.get_fullname());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetSetLookupParameterName(dynetLookupParameter_t *c_param, const char *c_name) try {
  auto& param = object(c_param, "param");
  const auto name = text(c_name, "name");
  set_full_name(param.checked(), name);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetLookupParameterId(const dynetLookupParameter_t *c_param, uint64_t *c_retval) try {
  const auto& param = object(c_param, "param");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(param.checked().id);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetLookupParameterRowCount(const dynetLookupParameter_t *c_param, uint32_t *c_retval) try {
  const auto& param = object(c_param, "param");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(param.checked().get_row_count());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetLookupParameterAllValues(dynetLookupParameter_t *c_param, dynetTensor_t **c_tensor) try {
  auto& param = object(c_param, "param");
  auto& output = required(c_tensor, "tensor");
  output = static_cast<std::decay_t<decltype(output)>>(get_borrowed_tensor(param, Part::Values));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetLookupParameterAllGradients(dynetLookupParameter_t *c_param, dynetTensor_t **c_tensor) try {
  auto& param = object(c_param, "param");
  auto& output = required(c_tensor, "tensor");
  output = static_cast<std::decay_t<decltype(output)>>(get_borrowed_tensor(param, Part::Gradients));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetLookupParameterRowValues(const dynetLookupParameter_t *c_param, const uint32_t *c_rows,
    size_t c_n, float *c_retval, size_t *c_size) try {
  const auto& param = object(c_param, "param");
  auto rows = array(c_rows, c_n, "rows");
  Sized output(c_retval, c_size);
  read_rows(param, rows, Part::Values, output);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetLookupParameterRowGradients(const dynetLookupParameter_t *c_param, const uint32_t *c_rows,
    size_t c_n, float *c_retval, size_t *c_size) try {
  const auto& param = object(c_param, "param");
  auto rows = array(c_rows, c_n, "rows");
  Sized output(c_retval, c_size);
  read_rows(param, rows, Part::Gradients, output);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetInitializeLookupParameterRows(dynetLookupParameter_t *c_param, uint32_t c_first,
    const float *c_values, size_t c_n) try {
  auto& param = object(c_param, "param");
  const auto first = c_first;
  auto values = array(c_values, c_n, "values");
  param.initialize_rows(first, values);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetAddLookupParameterRows(dynetLookupParameter_t *c_param, uint32_t c_count,
    const dynetParameterInit_t *c_init) try {
  auto& param = object(c_param, "param");
  const auto count = c_count;
  const auto* init = optional_object(c_init, "init");
  init ? param.add_rows(count, *init) : param.add_rows(count);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetScaleLookupParameter(dynetLookupParameter_t *c_param, float c_factor) try {
  auto& param = object(c_param, "param");
  const auto factor = c_factor;
  param.scale(factor);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetScaleLookupParameterGradient(dynetLookupParameter_t *c_param, float c_factor) try {
  auto& param = object(c_param, "param");
  const auto factor = c_factor;
  param.scale_gradient(factor);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetCreateParameterCollection(dynetParameterCollection_t **c_newobj) try {
  Owned output(c_newobj, "newobj");
  output.set(ParameterCollection());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteParameterCollection(dynetParameterCollection_t *c_pc) try {
  destroy(c_pc, "pc");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetParameterCollectionGradientL2Norm(const dynetParameterCollection_t *c_pc, float *c_retval) try {
  const auto& pc = object(c_pc, "pc");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(pc.gradient_l2_norm());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetParameterCollectionWeightDecayLambda(dynetParameterCollection_t *c_pc, float c_lambda) try {
  auto& pc = object(c_pc, "pc");
  const auto lambda = c_lambda;
  pc.set_weight_decay_lambda(lambda);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetParameterCollectionWeightDecayLambda(const dynetParameterCollection_t *c_pc, float *c_retval) try {
  const auto& pc = object(c_pc, "pc");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(pc.get_weight_decay_lambda());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetAddParametersToParameterCollection(dynetParameterCollection_t *c_pc, const dynetDim_t *c_d,
    const dynetParameterInit_t *c_init, const char *c_name, dynetDevice_t *c_device, dynetParameter_t **c_newobj) try {
  auto& pc = object(c_pc, "pc");
  const auto& d = object(c_d, "d");
  const auto* init = optional_object(c_init, "init");
  const auto name = optional_text(c_name);
  auto* device = optional_object(c_device, "device");
  Owned output(c_newobj, "newobj");
  output.set(init ? pc.add_parameters(d, *init, name, device) : pc.add_parameters(d, name, device));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetAddLookupParametersToParameterCollection(dynetParameterCollection_t *c_pc, uint32_t c_n,
    const dynetDim_t *c_d, const dynetParameterInit_t *c_init, const char *c_name, dynetDevice_t *c_device,
    dynetLookupParameter_t **c_newobj) try {
  auto& pc = object(c_pc, "pc");
  const auto n = c_n;
  const auto& d = object(c_d, "d");
  const auto* init = optional_object(c_init, "init");
  const auto name = optional_text(c_name);
  auto* device = optional_object(c_device, "device");
  Owned output(c_newobj, "newobj");
  output.set(init ? pc.add_lookup_parameters(n, d, *init, name, device) : pc.add_lookup_parameters(n, d, name, device));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetAddSubcollectionToParameterCollection(dynetParameterCollection_t *c_pc, const char *c_name,
    dynetParameterCollection_t **c_newobj) try {
  auto& pc = object(c_pc, "pc");
  const auto name = optional_text(c_name);
  Owned output(c_newobj, "newobj");
  output.set(pc.add_subcollection(name));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetParameterCollectionParameterCount(const dynetParameterCollection_t *c_pc, size_t *c_retval) try {
  const auto& pc = object(c_pc, "pc");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(pc.parameter_count());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetParameterCollectionUpdatedParameterCount(const dynetParameterCollection_t *c_pc,
    size_t *c_retval) try {
  const auto& pc = object(c_pc, "pc");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(pc.updated_parameter_count());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetParameterCollectionName(const dynetParameterCollection_t *c_pc, char *c_retval, size_t *c_size) try {
  const auto& pc = object(c_pc, "pc");
  Sized output(c_retval, c_size);
  output.set(pc.get_fullname());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetParameterCollectionParameters(const dynetParameterCollection_t *c_pc,
    dynetParameter_t **c_params, size_t *c_size) try {
  const auto& pc = object(c_pc, "pc");
  Sized output(c_params, c_size);
  output.set(pc.contents().dense);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetParameterCollectionLookupParameters(const dynetParameterCollection_t *c_pc,
    dynetLookupParameter_t **c_params, size_t *c_size) try {
  const auto& pc = object(c_pc, "pc");
  Sized output(c_params, c_size);
  output.set(tables_of(pc));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetResetParameterCollectionGradient(dynetParameterCollection_t *c_pc) try {
  auto& pc = object(c_pc, "pc");
  pc.reset_gradient();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateSavepoint(const dynetParameterCollection_t *c_pc, dynetSavepoint_t **c_newobj) try {
  const auto& pc = object(c_pc, "pc");
  Owned output(c_newobj, "newobj");
  output.set(pc);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteSavepoint(dynetSavepoint_t *c_savepoint) try {
  destroy(c_savepoint, "savepoint");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetRollBackParameterCollection(dynetParameterCollection_t *c_pc, const dynetSavepoint_t *c_savepoint) try {
  auto& pc = object(c_pc, "pc");
  const auto& savepoint = object(c_savepoint, "savepoint");
  savepoint.roll_back(pc);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetQuantizeParameterCollection(dynetParameterCollection_t *c_pc, int32_t c_type) try {
  auto& pc = object(c_pc, "pc");
  const auto type = c_type;
  pc.quantize(static_cast<ElementType>(type));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetParameterCollectionSkipInitialization(dynetParameterCollection_t *c_pc, DYNET_C_BOOL c_b) try {
  auto& pc = object(c_pc, "pc");
  const auto b = c_b != 0;
  pc.set_skip_initialization(b);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetQuantizeParameter(dynetParameter_t *c_param, int32_t c_type) try {
  auto& param = object(c_param, "param");
  const auto type = c_type;
  param.quantize(static_cast<ElementType>(type));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetSetParameterQuantizable(dynetParameter_t *c_param, DYNET_C_BOOL c_b) try {
  auto& param = object(c_param, "param");
  const auto b = c_b != 0;
  param.set_quantizable(b);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetIsParameterQuantizable(const dynetParameter_t *c_param, DYNET_C_BOOL *c_retval) try {
  const auto& param = object(c_param, "param");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(param.checked().is_quantizable);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetParameterElementType(const dynetParameter_t *c_param, int32_t *c_retval) try {
  const auto& param = object(c_param, "param");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(param.get_element_type());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetQuantizeLookupParameter(dynetLookupParameter_t *c_param, int32_t c_type) try {
  auto& param = object(c_param, "param");
  const auto type = c_type;
  param.quantize(static_cast<ElementType>(type));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetSetLookupParameterQuantizable(dynetLookupParameter_t *c_param, DYNET_C_BOOL c_b) try {
  auto& param = object(c_param, "param");
  const auto b = c_b != 0;
  param.set_quantizable(b);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetIsLookupParameterQuantizable(const dynetLookupParameter_t *c_param, DYNET_C_BOOL *c_retval) try {
  const auto& param = object(c_param, "param");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(param.checked().is_quantizable);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetGetLookupParameterElementType(const dynetLookupParameter_t *c_param, int32_t *c_retval) try {
  const auto& param = object(c_param, "param");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(param.get_element_type());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}
