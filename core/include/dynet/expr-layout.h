// Operations that rearrange, join and select elements. Include dynet/expr.h.
#pragma once

#include <vector>

#include "dynet/operands.h"

namespace dynet {

/// `dim` has the total size of `x`, or the size of one member, in which case the batch is kept.
DYNET_API Expression reshape(const Expression& x, const Dim& dim);
/// Axis i of the result is axis `order[i]` of `x`.
DYNET_API Expression transpose(const Expression& x, const std::vector<unsigned>& order = {1, 0});

DYNET_API Expression concatenate(detail::ExpressionList xs, unsigned axis = 0);
inline Expression concatenate(const std::vector<Expression>& xs, unsigned axis = 0) {
  return concatenate(detail::ExpressionList(xs), axis);
}
inline Expression concatenate(const std::initializer_list<Expression>& xs, unsigned axis = 0) {
  return concatenate(detail::ExpressionList(xs), axis);
}
DYNET_LIST_OPERATION(concatenate_cols)
DYNET_LIST_OPERATION(concatenate_to_batch)

/// Removes the axis. A list gives one batch member per index.
DYNET_API Expression pick(const Expression& x, const detail::Indices& index, unsigned axis = 0);
/// The half-open range [begin, end) along `axis`. The whole axis gives `x` itself, and adjacent elements are not
/// copied.
DYNET_API Expression pick_range(const Expression& x, unsigned begin, unsigned end, unsigned axis = 0);
DYNET_API Expression pickrange(const Expression& x, unsigned begin, unsigned end);
/// Indices may repeat.
DYNET_API Expression select_rows(const Expression& x, const detail::Indices& rows);
DYNET_API Expression select_cols(const Expression& x, const detail::Indices& cols);
DYNET_API Expression pick_batch_elem(const Expression& x, const detail::Indices& member);
DYNET_API Expression pick_batch_elems(const Expression& x, const detail::Indices& members);
/// y[..., j, ...] = x[..., indices[..., j, ...], ...] along `axis`. The indices are of type u32, and on each other axis
/// have the extent of `x` or 1. One that is out of range is an error when the node is evaluated.
DYNET_API Expression gather(const Expression& x, const Expression& indices, unsigned axis = 0);
/// A half-open range with a step per axis. Missing entries take the whole axis; the one after the last axis is the
/// batch.
DYNET_API Expression strided_select(const Expression& x, const std::vector<int>& strides,
                                    const std::vector<int>& from = {}, const std::vector<int>& to = {});

}  // namespace dynet
