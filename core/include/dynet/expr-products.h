// Products and linear algebra. Include dynet/expr.h.
#pragma once

#include "dynet/operands.h"

namespace dynet {

/// The matrix product.
DYNET_API Expression operator*(const Expression& x, const Expression& y);
/// `b + W1 * x1 + W2 * x2 + ...` for the list `{b, W1, x1, W2, x2, ...}`.
DYNET_LIST_OPERATION(affine_transform)
/// The product of `x` and a sparse matrix of shape `s`, or its transpose. Column j of that matrix has `values[i]` in
/// row `indices[i]`, for i from `offsets[j]` up to `offsets[j + 1]`; repeats add up. The indices and the offsets are of
/// type u32, and are checked when the node is evaluated. Both `x` and the values get gradients.
DYNET_API Expression sparse_matmul(const Dim& s, const Expression& values, const Expression& indices,
                                   const Expression& offsets, const Expression& x, bool sparse_on_left = true,
                                   bool transpose_sparse = false);
/// y[i,j] = sum over k of a[i,j,k] v[k], plus b[i,j].
DYNET_API Expression contract3d_1d(const Expression& a, const Expression& v);
DYNET_API Expression contract3d_1d(const Expression& a, const Expression& v, const Expression& b);
/// y[i] = sum over j and k of a[i,j,k] u[k] v[j], plus b[i].
DYNET_API Expression contract3d_1d_1d(const Expression& a, const Expression& u, const Expression& v);
DYNET_API Expression contract3d_1d_1d(const Expression& a, const Expression& u, const Expression& v,
                                      const Expression& b);
/// The sum of the elementwise product, for both.
DYNET_API Expression dot_product(const Expression& x, const Expression& y);
DYNET_API Expression trace_of_product(const Expression& x, const Expression& y);
DYNET_API Expression inverse(const Expression& x);
/// NaN for a negative determinant.
DYNET_API Expression logdet(const Expression& x);

}  // namespace dynet
