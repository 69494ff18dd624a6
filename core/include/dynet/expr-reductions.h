// Reductions, which remove the axes that they reduce, and normalisation. Include dynet/expr.h.
#pragma once

#include <utility>
#include <vector>

#include "dynet/operands.h"

namespace dynet {

/// Over the elements of each batch member. A moment is the mean of x^r; a deviation divides by the count.
DYNET_API Expression sum_elems(const Expression& x);
DYNET_API Expression mean_elems(const Expression& x);
DYNET_API Expression moment_elems(const Expression& x, unsigned r);
DYNET_API Expression std_elems(const Expression& x);
DYNET_API Expression squared_norm(const Expression& x);
DYNET_API Expression l2_norm(const Expression& x);

/// Over the batch.
DYNET_API Expression sum_batches(const Expression& x);
DYNET_API Expression mean_batches(const Expression& x);
DYNET_API Expression moment_batches(const Expression& x, unsigned r);
DYNET_API Expression std_batches(const Expression& x);

/// Over the listed axes, and the batch if `batch` is set. Unless it is 0, `n` replaces the count as the divisor.
DYNET_API Expression sum_dim(const Expression& x, const std::vector<unsigned>& axes, bool batch = false);
DYNET_API Expression mean_dim(const Expression& x, const std::vector<unsigned>& axes, bool batch = false,
                              unsigned n = 0);
DYNET_API Expression moment_dim(const Expression& x, const std::vector<unsigned>& axes, unsigned r, bool batch = false,
                                unsigned n = 0);
DYNET_API Expression std_dim(const Expression& x, const std::vector<unsigned>& axes, bool batch = false,
                             unsigned n = 0);
/// The variance, with the count as the divisor.
DYNET_API Expression var_dim(const Expression& x, const std::vector<unsigned>& axes, bool batch = false);
DYNET_API Expression prod_dim(const Expression& x, const std::vector<unsigned>& axes, bool batch = false);
/// Over axis 0, then over axis 1.
DYNET_API Expression sum_rows(const Expression& x);
DYNET_API Expression sum_cols(const Expression& x);
DYNET_API Expression average_cols(const Expression& x);

/// Inclusive running sums.
DYNET_API Expression cumsum(const Expression& x, unsigned axis);
/// On a tie, the first position gets the gradient.
DYNET_API Expression max_dim(const Expression& x, unsigned axis = 0);
DYNET_API Expression min_dim(const Expression& x, unsigned axis = 0);
/// A one-hot vector.
DYNET_API Expression argmax(const Expression& x, GradientMode mode);
/// The `k` largest along an axis, in their original order.
DYNET_API Expression kmax_pooling(const Expression& x, unsigned k, unsigned axis = 1);
/// The positions, of type u32, of the `k` largest or smallest along an axis, with the best first. Of equal elements the
/// earlier comes first, and NaN comes last.
DYNET_API Expression topk_indices(const Expression& x, unsigned k, unsigned axis = 0, bool descending = true);
/// Those elements, and their positions.
DYNET_API std::pair<Expression, Expression> topk(const Expression& x, unsigned k, unsigned axis = 0,
                                                 bool descending = true);

/// `g * (x - mean) / (std + 1e-8) + b` over all elements of a batch member.
DYNET_API Expression layer_norm(const Expression& x, const Expression& g, const Expression& b);
/// `g * (x - mean) / sqrt(variance + eps) + b` for each line along `axis`. `g` and `b` broadcast.
DYNET_API Expression layer_norm_dim(const Expression& x, const Expression& g, const Expression& b, unsigned axis = 0,
                                    float eps = 1e-9f);
/// `g * w / l2_norm(w)`.
DYNET_API Expression weight_norm(const Expression& w, const Expression& g);

}  // namespace dynet
