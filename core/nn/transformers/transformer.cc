// The layers of a transformer, and the key-value cache of a decoder.
#include "dynet/transformer.h"

#include <cmath>

#include "base/error.h"
#include "graph/record.h"
#include "nn/transformers/pretrained.h"
#include "nn/transformers/weights.h"
#include "ops/attention.h"

namespace dynet {
namespace detail {

/// The keys and values of one attention module: nodes that alternate between the two, in the order of the tokens.
///
/// `attention` reads them in place, so a step appends two nodes and a branch copies only this list. To keep the list
/// short, the latest segments are merged once they make a page, so each token is copied at most once.
class KeyValueCache {
 public:
  void append(const Expression& keys, const Expression& values) {
    constexpr unsigned kPageTokenCount = 32;
    if (unmerged_token_count_ >= kPageTokenCount) merge_into_page();
    push_segment(keys, values);
    unmerged_token_count_ += keys.dim().cols();
  }

  const std::vector<Expression>& get_segments() const { return segments_; }

 private:
  void push_segment(const Expression& keys, const Expression& values) {
    retain_value(keys);
    retain_value(values);
    segments_.insert(segments_.end(), {keys, values});
  }

  void merge_into_page() {
    if (const std::size_t first = 2 * page_count_; segments_.size() > first + 2) {
      std::vector<Expression> parts[2];
      for (std::size_t i = first; i < segments_.size(); ++i) parts[i % 2].push_back(segments_[i]);
      segments_.resize(first);
      const Expression keys = concatenate_cols(parts[0]);
      push_segment(keys, concatenate_cols(parts[1]));
    }
    ++page_count_;
    unmerged_token_count_ = 0;
  }

  std::vector<Expression> segments_;
  std::size_t page_count_ = 0;
  unsigned unmerged_token_count_ = 0;
};

struct DecoderCache {
  struct Layer {
    KeyValueCache self_attention, cross_attention;
  };

  std::vector<Layer> layers;
  /// Empty before the first token.
  Expression output;
  unsigned length = 0;
};

}  // namespace detail

namespace {

using detail::AffineWeights;
using detail::AttentionWeights;
using detail::DecoderCache;
using detail::KeyValueCache;
using detail::require;

/// Adds the nodes of a model's modules to one graph.
class TransformerRecorder {
 public:
  TransformerRecorder(const detail::TransformerModel& model, ComputationGraph& graph, const char* operation)
      : weights_(*model.weights),
        config_(weights_.config.values),
        graph_(graph),
        operation_(operation),
        hidden_dropout_(graph.is_inference() ? 0 : model.hidden_dropout),
        attention_dropout_(graph.is_inference() ? 0 : model.attention_dropout) {}

  /// {hidden size, count} for tokens that follow `prefix_length` others.
  Expression embed_tokens(const std::vector<unsigned>& token_ids, const std::vector<unsigned>& type_ids,
                          unsigned prefix_length) const {
    const unsigned max_length = config_.position_count - config_.get_first_position();
    require(!token_ids.empty(), operation_, ": token_ids is empty");
    require(token_ids.size() <= max_length - prefix_length, operation_, ": the sequence has ",
            prefix_length + token_ids.size(), " tokens, and the model has positions for ", max_length);
    require(type_ids.empty() || type_ids.size() == token_ids.size(), operation_, ": there are ", type_ids.size(),
            " type_ids for ", token_ids.size(), " token_ids");
    check_ids(token_ids, weights_.tokens.checked().all_dim[1], "token_ids");
    check_ids(type_ids, std::max(config_.token_type_count, 1U), "type_ids");

    const auto count = static_cast<unsigned>(token_ids.size());
    Expression sum = lookup(graph_, weights_.tokens, token_ids);
    if (config_.scales_embeddings) sum = sum * std::sqrt(static_cast<float>(config_.hidden_size));
    if (config_.token_type_count > 0)
      sum = sum + lookup(graph_, weights_.types, type_ids.empty() ? std::vector<unsigned>(count) : type_ids);
    sum = sum + embed_positions(token_ids, prefix_length);
    const Expression x = reshape(sum, {config_.hidden_size, count});
    return apply_dropout(config_.has_embedding_norm ? normalize(weights_.embedding_norm, x) : x);
  }

