// Activation functions.
#pragma once

#include "formulas/kernel.h"
#include "formulas/special.h"

namespace dynet::detail {

struct Tanh : Unary {
  static constexpr const char* name = "tanh";
  template <class V> DYNET_KERNEL V value(V x) const { return tanh(x); }
  template <class V> DYNET_KERNEL V derivative(V /*x*/, V y) const { return 1 - y * y; }
};

struct Logistic : Unary {
  static constexpr const char* name = "logistic";
  template <class V> DYNET_KERNEL V value(V x) const { return sigmoid(x); }
  template <class V> DYNET_KERNEL V derivative(V /*x*/, V y) const { return y * (1 - y); }
};

struct Rectify : Unary {
  static constexpr const char* name = "rectify";
  template <class V> DYNET_KERNEL V value(V x) const { return max(x, V(0)); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return select(x > 0, V(1), V(0)); }
};

struct LeakyRelu : Unary {
  static constexpr const char* name = "leaky_relu";
  float alpha;
  template <class V> DYNET_KERNEL V value(V x) const { return select(x > 0, x, alpha * x); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return select(x > 0, V(1), V(alpha)); }
};

/// x times the normal distribution function. It is computed from the tail beyond |x|, since 1 + erf would cancel.
struct Gelu : Unary {
  static constexpr const char* name = "gelu";
  /// From here on the tail is 0 in float32.
  static constexpr float kFar = 14;
  /// The tail beyond `a` divided by exp(-a^2 / 2): a minimax fit on [0, kFar], with a relative error of 6e-8.
  template <class V> DYNET_KERNEL static V scaled_tail(V a) {
    const V t = 1 / (1 + 0.25F * a);
    return t * polynomial(t, 0.0257253313F, -0.15281865F, 0.296141981F, -0.205807467F, 0.201776004F, 0.0329198731F,
                          0.103748882F, 0.0985165145F, 0.099797502F);
  }
  template <class V> DYNET_KERNEL V value(V x) const {
    const V a = min(abs(x), V(kFar));
    return max(x, V(0)) - a * scaled_tail(a) * exp(-0.5F * a * a);
  }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const {
    const V a = min(abs(x), V(kFar)), on_the_left = (scaled_tail(a) - 0.39894228F * a) * exp(-0.5F * a * a);
    return select(x > 0, 1 - on_the_left, on_the_left);
  }
};

/// The approximation x (1 + tanh(u)) / 2 with u = sqrt(2 / pi) (x + 0.044715 x^3), computed as x sigmoid(2 u).
struct GeluTanh : Unary {
  static constexpr const char* name = "gelu_tanh";
  static constexpr float kLinear = 1.59576912F, kCubic = kLinear * 0.044715F;
  /// Beyond this magnitude the sigmoid is 0 or 1 in float32.
  static constexpr float kSaturation = 11;
  template <class V> DYNET_KERNEL static V compute_gate(V x) { return sigmoid(x * (kLinear + kCubic * (x * x))); }
  template <class V> DYNET_KERNEL V value(V x) const { return max(x, V(-kSaturation)) * compute_gate(x); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const {
    const V a = min(abs(x), V(kSaturation)), gate = compute_gate(-a);
    const V at_negative = gate * (1 - a * (1 - gate) * (kLinear + 3 * kCubic * (a * a)));
    return select(x > 0, 1 - at_negative, at_negative);
  }
};

/// Split at zero, so that exp never overflows.
struct LogSigmoid : Unary {
  static constexpr const char* name = "log_sigmoid";
  template <class V> DYNET_KERNEL V value(V x) const { return min(x, V(0)) - log1p(exp(-abs(x))); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return sigmoid(-x); }
};

struct Elu : Unary {
  static constexpr const char* name = "elu";
  float alpha;
  template <class V> DYNET_KERNEL V value(V x) const { return select(x > 0, x, alpha * exp_minus_one(x)); }
  template <class V> DYNET_KERNEL V derivative(V x, V y) const { return select(x > 0, V(1), y + alpha); }
};

struct Selu : Unary {
  static constexpr const char* name = "selu";
  static constexpr float kScale = 1.05070099F, kAlpha = 1.67326324F;
  template <class V> DYNET_KERNEL V value(V x) const { return kScale * Elu{.alpha = kAlpha}.value(x); }
  template <class V> DYNET_KERNEL V derivative(V x, V y) const { return select(x > 0, V(kScale), y + kScale * kAlpha); }
};

struct Silu : Unary {
  static constexpr const char* name = "silu";
  float beta;
  template <class V> DYNET_KERNEL V value(V x) const { return x * sigmoid(beta * x); }
  template <class V> DYNET_KERNEL V derivative(V x, V y) const {
    const V s = sigmoid(beta * x);
    return s + beta * y * (1 - s);
  }
};

struct Softsign : Unary {
  static constexpr const char* name = "softsign";
  template <class V> DYNET_KERNEL V value(V x) const { return x / (1 + abs(x)); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return 1 / ((1 + abs(x)) * (1 + abs(x))); }
};

constexpr auto kActivationKernels =
    unary_kernels<Tanh, Logistic, Rectify, LeakyRelu, Gelu, GeluTanh, LogSigmoid, Elu, Selu, Silu, Softsign>;

}  // namespace dynet::detail
