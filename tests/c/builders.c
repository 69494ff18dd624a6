/* Recurrent and softmax builders, dictionaries and the fused LSTM operations, from C. */
#include "harness.h"

typedef dynetRNNBuilder_t* Rnn;
typedef dynetSoftmaxBuilder_t* Softmax;

static float sigmoid(float x) { return 1 / (1 + expf(-x)); }
static Expr next(Rnn b, int32_t from, Expr x) { return BUILD(dynetAddRNNBuilderInputToState(b, from, x, &made)); }

static int32_t state_of(Rnn b) {
  int32_t state;
  OK(dynetGetRNNBuilderStatePointer(b, &state));
  return state;
}

static size_t scalars_in(dynetParameterCollection_t* collection) {
  size_t count;
  OK(dynetGetParameterCollectionParameterCount(collection, &count));
  return count;
}

/* Starts a sequence in a new graph, with every dense parameter of the first layer set to 0.5. */
static Rnn with_halves(Rnn b) {
  enum { MOST = 11 };
  dynetParameter_t* parameters[MOST];
  size_t count;
  OK(dynetGetRNNBuilderParameters(b, 0, NULL, &count));
  CHECK(count <= MOST);
  OK(dynetGetRNNBuilderParameters(b, 0, parameters, &count));
  for (size_t i = 0; i < count; ++i) {
    Values halves = filled(weights(parameters[i]).count, .5f);
    OK(dynetSetParameterValues(parameters[i], halves.at, halves.count));
  }
  new_graph();
  return begin(b);
}

static void first_steps_follow_the_equations(void) {
  start();
  const float gate = sigmoid(1), cell = gate * tanhf(1), plain = gate * tanhf(cell);
  const float want[RNN_KINDS] = {plain, sigmoid(1 + cell / 2) * tanhf(cell), plain, plain, cell, tanhf(1)};
  for (RnnKind kind = 0; kind < RNN_KINDS; ++kind) {
    Rnn b = with_halves(rnn(kind, 1, 1));
    EXPECT(value(feed(b, VEC(1))), V(want[kind]));
  }
  Rnn b;
  OK(dynetCreateDeepLSTMBuilder(2, 1, 1, model, &b));
  with_halves(b);
  Values both = value(feed(b, VEC(1)));
  EXPECT(both, V(plain, value(BUILD(dynetGetRNNBuilderLastOutput(b, &made))).at[0]));
  OK(dynetCreateSimpleRNNBuilder(1, 1, 1, model, DYNET_C_TRUE, &b));
  with_halves(b);
  EXPECT(value(BUILD(dynetAddSimpleRNNBuilderAuxiliaryInput(b, VEC(1), VEC(-1), &made))), V(tanhf(.5f)));
  CHECK(state_of(b) == 0);
  EXPECT_ERROR(dynetAddSimpleRNNBuilderAuxiliaryInput(begin(rnn(SIMPLE_RNN, 1, 1)), VEC(1), VEC(1), &made));
}

static void history_is_forgotten_and_the_rest_is_listed(void) {
  start();
  Rnn b = begin(rnn(SIMPLE_RNN, 1, 1));
  Values first = value(feed(b, VEC(1)));
  feed(b, VEC(2));
  Values latest = value(feed(b, VEC(3)));
  EXPECT_ERROR(dynetForgetRNNBuilderHistory(b, INTS(3)));
  OK(dynetForgetRNNBuilderHistory(b, INTS(0)));
  EXPECT_ERROR(dynetAddRNNBuilderInputToState(b, 1, VEC(1), &made));
  /* The two states, then W, U and b. */
  dynetExpression_t* live[5];
  size_t count;
  OK(dynetGetRNNBuilderLiveExpressions(b, NULL, &count));
  OK(dynetGetRNNBuilderLiveExpressions(b, live, &count));
  CHECK(count == 5 && state_of(b) == 2 && identical(value(live[0]), first) && identical(value(live[1]), latest));

  Softmax output = softmax_builder(2, 3);
  OK(dynetResetSoftmaxBuilderGraph(output, graph, DYNET_C_TRUE));
  OK(dynetGetSoftmaxBuilderLiveExpressions(output, NULL, &count));
  OK(dynetGetSoftmaxBuilderLiveExpressions(output, live, &count));
  CHECK(count == 2 && has_shape(live[0], 3, 2, 1) && has_shape(live[1], 3, 1, 1));
}

