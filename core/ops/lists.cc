// Elementwise operations over lists.
#include <bit>

#include "backend/lines.h"
#include "base/error.h"
#include "base/shapes.h"
#include "ops/pointwise.h"

namespace dynet {
namespace {

using namespace detail;

/// For each slot in turn, the entries again.
Addresses repeat_per_slot(Batch& batch, Addresses entries) {
  Address* const list = batch.new_list(batch.arity() * batch.count());
  for (std::size_t slot = 0; slot < batch.arity(); ++slot)
    std::copy_n(entries, batch.count(), list + slot * batch.count());
  return list;
}

/// Assigns to `totals` the sum of `kernel` over the slots. Each of `inputs` has the entries of all slots. Long lists
/// are summed in blocks.
template <class K>
void sum_over_slots(Batch& batch, const K& kernel, const std::array<OperandList, K::inputs>& inputs,
                    OperandList totals) {
  const std::size_t count = batch.count(), length = batch.length();
  const std::size_t block_count = (batch.arity() + kMaxSequentialTerms - 1) / kMaxSequentialTerms;
  const OperandList blocks = block_count == 1 ? totals : batch.scratch(block_count * length);
  Address* const targets = batch.new_list(batch.arity() * count);
  for (std::size_t slot = 0; slot < batch.arity(); ++slot) {
    const std::size_t offset = blocks.offset + slot / kMaxSequentialTerms * length;
    for (std::size_t i = 0; i < count; ++i)
      targets[slot * count + i] = {blocks.list[i].get() + offset, slot % kMaxSequentialTerms > 0};
  }
  map(batch.backend(), kernel, {batch.arity() * count, length}, inputs, {targets});
  if (block_count > 1)
    map_lines(batch.backend(), kLineSum, {.inner = length, .extent = block_count}, count, {blocks}, {totals});
}

Dim common_shape(const Operands& in) { return with_batch(in[0], total_shape(in).dim.bd); }

void pass_to_all_slots(Batch& batch, Addresses gradients) {
  for (std::size_t slot = 0; slot < batch.arity(); ++slot) batch.pass_gradient(slot, gradients);
}

constexpr Op kSum{
    .name = "sum",
    .infer = [](const Operands& in) -> Result { return {common_shape(in)}; },
    .forward = [](Batch& batch) { sum_over_slots(batch, Copy(), {batch.all_inputs()}, batch.outputs()); },
    .backward = [](Batch& batch) { pass_to_all_slots(batch, batch.output_gradients()); },
};

constexpr Op kAverage{
    .name = "average",
    .infer = kSum.infer,
    .forward =
        [](Batch& batch) {
          // Dividing the terms by a power of two is exact, and keeps their sum from overflowing.
          const auto power = static_cast<float>(std::bit_ceil(batch.arity()));
          const Addresses y = batch.outputs();
          sum_over_slots(batch, rescale(1 / power), {batch.all_inputs()}, y);
          batch.map(rescale(power / static_cast<float>(batch.arity())), {y}, {y});
        },
    .backward =
        [](Batch& batch) {
          const Addresses dx = batch.gradient_memory(batch.length());
          batch.map(rescale(1 / static_cast<float>(batch.arity())), {batch.output_gradients()}, {dx});
          pass_to_all_slots(batch, dx);
        },
};

/// It keeps each element's peak over the list, then the sum of the exponentials relative to that.
constexpr Op kLogSumExp{
    .name = "logsumexp",
    .infer = [](const Operands& in) -> Result {
      return {.dim = common_shape(in).truncate(), .aux = std::size_t{2} * in[0].batch_size()};
    },
    .forward =
        [](Batch& batch) {
          const Addresses x = batch.all_inputs(), peak = batch.aux();
          const OperandList sum(peak, batch.length());
          for (std::size_t slot = 0; slot < batch.arity(); ++slot) {
            batch.map(Value<Maximum>(), {slot == 0 ? x : peak, x + slot * batch.count()}, {peak});
          }
          sum_over_slots(batch, ShiftedExp(), {x, repeat_per_slot(batch, peak)}, sum);
          batch.map(ShiftedLog(), {sum, peak}, {batch.outputs()});
        },
    .backward =
        [](Batch& batch) {
          const Addresses dy = batch.output_gradients(), peak = batch.aux();
          for (std::size_t slot = 0; slot < batch.arity(); ++slot) {
            if (const Addresses dx = batch.input_gradients(slot)) {
              batch.map(ShareOfSum(), {batch.inputs(slot), peak, OperandList(peak, batch.length()), dy}, {dx});
            }
          }
        },
};

const Expression& first_of(ExpressionList xs, const char* operation) {
  require(xs.size() > 0, operation, ": the list of operands is empty");
  return xs[0];
}

}  // namespace

Expression sum(ExpressionList xs) { return record_list(kSum, xs); }

Expression logsumexp(ExpressionList xs) { return record_list(kLogSumExp, xs); }

Expression average(ExpressionList xs) { return record_list(kAverage, xs); }

Expression max(ExpressionList xs) {
  return compose(first_of(xs, "max"), "max", [&] {
    Expression largest = xs[0];
    for (std::size_t i = 1; i < xs.size(); ++i) largest = max(largest, xs[i]);
    return largest;
  });
}

}  // namespace dynet
