// How kernels see one axis of a tensor of any rank.
#pragma once

#include <cstddef>

namespace dynet::detail {

/// A batch member seen as `outer` slabs, each `extent` runs of `inner` adjacent elements.
struct AxisSplit {
  std::size_t inner = 1, extent = 1, outer = 1;
};

}  // namespace dynet::detail
