#include "cuda/duplicate_targets.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace dynet::detail::gpu {

bool DuplicateTargets::find(Addresses targets, EntryRange range) noexcept {
  const std::span list(targets + range.first, range.count);
  // Entries that assign to the same memory are discarded results.
  std::uintptr_t all_bits = 0;
  for (const Address entry : list.subspan(1)) all_bits |= get_bits(entry);
  if (!std::bit_cast<Address>(all_bits).accumulates()) return false;
  if (std::ranges::adjacent_find(list, std::greater_equal(), &Address::get) == list.end()) return false;

  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  constexpr std::uint32_t kFree = UINT32_MAX;
  const std::size_t size = std::bit_ceil(2 * range.count);
  const int shift = std::countl_zero(std::uint64_t{size - 1});
  std::fill_n(hash_table_, size, kFree);
  count_ = range.count;
  target_count_ = 0;
  pass_count_ = 1;
  for (std::uint32_t entry = 0; entry < range.count; ++entry) {
    const float* const address = list[entry].get();
    std::size_t at = reinterpret_cast<std::uintptr_t>(address) * kGoldenRatio >> shift;
    while (hash_table_[at] != kFree && list[firsts_[hash_table_[at]]].get() != address) at = (at + 1) & (size - 1);
    std::uint32_t& target = hash_table_[at];
    if (target == kFree) {
      target = static_cast<std::uint32_t>(target_count_++);
      firsts_[target] = entry;
      latest_passes_[target] = 0;
    } else if (list[entry].accumulates()) {
      pass_count_ = std::max<std::size_t>(pass_count_, ++latest_passes_[target] + 1);
    }
    targets_[entry] = target;
    passes_[entry] = latest_passes_[target];
  }
  return pass_count_ > 1;
}

DuplicateTargets::Sets DuplicateTargets::sort_by(const std::uint32_t* keys, std::size_t key_count) noexcept {
  // A counting sort. The counts are offset by two, so that distributing the entries moves each start to its own index.
  std::fill_n(starts_, key_count + 2, 0);
  for (std::size_t entry = 0; entry < count_; ++entry) ++starts_[keys[entry] + 2];
  const std::size_t largest = *std::max_element(starts_, starts_ + key_count + 2);
  std::partial_sum(starts_, starts_ + key_count + 2, starts_);
  for (std::uint32_t entry = 0; entry < count_; ++entry) order_[starts_[keys[entry] + 1]++] = entry;
  return {key_count, largest, order_, starts_};
}

}  // namespace dynet::detail::gpu
