// All that a device kernel knows of the machine: a block of threads, their shared memory, and access to device memory.
//
// A device kernel is written for the whole block, as a series of `for_each_thread` phases. On a GPU each thread runs it
// by itself. On the simulated GPU of the tests a phase is a loop, and what a thread keeps between phases is an array.
#pragma once

#include <cstddef>
#include <cstdint>

#include "formulas/kernel.h"

#ifdef __CUDACC__
#define DYNET_PRAGMA(text) _Pragma(#text)
#define DYNET_UNROLL(factor) DYNET_PRAGMA(unroll factor)
#else
#define DYNET_UNROLL(factor)
#endif

#ifdef __CUDACC__
#include "cuda/nvidia/block.h"
#else
#include "cuda/kernels/simulated_block.h"
#endif

namespace dynet::detail::gpu {

template <class T>
DYNET_KERNEL T* to_pointer(T* address) {
  return to_pointer<T>(reinterpret_cast<std::uintptr_t>(address));
}

/// Device kernels access shared memory through these two, and tensors through `load` and `store`.
template <class T>
DYNET_KERNEL T load_shared(const T* address) {
  record_read(address, sizeof(T));
  return *address;
}

template <class T>
DYNET_KERNEL void store_shared(T* address, const T& value) {
  *address = value;
  record_write(address, sizeof(T));
}

/// A phase whose writes the block's later phases may read.
template <class F>
DYNET_KERNEL void run_phase(const F& f) {
  for_each_thread(f);
  synchronize_block();
}

/// What one instruction moves between shared memory and registers.
struct alignas(16) Float4 {
  DYNET_KERNEL float& operator[](unsigned index) { return values[index]; }
  DYNET_KERNEL float operator[](unsigned index) const { return values[index]; }

  float values[4];
};

/// The register tile of the matmul kernels.
struct Float4x4 {
  DYNET_KERNEL void add_outer_product(const Float4& left, const Float4& right) {
    DYNET_UNROLL(4)
    for (unsigned column = 0; column < 4; ++column) {
      DYNET_UNROLL(4)
      for (unsigned row = 0; row < 4; ++row) columns[column][row] += left[row] * right[column];
    }
  }

  Float4 columns[4];
};

template <class T>
constexpr T ceil_div(T dividend, T divisor) {
  return (dividend + divisor - 1) / divisor;
}

}  // namespace dynet::detail::gpu
