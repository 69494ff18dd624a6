#include "ops/cells.h"

#include <algorithm>

#include "base/error.h"
#include "base/shapes.h"
#include "graph/batch.h"
#include "graph/record.h"

namespace dynet::detail {
namespace {

/// Passes the gradient of a sum on to the product in it.
void backward_product(Batch& batch, Addresses d_sum, std::size_t right_slot) {
  if (const Addresses d_right = batch.input_gradients(right_slot)) {
    batch.backend().matmul_transposed(batch.matrix(), d_sum, d_right, batch.count());
  }
  batch.add_matrix_gradient(d_sum);
}

// ---- The whole LSTM step ----

/// A first step has only the first argument.
enum Slot : std::size_t { kProjected, kRecurrent, kOldHidden, kOldCell };
enum Output : unsigned { kHidden, kCell };
constexpr unsigned kGates = 4;

Result lstm_shape(const Operands& in) {
  const Dim& projected = in[kProjected];
  const unsigned size = projected.rows() / kGates;
  bool fits = is_vector(projected) && projected.rows() == kGates * size;
  if (in.dims.size() > kRecurrent) {
    const Dim state({size});
    fits = fits && in[kRecurrent] == Dim({kGates * size, size}) && same_extents(in[kOldHidden], state) &&
           same_extents(in[kOldCell], state);
    require(fits, in.name, ": the gates ", projected, ", the matrix ", in[kRecurrent], " and the states ",
            in[kOldHidden], " and ", in[kOldCell], " do not fit together");
  }
  require(fits, in.name, ": expected a vector of four gates, got ", projected);
  return {.dim = Dim({size}, common_batch(in.dims, in.name)), .aux = projected.rows()};
}

Addresses old_cells(Batch& batch) {
  return batch.arity() > kOldCell ? batch.inputs(kOldCell) : batch.zeros(batch.length());
}

std::optional<LstmSequences> find_lstm_sequences(Batch& batch) {
  const std::optional<SequenceLayout> layout = batch.arity() > kRecurrent ? batch.find_sequences() : std::nullopt;
  if (!layout) return std::nullopt;
  return LstmSequences{.layout = *layout,
                       .recurrent = batch.matrix(),
                       .old_hidden = batch.inputs(kOldHidden),
                       .old_cell = batch.inputs(kOldCell),
                       .gates = batch.is_inference() ? nullptr : batch.aux(),
                       .hidden = batch.outputs(kHidden),
                       .cell = batch.outputs(kCell)};
}

/// The gradient targets of one state. Sequences may share an initial state, so its gradients go to memory of their own
/// first, and `deliver` adds them up.
class StateTargets {
 public:
  StateTargets(Batch& batch, const SequenceLayout& layout, std::size_t slot)
      : batch_(batch),
        sequence_count_(layout.get_sequence_count()),
        step_targets_(batch.new_list(batch.count())),
        initial_sources_(batch.new_list(sequence_count_)),
        initial_targets_(batch.new_list(sequence_count_)) {
    std::copy_n(batch.input_gradients(slot), batch.count(), step_targets_);
    auto* const first_entries = batch.new_list<std::uint32_t>(sequence_count_);
    for (std::size_t i = 0; i < sequence_count_; ++i) first_entries[i] = layout.entries[layout.starts[i]];
    // In list order, the target that assigns comes before those that accumulate.
    std::sort(first_entries, first_entries + sequence_count_);
    const float* const memory = batch.gradient_memory(batch.length(), sequence_count_);
    for (std::size_t i = 0; i < sequence_count_; ++i) {
      initial_sources_[i] = memory + i * batch.length();
      initial_targets_[i] = std::exchange(step_targets_[first_entries[i]], initial_sources_[i]);
    }
  }

  Addresses get_list() const { return step_targets_; }
  void deliver() const {
    map(batch_.backend(), Copy(), {sequence_count_, batch_.length()}, {initial_sources_}, {initial_targets_});
  }

