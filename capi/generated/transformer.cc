// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/transformer.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetCreateTransformerBuilder(const char *c_config, dynetParameterCollection_t *c_model,
    dynetTransformerBuilder_t **c_newobj) try {
  const auto config = text(c_config, "config");
  auto& model = object(c_model, "model");
  Owned output(c_newobj, "newobj");
  output.set(TransformerBuilder(config, model));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateTransformerBuilderFromPretrained(const char *c_path, dynetParameterCollection_t *c_model,
    dynetTransformerBuilder_t **c_newobj) try {
  const auto path = text(c_path, "path");
  auto& model = object(c_model, "model");
  Owned output(c_newobj, "newobj");
  output.set(TransformerBuilder::from_pretrained(path, model));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCloneTransformerBuilder(const dynetTransformerBuilder_t *c_builder,
    dynetTransformerBuilder_t **c_newobj) try {
  const auto& builder = object(c_builder, "builder");
  Owned output(c_newobj, "newobj");
  output.set(builder);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteTransformerBuilder(dynetTransformerBuilder_t *c_builder) try {
  destroy(c_builder, "builder");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetEncodeOnTransformerBuilder(const dynetTransformerBuilder_t *c_builder,
    dynetComputationGraph_t *c_cg, const uint32_t *c_token_ids, size_t c_n_token_ids, const uint32_t *c_type_ids,
    size_t c_n_type_ids, dynetExpression_t **c_newobj) try {
  const auto& builder = object(c_builder, "builder");
  auto& cg = object(c_cg, "cg");
  auto token_ids = array(c_token_ids, c_n_token_ids, "token_ids");
  auto type_ids = optional_array(c_type_ids, c_n_type_ids, "type_ids");
  Owned output(c_newobj, "newobj");
  output.record([&] { return builder.encode(cg, token_ids, type_ids); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTransformerBuilderInitialState(const dynetTransformerBuilder_t *c_builder,
    dynetComputationGraph_t *c_cg, dynetTransformerState_t **c_newobj) try {
  const auto& builder = object(c_builder, "builder");
  auto& cg = object(c_cg, "cg");
  Owned output(c_newobj, "newobj");
  output.set(builder.initial_state(cg));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTransformerBuilderInitialStateWithSource(const dynetTransformerBuilder_t *c_builder,
    dynetComputationGraph_t *c_cg, const dynetExpression_t *c_encoded, dynetTransformerState_t **c_newobj) try {
  const auto& builder = object(c_builder, "builder");
  auto& cg = object(c_cg, "cg");
  const auto& encoded = object(c_encoded, "encoded");
  Owned output(c_newobj, "newobj");
  output.set(builder.initial_state(cg, encoded));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"encoded", c_encoded}});
}

DYNET_C_STATUS dynetSetTransformerBuilderDropout(dynetTransformerBuilder_t *c_builder, float c_hidden_dropout,
    float c_attention_dropout) try {
  auto& builder = object(c_builder, "builder");
  const auto hidden_dropout = c_hidden_dropout;
  const auto attention_dropout = c_attention_dropout;
  builder.set_dropout(hidden_dropout, attention_dropout);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTransformerBuilderConfig(const dynetTransformerBuilder_t *c_builder, char *c_retval,
    size_t *c_size) try {
  const auto& builder = object(c_builder, "builder");
  Sized output(c_retval, c_size);
  output.set(builder.get_config());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTransformerBuilderHiddenSize(const dynetTransformerBuilder_t *c_builder, uint32_t *c_retval) try {
  const auto& builder = object(c_builder, "builder");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(builder.get_hidden_size());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTransformerBuilderMaxLength(const dynetTransformerBuilder_t *c_builder, uint32_t *c_retval) try {
  const auto& builder = object(c_builder, "builder");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(builder.get_max_length());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTransformerBuilderTokenEmbeddings(const dynetTransformerBuilder_t *c_builder,
    dynetLookupParameter_t **c_newobj) try {
  const auto& builder = object(c_builder, "builder");
  Owned output(c_newobj, "newobj");
  output.set(builder.get_token_embeddings());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCloneTransformerBuilderParameterCollection(const dynetTransformerBuilder_t *c_builder,
    dynetParameterCollection_t **c_newobj) try {
  const auto& builder = object(c_builder, "builder");
  Owned output(c_newobj, "newobj");
  output.set(builder.get_parameter_collection());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteTransformerState(dynetTransformerState_t *c_state) try {
  destroy(c_state, "state");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetAddTransformerStateTokens(const dynetTransformerState_t *c_state, dynetComputationGraph_t *c_cg,
    const uint32_t *c_token_ids, size_t c_n, dynetTransformerState_t **c_newobj) try {
  const auto& state = object(c_state, "state");
  auto& cg = object(c_cg, "cg");
  auto token_ids = array(c_token_ids, c_n, "token_ids");
  Owned output(c_newobj, "newobj");
  output.set(state.add_tokens(cg, token_ids));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTransformerStateLogits(const dynetTransformerState_t *c_state, dynetComputationGraph_t *c_cg,
    dynetExpression_t **c_newobj) try {
  const auto& state = object(c_state, "state");
  auto& cg = object(c_cg, "cg");
  Owned output(c_newobj, "newobj");
  output.record([&] { return state.logits(cg); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTransformerStateAllLogits(const dynetTransformerState_t *c_state,
    dynetComputationGraph_t *c_cg, dynetExpression_t **c_newobj) try {
  const auto& state = object(c_state, "state");
  auto& cg = object(c_cg, "cg");
  Owned output(c_newobj, "newobj");
  output.record([&] { return state.all_logits(cg); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTransformerStateOutput(const dynetTransformerState_t *c_state, dynetComputationGraph_t *c_cg,
    dynetExpression_t **c_newobj) try {
  const auto& state = object(c_state, "state");
  auto& cg = object(c_cg, "cg");
  Owned output(c_newobj, "newobj");
  output.record([&] { return state.output(cg); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTransformerStateLength(const dynetTransformerState_t *c_state, uint32_t *c_retval) try {
  const auto& state = object(c_state, "state");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(state.get_length());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTransformerStateLiveExpressions(const dynetTransformerState_t *c_state,
    dynetComputationGraph_t *c_cg, dynetExpression_t **c_newobj, size_t *c_size) try {
  const auto& state = object(c_state, "state");
  auto& cg = object(c_cg, "cg");
  Sized output(c_newobj, c_size);
  output.set(state.live_expressions(cg));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}
