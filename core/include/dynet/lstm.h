// LSTM builders.
#pragma once

#include <vector>

#include "dynet/rnn.h"

namespace dynet {

/// The LSTM without peepholes. Per layer it has W, U and b, whose rows are the input, forget and output gates and the
/// candidate. With `ln_lstm`, both products and the cell are layer-normalised.
struct DYNET_API VanillaLSTMBuilder : RNNBuilder {
  VanillaLSTMBuilder() = default;
  explicit VanillaLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, ParameterCollection& model,
                              bool ln_lstm = false, float forget_bias = 1);

  using RNNBuilder::set_dropout;
  void set_dropout(float input_rate, float hidden_rate) { set_rates(input_rate, hidden_rate); }
  void copy(const RNNBuilder& other) override;

  /// Per layer: gain and bias for the recurrent product, the input product and the cell.
  std::vector<std::vector<Parameter>> ln_params;
  std::vector<std::vector<Expression>> ln_param_vars;
  bool ln_lstm = false;
  float forget_bias = 1;

 protected:
  RNNBuilder* duplicate() const override { return new VanillaLSTMBuilder(*this); }
  const std::vector<std::vector<Expression>>* further_param_vars() const override { return &ln_param_vars; }
  VanillaLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, bool ln_lstm, float forget_bias);

  /// `with_masks` adds those of `SparseLSTMBuilder`.
  void create_layers(ParameterCollection& model, const char* name, bool with_masks);
  void load_parameters(ComputationGraph& graph, bool update) override;
  void enter_graph(bool update) noexcept override;
  LayerState step(const Step& in) override;

 private:
  std::vector<std::vector<Expression>> next_ln_param_vars_;
};

typedef VanillaLSTMBuilder LSTMBuilder;

/// The vanilla LSTM with a forget bias of 1 and optional noise on its weights.
struct DYNET_API CompactVanillaLSTMBuilder : VanillaLSTMBuilder {
  CompactVanillaLSTMBuilder() = default;
  explicit CompactVanillaLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim,
                                     ParameterCollection& model);

  /// Every step adds fresh normal noise of this standard deviation to W, U and b.
  void set_weightnoise(float deviation);

  float weightnoise_std = 0;

 protected:
  RNNBuilder* duplicate() const override { return new CompactVanillaLSTMBuilder(*this); }
  LayerState step(const Step& in) override;
};

/// The vanilla LSTM with pruned matrices. After W, U and b, each layer has a frozen mask for W and one for U. In
/// `param_vars`, W and U have their masks applied.
struct DYNET_API SparseLSTMBuilder : VanillaLSTMBuilder {
  SparseLSTMBuilder() = default;
  explicit SparseLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, ParameterCollection& model,
                             bool ln_lstm = false, float forget_bias = 1);

  /// Masks this fraction of all matrix entries: those that are smallest under the present masks.
  void set_sparsity(float fraction);

 protected:
  RNNBuilder* duplicate() const override { return new SparseLSTMBuilder(*this); }
  void load_parameters(ComputationGraph& graph, bool update) override;
  void enter_graph(bool update) noexcept override;
  LayerState step(const Step& in) override;

 private:
  bool update_ = true;
};

namespace detail {
/// The LSTMs whose forget gate is 1 minus the input gate. Per layer they have W, U, a peephole matrix P and b for the
/// input gate, the same for the output gate, then W, U and b for the candidate.
struct DYNET_API CoupledGatesBuilder : RNNBuilder {
 protected:
  enum class Variant { Coupled, Fast, Deep };

  CoupledGatesBuilder() = default;
  CoupledGatesBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, ParameterCollection& model,
                      const char* name, Variant variant);

  LayerState step(const Step& in) override;

 private:
  Variant variant_ = Variant::Coupled;
};
}  // namespace detail

/// The LSTM with coupled gates and peepholes.
struct DYNET_API CoupledLSTMBuilder : detail::CoupledGatesBuilder {
  CoupledLSTMBuilder() = default;
  explicit CoupledLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, ParameterCollection& model)
      : CoupledGatesBuilder(layers, input_dim, hidden_dim, model, "lstm-builder", Variant::Coupled) {}

  using RNNBuilder::set_dropout;
  /// The cell's mask applies only to what the peepholes read.
  void set_dropout(float input_rate, float hidden_rate, float cell_rate) {
    set_rates(input_rate, hidden_rate, cell_rate);
  }

 protected:
  RNNBuilder* duplicate() const override { return new CoupledLSTMBuilder(*this); }
};

}  // namespace dynet
