/* The structures through which the library calls the client's functions. */
#ifndef DYNET_C_CALLBACKS_H_
#define DYNET_C_CALLBACKS_H_

#include <dynet_c/define.h>

struct dynetComputationGraph;
struct dynetExpression;
struct dynetTensor;

/* A user-defined operation; see dynetApplyCustom.
 *
 * Buffers are in host memory, hold whole nodes with their batches, and last for the call. `xs[k]` has `sizes[k]`
 * elements; `y` and `dy` have `size`. A callback returns null, or a message, which is copied into the error of the call
 * that ran it. Any call on the graph that is running the callback fails. */
typedef struct dynetCallbacks {
  /* Fills `y`, which starts as zeros. */
  const char* (*forward)(void* data, const float* const* xs, const size_t* sizes, size_t n, float* y, size_t size);
  /* Fills `dx`, which starts as zeros, with the gradient of operand `i`. If null, no gradient passes. */
  const char* (*backward)(void* data, const float* const* xs, const size_t* sizes, size_t n, const float* y,
                          const float* dy, size_t size, size_t i, float* dx);
  /* Called once for each successful dynetApplyCustom, when its node is removed. May be null. */
  void (*release)(void* data);
  void* data;
} dynetCallbacks_t;

/* One request to a batcher; see dynetRunBatcherRequest.
 *
 * The callbacks may run on the thread of any request in the batch. They run a second time, alone on the submitting
 * thread, if the batch fails. Each returns DYNET_C_OK, or the status of the library call that failed. */
typedef struct dynetRequest {
  /* Adds the request's nodes to `cg` and stores its result in `*output`. The graph is shared with the other requests,
   * is in inference mode and owns its expression handles. */
  DYNET_C_STATUS (*build)(void* data, struct dynetComputationGraph* cg, struct dynetExpression** output);
  /* Copies what the caller needs from the value of `*output`, which is valid only during this call. */
  DYNET_C_STATUS (*read)(void* data, const struct dynetTensor* value);
  void* data;
} dynetRequest_t;

/* One request of a language binding; see dynetRunBatcherTask. A batch contains only tasks with the same `run`. */
typedef struct dynetBatchTask {
  /* Runs `n` requests together, on the thread of `requests[0]`, and sets `succeeded[i]`, which is initially false, for
   * each one that succeeds. If `n` is above 1, each of the others is then run alone on its own thread. */
  void (*run)(void* const* requests, DYNET_C_BOOL* succeeded, size_t n);
  void* request;
} dynetBatchTask_t;

#endif /* DYNET_C_CALLBACKS_H_ */
