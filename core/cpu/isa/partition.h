// Cutting ranges into pieces, for the caches and for threads.
#pragma once

#include <cstddef>

#include "cpu/isa/vec.h"
#include "cpu/threads.h"

namespace dynet::detail::DYNET_ISA {

DYNET_INLINE constexpr std::size_t ceil_div(std::size_t a, std::size_t b) { return (a + b - 1) / b; }
DYNET_INLINE constexpr std::size_t round_up(std::size_t a, std::size_t b) { return ceil_div(a, b) * b; }
DYNET_INLINE constexpr std::size_t min_size(std::size_t a, std::size_t b) { return a < b ? a : b; }

/// Cuts `total` into the fewest pieces of at most `limit`, evenly, and calls `body(start, size)` for each: a thin last
/// piece would run far below the peak.
template <class Body>
DYNET_INLINE void for_each_piece(std::size_t total, std::size_t limit, const Body& body) {
  if (total <= limit) return body(0, total);
  const std::size_t pieces = ceil_div(total, limit), size = total / pieces, longer = total % pieces;
  for (std::size_t piece = 0; piece < pieces; ++piece) {
    body(piece * size + min_size(piece, longer), size + (piece < longer ? 1 : 0));
  }
}

/// Calls `body(start, size)` for blocks of exactly `limit`, then for the rest.
template <class Body>
DYNET_INLINE void for_each_block(std::size_t total, std::size_t limit, const Body& body) {
  for (std::size_t start = 0; start < total; start += limit) body(start, min_size(limit, total - start));
}

/// `parallel_for` over [0, total), cut only at multiples of `unit`.
template <class Body>
DYNET_INLINE void parallel_for_aligned(std::size_t total, std::size_t unit, std::size_t work, const Body& body) {
  parallel_for(ceil_div(total, unit), work,
               [&](std::size_t first, std::size_t end) { body(first * unit, min_size(end * unit, total)); });
}

/// True only if no two of the runs overlap, so that threads may write them in any order. It knows ascending lists.
DYNET_INLINE bool are_disjoint(Addresses runs, std::size_t count, std::size_t length) {
  bool apart = true;
  for (std::size_t i = 1; i < count; ++i) apart &= runs[i].get() >= runs[i - 1].get() + length;
  return apart;
}

DYNET_INLINE bool any_accumulates(Addresses targets, std::size_t count) {
  bool any = false;
  for (std::size_t i = 0; i < count; ++i) any |= targets[i].accumulates();
  return any;
}

}  // namespace dynet::detail::DYNET_ISA
