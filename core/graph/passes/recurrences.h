// Merges the consecutive time steps of a recurrent operation into one batch, for a back end with `SequenceKernels`.
//
// In such a batch a node's states may be the outputs of an earlier node of the same batch, its *predecessor*. A node
// is the predecessor of at most one other, so the batch consists of independent sequences.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "backend/sequences.h"
#include "graph/plan.h"
#include "graph/tape.h"

namespace dynet::detail {

class Recurrences {
 public:
  explicit Recurrences(const Tape& tape) : tape_(tape) {}

  /// Frees the lists that grow with the number of nodes.
  void free_lists() noexcept { node_indices_ = std::vector<std::uint32_t>(); }

  /// The pass over `instructions`, from index `first` on. It merges only those on `device`, which has `kernels`.
  void merge_steps(const SequenceKernels& kernels, DeviceIndex device, const ExecutionPlan& plan,
                   std::vector<Instruction>& instructions, std::size_t first);

  /// Extends `active`, the nodes of a batch that have a gradient, by those that will receive one from within the batch.
  /// Only trainable nodes receive one, unless `is_full_backward`. Returns the new count.
  std::size_t add_active_predecessors(std::span<const NodeId> nodes, NodeId* active, std::size_t active_count,
                                      bool is_full_backward);

  /// The sequences of a batch or of a part of one, unless no node has a predecessor. They last until the next call.
  std::optional<SequenceLayout> find_sequences(std::span<const NodeId> nodes);

 private:
  static constexpr std::uint32_t kNoIndex = UINT32_MAX;

  /// Counts the first instruction and those after it that continue its sequences.
  std::size_t count_steps(const ExecutionPlan& plan, std::span<const Instruction> instructions);
  std::size_t count_entries(std::span<const NodeId> nodes) const;
  /// Makes `find_predecessor` consider `nodes[first]` and those after it.
  void index_nodes(std::span<const NodeId> nodes, std::size_t first = 0);
  /// The index in `nodes` of the node whose outputs are the states of `id`, or `kNoIndex`.
  std::uint32_t find_predecessor(std::span<const NodeId> nodes, NodeId id) const;

  const Tape& tape_;
  /// A sparse set, which is never cleared: the index of a node is valid only if the list has that node there.
  std::vector<std::uint32_t> node_indices_;
  /// Per node of a batch.
  std::vector<std::uint32_t> predecessors_, first_entries_, marks_;
  std::vector<std::uint32_t> entries_, starts_;
};

}  // namespace dynet::detail
