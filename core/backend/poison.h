// Tells AddressSanitizer which parts of an arena are handed out. In other builds this is nothing.
#pragma once

#include <cstddef>

#ifdef DYNET_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#endif

namespace dynet::detail {

#ifdef DYNET_ADDRESS_SANITIZER
/// The least gap between two allocations.
constexpr std::size_t kPoisonedGap = 32;
[[gnu::always_inline]] inline void poison(void* memory, std::size_t bytes) {
  __asan_poison_memory_region(memory, bytes);
}
[[gnu::always_inline]] inline void unpoison(void* memory, std::size_t bytes) {
  __asan_unpoison_memory_region(memory, bytes);
}
#else
constexpr std::size_t kPoisonedGap = 0;
[[gnu::always_inline]] inline void poison(void* /*memory*/, std::size_t /*bytes*/) {}
[[gnu::always_inline]] inline void unpoison(void* /*memory*/, std::size_t /*bytes*/) {}
#endif

}  // namespace dynet::detail
