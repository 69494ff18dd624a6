// Formulas of one operand: arithmetic, powers and rounding.
#pragma once

#include "formulas/kernel.h"
#include "formulas/special.h"

namespace dynet::detail {

struct Identity : Unary {
  template <class V> DYNET_KERNEL V value(V x) const { return x; }
  template <class V> DYNET_KERNEL V derivative(V /*x*/, V /*y*/) const { return 1; }
};

struct ScaleShift : Unary {
  static constexpr const char* name = "scalar arithmetic";
  float scale, shift;
  template <class V> DYNET_KERNEL V value(V x) const { return x * scale + shift; }
  template <class V> DYNET_KERNEL V derivative(V /*x*/, V /*y*/) const { return scale; }
};

struct Square : Unary {
  static constexpr const char* name = "square";
  template <class V> DYNET_KERNEL V value(V x) const { return x * x; }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return 2 * x; }
};

struct Sqrt : Unary {
  static constexpr const char* name = "sqrt";
  template <class V> DYNET_KERNEL V value(V x) const { return sqrt(x); }
  template <class V> DYNET_KERNEL V derivative(V /*x*/, V y) const { return 0.5F / y; }
};

/// For a sum of squares that would overflow or underflow.
struct ScaledSquare : Unary {
  float scale;
  template <class V> DYNET_KERNEL V value(V x) const { return Square().value(x * scale); }
};

struct Cube : Unary {
  static constexpr const char* name = "cube";
  template <class V> DYNET_KERNEL V value(V x) const { return x * x * x; }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return 3 * x * x; }
};

struct IntegerPower : Unary {
  unsigned exponent;
  template <class V> DYNET_KERNEL static V raise(V x, unsigned times) {
    V result = 1;
    for (; times > 0; times /= 2, x = x * x) result = times % 2 == 1 ? result * x : result;
    return result;
  }
  template <class V> DYNET_KERNEL V value(V x) const { return raise(x, exponent); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const {
    return static_cast<float>(exponent) * raise(x, exponent - 1);
  }
};

struct Abs : Unary {
  static constexpr const char* name = "abs";
  template <class V> DYNET_KERNEL V value(V x) const { return abs(x); }
  template <class V> DYNET_KERNEL V derivative(V x, V /*y*/) const { return sign(x); }
};

struct ScaleGradient : Unary {
  static constexpr const char* name = "scale_gradient";
  float lambd;
  template <class V> DYNET_KERNEL V value(V x) const { return x; }
  template <class V> DYNET_KERNEL V derivative(V /*x*/, V /*y*/) const { return lambd; }
};

/// The derivatives of the rounding formulas are the straight-through ones. Here halves go away from zero.
struct Round : Unary {
  static constexpr const char* name = "round";
  template <class V> DYNET_KERNEL V value(V x) const { return round(x); }
  template <class V> DYNET_KERNEL V derivative(V /*x*/, V /*y*/) const { return 1; }
};

struct Ceil : Unary {
  static constexpr const char* name = "ceil";
  template <class V> DYNET_KERNEL V value(V x) const { return ceil(x); }
  template <class V> DYNET_KERNEL V derivative(V /*x*/, V /*y*/) const { return 1; }
};

struct Floor : Unary {
  static constexpr const char* name = "floor";
  template <class V> DYNET_KERNEL V value(V x) const { return floor(x); }
  template <class V> DYNET_KERNEL V derivative(V /*x*/, V /*y*/) const { return 1; }
};

constexpr auto kUnaryKernels =
    unary_kernels<Identity, ScaleShift, Square, Sqrt, Cube, Abs, ScaleGradient, Round, Ceil, Floor> +
    unary_total_kernels<Identity, Square> + List<Total<ScaledSquare>>();

}  // namespace dynet::detail
