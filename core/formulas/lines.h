// Kernels that make several passes over each line along an axis, while it is in cache.
//
// A kernel is written for one line, and a back end decides whether vectors or threads run along a line or across
// several. The call operator gets a `Line`, which offers:
//
//   input(i), output(i)     an operand that has an element at each position
//   read(i), write(i, s)    an operand that has one number per line, as a statistic
//   sum(f), max(f), product(f)    the statistic of f over all positions; the maximum skips NaN and is finite
//   once(f)                 a statistic made from others
//   each(f)                 calls f at all positions
//   any(f)                  true if the condition f on statistics holds for this line; it may be true otherwise too,
//                           so the code that it guards must leave the results of other lines unchanged
//
// Each f gets a cursor: `at(x)` is the number of an operand or a statistic there, and `at.write(y, value)` assigns or
// adds. In a pass that is bound by arithmetic, `at.prefetch()` fetches input 0 of the next line.
#pragma once

#include "formulas/unary.h"

namespace dynet::detail {

template <std::size_t Inputs, std::size_t Outputs> struct LineKernel {
  static constexpr std::size_t inputs = Inputs;
  static constexpr std::size_t outputs = Outputs;
};

// ---- Reductions. A gradient takes x and dy, then what its comment says. ----

template <class Formula> struct LineMean : LineKernel<1, 1> {
  Formula formula;
  float divisor;
  /// If the sum overflows, x is multiplied by this power of two, whose image under `formula` is at most 2^-32.
  float overflow_scale = 0x1p-32F;

  template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
    using V = typename Line::Number;
    const auto x = line.input(0);
    const auto total = line.sum([&](auto at) { return formula.value(at(x)); });
    const auto mean = [&](auto at) { return at(total) / divisor; };
    const auto overflows = [&](auto at) { return !(abs(at(total)) < kInfinity); };
    if (!line.any(overflows)) return line.write(0, line.once(mean));
    const auto scaled = line.sum([&](auto at) { return formula.value(at(x) * overflow_scale); });
    line.write(0, line.once([&](auto at) {
      return select(overflows(at), at(scaled) / divisor / formula.value(V(overflow_scale)), mean(at));
    }));
  }
};

constexpr LineMean<Identity> kLineSum{.divisor = 1};

template <class Formula> struct LineMeanGradient : LineKernel<2, 1> {
  Formula formula;
  float divisor;
  template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
    const auto x = line.input(0), dx = line.output(0);
    const auto dy = line.read(1), share = line.once([&](auto at) { return at(dy) / divisor; });
    line.each([&](auto at) { at.write(dx, at(share) * formula.derivative(at(x), at(x))); });
  }
};

/// Whether a sum of squares is 0 or so far from 1 that terms may have overflowed or underflowed.
template <class V> DYNET_KERNEL auto is_out_of_range(V squares) {
  return !((squares > 0x1p-80F) & (squares < 0x1p120F));
}

/// A power of two that brings the largest magnitude of a line into [2^-26, 2^28], where squares are safe.
template <class Line, class Operand> DYNET_KERNEL auto find_safe_scale(const Line& line, Operand x) {
  using V = typename Line::Number;
  const auto peak = line.max([&](auto at) { return abs(at(x)); });
  return line.once([&](auto at) {
    const V down = select(at(peak) > 0x1p75F, V(0x1p-100F), select(at(peak) > 0x1p25F, V(0x1p-50F), V(1)));
    return select(at(peak) < 0x1p-75F, V(0x1p100F), select(at(peak) < 0x1p-25F, V(0x1p50F), down));
  });
}

/// The L2 norm.
struct LineNorm : LineKernel<1, 1> {
  template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
    const auto x = line.input(0);
    const auto squares = line.sum([&](auto at) { return at(x) * at(x); });
    const auto norm = [&](auto at) { return sqrt(at(squares)); };
    const auto needs_scaling = [&](auto at) { return is_out_of_range(at(squares)); };
    if (!line.any(needs_scaling)) return line.write(0, line.once(norm));
    const auto scale = find_safe_scale(line, x);
    const auto scaled = line.sum([&](auto at) { return Square().value(at(x) * at(scale)); });
    line.write(0,
               line.once([&](auto at) { return select(needs_scaling(at), sqrt(at(scaled)) / at(scale), norm(at)); }));
  }

  /// Takes the norm. A norm of 0 has the subgradient 0.
  struct Backward : LineKernel<3, 1> {
    template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
      using V = typename Line::Number;
      const auto x = line.input(0), dx = line.output(0);
      const auto dy = line.read(1), y = line.read(2);
      // The reciprocal of the norm itself may underflow.
      const auto root = line.once([&](auto at) { return select(at(y) == 0, V(0), 1 / sqrt(at(y))); });
      const auto factor = line.once([&](auto at) { return at(dy) * at(root); });
      line.each([&](auto at) { at.write(dx, (at(x) * at(root)) * at(factor)); });
    }
  };
};