static void states_form_a_tree(void) {
  start();
  Rnn b = begin(rnn(VANILLA_LSTM, 2, 2));
  Values first = value(feed(b, VEC(1, 2)));
  OK(dynetSetRNNBuilderCellState(b, 0, LIST(VEC(3, 4))));
  OK(dynetSetRNNBuilderHiddenState(b, 1, LIST(VEC(5, 6))));
  int32_t parent, components;
  OK(dynetGetRNNBuilderParentStatePointer(b, 2, &parent));
  OK(dynetGetRNNBuilderNumH0Components(b, &components));
  CHECK(parent == 1 && components == 2);
  OK(dynetRewindRNNBuilderOneStep(b));
  CHECK(state_of(b) == 1);

  dynetExpression_t* parts[2];
  OK(dynetGetRNNBuilderFinalHiddenState(b, parts, &(size_t){1}));
  EXACT(value(parts[0]), V(5, 6));
  OK(dynetGetRNNBuilderFinalCellState(b, parts, &(size_t){2}));
  EXACT(value(parts[0]), V(3, 4));
  OK(dynetGetRNNBuilderHiddenState(b, 0, parts, &(size_t){1}));
  EXACT(value(parts[0]), first);
  OK(dynetGetRNNBuilderCellState(b, 1, parts, &(size_t){2}));
  EXACT(value(parts[1]), first);
  EXPECT_ERROR(dynetGetRNNBuilderCellState(b, 3, parts, &(size_t){2}));

  Values continued = value(next(b, 1, VEC(1, 2)));
  OK(dynetStartRNNBuilderNewSequence(b, (Expr*)parts, 2));
  EXPECT(value(feed(b, VEC(1, 2))), continued);
  OK(dynetStartRNNBuilderNewSequence(b, NULL, 0));
  EXPECT_ERROR(dynetGetRNNBuilderLastOutput(b, &made));
  OK(dynetCreateExpression(&made));
  EXPECT_ERROR(dynetAddRNNBuilderInput(b, made, &made));
}

static void a_whole_sequence_in_one_call(void) {
  start_autobatched();
  Rnn b = begin(rnn(GRU, 1, 3));
  Expr xs[] = {VEC(1), VEC(2)};
  dynetExpression_t* outputs[2];
  size_t size;
  OK(dynetAddRNNBuilderInputs(b, -1, xs, 2, NULL, &size));
  EXPECT_ERROR(dynetAddRNNBuilderInputs(b, -1, xs, 2, outputs, &(size_t){1}));
  EXPECT_ERROR(dynetAddRNNBuilderInputs(b, -1, LIST(VEC(1), VEC(1, 2)), outputs, &size));
  CHECK(size == 2 && state_of(b) == -1);
  OK(dynetAddRNNBuilderInputs(b, -1, xs, 2, outputs, &size));
  CHECK(state_of(b) == 1);
  EXPECT(value(outputs[0]), value(next(b, -1, xs[0])));
  EXPECT(value(outputs[1]), value(feed(b, xs[1])));
}

