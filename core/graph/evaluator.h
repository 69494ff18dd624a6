// Lowers the pending nodes of a tape to an execution plan, and runs that forward and backward.
//
// Parameters may change while a graph lives. A node that has been evaluated keeps the weights that it read, for later
// nodes and for backward passes alike, as if it had copied them.
#pragma once

#include <cstdint>
#include <exception>
#include <forward_list>
#include <functional>
#include <memory>
#include <vector>

#include "cpu/threads.h"
#include "dynet/execution-context.h"
#include "graph/passes/partitioning.h"
#include "graph/workspace.h"

namespace dynet::detail {

class Evaluator {
 public:
  Evaluator(Tape& tape, Backend& backend) : tape_(tape), shared_{tape, {&main_}}, main_(shared_, backend) {}

  /// The back end of the graph's device.
  Backend& backend() const { return main_.backend; }
  /// For an empty tape. `context.device` is that of the back end.
  void set_context(const ExecutionContext& context);
  void set_inference(bool on) { shared_.is_inference = on; }
  bool infers() const { return shared_.is_inference; }
  /// The nodes before this one have been evaluated.
  NodeId first_pending() const { return first_pending_; }
  const ExecutionPlan& get_plan() const { return shared_.plan; }

  /// Gives `last` a value. If it is pending, that evaluates all pending nodes up to it; after a failure they all stay
  /// pending.
  void forward(NodeId last);
  /// Recomputes those of the evaluated `nodes` whose memory was reused.
  void restore_values(std::span<const NodeId> nodes);

  /// What a backward pass calls with the nodes of each instruction after their step, and once all steps are done.
  struct Inspection {
    std::function<void(std::span<const NodeId>)> after_instruction;
    std::function<void()> after_all;
  };
  /// Adds the gradient of the scalar `loss` to the parameters'. With `full`, every node gets a gradient.
  void backward(NodeId loss, bool full, const Inspection* inspection);
  /// During an inspection: what a node has received so far, or null.
  const float* partial_gradient(NodeId id) const { return inspected_workspace_->select_for(tape_[id]).gradient_of[id]; }
  /// During a backward pass: makes `partial_gradient` include the terms that were accumulated in other buffers.
  void merge_partial_sums() {
    for (Workspace* workspace : shared_.device_workspaces) workspace->partial_sums.merge_all();
  }

  bool has_gradient(NodeId id) const { return id < gradients_end_; }
  /// Assigns a node's gradient to `to`, which is on the node's device.
  void read_gradient(NodeId id, float* to);

  /// Invalidates the results of the nodes from `size` on.
  void truncate(NodeId size) noexcept;
  /// Invalidates all results, so that random nodes draw anew.
  void invalidate() noexcept { truncate(0); }
  /// Call it before `truncate` after a failure, so that the nodes from `first` on have consumed no random draws.
  void cancel_draws(NodeId first) noexcept { shared_.random_keys.cancel_from(first); }
  /// Invalidates all results but those of the kept nodes, whose values must lie outside the evaluator's memory.
  void keep_only(std::span<const NodeId> kept, Tape::CompactedTape compacted) noexcept;
  /// Invalidates all results, and gives back the memory that is not worth keeping.
  void recycle() noexcept;
  /// After `recycle`: frees the lists whose capacity grows with the number of nodes.
  void free_node_lists() noexcept;

 private:
  /// What an evaluation needs once a result of it is recomputed.
  struct Recomputation {
    /// By `DeviceIndex`.
    std::vector<Arena> device_arenas;
    /// Per node of the evaluation.
    std::vector<std::uint32_t> instruction_indices;
    /// Per instruction of the evaluation.
    std::vector<bool> is_recomputed;
  };
  /// One call of `forward`: its nodes, and where its part of the plan and its memory begin.
  struct Evaluation {
    NodeId first_node, end_node;
    std::size_t first_instruction, first_task;
    Arena::Mark memory;
    std::vector<Arena::Mark> worker_memory, other_device_memory;
    std::unique_ptr<Recomputation> recomputation;
  };

