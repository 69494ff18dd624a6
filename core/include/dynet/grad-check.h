// Checks a graph's gradients against finite differences.
#pragma once

#include "dynet/expr.h"

namespace dynet {

/// Clears the gradients of `model`, runs backward from `loss`, and compares each element, in tables those of the
/// touched rows, with a central difference. True if none is NaN or off by more than both 0.01 and 1%. On standard
/// error, verbosity 1 lists the elements that fail and 2 lists all. The graph must have no random nodes. If it
/// throws, all gradients are as they were.
DYNET_API bool check_grad(ParameterCollection& model, const Expression& loss, int verbosity = 1);

}  // namespace dynet
