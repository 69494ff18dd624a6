#include "ops/strided_copy.h"

#include <utility>

#include "base/shapes.h"
#include "graph/batch.h"
#include "graph/record.h"

namespace dynet::detail {
namespace {

struct GridAttrs {
  Dim dim;
  Placement placement;
};

template <Reach R>
Result grid_shape(const Operands& in) {
  const Dim& dim = in.attrs<GridAttrs>().dim;
  return {R == Reach::Member ? with_batch(dim, in[0].bd) : dim};
}

/// Copies between the dense result and the tensor that it is placed in.
template <Reach R>
void copy(Batch& batch, Addresses from, Addresses to, bool to_dense) {
  const Dim& dense = batch.dim();
  const Placement placed = batch.attrs<GridAttrs>().placement, own = Placement::dense(dense);
  StridedLayout grid;
  for (unsigned axis = 0; axis <= Placement::kBatch; ++axis) {
    StridedLayout::Axis next{axis < Placement::kBatch ? dense[axis]
                             : R == Reach::Batch      ? dense.bd
                                                      : 1,
                             placed.steps[axis], own.steps[axis]};
    if (!to_dense) std::swap(next.from, next.to);
    grid.append(next);
  }
  Addresses& outer = to_dense ? from : to;
  outer = batch.split({outer, placed.offset}, 1, 0);
  batch.backend().copy_strided(grid, from, to, batch.count());
}

/// A read that takes each element exactly once writes the whole gradient, which then need not be zeroed first.
template <Reach R, bool TakesEachOnce>
constexpr Op read_op(const char* name) {
  return {
      .name = name,
      .infer = grid_shape<R>,
      .forward = [](Batch& batch) { copy<R>(batch, batch.inputs(0), batch.outputs(), true); },
      .backward =
          [](Batch& batch) {
            if (const Addresses dx = TakesEachOnce ? batch.input_gradients(0) : batch.zeroed_input_gradients(0))
              copy<R>(batch, batch.output_gradients(), dx, false);
          },
      .granularity = R == Reach::Member ? BatchGranularity::Element : BatchGranularity::Node,
      .any_type = true,
  };
}

constexpr Op kReadMembers = read_op<Reach::Member, false>("strided read"),
             kReadBatch = read_op<Reach::Batch, false>("strided read");
constexpr Op kPermute = read_op<Reach::Member, true>("transpose");

Expression read_with(const Op& op, const Expression& x, const Dim& dim, Placement placement) {
  // Within a member the batch plays no part, and must not keep nodes apart.
  const bool per_member = op.granularity == BatchGranularity::Element;
  if (per_member) placement.steps[Placement::kBatch] = 0;
  return record(op, {x}, GridAttrs{canonical(per_member ? dim.single_batch() : dim, op.name), placement});
}

}  // namespace

Placement Placement::dense(const Dim& dim) {
  Placement placement;
  std::uint32_t step = 1;
  for (unsigned axis = 0; axis <= kBatch; step *= dim[axis++]) placement.steps[axis] = step;
  return placement;
}

Expression read_grid(const Expression& x, const Dim& dim, const Placement& placement, Reach reach) {
  return read_with(reach == Reach::Member ? kReadMembers : kReadBatch, x, dim, placement);
}

Expression permute(const Expression& x, const Dim& dim, const Placement& placement) {
  return read_with(kPermute, x, dim, placement);
}

}  // namespace dynet::detail
