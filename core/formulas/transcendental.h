// Exponentials, logarithms, trigonometric and hyperbolic functions.
#pragma once

#include "formulas/kernel.h"
#include "formulas/special.h"

namespace dynet::detail {

struct Exp : Unary {
  static constexpr const char* name = "exp";
  template <class V> DYNET_KERNEL V value(V x) const { return exp(x); }
  template <class V> DYNET_KERNEL V derivative(V /*x*/, V y) const { return y; }
};

struct Log : Unary {
  static constexpr const char* name = "log";
  template <class V> DYNET_KERNEL V value(V x) const { return log(x); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return 1 / x; }
};

struct Sin : Unary {
  static constexpr const char* name = "sin";
  template <class V> DYNET_KERNEL V value(V x) const { return sin(x); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return cos(x); }
};

struct Cos : Unary {
  static constexpr const char* name = "cos";
  template <class V> DYNET_KERNEL V value(V x) const { return cos(x); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return -sin(x); }
};

struct Tan : Unary {
  static constexpr const char* name = "tan";
  template <class V> DYNET_KERNEL V value(V x) const { return sin(x) / cos(x); }
  template <class V> DYNET_KERNEL V derivative(V /*x*/, V y) const { return 1 + y * y; }
};

struct Asin : Unary {
  static constexpr const char* name = "asin";
  template <class V> DYNET_KERNEL V value(V x) const { return arctangent(x / sqrt((1 - x) * (1 + x))); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return 1 / sqrt((1 - x) * (1 + x)); }
};

struct Acos : Unary {
  static constexpr const char* name = "acos";
  template <class V> DYNET_KERNEL V value(V x) const { return 2 * arctangent(sqrt((1 - x) / (1 + x))); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return -1 / sqrt((1 - x) * (1 + x)); }
};

struct Atan : Unary {
  static constexpr const char* name = "atan";
  template <class V> DYNET_KERNEL V value(V x) const { return arctangent(x); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return 1 / (1 + x * x); }
};

struct Sinh : Unary {
  static constexpr const char* name = "sinh";
  template <class V> DYNET_KERNEL V value(V x) const { return hyperbolic_sine(x); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return hyperbolic_cosine(x); }
};

struct Cosh : Unary {
  static constexpr const char* name = "cosh";
  template <class V> DYNET_KERNEL V value(V x) const { return hyperbolic_cosine(x); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return hyperbolic_sine(x); }
};

/// Past this, x * x + 1 is x * x in floats, and well before it overflows.
constexpr float kHuge = 1e9F;

struct Asinh : Unary {
  static constexpr const char* name = "asinh";
  template <class V> DYNET_KERNEL V value(V x) const {
    const V a = abs(x);
    return signed_like(x, select(a > kHuge, log(a) + kLn2, log1p(a + a * a / (1 + sqrt(1 + a * a)))));
  }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return 1 / sqrt(1 + x * x); }
};

struct Acosh : Unary {
  static constexpr const char* name = "acosh";
  template <class V> DYNET_KERNEL V value(V x) const {
    const V t = select(x < 1, V(kNaN), x - 1);
    return select(x > kHuge, log(x) + kLn2, log1p(t + sqrt(t * (t + 2))));
  }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return 1 / sqrt((x - 1) * (x + 1)); }
};

struct Atanh : Unary {
  static constexpr const char* name = "atanh";
  template <class V> DYNET_KERNEL V value(V x) const { return signed_like(x, 0.5F * log1p(2 * abs(x) / (1 - abs(x)))); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return 1 / ((1 - x) * (1 + x)); }
};

struct Erf : Unary {
  static constexpr const char* name = "erf";
  template <class V> DYNET_KERNEL V value(V x) const { return erf(x); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const {
    return 2 * std::numbers::inv_sqrtpi_v<float> * exp(-x * x);
  }
};

struct Lgamma : Unary {
  static constexpr const char* name = "lgamma";
  template <class V> DYNET_KERNEL V value(V x) const { return log_gamma(x); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return digamma(x); }
};

constexpr auto kTranscendentalKernels =
    unary_kernels<Exp, Log, Sin, Cos, Tan, Asin, Acos, Atan, Sinh, Cosh, Asinh, Acosh, Atanh, Erf, Lgamma>;

}  // namespace dynet::detail
