// The parameters of a transformer.
#pragma once

#include <memory>
#include <vector>

#include "nn/transformers/config.h"

namespace dynet::detail {

class PretrainedDirectory;

/// Of a linear map or a layer norm. Both are empty in a module that the architecture lacks.
struct AffineWeights {
  Parameter weight, bias;
};

struct AttentionWeights {
  AffineWeights query, key, value, output, norm;
};

struct TransformerLayerWeights {
  AttentionWeights self_attention, cross_attention;
  AffineWeights feed_forward_input, feed_forward_output, feed_forward_norm;
};

struct TransformerStackWeights {
  unsigned head_count = 0;
  std::vector<TransformerLayerWeights> layers;
  AffineWeights final_norm;
};

struct TransformerWeights {
  ParsedConfig config;
  ParameterCollection collection;
  /// `output` may be `tokens`.
  LookupParameter tokens, positions, types, output;
  Parameter output_bias;
  AffineWeights embedding_norm;
  TransformerStackWeights encoder, decoder;
};

/// Adds them to a new sub-collection of `model`, or adds nothing if it throws. Without `pretrained` they are random.
std::shared_ptr<const TransformerWeights> create_transformer_weights(const ParsedConfig& config,
                                                                     const PretrainedDirectory* pretrained,
                                                                     ParameterCollection& model);

}  // namespace dynet::detail
