// Matmuls that read address lists directly. They run within a chain of commands, where a library call would need
// launches of its own, and copies to gather the operands and scatter the results.
#pragma once

#include "cuda/kernels/operand_list.h"
#include "cuda/kernels/thread_groups.h"

namespace dynet::detail::gpu {

/// With i for a row of the result, j for a column and k for the inner index, the terms are:
enum class MatmulForm {
  /// a[k][i] * b[j][k]
  Plain,
  /// a[i][k] * b[j][k]
  Transposed,
  /// a[k][i] * b[k][j]
  Outer,
};

struct MatmulOperands {
  /// Assigns to the columns `get_column(0)` to `get_column(3)`, as far as they exist, their addends plus `sums`. All
  /// loads come before the first store, so that their latencies overlap.
  template <unsigned Count, class GetColumn>
  DYNET_KERNEL void store_row(std::size_t row, const GetColumn& get_column, const Float4& sums) const {
    DeviceSpan targets[Count], addends[Count];
    DYNET_UNROLL(4)
    for (unsigned j = 0; j < Count; ++j) {
      const std::size_t column = get_column(j) < columns ? get_column(j) : get_column(0);
      targets[j] = y[column];
      addends[j] = has_bias ? DeviceSpan{bias[column].data, true} : targets[j];
    }
    Float4 results;
    DYNET_UNROLL(4)
    for (unsigned j = 0; j < Count; ++j) results[j] = addends[j].load_addend(row) + sums[j];
    DYNET_UNROLL(4)
    for (unsigned j = 0; j < Count; ++j) {
      if (get_column(j) < columns) targets[j].assign(row, results[j]);
    }
  }

  ThreadGroupLayout groups;
  std::size_t rows, columns, depth;
  DeviceOperandList a, b, y;
  bool has_bias = false;
  DeviceOperandList bias = {};
};

/// For few columns, where the time is that of reading the matrix. A task is one row of `kColumnCount` columns, and its
/// thread group divides the inner sum. `a` must be strided.
template <MatmulForm Form>
struct NarrowMatmul : MatmulOperands {
  static_assert(Form != MatmulForm::Outer);
  static constexpr std::size_t kColumnCount = 4;

  static ThreadGroupLayout choose_layout(std::size_t rows, std::size_t columns, std::size_t depth) {
    return ThreadGroupLayout::choose(rows * ceil_div(columns, kColumnCount), depth, Form == MatmulForm::Plain);
  }

  DYNET_KERNEL Float4 compute_partial(std::size_t task, unsigned rank) const {
    const std::size_t row = pop_digit(task, rows), leading = a.step / sizeof(float);
    // Past the last column, that one is computed again.
    DeviceSpan right[kColumnCount];
    for (std::size_t j = 0; j < kColumnCount; ++j)
      right[j] = b[task * kColumnCount + j < columns ? task * kColumnCount + j : columns - 1];
    const float* const left = to_pointer<float>(a.start) + (Form == MatmulForm::Plain ? row : row * leading);
    const std::size_t left_stride = Form == MatmulForm::Plain ? leading : 1;
    Float4 sums{};
    DYNET_UNROLL(4)
    for (std::size_t k = rank; k < depth; k += groups.size()) {
      const float factor = load(left + k * left_stride);
      for (unsigned j = 0; j < kColumnCount; ++j) sums[j] += factor * right[j][k];
    }
    return sums;
  }

  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.fold(
        block, [&](std::size_t task, unsigned rank) { return compute_partial(task, rank); },
        [](Float4 first, const Float4& second) {
          for (unsigned j = 0; j < kColumnCount; ++j) first[j] += second[j];
          return first;
        },
        [&](std::size_t task, const Float4& sums) {
          const std::size_t row = pop_digit(task, rows);
          store_row<kColumnCount>(row, [&](unsigned j) { return task * kColumnCount + j; }, sums);
        });
  }
};

