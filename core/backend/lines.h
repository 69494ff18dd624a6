// The typed way to run a line kernel.
#pragma once

#include <array>
#include <cstddef>

#include "backend/backend.h"
#include "formulas/lines.h"

namespace dynet::detail {

/// An entry of an operand has the shape `shape`, or one number per line, laid out as if the axis had an extent of 1.
template <class K>
void map_lines(Backend& backend, const K& kernel, AxisSplit shape, std::size_t count,
               const std::array<OperandList, K::inputs>& inputs, const std::array<OperandList, K::outputs>& outputs) {
  constexpr std::size_t index = AllLineKernels::index_of<K>();
  static_assert(index < AllLineKernels::size, "add the kernel to AllLineKernels");
  backend.map_lines(index, &kernel, shape, inputs.data(), outputs.data(), count);
}

}  // namespace dynet::detail
