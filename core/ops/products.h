// Products, as other operations use them.
#pragma once

#include "graph/tape.h"

namespace dynet::detail {

/// A matrix made from weights alone will meet many operands; one made from an example will not.
inline bool is_shared(const Node& w) { return (w.flags & kPerExample) == 0 && w.signature->dim->bd == 1; }

}  // namespace dynet::detail