/// A block computes a square tile of the result from panels of the operands in shared memory. Each thread sums 4 by 4
/// elements, so the threads of a smaller tile also divide the inner sum into slices. Small tiles thus have a low
/// latency, and large ones load less. The sizes must be below 2^31.
template <MatmulForm Form, unsigned TileSize>
struct TiledMatmul : MatmulOperands {
  static constexpr unsigned kLoadCount = 8, kLaneCount = kBlockSize / TileSize, kPanelDepth = kLoadCount * kLaneCount;
  /// The padding avoids bank conflicts when a panel is transposed on its way to shared memory.
  static constexpr unsigned kPitch = TileSize + (kLaneCount == 4 ? 8 : 4), kPanelFloats = kPanelDepth * kPitch;
  static constexpr unsigned kThreadsPerSide = TileSize / 4, kSliceSize = kThreadsPerSide * kThreadsPerSide;
  static constexpr unsigned kSliceCount = kBlockSize / kSliceSize;
  static_assert(2 * kPanelFloats * sizeof(float) <= kSharedBytes && kBlockSize * sizeof(Float4x4) <= kSharedBytes);

  static ThreadGroupLayout choose_layout(std::size_t rows, std::size_t columns, std::size_t /*depth*/) {
    return {ceil_div<std::size_t>(rows, TileSize) * ceil_div<std::size_t>(columns, TileSize), kBlockSizeLog2, false};
  }

  /// One thread's part in copying the panels of an operand. Adjacent threads load adjacent floats.
  template <bool HasEntryPerDepth>
  struct PanelLoader {
    DYNET_KERNEL static unsigned get_index(unsigned thread) {
      return HasEntryPerDepth ? thread % TileSize : thread / kLaneCount;
    }
    DYNET_KERNEL static unsigned get_depth(unsigned thread, unsigned i) {
      return (HasEntryPerDepth ? thread / TileSize : thread % kLaneCount) + i * kLaneCount;
    }

    /// Past the edge of the matrix, the last row or column is loaded again.
    DYNET_KERNEL void start(const DeviceOperandList& list, unsigned thread, unsigned first, unsigned size) {
      index = first + get_index(thread) < size ? first + get_index(thread) : size - 1;
      if (!HasEntryPerDepth) entry = list[index].data;
    }
    DYNET_KERNEL void fetch(const DeviceOperandList& list, unsigned thread, unsigned first, unsigned depth) {
      const float* sources[kLoadCount];
      DYNET_UNROLL(kLoadCount)
      for (unsigned i = 0; i < kLoadCount; ++i) {
        const unsigned k = first + get_depth(thread, i);
        sources[i] = HasEntryPerDepth ? list[k < depth ? k : 0].data + index : entry + k;
      }
      DYNET_UNROLL(kLoadCount)
      for (unsigned i = 0; i < kLoadCount; ++i) values[i] = first + get_depth(thread, i) < depth ? load(sources[i]) : 0;
    }
    DYNET_KERNEL void commit(float* panel, unsigned thread) const {
      DYNET_UNROLL(kLoadCount)
      for (unsigned i = 0; i < kLoadCount; ++i)
        store_shared(panel + get_depth(thread, i) * kPitch + get_index(thread), values[i]);
    }

    const float* entry;
    unsigned index;
    float values[kLoadCount];
  };

  DYNET_KERNEL void operator()(std::size_t block) const {
    const auto first_row = static_cast<unsigned>(pop_digit(block, ceil_div<std::size_t>(rows, TileSize)) * TileSize);
    const auto first_column = static_cast<unsigned>(block * TileSize);
    PerThread<Float4x4> sums{};
    accumulate_panels(first_row, first_column, sums);
    store_tile(first_row, first_column, sums);
  }

