// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/softmax-builder.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetDeleteSoftmaxBuilder(dynetSoftmaxBuilder_t *c_builder) try {
  destroy(c_builder, "builder");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetResetSoftmaxBuilderGraph(dynetSoftmaxBuilder_t *c_builder, dynetComputationGraph_t *c_cg,
    DYNET_C_BOOL c_update) try {
  auto& builder = object(c_builder, "builder");
  auto& cg = object(c_cg, "cg");
  const auto update = c_update != 0;
  builder.new_graph(cg, update);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetApplySoftmaxBuilderNegLogSoftmaxOne(dynetSoftmaxBuilder_t *c_builder,
    const dynetExpression_t *c_rep, uint32_t c_classidx, dynetExpression_t **c_newobj) try {
  auto& builder = object(c_builder, "builder");
  const auto& rep = object(c_rep, "rep");
  const auto classidx = c_classidx;
  Owned output(c_newobj, "newobj");
  output.record([&] { return builder.neg_log_softmax(rep, classidx); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"rep", c_rep}});
}

DYNET_C_STATUS dynetApplySoftmaxBuilderNegLogSoftmax(dynetSoftmaxBuilder_t *c_builder, const dynetExpression_t *c_rep,
    const uint32_t *c_classidxs, size_t c_n, dynetExpression_t **c_newobj) try {
  auto& builder = object(c_builder, "builder");
  const auto& rep = object(c_rep, "rep");
  auto classidxs = array(c_classidxs, c_n, "classidxs");
  Owned output(c_newobj, "newobj");
  output.record([&] { return builder.neg_log_softmax(rep, classidxs); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"rep", c_rep}});
}

DYNET_C_STATUS dynetSampleFromSoftmaxBuilder(dynetSoftmaxBuilder_t *c_builder, const dynetExpression_t *c_rep,
    uint32_t *c_retval) try {
  auto& builder = object(c_builder, "builder");
  const auto& rep = object(c_rep, "rep");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(builder.sample(rep));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"rep", c_rep}});
}

DYNET_C_STATUS dynetGetSoftmaxBuilderFullLogDistribution(dynetSoftmaxBuilder_t *c_builder,
    const dynetExpression_t *c_rep, dynetExpression_t **c_newobj) try {
  auto& builder = object(c_builder, "builder");
  const auto& rep = object(c_rep, "rep");
  Owned output(c_newobj, "newobj");
  output.record([&] { return builder.full_log_distribution(rep); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"rep", c_rep}});
}

DYNET_C_STATUS dynetGetSoftmaxBuilderFullLogits(dynetSoftmaxBuilder_t *c_builder, const dynetExpression_t *c_rep,
    dynetExpression_t **c_newobj) try {
  auto& builder = object(c_builder, "builder");
  const auto& rep = object(c_rep, "rep");
  Owned output(c_newobj, "newobj");
  output.record([&] { return builder.full_logits(rep); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"rep", c_rep}});
}

