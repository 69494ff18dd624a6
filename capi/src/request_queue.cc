#include "src/request_queue.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/error.h"

namespace dynet::capi {
namespace {

thread_local bool is_running_batch = false;

template <class Action>
class ScopeExit {
 public:
  explicit ScopeExit(Action action) : action_(std::move(action)) {}
  ScopeExit(const ScopeExit&) = delete;
  ScopeExit& operator=(const ScopeExit&) = delete;
  ~ScopeExit() { action_(); }

 private:
  Action action_;
};

/// Calls the task's function without the lock.
void call_task(const dynetBatchTask_t& task, void* const* requests, DYNET_C_BOOL* succeeded, std::size_t count,
               std::unique_lock<std::mutex>& lock) {
  lock.unlock();
  is_running_batch = true;
  const ScopeExit relock([&] {
    is_running_batch = false;
    lock.lock();
  });
  task.run(requests, succeeded, count);
}

}  // namespace

RequestQueue::RequestQueue(const Limits& limits) : limits_(limits) {
  detail::require(limits.max_batch_size > 0, "max_batch_size must be at least 1");
  detail::require(limits.max_queue_size > 0, "max_queue_size must be at least 1");
}

void RequestQueue::run(const dynetBatchTask_t& task) {
  // It could wait for the batch that this thread is running.
  detail::require<std::runtime_error>(!is_running_batch, "a request cannot submit another request");
  Request request{task, Clock::now() + limits_.max_delay};
  std::unique_lock lock(mutex_);
  detail::require<QueueFullError>(queue_.size() < limits_.max_queue_size, "the queue is full: max_queue_size is ",
                                  limits_.max_queue_size);
  queue_.push_back(&request);
  ++caller_count_;
  const ScopeExit leave([&] {
    --caller_count_;
    // An allocation failed before the batch started.
    if (request.status != Status::Queued) return;
    std::erase(queue_, &request);
    wake_first_request();
  });
  expected_client_count_ = std::max(expected_client_count_, queue_.size() + running_request_count_);
  if (queue_.size() > 1 && has_enough_requests()) wake_first_request();

  wait_for_dispatch(request, lock);
  if (request.status == Status::Queued) run_next_batch(lock);
  if (request.status == Status::NeedsRetry) {
    DYNET_C_BOOL succeeded = DYNET_C_FALSE;
    call_task(task, &task.request, &succeeded, 1, lock);
    count_batch(succeeded != DYNET_C_FALSE ? 1 : 0);
  }
}

void RequestQueue::wait_for_dispatch(Request& request, std::unique_lock<std::mutex>& lock) {
  while (request.status == Status::Queued || request.status == Status::Running) {
    if (request.status == Status::Running || queue_.front() != &request ||
        running_batch_count_ == limits_.concurrency) {
      request.wakeup.wait(lock);
    } else if (has_enough_requests()) {
      return;
    } else if (Clock::now() < request.deadline) {
      request.wakeup.wait_until(lock, request.deadline);
    } else {
      expected_client_count_ = queue_.size() + running_request_count_;
      return;
    }
  }
}

void RequestQueue::run_next_batch(std::unique_lock<std::mutex>& lock) {
  const dynetBatchTask_t task = queue_.front()->task;
  const auto limit = queue_.begin() + static_cast<std::ptrdiff_t>(std::min(queue_.size(), get_target_batch_size()));
  const auto end = std::find_if(queue_.begin(), limit, [&](Request* request) { return request->task.run != task.run; });
  const std::vector<Request*> batch(queue_.begin(), end);
  std::vector<void*> arguments(batch.size());
  std::vector<DYNET_C_BOOL> succeeded(batch.size(), DYNET_C_FALSE);

  queue_.erase(queue_.begin(), end);
  for (std::size_t i = 0; i < batch.size(); ++i) {
    arguments[i] = batch[i]->task.request;
    batch[i]->status = Status::Running;
  }
  ++running_batch_count_;
  running_request_count_ += batch.size();
  wake_first_request();
  const ScopeExit finish([&] {
    --running_batch_count_;
    running_request_count_ -= batch.size();
    count_batch(batch.size() - static_cast<std::size_t>(std::ranges::count(succeeded, DYNET_C_BOOL{DYNET_C_FALSE})));
    wake_first_request();
    for (std::size_t i = 0; i < batch.size(); ++i) {
      batch[i]->status = succeeded[i] != DYNET_C_FALSE || batch.size() == 1 ? Status::Finished : Status::NeedsRetry;
      // Under the lock, because the request is on the stack of a thread that may then return.
      batch[i]->wakeup.notify_one();
    }
  });
  call_task(task, arguments.data(), succeeded.data(), batch.size(), lock);
}

std::size_t RequestQueue::get_target_batch_size() const {
  return std::min((expected_client_count_ + limits_.concurrency - 1) / limits_.concurrency, limits_.max_batch_size);
}

bool RequestQueue::has_enough_requests() const {
  return queue_.size() >=
         std::min({get_target_batch_size(), expected_client_count_ - running_request_count_, limits_.max_queue_size});
}

void RequestQueue::wake_first_request() {
  if (!queue_.empty() && running_batch_count_ < limits_.concurrency) queue_.front()->wakeup.notify_one();
}

void RequestQueue::count_batch(std::size_t succeeded_count) {
  request_count_ += succeeded_count;
  batch_count_ += succeeded_count > 0 ? 1 : 0;
}

RequestQueue::Statistics RequestQueue::get_statistics() const {
  const std::lock_guard lock(mutex_);
  return {queue_.size(), request_count_, batch_count_};
}

bool RequestQueue::is_in_use() const {
  const std::lock_guard lock(mutex_);
  return caller_count_ > 0;
}

}  // namespace dynet::capi
