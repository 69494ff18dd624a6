// Runs instructions in a workspace of the graph's device, or in that of their own device if it is another.
#pragma once

#include <span>

#include "graph/workspace.h"

namespace dynet::detail {

/// Allocates the results among the workspace's values, and computes them.
void run_forward(Workspace& workspace, std::span<const Instruction> instructions);
/// The same, but results take the memory of dead ones, whose nodes get null values. `invalidate_views` must follow.
/// Unless `device_arenas` is empty, new memory comes from its entry for the instruction's `DeviceIndex`.
void run_forward_reusing_memory(Workspace& workspace, std::span<const Instruction> instructions,
                                std::span<Arena> device_arenas = {});
/// Gives null values to the views of nodes that have null values.
void invalidate_views(Tape& tape, const ExecutionPlan& plan, std::span<const Instruction> instructions) noexcept;
/// Gives null values to the results of an instruction.
void invalidate_results(Tape& tape, std::span<const NodeId> nodes) noexcept;

/// Whether the backward pass leaves the outer products of a matrix out of its node's gradient. Those of a parameter go
/// straight to the parameter, and a kept value has no instruction.
inline bool defers_matrix_gradient(const Node& node) { return node.is_parameter || node.signature->op == &kKept; }
/// Passes the gradients of an instruction's results on, and returns the nodes that had any.
std::span<const NodeId> run_backward(Workspace& caller, Instruction instruction);

}  // namespace dynet::detail
