// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/graph.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetCreateComputationGraph(dynetComputationGraph_t **c_newobj) try {
  Owned output(c_newobj, "newobj");
  output.set();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateComputationGraphWithAutobatch(DYNET_C_BOOL c_autobatch, dynetComputationGraph_t **c_newobj) try {
  const auto autobatch = c_autobatch != 0;
  Owned output(c_newobj, "newobj");
  output.set(autobatch);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteComputationGraph(dynetComputationGraph_t *c_cg) try {
  delete_graph(c_cg, "cg");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetComputationGraphOwnsExpressions(dynetComputationGraph_t *c_cg, DYNET_C_BOOL c_on) try {
  auto& cg = object(c_cg, "cg");
  const auto on = c_on != 0;
  cg.set_owns_expressions(on);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetClearComputationGraph(dynetComputationGraph_t *c_cg) try {
  auto& cg = object(c_cg, "cg");
  cg.clear_with_handles();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetComputationGraphCheckpoint(dynetComputationGraph_t *c_cg) try {
  auto& cg = object(c_cg, "cg");
  cg.checkpoint();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetRevertComputationGraph(dynetComputationGraph_t *c_cg) try {
  auto& cg = object(c_cg, "cg");
  cg.revert_with_handles();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetReleaseComputationGraphExcept(dynetComputationGraph_t *c_cg,
    const dynetExpression_t *const *c_kept, size_t c_n) try {
  auto& cg = object(c_cg, "cg");
  const Expressions kept(c_kept, c_n, "kept");
  cg.release_with_handles(kept.to_vector());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"kept", c_kept, true, c_n}});
}

DYNET_C_STATUS dynetSetComputationGraphInference(dynetComputationGraph_t *c_cg, DYNET_C_BOOL c_on) try {
  auto& cg = object(c_cg, "cg");
  const auto on = c_on != 0;
  cg.set_inference(on);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetIsComputationGraphInference(const dynetComputationGraph_t *c_cg, DYNET_C_BOOL *c_retval) try {
  const auto& cg = object(c_cg, "cg");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(cg.is_inference());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetForwardExprOnComputationGraph(dynetComputationGraph_t *c_cg, const dynetExpression_t *c_last,
    const dynetTensor_t **c_retval) try {
  auto& cg = object(c_cg, "cg");
  const auto& last = object(c_last, "last");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>((cg.forward(last), cg.get_borrowed_value(last)));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"last", c_last}});
}

DYNET_C_STATUS dynetForwardExprIncrementallyOnComputationGraph(dynetComputationGraph_t *c_cg,
    const dynetExpression_t *c_last, const dynetTensor_t **c_retval) try {
  auto& cg = object(c_cg, "cg");
  const auto& last = object(c_last, "last");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(cg.get_borrowed_value(last));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"last", c_last}});
}

DYNET_C_STATUS dynetGetExprValueFromComputationGraph(dynetComputationGraph_t *c_cg, const dynetExpression_t *c_expr,
    const dynetTensor_t **c_retval) try {
  auto& cg = object(c_cg, "cg");
  const auto& expr = object(c_expr, "expr");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(cg.get_borrowed_value(expr));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"expr", c_expr}});
}

DYNET_C_STATUS dynetGetExprGradientFromComputationGraph(dynetComputationGraph_t *c_cg,
    const dynetExpression_t *c_expr, const dynetTensor_t **c_retval) try {
  auto& cg = object(c_cg, "cg");
  const auto& expr = object(c_expr, "expr");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(cg.get_borrowed_gradient(expr));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"expr", c_expr}});
}

DYNET_C_STATUS dynetInvalidateComputationGraph(dynetComputationGraph_t *c_cg) try {
  auto& cg = object(c_cg, "cg");
  cg.invalidate();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetBackwardExprOnComputationGraph(dynetComputationGraph_t *c_cg, const dynetExpression_t *c_last) try {
  auto& cg = object(c_cg, "cg");
  const auto& last = object(c_last, "last");
  cg.backward(last);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"last", c_last}});
}

