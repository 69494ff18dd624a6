// The kernel that runs LSTM sequences. Unlike the interpreter of commands, it takes a processor's whole shared memory.
#include "cuda/driver.h"
#include "cuda/kernels/sequences.h"
#include "cuda/nvidia/kernel.h"

namespace dynet::detail::gpu {
namespace {

template <class... Kernels>
__device__ void run_step(const Step& step, unsigned block, List<Kernels...> kernels) {
  const auto run = [&](auto kernel) { kernel(block); };
  ((step.kind == kernels.template index_of<Kernels>() ? run(*reinterpret_cast<const Kernels*>(step.command)) : void()),
   ...);
}

__global__ void __launch_bounds__(kBlockSize, 2) run_sequences(const Step* steps, unsigned /*count*/) {
  // The steps divide the grid into consecutive ranges.
  while (blockIdx.x >= steps->start + steps->blocks) ++steps;
  run_step(*steps, blockIdx.x - steps->start, AllSequenceKernels());
}

}  // namespace

const void* get_sequence_kernel() { return reinterpret_cast<const void*>(run_sequences); }

}  // namespace dynet::detail::gpu
