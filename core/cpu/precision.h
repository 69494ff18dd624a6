// Whether matrix products may trade precision for speed, and which instructions the processor has for that.
#pragma once

#include <cstddef>

namespace dynet::detail {

void set_products_in_bfloat16(bool on);
bool products_in_bfloat16();
/// Whether this processor has AVX512-BF16.
bool multiplies_bfloat16();
/// Whether it has AVX512-VNNI (for vectors of 64 bytes), AVX-VNNI (32 bytes) or NEON's `sdot` (16 bytes).
bool has_int8_dot_product(std::size_t vector_bytes);

}  // namespace dynet::detail
