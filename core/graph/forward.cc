// The evaluator's forward pass.
#include <algorithm>
#include <mutex>

#include "graph/describe.h"
#include "graph/evaluator.h"
#include "graph/execution.h"
#include "graph/passes/tiling.h"
#include "runtime/profiler.h"

namespace dynet::detail {
namespace {

/// Among fewer nodes there is next to nothing to batch.
constexpr NodeId kMinBatchedNodeCount = 4;
/// Each worker has lists as long as the tape.
constexpr std::size_t kMaxWorkerCount = 32;
/// The work of a typical small node, in the unit of `parallel_for`.
constexpr std::size_t kWorkPerNode = 1024;
/// Beside nodes of this mean size, the passes that reuse memory cost less than the cache misses that they save.
constexpr std::size_t kLargeNodeFloats = 1024;

}  // namespace

void Evaluator::set_context(const ExecutionContext& context) {
  context_ = context;
  if (!context.is_batched || context.device->type != DeviceType::CPU) context_.min_task_node_count = 0;
  shared_.random_keys.set_seed(context.seed);
  shared_.is_inference = false;
}

void Evaluator::prepare_devices() {
  for (const Device* device : tape_.get_other_devices().subspan(get_other_device_workspaces().size())) {
    const std::size_t offset = get_other_device_workspaces().size();
    if (offset == device_workspace_cache_.size()) {
      device_workspace_cache_.push_back(std::make_unique<Workspace>(shared_, *device->backend));
    } else if (&device_workspace_cache_[offset]->backend != device->backend) {
      device_workspace_cache_[offset] = std::make_unique<Workspace>(shared_, *device->backend);
    }
    shared_.device_workspaces.push_back(device_workspace_cache_[offset].get());
  }
}

NodeId Evaluator::end_of_outputs(NodeId id) const {
  do ++id;
  while (id < tape_.size() && tape_[id].is_secondary_output());
  return id;
}

void Evaluator::forward(NodeId last) {
  if (last < first_pending_) return restore_values({&last, 1});
  const NodeId begin = first_pending_, end = end_of_outputs(last);
  profile_gap(Phase::Record, end - begin);
  tape_.refresh_data(begin, end);
  prepare_devices();
  if (has_discarded_values_) restore_arguments(begin, end);

  ExecutionPlan& plan = shared_.plan;
  grow_to(plan.nodes, end);
  std::size_t float_count = 0;
  for (NodeId id = begin; id < end; ++id) {
    plan.nodes[id] = id;
    float_count += tape_[id].is_parameter ? 0 : tape_[id].signature->size;
  }
  const bool has_large_nodes = float_count > kLargeNodeFloats * (end - begin);
  const bool reuses_memory =
      infers() && float_count * sizeof(float) > context_.memory_reuse_threshold_bytes / (has_large_nodes ? 4 : 1);
  if (reuses_memory) {
    tape_[last].retain();
    retain_for_pending_nodes(begin, end);
    reset_buffer_pools();
  }

  const PassScope scope(*this);
  const ThreadLimitScope thread_limit(context_.thread_limit);
  const std::size_t first_instruction = plan.instructions.size();
  evaluations_.push_back({begin, end, first_instruction, plan.tasks.size(), main_.values.mark()});
  first_pending_ = end;
  shared_.random_keys.begin_evaluation(begin, end);
  if (infers()) first_inferred_ = std::min(first_inferred_, begin);
  try {
    for (const Workspace* workspace : get_other_device_workspaces())
      evaluations_.back().other_device_memory.push_back(workspace->values.mark());
    // Tasks would share the workspaces of the other devices.
    const std::size_t min_task_node_count = tape_.get_other_devices().empty() ? context_.min_task_node_count : 0;
    NodeRange epilogue{begin, end};
    if (const auto partition = partitioner_.run(tape_, begin, end, float_count, min_task_node_count, plan)) {
      if (partition->has_random_nodes) shared_.random_keys.reserve(tape_);
      evaluate_range(main_, partition->prologue, false, plan.instructions);
      evaluate_tasks(reuses_memory);
      epilogue = partition->epilogue;
    }
    evaluate_range(main_, epilogue, reuses_memory, plan.instructions);
    if (profiling_flag >= 2) std::cerr << describe_plan(tape_, plan, first_instruction) << std::flush;
  } catch (...) {
    cancel_draws(begin);
    truncate(begin);
    throw;
  }
  if (!reuses_memory) return;
  for_each_workspace([&](Workspace& workspace) { has_discarded_values_ |= workspace.has_discarded_values; });
  invalidate_views(tape_, plan, plan.get_instructions(first_instruction, plan.instructions.size()));
}

void Evaluator::evaluate_range(Workspace& workspace, NodeRange range, bool reuses_memory,
                               std::vector<Instruction>& output) {
  const std::size_t first = output.size();
  if (const ProfileSpan span(Phase::Plan, "", range.size());
      context_.is_batched && range.size() >= kMinBatchedNodeCount) {
    workspace.batcher.run(tape_, shared_.plan, range, output);
    for (std::size_t device = 0; device < shared_.device_workspaces.size(); ++device) {
      if (const SequenceKernels* kernels = shared_.device_workspaces[device]->traits.sequence_kernels)
        workspace.recurrences.merge_steps(*kernels, static_cast<DeviceIndex>(device), shared_.plan, output, first);
    }
    if (reuses_memory && context_.device->type == DeviceType::CPU && tape_.get_other_devices().empty()) {
      tile_instructions(tape_, shared_.plan, workspace.liveness,
                        context_.memory_reuse_threshold_bytes / sizeof(float) / 8, output, first);
    }
  } else {
    append_unbatched(tape_, shared_.plan, range, output);
  }
  const std::span instructions = std::span(output).subspan(first);
  reuses_memory ? run_forward_reusing_memory(workspace, instructions) : run_forward(workspace, instructions);
}

void Evaluator::evaluate_tasks(bool reuses_memory) {
  ExecutionPlan& plan = shared_.plan;
  Evaluation& evaluation = evaluations_.back();
  const std::span<Task> tasks = std::span(plan.tasks).subspan(evaluation.first_task);
  const std::size_t worker_count = prepare_workers(tasks.size());
  for (std::size_t i = 0; i < worker_count; ++i) evaluation.worker_memory.push_back(workers_[i]->values.mark());
  if (reuses_memory) reset_buffer_pools();
  grow_to(task_instructions_, tasks.size());
  run_tasks(tasks.size(), evaluation.end_node - evaluation.first_node, worker_count,
            [&](Workspace& worker, std::size_t index) {
              // A local list, because those of neighbouring tasks share a cache line.
              std::vector<Instruction> instructions = std::move(task_instructions_[index]);
              instructions.clear();
              evaluate_range(worker, tasks[index].nodes, reuses_memory, instructions);
              task_instructions_[index] = std::move(instructions);
            });
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    tasks[index].first_instruction = static_cast<std::uint32_t>(plan.instructions.size());
    plan.instructions.append_range(task_instructions_[index]);
    tasks[index].end_instruction = static_cast<std::uint32_t>(plan.instructions.size());
  }
}

