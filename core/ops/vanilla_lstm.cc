// The LSTM step as three operations. Its two products are ordinary nodes, so that the input's is one for all time
// steps.
#include <cmath>

#include "base/error.h"
#include "base/shapes.h"
#include "graph/batch.h"
#include "graph/record.h"
#include "ops/cells.h"

namespace dynet {
namespace {

using namespace detail;

enum Block : std::size_t { kInput, kForget, kOutput, kCandidate, kBlocks };
enum Slot : std::size_t { kCell, kGates };

/// The four blocks of a list of gate vectors.
struct Blocks {
  OperandList operator[](Block block) const { return {list, block * length}; }
  std::array<OperandList, kBlocks> all() const {
    return {(*this)[kInput], (*this)[kForget], (*this)[kOutput], (*this)[kCandidate]};
  }

  Addresses list;
  std::size_t length;
};

constexpr Op kGateActivation{
    .name = "vanilla_lstm_gates",
    .infer = [](const Operands& in) -> Result {
      require(is_vector(in[0]) && in[0].rows() % kBlocks == 0, in.name, ": expected four gates, got ", in[0]);
      return {Dim({in[0].rows()}, in[0].bd)};
    },
    .forward =
        [](Batch& batch) {
          const std::size_t n = batch.length() / kBlocks;
          map(batch.backend(), batch.attrs<GateActivation>(), {batch.count(), n}, Blocks{batch.inputs(0), n}.all(),
              Blocks{batch.outputs(), n}.all());
        },
    .backward =
        [](Batch& batch) {
          const std::size_t n = batch.length() / kBlocks;
          const Blocks y{batch.outputs(), n}, dy{batch.output_gradients(), n}, dx{batch.input_gradients(0), n};
          if (dx.list == nullptr) return;
          map(batch.backend(), GateActivationGradient(), {batch.count(), n},
              {y[kInput], y[kForget], y[kOutput], y[kCandidate], dy[kInput], dy[kForget], dy[kOutput], dy[kCandidate]},
              dx.all());
        },
};

Result state_shape(const Operands& in) {
  const Dim &cell = in[kCell], &gates = in[kGates];
  require(is_vector(cell) && is_vector(gates) && gates.rows() == kBlocks * cell.rows(), in.name,
          ": expected a cell vector and gates four times as long, got ", cell, " and ", gates);
  return {Dim({cell.rows()}, common_batch(in.dims, in.name))};
}

/// Where a kernel writes both arguments' gradients at once. Their lengths differ, so they are never the same node.
struct StateGradients {
  explicit StateGradients(Batch& batch)
      : cell(batch.input_gradients(kCell)), gates{batch.zeroed_input_gradients(kGates), batch.length()} {
    if (cell == nullptr) cell = batch.scratch(batch.length());
    if (gates.list == nullptr) gates.list = batch.scratch(batch.length(kGates));
  }