static void reloading_reads_current_parameters_and_keeps_states(void) {
  start();
  Rnn b = rnn(SIMPLE_RNN, 1, 1);
  dynetParameter_t* parameters[3];
  OK(dynetGetRNNBuilderParameters(b, 0, parameters, &(size_t){3}));
  for (int i = 0; i < 3; ++i) OK(dynetSetParameterValues(parameters[i], FLOATS(0.5f)));
  EXPECT_ERROR(dynetReloadRNNBuilderParameters(b, DYNET_C_TRUE));
  EXPECT(value(feed(begin(b), VEC(1))), V(tanhf(1)));
  OK(dynetSetParameterValues(parameters[2], FLOATS(-1)));
  for (int update = 0; update < 2; ++update) {
    OK(dynetSetComputationGraphCheckpoint(graph));
    OK(dynetReloadRNNBuilderParameters(b, update));
    Expr output = next(b, 0, VEC(2));
    const float expected = tanhf(0.5f * tanhf(1));
    EXPECT(value(output), V(expected));
    DYNET_C_BOOL is_trained;
    dynetExpression_t* nodes[3];
    OK(dynetGetRNNBuilderParameterExpressions(b, 0, nodes, &(size_t){3}));
    OK(dynetDoesExpressionNeedGradient(nodes[0], &is_trained));
    CHECK((int)is_trained == update);
    OK(dynetRevertComputationGraph(graph));
  }
}

static void parameters_are_listed_and_shared(void) {
  start();
  Rnn b = rnn(SIMPLE_RNN, 2, 3), replica = rnn(SIMPLE_RNN, 2, 3);
  uint32_t layers;
  OK(dynetGetRNNBuilderNumLayers(b, &layers));
  CHECK(layers == 1);
  dynetExpression_t* nodes[3];
  EXPECT_ERROR(dynetGetRNNBuilderParameterExpressions(b, 0, nodes, &(size_t){3}));
  OK(dynetGetRNNBuilderParameterExpressions(begin(b), 0, nodes, &(size_t){3}));
  EXPECT_ERROR(dynetGetRNNBuilderParameters(b, 1, NULL, &(size_t){0}));
  Values want = value(APPLY(Tanh, add(matmul(nodes[0], VEC(1, 2)), nodes[2])));
  OK(dynetCopyRNNBuilderParameters(replica, b));
  EXPECT(value(feed(begin(replica), VEC(1, 2))), want);
  EXPECT_ERROR(dynetCopyRNNBuilderParameters(replica, rnn(GRU, 2, 3)));

  dynetParameterCollection_t *borrowed, *owned;
  OK(dynetGetRNNBuilderParameterCollection(b, &borrowed));
  OK(dynetCloneRNNBuilderParameterCollection(b, &owned));
  CHECK(scalars_in(borrowed) == 18);
  OK(dynetDeleteRNNBuilder(b));
  EXPECT_ERROR(dynetGetParameterCollectionParameterCount(borrowed, &(size_t){0}));
  CHECK(scalars_in(owned) == 18);

  dynetParameter_t* norms[12];
  size_t norm_count;
  OK(dynetGetRNNBuilderLayerNormParameters(replica, NULL, &norm_count));
  CHECK(norm_count == 0);
  OK(dynetCreateVanillaLSTMBuilder(2, 1, 1, model, DYNET_C_TRUE, 1, &b));
  OK(dynetGetRNNBuilderLayerNormParameters(b, norms, &(size_t){12}));
  EXACT(weights(norms[10]), V(1));
  EXACT(weights(norms[11]), V(0));
}

/* An input rate of 1 and masks for a batch of 3 have been set. Biases start at 0, so nothing is left. */
static void expect_all_dropped(Rnn b) {
  EXACT(value(feed(b, VEC(1))), filled(6, 0));
  OK(dynetDisableRNNBuilderDropout(b));
  CHECK(value(next(b, -1, VEC(1))).at[0] != 0);
  OK(dynetSetRNNBuilderDropout(b, 1));
  EXACT(value(next(b, -1, VEC(1))), V(0, 0));
  EXPECT_ERROR(dynetSetRNNBuilderDropout(b, -1));
}

