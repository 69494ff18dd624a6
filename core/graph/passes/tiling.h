// The pass that splits a sequence of large instructions into tiles, so that the intermediate results of inference stay
// in the cache and each tile reuses the memory of the previous one.
//
// A tile is the part of each instruction that lies in one range of node numbers. Arguments have lower numbers than
// their consumers, so any such split is a valid schedule. It depends on the tape alone, not on the number of threads.
#pragma once

#include <cstddef>
#include <vector>

#include "graph/passes/liveness.h"

namespace dynet::detail {

/// Splits the instructions from `first_instruction` on wherever the intermediate results that are live together exceed
/// `max_live_floats`. The nodes of each instruction must be in ascending order, and the instructions adjacent in
/// `plan.nodes`, as the batching pass leaves them.
void tile_instructions(const Tape& tape, ExecutionPlan& plan, Liveness& liveness, std::size_t max_live_floats,
                       std::vector<Instruction>& instructions, std::size_t first_instruction);

}  // namespace dynet::detail
