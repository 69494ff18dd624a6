#include "base/error.h"
#include "dynet/rnn.h"
#include "ops/cells.h"

namespace dynet {
namespace {

enum Weights { kInputMatrix, kRecurrentMatrix, kBias, kLagMatrix };

}  // namespace

SimpleRNNBuilder::SimpleRNNBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, ParameterCollection& model,
                                   bool support_lags)
    : RNNBuilder(layers, input_dim, hidden_dim, State::Hidden, Masks::InputAndHidden), supports_lags_(support_lags) {
  create(model, "simple-rnn-builder", [&](unsigned layer) {
    std::vector weights{add_matrix(hid, input_size(layer)), add_matrix(hid, hid), add_bias(hid)};
    if (support_lags) weights.push_back(add_matrix(hid, hid));
    return weights;
  });
}

Expression SimpleRNNBuilder::add_auxiliary_input(const Expression& x, const Expression& auxiliary) {
  const char* call = "add_auxiliary_input";
  detail::require(supports_lags_, call, ": the builder was made without support_lags");
  graph(call);
  check_vector(auxiliary, hid, call);
  return extend(state(), x, &auxiliary);
}

RNNBuilder::LayerState SimpleRNNBuilder::step(const Step& in) {
  const std::vector<Expression>& w = param_vars[in.layer];
  Expression sum = detail::plus_product(w[kBias], w[kInputMatrix], in.x);
  if (in.auxiliary != nullptr) sum = detail::plus_product(sum, w[kLagMatrix], *in.auxiliary);
  return {tanh(detail::plus_product(sum, w[kRecurrentMatrix], in.previous.h)), {}};
}

}  // namespace dynet
