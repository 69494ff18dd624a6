#include "graph/passes/batching.h"

#include <algorithm>
#include <utility>

namespace dynet::detail {
namespace {

/// Rounds, and levels in a phase, are fewer than the 2^28 nodes of a tape. Phases count from 1.
constexpr unsigned kPhaseShift = 28, kRoundShift = 35;
/// Classes that would have later phases share this one, and so take a round each.
constexpr std::uint64_t kMaxPhase = (1 << (kRoundShift - kPhaseShift)) - 1;

}  // namespace

void append_unbatched(const Tape& tape, const ExecutionPlan& plan, NodeRange range, std::vector<Instruction>& output) {
  for (std::uint32_t index = range.begin; index < range.end; ++index) {
    if (!tape[plan.nodes[index]].is_secondary_output()) output.push_back({index, index + 1});
  }
}

void Batcher::run(const Tape& tape, ExecutionPlan& plan, NodeRange range, std::vector<Instruction>& output) {
  const std::span<const NodeId> nodes = plan.get_nodes(range);
  // Nothing may fail while the classes' cursors are in use.
  if (output.size() + nodes.size() > output.capacity()) output.reserve(2 * output.size() + nodes.size());
  level_classes_.reserve(nodes.size());
  grow_to(class_cursors_, tape.signatures().class_count());

  const StageAssigner::Stages stages = stage_assigner_.run(tape, nodes);
  assign_levels(tape, nodes, stages);

  std::uint32_t node_count = 0;
  for_each_level(stages.count, [&](Level& level) {
    level.end = node_count;
    node_count += level.size;
  });
  grow_to(by_level_, node_count);
  for (const NodeId base = nodes.front(); const NodeId id : nodes) {
    const LevelAssignment& assignment = assignments_[id - base];
    if (assignment.class_id != kNoClass) by_level_[levels_[assignment.level].end++] = {id, assignment.class_id};
  }
  for_each_level(stages.count, [&](const Level& level) { emit_level(level, range.begin, plan.nodes.data(), output); });
}

void Batcher::assign_levels(const Tape& tape, std::span<const NodeId> nodes, StageAssigner::Stages stages) {
  // A stage's own number is that of an empty level which stands before all its others.
  levels_.clear();
  for (LevelId stage = 0; stage < stages.count; ++stage) levels_.push_back({0, stage});
  for (const ClassId id : phased_classes_) class_phases_[id] = 0;
  phased_classes_.clear();
  grow_to(class_phases_, tape.signatures().class_count());

  const NodeId base = nodes.front();
  const std::size_t span_size = nodes.back() - base + 1;
  grow_to(assignments_, span_size);
  LevelAssignment* const assignments = assignments_.data();
  // The nodes that are not listed have been evaluated.
  if (nodes.size() < span_size) std::fill_n(assignments, span_size, LevelAssignment());
  const Node* const tape_nodes = &tape[0];
  const Stage* const node_stages = stages.of_nodes;
  const std::uint32_t* const class_phases = class_phases_.data();
  Level* levels = levels_.data();
  for (const NodeId id : nodes) {
    const Node& node = tape_nodes[id];
    LevelAssignment& assignment = assignments[id - base];
    if (node.is_secondary_output()) {
      const NodeId primary = tape.argument(node, 0);
      const bool shares_stage = primary >= base && node_stages[primary - base] == node_stages[id - base];
      assignment = shares_stage ? assignments[primary - base] : LevelAssignment();
      assignment.class_id = kNoClass;
      continue;
    }
    // Arguments in earlier stages are ready.
    const Stage stage = node_stages[id - base];
    std::uint64_t latest_order = 0;
    LevelId latest = stage;
    tape.for_each_argument(node, [&](NodeId argument) {
      if (argument < base || node_stages[argument - base] != stage) return;
      const LevelAssignment& source = assignments[argument - base];
      if (source.order <= latest_order) return;
      latest = source.level;
      latest_order = source.order;
    });
    const ClassId class_id = node.signature->class_id;
    LevelId level = kNoLevel;
    if (!node.is_matmul()) {
      level = levels[latest].next;
    } else if (levels[latest].matmul_phase == class_phases[class_id]) {
      level = levels[latest].matmul_level;
    }
    if (level == kNoLevel) [[unlikely]] {
      level = node.is_matmul() ? find_matmul_level(latest, class_id) : add_next_level(latest);
      levels = levels_.data();
    }
    ++levels[level].size;
    assignment = {levels[level].order, level, class_id};
  }
}

Batcher::LevelId Batcher::add_next_level(LevelId level) {
  levels_.push_back({levels_[level].order + 1, levels_[level].phase});
  return levels_[level].next = static_cast<LevelId>(levels_.size() - 1);
}

Batcher::LevelId Batcher::find_matmul_level(LevelId latest, ClassId class_id) {
  const std::uint64_t latest_order = levels_[latest].order;
  std::uint32_t& phase = class_phases_[class_id];
  if (phase == 0) {
    phased_classes_.push_back(class_id);
    phase = static_cast<std::uint32_t>(std::min((latest_order >> kPhaseShift & kMaxPhase) + 1, kMaxPhase));
  }
  std::uint64_t order = latest_order >> kRoundShift << kRoundShift | std::uint64_t{phase} << kPhaseShift;
  order += order <= latest_order ? std::uint64_t{1} << kRoundShift : 0;
  const LevelId level = get_phase(latest, order);
  levels_[latest].matmul_phase = phase;
  return levels_[latest].matmul_level = level;
}

inline Batcher::LevelId Batcher::get_phase(LevelId level, std::uint64_t order) {
  LevelId before = levels_[level].phase, next = levels_[before].next_phase;
  for (; next != kNoLevel && levels_[next].order <= order; next = levels_[before].next_phase) {
    if (levels_[next].order == order) return next;
    before = next;
  }
  const auto id = static_cast<LevelId>(levels_.size());
  levels_.push_back({.order = order, .phase = id, .next_phase = next});
  return levels_[before].next_phase = id;
}

template <class Visit>
void Batcher::for_each_level(std::size_t stage_count, const Visit& visit) {
  for (LevelId stage = 0; stage < stage_count; ++stage) {
    LevelId phase = stage;
    do {
      LevelId level = phase;
      do visit(levels_[level]);
      while ((level = levels_[level].next) != kNoLevel);
    } while ((phase = levels_[phase].next_phase) != kNoLevel);
  }
}

void Batcher::emit_level(const Level& level, std::uint32_t offset, NodeId* plan_nodes,
                         std::vector<Instruction>& output) {
  const std::span<const ClassifiedNode> nodes(by_level_.data() + level.end - level.size, level.size);
  if (nodes.empty()) return;
  std::uint32_t end = offset + level.end - level.size;
  // Most levels have one class, and need no counting sort.
  bool has_one_class = true;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    plan_nodes[end + i] = nodes[i].node;
    has_one_class &= nodes[i].class_id == nodes[0].class_id;
  }
  if (has_one_class) return output.push_back({end, end + level.size});

  std::uint32_t* const cursors = class_cursors_.data();
  level_classes_.clear();
  for (const ClassifiedNode& node : nodes) {
    if (cursors[node.class_id]++ == 0) level_classes_.push_back(node.class_id);
  }
  for (const ClassId id : level_classes_) {
    const std::uint32_t count = std::exchange(cursors[id], end);
    output.push_back({end, end + count});
    end += count;
  }
  for (const ClassifiedNode& node : nodes) plan_nodes[cursors[node.class_id]++] = node.node;
  for (const ClassId id : level_classes_) cursors[id] = 0;
}

}  // namespace dynet::detail