static void dropout_of_each_builder(void) {
  start();
  Rnn b = begin(rnn(SIMPLE_RNN, 1, 2));
  OK(dynetSetSimpleRNNBuilderDropout(b, 1, 0));
  OK(dynetSetSimpleRNNBuilderDropoutMasks(b, 3));
  expect_all_dropped(b);
  EXPECT_ERROR(dynetSetCoupledLSTMBuilderDropout(b, 0, 0, 0));
  b = begin(rnn(VANILLA_LSTM, 1, 2));
  OK(dynetSetVanillaLSTMBuilderDropout(b, 1, 0));
  EXPECT_ERROR(dynetSetVanillaLSTMBuilderDropoutMasks(b, 0));
  OK(dynetSetVanillaLSTMBuilderDropoutMasks(b, 3));
  expect_all_dropped(b);
  b = begin(rnn(COUPLED_LSTM, 1, 2));
  OK(dynetSetCoupledLSTMBuilderDropout(b, 1, 0, .5f));
  OK(dynetSetCoupledLSTMBuilderDropoutMasks(b, 3));
  expect_all_dropped(b);
  b = begin(rnn(COMPACT_LSTM, 1, 2));
  OK(dynetSetCompactVanillaLSTMBuilderDropout(b, 1, 0));
  OK(dynetSetCompactVanillaLSTMBuilderDropoutMasks(b, 3));
  expect_all_dropped(b);
  OK(dynetSetCompactVanillaLSTMBuilderWeightnoise(b, .5f));
  CHECK(value(next(b, -1, VEC(1))).at[0] != 0);
  OK(dynetCreateSparseLSTMBuilder(1, 1, 2, model, DYNET_C_FALSE, 1, &b));
  OK(dynetSetSparseLSTMBuilderDropout(begin(b), 1, 0));
  OK(dynetSetSparseLSTMBuilderDropoutMasks(b, 3));
  expect_all_dropped(b);
  OK(dynetDisableRNNBuilderDropout(b));
  OK(dynetSetSparseLSTMBuilderSparsity(b, 1));
  new_graph();
  EXACT(value(feed(begin(b), VEC(1))), V(0, 0));
}

static void trees(void) {
  start();
  Rnn builders[3];
  OK(dynetCreateNaryTreeLSTMBuilder(2, 1, 2, 2, model, &builders[0]));
  OK(dynetCreateUnidirectionalTreeLSTMBuilder(1, 2, 2, model, &builders[1]));
  OK(dynetCreateBidirectionalTreeLSTMBuilder(1, 2, 2, model, &builders[2]));
  const float gate = sigmoid(1), want = gate * tanhf(gate * tanhf(1));
  for (size_t i = 0; i < 3; ++i) {
    Rnn b = with_halves(builders[i]);
    EXPECT(value(BUILD(dynetAddTreeLSTMBuilderInput(b, 0, NULL, 0, VEC(1, 0), &made))), V(want, want));
    Values root = value(BUILD(dynetAddTreeLSTMBuilderInput(b, 1, INTS(0), VEC(1, 0), &made)));
    CHECK(fabsf(root.at[0] - want) > 1e-3f);
    restart(b);
    EXPECT_ERROR(dynetAddTreeLSTMBuilderInput(b, 3, NULL, 0, VEC(1, 0), &made));
    OK(dynetSetTreeLSTMBuilderNumElements(b, 4));
    OK(dynetAddTreeLSTMBuilderInput(b, 3, NULL, 0, VEC(1, 0), &made));
    EXPECT(value(BUILD(dynetAddTreeLSTMBuilderInput(b, 0, INTS(3), VEC(1, 0), &made))), root);
    EXPECT_ERROR(dynetAddRNNBuilderInput(b, VEC(1, 0), &made));
  }
}

