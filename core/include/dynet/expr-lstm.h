// The LSTM step as three operations. Include dynet/expr.h.
#pragma once

#include <vector>

#include "dynet/dynet.h"

namespace dynet {

/// With `a = Wx * x + Wh * h + b` in four blocks, the input gate sig(a0), the forget gate sig(a1 + 1), the output gate
/// sig(a2) and the candidate tanh(a3). A positive `weightnoise_std` adds fresh normal noise to `Wx`, `Wh` and `b`.
DYNET_API Expression vanilla_lstm_gates(const Expression& x, const Expression& h, const Expression& Wx,
                                        const Expression& Wh, const Expression& b, real weightnoise_std = 0);
/// `x` is the vectors `xs`, stacked.
DYNET_API Expression vanilla_lstm_gates_concat(const std::vector<Expression>& xs, const Expression& h,
                                               const Expression& Wx, const Expression& Wh, const Expression& b,
                                               real weightnoise_std = 0);
/// Multiplies `x` and `h` by masks, which get no gradient.
DYNET_API Expression vanilla_lstm_gates_dropout(const Expression& x, const Expression& h, const Expression& Wx,
                                                const Expression& Wh, const Expression& b, const Expression& mask_x,
                                                const Expression& mask_h, real weightnoise_std = 0);
DYNET_API Expression vanilla_lstm_gates_dropout_concat(const std::vector<Expression>& xs, const Expression& h,
                                                       const Expression& Wx, const Expression& Wh, const Expression& b,
                                                       const Expression& mask_x, const Expression& mask_h,
                                                       real weightnoise_std = 0);

/// The new cell: the input gate times the candidate, plus the forget gate times `old_cell`.
DYNET_API Expression vanilla_lstm_c(const Expression& old_cell, const Expression& gates);
/// The new hidden state: the output gate times tanh(cell).
DYNET_API Expression vanilla_lstm_h(const Expression& cell, const Expression& gates);

}  // namespace dynet
