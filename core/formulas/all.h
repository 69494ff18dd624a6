// Every pointwise kernel. A kernel's position in this list is how a back end is told which one to run.
#pragma once

#include "formulas/activations.h"
#include "formulas/basic.h"
#include "formulas/binary.h"
#include "formulas/cells.h"
#include "formulas/distributions.h"
#include "formulas/losses.h"
#include "formulas/softmax.h"
#include "formulas/transcendental.h"
#include "formulas/unary.h"
#include "formulas/update_rules.h"

namespace dynet::detail {

using AllKernels =
    decltype(kUnaryKernels + kActivationKernels + kTranscendentalKernels + kBinaryKernels + kLossKernels +
             kBasicKernels + kDistributionKernels + kSoftmaxKernels + kCellKernels + kUpdateKernels);

}  // namespace dynet::detail
