// The number type that formulas get on a GPU. It is a class so that they find its functions, as they do a vector's.
#pragma once

#include <cmath>
#include <cstdint>

#include "cuda/kernels/operand_list.h"

namespace dynet::detail::gpu {

struct Number {
  Number() = default;
  constexpr Number(float value) : raw(value) {}

  friend constexpr Number operator-(Number a) { return -a.raw; }
  friend constexpr Number operator+(Number a, Number b) { return a.raw + b.raw; }
  friend constexpr Number operator-(Number a, Number b) { return a.raw - b.raw; }
  friend constexpr Number operator*(Number a, Number b) { return a.raw * b.raw; }
  friend constexpr Number operator/(Number a, Number b) { return a.raw / b.raw; }
  friend constexpr bool operator<(Number a, Number b) { return a.raw < b.raw; }
  friend constexpr bool operator>(Number a, Number b) { return a.raw > b.raw; }
  friend constexpr bool operator<=(Number a, Number b) { return a.raw <= b.raw; }
  friend constexpr bool operator>=(Number a, Number b) { return a.raw >= b.raw; }
  friend constexpr bool operator==(Number a, Number b) { return a.raw == b.raw; }

  float raw;
};

DYNET_KERNEL inline Number select(bool condition, Number yes, Number no) { return condition ? yes : no; }
DYNET_KERNEL inline bool is_nan(Number x) { return std::isnan(x.raw); }
/// Both give `a` if either operand is NaN.
DYNET_KERNEL inline Number min(Number a, Number b) { return b < a ? b : a; }
DYNET_KERNEL inline Number max(Number a, Number b) { return a < b ? b : a; }

DYNET_KERNEL inline Number abs(Number x) { return fabsf(x.raw); }
DYNET_KERNEL inline Number floor(Number x) { return floorf(x.raw); }
DYNET_KERNEL inline Number ceil(Number x) { return ceilf(x.raw); }
DYNET_KERNEL inline Number round(Number x) { return roundf(x.raw); }
DYNET_KERNEL inline Number sqrt(Number x) { return sqrtf(x.raw); }
DYNET_KERNEL inline Number tanh(Number x) { return tanhf(x.raw); }
DYNET_KERNEL inline Number erf(Number x) { return erff(x.raw); }
/// As on the CPU, it gives 0 for a denormal. Other denormals stay, because that is what small indices are.
DYNET_KERNEL inline Number exp(Number x) { return x < -87.33654F ? 0 : expf(x.raw); }

// These are long, and many kernels use them.
[[gnu::noinline]] DYNET_KERNEL inline Number log(Number x) { return logf(x.raw); }
[[gnu::noinline]] DYNET_KERNEL inline Number log1p(Number x) { return log1pf(x.raw); }
[[gnu::noinline]] DYNET_KERNEL inline Number sin(Number x) { return sinf(x.raw); }
[[gnu::noinline]] DYNET_KERNEL inline Number cos(Number x) { return cosf(x.raw); }
[[gnu::noinline]] DYNET_KERNEL inline Number pow(Number x, Number y) { return powf(x.raw, y.raw); }

/// The nearest IEEE binary16 value, with ties to even. It has 11 bits, of which none is below 2^-24.
DYNET_KERNEL inline Number round_to_half(Number x) {
  if (fabsf(x.raw) >= 65520.0F) return copysignf(HUGE_VALF, x.raw);
  // The last bit of this number is the result's, so adding it does the rounding. With `frexpf` and `ldexpf` instead,
  // nvcc 13.0 never finishes compiling.
  const Number power = cast_bits<float>(cast_bits<std::uint32_t>(x.raw) & 0x7F800000U);
  const Number rounder = max(power, 0x1p-14F) * 0x1p13F;
  return copysignf(((abs(x) + rounder) - rounder).raw, x.raw);
}

/// Truncates and saturates, and gives 0 for NaN.
DYNET_KERNEL inline Number to_index(Number x) {
  return cast_bits<float>(x >= 0x1p32F ? UINT32_MAX : x > 0 ? static_cast<std::uint32_t>(x.raw) : 0U);
}

DYNET_KERNEL inline Number from_index(Number index) { return static_cast<float>(cast_bits<std::uint32_t>(index.raw)); }

}  // namespace dynet::detail::gpu
