// Pooling on the CPU, one axis after another, so that its cost grows with the sum of the window's sides and not with
// their product.
#include <algorithm>
#include <bit>
#include <vector>

#include "cpu/scratch.h"
#include "cpu/window_kernels.h"
#include "cpu/window_tools.h"

namespace dynet::detail {
namespace {

/// Some channels of one sample. All its passes stay in the cache.
class Block {
 public:
  Block(Backend& backend, const WindowKernels& kernels, const Window& window, const SampleGeometry& sample_geometry,
        ChannelRange channels)
      : backend_(backend), kernels_(kernels), window_(window), sample_geometry_(sample_geometry), channels_(channels) {
    // Taking the last axis first gives a tie to the first cell in row-by-row order, and leaves the least to transpose.
    for (std::size_t axis = window.rank; axis-- > 0;) {
      const bool changes = window.size[axis] > 1 || window.stride[axis] > 1;
      if (changes || (axis == 0 && passes_ == 0)) axes_[passes_++] = axis;
    }
  }

  void maxima(Address x, Address y, Address argmax_indices) {
    const float *values = (x + input_start()).get(), *origins = nullptr;
    for (std::size_t pass = 0; pass < passes_; ++pass) {
      const AxisWindows windows = windows_of(axes_[pass]);
      const auto [inner, extent, outer] = windows.input;
      const Address best = target(pass + 1 == passes_, y + output_start(), windows);
      const Address best_origins = target(pass + 1 == passes_, argmax_indices + output_start(), windows);
      if (!is_transposed(windows)) {
        kernels_.window_maxima(windows, values, {origins, input_start(), {1, inner, inner * extent}}, best.get(),
                               best_origins.get());
      } else {
        float *turned = scratch_.floats(outer * windows.results),
              *turned_origins = scratch_.floats(outer * windows.results);
        kernels_.window_maxima(transposed(windows), turn(values, windows),
                               {origins != nullptr ? turn(origins, windows) : nullptr, input_start(), {extent, 1, 0}},
                               turned, turned_origins);
        turn_back(turned, windows, best);
        turn_back(turned_origins, windows, best_origins);
      }
      values = best.get();
      origins = best_origins.get();
    }
  }

  void route_to_winners(Address dy, Address argmax_indices, Address dx) const {
    float* const target = dx.get();
    if (!dx.accumulates())
      std::fill_n(target + input_start(), channels_.count * volume(sample_geometry_.size, window_.rank), 0.0F);
    const float *const from = dy.get(), *const origins = argmax_indices.get();
    const std::size_t end = output_start() + channels_.count * volume(sample_geometry_.positions, window_.rank);
    for (std::size_t i = output_start(); i < end; ++i) target[std::bit_cast<std::uint32_t>(origins[i])] += from[i];
  }

  void averages(Address x, Address y) {
    const float* values = (x + input_start()).get();
    for (std::size_t pass = 0; pass < passes_; ++pass) {
      const AxisWindows windows = windows_of(axes_[pass]);
      const Address to = target(pass + 1 == passes_, y + output_start(), windows);
      sums(windows, values, nullptr, shares(windows), to);
      values = to.get();
    }
  }

  void spread_averages(Address dy, Address dx) {
    const float* values = (dy + output_start()).get();
    for (std::size_t pass = passes_; pass-- > 0;) {
      const AxisWindows windows = windows_of(axes_[pass]), readers = readers_of(windows);
      const Address to = target(pass == 0, dx + input_start(), readers);
      sums(readers, values, shares(windows), nullptr, to);
      values = to.get();
    }
  }

 private:
  std::size_t input_start() const { return channels_.first * volume(sample_geometry_.size, window_.rank); }
  std::size_t output_start() const { return channels_.first * volume(sample_geometry_.positions, window_.rank); }
  Address target(bool is_last, Address result, const AxisWindows& windows) {
    return is_last ? result : scratch_.floats(windows.input.inner * windows.results * windows.input.outer);
  }

  /// The axes after it have been pooled.
  AxisWindows windows_of(std::size_t axis) {
    const std::size_t results = sample_geometry_.positions[axis];
    const auto size = static_cast<std::int64_t>(sample_geometry_.size[axis]);
    std::size_t *const begin = scratch_.table(results), *const end = scratch_.table(results);
    for (std::size_t j = 0; j < results; ++j) {
      const std::int64_t corner = static_cast<std::int64_t>(j * window_.stride[axis]) - sample_geometry_.lower[axis];
      begin[j] = static_cast<std::size_t>(std::max<std::int64_t>(corner, 0));
      end[j] = static_cast<std::size_t>(std::min(corner + static_cast<std::int64_t>(window_.size[axis]), size));
    }
    const std::size_t outer = volume(sample_geometry_.positions + axis + 1, window_.rank - axis - 1) * channels_.count;
    return {{volume(sample_geometry_.size, axis), sample_geometry_.size[axis], outer}, results, begin, end};
  }

