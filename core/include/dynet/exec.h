// Kept for programs that include it. The execution engine is not public: `ComputationGraph(bool)` selects batching.
#pragma once

#include "dynet/dynet.h"
