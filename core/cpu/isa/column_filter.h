// Leaving out the columns of a product that need no multiplying.
//
// Gradients are full of zero columns: at the padding of a masked batch, off the argmax_indices of a maximum, within a
// margin. Values are full of *duplicates*, columns with the same bits: text repeats its words and letters, and
// sequences that begin alike have the same states. What is found depends on the numbers alone, so results repeat
// exactly.
#pragma once

#include <cstdint>

#include "cpu/isa/blocks.h"

namespace dynet::detail::DYNET_ISA {

/// Whether looking for zero columns costs under a hundredth of multiplying them by a matrix of this size.
DYNET_INLINE constexpr bool is_worth_finding_zeros(std::size_t rows, std::size_t cols) { return rows * cols >= 8192; }

/// Comparing a column must cost little beside multiplying it, and so must copying its result.
DYNET_INLINE constexpr bool is_worth_finding_duplicates(std::size_t rows, std::size_t cols, std::size_t count) {
  return count >= 8 && rows >= 32 && cols >= 16 && rows * cols >= 4096;
}

DYNET_INLINE bool is_zero(const float* run, std::size_t length) {
  if (run[0] != 0) return false;
  bool zero = true;
  // NaN is not zero either, and survives the sum.
  for (std::size_t start = 0; start < length && zero; start += 8 * kLanes) {
    Vec magnitudes = 0;
    for_each_vector(min_size(8 * kLanes, length - start), [&](std::size_t at, auto access) {
      magnitudes = magnitudes + packet::pabs(access.load(run + start + at).raw);
    });
    zero = lane_sum(magnitudes) == 0;
  }
  return zero;
}

DYNET_INLINE bool have_same_bits(Address a, Address b, std::size_t length) {
  return a.get() == b.get() || __builtin_memcmp(a.get(), b.get(), length * sizeof(float)) == 0;
}

DYNET_INLINE void add_zeros(Address target, std::size_t length) {
  if (!target.accumulates() && length > 0) __builtin_memset(target.get(), 0, length * sizeof(float));
}

/// A column that was left out, and the place among the kept ones of the column that it equals.
struct DuplicateColumn {
  std::uint16_t entry, place;
};

/// Sorts up to `kMaxColumns` columns into kept ones, duplicates, and those that it is never shown. A thread has room
/// for one at a time, at the end of its scratch memory.
class ColumnFilter {
 public:
  static constexpr std::size_t kMaxColumns = 4096, kFloats = 12 * kMaxColumns;

  DYNET_INLINE ColumnFilter(std::size_t count, bool finds_duplicates)
      : storage_(*reinterpret_cast<Storage*>(thread_scratch() + kScratchFloats - kFloats)), count_(count) {
    if (!finds_duplicates) return;
    const unsigned bits = 65 - __builtin_clzll(count);
    shift_ = 64 - bits;
    __builtin_memset(storage_.latest, 0, sizeof(Seen) << bits);
  }

  DYNET_INLINE void keep(std::size_t entry) { storage_.entries[kept_++] = static_cast<std::uint16_t>(entry); }

  /// `equals(other)` says whether this entry is a duplicate of a kept one whose `column` begins alike. Only the latest
  /// such entry is tried, which bounds the time.
  template <class Equals>
  DYNET_INLINE void keep_unless_duplicate(std::size_t entry, const float* column, const Equals& equals) {
    std::uint64_t start[2];
    __builtin_memcpy(start, column, sizeof start);
    const std::uint64_t hash = start[0] * 0x9E3779B97F4A7C15 + start[1] * 0xC2B2AE3D27D4EB4F;
    Seen& seen = storage_.latest[hash >> shift_];
    const auto tag = static_cast<std::uint16_t>(hash >> 32 | 1);
    if (seen.tag == tag && equals(storage_.entries[seen.place])) {
      storage_.duplicates[duplicate_count_++] = {static_cast<std::uint16_t>(entry), seen.place};
    } else {
      seen = {tag, static_cast<std::uint16_t>(kept_)};
      keep(entry);
    }
  }

  DYNET_INLINE std::size_t kept() const { return kept_; }
  DYNET_INLINE const DuplicateColumn* duplicates() const { return storage_.duplicates; }
  DYNET_INLINE std::size_t duplicate_count() const { return duplicate_count_; }

  /// The kept entries of a list, or null for null. It serves three lists.
  DYNET_INLINE Addresses of_kept(Addresses all) {
    if (all == nullptr || kept_ == count_) return all;
    Address* const list = storage_.lists[lists_++];
    for (std::size_t i = 0; i < kept_; ++i) list[i] = all[storage_.entries[i]];
    return list;
  }

 private:
  struct Seen {
    /// More bits of the hash, and never 0.
    std::uint16_t tag, place;
  };

  struct Storage {
    Address lists[3][kMaxColumns];
    std::uint16_t entries[kMaxColumns];
    DuplicateColumn duplicates[kMaxColumns];
    Seen latest[4 * kMaxColumns];
  };

  static_assert(sizeof(Storage) <= kFloats * sizeof(float));

  Storage& storage_;
  std::size_t count_, kept_ = 0, duplicate_count_ = 0, lists_ = 0;
  unsigned shift_ = 0;
};

}  // namespace dynet::detail::DYNET_ISA