static void fused_lstm_operations(void) {
  start();
  Expr x = VEC(1, 2), h = VEC(-1), wx = ones(DIM(4, 2)), wh = ones(DIM(4, 1)), b = VEC(0, -1, -2, -3);
  Values want = V(sigmoid(2), sigmoid(2), .5f, tanhf(-1));
  EXPECT(value(APPLY(VanillaLstmGates, x, h, wx, wh, b, 0)), want);
  EXPECT(value(APPLY(VanillaLstmGatesConcat, LIST(VEC(1), VEC(2)), h, wx, wh, b, 0)), want);
  EXPECT(value(APPLY(VanillaLstmGatesDropout, x, h, wx, wh, b, VEC(0, 2), VEC(2), 0)), want);
  EXPECT(value(APPLY(VanillaLstmGatesDropoutConcat, LIST(VEC(1), VEC(2)), h, wx, wh, b, VEC(2, 0), VEC(0), 0)), want);
  CHECK(!identical(value(APPLY(VanillaLstmGates, x, h, wx, wh, b, 1)),
                   value(APPLY(VanillaLstmGates, x, h, wx, wh, b, 1))));
  EXPECT(value(APPLY(VanillaLstmC, h, VEC(2, 3, 4, 5))), V(7));
  EXPECT(value(APPLY(VanillaLstmH, h, VEC(2, 3, 4, 5))), V(4 * tanhf(-1)));
  EXPECT_ERROR(dynetApplyVanillaLstmC(x, b, &made));
}

static Softmax on_graph(Softmax b) {
  OK(dynetResetSoftmaxBuilderGraph(b, graph, DYNET_C_TRUE));
  return b;
}

static Values loss(Softmax b, Expr rep, uint32_t label) {
  return value(APPLY(SoftmaxBuilderNegLogSoftmaxOne, b, rep, label));
}

static void standard_softmax(void) {
  start();
  dynetParameter_t* w = parameter(DIM(2, 1), V(0, logf(3)));
  Softmax b;
  OK(dynetCreateStandardSoftmaxBuilderFromParameters(w, NULL, &b));
  EXPECT(loss(on_graph(b), VEC(1), 0), V(logf(4)));
  EXPECT(value(APPLY(SoftmaxBuilderNegLogSoftmax, b, input(BATCH(2, 1), V(1, 0)), IDS(0, 1))), V(logf(4), logf(2)));
  EXPECT(value(BUILD(dynetGetSoftmaxBuilderFullLogDistribution(b, VEC(1), &made))), V(logf(.25f), logf(.75f)));
  uint32_t drawn;
  OK(dynetSampleFromSoftmaxBuilder(b, VEC(30), &drawn));
  CHECK(drawn == 1);
  OK(dynetSampleFromSoftmaxBuilder(b, VEC(-30), &drawn));
  CHECK(drawn == 0);
  OK(dynetDeleteSoftmaxBuilder(b));
  OK(dynetCreateStandardSoftmaxBuilderFromParameters(w, parameter(DIM(2), V(5, 6)), &b));
  EXPECT(value(BUILD(dynetGetSoftmaxBuilderFullLogits(on_graph(b), VEC(1), &made))), V(5, 6 + logf(3)));

  b = softmax_builder(2, 3);
  dynetParameterCollection_t *borrowed, *owned;
  OK(dynetGetSoftmaxBuilderParameterCollection(b, &borrowed));
  OK(dynetCloneSoftmaxBuilderParameterCollection(b, &owned));
  CHECK(scalars_in(borrowed) == 9);
  OK(dynetDeleteSoftmaxBuilder(b));
  CHECK(scalars_in(owned) == 9);
}

static int32_t id_of(dynetDict_t* words, const char* word) {
  int32_t id;
  OK(dynetConvertDictWord(words, word, &id));
  return id;
}

