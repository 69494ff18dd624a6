#include "graph/passes/recurrences.h"

#include <algorithm>

namespace dynet::detail {

void Recurrences::merge_steps(const SequenceKernels& kernels, DeviceIndex device, const ExecutionPlan& plan,
                              std::vector<Instruction>& instructions, std::size_t first) {
  // A sequence kernel is a launch of its own and loads the whole matrix, which fewer steps do not repay.
  constexpr std::size_t kMinStepCount = 3;
  std::size_t merged_size = first;
  for (std::size_t index = first, end = 0; index < instructions.size(); index = end) {
    const std::span<const NodeId> nodes = plan.get_nodes(instructions[index]);
    const Signature& signature = *tape_[nodes[0]].signature;
    // An f16 state is rounded between the steps.
    const bool is_candidate = signature.op->state_slot != kNoSlot && !signature.rounds && signature.length > 0 &&
                              signature.placement.device == device;
    end = index + (is_candidate ? count_steps(plan, std::span(instructions).subspan(index)) : 1);
    if (end - index >= kMinStepCount && kernels.supports(signature.length, count_entries(nodes))) {
      instructions[end - 1].begin = instructions[index].begin;
      index = end - 1;
    }
    for (; index < end; ++index) instructions[merged_size++] = instructions[index];
  }
  instructions.resize(merged_size);
}

std::size_t Recurrences::count_steps(const ExecutionPlan& plan, std::span<const Instruction> instructions) {
  std::span<const NodeId> steps = plan.get_nodes(instructions[0]);
  const ClassId class_id = tape_[steps[0]].signature->class_id;
  std::size_t entry_count = count_entries(steps), step_count = 1;
  index_nodes(steps);
  for (; step_count < instructions.size(); ++step_count) {
    const std::span<const NodeId> nodes = plan.get_nodes(instructions[step_count]);
    if (tape_[nodes[0]].signature->class_id != class_id) break;
    entry_count += count_entries(nodes);
    if (entry_count > SequenceKernels::kMaxEntryCount) break;
    for (const NodeId id : nodes) {
      const std::uint32_t predecessor = find_predecessor(steps, id);
      if (predecessor == kNoIndex) return step_count;
      // A second successor then finds no predecessor.
      node_indices_[steps[predecessor]] = kNoIndex;
    }
    const std::size_t old_size = steps.size();
    steps = {steps.data(), old_size + nodes.size()};
    index_nodes(steps, old_size);
  }
  return step_count;
}

std::size_t Recurrences::add_active_predecessors(std::span<const NodeId> nodes, NodeId* active,
                                                 std::size_t active_count, bool is_full_backward) {
  index_nodes(nodes);
  marks_.assign(nodes.size(), 0);
  for (const NodeId id : std::span(active, active_count)) marks_[node_indices_[id]] = 1;
  for (std::size_t index = nodes.size(); index-- > 0;) {
    const std::uint32_t predecessor = marks_[index] != 0 ? find_predecessor(nodes, nodes[index]) : kNoIndex;
    if (predecessor != kNoIndex && requires_gradient(tape_[nodes[predecessor]], is_full_backward))
      marks_[predecessor] = 1;
  }
  active_count = 0;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    if (marks_[index] != 0) active[active_count++] = nodes[index];
  }
  return active_count;
}

std::optional<SequenceLayout> Recurrences::find_sequences(std::span<const NodeId> nodes) {
  index_nodes(nodes);
  predecessors_.resize(nodes.size());
  first_entries_.resize(nodes.size());
  // A node is marked if it has a successor.
  marks_.assign(nodes.size(), 0);
  std::uint32_t entry_count = 0;
  bool has_sequences = false;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    first_entries_[index] = entry_count;
    entry_count += static_cast<std::uint32_t>(tape_[nodes[index]].signature->entries);
    predecessors_[index] = find_predecessor(nodes, nodes[index]);
    if (predecessors_[index] == kNoIndex) continue;
    marks_[predecessors_[index]] = 1;
    has_sequences = true;
  }
  if (!has_sequences) return std::nullopt;

  // The nodes are in time order, so the sequences that end last are the longest.
  entries_.resize(entry_count);
  starts_.assign(1, 0);
  std::uint32_t* next = entries_.data();
  for (auto last = static_cast<std::uint32_t>(nodes.size()); last-- > 0;) {
    if (marks_[last] != 0) continue;
    for (std::uint32_t element = 0; element < tape_[nodes[last]].signature->entries; ++element) {
      std::uint32_t* const first = next;
      for (std::uint32_t index = last; index != kNoIndex; index = predecessors_[index])
        *next++ = first_entries_[index] + element;
      std::reverse(first, next);
      starts_.push_back(static_cast<std::uint32_t>(next - entries_.data()));
    }
  }
  return SequenceLayout{entries_, starts_};
}

std::size_t Recurrences::count_entries(std::span<const NodeId> nodes) const {
  std::size_t entry_count = 0;
  for (const NodeId id : nodes) entry_count += tape_[id].signature->entries;
  return entry_count;
}

void Recurrences::index_nodes(std::span<const NodeId> nodes, std::size_t first) {
  if (node_indices_.size() < tape_.size()) node_indices_.resize(tape_.size());
  for (std::size_t index = first; index < nodes.size(); ++index)
    node_indices_[nodes[index]] = static_cast<std::uint32_t>(index);
}

inline std::uint32_t Recurrences::find_predecessor(std::span<const NodeId> nodes, NodeId id) const {
  const Node& node = tape_[id];
  const Op& op = *node.signature->op;
  const Words states = tape_.arguments(node).subspan(op.state_slot, op.outputs);
  const std::uint32_t index = node_indices_[states[0]];
  if (index >= nodes.size() || nodes[index] != states[0]) return kNoIndex;
  for (unsigned output = 1; output < op.outputs; ++output) {
    if (states[output] != states[0] + output) return kNoIndex;
  }
  return tape_[states[0]].signature->entries == node.signature->entries ? index : kNoIndex;
}

}  // namespace dynet::detail
