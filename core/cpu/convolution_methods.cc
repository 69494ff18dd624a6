#include "cpu/convolution_methods.h"

#include <algorithm>

namespace dynet::detail {
namespace {

/// A chunk's input and output together stay in the second-level cache.
constexpr std::size_t kChunkFloats = std::size_t{48} << 10;

/// Room for a row in an odd number of cache lines, so that successive rows spread over all cache sets.
std::size_t row_pitch(std::size_t floats, std::size_t lanes) {
  return floats <= lanes ? lanes : (ceil_div(floats, kLineFloats) | 1) * kLineFloats;
}

/// What all methods know, and the two orders that they put a filter into.
class Method : public ConvolutionMethod {
 protected:
  Method(Backend& backend, const WindowKernels& kernels, const Convolution& convolution)
      : backend_(backend),
        kernels_(kernels),
        window_(convolution.window),
        groups_(convolution.groups),
        channels_(convolution.channels / groups_),
        maps_(convolution.maps / groups_),
        cells_(volume(window_.size, window_.rank)),
        depth_(cells_ * channels_),
        map_pitch_(row_pitch(maps_, kernels.lanes())) {}

  /// As many as fit, but enough to be worth a pass over the filter.
  std::size_t positions_that_fit(std::size_t fewest) const {
    return std::max(fewest,
                    kChunkFloats / (needs_.input.pitch * volume(window_.stride, window_.rank) + needs_.output.pitch));
  }

  /// The filter as `{map_pitch_, cells, channels, groups}`.
  std::size_t by_maps_floats() const { return map_pitch_ * depth_ * groups_; }
  float* by_maps(const float* filter, Scratch& scratch) const {
    float* const to = scratch.floats(by_maps_floats());
    copy_along(backend_, {{depth_, 1, map_pitch_}, {maps_, depth_, 1}, {groups_, depth_ * maps_, depth_ * map_pitch_}},
               filter, to);
    return to;
  }
  void add_by_maps(const float* from, float* filter) const {
    copy_along(backend_, {{depth_, map_pitch_, 1}, {maps_, 1, depth_}, {groups_, depth_ * map_pitch_, depth_ * maps_}},
               from, {filter, true});
  }

  /// The filter with its channels adjacent. They are followed by `run` cells, then at `run_pitch` by the next `run`
  /// cells, and at `pitch` by the next map.
  float* by_channels(const float* filter, std::size_t run, std::size_t run_pitch, std::size_t pitch,
                     Scratch& scratch) const {
    float* const to = scratch.floats(pitch * maps_ * groups_);
    copy_along(
        backend_,
        {{run, 1, channels_}, {cells_ / run, run, run_pitch}, {channels_, cells_, 1}, {maps_ * groups_, depth_, pitch}},
        filter, to);
    return to;
  }

  Backend& backend_;
  const WindowKernels& kernels_;
  Window window_;
  /// The channels and maps are those of one group, and a map has `depth_` weights.
  std::size_t groups_, channels_, maps_, cells_, depth_, map_pitch_;
  float* filter_ = nullptr;
};

/// One product of the filter with all windows, which are read in place.
class Direct final : public Method {
 public:
  Direct(Backend& backend, const WindowKernels& kernels, const Convolution& convolution, SampleGeometries geometries)
      : Method(backend, kernels, convolution) {
    // Without gaps between cells, a window's first axis is one run of floats, so that few channels fill vectors too.
    const std::size_t pitch = channels_ % (4 * kLineFloats) == 0 ? channels_ + kLineFloats : channels_;
    for (std::size_t axis = 0; pitch == channels_ && axis < window_.rank && window_.dilation[axis] == 1; ++axis) {
      run_ *= window_.size[axis];
      if (!covers(window_, geometries, axis)) break;
    }
    run_pitch_ = round_up(run_ * channels_, kernels.lanes());
    window_pitch_ = row_pitch(cells_ / run_ * run_pitch_, kernels.lanes());
    needs_ = {.input = {pitch, 1},
              .output = {map_pitch_, 1},
              .slices = groups_,
              .channels = channels_,
              .maps = maps_,
              .positions = 0,
              .gradient_floats = by_maps_floats()};
    needs_.positions = positions_that_fit(128);
  }

