// Elementwise comparisons. dynet/expr.h leaves them out, because `less` and `greater` would be ambiguous in programs
// that use the namespaces `std` and `dynet` together.
#pragma once

#include "dynet/dynet.h"

namespace dynet {

/// 1 or 0 in the operands' type, with no gradient. With a NaN, only `not_equal` holds.
DYNET_API Expression less(const Expression& x, const Expression& y);
DYNET_API Expression less_equal(const Expression& x, const Expression& y);
DYNET_API Expression greater(const Expression& x, const Expression& y);
DYNET_API Expression greater_equal(const Expression& x, const Expression& y);
DYNET_API Expression equal(const Expression& x, const Expression& y);
DYNET_API Expression not_equal(const Expression& x, const Expression& y);

}  // namespace dynet