/// Whether the rounding error of the mean matters beside the standard deviation.
template <class V> DYNET_KERNEL auto has_cancellation(V mean, V deviation) { return 16 * deviation < abs(mean); }

/// What `mean` lacks of the sum of `scale * x` over `divisor`. Differences from a nearby mean are exact.
template <class Line, class Operand, class Statistic>
DYNET_KERNEL auto find_mean_error(const Line& line, Operand x, const Statistic& scale, const Statistic& mean,
                                  float divisor) {
  const auto total = line.sum([&](auto at) { return at(x) * at(scale) - at(mean); });
  return line.once([&](auto at) { return (at(total) + (line.length() - divisor) * at(mean)) / divisor; });
}

/// The mean of a line, and its variance plus `epsilon` or the root of that. The two-pass algorithm serves unless it
/// cancels or leaves the range of floats; then the line is scaled and its mean is refined.
template <class Line, class Operand>
DYNET_KERNEL auto find_moments(const Line& line, Operand x, float divisor, float epsilon, bool takes_root) {
  using V = typename Line::Number;
  const auto total = line.sum([&](auto at) { return at(x); });
  const auto mean = line.once([&](auto at) { return at(total) / divisor; });
  const auto squares = line.sum([&](auto at) { return at.prefetch(), Square().value(at(x) - at(mean)); });
  const auto variance = [&](auto at) { return at(squares) / divisor; };
  const auto spread = [&](auto at) { return takes_root ? sqrt(variance(at) + epsilon) : variance(at) + epsilon; };
  const auto is_inexact = [&](auto at) {
    return is_out_of_range(variance(at)) | has_cancellation(at(mean), sqrt(variance(at)));
  };
  if (!line.any(is_inexact)) return std::array{mean, line.once(spread)};

  const auto scale = find_safe_scale(line, x);
  auto centre = line.once([](auto /*at*/) { return V(0); }), error = centre;
  // After two corrections the centre of a constant line is exact, and the third gives what a float cannot represent.
  for (int pass = 0; pass < 3; ++pass) {
    centre = line.once([&](auto at) { return at(centre) + at(error); });
    error = find_mean_error(line, x, scale, centre, divisor);
  }
  const auto scaled = line.sum([&](auto at) { return Square().value((at(x) * at(scale) - at(centre)) - at(error)); });
  const auto refined = [&](auto at) {
    const auto root = sqrt(at(scaled) / divisor) / at(scale);
    const auto square = at(scaled) / divisor / at(scale) / at(scale) + epsilon;
    return !takes_root ? square : epsilon == 0 ? root : select(root > 0x1p60F, root, sqrt(square));
  };
  return std::array{line.once([&](auto at) { return select(is_inexact(at), at(centre) / at(scale), at(mean)); }),
                    line.once([&](auto at) { return select(is_inexact(at), refined(at), spread(at)); })};
}

/// Calls `body(distance, unit)` with two functions of a cursor: `unit` is a power of two, which is 1 unless
/// `deviation` is huge, and `distance` is `unit` times the difference between x and its unrounded mean.
template <class Line, class Operand, class Statistic, class Body>
DYNET_KERNEL void with_distances(const Line& line, Operand x, const Statistic& mean, const Statistic& deviation,
                                 float divisor, const Body& body) {
  using V = typename Line::Number;
  const auto is_huge = [&](auto at) { return at(deviation) > 0x1p60F; };
  const auto is_inexact = [&](auto at) { return is_huge(at) | has_cancellation(at(mean), at(deviation)); };
  if (!line.any(is_inexact)) return body([&](auto at) { return at(x) - at(mean); }, [](auto /*at*/) { return V(1); });
  const auto unit = line.once([&](auto at) { return select(is_huge(at), V(0x1p-64F), V(1)); });
  const auto centre = line.once([&](auto at) { return at(mean) * at(unit); });
  const auto error = find_mean_error(line, x, unit, centre, divisor);
  const auto offset = line.once([&](auto at) { return select(is_inexact(at), at(error), V(0)); });
  body([&](auto at) { return (at(x) * at(unit) - at(centre)) - at(offset); }, [&](auto at) { return at(unit); });
}

