// Kernels that turn uniform draws from [0, 1), one per input, into draws from a distribution.
#pragma once

#include <cstdint>

#include "formulas/kernel.h"
#include "formulas/special.h"

namespace dynet::detail {

/// A bijection in which each input bit flips each output bit half of the time (the constants of `lowbias32`).
template <class Bits> [[gnu::always_inline]] DYNET_KERNEL inline Bits scramble(Bits x) {
  x = (x ^ x >> 16) * 0x7FEB352DU;
  x = (x ^ x >> 15) * 0x846CA68BU;
  return x ^ x >> 16;
}

/// The uniform draw at a position, in units of 2^-24. It is the same on every device.
template <class Bits> [[gnu::always_inline]] DYNET_KERNEL inline Bits uniform_draw(std::uint64_t key, Bits position) {
  return scramble(scramble(position + static_cast<std::uint32_t>(key)) ^ static_cast<std::uint32_t>(key >> 32)) >> 8;
}

struct Bernoulli : Kernel<1> {
  float p, scale;
  template <class V> DYNET_KERNEL V operator()(V u) const { return select(u < p, V(scale), V(0)); }
};

struct Uniform : Kernel<1> {
  float left, right;
  template <class V> DYNET_KERNEL V operator()(V u) const { return left + (right - left) * u; }
};

/// The Box-Muller transform.
struct Normal : Kernel<2> {
  float mean, stddev;
  template <class V> DYNET_KERNEL V operator()(V u, V v) const {
    return mean + stddev * sqrt(-2 * log(1 - u)) * cos(2 * kPi * v);
  }
};

struct Gumbel : Kernel<1> {
  float mu, beta;
  template <class V> DYNET_KERNEL V operator()(V u) const { return mu - beta * log(-log(max(u, V(1e-20F)))); }
};

constexpr List<Bernoulli, Uniform, Normal, Gumbel> kDistributionKernels;

}  // namespace dynet::detail
