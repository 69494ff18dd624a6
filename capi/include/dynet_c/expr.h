/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Operations. Each checks its shapes and indices, adds nodes and computes nothing. Operands have the same batch size
 * or a batch of 1. Elementwise operations broadcast axes of size 1, with shapes aligned at the first axis. */
#ifndef DYNET_C_EXPR_H_
#define DYNET_C_EXPR_H_

#include <dynet_c/callbacks.h>
#include <dynet_c/define.h>
#include <dynet_c/devices.h>
#include <dynet_c/dim.h>
#include <dynet_c/graph.h>
#include <dynet_c/model.h>
#include <dynet_c/tensor.h>

/* Windows stay within the input. */
#define DYNET_C_PADDING_VALID 0

/* The minimum padding that yields ceil(size / stride) positions. The smaller half of it precedes the input. */
#define DYNET_C_PADDING_SAME 1

/* Yields ceil(size / stride) positions, with the windows centered on the axis. */
#define DYNET_C_PADDING_CENTERED 2

/* Yields ceil(size / stride) positions, with all padding first, so that position j reads no element after j *
 * stride. */
#define DYNET_C_PADDING_CAUSAL 3

/* Creates an empty handle, which refers to no node. */
DYNET_C_API DYNET_C_STATUS dynetCreateExpression(dynetExpression_t **newobj);

/* Creates a second handle to the same node. */
DYNET_C_API DYNET_C_STATUS dynetCloneExpression(const dynetExpression_t *src, dynetExpression_t **newobj);

/* Deletes the handle, not the node. Its graph may have been deleted already. */
DYNET_C_API DYNET_C_STATUS dynetDeleteExpression(dynetExpression_t *expr);

/* Returns the shape. The result is borrowed: do not delete it. */
DYNET_C_API DYNET_C_STATUS dynetGetExpressionDim(const dynetExpression_t *expr, const dynetDim_t **newobj);

/* Returns the value, evaluated if necessary. The result is borrowed: do not delete it. */
DYNET_C_API DYNET_C_STATUS dynetGetExpressionValue(const dynetExpression_t *expr, const dynetTensor_t **tensor);

/* Returns the gradient from the latest backward pass. The result is borrowed: do not delete it. */
DYNET_C_API DYNET_C_STATUS dynetGetExpressionGradient(const dynetExpression_t *expr, const dynetTensor_t **tensor);

/* Returns the node's index in its graph, as it appears in dumps and error messages. */
DYNET_C_API DYNET_C_STATUS dynetGetExpressionIndex(const dynetExpression_t *expr, uint32_t *retval);

/* Returns whether the handle refers to no node: it is empty, or its graph was cleared, reverted or deleted. */
DYNET_C_API DYNET_C_STATUS dynetIsExpressionStale(const dynetExpression_t *expr, DYNET_C_BOOL *retval);

/* Clears the gradients of `model`, runs a backward pass from `loss`, and returns whether every element agrees with a
 * central difference. Verbosity 1 lists the mismatches on standard error, and 2 lists all elements. */
DYNET_C_API DYNET_C_STATUS dynetCheckGradients(dynetParameterCollection_t *model, const dynetExpression_t *loss,
    int32_t verbosity, DYNET_C_BOOL *retval);

/* Returns the scaled dot-product attention of `queries` {d,n} over `keys` {d,m} and `values` {e,m}, giving {e,n}.
 * Each head has a consecutive range of the rows. With `is_causal`, query i attends to the keys up to i + m - n.
 * `dropout` applies to the attention weights. */
DYNET_C_API DYNET_C_STATUS dynetApplyAttention(const dynetExpression_t *queries, const dynetExpression_t *keys,
    const dynetExpression_t *values, uint32_t head_count, DYNET_C_BOOL is_causal, float dropout,
    dynetExpression_t **newobj);

/* Returns the result of `dynetApplyAttention` with `bias` added to the scaled scores. Its shape is {m,n,head_count},
 * where the last two may be 1. */
DYNET_C_API DYNET_C_STATUS dynetApplyAttentionWithBias(const dynetExpression_t *queries,
    const dynetExpression_t *keys, const dynetExpression_t *values, const dynetExpression_t *bias,
    uint32_t head_count, DYNET_C_BOOL is_causal, float dropout, dynetExpression_t **newobj);

