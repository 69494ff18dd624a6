// Generated from capi/spec by scripts/generate. Do not edit.
#include "ops/pointwise.h"

namespace dynet {

Expression cmult(const Expression& x, const Expression& y) {
  return detail::pointwise(detail::Multiply{}, x, y);
}

Expression cdiv(const Expression& x, const Expression& y) {
  return detail::pointwise(detail::Divide{}, x, y);
}

Expression square(const Expression& x) {
  return detail::pointwise(detail::Square{}, x);
}

Expression sqrt(const Expression& x) {
  return detail::pointwise(detail::Sqrt{}, x);
}

Expression exp(const Expression& x) {
  return detail::pointwise(detail::Exp{}, x);
}

Expression log(const Expression& x) {
  return detail::pointwise(detail::Log{}, x);
}

Expression tanh(const Expression& x) {
  return detail::pointwise(detail::Tanh{}, x);
}

Expression logistic(const Expression& x) {
  return detail::pointwise(detail::Logistic{}, x);
}

Expression rectify(const Expression& x) {
  return detail::pointwise(detail::Rectify{}, x);
}

Expression abs(const Expression& x) {
  return detail::pointwise(detail::Abs{}, x);
}

Expression cube(const Expression& x) {
  return detail::pointwise(detail::Cube{}, x);
}

Expression erf(const Expression& x) {
  return detail::pointwise(detail::Erf{}, x);
}

Expression sin(const Expression& x) {
  return detail::pointwise(detail::Sin{}, x);
}

Expression cos(const Expression& x) {
  return detail::pointwise(detail::Cos{}, x);
}

Expression tan(const Expression& x) {
  return detail::pointwise(detail::Tan{}, x);
}

Expression asin(const Expression& x) {
  return detail::pointwise(detail::Asin{}, x);
}

Expression acos(const Expression& x) {
  return detail::pointwise(detail::Acos{}, x);
}

Expression atan(const Expression& x) {
  return detail::pointwise(detail::Atan{}, x);
}

Expression sinh(const Expression& x) {
  return detail::pointwise(detail::Sinh{}, x);
}

Expression cosh(const Expression& x) {
  return detail::pointwise(detail::Cosh{}, x);
}

Expression asinh(const Expression& x) {
  return detail::pointwise(detail::Asinh{}, x);
}

Expression acosh(const Expression& x) {
  return detail::pointwise(detail::Acosh{}, x);
}

Expression atanh(const Expression& x) {
  return detail::pointwise(detail::Atanh{}, x);
}

Expression lgamma(const Expression& x) {
  return detail::pointwise(detail::Lgamma{}, x);
}

Expression log_sigmoid(const Expression& x) {
  return detail::pointwise(detail::LogSigmoid{}, x);
}

Expression selu(const Expression& x) {
  return detail::pointwise(detail::Selu{}, x);
}

Expression softsign(const Expression& x) {
  return detail::pointwise(detail::Softsign{}, x);
}

Expression elu(const Expression& x, float alpha) {
  return detail::pointwise(detail::Elu{.alpha = alpha}, x);
}

Expression silu(const Expression& x, float beta) {
  return detail::pointwise(detail::Silu{.beta = beta}, x);
}

Expression scale_gradient(const Expression& x, float lambd) {
  return detail::pointwise(detail::ScaleGradient{.lambd = lambd}, x);
}

Expression pairwise_rank_loss(const Expression& x, const Expression& y, float m) {
  return detail::pointwise(detail::RankMargin{.m = m}, x, y);
}

Expression min(const Expression& x, const Expression& y) {
  return detail::pointwise(detail::Minimum{}, x, y);
}

Expression max(const Expression& x, const Expression& y) {
  return detail::pointwise(detail::Maximum{}, x, y);
}

Expression leaky_relu(const Expression& x, float alpha) {
  return detail::pointwise(detail::LeakyRelu{.alpha = alpha}, x);
}

Expression gelu(const Expression& x) {
  return detail::pointwise(detail::Gelu{}, x);
}

Expression gelu_tanh(const Expression& x) {
  return detail::pointwise(detail::GeluTanh{}, x);
}

Expression logaddexp(const Expression& x, const Expression& y) {
  return detail::pointwise(detail::LogAddExp{}, x, y);
}

}  // namespace dynet
