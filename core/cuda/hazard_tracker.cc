#include "cuda/hazard_tracker.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace dynet::detail::gpu {
namespace {

constexpr std::uintptr_t kWithoutFlag = ~std::uintptr_t{1};

/// Makes `into` cover `next` too, if that is the same list at an adjacent offset, as the gates of a cell are.
bool try_merge(MemoryAccess& into, const MemoryAccess& next) {
  if (next.is_written != into.is_written || next.list.table != into.list.table || next.list.step != into.list.step ||
      next.extent.count != into.extent.count || next.list.start != into.list.start + into.extent.length * sizeof(float))
    return false;
  into.extent.length += next.extent.length;
  return true;
}

}  // namespace

void HazardTracker::clear() noexcept {
  level_count_ = 0;
  reset_intervals();
}

void HazardTracker::reset_intervals() noexcept {
  intervals_[0] = {0, level_count_, level_count_};
  intervals_[1] = {UINTPTR_MAX, 0, 0};
  interval_count_ = 2;
}

std::uint32_t HazardTracker::assign_level(MemoryAccesses accesses) noexcept {
  if (accesses.empty()) {
    const std::uint32_t level = level_count_++;
    reset_intervals();
    return level;
  }
  range_count_ = 0;
  for (std::size_t i = 0; i < accesses.size();) {
    MemoryAccess access = accesses[i++];
    while (i < accesses.size() && try_merge(access, accesses[i])) ++i;
    if (access.extent.count * access.extent.length > 0) add_ranges(access);
  }
  if (interval_count_ + 2 * range_count_ > kMaxIntervalCount) reset_intervals();

  const std::span ranges(ranges_, range_count_);
  std::uint32_t level = 0;
  for (const Range& range : ranges) {
    for (const Interval* at = find(range.begin); at->begin < range.end; ++at)
      level = std::max(level, range.is_written ? at->writable : at->readable);
  }
  for (const Range& range : ranges) record_access(range, level + 1);
  level_count_ = std::max(level_count_, level + 1);
  return level;
}

void HazardTracker::add_ranges(const MemoryAccess& access) noexcept {
  const DeviceOperandList& list = access.list;
  const std::size_t count = access.extent.count;
  const Range first{0, access.extent.length * sizeof(float), access.is_written};
  if (list.table != nullptr) {
    const std::uintptr_t on_host =
        reinterpret_cast<std::uintptr_t>(list.table) + (access.has_host_table ? 0 : host_offset_);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return add_clusters({reinterpret_cast<const std::uintptr_t*>(on_host), count}, list.start, first);
  }
  const std::uintptr_t ends[] = {list.start & kWithoutFlag, (list.start + (count - 1) * list.step) & kWithoutFlag};
  // Any two entries are evenly spaced, however little they have to do with each other.
  if (count == 2) return add_clusters(ends, 0, first);
  ranges_[range_count_++] = {std::min(ends[0], ends[1]), std::max(ends[0], ends[1]) + first.end, access.is_written};
}

void HazardTracker::add_clusters(std::span<const std::uintptr_t> entries, std::uintptr_t start, Range first) noexcept {
  const auto add = [&](std::uintptr_t lowest, std::uintptr_t highest) {
    ranges_[range_count_++] = {(start + lowest) & kWithoutFlag, ((start + highest) & kWithoutFlag) + first.end,
                               first.is_written};
  };
  std::uintptr_t lowest = UINTPTR_MAX, highest = 0;
  for (const std::uintptr_t entry : entries) {
    lowest = std::min(lowest, entry);
    highest = std::max(highest, entry);
  }
  if (highest - lowest <= entries.size() * first.end) return add(lowest, highest);

  // What lies in a wide gap is often another chain's, so each series of occupied buckets is a range of its own.
  const auto shift = std::bit_width((highest - lowest) / kBucketCount);
  std::uintptr_t lows[kBucketCount], highs[kBucketCount] = {};
  std::ranges::fill(lows, UINTPTR_MAX);
  unsigned occupied = 0;
  for (const std::uintptr_t entry : entries) {
    const std::size_t bucket = (entry - lowest) >> shift;
    lows[bucket] = std::min(lows[bucket], entry);
    highs[bucket] = std::max(highs[bucket], entry);
    occupied |= 1U << bucket;
  }
  while (occupied != 0) {
    const int begin = std::countr_zero(occupied), end = begin + std::countr_one(occupied >> begin);
    add(lows[begin], highs[end - 1]);
    occupied = occupied >> end << end;
  }
}

HazardTracker::Interval* HazardTracker::find(std::uintptr_t address) noexcept {
  // Unlike `upper_bound`, it has no branch to mispredict.
  Interval* at = intervals_;
  for (std::size_t left = interval_count_; left > 1; left -= left / 2)
    at += at[left / 2].begin <= address ? left / 2 : 0;
  return at;
}

void HazardTracker::record_access(const Range& range, std::uint32_t next_level) noexcept {
  Interval *first = find(range.begin), *last = first;
  while (last[1].begin < range.end) ++last;
  // The intervals from `first` to `last` are rewritten. What sticks out at either end keeps its levels.
  const Interval tail{range.end, last->readable, last->writable};
  const bool has_tail = last[1].begin > range.end;
  Interval* to = first->begin < range.begin ? first + 1 : first;
  const auto updated = [&](const Interval& old) {
    return Interval{std::max(old.begin, range.begin), range.is_written ? next_level : old.readable,
                    std::max(old.writable, next_level)};
  };
  // Writing lags an interval behind reading, since the first one may have been split.
  Interval pending = updated(*first);
  for (const Interval* from = first + 1; from <= last; ++from) {
    const Interval next = updated(*from);
    if (next.readable == pending.readable && next.writable == pending.writable) continue;
    *to++ = std::exchange(pending, next);
  }
  Interval *const rest = last + 1, *const new_rest = to + (has_tail ? 2 : 1);
  const auto following = static_cast<std::size_t>(intervals_ + interval_count_ - rest);
  if (new_rest != rest) std::memmove(new_rest, rest, following * sizeof(Interval));
  interval_count_ = static_cast<std::size_t>(new_rest - intervals_) + following;
  to[0] = pending;
  if (has_tail) to[1] = tail;
}

}  // namespace dynet::detail::gpu
