// Convolution and pooling. Our own kernels take any geometry. For a large convolution the samples are copied side by
// side with their padding, which may be uneven, and the library sees a convolution without any.
#include <climits>
#include <memory>

#include "cuda/gpu.h"

namespace dynet::detail::gpu {
namespace {

using Pass = DenseConvolution::Pass;

constexpr std::size_t kMaxLibraryAxisCount = 3;
/// The dense copies of one call take about this many floats at most, unless a single sample needs more.
constexpr std::size_t kDenseFloats = std::size_t{1} << 27;
/// How many times as large as their samples they may be.
constexpr double kMaxInflation = 8;

SampleGeometry largest_of(const SampleGeometries& geometries, EntryRange range, std::size_t rank) {
  SampleGeometry largest{};
  for (std::size_t i = 0; i < range.count; ++i) {
    for (std::size_t axis = 0; axis < rank; ++axis) {
      largest.size[axis] = std::max(largest.size[axis], geometries.list[range[i]].size[axis]);
      largest.positions[axis] = std::max(largest.positions[axis], geometries.list[range[i]].positions[axis]);
    }
  }
  return largest;
}

/// The floats of a sample, and of its result.
std::size_t x_floats(const Geometry& g, const SampleGeometry& sample_geometry) {
  return volume(sample_geometry.size, g.window.rank) * g.channels;
}
std::size_t y_floats(const Geometry& g, const SampleGeometry& sample_geometry) {
  return volume(sample_geometry.positions, g.window.rank) * g.maps;
}

/// The longest part from `first` on that wastes little if all its samples count as large as the largest.
EntryRange similar_samples(const Geometry& geometry, const SampleGeometries& geometries, std::size_t first) {
  SampleGeometry bounds[2] = {geometries.list[first]};
  std::size_t count = 0;
  for (std::size_t floats = 0; first + count < geometries.count && count < kMaxEntryCount; ++count) {
    bounds[1] = geometries.list[first + count];
    floats += x_floats(geometry, bounds[1]) + y_floats(geometry, bounds[1]);
    bounds[0] = largest_of({bounds, 2}, {0, 2}, geometry.window.rank);
    const std::size_t padded = (count + 1) * (x_floats(geometry, bounds[0]) + y_floats(geometry, bounds[0]));
    if (count > 0 && padded > std::min(4 * floats, kDenseFloats)) break;
  }
  return {first, count};
}

template <class Body>
void for_similar_samples(const Geometry& geometry, const SampleGeometries& geometries, const Body& body) {
  for (std::size_t first = 0; first < geometries.count;) {
    const EntryRange range = similar_samples(geometry, geometries, first);
    body(range);
    first += range.count;
  }
}

}  // namespace

WindowOperands Gpu::window_operands(const Geometry& geometry, const SampleGeometries& geometries, EntryRange range,
                                    Addresses x, Addresses y) {
  return {.geometry = geometry,
          .largest = largest_of(geometries, range, geometry.window.rank),
          .geometries = queue_.stage_table(geometries.list, range),
          .count = range.count,
          .x = queue_.stage_list(x, range),
          .y = queue_.stage_list(y, range)};
}

bool Gpu::convolve_densely(Pass pass, const Geometry& geometry, const SampleGeometries& geometries, EntryRange range,
                           const float* filter, Addresses x, Addresses y) {
  const Window& window = geometry.window;
  const SampleGeometry largest = largest_of(geometries, range, window.rank);
  const std::size_t all_y = range.count * y_floats(geometry, largest);
  const std::size_t per_result = geometry.taps() * geometry.channels / geometry.groups;
  if (!driver_.has_convolutions() || window.rank > kMaxLibraryAxisCount) return false;
  if (all_y * per_result <= sizes_.max_own_convolution_work) return false;
  if (pass == Pass::Data && duplicates_.find(x, range)) return false;

  SampleGeometry dense = largest;
  auto dense_floats = static_cast<double>(range.count * geometry.channels);
  for (std::size_t axis = 0; axis < window.rank; ++axis) {
    if (std::max(window.stride[axis], window.dilation[axis]) > INT_MAX) return false;
    dense.size[axis] =
        (dense.positions[axis] - 1) * window.stride[axis] + (window.size[axis] - 1) * window.dilation[axis] + 1;
    dense_floats *= static_cast<double>(dense.size[axis]);
  }
  if (dense_floats >
          std::min<double>(INT_MAX, kMaxInflation * static_cast<double>(range.count * x_floats(geometry, largest))) ||
      std::max(all_y, per_result * geometry.maps) > INT_MAX)
    return false;

  const auto borrow = [&](std::size_t floats) {
    const auto release = [this, floats](float* memory) { queue_.release(memory, floats * sizeof(float)); };
    return std::unique_ptr<float, decltype(release)>(
        static_cast<float*>(queue_.allocate(floats * sizeof(float), false)), release);
  };
  const auto dense_x = borrow(range.count * x_floats(geometry, dense)), dense_y = borrow(all_y);
  const auto restage = [&](bool of_result, bool to_dense) {
    queue_.reserve_staging();
    Restage body{window_operands(geometry, geometries, range, x, y), {}, of_result, to_dense};
    const auto floats = of_result ? y_floats : x_floats;
    if (to_dense) body.largest = dense;
    std::ranges::copy(of_result ? dense.positions : dense.size, body.dense);
    body.groups = ThreadGroupLayout::choose(range.count * floats(geometry, body.largest));
    body.other = DeviceOperandList::strided(of_result ? dense_y.get() : dense_x.get(), floats(geometry, dense));
    queue_.push(body);
  };
  if (pass != Pass::Data) restage(false, true);
  if (pass != Pass::Forward) restage(true, true);
  DenseConvolution problem{geometry, {}, {}, range.count, dense_x.get(), const_cast<float*>(filter), dense_y.get()};
  std::ranges::copy(dense.size, problem.size);
  std::ranges::copy(dense.positions, problem.positions);
  if (!queue_.convolve(problem, pass)) return false;
  if (pass != Pass::Filter) restage(pass == Pass::Forward, false);
  return true;
}

void Gpu::convolve(Pass pass, const Geometry& geometry, const SampleGeometries& geometries, const float* filter,
                   Addresses x, Addresses y) {
  const std::lock_guard lock(mutex_);
  const std::size_t channels = geometry.channels / geometry.groups, maps = geometry.maps / geometry.groups;
  for_similar_samples(geometry, geometries, [&](EntryRange similar) {
    if (convolve_densely(pass, geometry, geometries, similar, filter, x, y)) return;
    write_in_passes(pass == Pass::Data ? x : y, similar, [&](EntryRange range) {
      WindowOperands operands = window_operands(geometry, geometries, range, x, y);
      operands.other = DeviceOperandList::strided(filter, 0, true);
      if (pass == Pass::Forward) {
        operands.groups = ThreadGroupLayout::choose(range.count * y_floats(geometry, operands.largest), channels, true);
        queue_.push(Convolve<false>{operands});
      } else if (pass == Pass::Data) {
        operands.groups = ThreadGroupLayout::choose(range.count * x_floats(geometry, operands.largest), maps, true);
        queue_.push(Convolve<true>{operands});
      } else {
        operands.groups =
            ThreadGroupLayout::choose(geometry.taps() * channels * geometry.maps,
                                      range.count * volume(operands.largest.positions, geometry.window.rank));
        queue_.push(FilterGradient{operands});
      }
    });
  });
}

void Gpu::convolve(const Convolution& convolution, const SampleGeometries& geometries, const float* filter, Addresses x,
                   Addresses y) {
  convolve(Pass::Forward, {convolution}, geometries, filter, x, y);
}

void Gpu::convolve_backward(const Convolution& convolution, const SampleGeometries& geometries, const float* filter,
                            Addresses x, Addresses dy, Addresses dx, float* d_filter) {
  if (dx != nullptr) convolve(Pass::Data, {convolution}, geometries, filter, dx, dy);
  if (d_filter != nullptr) convolve(Pass::Filter, {convolution}, geometries, d_filter, x, dy);
}

void Gpu::pool(const Pooling& pooling, const SampleGeometries& geometries, Addresses x, Addresses y,
               Addresses argmax_indices, bool backward) {
  const std::lock_guard lock(mutex_);
  const Geometry geometry{{pooling.window, pooling.channels, pooling.channels, pooling.channels, pooling.window.rank}};
  for_similar_samples(geometry, geometries, [&](EntryRange similar) {
    write_in_passes(backward ? x : y, similar, [&](EntryRange range) {
      Pool body{window_operands(geometry, geometries, range, x, y), pooling.kind == Pooling::Kind::Max, backward};
      body.groups = ThreadGroupLayout::choose(range.count * (backward ? x_floats : y_floats)(geometry, body.largest));
      if (body.takes_maxima) body.other = queue_.stage_list(argmax_indices, range);
      queue_.push(body);
    });
  });
}

void Gpu::pool(const Pooling& pooling, const SampleGeometries& geometries, Addresses x, Addresses y,
               Addresses argmax_indices) {
  pool(pooling, geometries, x, y, argmax_indices, false);
}

void Gpu::pool_backward(const Pooling& pooling, const SampleGeometries& geometries, Addresses dy,
                        Addresses argmax_indices, Addresses dx) {
  pool(pooling, geometries, dx, dy, argmax_indices, true);
}

}  // namespace dynet::detail::gpu
