// What the `call` entries of spec/distributed.toml may name.
#pragma once

#include <algorithm>
#include <span>

#include "dynet/distributed.h"
#include "src/calls/checkpoint.h"

namespace dynet::capi {

inline void sum_in_place(std::span<double> numbers) {
  std::ranges::copy(distributed::sum(std::vector<double>(numbers.begin(), numbers.end())), numbers.begin());
}

}  // namespace dynet::capi
