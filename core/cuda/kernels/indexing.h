// Device kernels that follow grids and indices.
//
// Where indices may name a target twice, `owners` threads each read all of them and write only the targets that are
// theirs. That keeps the order of the sums.
#pragma once

#include "backend/backend.h"
#include "cuda/kernels/operand_list.h"
#include "cuda/kernels/thread_groups.h"

namespace dynet::detail::gpu {

/// A task is a point of a grid that reaches no target twice. It sums along one more axis.
struct CopyGrid {
  DYNET_KERNEL DeviceSpan at_point(const DeviceOperandList& operand, std::size_t StridedLayout::Axis::* step,
                                   std::size_t task) const {
    std::size_t offset = 0;
    for (std::size_t i = 0; i < grid.rank; ++i) offset += pop_digit(task, grid.axes[i].extent) * grid.axes[i].*step;
    DeviceSpan run = operand[task];
    run.data += offset;
    return run;
  }

  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.fold(
        block,
        [&](std::size_t task, unsigned thread_rank) {
          const DeviceSpan from = at_point(x, &StridedLayout::Axis::from, task);
          // A lone element may be an index, whose bits must stay as they are.
          float sum = thread_rank < summed.extent ? from[thread_rank * summed.from] : 0;
          for (std::size_t i = thread_rank + groups.size(); i < summed.extent; i += groups.size())
            sum += from[i * summed.from];
          return sum;
        },
        Plus(), [&](std::size_t task, float sum) { at_point(y, &StridedLayout::Axis::to, task).put(0, sum); });
  }

  ThreadGroupLayout groups;
  StridedLayout grid;
  StridedLayout::Axis summed;
  DeviceOperandList x, y;
};

DYNET_KERNEL inline std::size_t named_slice(const Indexing& indexing, const DeviceSpan& indices,
                                            std::size_t outer_index, std::size_t slice, std::size_t lane) {
  const std::size_t at = (indexing.per_outer_slice ? outer_index * indexing.taken : 0) + slice;
  return indices.index(indexing.per_line ? at * indexing.shape.inner + lane : at);
}

/// A task is an element of the result.
struct Gather {
  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.each(block, [&](std::size_t entry, unsigned /*thread*/) {
      const AxisSplit shape = indexing.shape;
      const std::size_t lane = pop_digit(entry, shape.inner), slice = pop_digit(entry, indexing.taken);
      const std::size_t outer_index = pop_digit(entry, shape.outer);
      const std::size_t named = named_slice(indexing, indices[entry], outer_index, slice, lane);
      y[entry].put((outer_index * indexing.taken + slice) * shape.inner + lane,
                   x[entry][(outer_index * shape.extent + named) * shape.inner + lane]);
    });
  }

  ThreadGroupLayout groups;
  Indexing indexing;
  DeviceOperandList x, indices, y;
};

/// A thread group is the owners of a line.
struct Scatter {
  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.each(block, [&](std::size_t entry, unsigned thread) {
      const AxisSplit shape = indexing.shape;
      const std::size_t lane = pop_digit(entry, shape.inner), outer_index = pop_digit(entry, shape.outer);
      const DeviceSpan from = x[entry], own_indices = indices[entry], to = y[entry];
      for (std::size_t slice = 0; slice < indexing.taken; ++slice) {
        const std::size_t named = named_slice(indexing, own_indices, outer_index, slice, lane);
        if ((named & (groups.size() - 1)) != groups.get_rank(thread)) continue;
        to.put((outer_index * shape.extent + named) * shape.inner + lane,
               from[(outer_index * indexing.taken + slice) * shape.inner + lane]);
      }
    });
  }

  ThreadGroupLayout groups;
  Indexing indexing;
  DeviceOperandList x, indices, y;
};

/// Each task gives the largest of its share of all indices.
struct LargestIndex {
  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.fold(
        block,
        [&](std::size_t task, unsigned thread_rank) {
          const std::size_t step = groups.tasks * groups.size();
          std::uint32_t largest = 0;
          for (std::size_t i = task * groups.size() + thread_rank; i < extent.count * extent.length; i += step)
            largest = Larger()(largest, indices[i / extent.length].index(i % extent.length));
          return largest;
        },
        Larger(), [&](std::size_t task, std::uint32_t largest) { results[0].put_index(task, largest); });
  }

  ThreadGroupLayout groups;
  OperandShape extent;
  DeviceOperandList indices, results;
};

struct SparseOperands {
  ThreadGroupLayout groups;
  std::size_t cols, stored, height;
  DeviceOperandList values, rows, offsets, x, y;
};

/// A task is an element of y.
struct SparseProduct : SparseOperands {
  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.each(block, [&](std::size_t entry, unsigned /*thread*/) {
      const std::size_t lane = pop_digit(entry, height), column = pop_digit(entry, cols);
      const DeviceSpan own_values = values[entry], own_rows = rows[entry], from = x[entry];
      float sum = 0;
      for (std::size_t i = offsets[entry].index(column), end = offsets[entry].index(column + 1); i < end; ++i)
        sum += from[own_rows.index(i) * height + lane] * own_values[i];
      y[entry].put(column * height + lane, sum);
    });
  }
};

/// A thread group is the owners of a row of y.
struct TransposedSparseProduct : SparseOperands {
  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.each(block, [&](std::size_t entry, unsigned thread) {
      const std::size_t lane = pop_digit(entry, height);
      const DeviceSpan own_values = values[entry], own_rows = rows[entry], starts = offsets[entry], from = x[entry];
      const DeviceSpan to{y[entry].data, true};
      for (std::size_t column = 0; column < cols; ++column) {
        for (std::size_t i = starts.index(column), end = starts.index(column + 1); i < end; ++i) {
          const std::size_t row = own_rows.index(i);
          if ((row & (groups.size() - 1)) == groups.get_rank(thread))
            to.put(row * height + lane, from[column * height + lane] * own_values[i]);
        }
      }
    });
  }
};

/// A task is a stored value. x and y are the left and the right operand.
struct SampledProduct : SparseOperands {
  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.fold(
        block,
        [&](std::size_t entry, unsigned thread_rank) {
          const std::size_t i = pop_digit(entry, stored), row = rows[entry].index(i);
          const DeviceSpan starts = offsets[entry], left = x[entry], right = y[entry];
          std::size_t column = 0;
          for (std::size_t end = cols; column + 1 < end;) {
            const std::size_t middle = (column + end) / 2;
            (starts.index(middle) <= i ? column : end) = middle;
          }
          float sum = 0;
          for (std::size_t k = thread_rank; k < height; k += groups.size())
            sum += left[row * height + k] * right[column * height + k];
          return sum;
        },
        Plus(),
        [&](std::size_t entry, float sum) {
          const std::size_t i = pop_digit(entry, stored);
          if (i >= offsets[entry].index(0) && i < offsets[entry].index(cols)) values[entry].put(i, sum);
        });
  }
};

}  // namespace dynet::detail::gpu
