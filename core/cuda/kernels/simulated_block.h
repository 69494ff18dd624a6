// The primitives of cuda/kernels/block.h on the simulated GPU. Only that header includes this one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "cuda/kernels/block_size.h"

namespace dynet::detail::gpu {

template <class T>
struct PerThread {
  T& operator[](unsigned thread) { return values[thread]; }
  const T& operator[](unsigned thread) const { return values[thread]; }

  T values[kBlockSize];
};

// The simulated GPU defines these, and detects races in them.
void synchronize_block();
void synchronize_blocks(std::uint32_t* counter, std::uint32_t arrival_count);
void* get_shared_memory();
void record_read(const void* address, std::size_t bytes);
void record_write(void* address, std::size_t bytes);
/// It is `kBlockSize` between phases.
extern unsigned running_thread;

/// In descending order, so that a device kernel which depends on the order of threads gives a wrong result.
template <class F>
void for_each_thread(const F& f) {
  for (unsigned thread = kBlockSize; thread-- > 0;) f(running_thread = thread);
  running_thread = kBlockSize;
}

template <class T>
PerThread<T> shuffle_xor(const PerThread<T>& values, unsigned mask) {
  PerThread<T> results;
  for (unsigned thread = 0; thread < kBlockSize; ++thread) results[thread] = values[thread ^ (mask % kWarpSize)];
  return results;
}

inline bool is_any_set(const PerThread<bool>& flags) { return std::memchr(flags.values, true, kBlockSize) != nullptr; }

/// Simulated device addresses have this bit, so host code faults on them, as a device kernel does on a host address.
constexpr std::uintptr_t kSimulatedBit = std::uintptr_t{1} << 54;

template <class T>
T* to_pointer(std::uintptr_t address) {
  return reinterpret_cast<T*>(address ^ kSimulatedBit);  // NOLINT(performance-no-int-to-ptr)
}

inline float load(const float* address) {
  record_read(address, sizeof(float));
  return *address;
}

inline void store(float* address, float value) {
  *address = value;
  record_write(address, sizeof(float));
}

template <class T>
T load_constant(const T* address) {
  return *address;
}

}  // namespace dynet::detail::gpu
