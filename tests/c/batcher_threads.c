/* The request batcher. A request that blocks in its build callback makes the following batches deterministic. */
#include "harness.h"

#include <sched.h>
#include <stdatomic.h>

/* A test that waited for this delay would exceed its time limit. */
enum { CLIENT_COUNT = 6, LONG_DELAY_US = 1000000000 };

typedef enum { VALID, BAD_SHAPE, BAD_FORWARD, BAD_READ, NO_OUTPUT, NESTED, BLOCKING } Behavior;

typedef struct {
  Behavior behavior;
  float input, output;
  int build_count;
  DYNET_C_STATUS status;
  uint32_t error_kind;
  char message[4096];
  pthread_t thread;
} Client;

static dynetBatcher_t* batcher;
static dynetParameter_t* weight;
static dynetDim_t *scalar_dim, *vector_dim;
static atomic_bool is_blocked, is_released;

static void* run_client(void* data);

static const char* fail_forward(void* data, const float* const* xs, const size_t* sizes, size_t n, float* y,
                                size_t size) {
  (void)data, (void)xs, (void)sizes, (void)n, (void)y, (void)size;
  return "a deliberate error";
}

static DYNET_C_STATUS build_product(void* data, dynetComputationGraph_t* cg, dynetExpression_t** output) {
  Client* client = data;
  dynetExpression_t *w, *x;
  ++client->build_count;
  if (client->behavior == BLOCKING) {
    is_blocked = true;
    while (!is_released) sched_yield();
  }
  if (client->behavior == NESTED) {
    Client inner = {VALID};
    run_client(&inner);
    return inner.status;
  }
  if (dynetApplyParameter(cg, weight, &w) || dynetApplyInputScalar(cg, client->input, NULL, &x)) return DYNET_C_ERROR;
  if (client->behavior == NO_OUTPUT) return DYNET_C_OK;
  if (client->behavior == BAD_SHAPE) return dynetApplyReshape(x, vector_dim, output);
  if (client->behavior != BAD_FORWARD) return dynetApplyMultiply(w, x, output);
  const Expr operand = x;
  return dynetApplyCustom("failing", &(dynetCallbacks_t){.forward = fail_forward}, scalar_dim, &operand, 1, output);
}

static DYNET_C_STATUS read_scalar(void* data, const dynetTensor_t* value) {
  Client* client = data;
  return dynetEvaluateTensorAsScalar(value, client->behavior == BAD_READ ? NULL : &client->output);
}

static void* run_client(void* data) {
  Client* client = data;
  size_t size = sizeof client->message;
  client->status = dynetRunBatcherRequest(batcher, &(dynetRequest_t){build_product, read_scalar, client});
  dynetGetMessage(client->message, &size);
  dynetGetErrorKind(&client->error_kind);
  return NULL;
}

static void set_up(uint32_t max_batch_size, uint32_t max_delay_us, uint32_t max_queue_size, uint32_t concurrency) {
  start_autobatched();
  scalar_dim = DIM(1), vector_dim = DIM(2);
  weight = parameter(scalar_dim, V(3));
  OK(dynetCreateBatcher(max_batch_size, max_delay_us, max_queue_size, concurrency, &batcher));
}

/* Queues the clients in order behind a request that occupies the batcher until `release_and_join`. */
static void enqueue_behind_blocker(Client* blocker, Client* clients, size_t count) {
  *blocker = (Client){BLOCKING};
  SET_UP(pthread_create(&blocker->thread, NULL, run_client, blocker) == 0);
  while (!is_blocked) sched_yield();
  for (size_t i = 0; i < count; ++i) {
    clients[i].input = (float)i;
    SET_UP(pthread_create(&clients[i].thread, NULL, run_client, &clients[i]) == 0);
    for (size_t queue_size = 0; queue_size <= i; sched_yield()) OK(dynetGetBatcherQueueSize(batcher, &queue_size));
  }
}

static void release_and_join(Client* blocker, Client* clients, size_t count) {
  is_released = true;
  pthread_join(blocker->thread, NULL);
  for (size_t i = 0; i < count; ++i) pthread_join(clients[i].thread, NULL);
}

static void expect_counts(uint64_t expected_request_count, uint64_t expected_batch_count) {
  uint64_t request_count, batch_count;
  OK(dynetGetBatcherRequestCount(batcher, &request_count));
  OK(dynetGetBatcherBatchCount(batcher, &batch_count));
  CHECK(request_count == expected_request_count && batch_count == expected_batch_count);
}

static void expect_success(const Client* client) {
  CHECK(client->status == DYNET_C_OK && client->output == 3 * client->input);
  CHECK(client->error_kind == DYNET_C_NO_ERROR);
}

static void expect_failure(const Client* client, uint32_t error_kind, const char* text) {
  CHECK(client->status != DYNET_C_OK && client->error_kind == error_kind && strstr(client->message, text));
}

static void single_client_never_waits(void) {
  set_up(8, LONG_DELAY_US, 8, 1);
  for (int i = 0; i < 3; ++i) {
    Client client = {VALID, (float)i};
    run_client(&client);
    expect_success(&client);
  }
  expect_counts(3, 3);
  OK(dynetDeleteBatcher(batcher));
}

