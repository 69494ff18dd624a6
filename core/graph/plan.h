// The execution plan: what the passes in graph/passes lower the tape to, and what the evaluator runs.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/signature.h"

namespace dynet::detail {

/// A range of indices into `ExecutionPlan::nodes`.
struct NodeRange {
  std::uint32_t size() const { return end - begin; }

  std::uint32_t begin, end;
};

/// One call of an operation, on nodes of one batch class. Secondary outputs are in no instruction.
using Instruction = NodeRange;

/// Examples that depend on no other task, and so may run on any thread.
struct Task {
  /// Its nodes are those between these numbers that belong neither to the prologue nor to the epilogue.
  NodeId first_node, end_node;
  NodeRange nodes;
  std::uint32_t first_instruction = 0, end_instruction = 0;
};

/// Each evaluation appends a *prologue* of instructions, then those of its tasks, then an *epilogue*. An evaluation
/// without tasks has only the epilogue.
struct ExecutionPlan {
  std::span<NodeId> get_nodes(NodeRange range) { return {nodes.data() + range.begin, range.size()}; }
  std::span<const NodeId> get_nodes(NodeRange range) const { return {nodes.data() + range.begin, range.size()}; }
  std::span<const Instruction> get_instructions(std::size_t first, std::size_t end) const {
    return {instructions.data() + first, end - first};
  }

  /// An evaluation of the nodes in [begin, end) orders them within the same range of this list.
  std::vector<NodeId> nodes;
  /// In an order in which they can run. Truncation of the tape may leave some empty.
  std::vector<Instruction> instructions;
  std::vector<Task> tasks;
};

/// For a list whose items are all written before they are read.
template <class T>
void grow_to(std::vector<T>& items, std::size_t min_size) {
  if (items.size() < min_size) items.resize(min_size);
}

}  // namespace dynet::detail