 private:
  Batch& batch_;
  std::size_t sequence_count_;
  Address *step_targets_, *initial_sources_, *initial_targets_;
};

void lstm_backward_sequences(Batch& batch, const LstmSequences& sequences) {
  const Addresses d_sums = batch.gradient_memory(kGates * batch.length());
  batch.reset_term_counts();
  // These come before the output gradients, because they allocate those of all steps but the last.
  const StateTargets d_old_cell(batch, sequences.layout, kOldCell), d_old_hidden(batch, sequences.layout, kOldHidden);
  batch.get_sequence_kernels().lstm_backward(sequences, {.d_hidden = batch.output_gradients(kHidden),
                                                         .d_cell = batch.output_gradients(kCell),
                                                         .d_sums = d_sums,
                                                         .d_old_hidden = d_old_hidden.get_list(),
                                                         .d_old_cell = d_old_cell.get_list()});
  d_old_cell.deliver();
  d_old_hidden.deliver();
  batch.pass_gradient(kProjected, d_sums);
  batch.add_matrix_gradient(d_sums);
}

void lstm_forward(Batch& batch) {
  if (const std::optional<LstmSequences> sequences = find_lstm_sequences(batch)) {
    const float forget_bias = batch.attrs<LstmGates>().forget_bias;
    return batch.get_sequence_kernels().lstm_forward(*sequences, batch.inputs(kProjected), forget_bias);
  }
  const std::size_t n = batch.length();
  const Addresses gates = batch.aux(), cell = batch.outputs(kCell);
  Addresses sums = batch.inputs(kProjected);
  if (batch.arity() > kRecurrent) {
    batch.backend().matmul(batch.matrix(), batch.inputs(kOldHidden), sums, gates, batch.count());
    sums = gates;
  }
  batch.map(batch.attrs<LstmGates>(), {{sums, {sums, n}, {sums, 2 * n}, {sums, 3 * n}, old_cells(batch)}},
            {{gates, {gates, n}, {gates, 2 * n}, {gates, 3 * n}, cell}});
  batch.map(LstmOutput(), {{{gates, 2 * n}, cell}}, {batch.outputs(kHidden)});
}

void lstm_backward(Batch& batch) {
  if (const std::optional<LstmSequences> sequences = find_lstm_sequences(batch))
    return lstm_backward_sequences(batch, *sequences);
  const std::size_t n = batch.length();
  const bool first_step = batch.arity() == 1;
  const Addresses gates = batch.aux(), d_sums = batch.gradient_memory(kGates * n);
  const Addresses d_old_cell = first_step ? nullptr : batch.input_gradients(kOldCell);
  batch.map(
      LstmGradient(),
      {{gates,
        {gates, n},
        {gates, 2 * n},
        {gates, 3 * n},
        old_cells(batch),
        batch.outputs(kCell),
        batch.output_gradients(kCell),
        batch.output_gradients(kHidden)}},
      {{d_sums, {d_sums, n}, {d_sums, 2 * n}, {d_sums, 3 * n}, d_old_cell != nullptr ? d_old_cell : batch.scratch(n)}});
  batch.pass_gradient(kProjected, d_sums);
  if (!first_step) backward_product(batch, d_sums, kOldHidden);
}

constexpr Op lstm_op(std::size_t matrix_slot) {
  return {.name = "LSTM step",
          .infer = lstm_shape,
          .forward = lstm_forward,
          .backward = lstm_backward,
          .matrix_slot = matrix_slot,
          .outputs = 2,
          .state_slot = matrix_slot == kNoSlot ? kNoSlot : kOldHidden};
}

constexpr Op kFirstLstmStep = lstm_op(kNoSlot), kLstmStep = lstm_op(kRecurrent);

// ---- A formula over vectors. Two more arguments may follow its operands, whose product is added to the first. ----

template <class F>
Result gate_shape(const Operands& in) {
  const unsigned size = in[0].rows();
  for (std::size_t slot = 0; slot < in.dims.size(); ++slot) {
    const bool fits = slot == F::inputs ? in[slot] == Dim({size, size}) : same_extents(in[slot], Dim({size}));
    require(fits, in.name, ": ", in[slot], " does not fit a state of ", size);
  }
  return {.dim = Dim({size}, common_batch(in.dims, in.name)), .aux = in.dims.size() > F::inputs ? size : 0};
}

/// The formula's operands, then room for `Count - F::inputs` more.
template <class F, std::size_t Count>
std::array<OperandList, Count> gate_operands(Batch& batch) {
  std::array<OperandList, Count> operands{batch.arity() > F::inputs ? batch.aux() : batch.inputs(0)};
  for (std::size_t slot = 1; slot < F::inputs; ++slot) operands[slot] = batch.inputs(slot);
  return operands;
}

template <class F>
void gate_forward(Batch& batch) {
  const auto operands = gate_operands<F, F::inputs>(batch);
  if (batch.arity() > F::inputs) {
    batch.backend().matmul(batch.matrix(), batch.inputs(F::inputs + 1), batch.inputs(0), operands[0].list,
                           batch.count());
  }
  batch.map(F(), operands, {batch.outputs()});
}

template <class F>
void gate_backward(Batch& batch) {
  auto operands = gate_operands<F, F::inputs + 1>(batch);
  operands.back() = batch.output_gradients();
  std::array<OperandList, F::inputs> gradients;
  for (OperandList& gradient : gradients) gradient = batch.gradient_memory(batch.length());
  batch.map(typename F::Backward(), operands, gradients);
  for (std::size_t slot = 0; slot < F::inputs; ++slot) batch.pass_gradient(slot, gradients[slot]);
  if (batch.arity() > F::inputs) backward_product(batch, gradients[0].list, F::inputs + 1);
}

template <class F, std::size_t MatrixSlot>
constexpr Op kGate{.name = F::name,
                   .infer = gate_shape<F>,
                   .forward = gate_forward<F>,
                   .backward = gate_backward<F>,
                   .matrix_slot = MatrixSlot};

template <class F, class... Others>
Expression record_gate(const GateSum& sum, const Others&... others) {
  if (is_empty(sum.right)) return record(kGate<F, kNoSlot>, {sum.base, others...});
  return record(kGate<F, F::inputs>, {sum.base, others..., sum.matrix, sum.right});
}

}  // namespace

CellState lstm_step(const Expression& projected, const Expression& recurrent, const CellState& previous,
                    float forget_bias) {
  const LstmGates attrs{.forget_bias = forget_bias};
  const Expression h = is_empty(previous.h) ? record(kFirstLstmStep, {projected}, attrs)
                                            : record(kLstmStep, {projected, recurrent, previous.h, previous.c}, attrs);
  return {h, h.owner->expression(h.i + kCell)};
}

Expression blend(const GateSum& candidate, const Expression& gate, const Expression& old) {
  if (!is_empty(old)) return record_gate<Blend>(candidate, gate, old);
  return record_gate<Blend>(candidate, gate, zeros(*gate.pg, {gate.dim().rows()}));
}

Expression gated(const GateSum& gate, const Expression& x) { return record_gate<Gated>(gate, x); }

Expression gated_tanh(const GateSum& gate, const Expression& x) { return record_gate<GatedTanh>(gate, x); }

Expression with_sharing(const Expression& matrix, bool shared) {
  std::uint8_t& flags = node_of(matrix, "matrix product").flags;
  flags = static_cast<std::uint8_t>(shared ? flags & ~kPerExample : flags | kPerExample);
  return matrix;
}

}  // namespace dynet::detail
