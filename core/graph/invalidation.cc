// How the evaluator invalidates results and gives their memory back.
#include <algorithm>

#include "graph/evaluator.h"

namespace dynet::detail {
namespace {

/// What each of the two large arenas may keep for the thread's next graph.
constexpr std::size_t kKeptBytes = std::size_t{64} << 20;

}  // namespace

void Evaluator::clear_packed_matrices() noexcept {
  for (Weight& weight : tape_.weights()) weight.cache = {};
  for (Workspace* workspace : shared_.device_workspaces) workspace->packed.rewind({});
}

void Evaluator::truncate(NodeId size) noexcept {
  if (size >= first_pending_) return;
  shared_.random_keys.commit_from(size);
  bool was_packed = false;
  const auto invalidate_weight = [&](Weight& weight) {
    if (weight.node < size) return;
    was_packed |= weight.is_packed();
    weight.cache = {};
    weight.version.reset();
  };
  // By the shorter list: a decoder that reverts at each step may also gain a weight at each.
  if (tape_.weights().size() <= first_pending_ - size) {
    std::ranges::for_each(tape_.weights(), invalidate_weight);
  } else {
    for (NodeId id = size; id < first_pending_; ++id) {
      if (tape_[id].has_weight()) invalidate_weight(tape_.weight(tape_[id]));
    }
  }
  if (was_packed) clear_packed_matrices();
  first_pending_ = size;
  if (size < gradients_end_) gradients_end_ = 0;
  if (size <= first_inferred_) {
    first_inferred_ = kNoNode;
    has_discarded_values_ = false;
  }
  drop_evaluations_from(size);
  // One evaluation may lie across the cut. Its memory stays in use until it goes altogether.
  if (!evaluations_.empty() && evaluations_.back().end_node > size) shorten_last_evaluation(size);
}

void Evaluator::drop_evaluations_from(NodeId first_node) noexcept {
  for (; !evaluations_.empty() && evaluations_.back().first_node >= first_node; evaluations_.pop_back()) {
    const Evaluation& evaluation = evaluations_.back();
    main_.values.rewind(evaluation.memory);
    for (std::size_t i = 0; i < evaluation.worker_memory.size(); ++i)
      workers_[i]->values.rewind(evaluation.worker_memory[i]);
    for (std::size_t i = 0; i < evaluation.other_device_memory.size(); ++i)
      get_other_device_workspaces()[i]->values.rewind(evaluation.other_device_memory[i]);
    shared_.plan.instructions.resize(evaluation.first_instruction);
    shared_.plan.tasks.resize(evaluation.first_task);
  }
}

void Evaluator::shorten_last_evaluation(NodeId size) noexcept {
  ExecutionPlan& plan = shared_.plan;
  Evaluation& evaluation = evaluations_.back();
  evaluation.end_node = size;
  std::uint32_t next = evaluation.first_node;
  for (Instruction& instruction : std::span(plan.instructions).subspan(evaluation.first_instruction)) {
    const std::uint32_t begin = next;
    for (const NodeId id : plan.get_nodes(instruction)) {
      if (id < size) plan.nodes[next++] = id;
    }
    instruction = {begin, next};
  }
  for (Task& task : std::span(plan.tasks).subspan(evaluation.first_task)) {
    task.first_node = std::min(task.first_node, size);
    task.end_node = std::min(task.end_node, size);
  }
}

void Evaluator::keep_only(std::span<const NodeId> kept, Tape::CompactedTape compacted) noexcept {
  const auto loses_packed = [&](const Weight& weight) {
    return weight.is_packed() && (tape_[weight.node].is_transposed() || !std::ranges::binary_search(kept, weight.node));
  };
  if (std::ranges::any_of(tape_.weights(), loses_packed)) clear_packed_matrices();
  tape_.keep_only(std::move(compacted));
  drop_evaluations_from(0);
  shared_.random_keys.commit_from(0);
  gradients_end_ = 0;
  first_inferred_ = kNoNode;
  has_discarded_values_ = false;
  first_pending_ = tape_.size();
  // The kept nodes are leaves, which need no instructions. They were evaluated, so the list has held one item before.
  if (!kept.empty()) evaluations_.push_back({0, first_pending_, 0, 0, {}});
}

void Evaluator::free_node_lists() noexcept {
  const auto reset = []<class... T>(T&... objects) { ((objects = T()), ...); };
  reset(shared_.plan, partitioner_, evaluations_, workers_, device_workspace_cache_, task_instructions_,
        task_gradients_);
  reset(main_.batcher, main_.liveness, main_.blocks, main_.active_nodes, main_.gradient_of);
  shared_.random_keys.free_list();
  main_.recurrences.free_lists();
  main_.partial_sums.free_counters();
  main_.parameter_gradients.free_lists();
}

void Evaluator::recycle() noexcept {
  invalidate();
  shared_.device_workspaces.resize(1);
  // These lists grow with the batch size, which the number of nodes does not bound.
  const auto free_oversized_lists = [](auto& owner) {
    free_if_oversized(owner.left);
    free_if_oversized(owner.right);
  };
  std::ranges::for_each(tape_.weights(), free_oversized_lists);
  std::ranges::for_each(task_gradients_, free_oversized_lists);
  for_each_workspace([&](Workspace& workspace) {
    const bool is_worker = &workspace != &main_ && &workspace.backend == &backend();
    const std::size_t kept_bytes = is_worker ? kKeptBytes / workers_.size() : kKeptBytes;
    workspace.buffer_pool.reset(0);
    workspace.values.recycle(kept_bytes);
    workspace.packed.recycle(kept_bytes / 2);
    workspace.gradients.recycle(kept_bytes);
    workspace.scratch.recycle(kept_bytes / 8);
    workspace.lists.recycle(kept_bytes / 8);
  });
}

}  // namespace dynet::detail
