// Sums, moments and products over elements, axes and the batch.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "backend/lines.h"
#include "base/error.h"
#include "base/shapes.h"
#include "ops/pointwise.h"

namespace dynet {
namespace {

using namespace detail;

constexpr Op kSumElems = total_op<Identity>("sum_elems"), kSquaredNorm = total_op<Square>("squared_norm");

constexpr Op kCumsum{
    .name = "cumsum",
    .infer = [](const Operands& in) -> Result {
      check_axis(in[0], in.attrs<unsigned>(), in.name);
      return {in[0]};
    },
    .forward =
        [](Batch& batch) {
          batch.backend().running_sum(around_axis(batch.dim(), batch.attrs<unsigned>()), false, batch.inputs(0),
                                      batch.outputs(), batch.count());
        },
    .backward =
        [](Batch& batch) {
          if (const Addresses dx = batch.input_gradients(0)) {
            batch.backend().running_sum(around_axis(batch.dim(), batch.attrs<unsigned>()), true,
                                        batch.output_gradients(), dx, batch.count());
          }
        },
};

// ---- Over neighbouring axes, which together are one line ----

/// A bit for each axis, and then one for the batch.
using AxisSet = unsigned;
constexpr unsigned kBatchAxis = DYNET_MAX_TENSOR_DIM;

bool has(AxisSet axes, unsigned axis) { return (axes >> axis & 1) != 0; }
unsigned extent_of(const Dim& dim, unsigned axis) { return axis == kBatchAxis ? dim.bd : dim[axis]; }

enum class Statistic : unsigned { Mean, Variance, Deviation, Product, Norm };

struct ReductionAttrs {
  /// Only extents of 1 lie between the reduced axes. The removed ones have an extent of 1 by then.
  AxisSet reduced, removed;
  Statistic statistic;
  /// A mean is that of this power of the elements.
  unsigned exponent;
  float divisor;
};

Result reduced_shape(const Operands& in) {
  const auto& attrs = in.attrs<ReductionAttrs>();
  Dim dim = with_batch(in[0], has(attrs.reduced, kBatchAxis) ? 1 : in[0].bd);
  if (has(attrs.removed, 0)) dim = extend_to_axis(dim, 0, in.name);
  for (unsigned axis = dim.nd; axis-- > 0;) {
    if (has(attrs.reduced, axis)) dim.d[axis] = 1;
    if (has(attrs.removed, axis)) dim.delete_dim(axis);
  }
  const bool keeps_mean = attrs.statistic == Statistic::Variance || attrs.statistic == Statistic::Deviation;
  return {.dim = dim, .aux = keeps_mean ? dim.batch_size() : 0};
}

AxisSplit lines_of(const Batch& batch) {
  const AxisSet reduced = batch.attrs<ReductionAttrs>().reduced;
  const Dim& dim = batch.dim(0);
  AxisSplit shape;
  for (unsigned axis = 0; axis < dim.nd; ++axis)
    (has(reduced, axis) ? shape.extent : shape.extent == 1 ? shape.inner : shape.outer) *= dim[axis];
  if (has(reduced, kBatchAxis)) shape.extent *= dim.bd;
  return shape;
}

LineSpread spread_of(const ReductionAttrs& attrs) {
  return {.divisor = attrs.divisor, .takes_root = attrs.statistic == Statistic::Deviation ? 1U : 0U};
}

void reduce_forward(Batch& batch) {
  const auto attrs = batch.attrs<ReductionAttrs>();
  const auto run = [&](const auto& kernel, auto... more) {
    map_lines(batch.backend(), kernel, lines_of(batch), batch.count(), {batch.inputs(0)}, {batch.outputs(), more...});
  };
  if (attrs.statistic == Statistic::Product) return run(LineProduct());
  if (attrs.statistic == Statistic::Norm) return run(LineNorm());
  if (attrs.statistic != Statistic::Mean) return run(spread_of(attrs), batch.aux());
  if (attrs.exponent == 1) return run(LineMean<Identity>{.divisor = attrs.divisor});
  const float overflow_scale = std::ldexp(1.0F, -static_cast<int>(1 + 31 / attrs.exponent));
  run(LineMean<IntegerPower>{
      .formula = {.exponent = attrs.exponent}, .divisor = attrs.divisor, .overflow_scale = overflow_scale});
}

void reduce_backward(Batch& batch) {
  const Addresses dx = batch.input_gradients(0);
  if (dx == nullptr) return;
  const auto attrs = batch.attrs<ReductionAttrs>();
  const auto run = [&](const auto& kernel, auto... more) {
    map_lines(batch.backend(), kernel, lines_of(batch), batch.count(),
              {batch.inputs(0), batch.output_gradients(), more...}, {dx});
  };
  if (attrs.statistic == Statistic::Product) return run(LineProductGradient());
  if (attrs.statistic == Statistic::Norm) return run(LineNorm::Backward(), batch.outputs());
  if (attrs.statistic != Statistic::Mean)
    return run(LineSpreadGradient{.of = spread_of(attrs)}, batch.outputs(), batch.aux());
  if (attrs.exponent == 1) return run(LineMeanGradient<Identity>{.divisor = attrs.divisor});
  run(LineMeanGradient<IntegerPower>{.formula = {.exponent = attrs.exponent}, .divisor = attrs.divisor});
}

/// Nodes that keep the batch run together whatever their batch counts.
struct ReductionOps {
  constexpr explicit ReductionOps(const char* name)
      : per_member{.name = name, .infer = reduced_shape, .forward = reduce_forward, .backward = reduce_backward},
        over_batch(per_member) {
    over_batch.granularity = BatchGranularity::Node;
  }

