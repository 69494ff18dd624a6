/* Threads that serve one model, each with a graph and clones of the builders. */
#include "harness.h"

static dynetLookupParameter_t* words;
static dynetRNNBuilder_t* shared_lstm;
static dynetSoftmaxBuilder_t* shared_output;
static Values expected[4];

static Values tag(dynetRNNBuilder_t* lstm, dynetSoftmaxBuilder_t* output, uint32_t word) {
  new_graph();
  begin(lstm);
  OK(dynetResetSoftmaxBuilderGraph(output, graph, DYNET_C_FALSE));
  feed(lstm, APPLY(LookupOne, graph, words, word));
  Expr h = feed(lstm, APPLY(LookupOne, graph, words, 0));
  uint32_t drawn;
  OK(dynetSampleFromSoftmaxBuilder(output, h, &drawn));
  CHECK(drawn < 5);
  return value(BUILD(dynetGetSoftmaxBuilderFullLogDistribution(output, h, &made)));
}

static void* serve(void* input) {
  const uint32_t word = (uint32_t)(*(float*)input);
  dynetRNNBuilder_t* lstm;
  dynetSoftmaxBuilder_t* output;
  OK(dynetCloneRNNBuilder(shared_lstm, &lstm));
  OK(dynetCloneSoftmaxBuilder(shared_output, &output));
  for (int round = 0; round < 50; ++round) {
    meet();
    EXACT(tag(lstm, output, word), expected[word]);
  }
  return NULL;
}

static void clones_give_the_numbers_of_one_thread(void) {
  start_autobatched();
  OK(dynetSetParameterCollectionWeightDecayLambda(model, .1f));
  words = table(4, DIM(8), random_values(32));
  shared_lstm = rnn(VANILLA_LSTM, 8, 8);
  shared_output = softmax_builder(8, 5);
  /* Leaves the table with a pending decay, which readers must not apply in place. */
  OK(dynetUpdateTrainer(sgd(1)));
  for (uint32_t word = 0; word < COUNT(expected); ++word) expected[word] = tag(shared_lstm, shared_output, word);
  CHECK(!identical(expected[1], expected[3]));
  in_two_threads(serve);
}

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(clones_give_the_numbers_of_one_thread)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
