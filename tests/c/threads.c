/* Each thing that docs/threads.md allows at the same time. ThreadSanitizer runs these too. */
#include "harness.h"

enum { WORDS = 7, SIZE = 8, STEPS = 5, ROUNDS = 40 };

static dynetParameterCollection_t* shared_model;
static dynetLookupParameter_t* words;
static dynetRNNBuilder_t* reader;
static dynetSoftmaxBuilder_t* tagger;

static Expr tag(dynetRNNBuilder_t* lstm, dynetSoftmaxBuilder_t* output, uint32_t first_word) {
  Expr h = NULL;
  new_graph();
  begin(lstm);
  OK(dynetResetSoftmaxBuilderGraph(output, graph, DYNET_C_TRUE));
  for (uint32_t t = 0; t < STEPS; ++t) h = feed(lstm, APPLY(LookupOne, graph, words, (first_word + t) % WORDS));
  return BUILD(dynetGetSoftmaxBuilderFullLogDistribution(output, h, &made));
}

static Values expected[WORDS];

/* After one update with weight decay, so that the table's decay is pending. */
static void make_tagger(RnnKind kind) {
  OK(dynetSetParameterCollectionWeightDecayLambda(model, .1f));
  words = table(WORDS, DIM(SIZE), random_values(WORDS * SIZE));
  reader = rnn(kind, SIZE, SIZE);
  tagger = softmax_builder(SIZE, 3);
  shared_model = model;
  train(sgd(.1f), APPLY(PickOne, tag(reader, tagger, 0), 0, 0));
  for (uint32_t word = 0; word < WORDS; ++word) expected[word] = value(tag(reader, tagger, word));
}

static void* serve(void* argument) {
  const bool is_first = *(float*)argument == 1;
  dynetRNNBuilder_t* lstm;
  dynetSoftmaxBuilder_t* output;
  meet();
  OK(dynetCloneRNNBuilder(reader, &lstm));
  OK(dynetCloneSoftmaxBuilder(tagger, &output));
  for (uint32_t round = 0; round < ROUNDS; ++round) {
    uint32_t drawn;
    Expr scores = tag(lstm, output, round % WORDS);
    OK(dynetSetComputationGraphInference(graph, is_first));
    if (round % 8 == 0) meet();
    EXPECT(value(scores), expected[round % WORDS]);
    OK(dynetSampleFromSoftmaxBuilder(output, APPLY(Dropout, ones(DIM(SIZE)), .5f), &drawn));
    CHECK(drawn < 3);
  }
  OK(dynetDeleteRNNBuilder(lstm));
  OK(dynetDeleteSoftmaxBuilder(output));
  delete_graph();
  return NULL;
}

static void clones_of_builders_serve_one_model(void) {
  start_autobatched();
  for (RnnKind kind = 0; kind < RNN_KINDS; ++kind) {
    new_model();
    make_tagger(kind);
    in_two_threads(serve);
  }
}

static void* read_and_save(void* argument) {
  const char* path = *(float*)argument == 1 ? "first" : "second";
  dynetTensor_t* all;
  dynetCheckpointSaver_t* saver;
  model = shared_model;
  meet();
  OK(dynetGetLookupParameterAllValues(words, &all));
  EXPECT(entries(words), contents(all));
  OK(dynetCreateCheckpointSaver("checkpoint", &saver));
  OK(dynetSaveCheckpoint(saver, model, NULL, 0));
  save(path);
  return serve(argument);
}

static void parameters_are_read_and_saved_while_they_are_served(void) {
  start_autobatched();
  make_tagger(VANILLA_LSTM);
  in_two_threads(read_and_save);
  CHECK(strcmp(read_text("first"), read_text("second")) == 0);
}

static void* train_alone(void* argument) {
  const float target = *(float*)argument;
  dynetParameter_t* p;
  new_model();
  meet();
  OK(dynetAddParametersToParameterCollection(model, DIM(1), NULL, NULL, NULL, &p));
  dynetRNNBuilder_t* unused = rnn(GRU, 2, 2);
  dynetTrainer_t* trainer = sgd(.25f);
  for (int round = 0; round < ROUNDS; ++round) new_graph(), train(trainer, APPLY(SquaredDistance, use(p), VEC(target)));
  EXPECT(weights(p), V(target));
  OK(dynetDeleteRNNBuilder(unused));
  delete_graph();
  return NULL;
}

static void separate_models_are_made_and_trained(void) {
  start_autobatched();
  in_two_threads(train_alone);
}

/* More than a thread takes from the shared list at once. */
static dynetExpression_t* expressions[2][3000];
static dynetComputationGraph_t* graphs[2];

