/* Generated from capi/spec by scripts/generate. Do not edit. */
/* The request batcher, which evaluates the requests of concurrent threads together in one graph. */
#ifndef DYNET_C_BATCHER_H_
#define DYNET_C_BATCHER_H_

#include <dynet_c/callbacks.h>
#include <dynet_c/define.h>

/* Collects concurrent requests into batches. Any number of threads may use it at once. */
typedef struct dynetBatcher dynetBatcher_t;

/* Creates a batcher. A batch has at most `max_batch_size` requests, and waits at most `max_delay_us` microseconds
 * for them to arrive. At most `max_queue_size` requests may wait, and at most `concurrency` batches run at once; 0
 * means one per core. */
DYNET_C_API DYNET_C_STATUS dynetCreateBatcher(uint32_t max_batch_size, uint32_t max_delay_us, uint32_t max_queue_size,
    uint32_t concurrency, dynetBatcher_t **newobj);

/* Deletes the batcher and its graphs. It fails while a request is unfinished. */
DYNET_C_API DYNET_C_STATUS dynetDeleteBatcher(dynetBatcher_t *batcher);

/* Runs the request in a batch with those of other threads, and blocks until it has finished. An error is always this
 * request's own. If the queue is full, the call fails immediately with the error kind `DYNET_C_QUEUE_FULL`. */
DYNET_C_API DYNET_C_STATUS dynetRunBatcherRequest(dynetBatcher_t *batcher, const dynetRequest_t *request);

/* Returns the form of `dynetRunBatcherRequest` for language bindings, which create and evaluate the graph of a batch
 * themselves. It blocks until the task has run, and succeeds whether or not the task did. */
DYNET_C_API DYNET_C_STATUS dynetRunBatcherTask(dynetBatcher_t *batcher, const dynetBatchTask_t *task);

/* Returns the number of requests that are waiting for a batch to start. */
DYNET_C_API DYNET_C_STATUS dynetGetBatcherQueueSize(const dynetBatcher_t *batcher, size_t *retval);

/* Returns the number of requests that have succeeded. */
DYNET_C_API DYNET_C_STATUS dynetGetBatcherRequestCount(const dynetBatcher_t *batcher, uint64_t *retval);

/* Returns the number of batches in which a request has succeeded. The request count divided by it is the mean batch
 * size. */
DYNET_C_API DYNET_C_STATUS dynetGetBatcherBatchCount(const dynetBatcher_t *batcher, uint64_t *retval);

#endif /* DYNET_C_BATCHER_H_ */
