// Operators, and the elementwise operations that are more than a formula.
#include "base/error.h"
#include "base/shapes.h"
#include "ops/pointwise.h"

namespace dynet {
namespace {

/// Adding minus zero changes nothing, not even the sign of a zero.
Expression scale_shift(const Expression& x, float scale, float shift = -0.0F) {
  return detail::pointwise(detail::ScaleShift{.scale = scale, .shift = shift}, x);
}

template <class Formula>
Expression rounded(const Expression& x, GradientMode mode) {
  const Formula formula{};
  // Multiplying by 0 would let an infinite gradient through as NaN.
  if (mode == straight_through_gradient) return detail::pointwise(formula, x);
  return detail::compose(x, Formula::name, [&] { return detail::pointwise(formula, nobackprop(x)); });
}

}  // namespace

Expression operator-(const Expression& x) { return scale_shift(x, -1); }
Expression operator+(const Expression& x, const Expression& y) { return detail::pointwise(detail::Add(), x, y); }
Expression operator+(const Expression& x, real y) { return scale_shift(x, 1, y); }
Expression operator+(real x, const Expression& y) { return scale_shift(y, 1, x); }
Expression operator-(const Expression& x, const Expression& y) { return detail::pointwise(detail::Subtract(), x, y); }
Expression operator-(const Expression& x, real y) { return scale_shift(x, 1, -y); }
Expression operator-(real x, const Expression& y) { return scale_shift(y, -1, x); }
Expression operator*(const Expression& x, real y) { return scale_shift(x, y); }
Expression operator*(real x, const Expression& y) { return scale_shift(y, x); }
Expression operator/(const Expression& x, const Expression& y) { return cdiv(x, y); }
Expression operator/(const Expression& x, real y) { return scale_shift(x, 1 / y); }

Expression colwise_add(const Expression& x, const Expression& b) {
  const Dim &matrix = detail::dim_of(x, "colwise_add"), &bias = detail::dim_of(b, "colwise_add");
  detail::require(matrix.nd <= 2 && detail::same_extents(bias, {matrix.rows()}),
                  "colwise_add: expected a matrix and a vector of its height, got ", matrix, " and ", bias);
  return x + b;
}

Expression pow(const Expression& x, const Expression& y) {
  detail::require(detail::dim_of(y, "pow").batch_size() == 1, "pow: the exponent must be one number, got ", y.dim());
  return detail::compose(x, "pow", [&] {
    const Expression power = detail::pointwise(detail::Power(), x, y);
    return power.dim() == power.dim().truncate() ? power : reshape(power, power.dim().truncate());
  });
}

Expression round(const Expression& x, GradientMode mode) { return rounded<detail::Round>(x, mode); }
Expression ceil(const Expression& x, GradientMode mode) { return rounded<detail::Ceil>(x, mode); }
Expression floor(const Expression& x, GradientMode mode) { return rounded<detail::Floor>(x, mode); }

Expression flip_gradient(const Expression& x) { return scale_gradient(x, -1); }

}  // namespace dynet
