// Fused recurrent cells: everything that a step does after its matrix products.
#pragma once

#include <array>

#include "formulas/unary.h"

namespace dynet::detail {

/// Activates the gates, which backward needs, and gives the new cell.
struct LstmGates : Kernel<5, 5> {
  float forget_bias;

  template <class V>
  DYNET_KERNEL std::array<V, 5> operator()(V input, V forget, V output, V candidate, V old_cell) const {
    const V i = sigmoid(input), f = sigmoid(forget + forget_bias), g = tanh(candidate);
    return {i, f, sigmoid(output), g, f * old_cell + i * g};
  }
};

/// A pass of its own: behind the gates, its long dependency chain would keep the processor from overlapping vectors.
struct LstmOutput : Kernel<2> {
  template <class V> DYNET_KERNEL V operator()(V o, V cell) const { return o * tanh(cell); }
};

/// Gives the gradients of the four gates before activation, then that of the old cell.
struct LstmGradient : Kernel<8, 5> {
  template <class V>
  DYNET_KERNEL std::array<V, 5> operator()(V i, V f, V o, V g, V old_cell, V cell, V d_cell, V d_hidden) const {
    const V squashed = tanh(cell);
    const V d = d_cell + d_hidden * o * (1 - squashed * squashed);
    return {d * g * i * (1 - i), d * old_cell * f * (1 - f), d_hidden * squashed * o * (1 - o), d * i * (1 - g * g),
            d * f};
  }
};

// ---- The same step in pieces, for the vanilla_lstm operations ----

struct GateActivation : Kernel<4, 4> {
  float forget_bias;

  template <class V> DYNET_KERNEL std::array<V, 4> operator()(V input, V forget, V output, V candidate) const {
    return {sigmoid(input), sigmoid(forget + forget_bias), sigmoid(output), tanh(candidate)};
  }
};

struct GateActivationGradient : Kernel<8, 4> {
  template <class V> DYNET_KERNEL std::array<V, 4> operator()(V i, V f, V o, V g, V d_i, V d_f, V d_o, V d_g) const {
    return {d_i * i * (1 - i), d_f * f * (1 - f), d_o * o * (1 - o), d_g * (1 - g * g)};
  }
};

struct LstmCell : Kernel<4> {
  template <class V> DYNET_KERNEL V operator()(V i, V f, V g, V old_cell) const { return f * old_cell + i * g; }
};

struct LstmCellGradient : Kernel<5, 4> {
  template <class V> DYNET_KERNEL std::array<V, 4> operator()(V i, V f, V g, V old_cell, V d) const {
    return {d * g, d * old_cell, d * i, d * f};
  }
};

struct LstmOutputGradient : Kernel<3, 2> {
  template <class V> DYNET_KERNEL std::array<V, 2> operator()(V o, V cell, V d) const {
    const V squashed = tanh(cell);
    return {d * squashed, d * o * (1 - squashed * squashed)};
  }
};

// ---- The GRU and the coupled LSTM. `Backward` takes the result's gradient too, and gives those of all operands. ----

/// Moves `old` towards the candidate, as far as the gate is open.
struct Blend : Kernel<3> {
  static constexpr const char* name = "gated update";
  template <class V> DYNET_KERNEL V operator()(V candidate, V gate, V old) const {
    return old + sigmoid(gate) * (tanh(candidate) - old);
  }

  struct Backward : Kernel<4, 3> {
    template <class V> DYNET_KERNEL std::array<V, 3> operator()(V candidate, V gate, V old, V d) const {
      const V g = tanh(candidate), z = sigmoid(gate), kept = d * (1 - z);
      return {d * z * (1 - g * g), kept * z * (g - old), kept};
    }
  };
};

struct Gated : Kernel<2> {
  static constexpr const char* name = "gate";
  template <class V> DYNET_KERNEL V operator()(V gate, V hidden) const { return sigmoid(gate) * hidden; }

  struct Backward : Kernel<3, 2> {
    template <class V> DYNET_KERNEL std::array<V, 2> operator()(V gate, V hidden, V d) const {
      const V r = sigmoid(gate);
      return {d * hidden * r * (1 - r), d * r};
    }
  };
};

struct GatedTanh : Kernel<2> {
  static constexpr const char* name = "gated tanh";
  template <class V> DYNET_KERNEL V operator()(V gate, V cell) const { return LstmOutput()(sigmoid(gate), cell); }

  struct Backward : Kernel<3, 2> {
    template <class V> DYNET_KERNEL std::array<V, 2> operator()(V gate, V cell, V d) const {
      const V o = sigmoid(gate);
      const std::array<V, 2> gradients = LstmOutputGradient()(o, cell, d);
      return {gradients[0] * o * (1 - o), gradients[1]};
    }
  };
};

constexpr List<LstmGates, LstmOutput, LstmGradient, GateActivation, GateActivationGradient, LstmCell, LstmCellGradient,
               LstmOutputGradient, Blend, Blend::Backward, Gated, Gated::Backward, GatedTanh, GatedTanh::Backward>
    kCellKernels;

}  // namespace dynet::detail