  void prepare_forward(const float* filter, Scratch& scratch) override { filter_ = by_maps(filter, scratch); }
  void prepare_backward(const float* filter, Scratch& scratch) override {
    filter_ = by_channels(filter, run_, run_pitch_, window_pitch_, scratch);
  }

  void forward(const Work& work) const override {
    const auto& [x, y, group, scratch] = work;
    kernels_.multiply({maps_, x.count(), depth_, filter_ + group * depth_ * map_pitch_, map_pitch_, x.corners(),
                       x.cells(channels_, scratch), y.corners(), false});
  }

  void backward(const Work& work, Address d_filter, bool wants_input) const override {
    const auto& [x, dy, group, scratch] = work;
    const auto [input, corners] = x.corners();
    const std::size_t* const cells = x.cells(channels_, scratch);
    if (d_filter.get() != nullptr) {
      const Scattered result{d_filter.get() + group * depth_ * map_pitch_, scratch.multiples(depth_, map_pitch_)};
      kernels_.multiply({maps_, depth_, x.count(), dy.corners().base, map_pitch_, Scattered{input, cells}, corners,
                         result, d_filter.accumulates()});
    }
    if (!wants_input) return;
    x.clear();
    const std::size_t* const maps = scratch.multiples(maps_, 1);
    for (std::size_t run = 0; run < cells_ / run_; ++run) {
      kernels_.multiply({run_ * channels_, x.count(), maps_, filter_ + group * maps_ * window_pitch_ + run * run_pitch_,
                         window_pitch_, dy.corners(), maps, Scattered{input + cells[run * run_], corners}, true});
    }
  }

  void add_gradient(float* own, float* d_filter, Scratch& /*scratch*/) const override { add_by_maps(own, d_filter); }

 private:
  /// How many of a window's cells are adjacent in a staged input.
  std::size_t run_ = 1;
  std::size_t run_pitch_, window_pitch_;
};

/// For groups of one channel and one map. Each lane of a vector is a group.
class Depthwise final : public Method {
 public:
  Depthwise(Backend& backend, const WindowKernels& kernels, const Convolution& convolution)
      : Method(backend, kernels, convolution), width_(std::min(2 * kLineFloats, round_up(groups_, kernels.lanes()))) {
    const std::size_t slices = ceil_div(groups_, width_);
    pitch_ = row_pitch(slices * width_, kernels.lanes());
    needs_ = {{width_, 1}, {width_, 1}, slices, width_, width_, 0, cells_ * pitch_};
    needs_.positions = positions_that_fit(1);
  }

  void prepare_forward(const float* filter, Scratch& scratch) override {
    filter_ = scratch.floats(cells_ * pitch_);
    copy_along(backend_, {{cells_, 1, pitch_}, {groups_, cells_, 1}}, filter, filter_);
  }
  void prepare_backward(const float* filter, Scratch& scratch) override { prepare_forward(filter, scratch); }

  void forward(const Work& work) const override { kernels_.multiply_lanes(product(work)); }

  void backward(const Work& work, Address d_filter, bool wants_input) const override {
    const auto& [x, dy, slice, scratch] = work;
    if (d_filter.get() != nullptr) {
      const Scattered result{d_filter.get() + slice * width_, scratch.multiples(cells_, pitch_)};
      kernels_.multiply_lanes({rows(slice), cells_, x.count(), dy.corners().base, width_,
                               Scattered{x.corners().base, x.cells(1, scratch)}, x.corners().offsets, result,
                               d_filter.accumulates()});
    }
    if (!wants_input) return;
    x.clear();
    kernels_.spread_lanes(product(work));
  }

  void add_gradient(float* own, float* d_filter, Scratch& /*scratch*/) const override {
    copy_along(backend_, {{cells_, pitch_, 1}, {groups_, 1, cells_}}, own, {d_filter, true});
  }

