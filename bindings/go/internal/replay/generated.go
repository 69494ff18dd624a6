// Code generated from capi/spec by scripts/generate. DO NOT EDIT.

package replay

/*
#include "reader.h"

DYNET_C_STATUS dynet_go_run_command(reader *in, dynetExpression_t **out) {
  switch (read_word(in)) {
  case 0: {
    void *a_queries = read_expression(in); void *a_keys = read_expression(in); void *a_values = read_expression(in); uint32_t a_head_count = read_word(in); DYNET_C_BOOL a_is_causal = read_word(in); float a_dropout = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAttention(a_queries, a_keys, a_values, a_head_count, a_is_causal, a_dropout, out);
  }
  case 1: {
    void *a_queries = read_expression(in); void *a_keys = read_expression(in); void *a_values = read_expression(in); void *a_bias = read_expression(in); uint32_t a_head_count = read_word(in); DYNET_C_BOOL a_is_causal = read_word(in); float a_dropout = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAttentionWithBias(a_queries, a_keys, a_values, a_bias, a_head_count, a_is_causal, a_dropout, out);
  }
  case 2: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLess(a_x, a_y, out);
  }
  case 3: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLessEqual(a_x, a_y, out);
  }
  case 4: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyGreater(a_x, a_y, out);
  }
  case 5: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyGreaterEqual(a_x, a_y, out);
  }
  case 6: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyEqual(a_x, a_y, out);
  }
  case 7: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyNotEqual(a_x, a_y, out);
  }
  case 8: {
    void *a_x = read_expression(in); void *a_f = read_expression(in); size_t n_stride; void *a_stride = read_numbers(in, &n_stride); size_t n_padding; void *a_padding = read_numbers(in, &n_padding); size_t n_dilation; void *a_dilation = read_numbers(in, &n_dilation); uint32_t a_groups = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyConvNd(a_x, a_f, a_stride, n_stride, a_padding, n_padding, a_dilation, n_dilation, a_groups, out);
  }
  case 9: {
    void *a_x = read_expression(in); size_t n_window; void *a_window = read_numbers(in, &n_window); size_t n_stride; void *a_stride = read_numbers(in, &n_stride); size_t n_padding; void *a_padding = read_numbers(in, &n_padding);
    return in->status != DYNET_C_OK ? in->status : dynetApplyMaxPoolingNd(a_x, a_window, n_window, a_stride, n_stride, a_padding, n_padding, out);
  }
  case 10: {
    void *a_x = read_expression(in); size_t n_window; void *a_window = read_numbers(in, &n_window); size_t n_stride; void *a_stride = read_numbers(in, &n_stride); size_t n_padding; void *a_padding = read_numbers(in, &n_padding);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAveragePoolingNd(a_x, a_window, n_window, a_stride, n_stride, a_padding, n_padding, out);
  }
  case 11: {
    void *a_x = read_expression(in); size_t n_lengths; void *a_lengths = read_numbers(in, &n_lengths); float a_fill = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyUnpackSequences(a_x, a_lengths, n_lengths, a_fill, out);
  }
  case 12: {
    void *a_x = read_expression(in); size_t n_lengths; void *a_lengths = read_numbers(in, &n_lengths);
    return in->status != DYNET_C_OK ? in->status : dynetApplyPackSequences(a_x, a_lengths, n_lengths, out);
  }
  case 13: {
    void *a_x = read_expression(in); void *a_f = read_expression(in); size_t n_stride; void *a_stride = read_numbers(in, &n_stride); DYNET_C_BOOL a_is_valid = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyConv2d(a_x, a_f, a_stride, n_stride, a_is_valid, out);
  }
  case 14: {
    void *a_x = read_expression(in); void *a_f = read_expression(in); void *a_b = read_expression(in); size_t n_stride; void *a_stride = read_numbers(in, &n_stride); DYNET_C_BOOL a_is_valid = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyConv2dWithBias(a_x, a_f, a_b, a_stride, n_stride, a_is_valid, out);
  }
  case 15: {
    void *a_x = read_expression(in); size_t n_ksize; void *a_ksize = read_numbers(in, &n_ksize); size_t n_stride; void *a_stride = read_numbers(in, &n_stride); DYNET_C_BOOL a_is_valid = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyMaxpooling2d(a_x, a_ksize, n_ksize, a_stride, n_stride, a_is_valid, out);
  }
  case 16: {
    void *a_x = read_expression(in); void *a_f = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyFilter1dNarrow(a_x, a_f, out);
  }
  case 17: {
    void *a_x = read_expression(in); uint32_t a_n = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyKmhNgram(a_x, a_n, out);
  }
  case 18: {
    void *a_x = read_expression(in); uint32_t a_nrows = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyFoldRows(a_x, a_nrows, out);
  }
  case 19: {
    void *a_u = read_expression(in); void *a_v = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyCircConv(a_u, a_v, out);
  }
  case 20: {
    void *a_u = read_expression(in); void *a_v = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyCircCorr(a_u, a_v, out);
  }
  case 21: {
    void *a_x = read_expression(in); void *a_indices = read_expression(in); uint32_t a_d = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyGather(a_x, a_indices, a_d, out);
  }
  case 22: {
    void *a_s = read_dim(in); void *a_values = read_expression(in); void *a_indices = read_expression(in); void *a_offsets = read_expression(in); void *a_x = read_expression(in); DYNET_C_BOOL a_sparse_on_left = read_word(in); DYNET_C_BOOL a_transpose_sparse = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySparseMatmul(a_s, a_values, a_indices, a_offsets, a_x, a_sparse_on_left, a_transpose_sparse, out);
  }
  case 23: {
    void *a_g = read_handle(in); float a_s = read_float(in); void *a_device = read_handle(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyInputScalar(a_g, a_s, a_device, out);
  }
  case 24: {
    void *a_g = read_handle(in); void *a_d = read_dim(in); size_t n_data; void *a_data = read_numbers(in, &n_data); void *a_device = read_handle(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyInput(a_g, a_d, a_data, n_data, a_device, out);
  }
  case 25: {
    void *a_g = read_handle(in); void *a_d = read_dim(in); size_t n_indices; void *a_indices = read_numbers(in, &n_indices); void *a_device = read_handle(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyInputIndices(a_g, a_d, a_indices, n_indices, a_device, out);
  }
  case 26: {
    void *a_g = read_handle(in); void *a_p = read_handle(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyParameter(a_g, a_p, out);
  }
  case 27: {
    void *a_g = read_handle(in); void *a_lp = read_handle(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLookupParameter(a_g, a_lp, out);
  }
  case 28: {
    void *a_g = read_handle(in); void *a_p = read_handle(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyConstParameter(a_g, a_p, out);
  }
  case 29: {
    void *a_g = read_handle(in); void *a_p = read_handle(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyConstLookupParameter(a_g, a_p, out);
  }
  case 30: {
    void *a_g = read_handle(in); void *a_p = read_handle(in); uint32_t a_index = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLookupOne(a_g, a_p, a_index, out);
  }
  case 31: {
    void *a_g = read_handle(in); void *a_p = read_handle(in); size_t n_indices; void *a_indices = read_numbers(in, &n_indices);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLookup(a_g, a_p, a_indices, n_indices, out);
  }
  case 32: {
    void *a_g = read_handle(in); void *a_p = read_handle(in); uint32_t a_index = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyConstLookupOne(a_g, a_p, a_index, out);
  }
  case 33: {
    void *a_g = read_handle(in); void *a_p = read_handle(in); size_t n_indices; void *a_indices = read_numbers(in, &n_indices);
    return in->status != DYNET_C_OK ? in->status : dynetApplyConstLookup(a_g, a_p, a_indices, n_indices, out);
  }
  case 34: {
    void *a_g = read_handle(in); void *a_d = read_dim(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyZeros(a_g, a_d, out);
  }
  case 35: {
    void *a_g = read_handle(in); void *a_d = read_dim(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyOnes(a_g, a_d, out);
  }
  case 36: {
    void *a_g = read_handle(in); void *a_d = read_dim(in); float a_val = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyConstant(a_g, a_d, a_val, out);
  }
  case 37: {
    void *a_g = read_handle(in); void *a_d = read_dim(in); size_t n_ids; void *a_ids = read_numbers(in, &n_ids); size_t n_data; void *a_data = read_numbers(in, &n_data); float a_defdata = read_float(in); void *a_device = read_handle(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyInputSparse(a_g, a_d, a_ids, n_ids, a_data, n_data, a_defdata, a_device, out);
  }
  case 38: {
    void *a_g = read_handle(in); uint32_t a_d = read_word(in); size_t n_ids; void *a_ids = read_numbers(in, &n_ids); void *a_device = read_handle(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyOneHot(a_g, a_d, a_ids, n_ids, a_device, out);
  }
  case 39: {
    void *a_x = read_expression(in); void *a_d = read_dim(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyReshape(a_x, a_d, out);
  }
  case 40: {
    void *a_x = read_expression(in); uint32_t a_s = read_word(in); uint32_t a_e = read_word(in); uint32_t a_d = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyPickRange(a_x, a_s, a_e, a_d, out);
  }
  case 41: {
    size_t n_xs; void *a_xs = read_expressions(in, &n_xs);
    return in->status != DYNET_C_OK ? in->status : dynetApplyConcatenateCols(a_xs, n_xs, out);
  }
  case 42: {
    size_t n_xs; void *a_xs = read_expressions(in, &n_xs); uint32_t a_d = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyConcatenate(a_xs, n_xs, a_d, out);
  }
  case 43: {
    void *a_x = read_expression(in); size_t n_dims; void *a_dims = read_numbers(in, &n_dims);
    return in->status != DYNET_C_OK ? in->status : dynetApplyTranspose(a_x, a_dims, n_dims, out);
  }
  case 44: {
    size_t n_xs; void *a_xs = read_expressions(in, &n_xs);
    return in->status != DYNET_C_OK ? in->status : dynetApplyConcatenateToBatch(a_xs, n_xs, out);
  }
  case 45: {
    void *a_x = read_expression(in); uint32_t a_v = read_word(in); uint32_t a_d = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyPickOne(a_x, a_v, a_d, out);
  }
  case 46: {
    void *a_x = read_expression(in); size_t n_v; void *a_v = read_numbers(in, &n_v); uint32_t a_d = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyPick(a_x, a_v, n_v, a_d, out);
  }
  case 47: {
    void *a_x = read_expression(in); size_t n_rows; void *a_rows = read_numbers(in, &n_rows);
    return in->status != DYNET_C_OK ? in->status : dynetApplySelectRows(a_x, a_rows, n_rows, out);
  }
  case 48: {
    void *a_x = read_expression(in); size_t n_cols; void *a_cols = read_numbers(in, &n_cols);
    return in->status != DYNET_C_OK ? in->status : dynetApplySelectCols(a_x, a_cols, n_cols, out);
  }
  case 49: {
    void *a_x = read_expression(in); uint32_t a_v = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyPickBatchElem(a_x, a_v, out);
  }
  case 50: {
    void *a_x = read_expression(in); size_t n_v; void *a_v = read_numbers(in, &n_v);
    return in->status != DYNET_C_OK ? in->status : dynetApplyPickBatchElems(a_x, a_v, n_v, out);
  }
  case 51: {
    void *a_x = read_expression(in); size_t n_strides; void *a_strides = read_numbers(in, &n_strides); size_t n_from; void *a_from = read_numbers(in, &n_from); size_t n_to; void *a_to = read_numbers(in, &n_to);
    return in->status != DYNET_C_OK ? in->status : dynetApplyStridedSelect(a_x, a_strides, n_strides, a_from, n_from, a_to, n_to, out);
  }
  case 52: {
    void *a_x = read_expression(in); uint32_t a_index = read_word(in); float a_m = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyHingeOne(a_x, a_index, a_m, out);
  }
  case 53: {
    void *a_x = read_expression(in); size_t n_indices; void *a_indices = read_numbers(in, &n_indices); float a_m = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyHinge(a_x, a_indices, n_indices, a_m, out);
  }
  case 54: {
    void *a_x = read_expression(in); size_t n_indices; void *a_indices = read_numbers(in, &n_indices); uint32_t a_d = read_word(in); float a_m = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyHingeDimOne(a_x, a_indices, n_indices, a_d, a_m, out);
  }
  case 55: {
    void *a_x = read_expression(in); size_t n_indices; void *a_indices = read_numbers(in, &n_indices); uint32_t a_d = read_word(in); float a_m = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyHingeDim(a_x, a_indices, n_indices, a_d, a_m, out);
  }
  case 56: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyL1Distance(a_x, a_y, out);
  }
  case 57: {
    void *a_x = read_expression(in); void *a_y = read_expression(in); float a_c = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyHuberDistance(a_x, a_y, a_c, out);
  }
  case 58: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyBinaryLogLoss(a_x, a_y, out);
  }
  case 59: {
    void *a_x = read_expression(in); uint32_t a_y = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyPoissonLoss(a_x, a_y, out);
  }
  case 60: {
    void *a_x = read_expression(in); void *a_h = read_expression(in); void *a_Wx = read_expression(in); void *a_Wh = read_expression(in); void *a_b = read_expression(in); float a_weightnoise_std = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyVanillaLstmGates(a_x, a_h, a_Wx, a_Wh, a_b, a_weightnoise_std, out);
  }
  case 61: {
    size_t n_xs; void *a_xs = read_expressions(in, &n_xs); void *a_h = read_expression(in); void *a_Wx = read_expression(in); void *a_Wh = read_expression(in); void *a_b = read_expression(in); float a_weightnoise_std = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyVanillaLstmGatesConcat(a_xs, n_xs, a_h, a_Wx, a_Wh, a_b, a_weightnoise_std, out);
  }
  case 62: {
    void *a_x = read_expression(in); void *a_h = read_expression(in); void *a_Wx = read_expression(in); void *a_Wh = read_expression(in); void *a_b = read_expression(in); void *a_mask_x = read_expression(in); void *a_mask_h = read_expression(in); float a_weightnoise_std = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyVanillaLstmGatesDropout(a_x, a_h, a_Wx, a_Wh, a_b, a_mask_x, a_mask_h, a_weightnoise_std, out);
  }
  case 63: {
    size_t n_xs; void *a_xs = read_expressions(in, &n_xs); void *a_h = read_expression(in); void *a_Wx = read_expression(in); void *a_Wh = read_expression(in); void *a_b = read_expression(in); void *a_mask_x = read_expression(in); void *a_mask_h = read_expression(in); float a_weightnoise_std = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyVanillaLstmGatesDropoutConcat(a_xs, n_xs, a_h, a_Wx, a_Wh, a_b, a_mask_x, a_mask_h, a_weightnoise_std, out);
  }
  case 64: {
    void *a_old_cell = read_expression(in); void *a_gates = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyVanillaLstmC(a_old_cell, a_gates, out);
  }
  case 65: {
    void *a_cell = read_expression(in); void *a_gates = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyVanillaLstmH(a_cell, a_gates, out);
  }
  case 66: {
    void *a_g = read_handle(in); void *a_d = read_dim(in); float a_mean = read_float(in); float a_stddev = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyRandomNormal(a_g, a_d, a_mean, a_stddev, out);
  }
  case 67: {
    void *a_g = read_handle(in); void *a_d = read_dim(in); float a_p = read_float(in); float a_scale = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyRandomBernoulli(a_g, a_d, a_p, a_scale, out);
  }
  case 68: {
    void *a_g = read_handle(in); void *a_d = read_dim(in); float a_left = read_float(in); float a_right = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyRandomUniform(a_g, a_d, a_left, a_right, out);
  }
  case 69: {
    void *a_g = read_handle(in); void *a_d = read_dim(in); float a_mu = read_float(in); float a_beta = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyRandomGumbel(a_g, a_d, a_mu, a_beta, out);
  }
  case 70: {
    void *a_x = read_expression(in); float a_stddev = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyNoise(a_x, a_stddev, out);
  }
  case 71: {
    void *a_x = read_expression(in); float a_p = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyDropout(a_x, a_p, out);
  }
  case 72: {
    void *a_x = read_expression(in); uint32_t a_d = read_word(in); float a_p = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyDropoutDim(a_x, a_d, a_p, out);
  }
  case 73: {
    void *a_x = read_expression(in); float a_p = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyDropoutBatch(a_x, a_p, out);
  }
  case 74: {
    void *a_x = read_expression(in); float a_p = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyBlockDropout(a_x, a_p, out);
  }
  case 75: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyNegative(a_x, out);
  }
  case 76: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAdd(a_x, a_y, out);
  }
  case 77: {
    void *a_x = read_expression(in); float a_y = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAddConst(a_x, a_y, out);
  }
  case 78: {
    float a_x = read_float(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAddExpr(a_x, a_y, out);
  }
  case 79: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySubtract(a_x, a_y, out);
  }
  case 80: {
    void *a_x = read_expression(in); float a_y = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySubtractConst(a_x, a_y, out);
  }
  case 81: {
    float a_x = read_float(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySubtractExpr(a_x, a_y, out);
  }
  case 82: {
    void *a_x = read_expression(in); float a_y = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyMultiplyConst(a_x, a_y, out);
  }
  case 83: {
    float a_x = read_float(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyMultiplyExpr(a_x, a_y, out);
  }
  case 84: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyDivide(a_x, a_y, out);
  }
  case 85: {
    void *a_x = read_expression(in); float a_y = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyDivideConst(a_x, a_y, out);
  }
  case 86: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyCmult(a_x, a_y, out);
  }
  case 87: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyCdiv(a_x, a_y, out);
  }
  case 88: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySquare(a_x, out);
  }
  case 89: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySqrt(a_x, out);
  }
  case 90: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyExp(a_x, out);
  }
  case 91: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLog(a_x, out);
  }
  case 92: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyTanh(a_x, out);
  }
  case 93: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLogistic(a_x, out);
  }
  case 94: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyRectify(a_x, out);
  }
  case 95: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAbs(a_x, out);
  }
  case 96: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyCube(a_x, out);
  }
  case 97: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyErf(a_x, out);
  }
  case 98: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySin(a_x, out);
  }
  case 99: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyCos(a_x, out);
  }
  case 100: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyTan(a_x, out);
  }
  case 101: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAsin(a_x, out);
  }
  case 102: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAcos(a_x, out);
  }
  case 103: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAtan(a_x, out);
  }
  case 104: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySinh(a_x, out);
  }
  case 105: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyCosh(a_x, out);
  }
  case 106: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAsinh(a_x, out);
  }
  case 107: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAcosh(a_x, out);
  }
  case 108: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAtanh(a_x, out);
  }
  case 109: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLgamma(a_x, out);
  }
  case 110: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLogSigmoid(a_x, out);
  }
  case 111: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySelu(a_x, out);
  }
  case 112: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySoftsign(a_x, out);
  }
  case 113: {
    void *a_x = read_expression(in); float a_alpha = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyElu(a_x, a_alpha, out);
  }
  case 114: {
    void *a_x = read_expression(in); float a_beta = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySilu(a_x, a_beta, out);
  }
  case 115: {
    void *a_x = read_expression(in); float a_lambd = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyScaleGradient(a_x, a_lambd, out);
  }
  case 116: {
    void *a_x = read_expression(in); void *a_y = read_expression(in); float a_m = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyPairwiseRankLoss(a_x, a_y, a_m, out);
  }
  case 117: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyBmin(a_x, a_y, out);
  }
  case 118: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyBmax(a_x, a_y, out);
  }
  case 119: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyPow(a_x, a_y, out);
  }
  case 120: {
    void *a_x = read_expression(in); void *a_bias = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyColwiseAdd(a_x, a_bias, out);
  }
  case 121: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyNobackprop(a_x, out);
  }
  case 122: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyFlipGradient(a_x, out);
  }
  case 123: {
    void *a_x = read_expression(in); void *a_device = read_handle(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyToDevice(a_x, a_device, out);
  }
  case 124: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyRoundWithZeroGradientMode(a_x, out);
  }
  case 125: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyRoundWithStraightThroughGradientMode(a_x, out);
  }
  case 126: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyCeilWithZeroGradientMode(a_x, out);
  }
  case 127: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyCeilWithStraightThroughGradientMode(a_x, out);
  }
  case 128: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyFloorWithZeroGradientMode(a_x, out);
  }
  case 129: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyFloorWithStraightThroughGradientMode(a_x, out);
  }
  case 130: {
    void *a_x = read_expression(in); float a_alpha = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLeakyRelu(a_x, a_alpha, out);
  }
  case 131: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyGelu(a_x, out);
  }
  case 132: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyGeluTanh(a_x, out);
  }
  case 133: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLogaddexp(a_x, a_y, out);
  }
  case 134: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyMultiply(a_x, a_y, out);
  }
  case 135: {
    size_t n_xs; void *a_xs = read_expressions(in, &n_xs);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAffineTransform(a_xs, n_xs, out);
  }
  case 136: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyContract3d1d(a_x, a_y, out);
  }
  case 137: {
    void *a_x = read_expression(in); void *a_y = read_expression(in); void *a_b = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyContract3d1dWithBias(a_x, a_y, a_b, out);
  }
  case 138: {
    void *a_x = read_expression(in); void *a_y = read_expression(in); void *a_z = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyContract3d1d1d(a_x, a_y, a_z, out);
  }
  case 139: {
    void *a_x = read_expression(in); void *a_y = read_expression(in); void *a_z = read_expression(in); void *a_b = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyContract3d1d1dWithBias(a_x, a_y, a_z, a_b, out);
  }
  case 140: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyTraceOfProduct(a_x, a_y, out);
  }
  case 141: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyInverse(a_x, out);
  }
  case 142: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLogdet(a_x, out);
  }
  case 143: {
    size_t n_xs; void *a_xs = read_expressions(in, &n_xs);
    return in->status != DYNET_C_OK ? in->status : dynetApplySum(a_xs, n_xs, out);
  }
  case 144: {
    size_t n_xs; void *a_xs = read_expressions(in, &n_xs);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAverage(a_xs, n_xs, out);
  }
  case 145: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySumElems(a_x, out);
  }
  case 146: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyMeanElems(a_x, out);
  }
  case 147: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySumBatches(a_x, out);
  }
  case 148: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySquaredNorm(a_x, out);
  }
  case 149: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyL2Norm(a_x, out);
  }
  case 150: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyDotProduct(a_x, a_y, out);
  }
  case 151: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySquaredDistance(a_x, a_y, out);
  }
  case 152: {
    void *a_x = read_expression(in); void *a_g = read_expression(in); void *a_b = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLayerNorm(a_x, a_g, a_b, out);
  }
  case 153: {
    size_t n_xs; void *a_xs = read_expressions(in, &n_xs);
    return in->status != DYNET_C_OK ? in->status : dynetApplyMax(a_xs, n_xs, out);
  }
  case 154: {
    size_t n_xs; void *a_xs = read_expressions(in, &n_xs);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLogsumexp(a_xs, n_xs, out);
  }
  case 155: {
    void *a_x = read_expression(in); uint32_t a_r = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyMomentElems(a_x, a_r, out);
  }
  case 156: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyStdElems(a_x, out);
  }
  case 157: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyMeanBatches(a_x, out);
  }
  case 158: {
    void *a_x = read_expression(in); uint32_t a_r = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyMomentBatches(a_x, a_r, out);
  }
  case 159: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyStdBatches(a_x, out);
  }
  case 160: {
    void *a_x = read_expression(in); size_t n_dims; void *a_dims = read_numbers(in, &n_dims); DYNET_C_BOOL a_b = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySumDim(a_x, a_dims, n_dims, a_b, out);
  }
  case 161: {
    void *a_x = read_expression(in); size_t n_dims; void *a_dims = read_numbers(in, &n_dims); DYNET_C_BOOL a_b = read_word(in); uint32_t a_n = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyMeanDim(a_x, a_dims, n_dims, a_b, a_n, out);
  }
  case 162: {
    void *a_x = read_expression(in); size_t n_dims; void *a_dims = read_numbers(in, &n_dims); uint32_t a_r = read_word(in); DYNET_C_BOOL a_b = read_word(in); uint32_t a_n = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyMomentDim(a_x, a_dims, n_dims, a_r, a_b, a_n, out);
  }
  case 163: {
    void *a_x = read_expression(in); size_t n_dims; void *a_dims = read_numbers(in, &n_dims); DYNET_C_BOOL a_b = read_word(in); uint32_t a_n = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyStdDim(a_x, a_dims, n_dims, a_b, a_n, out);
  }
  case 164: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySumRows(a_x, out);
  }
  case 165: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySumCols(a_x, out);
  }
  case 166: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyAverageCols(a_x, out);
  }
  case 167: {
    void *a_x = read_expression(in); uint32_t a_d = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyCumsum(a_x, a_d, out);
  }
  case 168: {
    void *a_x = read_expression(in); uint32_t a_d = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyMaxDim(a_x, a_d, out);
  }
  case 169: {
    void *a_x = read_expression(in); uint32_t a_d = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyMinDim(a_x, a_d, out);
  }
  case 170: {
    void *a_x = read_expression(in); uint32_t a_k = read_word(in); uint32_t a_d = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyKmaxPooling(a_x, a_k, a_d, out);
  }
  case 171: {
    void *a_w = read_expression(in); void *a_g = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyWeightNorm(a_w, a_g, out);
  }
  case 172: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyArgmaxWithZeroGradientMode(a_x, out);
  }
  case 173: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyArgmaxWithStraightThroughGradientMode(a_x, out);
  }
  case 174: {
    void *a_x = read_expression(in); size_t n_dims; void *a_dims = read_numbers(in, &n_dims); DYNET_C_BOOL a_b = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyVarDim(a_x, a_dims, n_dims, a_b, out);
  }
  case 175: {
    void *a_x = read_expression(in); size_t n_dims; void *a_dims = read_numbers(in, &n_dims); DYNET_C_BOOL a_b = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyProdDim(a_x, a_dims, n_dims, a_b, out);
  }
  case 176: {
    void *a_x = read_expression(in); void *a_g = read_expression(in); void *a_b = read_expression(in); uint32_t a_d = read_word(in); float a_eps = read_float(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLayerNormDim(a_x, a_g, a_b, a_d, a_eps, out);
  }
  case 177: {
    void *a_x = read_expression(in); uint32_t a_k = read_word(in); uint32_t a_d = read_word(in); DYNET_C_BOOL a_descending = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyTopkIndices(a_x, a_k, a_d, a_descending, out);
  }
  case 178: {
    void *a_x = read_expression(in); uint32_t a_k = read_word(in); uint32_t a_d = read_word(in); DYNET_C_BOOL a_descending = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyTopkValues(a_x, a_k, a_d, a_descending, out);
  }
  case 179: {
    void *a_x = read_expression(in); uint32_t a_v = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyPickneglogsoftmaxOne(a_x, a_v, out);
  }
  case 180: {
    void *a_x = read_expression(in); size_t n_v; void *a_v = read_numbers(in, &n_v);
    return in->status != DYNET_C_OK ? in->status : dynetApplyPickneglogsoftmax(a_x, a_v, n_v, out);
  }
  case 181: {
    void *a_x = read_expression(in); uint32_t a_d = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySoftmax(a_x, a_d, out);
  }
  case 182: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLogSoftmax(a_x, out);
  }
  case 183: {
    void *a_x = read_expression(in); size_t n_restriction; void *a_restriction = read_numbers(in, &n_restriction);
    return in->status != DYNET_C_OK ? in->status : dynetApplyRestrictedLogSoftmax(a_x, a_restriction, n_restriction, out);
  }
  case 184: {
    void *a_x = read_expression(in); uint32_t a_d = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLogsumexpDim(a_x, a_d, out);
  }
  case 185: {
    void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySparsemax(a_x, out);
  }
  case 186: {
    void *a_x = read_expression(in); size_t n_target_support; void *a_target_support = read_numbers(in, &n_target_support);
    return in->status != DYNET_C_OK ? in->status : dynetApplySparsemaxLoss(a_x, a_target_support, n_target_support, out);
  }
  case 187: {
    void *a_x = read_expression(in); void *a_y = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyConstrainedSoftmax(a_x, a_y, out);
  }
  case 188: {
    void *a_x = read_expression(in); uint32_t a_d = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyLogSoftmaxDim(a_x, a_d, out);
  }
  case 189: {
    void *a_x = read_expression(in); int32_t a_type = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplyCast(a_x, a_type, out);
  }
  case 190: {
    void *a_builder = read_handle(in); void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetAddRNNBuilderInput(a_builder, a_x, out);
  }
  case 191: {
    void *a_builder = read_handle(in); int32_t a_prev = read_word(in); void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetAddRNNBuilderInputToState(a_builder, a_prev, a_x, out);
  }
  case 192: {
    void *a_builder = read_handle(in); void *a_x = read_expression(in); void *a_aux = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetAddSimpleRNNBuilderAuxiliaryInput(a_builder, a_x, a_aux, out);
  }
  case 193: {
    void *a_builder = read_handle(in); int32_t a_id = read_word(in); size_t n_children; void *a_children = read_numbers(in, &n_children); void *a_x = read_expression(in);
    return in->status != DYNET_C_OK ? in->status : dynetAddTreeLSTMBuilderInput(a_builder, a_id, a_children, n_children, a_x, out);
  }
  case 194: {
    void *a_builder = read_handle(in); void *a_rep = read_expression(in); uint32_t a_classidx = read_word(in);
    return in->status != DYNET_C_OK ? in->status : dynetApplySoftmaxBuilderNegLogSoftmaxOne(a_builder, a_rep, a_classidx, out);
  }
  case 195: {
    void *a_builder = read_handle(in); void *a_rep = read_expression(in); size_t n_classidxs; void *a_classidxs = read_numbers(in, &n_classidxs);
    return in->status != DYNET_C_OK ? in->status : dynetApplySoftmaxBuilderNegLogSoftmax(a_builder, a_rep, a_classidxs, n_classidxs, out);
  }
  }
  __builtin_unreachable();
}
*/
import "C"
