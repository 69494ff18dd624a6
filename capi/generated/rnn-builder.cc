// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/rnn-builder.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetDeleteRNNBuilder(dynetRNNBuilder_t *c_builder) try {
  destroy(c_builder, "builder");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRNNBuilderStatePointer(const dynetRNNBuilder_t *c_builder, int32_t *c_retval) try {
  const auto& builder = object(c_builder, "builder");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(builder.state());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetResetRNNBuilderGraph(dynetRNNBuilder_t *c_builder, dynetComputationGraph_t *c_cg,
    DYNET_C_BOOL c_update) try {
  auto& builder = object(c_builder, "builder");
  auto& cg = object(c_cg, "cg");
  const auto update = c_update != 0;
  builder.new_graph(cg, update);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetReloadRNNBuilderParameters(dynetRNNBuilder_t *c_builder, DYNET_C_BOOL c_update) try {
  auto& builder = object(c_builder, "builder");
  const auto update = c_update != 0;
  builder.reload_parameters(update);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetStartRNNBuilderNewSequence(dynetRNNBuilder_t *c_builder, const dynetExpression_t *const *c_h_0,
    size_t c_n) try {
  auto& builder = object(c_builder, "builder");
  const Expressions h_0(c_h_0, c_n, "h_0");
  builder.start_new_sequence(h_0.to_vector());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"h_0", c_h_0, true, c_n}});
}

DYNET_C_STATUS dynetSetRNNBuilderHiddenState(dynetRNNBuilder_t *c_builder, int32_t c_prev,
    const dynetExpression_t *const *c_h_new, size_t c_n) try {
  auto& builder = object(c_builder, "builder");
  const auto prev = c_prev;
  const Expressions h_new(c_h_new, c_n, "h_new");
  builder.set_h(prev, h_new.to_vector());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"h_new", c_h_new, true, c_n}});
}

DYNET_C_STATUS dynetSetRNNBuilderCellState(dynetRNNBuilder_t *c_builder, int32_t c_prev,
    const dynetExpression_t *const *c_c_new, size_t c_n) try {
  auto& builder = object(c_builder, "builder");
  const auto prev = c_prev;
  const Expressions c_new(c_c_new, c_n, "c_new");
  builder.set_s(prev, c_new.to_vector());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"c_new", c_c_new, true, c_n}});
}

