// What dropout and the builders share.
#pragma once

#include "dynet/expr.h"

namespace dynet::detail {

/// Zeros with probability `p`, and otherwise what keeps the mean at 1.
inline Expression dropout_mask(ComputationGraph& graph, const Dim& dim, float p) {
  return random_bernoulli(graph, dim, 1 - p, p < 1 ? 1 / (1 - p) : 0);
}

}  // namespace dynet::detail
