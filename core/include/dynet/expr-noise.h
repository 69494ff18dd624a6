// Random draws and dropout, which are always active and are drawn again by every `forward`. Include dynet/expr.h.
#pragma once

#include "dynet/operands.h"

namespace dynet {

/// A null `device` selects the device of the graph.
DYNET_API Expression random_normal(ComputationGraph& g, const Dim& dim, real mean = 0, real stddev = 1,
                                   Device* device = nullptr);
DYNET_API Expression random_uniform(ComputationGraph& g, const Dim& dim, real left, real right,
                                    Device* device = nullptr);
/// `scale` with probability `p`, else 0.
DYNET_API Expression random_bernoulli(ComputationGraph& g, const Dim& dim, real p, real scale = 1,
                                      Device* device = nullptr);
DYNET_API Expression random_gumbel(ComputationGraph& g, const Dim& dim, real mu = 0, real beta = 1,
                                   Device* device = nullptr);

/// Adds normal noise.
DYNET_API Expression noise(const Expression& x, real stddev);
/// Zeroes each element with probability `p`, and scales the others by 1 / (1 - p).
DYNET_API Expression dropout(const Expression& x, real p);
/// The same with one draw for a whole line along `axis`, for a whole batch member, or for everything.
DYNET_API Expression dropout_dim(const Expression& x, unsigned axis, real p);
DYNET_API Expression dropout_batch(const Expression& x, real p);
DYNET_API Expression block_dropout(const Expression& x, real p);

}  // namespace dynet