  DYNET_KERNEL void accumulate_panels(unsigned first_row, unsigned first_column, PerThread<Float4x4>& sums) const {
    float *const left_panel = static_cast<float*>(get_shared_memory()), *const right_panel = left_panel + kPanelFloats;
    const auto end = static_cast<unsigned>(depth);
    // Only an outer product has a table for `a`.
    const DeviceOperandList left_list{a.start, a.step, Form == MatmulForm::Outer ? a.table : nullptr};
    PerThread<PanelLoader<Form != MatmulForm::Transposed>> left;
    PerThread<PanelLoader<Form == MatmulForm::Outer>> right;
    for_each_thread([&](unsigned thread) {
      left[thread].start(left_list, thread, first_row, static_cast<unsigned>(rows));
      right[thread].start(b, thread, first_column, static_cast<unsigned>(columns));
    });
    // Each iteration fetches a panel into registers while it multiplies the previous one.
    for (unsigned first = 0;; first += kPanelDepth) {
      run_phase([&](unsigned thread) {
        if (first < end) {
          left[thread].fetch(left_list, thread, first, end);
          right[thread].fetch(b, thread, first, end);
        }
        if (first == 0) return;
        const unsigned row = thread % kThreadsPerSide * 4, column = thread % kSliceSize / kThreadsPerSide * 4;
        DYNET_UNROLL(8)
        for (unsigned i = 0; i < kPanelDepth / kSliceCount; ++i) {
          const unsigned offset = (thread / kSliceSize + i * kSliceCount) * kPitch;
          sums[thread].add_outer_product(load_shared(reinterpret_cast<const Float4*>(left_panel + offset + row)),
                                         load_shared(reinterpret_cast<const Float4*>(right_panel + offset + column)));
        }
      });
      if (first >= end) return;
      run_phase([&](unsigned thread) {
        left[thread].commit(left_panel, thread);
        right[thread].commit(right_panel, thread);
      });
    }
  }

  /// Adds up the slices through shared memory, after which adjacent threads hold adjacent rows.
  DYNET_KERNEL void store_tile(unsigned first_row, unsigned first_column, const PerThread<Float4x4>& sums) const {
    constexpr unsigned kResultCount = TileSize / kLaneCount, kGroupSize = kResultCount < 4 ? kResultCount : 4;
    auto* const partials = static_cast<Float4*>(get_shared_memory());
    run_phase([&](unsigned thread) {
      DYNET_UNROLL(4)
      for (unsigned j = 0; j < 4; ++j) {
        store_shared(partials + (thread / kThreadsPerSide * 4 + j) * kThreadsPerSide + thread % kThreadsPerSide,
                     sums[thread].columns[j]);
      }
    });
    run_phase([&](unsigned thread) {
      const unsigned row = first_row + thread % TileSize;
      DYNET_UNROLL(1)
      for (unsigned first = 0; first < kResultCount; first += kGroupSize) {
        const auto get_column = [&](unsigned j) { return first_column + thread / TileSize + (first + j) * kLaneCount; };
        if (row >= rows || get_column(0) >= columns) return;
        Float4 totals{};
        DYNET_UNROLL(16)
        for (unsigned i = 0; i < kGroupSize * kSliceCount; ++i) {
          const unsigned offset = i / kGroupSize * TileSize * TileSize + (first + i % kGroupSize) * kBlockSize + thread;
          totals[i % kGroupSize] += load_shared(reinterpret_cast<const float*>(partials) + offset);
        }
        store_row<kGroupSize>(row, get_column, totals);
      }
    });
  }
};

template <MatmulForm Form>
using TiledMatmuls = List<TiledMatmul<Form, 16>, TiledMatmul<Form, 32>, TiledMatmul<Form, 64>>;

using MatmulKernels = decltype(List<NarrowMatmul<MatmulForm::Plain>, NarrowMatmul<MatmulForm::Transposed>>() +
                               TiledMatmuls<MatmulForm::Plain>() + TiledMatmuls<MatmulForm::Transposed>() +
                               TiledMatmuls<MatmulForm::Outer>());

}  // namespace dynet::detail::gpu
