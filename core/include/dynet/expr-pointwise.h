// Generated from capi/spec by scripts/generate. Do not edit.
// Elementwise operations. Include dynet/expr.h.
#pragma once

#include "dynet/dynet.h"

namespace dynet {

/// Returns the elementwise product.
DYNET_API Expression cmult(const Expression& x, const Expression& y);

/// Returns the elementwise quotient.
DYNET_API Expression cdiv(const Expression& x, const Expression& y);

/// Returns the square.
DYNET_API Expression square(const Expression& x);

/// Returns the square root.
DYNET_API Expression sqrt(const Expression& x);

/// Returns the exponential.
DYNET_API Expression exp(const Expression& x);

/// Returns the natural logarithm.
DYNET_API Expression log(const Expression& x);

/// Returns the hyperbolic tangent.
DYNET_API Expression tanh(const Expression& x);

/// Returns 1 / (1 + exp(-x)).
DYNET_API Expression logistic(const Expression& x);

/// Returns max(x, 0), with derivative 0 at 0.
DYNET_API Expression rectify(const Expression& x);

/// Returns the absolute value, with derivative 0 at 0.
DYNET_API Expression abs(const Expression& x);

/// Returns the cube.
DYNET_API Expression cube(const Expression& x);

/// Returns the error function.
DYNET_API Expression erf(const Expression& x);

/// Returns the sine.
DYNET_API Expression sin(const Expression& x);

/// Returns the cosine.
DYNET_API Expression cos(const Expression& x);

/// Returns the tangent.
DYNET_API Expression tan(const Expression& x);

/// Returns the inverse sine.
DYNET_API Expression asin(const Expression& x);

/// Returns the inverse cosine.
DYNET_API Expression acos(const Expression& x);

/// Returns the inverse tangent.
DYNET_API Expression atan(const Expression& x);

/// Returns the hyperbolic sine.
DYNET_API Expression sinh(const Expression& x);

/// Returns the hyperbolic cosine.
DYNET_API Expression cosh(const Expression& x);

/// Returns the inverse hyperbolic sine.
DYNET_API Expression asinh(const Expression& x);

/// Returns the inverse hyperbolic cosine.
DYNET_API Expression acosh(const Expression& x);

/// Returns the inverse hyperbolic tangent.
DYNET_API Expression atanh(const Expression& x);

/// Returns the logarithm of the magnitude of the gamma function.
DYNET_API Expression lgamma(const Expression& x);

/// Returns the logarithm of the logistic function.
DYNET_API Expression log_sigmoid(const Expression& x);

/// Returns the exponential linear unit with the self-normalizing constants.
DYNET_API Expression selu(const Expression& x);

/// Returns x / (1 + abs(x)).
DYNET_API Expression softsign(const Expression& x);

/// Returns x if it is positive, else alpha (exp(x) - 1).
DYNET_API Expression elu(const Expression& x, float alpha = 1);

/// Returns x times the logistic function of beta x.
DYNET_API Expression silu(const Expression& x, float beta = 1);

/// Returns x, and multiplies its gradient by `lambd`.
DYNET_API Expression scale_gradient(const Expression& x, float lambd = 1);

/// Returns max(0, m - x + y).
DYNET_API Expression pairwise_rank_loss(const Expression& x, const Expression& y, float m = 1);

/// Returns the elementwise minimum. On a tie, y receives the gradient.
DYNET_API Expression min(const Expression& x, const Expression& y);

/// Returns the elementwise maximum. On a tie, y receives the gradient.
DYNET_API Expression max(const Expression& x, const Expression& y);

/// Returns x if it is positive, else alpha x.
DYNET_API Expression leaky_relu(const Expression& x, float alpha = 0.01f);

/// Returns x times the standard normal distribution function of x.
DYNET_API Expression gelu(const Expression& x);

/// Returns the approximation of GELU that GPT-2 uses: x (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) / 2.
DYNET_API Expression gelu_tanh(const Expression& x);

/// Returns log(exp(x) + exp(y)), without overflow.
DYNET_API Expression logaddexp(const Expression& x, const Expression& y);

}  // namespace dynet
