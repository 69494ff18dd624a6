// Kept for programs that include it. Kernels are not public, so it declares nothing of its own.
#pragma once

#include "dynet/dynet.h"
