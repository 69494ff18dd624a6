// Multi-head attention and the grouped matmul, on the register tile.
//
// A head is processed in blocks of keys by blocks of queries, with an online softmax. Vector lanes run across queries,
// so the softmax needs no horizontal reduction. The backward pass recomputes the weights from the saved statistics.
#include "backend/attention.h"

#include <cfloat>

#include "cpu/isa/kernels.h"
#include "cpu/isa/tile.h"
#include "cpu/isa/vec_math.h"
#include "formulas/distributions.h"

namespace dynet::detail::DYNET_ISA {
namespace {

/// A multiple of both `kPanelRows` and, where possible, `kTileColumns`: queries are rows of one matmul and columns of
/// the next.
constexpr std::size_t kQueryBlockSize = round_up(48, kPanelRows);
constexpr std::size_t kMaxKeyBlockSize = 128, kKeyBlockFloats = std::size_t{1} << 15;
/// Fewer queries leave most lanes idle, and do not repay a copy of the keys.
constexpr std::size_t kMinBlockedQueryCount = 4;

struct StridedMatrix {
  const float* data;
  std::size_t row_stride, column_stride;
};

DYNET_INLINE Panels view_as_panels(const float* data, std::size_t column_stride, std::size_t row_count,
                                   std::size_t depth) {
  return {data, column_stride, kPanelRows, row_count, depth};
}

/// `result`, whose columns are `result_stride` apart, gets `left * right`.
[[gnu::flatten]] void matmul_strided(const Panels& left, StridedMatrix right, std::size_t column_count, Address result,
                                     std::size_t result_stride) {
  for_each_piece(column_count, kTileColumns, [&](std::size_t first, std::size_t width) {
    Columns columns;
    columns.count = width;
    columns.right_step = right.row_stride;
    for (std::size_t j = 0; j < width; ++j) {
      columns.right[j] = right.data + (first + j) * right.column_stride;
      columns.result[j] = result.get() + (first + j) * result_stride;
      columns.base[j] = result.accumulates() ? columns.result[j] : nullptr;
    }
    multiply(left, columns);
  });
}

DYNET_INLINE void assign_scaled(const float* source, float factor, std::size_t length, float* target) {
  for_each_vector(length,
                  [&](std::size_t i, auto access) { access.store(target + i, access.load(source + i) * factor); });
}

DYNET_INLINE void add_scaled(const float* source, float factor, std::size_t length, float* target) {
  for_each_vector(length, [&](std::size_t i, auto access) {
    access.store(target + i, multiply_add(access.load(source + i), factor, access.load(target + i)));
  });
}

DYNET_INLINE Vec multiply_lanewise(const float* a, const float* b, std::size_t length) {
  Vec sums = 0;
  for_each_vector(
      length, [&](std::size_t i, auto access) { sums = multiply_add(access.load(a + i), access.load(b + i), sums); });
  return sums;
}

DYNET_INLINE Vec find_lanewise_max(Vec a, Vec b) { return max(a, b); }

/// Calls `body(index, segment, column)` for `key_count` keys from `first_key` on; `index` counts from 0.
template <class Body>
DYNET_INLINE void for_each_key(const AttentionSequence& sequence, std::size_t first_key, std::size_t key_count,
                               const Body& body) {
  const KeyValueSegment* segment = sequence.segments;
  for (std::size_t index = 0, column = first_key; index < key_count; ++index, ++column) {
    for (; column >= segment->column_count; ++segment) column -= segment->column_count;
    body(index, *segment, column);
  }
}

/// One head of one sequence, and the blocks of it that are in the thread's scratch memory.
class HeadAttention {
 public:
  DYNET_INLINE HeadAttention(const AttentionSettings& settings, const AttentionSequence& sequence, std::size_t head)
      : settings_(settings),
        sequence_(sequence),
        head_(head),
        key_size_(settings.key_size),
        value_size_(settings.value_size),
        key_stride_(settings.head_count * key_size_),
        value_stride_(settings.head_count * value_size_),
        peaks_(sequence.statistics + 2 * head * sequence.query_count),
        sums_(peaks_ + sequence.query_count) {}

