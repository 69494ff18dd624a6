/* What is deleted gives its memory back to the system, and long runs do not grow. */
#include "harness.h"

enum { SLACK_MB = 16 };

static void a_deleted_model_gives_its_memory_back(void) {
  needs_memory_limits();
  start();
  delete_graph();
  const long before = resident_mb();
  dynetParameter_t* p;
  dynetLookupParameter_t* words;
  OK(dynetAddParametersToParameterCollection(model, DIM(2000, 2000), init_constant(1), NULL, NULL, &p));
  OK(dynetAddLookupParametersToParameterCollection(model, 20000, DIM(200), init_constant(1), NULL, NULL, &words));
  dynetTrainer_t* trainer = adam();
  new_graph();
  train(trainer, add(total(matmul(use(p), ones(DIM(2000)))), total(APPLY(LookupOne, graph, words, 1))));
  CHECK(resident_mb() > before + 5 * SLACK_MB);
  /* The graph goes last, so it is what keeps the parameters alive. */
  OK(dynetDeleteParameterCollection(model));
  OK(dynetDeleteParameter(p));
  OK(dynetDeleteTrainer(trainer));
  OK(dynetDeleteLookupParameter(words));
  delete_graph();
  CHECK(resident_mb() < before + SLACK_MB);
}

static void evaluate_256_mb(void) {
  new_graph();
  EXACT(value(APPLY(PickOne, APPLY(Negative, ones(DIM(32 << 20))), 7, 0)), V(-1));
}

static void a_deleted_or_cleared_graph_gives_its_memory_back(void) {
  needs_memory_limits();
  start();
  const long before = resident_mb();
  evaluate_256_mb();
  CHECK(resident_mb() > before + 100);
  OK(dynetClearComputationGraph(graph));
  CHECK(resident_mb() < before + SLACK_MB);
  evaluate_256_mb();
  delete_graph();
  /* A second large graph suggests a third, so its memory stays for a while. */
  for (int i = 0; i < 600; ++i) recover();
  CHECK(resident_mb() < before + SLACK_MB);
}

static void* evaluate_and_end(void* unused) {
  evaluate_256_mb();
  evaluate_256_mb();
  delete_graph();
  return unused;
}

static void an_ended_thread_gives_its_memory_back(void) {
  needs_memory_limits();
  start();
  const long before = resident_mb();
  pthread_t thread;
  SET_UP(pthread_create(&thread, NULL, evaluate_and_end, NULL) == 0 && pthread_join(thread, NULL) == 0);
  CHECK(resident_mb() < before + SLACK_MB);
}

static void graphs_of_ever_new_shapes_do_not_pile_up(void) {
  needs_memory_limits();
  start();
  dynetDim_t* dim = DIM(1, 1);
  const long before = resident_mb();
  for (uint32_t i = 1; i <= 100000; ++i) {
    const dynetDim_t* lent;
    new_graph();
    OK(dynetSetDimDimensionSize(dim, 1, i));
    dynetExpression_t* x = ones(dim);
    OK(dynetGetExpressionDim(x, &lent));
    OK(dynetDeleteExpression(x));
  }
  CHECK(resident_mb() < before + SLACK_MB);
}

static void inference_memory_does_not_grow_with_depth(void) {
  needs_memory_limits();
  start_autobatched();
  OK(dynetSetComputationGraphInference(graph, DYNET_C_TRUE));
  const long before = resident_mb();
  Expr activations[51] = {ones(DIM(2 << 20))};
  for (int i = 1; i <= 50; ++i) activations[i] = add(activations[i - 1], VEC(1));
  EXACT(value(APPLY(PickOne, activations[50], 7, 0)), V(51));
  /* The simulated GPU has host memory of its own. */
  if (!on_gpu()) CHECK(resident_mb() < before + 40);
  EXACT(value(APPLY(PickOne, activations[3], 7, 0)), V(4));
}

int main(int argc, char** argv) {
  static const Case cases[] = {
      CASE(a_deleted_model_gives_its_memory_back), CASE(a_deleted_or_cleared_graph_gives_its_memory_back),
      CASE(an_ended_thread_gives_its_memory_back), CASE(graphs_of_ever_new_shapes_do_not_pile_up),
      CASE(inference_memory_does_not_grow_with_depth)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