DYNET_C_STATUS dynetBackwardExprFullyOnComputationGraph(dynetComputationGraph_t *c_cg,
    const dynetExpression_t *c_last) try {
  auto& cg = object(c_cg, "cg");
  const auto& last = object(c_last, "last");
  cg.backward(last, true);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"last", c_last}});
}

DYNET_C_STATUS dynetSetComputationGraphImmediateCompute(dynetComputationGraph_t *c_cg, DYNET_C_BOOL c_on) try {
  auto& cg = object(c_cg, "cg");
  const auto on = c_on != 0;
  cg.set_immediate_compute(on);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetComputationGraphCheckValidity(dynetComputationGraph_t *c_cg, DYNET_C_BOOL c_on) try {
  auto& cg = object(c_cg, "cg");
  const auto on = c_on != 0;
  cg.set_check_validity(on);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetComputationGraphId(const dynetComputationGraph_t *c_cg, uint32_t *c_retval) try {
  const auto& cg = object(c_cg, "cg");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(cg.get_id());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetComputationGraphNodeCount(const dynetComputationGraph_t *c_cg, size_t *c_retval) try {
  const auto& cg = object(c_cg, "cg");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(cg.nodes.size());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetPrintComputationGraphViz(const dynetComputationGraph_t *c_cg) try {
  const auto& cg = object(c_cg, "cg");
  cg.print_graphviz();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDumpComputationGraph(dynetComputationGraph_t *c_cg, const char *c_filename,
    DYNET_C_BOOL c_show_values, DYNET_C_BOOL c_show_gradients, DYNET_C_BOOL c_nan_check_only) try {
  auto& cg = object(c_cg, "cg");
  const auto filename = text(c_filename, "filename");
  const auto show_values = c_show_values != 0;
  const auto show_gradients = c_show_gradients != 0;
  const auto nan_check_only = c_nan_check_only != 0;
  cg.dump(filename, show_values, show_gradients, nan_check_only);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateExecutionContext(dynetExecutionContext_t **c_newobj) try {
  Owned output(c_newobj, "newobj");
  output.set(ExecutionContext());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteExecutionContext(dynetExecutionContext_t *c_context) try {
  destroy(c_context, "context");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetExecutionContextDevice(dynetExecutionContext_t *c_context, dynetDevice_t *c_device) try {
  auto& context = object(c_context, "context");
  auto* device = optional_object(c_device, "device");
  context.device = device;
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetExecutionContextAutobatch(dynetExecutionContext_t *c_context, DYNET_C_BOOL c_on) try {
  auto& context = object(c_context, "context");
  const auto on = c_on != 0;
  context.is_batched = on;
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetExecutionContextThreadLimit(dynetExecutionContext_t *c_context, uint32_t c_thread_limit) try {
  auto& context = object(c_context, "context");
  const auto thread_limit = c_thread_limit;
  context.thread_limit = thread_limit;
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetExecutionContextSeed(dynetExecutionContext_t *c_context, uint64_t c_seed) try {
  auto& context = object(c_context, "context");
  const auto seed = c_seed;
  context.seed = seed;
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateComputationGraphWithContext(const dynetExecutionContext_t *c_context,
    dynetComputationGraph_t **c_newobj) try {
  const auto& context = object(c_context, "context");
  Owned output(c_newobj, "newobj");
  output.set(context);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDescribeComputationGraphPlan(const dynetComputationGraph_t *c_cg, char *c_retval, size_t *c_size) try {
  const auto& cg = object(c_cg, "cg");
  Sized output(c_retval, c_size);
  output.set(cg.describe_plan());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetComputationGraphNode(dynetComputationGraph_t *c_cg, uint32_t c_index,
    dynetExpression_t **c_newobj) try {
  auto& cg = object(c_cg, "cg");
  const auto index = c_index;
  Owned output(c_newobj, "newobj");
  output.record([&] { return Expression(&cg, index); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetRepresentComputationGraphAsString(const dynetComputationGraph_t *c_cg, char *c_retval,
    size_t *c_size) try {
  const auto& cg = object(c_cg, "cg");
  Sized output(c_retval, c_size);
  output.set(detail::graphviz_of(cg.contents()));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}
