// A batch of sequences is one expression whose batch members are all the frames, and a list of lengths.
#pragma once

#include <span>

#include "dynet/dim.h"

namespace dynet::detail {

/// Throws unless the lengths are positive and add up to the batch count of `frames`.
void check_lengths(const Dim& frames, std::span<const unsigned> lengths, const char* operation);

}  // namespace dynet::detail
