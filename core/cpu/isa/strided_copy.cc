// Copies along a grid: transposition, strided slices and windows.
#include "cpu/isa/kernels.h"
#include "cpu/isa/slabs.h"

namespace dynet::detail::DYNET_ISA {
namespace {

using Axis = StridedLayout::Axis;

/// Takes the longest axis that `fits` out of the grid. Its extent is 0 if there is none.
template <class Fits>
DYNET_INLINE Axis take_axis(StridedLayout& grid, const Fits& fits) {
  std::size_t found = grid.rank;
  for (std::size_t i = 0; i < grid.rank; ++i) {
    if (fits(grid.axes[i]) && (found == grid.rank || grid.axes[i].extent > grid.axes[found].extent)) found = i;
  }
  if (found == grid.rank) return {};
  const Axis taken = grid.axes[found];
  for (--grid.rank; found < grid.rank; ++found) grid.axes[found] = grid.axes[found + 1];
  return taken;
}

/// Calls `body(from, to, first, end)` at each point of the grid, for each entry, with ranges that cover `parts`.
template <class Body>
DYNET_INLINE void walk(const StridedLayout& grid, Addresses x, Addresses y, OuterSlices outer_slices, std::size_t work,
                       const Body& body) {
  // Threads divide the last axis.
  const std::size_t rank = grid.rank > 0 ? grid.rank - 1 : 0;
  const Axis last = grid.rank > 0 ? grid.axes[rank] : Axis{1, 0, 0};
  outer_slices.outer = last.extent;
  for_each_outer_slice(
      outer_slices, work, [=, &grid](std::size_t entry, std::size_t outer_slice, std::size_t first, std::size_t end) {
        std::size_t index[8] = {}, from = outer_slice * last.from, to = outer_slice * last.to, axis = 0;
        do {
          body(x[entry].get() + from, y[entry] + to, first, end);
          for (axis = 0; axis < rank && ++index[axis] == grid.axes[axis].extent; ++axis) {
            index[axis] = 0;
            from -= (grid.axes[axis].extent - 1) * grid.axes[axis].from;
            to -= (grid.axes[axis].extent - 1) * grid.axes[axis].to;
          }
          if (axis == rank) break;
          from += grid.axes[axis].from;
          to += grid.axes[axis].to;
        } while (true);
      });
}

/// The source is contiguous along `across` and the target along `down`.
template <class Rows, class Columns>
DYNET_INLINE void transpose_square(const float* from, Address to, Axis across, Axis down, Rows rows, Columns columns) {
  constexpr bool kIsWhole = std::is_same_v<Rows, FullAccess> && std::is_same_v<Columns, FullAccess>;
  packet::PacketBlock<Packet, kLanes> square;
  unroll<kLanes>(
      [&](auto i) { square.packet[i] = (kIsWhole || i < down.extent ? columns.load(from + i * down.from) : 0).raw; });
  packet::ptranspose(square);
  unroll<kLanes>([&](auto i) {
    if (kIsWhole || i < across.extent) write(rows, to + i * across.to, square.packet[i]);
  });
}

/// A tile uses whole cache lines on both sides before it moves on.
constexpr std::size_t kTile = 32;

DYNET_INLINE void transpose_strip(const float* from, Address to, Axis across, Axis down) {
  for_each_block(down.extent, kTile, [&](std::size_t top, std::size_t height) {
    for_each_vector(across.extent, [&](std::size_t column, auto columns) {
      for_each_vector(height, [&](std::size_t row, auto rows) {
        transpose_square(from + (top + row) * down.from + column, to + (column * across.to + top + row),
                         {across.extent - column, 1, across.to}, {height - row, down.from, 1}, rows, columns);
      });
    });
  });
}

}  // namespace

void Kernels::copy_strided(const StridedLayout& whole, Addresses x, Addresses y, std::size_t count) {
  // Shorter runs are faster element by element, along the longest axis.
  constexpr std::size_t kShortest = 4;
  StridedLayout grid = whole;
  std::size_t work = 2 * count;
  for (std::size_t i = 0; i < grid.rank; ++i) work *= grid.axes[i].extent;
  // A grid that accumulates may reach an element twice.
  for (std::size_t entry = 0; entry < count && work >= kMinParallelWork; ++entry)
    work = y[entry].accumulates() ? 0 : work;
  work = work_if_apart(y, count, work);
  const auto at_each_point = [&](const auto& body) {
    walk(grid, x, y, {count, 1, 1}, work,
         [=](const float* from, Address to, std::size_t /*first*/, std::size_t /*end*/) { body(from, to); });
  };

  const auto is_run = [](const Axis& axis) { return axis.from == 1 && axis.to == 1 && axis.extent >= kShortest; };
  if (const std::size_t n = take_axis(grid, is_run).extent) {
    return at_each_point([=](const float* from, Address to) {
      for_each_vector(n, [&](std::size_t at, auto access) { write(access, to + at, access.load(from + at)); });
    });
  }
  const Axis across = take_axis(grid, [](const Axis& axis) { return axis.from == 1 && axis.extent >= kShortest; });
  const Axis down = take_axis(grid, [](const Axis& axis) { return axis.to == 1 && axis.extent >= kShortest; });
  if (across.extent > 0 && down.extent > 0) {
    return walk(grid, x, y, {count, 1, ceil_div(across.extent, kTile)}, work,
                [=](const float* from, Address to, std::size_t first, std::size_t end) {
                  for (std::size_t left = first * kTile; left < end * kTile; left += kTile)
                    transpose_strip(from + left, to + left * across.to,
                                    {min_size(kTile, across.extent - left), 1, across.to}, down);
                });
  }
  Axis line = across.extent > 0 ? across : down;
  if (line.extent == 0) line = take_axis(grid, [](const Axis& /*axis*/) { return true; });
  if (line.extent == 0) line.extent = 1;
  at_each_point([=](const float* from, Address to) {
    for (std::size_t i = 0; i < line.extent; ++i) write_one(to + i * line.to, from[i * line.from]);
  });
}

}  // namespace dynet::detail::DYNET_ISA
