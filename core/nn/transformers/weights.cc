#include "nn/transformers/weights.h"

#include "model/collection.h"
#include "nn/transformers/pretrained.h"

namespace dynet::detail {
namespace {

class TransformerWeightFactory {
 public:
  TransformerWeightFactory(const TransformerConfig& config, const PretrainedDirectory* pretrained,
                           ParameterCollection& collection)
      : config_(config), pretrained_(pretrained), collection_(collection) {}

  LookupParameter add_table(const char* module, unsigned row_count) {
    // Scaled embeddings start with unit variance, and the others with the deviation of BERT and GPT-2.
    const float variance = config_.scales_embeddings ? 1.0F / static_cast<float>(config_.hidden_size) : 0.02F * 0.02F;
    const ParameterInit& random = ParameterInitNormal(0, variance);
    const auto stored = find_stored({{}, 0, module}, {config_.hidden_size, row_count}, true);
    return load(collection_.add_lookup_parameters(row_count, {config_.hidden_size}, stored ? no_init_ : random, module),
                stored.get());
  }

  Parameter add_parameter(const WeightName& name, const Dim& dim, const ParameterInit& initial) {
    const auto stored = find_stored(name, dim, false);
    const std::string layer = name.stack.empty() ? "" : join(name.stack, '.', name.layer_index, '.');
    return load(collection_.add_parameters(dim, stored ? no_init_ : initial,
                                           join(layer, name.module, name.is_bias ? ".bias" : ".weight")),
                stored.get());
  }

  AffineWeights add_norm(const WeightName& name) {
    return add_affine(name, {config_.hidden_size}, ParameterInitConst(1));
  }

  TransformerStackWeights add_stack(std::string_view stack, unsigned layer_count, unsigned head_count,
                                    unsigned feed_forward_size, bool has_cross_attention) {
    const unsigned size = config_.hidden_size, inner_size = feed_forward_size > 0 ? feed_forward_size : 4 * size;
    TransformerStackWeights weights{head_count};
    for (unsigned index = 0; index < layer_count; ++index) {
      const auto add_linear = [&](const std::string& module, const Dim& dim) {
        return add_affine({stack, index, module}, dim, ParameterInitGlorot());
      };
      const auto add_attention = [&](const std::string& kind) -> AttentionWeights {
        return {add_linear(kind + ".query", {size, size}), add_linear(kind + ".key", {size, size}),
                add_linear(kind + ".value", {size, size}), add_linear(kind + ".output", {size, size}),
                add_norm({stack, index, kind + ".norm"})};
      };
      weights.layers.push_back(
          {add_attention("self"), has_cross_attention ? add_attention("cross") : AttentionWeights(),
           add_linear("feed_forward.input", {inner_size, size}), add_linear("feed_forward.output", {size, inner_size}),
           add_norm({stack, index, "feed_forward.norm"})});
    }
    if (config_.is_pre_norm && layer_count > 0) weights.final_norm = add_norm({{}, 0, join(stack, ".norm")});
    return weights;
  }

 private:
  struct NoInit : ParameterInit {
    void initialize_params(Tensor& /*values*/) const override {}
  };

  /// Stored weights are not passed as an initializer, which `set_skip_initialization` would skip.
  template <class Handle>
  static Handle load(Handle parameter, const ParameterInit* stored) {
    Tensor values = parameter.checked().whole_values();
    if (stored != nullptr) stored->initialize_params(values);
    return parameter;
  }

  std::unique_ptr<ParameterInit> find_stored(const WeightName& name, const Dim& dim, bool is_table) const {
    return pretrained_ != nullptr ? pretrained_->make_initializer(name, dim, is_table) : nullptr;
  }

  AffineWeights add_affine(const WeightName& name, const Dim& dim, const ParameterInit& initial) {
    return {add_parameter(name, dim, initial),
            add_parameter({name.stack, name.layer_index, name.module, true}, {dim.rows()}, ParameterInitConst(0))};
  }

  const TransformerConfig& config_;
  const PretrainedDirectory* pretrained_;
  ParameterCollection& collection_;
  const NoInit no_init_{};
};

}  // namespace

std::shared_ptr<const TransformerWeights> create_transformer_weights(const ParsedConfig& parsed,
                                                                     const PretrainedDirectory* pretrained,
                                                                     ParameterCollection& model) {
  CollectionTransaction transaction(model.contents());
  const auto weights = std::make_shared<TransformerWeights>(parsed, model.add_subcollection("transformer"));
  const TransformerConfig& config = parsed.values;
  TransformerWeightFactory factory(config, pretrained, weights->collection);
  weights->tokens = factory.add_table("tokens", config.vocabulary_size);
  if (!config.has_sinusoidal_positions) weights->positions = factory.add_table("positions", config.position_count);
  if (config.token_type_count > 0) weights->types = factory.add_table("types", config.token_type_count);
  if (config.has_embedding_norm) weights->embedding_norm = factory.add_norm({{}, 0, "embedding_norm"});
  weights->encoder = factory.add_stack("encoder", config.encoder_layer_count, config.encoder_head_count,
                                       config.encoder_feed_forward_size, false);
  weights->decoder = factory.add_stack("decoder", config.decoder_layer_count, config.decoder_head_count,
                                       config.decoder_feed_forward_size, config.encoder_layer_count > 0);
  if (config.decoder_layer_count > 0) {
    weights->output = config.ties_output ? weights->tokens : factory.add_table("output", config.vocabulary_size);
    if (config.has_output_bias)
      weights->output_bias =
          factory.add_parameter({{}, 0, "output", true}, {config.vocabulary_size}, ParameterInitConst(0));
  }
  transaction.commit();
  return weights;
}

}  // namespace dynet::detail
