// Fused recurrent steps, for the builders.
#pragma once

#include "dynet/rnn.h"

namespace dynet::detail {

/// One LSTM step. `projected` is the bias plus the input's product: a node of its own, so that all time steps share one
/// product. `previous` is empty for zeros.
CellState lstm_step(const Expression& projected, const Expression& recurrent, const CellState& previous,
                    float forget_bias);

/// Activates the four blocks of `sums`, as `vanilla_lstm_gates` does.
Expression lstm_gates(const Expression& sums, float forget_bias);

/// A value before its activation: `base + matrix * right`, or `base` alone if `right` is empty. The node that activates
/// it computes the product too.
struct GateSum {
  const Expression &base, &matrix, &right;
};

/// `old + sig(gate) . (tanh(candidate) - old)`. `old` is empty for zeros.
Expression blend(const GateSum& candidate, const Expression& gate, const Expression& old);
/// `sig(gate) . x`.
Expression gated(const GateSum& gate, const Expression& x);
/// `sig(gate) . tanh(x)`.
Expression gated_tanh(const GateSum& gate, const Expression& x);

/// `base + matrix * right`, or `base` if `right` is empty. Unlike one `affine_transform` over several terms, it fixes
/// their order, and so keeps an input's product off the recurrent chain.
inline Expression plus_product(const Expression& base, const Expression& matrix, const Expression& right) {
  return is_empty(right) ? base : affine_transform({base, matrix, right});
}

/// Tells the products of a node that was just made whether it will meet many operands, where its origin misleads.
Expression with_sharing(const Expression& matrix, bool shared);

}  // namespace dynet::detail