  /// `cache` is null for the encoder. The decoder appends to it.
  Expression apply_stack(const detail::TransformerStackWeights& stack, Expression x, DecoderCache* cache) const {
    for (std::size_t index = 0; index < stack.layers.size(); ++index) {
      const detail::TransformerLayerWeights& layer = stack.layers[index];
      x = apply_residual(layer.self_attention.norm, x, [&](const Expression& input) {
        const AttentionWeights& weights = layer.self_attention;
        if (cache == nullptr) {
          const Expression keys = project(weights.key, input);
          return attend(weights, input, {keys, project(weights.value, input)}, stack.head_count, false);
        }
        KeyValueCache& past = cache->layers[index].self_attention;
        append_to_cache(weights, input, past);
        return attend(weights, input, past.get_segments(), stack.head_count, true);
      });
      if (layer.cross_attention.query.weight.p != nullptr) {
        x = apply_residual(layer.cross_attention.norm, x, [&](const Expression& input) {
          return attend(layer.cross_attention, input, cache->layers[index].cross_attention.get_segments(),
                        stack.head_count, false);
        });
      }
      x = apply_residual(layer.feed_forward_norm, x, [&](const Expression& input) {
        return project(layer.feed_forward_output, config_.activation(project(layer.feed_forward_input, input)));
      });
    }
    return config_.is_pre_norm ? normalize(stack.final_norm, x) : x;
  }

  void append_to_cache(const AttentionWeights& weights, const Expression& x, KeyValueCache& cache) const {
    const Expression keys = project(weights.key, x);
    cache.append(keys, project(weights.value, x));
  }

  Expression compute_logits(const Expression& x) const {
    const Expression matrix = transpose(parameter(graph_, weights_.output));
    if (!config_.has_output_bias) return matrix * x;
    Expression bias = parameter(graph_, weights_.output_bias);
    // Tokens that were added to a tied table have no bias.
    if (const unsigned added_count = matrix.dim().rows() - bias.dim().rows(); added_count > 0)
      bias = concatenate({bias, zeros(graph_, {added_count})});
    return affine_transform({bias, matrix, x});
  }

 private:
  void check_ids(const std::vector<unsigned>& ids, unsigned limit, const char* name) const {
    for (std::size_t i = 0; i < ids.size(); ++i)
      require(ids[i] < limit, operation_, ": ", name, '[', i, "] is ", ids[i], ", and must be less than ", limit);
  }

  /// One batch element per token.
  Expression embed_positions(const std::vector<unsigned>& token_ids, unsigned prefix_length) const {
    std::vector<unsigned> positions;
    positions.reserve(token_ids.size());
    for (unsigned next = config_.get_first_position() + prefix_length; const unsigned id : token_ids)
      positions.push_back(config_.has_padding_position && id == config_.padding_id ? id : next++);
    if (!config_.has_sinusoidal_positions) return lookup(graph_, weights_.positions, positions);

    // The sines come first and the cosines after them, with wavelengths that grow geometrically.
    constexpr double kWavelengthRatio = 10000;
    const std::size_t size = config_.hidden_size, sine_count = (size + 1) / 2;
    std::vector<float> values(size * positions.size());
    for (std::size_t row = 0; row < sine_count; ++row) {
      const double frequency = std::pow(kWavelengthRatio, -2.0 * static_cast<double>(row) / static_cast<double>(size));
      for (std::size_t i = 0; i < positions.size(); ++i) {
        const double angle = frequency * positions[i], sine = std::sin(angle), cosine = std::cos(angle);
        values[i * size + row] = static_cast<float>(sine);
        if (sine_count + row < size) values[i * size + sine_count + row] = static_cast<float>(cosine);
      }
    }
    return input(graph_, Dim({config_.hidden_size}, static_cast<unsigned>(positions.size())), values);
  }

