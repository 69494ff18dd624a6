// Inputs and parameters. Include dynet/expr.h.
#pragma once

#include <vector>

#include "dynet/operands.h"

namespace dynet {

/// A null `device` selects the device of the graph.
DYNET_API Expression input(ComputationGraph& g, real value, Device* device = nullptr);
DYNET_API Expression input(ComputationGraph& g, const Dim& dim, const std::vector<float>& values,
                           Device* device = nullptr);
/// The pointer forms read their values again whenever the node is evaluated.
DYNET_API Expression input(ComputationGraph& g, const real* value, Device* device = nullptr);
DYNET_API Expression input(ComputationGraph& g, const Dim& dim, const std::vector<float>* values,
                           Device* device = nullptr);
/// `background`, but for the given offsets, which count through the batch too. Of equal offsets the last wins.
DYNET_API Expression input(ComputationGraph& g, const Dim& dim, const std::vector<unsigned>& offsets,
                           const std::vector<float>& values, float background = 0, Device* device = nullptr);
/// A tensor of type u32.
DYNET_API Expression input_indices(ComputationGraph& g, const Dim& dim, const std::vector<unsigned>& indices,
                                   Device* device = nullptr);
/// A vector of `size` zeros with a one at the index. A list gives a batch.
DYNET_API Expression one_hot(ComputationGraph& g, unsigned size, const detail::Indices& index,
                             Device* device = nullptr);
DYNET_API Expression constant(ComputationGraph& g, const Dim& dim, float value, Device* device = nullptr);
DYNET_API Expression zeros(ComputationGraph& g, const Dim& dim, Device* device = nullptr);
DYNET_API Expression zeroes(ComputationGraph& g, const Dim& dim, Device* device = nullptr);
DYNET_API Expression ones(ComputationGraph& g, const Dim& dim, Device* device = nullptr);

/// Replace the values of an `input`, or the indices of `input_indices`, a lookup, a pick, a selection or a
/// `pickneglogsoftmax`, by as many others. If the node has been evaluated, the change shows after `forward` or
/// `invalidate`.
DYNET_API void set_input(const Expression& x, const std::vector<float>& values);
DYNET_API void set_indices(const Expression& x, const std::vector<unsigned>& indices);

/// The `const_` forms pass no gradient.
DYNET_API Expression parameter(ComputationGraph& g, const Parameter& p);
DYNET_API Expression const_parameter(ComputationGraph& g, const Parameter& p);
/// The whole table, with the row as the last axis.
DYNET_API Expression parameter(ComputationGraph& g, const LookupParameter& table);
DYNET_API Expression const_parameter(ComputationGraph& g, const LookupParameter& table);
/// A list gives one batch member per row.
DYNET_API Expression lookup(ComputationGraph& g, const LookupParameter& table, const detail::Indices& rows);
DYNET_API Expression const_lookup(ComputationGraph& g, const LookupParameter& table, const detail::Indices& rows);

}  // namespace dynet
