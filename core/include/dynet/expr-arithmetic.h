// Operators, and the elementwise operations that are more than a formula. Include dynet/expr.h.
#pragma once

#include "dynet/operands.h"

namespace dynet {

DYNET_API Expression operator-(const Expression& x);
DYNET_API Expression operator+(const Expression& x, const Expression& y);
DYNET_API Expression operator+(const Expression& x, real y);
DYNET_API Expression operator+(real x, const Expression& y);
DYNET_API Expression operator-(const Expression& x, const Expression& y);
DYNET_API Expression operator-(const Expression& x, real y);
DYNET_API Expression operator-(real x, const Expression& y);
DYNET_API Expression operator*(const Expression& x, real y);
DYNET_API Expression operator*(real x, const Expression& y);
DYNET_API Expression operator/(const Expression& x, const Expression& y);
DYNET_API Expression operator/(const Expression& x, real y);
/// Adds the vector `b` to each column of the matrix `x`.
DYNET_API Expression colwise_add(const Expression& x, const Expression& b);
/// `y` holds one number per batch member.
DYNET_API Expression pow(const Expression& x, const Expression& y);

DYNET_API Expression round(const Expression& x, GradientMode mode);
DYNET_API Expression ceil(const Expression& x, GradientMode mode);
DYNET_API Expression floor(const Expression& x, GradientMode mode);

/// The identity, passing back no gradient, or its negative.
DYNET_API Expression nobackprop(const Expression& x);
DYNET_API Expression flip_gradient(const Expression& x);
/// `x` on `device`, where operations on the result then run. The gradient is transferred back.
DYNET_API Expression to_device(const Expression& x, Device* device);

/// Elementwise over a list.
DYNET_LIST_OPERATION(sum)
DYNET_LIST_OPERATION(average)
DYNET_LIST_OPERATION(logsumexp)
DYNET_LIST_OPERATION(max)

}  // namespace dynet
