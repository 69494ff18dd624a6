// The architecture of a transformer, and how each Hugging Face model type describes it and names its tensors.
#pragma once

#include <span>
#include <string_view>
#include <variant>

#include "dynet/expr.h"

namespace dynet::detail {

using Activation = Expression (*)(const Expression&);

struct TransformerConfig {
  /// Positions count from this. RoBERTa reserves those up to the padding token's id.
  unsigned get_first_position() const { return has_padding_position ? padding_id + 1 : 0; }

  unsigned vocabulary_size = 0, hidden_size = 0, position_count = 0, token_type_count = 0;
  /// A feed-forward size of 0 stands for four times `hidden_size`.
  unsigned encoder_layer_count = 0, encoder_head_count = 0, encoder_feed_forward_size = 0;
  unsigned decoder_layer_count = 0, decoder_head_count = 0, decoder_feed_forward_size = 0;
  Activation activation = gelu;
  float norm_epsilon = 1e-5F;
  /// Normalizes the input of each sublayer and the output of each stack, instead of each residual sum.
  bool is_pre_norm = false;
  bool has_embedding_norm = false;
  /// Multiplies token embeddings by the square root of `hidden_size`.
  bool scales_embeddings = false;
  bool has_sinusoidal_positions = false;
  bool has_padding_position = false;
  unsigned padding_id = 0;
  /// The output layer's matrix is the table of token embeddings.
  bool ties_output = true;
  bool has_output_bias = false;
};

struct ConfigKey {
  template <class... T>
  using Member = std::variant<T TransformerConfig::*...>;

  std::string_view name;
  Member<unsigned, float, bool, Activation> member;
};

/// A key that is implemented for one value only, which is also its default.
struct FixedKey {
  std::string_view name, json;
};

/// The name in a file of one of our stacks or modules. Of several rules for one, the first that finds a tensor applies.
struct NameRule {
  std::string_view name, stored_name;
  /// The module is one of `part_count` equal ranges of the stored module's outputs.
  unsigned part_index = 0, part_count = 1;
  /// The parameter is zero if the file lacks the tensor.
  bool is_optional = false;
};

struct ModelType {
  std::string_view name;
  TransformerConfig defaults;
  std::span<const ConfigKey> keys;
  std::span<const FixedKey> fixed_keys;
  /// Empty for a type that has no pretrained files.
  std::span<const NameRule> name_rules;
  /// Precedes the names of the base model in a file that also has a task head.
  std::string_view prefix;
  /// Matrices are stored as [inputs, outputs], and not as [outputs, inputs].
  bool has_transposed_matrices = false;
};

std::span<const ModelType> get_model_types();

}  // namespace dynet::detail
