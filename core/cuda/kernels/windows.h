// Convolution and pooling for samples of different sizes. Tasks are numbered as if every sample were as large as the
// largest on each axis, and those outside their sample do nothing.
#pragma once

#include "backend/windows.h"
#include "cuda/kernels/number.h"
#include "cuda/kernels/thread_groups.h"

namespace dynet::detail::gpu {

struct Point {
  std::int64_t at[kMaxSlidingAxes];
};

/// Where a point's channels are in a sample, if it is inside.
struct ChannelLayout {
  constexpr std::size_t of(std::size_t channel) const { return offset + channel * channel_step; }

  bool inside;
  std::size_t offset, channel_step;
};

constexpr std::size_t volume(const std::size_t* extents, std::size_t rank) {
  std::size_t product = 1;
  for (std::size_t axis = 0; axis < rank; ++axis) product *= extents[axis];
  return product;
}

/// Pooling uses it too, with as many maps and groups as channels.
struct Geometry : Convolution {
  DYNET_KERNEL Point take_point(std::size_t& number, const std::size_t* extents) const {
    Point point{};
    for (std::size_t axis = 0; axis < window.rank; ++axis)
      point.at[axis] = static_cast<std::int64_t>(pop_digit(number, extents[axis]));
    return point;
  }

  [[gnu::noinline]] DYNET_KERNEL ChannelLayout locate(const Point& point, const std::size_t* extents,
                                                      std::size_t depth) const {
    ChannelLayout result{true, 0, volume(extents, channel_axis)};
    for (std::size_t axis = 0, step = 1; axis < window.rank; step *= extents[axis++]) {
      if (axis == channel_axis) step *= depth;
      result.inside &= static_cast<std::size_t>(point.at[axis]) < extents[axis];
      result.offset += static_cast<std::size_t>(point.at[axis]) * step;
    }
    return result;
  }

  /// What the window's cell number `tap` reads at a position.
  [[gnu::noinline]] DYNET_KERNEL ChannelLayout read_by(Point point, std::size_t tap,
                                                       const SampleGeometry& sample_geometry) const {
    for (std::size_t axis = 0; axis < window.rank; ++axis) {
      const std::size_t within = pop_digit(tap, window.size[axis]) * window.dilation[axis];
      point.at[axis] = point.at[axis] * static_cast<std::int64_t>(window.stride[axis]) - sample_geometry.lower[axis] +
                       static_cast<std::int64_t>(within);
    }
    return locate(point, sample_geometry.size, channels);
  }

  /// The position at which it reads a cell of the sample.
  [[gnu::noinline]] DYNET_KERNEL ChannelLayout reader_of(Point point, std::size_t tap,
                                                         const SampleGeometry& sample_geometry) const {
    for (std::size_t axis = 0; axis < window.rank; ++axis) {
      const std::size_t within = pop_digit(tap, window.size[axis]) * window.dilation[axis];
      const auto stride = static_cast<std::int64_t>(window.stride[axis]);
      const std::int64_t start = point.at[axis] + sample_geometry.lower[axis] - static_cast<std::int64_t>(within);
      point.at[axis] = start % stride == 0 ? start / stride : -1;
    }
    return locate(point, sample_geometry.positions, maps);
  }

  constexpr std::size_t taps() const { return volume(window.size, window.rank); }
};

struct WindowOperands {
  /// An element of a sample or of its result.
  struct Element {
    Point point;
    std::size_t channel, sample;
    const SampleGeometry& sample_geometry;
    ChannelLayout layout;
  };

  [[gnu::noinline]] DYNET_KERNEL Element element(std::size_t task, bool of_result) const {
    const std::size_t depth = of_result ? geometry.maps : geometry.channels;
    const Point point = geometry.take_point(task, of_result ? largest.positions : largest.size);
    const std::size_t channel = pop_digit(task, depth);
    const SampleGeometry& sample_geometry = to_pointer(geometries)[task];
    return {point, channel, task, sample_geometry,
            geometry.locate(point, of_result ? sample_geometry.positions : sample_geometry.size, depth)};
  }

