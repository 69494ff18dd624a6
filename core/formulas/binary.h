// Formulas of two operands.
#pragma once

#include "formulas/kernel.h"
#include "formulas/special.h"

namespace dynet::detail {

struct Add : Binary {
  static constexpr const char* name = "add";
  template <class V> DYNET_KERNEL V value(V a, V b) const { return a + b; }
  template <class V> DYNET_KERNEL V derivative_a(V /*a*/, V /*b*/, V /*y*/) const { return 1; }
  template <class V> DYNET_KERNEL V derivative_b(V /*a*/, V /*b*/, V /*y*/) const { return 1; }
};

struct Subtract : Binary {
  static constexpr const char* name = "subtract";
  template <class V> DYNET_KERNEL V value(V a, V b) const { return a - b; }
  template <class V> DYNET_KERNEL V derivative_a(V /*a*/, V /*b*/, V /*y*/) const { return 1; }
  template <class V> DYNET_KERNEL V derivative_b(V /*a*/, V /*b*/, V /*y*/) const { return -1; }
};

struct Multiply : Binary {
  static constexpr const char* name = "cmult";
  template <class V> DYNET_KERNEL V value(V a, V b) const { return a * b; }
  template <class V> DYNET_KERNEL V derivative_a(V /*a*/, V b, V /*y*/) const { return b; }
  template <class V> DYNET_KERNEL V derivative_b(V a, V /*b*/, V /*y*/) const { return a; }
};

struct Divide : Binary {
  static constexpr const char* name = "cdiv";
  template <class V> DYNET_KERNEL V value(V a, V b) const { return a / b; }
  template <class V> DYNET_KERNEL V derivative_a(V /*a*/, V b, V /*y*/) const { return 1 / b; }
  template <class V> DYNET_KERNEL V derivative_b(V /*a*/, V b, V y) const { return -y / b; }
};

/// A tie goes to the later operand, and NaN wins.
struct Maximum : Binary {
  static constexpr const char* name = "max";
  template <class V> DYNET_KERNEL V value(V a, V b) const { return select((a > b) | is_nan(a), a, b); }
  template <class V> DYNET_KERNEL V derivative_a(V a, V b, V /*y*/) const { return select(a > b, V(1), V(0)); }
  template <class V> DYNET_KERNEL V derivative_b(V a, V b, V /*y*/) const { return select(a > b, V(0), V(1)); }
};

struct Minimum : Binary {
  static constexpr const char* name = "min";
  template <class V> DYNET_KERNEL V value(V a, V b) const { return select((a < b) | is_nan(a), a, b); }
  template <class V> DYNET_KERNEL V derivative_a(V a, V b, V /*y*/) const { return select(a < b, V(1), V(0)); }
  template <class V> DYNET_KERNEL V derivative_b(V a, V b, V /*y*/) const { return select(a < b, V(0), V(1)); }
};

struct Power : Binary {
  static constexpr const char* name = "pow";
  template <class V> DYNET_KERNEL V value(V a, V b) const { return pow(a, b); }
  template <class V> DYNET_KERNEL V derivative_a(V a, V b, V /*y*/) const {
    return select(b == 0, V(0), b * pow(a, b - 1));
  }
  template <class V> DYNET_KERNEL V derivative_b(V a, V /*b*/, V y) const { return select(y == 0, V(0), y * log(a)); }
};

struct LogAddExp : Binary {
  static constexpr const char* name = "logaddexp";
  template <class V> DYNET_KERNEL V value(V a, V b) const { return max(a, b) + log1p(exp(-abs(lead(a, b)))); }
  template <class V> DYNET_KERNEL V derivative_a(V a, V b, V /*y*/) const { return sigmoid(lead(a, b)); }
  template <class V> DYNET_KERNEL V derivative_b(V a, V b, V /*y*/) const { return sigmoid(lead(b, a)); }
};

/// Holds the result for each way in which `a` can stand to `b`. It has no derivatives.
struct Compare : Binary {
  float below = 0, same = 0, above = 0, unordered = 0;
  template <class V> DYNET_KERNEL V value(V a, V b) const {
    return select(a < b, V(below), select(a == b, V(same), select(a > b, V(above), V(unordered))));
  }
};

constexpr auto kBinaryKernels = binary_kernels<Add, Subtract, Multiply, Divide, Maximum, Minimum, Power, LogAddExp> +
                                binary_total_kernels<Multiply> +
                                List<Value<Compare, 0>, Value<Compare, 1>, Value<Compare, 2>>();

}  // namespace dynet::detail
