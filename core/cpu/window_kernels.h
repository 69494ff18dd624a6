// The inner loops of convolution and pooling, which are compiled once per instruction set.
//
// Those of convolution work on staged copies (see stage.h). They read and write whole vectors, so each row must be
// followed by memory that they may touch.
#pragma once

#include <cstddef>

#include "backend/backend.h"
#include "base/axis_split.h"

namespace dynet::detail {

/// Runs of floats at listed distances from a base.
struct Scattered {
  float* base;
  const std::size_t* offsets;
};

/// result[j][i] = sum over d of left[d * left_step + i] * right[j][depth_offsets[d]]. With the columns j standing for a
/// window's positions and the depth d for its cells it is a convolution, and the other way round its filter gradient.
struct WindowProduct {
  std::size_t rows, columns, depth;
  const float* left;
  std::size_t left_step;
  Scattered right;
  const std::size_t* depth_offsets;
  Scattered result;
  /// Results that accumulate may overlap, and leave what follows their rows as it is.
  bool accumulates;
};

/// Winograd's method maps a 6x6 square of an input and a filter to 6x6 factors each, and their products to a square of
/// the output: 4x4 for a filter of 3x3, and 2x2 for one of 5x5. Gradients pass back through the adjoints. Only that of
/// the input adds to its target.
enum class Transform { Input, Filter, Output, InputAdjoint, FilterAdjoint, OutputAdjoint };

/// Squares whose cells are runs of channels.
struct Squares {
  Scattered corners;
  std::size_t down, across;
};

/// Along one axis, result j reduces the cells from begin[j] up to end[j].
struct AxisWindows {
  AxisSplit input;
  std::size_t results;
  const std::size_t *begin, *end;
};

/// Where the candidates for a maximum stand in their sample. Without a list, that follows from their coordinates.
struct Origins {
  const float* list;
  std::size_t first;
  AxisSplit steps;
};

class WindowKernels {
 public:
  virtual std::size_t lanes() const = 0;

  virtual void multiply(const WindowProduct& product) const = 0;
  /// The same with a factor of its own for each row: right[j][depth_offsets[d] + i].
  virtual void multiply_lanes(const WindowProduct& product) const = 0;
  /// The adjoint of that: adds left[d * left_step + i] * result[j][i] to right[j][depth_offsets[d] + i].
  virtual void spread_lanes(const WindowProduct& product) const = 0;
  virtual void transform(Transform kind, std::size_t window, Squares from, Squares to, std::size_t count,
                         std::size_t channels) const = 0;

  /// Assigns each window's first maximum to `y` and its origin, as a 32-bit integer, to `argmax_indices`. NaN is
  /// largest.
  virtual void window_maxima(const AxisWindows& windows, const float* x, const Origins& origins, float* y,
                             float* argmax_indices) const = 0;
  /// Sums each window. Either `cell_weights` scale the terms or, if that is null, `result_weights` scale the sums.
  virtual void window_sums(const AxisWindows& windows, const float* x, const float* cell_weights,
                           const float* result_weights, Address y) const = 0;

 protected:
  ~WindowKernels() = default;
};

}  // namespace dynet::detail
