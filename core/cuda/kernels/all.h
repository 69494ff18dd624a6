// The list of the device kernels that run as commands. Each is plain data that begins with its `ThreadGroupLayout`, and
// is called once for each block of that layout.
#pragma once

#include "cuda/driver.h"
#include "cuda/kernels/indexing.h"
#include "cuda/kernels/lines.h"
#include "cuda/kernels/map.h"
#include "cuda/kernels/matmul.h"
#include "cuda/kernels/windows.h"

namespace dynet::detail::gpu {

template <template <class> class DeviceKernel, class... K>
List<DeviceKernel<K>...> wrap_formulas(List<K...> kernels);

/// The pointwise kernels keep their numbers, and the line kernels follow.
using AllDeviceKernels =
    decltype(wrap_formulas<Map>(AllKernels()) + wrap_formulas<MapLines>(AllLineKernels()) + MatmulKernels() +
             List<SumGroups, Unpack, Draw, RunningSum, Select, CopyGrid, Gather, Scatter, LargestIndex, SparseProduct,
                  TransposedSparseProduct, SampledProduct, Convolve<false>, Convolve<true>, FilterGradient, Restage,
                  Pool>());

DYNET_KERNEL inline std::size_t get_block_count(const Command& command) {
  return reinterpret_cast<const ThreadGroupLayout*>(command.bytes)->blocks();
}

template <class DeviceKernel>
DYNET_KERNEL void run_block(const Command& command, std::size_t block) {
  static_assert(sizeof(DeviceKernel) <= sizeof command.bytes && std::is_trivially_copyable_v<DeviceKernel>);
  (*reinterpret_cast<const DeviceKernel*>(command.bytes))(block);
}

}  // namespace dynet::detail::gpu
