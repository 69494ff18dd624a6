// The functions that formulas call on vectors. NaN and infinity come out as IEEE arithmetic gives them.
#pragma once

#include <unsupported/Eigen/SpecialFunctions>

#include "cpu/isa/vec.h"

namespace dynet::detail::DYNET_ISA {

/// Eigen's `psqrt` is an estimate that mishandles infinity, and it is no faster than the instruction.
DYNET_INLINE Vec sqrt(Vec x) {
  for (std::size_t lane = 0; lane < kLanes; ++lane) x.raw[lane] = __builtin_sqrtf(x.raw[lane]);
  return x;
}

DYNET_INLINE Mask is_nan(Vec x) { return x.raw != x.raw; }  // NOLINT(misc-redundant-expression)
DYNET_INLINE Vec abs(Vec x) { return packet::pabs(x.raw); }
DYNET_INLINE Vec floor(Vec x) { return packet::pfloor(x.raw); }
DYNET_INLINE Vec ceil(Vec x) { return packet::pceil(x.raw); }
DYNET_INLINE Vec erf(Vec x) { return packet::erf_impl<Packet>::run(x.raw); }

/// Rounds halves away from zero. Eigen 3.4 has `pround` for neither NEON nor SSE2.
DYNET_INLINE Vec round(Vec x) {
#if defined(__SSE4_1__)
  return packet::pround(x.raw);
#elif defined(__aarch64__)
  return vrndaq_f32(x.raw);
#else
  // Adding the largest float below 0.5 keeps that float itself from rounding up.
  const Vec magnitude = floor(abs(x) + 0.49999997F);
  return select(x < 0, -magnitude, magnitude);
#endif
}

/// The nearest IEEE binary16 value, with ties to even. Adding 2^13 times the power of two below a number leaves a sum
/// that has room for just 11 of its bits; subnormals all have the spacing of 2^-14.
DYNET_INLINE Vec round_to_half(Vec x) {
  const auto bits = [](Vec v) { return reinterpret_cast<Bits>(v.raw); };
  const Vec magnitude = min(abs(x), 65536.0F);
  const Vec shift = max(reinterpret_cast<Packet>(bits(magnitude) & 0x7F800000U), 0x1p-14F) * 0x1p13F;
  const Vec rounded = (magnitude + shift) - shift;
  return reinterpret_cast<Packet>(bits(select(rounded > 65504.0F, __builtin_inff(), rounded)) |
                                  (bits(x) & 0x80000000U));
}

/// Truncates and saturates, and gives 0 for NaN.
DYNET_INLINE Vec to_index(Vec x) {
  const Mask too_large = x >= 0x1p32F;
  const Bits index = __builtin_convertvector(select((x > 0) & ~too_large, x, 0).raw, Bits);
  return reinterpret_cast<Packet>(index | reinterpret_cast<Bits>(too_large));
}

DYNET_INLINE Vec from_index(Vec index) { return __builtin_convertvector(reinterpret_cast<Bits>(index.raw), Packet); }

// These are long, and many kernels use them.
[[gnu::noinline, gnu::flatten]] inline Vec sin(Vec x) { return packet::psin(x.raw); }
[[gnu::noinline, gnu::flatten]] inline Vec cos(Vec x) { return packet::pcos(x.raw); }
[[gnu::noinline, gnu::flatten]] inline Vec log(Vec x) { return packet::plog(x.raw); }
DYNET_INLINE Vec tanh(Vec x) { return packet::ptanh(x.raw); }

/// Kahan's formula: the factor x / (sum - 1) cancels the rounding error of sum = 1 + x. Eigen 3.4 has no `plog1p` for
/// NEON.
[[gnu::noinline, gnu::flatten]] inline Vec log1p(Vec x) {
  const Vec sum = x + 1, logarithm = packet::plog(sum.raw);
  return select((sum == 1) | (sum == __builtin_inff()), x, x * (logarithm / (sum - 1)));
}

/// Eigen's `pexp` takes twice the instructions, and where it overflows depends on the instruction set.
///
/// With n = round(x / ln 2) and r = x - n ln 2, this is 2^(n - 1) times 2 exp(r); halving the power keeps it a finite
/// float for n = 128. As |r| <= 0.35, the best polynomial of degree 5 errs by 1e-7. Results below 2e-38 are 0.
DYNET_INLINE Vec exp(Vec x) {
  constexpr float kLog2E = 1.44269504F;
  // ln 2 in two parts, the first so short that its product with n is exact.
  constexpr float kLn2High = 0.693359375F, kLn2Low = -2.12194440e-4F;
  // Adding 1.5 * 2^23 rounds to an integer and leaves it in the low bits; 126 makes it the exponent field of 2^(n - 1).
  constexpr float kRounder = 12582912.0F + 126;
  x = min(max(x, -87.5F), 89.0F);
  const Vec rounded = multiply_add(x, kLog2E, kRounder);
  const Vec n = rounded - kRounder;
  const Vec r = multiply_add(n, -kLn2Low, multiply_add(n, -kLn2High, x));
  // In pairs of terms: a chain of five would be longer than the processor can overlap with the next vector's.
  const Vec square = r * r;
  const Vec high =
      multiply_add(square, multiply_add(r, 0.0165805625F, 0.083796244F), multiply_add(r, 0.333352756F, 0.999982962F));
  const Vec series = multiply_add(square, high, multiply_add(r, 1.99999941F, 2.0F));
  return series * reinterpret_cast<Packet>(reinterpret_cast<Bits>(rounded.raw) << 23);
}

/// 2^(y log2 |x|) in double precision, which is several times as fast as Eigen's pairs of floats. The error before the
/// last rounding is below 1e-8, so a power that a float can hold comes out exactly.
[[gnu::noinline, gnu::flatten]] inline Vec pow(Vec x, Vec y) {
  using Wide = double __attribute__((vector_size(2 * sizeof(Packet))));
  using WideBits = std::uint64_t __attribute__((vector_size(2 * sizeof(Packet))));
  constexpr float kInfinite = __builtin_inff();
  constexpr std::int32_t kRootOfHalf = 0x3F3504F3;
  constexpr double kLog2 = 0.6931471805599453;
  // |x| is 2^e m, with m within a factor of the root of 2 from 1. Then ln m is 2 atanh(t).
  const Vec size = abs(x);
  const Mask e = (reinterpret_cast<Mask>(size.raw) - kRootOfHalf) >> 23;
  const Bits m_bits = reinterpret_cast<Bits>(size.raw) - (reinterpret_cast<Bits>(e) << 23);
  const Vec whole = select(size == 0, -kInfinite, select(size < kInfinite, __builtin_convertvector(e, Packet), size));
  const Wide m = __builtin_convertvector(reinterpret_cast<Packet>(m_bits), Wide), t = (m - 1) / (m + 1), tt = t * t;
  const Wide atanh =
      t + t * tt * ((1.0 / 3 + tt * (1.0 / 5)) + tt * tt * ((1.0 / 7 + tt * (1.0 / 9)) + tt * tt * (1.0 / 11)));
  const Wide exponent =
      __builtin_convertvector(y.raw, Wide) * (__builtin_convertvector(whole.raw, Wide) + atanh * (2 / kLog2));
  // As in `exp`, this rounds to an integer n and leaves the exponent field of 2^n in the low bits.
  constexpr double kRounder = 0x1.8p52 + 1023;
  const Wide rounded = exponent + kRounder, r = (exponent - (rounded - kRounder)) * kLog2, rr = r * r;
  const Wide high = (1.0 / 24 + r * (1.0 / 120)) + rr * ((1.0 / 720 + r * (1.0 / 5040)) + rr * (1.0 / 40320));
  const Wide series = (1 + r) + rr * ((0.5 + r * (1.0 / 6)) + rr * high);
  Vec power =
      __builtin_convertvector(series * reinterpret_cast<Wide>(reinterpret_cast<WideBits>(rounded) << 52), Packet);

  const Vec estimate = __builtin_convertvector(exponent, Packet);
  power = select((y == 0) | (size == 1), 1, select(estimate > 200, kInfinite, select(estimate < -200, 0, power)));
  const Mask is_negative = reinterpret_cast<Mask>(x.raw) < 0, is_odd = y - 2 * floor(y * 0.5F) == 1;
  return select((x < 0) & (x > -kInfinite) & (floor(y) != y), __builtin_nanf(""),
                select(is_negative & is_odd, -power, power));
}

}  // namespace dynet::detail::DYNET_ISA
