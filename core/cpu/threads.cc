// The pool is our own because a recurrent step lasts tens of microseconds. General pools allocate and queue each task,
// and hand it to any thread; here a part goes to the thread that had it last time, whose cache still holds its rows.
#include "cpu/threads.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "base/system.h"
#include "cpu/cpu.h"

namespace dynet::detail {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// Waking a thread takes longer than the gap between two kernels of a graph, so it stays awake for this long.
constexpr auto kAwakeTime = 400us;
/// How long kernels run inline once the cores have proved to be in demand.
constexpr auto kPause = 20ms;
/// Waking the workers costs more than they gain on a few short jobs. They join a series of jobs at this much work.
constexpr std::size_t kMinRecentWork = 12 * kMinParallelWork;
/// A long job is cut finer than one part per thread, so that a thread that falls behind can be helped out.
constexpr std::size_t kWorkPerPiece = 6 * kMinParallelWork, kMaxPiecesPerThread = 4;

/// Spins until `done()` or for `limit`, and soon starts to let other threads have the core.
template <class Done>
bool spin_until(Clock::duration limit, const Done& done) {
  const auto deadline = Clock::now() + limit;
  for (unsigned turn = 0; !done(); ++turn) {
    if (turn % 128 != 127) {
#ifdef __x86_64__
      __builtin_ia32_pause();
#elif defined(__aarch64__)
      asm volatile("yield");
#endif
    } else if (Clock::now() < deadline) {
      std::this_thread::yield();
    } else {
      return false;
    }
  }
  return true;
}

thread_local bool is_worker = false;
/// A program that names a number of threads has them from its first large kernel on, whatever the clock says.
std::atomic<bool> waits_for_recent_work = true;

class Pool {
 public:
  /// Returns false if the caller has to do it all.
  bool run(std::size_t count, std::size_t work, RangeBody body) {
    const auto start = Clock::now();
    // Two callers are a server, whose own threads want the cores.
    const auto caller = std::this_thread::get_id();
    if (const auto previous = last_caller_.load(std::memory_order_relaxed); previous != caller) {
      last_caller_.store(caller, std::memory_order_relaxed);
      if (previous != std::thread::id()) pause_from(start);
    }
    if (start < resume_at_.load(std::memory_order_relaxed) || busy_.exchange(true, std::memory_order_acquire))
      return false;
    recent_work_ = std::min(kMinRecentWork, work + (start - latest_job_ < 2 * kAwakeTime ? recent_work_ : 0));
    latest_job_ = start;
    if (recent_work_ < kMinRecentWork && waits_for_recent_work.load(std::memory_order_relaxed)) {
      busy_.store(false, std::memory_order_release);
      return false;
    }

    const std::size_t threads = start_workers(std::min({std::size_t{thread_limit()}, count, work / kMinParallelWork}));
    const std::size_t each =
        std::clamp<std::size_t>(std::min(work / kWorkPerPiece, count) / threads, 1, kMaxPiecesPerThread);
    Backend& cpu = get_narrowest_cpu_backend();
    job_ = {body, count, threads * each, cpu.enter()};
    cpu.leave(job_.mode);
    unfinished_.store(job_.pieces, std::memory_order_relaxed);
    threads_.store(threads, std::memory_order_relaxed);
    for (std::size_t slot = 0; slot < threads; ++slot) slots_[slot].pieces.store(slot * each << 32 | (slot + 1) * each);
    for (std::size_t slot = 1; slot < threads; ++slot) slots_[slot].wake();

    work_from(0, nullptr);
    const auto finished = [&] { return unfinished_.load(std::memory_order_acquire) == 0; };
    if (!finished() && !spin_until(2 * (Clock::now() - start) + 500us, finished)) {
      // A worker has lost its core to another program.
      while (!finished()) std::this_thread::sleep_for(50us);
      pause_from(Clock::now());
    }
    latest_job_ = Clock::now();
    busy_.store(false, std::memory_order_release);
    return true;
  }

 private:
  struct Job {
    RangeBody body;
    std::size_t count, pieces;
    std::uint64_t mode;
  };

