// Turns a formula into an operation: its shape rule, its batching rule and its loops.
#pragma once

#include <cstddef>
#include <span>
#include <type_traits>

#include "graph/batch.h"
#include "graph/record.h"

namespace dynet::detail {

/// Extents of 1 stretch, with the shapes aligned at the first axis.
Result broadcast_shape(const Operands& in);
/// One number per batch member, from operands of equal extents.
Result total_shape(const Operands& in);

/// Cuts the members of a binary operation into runs along which each operand either advances or stays put. Where
/// those would be many and very short, it stretches the operands in memory instead.
class Broadcast {
 public:
  explicit Broadcast(Batch& batch);

  OperandShape extent() const { return {batch_.count() * runs_, length_}; }
  /// Bit i says that operand i is one number along a run.
  unsigned scalars() const { return scalars_; }
  bool stretches(std::size_t slot) const { return batch_.length(slot) != batch_.length(); }
  /// From a list of members to a list of runs.
  Addresses result(Addresses members) const { return batch_.split(members, runs_, length_); }
  Addresses operand(std::size_t slot, Addresses members) const;
  /// Whether each element of the operand's gradient is a sum over more than `kMaxSequentialTerms` runs.
  bool has_long_sums(std::size_t slot) const;
  /// Adds `terms`, which have the shape of the result, to an operand's gradient by blocked summation. With
  /// `is_summed_per_run`, each run of `terms` is one number.
  void reduce_to_operand(std::size_t slot, Addresses terms, Addresses members, bool is_summed_per_run = false) const;
  /// Where to write the runs of an operand's gradient. `deliver` then completes it in `members`.
  Addresses gradient(std::size_t slot, Addresses members) const;
  void deliver(std::size_t slot, Addresses runs, Addresses members) const;

  /// Calls `body` with `scalars()` as a constant.
  template <class Body>
  void dispatch(const Body& body) const {
    if (scalars_ == 0) body(std::integral_constant<unsigned, 0>());
    if (scalars_ == 1) body(std::integral_constant<unsigned, 1>());
    if (scalars_ == 2) body(std::integral_constant<unsigned, 2>());
  }

 private:
  bool is_copied(std::size_t slot) const { return copies_ && stretches(slot); }
  bool is_scalar(std::size_t slot) const { return (scalars_ >> slot & 1) != 0; }
  /// The length of a run of the operand's gradient, before it is summed over the runs.
  std::size_t get_gradient_length(std::size_t slot) const { return is_scalar(slot) ? 1 : length_; }
  /// From an operand to the result, or back.
  StridedLayout stretching(std::size_t slot, bool reversed) const;

  Batch& batch_;
  std::size_t length_, runs_ = 1;
  unsigned scalars_ = 0, first_outer_axis_ = 0;
  bool copies_ = false;
};

template <class F>
void unary_forward(Batch& batch) {
  batch.map(Value<F>{.formula = batch.attrs<F>()}, {batch.inputs(0)}, {batch.outputs()});
}

template <class F>
void unary_backward(Batch& batch) {
  if (const Addresses dx = batch.input_gradients(0)) {
    batch.map(Gradient<F, 0>{.formula = batch.attrs<F>()}, {batch.output_gradients(), batch.outputs(), batch.inputs(0)},
              {dx});
  }
}

template <class F>
void binary_forward(Batch& batch) {
  const Broadcast runs(batch);
  runs.dispatch([&](auto scalars) {
    map(batch.backend(), Value<F, scalars>{.formula = batch.attrs<F>()}, runs.extent(),
        {runs.operand(0, batch.inputs(0)), runs.operand(1, batch.inputs(1))}, {runs.result(batch.outputs())});
  });
}

template <class F>
void binary_backward(Batch& batch) {
  const Broadcast runs(batch);
  const Addresses dy = batch.output_gradients();
  std::array<OperandList, 4> inputs;
  const auto send = [&](auto slot) {
    if (std::is_same_v<F, Add> && !runs.stretches(slot)) return batch.pass_gradient(slot, dy);
    const Addresses dx = runs.stretches(slot) ? batch.zeroed_input_gradients(slot) : batch.input_gradients(slot);
    if (dx == nullptr) return;
    if (std::is_same_v<F, Add> && runs.has_long_sums(slot)) return runs.reduce_to_operand(slot, dy, dx);
    if (inputs[0].list == nullptr) {
      inputs = {runs.result(dy), runs.result(batch.outputs()), runs.operand(0, batch.inputs(0)),
                runs.operand(1, batch.inputs(1))};
    }
    const Addresses targets = runs.gradient(slot, dx);
    runs.dispatch([&](auto scalars) {
      map(batch.backend(), Gradient<F, slot, scalars>{.formula = batch.attrs<F>()}, runs.extent(), inputs, {targets});
    });
    runs.deliver(slot, targets, dx);
  };
  send(std::integral_constant<std::size_t, 0>());
  send(std::integral_constant<std::size_t, 1>());
}

template <class F>
constexpr Op kUnary{.name = F::name, .infer = same_shape, .forward = unary_forward<F>, .backward = unary_backward<F>};

template <class F>
constexpr Op kBinary{
    .name = F::name, .infer = broadcast_shape, .forward = binary_forward<F>, .backward = binary_backward<F>};

template <class F, class... Expressions>
Expression pointwise(const F& formula, const Expressions&... operands) {
  static_assert(sizeof...(operands) == F::arity);
  if constexpr (F::arity == 1) {
    return record(kUnary<F>, {operands...}, formula);
  } else {
    return record(kBinary<F>, {operands...}, formula);
  }
}

/// An operation that sums a formula over each batch member. The formula is its attributes.
template <class F>
constexpr Op total_op(const char* name) {
  return {
      .name = name,
      .infer = total_shape,
      .forward =
          [](Batch& batch) {
            std::array<OperandList, F::arity> operands;
            for (std::size_t slot = 0; slot < F::arity; ++slot) operands[slot] = batch.inputs(slot);
            map(batch.backend(), Total<F>{.formula = batch.attrs<F>()}, {batch.count(), batch.length(0)}, operands,
                {batch.outputs()});
          },
      .backward =
          [](Batch& batch) {
            std::array<OperandList, 2 + F::arity> inputs{batch.output_gradients(), batch.outputs()};
            for (std::size_t slot = 0; slot < F::arity; ++slot) inputs[2 + slot] = batch.inputs(slot);
            const auto send = [&](auto slot) {
              if (const Addresses dx = batch.input_gradients(slot)) {
                map(batch.backend(), Gradient<F, slot, 0, true>{.formula = batch.attrs<F>()},
                    {batch.count(), batch.length(0)}, inputs, {dx});
              }
            };
            send(std::integral_constant<std::size_t, 0>());
            if constexpr (F::arity == 2) send(std::integral_constant<std::size_t, 1>());
          },
  };
}

}  // namespace dynet::detail
