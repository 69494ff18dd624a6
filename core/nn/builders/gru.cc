#include "dynet/gru.h"

#include "ops/cells.h"

namespace dynet {
namespace {

using namespace detail;

/// Where a gate's parameters start in a layer's list, and their order from there.
enum Gate : std::size_t { kUpdate = 0, kReset = 3, kCandidate = 6 };
constexpr std::size_t kW = 0, kU = 1, kBias = 2;
constexpr std::size_t kRecurrentBias = 9;

}  // namespace

GRUBuilder::GRUBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, ParameterCollection& model,
                       bool reset_after)
    : RNNBuilder(layers, input_dim, hidden_dim, State::Hidden, Masks::None), reset_after_(reset_after) {
  create(model, "gru-builder", [&](unsigned layer) {
    std::vector<Parameter> weights;
    while (weights.size() <= kCandidate) {
      weights.insert(weights.end(), {add_matrix(hid, input_size(layer)), add_matrix(hid, hid), add_bias(hid)});
    }
    if (reset_after) weights.push_back(add_bias(hid));
    return weights;
  });
}

Expression GRUBuilder::dropped(const Expression& x) const { return dropout_rate > 0 ? dropout(x, dropout_rate) : x; }

RNNBuilder::LayerState GRUBuilder::step(const Step& in) {
  const std::vector<Expression>& w = param_vars[in.layer];
  const Expression x = dropped(in.x), &h = in.previous.h;
  const auto projected = [&](Gate gate) { return plus_product(w[gate + kBias], w[gate + kW], x); };
  const Expression update = plus_product(projected(kUpdate), w[kUpdate + kU], h);
  if (reset_after_) {
    const Expression recurrent = plus_product(w[kRecurrentBias], w[kCandidate + kU], h);
    const Expression candidate = projected(kCandidate) + gated({projected(kReset), w[kReset + kU], h}, recurrent);
    return {blend({candidate, {}, {}}, update, h), {}};
  }
  const Expression reset = is_empty(h) ? h : gated({projected(kReset), w[kReset + kU], h}, h);
  return {blend({projected(kCandidate), w[kCandidate + kU], reset}, update, h), {}};
}

}  // namespace dynet
