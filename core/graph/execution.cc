#include "graph/execution.h"

#include "graph/batch.h"
#include "graph/intrinsics.h"
#include "runtime/profiler.h"

namespace dynet::detail {
namespace {

/// `allocate(float_count)` returns the memory for all results.
template <class Allocate>
void run_instruction(Workspace& workspace, Instruction instruction, const Allocate& allocate) {
  Tape& tape = workspace.tape;
  const std::span<const NodeId> nodes = workspace.shared.plan.get_nodes(instruction);
  const Signature& signature = *tape[nodes[0]].signature;
  const Op& op = *signature.op;
  const ProfileSpan span(Phase::Forward, op.name, nodes.size());
  Batch batch(workspace, nodes);
  const std::size_t float_count = batch.count() * batch.length();
  const auto assign_memory = [&](float* memory, std::size_t length, const auto& get_field) {
    for (const NodeId id : nodes) get_field(id) = std::exchange(memory, memory + batch.entries(id) * length);
  };
  if (!op.is_view || float_count == 0) {
    constexpr std::size_t kLineFloats = 16;
    const std::size_t stride = (float_count + kLineFloats - 1) / kLineFloats * kLineFloats;
    float* const results = allocate((op.outputs - 1) * stride + float_count);
    for (unsigned output = 0; output < op.outputs; ++output)
      assign_memory(results + output * stride, batch.length(),
                    [&](NodeId id) -> float*& { return tape[id + output].value; });
    if (signature.aux > 0) {
      Arena& arena = workspace.shared.is_inference ? workspace.scratch : workspace.values;
      assign_memory(arena.allocate(batch.count() * signature.aux), signature.aux,
                    [&](NodeId id) -> float*& { return tape.details(id).aux; });
    }
  }
  if (float_count > 0) op.forward(batch);
  for (unsigned output = 0; signature.rounds && output < op.outputs; ++output) {
    const Address values = tape[nodes[0] + output].value;
    map(workspace.backend, RoundToHalf(), float_count, values, values);
  }
  if (!tape[nodes[0]].is_parameter) return;
  for (const NodeId id : nodes) bind_parameter_version(workspace.backend, tape, tape[id]);
}

const Node& get_first_node(const Workspace& workspace, Instruction instruction) {
  return workspace.tape[workspace.shared.plan.nodes[instruction.begin]];
}

}  // namespace

void run_forward(Workspace& workspace, std::span<const Instruction> instructions) {
  for (const Instruction instruction : instructions) {
    Workspace& target = workspace.select_for(get_first_node(workspace, instruction));
    run_instruction(target, instruction, [&](std::size_t float_count) { return target.values.allocate(float_count); });
  }
}

void run_forward_reusing_memory(Workspace& workspace, std::span<const Instruction> instructions,
                                std::span<Arena> device_arenas) {
  const ExecutionPlan& plan = workspace.shared.plan;
  const std::span<const Liveness::Lifetime> lifetimes = workspace.liveness.run(workspace.tape, plan, instructions);
  workspace.blocks.assign(instructions.size(), {});
  auto lifetime = lifetimes.begin();
  for (std::size_t index = 0; index < instructions.size(); ++index) {
    const Node& first = get_first_node(workspace, instructions[index]);
    Workspace& target = workspace.select_for(first);
    Arena& memory = device_arenas.empty() ? target.values : device_arenas[first.get_device()];
    run_instruction(target, instructions[index], [&](std::size_t float_count) {
      BufferPool::Block& block = workspace.blocks[index];
      const std::size_t capacity = BufferPool::get_capacity(float_count);
      if (const std::optional<BufferPool::Block> dead = target.buffer_pool.take(capacity)) {
        invalidate_results(workspace.tape, plan.get_nodes(dead->producer));
        workspace.has_discarded_values = true;
        block = *dead;
      } else {
        block = {memory.allocate(capacity), capacity};
      }
      block.producer = instructions[index];
      return block.memory;
    });
    for (; lifetime != lifetimes.end() && lifetime->last_use == index; ++lifetime) {
      Workspace& owner = workspace.select_for(get_first_node(workspace, instructions[lifetime->producer]));
      owner.buffer_pool.add(workspace.blocks[lifetime->producer]);
    }
  }
}

void invalidate_results(Tape& tape, std::span<const NodeId> nodes) noexcept {
  const unsigned output_count = tape[nodes[0]].signature->op->outputs;
  for (const NodeId id : nodes) {
    for (unsigned output = 0; output < output_count; ++output) tape[id + output].value = nullptr;
  }
}

void invalidate_views(Tape& tape, const ExecutionPlan& plan, std::span<const Instruction> instructions) noexcept {
  for (const Instruction instruction : instructions) {
    const Signature& signature = *tape[plan.nodes[instruction.begin]].signature;
    if (!signature.op->is_view || signature.arity == 0) continue;
    for (const NodeId id : plan.get_nodes(instruction)) {
      if (tape[tape.argument(tape[id], 0)].value == nullptr) tape[id].value = nullptr;
    }
  }
}

std::span<const NodeId> run_backward(Workspace& caller, Instruction instruction) {
  Tape& tape = caller.tape;
  const std::span<const NodeId> nodes = caller.shared.plan.get_nodes(instruction);
  if (nodes.empty()) return {};
  Workspace& workspace = caller.select_for(tape[nodes[0]]);
  const Op& op = *tape[nodes[0]].signature->op;
  std::vector<float*>& gradient_of = workspace.gradient_of;
  grow_to(workspace.active_nodes, nodes.size());
  NodeId* const active = workspace.active_nodes.data();
  std::size_t active_count = 0;
  for (const NodeId first : nodes) {
    if (first >= gradient_of.size()) continue;
    // A row that was looked up counts as touched in any case, as in DyNet.
    bool has_gradient = op.writes_parameters;
    for (NodeId id = first; id < first + op.outputs; ++id) {
      const Node& node = tape[id];
      // All its uses have run, so its deferred outer products are complete.
      if (node.has_weight() && !defers_matrix_gradient(node) && !tape.weight(node).left.empty()) {
        const bool is_new = gradient_of[id] == nullptr;
        if (is_new) gradient_of[id] = workspace.gradients.allocate(node.signature->size);
        const ProfileSpan span(Phase::Backward, "matrix gradient", 1);
        add_deferred_outer_products(workspace.backend, tape.weight(node), {gradient_of[id], !is_new});
      }
      has_gradient |= gradient_of[id] != nullptr;
    }
    // A node that does not feed the loss is left out, not given zeros: its value may be infinite.
    if (has_gradient && tape[first].signature->size > 0) active[active_count++] = first;
  }
  if (active_count == 0 || op.backward == nullptr) return {};
  if (op.state_slot != kNoSlot && workspace.traits.sequence_kernels != nullptr && active_count < nodes.size())
    active_count =
        workspace.recurrences.add_active_predecessors(nodes, active, active_count, workspace.shared.full_backward);
  const ProfileSpan span(Phase::Backward, op.name, active_count);
  Batch batch(workspace, {active, active_count});
  op.backward(batch);
  return {active, active_count};
}

}  // namespace dynet::detail
