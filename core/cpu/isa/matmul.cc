// Matrix products: how they are cut into blocks that fit the caches, and when packing the matrix pays.
#include "backend/memory.h"
#include "cpu/isa/bf16.h"
#include "cpu/isa/blocks.h"
#include "cpu/isa/column_filter.h"
#include "cpu/isa/int8_matmul.h"
#include "cpu/isa/kernels.h"
#include "cpu/isa/row_groups.h"
#include "cpu/isa/typed_matrix.h"
#include "cpu/packed_matrix_cache.h"

namespace dynet::detail::DYNET_ISA {
namespace {

/// Carries the sums of a tile from one shallow block to the next, so that they round as in one deep block.
struct CarriedSums {
  float* data;
  /// The distance between two columns.
  std::size_t step;
  /// Whether the block starts from these sums, and whether it leaves its own here instead of in the results.
  bool is_read, is_written;
};

/// Multiplies one block by all columns. It starts at `row` and `column` of the left operand, and spans `depth` columns.
/// `is_partial` says that the results hold a part of their sums already.
[[gnu::flatten]] void multiply_block(const Panels& panels, std::size_t row, std::size_t column, std::size_t depth,
                                     const MatmulOperands& operands, Lookahead ahead, bool is_partial,
                                     CarriedSums carried = {}) {
  // Fetching any earlier would only push this block out of the cache.
  constexpr std::size_t kMaxFetchingStrips = 8;
  const std::size_t strips = min_size(ceil_div(operands.count, kTileColumns), kMaxFetchingStrips);
  if (ahead.runs > 0) {
    const std::size_t turns = strips * ceil_div(panels.rows, kPanelRows) * ceil_div(panels.depth, kFetchInterval);
    const std::size_t turns_per_run = turns / ahead.runs;
    ahead.rate = ceil_div(ceil_div(ahead.length, kLineFloats), turns_per_run + (turns_per_run == 0));
  }
  for_each_piece(operands.count, kTileColumns, [&](std::size_t first, std::size_t width) {
    Columns columns;
    columns.count = width;
    columns.right_step = 1;
    for (std::size_t j = 0; j < width; ++j) {
      columns.right[j] = operands.x[first + j].get() + column;
      const float* const base = carried.is_written ? nullptr : operands.get_base(first + j, is_partial);
      columns.base[j] = base != nullptr ? base + row : nullptr;
      columns.result[j] =
          carried.is_written ? carried.data + (first + j) * carried.step : operands.y[first + j].get() + row;
    }
    if (carried.is_read) columns.initial_sums = carried.data + first * carried.step;
    columns.initial_step = carried.step;
    float pairs[kTileColumns][kBlockDepth / 2];
    for (std::size_t j = 0; kHasPairs && panels.paired && j < width; ++j) {
      pack_bf16x2(columns.right[j], panels.depth, columns.right[j] + panels.depth, depth - panels.depth, pairs[j]);
      columns.right[j] = pairs[j];
    }
    multiply(panels, columns, first + strips * kTileColumns >= operands.count ? &ahead : nullptr);
  });
}

struct Packing {
  /// If it is not null, the packed blocks go there, or are there already if it is `ready`.
  float* kept;
  bool ready, paired, backwards;
};

template <bool Transposed>
void multiply_packed(const TypedMatrix& w, Packing packing, const MatmulOperands& operands) {
  float* const kept = packing.kept;
  const std::size_t padded_rows = round_up(Transposed ? w.cols : w.rows, kPanelRows);
  const std::size_t depth = Transposed ? w.rows : w.cols;
  const auto to_floats = [&](std::size_t elements) {
    return ceil_div(elements * get_stored_size(w.type), sizeof(float));
  };
  // Nothing prefetches the first block, and with few columns that is a large part of the time.
  constexpr std::size_t kMaxHalfBlockColumns = 48;
  const bool prefetches = is_far(w.rows, w.cols);
  const std::size_t blocks_per_full_block =
      prefetches && packing.ready && operands.count <= kMaxHalfBlockColumns ? 2 : 1;
  for_each_piece(depth, kBlockDepth, [&](std::size_t column, std::size_t block_depth) {
    const std::size_t step = block_rows(block_depth) / blocks_per_full_block;
    const std::size_t blocks = ceil_div(operands.end_row - operands.first_row, step);
    const auto row_of = [&](std::size_t block) {
      return operands.first_row + (packing.backwards ? blocks - 1 - block : block) * step;
    };
    const auto kept_at = [&](std::size_t row) { return kept + column * padded_rows + row * block_depth; };
    const auto source_of = [&](std::size_t row) -> Lookahead {
      const std::size_t height = min_size(step, operands.end_row - row);
      if (packing.ready) return {kept_at(row), height * block_depth, 0, 1};
      const std::byte* const start = Transposed ? w.get_address(column, row) : w.get_address(row, column);
      return {reinterpret_cast<const float*>(start), to_floats(Transposed ? block_depth : height), to_floats(w.rows),
              Transposed ? height : block_depth};
    };
    for (std::size_t block = 0; block < blocks; ++block) {
      const std::size_t row = row_of(block), height = min_size(step, operands.end_row - row);
      float* to = kept != nullptr ? kept_at(row) : thread_scratch();
      Panels panels{to,
                    kPanelRows,
                    kPanelRows * block_depth,
                    height,
                    packing.paired ? ceil_div(block_depth, 2) : block_depth,
                    packing.paired};
      if (!packing.ready) {
        const BlockRange range{row, column, height, block_depth};
        panels = Transposed ? pack_transposed(w, range, to) : pack(w, range, to);
        if (packing.paired) panels = pair_panels(panels, to);
      }
      Lookahead ahead{};
      if (prefetches && block + 1 < blocks) {
        ahead = source_of(row_of(block + 1));
      } else if (prefetches && packing.ready && column + block_depth < depth) {
        ahead = source_of(row_of(0));
        ahead.run += block_depth * padded_rows;
      }
      multiply_block(panels, row, column, block_depth, operands, ahead, column > 0);
    }
  });
}

template <bool Transposed>
void multiply_packed_in_parallel(const TypedMatrix& w, Packing packing, const MatmulOperands& operands) {
  partition_matmul(Transposed ? w.cols : w.rows, Transposed ? w.rows : w.cols, operands,
                   packing.ready || packing.kept == nullptr,
                   [&](const MatmulOperands& part) { multiply_packed<Transposed>(w, packing, part); });
}

DYNET_INLINE TypedMatrix view_typed(const Matrix& w) {
  return {reinterpret_cast<const std::byte*>(w.data), w.rows, w.cols};
}

/// Up to this many columns, a matmul takes as long as reading the matrix does.
constexpr std::size_t kMaxStreamingColumns = 3;
/// A matrix of this size leaves too little in the second-level cache for a packed copy to be read faster.
constexpr std::size_t kMinUncachedFloats = 16 * kBlockFloats;

/// In columns multiplied: when packing starts to pay.
struct BreakEven {
  /// For one product, which packs each block just before its use.
  std::size_t alone;
  /// For all products with the matrix so far. From here on it is kept packed.
  std::size_t in_all;
  /// For one product, if the packed copy serves later graphs too.
  std::size_t if_shared = SIZE_MAX;
};

/// Multiplies from a packed form of the matrix, or returns false if that would not pay. Whether a shared copy exists
/// depends on other graphs and threads, so `if_shared` may be set only where both methods give the same bits.
template <bool Transposed>
bool try_packed_matmul(const Matrix& w, BreakEven break_even, const MatmulOperands& operands) {
  using enum PackedMatrixCache::Layout;
  const bool paired = uses_pairs();
  if (operands.count <= kMaxStreamingColumns && w.rows * w.cols >= kMinUncachedFloats && !paired) {
    if (w.shared_cache != nullptr) w.shared_cache->count_streaming_use();
    return false;
  }
  MatrixCache::Form once{nullptr, 0, 0, false};
  MatrixCache::Form& form = w.cache == nullptr ? once : Transposed ? w.cache->transposed : w.cache->plain;
  const auto is_repeated = [&] { return form.uses > 1 && form.columns > break_even.in_all; };
  const bool was_repeated = is_repeated();
  form.columns += operands.count;
  ++form.uses;
  const bool must_pack = is_repeated() || operands.count > break_even.alone;
  if (!must_pack && operands.count <= break_even.if_shared) return false;

  const std::size_t size = round_up(Transposed ? w.cols : w.rows, kPanelRows) * (Transposed ? w.rows : w.cols);
  const auto layout = Transposed ? (paired ? kTransposedBf16 : kTransposed) : (paired ? kPlainBf16 : kPlain);
  PackedMatrixCache::Entry shared{nullptr, false};
  if (w.shared_cache != nullptr && form.packed == nullptr)
    shared = w.shared_cache->acquire(layout, size, form.uses == 1 || is_repeated() != was_repeated);
  if (!must_pack && shared.data == nullptr) return false;
  // Starting where the previous product ended finds those rows still in the cache.
  Packing packing{shared.data, shared.is_ready, paired, form.uses % 2 == 0};
  if (shared.data == nullptr && is_repeated()) {
    packing.ready = form.packed != nullptr && form.paired == paired;
    packing.kept = form.packed != nullptr ? form.packed : w.cache->memory->allocate_floats(size);
  }
  multiply_packed_in_parallel<Transposed>(view_typed(w), packing, operands);
  if (shared.data == nullptr) {
    form.packed = packing.kept;
    form.paired = paired;
  } else if (!shared.is_ready) {
    w.shared_cache->publish(layout);
  }
  return true;
}

/// A matrix-vector product. Short adjacent columns share pages, in which the processor follows only one stream. So this
/// reads several blocks of the depth side by side, each as one stream with sums of its own, and adds those in order.
[[gnu::flatten, gnu::noinline]] void multiply_short_columns(const Matrix& w, const MatmulOperands& operands) {
  constexpr std::size_t kMaxStreamCount = 4, kSpanVectors = 8, kSpanLength = kSpanVectors * kLanes;
  const std::size_t height = operands.end_row - operands.first_row, step = round_up(height, kLineFloats) + kLineFloats;
  const std::size_t stride = w.rows, block_count = ceil_div(w.cols, kBlockDepth);
  const std::size_t max_stream_count = ceil_div(block_count, ceil_div(block_count, kMaxStreamCount));
  const float *const matrix = w.data + operands.first_row, *const x = operands.x[0].get();
  float *const sums = thread_scratch(), *const result = operands.y[0].get() + operands.first_row;
  const auto accumulate_span = [=](std::size_t stream, std::size_t column, std::size_t row) {
    const float* const weights = matrix + column * stride + row;
    float* const target = sums + stream * step + row;
    const auto accumulate_vector = [=, factor = Vec(x[column])](std::size_t at, auto access) {
      FullAccess::store(target + at, multiply_add(access.load(weights + at), factor, FullAccess::load(target + at)));
    };
    if (row + kSpanLength > height) return for_each_vector(height - row, accumulate_vector);
    unroll<kSpanVectors>([&](auto v) { accumulate_vector(v * kLanes, FullAccess()); });
  };
  // Stream i has the columns [starts[i], starts[i + 1]), and the first stream has the most.
  std::size_t starts[kMaxStreamCount + 1] = {}, stream_count = 0;
  for_each_piece(w.cols, kBlockDepth, [&](std::size_t first_column, std::size_t depth) {
    starts[++stream_count] = first_column + depth;
    if (stream_count < max_stream_count && first_column + depth < w.cols) return;
    __builtin_memset(sums, 0, stream_count * step * sizeof(float));
    for (std::size_t offset = 0; offset < starts[1] - starts[0]; ++offset) {
      for (std::size_t row = 0; row < height; row += kSpanLength) {
        for (std::size_t stream = 0; stream < stream_count && starts[stream] + offset < starts[stream + 1]; ++stream)
          accumulate_span(stream, starts[stream] + offset, row);
      }
    }
    for (std::size_t stream = 0; stream < stream_count; ++stream) {
      const float* const base = operands.get_base(0, starts[stream] > 0);
      for_each_vector(height, [&](std::size_t at, auto access) {
        const Vec sum = access.load(sums + stream * step + at);
        access.store(result + at, base != nullptr ? sum + access.load(base + operands.first_row + at) : sum);
      });
    }
    starts[0] = starts[stream_count];
    stream_count = 0;
  });
}

/// A large matrix is read in shallow blocks, which makes it a few sequential streams that the processor prefetches.
/// The results have the same bits as those of `multiply_packed` in float32.
void matmul_in_place(const Matrix& w, const MatmulOperands& operands) {
  constexpr std::size_t kPageFloats = 1024;
  if (operands.count == 1 && w.rows < kPageFloats && w.rows * w.cols >= kMinUncachedFloats)
    return multiply_short_columns(w, operands);
  const bool is_small = w.rows * w.cols <= kBlockFloats;
  const bool is_streamed = !is_small && operands.count <= kMaxStreamingColumns && w.rows > 512;
  const std::size_t max_rows = is_small                                 ? w.rows
                               : is_streamed                            ? 16384
                               : operands.count <= kMaxStreamingColumns ? 512
                                                                        : 256;
  const std::size_t max_depth = is_streamed ? 8 : operands.count > kTileColumns ? 64 : is_small ? kBlockDepth : 32;
  float* const carried_sums = w.cols > max_depth ? thread_scratch() : nullptr;
  for (std::size_t row = operands.first_row; row < operands.end_row; row += max_rows) {
    const std::size_t height = min_size(max_rows, operands.end_row - row),
                      step = round_up(height, kLineFloats) + kLineFloats;
    for_each_piece(w.cols, kBlockDepth, [&](std::size_t first_column, std::size_t block_depth) {
      for_each_piece(block_depth, max_depth, [&](std::size_t offset, std::size_t depth) {
        const std::size_t column = first_column + offset;
        const float* block = w.data + column * w.rows + row;
        Lookahead ahead{};
        if (is_far(w.rows, w.cols)) {
          ahead =
              column + depth < w.cols
                  ? Lookahead{block + depth * w.rows, height, w.rows, min_size(depth, w.cols - column - depth)}
                  : Lookahead{w.data + row + height, min_size(height, operands.end_row - row - height), w.rows, depth};
        }
        multiply_block({block, w.rows, kPanelRows, height, depth}, row, column, depth, operands, ahead,
                       first_column > 0, {carried_sums, step, offset > 0, offset + depth < block_depth});
      });
    });
  }
}

/// `matmul_in_place` for narrow elements and few columns. Each pass over a result adds `Depth` columns of the matrix.
template <std::size_t Depth, class Element>
DYNET_INLINE void add_scaled_columns(const TypedMatrix& w, const Element* data, std::size_t first_column,
                                     std::size_t spacing, const MatmulOperands& operands) {
  const std::byte* const end = w.get_end();
  for (std::size_t j = 0; j < operands.count; ++j) {
    const Element* columns[Depth];
    Vec factors[Depth];
    unroll<Depth>([&](auto i) {
      const std::size_t column = first_column + i * spacing;
      columns[i] = data + column * w.rows + operands.first_row;
      factors[i] = operands.x[j].get()[column] * (sizeof(Element) == 1 ? w.scales[column] : 1);
    });
    const float* const base = operands.get_base(j, first_column > 0);
    float* const result = operands.y[j].get();
    for_each_vector(operands.end_row - operands.first_row, [&, first_row = operands.first_row](std::size_t at,
                                                                                               auto access) {
      Vec sum = 0;
      unroll<Depth>([&](auto i) { sum = multiply_add(load_widened(access, columns[i] + at, end), factors[i], sum); });
      access.store(result + first_row + at, base != nullptr ? sum + access.load(base + first_row + at) : sum);
    });
  }
}

/// The columns of a pass are far apart, for the reason in `for_each_row_group_range`.
[[gnu::flatten]] void matmul_narrow_in_place(const TypedMatrix& w, const MatmulOperands& operands) {
  constexpr std::size_t kDepth = 8;
  const std::size_t pass_count = w.cols / kDepth;
  dispatch_type(w.type, w.data, [&](const auto* data) {
    for (std::size_t pass = 0; pass < pass_count; ++pass)
      add_scaled_columns<kDepth>(w, data, pass, pass_count, operands);
    for (std::size_t column = pass_count * kDepth; column < w.cols; ++column)
      add_scaled_columns<1>(w, data, column, 0, operands);
  });
}

constexpr std::size_t kDotColumns = kLanes == 16 ? 6 : kLanes == 8 ? 3 : 2;

/// The dot products of groups of matrix columns with `Width` vectors, over `length` elements from `start` on.
template <std::size_t Width, bool Prefetches, class Element>
[[gnu::flatten, gnu::noinline]] void dot_strip(const TypedMatrix& w, const Element* data, const RowGroupRange& groups,
                                               std::size_t start, std::size_t length, const MatmulOperands& operands,
                                               std::size_t first) {
  const std::size_t stride = w.rows;
  const std::byte* const end = w.get_end();
  const float *right[Width], *bases[Width];
  float* results[Width];
  unroll<Width>([&](auto j) {
    right[j] = operands.x[first + j].get() + start;
    bases[j] = operands.get_base(first + j, start > 0);
    results[j] = operands.y[first + j].get();
  });
  [[maybe_unused]] constexpr std::size_t kPrefetchDistance = kRowPrefetchBytes / sizeof(Element);
  groups.for_each([&](const RowGroup& group) {
    const Element* left[kGroupRows];
    Vec sums[Width][kGroupRows];
    unroll<kGroupRows>([&](auto i) {
      left[i] = data + group.get_row(i) * stride + start;
      unroll<Width>([&](auto j) { sums[j][i] = 0; });
    });
    for_each_vector(length, [&](std::size_t at, auto access) {
      Vec held[Width];
      unroll<Width>([&](auto j) { held[j] = access.load(right[j] + at); });
      unroll<kGroupRows>([&](auto i) {
        if constexpr (Prefetches) __builtin_prefetch(left[i] + at + kPrefetchDistance);
        const Vec factor = in_register(load_widened(access, left[i] + at, end));
        unroll<Width>([&](auto j) { sums[j][i] = multiply_add(factor, held[j], sums[j][i]); });
      });
    });
    unroll<Width>([&](auto j) {
      const Quad totals = lane_sums(sums[j]);
      group.scatter(results[j], bases[j] != nullptr ? totals + group.gather(bases[j]) : totals);
    });
  });
}

/// The transposed product without packing: each result is a dot product along a column of the matrix.
void matmul_transposed_in_place(const TypedMatrix& w, const MatmulOperands& operands) {
  // Float sums cover spans of this length, and a block of them stays in the first-level cache for all columns.
  constexpr std::size_t kSpanLength = 1024;
  const bool is_one_pass = operands.count <= kDotColumns && w.rows <= kSpanLength;
  const std::size_t max_groups = is_one_pass ? w.cols : ceil_div(kSpanLength, w.rows + (w.rows == 0));
  const bool prefetches = is_far(w.rows, w.cols);
  const auto multiply_groups = [&](const RowGroupRange& groups) {
    for_each_block(w.rows, kSpanLength, [&](std::size_t start, std::size_t length) {
      for_each_piece(operands.count, kDotColumns, [&](std::size_t first, std::size_t width) {
        dispatch_float_type(w.type, w.data, [&](const auto* data) {
          unroll<kDotColumns>([&](auto j) {
            if (width != j + 1) return;
            if (j > 0 && prefetches) return dot_strip<j + 1, (j > 0)>(w, data, groups, start, length, operands, first);
            dot_strip<j + 1, false>(w, data, groups, start, length, operands, first);
          });
        });
      });
    });
  };
  for_each_row_group_range(operands.first_row, operands.end_row, w.rows * get_stored_size(w.type), max_groups,
                           multiply_groups);
}

void multiply_transposed_in_parallel(const TypedMatrix& w, const MatmulOperands& operands) {
  partition_matmul(w.cols, w.rows, operands, false,
                   [&](const MatmulOperands& part) { matmul_transposed_in_place(w, part); });
}

/// Multiplies by `w.frozen` or its transpose. It retains no float32 copy, which would undo the saving in memory.
[[gnu::noinline]] void matmul_frozen(const Matrix& w, bool is_transposed, const MatmulOperands& operands) {
  const TypedMatrix columns = view_transposed(*w.frozen);
  const Packing packing{nullptr, false, uses_pairs(), false};
  const bool is_narrow = columns.type != ElementType::f32;
  if (is_transposed) {
    constexpr std::size_t kMaxInPlaceColumns = 2;
    if (operands.count > kMaxInPlaceColumns) return multiply_packed_in_parallel<false>(columns, packing, operands);
    return partition_matmul(columns.rows, columns.cols, operands, false,
                            [&](const MatmulOperands& part) { matmul_narrow_in_place(columns, part); });
  }
  if (columns.type == ElementType::i8) return matmul_int8(*w.frozen, w.cache, w.shared_cache, operands);
  // Dot products convert each element again for every few columns, and short ones spend their time adding up lanes.
  if (operands.count <= min_size(is_narrow ? 2 * kDotColumns : 4 * kDotColumns, columns.rows / (2 * kLanes) + 1))
    return multiply_transposed_in_parallel(columns, operands);
  multiply_packed_in_parallel<true>(columns, packing, operands);
}

[[gnu::noinline]] void matmul_plain(const Matrix& w, const MatmulOperands& operands) {
  if (w.frozen != nullptr) return matmul_frozen(w, w.is_frozen_transposed, operands);
  // Columns that are a multiple of 2 KiB apart crowd into a few cache sets.
  BreakEven break_even = w.rows % 512 == 0 ? BreakEven{12, 8} : BreakEven{40, 96};
  if (is_far(w.rows, w.cols) && !uses_pairs()) break_even.if_shared = kMaxStreamingColumns;
  if (try_packed_matmul<false>(w, break_even, operands)) return;
  partition_matmul(w.rows, w.cols, operands, false, [&](const MatmulOperands& part) { matmul_in_place(w, part); });
}

[[gnu::noinline]] void matmul_transposed_plain(const Matrix& w, const MatmulOperands& operands) {
  if (w.frozen != nullptr) return matmul_frozen(w, !w.is_frozen_transposed, operands);
  // Short dot products spend their time adding up lanes.
  const BreakEven break_even = w.rows < 4 * kLanes ? BreakEven{w.rows / kLanes, 4} : BreakEven{16, 40};
  if (try_packed_matmul<true>(w, break_even, operands)) return;
  multiply_transposed_in_parallel(view_typed(w), operands);
}

void matmul_distinct_columns(const Matrix& w, Addresses x, Addresses bias, Addresses y, std::size_t count) {
  ColumnFilter filter(count, true);
  for (std::size_t i = 0; i < count; ++i) {
    filter.keep_unless_duplicate(i, x[i].get(), [&](std::size_t other) {
      return have_same_bits(x[i], x[other], w.cols) &&
             (bias == nullptr || have_same_bits(bias[i], bias[other], w.rows));
    });
  }
  const Addresses results = filter.of_kept(y);
  matmul_plain(w, {filter.of_kept(x), filter.of_kept(bias), results, filter.kept()});
  parallel_for(filter.duplicate_count(), 2 * filter.duplicate_count() * w.rows,
               [&](std::size_t first, std::size_t end) {
                 for (const DuplicateColumn* duplicate = filter.duplicates() + first;
                      duplicate != filter.duplicates() + end; ++duplicate)
                   __builtin_memcpy(y[duplicate->entry].get(), results[duplicate->place].get(), w.rows * sizeof(float));
               });
}

}  // namespace

[[gnu::noinline]] void partition_matmul(std::size_t rows, std::size_t depth, const MatmulOperands& all,
                                        bool any_columns, MatmulBody body) {
  const auto select_rows = [&](std::size_t first, std::size_t end) {
    return MatmulOperands{all.x, all.bias, all.y, all.count, first, end};
  };
  const std::size_t work = get_matmul_work(rows, depth, all.count);
  if (any_columns && all.count > rows && work >= 2 * kMinParallelWork && are_disjoint(all.y, all.count, rows)) {
    return parallel_for_aligned(all.count, kTileColumns, work, [&](std::size_t first, std::size_t end) {
      body.call(body.state, select_rows(0, rows).select_columns(first, end - first));
    });
  }
  parallel_for_aligned(rows, kSharedRows, work,
                       [&](std::size_t first, std::size_t end) { body.call(body.state, select_rows(first, end)); });
}

void Kernels::matmul(Matrix w, Addresses x, Addresses bias, Addresses y, std::size_t count) {
  // A duplicate copies a target that holds just one result.
  if (!is_worth_finding_duplicates(w.rows, w.cols, count) || any_accumulates(y, count) ||
      !are_disjoint(y, count, w.rows))
    return matmul_plain(w, {x, bias, y, count});
  for_each_piece(count, ColumnFilter::kMaxColumns, [&](std::size_t first, std::size_t size) {
    matmul_distinct_columns(w, x + first, bias != nullptr ? bias + first : nullptr, y + first, size);
  });
}

void Kernels::matmul_transposed(Matrix w, Addresses x, Addresses y, std::size_t count) {
  if (!is_worth_finding_zeros(w.rows, w.cols)) return matmul_transposed_plain(w, {x, nullptr, y, count});
  for_each_piece(count, ColumnFilter::kMaxColumns, [&](std::size_t first, std::size_t size) {
    ColumnFilter filter(size, false);
    for (std::size_t i = 0; i < size; ++i)
      is_zero(x[first + i].get(), w.rows) ? add_zeros(y[first + i], w.cols) : filter.keep(i);
    if (filter.kept() > 0)
      matmul_transposed_plain(w, {filter.of_kept(x + first), nullptr, filter.of_kept(y + first), filter.kept()});
  });
}

[[gnu::flatten]] void Kernels::dequantize_rows(const RowMajorMatrix& matrix, std::size_t first_row,
                                               std::size_t row_count, float* target) {
  const TypedMatrix w = view_transposed(matrix);
  for (std::size_t row = first_row; row < first_row + row_count; ++row, target += w.rows) {
    dispatch_type(w.type, w.get_address(0, row), [&]<class Element>(const Element* from) {
      for_each_vector(w.rows, [&](std::size_t at, auto access) {
        const Vec values = load_widened(access, from + at, w.get_end());
        access.store(target + at, sizeof(Element) == 1 ? values * w.scales[row] : values);
      });
    });
  }
}

}  // namespace dynet::detail::DYNET_ISA