  [[gnu::flatten]] void run_forward() {
    for_each_key_block([&] { for_each_query_block([&] { add_block_to_output(); }); });
    for (std::size_t query = 0; query < sequence_.query_count; ++query) {
      float* const output = sequence_.output + get_output_offset(query);
      assign_scaled(output, 1 / sums_[query], value_size_, output);
    }
  }

  [[gnu::flatten]] void run_backward() {
    // `attend_single_query` rounds the scores differently, and `exp` would amplify the difference from its peaks.
    if (sequence_.query_count < kMinBlockedQueryCount)
      for_each_key_block([&] { for_each_query_block([&] { add_block_to_statistics(); }); });
    for_each_key_block([&] {
      __builtin_memset(scratch_.d_keys, 0, key_count_ * key_size_ * sizeof(float));
      __builtin_memset(scratch_.d_values, 0, key_count_ * value_size_ * sizeof(float));
      for_each_query_block([&] { add_block_gradients(); });
      for_each_key(sequence_, first_key_, key_count_, [&](std::size_t key, const auto& segment, std::size_t column) {
        if (segment.d_keys != nullptr) {
          add_scaled(scratch_.d_keys + key * key_size_, settings_.scale, key_size_,
                     segment.d_keys + get_query_offset(column));
        }
        if (segment.d_values != nullptr) {
          add_scaled(scratch_.d_values + key * value_size_, 1, value_size_,
                     segment.d_values + get_output_offset(column));
        }
      });
    });
  }

 private:
  struct Scratch {
    /// Indexed by key, then by query.
    float scores[kMaxKeyBlockSize * kQueryBlockSize], d_scores[kMaxKeyBlockSize * kQueryBlockSize];
    float transposed[kQueryBlockSize * AttentionKernels::kMaxHeadSize];
    /// Dense copies. The keys are multiplied by `AttentionSettings::scale`.
    float keys[kKeyBlockFloats], values[kKeyBlockFloats], d_keys[kKeyBlockFloats], d_values[kKeyBlockFloats];
  };
  static_assert(sizeof(Scratch) <= kScratchFloats * sizeof(float));

  /// Keys have the layout of queries, and values that of the output.
  DYNET_INLINE std::size_t get_query_offset(std::size_t column) const {
    return column * key_stride_ + head_ * key_size_;
  }
  DYNET_INLINE std::size_t get_output_offset(std::size_t column) const {
    return column * value_stride_ + head_ * value_size_;
  }
  DYNET_INLINE std::size_t get_bias_offset() const {
    return head_ * sequence_.bias_head_stride + first_query_ * sequence_.bias_query_stride + first_key_;
  }
  /// The last key that query 0 attends to.
  DYNET_INLINE std::size_t get_causal_offset() const {
    return sequence_.key_count - (settings_.is_causal ? sequence_.query_count : 0);
  }

  template <class Body>
  DYNET_INLINE void for_each_key_block(const Body& body) {
    const std::size_t limit =
        min_size(kMaxKeyBlockSize, min_size(kKeyBlockFloats / key_size_, kKeyBlockFloats / value_size_));
    for_each_piece(sequence_.key_count, limit, [&](std::size_t first_key, std::size_t key_count) {
      first_key_ = first_key;
      key_count_ = key_count;
      for_each_key(sequence_, first_key, key_count, [&](std::size_t key, const auto& segment, std::size_t column) {
        assign_scaled(segment.keys + get_query_offset(column), settings_.scale, key_size_,
                      scratch_.keys + key * key_size_);
        assign_scaled(segment.values + get_output_offset(column), 1, value_size_, scratch_.values + key * value_size_);
      });
      body();
    });
  }

