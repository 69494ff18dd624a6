// How the dot product kernels traverse a row-major matrix: four rows at a time, whose results form one `Quad`.
#pragma once

#include "cpu/isa/partition.h"

namespace dynet::detail::DYNET_ISA {

constexpr std::size_t kGroupRows = 4, kLineBytes = 64;
/// How far ahead kernels prefetch within each row's stream.
constexpr std::size_t kRowPrefetchBytes = 512;

/// The rows `first + i * spacing` for i below `height`.
struct RowGroup {
  /// Indices past the height repeat the last row.
  DYNET_INLINE std::size_t get_row(std::size_t i) const { return first + min_size(i, height - 1) * spacing; }

  DYNET_INLINE Quad gather(const float* by_row) const {
    if (spacing == 1 && height == kGroupRows) return packet::ploadu<Quad>(by_row + first);
    return Quad{by_row[get_row(0)], by_row[get_row(1)], by_row[get_row(2)], by_row[get_row(3)]};
  }
  DYNET_INLINE void scatter(float* by_row, Quad values) const {
    if (spacing == 1 && height == kGroupRows) return packet::pstoreu(by_row + first, values);
    unroll<kGroupRows>([&](auto i) {
      if (i < height) by_row[first + i * spacing] = values[i()];
    });
  }

  std::size_t first, spacing, height;
};

/// `count` groups, each of which starts `step` rows after the previous one.
struct RowGroupRange {
  template <class Body>
  DYNET_INLINE void for_each(const Body& body) const {
    RowGroup group = first;
    for (std::size_t i = 0; i < count; ++i, group.first += step) body(group);
  }

  RowGroup first;
  std::size_t step, count;
};

/// Calls `body(range)` for ranges of at most `max_count` groups that cover the rows [`first_row`, `end_row`).
///
/// The groups of a large matrix take a row from each quarter. Four sequential streams that are far apart draw half as
/// much again from main memory as adjacent rows do, with or without software prefetching.
template <class Body>
DYNET_INLINE void for_each_row_group_range(std::size_t first_row, std::size_t end_row, std::size_t row_bytes,
                                           std::size_t max_count, const Body& body) {
  constexpr std::size_t kMinStreamedBytes = std::size_t{512} << 10;
  const std::size_t count = (end_row - first_row) / kGroupRows, rest = (end_row - first_row) % kGroupRows;
  const bool is_streamed = (end_row - first_row) * row_bytes >= kMinStreamedBytes;
  const std::size_t step = is_streamed ? 1 : kGroupRows, spacing = is_streamed ? count : 1;
  for_each_block(count, max_count, [&](std::size_t first, std::size_t size) {
    body(RowGroupRange{{first_row + first * step, spacing, kGroupRows}, step, size});
  });
  if (rest > 0) body(RowGroupRange{{end_row - rest, 1, rest}, 0, 1});
}

}  // namespace dynet::detail::DYNET_ISA
