// Finds the operation that first made a NaN or an infinity.
#pragma once

#include <span>

#include "graph/graph.h"

namespace dynet::detail {

/// If the value of an evaluated node is not finite, throws and names the node where that began.
void check_value(Graph& graph, NodeId id);

/// Throws if the backward step of one of these nodes gave an argument a gradient that is not finite.
void check_gradients(Graph& graph, std::span<const NodeId> nodes);
/// The same for the products that are deferred to the end of a backward pass.
void check_parameter_gradients(Graph& graph);

}  // namespace dynet::detail
