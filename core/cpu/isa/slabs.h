// Walking the outer slices of a batch of tensors, on several threads if that pays.
#pragma once

#include <cstddef>

#include "cpu/isa/partition.h"

namespace dynet::detail::DYNET_ISA {

/// How many adjacent lines a kernel takes together where the axis is not the first. Runs of a page stream well.
constexpr std::size_t kLinesTogether = 1024;

/// `count` entries of `outer` outer slices, each cut into `parts`.
struct OuterSlices {
  std::size_t count, outer, parts;
};

/// Calls `body(entry, outer slice, first, end)` for ranges that cover the parts of each outer slice. A `work` of 0
/// keeps them in order.
template <class Body>
DYNET_INLINE void for_each_outer_slice(OuterSlices outer_slices, std::size_t work, const Body& body) {
  const std::size_t total = outer_slices.count * outer_slices.outer * outer_slices.parts;
  if (total == 0) return;
  parallel_for(total, work, [&](std::size_t at, std::size_t end) __attribute__((flatten, noinline)) {
    // A local copy keeps what the body has captured in registers.
    const Body own = body;
    std::size_t entry = 0, outer_slice = 0, first = 0;
    if (at > 0) {
      entry = at / outer_slices.parts / outer_slices.outer;
      outer_slice = at / outer_slices.parts % outer_slices.outer;
      first = at % outer_slices.parts;
    }
    while (at < end) {
      const std::size_t size = min_size(outer_slices.parts - first, end - at);
      own(entry, outer_slice, first, first + size);
      at += size;
      first = 0;
      if (++outer_slice < outer_slices.outer) continue;
      outer_slice = 0;
      ++entry;
    }
  });
}

/// Calls `body(entry, outer slice, lane, width)` for blocks of at most `together` adjacent lines.
template <class Body>
DYNET_INLINE void for_each_line_block(AxisSplit shape, std::size_t count, std::size_t together, std::size_t work,
                                      const Body& body) {
  // Threads may cut finer, so that one wide outer slice is still shared.
  constexpr std::size_t kUnit = 256;
  for_each_outer_slice({count, shape.outer, ceil_div(shape.inner, kUnit)}, work,
                       [=](std::size_t entry, std::size_t outer_slice, std::size_t first, std::size_t end) {
                         const std::size_t end_lane = min_size(end * kUnit, shape.inner);
                         for (std::size_t lane = first * kUnit; lane < end_lane; lane += together)
                           body(entry, outer_slice, lane, min_size(together, end_lane - lane));
                       });
}

/// `work` if threads may write these targets in any order, and otherwise 0. Entries are the same memory or disjoint.
DYNET_INLINE std::size_t work_if_apart(Addresses targets, std::size_t count, std::size_t work) {
  return work >= kMinParallelWork && are_disjoint(targets, count, 1) ? work : 0;
}

}  // namespace dynet::detail::DYNET_ISA
