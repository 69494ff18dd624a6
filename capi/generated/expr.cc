// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/expr.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetCreateExpression(dynetExpression_t **c_newobj) try {
  Owned output(c_newobj, "newobj");
  output.record([&] { return Expression(); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCloneExpression(const dynetExpression_t *c_src, dynetExpression_t **c_newobj) try {
  const auto& src = object(c_src, "src");
  Owned output(c_newobj, "newobj");
  output.record([&] { return src; });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"src", c_src}});
}

DYNET_C_STATUS dynetDeleteExpression(dynetExpression_t *c_expr) try {
  destroy(c_expr, "expr");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetExpressionDim(const dynetExpression_t *c_expr, const dynetDim_t **c_newobj) try {
  const auto& expr = object(c_expr, "expr");
  auto& output = required(c_newobj, "newobj");
  output = static_cast<std::decay_t<decltype(output)>>(GraphBox::of(expr).get_borrowed_dim(expr));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"expr", c_expr}});
}

DYNET_C_STATUS dynetGetExpressionValue(const dynetExpression_t *c_expr, const dynetTensor_t **c_tensor) try {
  const auto& expr = object(c_expr, "expr");
  auto& output = required(c_tensor, "tensor");
  output = static_cast<std::decay_t<decltype(output)>>(GraphBox::of(expr).get_borrowed_value(expr));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"expr", c_expr}});
}

DYNET_C_STATUS dynetGetExpressionGradient(const dynetExpression_t *c_expr, const dynetTensor_t **c_tensor) try {
  const auto& expr = object(c_expr, "expr");
  auto& output = required(c_tensor, "tensor");
  output = static_cast<std::decay_t<decltype(output)>>(GraphBox::of(expr).get_borrowed_gradient(expr));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"expr", c_expr}});
}

DYNET_C_STATUS dynetGetExpressionIndex(const dynetExpression_t *c_expr, uint32_t *c_retval) try {
  const auto& expr = object(c_expr, "expr");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(find_node_index(expr));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"expr", c_expr}});
}

DYNET_C_STATUS dynetIsExpressionStale(const dynetExpression_t *c_expr, DYNET_C_BOOL *c_retval) try {
  const auto& expr = object(c_expr, "expr");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(expr.is_stale());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"expr", c_expr}});
}

DYNET_C_STATUS dynetCheckGradients(dynetParameterCollection_t *c_model, const dynetExpression_t *c_loss,
    int32_t c_verbosity, DYNET_C_BOOL *c_retval) try {
  auto& model = object(c_model, "model");
  const auto& loss = object(c_loss, "loss");
  const auto verbosity = c_verbosity;
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(check_grad(model, loss, verbosity));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"loss", c_loss}});
}

DYNET_C_STATUS dynetApplyAttention(const dynetExpression_t *c_queries, const dynetExpression_t *c_keys,
    const dynetExpression_t *c_values, uint32_t c_head_count, DYNET_C_BOOL c_is_causal, float c_dropout,
    dynetExpression_t **c_newobj) try {
  const auto& queries = object(c_queries, "queries");
  const auto& keys = object(c_keys, "keys");
  const auto& values = object(c_values, "values");
  const auto head_count = c_head_count;
  const auto is_causal = c_is_causal != 0;
  const auto dropout = c_dropout;
  Owned output(c_newobj, "newobj");
  output.record([&] { return attention(queries, keys, values, head_count, is_causal, dropout); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"queries", c_queries}, {"keys", c_keys}, {"values", c_values}});
}

DYNET_C_STATUS dynetApplyAttentionWithBias(const dynetExpression_t *c_queries, const dynetExpression_t *c_keys,
    const dynetExpression_t *c_values, const dynetExpression_t *c_bias, uint32_t c_head_count,
    DYNET_C_BOOL c_is_causal, float c_dropout, dynetExpression_t **c_newobj) try {
  const auto& queries = object(c_queries, "queries");
  const auto& keys = object(c_keys, "keys");
  const auto& values = object(c_values, "values");
  const auto& bias = object(c_bias, "bias");
  const auto head_count = c_head_count;
  const auto is_causal = c_is_causal != 0;
  const auto dropout = c_dropout;
  Owned output(c_newobj, "newobj");
  output.record([&] { return attention(queries, keys, values, bias, head_count, is_causal, dropout); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"queries", c_queries}, {"keys", c_keys}, {"values", c_values}, {"bias", c_bias}});
}

