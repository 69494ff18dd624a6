// Element types. Include dynet/expr.h.
//
// Inputs and parameters are f32. The operands of an operation have one type, which its result takes. An f16 operation
// computes in float32 and rounds its result once. Indices, of type u32, can be rearranged but not computed with.
// Gradients are always f32.
#pragma once

#include "dynet/dynet.h"

namespace dynet {

DYNET_API ElementType element_type(const Expression& x);

/// `x` itself if it has that type. Rounding to a float type is to the nearest value, with ties to even. A float becomes
/// a u32 by truncation, saturating at both ends, and NaN gives 0. Gradients pass between float types only.
DYNET_API Expression cast(const Expression& x, ElementType type);

/// Whether a gradient of `x` can reach a parameter.
DYNET_API bool needs_gradient(const Expression& x);

}  // namespace dynet
