// What a tensor's elements are.
#pragma once

#include <iosfwd>

#include "dynet/export.h"

namespace dynet {

/// In a tensor each takes a 32-bit slot: an `f16` is stored as the float of the same value, and a `u32` as its own
/// bits. Quantized parameters store `f16`, `bf16` and `i8` at their real sizes. No tensor has the last two types.
enum class ElementType { f32, f16, u32, bf16, i8 };

DYNET_API std::ostream& operator<<(std::ostream& out, ElementType type);

}  // namespace dynet
