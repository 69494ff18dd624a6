// Multi-head attention: one node for the fused kernels, or a composition of other operations where there are none.
//
// The node's arguments are the queries, the keys and values of each segment, then the bias and the dropout seed if it
// has them. With the seed as an operand, the backward pass and any repeated forward pass draw the same mask.
#include "ops/attention.h"

#include <cfloat>
#include <cmath>
#include <numeric>

#include "backend/attention.h"
#include "base/error.h"
#include "base/shapes.h"
#include "graph/ragged.h"
#include "graph/record.h"

namespace dynet {
namespace {

using namespace detail;

constexpr const char* kAttentionName = "attention";
constexpr unsigned kAttentionSeedSize = 2;

struct AttentionAttrs {
  std::size_t get_bias_slot() const { return 1 + 2 * std::size_t{segment_count}; }

  std::uint32_t head_count, key_size, value_size, segment_count;
  std::uint16_t is_causal, has_bias;
  float dropout;
};

Result infer_attention_shape(const Operands& in) {
  const auto& attrs = in.attrs<AttentionAttrs>();
  const Dim &queries = in[0], &first_values = in[2];
  std::size_t key_count = 0;
  for (std::size_t slot = 1; slot < attrs.get_bias_slot(); slot += 2) {
    const Dim &keys = in[slot], &values = in[slot + 1];
    require(same_extents(queries, {keys.rows(), queries.cols()}) && same_extents(keys, {keys.rows(), values.cols()}) &&
                same_extents(values, {first_values.rows(), keys.cols()}),
            in.name, ": expected queries {d,n}, keys {d,m} and values {e,m}, got ", queries, ", ", keys, " and ",
            values);
    key_count += keys.cols();
  }
  require(attrs.key_size > 0 && attrs.key_size * attrs.head_count == queries.rows() && attrs.value_size > 0 &&
              attrs.value_size * attrs.head_count == first_values.rows(),
          in.name, ": the row counts of queries ", queries, " and values ", first_values,
          " must be positive multiples of head_count, ", attrs.head_count);
  require(key_count > 0, in.name, ": there are no keys");
  require(attrs.is_causal == 0 || queries.cols() <= key_count, in.name, ": is_causal needs at least as many keys as ",
          "queries, got ", key_count, " and ", queries.cols());
  if (attrs.has_bias != 0) {
    const Dim& bias = in[attrs.get_bias_slot()];
    require(bias.truncate().nd <= 3 && bias[0] == key_count && (bias[1] == 1 || bias[1] == queries.cols()) &&
                (bias[2] == 1 || bias[2] == attrs.head_count),
            in.name, ": expected a bias of shape {", key_count, ',', queries.cols(), ',', attrs.head_count,
            "}, in which the last two may be 1, got ", bias);
  }
  const unsigned batch_size = common_batch(in.dims, in.name), row_count = first_values.rows();
  // The statistics take two floats per head and query.
  return {.dim = queries.nd < 2 ? Dim({row_count}, batch_size) : Dim({row_count, queries.cols()}, batch_size),
          .aux = attrs.value_size > 1 ? 1U : 2U};
}

/// Describes each batch element of each node to the kernels, and runs them.
template <bool IsBackward>
void run_attention(Batch& batch) {
  const auto attrs = batch.attrs<AttentionAttrs>();
  const RaggedBatch nodes(batch);
  std::size_t count = 0;
  for (std::size_t node = 0; node < nodes.size(); ++node) count += nodes.dim(node).bd;
  auto* const sequences = batch.new_list<AttentionSequence>(count);
  auto* next_segment = batch.new_list<KeyValueSegment>(count * attrs.segment_count);
  AttentionSequence* next_sequence = sequences;
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    const Dim& dim = nodes.dim(node);
    for (std::size_t element = 0; element < dim.bd; ++element) {
      const auto select_element = [&](Address start, const Dim& shape) {
        return start.get() != nullptr && shape.bd > 1 ? start.get() + element * shape.batch_size() : start.get();
      };
      const auto get_input = [&](std::size_t slot) {
        return select_element(nodes.input(node, slot), nodes.dim(node, slot));
      };
      const auto get_gradient = [&](std::size_t slot) {
        return IsBackward ? select_element(nodes.zeroed_input_gradient(node, slot), nodes.dim(node, slot)) : nullptr;
      };
      AttentionSequence& sequence = *next_sequence++;
      sequence = {.query_count = dim.cols(),
                  .key_count = 0,
                  .queries = get_input(0),
                  .segments = next_segment,
                  .output = select_element(nodes.output(node), dim),
                  .statistics = nodes.aux(node).get() + element * 2 * attrs.head_count * dim.cols(),
                  .seed = attrs.dropout > 0 ? get_input(batch.arity() - 1) : nullptr,
                  .d_output = IsBackward ? select_element(nodes.output_gradient(node), dim) : nullptr,
                  .d_queries = get_gradient(0)};
      for (std::size_t slot = 1; slot < attrs.get_bias_slot(); slot += 2) {
        const std::size_t column_count = nodes.dim(node, slot).cols();
        *next_segment++ = {column_count, get_input(slot), get_input(slot + 1), get_gradient(slot),
                           get_gradient(slot + 1)};
        sequence.key_count += column_count;
      }
      if (attrs.has_bias == 0) continue;
      const Dim& bias = nodes.dim(node, attrs.get_bias_slot());
      sequence.bias = get_input(attrs.get_bias_slot());
      sequence.bias_query_stride = bias[1] > 1 ? bias[0] : 0;
      sequence.bias_head_stride = bias[2] > 1 ? std::size_t{bias[0]} * bias[1] : 0;
      sequence.d_bias = get_gradient(attrs.get_bias_slot());
    }
  }
  const AttentionSettings settings{.head_count = attrs.head_count,
                                   .key_size = attrs.key_size,
                                   .value_size = attrs.value_size,
                                   .is_causal = attrs.is_causal != 0,
                                   .scale = 1 / std::sqrt(static_cast<float>(attrs.key_size)),
                                   .dropout = attrs.dropout};
  AttentionKernels& kernels = *batch.backend().get_traits().attention_kernels;
  IsBackward ? kernels.attention_backward(settings, sequences, count)
             : kernels.attention_forward(settings, sequences, count);
}

constexpr Op kAttention{.name = kAttentionName,
                        .infer = infer_attention_shape,
                        .forward = run_attention<false>,
                        .backward = run_attention<true>,
                        .granularity = BatchGranularity::Ragged};

/// {key_count, query_count}, with 0 where a query attends to a key and minus infinity elsewhere.
Expression make_causal_mask(ComputationGraph& graph, unsigned key_count, unsigned query_count) {
  std::vector<float> positions(key_count);
  std::iota(positions.begin(), positions.end(), 0.0F);
  const std::vector<float> last_visible(positions.end() - query_count, positions.end());
  const Expression distances = input(graph, {key_count}, positions) - input(graph, {1, query_count}, last_visible);
  // Two factors, so that a distance of 1 overflows and one of 0 does not become NaN.
  return nobackprop(rectify(distances) * FLT_MAX * -FLT_MAX);
}

/// Makes each head a batch element. The scores are stored, so memory is quadratic in the length.
Expression compose_attention(const std::vector<Expression>& arguments, const AttentionAttrs& attrs) {
  std::vector<Dim> dims;
  dims.reserve(arguments.size());
  for (const Expression& argument : arguments) dims.push_back(dim_of(argument, kAttentionName));
  const Dim result = infer_attention_shape({kAttentionName, dims, 0, &attrs}).dim;
  const unsigned head_count = attrs.head_count, batch_size = result.bd, query_count = result.cols();
  const auto split_heads = [&](Expression x) {
    const unsigned size = x.dim().rows() / head_count, length = x.dim().cols();
    if (x.dim().bd < batch_size) x = pick_batch_elems(x, std::vector<unsigned>(batch_size, 0));
    x = transpose(reshape(x, Dim({size, head_count, length}, batch_size)), {0, 2, 1});
    return reshape(x, Dim({size, length}, head_count * batch_size));
  };
  const auto join_segments = [&](std::size_t slot) {
    std::vector<Expression> parts;
    for (; slot < attrs.get_bias_slot(); slot += 2) parts.push_back(arguments[slot]);
    return parts.size() == 1 ? parts[0] : concatenate_cols(parts);
  };
  const Expression keys = split_heads(join_segments(1)), values = split_heads(join_segments(2));
  const unsigned key_count = keys.dim().cols();
  Expression scores = transpose(keys) * (split_heads(arguments[0]) / std::sqrt(static_cast<float>(attrs.key_size)));
  if (attrs.has_bias != 0) {
    const Dim by_head({key_count, query_count, head_count}, batch_size);
    scores = reshape(reshape(scores, by_head) + arguments[attrs.get_bias_slot()], scores.dim());
  }
  if (attrs.is_causal != 0 && query_count > 1) scores = scores + make_causal_mask(*scores.pg, key_count, query_count);
  const Expression heads = values * dropout(softmax(scores), attrs.dropout);
  return reshape(transpose(reshape(heads, Dim({attrs.value_size, query_count, head_count}, batch_size)), {0, 2, 1}),
                 result);
}

}  // namespace

