// Products in bfloat16. Two such numbers fill the place of one float, so they run on the same tiles at half the depth.
// Step k of a depth of n is paired with step k + ceil(n / 2), which needs no shuffles.
#pragma once

#include "cpu/isa/partition.h"
#include "cpu/precision.h"

namespace dynet::detail::DYNET_ISA {

/// The baseline imitates the instruction, slowly, so that its effect on a model can be tried on any processor.
#if defined(__AVX2__) && !defined(__AVX512F__)
constexpr bool kHasPairs = false;
#else
constexpr bool kHasPairs = true;
#endif

DYNET_INLINE bool uses_pairs() { return kHasPairs && products_in_bfloat16() && (kLanes < 16 || multiplies_bfloat16()); }

constexpr std::uint32_t kHighHalf = 0xFFFF0000;

/// Rounds to the nearest even bfloat16, in the high half.
DYNET_INLINE Bits round_to_bfloat16(Vec x) {
  const auto bits = reinterpret_cast<Bits>(x.raw);
  constexpr std::uint32_t kQuiet = 0x00400000;
  // NOLINTNEXTLINE(misc-redundant-expression)
  return (x.raw == x.raw ? bits + 0x7FFF + (bits >> 16 & 1) : bits | kQuiet) & kHighHalf;
}

/// `to[i]` gets the pair of `first[i]` and `second[i]`. Past its own length, `second` counts as zeros.
DYNET_INLINE void pack_bf16x2(const float* first, std::size_t length, const float* second, std::size_t second_length,
                              float* to) {
  for_each_vector(length, [&](std::size_t at, auto access) {
    const Vec other = at + kLanes <= second_length ? FullAccess::load(second + at)
                      : at < second_length         ? MaskedAccess(second_length - at).load(second + at)
                                                   : Vec(0);
    const Bits pairs = round_to_bfloat16(access.load(first + at)) >> 16 | round_to_bfloat16(other);
    access.store(to + at, reinterpret_cast<Packet>(pairs));
  });
}

/// Pairs `depth` steps of `step` floats in place, and returns the new depth.
DYNET_INLINE std::size_t pair_steps(float* steps, std::size_t step, std::size_t depth) {
  const std::size_t half = ceil_div(depth, 2);
  pack_bf16x2(steps, half * step, steps + half * step, (depth - half) * step, steps);
  return half;
}

DYNET_INLINE Vec multiply_add_pairs(Vec a, Vec b, Vec sum) {
#ifdef __AVX512F__
  // The intrinsic would need the whole file compiled for processors that have it.
  asm("vdpbf16ps %2, %1, %0" : "+v"(sum.raw) : "v"(a.raw), "v"(b.raw));
  return sum;
#else
  const auto half = [](Vec x, unsigned shift) __attribute__((always_inline)) {
    return Vec(reinterpret_cast<Packet>(reinterpret_cast<Bits>(x.raw) << shift & kHighHalf));
  };
  return multiply_add(half(a, 16), half(b, 16), multiply_add(half(a, 0), half(b, 0), sum));
#endif
}

}  // namespace dynet::detail::DYNET_ISA
