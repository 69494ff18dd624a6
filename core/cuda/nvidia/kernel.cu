// The kernel that interprets commands.
#include <cooperative_groups.h>

#include <algorithm>
#include <utility>

#include "cuda/kernels/all.h"
#include "cuda/nvidia/kernel.h"

namespace dynet::detail::gpu {
namespace {

/// That leaves 64 registers to a thread.
constexpr int kBlocksPerProcessor = 4;

__shared__ Command current;

/// Functions of their own keep the time to compile linear in their number.
template <class DeviceKernel>
__device__ __noinline__ void run_current(std::size_t block) {
  run_block<DeviceKernel>(current, block);
}

// Finding a device kernel by its number in this way takes far less time and memory to compile than
// `std::tuple_element`.
template <std::size_t Kind, class DeviceKernel>
struct Numbered {};
template <class Kinds, class DeviceKernels>
struct NumberedList;
template <std::size_t... Kinds, class... DeviceKernels>
struct NumberedList<std::index_sequence<Kinds...>, List<DeviceKernels...>> : Numbered<Kinds, DeviceKernels>... {};
struct AllNumbered : NumberedList<std::make_index_sequence<AllDeviceKernels::size>, AllDeviceKernels> {};

template <std::size_t Kind, class DeviceKernel>
__device__ __forceinline__ void run_numbered(const Numbered<Kind, DeviceKernel>* /*kernel*/, std::size_t block) {
  run_current<DeviceKernel>(block);
}

/// A binary search, so that the calls are direct. Through a pointer, each would save and restore some thirty registers.
template <unsigned Begin, unsigned End>
__device__ __forceinline__ void dispatch(unsigned kind, std::size_t block) {
  constexpr unsigned kMiddle = (Begin + End) / 2;
  if constexpr (kMiddle == Begin) {
    run_numbered<Begin>(static_cast<const AllNumbered*>(nullptr), block);
  } else if (kind < kMiddle) {
    dispatch<Begin, kMiddle>(kind, block);
  } else {
    dispatch<kMiddle, End>(kind, block);
  }
}

/// The barrier of all blocks, in two halves. What a block does between them hides in the wait for the others.
class GridBarrier {
 public:
  __device__ void arrive() {
    if (has_arrived_) wait();
    token_ = cooperative_groups::this_grid().barrier_arrive();
    has_arrived_ = true;
  }
  /// It is a barrier of the block in any case.
  __device__ void wait() {
    has_arrived_ ? cooperative_groups::this_grid().barrier_wait(std::move(token_)) : __syncthreads();
    has_arrived_ = false;
  }

 private:
  cooperative_groups::grid_group::arrival_token token_{};
  bool has_arrived_ = false;
};

__global__ void __launch_bounds__(kBlockSize, kBlocksPerProcessor) run_commands(const Step* all, unsigned count) {
  constexpr unsigned kPieces = sizeof(Command) / sizeof(uint4);
  static_assert(kPieces <= kBlockSize);
  __shared__ Step steps[kBlockSize];
  GridBarrier grid;
  for (unsigned done = 0; done < count; ++done) {
    if (done % kBlockSize == 0) {
      __syncthreads();
      if (done + threadIdx.x < count) steps[threadIdx.x] = all[done + threadIdx.x];
      __syncthreads();
    }
    const Step step = steps[done % kBlockSize];
    if (step.starts_level && done > 0 && gridDim.x > 1) grid.arrive();
    const unsigned first_block = step.first_block(blockIdx.x, gridDim.x);
    if (first_block >= step.blocks) continue;
    if (threadIdx.x < kPieces)
      reinterpret_cast<uint4*>(&current)[threadIdx.x] =
          reinterpret_cast<const uint4*>(to_pointer(step.command))[threadIdx.x];
    grid.wait();
    // With this loop in a device kernel's function, the compiler would keep all of the command in registers, and run
    // out of them.
    for (std::size_t block = first_block, end = get_block_count(current); block < end; block += gridDim.x)
      dispatch<0, AllDeviceKernels::size>(step.kind, block);
    __syncthreads();
  }
  grid.wait();
}

}  // namespace

const void* get_command_kernel() { return reinterpret_cast<const void*>(run_commands); }

int get_min_architecture() { return std::min({__CUDA_ARCH_LIST__}) / 10; }

}  // namespace dynet::detail::gpu
