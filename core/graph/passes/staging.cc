#include "graph/passes/staging.h"

#include <algorithm>
#include <bit>
#include <ranges>

namespace dynet::detail {

StageAssigner::Stages StageAssigner::run(const Tape& tape, std::span<const NodeId> nodes) {
  const NodeId base = nodes.front();
  const std::size_t span_size = nodes.back() - base + 1;
  // If no two matmuls can be batched, as in one step of a decoder, their order does not matter.
  if (const std::size_t matmul_count = find_classes(tape, nodes); matmul_count == classes_.size()) {
    node_stages_.assign(span_size, 0);
    return {node_stages_.data(), 1};
  }
  edges_.clear();
  classes_.size() <= kMaskBits ? add_edges_from_masks() : add_edges_from_nodes(tape, nodes);
  const Stage last_stage = find_components();

  node_stages_.assign(span_size, last_stage);
  Stage* const stages = node_stages_.data();
  const Node* const tape_nodes = &tape[0];
  const Stage* const vertex_stages = vertex_stages_.data();
  const Vertex* const class_vertices = class_vertices_.data();
  for (const NodeId id : nodes | std::views::reverse) {
    const Node& node = tape_nodes[id];
    if (node.is_matmul()) stages[id - base] = vertex_stages[class_vertices[node.signature->class_id]];
    const Stage stage = stages[id - base];
    // No argument is in a later stage than the last one.
    if (stage == last_stage) continue;
    tape.for_each_argument(node, [&](NodeId argument) {
      if (argument >= base && stages[argument - base] > stage) stages[argument - base] = stage;
    });
  }
  return {stages, std::size_t{last_stage} + 1};
}

std::size_t StageAssigner::find_classes(const Tape& tape, std::span<const NodeId> nodes) {
  for (const ClassId id : classes_) class_vertices_[id] = kNoVertex;
  classes_.clear();
  if (class_vertices_.size() < tape.signatures().class_count())
    class_vertices_.resize(tape.signatures().class_count(), kNoVertex);

  const NodeId base = nodes.front();
  node_masks_.assign(nodes.back() - base + 1, 0);
  std::uint64_t* const masks = node_masks_.data();
  std::size_t matmul_count = 0;
  const Node* const tape_nodes = &tape[0];
  Vertex* const class_vertices = class_vertices_.data();
  for (const NodeId id : nodes) {
    const Node& node = tape_nodes[id];
    std::uint64_t mask = 0;
    tape.for_each_argument(node, [&](NodeId argument) {
      if (argument >= base) mask |= masks[argument - base];
    });
    if (node.is_matmul()) {
      Vertex& vertex = class_vertices[node.signature->class_id];
      if (vertex == kNoVertex) [[unlikely]]
        vertex = add_class(node.signature->class_id);
      feeding_masks_[vertex % kMaskBits] |= mask;
      mask = std::uint64_t{1} << vertex % kMaskBits;
      ++matmul_count;
    }
    masks[id - base] = mask;
  }
  return matmul_count;
}

StageAssigner::Vertex StageAssigner::add_class(ClassId id) {
  feeding_masks_[classes_.size() % kMaskBits] = 0;
  classes_.push_back(id);
  return static_cast<Vertex>(classes_.size() - 1);
}

void StageAssigner::add_edges_from_masks() {
  first_edges_.assign(classes_.size(), kNoEdge);
  for (Vertex consumer = 0; consumer < classes_.size(); ++consumer) {
    for (std::uint64_t mask = feeding_masks_[consumer]; mask != 0; mask &= mask - 1)
      add_edge(consumer, static_cast<Vertex>(std::countr_zero(mask)));
  }
}

void StageAssigner::add_edges_from_nodes(const Tape& tape, std::span<const NodeId> nodes) {
  const NodeId base = nodes.front();
  first_edges_.assign(classes_.size() + nodes.back() - base + 1, kNoEdge);
  const auto get_own_vertex = [&](NodeId id) { return static_cast<Vertex>(classes_.size() + id - base); };
  for (const NodeId id : nodes) {
    const Node& node = tape[id];
    const Vertex consumer = node.is_matmul() ? class_vertices_[node.signature->class_id] : get_own_vertex(id);
    if (node.is_matmul()) add_edge(get_own_vertex(id), consumer);
    for (const NodeId argument : tape.arguments(node)) {
      if (argument >= base) add_edge(consumer, get_own_vertex(argument));
    }
  }
}

Stage StageAssigner::find_components() {
  // A component is complete after those of its producers, so the stages are numbered in an order that can run. Starting
  // from the classes in order of first use keeps a stage close to those that feed it.
  constexpr std::uint32_t kComplete = UINT32_MAX;
  visits_.assign(first_edges_.size(), {});
  grow_to(vertex_stages_, classes_.size());
  path_.clear();
  open_vertices_.clear();
  std::uint32_t visit_count = 0;
  Stage stage_count = 0;
  const auto open_vertex = [&](Vertex vertex) {
    visits_[vertex].index = visits_[vertex].low_link = ++visit_count;
    path_.push_back(vertex);
    open_vertices_.push_back(vertex);
  };
  const auto close_component = [&](Vertex root) {
    bool has_class = false;
    for (Vertex vertex = kNoVertex; vertex != root; open_vertices_.pop_back()) {
      vertex = open_vertices_.back();
      visits_[vertex].low_link = kComplete;
      if (vertex >= classes_.size()) continue;
      vertex_stages_[vertex] = stage_count;
      has_class = true;
    }
    stage_count += has_class ? 1 : 0;
  };
  for (Vertex root = 0; root < classes_.size(); ++root) {
    if (visits_[root].index == 0) open_vertex(root);
    while (!path_.empty()) {
      const Vertex vertex = path_.back();
      Visit& visit = visits_[vertex];
      if (first_edges_[vertex] == kNoEdge) {
        path_.pop_back();
        if (visit.low_link == visit.index) close_component(vertex);
      } else if (const Edge edge = edges_[first_edges_[vertex]]; visits_[edge.producer].index == 0) {
        // The edge stays in the list, and takes the branch below once the producer has been visited.
        open_vertex(edge.producer);
      } else {
        visit.low_link = std::min(visit.low_link, visits_[edge.producer].low_link);
        first_edges_[vertex] = edge.next;
      }
    }
  }
  return stage_count;
}

}  // namespace dynet::detail
