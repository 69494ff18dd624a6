// The vanilla LSTM, and its forms with weight noise and with pruning.
#include "dynet/lstm.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>

#include "base/error.h"
#include "ops/cells.h"

namespace dynet {
namespace {

using namespace detail;

enum Weights { kInputMatrix, kRecurrentMatrix, kBias, kInputMask, kRecurrentMask };
enum Norms { kHiddenGain, kHiddenBias, kInputGain, kInputBias, kCellGain, kCellBias };

constexpr std::array kMaskedMatrices{std::pair(kInputMatrix, kInputMask), std::pair(kRecurrentMatrix, kRecurrentMask)};

Expression or_zeros(const Expression& state, const Expression& x, unsigned size) {
  return is_empty(state) ? zeros(*x.pg, {size}) : state;
}

}  // namespace

VanillaLSTMBuilder::VanillaLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, bool ln_lstm,
                                       float forget_bias)
    : RNNBuilder(layers, input_dim, hidden_dim, State::HiddenAndCell, Masks::InputAndHidden),
      ln_lstm(ln_lstm),
      forget_bias(forget_bias) {
  require(!std::isnan(forget_bias), "VanillaLSTMBuilder: the forget bias is not a number");
}

VanillaLSTMBuilder::VanillaLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim,
                                       ParameterCollection& model, bool ln_lstm, float forget_bias)
    : VanillaLSTMBuilder(layers, input_dim, hidden_dim, ln_lstm, forget_bias) {
  create_layers(model, "vanilla-lstm-builder", false);
}

void VanillaLSTMBuilder::create_layers(ParameterCollection& model, const char* name, bool with_masks) {
  const ParameterInitConst zero(0), one(1);
  // The order of creation is DyNet's, on which model files depend.
  create(model, name, [&](unsigned layer) {
    std::vector weights{add_matrix(4 * hid, input_size(layer)), add_matrix(4 * hid, hid), Parameter()};
    for (std::size_t matrix = 0; with_masks && matrix < kMaskedMatrices.size(); ++matrix) {
      weights.push_back(local_model.add_parameters(weights[matrix].dim(), one));
      weights.back().set_updated(false);  // Weight decay would shrink it.
    }
    weights[kBias] = add_bias(4 * hid);
    // Adding 0 makes -0 positive.
    if (layer == 0)
      weights[kInputMatrix].checked().builder_settings =
          std::format("forget_bias={} ln_lstm={:d}", forget_bias + 0.0F, ln_lstm);
    if (!ln_lstm) return weights;
    std::vector<Parameter>& norms = ln_params.emplace_back();
    for (const unsigned size : {4 * hid, 4 * hid, hid}) {
      norms.insert(norms.end(), {model.add_parameters({size}, one), model.add_parameters({size}, zero)});
    }
    return weights;
  });
}

void VanillaLSTMBuilder::copy(const RNNBuilder& other) {
  const auto* lstm = dynamic_cast<const VanillaLSTMBuilder*>(&other);
  require(lstm == nullptr || lstm->ln_lstm == ln_lstm, "copy: only one of the builders has layer normalisation");
  RNNBuilder::copy(other);
  if (lstm != nullptr) ln_params = lstm->ln_params;
}

void VanillaLSTMBuilder::load_parameters(ComputationGraph& graph, bool update) {
  load(graph, update, ln_params, next_ln_param_vars_);
  RNNBuilder::load_parameters(graph, update);
}

void VanillaLSTMBuilder::enter_graph(bool update) noexcept {
  RNNBuilder::enter_graph(update);
  ln_param_vars.swap(next_ln_param_vars_);
}

RNNBuilder::LayerState VanillaLSTMBuilder::step(const Step& in) {
  const std::vector<Expression>& w = param_vars[in.layer];
  if (!ln_lstm) {
    return lstm_step(plus_product(w[kBias], w[kInputMatrix], in.x), w[kRecurrentMatrix], in.previous, forget_bias);
  }

  const std::vector<Expression>& norm = ln_param_vars[in.layer];
  Expression sums = w[kBias] + layer_norm(w[kInputMatrix] * in.x, norm[kInputGain], norm[kInputBias]);
  if (!is_empty(in.previous.h)) {
    sums = sums + layer_norm(w[kRecurrentMatrix] * in.previous.h, norm[kHiddenGain], norm[kHiddenBias]);
  }
  const Expression gates = lstm_gates(sums, forget_bias);
  const Expression c = vanilla_lstm_c(or_zeros(in.previous.c, in.x, hid), gates);
  return {vanilla_lstm_h(layer_norm(c, norm[kCellGain], norm[kCellBias]), gates), c};
}

