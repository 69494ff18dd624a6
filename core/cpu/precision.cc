#include "cpu/precision.h"

#include <atomic>
#if defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

namespace dynet::detail {
namespace {

std::atomic<bool> requested = false;

}  // namespace

void set_products_in_bfloat16(bool on) { requested = on; }

bool products_in_bfloat16() { return requested.load(std::memory_order_relaxed); }

bool multiplies_bfloat16() {
#ifdef __x86_64__
  return __builtin_cpu_supports("avx512bf16");
#else
  return false;
#endif
}

bool has_int8_dot_product([[maybe_unused]] std::size_t vector_bytes) {
#if defined(__x86_64__)
  return vector_bytes == 64 ? __builtin_cpu_supports("avx512vnni")
                            : vector_bytes == 32 && __builtin_cpu_supports("avxvnni");
#elif defined(__aarch64__) && defined(__linux__)
  static const bool is_supported = (getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0;
  return is_supported;
#else
  return false;
#endif
}

}  // namespace dynet::detail
