#include "src/batcher.h"

#include <exception>
#include <span>

#include "base/system.h"

namespace dynet::capi {
namespace {

/// Call within `catch (...)`. Rethrows the forced unwind of `pthread_exit`, which has no `exception_ptr`.
std::exception_ptr capture_exception() {
  if (std::current_exception() == nullptr) throw;
  return std::current_exception();
}

}  // namespace

struct Batcher::Request {
  Batcher& batcher;
  dynetRequest_t callbacks;
  /// Of the latest attempt.
  Expression output;
  std::exception_ptr error;

  /// Runs one stage of the request, unless an earlier one has failed.
  template <class Stage>
  void attempt(const Stage& stage) {
    try {
      if (!error) stage();
    } catch (...) {
      error = capture_exception();
    }
  }
};

/// An empty graph in inference mode, which returns to the batcher's pool at the end of the scope.
class Batcher::PooledGraph {
 public:
  explicit PooledGraph(Batcher& batcher) : batcher_(batcher) {
    {
      const std::lock_guard lock(batcher.graphs_mutex_);
      auto& idle = batcher.idle_graphs_;
      if (!idle.empty()) entry_.splice(entry_.end(), idle, idle.begin());
    }
    if (entry_.empty()) entry_.emplace_back();
    GraphBox& graph = object(get_handle(), "cg");
    graph.set_inference(true);
    graph.set_immediate_compute(false);
    graph.set_owns_expressions(true);
  }
  PooledGraph(const PooledGraph&) = delete;
  PooledGraph& operator=(const PooledGraph&) = delete;
  ~PooledGraph() {
    try {
      // An idle graph must not reference parameters, or their next update would copy them.
      object(get_handle(), "cg").clear_with_handles();
    } catch (const std::exception&) {
      return;  // The graph is deleted instead.
    }
    const std::lock_guard lock(batcher_.graphs_mutex_);
    batcher_.idle_graphs_.splice(batcher_.idle_graphs_.begin(), entry_);
  }

  dynetComputationGraph_t* get_handle() const { return entry_.front().handle(); }

 private:
  Batcher& batcher_;
  /// One node of the pool's list, so that returning it allocates nothing.
  std::list<BorrowedHandle<dynetComputationGraph_t>> entry_;
};

void Batcher::run_batch(void* const* requests, DYNET_C_BOOL* succeeded, std::size_t count) {
  const auto get_request = [&](std::size_t index) -> Request& { return *static_cast<Request*>(requests[index]); };
  const PooledGraph graph(get_request(0).batcher);
  for (std::size_t i = 0; i < count; ++i) {
    Request& request = get_request(i);
    request.error = nullptr;
    request.attempt([&] {
      dynetExpression_t* output = nullptr;
      const CallbackErrorScope errors;
      errors.check(request.callbacks.build(request.callbacks.data, graph.get_handle(), &output), "build");
      request.output = object(output, "the output of the build callback");
      detail::require(!request.output.is_stale() && request.output.pg == &object(graph.get_handle(), "cg"),
                      "the output of the build callback is not a node of the graph that it was given");
    });
  }
  // The last output comes first, because its evaluation computes all earlier nodes in one pass.
  for (std::size_t i = count; i-- > 0;) {
    Request& request = get_request(i);
    if (request.error) continue;
    const dynetTensor_t* value = nullptr;
    request.attempt([&] { value = GraphBox::of(request.output).get_borrowed_value(request.output); });
    // The cause may be in any earlier request.
    if (request.error) return;
    request.attempt([&] {
      const CallbackErrorScope errors;
      errors.check(request.callbacks.read(request.callbacks.data, value), "read");
      succeeded[i] = DYNET_C_TRUE;
    });
  }
}

void Batcher::run_request(const dynetRequest_t& callbacks) {
  detail::require(callbacks.build != nullptr, "the build callback of request is null");
  detail::require(callbacks.read != nullptr, "the read callback of request is null");
  Request request{*this, callbacks};
  queue_.run({run_batch, &request});
  if (request.error) std::rethrow_exception(request.error);
}

void Batcher::run_task(const dynetBatchTask_t& task) {
  detail::require(task.run != nullptr, "the run callback of task is null");
  queue_.run(task);
}

RequestQueue::Limits make_limits(unsigned max_batch_size, unsigned max_delay_us, unsigned max_queue_size,
                                 unsigned concurrency) {
  return {max_batch_size, std::chrono::microseconds(max_delay_us), max_queue_size,
          concurrency > 0 ? concurrency : std::max(detail::granted_cores(), 1U)};
}

void delete_batcher(dynetBatcher_t* handle, const char* name) {
  detail::require<std::runtime_error>(!box(handle, name).get_queue().is_in_use(), name, " has unfinished requests");
  destroy(handle, name);
}

}  // namespace dynet::capi
