// The pass that groups nodes into instructions, in linear time.
//
// - A stage (see staging.h) runs in *rounds*, and a round in *phases*. Each class of matmuls has its phase, after that
//   of the arguments of its first node. So examples whose steps are several matmuls long stay in step, even where one
//   of them could start a step early, as a tree's node can whose one child is ready.
// - A phase runs its matmuls that are ready, then whatever else can run. A *level* is a set of nodes within a phase
//   that do not depend on each other, and each class in a level is one instruction.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/passes/staging.h"

namespace dynet::detail {

/// Appends an instruction for each node in `range`.
void append_unbatched(const Tape& tape, const ExecutionPlan& plan, NodeRange range, std::vector<Instruction>& output);

class Batcher {
 public:
  /// Reorders the nodes in `range`, which are ascending, and appends their instructions.
  void run(const Tape& tape, ExecutionPlan& plan, NodeRange range, std::vector<Instruction>& output);

 private:
  using LevelId = std::uint32_t;
  /// The first level of the first stage is nobody's successor.
  static constexpr LevelId kNoLevel = 0;

  struct Level {
    /// The round, the phase and the level within the phase, from the highest bits down.
    std::uint64_t order;
    /// The first level of this phase. Only that one has `next_phase`.
    LevelId phase;
    LevelId next = kNoLevel, next_phase = kNoLevel;
    /// Its range in `by_level_`.
    std::uint32_t end = 0, size = 0;
    /// A cache: matmuls with the phase number `matmul_phase` that follow this level are in `matmul_level`.
    std::uint32_t matmul_phase = 0;
    LevelId matmul_level = kNoLevel;
  };

  struct LevelAssignment {
    /// That of the level.
    std::uint64_t order;
    LevelId level;
    /// `kNoClass` for a secondary output.
    ClassId class_id;
  };
  struct ClassifiedNode {
    NodeId node;
    ClassId class_id;
  };
  static constexpr ClassId kNoClass = UINT32_MAX;

  void assign_levels(const Tape& tape, std::span<const NodeId> nodes, StageAssigner::Stages stages);
  [[gnu::noinline]] LevelId add_next_level(LevelId level);
  /// Returns the level of a matmul whose latest argument is in the level `latest`.
  [[gnu::noinline]] LevelId find_matmul_level(LevelId latest, ClassId class_id);
  /// Returns the first level of the phase that starts at `order`, which is the first with its number after `level`.
  LevelId get_phase(LevelId level, std::uint64_t order);
  template <class Visit>
  void for_each_level(std::size_t stage_count, const Visit& visit);
  /// Writes the level's nodes to `plan_nodes` at its range of `by_level_`, shifted by `offset`.
  void emit_level(const Level& level, std::uint32_t offset, NodeId* plan_nodes, std::vector<Instruction>& output);

  StageAssigner stage_assigner_;
  /// Indexed by a node's distance from the first node.
  std::vector<LevelAssignment> assignments_;
  std::vector<ClassifiedNode> by_level_;
  std::vector<Level> levels_;
  /// The classes of matmuls that have a phase, and for each `ClassId` that phase or 0.
  std::vector<ClassId> phased_classes_;
  std::vector<std::uint32_t> class_phases_;
  /// The classes of one level. For each class, its nodes in that level, then where the next one goes, and otherwise 0.
  std::vector<ClassId> level_classes_;
  std::vector<std::uint32_t> class_cursors_;
};

}  // namespace dynet::detail
