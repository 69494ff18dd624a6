// The object behind a batcher's handle: the request queue, and the graphs in which batches of C requests run.
#pragma once

#include <list>
#include <mutex>

#include "src/graph_box.h"
#include "src/request_queue.h"

namespace dynet::capi {

class Batcher {
 public:
  explicit Batcher(const RequestQueue::Limits& limits) : queue_(limits) {}

  void run_request(const dynetRequest_t& callbacks);
  void run_task(const dynetBatchTask_t& task);
  const RequestQueue& get_queue() const { return queue_; }

 private:
  struct Request;
  class PooledGraph;

  static void run_batch(void* const* requests, DYNET_C_BOOL* succeeded, std::size_t count);

  RequestQueue queue_;
  std::mutex graphs_mutex_;
  /// The graphs that no batch is using. They keep their memory, so it does not grow with the number of client threads.
  std::list<BorrowedHandle<dynetComputationGraph_t>> idle_graphs_;
};

/// A `concurrency` of 0 stands for the number of cores that the process may use.
RequestQueue::Limits make_limits(unsigned max_batch_size, unsigned max_delay_us, unsigned max_queue_size,
                                 unsigned concurrency);
/// Deletes a batcher, unless it is running a request.
void delete_batcher(dynetBatcher_t* handle, const char* name);

}  // namespace dynet::capi
