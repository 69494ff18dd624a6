/* The functions of graph.h, those of expr.h that are no operation, and user-defined operations. */
#include "harness.h"

static size_t node_count(void) {
  size_t count;
  OK(dynetGetComputationGraphNodeCount(graph, &count));
  return count;
}

static bool is_stale(Expr e) {
  DYNET_C_BOOL stale;
  OK(dynetIsExpressionStale(e, &stale));
  return stale;
}

static Values node_gradient(Expr e) {
  const dynetTensor_t *from_graph, *from_expression;
  OK(dynetGetExprGradientFromComputationGraph(graph, e, &from_graph));
  OK(dynetGetExpressionGradient(e, &from_expression));
  EXACT(contents(from_graph), contents(from_expression));
  return contents(from_graph);
}

static void evaluates_and_forgets(void) {
  start();
  const dynetTensor_t* tensor;
  Expr noise = APPLY(RandomBernoulli, graph, DIM(200), .5f, 1);
  const Values first = value(noise);
  OK(dynetGetExprValueFromComputationGraph(graph, noise, &tensor));
  EXACT(contents(tensor), first);
  OK(dynetGetExpressionValue(noise, &tensor));
  EXACT(contents(tensor), first);
  OK(dynetForwardExprOnComputationGraph(graph, noise, &tensor));
  const Values second = contents(tensor);
  CHECK(!identical(second, first));
  OK(dynetInvalidateComputationGraph(graph));
  CHECK(!identical(value(noise), second));
}

static void gives_gradients(void) {
  start();
  const dynetTensor_t* tensor;
  dynetParameter_t* w = parameter(DIM(1, 2), V(1, 2));
  Expr p = use(w), x = VEC(3, 4), loss = matmul(p, x);
  EXPECT_ERROR(dynetGetExpressionGradient(p, &tensor));
  EXPECT_ERROR(dynetBackwardExprOnComputationGraph(graph, x));
  OK(dynetBackwardExprOnComputationGraph(graph, loss));
  EXACT(node_gradient(p), V(3, 4));
  EXACT(node_gradient(x), V(0, 0));
  OK(dynetBackwardExprFullyOnComputationGraph(graph, loss));
  EXACT(node_gradient(x), V(1, 2));
  EXACT(gradient(w), V(6, 8));
}

static void expression_handles(void) {
  start();
  dynetExpression_t *empty, *clone, *first = VEC(1), *second = VEC(2, 3);
  uint32_t index;
  OK(dynetCreateExpression(&empty));
  CHECK(is_stale(empty) && !has_value(empty));
  EXPECT_ERROR(dynetGetExpressionIndex(empty, &index));
  OK(dynetCloneExpression(second, &clone));
  OK(dynetDeleteExpression(second));
  EXPECT_ERROR(dynetDeleteExpression(second));
  OK(dynetGetExpressionIndex(clone, &index));
  CHECK(index == 1 && has_shape(clone, 2, 1, 1) && !is_stale(clone));
  EXACT(value(clone), V(2, 3));
  delete_graph();
  CHECK(is_stale(first) && !has_value(first));
  OK(dynetDeleteExpression(first));
}

static void reverts_and_clears(void) {
  start_autobatched();
  uint32_t id, later_id;
  OK(dynetGetComputationGraphId(graph, &id));
  Expr kept = VEC(1, 2);
  const dynetTensor_t* kept_tensor = tensor_of(kept);
  OK(dynetSetComputationGraphCheckpoint(graph));
  Expr removed = add(kept, kept);
  const dynetTensor_t* removed_tensor = tensor_of(removed);
  CHECK(node_count() == 2);
  OK(dynetRevertComputationGraph(graph));
  OK(dynetRevertComputationGraph(graph));
  CHECK(node_count() == 1 && is_stale(removed));
  EXACT(value(VEC(7)), V(7));
  CHECK(!try_read(removed_tensor, &(Values){0}));
  EXACT(contents(kept_tensor), V(1, 2));
  OK(dynetClearComputationGraph(graph));
  OK(dynetGetComputationGraphId(graph, &later_id));
  CHECK(node_count() == 0 && is_stale(kept) && later_id != id && !try_read(kept_tensor, &(Values){0}));
  usable();
}

static void checks_validity(void) {
  start();
  OK(dynetSetComputationGraphImmediateCompute(graph, DYNET_C_TRUE));
  Expr x = VEC(-1);
  CHECK(!all_finite(value(APPLY(Sqrt, x))));
  OK(dynetSetComputationGraphCheckValidity(graph, DYNET_C_TRUE));
  EXPECT_ERROR(dynetApplySqrt(x, &made));
  CHECK(strstr(last_message(), "sqrt") && node_count() == 2);
  usable();
}

static void finds_nodes_by_number(void) {
  start();
  Expr x = VEC(2);
  uint32_t index;
  OK(dynetGetExpressionIndex(add(x, x), &index));
  EXACT(value(BUILD(dynetGetComputationGraphNode(graph, index, &made))), V(4));
  EXPECT_ERROR(dynetGetComputationGraphNode(graph, index + 1, &made));
}

