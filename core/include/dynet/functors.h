// Kept for programs that include it. Kernels are not public, so it defines only DyNet's two macros.
#pragma once

#include <limits>

#include "dynet/standard-headers.h"

#define DYNET_DEVICE_FUNC
/// The smallest positive normal float.
#define DYNET_DEVICE_MIN std::numeric_limits<float>::min()
