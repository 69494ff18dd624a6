// The batcher's scheduler. It has no threads of its own: the thread whose request is first in the queue takes a batch
// from the queue and runs it, while the threads of the other requests in that batch block.
#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <mutex>
#include <stdexcept>

#include "dynet_c/callbacks.h"

namespace dynet::capi {

class QueueFullError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class RequestQueue {
 public:
  struct Limits {
    std::size_t max_batch_size;
    std::chrono::microseconds max_delay;
    std::size_t max_queue_size;
    /// The maximum number of batches that run at once.
    std::size_t concurrency;
  };
  struct Statistics {
    std::size_t queue_size;
    /// The requests that succeeded, and the batches that contained them.
    std::uint64_t request_count, batch_count;
  };

  explicit RequestQueue(const Limits& limits);

  /// Blocks until the task has run. If it does not succeed in a batch with others, it runs again alone on this thread,
  /// so a failure is always the task's own and is observed by its own thread.
  void run(const dynetBatchTask_t& task);
  Statistics get_statistics() const;
  /// Whether a thread is inside `run`.
  bool is_in_use() const;

 private:
  using Clock = std::chrono::steady_clock;
  enum class Status { Queued, Running, Finished, NeedsRetry };
  struct Request {
    dynetBatchTask_t task;
    Clock::time_point deadline;
    Status status = Status::Queued;
    std::condition_variable wakeup;
  };

  /// Returns once `request` has finished, or is first in the queue and should start a batch.
  void wait_for_dispatch(Request& request, std::unique_lock<std::mutex>& lock);
  void run_next_batch(std::unique_lock<std::mutex>& lock);
  /// The batch size that divides the expected clients evenly among the concurrent batches.
  std::size_t get_target_batch_size() const;
  bool has_enough_requests() const;
  void wake_first_request();
  void count_batch(std::size_t succeeded_count);

  const Limits limits_;
  mutable std::mutex mutex_;
  std::deque<Request*> queue_;
  std::size_t running_batch_count_ = 0, running_request_count_ = 0, caller_count_ = 0;
  /// The peak number of queued and running requests since a delay last expired. A batch waits only for requests that
  /// this predicts, so a single client never waits.
  std::size_t expected_client_count_ = 0;
  std::uint64_t request_count_ = 0, batch_count_ = 0;
};

}  // namespace dynet::capi