std::size_t Evaluator::prepare_workers(std::size_t task_count) {
  const std::size_t worker_count = std::min({task_count, std::size_t{thread_limit()}, kMaxWorkerCount});
  while (workers_.size() < worker_count) workers_.push_back(std::make_unique<Workspace>(shared_, backend()));
  return worker_count;
}

void Evaluator::run_tasks(std::size_t task_count, std::size_t node_count, std::size_t worker_count,
                          const std::function<void(Workspace&, std::size_t)>& run_task) {
  std::mutex mutex;
  std::exception_ptr error;
  std::size_t failed_worker = worker_count;
  // A worker has the same tasks in the forward and the backward pass, so their values are in its cache.
  parallel_for(worker_count, node_count * kWorkPerNode, [&](std::size_t first_worker, std::size_t end_worker) {
    Workspace& worker = *workers_[first_worker];
    try {
      // The worker packs matrices for itself, unless the parameters have packed copies.
      worker.task_matrix_caches.assign(tape_.weights().size(), {});
      worker.packed.rewind({});
      for (std::size_t index = task_count * first_worker / worker_count; index < task_count * end_worker / worker_count;
           ++index) {
        // The kernels' choices must not depend on which tasks ran before.
        for (MatrixCache& cache : worker.task_matrix_caches)
          cache.plain.uses = cache.plain.columns = cache.transposed.uses = cache.transposed.columns = 0;
        run_task(worker, index);
      }
    } catch (...) {
      const std::lock_guard lock(mutex);
      // The error of the earliest task is the one that a single thread would report.
      if (first_worker < failed_worker) error = std::current_exception();
      failed_worker = std::min(failed_worker, first_worker);
    }
  });
  if (error != nullptr) std::rethrow_exception(error);
}

}  // namespace dynet::detail
