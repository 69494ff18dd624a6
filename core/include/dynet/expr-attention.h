// Multi-head attention. Include dynet/expr.h.
#pragma once

#include "dynet/operands.h"

namespace dynet {

/// Scaled dot-product attention of `queries` {d, n} over `keys` {d, m} and `values` {e, m}, which gives {e, n}. Each of
/// the heads has a consecutive range of the rows, and its scores are divided by the square root of `d / head_count`.
///
/// With `is_causal`, query i attends to the keys up to i + m - n. `dropout` applies to the attention weights.
DYNET_API Expression attention(const Expression& queries, const Expression& keys, const Expression& values,
                               unsigned head_count = 1, bool is_causal = false, float dropout = 0);
/// The same, with `bias` added to the scaled scores. Its shape is {m, n, head_count}, where the last two may be 1.
DYNET_API Expression attention(const Expression& queries, const Expression& keys, const Expression& values,
                               const Expression& bias, unsigned head_count = 1, bool is_causal = false,
                               float dropout = 0);

}  // namespace dynet
