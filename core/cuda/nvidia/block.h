// The primitives of cuda/kernels/block.h on an NVIDIA GPU. Only that header includes this one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "cuda/kernels/block_size.h"
#include "formulas/kernel.h"

namespace dynet::detail::gpu {

template <class T>
struct PerThread {
  DYNET_KERNEL T& operator[](unsigned /*thread*/) { return value; }
  DYNET_KERNEL const T& operator[](unsigned /*thread*/) const { return value; }

  T value;
};

template <class F>
DYNET_KERNEL void for_each_thread(const F& f) {
  f(threadIdx.x);
}

DYNET_KERNEL inline void synchronize_block() { __syncthreads(); }

/// Whether the flag of any thread of the block is set.
DYNET_KERNEL inline bool is_any_set(PerThread<bool> flags) { return __syncthreads_or(flags.value) != 0; }

/// A barrier of several blocks, which returns once `counter` has counted `arrival_count` arrivals in total.
DYNET_KERNEL inline void synchronize_blocks(std::uint32_t* counter, std::uint32_t arrival_count) {
  __syncthreads();
  if (threadIdx.x == 0) {
    asm volatile("red.release.gpu.add.u32 [%0], 1;" ::"l"(counter) : "memory");
    for (std::uint32_t count = 0; count < arrival_count;)
      asm volatile("ld.acquire.gpu.u32 %0, [%1];" : "=r"(count) : "l"(counter) : "memory");
  }
  __syncthreads();
}

DYNET_KERNEL inline void* get_shared_memory() {
  alignas(16) extern __shared__ std::byte shared_memory[];
  return shared_memory;
}

/// Gives each thread the value of the thread whose index differs in `mask`, which is below `kWarpSize`.
template <class T>
DYNET_KERNEL PerThread<T> shuffle_xor(PerThread<T> values, unsigned mask) {
  std::uint32_t words[sizeof(T) / sizeof(std::uint32_t)];
  memcpy(words, &values, sizeof values);
  for (std::uint32_t& word : words) word = __shfl_xor_sync(~0U, word, mask);
  memcpy(&values, words, sizeof values);
  return values;
}

template <class T>
DYNET_KERNEL T* to_pointer(std::uintptr_t address) {
  return reinterpret_cast<T*>(address);
}

// These name the address space, so that the compiler knows that a store does not alias the command in shared memory.
// With `__cvta_global_to_generic` instead, nvcc 13.0 never finishes compiling some loops.
DYNET_KERNEL inline float load(const float* address) {
  float value;
  asm volatile("ld.global.f32 %0, [%1];" : "=f"(value) : "l"(address));
  return value;
}

DYNET_KERNEL inline void store(float* address, float value) {
  asm volatile("st.global.f32 [%0], %1;" ::"l"(address), "f"(value));
}

/// For tables, which do not change during a launch.
template <class T>
DYNET_KERNEL T load_constant(const T* address) {
  return __ldg(address);
}

DYNET_KERNEL inline void record_read(const void* /*address*/, std::size_t /*bytes*/) {}
DYNET_KERNEL inline void record_write(void* /*address*/, std::size_t /*bytes*/) {}

}  // namespace dynet::detail::gpu