static void draws_and_dumps(void) {
  start();
  Expr x = VEC(2);
  add(x, x);
  SET_UP(freopen("drawing", "wb", stderr));
  OK(dynetPrintComputationGraphViz(graph));
  CHECK(strstr(read_text("drawing"), "digraph G {") && strstr(read_text("drawing"), "N0 -> N1"));
  char drawing[512];
  OK(dynetRepresentComputationGraphAsString(graph, drawing, &(size_t){sizeof drawing}));
  CHECK(strcmp(drawing, read_text("drawing")) == 0);
  OK(dynetDumpComputationGraph(graph, "dump", DYNET_C_TRUE, DYNET_C_FALSE, DYNET_C_FALSE));
  CHECK(strcmp(read_text("dump"), "Node 0\nValue: \n2\nNode 1\nValue: \n4\n") == 0);
  EXPECT_ERROR(dynetDumpComputationGraph(graph, "absent/dump", DYNET_C_TRUE, DYNET_C_TRUE, DYNET_C_TRUE));
  EXPECT_ERROR(dynetDumpComputationGraph(graph, NULL, DYNET_C_TRUE, DYNET_C_TRUE, DYNET_C_TRUE));
}

/* ---- A user-defined operation that multiplies by a factor ---- */

typedef struct {
  float factor, slope;
  const char* failure;
  void (*hook)(void);
  int releases;
} Scale;

static const char* scale(const Scale* s, float factor, const float* from, float* to, size_t size) {
  if (s->hook) s->hook();
  for (size_t k = 0; k < size; ++k) to[k] = factor * from[k];
  return s->failure;
}

static const char* scale_forward(void* data, const float* const* xs, const size_t* sizes, size_t n, float* y,
                                 size_t size) {
  CHECK(n == 1 && sizes[0] == size);
  return scale(data, ((Scale*)data)->factor, xs[0], y, size);
}

static const char* scale_backward(void* data, const float* const* xs, const size_t* sizes, size_t n, const float* y,
                                  const float* dy, size_t size, size_t i, float* dx) {
  const Scale* s = data;
  CHECK(n == 1 && i == 0 && sizes[0] == size && y[0] == s->factor * xs[0][0]);
  return scale(s, s->slope, dy, dx, size);
}

static void scale_release(void* data) {
  Scale* s = data;
  if (s->hook) s->hook();
  ++s->releases;
}

static DYNET_C_STATUS try_scale(Scale* s, Expr x) {
  const dynetCallbacks_t callbacks = {scale_forward, scale_backward, scale_release, s};
  return dynetApplyCustom("scale", &callbacks, DIM(2), &x, 1, &made);
}

static Expr scaled(Scale* s, Expr x) { return BUILD(try_scale(s, x)); }

static void custom_operation_trains(void) {
  start();
  Scale s = {.factor = 3, .slope = 3};
  dynetParameter_t* w = parameter(DIM(2), V(1, 2));
  Expr y = scaled(&s, use(w)), loss = total(y);
  EXACT(value(y), V(3, 6));
  DYNET_C_BOOL agrees;
  OK(dynetCheckGradients(model, loss, 0, &agrees));
  CHECK(agrees);
  EXACT(gradient(w), V(3, 3));
  s.slope = 4;
  OK(dynetCheckGradients(model, loss, 0, &agrees));
  CHECK(!agrees && s.releases == 0);
  delete_graph();
  CHECK(s.releases == 1);
}

static void custom_operation_fails(void) {
  start();
  Scale s = {.factor = 3, .slope = 3, .failure = "out of luck"};
  dynetParameter_t* w = parameter(DIM(2), V(1, 2));
  Expr p = use(w), loss = total(scaled(&s, p));
  CHECK(!has_value(loss) && strstr(last_message(), "scale: the forward callback failed: out of luck"));
  s.failure = NULL;
  EXACT(value(loss), V(9));
  s.failure = "again";
  EXPECT_ERROR(dynetBackwardExprOnComputationGraph(graph, loss));
  EXACT(gradient(w), V(0, 0));
  OK(dynetSetComputationGraphImmediateCompute(graph, DYNET_C_TRUE));
  EXPECT_ERROR(try_scale(&s, p));
  CHECK(s.releases == 0);
  EXPECT_ERROR(dynetApplyCustom("scale", NULL, DIM(2), &p, 1, &made));
  EXPECT_ERROR(dynetApplyCustom("scale", &(dynetCallbacks_t){0}, DIM(2), &p, 1, &made));
}

static void custom_operation_without_gradient(void) {
  start();
  const dynetCallbacks_t callbacks = {.forward = scale_forward, .data = &(Scale){.factor = 3}};
  dynetParameter_t* w = parameter(DIM(2), V(1, 2));
  Expr p = use(w);
  backward(total(add(p, APPLY(Custom, "scale", &callbacks, DIM(2), &p, 1))));
  EXACT(gradient(w), V(1, 1));
  delete_graph();
}

static void exit_thread(void) { pthread_exit(NULL); }

static void* evaluate_until_exit(void* expression) {
  dynetGetExpressionValue(expression, &(const dynetTensor_t*){NULL});
  return expression;
}

