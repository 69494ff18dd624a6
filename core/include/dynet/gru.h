// The gated recurrent unit.
#pragma once

#include "dynet/rnn.h"

namespace dynet {

/// Per layer it has W, U and b for the update gate, the reset gate and the candidate. Dropout draws anew at every step,
/// on each layer's input and on the returned output.
struct DYNET_API GRUBuilder : RNNBuilder {
  GRUBuilder() = default;
  explicit GRUBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, ParameterCollection& model)
      : GRUBuilder(layers, input_dim, hidden_dim, model, false) {}

 protected:
  GRUBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, ParameterCollection& model, bool reset_after);

  RNNBuilder* duplicate() const override { return new GRUBuilder(*this); }
  LayerState step(const Step& in) override;
  Expression output(const LayerState* states) override { return dropped(states[layers - 1].h); }

 private:
  Expression dropped(const Expression& x) const;

  bool reset_after_ = false;
};

/// The GRU of PyTorch and cuDNN, whose reset gate multiplies `U * h + c` instead of `h`. The bias c is each layer's
/// last parameter.
struct DYNET_API ResetAfterGRUBuilder : GRUBuilder {
  ResetAfterGRUBuilder() = default;
  explicit ResetAfterGRUBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, ParameterCollection& model)
      : GRUBuilder(layers, input_dim, hidden_dim, model, true) {}

 protected:
  RNNBuilder* duplicate() const override { return new ResetAfterGRUBuilder(*this); }
};

}  // namespace dynet