  /// For each cell, the windows that hold it.
  AxisWindows readers_of(const AxisWindows& windows) {
    const auto [inner, cells, outer] = windows.input;
    std::size_t *const begin = scratch_.table(cells), *const end = scratch_.table(cells);
    for (std::size_t cell = 0, first = 0, next = 0; cell < cells; ++cell) {
      while (first < windows.results && windows.end[first] <= cell) ++first;
      while (next < windows.results && windows.begin[next] <= cell) ++next;
      begin[cell] = first;
      end[cell] = next;
    }
    return {{inner, windows.results, outer}, cells, begin, end};
  }

  /// What each cell of a window counts for.
  const float* shares(const AxisWindows& windows) {
    float* const weights = scratch_.floats(windows.results);
    for (std::size_t j = 0; j < windows.results; ++j)
      weights[j] = 1 / static_cast<float>(windows.end[j] - windows.begin[j]);
    return weights;
  }

  void sums(const AxisWindows& windows, const float* x, const float* cell_weights, const float* result_weights,
            Address y) {
    if (!is_transposed(windows)) return kernels_.window_sums(windows, x, cell_weights, result_weights, y);
    float* const turned = scratch_.floats(windows.input.outer * windows.results);
    kernels_.window_sums(transposed(windows), turn(x, windows), cell_weights, result_weights, turned);
    turn_back(turned, windows, y);
  }

  // Vectors run across the axis that is pooled. Where nothing comes before that axis, what follows it is put first.
  static bool is_transposed(const AxisWindows& windows) { return windows.input.inner == 1; }
  static AxisWindows transposed(AxisWindows windows) {
    std::swap(windows.input.inner, windows.input.outer);
    return windows;
  }
  const float* turn(const float* x, const AxisWindows& windows) {
    const auto [inner, extent, outer] = windows.input;
    float* const turned = scratch_.floats(extent * outer);
    copy_along(backend_, {{extent, 1, outer}, {outer, extent, 1}}, x, turned);
    return turned;
  }
  void turn_back(const float* turned, const AxisWindows& windows, Address y) const {
    const std::size_t outer = windows.input.outer;
    copy_along(backend_, {{outer, 1, windows.results}, {windows.results, outer, 1}}, turned, y);
  }

  Backend& backend_;
  const WindowKernels& kernels_;
  const Window& window_;
  const SampleGeometry& sample_geometry_;
  ChannelRange channels_;
  std::size_t axes_[kMaxSlidingAxes] = {}, passes_ = 0;
  Scratch scratch_;
};

/// Calls `body(block, sample)` for each block, on several threads unless `in_order` is set.
template <class Body>
void for_each_block(Backend& backend, const WindowKernels& kernels, const Pooling& pooling, SampleGeometries geometries,
                    bool in_order, const Body& body) {
  constexpr std::size_t kBlockFloats = 4096, kWorkPerCell = 4;
  struct Task {
    std::size_t sample;
    ChannelRange channels;
  };
  std::vector<Task> tasks;
  std::size_t cells = 0;
  for (std::size_t sample = 0; sample < geometries.count; ++sample) {
    const SampleGeometry& sample_geometry = geometries.list[sample];
    const std::size_t plane = volume(sample_geometry.size, pooling.window.rank);
    // Enough lines along the first axis to fill vectors.
    const std::size_t fewest = ceil_div(kLineFloats, volume(sample_geometry.positions + 1, pooling.window.rank - 1));
    const std::size_t step = round_up(ceil_div(kBlockFloats, plane), fewest);
    for (std::size_t first = 0; first < pooling.channels; first += step)
      tasks.push_back({sample, {first, std::min(step, pooling.channels - first)}});
    cells += plane * pooling.channels;
  }
  for_each_task(tasks.size(), in_order ? 0 : cells * kWorkPerCell, [&](std::size_t index) {
    const auto [sample, channels] = tasks[index];
    Block block(backend, kernels, pooling.window, geometries.list[sample], channels);
    body(block, sample);
  });
}

}  // namespace

void CpuBackend::pool(const Pooling& pooling, const SampleGeometries& geometries, Addresses x, Addresses y,
                      Addresses argmax_indices) {
  const Scratch scope;
  for_each_block(*this, window_kernels(), pooling, geometries, false, [&](Block& block, std::size_t i) {
    pooling.kind == Pooling::Kind::Max ? block.maxima(x[i], y[i], argmax_indices[i]) : block.averages(x[i], y[i]);
  });
}

void CpuBackend::pool_backward(const Pooling& pooling, const SampleGeometries& geometries, Addresses dy,
                               Addresses argmax_indices, Addresses dx) {
  const Scratch scope;
  const bool in_order = names_memory_twice(dx, geometries.count);
  for_each_block(*this, window_kernels(), pooling, geometries, in_order, [&](Block& block, std::size_t i) {
    if (dx[i].get() == nullptr) return;
    pooling.kind == Pooling::Kind::Max ? block.route_to_winners(dy[i], argmax_indices[i], dx[i])
                                       : block.spread_averages(dy[i], dx[i]);
  });
}

}  // namespace dynet::detail