DYNET_C_STATUS dynetAddRNNBuilderInput(dynetRNNBuilder_t *c_builder, const dynetExpression_t *c_x,
    dynetExpression_t **c_newobj) try {
  auto& builder = object(c_builder, "builder");
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return builder.add_input(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetAddRNNBuilderInputToState(dynetRNNBuilder_t *c_builder, int32_t c_prev,
    const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  auto& builder = object(c_builder, "builder");
  const auto prev = c_prev;
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return builder.add_input(prev, x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetAddRNNBuilderInputs(dynetRNNBuilder_t *c_builder, int32_t c_prev,
    const dynetExpression_t *const *c_xs, size_t c_n, dynetExpression_t **c_newobj, size_t *c_size) try {
  auto& builder = object(c_builder, "builder");
  const auto prev = c_prev;
  const Expressions xs(c_xs, c_n, "xs");
  Sized output(c_newobj, c_size);
  add_sequence(xs, [&] { return builder.add_inputs(prev, xs); }, output);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"xs", c_xs, true, c_n}});
}

DYNET_C_STATUS dynetRewindRNNBuilderOneStep(dynetRNNBuilder_t *c_builder) try {
  auto& builder = object(c_builder, "builder");
  builder.rewind_one_step();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRNNBuilderParentStatePointer(const dynetRNNBuilder_t *c_builder, int32_t c_p,
    int32_t *c_retval) try {
  const auto& builder = object(c_builder, "builder");
  const auto p = c_p;
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(builder.get_head(p));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetRNNBuilderDropout(dynetRNNBuilder_t *c_builder, float c_d) try {
  auto& builder = object(c_builder, "builder");
  const auto d = c_d;
  builder.set_dropout(d);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDisableRNNBuilderDropout(dynetRNNBuilder_t *c_builder) try {
  auto& builder = object(c_builder, "builder");
  builder.disable_dropout();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRNNBuilderLastOutput(const dynetRNNBuilder_t *c_builder, dynetExpression_t **c_newobj) try {
  const auto& builder = object(c_builder, "builder");
  Owned output(c_newobj, "newobj");
  output.record([&] { return builder.back(); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRNNBuilderFinalHiddenState(const dynetRNNBuilder_t *c_builder, dynetExpression_t **c_newobj,
    size_t *c_size) try {
  const auto& builder = object(c_builder, "builder");
  Sized output(c_newobj, c_size);
  output.set(builder.final_h());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRNNBuilderHiddenState(const dynetRNNBuilder_t *c_builder, int32_t c_i,
    dynetExpression_t **c_newobj, size_t *c_size) try {
  const auto& builder = object(c_builder, "builder");
  const auto i = c_i;
  Sized output(c_newobj, c_size);
  output.set(builder.get_h(i));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRNNBuilderFinalCellState(const dynetRNNBuilder_t *c_builder, dynetExpression_t **c_newobj,
    size_t *c_size) try {
  const auto& builder = object(c_builder, "builder");
  Sized output(c_newobj, c_size);
  output.set(builder.final_s());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRNNBuilderCellState(const dynetRNNBuilder_t *c_builder, int32_t c_i,
    dynetExpression_t **c_newobj, size_t *c_size) try {
  const auto& builder = object(c_builder, "builder");
  const auto i = c_i;
  Sized output(c_newobj, c_size);
  output.set(builder.get_s(i));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRNNBuilderNumH0Components(const dynetRNNBuilder_t *c_builder, int32_t *c_retval) try {
  const auto& builder = object(c_builder, "builder");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(builder.num_h0_components());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCopyRNNBuilderParameters(dynetRNNBuilder_t *c_builder, const dynetRNNBuilder_t *c_params) try {
  auto& builder = object(c_builder, "builder");
  const auto& params = object(c_params, "params");
  builder.copy(params);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCloneRNNBuilder(const dynetRNNBuilder_t *c_builder, dynetRNNBuilder_t **c_newobj) try {
  const auto& builder = object(c_builder, "builder");
  Owned output(c_newobj, "newobj");
  output.set(builder.clone());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetForgetRNNBuilderHistory(dynetRNNBuilder_t *c_builder, const int32_t *c_keep, size_t c_n) try {
  auto& builder = object(c_builder, "builder");
  auto keep = array(c_keep, c_n, "keep");
  builder.forget_history(keep);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRNNBuilderLiveExpressions(const dynetRNNBuilder_t *c_builder, dynetExpression_t **c_newobj,
    size_t *c_size) try {
  const auto& builder = object(c_builder, "builder");
  Sized output(c_newobj, c_size);
  output.set(builder.live_expressions());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRNNBuilderParameterCollection(dynetRNNBuilder_t *c_builder,
    dynetParameterCollection_t **c_newobj) try {
  auto& output = required(c_newobj, "newobj");
  output = static_cast<std::decay_t<decltype(output)>>(box(c_builder, "builder").get_borrowed_collection());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCloneRNNBuilderParameterCollection(dynetRNNBuilder_t *c_builder,
    dynetParameterCollection_t **c_newobj) try {
  auto& builder = object(c_builder, "builder");
  Owned output(c_newobj, "newobj");
  output.set(builder.get_parameter_collection());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRNNBuilderNumLayers(const dynetRNNBuilder_t *c_builder, uint32_t *c_retval) try {
  const auto& builder = object(c_builder, "builder");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(builder.layers);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRNNBuilderParameters(const dynetRNNBuilder_t *c_builder, uint32_t c_layer,
    dynetParameter_t **c_newobj, size_t *c_size) try {
  const auto& builder = object(c_builder, "builder");
  const auto layer = c_layer;
  Sized output(c_newobj, c_size);
  output.set(builder.get_parameters(layer));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRNNBuilderLayerNormParameters(const dynetRNNBuilder_t *c_builder, dynetParameter_t **c_newobj,
    size_t *c_size) try {
  const auto& builder = object(c_builder, "builder");
  Sized output(c_newobj, c_size);
  output.set(list_layer_norm_parameters(builder));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetRNNBuilderParameterExpressions(const dynetRNNBuilder_t *c_builder, uint32_t c_layer,
    dynetExpression_t **c_newobj, size_t *c_size) try {
  const auto& builder = object(c_builder, "builder");
  const auto layer = c_layer;
  Sized output(c_newobj, c_size);
  output.set(builder.get_parameter_expressions(layer));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateSimpleRNNBuilder(uint32_t c_layers, uint32_t c_input_dim, uint32_t c_hidden_dim,
    dynetParameterCollection_t *c_model, DYNET_C_BOOL c_support_lags, dynetRNNBuilder_t **c_newobj) try {
  const auto layers = c_layers;
  const auto input_dim = c_input_dim;
  const auto hidden_dim = c_hidden_dim;
  auto& model = object(c_model, "model");
  const auto support_lags = c_support_lags != 0;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<SimpleRNNBuilder>(layers, input_dim, hidden_dim, model, support_lags));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetAddSimpleRNNBuilderAuxiliaryInput(dynetRNNBuilder_t *c_builder, const dynetExpression_t *c_x,
    const dynetExpression_t *c_aux, dynetExpression_t **c_newobj) try {
  auto& builder = object_as<SimpleRNNBuilder>(c_builder, "builder", "SimpleRNNBuilder");
  const auto& x = object(c_x, "x");
  const auto& aux = object(c_aux, "aux");
  Owned output(c_newobj, "newobj");
  output.record([&] { return builder.add_auxiliary_input(x, aux); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"aux", c_aux}});
}

DYNET_C_STATUS dynetSetSimpleRNNBuilderDropout(dynetRNNBuilder_t *c_builder, float c_d, float c_d_h) try {
  auto& builder = object_as<SimpleRNNBuilder>(c_builder, "builder", "SimpleRNNBuilder");
  const auto d = c_d;
  const auto d_h = c_d_h;
  builder.set_dropout(d, d_h);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetSimpleRNNBuilderDropoutMasks(dynetRNNBuilder_t *c_builder, uint32_t c_batch_size) try {
  auto& builder = object_as<SimpleRNNBuilder>(c_builder, "builder", "SimpleRNNBuilder");
  const auto batch_size = c_batch_size;
  builder.set_dropout_masks(batch_size);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateGRUBuilder(uint32_t c_layers, uint32_t c_input_dim, uint32_t c_hidden_dim,
    dynetParameterCollection_t *c_model, dynetRNNBuilder_t **c_newobj) try {
  const auto layers = c_layers;
  const auto input_dim = c_input_dim;
  const auto hidden_dim = c_hidden_dim;
  auto& model = object(c_model, "model");
  Owned output(c_newobj, "newobj");
  output.set(make_unique<GRUBuilder>(layers, input_dim, hidden_dim, model));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateResetAfterGRUBuilder(uint32_t c_layers, uint32_t c_input_dim, uint32_t c_hidden_dim,
    dynetParameterCollection_t *c_model, dynetRNNBuilder_t **c_newobj) try {
  const auto layers = c_layers;
  const auto input_dim = c_input_dim;
  const auto hidden_dim = c_hidden_dim;
  auto& model = object(c_model, "model");
  Owned output(c_newobj, "newobj");
  output.set(make_unique<ResetAfterGRUBuilder>(layers, input_dim, hidden_dim, model));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateVanillaLSTMBuilder(uint32_t c_layers, uint32_t c_input_dim, uint32_t c_hidden_dim,
    dynetParameterCollection_t *c_model, DYNET_C_BOOL c_ln_lstm, float c_forget_bias, dynetRNNBuilder_t **c_newobj) try {
  const auto layers = c_layers;
  const auto input_dim = c_input_dim;
  const auto hidden_dim = c_hidden_dim;
  auto& model = object(c_model, "model");
  const auto ln_lstm = c_ln_lstm != 0;
  const auto forget_bias = c_forget_bias;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<VanillaLSTMBuilder>(layers, input_dim, hidden_dim, model, ln_lstm, forget_bias));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetVanillaLSTMBuilderDropout(dynetRNNBuilder_t *c_builder, float c_d, float c_d_r) try {
  auto& builder = object_as<VanillaLSTMBuilder>(c_builder, "builder", "VanillaLSTMBuilder");
  const auto d = c_d;
  const auto d_r = c_d_r;
  builder.set_dropout(d, d_r);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetVanillaLSTMBuilderDropoutMasks(dynetRNNBuilder_t *c_builder, uint32_t c_batch_size) try {
  auto& builder = object_as<VanillaLSTMBuilder>(c_builder, "builder", "VanillaLSTMBuilder");
  const auto batch_size = c_batch_size;
  builder.set_dropout_masks(batch_size);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateCompactVanillaLSTMBuilder(uint32_t c_layers, uint32_t c_input_dim, uint32_t c_hidden_dim,
    dynetParameterCollection_t *c_model, dynetRNNBuilder_t **c_newobj) try {
  const auto layers = c_layers;
  const auto input_dim = c_input_dim;
  const auto hidden_dim = c_hidden_dim;
  auto& model = object(c_model, "model");
  Owned output(c_newobj, "newobj");
  output.set(make_unique<CompactVanillaLSTMBuilder>(layers, input_dim, hidden_dim, model));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetCompactVanillaLSTMBuilderDropout(dynetRNNBuilder_t *c_builder, float c_d, float c_d_r) try {
  auto& builder = object_as<CompactVanillaLSTMBuilder>(c_builder, "builder", "CompactVanillaLSTMBuilder");
  const auto d = c_d;
  const auto d_r = c_d_r;
  builder.set_dropout(d, d_r);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetCompactVanillaLSTMBuilderDropoutMasks(dynetRNNBuilder_t *c_builder, uint32_t c_batch_size) try {
  auto& builder = object_as<CompactVanillaLSTMBuilder>(c_builder, "builder", "CompactVanillaLSTMBuilder");
  const auto batch_size = c_batch_size;
  builder.set_dropout_masks(batch_size);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetCompactVanillaLSTMBuilderWeightnoise(dynetRNNBuilder_t *c_builder, float c_std) try {
  auto& builder = object_as<CompactVanillaLSTMBuilder>(c_builder, "builder", "CompactVanillaLSTMBuilder");
  const auto std = c_std;
  builder.set_weightnoise(std);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateSparseLSTMBuilder(uint32_t c_layers, uint32_t c_input_dim, uint32_t c_hidden_dim,
    dynetParameterCollection_t *c_model, DYNET_C_BOOL c_ln_lstm, float c_forget_bias, dynetRNNBuilder_t **c_newobj) try {
  const auto layers = c_layers;
  const auto input_dim = c_input_dim;
  const auto hidden_dim = c_hidden_dim;
  auto& model = object(c_model, "model");
  const auto ln_lstm = c_ln_lstm != 0;
  const auto forget_bias = c_forget_bias;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<SparseLSTMBuilder>(layers, input_dim, hidden_dim, model, ln_lstm, forget_bias));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetSparseLSTMBuilderDropout(dynetRNNBuilder_t *c_builder, float c_d, float c_d_r) try {
  auto& builder = object_as<SparseLSTMBuilder>(c_builder, "builder", "SparseLSTMBuilder");
  const auto d = c_d;
  const auto d_r = c_d_r;
  builder.set_dropout(d, d_r);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetSparseLSTMBuilderDropoutMasks(dynetRNNBuilder_t *c_builder, uint32_t c_batch_size) try {
  auto& builder = object_as<SparseLSTMBuilder>(c_builder, "builder", "SparseLSTMBuilder");
  const auto batch_size = c_batch_size;
  builder.set_dropout_masks(batch_size);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetSparseLSTMBuilderSparsity(dynetRNNBuilder_t *c_builder, float c_fraction) try {
  auto& builder = object_as<SparseLSTMBuilder>(c_builder, "builder", "SparseLSTMBuilder");
  const auto fraction = c_fraction;
  builder.set_sparsity(fraction);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateCoupledLSTMBuilder(uint32_t c_layers, uint32_t c_input_dim, uint32_t c_hidden_dim,
    dynetParameterCollection_t *c_model, dynetRNNBuilder_t **c_newobj) try {
  const auto layers = c_layers;
  const auto input_dim = c_input_dim;
  const auto hidden_dim = c_hidden_dim;
  auto& model = object(c_model, "model");
  Owned output(c_newobj, "newobj");
  output.set(make_unique<CoupledLSTMBuilder>(layers, input_dim, hidden_dim, model));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetCoupledLSTMBuilderDropout(dynetRNNBuilder_t *c_builder, float c_d, float c_d_h, float c_d_c) try {
  auto& builder = object_as<CoupledLSTMBuilder>(c_builder, "builder", "CoupledLSTMBuilder");
  const auto d = c_d;
  const auto d_h = c_d_h;
  const auto d_c = c_d_c;
  builder.set_dropout(d, d_h, d_c);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetCoupledLSTMBuilderDropoutMasks(dynetRNNBuilder_t *c_builder, uint32_t c_batch_size) try {
  auto& builder = object_as<CoupledLSTMBuilder>(c_builder, "builder", "CoupledLSTMBuilder");
  const auto batch_size = c_batch_size;
  builder.set_dropout_masks(batch_size);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateFastLSTMBuilder(uint32_t c_layers, uint32_t c_input_dim, uint32_t c_hidden_dim,
    dynetParameterCollection_t *c_model, dynetRNNBuilder_t **c_newobj) try {
  const auto layers = c_layers;
  const auto input_dim = c_input_dim;
  const auto hidden_dim = c_hidden_dim;
  auto& model = object(c_model, "model");
  Owned output(c_newobj, "newobj");
  output.set(make_unique<FastLSTMBuilder>(layers, input_dim, hidden_dim, model));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateDeepLSTMBuilder(uint32_t c_layers, uint32_t c_input_dim, uint32_t c_hidden_dim,
    dynetParameterCollection_t *c_model, dynetRNNBuilder_t **c_newobj) try {
  const auto layers = c_layers;
  const auto input_dim = c_input_dim;
  const auto hidden_dim = c_hidden_dim;
  auto& model = object(c_model, "model");
  Owned output(c_newobj, "newobj");
  output.set(make_unique<DeepLSTMBuilder>(layers, input_dim, hidden_dim, model));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateBiRNNBuilder(uint32_t c_layers, uint32_t c_input_dim, uint32_t c_hidden_dim,
    dynetParameterCollection_t *c_model, const char *c_cell_class, dynetRNNBuilder_t **c_newobj) try {
  const auto layers = c_layers;
  const auto input_dim = c_input_dim;
  const auto hidden_dim = c_hidden_dim;
  auto& model = object(c_model, "model");
  const auto cell_class = optional_text(c_cell_class);
  Owned output(c_newobj, "newobj");
  output.set(make_unique<BiRNNBuilder>(layers, input_dim, hidden_dim, model, get_cell_factory(cell_class)));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetComposeBiRNNBuilder(const dynetRNNBuilder_t *const *c_builders, size_t c_n,
    const dynetParameterCollection_t *c_model, dynetRNNBuilder_t **c_newobj) try {
  const RNNBuilders builders(c_builders, c_n, "builders");
  const auto& model = object(c_model, "model");
  Owned output(c_newobj, "newobj");
  output.set(make_unique<BiRNNBuilder>(builders.clone_all(), model));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetTransduceBidirectionally(dynetRNNBuilder_t *const *c_builders, size_t c_builder_count,
    const dynetExpression_t *const *c_xs, size_t c_n, dynetExpression_t **c_newobj, size_t *c_size) try {
  const RNNBuilders builders(c_builders, c_builder_count, "builders");
  const Expressions xs(c_xs, c_n, "xs");
  Sized output(c_newobj, c_size);
  add_sequence(xs, [&] { return BiRNNBuilder::transduce_with(builders.list, xs); }, output);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"xs", c_xs, true, c_n}});
}

DYNET_C_STATUS dynetCreateNaryTreeLSTMBuilder(uint32_t c_N, uint32_t c_layers, uint32_t c_input_dim,
    uint32_t c_hidden_dim, dynetParameterCollection_t *c_model, dynetRNNBuilder_t **c_newobj) try {
  const auto N = c_N;
  const auto layers = c_layers;
  const auto input_dim = c_input_dim;
  const auto hidden_dim = c_hidden_dim;
  auto& model = object(c_model, "model");
  Owned output(c_newobj, "newobj");
  output.set(make_unique<NaryTreeLSTMBuilder>(N, layers, input_dim, hidden_dim, model));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateUnidirectionalTreeLSTMBuilder(uint32_t c_layers, uint32_t c_input_dim,
    uint32_t c_hidden_dim, dynetParameterCollection_t *c_model, dynetRNNBuilder_t **c_newobj) try {
  const auto layers = c_layers;
  const auto input_dim = c_input_dim;
  const auto hidden_dim = c_hidden_dim;
  auto& model = object(c_model, "model");
  Owned output(c_newobj, "newobj");
  output.set(make_unique<UnidirectionalTreeLSTMBuilder>(layers, input_dim, hidden_dim, model));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateBidirectionalTreeLSTMBuilder(uint32_t c_layers, uint32_t c_input_dim, uint32_t c_hidden_dim,
    dynetParameterCollection_t *c_model, dynetRNNBuilder_t **c_newobj) try {
  const auto layers = c_layers;
  const auto input_dim = c_input_dim;
  const auto hidden_dim = c_hidden_dim;
  auto& model = object(c_model, "model");
  Owned output(c_newobj, "newobj");
  output.set(make_unique<BidirectionalTreeLSTMBuilder>(layers, input_dim, hidden_dim, model));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetAddTreeLSTMBuilderInput(dynetRNNBuilder_t *c_builder, int32_t c_id, int32_t *c_children,
    size_t c_n, const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  auto& builder = object_as<TreeLSTMBuilder>(c_builder, "builder", "TreeLSTMBuilder");
  const auto id = c_id;
  const auto children = writable_array(c_children, c_n, "children");
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return builder.add_input(id, {children.begin(), children.end()}, x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetSetTreeLSTMBuilderNumElements(dynetRNNBuilder_t *c_builder, int32_t c_num) try {
  auto& builder = object_as<TreeLSTMBuilder>(c_builder, "builder", "TreeLSTMBuilder");
  const auto num = c_num;
  builder.set_num_elements(num);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}