/* Biases start at 0, so every decision is even at a `rep` of 0. */
static void factored_softmaxes(void) {
  start();
  dynetDict_t* words;
  OK(dynetCreateDict(&words));
  CHECK(id_of(words, "c") == 0);
  write_text("clusters", "0\ta\n0\tb\n0\tc\n1\td\n");
  Softmax b;
  OK(dynetCreateClassFactoredSoftmaxBuilder(1, "clusters", words, model, DYNET_C_TRUE, &b));
  Expr zero = VEC(0);
  EXPECT(loss(on_graph(b), zero, 0), V(logf(6)));
  EXPECT(value(BUILD(dynetGetClassFactoredSoftmaxBuilderClassLogits(b, zero, &made))), V(0, 0));
  EXPECT(value(BUILD(dynetGetClassFactoredSoftmaxBuilderClassLogDistribution(b, zero, &made))), filled(2, -logf(2)));
  EXPECT(value(BUILD(dynetGetClassFactoredSoftmaxBuilderSubclassLogits(b, zero, 0, &made))), V(0, 0, 0));
  OK(dynetGetClassFactoredSoftmaxBuilderSubclassLogDistribution(b, zero, 0, &made));
  EXPECT(value(made), filled(3, -logf(3)));

  EXPECT_ERROR(dynetCreateHierarchicalSoftmaxBuilder(1, "absent", words, model, &b));
  OK(dynetCreateHierarchicalSoftmaxBuilder(1, "clusters", words, model, &b));
  CHECK(id_of(words, "d") == 3);
  OK(dynetDeleteDict(words));
  EXPECT(loss(on_graph(b), zero, 3), V(logf(2)));
  EXPECT_ERROR(dynetGetClassFactoredSoftmaxBuilderClassLogits(b, zero, &made));
}

static void dictionary(void) {
  dynetDict_t* words;
  OK(dynetCreateDict(&words));
  CHECK(id_of(words, "a") == 0 && id_of(words, "b") == 1 && id_of(words, "a") == 0);
  OK(dynetFreezeDict(words));
  EXPECT_ERROR(dynetConvertDictWord(words, "c", &(int32_t){0}));
  OK(dynetSetDictUnknownWord(words, "?"));
  CHECK(id_of(words, "c") == 2);
  uint32_t size;
  DYNET_C_BOOL has_a, has_c;
  char word[8];
  OK(dynetGetDictSize(words, &size));
  OK(dynetHasDictWord(words, "a", &has_a));
  OK(dynetHasDictWord(words, "c", &has_c));
  OK(dynetGetDictWord(words, 1, word, &(size_t){sizeof word}));
  CHECK(size == 3 && has_a && !has_c && strcmp(word, "b") == 0);
  EXPECT_ERROR(dynetGetDictWord(words, 3, word, &(size_t){sizeof word}));
  OK(dynetDeleteDict(words));
  EXPECT_ERROR(dynetGetDictSize(words, &size));
}

static void create_and_delete_tree_softmax(void) {
  dynetDict_t* words;
  dynetSoftmaxBuilder_t* b;
  new_model();
  OK(dynetCreateDict(&words));
  OK(dynetCreateHierarchicalSoftmaxBuilder(50000, "clusters", words, model, &b));
  for (uint32_t seed = 0; seed < 200; ++seed) OK(dynetResetRng(seed));
  OK(dynetDeleteParameterCollection(model));
  OK(dynetDeleteSoftmaxBuilder(b));
  OK(dynetDeleteDict(words));
}

static void trees_subcollections_and_reseeding_do_not_leak(void) {
  start();
  write_text("clusters", "0\ta\n0\tb\n1\tc\n");
  expect_flat_memory(create_and_delete_tree_softmax);
}

int main(int argc, char** argv) {
  static const Case cases[] = {
      CASE(first_steps_follow_the_equations),
      CASE(states_form_a_tree),
      CASE(history_is_forgotten_and_the_rest_is_listed),
      CASE(a_whole_sequence_in_one_call),
      CASE(reloading_reads_current_parameters_and_keeps_states),
      CASE(parameters_are_listed_and_shared),
      CASE(dropout_of_each_builder),
      CASE(trees),
      CASE(fused_lstm_operations),
      CASE(standard_softmax),
      CASE(factored_softmaxes),
      CASE(dictionary),
      CASE(trees_subcollections_and_reseeding_do_not_leak),
  };
  return run_cases(cases, COUNT(cases), argc, argv);
}
