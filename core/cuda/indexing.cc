// Kernels that follow grids and indices.
#include "cuda/gpu.h"

namespace dynet::detail::gpu {
namespace {

StridedLayout::Axis take_axis(StridedLayout& grid, StridedLayout::Axis* axis) {
  const StridedLayout::Axis taken = *axis;
  std::copy(axis + 1, grid.axes + grid.rank--, axis);
  return taken;
}

/// Of a gather or a scatter whose x and y have so many slices.
template <class Body>
std::array<MemoryAccess, 3> list_accesses(const Body& body, EntryRange range, std::size_t x_slices,
                                          std::size_t y_slices) {
  const auto& [shape, taken, per_line, per_outer_slice] = body.indexing;
  const std::size_t indices = (per_line ? shape.inner : 1) * taken * (per_outer_slice ? shape.outer : 1);
  return {reads(body.x, slices(range, shape, x_slices)), reads(body.indices, {range.count, indices}),
          writes(body.y, slices(range, shape, y_slices))};
}

}  // namespace

void Gpu::copy_strided(const StridedLayout& grid, Addresses x, Addresses y, std::size_t count) {
  const std::lock_guard lock(mutex_);
  // In the order of the target, so that adjacent threads write adjacent elements.
  StridedLayout sorted;
  for (const StridedLayout::Axis& axis : std::span(grid.axes, grid.rank)) {
    if (axis.extent == 0) return;
    std::size_t at = sorted.rank++;
    for (; at > 0 && sorted.axes[at - 1].to > axis.to; --at) sorted.axes[at] = sorted.axes[at - 1];
    sorted.axes[at] = axis;
  }
  const bool sums = sorted.rank > 0 && sorted.axes[0].to == 0;
  const StridedLayout::Axis summed = sums ? take_axis(sorted, sorted.axes) : StridedLayout::Axis{1, 0, 0};
  copy_points(sorted, summed, x, y, count);
}

// NOLINTNEXTLINE(misc-no-recursion): each level has an axis less.
void Gpu::copy_points(StridedLayout grid, StridedLayout::Axis summed, OperandList x, OperandList y, std::size_t count) {
  std::size_t points = 1, reached = 1, read = 1 + (summed.extent - 1) * summed.from;
  for (std::size_t i = 0; i < grid.rank; ++i) {
    if (grid.axes[i].to < reached) {
      // Steps along this axis may meet those along earlier ones, so the shortest of them is taken a step at a time.
      const StridedLayout::Axis serial =
          take_axis(grid, std::ranges::min_element(grid.axes, grid.axes + i + 1, {}, &StridedLayout::Axis::extent));
      for (std::size_t step = 0; step < serial.extent; ++step)
        copy_points(grid, summed, {x.list, x.offset + step * serial.from}, {y.list, y.offset + step * serial.to},
                    count);
      return;
    }
    reached += (grid.axes[i].extent - 1) * grid.axes[i].to;
    read += (grid.axes[i].extent - 1) * grid.axes[i].from;
    points *= grid.axes[i].extent;
  }
  write_in_passes(y.list, {0, count}, [&](EntryRange range) {
    const CopyGrid body{ThreadGroupLayout::choose(range.count * points, summed.extent, summed.from != 1), grid, summed,
                        queue_.stage_list(x, range), queue_.stage_list(y, range)};
    queue_.push(body, std::array{reads(body.x, {range.count, read}), writes(body.y, {range.count, reached})});
  });
}

std::uint32_t Gpu::largest_index(Addresses indices, OperandShape extent) {
  const std::lock_guard lock(mutex_);
  constexpr std::size_t kMaxTaskCount = 256, kIndicesPerTask = 4096;
  std::uint32_t largest = 0;
  for_each_range({0, extent.count}, kMaxEntryCount, [&](EntryRange range) {
    const std::size_t all = range.count * extent.length;
    const std::size_t tasks = std::clamp<std::size_t>(all / kIndicesPerTask, 1, kMaxTaskCount);
    float* const on_device = results_.take(tasks);
    queue_.reserve_staging();
    queue_.push(LargestIndex{ThreadGroupLayout::choose(tasks, all / tasks),
                             {range.count, extent.length},
                             queue_.stage_list(indices, range),
                             DeviceOperandList::strided(on_device, 0)});
    std::uint32_t results[kMaxTaskCount];
    queue_.download(results, on_device, tasks * sizeof *results);
    largest = std::max(largest, *std::max_element(results, results + tasks));
  });
  return largest;
}

void Gpu::gather(const Indexing& indexing, Addresses x, Addresses indices, Addresses y, std::size_t count) {
  const std::lock_guard lock(mutex_);
  Output output{y, indexing.shape.inner * indexing.taken * indexing.shape.outer};
  write_whole({&output, 1}, {0, count}, [&](EntryRange range, const DeviceOperandList* to) {
    const Gather body{ThreadGroupLayout::choose(range.count * output.length), indexing, queue_.stage_list(x, range),
                      queue_.stage_list(indices, range), *to};
    queue_.push(body, list_accesses(body, range, indexing.shape.extent, indexing.taken));
  });
}

void Gpu::scatter(const Indexing& indexing, Addresses x, Addresses indices, Addresses y, std::size_t count) {
  const std::lock_guard lock(mutex_);
  write_in_passes(y, {0, count}, [&](EntryRange range) {
    const AxisSplit shape = indexing.shape;
    const Scatter body{
        ThreadGroupLayout::choose(range.count * shape.outer * shape.inner, indexing.taken, shape.inner > 1), indexing,
        queue_.stage_list(x, range), queue_.stage_list(indices, range), queue_.stage_list(y, range)};
    queue_.push(body, list_accesses(body, range, indexing.taken, shape.extent));
  });
}

namespace {

SparseOperands sparse_operands(Queue& queue, ThreadGroupLayout groups, const Sparse& s, std::size_t height, Addresses x,
                               Addresses y, EntryRange range) {
  return {groups,
          s.cols,
          s.stored,
          height,
          queue.stage_list(s.values, range),
          queue.stage_list(s.rows, range),
          queue.stage_list(s.offsets, range),
          queue.stage_list(x, range),
          queue.stage_list(y, range)};
}

}  // namespace

void Gpu::sparse_matmul(const Sparse& s, bool transposed, std::size_t height, Addresses x, Addresses y,
                        std::size_t count) {
  const std::lock_guard lock(mutex_);
  write_in_passes(y, {0, count}, [&](EntryRange range) {
    const std::size_t rows = range.count * height;
    const ThreadGroupLayout groups =
        transposed ? ThreadGroupLayout::choose(rows, s.stored, height > 1) : ThreadGroupLayout::choose(rows * s.cols);
    const SparseOperands operands = sparse_operands(queue_, groups, s, height, x, y, range);
    transposed ? queue_.push(TransposedSparseProduct{operands}) : queue_.push(SparseProduct{operands});
  });
}

void Gpu::sampled_matmul(const Sparse& s, std::size_t height, Addresses left, Addresses right, std::size_t count) {
  const std::lock_guard lock(mutex_);
  if (s.cols == 0) return;
  write_in_passes(s.values, {0, count}, [&](EntryRange range) {
    queue_.push(SampledProduct{sparse_operands(queue_, ThreadGroupLayout::choose(range.count * s.stored, height), s,
                                               height, left, right, range)});
  });
}

}  // namespace dynet::detail::gpu
