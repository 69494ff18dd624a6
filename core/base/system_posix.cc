#ifndef _WIN32
#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <thread>
#include <utility>

#include "base/cpu_quota.h"
#include "base/system.h"

namespace dynet::detail {
namespace {

#ifdef __x86_64__
constexpr std::size_t kPage = 4096;
#else
/// The largest that arm64 kernels use. Only whole pages can be unmapped.
constexpr std::size_t kPage = 65536;
#endif
constexpr std::size_t kHugePage = std::size_t{2} << 20;

std::size_t round_up(std::size_t bytes, std::size_t unit) { return (bytes + unit - 1) / unit * unit; }

class SignalsBlocked {
 public:
  SignalsBlocked() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &saved_);
  }
  SignalsBlocked(const SignalsBlocked&) = delete;
  SignalsBlocked& operator=(const SignalsBlocked&) = delete;
  ~SignalsBlocked() { pthread_sigmask(SIG_SETMASK, &saved_, nullptr); }

 private:
  sigset_t saved_{};
};

}  // namespace

/// Aligned to a huge page: with small pages, walking a matrix row misses the TLB at every column.
void* map_memory(std::size_t bytes) {
  bytes = round_up(bytes, kPage);
  void* mapped = mmap(nullptr, bytes + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) return nullptr;
  const auto address = reinterpret_cast<std::uintptr_t>(mapped);
  const std::size_t lead = round_up(address, kHugePage) - address;
  std::byte* memory = static_cast<std::byte*>(mapped) + lead;
  if (lead > 0) munmap(mapped, lead);
  munmap(memory + bytes, kHugePage - lead);
  madvise(memory, bytes, MADV_HUGEPAGE);
  return memory;
}

void unmap_memory(void* memory, std::size_t bytes) noexcept { munmap(memory, round_up(bytes, kPage)); }

void trim_heap() noexcept {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

unsigned granted_cores() {
  cpu_set_t allowed;
  const unsigned cores =
      sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : std::thread::hardware_concurrency();
  return std::min(cores, cgroup::read_cpu_quota());
}

void start_background_thread(std::function<void()> body) {
  // A new thread inherits the mask.
  const SignalsBlocked blocked;
  std::thread(std::move(body)).detach();
}

void call_after_fork(void (*handler)()) { pthread_atfork(nullptr, nullptr, handler); }

void call_around_fork(void (*before)(), void (*after)()) { pthread_atfork(before, after, after); }

}  // namespace dynet::detail
#endif
