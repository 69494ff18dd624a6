// A Hugging Face model directory, as a source of initial values.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "model/safetensors.h"
#include "nn/transformers/config.h"

namespace dynet::detail {

/// As in `encoder.3.self.query.weight`. A parameter outside the layers has an empty `stack`.
struct WeightName {
  std::string_view stack;
  unsigned layer_index;
  std::string module;
  bool is_bias = false;
};

class PretrainedDirectory {
 public:
  /// Reads the config and the headers of the weight files.
  explicit PretrainedDirectory(const std::string& directory);

  const ParsedConfig& get_config() const { return config_; }
  /// Checks that there is a tensor for a parameter of shape `dim`, and returns the rule that reads it. A table's row
  /// count is its last axis.
  std::unique_ptr<ParameterInit> make_initializer(const WeightName& name, const Dim& dim, bool is_table) const;

 private:
  struct StoredTensor {
    SafetensorsFile* file;
    const FileTensor* tensor;
  };

  std::string directory_;
  ParsedConfig config_;
  std::deque<SafetensorsFile> files_;
  /// By name, without the type's prefix.
  std::map<std::string, StoredTensor> tensors_;
};

}  // namespace dynet::detail