/* Returns 1 where x < y, else 0. Its gradient is zero. */
DYNET_C_API DYNET_C_STATUS dynetApplyLess(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns 1 where x <= y, else 0. Its gradient is zero. */
DYNET_C_API DYNET_C_STATUS dynetApplyLessEqual(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns 1 where x > y, else 0. Its gradient is zero. */
DYNET_C_API DYNET_C_STATUS dynetApplyGreater(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns 1 where x >= y, else 0. Its gradient is zero. */
DYNET_C_API DYNET_C_STATUS dynetApplyGreaterEqual(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns 1 where x == y, else 0. Its gradient is zero. */
DYNET_C_API DYNET_C_STATUS dynetApplyEqual(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns 1 where x != y, or either is NaN, else 0. Its gradient is zero. */
DYNET_C_API DYNET_C_STATUS dynetApplyNotEqual(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Cross-correlates x {n1..nk,C} with f {w1..wk,C/groups,M}, giving {o1..ok,M}. The lists have an entry for each of
 * the 1 to 5 sliding axes. Those of `padding` are `DYNET_C_PADDING_*`, and a null or empty `dilation` represents
 * ones. May be null: `dilation`. */
DYNET_C_API DYNET_C_STATUS dynetApplyConvNd(const dynetExpression_t *x, const dynetExpression_t *f,
    const uint32_t *stride, size_t n_stride, const uint32_t *padding, size_t n_padding, const uint32_t *dilation,
    size_t n_dilation, uint32_t groups, dynetExpression_t **newobj);

/* Returns the maximum of each window on the first axes of x, with the geometry of `dynetApplyConvNd`. Padding is
 * left out. */
DYNET_C_API DYNET_C_STATUS dynetApplyMaxPoolingNd(const dynetExpression_t *x, const uint32_t *window, size_t n_window,
    const uint32_t *stride, size_t n_stride, const uint32_t *padding, size_t n_padding, dynetExpression_t **newobj);

/* Returns the average of each window on the first axes of x, with the geometry of `dynetApplyConvNd`. Padding is
 * left out. */
DYNET_C_API DYNET_C_STATUS dynetApplyAveragePoolingNd(const dynetExpression_t *x, const uint32_t *window,
    size_t n_window, const uint32_t *stride, size_t n_stride, const uint32_t *padding, size_t n_padding,
    dynetExpression_t **newobj);

/* Applies `dynetApplyConvNd` to each sequence separately, with time as the last sliding axis. The batch elements of
 * x and of the result are the frames of all sequences, concatenated. `new_lengths` receives the result's lengths; it
 * has as many entries as `lengths` and may be the same array. May be null: `dilation`. */
DYNET_C_API DYNET_C_STATUS dynetApplyConvSequences(const dynetExpression_t *x, const uint32_t *lengths,
    size_t n_lengths, const dynetExpression_t *f, const uint32_t *stride, size_t n_stride, const uint32_t *padding,
    size_t n_padding, const uint32_t *dilation, size_t n_dilation, uint32_t groups, uint32_t *new_lengths,
    size_t n_new_lengths, dynetExpression_t **newobj);

/* Converts concatenated frames to a padded batch, with one batch element per sequence and a new last axis for time.
 * Shorter sequences are padded with `fill`. */
DYNET_C_API DYNET_C_STATUS dynetApplyUnpackSequences(const dynetExpression_t *x, const uint32_t *lengths, size_t n,
    float fill, dynetExpression_t **newobj);

/* Converts a padded batch, whose last axis is time, to the concatenated frames of its sequences without the padding. */
DYNET_C_API DYNET_C_STATUS dynetApplyPackSequences(const dynetExpression_t *x, const uint32_t *lengths, size_t n,
    dynetExpression_t **newobj);

/* Cross-correlates x {H,W,Ci} with f {kh,kw,Ci,Co}. Unless `is_valid` is set, x is padded so that a stride of 1
 * keeps its size. */
DYNET_C_API DYNET_C_STATUS dynetApplyConv2d(const dynetExpression_t *x, const dynetExpression_t *f,
    const uint32_t *stride, size_t n, DYNET_C_BOOL is_valid, dynetExpression_t **newobj);

/* Returns the result of `dynetApplyConv2d`, plus one element of `b` per output channel. */
DYNET_C_API DYNET_C_STATUS dynetApplyConv2dWithBias(const dynetExpression_t *x, const dynetExpression_t *f,
    const dynetExpression_t *b, const uint32_t *stride, size_t n, DYNET_C_BOOL is_valid, dynetExpression_t **newobj);

/* Returns the maximum of each window, with the geometry of `dynetApplyConv2d`. */
DYNET_C_API DYNET_C_STATUS dynetApplyMaxpooling2d(const dynetExpression_t *x, const uint32_t *ksize, size_t n_ksize,
    const uint32_t *stride, size_t n_stride, DYNET_C_BOOL is_valid, dynetExpression_t **newobj);

/* Slides each of the filters f {r,w,K} along the columns of x {r,c}, giving {K,c-w+1}. */
DYNET_C_API DYNET_C_STATUS dynetApplyFilter1dNarrow(const dynetExpression_t *x, const dynetExpression_t *f,
    dynetExpression_t **newobj);

/* Sums each window of `n` columns. */
DYNET_C_API DYNET_C_STATUS dynetApplyKmhNgram(const dynetExpression_t *x, uint32_t n, dynetExpression_t **newobj);

/* Sums each group of `nrows` consecutive rows. */
DYNET_C_API DYNET_C_STATUS dynetApplyFoldRows(const dynetExpression_t *x, uint32_t nrows, dynetExpression_t **newobj);

/* Returns the circular convolution: element k is the sum over i of u[i] v[(k - i) mod n]. */
DYNET_C_API DYNET_C_STATUS dynetApplyCircConv(const dynetExpression_t *u, const dynetExpression_t *v,
    dynetExpression_t **newobj);

/* Returns the circular correlation: element k is the sum over i of u[i] v[(k + i) mod n]. */
DYNET_C_API DYNET_C_STATUS dynetApplyCircCorr(const dynetExpression_t *u, const dynetExpression_t *v,
    dynetExpression_t **newobj);

/* Applies a user-defined operation to one or more operands, with a result of shape `d`. `callbacks` is copied, and
 * error messages use `name`. */
DYNET_C_API DYNET_C_STATUS dynetApplyCustom(const char *name, const dynetCallbacks_t *callbacks, const dynetDim_t *d,
    const dynetExpression_t *const *xs, size_t n, dynetExpression_t **newobj);

/* Returns the elements of x at `indices` along axis `d`. The indices are of type u32, and on each other axis have
 * the size of x or 1. One that is out of range is an error when the node is evaluated. */
DYNET_C_API DYNET_C_STATUS dynetApplyGather(const dynetExpression_t *x, const dynetExpression_t *indices, uint32_t d,
    dynetExpression_t **newobj);

/* Returns the product of x and a sparse matrix of shape `s`, or its transpose. Column j of that matrix has
 * `values[i]` in row `indices[i]`, for i from `offsets[j]` up to `offsets[j + 1]`. The indices and the offsets are
 * of type u32, and are checked when the node is evaluated. */
DYNET_C_API DYNET_C_STATUS dynetApplySparseMatmul(const dynetDim_t *s, const dynetExpression_t *values,
    const dynetExpression_t *indices, const dynetExpression_t *offsets, const dynetExpression_t *x,
    DYNET_C_BOOL sparse_on_left, DYNET_C_BOOL transpose_sparse, dynetExpression_t **newobj);

/* Adds a scalar input. May be null: `device`. */
DYNET_C_API DYNET_C_STATUS dynetApplyInputScalar(dynetComputationGraph_t *g, float s, dynetDevice_t *device,
    dynetExpression_t **newobj);

/* Adds an input with a copy of `data`, which has as many values as `d` has elements, in column-major order. May be
 * null: `device`. */
DYNET_C_API DYNET_C_STATUS dynetApplyInput(dynetComputationGraph_t *g, const dynetDim_t *d, const float *data,
    size_t n, dynetDevice_t *device, dynetExpression_t **newobj);

/* Returns a copy of `indices` as a tensor of type u32. May be null: `device`. */
DYNET_C_API DYNET_C_STATUS dynetApplyInputIndices(dynetComputationGraph_t *g, const dynetDim_t *d,
    const uint32_t *indices, size_t n, dynetDevice_t *device, dynetExpression_t **newobj);

/* Adds a parameter to the graph. */
DYNET_C_API DYNET_C_STATUS dynetApplyParameter(dynetComputationGraph_t *g, dynetParameter_t *p,
    dynetExpression_t **newobj);

/* Adds a whole table to the graph, with the row index as the last axis. */
DYNET_C_API DYNET_C_STATUS dynetApplyLookupParameter(dynetComputationGraph_t *g, dynetLookupParameter_t *lp,
    dynetExpression_t **newobj);

/* Adds a parameter to the graph as a constant, which receives no gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyConstParameter(dynetComputationGraph_t *g, const dynetParameter_t *p,
    dynetExpression_t **newobj);

/* Adds a whole table to the graph as a constant, which receives no gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyConstLookupParameter(dynetComputationGraph_t *g, const dynetLookupParameter_t *p,
    dynetExpression_t **newobj);

/* Returns one row of a table. */
DYNET_C_API DYNET_C_STATUS dynetApplyLookupOne(dynetComputationGraph_t *g, dynetLookupParameter_t *p, uint32_t index,
    dynetExpression_t **newobj);

/* Returns rows of a table, one per batch element. */
DYNET_C_API DYNET_C_STATUS dynetApplyLookup(dynetComputationGraph_t *g, dynetLookupParameter_t *p,
    const uint32_t *indices, size_t n, dynetExpression_t **newobj);

/* Returns one row of a table, which gets no gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyConstLookupOne(dynetComputationGraph_t *g, const dynetLookupParameter_t *p,
    uint32_t index, dynetExpression_t **newobj);

/* Returns rows of a table, which gets no gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyConstLookup(dynetComputationGraph_t *g, const dynetLookupParameter_t *p,
    const uint32_t *indices, size_t n, dynetExpression_t **newobj);

/* Returns a tensor of zeros. */
DYNET_C_API DYNET_C_STATUS dynetApplyZeros(dynetComputationGraph_t *g, const dynetDim_t *d,
    dynetExpression_t **newobj);

/* Returns a tensor of ones. */
DYNET_C_API DYNET_C_STATUS dynetApplyOnes(dynetComputationGraph_t *g, const dynetDim_t *d, dynetExpression_t **newobj);

/* Returns a tensor in which every element is `val`. */
DYNET_C_API DYNET_C_STATUS dynetApplyConstant(dynetComputationGraph_t *g, const dynetDim_t *d, float val,
    dynetExpression_t **newobj);

/* Returns a tensor filled with `defdata`, except at the flat offsets in `ids`, which include the batch axis. If an
 * offset repeats, its last value is used. May be null: `device`. */
DYNET_C_API DYNET_C_STATUS dynetApplyInputSparse(dynetComputationGraph_t *g, const dynetDim_t *d, const uint32_t *ids,
    size_t n_ids, const float *data, size_t n_data, float defdata, dynetDevice_t *device, dynetExpression_t **newobj);

/* Returns a batch of vectors of `d` zeros, each with a one at its index. May be null: `device`. */
DYNET_C_API DYNET_C_STATUS dynetApplyOneHot(dynetComputationGraph_t *g, uint32_t d, const uint32_t *ids, size_t n,
    dynetDevice_t *device, dynetExpression_t **newobj);

/* Replaces the values of a dense input. If it has been evaluated, the change takes effect in the next full forward
 * pass. */
DYNET_C_API DYNET_C_STATUS dynetSetExpressionInput(const dynetExpression_t *expr, const float *data, size_t n);

/* Replaces the indices of an index input, a lookup, a pick, a selection or a negative log-softmax by the same number
 * of others. If the node has been evaluated, the change takes effect in the next full forward pass. */
DYNET_C_API DYNET_C_STATUS dynetSetExpressionIndices(const dynetExpression_t *expr, const uint32_t *indices, size_t n);

/* Returns the elements of x in the shape `d`, which has the total size of x or otherwise that of one batch element. */
DYNET_C_API DYNET_C_STATUS dynetApplyReshape(const dynetExpression_t *x, const dynetDim_t *d,
    dynetExpression_t **newobj);

/* Returns the half-open range from `s` to `e` along axis `d`. */
DYNET_C_API DYNET_C_STATUS dynetApplyPickRange(const dynetExpression_t *x, uint32_t s, uint32_t e, uint32_t d,
    dynetExpression_t **newobj);

/* Concatenates along axis 1. */
DYNET_C_API DYNET_C_STATUS dynetApplyConcatenateCols(const dynetExpression_t *const *xs, size_t n,
    dynetExpression_t **newobj);

/* Concatenates along axis `d`. The other axes must agree. */
DYNET_C_API DYNET_C_STATUS dynetApplyConcatenate(const dynetExpression_t *const *xs, size_t n, uint32_t d,
    dynetExpression_t **newobj);

/* Permutes the axes: axis i of the result is axis `dims[i]` of x. Without `dims`, it swaps the first two axes. May
 * be null: `dims`. */
DYNET_C_API DYNET_C_STATUS dynetApplyTranspose(const dynetExpression_t *x, const uint32_t *dims, size_t n,
    dynetExpression_t **newobj);

/* Concatenates along the batch. */
DYNET_C_API DYNET_C_STATUS dynetApplyConcatenateToBatch(const dynetExpression_t *const *xs, size_t n,
    dynetExpression_t **newobj);

/* Returns the slice at `v` along axis `d`, which is removed. */
DYNET_C_API DYNET_C_STATUS dynetApplyPickOne(const dynetExpression_t *x, uint32_t v, uint32_t d,
    dynetExpression_t **newobj);

/* Returns one slice along axis `d` per batch element. x has a batch of 1 or of `n`. */
DYNET_C_API DYNET_C_STATUS dynetApplyPick(const dynetExpression_t *x, const uint32_t *v, size_t n, uint32_t d,
    dynetExpression_t **newobj);

/* Returns the listed rows, which may repeat. */
DYNET_C_API DYNET_C_STATUS dynetApplySelectRows(const dynetExpression_t *x, const uint32_t *rows, size_t n,
    dynetExpression_t **newobj);

/* Returns the listed columns, which may repeat. */
DYNET_C_API DYNET_C_STATUS dynetApplySelectCols(const dynetExpression_t *x, const uint32_t *cols, size_t n,
    dynetExpression_t **newobj);

/* Returns one batch element. */
DYNET_C_API DYNET_C_STATUS dynetApplyPickBatchElem(const dynetExpression_t *x, uint32_t v, dynetExpression_t **newobj);

/* Returns the listed batch elements, which may repeat. */
DYNET_C_API DYNET_C_STATUS dynetApplyPickBatchElems(const dynetExpression_t *x, const uint32_t *v, size_t n,
    dynetExpression_t **newobj);

/* Selects a half-open range with a step on each axis. Missing entries select the whole axis, and the entry after the
 * last axis applies to the batch. May be null: `from`, `to`. */
DYNET_C_API DYNET_C_STATUS dynetApplyStridedSelect(const dynetExpression_t *x, const int32_t *strides,
    size_t n_strides, const int32_t *from, size_t n_from, const int32_t *to, size_t n_to, dynetExpression_t **newobj);

/* Returns the sum over the other classes j of max(0, x[j] - x[index] + m), for a vector with a batch of 1. */
DYNET_C_API DYNET_C_STATUS dynetApplyHingeOne(const dynetExpression_t *x, uint32_t index, float m,
    dynetExpression_t **newobj);

/* Returns the hinge loss with one class per batch element. */
DYNET_C_API DYNET_C_STATUS dynetApplyHinge(const dynetExpression_t *x, const uint32_t *indices, size_t n, float m,
    dynetExpression_t **newobj);

/* Returns the hinge loss of each column (`d` = 0) or row (`d` = 1), with one list of classes for all batch elements. */
DYNET_C_API DYNET_C_STATUS dynetApplyHingeDimOne(const dynetExpression_t *x, const uint32_t *indices, size_t n,
    uint32_t d, float m, dynetExpression_t **newobj);

/* Returns the hinge loss of each column (`d` = 0) or row (`d` = 1), with the lists of classes of all batch elements
 * concatenated. */
DYNET_C_API DYNET_C_STATUS dynetApplyHingeDim(const dynetExpression_t *x, const uint32_t *indices, size_t n,
    uint32_t d, float m, dynetExpression_t **newobj);

/* Returns the sum of each batch element's absolute differences. */
DYNET_C_API DYNET_C_STATUS dynetApplyL1Distance(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns a distance that is quadratic for differences below `c` and linear above. */
DYNET_C_API DYNET_C_STATUS dynetApplyHuberDistance(const dynetExpression_t *x, const dynetExpression_t *y, float c,
    dynetExpression_t **newobj);

/* Returns the cross-entropy of the probabilities x against the targets y, summed over each batch element. */
DYNET_C_API DYNET_C_STATUS dynetApplyBinaryLogLoss(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns the negative log-likelihood of the count y under the rate exp(x). */
DYNET_C_API DYNET_C_STATUS dynetApplyPoissonLoss(const dynetExpression_t *x, uint32_t y, dynetExpression_t **newobj);

/* Returns the activated input, forget and output gates and the candidate, from Wx x + Wh h + b. The forget gate has
 * a bias of 1. A positive `weightnoise_std` adds fresh normal noise to Wx, Wh and b. */
DYNET_C_API DYNET_C_STATUS dynetApplyVanillaLstmGates(const dynetExpression_t *x, const dynetExpression_t *h,
    const dynetExpression_t *Wx, const dynetExpression_t *Wh, const dynetExpression_t *b, float weightnoise_std,
    dynetExpression_t **newobj);

/* Returns the LSTM gates of the vectors `xs`, stacked. */
DYNET_C_API DYNET_C_STATUS dynetApplyVanillaLstmGatesConcat(const dynetExpression_t *const *xs, size_t n,
    const dynetExpression_t *h, const dynetExpression_t *Wx, const dynetExpression_t *Wh, const dynetExpression_t *b,
    float weightnoise_std, dynetExpression_t **newobj);

/* Returns the LSTM gates of x and h times their masks, which get no gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyVanillaLstmGatesDropout(const dynetExpression_t *x, const dynetExpression_t *h,
    const dynetExpression_t *Wx, const dynetExpression_t *Wh, const dynetExpression_t *b,
    const dynetExpression_t *mask_x, const dynetExpression_t *mask_h, float weightnoise_std,
    dynetExpression_t **newobj);

/* Returns the LSTM gates of the stacked `xs` and of h, times their masks, which get no gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyVanillaLstmGatesDropoutConcat(const dynetExpression_t *const *xs, size_t n,
    const dynetExpression_t *h, const dynetExpression_t *Wx, const dynetExpression_t *Wh, const dynetExpression_t *b,
    const dynetExpression_t *mask_x, const dynetExpression_t *mask_h, float weightnoise_std,
    dynetExpression_t **newobj);

/* Returns the new cell: the input gate times the candidate, plus the forget gate times the old cell. */
DYNET_C_API DYNET_C_STATUS dynetApplyVanillaLstmC(const dynetExpression_t *old_cell, const dynetExpression_t *gates,
    dynetExpression_t **newobj);

/* Returns the new hidden state: the output gate times tanh(cell). */
DYNET_C_API DYNET_C_STATUS dynetApplyVanillaLstmH(const dynetExpression_t *cell, const dynetExpression_t *gates,
    dynetExpression_t **newobj);

/* Returns samples from a normal distribution. Like every random node, it draws again in each full forward pass. */
DYNET_C_API DYNET_C_STATUS dynetApplyRandomNormal(dynetComputationGraph_t *g, const dynetDim_t *d, float mean,
    float stddev, dynetExpression_t **newobj);

/* Returns a tensor in which each element is `scale` with probability `p`, and otherwise 0. */
DYNET_C_API DYNET_C_STATUS dynetApplyRandomBernoulli(dynetComputationGraph_t *g, const dynetDim_t *d, float p,
    float scale, dynetExpression_t **newobj);

/* Returns samples from a uniform distribution. */
DYNET_C_API DYNET_C_STATUS dynetApplyRandomUniform(dynetComputationGraph_t *g, const dynetDim_t *d, float left,
    float right, dynetExpression_t **newobj);

/* Returns samples from the Gumbel distribution with location `mu` and scale `beta`. */
DYNET_C_API DYNET_C_STATUS dynetApplyRandomGumbel(dynetComputationGraph_t *g, const dynetDim_t *d, float mu,
    float beta, dynetExpression_t **newobj);

/* Adds normal noise. */
DYNET_C_API DYNET_C_STATUS dynetApplyNoise(const dynetExpression_t *x, float stddev, dynetExpression_t **newobj);

/* Zeroes each element with probability `p`, and scales the others by 1 / (1 - p). It is always active. */
DYNET_C_API DYNET_C_STATUS dynetApplyDropout(const dynetExpression_t *x, float p, dynetExpression_t **newobj);

/* Applies dropout with a mask that is shared along axis `d`. */
DYNET_C_API DYNET_C_STATUS dynetApplyDropoutDim(const dynetExpression_t *x, uint32_t d, float p,
    dynetExpression_t **newobj);

/* Applies dropout that keeps or zeroes each batch element as a whole. */
DYNET_C_API DYNET_C_STATUS dynetApplyDropoutBatch(const dynetExpression_t *x, float p, dynetExpression_t **newobj);

/* Applies dropout that keeps or zeroes the whole tensor. */
DYNET_C_API DYNET_C_STATUS dynetApplyBlockDropout(const dynetExpression_t *x, float p, dynetExpression_t **newobj);

/* Returns -x. */
DYNET_C_API DYNET_C_STATUS dynetApplyNegative(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns x + y. */
DYNET_C_API DYNET_C_STATUS dynetApplyAdd(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns x + y, for a constant y. */
DYNET_C_API DYNET_C_STATUS dynetApplyAddConst(const dynetExpression_t *x, float y, dynetExpression_t **newobj);

/* Returns x + y, for a constant x. */
DYNET_C_API DYNET_C_STATUS dynetApplyAddExpr(float x, const dynetExpression_t *y, dynetExpression_t **newobj);

/* Returns x - y. */
DYNET_C_API DYNET_C_STATUS dynetApplySubtract(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns x - y, for a constant y. */
DYNET_C_API DYNET_C_STATUS dynetApplySubtractConst(const dynetExpression_t *x, float y, dynetExpression_t **newobj);

/* Returns x - y, for a constant x. */
DYNET_C_API DYNET_C_STATUS dynetApplySubtractExpr(float x, const dynetExpression_t *y, dynetExpression_t **newobj);

/* Returns x times a constant y. */
DYNET_C_API DYNET_C_STATUS dynetApplyMultiplyConst(const dynetExpression_t *x, float y, dynetExpression_t **newobj);

/* Returns a constant x times y. */
DYNET_C_API DYNET_C_STATUS dynetApplyMultiplyExpr(float x, const dynetExpression_t *y, dynetExpression_t **newobj);

/* Returns the elementwise quotient. */
DYNET_C_API DYNET_C_STATUS dynetApplyDivide(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns x times the reciprocal of a constant y. */
DYNET_C_API DYNET_C_STATUS dynetApplyDivideConst(const dynetExpression_t *x, float y, dynetExpression_t **newobj);

/* Returns the elementwise product. */
DYNET_C_API DYNET_C_STATUS dynetApplyCmult(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns the elementwise quotient. */
DYNET_C_API DYNET_C_STATUS dynetApplyCdiv(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns the square. */
DYNET_C_API DYNET_C_STATUS dynetApplySquare(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the square root. */
DYNET_C_API DYNET_C_STATUS dynetApplySqrt(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the exponential. */
DYNET_C_API DYNET_C_STATUS dynetApplyExp(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the natural logarithm. */
DYNET_C_API DYNET_C_STATUS dynetApplyLog(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the hyperbolic tangent. */
DYNET_C_API DYNET_C_STATUS dynetApplyTanh(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns 1 / (1 + exp(-x)). */
DYNET_C_API DYNET_C_STATUS dynetApplyLogistic(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns max(x, 0), with derivative 0 at 0. */
DYNET_C_API DYNET_C_STATUS dynetApplyRectify(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the absolute value, with derivative 0 at 0. */
DYNET_C_API DYNET_C_STATUS dynetApplyAbs(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the cube. */
DYNET_C_API DYNET_C_STATUS dynetApplyCube(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the error function. */
DYNET_C_API DYNET_C_STATUS dynetApplyErf(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the sine. */
DYNET_C_API DYNET_C_STATUS dynetApplySin(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the cosine. */
DYNET_C_API DYNET_C_STATUS dynetApplyCos(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the tangent. */
DYNET_C_API DYNET_C_STATUS dynetApplyTan(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the inverse sine. */
DYNET_C_API DYNET_C_STATUS dynetApplyAsin(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the inverse cosine. */
DYNET_C_API DYNET_C_STATUS dynetApplyAcos(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the inverse tangent. */
DYNET_C_API DYNET_C_STATUS dynetApplyAtan(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the hyperbolic sine. */
DYNET_C_API DYNET_C_STATUS dynetApplySinh(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the hyperbolic cosine. */
DYNET_C_API DYNET_C_STATUS dynetApplyCosh(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the inverse hyperbolic sine. */
DYNET_C_API DYNET_C_STATUS dynetApplyAsinh(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the inverse hyperbolic cosine. */
DYNET_C_API DYNET_C_STATUS dynetApplyAcosh(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the inverse hyperbolic tangent. */
DYNET_C_API DYNET_C_STATUS dynetApplyAtanh(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the logarithm of the magnitude of the gamma function. */
DYNET_C_API DYNET_C_STATUS dynetApplyLgamma(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the logarithm of the logistic function. */
DYNET_C_API DYNET_C_STATUS dynetApplyLogSigmoid(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the exponential linear unit with the self-normalizing constants. */
DYNET_C_API DYNET_C_STATUS dynetApplySelu(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns x / (1 + abs(x)). */
DYNET_C_API DYNET_C_STATUS dynetApplySoftsign(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns x if it is positive, else alpha (exp(x) - 1). */
DYNET_C_API DYNET_C_STATUS dynetApplyElu(const dynetExpression_t *x, float alpha, dynetExpression_t **newobj);

/* Returns x times the logistic function of beta x. */
DYNET_C_API DYNET_C_STATUS dynetApplySilu(const dynetExpression_t *x, float beta, dynetExpression_t **newobj);

/* Returns x, and multiplies its gradient by `lambd`. */
DYNET_C_API DYNET_C_STATUS dynetApplyScaleGradient(const dynetExpression_t *x, float lambd,
    dynetExpression_t **newobj);

/* Returns max(0, m - x + y). */
DYNET_C_API DYNET_C_STATUS dynetApplyPairwiseRankLoss(const dynetExpression_t *x, const dynetExpression_t *y, float m,
    dynetExpression_t **newobj);

/* Returns the elementwise minimum. On a tie, y receives the gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyBmin(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns the elementwise maximum. On a tie, y receives the gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyBmax(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns x to the power y, which is one number per batch element. */
DYNET_C_API DYNET_C_STATUS dynetApplyPow(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Adds a vector to each column of a matrix. */
DYNET_C_API DYNET_C_STATUS dynetApplyColwiseAdd(const dynetExpression_t *x, const dynetExpression_t *bias,
    dynetExpression_t **newobj);

/* Returns x, and stops its gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyNobackprop(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns x, and negates its gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyFlipGradient(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns x on the given device. */
DYNET_C_API DYNET_C_STATUS dynetApplyToDevice(const dynetExpression_t *x, dynetDevice_t *device,
    dynetExpression_t **newobj);

/* Rounds halves away from zero, with a zero gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyRoundWithZeroGradientMode(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Rounds halves away from zero, with a straight-through gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyRoundWithStraightThroughGradientMode(const dynetExpression_t *x,
    dynetExpression_t **newobj);

/* Rounds up, with a zero gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyCeilWithZeroGradientMode(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Rounds up, with a straight-through gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyCeilWithStraightThroughGradientMode(const dynetExpression_t *x,
    dynetExpression_t **newobj);

/* Rounds down, with a zero gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyFloorWithZeroGradientMode(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Rounds down, with a straight-through gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyFloorWithStraightThroughGradientMode(const dynetExpression_t *x,
    dynetExpression_t **newobj);

/* Returns x if it is positive, else alpha x. */
DYNET_C_API DYNET_C_STATUS dynetApplyLeakyRelu(const dynetExpression_t *x, float alpha, dynetExpression_t **newobj);

/* Returns x times the standard normal distribution function of x. */
DYNET_C_API DYNET_C_STATUS dynetApplyGelu(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the approximation of GELU that GPT-2 uses: x (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) / 2. */
DYNET_C_API DYNET_C_STATUS dynetApplyGeluTanh(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns log(exp(x) + exp(y)), without overflow. */
DYNET_C_API DYNET_C_STATUS dynetApplyLogaddexp(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns the matrix product. */
DYNET_C_API DYNET_C_STATUS dynetApplyMultiply(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns b + W1 x1 + W2 x2 + ... for the list b, W1, x1, W2, x2, ... A b of one column is added to every column. */
DYNET_C_API DYNET_C_STATUS dynetApplyAffineTransform(const dynetExpression_t *const *xs, size_t n,
    dynetExpression_t **newobj);

/* Returns the matrix whose element (i,j) is the sum over k of x[i,j,k] y[k]. */
DYNET_C_API DYNET_C_STATUS dynetApplyContract3d1d(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns the matrix whose element (i,j) is b[i,j] plus the sum over k of x[i,j,k] y[k]. */
DYNET_C_API DYNET_C_STATUS dynetApplyContract3d1dWithBias(const dynetExpression_t *x, const dynetExpression_t *y,
    const dynetExpression_t *b, dynetExpression_t **newobj);

/* Returns the vector whose element i is the sum over j and k of x[i,j,k] y[k] z[j]. */
DYNET_C_API DYNET_C_STATUS dynetApplyContract3d1d1d(const dynetExpression_t *x, const dynetExpression_t *y,
    const dynetExpression_t *z, dynetExpression_t **newobj);

/* Returns the vector whose element i is b[i] plus the sum over j and k of x[i,j,k] y[k] z[j]. */
DYNET_C_API DYNET_C_STATUS dynetApplyContract3d1d1dWithBias(const dynetExpression_t *x, const dynetExpression_t *y,
    const dynetExpression_t *z, const dynetExpression_t *b, dynetExpression_t **newobj);

/* Returns the trace of x times the transpose of y. */
DYNET_C_API DYNET_C_STATUS dynetApplyTraceOfProduct(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns the inverse of a square matrix. */
DYNET_C_API DYNET_C_STATUS dynetApplyInverse(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the logarithm of the determinant; NaN if that is negative. */
DYNET_C_API DYNET_C_STATUS dynetApplyLogdet(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the elementwise sum of a list. */
DYNET_C_API DYNET_C_STATUS dynetApplySum(const dynetExpression_t *const *xs, size_t n, dynetExpression_t **newobj);

/* Returns the elementwise mean of a list. */
DYNET_C_API DYNET_C_STATUS dynetApplyAverage(const dynetExpression_t *const *xs, size_t n, dynetExpression_t **newobj);

/* Returns the sum of each batch element's elements. */
DYNET_C_API DYNET_C_STATUS dynetApplySumElems(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the mean of each batch element's elements. */
DYNET_C_API DYNET_C_STATUS dynetApplyMeanElems(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the sum over the batch. */
DYNET_C_API DYNET_C_STATUS dynetApplySumBatches(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the sum of each batch element's squares. */
DYNET_C_API DYNET_C_STATUS dynetApplySquaredNorm(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the Euclidean norm of each batch element, with gradient 0 at 0. */
DYNET_C_API DYNET_C_STATUS dynetApplyL2Norm(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the sum of the elementwise product of each batch element. */
DYNET_C_API DYNET_C_STATUS dynetApplyDotProduct(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns the sum of each batch element's squared differences. */
DYNET_C_API DYNET_C_STATUS dynetApplySquaredDistance(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns g (x - mean) / (std + 1e-8) + b, over all elements of a batch element. */
DYNET_C_API DYNET_C_STATUS dynetApplyLayerNorm(const dynetExpression_t *x, const dynetExpression_t *g,
    const dynetExpression_t *b, dynetExpression_t **newobj);

/* Returns the elementwise maximum of a list. On a tie, the latest operand gets the gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyMax(const dynetExpression_t *const *xs, size_t n, dynetExpression_t **newobj);

/* Returns the elementwise logarithm of the sum of the exponentials of a list. */
DYNET_C_API DYNET_C_STATUS dynetApplyLogsumexp(const dynetExpression_t *const *xs, size_t n,
    dynetExpression_t **newobj);

/* Returns the mean of x to the power `r` over each batch element. */
DYNET_C_API DYNET_C_STATUS dynetApplyMomentElems(const dynetExpression_t *x, uint32_t r, dynetExpression_t **newobj);

/* Returns the standard deviation of each batch element, with the count as the divisor. */
DYNET_C_API DYNET_C_STATUS dynetApplyStdElems(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the mean over the batch. */
DYNET_C_API DYNET_C_STATUS dynetApplyMeanBatches(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the mean of x to the power `r` over the batch. */
DYNET_C_API DYNET_C_STATUS dynetApplyMomentBatches(const dynetExpression_t *x, uint32_t r, dynetExpression_t **newobj);

/* Returns the standard deviation over the batch. */
DYNET_C_API DYNET_C_STATUS dynetApplyStdBatches(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the sum over the listed axes, which are removed, and over the batch if `b` is set. */
DYNET_C_API DYNET_C_STATUS dynetApplySumDim(const dynetExpression_t *x, const uint32_t *dims, size_t n_dims,
    DYNET_C_BOOL b, dynetExpression_t **newobj);

/* Returns the mean over the listed axes, and the batch if `b` is set. Unless it is 0, `n` is the divisor. */
DYNET_C_API DYNET_C_STATUS dynetApplyMeanDim(const dynetExpression_t *x, const uint32_t *dims, size_t n_dims,
    DYNET_C_BOOL b, uint32_t n, dynetExpression_t **newobj);

/* Returns the mean of x to the power `r`, with the arguments of `dynetApplyMeanDim`. */
DYNET_C_API DYNET_C_STATUS dynetApplyMomentDim(const dynetExpression_t *x, const uint32_t *dims, size_t n_dims,
    uint32_t r, DYNET_C_BOOL b, uint32_t n, dynetExpression_t **newobj);

/* Returns the standard deviation, with the arguments of `dynetApplyMeanDim`. */
DYNET_C_API DYNET_C_STATUS dynetApplyStdDim(const dynetExpression_t *x, const uint32_t *dims, size_t n_dims,
    DYNET_C_BOOL b, uint32_t n, dynetExpression_t **newobj);

/* Returns the sum over axis 0. */
DYNET_C_API DYNET_C_STATUS dynetApplySumRows(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the sum over axis 1. */
DYNET_C_API DYNET_C_STATUS dynetApplySumCols(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the mean over axis 1. */
DYNET_C_API DYNET_C_STATUS dynetApplyAverageCols(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the inclusive cumulative sums along axis `d`. */
DYNET_C_API DYNET_C_STATUS dynetApplyCumsum(const dynetExpression_t *x, uint32_t d, dynetExpression_t **newobj);

/* Returns the maximum along axis `d`. On a tie, the first position gets the gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyMaxDim(const dynetExpression_t *x, uint32_t d, dynetExpression_t **newobj);

/* Returns the minimum along axis `d`. On a tie, the first position gets the gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyMinDim(const dynetExpression_t *x, uint32_t d, dynetExpression_t **newobj);

/* Returns the `k` largest along axis `d`, in their original order. */
DYNET_C_API DYNET_C_STATUS dynetApplyKmaxPooling(const dynetExpression_t *x, uint32_t k, uint32_t d,
    dynetExpression_t **newobj);

/* Returns w divided by its norm, times the number g. */
DYNET_C_API DYNET_C_STATUS dynetApplyWeightNorm(const dynetExpression_t *w, const dynetExpression_t *g,
    dynetExpression_t **newobj);

/* Returns a one-hot vector for the first maximum, with a zero gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyArgmaxWithZeroGradientMode(const dynetExpression_t *x,
    dynetExpression_t **newobj);

/* Returns a one-hot vector for the first maximum, with a straight-through gradient. */
DYNET_C_API DYNET_C_STATUS dynetApplyArgmaxWithStraightThroughGradientMode(const dynetExpression_t *x,
    dynetExpression_t **newobj);

/* Returns the variance over the listed axes, and the batch if `b` is set, with the count as the divisor. */
DYNET_C_API DYNET_C_STATUS dynetApplyVarDim(const dynetExpression_t *x, const uint32_t *dims, size_t n_dims,
    DYNET_C_BOOL b, dynetExpression_t **newobj);

/* Returns the product over the listed axes, and the batch if `b` is set. */
DYNET_C_API DYNET_C_STATUS dynetApplyProdDim(const dynetExpression_t *x, const uint32_t *dims, size_t n_dims,
    DYNET_C_BOOL b, dynetExpression_t **newobj);

/* Returns g (x - mean) / sqrt(variance + eps) + b, with the statistics taken along axis `d`. g and b are broadcast. */
DYNET_C_API DYNET_C_STATUS dynetApplyLayerNormDim(const dynetExpression_t *x, const dynetExpression_t *g,
    const dynetExpression_t *b, uint32_t d, float eps, dynetExpression_t **newobj);

/* Returns the indices, of type u32, of the `k` largest or smallest elements along axis `d`, best first. Of equal
 * elements the earlier comes first, and NaN comes last. */
DYNET_C_API DYNET_C_STATUS dynetApplyTopkIndices(const dynetExpression_t *x, uint32_t k, uint32_t d,
    DYNET_C_BOOL descending, dynetExpression_t **newobj);

/* Returns the elements at the indices that `dynetApplyTopkIndices` returns. To get both, gather at those indices. */
DYNET_C_API DYNET_C_STATUS dynetApplyTopkValues(const dynetExpression_t *x, uint32_t k, uint32_t d,
    DYNET_C_BOOL descending, dynetExpression_t **newobj);

/* Returns the negative log-probability of class `v` under the softmax of a vector with a batch of 1. */
DYNET_C_API DYNET_C_STATUS dynetApplyPickneglogsoftmaxOne(const dynetExpression_t *x, uint32_t v,
    dynetExpression_t **newobj);

/* Returns the negative log-probability of one class per batch element. */
DYNET_C_API DYNET_C_STATUS dynetApplyPickneglogsoftmax(const dynetExpression_t *x, const uint32_t *v, size_t n,
    dynetExpression_t **newobj);

/* Returns the softmax along axis `d`. */
DYNET_C_API DYNET_C_STATUS dynetApplySoftmax(const dynetExpression_t *x, uint32_t d, dynetExpression_t **newobj);

/* Returns the logarithm of the softmax along axis 0. */
DYNET_C_API DYNET_C_STATUS dynetApplyLogSoftmax(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the log-softmax over the listed rows, and minus infinity elsewhere. */
DYNET_C_API DYNET_C_STATUS dynetApplyRestrictedLogSoftmax(const dynetExpression_t *x, const uint32_t *restriction,
    size_t n, dynetExpression_t **newobj);

/* Returns the logarithm of the sum of the exponentials along axis `d`. */
DYNET_C_API DYNET_C_STATUS dynetApplyLogsumexpDim(const dynetExpression_t *x, uint32_t d, dynetExpression_t **newobj);

/* Returns the Euclidean projection of a vector onto the probability simplex. */
DYNET_C_API DYNET_C_STATUS dynetApplySparsemax(const dynetExpression_t *x, dynetExpression_t **newobj);

/* Returns the sparsemax loss against the uniform distribution over the listed classes. */
DYNET_C_API DYNET_C_STATUS dynetApplySparsemaxLoss(const dynetExpression_t *x, const uint32_t *target_support,
    size_t n, dynetExpression_t **newobj);

/* Returns a softmax of x in which no probability exceeds its bound in y. */
DYNET_C_API DYNET_C_STATUS dynetApplyConstrainedSoftmax(const dynetExpression_t *x, const dynetExpression_t *y,
    dynetExpression_t **newobj);

/* Returns the logarithm of the softmax along axis `d`. */
DYNET_C_API DYNET_C_STATUS dynetApplyLogSoftmaxDim(const dynetExpression_t *x, uint32_t d, dynetExpression_t **newobj);

/* Returns the element type, such as `DYNET_C_F32`. */
DYNET_C_API DYNET_C_STATUS dynetGetExpressionElementType(const dynetExpression_t *expr, int32_t *retval);

/* Returns whether the node's gradient can reach a parameter. */
DYNET_C_API DYNET_C_STATUS dynetDoesExpressionNeedGradient(const dynetExpression_t *expr, DYNET_C_BOOL *retval);

/* Converts to the element type `type`. Floats are rounded to the nearest. A u32 is made by truncation, saturating at
 * both ends, with 0 for NaN. Gradients pass between float types only. */
DYNET_C_API DYNET_C_STATUS dynetApplyCast(const dynetExpression_t *x, int32_t type, dynetExpression_t **newobj);

#endif /* DYNET_C_EXPR_H_ */
