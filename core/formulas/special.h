// Special functions, built from the few that every number type provides: exp, log, log1p, sqrt, sin, cos and floor.
// Each is within a few units in the last place, or about 2e-6 in absolute terms near a root of digamma or a negative
// root of lgamma.
#pragma once

#include <limits>
#include <numbers>

#include "formulas/kernel.h"

namespace dynet::detail {

constexpr float kPi = std::numbers::pi_v<float>, kLn2 = std::numbers::ln2_v<float>;
constexpr float kInfinity = std::numeric_limits<float>::infinity(), kNaN = std::numeric_limits<float>::quiet_NaN();

/// The coefficients go from the highest power down.
template <class V, class... Rest> DYNET_KERNEL V polynomial(V x, float highest, Rest... rest) {
  V sum = highest;
  ((sum = sum * x + rest), ...);
  return sum;
}

/// Gives a magnitude the sign of `x`.
template <class V> DYNET_KERNEL V signed_like(V x, V magnitude) { return select(x < 0, -magnitude, magnitude); }

template <class V> DYNET_KERNEL V sign(V x) { return select(x == 0, V(0), signed_like(x, V(1))); }

/// a - b, but 0 for equal infinities.
template <class V> DYNET_KERNEL V lead(V a, V b) { return select(a == b, V(0), a - b); }

template <class V> DYNET_KERNEL V sigmoid(V x) { return 1 / (1 + exp(-x)); }

/// exp(x) - 1 cancels near 0, where the series is short.
template <class V> DYNET_KERNEL V exp_minus_one(V x) {
  const V series = x * polynomial(x, 1.0F / 5040, 1.0F / 720, 1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1.0F);
  return select(abs(x) < 0.35F, series, exp(x) - 1);
}

/// exp(x) / 2, without overflowing early.
template <class V> DYNET_KERNEL V half_exp(V x) {
  const V root = exp(0.5F * x);
  return (0.5F * root) * root;
}

template <class V> DYNET_KERNEL V hyperbolic_cosine(V x) {
  const V half = half_exp(abs(x));
  return half + 0.25F / half;
}

template <class V> DYNET_KERNEL V hyperbolic_sine(V x) {
  const V a = abs(x), e = exp_minus_one(a);
  return signed_like(x, select(a > 20, half_exp(a), 0.5F * (e + e / (e + 1))));
}

/// The reciprocal brings the argument into [0, 1] and halving the angle into [0, 0.42], where the series converges
/// fast.
template <class V> DYNET_KERNEL V arctangent(V x) {
  const V a = abs(x), unit = select(a > 1, 1 / a, a);
  const V t = unit / (1 + sqrt(1 + unit * unit));
  const V angle =
      2 * t * polynomial(t * t, -1.0F / 15, 1.0F / 13, -1.0F / 11, 1.0F / 9, -1.0F / 7, 0.2F, -1.0F / 3, 1.0F);
  return signed_like(x, select(a > 1, kPi / 2 - angle, angle));
}

/// From here on, the asymptotic series of lgamma and digamma reach float precision with three terms.
constexpr int kAsymptoticFrom = 5;

/// Negative arguments are reflected, and small ones raised with gamma(z + 1) = z gamma(z).
template <class V> [[gnu::noinline]] DYNET_KERNEL V log_gamma(V x) {
  V z = select(x < 0, 1 - x, x), product = 1;
  for (int step = 0; step < kAsymptoticFrom; ++step) {
    product = select(z < kAsymptoticFrom, product * z, product);
    z = select(z < kAsymptoticFrom, z + 1, z);
  }
  const V r = 1 / z;
  const V stirling =
      (z - 0.5F) * (log(z) - 1) + 0.41893853F + r * polynomial(r * r, 1.0F / 1260, -1.0F / 360, 1.0F / 12);
  // That difference cancels near the roots at 1 and 2, so they are factored out of a Chebyshev fit on [0.75, 2.5].
  const V argument = select(x < 0, 1 - x, x), t = argument - 1.625F;
  const V near_roots = (argument - 1) * (argument - 2) *
                       polynomial(t, 0.000259625015F, -0.000449912517F, 0.000137396145F, -0.000252396003F,
                                  0.00108791779F, -0.0019595712F, 0.0032965918F, -0.00617988301F, 0.0119939421F,
                                  -0.0241979208F, 0.0525793703F, -0.131578895F, 0.465809637F);
  const V positive =
      select(abs(t) <= 0.875F, near_roots + 0.0F, stirling - log(product));  // Adding 0 makes -0 positive.
  const V reflected = log(kPi / abs(sin(kPi * (x - round(x))))) - positive;
  return select(abs(x) == kInfinity, V(kInfinity), select(x < 0, reflected, positive));
}

template <class V> [[gnu::noinline]] DYNET_KERNEL V digamma(V x) {
  V z = select(x < 0, 1 - x, x), sum = 0;
  for (int step = 0; step < kAsymptoticFrom; ++step) {
    sum = select(z < kAsymptoticFrom, sum + 1 / z, sum);
    z = select(z < kAsymptoticFrom, z + 1, z);
  }
  const V r = 1 / z, angle = kPi * (x - round(x));
  const V positive = log(z) - 0.5F * r - r * r * polynomial(r * r, 1.0F / 252, -1.0F / 120, 1.0F / 12) - sum;
  return select(x < 0, positive - kPi * cos(angle) / sin(angle), positive);
}

}  // namespace dynet::detail
