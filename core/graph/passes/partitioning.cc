#include "graph/passes/partitioning.h"

#include <algorithm>

namespace dynet::detail {
namespace {

/// Kernels divide results of this mean size among threads themselves.
constexpr std::size_t kMaxMeanNodeFloats = 4096;
/// Moving the record of a smaller node to another core costs as much as computing it. Such nodes are partitioned only
/// once they make this many tasks of the minimum size, at which their records no longer fit the cache.
constexpr std::size_t kMinMeanNodeFloats = 24, kSmallNodeTaskThreshold = 64;
/// Each task reads all matrices at each recurrent step, so larger models need larger tasks to amortise that.
constexpr std::size_t kWeightFloatsPerNode = 96;
/// Batches in tasks of the minimum size are a few percent slower, so only two tasks may be that small.
constexpr std::size_t kPreferredSizeFactor = 4;
constexpr std::size_t kBaseSearchRadius = 256;

/// The count is even, so that the tasks balance on the most common numbers of cores.
std::size_t choose_task_count(Tape& tape, std::size_t node_count, std::size_t min_task_node_count) {
  std::size_t weight_floats = 0;
  for (const Weight& weight : tape.weights()) {
    weight_floats += std::max(weight.rows * weight.cols, kWeightFloatsPerNode);
    if (2 * weight_floats > node_count * kWeightFloatsPerNode) return 1;
  }
  const std::size_t min_size = std::max(min_task_node_count, weight_floats / kWeightFloatsPerNode);
  return 2 * std::max<std::size_t>(1, node_count / (2 * kPreferredSizeFactor * min_size));
}

bool is_per_example(const Node& node) { return (node.flags & kPerExample) != 0; }

}  // namespace

std::optional<Partitioner::Partition> Partitioner::run(Tape& tape, NodeId begin, NodeId end, std::size_t float_count,
                                                       std::size_t min_task_node_count, ExecutionPlan& plan) {
  const std::size_t node_count = end - begin;
  const std::size_t min_task_count = float_count < kMinMeanNodeFloats * node_count ? kSmallNodeTaskThreshold : 2;
  if (min_task_node_count == 0 || node_count < min_task_count * min_task_node_count ||
      float_count > kMaxMeanNodeFloats * node_count)
    return std::nullopt;
  const std::size_t task_count = choose_task_count(tape, node_count, min_task_node_count);
  const std::size_t task_size = node_count / task_count;
  const auto radius = static_cast<NodeId>(std::min(task_size / 4, kBaseSearchRadius + task_size / 16));
  boundaries_.assign(1, begin);
  for (std::size_t task = 1; task < task_count; ++task) {
    const auto target = static_cast<NodeId>(begin + node_count * task / task_count);
    if (const NodeId boundary = find_example_boundary(tape, begin, target, radius); boundary != kNoNode)
      boundaries_.push_back(boundary);
  }
  if (boundaries_.size() == 1) return std::nullopt;
  boundaries_.push_back(end);

  const std::uint8_t flags = assign_zones(tape, begin);
  const std::span zones(zones_.data(), node_count);
  const auto prologue_size = static_cast<std::uint32_t>(std::ranges::count(zones, Zone::Prologue));
  const auto epilogue_size = static_cast<std::uint32_t>(std::ranges::count(zones, Zone::Epilogue));
  if (prologue_size + epilogue_size > node_count / 2) return std::nullopt;

  const Partition partition{{begin, begin + prologue_size}, {end - epilogue_size, end}, (flags & kRandom) != 0};
  NodeId* const nodes = plan.nodes.data();
  std::size_t next_prologue = partition.prologue.begin, next_epilogue = partition.epilogue.begin;
  std::size_t next = partition.prologue.end;
  for (std::size_t task = 0; task + 1 < boundaries_.size(); ++task) {
    const NodeId first_node = boundaries_[task], end_node = boundaries_[task + 1];
    const auto first = static_cast<std::uint32_t>(next);
    for (NodeId id = first_node; id < end_node; ++id) {
      if (zones[id - begin] == Zone::Task) [[likely]] {
        nodes[next++] = id;
      } else {
        nodes[zones[id - begin] == Zone::Prologue ? next_prologue++ : next_epilogue++] = id;
      }
    }
    plan.tasks.push_back({first_node, end_node, {first, static_cast<std::uint32_t>(next)}});
  }
  // A task does not see the consumers of its results in the epilogue.
  for (const NodeId id : plan.get_nodes(partition.epilogue)) {
    for (const NodeId argument : tape.arguments(tape[id])) {
      if (argument >= begin && zones[argument - begin] == Zone::Task) tape[argument].retain();
    }
  }
  return partition;
}

NodeId Partitioner::find_example_boundary(const Tape& tape, NodeId begin, NodeId target, NodeId radius) {
  // An example starts where neither that node nor the next `radius` nodes use a node of an earlier example.
  candidates_.clear();
  for (NodeId id = target - radius; id < target + 2 * radius; ++id) {
    const Node& node = tape[id];
    NodeId first_used = id;
    for (const NodeId argument : tape.arguments(node)) {
      const bool is_shared_leaf = id - argument > radius && tape[argument].signature->arity == 0;
      if (argument >= begin && is_per_example(tape[argument]) && !is_shared_leaf)
        first_used = std::min(first_used, argument);
    }
    if (first_used == id) {
      if (is_per_example(node) && id < target + radius) candidates_.push_back(id);
    } else if (node.signature->length > 1) {
      // A scalar may be a running sum of the losses.
      while (!candidates_.empty() && candidates_.back() > first_used) candidates_.pop_back();
    }
  }
  if (candidates_.empty()) return kNoNode;
  return std::ranges::min(candidates_, {}, [&](NodeId id) { return std::max(id, target) - std::min(id, target); });
}

std::uint8_t Partitioner::assign_zones(const Tape& tape, NodeId begin) {
  grow_to(zones_, boundaries_.back() - begin);
  Zone* const zones = zones_.data();
  std::uint8_t all_flags = 0;
  for (std::size_t task = 0; task + 1 < boundaries_.size(); ++task) {
    const NodeId first_node = boundaries_[task], end_node = boundaries_[task + 1];
    for (NodeId id = first_node; id < end_node; ++id) {
      const Node& node = tape[id];
      all_flags |= node.flags;
      Zone zone = is_per_example(node) ? Zone::Task : Zone::Prologue;
      tape.for_each_argument(node, [&](NodeId argument) {
        if (argument < begin) return;
        // With a branch, the zone of a node does not wait for that of the node before it.
        Zone& argument_zone = zones[argument - begin];
        if (argument_zone <= (argument >= first_node ? zone : Zone::Prologue)) [[likely]]
          return;
        if (argument_zone != Zone::Task || argument >= first_node) {
          zone = argument_zone;
        } else if (tape[argument].signature->arity == 0) {
          argument_zone = Zone::Prologue;
        } else {
          zone = Zone::Epilogue;
        }
      });
      // The gradient of a matrix is computed from lists that all tasks append to.
      if ((node.flags & kCallsClient) != 0 || (node.has_weight() && zone == Zone::Task)) [[unlikely]]
        zone = Zone::Epilogue;
      zones[id - begin] = zone;
    }
  }
  return all_flags;
}

}  // namespace dynet::detail
