// The ways to convolve a staged chunk.
#pragma once

#include <cstddef>
#include <memory>

#include "cpu/stage.h"

namespace dynet::detail {

class ConvolutionMethod {
 public:
  /// How it wants its operands. Each chunk is staged once per slice of its channels, which is usually a group.
  struct Needs {
    Stage::Format input, output;
    std::size_t slices, channels, maps;
    /// Per chunk.
    std::size_t positions;
    /// The size of its own form of the filter's gradient.
    std::size_t gradient_floats;
  };

  /// One slice of a chunk. In a backward pass `y` holds the result's gradient.
  struct Work {
    const Stage &x, &y;
    std::size_t slice;
    Scratch& scratch;
  };

  /// The one that should be fastest. That depends on shapes alone.
  static std::unique_ptr<ConvolutionMethod> choose(Backend& backend, const WindowKernels& kernels,
                                                   const Convolution& convolution, SampleGeometries geometries);
  virtual ~ConvolutionMethod() = default;

  const Needs& needs() const { return needs_; }

  /// Rearrange the filter for `forward`, or for the input's gradient. The copy lasts as long as `scratch`.
  virtual void prepare_forward(const float* filter, Scratch& scratch) = 0;
  virtual void prepare_backward(const float* filter, Scratch& scratch) = 0;

  virtual void forward(const Work& work) const = 0;
  /// Writes the filter's gradient to `d_filter` unless that is null. Then, if asked, replaces `x` by its gradient.
  virtual void backward(const Work& work, Address d_filter, bool wants_input) const = 0;
  /// Adds a gradient in its own form to one in the filter's.
  virtual void add_gradient(float* own, float* d_filter, Scratch& scratch) const = 0;

 protected:
  Needs needs_{};
};

}  // namespace dynet::detail
