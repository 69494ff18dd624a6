// The coupled LSTM with skip connections.
#pragma once

#include <vector>

#include "dynet/lstm.h"

namespace dynet {

/// Upper layers read the layer below and the step's input, and `add_input` returns all layers' hidden states, stacked.
/// It ignores dropout.
struct DYNET_API DeepLSTMBuilder : detail::CoupledGatesBuilder {
  DeepLSTMBuilder() = default;
  explicit DeepLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, ParameterCollection& model)
      : CoupledGatesBuilder(layers, input_dim, hidden_dim, model, "deep-lstm-builder", Variant::Deep) {}

 protected:
  RNNBuilder* duplicate() const override { return new DeepLSTMBuilder(*this); }
  Expression output(const LayerState* states) override;

 private:
  /// Kept for its capacity.
  std::vector<Expression> hidden_;
};

}  // namespace dynet