  /// A `KernelScope` for each of the graph's devices.
  class PassScope {
   public:
    explicit PassScope(const Evaluator& evaluator) : main_scope_(evaluator.backend()) {
      for (const Workspace* workspace : evaluator.get_other_device_workspaces())
        other_scopes_.emplace_front(workspace->backend);
    }

   private:
    KernelScope main_scope_;
    std::forward_list<KernelScope> other_scopes_;
  };

  std::span<Workspace* const> get_other_device_workspaces() const {
    return std::span(shared_.device_workspaces).subspan(1);
  }
  /// Gives each device of the tape a workspace.
  void prepare_devices();
  NodeId end_of_outputs(NodeId id) const;
  /// Runs the passes on the nodes in `range`, appends their instructions to `output`, and runs those.
  void evaluate_range(Workspace& workspace, NodeRange range, bool reuses_memory, std::vector<Instruction>& output);
  void evaluate_tasks(bool reuses_memory);
  /// Calls `run_task(workspace, index)` for each of `task_count` tasks, which have `node_count` nodes in all.
  void run_tasks(std::size_t task_count, std::size_t node_count, std::size_t worker_count,
                 const std::function<void(Workspace&, std::size_t)>& run_task);
  /// Creates the workspaces for `task_count` tasks, and returns how many of them to use.
  std::size_t prepare_workers(std::size_t task_count);
  template <class Visit>
  void for_each_workspace(const Visit& visit) {
    visit(main_);
    for (const std::unique_ptr<Workspace>& worker : workers_) visit(*worker);
    for (const std::unique_ptr<Workspace>& workspace : device_workspace_cache_) visit(*workspace);
  }

  /// Restores the discarded arguments of the pending nodes in [`begin`, `end`).
  void restore_arguments(NodeId begin, NodeId end);
  /// Retains the results that the nodes just after an evaluation of [`begin`, `end`) will use.
  void retain_for_pending_nodes(NodeId begin, NodeId end);
  void reset_buffer_pools() noexcept;
  /// Returns the evaluation of an evaluated node, with its `recomputation`.
  Evaluation& prepare_recomputation(NodeId id);

  void backward_instructions(Workspace& workspace, std::size_t first, std::size_t end, const Inspection* inspection);
  /// Tasks leave such an instruction, which is a leaf, to the calling thread.
  bool writes_parameters(Instruction instruction) const;
  void backward_tasks(std::span<const Task> tasks, const Inspection* inspection);
  void backward_task(Workspace& worker, const Task& task, TaskGradients& output, const Inspection* inspection);
  void add_task_gradients(const Task& task, const TaskGradients& gradients);

  /// The packed forms share an arena, so they all go if one does.
  void clear_packed_matrices() noexcept;
  void drop_evaluations_from(NodeId first_node) noexcept;
  /// Removes the nodes from `size` on from the last evaluation, which has some before.
  void shorten_last_evaluation(NodeId size) noexcept;

  Tape& tape_;
  ExecutionContext context_;
  SharedState shared_;
  /// Tasks run in the workers' workspaces, whatever the number of threads, and all else on the graph's device in the
  /// main one.
  Workspace main_;
  std::vector<std::unique_ptr<Workspace>> workers_;
  /// Owns the workspaces of the other devices, and keeps them for the next graph.
  std::vector<std::unique_ptr<Workspace>> device_workspace_cache_;
  Workspace* inspected_workspace_ = &main_;
  Partitioner partitioner_;
  std::vector<Evaluation> evaluations_;
  /// Per task of the current evaluation. The lists are kept for their capacity.
  std::vector<std::vector<Instruction>> task_instructions_;
  std::vector<TaskGradients> task_gradients_;
  /// The first node that was evaluated in inference mode.
  NodeId first_inferred_ = kNoNode;
  NodeId first_pending_ = 0, gradients_end_ = 0;
  /// Whether some evaluated node may have a null value.
  bool has_discarded_values_ = false;
};

}  // namespace dynet::detail