DYNET_C_STATUS dynetCloneSoftmaxBuilder(const dynetSoftmaxBuilder_t *c_builder, dynetSoftmaxBuilder_t **c_newobj) try {
  const auto& builder = object(c_builder, "builder");
  Owned output(c_newobj, "newobj");
  output.set(builder.clone());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetSoftmaxBuilderLiveExpressions(const dynetSoftmaxBuilder_t *c_builder,
    dynetExpression_t **c_newobj, size_t *c_size) try {
  const auto& builder = object(c_builder, "builder");
  Sized output(c_newobj, c_size);
  output.set(builder.live_expressions());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetSoftmaxBuilderParameterCollection(dynetSoftmaxBuilder_t *c_builder,
    dynetParameterCollection_t **c_newobj) try {
  auto& output = required(c_newobj, "newobj");
  output = static_cast<std::decay_t<decltype(output)>>(box(c_builder, "builder").get_borrowed_collection());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCloneSoftmaxBuilderParameterCollection(dynetSoftmaxBuilder_t *c_builder,
    dynetParameterCollection_t **c_newobj) try {
  auto& builder = object(c_builder, "builder");
  Owned output(c_newobj, "newobj");
  output.set(builder.get_parameter_collection());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateStandardSoftmaxBuilder(uint32_t c_rep_dim, uint32_t c_num_classes,
    dynetParameterCollection_t *c_pc, DYNET_C_BOOL c_bias, dynetSoftmaxBuilder_t **c_newobj) try {
  const auto rep_dim = c_rep_dim;
  const auto num_classes = c_num_classes;
  auto& pc = object(c_pc, "pc");
  const auto bias = c_bias != 0;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<StandardSoftmaxBuilder>(rep_dim, num_classes, pc, bias));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateStandardSoftmaxBuilderFromParameters(dynetParameter_t *c_p_w, dynetParameter_t *c_p_b,
    dynetSoftmaxBuilder_t **c_newobj) try {
  auto& p_w = object(c_p_w, "p_w");
  auto* p_b = optional_object(c_p_b, "p_b");
  Owned output(c_newobj, "newobj");
  output.set(standard_softmax(p_w, p_b));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"p_w", c_p_w}, {"p_b", c_p_b}});
}

DYNET_C_STATUS dynetCreateClassFactoredSoftmaxBuilder(uint32_t c_rep_dim, const char *c_cluster_file,
    dynetDict_t *c_words, dynetParameterCollection_t *c_pc, DYNET_C_BOOL c_bias, dynetSoftmaxBuilder_t **c_newobj) try {
  const auto rep_dim = c_rep_dim;
  const auto cluster_file = text(c_cluster_file, "cluster_file");
  auto& words = object(c_words, "words");
  auto& pc = object(c_pc, "pc");
  const auto bias = c_bias != 0;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<ClassFactoredSoftmaxBuilder>(rep_dim, cluster_file, words, pc, bias));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetClassFactoredSoftmaxBuilderClassLogits(dynetSoftmaxBuilder_t *c_builder,
    const dynetExpression_t *c_rep, dynetExpression_t **c_newobj) try {
  auto& builder = object_as<ClassFactoredSoftmaxBuilder>(c_builder, "builder", "ClassFactoredSoftmaxBuilder");
  const auto& rep = object(c_rep, "rep");
  Owned output(c_newobj, "newobj");
  output.record([&] { return builder.class_logits(rep); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"rep", c_rep}});
}

DYNET_C_STATUS dynetGetClassFactoredSoftmaxBuilderSubclassLogits(dynetSoftmaxBuilder_t *c_builder,
    const dynetExpression_t *c_rep, uint32_t c_classidx, dynetExpression_t **c_newobj) try {
  auto& builder = object_as<ClassFactoredSoftmaxBuilder>(c_builder, "builder", "ClassFactoredSoftmaxBuilder");
  const auto& rep = object(c_rep, "rep");
  const auto classidx = c_classidx;
  Owned output(c_newobj, "newobj");
  output.record([&] { return builder.subclass_logits(rep, classidx); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"rep", c_rep}});
}

DYNET_C_STATUS dynetGetClassFactoredSoftmaxBuilderClassLogDistribution(dynetSoftmaxBuilder_t *c_builder,
    const dynetExpression_t *c_rep, dynetExpression_t **c_newobj) try {
  auto& builder = object_as<ClassFactoredSoftmaxBuilder>(c_builder, "builder", "ClassFactoredSoftmaxBuilder");
  const auto& rep = object(c_rep, "rep");
  Owned output(c_newobj, "newobj");
  output.record([&] { return builder.class_log_distribution(rep); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"rep", c_rep}});
}

DYNET_C_STATUS dynetGetClassFactoredSoftmaxBuilderSubclassLogDistribution(dynetSoftmaxBuilder_t *c_builder,
    const dynetExpression_t *c_rep, uint32_t c_classidx, dynetExpression_t **c_newobj) try {
  auto& builder = object_as<ClassFactoredSoftmaxBuilder>(c_builder, "builder", "ClassFactoredSoftmaxBuilder");
  const auto& rep = object(c_rep, "rep");
  const auto classidx = c_classidx;
  Owned output(c_newobj, "newobj");
  output.record([&] { return builder.subclass_log_distribution(rep, classidx); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"rep", c_rep}});
}

DYNET_C_STATUS dynetCreateHierarchicalSoftmaxBuilder(uint32_t c_rep_dim, const char *c_cluster_file,
    dynetDict_t *c_words, dynetParameterCollection_t *c_pc, dynetSoftmaxBuilder_t **c_newobj) try {
  const auto rep_dim = c_rep_dim;
  const auto cluster_file = text(c_cluster_file, "cluster_file");
  auto& words = object(c_words, "words");
  auto& pc = object(c_pc, "pc");
  Owned output(c_newobj, "newobj");
  output.set(make_unique<HierarchicalSoftmaxBuilder>(rep_dim, cluster_file, words, pc));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}
