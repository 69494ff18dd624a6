// Kernels for many small, independent matmuls: multi-head attention, and the grouped matmul that it is made of.
//
// On a device without them, operations fall back on compositions of the kernels in backend.h.
#pragma once

#include <cstddef>

#include "backend/backend.h"

namespace dynet::detail {

/// y = a * b for dense column-major operands. At most one of them is stored transposed.
struct MatmulShape {
  std::size_t row_count, column_count, depth;
  bool is_left_transposed = false, is_right_transposed = false;
};

/// What the sequences of one call have in common. A column has the rows of one head after another.
struct AttentionSettings {
  std::size_t head_count;
  /// Rows per head of a query or a key, and of a value.
  std::size_t key_size, value_size;
  /// The last query attends to all keys, and each earlier query to one key fewer than its successor.
  bool is_causal;
  /// The factor on dot products, and the probability with which a weight is dropped.
  float scale, dropout;
};

/// Consecutive columns of keys and values. A key-value cache is a list of these.
struct KeyValueSegment {
  std::size_t column_count;
  const float *keys, *values;
  float *d_keys = nullptr, *d_values = nullptr;
};

/// One sequence. All gradient targets accumulate, may be null, and may be those of other sequences too.
struct AttentionSequence {
  std::size_t query_count, key_count;
  const float* queries;
  const KeyValueSegment* segments;
  float* output;
  /// For each head: the largest score of each query, then the softmax denominator of each. Forward writes them.
  float* statistics;
  /// Null, or the terms that are added to the scores, with adjacent keys. A stride of 0 broadcasts.
  const float* bias = nullptr;
  std::size_t bias_query_stride = 0, bias_head_stride = 0;
  /// With dropout: two floats whose bits determine the mask.
  const float* seed = nullptr;
  const float* d_output = nullptr;
  float *d_queries = nullptr, *d_bias = nullptr;
};

class AttentionKernels {
 public:
  /// The limit on `key_size` and `value_size`.
  static constexpr std::size_t kMaxHeadSize = 512;
  /// The limit on the elements of a left operand of `matmul_grouped`, which must stay in the cache.
  static constexpr std::size_t kMaxLeftOperandSize = std::size_t{1} << 14;

  /// y[i] gets a[i] * b[i].
  virtual void matmul_grouped(const MatmulShape& shape, Addresses a, Addresses b, Addresses y, std::size_t count) = 0;

  /// Both use an online softmax over blocks of keys, so their working memory does not depend on the lengths.
  virtual void attention_forward(const AttentionSettings& settings, const AttentionSequence* sequences,
                                 std::size_t count) = 0;
  virtual void attention_backward(const AttentionSettings& settings, const AttentionSequence* sequences,
                                  std::size_t count) = 0;

 protected:
  ~AttentionKernels() = default;
};

}  // namespace dynet::detail
