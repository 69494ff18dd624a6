// The typed way to run a pointwise kernel.
#pragma once

#include <array>
#include <cstddef>

#include "backend/backend.h"
#include "formulas/all.h"

namespace dynet::detail {

/// An entry's output may be the same memory as one of its inputs, but no entry may read what another one writes.
template <class K>
void map(Backend& backend, const K& kernel, OperandShape extent, const std::array<OperandList, K::inputs>& inputs,
         const std::array<OperandList, K::outputs>& outputs) {
  constexpr std::size_t index = AllKernels::index_of<K>();
  static_assert(index < AllKernels::size, "add the kernel to the list at the end of its header");
  backend.map(index, &kernel, inputs.data(), outputs.data(), extent);
}

/// The same for a single run with one input.
template <class K>
void map(Backend& backend, const K& kernel, std::size_t length, Address input, Address output) {
  map(backend, kernel, {1, length}, {&input}, {&output});
}

inline void fill(Backend& backend, Address output, std::size_t length, float value) {
  map(backend, Fill{.value = value}, {1, length}, {}, {&output});
}

}  // namespace dynet::detail
