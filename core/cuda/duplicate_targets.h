// Finds the entries of a list of targets that name the same memory. The CPU writes those one after another; here they
// would be written at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "cuda/queue.h"

namespace dynet::detail::gpu {

class DuplicateTargets {
 public:
  /// Whether any entry adds to the target of an earlier one. Only then do the other functions apply.
  bool find(Addresses targets, EntryRange range) noexcept;

  /// Entries in sets. Set i is `order` from starts[i] to starts[i + 1], and ascends.
  struct Sets {
    std::size_t count, largest;
    const std::uint32_t *order, *starts;
  };
  /// A set for each target.
  Sets group_by_target() noexcept { return sort_by(targets_, target_count_); }
  /// The first entries of all targets, then the second ones, and so on.
  Sets group_by_pass() noexcept { return sort_by(passes_, pass_count_); }
  /// The first entry of each target.
  const std::uint32_t* firsts() const { return firsts_; }

 private:
  Sets sort_by(const std::uint32_t* keys, std::size_t key_count) noexcept;

  std::size_t count_ = 0, target_count_ = 0, pass_count_ = 0;
  /// Per entry.
  std::uint32_t targets_[kMaxEntryCount], passes_[kMaxEntryCount], order_[kMaxEntryCount];
  /// Per target, or per set.
  std::uint32_t firsts_[kMaxEntryCount], latest_passes_[kMaxEntryCount], starts_[kMaxEntryCount + 2];
  std::uint32_t hash_table_[2 * kMaxEntryCount];
};

}  // namespace dynet::detail::gpu