/// Gives the variance or its root, and the mean.
struct LineSpread : LineKernel<1, 2> {
  float divisor;
  unsigned takes_root;
  template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
    const auto moments = find_moments(line, line.input(0), divisor, 0, takes_root != 0);
    line.write(0, moments[1]);
    line.write(1, moments[0]);
  }
};

/// Takes the result and the mean. A deviation of 0 has the subgradient 0.
struct LineSpreadGradient : LineKernel<4, 1> {
  LineSpread of;
  template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
    using V = typename Line::Number;
    const auto x = line.input(0), dx = line.output(0);
    const auto dy = line.read(1), y = line.read(2), mean = line.read(3);
    const auto deviation = line.once([&](auto at) { return of.takes_root != 0 ? at(y) : sqrt(at(y)); });
    with_distances(line, x, mean, deviation, of.divisor, [&](const auto& distance, const auto& unit) {
      const auto factor = line.once([&](auto at) {
        const V derivative = of.takes_root != 0 ? select(at(y) == 0, V(0), 1 / (at(y) * unit(at))) : 2 / unit(at);
        return derivative * (at(dy) / of.divisor);
      });
      // Unless the divisor is the length, the distances from the mean do not sum to 0.
      const auto shift = line.once([&](auto at) { return at(mean) * unit(at) * (line.length() / of.divisor - 1); });
      line.each([&](auto at) { at.write(dx, at(factor) * (distance(at) + at(shift))); });
    });
  }
};

struct LineProduct : LineKernel<1, 1> {
  template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
    const auto x = line.input(0);
    line.write(0, line.product([&](auto at) { return at(x); }));
  }
};

/// Zeros cannot be divided out of the product, so they are counted instead.
struct LineProductGradient : LineKernel<2, 1> {
  template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
    using V = typename Line::Number;
    const auto x = line.input(0), dx = line.output(0);
    const auto dy = line.read(1);
    const auto zeros = line.sum([&](auto at) { return select(at(x) == 0, V(1), V(0)); });
    const auto rest = line.product([&](auto at) { return select(at(x) == 0, V(1), at(x)); });
    line.each([&](auto at) {
      const V others =
          select(at(x) == 0, select(at(zeros) == 1, at(rest), V(0)), select(at(zeros) == 0, at(rest) / at(x), V(0)));
      at.write(dx, at(dy) * others);
    });
  }
};

// ---- The softmax family ----

/// The peak of a line, and the logarithm of the sum of exp(x - peak). They stay apart, because their sum would lose the
/// small differences between large scores.
template <class Line, class Operand> DYNET_KERNEL auto normaliser(const Line& line, Operand x) {
  const auto peak = line.max([&](auto at) { return at(x); });
  const auto total = line.sum([&](auto at) { return at.prefetch(), exp(at(x) - at(peak)); });
  return std::array{peak, line.once([&](auto at) { return log(at(total)); })};
}

struct Normaliser : LineKernel<1, 2> {
  template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
    const auto parts = normaliser(line, line.input(0));
    line.write(0, parts[0]);
    line.write(1, parts[1]);
  }
};

/// Takes the two parts of the normaliser, and gives each score dy times its probability, which is never stored.
struct NormaliserGradient : LineKernel<4, 1> {
  template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
    using V = typename Line::Number;
    const auto x = line.input(0), dx = line.output(0);
    const auto dy = line.read(1), peak = line.read(2), log_sum = line.read(3);
    // If all scores are minus infinity, so is `log_sum`; they then get no gradient.
    const auto factor = line.once([&](auto at) { return at(dy) * exp(-max(at(log_sum), V(0))); });
    line.each([&](auto at) { at.write(dx, at(factor) * exp(at(x) - at(peak))); });
  }
};

struct Softmax : LineKernel<1, 1> {
  template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
    const auto x = line.input(0), y = line.output(0);
    const auto peak = line.max([&](auto at) { return at(x); });
    const auto total = line.sum([&](auto at) { return at.prefetch(), at.write(y, exp(at(x) - at(peak))); });
    const auto scale = line.once([&](auto at) { return 1 / at(total); });
    line.each([&](auto at) { at.write(y, at(y) * at(scale)); });
  }

  /// Takes y and dy.
  struct Backward : LineKernel<2, 1> {
    template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
      const auto y = line.input(0), dy = line.input(1), dx = line.output(0);
      const auto mean = line.sum([&](auto at) { return at(y) * at(dy); });
      line.each([&](auto at) { at.write(dx, at(y) * (at(dy) - at(mean))); });
    }
  };
};

