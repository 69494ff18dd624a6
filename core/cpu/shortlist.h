// Keeps the k best of a stream of elements. The sorting is compiled once, for all instruction sets.
#pragma once

#include <cstddef>
#include <cstdint>

namespace dynet::detail {

/// A sort key and a position. The smaller is better: it has the higher sort key, or else the earlier position.
using Candidate = std::int64_t;

[[gnu::always_inline]] inline Candidate candidate(std::int32_t sort_key, std::size_t position) {
  return Candidate{~sort_key} << 32 | static_cast<Candidate>(position);
}

struct TopKBuffer {
  /// For choosing `k` of `length` elements.
  static std::size_t capacity_for(std::size_t k, std::size_t length);

  /// Positions must ascend. Returns whether the list is now full, and must be shortened.
  [[gnu::always_inline]] bool add(std::int32_t sort_key, std::size_t position) {
    items[size++] = candidate(sort_key, position);
    return size == capacity;
  }
  /// Keeps the k best, and returns the sort key that later elements must beat.
  std::int32_t shorten();
  /// Writes the positions of the k best as 32-bit integers, `stride` apart, in order of sort key or of position.
  void finish(bool best_first, float* positions, std::size_t stride);

  Candidate* items;
  std::size_t size, capacity, k;
};

}  // namespace dynet::detail
