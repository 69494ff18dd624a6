// The dimensions of a block of threads.
#pragma once

#include <cstddef>

namespace dynet::detail::gpu {

constexpr unsigned kBlockSizeLog2 = 8, kBlockSize = 1U << kBlockSizeLog2, kWarpSizeLog2 = 5, kWarpSize = 32;
/// The size of the shared memory of a block that runs commands. The tiled matmul needs the most.
constexpr std::size_t kSharedBytes = 20 << 10;

}  // namespace dynet::detail::gpu
