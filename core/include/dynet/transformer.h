// Transformers: encoders, decoders and encoder-decoders, new or pretrained.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "dynet/expr.h"

namespace dynet {

namespace detail {
struct DecoderCache;
struct TransformerWeights;

/// What the layers are computed from.
struct TransformerModel {
  std::shared_ptr<const TransformerWeights> weights;
  float hidden_dropout, attention_dropout;
};
}  // namespace detail

/// A decoder after some tokens. States are immutable, and those that branch from one share its keys and values, which
/// are nodes of `graph`.
class DYNET_API TransformerState {
 public:
  TransformerState add_tokens(ComputationGraph& graph, const std::vector<unsigned>& token_ids) const;

  /// The scores of the next token, {vocabulary size}.
  Expression logits(ComputationGraph& graph) const;
  /// The scores of the successor of each token of the latest `add_tokens`, {vocabulary size, count}.
  Expression all_logits(ComputationGraph& graph) const;
  /// The final hidden states of those tokens, {hidden size, count}.
  Expression output(ComputationGraph& graph) const;

  /// The number of tokens so far.
  unsigned get_length() const;
  /// What the state needs after the graph's `release_except`.
  std::vector<Expression> live_expressions(ComputationGraph& graph) const;

 private:
  friend class TransformerBuilder;

  TransformerState(detail::TransformerModel model, std::shared_ptr<const detail::DecoderCache> cache)
      : model_(std::move(model)), cache_(std::move(cache)) {}

  detail::TransformerModel model_;
  std::shared_ptr<const detail::DecoderCache> cache_;
};

/// Owns the parameters of a transformer, and adds its nodes to any graph. Copies share the parameters, and several
/// threads may call the const functions at once. A call that fails adds no parameter and no node.
class DYNET_API TransformerBuilder {
 public:
  /// `config` is JSON, with the keys of a Hugging Face `config.json` or those of the `model_type` "generic".
  TransformerBuilder(const std::string& config, ParameterCollection& model);
  /// Reads `config.json`, and `model.safetensors` or the shards that `model.safetensors.index.json` lists.
  static TransformerBuilder from_pretrained(const std::string& directory, ParameterCollection& model);

  /// The encoder's final hidden states, {hidden size, length}. Without `type_ids`, all tokens have type 0.
  Expression encode(ComputationGraph& graph, const std::vector<unsigned>& token_ids,
                    const std::vector<unsigned>& type_ids = {}) const;
  /// The decoder before its first token. An encoder-decoder takes the result of `encode`.
  TransformerState initial_state(ComputationGraph& graph) const;
  TransformerState initial_state(ComputationGraph& graph, const Expression& encoded) const;

  /// The probabilities for hidden states and for attention weights. Both are 0 at first, and in inference mode.
  void set_dropout(float hidden_dropout, float attention_dropout);
  void disable_dropout() { set_dropout(0, 0); }

  /// The JSON that it was created from.
  const std::string& get_config() const;
  unsigned get_hidden_size() const;
  /// The limit on the tokens of a sequence.
  unsigned get_max_length() const;
  LookupParameter get_token_embeddings() const;
  ParameterCollection get_parameter_collection() const;

 private:
  explicit TransformerBuilder(std::shared_ptr<const detail::TransformerWeights> weights)
      : model_{std::move(weights), 0, 0} {}

  detail::TransformerModel model_;
};

}  // namespace dynet
