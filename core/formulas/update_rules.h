// The trainers' rules. A rule has `states` numbers per weight, and `step` updates them and returns the new weight.
#pragma once

#include <array>
#include <cstddef>

#include "formulas/kernel.h"

namespace dynet::detail {

struct SgdRule {
  static constexpr std::size_t states = 0;
  float rate;

  template <class V> DYNET_KERNEL V step(V weight, V gradient) const { return weight - rate * gradient; }
};

struct MomentumRule {
  static constexpr std::size_t states = 1;
  float rate, momentum;

  template <class V> DYNET_KERNEL V step(V weight, V gradient, V& velocity) const {
    velocity = momentum * velocity - rate * gradient;
    return weight + velocity;
  }
};

/// Adagrad, which adds all squared gradients up, and RMSProp, which averages them.
struct RootScaledRule {
  static constexpr std::size_t states = 1;
  float rate, epsilon, keep, take;

  template <class V> DYNET_KERNEL V step(V weight, V gradient, V& squares) const {
    squares = keep * squares + take * gradient * gradient;
    return weight - rate * gradient / sqrt(squares + epsilon);
  }
};

struct AdadeltaRule {
  static constexpr std::size_t states = 2;
  float epsilon, rho, rate = 1;

  template <class V> DYNET_KERNEL V step(V weight, V gradient, V& squared_gradients, V& squared_steps) const {
    squared_gradients = rho * squared_gradients + (1 - rho) * gradient * gradient;
    const V descent = gradient * sqrt(squared_steps + epsilon) / sqrt(squared_gradients + epsilon);
    squared_steps = rho * squared_steps + (1 - rho) * descent * descent;
    return weight - rate * descent;
  }
};

struct AdamRule {
  static constexpr std::size_t states = 2;
  /// The rate includes the bias correction.
  float rate, beta_1, beta_2, epsilon;

  template <class V> DYNET_KERNEL void track(V gradient, V& m, V& v) const {
    m = beta_1 * m + (1 - beta_1) * gradient;
    v = beta_2 * v + (1 - beta_2) * gradient * gradient;
  }
  template <class V> DYNET_KERNEL V descent(V m, V v) const { return rate * m / (sqrt(v) + epsilon); }

  template <class V> DYNET_KERNEL V step(V weight, V gradient, V& m, V& v) const {
    track(gradient, m, v);
    return weight - descent(m, v);
  }
};

struct AmsgradRule {
  static constexpr std::size_t states = 3;
  AdamRule adam;

  template <class V> DYNET_KERNEL V step(V weight, V gradient, V& m, V& v, V& largest_v) const {
    adam.track(gradient, m, v);
    largest_v = max(largest_v, v);
    return weight - adam.descent(m, largest_v);
  }
};

/// Gives the logarithm of the new weight, up to a constant that `EgNormalise` removes.
struct EgRule {
  static constexpr std::size_t states = 1;
  MomentumRule momentum;

  template <class V> DYNET_KERNEL V step(V weight, V gradient, V& velocity) const {
    return momentum.step(log(weight), gradient, velocity);
  }
};

struct EgNormalise : Kernel<3> {
  static constexpr unsigned scalar_inputs = 0b110;
  float scale;

  template <class V> DYNET_KERNEL V operator()(V log_weight, V peak, V log_sum) const {
    return scale * exp((log_weight - peak) - log_sum);
  }
};

/// Positive and finite if `EgRule` can take the run. A negative weight makes it NaN.
struct EgMass : Kernel<1> {
  static constexpr bool sums = true;

  template <class V> DYNET_KERNEL V operator()(V weight) const { return sqrt(weight); }
};

/// Moves an average by `share` of the way to the true weight, which is the stored one times `scale`.
struct AverageStep : Kernel<2> {
  float share, scale;

  template <class V> DYNET_KERNEL V operator()(V average, V weight) const {
    return average + share * (weight * scale - average);
  }
};

struct UpdateScales {
  /// Clipping.
  float gradient = 1;
  /// From the stored weight to the true one, and from the new true weight to what is stored. Weight decay is in here.
  float before = 1, after = 1;
};

/// Clipping, the rule, weight decay and clearing the gradient, in one pass over memory.
/// The first output is the old weight, and the others replace the inputs.
template <class Rule> struct Update : Kernel<2 + Rule::states, 3 + Rule::states> {
  Rule rule;
  UpdateScales scales;

  template <class V, class... State>
  DYNET_KERNEL std::array<V, 3 + Rule::states> operator()(V weight, V gradient, State... state) const {
    const V stepped = rule.step(weight * scales.before, gradient * scales.gradient, state...);
    return {weight, stepped * scales.after, V(0), state...};
  }
};

constexpr List<Update<SgdRule>, Update<MomentumRule>, Update<RootScaledRule>, Update<AdadeltaRule>, Update<AdamRule>,
               Update<AmsgradRule>, Update<EgRule>, EgNormalise, EgMass, AverageStep>
    kUpdateKernels;

}  // namespace dynet::detail