  ThreadGroupLayout groups;
  Geometry geometry;
  SampleGeometry largest;
  const SampleGeometry* geometries;
  std::size_t count;
  /// The samples and the results, or their gradients. An entry of x that is written may be null.
  DeviceOperandList x, y;
  /// The filter or its gradient, the argmax indices, or the dense copies.
  DeviceOperandList other;
};

/// A task is an element of y or, backward, of x.
template <bool Backward>
struct Convolve : WindowOperands {
  DYNET_KERNEL float compute_partial(std::size_t task, unsigned thread_rank) const {
    const Element own = element(task, !Backward);
    if (!own.layout.inside) return 0;
    const std::size_t taps = geometry.taps();
    const std::size_t channels = geometry.channels / geometry.groups, maps = geometry.maps / geometry.groups;
    const std::size_t depth = Backward ? maps : channels, first = own.channel / (Backward ? channels : maps) * depth;
    const DeviceSpan from = Backward ? y[own.sample] : x[own.sample], filter = other[0];
    float sum = 0;
    for (std::size_t tap = 0; tap < taps; ++tap) {
      const ChannelLayout layout = Backward ? geometry.reader_of(own.point, tap, own.sample_geometry)
                                            : geometry.read_by(own.point, tap, own.sample_geometry);
      for (std::size_t i = thread_rank; layout.inside && i < depth; i += groups.size()) {
        const std::size_t plane =
            Backward ? (first + i) * channels + own.channel % channels : own.channel * channels + i;
        sum += from[layout.of(first + i)] * filter[plane * taps + tap];
      }
    }
    return sum;
  }

  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.fold(
        block, [&](std::size_t task, unsigned thread_rank) { return compute_partial(task, thread_rank); }, Plus(),
        [&](std::size_t task, float sum) {
          const Element own = element(task, !Backward);
          const DeviceOperandList& to = Backward ? x : y;
          if (own.layout.inside && to.bits(own.sample) != 0) to[own.sample].put(own.layout.of(own.channel), sum);
        });
  }
};

/// A task is an element of the filter.
struct FilterGradient : WindowOperands {
  DYNET_KERNEL float compute_partial(std::size_t map, unsigned thread_rank) const {
    const std::size_t channels = geometry.channels / geometry.groups, tap = pop_digit(map, geometry.taps());
    const std::size_t in_group = pop_digit(map, channels);
    const std::size_t channel = map / (geometry.maps / geometry.groups) * channels + in_group;
    float sum = 0;
    for (std::size_t i = thread_rank, end = count * volume(largest.positions, geometry.window.rank); i < end;
         i += groups.size()) {
      std::size_t sample = i;
      const Point point = geometry.take_point(sample, largest.positions);
      const SampleGeometry& sample_geometry = to_pointer(geometries)[sample];
      const ChannelLayout result = geometry.locate(point, sample_geometry.positions, geometry.maps);
      const ChannelLayout cell = geometry.read_by(point, tap, sample_geometry);
      if (result.inside && cell.inside) sum += x[sample][cell.of(channel)] * y[sample][result.of(map)];
    }
    return sum;
  }

  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.fold(
        block, [&](std::size_t task, unsigned thread_rank) { return compute_partial(task, thread_rank); }, Plus(),
        [&](std::size_t task, float sum) { other[0].put(task, sum); });
  }
};

/// Copies between the samples or results and their dense, padded forms, which cuDNN takes. A task is an element of the
/// target; towards the dense form, `largest` has its extents.
struct Restage : WindowOperands {
  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.each(block, [&](std::size_t task, unsigned /*thread*/) {
      const Element own = element(task, of_result);
      const DeviceOperandList& samples = of_result ? y : x;
      Point point = own.point;
      for (std::size_t axis = 0; !of_result && axis < geometry.window.rank; ++axis)
        point.at[axis] += to_dense ? -own.sample_geometry.lower[axis] : own.sample_geometry.lower[axis];
      if (to_dense) {
        const ChannelLayout from =
            of_result ? own.layout : geometry.locate(point, own.sample_geometry.size, geometry.channels);
        other[0].put(task, from.inside ? samples[own.sample][from.of(own.channel)] : 0);
      } else if (own.layout.inside && samples.bits(own.sample) != 0) {
        Geometry channels_last = geometry;
        channels_last.channel_axis = geometry.window.rank;
        const ChannelLayout from = channels_last.locate(point, dense, 1);
        samples[own.sample].put(own.layout.of(own.channel), from.inside ? other[own.sample][from.of(own.channel)] : 0);
      }
    });
  }

  std::size_t dense[kMaxSlidingAxes];
  bool of_result, to_dense;
};

