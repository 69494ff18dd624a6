// Sorts commands into levels. Those of one level run at once, so none of them writes what another reads or writes. Each
// joins the earliest level that it can, which lets the two directions of a BiLSTM, say, share their barriers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "backend/backend.h"
#include "cuda/kernels/operand_list.h"

namespace dynet::detail::gpu {

/// Memory that a command touches: at most these spans.
struct MemoryAccess {
  DeviceOperandList list;
  OperandShape extent;
  bool is_written;
  /// The table of `list` is the host's own, and not one in the device's copy of the staging memory.
  bool has_host_table = false;
};

inline MemoryAccess reads(DeviceOperandList list, OperandShape extent) { return {list, extent, false}; }
/// It may read them too.
inline MemoryAccess writes(DeviceOperandList list, OperandShape extent) { return {list, extent, true}; }

/// For a list that is not staged.
inline MemoryAccess describe_list(Addresses list, OperandShape extent, bool is_written) {
  return {{0, 0, reinterpret_cast<const std::uintptr_t*>(list)}, extent, is_written, true};
}

/// All that a command touches, but for its tables. An empty list stands for all memory.
using MemoryAccesses = std::span<const MemoryAccess>;

class HazardTracker {
 public:
  static constexpr std::size_t kMaxAccessCount = 16;

  /// The host finds a table at this distance in bytes from the device's.
  explicit HazardTracker(std::uintptr_t host_offset) : host_offset_(host_offset) { clear(); }

  /// Gives the level of the next command. Levels are numbered from 0 without gaps.
  std::uint32_t assign_level(MemoryAccesses accesses) noexcept;
  void clear() noexcept;

 private:
  static constexpr std::size_t kBucketCount = 16, kMaxRangeCount = kMaxAccessCount * kBucketCount / 2,
                               kMaxIntervalCount = 4096;

  struct Range {
    std::uintptr_t begin, end;
    bool is_written;
  };
  /// It ends where the next one begins.
  struct Interval {
    std::uintptr_t begin;
    /// From these levels on.
    std::uint32_t readable, writable;
  };

  /// Covers the spans with a few ranges.
  void add_ranges(const MemoryAccess& access) noexcept;
  void add_clusters(std::span<const std::uintptr_t> entries, std::uintptr_t start, Range first) noexcept;
  /// Later commands come after all earlier ones.
  void reset_intervals() noexcept;
  Interval* find(std::uintptr_t address) noexcept;
  void record_access(const Range& range, std::uint32_t next_level) noexcept;

  std::uintptr_t host_offset_;
  std::uint32_t level_count_ = 0;
  std::size_t range_count_ = 0, interval_count_ = 0;
  /// Of the current command.
  Range ranges_[kMaxRangeCount];
  /// The whole address space in ascending order, then a mark for its end.
  Interval intervals_[kMaxIntervalCount];
};

}  // namespace dynet::detail::gpu
