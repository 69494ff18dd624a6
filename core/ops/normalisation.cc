// Layer and weight normalisation.
#include "backend/lines.h"
#include "base/error.h"
#include "base/shapes.h"
#include "ops/pointwise.h"

namespace dynet {
namespace {

using namespace detail;

constexpr unsigned kWholeEntry = DYNET_MAX_TENSOR_DIM;

struct NormAttrs {
  unsigned axis;
  Epsilons epsilons;
};

AxisSplit lines_of(const Batch& batch) {
  const unsigned axis = batch.attrs<NormAttrs>().axis;
  return axis == kWholeEntry ? AxisSplit{.extent = batch.length()} : around_axis(batch.dim(), axis);
}

/// It keeps each line's mean, then each line's deviation.
Result norm_shape(const Operands& in) {
  Dim dim = with_batch(in[0], common_batch(in.dims, in.name));
  for (const Dim& operand : in.dims) dim.resize(std::max(dim.nd, operand.nd));
  const unsigned axis = in.attrs<NormAttrs>().axis;
  const AxisSplit shape = around_axis(dim, axis);
  return {.dim = dim, .aux = 2 * (axis == kWholeEntry ? 1 : shape.inner * shape.outer)};
}

OperandList deviations(const Batch& batch, Addresses means) { return {means, batch.signature().aux / 2}; }

/// The gain and the bias may be left out.
void norm_forward(Batch& batch) {
  const Epsilons epsilons = batch.attrs<NormAttrs>().epsilons;
  const Addresses x = batch.inputs(0), means = batch.aux();
  const std::array<OperandList, 3> results{batch.outputs(), means, deviations(batch, means)};
  if (batch.arity() == 1) {
    return map_lines(batch.backend(), Standardise<false>{.epsilons = epsilons}, lines_of(batch), batch.count(), {x},
                     results);
  }
  map_lines(batch.backend(), Standardise<true>{.epsilons = epsilons}, lines_of(batch), batch.count(),
            {x, batch.inputs(1), batch.inputs(2)}, results);
}

void norm_backward(Batch& batch) {
  const Epsilons epsilons = batch.attrs<NormAttrs>().epsilons;
  const Addresses x = batch.inputs(0), dy = batch.output_gradients(), means = batch.aux();
  if (batch.arity() == 1) {
    if (const Addresses dx = batch.input_gradients(0)) {
      map_lines(batch.backend(), StandardiseGradient<false>{.epsilons = epsilons}, lines_of(batch), batch.count(),
                {x, dy, means, deviations(batch, means)}, {dx});
    }
    return;
  }
  // One kernel writes all three, which may be the same memory, so only the last to be asked for may assign.
  std::array<OperandList, 3> targets;
  for (std::size_t slot = targets.size(); slot-- > 0;) {
    const Addresses gradients = slot == 0 ? batch.input_gradients(slot) : batch.zeroed_input_gradients(slot);
    targets[slot] = gradients != nullptr ? gradients : batch.repeat(batch.shared_scratch(batch.length()));
  }
  map_lines(batch.backend(), StandardiseGradient<true>{.epsilons = epsilons}, lines_of(batch), batch.count(),
            {x, dy, means, deviations(batch, means), batch.inputs(1)}, targets);
}

constexpr Op norm_op(const char* name, BatchGranularity granularity) {
  return {.name = name,
          .infer = norm_shape,
          .forward = norm_forward,
          .backward = norm_backward,
          .granularity = granularity};
}

constexpr Op kNormMembers = norm_op("layer_norm", BatchGranularity::Element);
constexpr Op kNormColumns = norm_op("layer_norm_dim", BatchGranularity::Column);

/// The kernel applies a gain and a bias whose entries line up with those of `x`. Any others are broadcast afterwards.
Expression normalise(const Op& op, const Expression& x, const Expression& g, const Expression& b,
                     const NormAttrs& attrs, const char* operation) {
  return compose(x, operation, [&] {
    const auto lines_up = [&](const Expression& operand) {
      const Dim& dim = dim_of(operand, operation);
      return same_extents(dim, x.dim()) ||
             (op.granularity == BatchGranularity::Column && dim.bd == 1 && same_extents(dim, {x.dim().rows()}));
    };
    return lines_up(g) && lines_up(b) ? record(op, {x, g, b}, attrs) : cmult(record(op, {x}, attrs), g) + b;
  });
}

}  // namespace

Expression layer_norm(const Expression& x, const Expression& g, const Expression& b) {
  return normalise(kNormMembers, x, g, b, {kWholeEntry, {.inside = 0, .outside = 1e-8F}}, kNormMembers.name);
}

Expression layer_norm_dim(const Expression& x, const Expression& g, const Expression& b, unsigned axis, float eps) {
  const char* name = kNormColumns.name;
  check_axis(dim_of(x, name), axis, name);
  require(eps >= 0, name, ": eps cannot be ", eps);
  return normalise(axis == 0 ? kNormColumns : kNormMembers, x, g, b,
                   {axis == 0 ? kWholeEntry : axis, {.inside = eps, .outside = 0}}, name);
}

Expression weight_norm(const Expression& w, const Expression& g) {
  require(dim_of(g, "weight_norm").batch_size() == 1, "weight_norm: the gain must be one number, got ", g.dim());
  return compose(w, "weight_norm", [&] { return cmult(w, reshape(g, Dim()) / l2_norm(w)); });
}

}  // namespace dynet