/// Points that make up a box.
struct Box {
  /// The last axis runs fastest.
  DYNET_KERNEL Point point(std::size_t number, std::size_t rank) const {
    Point result = first;
    for (std::size_t axis = rank; axis-- > 0;)
      result.at[axis] += static_cast<std::int64_t>(pop_digit(number, extents[axis]));
    return result;
  }
  /// Sets an axis to the part of [begin, end) that is in [0, limit).
  DYNET_KERNEL void set(std::size_t axis, std::int64_t begin, std::int64_t end, std::size_t limit) {
    first.at[axis] = begin < 0 ? 0 : begin;
    if (end > static_cast<std::int64_t>(limit)) end = static_cast<std::int64_t>(limit);
    extents[axis] = end > first.at[axis] ? static_cast<std::size_t>(end - first.at[axis]) : 0;
  }

  Point first;
  std::size_t extents[kMaxSlidingAxes];
};

/// A task is an element of y or, backward, of x. cuDNN's pooling has neither our rule for ties nor uneven padding.
struct Pool : WindowOperands {
  [[gnu::noinline]] DYNET_KERNEL Box cells_at(const Point& position, const SampleGeometry& sample_geometry) const {
    const Window& window = geometry.window;
    Box box{};
    for (std::size_t axis = 0; axis < window.rank; ++axis) {
      const std::int64_t begin =
          position.at[axis] * static_cast<std::int64_t>(window.stride[axis]) - sample_geometry.lower[axis];
      box.set(axis, begin, begin + static_cast<std::int64_t>(window.size[axis]), sample_geometry.size[axis]);
    }
    return box;
  }

  DYNET_KERNEL void reduce_window(const Element& own) const {
    const Box cells = cells_at(own.point, own.sample_geometry);
    const std::size_t rank = geometry.window.rank, size = volume(cells.extents, rank);
    const DeviceSpan from = x[own.sample];
    std::size_t argmax = 0;
    double sum = 0;
    for (std::size_t i = 0; i < size; ++i) {
      const std::size_t at =
          geometry.locate(cells.point(i, rank), own.sample_geometry.size, geometry.channels).of(own.channel);
      sum += from[at];
      if (i == 0 || (!is_nan(from[argmax]) && !(from[at] <= from[argmax]))) argmax = at;
    }
    const std::size_t to = own.layout.of(own.channel);
    y[own.sample].put(to, takes_maxima ? from[argmax] : static_cast<float>(sum) / static_cast<float>(size));
    if (takes_maxima) other[own.sample].put_index(to, argmax);
  }

  DYNET_KERNEL void collect_gradient(const Element& own) const {
    const Window& window = geometry.window;
    Box positions{};
    for (std::size_t axis = 0; axis < window.rank; ++axis) {
      const auto stride = static_cast<std::int64_t>(window.stride[axis]);
      const std::int64_t cell = own.point.at[axis] + own.sample_geometry.lower[axis];
      const std::int64_t too_early = cell - static_cast<std::int64_t>(window.size[axis]);
      positions.set(axis, too_early < 0 ? 0 : too_early / stride + 1, cell < 0 ? 0 : cell / stride + 1,
                    own.sample_geometry.positions[axis]);
    }
    const std::size_t to = own.layout.of(own.channel);
    float sum = 0;
    for (std::size_t i = 0, size = volume(positions.extents, window.rank); i < size; ++i) {
      const Point position = positions.point(i, window.rank);
      const std::size_t at = geometry.locate(position, own.sample_geometry.positions, geometry.maps).of(own.channel);
      if (!takes_maxima) {
        const Box cells = cells_at(position, own.sample_geometry);
        sum += y[own.sample][at] / static_cast<float>(volume(cells.extents, window.rank));
      } else if (other[own.sample].index(at) == to) {
        sum += y[own.sample][at];
      }
    }
    x[own.sample].put(to, sum);
  }

  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.each(block, [&](std::size_t task, unsigned /*thread*/) {
      const Element own = element(task, !backward);
      if (own.layout.inside && x.bits(own.sample) != 0) backward ? collect_gradient(own) : reduce_window(own);
    });
  }

  bool takes_maxima, backward;
};

}  // namespace dynet::detail::gpu
