// Imports the weights of PyTorch's `nn.LSTM` and `nn.GRU` from a state dict in a safetensors file.
#pragma once

#include <string>
#include <vector>

#include "dynet/rnn.h"
#include "model/json.h"
#include "nn/checkpoints/checkpoint_file.h"

namespace dynet::detail {

class PyTorchRnn {
 public:
  /// `name` is the module's path in the state dict, such as `encoder.lstm`. It is empty for the top-level module.
  static bool exists(const CheckpointFile& file, const std::string& name);
  /// Infers the class and the sizes from the tensors, and checks all their shapes.
  PyTorchRnn(CheckpointFile& file, std::string name);

  /// The configuration of the builder that computes the module's function.
  Json get_config() const;
  /// Converts and assigns the weights, atomically. An LSTM builder may have any forget bias.
  void populate(RNNBuilder& builder) const;

 private:
  /// One direction of one layer. Each tensor stacks a block of `hidden_dim_` rows per gate.
  struct Cell {
    const FileTensor *input_matrix, *hidden_matrix;
    /// Null for a module with `bias=False`.
    const FileTensor *input_bias, *hidden_bias;
  };
  using ParameterValues = std::vector<std::vector<float>>;

  const FileTensor* find_tensor(const std::string& suffix) const;
  Cell read_cell(const std::string& suffix, unsigned cell_input_dim) const;
  unsigned get_input_dim(std::size_t layer) const;
  Json make_config(const std::vector<float>& forget_biases) const;
  /// Row-major values, or zeros for a missing bias.
  std::vector<float> read_values(const FileTensor* tensor) const;
  /// Both append the column-major values of one layer's parameters, in the builder's order.
  void convert_lstm(const Cell& cell, float forget_bias, ParameterValues& values) const;
  void convert_gru(const Cell& cell, ParameterValues& values) const;

  CheckpointFile& file_;
  std::string name_;
  unsigned gate_count_ = 0, input_dim_ = 0, hidden_dim_ = 0, direction_count_ = 1;
  /// By layer, then by direction.
  std::vector<Cell> cells_;
};

}  // namespace dynet::detail
