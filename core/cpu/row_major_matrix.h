// The layout of quantized and memory-mapped weights. It is also their layout in a checkpoint, so kernels can read a
// mapped file in place.
#pragma once

#include <cstddef>

#include "dynet/element-type.h"

namespace dynet::detail {

[[gnu::always_inline]] constexpr std::size_t get_stored_size(ElementType type) {
  return type == ElementType::i8 ? 1 : type == ElementType::f16 || type == ElementType::bf16 ? 2 : 4;
}

/// An immutable matrix in host memory. For a lookup table, each row of the table is a row of the matrix.
struct RowMajorMatrix {
  const std::byte* data;
  std::size_t rows, cols;
  ElementType type;
  /// Only for i8: element (i, j) has the value `data[i * cols + j] * scales[i]`.
  const float* scales = nullptr;
};

}  // namespace dynet::detail
