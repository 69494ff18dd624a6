// The pass that divides an evaluation into tasks, which are planned and run in parallel.
//
// A program records one example after another, so a task is a range of consecutive nodes. Nodes that depend on no
// example, such as parameters, move to the prologue. Nodes that combine several tasks, such as the sum of the losses,
// move to the epilogue. The result depends on the tape alone, so that no sum depends on the number of threads.
//
// Tasks also serve a single thread: the records and the values of a task fit the cache, unlike those of a huge graph.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "graph/plan.h"
#include "graph/tape.h"

namespace dynet::detail {

class Partitioner {
 public:
  struct Partition {
    NodeRange prologue, epilogue;
    bool has_random_nodes;
  };

  /// Appends the tasks of the nodes in [`begin`, `end`) and lists the nodes of each part in ascending order, or changes
  /// nothing in `plan` if they do not divide. `float_count` is the total size of their results.
  std::optional<Partition> run(Tape& tape, NodeId begin, NodeId end, std::size_t float_count,
                               std::size_t min_task_node_count, ExecutionPlan& plan);

 private:
  /// A node's zone is at least that of its arguments. It is not a byte, whose stores could alias anything.
  enum class Zone : std::uint16_t { Prologue, Task, Epilogue };

  /// Returns the first node of an example that is within `radius` of `target`, or `kNoNode`.
  NodeId find_example_boundary(const Tape& tape, NodeId begin, NodeId target, NodeId radius);
  /// Returns the union of the nodes' flags.
  std::uint8_t assign_zones(const Tape& tape, NodeId begin);

  /// The first node of each task, then the end of the last.
  std::vector<NodeId> boundaries_, candidates_;
  std::vector<Zone> zones_;
};

}  // namespace dynet::detail