  Addresses cell;
  Blocks gates;
};

constexpr Op kNewCell{
    .name = "vanilla_lstm_c",
    .infer = state_shape,
    .forward =
        [](Batch& batch) {
          const Blocks gates{batch.inputs(kGates), batch.length()};
          batch.map(LstmCell(), {gates[kInput], gates[kForget], gates[kCandidate], batch.inputs(kCell)},
                    {batch.outputs()});
        },
    .backward =
        [](Batch& batch) {
          const Blocks gates{batch.inputs(kGates), batch.length()};
          const StateGradients d(batch);
          batch.map(LstmCellGradient(),
                    {gates[kInput], gates[kForget], gates[kCandidate], batch.inputs(kCell), batch.output_gradients()},
                    {d.gates[kInput], d.gates[kForget], d.gates[kCandidate], d.cell});
        },
};

OperandList output_gates(Batch& batch) { return Blocks{batch.inputs(kGates), batch.length()}[kOutput]; }

constexpr Op kNewHidden{
    .name = "vanilla_lstm_h",
    .infer = state_shape,
    .forward =
        [](Batch& batch) { batch.map(LstmOutput(), {output_gates(batch), batch.inputs(kCell)}, {batch.outputs()}); },
    .backward =
        [](Batch& batch) {
          const StateGradients d(batch);
          batch.map(LstmOutputGradient(), {output_gates(batch), batch.inputs(kCell), batch.output_gradients()},
                    {d.gates[kOutput], d.cell});
        },
};

constexpr const char* kName = kGateActivation.name;

Expression stacked(const std::vector<Expression>& xs) {
  require(!xs.empty(), kName, ": the list of inputs is empty");
  return xs.size() == 1 ? xs[0] : concatenate(xs);
}

Expression masked(const Expression& x, const Expression& mask) {
  const Dim &dim = dim_of(x, kName), &mask_dim = dim_of(mask, kName);
  require(same_extents(dim, mask_dim), kName, ": the mask ", mask_dim, " does not fit ", dim);
  return cmult(x, nobackprop(mask));
}

}  // namespace

Expression detail::lstm_gates(const Expression& sums, float forget_bias) {
  return record(kGateActivation, {sums}, GateActivation{.forget_bias = forget_bias});
}

Expression vanilla_lstm_gates(const Expression& x, const Expression& h, const Expression& Wx, const Expression& Wh,
                              const Expression& b, real weightnoise_std) {
  const Dim &input = dim_of(x, kName), &hidden = dim_of(h, kName), &bias = dim_of(b, kName);
  const auto maps = [&](const Expression& w, const Dim& vector) {
    const Dim& dim = dim_of(w, kName);
    return is_vector(vector) && dim.nd <= 2 && dim.rows() == bias.rows() && dim.cols() == vector.rows();
  };
  if (!is_vector(bias) || bias.rows() != kBlocks * hidden.rows() || !maps(Wx, input) || !maps(Wh, hidden)) {
    fail(kName, ": expected x {I}, h {H}, Wx {4H,I}, Wh {4H,H} and b {4H}, got ", input, ", ", hidden, ", ",
         dim_of(Wx, kName), ", ", dim_of(Wh, kName), " and ", bias);
  }
  require(weightnoise_std >= 0 && std::isfinite(weightnoise_std), kName,
          ": expected a finite weight noise of at least 0, got ", weightnoise_std);
  const auto noisy = [&](const Expression& w) {
    return weightnoise_std > 0 ? with_sharing(noise(w, weightnoise_std), false) : w;
  };
  return compose(x, kName, [&] {
    // Named, so that the draws come in the same order with every compiler.
    const Expression input_matrix = noisy(Wx), recurrent_matrix = noisy(Wh);
    return lstm_gates(plus_product(plus_product(noisy(b), input_matrix, x), recurrent_matrix, h), 1);
  });
}

Expression vanilla_lstm_gates_concat(const std::vector<Expression>& xs, const Expression& h, const Expression& Wx,
                                     const Expression& Wh, const Expression& b, real weightnoise_std) {
  return compose(h, kName, [&] { return vanilla_lstm_gates(stacked(xs), h, Wx, Wh, b, weightnoise_std); });
}

Expression vanilla_lstm_gates_dropout(const Expression& x, const Expression& h, const Expression& Wx,
                                      const Expression& Wh, const Expression& b, const Expression& mask_x,
                                      const Expression& mask_h, real weightnoise_std) {
  return compose(x, kName, [&] {
    const Expression input = masked(x, mask_x);
    return vanilla_lstm_gates(input, masked(h, mask_h), Wx, Wh, b, weightnoise_std);
  });
}

Expression vanilla_lstm_gates_dropout_concat(const std::vector<Expression>& xs, const Expression& h,
                                             const Expression& Wx, const Expression& Wh, const Expression& b,
                                             const Expression& mask_x, const Expression& mask_h, real weightnoise_std) {
  return compose(
      h, kName, [&] { return vanilla_lstm_gates_dropout(stacked(xs), h, Wx, Wh, b, mask_x, mask_h, weightnoise_std); });
}

Expression vanilla_lstm_c(const Expression& old_cell, const Expression& gates) {
  return record(kNewCell, {old_cell, gates});
}

Expression vanilla_lstm_h(const Expression& cell, const Expression& gates) { return record(kNewHidden, {cell, gates}); }

}  // namespace dynet
