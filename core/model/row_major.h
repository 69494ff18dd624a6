// Parameters as NumPy and PyTorch lay them out. A dense one keeps its shape, and has its last axis fastest instead of
// its first. A table is a list of such rows, so its row count comes first.
#pragma once

#include <cstdint>
#include <vector>

#include "dynet/tensor.h"

namespace dynet::detail {

std::vector<std::uint64_t> row_major_shape(const Dim& whole, bool is_table);

/// Whether both layouts are the same bytes.
bool is_row_major(const Dim& whole, bool is_table);

/// The plain addresses are on the tensor's device.
void to_row_major(const Tensor& whole, bool is_table, float* target);
void from_row_major(const float* source, const Tensor& whole, bool is_table);

}  // namespace dynet::detail
