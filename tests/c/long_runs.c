/* Inference mode, releasing nodes, the number of threads and the profiler. */
#include "harness.h"

static void releases_all_but_the_kept(void) {
  start();
  Expr x = VEC(1, 2), kept = add(x, x);
  const dynetTensor_t* lent = tensor_of(kept);
  OK(dynetReleaseComputationGraphExcept(graph, LIST(kept)));
  size_t count;
  OK(dynetGetComputationGraphNodeCount(graph, &count));
  CHECK(count == 1 && !has_value(x) && !try_read(lent, &(Values){0}));
  Expr next = add(kept, VEC(10, 20));
  EXACT(value(next), V(12, 24));
  EXACT(value(kept), V(2, 4));
  EXPECT_ERROR(dynetReleaseComputationGraphExcept(graph, LIST(x)));
  EXACT(value(next), V(12, 24));
}

static Expr state;

static void decode_and_release(void) {
  Expr next = APPLY(Tanh, add(state, ones(DIM(100000))));
  OK(dynetReleaseComputationGraphExcept(graph, LIST(next)));
  state = next;
}

static void releasing_bounds_memory(void) {
  start();
  state = ones(DIM(100000));
  expect_flat_memory(decode_and_release);
}

static void infers(void) {
  start();
  DYNET_C_BOOL on;
  OK(dynetSetComputationGraphInference(graph, DYNET_C_TRUE));
  OK(dynetIsComputationGraphInference(graph, &on));
  Expr loss = total(use(parameter(DIM(2), V(1, 2))));
  EXACT(value(loss), V(3));
  EXPECT_ERROR(dynetBackwardExprOnComputationGraph(graph, loss));
  CHECK(on && strstr(last_message(), "inference mode"));
  new_graph();
  OK(dynetIsComputationGraphInference(graph, &on));
  CHECK(!on);
}

static uint32_t thread_count(void) {
  uint32_t threads;
  OK(dynetGetNumThreads(&threads));
  return threads;
}

static void takes_threads_from_the_environment(void) {
  SET_UP(setenv("OMP_NUM_THREADS", " 7,2", 1) == 0);
  start();
  CHECK(thread_count() == 7);
}

static void prefers_the_setter(void) {
  SET_UP(setenv("OMP_NUM_THREADS", "7", 1) == 0);
  OK(dynetSetNumThreads(3));
  start();
  CHECK(thread_count() == 3);
}

static void rounds_products_to_bfloat16(void) {
  if (on_gpu()) SKIP("bfloat16 products are for the CPU");
  SET_UP(setenv("DYNET_CPU_ISA", "baseline", 1) == 0);
  start();
  Expr w = use(parameter(DIM(1, 1), V(1 + 0x1p-10F))), x = ones(DIM(1, 100));
  EXACT(value(matmul(w, x)), filled(100, 1 + 0x1p-10F));
  OK(dynetSetBfloat16Products(DYNET_C_TRUE));
  EXACT(value(matmul(w, x)), filled(100, 1));
}

static void shapes_stay_right_after_many_reverts(void) {
  start();
  dynetDim_t* dim = DIM(1);
  for (uint32_t rows = 1; rows <= 17000; ++rows) {
    OK(dynetSetComputationGraphCheckpoint(graph));
    OK(dynetSetDimDimensionSize(dim, 0, rows));
    dynetExpression_t* x = ones(dim);
    CHECK(has_shape(x, rows, 1, 1));
    OK(dynetDeleteExpression(x));
    OK(dynetRevertComputationGraph(graph));
  }
}

static const char* report(void) {
  static char text[4096];
  OK(dynetGetProfileReport(text, &(size_t){sizeof text}));
  return text;
}

static void profiles(void) {
  start_autobatched();
  OK(dynetSetProfiling(DYNET_C_TRUE));
  new_graph();
  Expr x = use(parameter(DIM(1), V(1)));
  backward(APPLY(Sum, LIST(APPLY(Tanh, x), APPLY(Tanh, x), APPLY(Tanh, x))));
  OK(dynetSetProfiling(DYNET_C_FALSE));
  value(APPLY(Sqrt, x));

  const char* row = strstr(report(), "forward   tanh");
  int calls = 0;
  float nodes = 0;
  CHECK(row && sscanf(row, "%*s %*s %*f %*f %d %f", &calls, &nodes) == 2 && calls == 1 && nodes == 3);
  CHECK(strstr(report(), "record") && strstr(report(), "plan") && strstr(report(), "backward  tanh"));
  CHECK(!strstr(report(), "sqrt"));
  OK(dynetSaveProfileTrace("trace.json"));
  CHECK(strstr(read_text("trace.json"), "{\"name\":\"tanh\",\"cat\":\"backward\",\"ph\":\"X\","));
  OK(dynetResetProfile());
  CHECK(!strstr(report(), "tanh"));
}

int main(int argc, char** argv) {
  static const Case cases[] = {
      CASE(releases_all_but_the_kept),
      CASE(releasing_bounds_memory),
      CASE(infers),
      CASE(takes_threads_from_the_environment),
      CASE(prefers_the_setter),
      CASE(rounds_products_to_bfloat16),
      CASE(shapes_stay_right_after_many_reverts),
      CASE(profiles),
  };
  return run_cases(cases, COUNT(cases), argc, argv);
}
