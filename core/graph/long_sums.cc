#include "graph/long_sums.h"

#include <unordered_map>

#include "backend/map.h"

namespace dynet::detail {

std::size_t presum_terms(const SummationMemory& memory, Address* terms, Address* targets, OperandShape extent) {
  const auto get_key = [&](std::size_t i) { return reinterpret_cast<std::uintptr_t>(targets[i].get()); };
  const FrequentKeys frequent(memory.lists, extent.count, get_key);
  if (frequent.empty()) return extent.count;

  struct Block {
    float* sum = nullptr;
    std::size_t term_count = 0, total_count = 0;
  };
  // Exact counts, because the false positives depend on the addresses, and the order of a sum must not.
  std::unordered_map<std::uintptr_t, Block> blocks;
  for (std::size_t i = 0; i < extent.count; ++i) {
    if (frequent.contains(get_key(i))) ++blocks[get_key(i)].total_count;
  }
  auto* const block_terms = memory.lists.allocate<Address>(extent.count);
  auto* const block_sums = memory.lists.allocate<Address>(extent.count);
  std::size_t remaining_count = 0, presummed_count = 0, max_term_count = 0;
  for (std::size_t i = 0; i < extent.count; ++i) {
    Address term = terms[i];
    if (frequent.contains(get_key(i)) && blocks[get_key(i)].total_count > kMaxSequentialTerms) {
      Block& block = blocks[get_key(i)];
      const bool starts_block = block.term_count++ % kMaxSequentialTerms == 0;
      max_term_count = std::max(max_term_count, block.term_count);
      if (starts_block) block.sum = memory.partial_sums.allocate(extent.length);
      block_terms[presummed_count] = term;
      block_sums[presummed_count++] = {block.sum, !starts_block};
      if (!starts_block) continue;
      term = block.sum;
    }
    terms[remaining_count] = term;
    targets[remaining_count++] = targets[i];
  }
  map(memory.backend, Copy(), {presummed_count, extent.length}, {block_terms}, {block_sums});
  if (max_term_count <= kMaxSequentialTerms * kMaxSequentialTerms) return remaining_count;
  return presum_terms(memory, terms, targets, {remaining_count, extent.length});
}

float* PartialSums::start_block(NodeId id) {
  earlier_blocks_[id].emplace_back(gradient_of_[id]);
  node_bound_ = std::max(node_bound_, id + 1);
  term_counts_[id] = 0;
  return gradient_of_[id] = memory_.partial_sums.allocate(tape_[id].signature->size);
}

void PartialSums::merge(std::span<const NodeId> nodes) {
  for (const NodeId id : nodes) {
    for (unsigned output = 0; output < tape_[id].signature->op->outputs; ++output) merge_node(id + output);
  }
}

void PartialSums::merge_node(NodeId id) {
  const auto entry = earlier_blocks_.extract(id);
  if (entry.empty()) return;
  node_bound_ = earlier_blocks_.empty() ? 0 : earlier_blocks_.rbegin()->first + 1;
  std::vector<Address>& terms = entry.mapped();
  std::vector<Address> targets(terms.size(), {gradient_of_[id], true});
  const std::size_t length = tape_[id].signature->size;
  const std::size_t count = presum_terms(memory_, terms.data(), targets.data(), {terms.size(), length});
  map(memory_.backend, Copy(), {count, length}, {terms.data()}, {targets.data()});
}

void PartialSums::merge_all() {
  while (!earlier_blocks_.empty()) merge_node(earlier_blocks_.begin()->first);
}

void PartialSums::clear() noexcept {
  term_counts_.clear();
  earlier_blocks_.clear();
  node_bound_ = 0;
}

}  // namespace dynet::detail
