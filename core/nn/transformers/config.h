// The JSON files of a Hugging Face model directory.
#pragma once

#include <set>
#include <string>

#include "nn/transformers/model_types.h"

namespace dynet::detail {

struct ParsedConfig {
  std::string text;
  const ModelType* type;
  TransformerConfig values;
};

/// Both throw `std::invalid_argument` with a message that starts with `source` and names the key at fault.
ParsedConfig parse_transformer_config(const std::string& text, const std::string& source);
/// The file names in the `weight_map` of an index of shards.
std::set<std::string> parse_shard_names(const std::string& text, const std::string& source);

}  // namespace dynet::detail
