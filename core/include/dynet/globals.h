// Process-wide state. Both pointers are null until `initialize` and after `cleanup`.
#pragma once

#include <random>

#include "dynet/devices.h"

namespace dynet {

/// Draws starting weights. Graph nodes use a separate counter-based generator with the same seed.
extern DYNET_API std::mt19937* rndeng;
extern DYNET_API Device* default_device;

}  // namespace dynet
