// The singular value decomposition. It has a file to itself because Eigen's is slow to compile.
#pragma once

#include <cstddef>

namespace dynet::detail {

/// Replaces a column-major square matrix in host memory by the U of its decomposition.
void to_left_singular_vectors(float* matrix, std::size_t rows);

}  // namespace dynet::detail
