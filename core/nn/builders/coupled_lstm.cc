// The coupled, fast and deep LSTMs, which are variants of one step.
#include "dynet/deep-lstm.h"
#include "ops/cells.h"

namespace dynet {
namespace {

enum Weights { kWi, kUi, kPeepI, kBi, kWo, kUo, kPeepO, kBo, kWg, kUg, kBg };

}  // namespace

namespace detail {

CoupledGatesBuilder::CoupledGatesBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim,
                                         ParameterCollection& model, const char* name, Variant variant)
    : RNNBuilder(layers, input_dim, hidden_dim, State::HiddenAndCell,
                 variant == Variant::Coupled ? Masks::InputHiddenAndCell : Masks::None),
      variant_(variant) {
  create(model, name, [&](unsigned layer) {
    const unsigned inputs = variant == Variant::Deep && layer > 0 ? hid + input_dim : input_size(layer);
    std::vector<Parameter> weights;
    for (const bool has_peephole : {true, true, false}) {
      weights.insert(weights.end(), {add_matrix(hid, inputs), add_matrix(hid, hid)});
      if (has_peephole) weights.push_back(add_matrix(hid, variant == Variant::Fast ? 1 : hid));
      weights.push_back(add_bias(hid));
    }
    return weights;
  });
}

RNNBuilder::LayerState CoupledGatesBuilder::step(const Step& in) {
  const std::vector<Expression>& w = param_vars[in.layer];
  const auto& [h, c] = in.previous;
  const bool deep = variant_ == Variant::Deep, peepholes = variant_ != Variant::Fast;
  const Expression x = deep && in.layer > 0 ? concatenate({in.x, in.bottom_input}) : in.x;
  const auto peeped = [&](const Expression& cell) {
    return in.cell_mask != nullptr ? cmult(cell, *in.cell_mask) : cell;
  };

  Expression input = plus_product(plus_product(w[kBi], w[kWi], x), w[kUi], h);
  if (peepholes && !is_empty(c)) input = plus_product(input, w[kPeepI], peeped(c));
  const Expression cell = blend({plus_product(w[kBg], w[kWg], x), w[kUg], h}, input, c);

  const Expression projected = plus_product(w[kBo], w[kWo], x);
  // DyNet's deep LSTM has no output peephole at a first step, and its trained models expect none.
  if (!peepholes || (deep && is_empty(c))) return {gated_tanh({projected, w[kUo], h}, cell), cell};
  return {gated_tanh({plus_product(projected, w[kUo], h), w[kPeepO], peeped(cell)}, cell), cell};
}

}  // namespace detail

Expression DeepLSTMBuilder::output(const LayerState* states) {
  if (layers == 1) return states->h;
  hidden_.clear();
  for (unsigned layer = 0; layer < layers; ++layer) hidden_.push_back(states[layer].h);
  return concatenate(hidden_);
}

}  // namespace dynet