  Op per_member, over_batch;
};

constexpr ReductionOps kSumDim("sum_dim"), kMeanDim("mean_dim"), kMomentDim("moment_dim"), kVarDim("var_dim"),
    kStdDim("std_dim"), kProdDim("prod_dim"), kL2Norm("l2_norm");

// ---- Over any axes of one expression, and perhaps its batch ----

class Reduction {
 public:
  Reduction(const Expression& x, std::span<const unsigned> axes, bool batch, unsigned divisor, const char* operation)
      : x_(x), dim_(dim_of(x, operation)), operation_(operation), axes_(batch ? 1U << kBatchAxis : 0) {
    double count = batch ? dim_.bd : 1;
    for (const unsigned axis : axes) {
      check_axis(dim_, axis, operation);
      require(!has(axes_, axis), operation, ": axis ", axis, " is listed twice");
      axes_ |= 1U << axis;
      count *= dim_[axis];
    }
    divisor_ = static_cast<float>(divisor != 0 ? divisor : count);
  }

  static Reduction of_axis(const Expression& x, unsigned axis, const char* operation) {
    return {x, {&axis, 1}, false, 0, operation};
  }
  static Reduction of_batch(const Expression& x, const char* operation) { return {x, {}, true, 0, operation}; }
  static Reduction of_elements(const Expression& x, const char* operation) {
    static constexpr unsigned kAxes[] = {0, 1, 2, 3, 4, 5, 6};
    return {x, std::span(kAxes).first(std::max(dim_of(x, operation).nd, 1U)), false, 0, operation};
  }

  Expression sum() const { return whole(kSumDim, Statistic::Mean, 1, 1); }
  Expression product() const { return whole(kProdDim, Statistic::Product, 1, 1); }
  Expression moment(unsigned r) const {
    require(r >= 1, operation_, ": the order must be at least 1, got ", r);
    return whole(r == 1 ? kMeanDim : kMomentDim, Statistic::Mean, r, divisor_);
  }
  Expression variance() const { return whole(kVarDim, Statistic::Variance, 1, divisor_); }
  Expression deviation() const { return whole(kStdDim, Statistic::Deviation, 1, divisor_); }
  Expression norm() const { return whole(kL2Norm, Statistic::Norm, 1, 1); }

 private:
  /// The lowest of `axes` that make one line.
  AxisSet first_line(AxisSet axes) const {
    AxisSet line = 0;
    bool has_begun = false;
    for (unsigned axis = 0; axis <= kBatchAxis; ++axis) {
      const bool counts = extent_of(dim_, axis) != 1;
      if (!has(axes, axis) && counts && has_begun) break;
      line |= axes & 1U << axis;
      has_begun |= has(axes, axis) && counts;
    }
    return line;
  }