Expression detail::attend_to_segments(const Expression& queries, ExpressionList segments,
                                      const AttentionOptions& options) {
  require(options.head_count > 0, kAttentionName, ": head_count must be positive");
  check_probability(options.dropout, kAttentionName);
  const AttentionAttrs attrs{.head_count = options.head_count,
                             .key_size = dim_of(queries, kAttentionName).rows() / options.head_count,
                             .value_size = dim_of(segments[1], kAttentionName).rows() / options.head_count,
                             .segment_count = static_cast<std::uint32_t>(segments.size() / 2),
                             .is_causal = options.is_causal,
                             .has_bias = options.bias != nullptr,
                             .dropout = options.dropout};
  std::vector<Expression> arguments;
  arguments.reserve(segments.size() + 3);
  arguments.push_back(queries);
  arguments.append_range(segments);
  if (options.bias != nullptr) arguments.push_back(*options.bias);
  return compose(queries, kAttentionName, [&] {
    const bool is_fused = find_device(arguments, kAttentionName).backend->get_traits().attention_kernels != nullptr &&
                          std::max(attrs.key_size, attrs.value_size) <= AttentionKernels::kMaxHeadSize;
    if (!is_fused) return compose_attention(arguments, attrs);
    if (attrs.dropout > 0) {
      unsigned batch_size = 1;
      for (const Expression& x : arguments) batch_size = std::max(batch_size, dim_of(x, kAttentionName).bd);
      arguments.push_back(random_uniform(*queries.pg, Dim({kAttentionSeedSize}, batch_size), 0, 1));
    }
    return record_list(kAttention, arguments, attrs);
  });
}

Expression attention(const Expression& queries, const Expression& keys, const Expression& values, unsigned head_count,
                     bool is_causal, float dropout) {
  return attend_to_segments(queries, {keys, values}, {head_count, is_causal, dropout});
}

Expression attention(const Expression& queries, const Expression& keys, const Expression& values,
                     const Expression& bias, unsigned head_count, bool is_causal, float dropout) {
  return attend_to_segments(queries, {keys, values}, {head_count, is_causal, dropout, &bias});
}

}  // namespace dynet