DYNET_C_STATUS dynetApplyLess(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return less(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyLessEqual(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return less_equal(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyGreater(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return greater(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyGreaterEqual(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return greater_equal(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyEqual(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return equal(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyNotEqual(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return not_equal(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyConvNd(const dynetExpression_t *c_x, const dynetExpression_t *c_f, const uint32_t *c_stride,
    size_t c_n_stride, const uint32_t *c_padding, size_t c_n_padding, const uint32_t *c_dilation, size_t c_n_dilation,
    uint32_t c_groups, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& f = object(c_f, "f");
  auto stride = array(c_stride, c_n_stride, "stride");
  auto padding = array(c_padding, c_n_padding, "padding");
  auto dilation = optional_array(c_dilation, c_n_dilation, "dilation");
  const auto groups = c_groups;
  Owned output(c_newobj, "newobj");
  output.record([&] { return conv_nd(x, f, stride, paddings(padding), dilation, groups); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"f", c_f}});
}

DYNET_C_STATUS dynetApplyMaxPoolingNd(const dynetExpression_t *c_x, const uint32_t *c_window, size_t c_n_window,
    const uint32_t *c_stride, size_t c_n_stride, const uint32_t *c_padding, size_t c_n_padding,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto window = array(c_window, c_n_window, "window");
  auto stride = array(c_stride, c_n_stride, "stride");
  auto padding = array(c_padding, c_n_padding, "padding");
  Owned output(c_newobj, "newobj");
  output.record([&] { return max_pooling_nd(x, window, stride, paddings(padding)); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyAveragePoolingNd(const dynetExpression_t *c_x, const uint32_t *c_window, size_t c_n_window,
    const uint32_t *c_stride, size_t c_n_stride, const uint32_t *c_padding, size_t c_n_padding,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto window = array(c_window, c_n_window, "window");
  auto stride = array(c_stride, c_n_stride, "stride");
  auto padding = array(c_padding, c_n_padding, "padding");
  Owned output(c_newobj, "newobj");
  output.record([&] { return average_pooling_nd(x, window, stride, paddings(padding)); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyConvSequences(const dynetExpression_t *c_x, const uint32_t *c_lengths, size_t c_n_lengths,
    const dynetExpression_t *c_f, const uint32_t *c_stride, size_t c_n_stride, const uint32_t *c_padding,
    size_t c_n_padding, const uint32_t *c_dilation, size_t c_n_dilation, uint32_t c_groups, uint32_t *c_new_lengths,
    size_t c_n_new_lengths, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto lengths = array(c_lengths, c_n_lengths, "lengths");
  const auto& f = object(c_f, "f");
  auto stride = array(c_stride, c_n_stride, "stride");
  auto padding = array(c_padding, c_n_padding, "padding");
  auto dilation = optional_array(c_dilation, c_n_dilation, "dilation");
  const auto groups = c_groups;
  const auto new_lengths = writable_array(c_new_lengths, c_n_new_lengths, "new_lengths");
  Owned output(c_newobj, "newobj");
  output.record([&] { return frames_of(lengths.size(), new_lengths, [&] { return conv_sequences(x, lengths, f, stride, paddings(padding), dilation, groups); }); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"f", c_f}});
}

DYNET_C_STATUS dynetApplyUnpackSequences(const dynetExpression_t *c_x, const uint32_t *c_lengths, size_t c_n,
    float c_fill, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto lengths = array(c_lengths, c_n, "lengths");
  const auto fill = c_fill;
  Owned output(c_newobj, "newobj");
  output.record([&] { return unpack_sequences(x, lengths, fill); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyPackSequences(const dynetExpression_t *c_x, const uint32_t *c_lengths, size_t c_n,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto lengths = array(c_lengths, c_n, "lengths");
  Owned output(c_newobj, "newobj");
  output.record([&] { return pack_sequences(x, lengths); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyConv2d(const dynetExpression_t *c_x, const dynetExpression_t *c_f, const uint32_t *c_stride,
    size_t c_n, DYNET_C_BOOL c_is_valid, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& f = object(c_f, "f");
  auto stride = array(c_stride, c_n, "stride");
  const auto is_valid = c_is_valid != 0;
  Owned output(c_newobj, "newobj");
  output.record([&] { return conv2d(x, f, stride, is_valid); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"f", c_f}});
}

DYNET_C_STATUS dynetApplyConv2dWithBias(const dynetExpression_t *c_x, const dynetExpression_t *c_f,
    const dynetExpression_t *c_b, const uint32_t *c_stride, size_t c_n, DYNET_C_BOOL c_is_valid,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& f = object(c_f, "f");
  const auto& b = object(c_b, "b");
  auto stride = array(c_stride, c_n, "stride");
  const auto is_valid = c_is_valid != 0;
  Owned output(c_newobj, "newobj");
  output.record([&] { return conv2d(x, f, b, stride, is_valid); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"f", c_f}, {"b", c_b}});
}

DYNET_C_STATUS dynetApplyMaxpooling2d(const dynetExpression_t *c_x, const uint32_t *c_ksize, size_t c_n_ksize,
    const uint32_t *c_stride, size_t c_n_stride, DYNET_C_BOOL c_is_valid, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto ksize = array(c_ksize, c_n_ksize, "ksize");
  auto stride = array(c_stride, c_n_stride, "stride");
  const auto is_valid = c_is_valid != 0;
  Owned output(c_newobj, "newobj");
  output.record([&] { return maxpooling2d(x, ksize, stride, is_valid); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyFilter1dNarrow(const dynetExpression_t *c_x, const dynetExpression_t *c_f,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& f = object(c_f, "f");
  Owned output(c_newobj, "newobj");
  output.record([&] { return filter1d_narrow(x, f); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"f", c_f}});
}

DYNET_C_STATUS dynetApplyKmhNgram(const dynetExpression_t *c_x, uint32_t c_n, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto n = c_n;
  Owned output(c_newobj, "newobj");
  output.record([&] { return kmh_ngram(x, n); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyFoldRows(const dynetExpression_t *c_x, uint32_t c_nrows, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto nrows = c_nrows;
  Owned output(c_newobj, "newobj");
  output.record([&] { return fold_rows(x, nrows); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyCircConv(const dynetExpression_t *c_u, const dynetExpression_t *c_v,
    dynetExpression_t **c_newobj) try {
  const auto& u = object(c_u, "u");
  const auto& v = object(c_v, "v");
  Owned output(c_newobj, "newobj");
  output.record([&] { return circ_conv(u, v); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"u", c_u}, {"v", c_v}});
}

DYNET_C_STATUS dynetApplyCircCorr(const dynetExpression_t *c_u, const dynetExpression_t *c_v,
    dynetExpression_t **c_newobj) try {
  const auto& u = object(c_u, "u");
  const auto& v = object(c_v, "v");
  Owned output(c_newobj, "newobj");
  output.record([&] { return circ_corr(u, v); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"u", c_u}, {"v", c_v}});
}

DYNET_C_STATUS dynetApplyCustom(const char *c_name, const dynetCallbacks_t *c_callbacks, const dynetDim_t *c_d,
    const dynetExpression_t *const *c_xs, size_t c_n, dynetExpression_t **c_newobj) try {
  const auto name = text(c_name, "name");
  const auto& d = object(c_d, "d");
  const Expressions xs(c_xs, c_n, "xs");
  Owned output(c_newobj, "newobj");
  output.record([&] { return apply_callbacks(required(c_callbacks, "callbacks"), name, d, xs); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"xs", c_xs, true, c_n}});
}

DYNET_C_STATUS dynetApplyGather(const dynetExpression_t *c_x, const dynetExpression_t *c_indices, uint32_t c_d,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& indices = object(c_indices, "indices");
  const auto d = c_d;
  Owned output(c_newobj, "newobj");
  output.record([&] { return gather(x, indices, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"indices", c_indices}});
}

DYNET_C_STATUS dynetApplySparseMatmul(const dynetDim_t *c_s, const dynetExpression_t *c_values,
    const dynetExpression_t *c_indices, const dynetExpression_t *c_offsets, const dynetExpression_t *c_x,
    DYNET_C_BOOL c_sparse_on_left, DYNET_C_BOOL c_transpose_sparse, dynetExpression_t **c_newobj) try {
  const auto& s = object(c_s, "s");
  const auto& values = object(c_values, "values");
  const auto& indices = object(c_indices, "indices");
  const auto& offsets = object(c_offsets, "offsets");
  const auto& x = object(c_x, "x");
  const auto sparse_on_left = c_sparse_on_left != 0;
  const auto transpose_sparse = c_transpose_sparse != 0;
  Owned output(c_newobj, "newobj");
  output.record([&] { return sparse_matmul(s, values, indices, offsets, x, sparse_on_left, transpose_sparse); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"values", c_values}, {"indices", c_indices}, {"offsets", c_offsets}, {"x", c_x}});
}

DYNET_C_STATUS dynetApplyInputScalar(dynetComputationGraph_t *c_g, float c_s, dynetDevice_t *c_device,
    dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto s = c_s;
  auto* device = optional_object(c_device, "device");
  Owned output(c_newobj, "newobj");
  output.record([&] { return input(g, s, device); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetApplyInput(dynetComputationGraph_t *c_g, const dynetDim_t *c_d, const float *c_data, size_t c_n,
    dynetDevice_t *c_device, dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto& d = object(c_d, "d");
  auto data = array(c_data, c_n, "data");
  auto* device = optional_object(c_device, "device");
  Owned output(c_newobj, "newobj");
  output.record([&] { return input(g, d, data, device); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetApplyInputIndices(dynetComputationGraph_t *c_g, const dynetDim_t *c_d, const uint32_t *c_indices,
    size_t c_n, dynetDevice_t *c_device, dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto& d = object(c_d, "d");
  auto indices = array(c_indices, c_n, "indices");
  auto* device = optional_object(c_device, "device");
  Owned output(c_newobj, "newobj");
  output.record([&] { return input_indices(g, d, indices, device); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetApplyParameter(dynetComputationGraph_t *c_g, dynetParameter_t *c_p, dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  auto& p = object(c_p, "p");
  Owned output(c_newobj, "newobj");
  output.record([&] { return parameter(g, p); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"p", c_p}});
}

DYNET_C_STATUS dynetApplyLookupParameter(dynetComputationGraph_t *c_g, dynetLookupParameter_t *c_lp,
    dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  auto& lp = object(c_lp, "lp");
  Owned output(c_newobj, "newobj");
  output.record([&] { return parameter(g, lp); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"lp", c_lp}});
}

DYNET_C_STATUS dynetApplyConstParameter(dynetComputationGraph_t *c_g, const dynetParameter_t *c_p,
    dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto& p = object(c_p, "p");
  Owned output(c_newobj, "newobj");
  output.record([&] { return const_parameter(g, p); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"p", c_p}});
}

DYNET_C_STATUS dynetApplyConstLookupParameter(dynetComputationGraph_t *c_g, const dynetLookupParameter_t *c_p,
    dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto& p = object(c_p, "p");
  Owned output(c_newobj, "newobj");
  output.record([&] { return const_parameter(g, p); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"p", c_p}});
}

DYNET_C_STATUS dynetApplyLookupOne(dynetComputationGraph_t *c_g, dynetLookupParameter_t *c_p, uint32_t c_index,
    dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  auto& p = object(c_p, "p");
  const auto index = c_index;
  Owned output(c_newobj, "newobj");
  output.record([&] { return lookup(g, p, index); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"p", c_p}});
}

DYNET_C_STATUS dynetApplyLookup(dynetComputationGraph_t *c_g, dynetLookupParameter_t *c_p, const uint32_t *c_indices,
    size_t c_n, dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  auto& p = object(c_p, "p");
  auto indices = array(c_indices, c_n, "indices");
  Owned output(c_newobj, "newobj");
  output.record([&] { return lookup(g, p, indices); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"p", c_p}});
}

DYNET_C_STATUS dynetApplyConstLookupOne(dynetComputationGraph_t *c_g, const dynetLookupParameter_t *c_p,
    uint32_t c_index, dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto& p = object(c_p, "p");
  const auto index = c_index;
  Owned output(c_newobj, "newobj");
  output.record([&] { return const_lookup(g, p, index); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"p", c_p}});
}

DYNET_C_STATUS dynetApplyConstLookup(dynetComputationGraph_t *c_g, const dynetLookupParameter_t *c_p,
    const uint32_t *c_indices, size_t c_n, dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto& p = object(c_p, "p");
  auto indices = array(c_indices, c_n, "indices");
  Owned output(c_newobj, "newobj");
  output.record([&] { return const_lookup(g, p, indices); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"p", c_p}});
}

DYNET_C_STATUS dynetApplyZeros(dynetComputationGraph_t *c_g, const dynetDim_t *c_d, dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto& d = object(c_d, "d");
  Owned output(c_newobj, "newobj");
  output.record([&] { return zeros(g, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetApplyOnes(dynetComputationGraph_t *c_g, const dynetDim_t *c_d, dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto& d = object(c_d, "d");
  Owned output(c_newobj, "newobj");
  output.record([&] { return ones(g, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetApplyConstant(dynetComputationGraph_t *c_g, const dynetDim_t *c_d, float c_val,
    dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto& d = object(c_d, "d");
  const auto val = c_val;
  Owned output(c_newobj, "newobj");
  output.record([&] { return constant(g, d, val); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetApplyInputSparse(dynetComputationGraph_t *c_g, const dynetDim_t *c_d, const uint32_t *c_ids,
    size_t c_n_ids, const float *c_data, size_t c_n_data, float c_defdata, dynetDevice_t *c_device,
    dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto& d = object(c_d, "d");
  auto ids = array(c_ids, c_n_ids, "ids");
  auto data = array(c_data, c_n_data, "data");
  const auto defdata = c_defdata;
  auto* device = optional_object(c_device, "device");
  Owned output(c_newobj, "newobj");
  output.record([&] { return input(g, d, ids, data, defdata, device); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetApplyOneHot(dynetComputationGraph_t *c_g, uint32_t c_d, const uint32_t *c_ids, size_t c_n,
    dynetDevice_t *c_device, dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto d = c_d;
  auto ids = array(c_ids, c_n, "ids");
  auto* device = optional_object(c_device, "device");
  Owned output(c_newobj, "newobj");
  output.record([&] { return one_hot(g, d, ids, device); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetExpressionInput(const dynetExpression_t *c_expr, const float *c_data, size_t c_n) try {
  const auto& expr = object(c_expr, "expr");
  auto data = array(c_data, c_n, "data");
  set_input(expr, data);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"expr", c_expr}});
}

DYNET_C_STATUS dynetSetExpressionIndices(const dynetExpression_t *c_expr, const uint32_t *c_indices, size_t c_n) try {
  const auto& expr = object(c_expr, "expr");
  auto indices = array(c_indices, c_n, "indices");
  set_indices(expr, indices);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"expr", c_expr}});
}

DYNET_C_STATUS dynetApplyReshape(const dynetExpression_t *c_x, const dynetDim_t *c_d, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& d = object(c_d, "d");
  Owned output(c_newobj, "newobj");
  output.record([&] { return reshape(x, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyPickRange(const dynetExpression_t *c_x, uint32_t c_s, uint32_t c_e, uint32_t c_d,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto s = c_s;
  const auto e = c_e;
  const auto d = c_d;
  Owned output(c_newobj, "newobj");
  output.record([&] { return pick_range(x, s, e, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyConcatenateCols(const dynetExpression_t *const *c_xs, size_t c_n,
    dynetExpression_t **c_newobj) try {
  const Expressions xs(c_xs, c_n, "xs");
  Owned output(c_newobj, "newobj");
  output.record([&] { return concatenate_cols(xs); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"xs", c_xs, true, c_n}});
}

DYNET_C_STATUS dynetApplyConcatenate(const dynetExpression_t *const *c_xs, size_t c_n, uint32_t c_d,
    dynetExpression_t **c_newobj) try {
  const Expressions xs(c_xs, c_n, "xs");
  const auto d = c_d;
  Owned output(c_newobj, "newobj");
  output.record([&] { return concatenate(xs, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"xs", c_xs, true, c_n}});
}

DYNET_C_STATUS dynetApplyTranspose(const dynetExpression_t *c_x, const uint32_t *c_dims, size_t c_n,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto dims = optional_array(c_dims, c_n, "dims");
  Owned output(c_newobj, "newobj");
  output.record([&] { return dims.empty() ? transpose(x) : transpose(x, dims); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyConcatenateToBatch(const dynetExpression_t *const *c_xs, size_t c_n,
    dynetExpression_t **c_newobj) try {
  const Expressions xs(c_xs, c_n, "xs");
  Owned output(c_newobj, "newobj");
  output.record([&] { return concatenate_to_batch(xs); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"xs", c_xs, true, c_n}});
}

DYNET_C_STATUS dynetApplyPickOne(const dynetExpression_t *c_x, uint32_t c_v, uint32_t c_d,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto v = c_v;
  const auto d = c_d;
  Owned output(c_newobj, "newobj");
  output.record([&] { return pick(x, v, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyPick(const dynetExpression_t *c_x, const uint32_t *c_v, size_t c_n, uint32_t c_d,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto v = array(c_v, c_n, "v");
  const auto d = c_d;
  Owned output(c_newobj, "newobj");
  output.record([&] { return pick(x, v, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySelectRows(const dynetExpression_t *c_x, const uint32_t *c_rows, size_t c_n,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto rows = array(c_rows, c_n, "rows");
  Owned output(c_newobj, "newobj");
  output.record([&] { return select_rows(x, rows); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySelectCols(const dynetExpression_t *c_x, const uint32_t *c_cols, size_t c_n,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto cols = array(c_cols, c_n, "cols");
  Owned output(c_newobj, "newobj");
  output.record([&] { return select_cols(x, cols); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyPickBatchElem(const dynetExpression_t *c_x, uint32_t c_v, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto v = c_v;
  Owned output(c_newobj, "newobj");
  output.record([&] { return pick_batch_elem(x, v); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyPickBatchElems(const dynetExpression_t *c_x, const uint32_t *c_v, size_t c_n,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto v = array(c_v, c_n, "v");
  Owned output(c_newobj, "newobj");
  output.record([&] { return pick_batch_elems(x, v); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyStridedSelect(const dynetExpression_t *c_x, const int32_t *c_strides, size_t c_n_strides,
    const int32_t *c_from, size_t c_n_from, const int32_t *c_to, size_t c_n_to, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto strides = array(c_strides, c_n_strides, "strides");
  auto from = optional_array(c_from, c_n_from, "from");
  auto to = optional_array(c_to, c_n_to, "to");
  Owned output(c_newobj, "newobj");
  output.record([&] { return strided_select(x, strides, from, to); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyHingeOne(const dynetExpression_t *c_x, uint32_t c_index, float c_m,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto index = c_index;
  const auto m = c_m;
  Owned output(c_newobj, "newobj");
  output.record([&] { return hinge(x, index, m); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyHinge(const dynetExpression_t *c_x, const uint32_t *c_indices, size_t c_n, float c_m,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto indices = array(c_indices, c_n, "indices");
  const auto m = c_m;
  Owned output(c_newobj, "newobj");
  output.record([&] { return hinge(x, indices, m); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyHingeDimOne(const dynetExpression_t *c_x, const uint32_t *c_indices, size_t c_n,
    uint32_t c_d, float c_m, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto indices = array(c_indices, c_n, "indices");
  const auto d = c_d;
  const auto m = c_m;
  Owned output(c_newobj, "newobj");
  output.record([&] { return hinge_dim(x, indices, d, m); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyHingeDim(const dynetExpression_t *c_x, const uint32_t *c_indices, size_t c_n, uint32_t c_d,
    float c_m, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto indices = array(c_indices, c_n, "indices");
  const auto d = c_d;
  const auto m = c_m;
  Owned output(c_newobj, "newobj");
  output.record([&] { return hinge_dim(x, split_by_batch_element(x, indices), d, m); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyL1Distance(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return l1_distance(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyHuberDistance(const dynetExpression_t *c_x, const dynetExpression_t *c_y, float c_c,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  const auto c = c_c;
  Owned output(c_newobj, "newobj");
  output.record([&] { return huber_distance(x, y, c); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyBinaryLogLoss(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return binary_log_loss(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyPoissonLoss(const dynetExpression_t *c_x, uint32_t c_y, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto y = c_y;
  Owned output(c_newobj, "newobj");
  output.record([&] { return poisson_loss(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyVanillaLstmGates(const dynetExpression_t *c_x, const dynetExpression_t *c_h,
    const dynetExpression_t *c_Wx, const dynetExpression_t *c_Wh, const dynetExpression_t *c_b,
    float c_weightnoise_std, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& h = object(c_h, "h");
  const auto& Wx = object(c_Wx, "Wx");
  const auto& Wh = object(c_Wh, "Wh");
  const auto& b = object(c_b, "b");
  const auto weightnoise_std = c_weightnoise_std;
  Owned output(c_newobj, "newobj");
  output.record([&] { return vanilla_lstm_gates(x, h, Wx, Wh, b, weightnoise_std); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"h", c_h}, {"Wx", c_Wx}, {"Wh", c_Wh}, {"b", c_b}});
}

DYNET_C_STATUS dynetApplyVanillaLstmGatesConcat(const dynetExpression_t *const *c_xs, size_t c_n,
    const dynetExpression_t *c_h, const dynetExpression_t *c_Wx, const dynetExpression_t *c_Wh,
    const dynetExpression_t *c_b, float c_weightnoise_std, dynetExpression_t **c_newobj) try {
  const Expressions xs(c_xs, c_n, "xs");
  const auto& h = object(c_h, "h");
  const auto& Wx = object(c_Wx, "Wx");
  const auto& Wh = object(c_Wh, "Wh");
  const auto& b = object(c_b, "b");
  const auto weightnoise_std = c_weightnoise_std;
  Owned output(c_newobj, "newobj");
  output.record([&] { return vanilla_lstm_gates_concat(xs.to_vector(), h, Wx, Wh, b, weightnoise_std); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"xs", c_xs, true, c_n}, {"h", c_h}, {"Wx", c_Wx}, {"Wh", c_Wh}, {"b", c_b}});
}

DYNET_C_STATUS dynetApplyVanillaLstmGatesDropout(const dynetExpression_t *c_x, const dynetExpression_t *c_h,
    const dynetExpression_t *c_Wx, const dynetExpression_t *c_Wh, const dynetExpression_t *c_b,
    const dynetExpression_t *c_mask_x, const dynetExpression_t *c_mask_h, float c_weightnoise_std,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& h = object(c_h, "h");
  const auto& Wx = object(c_Wx, "Wx");
  const auto& Wh = object(c_Wh, "Wh");
  const auto& b = object(c_b, "b");
  const auto& mask_x = object(c_mask_x, "mask_x");
  const auto& mask_h = object(c_mask_h, "mask_h");
  const auto weightnoise_std = c_weightnoise_std;
  Owned output(c_newobj, "newobj");
  output.record([&] { return vanilla_lstm_gates_dropout(x, h, Wx, Wh, b, mask_x, mask_h, weightnoise_std); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"h", c_h}, {"Wx", c_Wx}, {"Wh", c_Wh}, {"b", c_b}, {"mask_x", c_mask_x}, {"mask_h", c_mask_h}});
}

DYNET_C_STATUS dynetApplyVanillaLstmGatesDropoutConcat(const dynetExpression_t *const *c_xs, size_t c_n,
    const dynetExpression_t *c_h, const dynetExpression_t *c_Wx, const dynetExpression_t *c_Wh,
    const dynetExpression_t *c_b, const dynetExpression_t *c_mask_x, const dynetExpression_t *c_mask_h,
    float c_weightnoise_std, dynetExpression_t **c_newobj) try {
  const Expressions xs(c_xs, c_n, "xs");
  const auto& h = object(c_h, "h");
  const auto& Wx = object(c_Wx, "Wx");
  const auto& Wh = object(c_Wh, "Wh");
  const auto& b = object(c_b, "b");
  const auto& mask_x = object(c_mask_x, "mask_x");
  const auto& mask_h = object(c_mask_h, "mask_h");
  const auto weightnoise_std = c_weightnoise_std;
  Owned output(c_newobj, "newobj");
  output.record([&] { return vanilla_lstm_gates_dropout_concat(xs.to_vector(), h, Wx, Wh, b, mask_x, mask_h, weightnoise_std); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"xs", c_xs, true, c_n}, {"h", c_h}, {"Wx", c_Wx}, {"Wh", c_Wh}, {"b", c_b}, {"mask_x", c_mask_x}, {"mask_h", c_mask_h}});
}

DYNET_C_STATUS dynetApplyVanillaLstmC(const dynetExpression_t *c_old_cell, const dynetExpression_t *c_gates,
    dynetExpression_t **c_newobj) try {
  const auto& old_cell = object(c_old_cell, "old_cell");
  const auto& gates = object(c_gates, "gates");
  Owned output(c_newobj, "newobj");
  output.record([&] { return vanilla_lstm_c(old_cell, gates); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"old_cell", c_old_cell}, {"gates", c_gates}});
}

DYNET_C_STATUS dynetApplyVanillaLstmH(const dynetExpression_t *c_cell, const dynetExpression_t *c_gates,
    dynetExpression_t **c_newobj) try {
  const auto& cell = object(c_cell, "cell");
  const auto& gates = object(c_gates, "gates");
  Owned output(c_newobj, "newobj");
  output.record([&] { return vanilla_lstm_h(cell, gates); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"cell", c_cell}, {"gates", c_gates}});
}

DYNET_C_STATUS dynetApplyRandomNormal(dynetComputationGraph_t *c_g, const dynetDim_t *c_d, float c_mean,
    float c_stddev, dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto& d = object(c_d, "d");
  const auto mean = c_mean;
  const auto stddev = c_stddev;
  Owned output(c_newobj, "newobj");
  output.record([&] { return random_normal(g, d, mean, stddev); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetApplyRandomBernoulli(dynetComputationGraph_t *c_g, const dynetDim_t *c_d, float c_p,
    float c_scale, dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto& d = object(c_d, "d");
  const auto p = c_p;
  const auto scale = c_scale;
  Owned output(c_newobj, "newobj");
  output.record([&] { return random_bernoulli(g, d, p, scale); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetApplyRandomUniform(dynetComputationGraph_t *c_g, const dynetDim_t *c_d, float c_left,
    float c_right, dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto& d = object(c_d, "d");
  const auto left = c_left;
  const auto right = c_right;
  Owned output(c_newobj, "newobj");
  output.record([&] { return random_uniform(g, d, left, right); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetApplyRandomGumbel(dynetComputationGraph_t *c_g, const dynetDim_t *c_d, float c_mu, float c_beta,
    dynetExpression_t **c_newobj) try {
  auto& g = object(c_g, "g");
  const auto& d = object(c_d, "d");
  const auto mu = c_mu;
  const auto beta = c_beta;
  Owned output(c_newobj, "newobj");
  output.record([&] { return random_gumbel(g, d, mu, beta); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetApplyNoise(const dynetExpression_t *c_x, float c_stddev, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto stddev = c_stddev;
  Owned output(c_newobj, "newobj");
  output.record([&] { return noise(x, stddev); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyDropout(const dynetExpression_t *c_x, float c_p, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto p = c_p;
  Owned output(c_newobj, "newobj");
  output.record([&] { return dropout(x, p); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyDropoutDim(const dynetExpression_t *c_x, uint32_t c_d, float c_p,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto d = c_d;
  const auto p = c_p;
  Owned output(c_newobj, "newobj");
  output.record([&] { return dropout_dim(x, d, p); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyDropoutBatch(const dynetExpression_t *c_x, float c_p, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto p = c_p;
  Owned output(c_newobj, "newobj");
  output.record([&] { return dropout_batch(x, p); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyBlockDropout(const dynetExpression_t *c_x, float c_p, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto p = c_p;
  Owned output(c_newobj, "newobj");
  output.record([&] { return block_dropout(x, p); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyNegative(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return -x; });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyAdd(const dynetExpression_t *c_x, const dynetExpression_t *c_y, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return x + y; });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyAddConst(const dynetExpression_t *c_x, float c_y, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto y = c_y;
  Owned output(c_newobj, "newobj");
  output.record([&] { return x + y; });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyAddExpr(float c_x, const dynetExpression_t *c_y, dynetExpression_t **c_newobj) try {
  const auto x = c_x;
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return x + y; });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"y", c_y}});
}

DYNET_C_STATUS dynetApplySubtract(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return x - y; });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplySubtractConst(const dynetExpression_t *c_x, float c_y, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto y = c_y;
  Owned output(c_newobj, "newobj");
  output.record([&] { return x - y; });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySubtractExpr(float c_x, const dynetExpression_t *c_y, dynetExpression_t **c_newobj) try {
  const auto x = c_x;
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return x - y; });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"y", c_y}});
}

DYNET_C_STATUS dynetApplyMultiplyConst(const dynetExpression_t *c_x, float c_y, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto y = c_y;
  Owned output(c_newobj, "newobj");
  output.record([&] { return x * y; });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyMultiplyExpr(float c_x, const dynetExpression_t *c_y, dynetExpression_t **c_newobj) try {
  const auto x = c_x;
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return x * y; });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"y", c_y}});
}

DYNET_C_STATUS dynetApplyDivide(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return x / y; });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyDivideConst(const dynetExpression_t *c_x, float c_y, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto y = c_y;
  Owned output(c_newobj, "newobj");
  output.record([&] { return x / y; });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyCmult(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return cmult(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyCdiv(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return cdiv(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplySquare(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return square(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySqrt(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return sqrt(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyExp(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return exp(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyLog(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return log(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyTanh(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return tanh(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyLogistic(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return logistic(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyRectify(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return rectify(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyAbs(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return abs(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyCube(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return cube(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyErf(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return erf(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySin(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return sin(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyCos(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return cos(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyTan(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return tan(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyAsin(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return asin(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyAcos(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return acos(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyAtan(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return atan(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySinh(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return sinh(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyCosh(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return cosh(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyAsinh(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return asinh(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyAcosh(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return acosh(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyAtanh(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return atanh(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyLgamma(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return lgamma(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyLogSigmoid(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return log_sigmoid(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySelu(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return selu(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySoftsign(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return softsign(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyElu(const dynetExpression_t *c_x, float c_alpha, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto alpha = c_alpha;
  Owned output(c_newobj, "newobj");
  output.record([&] { return elu(x, alpha); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySilu(const dynetExpression_t *c_x, float c_beta, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto beta = c_beta;
  Owned output(c_newobj, "newobj");
  output.record([&] { return silu(x, beta); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyScaleGradient(const dynetExpression_t *c_x, float c_lambd, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto lambd = c_lambd;
  Owned output(c_newobj, "newobj");
  output.record([&] { return scale_gradient(x, lambd); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyPairwiseRankLoss(const dynetExpression_t *c_x, const dynetExpression_t *c_y, float c_m,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  const auto m = c_m;
  Owned output(c_newobj, "newobj");
  output.record([&] { return pairwise_rank_loss(x, y, m); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyBmin(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return min(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyBmax(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return max(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyPow(const dynetExpression_t *c_x, const dynetExpression_t *c_y, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return pow(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyColwiseAdd(const dynetExpression_t *c_x, const dynetExpression_t *c_bias,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& bias = object(c_bias, "bias");
  Owned output(c_newobj, "newobj");
  output.record([&] { return colwise_add(x, bias); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"bias", c_bias}});
}

DYNET_C_STATUS dynetApplyNobackprop(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return nobackprop(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyFlipGradient(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return flip_gradient(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyToDevice(const dynetExpression_t *c_x, dynetDevice_t *c_device, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto& device = object(c_device, "device");
  Owned output(c_newobj, "newobj");
  output.record([&] { return to_device(x, &device); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyRoundWithZeroGradientMode(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return round(x, zero_gradient); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyRoundWithStraightThroughGradientMode(const dynetExpression_t *c_x,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return round(x, straight_through_gradient); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyCeilWithZeroGradientMode(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return ceil(x, zero_gradient); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyCeilWithStraightThroughGradientMode(const dynetExpression_t *c_x,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return ceil(x, straight_through_gradient); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyFloorWithZeroGradientMode(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return floor(x, zero_gradient); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyFloorWithStraightThroughGradientMode(const dynetExpression_t *c_x,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return floor(x, straight_through_gradient); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyLeakyRelu(const dynetExpression_t *c_x, float c_alpha, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto alpha = c_alpha;
  Owned output(c_newobj, "newobj");
  output.record([&] { return leaky_relu(x, alpha); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyGelu(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return gelu(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyGeluTanh(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return gelu_tanh(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyLogaddexp(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return logaddexp(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyMultiply(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return x * y; });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyAffineTransform(const dynetExpression_t *const *c_xs, size_t c_n,
    dynetExpression_t **c_newobj) try {
  const Expressions xs(c_xs, c_n, "xs");
  Owned output(c_newobj, "newobj");
  output.record([&] { return affine_transform(xs); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"xs", c_xs, true, c_n}});
}

DYNET_C_STATUS dynetApplyContract3d1d(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return contract3d_1d(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyContract3d1dWithBias(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    const dynetExpression_t *c_b, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  const auto& b = object(c_b, "b");
  Owned output(c_newobj, "newobj");
  output.record([&] { return contract3d_1d(x, y, b); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}, {"b", c_b}});
}

DYNET_C_STATUS dynetApplyContract3d1d1d(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    const dynetExpression_t *c_z, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  const auto& z = object(c_z, "z");
  Owned output(c_newobj, "newobj");
  output.record([&] { return contract3d_1d_1d(x, y, z); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}, {"z", c_z}});
}

DYNET_C_STATUS dynetApplyContract3d1d1dWithBias(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    const dynetExpression_t *c_z, const dynetExpression_t *c_b, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  const auto& z = object(c_z, "z");
  const auto& b = object(c_b, "b");
  Owned output(c_newobj, "newobj");
  output.record([&] { return contract3d_1d_1d(x, y, z, b); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}, {"z", c_z}, {"b", c_b}});
}

DYNET_C_STATUS dynetApplyTraceOfProduct(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return trace_of_product(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyInverse(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return inverse(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyLogdet(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return logdet(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySum(const dynetExpression_t *const *c_xs, size_t c_n, dynetExpression_t **c_newobj) try {
  const Expressions xs(c_xs, c_n, "xs");
  Owned output(c_newobj, "newobj");
  output.record([&] { return sum(xs); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"xs", c_xs, true, c_n}});
}

DYNET_C_STATUS dynetApplyAverage(const dynetExpression_t *const *c_xs, size_t c_n, dynetExpression_t **c_newobj) try {
  const Expressions xs(c_xs, c_n, "xs");
  Owned output(c_newobj, "newobj");
  output.record([&] { return average(xs); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"xs", c_xs, true, c_n}});
}

DYNET_C_STATUS dynetApplySumElems(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return sum_elems(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyMeanElems(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return mean_elems(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySumBatches(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return sum_batches(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySquaredNorm(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return squared_norm(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyL2Norm(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return l2_norm(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyDotProduct(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return dot_product(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplySquaredDistance(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return squared_distance(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyLayerNorm(const dynetExpression_t *c_x, const dynetExpression_t *c_g,
    const dynetExpression_t *c_b, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& g = object(c_g, "g");
  const auto& b = object(c_b, "b");
  Owned output(c_newobj, "newobj");
  output.record([&] { return layer_norm(x, g, b); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"g", c_g}, {"b", c_b}});
}

DYNET_C_STATUS dynetApplyMax(const dynetExpression_t *const *c_xs, size_t c_n, dynetExpression_t **c_newobj) try {
  const Expressions xs(c_xs, c_n, "xs");
  Owned output(c_newobj, "newobj");
  output.record([&] { return max(ExpressionList(xs)); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"xs", c_xs, true, c_n}});
}

DYNET_C_STATUS dynetApplyLogsumexp(const dynetExpression_t *const *c_xs, size_t c_n, dynetExpression_t **c_newobj) try {
  const Expressions xs(c_xs, c_n, "xs");
  Owned output(c_newobj, "newobj");
  output.record([&] { return logsumexp(xs); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"xs", c_xs, true, c_n}});
}

DYNET_C_STATUS dynetApplyMomentElems(const dynetExpression_t *c_x, uint32_t c_r, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto r = c_r;
  Owned output(c_newobj, "newobj");
  output.record([&] { return moment_elems(x, r); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyStdElems(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return std_elems(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyMeanBatches(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return mean_batches(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyMomentBatches(const dynetExpression_t *c_x, uint32_t c_r, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto r = c_r;
  Owned output(c_newobj, "newobj");
  output.record([&] { return moment_batches(x, r); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyStdBatches(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return std_batches(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySumDim(const dynetExpression_t *c_x, const uint32_t *c_dims, size_t c_n_dims,
    DYNET_C_BOOL c_b, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto dims = array(c_dims, c_n_dims, "dims");
  const auto b = c_b != 0;
  Owned output(c_newobj, "newobj");
  output.record([&] { return sum_dim(x, dims, b); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyMeanDim(const dynetExpression_t *c_x, const uint32_t *c_dims, size_t c_n_dims,
    DYNET_C_BOOL c_b, uint32_t c_n, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto dims = array(c_dims, c_n_dims, "dims");
  const auto b = c_b != 0;
  const auto n = c_n;
  Owned output(c_newobj, "newobj");
  output.record([&] { return mean_dim(x, dims, b, n); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyMomentDim(const dynetExpression_t *c_x, const uint32_t *c_dims, size_t c_n_dims,
    uint32_t c_r, DYNET_C_BOOL c_b, uint32_t c_n, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto dims = array(c_dims, c_n_dims, "dims");
  const auto r = c_r;
  const auto b = c_b != 0;
  const auto n = c_n;
  Owned output(c_newobj, "newobj");
  output.record([&] { return moment_dim(x, dims, r, b, n); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyStdDim(const dynetExpression_t *c_x, const uint32_t *c_dims, size_t c_n_dims,
    DYNET_C_BOOL c_b, uint32_t c_n, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto dims = array(c_dims, c_n_dims, "dims");
  const auto b = c_b != 0;
  const auto n = c_n;
  Owned output(c_newobj, "newobj");
  output.record([&] { return std_dim(x, dims, b, n); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySumRows(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return sum_rows(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySumCols(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return sum_cols(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyAverageCols(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return average_cols(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyCumsum(const dynetExpression_t *c_x, uint32_t c_d, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto d = c_d;
  Owned output(c_newobj, "newobj");
  output.record([&] { return cumsum(x, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyMaxDim(const dynetExpression_t *c_x, uint32_t c_d, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto d = c_d;
  Owned output(c_newobj, "newobj");
  output.record([&] { return max_dim(x, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyMinDim(const dynetExpression_t *c_x, uint32_t c_d, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto d = c_d;
  Owned output(c_newobj, "newobj");
  output.record([&] { return min_dim(x, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyKmaxPooling(const dynetExpression_t *c_x, uint32_t c_k, uint32_t c_d,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto k = c_k;
  const auto d = c_d;
  Owned output(c_newobj, "newobj");
  output.record([&] { return kmax_pooling(x, k, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyWeightNorm(const dynetExpression_t *c_w, const dynetExpression_t *c_g,
    dynetExpression_t **c_newobj) try {
  const auto& w = object(c_w, "w");
  const auto& g = object(c_g, "g");
  Owned output(c_newobj, "newobj");
  output.record([&] { return weight_norm(w, g); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"w", c_w}, {"g", c_g}});
}

DYNET_C_STATUS dynetApplyArgmaxWithZeroGradientMode(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return argmax(x, zero_gradient); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyArgmaxWithStraightThroughGradientMode(const dynetExpression_t *c_x,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return argmax(x, straight_through_gradient); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyVarDim(const dynetExpression_t *c_x, const uint32_t *c_dims, size_t c_n_dims,
    DYNET_C_BOOL c_b, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto dims = array(c_dims, c_n_dims, "dims");
  const auto b = c_b != 0;
  Owned output(c_newobj, "newobj");
  output.record([&] { return var_dim(x, dims, b); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyProdDim(const dynetExpression_t *c_x, const uint32_t *c_dims, size_t c_n_dims,
    DYNET_C_BOOL c_b, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto dims = array(c_dims, c_n_dims, "dims");
  const auto b = c_b != 0;
  Owned output(c_newobj, "newobj");
  output.record([&] { return prod_dim(x, dims, b); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyLayerNormDim(const dynetExpression_t *c_x, const dynetExpression_t *c_g,
    const dynetExpression_t *c_b, uint32_t c_d, float c_eps, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& g = object(c_g, "g");
  const auto& b = object(c_b, "b");
  const auto d = c_d;
  const auto eps = c_eps;
  Owned output(c_newobj, "newobj");
  output.record([&] { return layer_norm_dim(x, g, b, d, eps); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"g", c_g}, {"b", c_b}});
}

DYNET_C_STATUS dynetApplyTopkIndices(const dynetExpression_t *c_x, uint32_t c_k, uint32_t c_d,
    DYNET_C_BOOL c_descending, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto k = c_k;
  const auto d = c_d;
  const auto descending = c_descending != 0;
  Owned output(c_newobj, "newobj");
  output.record([&] { return topk_indices(x, k, d, descending); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyTopkValues(const dynetExpression_t *c_x, uint32_t c_k, uint32_t c_d,
    DYNET_C_BOOL c_descending, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto k = c_k;
  const auto d = c_d;
  const auto descending = c_descending != 0;
  Owned output(c_newobj, "newobj");
  output.record([&] { return topk(x, k, d, descending).first; });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyPickneglogsoftmaxOne(const dynetExpression_t *c_x, uint32_t c_v,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto v = c_v;
  Owned output(c_newobj, "newobj");
  output.record([&] { return pickneglogsoftmax(x, v); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyPickneglogsoftmax(const dynetExpression_t *c_x, const uint32_t *c_v, size_t c_n,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto v = array(c_v, c_n, "v");
  Owned output(c_newobj, "newobj");
  output.record([&] { return pickneglogsoftmax(x, v); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySoftmax(const dynetExpression_t *c_x, uint32_t c_d, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto d = c_d;
  Owned output(c_newobj, "newobj");
  output.record([&] { return softmax(x, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyLogSoftmax(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return log_softmax(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyRestrictedLogSoftmax(const dynetExpression_t *c_x, const uint32_t *c_restriction, size_t c_n,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto restriction = array(c_restriction, c_n, "restriction");
  Owned output(c_newobj, "newobj");
  output.record([&] { return log_softmax(x, restriction); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyLogsumexpDim(const dynetExpression_t *c_x, uint32_t c_d, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto d = c_d;
  Owned output(c_newobj, "newobj");
  output.record([&] { return logsumexp_dim(x, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySparsemax(const dynetExpression_t *c_x, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  Owned output(c_newobj, "newobj");
  output.record([&] { return sparsemax(x); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplySparsemaxLoss(const dynetExpression_t *c_x, const uint32_t *c_target_support, size_t c_n,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  auto target_support = array(c_target_support, c_n, "target_support");
  Owned output(c_newobj, "newobj");
  output.record([&] { return sparsemax_loss(x, target_support); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetApplyConstrainedSoftmax(const dynetExpression_t *c_x, const dynetExpression_t *c_y,
    dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto& y = object(c_y, "y");
  Owned output(c_newobj, "newobj");
  output.record([&] { return constrained_softmax(x, y); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}, {"y", c_y}});
}

DYNET_C_STATUS dynetApplyLogSoftmaxDim(const dynetExpression_t *c_x, uint32_t c_d, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto d = c_d;
  Owned output(c_newobj, "newobj");
  output.record([&] { return log_softmax_dim(x, d); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}

DYNET_C_STATUS dynetGetExpressionElementType(const dynetExpression_t *c_expr, int32_t *c_retval) try {
  const auto& expr = object(c_expr, "expr");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(element_type(expr));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"expr", c_expr}});
}

DYNET_C_STATUS dynetDoesExpressionNeedGradient(const dynetExpression_t *c_expr, DYNET_C_BOOL *c_retval) try {
  const auto& expr = object(c_expr, "expr");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(needs_gradient(expr));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"expr", c_expr}});
}

DYNET_C_STATUS dynetApplyCast(const dynetExpression_t *c_x, int32_t c_type, dynetExpression_t **c_newobj) try {
  const auto& x = object(c_x, "x");
  const auto type = c_type;
  Owned output(c_newobj, "newobj");
  output.record([&] { return cast(x, static_cast<ElementType>(type)); });
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"x", c_x}});
}
