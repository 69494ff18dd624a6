// The version of these headers, and of the library in use.
#pragma once

#include "dynet/export.h"

#define DYNET_VERSION "0.1.0"

namespace dynet {

/// As major.minor.patch.
DYNET_API const char* library_version();

}  // namespace dynet