 private:
  std::size_t rows(std::size_t slice) const { return std::min(width_, groups_ - slice * width_); }
  WindowProduct product(const Work& work) const {
    const auto& [x, y, slice, scratch] = work;
    return {rows(slice),         x.count(),   cells_, filter_ + slice * width_, pitch_, x.corners(),
            x.cells(1, scratch), y.corners(), false};
  }

  std::size_t width_, pitch_;
};

/// Winograd's F(4x4, 3x3) and F(2x2, 5x5): 36 matrix products give all positions of each tile, in place of 144 or 100.
class Winograd final : public Method {
 public:
  static constexpr std::size_t kSide = 6, kFactors = kSide * kSide;

  static bool pays(const Convolution& convolution, SampleGeometries geometries) {
    // With fewer channels the transforms take most of what is saved. Transforming the filter takes as long as this many
    // tiles, and a tile with its transforms as long as this many products.
    constexpr std::size_t kMinChannels = 16, kFilterTiles = 16, kTileProducts = 54;
    const Window& window = convolution.window;
    const std::size_t side = window.size[0];
    const auto fits = [&](std::size_t axis) {
      return window.size[axis] == side && window.stride[axis] == 1 && window.dilation[axis] == 1;
    };
    if (window.rank != 2 || (side != 3 && side != 5) || !fits(0) || !fits(1)) return false;
    std::size_t tiles = kFilterTiles, positions = 0;
    for (const SampleGeometry& sample_geometry : std::span(geometries.list, geometries.count)) {
      tiles +=
          ceil_div(sample_geometry.positions[0], tile(window)) * ceil_div(sample_geometry.positions[1], tile(window));
      positions += volume(sample_geometry.positions, 2);
    }
    return std::min(convolution.channels, convolution.maps) >= kMinChannels * convolution.groups &&
           tiles * kTileProducts < positions * side * side;
  }

  Winograd(Backend& backend, const WindowKernels& kernels, const Convolution& convolution)
      : Method(backend, kernels, convolution), channel_pitch_(row_pitch(channels_, kernels.lanes())) {
    needs_ = {
        .input = {round_up(channels_, kernels.lanes()), tile(window_)},
        .output = {round_up(maps_, kernels.lanes()), tile(window_)},
        .slices = groups_,
        .channels = channels_,
        .maps = maps_,
        .positions = std::clamp<std::size_t>(std::min(channels_, maps_) / 2, 24, 96) * tile(window_) * tile(window_),
        .gradient_floats = kFactors * plane(groups_ * channels_, map_pitch_)};
  }

  void prepare_forward(const float* filter, Scratch& scratch) override {
    const std::size_t count = groups_ * channels_;
    filter_ = scratch.floats(needs_.gradient_floats);
    transform(Transform::Filter, windows(by_maps(filter, scratch), count, map_pitch_, scratch),
              factors(filter_, count, map_pitch_, scratch), count, maps_);
  }

  void prepare_backward(const float* filter, Scratch& scratch) override {
    const std::size_t count = groups_ * maps_;
    filter_ = scratch.floats(kFactors * plane(count, channel_pitch_));
    float* const ordered = by_channels(filter, 1, channel_pitch_, cells_ * channel_pitch_, scratch);
    transform(Transform::Filter, windows(ordered, count, channel_pitch_, scratch),
              factors(filter_, count, channel_pitch_, scratch), count, channels_);
  }

  void forward(const Work& work) const override {
    const auto& [x, y, group, scratch] = work;
    const std::size_t count = x.count();
    const Squares in = new_factors(count, channel_pitch_, scratch), out = new_factors(count, map_pitch_, scratch);
    transform(Transform::Input, tiles(x), in, count, channels_);
    multiply_by_filter(work, in, channels_, out, maps_, map_pitch_);
    transform(Transform::Output, out, tiles(y), count, maps_);
  }