  /// Takes `attrs.reduced` a line at a time. The power comes first, and the division and the removal last.
  Expression line_by_line(const ReductionOps& ops, Expression x, ReductionAttrs attrs) const {
    do {
      const AxisSet line = first_line(attrs.reduced);
      attrs.reduced &= ~line;
      const bool is_last = attrs.reduced == 0;
      x = record(has(line, kBatchAxis) ? ops.over_batch : ops.per_member, {x},
                 ReductionAttrs{line, is_last ? attrs.removed : 0, attrs.statistic, std::exchange(attrs.exponent, 1),
                                is_last ? attrs.divisor : 1});
    } while (attrs.reduced != 0);
    return x;
  }

  Expression whole(const ReductionOps& ops, Statistic statistic, unsigned exponent, float divisor) const {
    return compose(x_, operation_, [&] {
      if (statistic == Statistic::Mean || statistic == Statistic::Product || first_line(axes_) == axes_)
        return line_by_line(ops, x_, {axes_, axes_, statistic, exponent, divisor});
      // A variance needs all its elements in one line, so the reduced axes move to the end, next to the batch.
      std::vector<unsigned> order(dim_.nd);
      std::ranges::iota(order, 0U);
      const auto reduced = std::ranges::stable_partition(order, [&](unsigned axis) { return !has(axes_, axis); });
      const AxisSet line = (axes_ & 1U << kBatchAxis) | ((1U << dim_.nd) - (1U << (dim_.nd - reduced.size())));
      return record(has(line, kBatchAxis) ? ops.over_batch : ops.per_member, {transpose(x_, order)},
                    ReductionAttrs{line, line, statistic, exponent, divisor});
    });
  }

  const Expression& x_;
  const Dim& dim_;
  const char* operation_;
  AxisSet axes_;
  float divisor_;
};

}  // namespace

Expression sum_elems(const Expression& x) { return record(kSumElems, {x}); }

Expression mean_elems(const Expression& x) { return Reduction::of_elements(x, "mean_elems").moment(1); }

Expression moment_elems(const Expression& x, unsigned r) { return Reduction::of_elements(x, "moment_elems").moment(r); }

Expression std_elems(const Expression& x) { return Reduction::of_elements(x, "std_elems").deviation(); }

Expression squared_norm(const Expression& x) { return record(kSquaredNorm, {x}); }

Expression l2_norm(const Expression& x) { return Reduction::of_elements(x, "l2_norm").norm(); }

Expression sum_batches(const Expression& x) { return Reduction::of_batch(x, "sum_batches").sum(); }

Expression mean_batches(const Expression& x) { return Reduction::of_batch(x, "mean_batches").moment(1); }

Expression moment_batches(const Expression& x, unsigned r) {
  return Reduction::of_batch(x, "moment_batches").moment(r);
}

Expression std_batches(const Expression& x) { return Reduction::of_batch(x, "std_batches").deviation(); }

Expression sum_dim(const Expression& x, const std::vector<unsigned>& axes, bool batch) {
  return Reduction(x, axes, batch, 0, "sum_dim").sum();
}

Expression mean_dim(const Expression& x, const std::vector<unsigned>& axes, bool batch, unsigned n) {
  return Reduction(x, axes, batch, n, "mean_dim").moment(1);
}

Expression moment_dim(const Expression& x, const std::vector<unsigned>& axes, unsigned r, bool batch, unsigned n) {
  return Reduction(x, axes, batch, n, "moment_dim").moment(r);
}

Expression std_dim(const Expression& x, const std::vector<unsigned>& axes, bool batch, unsigned n) {
  return Reduction(x, axes, batch, n, "std_dim").deviation();
}

Expression var_dim(const Expression& x, const std::vector<unsigned>& axes, bool batch) {
  return Reduction(x, axes, batch, 0, "var_dim").variance();
}

Expression prod_dim(const Expression& x, const std::vector<unsigned>& axes, bool batch) {
  return Reduction(x, axes, batch, 0, "prod_dim").product();
}

Expression sum_rows(const Expression& x) { return Reduction::of_axis(x, 0, "sum_rows").sum(); }

Expression sum_cols(const Expression& x) { return Reduction::of_axis(x, 1, "sum_cols").sum(); }

Expression average_cols(const Expression& x) { return Reduction::of_axis(x, 1, "average_cols").moment(1); }

Expression cumsum(const Expression& x, unsigned axis) { return record(kCumsum, {x}, axis); }

}  // namespace dynet
