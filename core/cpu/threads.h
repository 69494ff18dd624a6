// Runs large kernels on several threads.
//
// Where a range is cut, and whether it is cut at all, depends on the number of threads and on what else the machine is
// doing. So a body must give the same bits for any cut: it splits results, never a sum.
#pragma once

#include <cstddef>

namespace dynet::detail {

/// Work is counted in floats that a simple loop reads or writes, or in pairs of vector multiply-adds. This much takes
/// about 25 microseconds. With less, moving operands and results between two cores' caches costs what the second gains.
constexpr std::size_t kMinParallelWork = 128 << 10;

struct RangeBody {
  void (*call)(const void* state, std::size_t begin, std::size_t end) noexcept;
  const void* state;
};

/// `parallel_for`, for work that is large enough.
void parallel_for_range(std::size_t count, std::size_t work, RangeBody body);

/// Calls `body(begin, end)` for disjoint ranges that cover [0, count). `work` is that of all of them together. The body
/// must not throw. It runs in the caller's floating-point mode and may use `thread_scratch`. A nested call runs inline.
template <class Body>
[[gnu::always_inline]] inline void parallel_for(std::size_t count, std::size_t work, const Body& body) {
  if (work < 2 * kMinParallelWork || count < 2) return body(std::size_t{0}, count);
  parallel_for_range(count, work,
                     {[](const void* state, std::size_t begin, std::size_t end) noexcept {
                        (*static_cast<const Body*>(state))(begin, end);
                      },
                      &body});
}

constexpr unsigned kMaxThreads = 256;

/// The most threads that one kernel runs on, the caller included. 0 stands for the cores that the process may use.
void set_thread_limit(unsigned limit);
/// That limit, or the calling thread's own if it is lower.
unsigned thread_limit();

/// Lowers the limit for the kernels that the calling thread starts. A `limit` of 0 changes nothing.
class ThreadLimitScope {
 public:
  explicit ThreadLimitScope(unsigned limit) : saved_limit_(limit != 0 ? exchange_own_limit(limit) : 0) {}
  ThreadLimitScope(const ThreadLimitScope&) = delete;
  ThreadLimitScope& operator=(const ThreadLimitScope&) = delete;
  ~ThreadLimitScope() {
    if (saved_limit_ != 0) exchange_own_limit(saved_limit_);
  }

 private:
  static unsigned exchange_own_limit(unsigned limit) noexcept;

  unsigned saved_limit_;
};

}  // namespace dynet::detail
