// A two-way set-associative cache in front of `Tape::add`, for nodes with few arguments and attributes.
//
// Its key has all that `Tape::add` reads of the arguments, so a hit needs no further decision. That takes a
// third fewer instructions than a lookup in the table of signatures with the checks around it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "graph/signature.h"

namespace dynet::detail {

class NodeCache {
 public:
  static constexpr std::size_t kMaxKeySize = 8;

  struct Entry {
    /// The first word of an empty entry is 0.
    std::array<std::uint64_t, kMaxKeySize> key;
    const Signature* signature;
    /// Those of the node.
    std::uint8_t flags, layout;
  };

  /// The first two words of a key must determine its size.
  template <std::size_t Size>
  [[gnu::always_inline]] const Entry* find(const std::array<std::uint64_t, Size>& key) const {
    const Entry* entry = &entries_[get_set(key)];
    const auto matches = [&]<std::size_t... I>(std::index_sequence<I...> /*indices*/) {
      return (__builtin_expect(entry->key[I] == key[I], 1) && ...);
    };
    if (matches(std::make_index_sequence<Size>())) [[likely]]
      return entry;
    ++entry;
    return matches(std::make_index_sequence<Size>()) ? entry : nullptr;
  }

  /// Call it before `insert`. It may throw, and may remove all entries.
  void reserve() {
    if (insertion_count_ < entries_.size() / 4 || entries_.size() >= kMaxEntryCount) return;
    entries_ = std::vector<Entry>(4 * entries_.size());
    shift_ -= 2;
    insertion_count_ = 0;
  }

  void insert(Key key, const Signature& signature, std::uint8_t flags, std::uint8_t layout) noexcept {
    Entry* const set = &entries_[get_set(key)];
    set[1] = set[0];
    set[0] = {{}, &signature, flags, layout};
    std::ranges::copy(key, set[0].key.begin());
    ++insertion_count_;
  }

  void clear() noexcept { std::ranges::fill(entries_, Entry()); }

 private:
  static constexpr std::size_t kMinEntryCount = 32, kMaxEntryCount = 2048;

  /// Returns the index of the set's first entry.
  template <class Words>
  [[gnu::always_inline]] std::size_t get_set(const Words& key) const {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    std::uint64_t sum = 0;
#pragma GCC unroll 8
    for (const std::uint64_t word : key) sum = std::rotl(sum, 7) + word;
    return 2 * (sum * kGoldenRatio >> shift_);
  }

  std::vector<Entry> entries_ = std::vector<Entry>(kMinEntryCount);
  unsigned shift_ = 64 - std::countr_zero(kMinEntryCount / 2);
  std::size_t insertion_count_ = 0;
};

}  // namespace dynet::detail