  /// Skips the queries that attend to no key of the block, and the keys that no query of a block attends to.
  template <class Body>
  DYNET_INLINE void for_each_query_block(const Body& body) {
    const std::size_t offset = get_causal_offset();
    for (first_query_ = first_key_ - min_size(first_key_, offset); first_query_ < sequence_.query_count;
         first_query_ += kQueryBlockSize) {
      query_count_ = min_size(kQueryBlockSize, sequence_.query_count - first_query_);
      visible_key_count_ = min_size(key_count_, first_query_ + query_count_ + offset - first_key_);
      body();
    }
  }

  /// Calls `body(query, access)` for each vector of queries in the block; `access` is for arrays that end with it.
  template <class Body>
  DYNET_INLINE void for_each_query_vector(const Body& body) const {
    for (std::size_t query = 0; query < query_count_; query += kLanes)
      body(query, MaskedAccess(min_size(kLanes, query_count_ - query)));
  }

  /// Assigns the dot products of the block's columns of `by_query` with the dense columns of `by_key`.
  DYNET_INLINE void compute_dot_products(const float* by_query, std::size_t stride, const float* by_key,
                                         std::size_t size, float* results) {
    Panels left = pack_transposed(by_query, stride, query_count_, size, scratch_.transposed);
    // Packing has repeated the last query in the remaining lanes, so whole vectors can be stored.
    left.rows = round_up(query_count_, kLanes);
    matmul_strided(left, {by_key, 1, size}, visible_key_count_, results, kQueryBlockSize);
  }

  [[gnu::flatten, gnu::noinline]] void compute_scores() {
    compute_dot_products(sequence_.queries + get_query_offset(first_query_), key_stride_, scratch_.keys, key_size_,
                         scratch_.scores);
    if (sequence_.bias != nullptr) {
      const Panels bias = pack_transposed(sequence_.bias + get_bias_offset(), sequence_.bias_query_stride, query_count_,
                                          visible_key_count_, scratch_.transposed);
      for (std::size_t query = 0; query < query_count_; query += kLanes) {
        const float* const terms = bias.data + query / kPanelRows * bias.panel_step + query % kPanelRows;
        for (std::size_t key = 0; key < visible_key_count_; ++key) {
          write(FullAccess(), {scratch_.scores + key * kQueryBlockSize + query, true},
                FullAccess::load(terms + key * kPanelRows));
        }
      }
    }
    const std::size_t first_masked_key = first_query_ + get_causal_offset() + 1 - first_key_;
    for (std::size_t key = first_masked_key; key < visible_key_count_; ++key) {
      for_each_vector(key - first_masked_key + 1, [&](std::size_t query, auto access) {
        float* const scores = scratch_.scores + key * kQueryBlockSize + query;
        FullAccess::store(scores, access.keep(-kInfinity, FullAccess::load(scores)));
      });
    }
  }

  /// 0 for a dropped weight, and otherwise the factor that keeps the mean. The indices are relative to the block.
  DYNET_INLINE Vec draw_dropout_factors(std::size_t key, std::size_t query) const {
    constexpr std::uint64_t kHeadIncrement = 0x9E3779B97F4A7C15;
    std::uint64_t seed = 0;
    __builtin_memcpy(&seed, sequence_.seed, sizeof seed);
    const auto first = static_cast<std::uint32_t>((first_key_ + key) * sequence_.query_count + first_query_ + query);
    const Bits draws = uniform_draw(seed + head_ * kHeadIncrement, reinterpret_cast<Bits>(lane_numbers()) + first);
    const float dropout = settings_.dropout;
    return select(reinterpret_cast<Mask>(draws) < static_cast<std::int32_t>(dropout * 0x1p24F), 0,
                  dropout < 1 ? 1 / (1 - dropout) : 0);
  }

