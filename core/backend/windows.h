// The geometry of convolution and pooling, in the terms that cuDNN and its peers take too.
//
// One call serves samples of different sizes, such as the sentences of a batch. What they share is in `Convolution` or
// `Pooling`, and the rest in a `SampleGeometry` for each.
#pragma once

#include <cstddef>
#include <cstdint>

namespace dynet::detail {

constexpr std::size_t kMaxSlidingAxes = 5;

struct Window {
  /// The number of axes that it slides along, at least 1.
  std::size_t rank;
  std::size_t size[kMaxSlidingAxes], stride[kMaxSlidingAxes], dilation[kMaxSlidingAxes];
};

/// A window's path over one sample. At position j of an axis it reads the cells j * stride - lower + i * dilation, of
/// which those outside the sample are padding. No size is 0.
struct SampleGeometry {
  std::size_t size[kMaxSlidingAxes], positions[kMaxSlidingAxes];
  std::int64_t lower[kMaxSlidingAxes];
};

/// A cross-correlation with padding of zeros. The filter is `{window..., channels / groups, maps}`.
struct Convolution {
  Window window;
  std::size_t channels, maps, groups;
  /// How many sliding axes come before a sample's channels, and before its result's maps. With all of them it is what
  /// cuDNN calls NCHW.
  std::size_t channel_axis;
};

/// Reduces each window of a sample `{size..., channels}`, leaving padding out. There is no dilation, and each window
/// holds a cell of the sample.
struct Pooling {
  enum class Kind { Max, Average };

  Window window;
  std::size_t channels;
  Kind kind;
};

struct SampleGeometries {
  const SampleGeometry* list;
  std::size_t count;
};

}  // namespace dynet::detail
