// The register tile that all matrix products run on.
//
// A tile holds a few vectors of rows for a few columns. Each step of its inner loop loads those rows of the left
// operand and broadcasts one element per column of the right, so scattered columns cost nothing.
#pragma once

#include <cstddef>

#include "backend/backend.h"
#include "cpu/isa/partition.h"

namespace dynet::detail::DYNET_ISA {

// Both of the first have 32 vector registers.
#if defined(__AVX512F__) || defined(__aarch64__)
constexpr std::size_t kPanelVectors = 4, kTileColumns = 6;
#elif defined(__AVX2__)
constexpr std::size_t kPanelVectors = 2, kTileColumns = 6;
#else
constexpr std::size_t kPanelVectors = 2, kTileColumns = 4;
#endif
constexpr std::size_t kLineFloats = 16;
/// Copies of scattered columns fetch this far ahead: each is too short for the processor to see a stream in it.
constexpr std::size_t kColumnsAhead = 4;
/// The height of a full-width tile.
constexpr std::size_t kPanelRows = kPanelVectors * kLanes;

/// A block of the left operand, as panels of `kPanelRows` rows. It describes a matrix in place as well as a packed one.
struct Panels {
  const float* data;
  /// Floats from one column of a panel to the next, and from one panel to the next.
  std::size_t column_step, panel_step;
  std::size_t rows, depth;
  /// Each element is two bfloat16 numbers, and so must those of the right operand be; see pairs.h.
  bool paired = false;
};

/// Up to `kTileColumns` columns: result[j] = base[j] + panels * right[j].
struct Columns {
  std::size_t count;
  const float* right[kTileColumns];
  /// Floats between consecutive elements of a right column.
  std::size_t right_step;
  /// Null for none. It may be the result itself.
  const float* base[kTileColumns];
  float* result[kTileColumns];
  /// If it is not null, the sums of column j start from `initial_sums + j * initial_step` instead of zero.
  const float* initial_sums = nullptr;
  std::size_t initial_step = 0;
};

/// Memory that is needed next: `runs` runs of `length` floats, `stride` apart. Tiles fetch it a few lines at a time
/// while they multiply, because a block that is fetched only when its turn comes leaves the multipliers idle.
struct Lookahead {
  const float* run;
  std::size_t length, stride, runs;
  /// Lines per `kFetchInterval` steps of a tile.
  std::size_t rate = 0;
  std::size_t done = 0;
};
constexpr std::size_t kFetchInterval = 16;

void multiply(const Panels& panels, const Columns& columns, Lookahead* ahead = nullptr);

/// Rows `row` to `row + rows` of the first `depth` columns of a matrix given as a list, packed into `to`.
Panels pack_columns(Addresses columns, std::size_t row, std::size_t rows, std::size_t depth, float* to);
/// The same for a block whose columns are `stride` apart.
Panels pack(const float* block, std::size_t stride, std::size_t rows, std::size_t depth, float* to);
/// The same for the transpose of such a block, which has `rows` columns of length `depth`.
Panels pack_transposed(const float* block, std::size_t stride, std::size_t rows, std::size_t depth, float* to);
/// Turns packed panels, which are at `memory`, into pairs in place.
Panels pair_panels(Panels panels, float* memory);

}  // namespace dynet::detail::DYNET_ISA