  /// The online softmax: rescales the sums of earlier blocks to the new peaks, by `rescale_factors_`.
  DYNET_INLINE void add_block_to_statistics() {
    compute_scores();
    const bool is_first = first_key_ == 0;
    const std::size_t key_count = visible_key_count_;
    for_each_query_vector([&](std::size_t query, MaskedAccess access) {
      float *const scores = scratch_.scores + query, *const peaks = peaks_ + first_query_ + query;
      float* const sums = sums_ + first_query_ + query;
      const Vec old_peak = is_first ? Vec(-FLT_MAX) : access.load(peaks);
      // `fold` counts lanes, and each key is one vector.
      const auto load_scores = [&](std::size_t i, auto /*access*/) {
        return FullAccess::load(scores + i * (kQueryBlockSize / kLanes));
      };
      const Vec peak = fold(key_count * kLanes, old_peak, load_scores, find_lanewise_max);
      Vec total = 0;
      for (std::size_t key = 0; key < key_count; ++key) {
        const Vec weight = exp(FullAccess::load(scores + key * kQueryBlockSize) - peak);
        FullAccess::store(scores + key * kQueryBlockSize, weight);
        total = total + weight;
      }
      for (std::size_t key = 0; settings_.dropout > 0 && key < key_count; ++key) {
        float* const weights = scores + key * kQueryBlockSize;
        FullAccess::store(weights, FullAccess::load(weights) * draw_dropout_factors(key, query));
      }
      if (!is_first) {
        const Vec factor = exp(old_peak - peak);
        FullAccess::store(rescale_factors_ + query, factor);
        total = multiply_add(access.load(sums), factor, total);
      }
      access.store(peaks, peak);
      access.store(sums, total);
    });
  }

  DYNET_INLINE void add_block_to_output() {
    add_block_to_statistics();
    const bool is_first = first_key_ == 0;
    const std::size_t key_count = visible_key_count_;
    float* const output = sequence_.output + get_output_offset(first_query_);
    for (std::size_t query = 0; !is_first && query < query_count_; ++query)
      assign_scaled(output + query * value_stride_, rescale_factors_[query], value_size_,
                    output + query * value_stride_);
    matmul_strided(view_as_panels(scratch_.values, value_size_, value_size_, key_count),
                   {scratch_.scores, kQueryBlockSize, 1}, query_count_, {output, !is_first}, value_stride_);
  }

  DYNET_INLINE void add_block_gradients() {
    const float* const d_output = sequence_.d_output + get_output_offset(first_query_);
    const float* const output = sequence_.output + get_output_offset(first_query_);
    const std::size_t key_count = visible_key_count_, query_offset = get_query_offset(first_query_);
    compute_scores();
    compute_dot_products(d_output, value_stride_, scratch_.values, value_size_, scratch_.d_scores);
    // The weighted mean of the weights' gradients equals the dot product of the output with its gradient.
    float means[kQueryBlockSize];
    for (std::size_t query = 0, offset = 0; query < query_count_; ++query, offset += value_stride_)
      means[query] = lane_sum(multiply_lanewise(output + offset, d_output + offset, value_size_));
    for_each_query_vector([&](std::size_t query, MaskedAccess access) {
      const Vec peak = access.load(peaks_ + first_query_ + query), mean = access.load(means + query);
      const Vec inverse_sum = 1 / access.load(sums_ + first_query_ + query);
      for (std::size_t key = 0, i = query; key < key_count; ++key, i += kQueryBlockSize) {
        const Vec weight = exp(FullAccess::load(scratch_.scores + i) - peak) * inverse_sum;
        const Vec factor = settings_.dropout > 0 ? draw_dropout_factors(key, query) : Vec(1);
        FullAccess::store(scratch_.scores + i, weight * factor);
        FullAccess::store(scratch_.d_scores + i, weight * (FullAccess::load(scratch_.d_scores + i) * factor - mean));
      }
    });
    matmul_strided(view_as_panels(d_output, value_stride_, value_size_, query_count_),
                   {scratch_.scores, 1, kQueryBlockSize}, key_count, {scratch_.d_values, true}, value_size_);
    matmul_strided(view_as_panels(sequence_.queries + query_offset, key_stride_, key_size_, query_count_),
                   {scratch_.d_scores, 1, kQueryBlockSize}, key_count, {scratch_.d_keys, true}, key_size_);
    if (sequence_.d_queries != nullptr) {
      matmul_strided(view_as_panels(scratch_.keys, key_size_, key_size_, key_count),
                     {scratch_.d_scores, kQueryBlockSize, 1}, query_count_, {sequence_.d_queries + query_offset, true},
                     key_stride_);
    }
    for (std::size_t query = 0; sequence_.d_bias != nullptr && query < query_count_; ++query) {
      float* const d_bias = sequence_.d_bias + get_bias_offset() + query * sequence_.bias_query_stride;
      for (std::size_t key = 0; key < key_count; ++key) d_bias[key] += scratch_.d_scores[key * kQueryBlockSize + query];
    }
  }

