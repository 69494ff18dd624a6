// The terms of distances and losses.
#pragma once

#include <limits>

#include "formulas/kernel.h"
#include "formulas/special.h"

namespace dynet::detail {

struct SquaredDifference : Binary {
  template <class V> DYNET_KERNEL V value(V a, V b) const { return (a - b) * (a - b); }
  template <class V> DYNET_KERNEL V derivative_a(V a, V b, V /*y*/) const { return 2 * (a - b); }
  template <class V> DYNET_KERNEL V derivative_b(V a, V b, V /*y*/) const { return 2 * (b - a); }
};

struct AbsoluteDifference : Binary {
  template <class V> DYNET_KERNEL V value(V a, V b) const { return abs(a - b); }
  template <class V> DYNET_KERNEL V derivative_a(V a, V b, V /*y*/) const { return sign(a - b); }
  template <class V> DYNET_KERNEL V derivative_b(V a, V b, V /*y*/) const { return sign(b - a); }
};

struct Huber : Binary {
  float c;
  template <class V> DYNET_KERNEL V value(V a, V b) const {
    const V d = abs(a - b);
    return select(d < c, 0.5F * d * d, c * (d - 0.5F * c));
  }
  template <class V> DYNET_KERNEL V derivative_a(V a, V b, V /*y*/) const { return min(max(a - b, V(-c)), V(c)); }
  template <class V> DYNET_KERNEL V derivative_b(V a, V b, V /*y*/) const { return min(max(b - a, V(-c)), V(c)); }
};

/// By how much `a` fails to lead `b` by the margin.
struct RankMargin : Binary {
  static constexpr const char* name = "pairwise_rank_loss";
  float m;
  template <class V> DYNET_KERNEL V value(V a, V b) const { return max(lead(b, a) + m, V(0)); }
  template <class V> DYNET_KERNEL V derivative_a(V /*a*/, V /*b*/, V y) const { return select(y > 0, V(-1), V(0)); }
  template <class V> DYNET_KERNEL V derivative_b(V /*a*/, V /*b*/, V y) const { return select(y > 0, V(1), V(0)); }
};

/// The negative log-likelihood of the count `b`, which is a constant, under the rate exp(a).
struct Poisson : Binary {
  static constexpr const char* name = "poisson_loss";
  template <class V> DYNET_KERNEL V value(V a, V b) const { return exp(a) - b * a + log_gamma(b + 1); }
  template <class V> DYNET_KERNEL V derivative_a(V a, V b, V /*y*/) const { return exp(a) - b; }
  template <class V> DYNET_KERNEL V derivative_b(V /*a*/, V /*b*/, V /*y*/) const { return 0; }
};

/// `a` is the prediction and `b` the target. A prediction of exactly 0 or 1 that is wrong costs -ln(FLT_MIN).
struct BinaryLogLoss : Binary {
  static constexpr float kSmallest = std::numeric_limits<float>::min(), kLargest = 0.9999999F;
  template <class V> DYNET_KERNEL static V inside(V a) {
    return select(a == 0, V(kSmallest), select(a == 1, V(kLargest), a));
  }

  template <class V> DYNET_KERNEL V value(V a, V b) const {
    const V certain = select(a == b, V(0), 87.3365448F + 0 * b);
    return select((a == 0) | (a == 1), certain, -(b * log(a) + (1 - b) * log1p(-a)));
  }
  template <class V> DYNET_KERNEL V derivative_a(V a, V b, V /*y*/) const {
    return select(a == b, V(0), (1 - b) / (1 - inside(a)) - b / inside(a));
  }
  template <class V> DYNET_KERNEL V derivative_b(V a, V /*b*/, V /*y*/) const {
    return log1p(-inside(a)) - log(inside(a));
  }
};

constexpr auto kLossKernels = binary_total_kernels<SquaredDifference, AbsoluteDifference, Huber, BinaryLogLoss> +
                              binary_kernels<RankMargin, Poisson>;

}  // namespace dynet::detail
