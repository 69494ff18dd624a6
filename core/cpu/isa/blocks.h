// The block sizes of matrix products, what they cost, and how threads divide them.
#pragma once

#include "cpu/cpu.h"
#include "cpu/isa/tile.h"

namespace dynet::detail::DYNET_ISA {

/// A strip of the right operand this deep stays in the first-level cache.
constexpr std::size_t kBlockDepth = 256;
/// A packed block of the left operand stays in the second-level cache.
constexpr std::size_t kBlockFloats = std::size_t{32} << 10;
/// Threads divide rows at multiples of this, which are whole panels and whole cache lines.
constexpr std::size_t kSharedRows = 64;
static_assert(kSharedRows % kPanelRows == 0);

DYNET_INLINE constexpr std::size_t block_rows(std::size_t depth) {
  return kBlockFloats / (depth + (depth == 0)) / 128 * 128;
}

/// Whether a matrix is too large to stay in the second-level cache between two products.
DYNET_INLINE constexpr bool is_far(std::size_t rows, std::size_t cols) { return rows * cols > 4 * kBlockFloats; }

/// As `parallel_for` counts it. Reading the matrix costs as much as a few columns. Threads pay sooner for a far matrix,
/// of which each keeps its part in its own cache, and later for a near one, whose columns must change cores.
DYNET_INLINE constexpr std::size_t get_matmul_work(std::size_t rows, std::size_t depth, std::size_t columns) {
  const std::size_t work = rows * depth * (columns + 3) / (2 * kLanes);
  if (!is_far(rows, depth)) return work / 8;
  return work < kMinParallelWork / 4 ? work : work + 2 * kMinParallelWork;
}

/// The rows of the results that one thread computes, and the column lists.
struct MatmulOperands {
  /// What a column's product is added to, or null. `is_partial` says that its target holds a part of the sum already.
  DYNET_INLINE const float* get_base(std::size_t column, bool is_partial) const {
    if (is_partial || y[column].accumulates()) return y[column].get();
    return bias != nullptr ? bias[column].get() : nullptr;
  }
  DYNET_INLINE MatmulOperands select_columns(std::size_t first, std::size_t column_count) const {
    return {x + first, bias != nullptr ? bias + first : nullptr, y + first, column_count, first_row, end_row};
  }

  Addresses x, bias, y;
  std::size_t count;
  std::size_t first_row = 0, end_row = 0;
};

struct MatmulBody {
  void (*call)(const void* state, const MatmulOperands& part);
  const void* state;
};

/// Calls `body` with each thread's part. Threads take rows, and so a part of the matrix each, unless the columns are
/// the larger operand and `any_columns` says that a thread may read all of the matrix.
void partition_matmul(std::size_t rows, std::size_t depth, const MatmulOperands& all, bool any_columns,
                      MatmulBody body);

template <class Body>
DYNET_INLINE void partition_matmul(std::size_t rows, std::size_t depth, const MatmulOperands& all, bool any_columns,
                                   const Body& body) {
  const auto call = [](const void* state, const MatmulOperands& part) { (*static_cast<const Body*>(state))(part); };
  partition_matmul(rows, depth, all, any_columns, MatmulBody{call, &body});
}

}  // namespace dynet::detail::DYNET_ISA
