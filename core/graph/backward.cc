// The evaluator's backward pass: the execution plan in reverse.
#include <algorithm>
#include <ranges>

#include "backend/map.h"
#include "base/error.h"
#include "graph/evaluator.h"
#include "graph/execution.h"
#include "runtime/profiler.h"

namespace dynet::detail {

void Evaluator::backward(NodeId loss, bool full, const Inspection* inspection) {
  require<std::runtime_error>(!infers(), "backward: the graph is in inference mode");
  require<std::runtime_error>(loss < first_inferred_, "backward: node ", first_inferred_,
                              " was evaluated in inference mode; call forward or invalidate first");
  forward(loss);
  const PassScope scope(*this);
  const ThreadLimitScope thread_limit(context_.thread_limit);

  gradients_end_ = 0;
  shared_.full_backward = full;
  for_each_workspace([](Workspace& workspace) {
    workspace.gradients.rewind({});
    workspace.gradient_of.clear();
    workspace.partial_sums.clear();
  });
  const std::span<Workspace* const> workspaces = shared_.device_workspaces;
  for (Workspace* workspace : workspaces) workspace->gradient_of.resize(end_of_outputs(loss));
  for (Weight& weight : tape_.weights()) {
    weight.left.clear();
    weight.right.clear();
  }
  Workspace& loss_workspace = main_.select_for(tape_[loss]);
  loss_workspace.gradient_of[loss] = loss_workspace.gradients.allocate(1);
  fill(loss_workspace.backend, loss_workspace.gradient_of[loss], 1, 1);

  try {
    const ExecutionPlan& plan = shared_.plan;
    std::size_t end_instruction = plan.instructions.size(), end_task = plan.tasks.size();
    for (auto evaluation = evaluations_.rbegin(); end_task > 0; end_task = evaluation++->first_task) {
      const auto tasks = std::span(plan.tasks).first(end_task).subspan(evaluation->first_task);
      if (tasks.empty()) continue;
      backward_instructions(main_, tasks.back().end_instruction, end_instruction, inspection);
      backward_tasks(tasks, inspection);
      end_instruction = tasks.front().first_instruction;
    }
    backward_instructions(main_, 0, end_instruction, inspection);
    if (inspection != nullptr) inspection->after_all();
    for (DeviceIndex device = 0; Workspace* workspace : workspaces)
      workspace->parameter_gradients.add_weights(workspace->backend, device++, tape_, loss, workspace->gradient_of);
  } catch (...) {
    for (Workspace* workspace : workspaces) workspace->parameter_gradients.abandon();
    throw;
  }
  const ProfileSpan span(Phase::Backward, "parameter gradients", tape_.weights().size());
  for (Workspace* workspace : workspaces) workspace->parameter_gradients.commit(workspace->backend);
  gradients_end_ = loss + 1;
}

void Evaluator::backward_instructions(Workspace& workspace, std::size_t first, std::size_t end,
                                      const Inspection* inspection) {
  if (inspection != nullptr) inspected_workspace_ = &workspace;
  for (const Instruction instruction : shared_.plan.get_instructions(first, end) | std::views::reverse) {
    if (&workspace != &main_ && writes_parameters(instruction)) continue;
    const std::span<const NodeId> nodes = run_backward(workspace, instruction);
    if (inspection != nullptr) inspection->after_instruction(nodes);
  }
}

bool Evaluator::writes_parameters(Instruction instruction) const {
  return instruction.size() > 0 && tape_[shared_.plan.nodes[instruction.begin]].signature->op->writes_parameters;
}

void Evaluator::backward_tasks(std::span<const Task> tasks, const Inspection* inspection) {
  const std::size_t gradient_count = main_.gradient_of.size();
  while (!tasks.empty() && tasks.back().first_node >= gradient_count) tasks = tasks.first(tasks.size() - 1);
  if (tasks.empty()) return;
  main_.partial_sums.merge_all();
  grow_to(task_gradients_, tasks.size());
  run_tasks(tasks.size(), tasks.back().end_node - tasks.front().first_node,
            prepare_workers(inspection != nullptr ? 1 : tasks.size()), [&](Workspace& worker, std::size_t index) {
              backward_task(worker, tasks[index], task_gradients_[index], inspection);
            });
  for (std::size_t index = 0; index < tasks.size(); ++index) add_task_gradients(tasks[index], task_gradients_[index]);
}

void Evaluator::backward_task(Workspace& worker, const Task& task, TaskGradients& output,
                              const Inspection* inspection) {
  // Between tasks, all of the worker's gradients are null. A task takes over those in its range of nodes.
  std::vector<float*>& gradient_of = worker.gradient_of;
  gradient_of.resize(main_.gradient_of.size());
  const NodeId begin = task.first_node, end = std::min<NodeId>(task.end_node, gradient_of.size());
  for (NodeId id = begin; id < end; ++id) {
    gradient_of[id] = main_.gradient_of[id];
    // The instructions visit the nodes in strides, each of which would wait for memory.
    __builtin_prefetch(&tape_[id], 0, 2);
  }
  output.clear();
  worker.task_gradients = &output;
  backward_instructions(worker, task.first_instruction, task.end_instruction, inspection);
  worker.partial_sums.merge_all();

  std::uint32_t* const term_counts = worker.partial_sums.get_term_counts();
  for (NodeId id = begin; id < end; ++id) {
    main_.gradient_of[id] = std::exchange(gradient_of[id], nullptr);
    term_counts[id] = 0;
    tape_.for_each_argument(tape_[id], [&](NodeId argument) {
      if (gradient_of[argument] == nullptr) return;
      output.sums.emplace_back(argument, std::exchange(gradient_of[argument], nullptr));
      term_counts[argument] = 0;
    });
  }
}

void Evaluator::add_task_gradients(const Task& task, const TaskGradients& gradients) {
  for (const auto& [id, sum] : gradients.sums) {
    if (float*& gradient = main_.gradient_of[id]; gradient == nullptr) {
      gradient = sum;
    } else {
      map(backend(), Copy(), tape_[id].signature->size, sum, {gradient, true});
    }
  }
  for (std::size_t first = 0; const auto& [weight, count] : gradients.outer_products) {
    main_.defer_outer_products(*weight, gradients.left.data() + first, gradients.right.data() + first, count);
    first += count;
  }
  for (const Instruction instruction : shared_.plan.get_instructions(task.first_instruction, task.end_instruction)) {
    if (writes_parameters(instruction)) run_backward(main_, instruction);
  }
}

void Evaluator::read_gradient(NodeId id, float* to) {
  const Node& node = tape_[id];
  const Workspace& workspace = main_.select_for(node);
  const KernelScope scope(workspace.backend);
  if (const float* gradient = workspace.gradient_of[id]) {
    map(workspace.backend, Copy(), node.signature->size, gradient, to);
  } else {
    fill(workspace.backend, to, node.signature->size, 0);
  }
  // The parameter holds these products' sum together with earlier passes, or has been updated since. They depend only
  // on values that the graph owns, so they can be computed again.
  if (node.has_weight() && defers_matrix_gradient(node) && !tape_.weight(node).left.empty())
    add_deferred_outer_products(workspace.backend, tape_.weight(node), {to, true});
}

}  // namespace dynet::detail
