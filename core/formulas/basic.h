// Kernels that have no gradient: filling, copying, clipping and converting.
#pragma once

#include "formulas/unary.h"

namespace dynet::detail {

using Copy = Value<Identity>;
using Rescale = Value<ScaleShift>;

inline Rescale rescale(float scale, float shift = 0) { return {.formula = {.scale = scale, .shift = shift}}; }

struct Fill : Kernel<0> {
  float value;
  DYNET_KERNEL float operator()() const { return value; }
};

struct Clip : Kernel<1> {
  float left, right;
  template <class V> DYNET_KERNEL V operator()(V x) const { return min(max(x, V(left)), V(right)); }
};

struct RoundToHalf : Kernel<1> {
  template <class V> DYNET_KERNEL V operator()(V x) const { return round_to_half(x); }
};

/// An index is the bits of a 32-bit unsigned integer in the place of a float.
struct ToIndex : Kernel<1> {
  template <class V> DYNET_KERNEL V operator()(V x) const { return to_index(x); }
};

struct FromIndex : Kernel<1> {
  template <class V> DYNET_KERNEL V operator()(V index) const { return from_index(index); }
};

constexpr List<Fill, Clip, RoundToHalf, ToIndex, FromIndex> kBasicKernels;

}  // namespace dynet::detail