static void a_callback_may_exit_its_thread(void) {
#ifdef _WIN32
  SKIP("pthread_exit does not unwind on Windows");
#endif
  start();
  Scale s = {.factor = 3, .hook = exit_thread};
  Expr y = scaled(&s, VEC(1, 2));
  pthread_t thread;
  void* result;
  SET_UP(pthread_create(&thread, NULL, evaluate_until_exit, (void*)y) == 0 && pthread_join(thread, &result) == 0);
  CHECK(result == NULL);
  s.hook = NULL;
  EXACT(value(y), V(3, 6));
}

static void misuse_the_graph(void) {
  EXPECT_ERROR(dynetApplyInputScalar(graph, 1, NULL, &made));
  EXPECT_ERROR(dynetClearComputationGraph(graph));
  EXPECT_ERROR(dynetDeleteComputationGraph(graph));
}

static void callbacks_cannot_use_their_graph(void) {
  start();
  Scale s = {.factor = 3, .slope = 3, .hook = misuse_the_graph};
  dynetParameter_t* w = parameter(DIM(2), V(1, 2));
  const dynetTensor_t* lent = tensor_of(VEC(5));
  backward(total(scaled(&s, use(w))));
  EXACT(gradient(w), V(3, 3));
  EXACT(contents(lent), V(5));
  OK(dynetClearComputationGraph(graph));
  scaled(&s, VEC(1, 2));
  delete_graph();
  CHECK(s.releases == 2);
}

static const char* note_call(void* data, const float* const* xs, const size_t* sizes, size_t n, float* y, size_t size) {
  (void)xs, (void)sizes, (void)n, (void)y, (void)size;
  record(V(*(float*)data));
  return NULL;
}

/* Without batching, nodes run in creation order; with it, those that are equally deep run together. */
static void batching_is_chosen_per_graph(void) {
  start();
  trace = shared_memory(sizeof *trace);
  float labels[] = {0, 1, 2, 3};
  for (int on = 0; on < 2; ++on) {
    delete_graph();
    OK(dynetCreateComputationGraphWithAutobatch(on, &graph));
    Expr x = VEC(1), y = x;
    for (int i = 0; i < 4; ++i)
      y = APPLY(Custom, "note", &(dynetCallbacks_t){.forward = note_call, .data = &labels[i]}, DIM(1), i % 2 ? &y : &x,
                1);
    value(y);
  }
  EXACT(((Values){trace->at, trace->count}), V(0, 1, 2, 3, 0, 2, 1, 3));
}

/* ---- Memory: each cycle computes about 2 MB in one long-lived graph ---- */

static Expr matrix, columns;
static dynetTrainer_t* trainer;

static void start_long_lived_graph(void) {
  start_autobatched();
  matrix = use(parameter(DIM(512, 512), filled(512 * 512, 1e-3f)));
  columns = matmul(matrix, matmul(matrix, ones(DIM(512, 16))));
  trainer = sgd(1e-6f);
}

static void branch_and_revert(void) {
  OK(dynetSetComputationGraphCheckpoint(graph));
  backward(add(total(matmul(matrix, columns)), total(ones(DIM(512, 512)))));
  OK(dynetRevertComputationGraph(graph));
}

static void reverting_gives_memory_back(void) {
  start_long_lived_graph();
  expect_flat_memory(branch_and_revert);
}

static void forward_and_update(void) {
  const dynetTensor_t* tensor;
  OK(dynetForwardExprOnComputationGraph(graph, made, &tensor));
  train(trainer, made);
}

static void forward_reuses_memory(void) {
  start_long_lived_graph();
  total(columns);
  expect_flat_memory(forward_and_update);
}

static void backward_and_update(void) { train(trainer, made); }

static void going_on_after_updates_reuses_memory(void) {
  start_long_lived_graph();
  total(columns);
  expect_flat_memory(backward_and_update);
}

static void branch_update_and_revert(void) {
  OK(dynetSetComputationGraphCheckpoint(graph));
  train(trainer, add(total(columns), total(ones(DIM(512, 512)))));
  OK(dynetRevertComputationGraph(graph));
}

static void reverting_after_updates_gives_memory_back(void) {
  start_long_lived_graph();
  expect_flat_memory(branch_update_and_revert);
}

int main(int argc, char** argv) {
  static const Case cases[] = {
      CASE(evaluates_and_forgets),
      CASE(gives_gradients),
      CASE(expression_handles),
      CASE(reverts_and_clears),
      CASE(checks_validity),
      CASE(finds_nodes_by_number),
      CASE(draws_and_dumps),
      CASE(custom_operation_trains),
      CASE(a_callback_may_exit_its_thread),
      CASE(custom_operation_fails),
      CASE(custom_operation_without_gradient),
      CASE(callbacks_cannot_use_their_graph),
      CASE(batching_is_chosen_per_graph),
      CASE(reverting_gives_memory_back),
      CASE(forward_reuses_memory),
      CASE(going_on_after_updates_reuses_memory),
      CASE(reverting_after_updates_gives_memory_back),
  };
  return run_cases(cases, COUNT(cases), argc, argv);
}