CompactVanillaLSTMBuilder::CompactVanillaLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim,
                                                     ParameterCollection& model)
    : VanillaLSTMBuilder(layers, input_dim, hidden_dim, false, 1) {
  create_layers(model, "compact-vanilla-lstm-builder", false);
}

void CompactVanillaLSTMBuilder::set_weightnoise(float deviation) {
  require(deviation >= 0 && std::isfinite(deviation),
          "set_weightnoise: expected a finite deviation of at least 0, got ", deviation);
  weightnoise_std = deviation;
}

RNNBuilder::LayerState CompactVanillaLSTMBuilder::step(const Step& in) {
  if (weightnoise_std == 0) return VanillaLSTMBuilder::step(in);
  const std::vector<Expression>& w = param_vars[in.layer];
  const Expression gates = vanilla_lstm_gates(in.x, or_zeros(in.previous.h, in.x, hid), w[kInputMatrix],
                                              w[kRecurrentMatrix], w[kBias], weightnoise_std);
  const Expression c = vanilla_lstm_c(or_zeros(in.previous.c, in.x, hid), gates);
  return {vanilla_lstm_h(c, gates), c};
}

SparseLSTMBuilder::SparseLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim,
                                     ParameterCollection& model, bool ln_lstm, float forget_bias)
    : VanillaLSTMBuilder(layers, input_dim, hidden_dim, ln_lstm, forget_bias) {
  create_layers(model, "vanilla-lstm-builder", true);
}

void SparseLSTMBuilder::load_parameters(ComputationGraph& graph, bool update) {
  VanillaLSTMBuilder::load_parameters(graph, update);
  for (unsigned layer = 0; layer < layers; ++layer) {
    std::vector<Expression>& w = next_param_vars[layer];
    for (const auto& [matrix, mask] : kMaskedMatrices) {
      w[mask] = const_parameter(graph, params[layer][mask]);
      w[matrix] = cmult(w[matrix], w[mask]);
    }
  }
}

void SparseLSTMBuilder::enter_graph(bool update) noexcept {
  VanillaLSTMBuilder::enter_graph(update);
  update_ = update;
}

RNNBuilder::LayerState SparseLSTMBuilder::step(const Step& in) {
  std::vector<Expression>& w = param_vars[in.layer];
  ComputationGraph& cg = *in.x.pg;
  for (const auto& [matrix, mask] : kMaskedMatrices) {
    // A release turns the masked matrix into a constant, which would silently stop its training.
    if (update_ && (w[matrix].is_stale() || (!cg.is_inference() && !needs_gradient(w[matrix])))) {
      w[matrix] = cmult(parameter(cg, params[in.layer][matrix]), w[mask]);
    }
  }
  return VanillaLSTMBuilder::step(in);
}

void SparseLSTMBuilder::set_sparsity(float fraction) {
  require(fraction >= 0 && fraction <= 1, "set_sparsity: expected a fraction in [0, 1], got ", fraction);
  // With its position, so that exactly the right number of equal entries is masked.
  std::vector<std::pair<float, std::size_t>> ranked;
  for (const std::vector<Parameter>& layer : params) {
    for (const auto& [matrix, mask] : kMaskedMatrices) {
      const std::vector<float> weights = as_vector(*layer[matrix].values()), kept = as_vector(*layer[mask].values());
      for (std::size_t i = 0; i < weights.size(); ++i) {
        const float size = std::abs(weights[i] * kept[i]);
        ranked.emplace_back(std::isnan(size) ? std::numeric_limits<float>::infinity() : size, ranked.size());
      }
    }
  }
  // The product is rounded to a float, or 0.7 of 10 entries would be 6.
  const auto requested_count = static_cast<std::size_t>(fraction * static_cast<float>(ranked.size()));
  const std::size_t masked = fraction == 1 ? ranked.size() : std::min(requested_count, ranked.size());
  std::ranges::nth_element(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(masked));
  std::vector<float> masks(ranked.size(), 1);
  for (std::size_t i = 0; i < masked; ++i) masks[ranked[i].second] = 0;

  // All that needs memory comes before the first change.
  std::vector<std::pair<Parameter*, std::vector<float>>> changes;
  const float* next = masks.data();
  for (std::vector<Parameter>& layer : params) {
    for (const Weights mask : {kInputMask, kRecurrentMask}) {
      const float* first = std::exchange(next, next + layer[mask].dim().size());
      changes.emplace_back(&layer[mask], std::vector(first, next));
      layer[mask].checked().prepare_change();
    }
  }
  for (const auto& [mask, values] : changes) mask->set_value(values);
}

}  // namespace dynet
