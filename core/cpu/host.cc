// Host memory and the floating-point mode.
#include <cstdlib>
#include <cstring>
#ifdef __x86_64__
#include <xmmintrin.h>
#endif

#include "backend/memory.h"
#include "base/error.h"
#include "base/system.h"
#include "cpu/cpu.h"
#include "dynet/except.h"

namespace dynet::detail {
namespace {

constexpr std::size_t kCacheLine = 64;
/// From here on, memory comes from the system and goes back to it.
constexpr std::size_t kMappedBytes = std::size_t{1} << 20;

/// Aligned by hand, with the lead in the byte before it. The GNU C library cannot use a freed block of `aligned_alloc`
/// for the next request of the same size, so a loop of them can grow the heap without end.
void* heap_memory(std::size_t bytes) {
  auto* const block = static_cast<unsigned char*>(std::calloc(bytes + kCacheLine, 1));
  if (block == nullptr) return nullptr;
  const std::size_t lead = kCacheLine - reinterpret_cast<std::uintptr_t>(block) % kCacheLine;
  block[lead - 1] = static_cast<unsigned char>(lead);
  return block + lead;
}

}  // namespace

BackendTraits CpuBackend::get_traits() noexcept { return {.attention_kernels = &get_attention_kernels()}; }

void* CpuBackend::allocate(std::size_t bytes) {
  const bool mapped = bytes >= kMappedBytes;
  void* memory = mapped ? map_memory(bytes) : heap_memory(bytes);
  require<out_of_memory>(memory != nullptr, "out of memory: cannot allocate ", bytes, " bytes on the CPU");
  return memory;
}

void CpuBackend::release(void* memory, std::size_t bytes) noexcept {
  if (bytes >= kMappedBytes) {
    unmap_memory(memory, bytes);
  } else {
    auto* const start = static_cast<unsigned char*>(memory);
    std::free(start - start[-1]);
  }
}

void CpuBackend::upload(float* device, const void* host, std::size_t count) {
  if (count > 0) std::memcpy(device, host, count * sizeof(float));
}

void CpuBackend::download(float* host, const float* device, std::size_t count) { upload(host, device, count); }

#ifdef __x86_64__
std::uint64_t CpuBackend::enter() noexcept {
  // Flush to zero, denormals are zero, round to nearest, and no traps: the idle lanes of a vector may hold anything.
  constexpr unsigned kKernelMode = 0x8000 | 0x0040 | _MM_MASK_MASK;
  const unsigned saved = _mm_getcsr();
  _mm_setcsr(kKernelMode | (saved & _MM_EXCEPT_MASK));
  return saved;
}

void CpuBackend::leave(std::uint64_t saved) noexcept { _mm_setcsr(static_cast<unsigned>(saved)); }
#elif defined(__aarch64__)
std::uint64_t CpuBackend::enter() noexcept {
  // Flush to zero. The other bits are clear for rounding to nearest and no traps.
  constexpr std::uint64_t kKernelMode = 1 << 24;
  std::uint64_t saved = 0;
  asm volatile("mrs %0, fpcr" : "=r"(saved));
  leave(kKernelMode);
  return saved;
}

void CpuBackend::leave(std::uint64_t saved) noexcept { asm volatile("msr fpcr, %0" : : "r"(saved) : "memory"); }
#else
std::uint64_t CpuBackend::enter() noexcept { return 0; }
void CpuBackend::leave(std::uint64_t /*saved*/) noexcept {}
#endif

float* thread_scratch() {
  thread_local const Buffer scratch(get_narrowest_cpu_backend(), kScratchFloats * sizeof(float));
  return scratch.data();
}

}  // namespace dynet::detail