  const AttentionSettings& settings_;
  const AttentionSequence& sequence_;
  const std::size_t head_, key_size_, value_size_, key_stride_, value_stride_;
  float *const peaks_, *const sums_;
  Scratch& scratch_ = *reinterpret_cast<Scratch*>(thread_scratch());
  /// The current block.
  std::size_t first_key_ = 0, key_count_ = 0, first_query_ = 0, query_count_ = 0, visible_key_count_ = 0;
  float rescale_factors_[kQueryBlockSize];
};

/// A decoding step: streams the keys and then the values in place, once for all `head_count` heads from `first_head`.
[[gnu::flatten, gnu::noinline]] void attend_single_query(const AttentionSettings& settings,
                                                         const AttentionSequence& sequence, std::size_t query,
                                                         std::size_t first_head, std::size_t head_count) {
  const std::size_t key_count = sequence.key_count - (settings.is_causal ? sequence.query_count - 1 - query : 0);
  const std::size_t key_size = settings.key_size, value_size = settings.value_size;
  const auto get_offset = [&](std::size_t column, std::size_t size) {
    return (column * settings.head_count + first_head) * size;
  };
  const float* const queries = sequence.queries + get_offset(query, key_size);
  float *const scores = thread_scratch(), *const output = sequence.output + get_offset(query, value_size);
  for_each_key(sequence, 0, key_count, [&](std::size_t key, const auto& segment, std::size_t column) {
    const float* const keys = segment.keys + get_offset(column, key_size);
    for (std::size_t head = 0, i = 0; head < head_count; ++head, i += key_size)
      scores[head * key_count + key] = settings.scale * lane_sum(multiply_lanewise(queries + i, keys + i, key_size));
  });
  for (std::size_t head = first_head; head < first_head + head_count; ++head) {
    float* const line = scores + (head - first_head) * key_count;
    if (sequence.bias != nullptr) {
      add_scaled(sequence.bias + head * sequence.bias_head_stride + query * sequence.bias_query_stride, 1, key_count,
                 line);
    }
    const auto load_scores = [&](std::size_t i, auto access) { return access.load(line + i); };
    const float peak = lane_max(fold(key_count, -FLT_MAX, load_scores, find_lanewise_max));
    const float total = sum(key_count, [&](std::size_t i, auto access) {
      const Vec weight = exp(access.load(line + i) - peak);
      access.store(line + i, weight);
      return weight;
    });
    assign_scaled(line, 1 / total, key_count, line);
    sequence.statistics[2 * head * sequence.query_count + query] = peak;
    sequence.statistics[(2 * head + 1) * sequence.query_count + query] = total;
  }
  __builtin_memset(output, 0, head_count * value_size * sizeof(float));
  for_each_key(sequence, 0, key_count, [&](std::size_t key, const auto& segment, std::size_t column) {
    const float* const values = segment.values + get_offset(column, value_size);
    for (std::size_t head = 0, i = 0; head < head_count; ++head, i += value_size)
      add_scaled(values + i, scores[head * key_count + key], value_size, output + i);
  });
}

DYNET_INLINE void attend_heads(const AttentionSettings& settings, const AttentionSequence& sequence,
                               std::size_t first_head, std::size_t head_count) {
  if (sequence.query_count >= kMinBlockedQueryCount || settings.dropout > 0 || sequence.key_count > kScratchFloats) {
    for (std::size_t head = first_head; head < first_head + head_count; ++head)
      HeadAttention(settings, sequence, head).run_forward();
    return;
  }
  for_each_block(head_count, kScratchFloats / sequence.key_count, [&](std::size_t first, std::size_t count) {
    for (std::size_t query = 0; query < sequence.query_count; ++query)
      attend_single_query(settings, sequence, query, first_head + first, count);
  });
}

/// In the units of `parallel_for`.
DYNET_INLINE std::size_t estimate_forward_work(const AttentionSettings& settings, const AttentionSequence* sequences,
                                               std::size_t count) {
  std::size_t work = 0;
  for (std::size_t i = 0; i < count; ++i)
    work += ceil_div(sequences[i].query_count, 2 * kLanes) * sequences[i].key_count;
  return work * settings.head_count * (settings.key_size + settings.value_size);
}

class CpuAttentionKernels final : public AttentionKernels {
 public:
  [[gnu::flatten]] void matmul_grouped(const MatmulShape& shape, Addresses a, Addresses b, Addresses y,
                                       std::size_t count) override {
    static_assert(kMaxLeftOperandSize + kPanelRows * kMaxKeyBlockSize <= kScratchFloats);
    const std::size_t row_count = shape.row_count, column_count = shape.column_count, depth = shape.depth;
    const std::size_t work = count * ceil_div(row_count, 2 * kLanes) * column_count * depth;
    const bool is_parallel = are_disjoint(y, count, row_count * column_count);
    parallel_for(count, is_parallel ? work : 0, [&](std::size_t first, std::size_t end) {
      for (std::size_t i = first; i < end; ++i) {
        // Blocks of the inner dimension bound the scratch memory and the rounding error of a sum.
        for_each_piece(depth, kMaxKeyBlockSize, [&](std::size_t start, std::size_t size) {
          const Panels left = shape.is_left_transposed
                                  ? pack_transposed(a[i].get() + start, depth, row_count, size, thread_scratch())
                                  : view_as_panels(a[i].get() + start * row_count, row_count, row_count, size);
          const StridedMatrix right = shape.is_right_transposed
                                          ? StridedMatrix{b[i].get() + start * column_count, column_count, 1}
                                          : StridedMatrix{b[i].get() + start, 1, depth};
          matmul_strided(left, right, column_count, start > 0 ? y[i].accumulating() : y[i], row_count);
        });
      }
    });
  }

