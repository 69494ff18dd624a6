// Matmuls with int8 weights and quantized activations.
#pragma once

#include "cpu/isa/blocks.h"
#include "cpu/row_major_matrix.h"

namespace dynet::detail::DYNET_ISA {

/// y[j] gets `w * x[j]`, as in `Backend::matmul`. The bits of a result depend on `w`, its own column and the
/// processor's instructions alone. Both caches may be null.
void matmul_int8(const RowMajorMatrix& w, MatrixCache* cache, PackedMatrixCache* shared_cache,
                 const MatmulOperands& operands);

}  // namespace dynet::detail::DYNET_ISA