static void* swap_handles(void* argument) {
  const int own = *(float*)argument == 1, other = !own;
  for (int round = 0; round < 3; ++round) {
    OK(dynetCreateComputationGraph(&graphs[own]));
    for (size_t i = 0; i < COUNT(*expressions); ++i)
      expressions[own][i] = APPLY(InputScalar, graphs[own], (float)i, NULL);
    meet();
    graph = graphs[other];
    EXACT(value(expressions[other][5]), V(5));
    delete_graph();
    meet();
    /* The other thread's new graph takes the place of the one that these came from. */
    recover();
    for (size_t i = 0; i < COUNT(*expressions); ++i) {
      DYNET_C_BOOL is_stale;
      OK(dynetIsExpressionStale(expressions[own][i], &is_stale));
      CHECK(is_stale);
    }
    meet();
    for (size_t i = 0; i < COUNT(*expressions); ++i) OK(dynetDeleteExpression(expressions[other][i]));
    delete_graph();
    meet();
  }
  return NULL;
}

static void graphs_and_handles_move_between_threads(void) {
  start();
  in_two_threads(swap_handles);
}

static void* fail_differently(void* argument) {
  const bool is_first = *(float*)argument == 1;
  EXPECT_ERROR(is_first ? dynetDeleteDim(NULL) : dynetDeleteDict(NULL));
  meet();
  CHECK(strstr(last_message(), is_first ? "dynetDeleteDim" : "dynetDeleteDict"));
  return NULL;
}

static void each_thread_has_its_own_error(void) { in_two_threads(fail_differently); }

enum { ROWS = 600, COLUMNS = 24 };
static dynetParameter_t* matrix;
static Values columns, product;

static Expr large_loss(void) {
  new_graph();
  return APPLY(SumCols, APPLY(Tanh, matmul(use(matrix), input(DIM(ROWS / 2, COLUMNS), columns))));
}

static void* multiply(void* unused) {
  for (int round = 0; round < 4; ++round) meet(), EXACT(value(large_loss()), product);
  delete_graph();
  return unused;
}

static void large_kernels_share_the_pool(void) {
  if (on_gpu()) SKIP("the pool is for the CPU");
  start_autobatched();
  matrix = parameter(DIM(ROWS, ROWS / 2), random_values(ROWS * ROWS / 2));
  columns = random_values(ROWS / 2 * COLUMNS);
  OK(dynetSetNumThreads(1));
  product = value(large_loss());
  backward(total(large_loss()));
  const Values slopes = gradient(matrix);
  const long threads = threads_alive();

  OK(dynetSetNumThreads(3));
  for (int round = 0; round < 4; ++round) {
    OK(dynetResetParameterCollectionGradient(model));
    backward(total(large_loss()));
    EXACT(gradient(matrix), slopes);
  }
  CHECK(threads_alive() > threads);
  OK(dynetSetProfiling(DYNET_C_TRUE));
  in_two_threads(multiply);
  train(adam(), total(large_loss()));
}

static Values differentiate_sentences(dynetLookupParameter_t* words, uint32_t thread_count) {
  OK(dynetSetNumThreads(thread_count));
  OK(dynetResetParameterCollectionGradient(model));
  new_graph();
  Expr losses[64];
  for (uint32_t sentence = 0; sentence < COUNT(losses); ++sentence) {
    Expr h = APPLY(LookupOne, graph, words, sentence % 10);
    for (uint32_t step = 0; step < 10; ++step)
      h = APPLY(Tanh, add(matmul(use(matrix), h), APPLY(LookupOne, graph, words, step % 10)));
    losses[sentence] = APPLY(SquaredNorm, h);
  }
  backward(APPLY(Sum, losses, COUNT(losses)));
  return gradient(matrix);
}

static void examples_of_one_graph_run_in_parallel(void) {
  if (on_gpu()) SKIP("the pool is for the CPU");
  start_autobatched();
  matrix = parameter(DIM(32, 32), random_values(1024));
  dynetLookupParameter_t* words = table(10, DIM(32), random_values(320));
  const Values expected = differentiate_sentences(words, 1);
  const long thread_count = threads_alive();
  EXACT(differentiate_sentences(words, 3), expected);
  CHECK(threads_alive() > thread_count);
}

int main(int argc, char** argv) {
  static const Case cases[] = {
      CASE(clones_of_builders_serve_one_model),   CASE(parameters_are_read_and_saved_while_they_are_served),
      CASE(separate_models_are_made_and_trained), CASE(graphs_and_handles_move_between_threads),
      CASE(each_thread_has_its_own_error),        CASE(large_kernels_share_the_pool),
      CASE(examples_of_one_graph_run_in_parallel)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
