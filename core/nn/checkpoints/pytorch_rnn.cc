#include "nn/checkpoints/pytorch_rnn.h"

#include <algorithm>
#include <climits>

#include "dynet/lstm.h"
#include "nn/builders/builder_config.h"

namespace dynet::detail {
namespace {

/// The order of the gates in PyTorch's tensors.
enum LstmBlock : std::size_t { kInputBlock, kForgetBlock, kCellBlock, kOutputBlock, kLstmBlockCount };
enum GruBlock : std::size_t { kResetBlock, kUpdateBlock, kNewBlock, kGruBlockCount };

std::string get_tensor_name(const std::string& module, const std::string& suffix) {
  return module.empty() ? suffix : module + '.' + suffix;
}

/// Stacks blocks of `block_rows` rows from a row-major matrix into a column-major one.
std::vector<float> stack_blocks(const std::vector<float>& matrix, std::size_t column_count, std::size_t block_rows,
                                std::initializer_list<std::size_t> blocks) {
  std::vector<float> stacked;
  stacked.reserve(blocks.size() * block_rows * column_count);
  for (std::size_t column = 0; column < column_count; ++column) {
    for (const std::size_t block : blocks) {
      for (std::size_t row = block * block_rows; row < (block + 1) * block_rows; ++row) {
        stacked.push_back(matrix[row * column_count + column]);
      }
    }
  }
  return stacked;
}

}  // namespace

bool PyTorchRnn::exists(const CheckpointFile& file, const std::string& name) {
  return file.find(get_tensor_name(name, "weight_ih_l0")) != nullptr;
}

PyTorchRnn::PyTorchRnn(CheckpointFile& file, std::string name) : file_(file), name_(std::move(name)) {
  if (find_tensor("weight_hr_l0") != nullptr) {
    file_.throw_file_error("the PyTorch module '", name_, "' has a proj_size, which no builder implements");
  }
  const auto get_matrix_shape = [&](const char* suffix) {
    const FileTensor& tensor = file_.weights_named(get_tensor_name(name_, suffix));
    const auto is_valid_size = [](std::uint64_t size) { return size > 0 && size <= UINT_MAX; };
    if (tensor.shape.size() != 2 || !std::ranges::all_of(tensor.shape, is_valid_size)) {
      file_.throw_file_error("'", tensor.name, "' has the shape ", shape_text(tensor.shape),
                             ", expected a non-empty matrix");
    }
    return std::pair(static_cast<unsigned>(tensor.shape[0]), static_cast<unsigned>(tensor.shape[1]));
  };
  const auto [row_count, hidden_dim] = get_matrix_shape("weight_hh_l0");
  input_dim_ = get_matrix_shape("weight_ih_l0").second;
  hidden_dim_ = hidden_dim;
  gate_count_ = row_count / hidden_dim;
  if (gate_count_ != kLstmBlockCount && gate_count_ != kGruBlockCount) {
    file_.throw_file_error("the PyTorch module '", name_, "' has ", row_count, " rows for a hidden size of ",
                           hidden_dim, ", so it is neither an nn.LSTM nor an nn.GRU");
  }
  if (find_tensor("weight_ih_l0_reverse") != nullptr) direction_count_ = 2;
  const auto has_layer = [&](std::size_t layer) {
    return find_tensor(join("weight_ih_l", layer)) != nullptr || find_tensor(join("weight_hh_l", layer)) != nullptr;
  };
  for (std::size_t layer = 0; has_layer(layer); ++layer) {
    cells_.push_back(read_cell(join("_l", layer), get_input_dim(layer)));
    if (direction_count_ == 2) cells_.push_back(read_cell(join("_l", layer, "_reverse"), get_input_dim(layer)));
  }
}

const FileTensor* PyTorchRnn::find_tensor(const std::string& suffix) const {
  return file_.find(get_tensor_name(name_, suffix));
}

unsigned PyTorchRnn::get_input_dim(std::size_t layer) const {
  return layer == 0 ? input_dim_ : direction_count_ * hidden_dim_;
}

PyTorchRnn::Cell PyTorchRnn::read_cell(const std::string& suffix, unsigned cell_input_dim) const {
  const auto get_tensor = [&](const char* kind, const std::vector<std::uint64_t>& expected_shape) {
    const FileTensor& tensor = file_.weights_named(get_tensor_name(name_, kind + suffix));
    file_.require_floats(tensor);
    if (tensor.shape != expected_shape) {
      file_.throw_file_error("'", tensor.name, "' has the shape ", shape_text(tensor.shape), ", expected ",
                             shape_text(expected_shape));
    }
    return &tensor;
  };
  const std::uint64_t row_count = std::uint64_t{gate_count_} * hidden_dim_;
  const bool has_bias = find_tensor("bias_ih_l0") != nullptr || find_tensor("bias_hh_l0") != nullptr;
  return {get_tensor("weight_ih", {row_count, cell_input_dim}), get_tensor("weight_hh", {row_count, hidden_dim_}),
          has_bias ? get_tensor("bias_ih", {row_count}) : nullptr,
          has_bias ? get_tensor("bias_hh", {row_count}) : nullptr};
}

Json PyTorchRnn::make_config(const std::vector<float>& forget_biases) const {
  const auto make_direction_config = [&](std::size_t index, std::size_t layer_count) {
    const bool is_lstm = gate_count_ == kLstmBlockCount;
    Json config = make_rnn_config(is_lstm ? "VanillaLSTMBuilder" : "ResetAfterGRUBuilder",
                                  static_cast<unsigned>(layer_count), get_input_dim(index / 2), hidden_dim_);
    if (is_lstm)
      config.add("ln_lstm", Json::from_bool(false)).add("forget_bias", Json::from_float(forget_biases[index]));
    return config;
  };
  if (direction_count_ == 1) return make_direction_config(0, cells_.size());
  Json configs = Json::make_array();
  for (std::size_t index = 0; index < cells_.size(); ++index) configs.add(make_direction_config(index, 1));
  return make_birnn_config(std::move(configs));
}

Json PyTorchRnn::get_config() const { return make_config(std::vector<float>(cells_.size())); }

std::vector<float> PyTorchRnn::read_values(const FileTensor* tensor) const {
  const std::size_t column_count = tensor != nullptr && tensor->shape.size() == 2 ? tensor->shape[1] : 1;
  std::vector<float> values(column_count * gate_count_ * hidden_dim_);
  if (tensor != nullptr) file_.read(*tensor, 0, values);
  return values;
}

void PyTorchRnn::convert_lstm(const Cell& cell, float forget_bias, ParameterValues& values) const {
  const auto reorder = [&](const std::vector<float>& matrix, std::size_t column_count) {
    values.push_back(
        stack_blocks(matrix, column_count, hidden_dim_, {kInputBlock, kForgetBlock, kOutputBlock, kCellBlock}));
  };
  std::vector<float> bias = read_values(cell.input_bias);
  std::ranges::transform(bias, read_values(cell.hidden_bias), bias.begin(), std::plus());
  // The builder adds its forget bias at every step.
  for (float& value : std::span(bias).subspan(kForgetBlock * hidden_dim_, hidden_dim_)) value -= forget_bias;
  reorder(read_values(cell.input_matrix), cell.input_matrix->shape[1]);
  reorder(read_values(cell.hidden_matrix), hidden_dim_);
  reorder(bias, 1);
}

void PyTorchRnn::convert_gru(const Cell& cell, ParameterValues& values) const {
  const std::vector<float> input_matrix = read_values(cell.input_matrix);
  const std::vector<float> hidden_matrix = read_values(cell.hidden_matrix);
  const std::vector<float> hidden_bias = read_values(cell.hidden_bias);
  std::vector<float> bias = read_values(cell.input_bias);
  // The hidden bias of the candidate is multiplied by the reset gate, so it stays a separate parameter.
  for (std::size_t row = 0; row < kNewBlock * hidden_dim_; ++row) bias[row] += hidden_bias[row];
  for (const GruBlock block : {kUpdateBlock, kResetBlock, kNewBlock}) {
    const auto append_block = [&](const std::vector<float>& matrix, std::size_t column_count) {
      std::vector<float>& added = values.emplace_back(stack_blocks(matrix, column_count, hidden_dim_, {block}));
      // PyTorch's update gate weights the old state and the builder's the candidate: 1 - sigmoid(x) = sigmoid(-x).
      if (block == kUpdateBlock) std::ranges::transform(added, added.begin(), std::negate());
    };
    append_block(input_matrix, cell.input_matrix->shape[1]);
    append_block(hidden_matrix, hidden_dim_);
    append_block(bias, 1);
  }
  values.push_back(stack_blocks(hidden_bias, 1, hidden_dim_, {kNewBlock}));
}

void PyTorchRnn::populate(RNNBuilder& builder) const {
  std::vector<float> forget_biases(cells_.size());
  const auto* birnn = dynamic_cast<const BiRNNBuilder*>(&builder);
  for (std::size_t index = 0; index < cells_.size(); ++index) {
    const bool has_part = birnn != nullptr && index < birnn->get_builders().size();
    const auto* lstm =
        dynamic_cast<const VanillaLSTMBuilder*>(has_part ? birnn->get_builders()[index].get() : &builder);
    if (lstm != nullptr) forget_biases[index] = lstm->forget_bias;
  }
  const std::string expected = make_config(forget_biases).dump(), actual = describe_builder(builder).dump();
  if (actual != expected) {
    file_.throw_file_error("the PyTorch module '", name_, "' requires the builder ", expected, ", got ", actual);
  }

  ParameterValues values;
  for (std::size_t index = 0; index < cells_.size(); ++index) {
    if (gate_count_ == kLstmBlockCount) {
      convert_lstm(cells_[index], forget_biases[index], values);
    } else {
      convert_gru(cells_[index], values);
    }
  }
  const std::vector<ParameterStorageBase*> parameters = list_parameters(builder);
  for (ParameterStorageBase* parameter : parameters) parameter->prepare_change();
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    parameters[index]->assign(values[index]);
    if (parameters[index]->has_grad()) parameters[index]->clear_all();
  }
}

}  // namespace dynet::detail
