// The sum of many outer products, which is the gradient of a matrix.
#include "cpu/isa/bf16.h"
#include "cpu/isa/blocks.h"
#include "cpu/isa/column_filter.h"
#include "cpu/isa/kernels.h"

namespace dynet::detail::DYNET_ISA {
namespace {

/// This many columns of the right operand are copied at a time.
constexpr std::size_t kCopiedColumns = 512;
static_assert(kBlockFloats + kBlockDepth * (kCopiedColumns + kLineFloats) + ColumnFilter::kFloats <= kScratchFloats);

struct Range {
  std::size_t first, end;
};

struct Factors {
  Addresses left, right;
  std::size_t count;
  /// Duplicates of right factors, whose left factors are added to their originals'. They name entries of `all_left`.
  const DuplicateColumn* duplicates = nullptr;
  std::size_t duplicate_count = 0;
  Addresses all_left = nullptr;
};

/// `pack_columns` for the left factors from `first` on, with those of their duplicates added.
DYNET_INLINE Panels pack_left(const Factors& factors, std::size_t first, std::size_t depth, Range rows, float* to) {
  const Panels panels = pack_columns(factors.left + first, rows.first, rows.end - rows.first, depth, to);
  for (const DuplicateColumn* duplicate = factors.duplicates; duplicate != factors.duplicates + factors.duplicate_count;
       ++duplicate) {
    if (duplicate->place < first || duplicate->place >= first + depth) continue;
    const float* const from = factors.all_left[duplicate->entry].get() + rows.first;
    float* const column = to + (duplicate->place - first) * kPanelRows;
    for_each_vector(panels.rows, [&](std::size_t row, auto access) {
      float* const sum = column + row / kPanelRows * panels.panel_step + row % kPanelRows;
      FullAccess::store(sum, FullAccess::load(sum) + access.load(from + row));
    });
  }
  return panels;
}

/// Computes one part of a matrix that has `stride` rows.
[[gnu::flatten]] void add_part(Address w, std::size_t stride, Range rows, Range cols, const Factors& factors,
                               bool paired) {
  const Addresses right = factors.right;
  float* const packed = thread_scratch();
  float* const copied = packed + kBlockFloats;
  for_each_piece(factors.count, kBlockDepth, [&](std::size_t first, std::size_t depth) {
    const bool accumulates = first > 0 || w.accumulates();
    for_each_piece(cols.end - cols.first, kCopiedColumns, [&](std::size_t first_column, std::size_t width) {
      first_column += cols.first;
      // An odd number of cache lines per entry spreads a strip over all cache sets.
      const std::size_t step = (ceil_div(width, kLineFloats) | 1) * kLineFloats;
      for (std::size_t entry = 0; entry < depth; ++entry) {
        const float* from = right[first + entry].get() + first_column;
        const float* later = right[first + min_size(entry + kColumnsAhead, depth - 1)].get() + first_column;
        for_each_vector(width, [&](std::size_t at, auto access) {
          __builtin_prefetch(later + at);
          FullAccess::store(copied + entry * step + at, access.load(from + at));
        });
      }
      if (paired) pair_steps(copied, step, depth);
      for_each_block(rows.end - rows.first, block_rows(depth), [&](std::size_t row, std::size_t height) {
        row += rows.first;
        Panels panels = pack_left(factors, first, depth, {row, row + height}, packed);
        if (paired) panels = pair_panels(panels, packed);
        for_each_piece(width, kTileColumns, [&](std::size_t column, std::size_t tile_width) {
          Columns columns;
          columns.count = tile_width;
          columns.right_step = step;
          for (std::size_t j = 0; j < tile_width; ++j) {
            columns.right[j] = copied + column + j;
            columns.result[j] = w.get() + (first_column + column + j) * stride + row;
            columns.base[j] = accumulates ? columns.result[j] : nullptr;
          }
          multiply(panels, columns);
        });
      });
    });
  });
}

void add_products(Address w, std::size_t rows, std::size_t cols, const Factors& factors) {
  const std::size_t work = get_matmul_work(rows, cols, factors.count);
  const bool paired = factors.count > 16 && uses_pairs();
  if (rows >= cols) {
    parallel_for_aligned(rows, kSharedRows, work, [&](std::size_t first, std::size_t end) {
      add_part(w, rows, {first, end}, {0, cols}, factors, paired);
    });
  } else {
    parallel_for_aligned(cols, kLineFloats, work, [&](std::size_t first, std::size_t end) {
      add_part(w, rows, {0, rows}, {first, end}, factors, paired);
    });
  }
}

/// The factors that are worth multiplying. They last until the thread's next filter.
Factors sifted(std::size_t rows, std::size_t cols, Addresses left, Addresses right, std::size_t count) {
  const bool finds_zeros = is_worth_finding_zeros(rows, cols),
             finds_duplicates = is_worth_finding_duplicates(rows, cols, count);
  ColumnFilter filter(count, finds_duplicates);
  for (std::size_t i = 0; i < count; ++i) {
    if (finds_zeros && is_zero(left[i].get(), rows)) continue;
    const auto equals = [&](std::size_t other) { return have_same_bits(right[i], right[other], cols); };
    finds_duplicates ? filter.keep_unless_duplicate(i, right[i].get(), equals) : filter.keep(i);
  }
  return {filter.of_kept(left), filter.of_kept(right),    filter.kept(),
          filter.duplicates(),  filter.duplicate_count(), left};
}

}  // namespace

void Kernels::accumulate_outer_products(Address w, std::size_t rows, std::size_t cols, Addresses left, Addresses right,
                                        std::size_t count) {
  for_each_piece(count, ColumnFilter::kMaxColumns, [&](std::size_t first, std::size_t size) {
    const Factors factors = sifted(rows, cols, left + first, right + first, size);
    if (factors.count == 0) return;
    add_products(w, rows, cols, factors);
    w = w.accumulating();
  });
  add_zeros(w, rows * cols);
}

}  // namespace dynet::detail::DYNET_ISA
