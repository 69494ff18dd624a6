#include "graph/passes/liveness.h"

#include <algorithm>

#include "cpu/precision.h"

namespace dynet::detail {
namespace {

constexpr std::uint32_t kNeverDies = UINT32_MAX;

/// Whether the node would get the same bits if it ran again.
bool is_repeatable(const Tape& tape, const Node& node) {
  // A leaf may read a table that changes later.
  if (node.signature->arity == 0 || (node.flags & (kRandom | kCallsClient)) != 0) return false;
  if (!node.is_matmul()) return true;
  // The rounding of these matmuls depends on how often their matrix was used before.
  return !products_in_bfloat16() && !tape[tape.argument(node, node.signature->op->matrix_slot)].is_transposed();
}

}  // namespace

std::span<const Liveness::Lifetime> Liveness::run(const Tape& tape, const ExecutionPlan& plan,
                                                  std::span<const Instruction> instructions) {
  const std::uint64_t first_label = std::exchange(next_label_, next_label_ + instructions.size());
  grow_to(owners_, tape.size());
  lifetimes_.clear();
  const auto extend_lifetime = [&](NodeId id, std::uint32_t last_use) {
    if (owners_[id] < first_label) return;
    Lifetime& lifetime = lifetimes_[owners_[id] - first_label];
    lifetime.last_use = std::max(lifetime.last_use, last_use);
  };
  for (std::uint32_t index = 0; index < instructions.size(); ++index) {
    const std::span<const NodeId> nodes = plan.get_nodes(instructions[index]);
    const Node& first = tape[nodes[0]];
    const Op& op = *first.signature->op;
    const bool is_retained_class = first.signature->batch_class->retaining_graph == tape.first_serial();
    lifetimes_.push_back({index, is_repeatable(tape, first) ? index : kNeverDies});
    for (const NodeId id : nodes) {
      const Words arguments = tape.arguments(tape[id]);
      for (const NodeId argument : arguments) extend_lifetime(argument, index);
      for (NodeId output = id; output < id + op.outputs; ++output) {
        owners_[output] = op.is_view && !arguments.empty() ? owners_[arguments[0]] : first_label + index;
        if (is_retained_class || tape[output].is_retained() || tape[output].uses == 0)
          extend_lifetime(output, kNeverDies);
      }
    }
  }
  // A result without a consumer in the list is for a later one.
  std::erase_if(lifetimes_, [](const Lifetime& lifetime) {
    return lifetime.last_use == kNeverDies || lifetime.last_use == lifetime.producer;
  });
  std::ranges::stable_sort(lifetimes_, {}, &Lifetime::last_use);
  return lifetimes_;
}

}  // namespace dynet::detail
