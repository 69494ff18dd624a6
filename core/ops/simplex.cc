// Projections onto the probability simplex. One small operation finds which entries are at a bound, and ordinary ones
// do the rest, which gives the gradients.
#include <algorithm>
#include <cmath>
#include <functional>

#include "base/shapes.h"
#include "ops/host.h"
#include "ops/indices.h"
#include "ops/pointwise.h"

namespace dynet {
namespace {

using namespace detail;

/// The t for which max(x - t, 0) sums to 1, and how many x are above it.
std::pair<float, float> find_threshold(std::span<float> x) {
  if (std::ranges::any_of(x, [](float score) { return std::isnan(score); })) return {kNaN, 1};
  // The largest score is at most 1 above the threshold, so only those near it need sorting.
  const float floor = std::ranges::max(x) - 1;
  const auto end = std::partition(x.begin(), x.end(), [&](float score) { return score >= floor; });
  std::sort(x.begin(), end, std::greater());
  double sum = 0, support = 0;
  for (auto score = x.begin(); score != end && (support == 0 || 1 + support * *score > sum); ++score, ++support)
    sum += *score;
  return {static_cast<float>((sum - 1) / support), static_cast<float>(support)};
}

constexpr Op kThreshold{
    .name = "sparsemax",
    .infer = [](const Operands& in) -> Result {
      check_scores(in[0], in.name);
      return {.dim = Dim({1}, in[0].bd), .aux = 1};
    },
    .forward =
        [](Batch& batch) {
          const HostCopy x(batch, batch.inputs(0), batch.length(0)), y(batch, batch.outputs(), 1),
              support(batch, batch.aux(), 1);
          for (std::size_t i = 0; i < batch.count(); ++i) {
            std::tie(y.values()[0], support.values()[0]) = find_threshold(x.read(i));
            y.write(i);
            support.write(i);
          }
        },
    .backward =
        [](Batch& batch) {
          if (const Addresses dx = batch.input_gradients(0)) {
            map(batch.backend(), OnSupport(), {batch.count(), batch.length(0)},
                {batch.inputs(0), batch.outputs(), batch.output_gradients(), batch.aux()}, {dx});
          }
        },
};

/// Sets `held` to 1 for the entries that end at their bound, else to 0. Free entries share the mass that is left in
/// proportion to exp(x), so entries reach their bounds in the order of x - ln(bound).
void find_held(std::span<const float> x, std::span<const float> bounds, std::span<float> held) {
  std::ranges::fill(held, 0);
  std::vector<std::pair<double, std::size_t>> order;
  order.reserve(x.size());
  for (std::size_t i = 0; i < x.size(); ++i) {
    const double pressure = x[i] - std::log(std::max<double>(bounds[i], 0));
    order.emplace_back(std::isnan(pressure) ? -kInfinity : pressure, i);
  }
  std::ranges::sort(order, std::greater());
  // The log-sum-exp of the scores from each position on.
  std::vector<double> log_sums(x.size() + 1, -kInfinity);
  for (std::size_t at = x.size(); at-- > 0;) {
    const auto [low, high] = std::minmax<double>({log_sums[at + 1], x[order[at].second]});
    log_sums[at] = low == -kInfinity ? high : high + std::log1p(std::exp(low - high));
  }
  double mass = 1;
  for (std::size_t at = 0; at < x.size(); ++at) {
    const std::size_t i = order[at].second;
    if (!(mass * std::exp(x[i] - log_sums[at]) > bounds[i])) break;
    held[i] = 1;
    mass -= bounds[i];
  }
}

constexpr Op kHeldAtBound{
    .name = "constrained_softmax",
    .infer = [](const Operands& in) -> Result {
      check_scores(in[0], in.name);
      return {with_batch(in[0], total_shape(in).dim.bd)};
    },
    .forward =
        [](Batch& batch) {
          const std::size_t n = batch.length();
          const HostCopy x(batch, batch.inputs(0), n), bounds(batch, batch.inputs(1), n),
              held(batch, batch.outputs(), n);
          for (std::size_t i = 0; i < batch.count(); ++i) {
            find_held(x.read(i), bounds.read(i), held.values());
            held.write(i);
          }
        },
};

/// Both results stay the same if a constant is added to all scores, and are most precise near zero.
Expression relative_to_peak(const Expression& x, const char* operation) {
  check_scores(x.dim(), operation);
  return x - max_dim(reshape(nobackprop(x), {x.dim().rows()}));
}

}  // namespace

Expression sparsemax(const Expression& x) {
  return compose(x, "sparsemax", [&] {
    const Expression scores = relative_to_peak(x, "sparsemax");
    return rectify(scores - record(kThreshold, {scores}));
  });
}

Expression sparsemax_loss(const Expression& x, const Indices& support) {
  const char* name = "sparsemax_loss";
  const auto size = static_cast<float>(count_of(support, name));
  require(size > 0, name, ": the target support is empty");
  return compose(x, name, [&] {
    const Expression scores = relative_to_peak(x, name), threshold = record(kThreshold, {scores});
    // Over the support, x^2 - t^2 is p^2 + 2 t p, and p sums to 1.
    const Expression conjugate = (squared_norm(rectify(scores - threshold)) + 1 / size) * 0.5F + threshold;
    return rectify(conjugate - mean_elems(select_rows(scores, support)));
  });
}

Expression constrained_softmax(const Expression& x, const Expression& bounds) {
  return compose(x, kHeldAtBound.name, [&] {
    const Expression held = record(kHeldAtBound, {x, bounds});
    // Capping keeps an infinite bound, which is never held, from giving 0 times infinity.
    const Expression capped = min(reshape(bounds, x.dim().single_batch()), constant(*x.pg, {1}, 2));
    const Expression fixed = cmult(held, capped);
    const Expression shares = cmult(softmax(x + held * -1e30F), 1 - held);
    return fixed + cmult(shares, 1 - sum_elems(fixed));
  });
}

}  // namespace dynet