struct LogSoftmax : LineKernel<1, 1> {
  template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
    const auto x = line.input(0), y = line.output(0);
    const auto parts = normaliser(line, x);
    line.each([&](auto at) { at.write(y, (at(x) - at(parts[0])) - at(parts[1])); });
  }

  /// Takes y and dy.
  struct Backward : LineKernel<2, 1> {
    template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
      const auto y = line.input(0), dy = line.input(1), dx = line.output(0);
      const auto total = line.sum([&](auto at) { return at(dy); });
      line.each([&](auto at) { at.write(dx, at(dy) - exp(at(y)) * at(total)); });
    }
  };
};

// ---- Layer normalisation ----

/// A line is divided by sqrt(variance + inside) + outside.
struct Epsilons {
  float inside, outside;
};

/// Takes x and, if it is affine, a gain and a bias. Gives y, the mean and the deviation.
template <bool Affine> struct Standardise : LineKernel<Affine ? 3 : 1, 3> {
  Epsilons epsilons;
  template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
    const auto x = line.input(0), gain = line.input(Affine ? 1 : 0), bias = line.input(Affine ? 2 : 0);
    const auto y = line.output(0);
    const auto moments = find_moments(line, x, line.length(), epsilons.inside, true);
    with_distances(line, x, moments[0], moments[1], line.length(), [&](const auto& distance, const auto& unit) {
      const auto scale = line.once([&](auto at) { return 1 / ((at(moments[1]) + epsilons.outside) * unit(at)); });
      line.each([&](auto at) {
        const auto standard = distance(at) * at(scale);
        at.write(y, Affine ? standard * at(gain) + at(bias) : standard);
      });
    });
    line.write(1, moments[0]);
    line.write(2, moments[1]);
  }
};

/// Takes x, dy, the mean, the deviation and perhaps the gain. Gives the gradient of each operand. A deviation of 0 has
/// the subgradient 0.
template <bool Affine> struct StandardiseGradient : LineKernel<Affine ? 5 : 4, Affine ? 3 : 1> {
  Epsilons epsilons;
  template <class Line> DYNET_KERNEL void operator()(const Line& line) const {
    using V = typename Line::Number;
    const auto x = line.input(0), dy = line.input(1), gain = line.input(Affine ? 4 : 0);
    const auto dx = line.output(0), d_gain = line.output(Affine ? 1 : 0), d_bias = line.output(Affine ? 2 : 0);
    const auto mean = line.read(2), deviation = line.read(3);
    const auto d_standard = [&](auto at) { return Affine ? at(dy) * at(gain) : at(dy); };
    const auto total = line.sum(d_standard),
               through_mean = line.once([&](auto at) { return at(total) / line.length(); });
    const auto scale = line.once([&](auto at) { return 1 / (at(deviation) + epsilons.outside); });
    with_distances(line, x, mean, deviation, line.length(), [&](const auto& distance, const auto& unit) {
      const auto factor = line.once([&](auto at) { return 1 / ((at(deviation) + epsilons.outside) * unit(at)); });
      const auto standard = [&](auto at) { return distance(at) * at(factor); };
      const auto along = line.sum([&](auto at) { return d_standard(at) * standard(at); });
      const auto through_deviation = line.once(
          [&](auto at) { return select(at(deviation) == 0, V(0), at(along) / (line.length() * at(deviation))); });
      line.each([&](auto at) {
        const V incoming = at(dy), own = standard(at);
        at.write(dx, (d_standard(at) - at(through_mean)) * at(scale) - own * at(through_deviation));
        if constexpr (Affine) {
          at.write(d_gain, incoming * own);
          at.write(d_bias, incoming);
        }
      });
    });
  }
};

/// A kernel's position in this list is how a back end is told which one to run.
using AllLineKernels =
    List<LineMean<Identity>, LineMeanGradient<Identity>, LineMean<IntegerPower>, LineMeanGradient<IntegerPower>,
         LineNorm, LineNorm::Backward, LineSpread, LineSpreadGradient, LineProduct, LineProductGradient, Normaliser,
         NormaliserGradient, Softmax, Softmax::Backward, LogSoftmax, LogSoftmax::Backward, Standardise<false>,
         StandardiseGradient<false>, Standardise<true>, StandardiseGradient<true>>;

}  // namespace dynet::detail