  void backward(const Work& work, Address d_filter, bool wants_input) const override {
    const auto& [x, dy, group, scratch] = work;
    const std::size_t count = x.count();
    const Squares in = new_factors(count, channel_pitch_, scratch), out = new_factors(count, map_pitch_, scratch);
    transform(Transform::OutputAdjoint, tiles(dy), out, count, maps_);
    if (d_filter.get() != nullptr) {
      transform(Transform::Input, tiles(x), in, count, channels_);
      const std::size_t* const channels = scratch.multiples(channels_, 1);
      const Squares total = factors(d_filter.get(), groups_ * channels_, map_pitch_, scratch);
      for (std::size_t i = 0; i < kFactors; ++i) {
        const Scattered result{factor(total, i).base, total.corners.offsets + group * channels_};
        kernels_.multiply({maps_, channels_, count, factor(out, i).base, map_pitch_,
                           Scattered{factor(in, i).base, channels}, in.corners.offsets, result,
                           d_filter.accumulates()});
      }
    }
    if (!wants_input) return;
    multiply_by_filter(work, out, maps_, in, channels_, channel_pitch_);
    x.clear();
    transform(Transform::InputAdjoint, in, tiles(x), count, channels_);
  }

  void add_gradient(float* own, float* d_filter, Scratch& scratch) const override {
    const std::size_t count = groups_ * channels_;
    float* const ordered = scratch.floats(by_maps_floats());
    transform(Transform::FilterAdjoint, factors(own, count, map_pitch_, scratch),
              windows(ordered, count, map_pitch_, scratch), count, maps_);
    add_by_maps(ordered, d_filter);
  }

 private:
  static std::size_t tile(const Window& window) { return kSide + 1 - window.size[0]; }
  void transform(Transform kind, const Squares& from, const Squares& to, std::size_t count,
                 std::size_t channels) const {
    kernels_.transform(kind, window_.size[0], from, to, count, channels);
  }

  /// Each of the 36 factors of `count` squares makes up one matrix, which takes this much room.
  static std::size_t plane(std::size_t count, std::size_t pitch) { return row_pitch(count * pitch, kLineFloats); }
  static Squares factors(float* data, std::size_t count, std::size_t pitch, Scratch& scratch) {
    return {{data, scratch.multiples(count, pitch)}, plane(count, pitch), kSide * plane(count, pitch)};
  }
  static Squares new_factors(std::size_t count, std::size_t pitch, Scratch& scratch) {
    return factors(scratch.floats(kFactors * plane(count, pitch)), count, pitch, scratch);
  }
  static Scattered factor(const Squares& all, std::size_t i) {
    return {all.corners.base + i * all.down, all.corners.offsets};
  }
  static Squares tiles(const Stage& stage) { return {stage.corners(), stage.step(0), stage.step(1)}; }
  Squares windows(float* data, std::size_t count, std::size_t pitch, Scratch& scratch) const {
    return {{data, scratch.multiples(count, cells_ * pitch)}, pitch, window_.size[0] * pitch};
  }

  void multiply_by_filter(const Work& work, const Squares& from, std::size_t depth, const Squares& to, std::size_t rows,
                          std::size_t pitch) const {
    const std::size_t* const offsets = work.scratch.multiples(depth, 1);
    for (std::size_t i = 0; i < kFactors; ++i) {
      const float* const left = filter_ + i * plane(groups_ * depth, pitch) + work.slice * depth * pitch;
      kernels_.multiply({rows, work.x.count(), depth, left, pitch, factor(from, i), offsets, factor(to, i), false});
    }
  }

  std::size_t channel_pitch_;
};

}  // namespace

std::unique_ptr<ConvolutionMethod> ConvolutionMethod::choose(Backend& backend, const WindowKernels& kernels,
                                                             const Convolution& convolution,
                                                             SampleGeometries geometries) {
  if (convolution.channels == convolution.groups && convolution.maps == convolution.groups)
    return std::make_unique<Depthwise>(backend, kernels, convolution);
  if (Winograd::pays(convolution, geometries)) return std::make_unique<Winograd>(backend, kernels, convolution);
  return std::make_unique<Direct>(backend, kernels, convolution, geometries);
}

}  // namespace dynet::detail
