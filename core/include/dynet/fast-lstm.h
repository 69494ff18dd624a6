// The coupled LSTM without peepholes.
#pragma once

#include "dynet/lstm.h"

namespace dynet {

/// Its peephole parameters are single columns that exist only for model files. It ignores dropout.
struct DYNET_API FastLSTMBuilder : detail::CoupledGatesBuilder {
  FastLSTMBuilder() = default;
  explicit FastLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, ParameterCollection& model)
      : CoupledGatesBuilder(layers, input_dim, hidden_dim, model, "fast-lstm-builder", Variant::Fast) {}

 protected:
  RNNBuilder* duplicate() const override { return new FastLSTMBuilder(*this); }
};

}  // namespace dynet
