// Blocked summation for gradients that have many terms.
//
// Kernels add the terms for one target sequentially in float32, so the relative error grows linearly with their number
// and reaches 1% at a million. The code here limits each sequential sum to `kMaxSequentialTerms`, and leaves shorter
// sums as they are.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "backend/memory.h"
#include "graph/tape.h"

namespace dynet::detail {

/// The error of such a sum is at most 3e-5 times the sum of the magnitudes.
constexpr std::size_t kMaxSequentialTerms = 1024;

/// Finds the keys that occur more than `kMaxSequentialTerms` times in a list. It counts per hash bucket, so it has
/// false positives.
class FrequentKeys {
 public:
  /// `get_key(i)` is an integer. The counters are allocated in `memory`.
  template <class GetKey>
  FrequentKeys(Arena& memory, std::size_t count, const GetKey& get_key) {
    if (count <= kMaxSequentialTerms) return;
    const std::size_t bucket_count = std::bit_ceil(count / 16);
    shift_ = 64 - std::countr_zero(bucket_count);
    counts_ = memory.allocate<std::uint32_t>(bucket_count);
    std::fill_n(counts_, bucket_count, 0);
    for (std::size_t i = 0; i < count; ++i) ++get_counter(get_key(i));
    is_empty_ = *std::max_element(counts_, counts_ + bucket_count) <= kMaxSequentialTerms;
  }

  bool empty() const { return is_empty_; }
  bool contains(std::uint64_t key) const { return !is_empty_ && get_counter(key) > kMaxSequentialTerms; }

 private:
  std::uint32_t& get_counter(std::uint64_t key) const { return counts_[key * 0x9E3779B97F4A7C15 >> shift_]; }

  std::uint32_t* counts_ = nullptr;
  int shift_ = 0;
  bool is_empty_ = true;
};

/// `partial_sums` is memory of `backend`, and `lists` is host memory.
struct SummationMemory {
  Backend& backend;
  Arena &partial_sums, &lists;
};

/// Prepares the addition of each of `terms` to its entry of `targets`: replaces the terms of frequent targets by
/// partial sums, and returns the new number of entries. It neither reads nor writes the targets' memory.
std::size_t presum_terms(const SummationMemory& memory, Address* terms, Address* targets, OperandShape extent);

/// The gradients of nodes with many consumers. Such a gradient continues in a new buffer after each block of terms, and
/// the buffers are merged before it is read.
class PartialSums {
 public:
  PartialSums(const Tape& tape, std::vector<float*>& gradient_of, const SummationMemory& memory)
      : tape_(tape), gradient_of_(gradient_of), memory_(memory) {}

  /// The number of terms that were added to the current buffer of a node's gradient, indexed by node.
  std::uint32_t* get_term_counts() {
    if (term_counts_.empty()) term_counts_.resize(gradient_of_.size());
    return term_counts_.data();
  }
  /// Makes a new, uninitialised buffer the node's current one.
  float* start_block(NodeId id);

  /// No node from this one on has earlier buffers.
  NodeId get_node_bound() const { return node_bound_; }
  /// Adds the earlier buffers of each output of these nodes to its current one.
  [[gnu::noinline]] void merge(std::span<const NodeId> nodes);
  void merge_all();
  /// Ends a backward pass.
  void clear() noexcept;
  void free_counters() noexcept { term_counts_ = std::vector<std::uint32_t>(); }

 private:
  void merge_node(NodeId id);

  const Tape& tape_;
  std::vector<float*>& gradient_of_;
  SummationMemory memory_;
  std::vector<std::uint32_t> term_counts_;
  std::map<NodeId, std::vector<Address>> earlier_blocks_;
  NodeId node_bound_ = 0;
};

}  // namespace dynet::detail
