// The pass that finds the last use of each instruction's results, so that inference can reuse their memory.
//
// Expressions have no reference count, so a result that is dead within an evaluation may still be read later. It is
// then recomputed; see graph/recomputation.cc. Results that cannot be recomputed, or are likely to be read, never die.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/plan.h"
#include "graph/tape.h"

namespace dynet::detail {

class Liveness {
 public:
  /// Both are indices into the list of instructions.
  struct Lifetime {
    std::uint32_t producer, last_use;
  };

  /// Returns the lifetimes of the results that die within `instructions`, in order of their last use.
  std::span<const Lifetime> run(const Tape& tape, const ExecutionPlan& plan, std::span<const Instruction> instructions);

 private:
  /// Per node: the label of the instruction that allocates its memory. Each run labels its instructions with new
  /// numbers, so that the list is never cleared.
  std::vector<std::uint64_t> owners_;
  std::uint64_t next_label_ = 1;
  std::vector<Lifetime> lifetimes_;
};

}  // namespace dynet::detail