  Expression project(const AffineWeights& weights, const Expression& x) const {
    return affine_transform({parameter(graph_, weights.bias), parameter(graph_, weights.weight), x});
  }

  Expression normalize(const AffineWeights& weights, const Expression& x) const {
    const Expression gain = parameter(graph_, weights.weight);
    return layer_norm_dim(x, gain, parameter(graph_, weights.bias), 0, config_.norm_epsilon);
  }

  Expression apply_dropout(const Expression& x) const { return hidden_dropout_ > 0 ? dropout(x, hidden_dropout_) : x; }

  template <class Sublayer>
  Expression apply_residual(const AffineWeights& norm, const Expression& x, const Sublayer& sublayer) const {
    const Expression sum = x + apply_dropout(sublayer(config_.is_pre_norm ? normalize(norm, x) : x));
    return config_.is_pre_norm ? sum : normalize(norm, sum);
  }

  Expression attend(const AttentionWeights& weights, const Expression& x, detail::ExpressionList segments,
                    unsigned head_count, bool is_causal) const {
    return project(weights.output, detail::attend_to_segments(project(weights.query, x), segments,
                                                              {head_count, is_causal, attention_dropout_}));
  }

  const detail::TransformerWeights& weights_;
  const detail::TransformerConfig& config_;
  ComputationGraph& graph_;
  const char* operation_;
  float hidden_dropout_, attention_dropout_;
};

/// Throws unless all nodes of the state are in `graph`.
std::vector<Expression> list_cache_nodes(const DecoderCache& cache, const ComputationGraph& graph,
                                         const char* operation) {
  std::vector<Expression> nodes;
  if (cache.length > 0) nodes.push_back(cache.output);
  for (const DecoderCache::Layer& layer : cache.layers) {
    nodes.append_range(layer.self_attention.get_segments());
    nodes.append_range(layer.cross_attention.get_segments());
  }
  for (const Expression& node : nodes) {
    require<std::runtime_error>(
        node.owner == &graph.contents() && node.owner->holds(node), operation,
        ": the state belongs to another graph, or its nodes were cleared, reverted or released");
  }
  return nodes;
}

const Expression& get_cached_output(const DecoderCache& cache, const ComputationGraph& graph, const char* operation) {
  require(cache.length > 0, operation, ": the state has no tokens; call add_tokens first");
  list_cache_nodes(cache, graph, operation);
  return cache.output;
}

std::shared_ptr<DecoderCache> make_empty_cache(const detail::TransformerWeights& weights, bool has_encoder_output) {
  require(!weights.decoder.layers.empty(), "initial_state: the model has no decoder");
  require(weights.encoder.layers.empty() != has_encoder_output, "initial_state: ",
          has_encoder_output ? "the model has no encoder" : "an encoder-decoder needs the result of encode");
  return std::make_shared<DecoderCache>(std::vector<DecoderCache::Layer>(weights.decoder.layers.size()));
}

}  // namespace

TransformerState TransformerState::add_tokens(ComputationGraph& graph, const std::vector<unsigned>& token_ids) const {
  list_cache_nodes(*cache_, graph, "add_tokens");
  const TransformerRecorder recorder(model_, graph, "add_tokens");
  const auto next = std::make_shared<DecoderCache>(*cache_);
  next->output = detail::compose(graph.contents(), [&] {
    return recorder.apply_stack(model_.weights->decoder, recorder.embed_tokens(token_ids, {}, next->length),
                                next.get());
  });
  next->length += static_cast<unsigned>(token_ids.size());
  return {model_, next};
}

Expression TransformerState::logits(ComputationGraph& graph) const {
  const Expression& x = get_cached_output(*cache_, graph, "logits");
  return detail::compose(graph.contents(), [&] {
    const unsigned count = x.dim().cols();
    const Expression last = reshape(pick_range(x, count - 1, count, 1), {x.dim().rows()});
    return TransformerRecorder(model_, graph, "logits").compute_logits(last);
  });
}

Expression TransformerState::all_logits(ComputationGraph& graph) const {
  const Expression& x = get_cached_output(*cache_, graph, "all_logits");
  return detail::compose(graph.contents(), [&] {
    const Expression scores = TransformerRecorder(model_, graph, "all_logits").compute_logits(x);
    return scores.dim().nd == 2 ? scores : reshape(scores, {scores.dim().rows(), 1});
  });
}

Expression TransformerState::output(ComputationGraph& graph) const {
  return get_cached_output(*cache_, graph, "output");
}

unsigned TransformerState::get_length() const { return cache_->length; }

std::vector<Expression> TransformerState::live_expressions(ComputationGraph& graph) const {
  return list_cache_nodes(*cache_, graph, "live_expressions");
}

TransformerBuilder::TransformerBuilder(const std::string& config, ParameterCollection& model)
    : TransformerBuilder(detail::create_transformer_weights(
          detail::parse_transformer_config(config, "TransformerBuilder: config"), nullptr, model)) {}

TransformerBuilder TransformerBuilder::from_pretrained(const std::string& directory, ParameterCollection& model) {
  const detail::PretrainedDirectory pretrained(directory);
  return TransformerBuilder(detail::create_transformer_weights(pretrained.get_config(), &pretrained, model));
}

Expression TransformerBuilder::encode(ComputationGraph& graph, const std::vector<unsigned>& token_ids,
                                      const std::vector<unsigned>& type_ids) const {
  const detail::TransformerStackWeights& encoder = model_.weights->encoder;
  require(!encoder.layers.empty(), "encode: the model has no encoder; use initial_state and add_tokens");
  const TransformerRecorder recorder(model_, graph, "encode");
  return detail::compose(graph.contents(), [&] {
    return recorder.apply_stack(encoder, recorder.embed_tokens(token_ids, type_ids, 0), nullptr);
  });
}

TransformerState TransformerBuilder::initial_state(ComputationGraph& /*graph*/) const {
  return {model_, make_empty_cache(*model_.weights, false)};
}

TransformerState TransformerBuilder::initial_state(ComputationGraph& graph, const Expression& encoded) const {
  const char* operation = "initial_state";
  detail::node_in(graph.contents(), encoded, operation);
  const auto cache = make_empty_cache(*model_.weights, true);
  const Dim& dim = encoded.dim();
  require(dim.rows() == get_hidden_size() && dim.cols() > 0 && dim.nd <= 2 && dim.bd == 1, operation,
          ": expected encoded to have the shape {", get_hidden_size(), ",length}, got ", dim);
  const TransformerRecorder recorder(model_, graph, operation);
  detail::compose(graph.contents(), [&] {
    for (std::size_t index = 0; DecoderCache::Layer& layer : cache->layers)
      recorder.append_to_cache(model_.weights->decoder.layers[index++].cross_attention, encoded, layer.cross_attention);
  });
  return {model_, cache};
}

void TransformerBuilder::set_dropout(float hidden_dropout, float attention_dropout) {
  detail::check_probability(hidden_dropout, "set_dropout");
  detail::check_probability(attention_dropout, "set_dropout");
  model_.hidden_dropout = hidden_dropout;
  model_.attention_dropout = attention_dropout;
}

const std::string& TransformerBuilder::get_config() const { return model_.weights->config.text; }

unsigned TransformerBuilder::get_hidden_size() const { return model_.weights->config.values.hidden_size; }

unsigned TransformerBuilder::get_max_length() const {
  const detail::TransformerConfig& config = model_.weights->config.values;
  return config.position_count - config.get_first_position();
}

LookupParameter TransformerBuilder::get_token_embeddings() const { return model_.weights->tokens; }

ParameterCollection TransformerBuilder::get_parameter_collection() const { return model_.weights->collection; }

}  // namespace dynet