  /// The caller has slot 0.
  struct alignas(128) WorkerSlot {
    bool has_piece() const {
      const std::uint64_t range = pieces.load();
      return range >> 32 != (range & UINT32_MAX);
    }
    void wake() {
      if (!is_sleeping.load()) return;
      const std::lock_guard guard(lock);
      is_notified = true;
      condition.notify_one();
    }
    void wait() {
      if (spin_until(kAwakeTime, [&] { return has_piece(); })) return;
      std::unique_lock guard(lock);
      is_sleeping = true;
      // It gets up even if others have taken its pieces meanwhile, to be ready for the next job.
      condition.wait(guard, [&] { return is_notified || has_piece(); });
      is_sleeping = is_notified = false;
    }

    /// The next piece in the high half, and the end in the low. Whoever takes a piece may read the job, which lasts
    /// until that piece is finished.
    std::atomic<std::uint64_t> pieces = 0;
    std::atomic<bool> is_sleeping = false;
    bool is_notified = false;
    std::mutex lock;
    std::condition_variable condition;
  };

  void pause_from(Clock::time_point now) { resume_at_.store(now + kPause, std::memory_order_relaxed); }

  /// Does a slot's own pieces, then those that others have not begun. A worker passes the back end, to set its mode.
  void work_from(std::size_t own, Backend* cpu) {
    const std::size_t threads = threads_.load(std::memory_order_relaxed);
    for (std::size_t i = 0; i < threads; ++i) {
      std::atomic<std::uint64_t>& pieces = slots_[(own + i) % threads].pieces;
      for (std::uint64_t range = pieces.load(); range >> 32 != (range & UINT32_MAX); range = pieces.load()) {
        if (!pieces.compare_exchange_weak(range, range + (std::uint64_t{1} << 32))) continue;
        const std::size_t piece = range >> 32;
        if (cpu != nullptr) cpu->leave(job_.mode);
        job_.body.call(job_.body.state, job_.count * piece / job_.pieces, job_.count * (piece + 1) / job_.pieces);
        unfinished_.fetch_sub(1, std::memory_order_release);
      }
    }
  }

  void serve(std::size_t slot) noexcept {
    is_worker = true;
    try {
      thread_scratch();
    } catch (const std::exception&) {
      return;  // The others take its pieces.
    }
    for (Backend& cpu = get_narrowest_cpu_backend();; work_from(slot, &cpu)) slots_[slot].wait();
  }

  /// Returns how many of the requested threads there are.
  std::size_t start_workers(std::size_t requested) noexcept {
    if (requested <= started_) return requested;
    try {
      for (; started_ < requested; ++started_) start_background_thread([this, slot = started_] { serve(slot); });
    } catch (const std::exception&) {
      pause_from(Clock::now());
    }
    return started_;
  }

  std::atomic<std::thread::id> last_caller_;
  std::atomic<Clock::time_point> resume_at_;
  std::atomic<bool> busy_ = false;
  std::size_t started_ = 1, recent_work_ = 0;
  Clock::time_point latest_job_;
  alignas(128) Job job_{};
  std::atomic<std::size_t> threads_ = 1;
  alignas(128) std::atomic<std::size_t> unfinished_ = 0;
  std::array<WorkerSlot, kMaxThreads> slots_;
};

/// Never destroyed: its workers sleep until the process ends. A child of `fork` has none of them, and starts afresh.
Pool& pool() {
  alignas(Pool) static std::byte storage[sizeof(Pool)];
  static Pool* const instance = [] {
    call_after_fork([] { new (storage) Pool; });
    return new (storage) Pool;
  }();
  return *std::launder(instance);
}

std::atomic<unsigned> chosen_limit = 0;
thread_local unsigned own_limit = kMaxThreads;

}  // namespace

void set_thread_limit(unsigned limit) {
  waits_for_recent_work = limit == 0;
  chosen_limit = std::clamp(limit == 0 ? granted_cores() : limit, 1U, kMaxThreads);
}

unsigned thread_limit() { return std::clamp(chosen_limit.load(std::memory_order_relaxed), 1U, own_limit); }

unsigned ThreadLimitScope::exchange_own_limit(unsigned limit) noexcept { return std::exchange(own_limit, limit); }

void parallel_for_range(std::size_t count, std::size_t work, RangeBody body) {
  // The body cannot report that there is no memory for this.
  thread_scratch();
  if (thread_limit() == 1 || is_worker || !pool().run(count, work, body)) body.call(body.state, 0, count);
}

}  // namespace dynet::detail