static void queued_requests_run_in_batches_of_the_maximum_size(void) {
  Client blocker, clients[CLIENT_COUNT] = {0};
  set_up(4, 1000, 8, 1);
  enqueue_behind_blocker(&blocker, clients, CLIENT_COUNT);
  release_and_join(&blocker, clients, CLIENT_COUNT);
  for (int i = 0; i < CLIENT_COUNT; ++i) expect_success(&clients[i]), CHECK(clients[i].build_count == 1);
  /* The last batch has two requests, and starts when the delay expires. */
  expect_counts(1 + CLIENT_COUNT, 3);
}

static void failed_callbacks_affect_only_their_own_requests(void) {
  Client blocker, clients[] = {{VALID}, {BAD_SHAPE}, {BAD_READ}, {NO_OUTPUT}, {NESTED}, {VALID}};
  set_up(8, 1000, 8, 1);
  enqueue_behind_blocker(&blocker, clients, COUNT(clients));
  release_and_join(&blocker, clients, COUNT(clients));
  expect_success(&clients[0]), expect_success(&clients[5]);
  CHECK(clients[0].build_count == 1 && clients[5].build_count == 1);
  expect_failure(&clients[1], DYNET_C_INVALID_ARGUMENT, "the build callback failed: dynetApplyReshape");
  expect_failure(&clients[2], DYNET_C_INVALID_ARGUMENT, "the read callback failed: dynetEvaluateTensorAsScalar");
  expect_failure(&clients[3], DYNET_C_INVALID_ARGUMENT, "the output of the build callback is null");
  expect_failure(&clients[4], DYNET_C_RUNTIME_ERROR, "cannot submit another request");
}

static void failed_evaluation_affects_only_its_own_request(void) {
  Client blocker, clients[] = {{VALID}, {BAD_FORWARD}, {VALID}};
  set_up(8, 1000, 8, 1);
  enqueue_behind_blocker(&blocker, clients, COUNT(clients));
  release_and_join(&blocker, clients, COUNT(clients));
  expect_success(&clients[0]), expect_success(&clients[2]);
  expect_failure(&clients[1], DYNET_C_RUNTIME_ERROR, "a deliberate error");
}

static void full_queue_rejects_immediately(void) {
  Client blocker, clients[2] = {0}, rejected = {VALID};
  set_up(8, LONG_DELAY_US, 2, 1);
  enqueue_behind_blocker(&blocker, clients, 2);
  run_client(&rejected);
  expect_failure(&rejected, DYNET_C_QUEUE_FULL, "max_queue_size is 2");
  CHECK(rejected.build_count == 0);
  EXPECT_ERROR(dynetDeleteBatcher(batcher));
  release_and_join(&blocker, clients, 2);
  expect_counts(3, 2);
  OK(dynetDeleteBatcher(batcher));
}

static void* run_many_requests(void* data) {
  for (int i = 0; i < 200; ++i) {
    Client client = {i % 50 == 49 ? BAD_FORWARD : VALID, *(float*)data + (float)i};
    dynetResetStatus();
    run_client(&client);
    client.behavior == VALID ? expect_success(&client) : expect_failure(&client, DYNET_C_RUNTIME_ERROR, "deliberate");
  }
  return NULL;
}

static void concurrent_batches_return_each_client_its_own_result(void) {
  pthread_t threads[16];
  float offsets[COUNT(threads)];
  set_up(8, 200, 64, 2);
  for (size_t i = 0; i < COUNT(threads); ++i) {
    offsets[i] = 1000.f * (float)i;
    SET_UP(pthread_create(&threads[i], NULL, run_many_requests, &offsets[i]) == 0);
  }
  for (size_t i = 0; i < COUNT(threads); ++i) pthread_join(threads[i], NULL);
}

static void count_task(void* const* requests, DYNET_C_BOOL* succeeded, size_t n) {
  for (size_t i = 0; i < n; ++i) ++*(int*)requests[i], succeeded[i] = DYNET_C_TRUE;
}

static void task_runs_once_and_invalid_limits_are_rejected(void) {
  int run_count = 0;
  set_up(1, 0, 1, 0);
  OK(dynetRunBatcherTask(batcher, &(dynetBatchTask_t){count_task, &run_count}));
  CHECK(run_count == 1);
  EXPECT_ERROR(dynetRunBatcherTask(batcher, &(dynetBatchTask_t){NULL}));
  EXPECT_ERROR(dynetRunBatcherRequest(batcher, &(dynetRequest_t){build_product}));
  EXPECT_ERROR(dynetCreateBatcher(0, 0, 1, 0, &batcher));
  EXPECT_ERROR(dynetCreateBatcher(1, 0, 0, 0, &batcher));
}

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(single_client_never_waits),
                               CASE(queued_requests_run_in_batches_of_the_maximum_size),
                               CASE(failed_callbacks_affect_only_their_own_requests),
                               CASE(failed_evaluation_affects_only_its_own_request),
                               CASE(full_queue_rejects_immediately),
                               CASE(concurrent_batches_return_each_client_its_own_result),
                               CASE(task_runs_once_and_invalid_limits_are_rejected)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
