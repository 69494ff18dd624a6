/* The operations that have no reference values: random draws, and replacing a node's data. */
#include "harness.h"

static void expect_moments(Expr x, float mean, float deviation) {
  compare(value(APPLY(MeanElems, x)), V(mean), 0.03);
  compare(value(APPLY(StdElems, x)), V(deviation), 0.03);
}

static void random_draws(void) {
  start_autobatched();
  const dynetDim_t* many = DIM(100000);
  expect_moments(APPLY(RandomNormal, graph, many, 1, 2), 1, 2);
  expect_moments(APPLY(RandomUniform, graph, many, 0, 6), 3, sqrtf(3));
  expect_moments(APPLY(RandomBernoulli, graph, many, .2f, 5), 1, 2);
  expect_moments(APPLY(RandomGumbel, graph, many, 0, 1), .5772f, 1.2825f);
  expect_moments(APPLY(Noise, ones(many), 3), 1, 3);
  EXPECT_ERROR(dynetApplyRandomBernoulli(graph, many, 2, 1, &made));
}

static void data_can_be_replaced(void) {
  start_autobatched();
  dynetLookupParameter_t* words = table(2, DIM(1), V(10, 20));
  Expr x = VEC(1, 2), word = APPLY(LookupOne, graph, words, 0), y = add(x, word);
  EXPECT(value(y), V(11, 12));
  OK(dynetSetExpressionInput(x, FLOATS(3, 4)));
  OK(dynetSetExpressionIndices(word, IDS(1)));
  EXPECT_ERROR(dynetSetExpressionInput(x, FLOATS(3)));
  EXPECT_ERROR(dynetSetExpressionInput(y, FLOATS(3, 4)));
  EXPECT_ERROR(dynetSetExpressionIndices(word, IDS(2)));
  EXPECT_ERROR(dynetSetExpressionIndices(x, IDS(0, 0)));
  EXPECT(value(y), V(11, 12));
  OK(dynetInvalidateComputationGraph(graph));
  EXPECT(value(y), V(23, 24));
}

static void optional_arrays_may_be_null(void) {
  start_autobatched();
  Expr m = input(DIM(2, 2), V(1, 2, 3, 4));
  EXACT(value(APPLY(Transpose, m, NULL, 0)), V(1, 3, 2, 4));
  EXACT(value(APPLY(StridedSelect, m, INTS(2), NULL, 0, NULL, 0)), V(1, 3));
  EXACT(value(APPLY(SumDim, m, NULL, 0, DYNET_C_TRUE)), V(1, 2, 3, 4));
}

static void errors_name_the_operation_and_the_facts(void) {
  start_autobatched();
  Expr m = ones(DIM(2, 3));
  EXPECT_ERROR(dynetApplyMultiply(m, VEC(1, 2), &made));
  CHECK(strcmp(last_message(), "dynetApplyMultiply: matrix product: inner sizes differ: {2,3} times {2}") == 0);
  EXPECT_ERROR(dynetApplyPickOne(m, 3, 1, &made));
  CHECK(strcmp(last_message(), "dynetApplyPickOne: pick: index 3 is out of range: there are 3") == 0);
  EXACT(value(matmul(m, VEC(1, 2, 3))), V(6, 6));
}

static void element_types(void) {
  start_autobatched();
  Expr ids = APPLY(InputIndices, graph, DIM(2), IDS(7, 4000000001u), NULL), x = use(parameter(DIM(1), V(2049)));
  Expr half = APPLY(Cast, x, DYNET_C_F16);
  int32_t type;
  uint32_t read[2];
  DYNET_C_BOOL needed;
  OK(dynetGetExpressionElementType(half, &type));
  CHECK(type == DYNET_C_F16);
  EXACT(value(half), V(2048));
  OK(dynetGetTensorElementType(tensor_of(ids), &type));
  CHECK(type == DYNET_C_U32);
  OK(dynetEvaluateTensorAsIndexArray(tensor_of(ids), read, &(size_t){2}));
  CHECK(read[0] == 7 && read[1] == 4000000001u);
  EXACT(value(ids), V(7, 4e9f));
  EXPECT_ERROR(dynetEvaluateTensorAsIndexArray(tensor_of(half), read, &(size_t){2}));
  EXPECT_ERROR(dynetApplyCast(x, 3, &made));
  EXPECT_ERROR(dynetApplyAdd(x, half, &made));
  EXPECT_ERROR(dynetApplyAdd(ids, ids, &made));
  OK(dynetDoesExpressionNeedGradient(half, &needed));
  CHECK(needed);
  OK(dynetDoesExpressionNeedGradient(APPLY(Nobackprop, half), &needed));
  CHECK(!needed);
}

static void comparisons(void) {
  start_autobatched();
  Expr x = VEC(1, 2, 3, NAN), two = VEC(2);
  EXACT(value(APPLY(Less, x, two)), V(1, 0, 0, 0));
  EXACT(value(APPLY(LessEqual, x, two)), V(1, 1, 0, 0));
  EXACT(value(APPLY(Greater, x, two)), V(0, 0, 1, 0));
  EXACT(value(APPLY(GreaterEqual, x, two)), V(0, 1, 1, 0));
  EXACT(value(APPLY(Equal, x, two)), V(0, 1, 0, 0));
  EXACT(value(APPLY(NotEqual, x, two)), V(1, 0, 1, 1));
}

static void along_an_axis(void) {
  start_autobatched();
  Expr x = input(DIM(2, 2), V(1, 3, 8, 2));
  EXACT(value(APPLY(VarDim, x, IDS(0), DYNET_C_FALSE)), V(1, 9));
  EXACT(value(APPLY(ProdDim, x, IDS(1), DYNET_C_FALSE)), V(8, 6));
  EXPECT(value(APPLY(LayerNormDim, x, VEC(2), VEC(10, 20), 0, 0)), V(8, 22, 12, 18));
  EXPECT(value(APPLY(LogSoftmaxDim, x, 1)), V(-7.000911f, -0.313262f, -0.000911f, -1.313262f));
  EXACT(value(APPLY(TopkValues, x, 2, 0, DYNET_C_TRUE)), V(3, 1, 8, 2));
  Expr lowest = APPLY(TopkIndices, x, 1, 1, DYNET_C_FALSE);
  EXACT(value(lowest), V(0, 1));
  EXACT(value(APPLY(Gather, x, lowest, 1)), V(1, 2));
  Expr rows = APPLY(InputIndices, graph, DIM(1), IDS(1), NULL),
       offsets = APPLY(InputIndices, graph, DIM(3), IDS(0, 1, 1), NULL);
  EXACT(value(APPLY(SparseMatmul, DIM(2, 2), VEC(5), rows, offsets, x, DYNET_C_TRUE, DYNET_C_FALSE)), V(0, 5, 0, 40));
  NO_VALUE(dynetApplyGather(VEC(1), rows, 0, &made));
}

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(random_draws),
                               CASE(data_can_be_replaced),
                               CASE(optional_arrays_may_be_null),
                               CASE(element_types),
                               CASE(comparisons),
                               CASE(along_an_axis),
                               CASE(errors_name_the_operation_and_the_facts)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
