// Attention over keys and values that are stored in several nodes, as a key-value cache has them.
#pragma once

#include "dynet/expr.h"

namespace dynet::detail {

struct AttentionOptions {
  unsigned head_count = 1;
  bool is_causal = false;
  float dropout = 0;
  const Expression* bias = nullptr;
};

/// `segments` alternates between keys and values. The result is that of their concatenations, which are not formed.
Expression attend_to_segments(const Expression& queries, ExpressionList segments, const AttentionOptions& options);

}  // namespace dynet::detail
