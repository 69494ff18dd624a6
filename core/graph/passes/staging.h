// The pass that orders the matmuls, which dominate the cost, into *stages*.
//
// Classes of matmuls that depend on each other in a cycle, as those of a recurrence do, are a strongly connected
// component, and each component is a stage. Stages run one after another, so a matmul that is off the recurrent chain,
// such as an input projection or an output layer, runs once for all time steps. Other nodes join the last stage that
// they can.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "graph/plan.h"
#include "graph/tape.h"

namespace dynet::detail {

using Stage = std::uint32_t;

class StageAssigner {
 public:
  struct Stages {
    /// Indexed by a node's distance from the first node.
    const Stage* of_nodes;
    std::size_t count;
  };

  /// `nodes` is ascending and not empty. Nodes that are not listed count as evaluated.
  Stages run(const Tape& tape, std::span<const NodeId> nodes);

 private:
  using Vertex = std::uint32_t;
  static constexpr Vertex kNoVertex = UINT32_MAX;
  static constexpr std::size_t kMaskBits = 64;

  /// Gives each class of matmuls a vertex, and returns the number of matmuls. It fills `feeding_masks_`, which are
  /// complete if there are at most `kMaskBits` classes.
  std::size_t find_classes(const Tape& tape, std::span<const NodeId> nodes);
  [[gnu::noinline]] Vertex add_class(ClassId id);
  void add_edges_from_masks();
  /// For any number of classes: the other nodes become vertices too.
  void add_edges_from_nodes(const Tape& tape, std::span<const NodeId> nodes);
  /// Tarjan's algorithm, without recursion. Fills `vertex_stages_`, and returns the number of stages with classes.
  Stage find_components();
  void add_edge(Vertex consumer, Vertex producer) {
    edges_.push_back({producer, std::exchange(first_edges_[consumer], static_cast<std::uint32_t>(edges_.size()))});
  }

  /// The classes in order of first use, which are the first vertices, and for each `ClassId` its vertex.
  std::vector<ClassId> classes_;
  std::vector<Vertex> class_vertices_;
  /// The classes that reach a node, and a class, with no other matmul between.
  std::vector<std::uint64_t> node_masks_;
  std::array<std::uint64_t, kMaskBits> feeding_masks_{};

  /// The edges of a vertex are a linked list.
  struct Edge {
    Vertex producer;
    std::uint32_t next;
  };
  static constexpr std::uint32_t kNoEdge = UINT32_MAX;
  std::vector<Edge> edges_;
  std::vector<std::uint32_t> first_edges_;

  struct Visit {
    std::uint32_t index = 0, low_link = 0;
  };
  std::vector<Visit> visits_;
  std::vector<Vertex> path_, open_vertices_;
  std::vector<Stage> vertex_stages_, node_stages_;
};

}  // namespace dynet::detail
