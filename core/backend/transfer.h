// Copies from one device to another, by way of the host.
#pragma once

#include "backend/memory.h"

namespace dynet::detail {

/// Puts entries that are on `source` side by side at `to`, which is on `target`.
void transfer(Backend& source, Addresses from, OperandShape extent, Backend& target, float* to);
/// The same into new memory.
Buffer transferred(Backend& source, Addresses from, OperandShape extent, Backend& target);

}  // namespace dynet::detail
