// Assigns keys to random nodes.
//
// Each evaluated random node takes one value of the process-wide counter, in the order of the tape. Its draws therefore
// depend only on the seed and on the number of random nodes that were evaluated since the seed was set.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "graph/tape.h"
#include "runtime/runtime.h"

namespace dynet::detail {

class RandomKeys {
 public:
  /// A `seed` other than 0 replaces the process-wide seed and counter.
  void set_seed(std::uint64_t seed) noexcept {
    seed_ = seed;
    own_counter_ = 0;
  }
  void free_list() noexcept { nodes_ = std::vector<NodeId>(); }

  /// Starts the evaluation of the nodes in [`begin`, `end`). They are scanned only if one of them needs a key.
  void begin_evaluation(NodeId begin, NodeId end) noexcept {
    unscanned_begin_ = begin;
    unscanned_end_ = end;
  }

  /// Reserves counter values for the random nodes of the current evaluation, unless it has done so already.
  void reserve(const Tape& tape) {
    if (unscanned_begin_ == unscanned_end_) return;
    // If an allocation fails, `nodes_` is empty, and no reservation is cancelled.
    std::vector<NodeId> nodes = std::move(nodes_);
    nodes.clear();
    for (NodeId id = unscanned_begin_; id < unscanned_end_; ++id) {
      if ((tape[id].flags & kRandom) != 0) nodes.push_back(id);
    }
    nodes_ = std::move(nodes);
    first_counter_ =
        seed_ != 0 ? std::exchange(own_counter_, own_counter_ + nodes_.size()) : reserve_random_counters(nodes_.size());
    seed_key_ = seed_ != 0 ? derive_key(seed_, 0) : get_seed_key();
    unscanned_begin_ = unscanned_end_;
  }

  /// For a random node of the current evaluation. The nodes of a batch are usually consecutive random nodes, so `hint`
  /// carries the index of the next one from call to call.
  std::uint64_t get_key(NodeId id, std::size_t& hint) const {
    if (hint >= nodes_.size() || nodes_[hint] != id) hint = count_nodes_before(id);
    return derive_key(seed_key_, first_counter_ + hint++);
  }

  /// After a failure: returns the counter values of the nodes from `first` on, so that a retry has the same draws.
  void cancel_from(NodeId first) noexcept {
    const std::size_t retained_count = count_nodes_before(first);
    if (retained_count == nodes_.size()) return;
    own_counter_ = first_counter_ + retained_count;
    if (seed_ == 0) cancel_random_counters(first_counter_ + retained_count, first_counter_ + nodes_.size());
    nodes_.resize(retained_count);
  }
  /// Makes the reservation for the nodes from `first` on permanent, because their results are being discarded.
  void commit_from(NodeId first) noexcept { nodes_.resize(count_nodes_before(first)); }

 private:
  std::size_t count_nodes_before(NodeId id) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(nodes_, id) - nodes_.begin());
  }

  NodeId unscanned_begin_ = 0, unscanned_end_ = 0;
  /// The random nodes of the latest evaluation that had any, in ascending order.
  std::vector<NodeId> nodes_;
  std::uint64_t first_counter_ = 0, seed_key_ = 0;
  std::uint64_t seed_ = 0, own_counter_ = 0;
};

}  // namespace dynet::detail
