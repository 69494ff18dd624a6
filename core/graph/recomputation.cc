// Recomputes results whose memory was reused in inference mode, by running their instructions again.
//
// Only the first recomputation of an instruction may discard its results again, so each runs at most three times.
#include <algorithm>
#include <set>

#include "graph/evaluator.h"
#include "graph/execution.h"

namespace dynet::detail {

void Evaluator::reset_buffer_pools() noexcept {
  for_each_workspace([&](Workspace& workspace) {
    workspace.buffer_pool.reset(context_.memory_reuse_threshold_bytes / sizeof(float) / 16);
    workspace.has_discarded_values = false;
  });
}

void Evaluator::retain_for_pending_nodes(NodeId begin, NodeId end) {
  // The bound keeps many reads of one long tape linear in time.
  for (NodeId id = end; id < std::min(tape_.size(), end + (end - begin)); ++id) {
    for (const NodeId argument : tape_.arguments(tape_[id])) {
      if (argument < end) tape_[argument].retain();
    }
  }
}

void Evaluator::restore_arguments(NodeId begin, NodeId end) {
  std::vector<NodeId> discarded;
  for (NodeId id = begin; id < end; ++id) {
    for (const NodeId argument : tape_.arguments(tape_[id])) {
      if (argument >= begin || tape_[argument].value != nullptr) continue;
      discarded.push_back(argument);
      // A decoder would miss the same state again at each step.
      NodeId producer = argument;
      while (tape_[producer].is_secondary_output()) --producer;
      tape_[producer].signature->batch_class->retaining_graph = tape_.first_serial();
    }
  }
  restore_values(discarded);
}

Evaluator::Evaluation& Evaluator::prepare_recomputation(NodeId id) {
  const auto next = std::ranges::upper_bound(evaluations_, id, {}, &Evaluation::first_node);
  Evaluation& evaluation = *std::prev(next);
  if (evaluation.recomputation != nullptr) return evaluation;
  const ExecutionPlan& plan = shared_.plan;
  const std::span<const Instruction> instructions = plan.get_instructions(
      evaluation.first_instruction, next != evaluations_.end() ? next->first_instruction : plan.instructions.size());
  std::vector<std::uint32_t> indices(evaluation.end_node - evaluation.first_node);
  for (std::uint32_t index = 0; index < instructions.size(); ++index) {
    for (const NodeId node : plan.get_nodes(instructions[index]))
      std::fill_n(&indices[node - evaluation.first_node], tape_[node].signature->op->outputs, index);
  }
  evaluation.recomputation =
      std::make_unique<Recomputation>(std::vector<Arena>(), std::move(indices), std::vector<bool>(instructions.size()));
  return evaluation;
}

void Evaluator::restore_values(std::span<const NodeId> nodes) {
  const auto is_discarded = [&](NodeId id) { return tape_[id].value == nullptr; };
  if (!has_discarded_values_ || std::ranges::none_of(nodes, is_discarded)) return;
  const ExecutionPlan& plan = shared_.plan;
  for (const NodeId id : nodes) tape_[id].retain();

  std::vector<NodeId> unvisited(nodes.begin(), nodes.end());
  std::set<std::size_t> indices;
  NodeId first_node = kNoNode;
  while (!unvisited.empty()) {
    const NodeId id = unvisited.back();
    unvisited.pop_back();
    if (!is_discarded(id)) continue;
    const Evaluation& evaluation = prepare_recomputation(id);
    const std::size_t local_index = evaluation.recomputation->instruction_indices[id - evaluation.first_node];
    if (!indices.insert(evaluation.first_instruction + local_index).second) continue;
    first_node = std::min(first_node, id);
    const bool was_recomputed = evaluation.recomputation->is_recomputed[local_index];
    evaluation.recomputation->is_recomputed[local_index] = true;
    for (const NodeId member : plan.get_nodes(plan.instructions[evaluation.first_instruction + local_index])) {
      if (was_recomputed) tape_[member].retain();
      unvisited.append_range(tape_.arguments(tape_[member]));
    }
  }
  std::vector<Instruction> instructions;
  instructions.reserve(indices.size());
  for (const std::size_t index : indices) instructions.push_back(plan.instructions[index]);

  // The memory of the earliest evaluation outlasts that of the others.
  std::vector<Arena>& arenas = prepare_recomputation(first_node).recomputation->device_arenas;
  while (arenas.size() < shared_.device_workspaces.size())
    arenas.emplace_back(shared_.device_workspaces[arenas.size()]->backend);
  const PassScope scope(*this);
  const ThreadLimitScope thread_limit(context_.thread_limit);
  const bool was_inference = std::exchange(shared_.is_inference, true);
  std::exception_ptr error;
  try {
    reset_buffer_pools();
    run_forward_reusing_memory(main_, instructions, arenas);
  } catch (...) {
    error = std::current_exception();
    for (const Instruction instruction : instructions) {
      if (!tape_[plan.nodes[instruction.begin]].signature->op->is_view)
        invalidate_results(tape_, plan.get_nodes(instruction));
    }
  }
  shared_.is_inference = was_inference;
  invalidate_views(tape_, plan, instructions);
  if (error != nullptr) std::rethrow_exception(error);
}

}  // namespace dynet::detail
