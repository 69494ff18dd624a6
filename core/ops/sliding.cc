#include "ops/sliding.h"

#include <algorithm>

#include "base/error.h"

namespace dynet::detail {

std::size_t Slide::positions(std::size_t size) const {
  const std::uint64_t needed = padding == Padding::valid ? reach() : 1;
  return size < needed ? 0 : (size - needed) / stride + 1;
}

std::int64_t Slide::lower(std::size_t size) const {
  // The cells after the last position's own.
  const auto spare = static_cast<std::int64_t>((size - 1) % stride), span = static_cast<std::int64_t>(reach() - 1);
  if (padding == Padding::same) return std::max<std::int64_t>(span - spare, 0) / 2;
  if (padding == Padding::centered) return span / 2 - spare / 2;
  return padding == Padding::causal ? span : 0;
}

void check_sliding_rank(std::size_t rank, const char* operation) {
  require(rank >= 1 && rank <= kMaxSlidingAxes, operation, ": expected a stride for each of 1 to ", kMaxSlidingAxes,
          " sliding axes, got ", rank);
}

void check_image(const Dim& x, std::size_t strides, const char* operation) {
  require(x.nd == 2 || x.nd == 3, operation, ": expected an input of rank 2 or 3, got ", x);
  require(strides == 2, operation, ": expected a stride for each of two axes, got ", strides);
}

std::array<Padding, 2> padding_of_images(bool is_valid) {
  const Padding padding = is_valid ? Padding::valid : Padding::same;
  return {padding, padding};
}

Sliding Sliding::make(std::span<const unsigned> window, std::span<const unsigned> stride,
                      std::span<const Padding> padding, std::span<const unsigned> dilation, const char* operation) {
  const std::size_t rank = stride.size();
  check_sliding_rank(rank, operation);
  const auto check_length = [&](std::size_t length, const char* what) {
    require(length == rank, operation, ": expected a ", what, " for each of the ", rank, " strides, got ", length);
  };
  check_length(window.size(), "window size");
  check_length(padding.size(), "padding");
  if (!dilation.empty()) check_length(dilation.size(), "dilation");
  Sliding sliding{.axes = {}, .rank = static_cast<std::uint32_t>(rank)};
  for (std::size_t axis = 0; axis < rank; ++axis) {
    Slide& slide =
        sliding.axes[axis] = {window[axis], stride[axis], dilation.empty() ? 1 : dilation[axis], padding[axis]};
    require(slide.window > 0 && slide.stride > 0, operation, ": the window and the stride must be positive, got ",
            slide.window, " and ", slide.stride, " on axis ", axis);
    require(slide.dilation > 0, operation, ": the dilation must be positive, got 0 on axis ", axis);
    require(slide.padding <= Padding::causal, operation,
            ": expected valid (0), same (1), centered (2) or causal (3) padding, got ",
            static_cast<unsigned>(slide.padding), " on axis ", axis);
    if (slide.window == 1) slide.dilation = 1;
  }
  return sliding;
}

Dim Sliding::positions(const Dim& x, unsigned count, const char* operation) const {
  Dim result = x;
  result.resize(std::max(x.nd, count));
  for (unsigned axis = 0; axis < count; ++axis) {
    result.d[axis] = static_cast<unsigned>(axes[axis].positions(x[axis]));
    require(result.d[axis] > 0, operation, ": a window of ", axes[axis].reach(),
            axes[axis].dilation > 1 ? ", with its dilation," : "", " does not fit axis ", axis, " of ", x);
  }
  return result;
}

Samples::Samples(Batch& batch, const Sliding& sliding, Kind kind) : batch_(batch), nodes_(batch) {
  std::size_t most = 0;
  for (std::size_t node = 0; node < nodes_.size(); ++node) most += nodes_.dim(node).bd;
  geometries_ = batch.new_list<SampleGeometry>(most);
  places_ = batch.new_list<Place>(most);
  const std::size_t last = sliding.rank - 1;
  for (std::size_t node = 0; node < nodes_.size(); ++node) {
    const Dim& x = nodes_.dim(node, 0);
    Place place{node, 0, 0};
    for (std::size_t sample = 0; place.result_member < nodes_.dim(node).bd; ++sample) {
      SampleGeometry& geometry = geometries_[count_];
      places_[count_++] = place;
      for (unsigned axis = 0; axis <= last; ++axis) {
        geometry.size[axis] = kind == Kind::Sequences && axis == last ? nodes_.data(node)[sample] : x[axis];
        geometry.positions[axis] = sliding.axes[axis].positions(geometry.size[axis]);
      }
      place.member += kind == Kind::Sequences ? geometry.size[last] : 1;
      place.result_member += kind == Kind::Sequences ? geometry.positions[last] : 1;
    }
  }

  window_.rank = sliding.rank;
  const std::span geometries(geometries_, count_);
  for (std::size_t axis = 0; axis <= last; ++axis) {
    Slide slide = sliding.axes[axis];
    std::size_t longest = 0;
    for (const SampleGeometry& geometry : geometries) longest = std::max(longest, geometry.size[axis]);
    // From here on a wider dilation only moves cells from padding to other padding, of which kernels may hold a copy.
    slide.dilation = static_cast<std::uint32_t>(std::min<std::size_t>(slide.dilation, 2 * longest + 4));
    window_.size[axis] = slide.window;
    window_.stride[axis] = slide.stride;
    window_.dilation[axis] = slide.dilation;
    for (SampleGeometry& geometry : geometries) geometry.lower[axis] = slide.lower(geometry.size[axis]);
  }
}

Addresses Samples::inputs(std::size_t slot) const {
  return in_argument(slot, [&](std::size_t node) { return nodes_.input(node, slot); });
}

Addresses Samples::outputs() const {
  return in_result([&](std::size_t node) { return nodes_.output(node); });
}

Addresses Samples::output_gradients() const {
  return in_result([&](std::size_t node) { return nodes_.output_gradient(node); });
}

Addresses Samples::input_gradients(std::size_t slot, bool zeroed) const {
  const Addresses targets = in_argument(slot, [&](std::size_t node) {
    return zeroed ? nodes_.zeroed_input_gradient(node, slot) : nodes_.input_gradient(node, slot);
  });
  return std::any_of(targets, targets + count_, [](Address target) { return target.get() != nullptr; }) ? targets
                                                                                                        : nullptr;
}

}  // namespace dynet::detail