  [[gnu::flatten]] void attention_forward(const AttentionSettings& settings, const AttentionSequence* sequences,
                                          std::size_t count) override {
    const std::size_t head_count = settings.head_count;
    parallel_for(count * head_count, estimate_forward_work(settings, sequences, count),
                 [&](std::size_t task, std::size_t end) {
                   while (task < end) {
                     const std::size_t task_count = min_size(end - task, head_count - task % head_count);
                     attend_heads(settings, sequences[task / head_count], task % head_count, task_count);
                     task += task_count;
                   }
                 });
  }

  /// Sequences may share gradient targets, so threads divide the heads, which share only the target of a bias.
  [[gnu::flatten]] void attention_backward(const AttentionSettings& settings, const AttentionSequence* sequences,
                                           std::size_t count) override {
    bool is_parallel = true;
    for (std::size_t i = 0; i < count; ++i) is_parallel &= sequences[i].d_bias == nullptr;
    const std::size_t work = is_parallel ? 2 * estimate_forward_work(settings, sequences, count) : 0;
    parallel_for(settings.head_count, work, [&](std::size_t first_head, std::size_t end_head) {
      for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t head = first_head; head < end_head; ++head)
          HeadAttention(settings, sequences[i], head).run_backward();
      }
    });
  }
};

}  // namespace

AttentionKernels& Kernels::get_attention_kernels() const {
  static constinit CpuAttentionKernels instance;
  return instance;
}

}  // namespace dynet::detail::DYNET_ISA
