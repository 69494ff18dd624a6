#include "graph/passes/tiling.h"

#include <algorithm>
#include <cstdint>
#include <span>

namespace dynet::detail {
namespace {

/// Each tile reads the matrices again, and may pack them again. With this many columns that costs about 1%.
constexpr std::size_t kMinTileColumnCount = 256;

struct InstructionSummary {
  std::size_t float_count = 0;
  /// A matmul limits it, and 1 means that the instruction may be in no tile.
  std::size_t max_tile_count = SIZE_MAX;
  /// The results that tiling can shrink: those that this instruction produces, and those that it uses last.
  std::size_t produced_floats = 0, freed_floats = 0;
};

std::vector<InstructionSummary> summarize_instructions(const Tape& tape, const ExecutionPlan& plan, Liveness& liveness,
                                                       std::span<const Instruction> instructions) {
  std::vector<InstructionSummary> summaries(instructions.size());
  // Per instruction: how many of those before it may be in no tile.
  std::vector<std::uint32_t> barrier_counts(instructions.size() + 1);
  for (std::size_t index = 0; index < instructions.size(); ++index) {
    InstructionSummary& summary = summaries[index];
    const std::span<const NodeId> nodes = plan.get_nodes(instructions[index]);
    const Node& first = tape[nodes[0]];
    std::size_t column_count = 0;
    for (const NodeId id : nodes) {
      summary.float_count += tape[id].signature->size;
      column_count += tape[id].signature->entries;
    }
    summary.float_count *= first.signature->op->is_view ? 0 : first.signature->op->outputs;
    if (first.is_matmul() && nodes.size() > 1)
      summary.max_tile_count = std::max<std::size_t>(column_count / kMinTileColumnCount, 1);
    barrier_counts[index + 1] = barrier_counts[index] + (summary.max_tile_count == 1 ? 1 : 0);
  }
  for (const auto [producer, last_use] : liveness.run(tape, plan, instructions)) {
    if (barrier_counts[producer] != barrier_counts[last_use + 1]) continue;
    summaries[producer].produced_floats = summaries[producer].float_count;
    summaries[last_use].freed_floats += summaries[producer].float_count;
  }
  return summaries;
}

/// Returns the end of each tile's range of node numbers. The ranges divide the results of `nodes` evenly.
std::vector<NodeId> choose_tile_ends(const Tape& tape, std::span<const NodeId> nodes, std::size_t tile_count) {
  double total_size = 0, size_before = 0;
  for (const NodeId id : nodes) total_size += static_cast<double>(tape[id].signature->size);
  const double tile_size = total_size / static_cast<double>(std::min(tile_count, nodes.size()));
  std::vector<NodeId> ends;
  for (const NodeId id : nodes) {
    const auto size = static_cast<double>(tape[id].signature->size);
    if (size_before > 0 && size_before + size / 2 > tile_size * static_cast<double>(ends.size() + 1))
      ends.push_back(id);
    size_before += size;
  }
  ends.push_back(kNoNode);
  return ends;
}

/// Appends the tiles of `instructions` to `output`, and puts their nodes in the same order.
void append_tiles(ExecutionPlan& plan, std::span<const Instruction> instructions, std::span<const NodeId> tile_ends,
                  std::vector<Instruction>& output) {
  std::vector<Instruction> remaining(instructions.begin(), instructions.end());
  std::vector<NodeId> nodes;
  const std::uint32_t base = instructions.front().begin;
  for (const NodeId tile_end : tile_ends) {
    for (Instruction& rest : remaining) {
      const auto begin = static_cast<std::uint32_t>(base + nodes.size());
      for (; rest.size() > 0 && plan.nodes[rest.begin] < tile_end; ++rest.begin)
        nodes.push_back(plan.nodes[rest.begin]);
      if (const auto end = static_cast<std::uint32_t>(base + nodes.size()); end > begin) output.push_back({begin, end});
    }
  }
  std::ranges::copy(nodes, plan.nodes.begin() + base);
}

}  // namespace

void tile_instructions(const Tape& tape, ExecutionPlan& plan, Liveness& liveness, std::size_t max_live_floats,
                       std::vector<Instruction>& instructions, std::size_t first_instruction) {
  // The bound keeps the pass linear in time.
  constexpr std::size_t kMaxTileCount = 256;
  std::size_t float_count = 0;
  for (const Instruction instruction : std::span(instructions).subspan(first_instruction)) {
    for (const NodeId id : plan.get_nodes(instruction))
      float_count += tape[id].is_parameter ? 0 : tape[id].signature->size;
  }
  if (float_count <= max_live_floats) return;
  const std::vector<Instruction> untiled(instructions.begin() + static_cast<std::ptrdiff_t>(first_instruction),
                                         instructions.end());
  const std::vector<InstructionSummary> summaries = summarize_instructions(tape, plan, liveness, untiled);
  instructions.resize(first_instruction);
  // A sequence ends where none of its results is live any more.
  for (std::size_t begin = 0, end = 0; begin < untiled.size(); begin = end) {
    std::size_t live_floats = 0, peak_floats = 0, max_result_floats = 0, tile_count = kMaxTileCount;
    do {
      const InstructionSummary& summary = summaries[end++];
      live_floats += summary.produced_floats;
      peak_floats = std::max(peak_floats, live_floats);
      live_floats -= summary.freed_floats;
      max_result_floats = std::max(max_result_floats, summary.produced_floats);
      tile_count = std::min(tile_count, summary.max_tile_count);
    } while (live_floats > 0);
    const std::span sequence = std::span(untiled).subspan(begin, end - begin);
    if (peak_floats <= max_live_floats) {
      instructions.append_range(sequence);
      continue;
    }
    tile_count = std::min(tile_count, peak_floats / (max_live_floats + 1) + 1);
    // A tile starts at a node of an early instruction, and so near the start of an example.
    std::size_t pivot = begin;
    while (4 * summaries[pivot].produced_floats < max_result_floats) ++pivot;
    append_tiles(plan, sequence, choose_tile_ends(tape, plan.get_nodes(untiled[pivot]), tile_count), instructions);
  }
}

}  // namespace dynet::detail
