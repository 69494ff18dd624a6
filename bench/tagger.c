/* The tagger of the Rust and Go examples, call for call, as the yardstick for those bindings.
 *
 *   tagger [CHECKPOINT [SENTENCES [THREADS [serve]]]]
 *
 * With `serve` it does not train, and loads a checkpoint that exists. */
#define _POSIX_C_SOURCE 200809L
#include <dynet_c/api.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WORDS = 100, TAGS = 4, EMBEDDING = 64, HIDDEN = 64, BATCH = 8, LONGEST = 30, MOST_THREADS = 64 };

typedef dynetExpression_t* Expression;

static void check(DYNET_C_STATUS status) {
  if (status == DYNET_C_OK) return;
  char message[4096];
  dynetGetMessage(message, &(size_t){sizeof message});
  fprintf(stderr, "%s\n", message);
  exit(1);
}

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

typedef struct {
  uint32_t length, words[LONGEST], tags[LONGEST];
} Sentence;

static uint32_t draw(uint32_t* state, uint32_t bound) {
  *state = *state * 1664525U + 1013904223U;
  return (*state >> 16) % bound;
}

static Sentence sentence(uint32_t number) {
  uint32_t state = number * 2654435761U;
  Sentence made = {10 + draw(&state, 20), {0}, {0}};
  for (uint32_t at = 0; at < made.length; ++at) {
    made.words[at] = draw(&state, WORDS);
    if (at == 0) continue;
    made.tags[at] = 2 * (made.words[at - 1] % 2);
    made.tags[at - 1] += made.words[at] % 2;
  }
  return made;
}

typedef struct {
  dynetParameterCollection_t* model;
  dynetLookupParameter_t* embeddings;
  dynetParameter_t *weights, *bias;
  dynetRNNBuilder_t* lstms[2];
  dynetComputationGraph_t* graph;
  Expression handles[BATCH * (6 * LONGEST + 3)];
  size_t handle_count;
  /* While serving. */
  uint32_t first, end, step, right, count;
} Tagger;

static dynetDim_t* shape(const uint32_t* extents, size_t rank) {
  dynetDim_t* dim;
  check(dynetCreateDimWithDimensions(extents, rank, &dim));
  return dim;
}

static void build(Tagger* t) {
  dynetDim_t* dims[] = {shape((uint32_t[]){EMBEDDING}, 1), shape((uint32_t[]){TAGS, 2 * HIDDEN}, 2),
                        shape((uint32_t[]){TAGS}, 1)};
  check(dynetCreateParameterCollection(&t->model));
  check(dynetAddLookupParametersToParameterCollection(t->model, WORDS, dims[0], NULL, "words", NULL, &t->embeddings));
  check(dynetAddParametersToParameterCollection(t->model, dims[1], NULL, "weights", NULL, &t->weights));
  check(dynetAddParametersToParameterCollection(t->model, dims[2], NULL, "bias", NULL, &t->bias));
  for (int i = 0; i < 2; ++i) check(dynetCreateVanillaLSTMBuilder(1, EMBEDDING, HIDDEN, t->model, 0, 1, &t->lstms[i]));
  for (int i = 0; i < 3; ++i) check(dynetDeleteDim(dims[i]));
}

/* Makes a call whose output is an expression, and keeps the handle until `clear`. */
#define APPLY(t, function, ...) \
  (check(function(__VA_ARGS__, &(t)->handles[(t)->handle_count])), (t)->handles[(t)->handle_count++])

static void clear(Tagger* t) {
  check(dynetClearComputationGraph(t->graph));
  while (t->handle_count > 0) check(dynetDeleteExpression(t->handles[--t->handle_count]));
}

static void score(Tagger* t, const Sentence* s, const dynetExpression_t** scores) {
  Expression weights = APPLY(t, dynetApplyParameter, t->graph, t->weights);
  Expression bias = APPLY(t, dynetApplyParameter, t->graph, t->bias);
  Expression inputs[LONGEST] = {0};
  const dynetExpression_t* states[LONGEST][2];
  for (uint32_t at = 0; at < s->length; ++at)
    inputs[at] = APPLY(t, dynetApplyLookupOne, t->graph, t->embeddings, s->words[at]);
  for (int i = 0; i < 2; ++i) {
    check(dynetResetRNNBuilderGraph(t->lstms[i], t->graph, DYNET_C_TRUE));
    check(dynetStartRNNBuilderNewSequence(t->lstms[i], NULL, 0));
  }
  for (uint32_t at = 0; at < s->length; ++at)
    states[at][0] = APPLY(t, dynetAddRNNBuilderInput, t->lstms[0], inputs[at]);
  for (uint32_t at = s->length; at-- > 0;) states[at][1] = APPLY(t, dynetAddRNNBuilderInput, t->lstms[1], inputs[at]);
  for (uint32_t at = 0; at < s->length; ++at) {
    const dynetExpression_t* terms[] = {bias, weights, APPLY(t, dynetApplyConcatenate, states[at], 2, 0)};
    scores[at] = APPLY(t, dynetApplyAffineTransform, terms, 3);
  }
}

static const dynetTensor_t* value_of(Expression x) {
  const dynetTensor_t* tensor;
  check(dynetGetExpressionValue(x, &tensor));
  return tensor;
}

static void train(const char* checkpoint, uint32_t sentences) {
  static Tagger t;
  dynetTrainer_t* trainer;
  build(&t);
  check(dynetCreateAdamTrainer(t.model, 0.01F, 0.9F, 0.999F, 1e-8F, &trainer));
  check(dynetCreateComputationGraph(&t.graph));
  double start = seconds(), count = 0, total = 0;
  for (uint32_t first = 0; first < sentences; first += BATCH) {
    clear(&t);
    const dynetExpression_t *losses[BATCH * LONGEST], *scores[LONGEST];
    size_t n = 0;
    for (uint32_t number = first; number < first + BATCH; ++number) {
      const Sentence s = sentence(number);
      score(&t, &s, scores);
      for (uint32_t at = 0; at < s.length; ++at)
        losses[n++] = APPLY(&t, dynetApplyPickneglogsoftmaxOne, scores[at], s.tags[at]);
    }
    Expression loss = APPLY(&t, dynetApplySum, losses, n);
    float value;
    check(dynetEvaluateTensorAsScalar(value_of(loss), &value));
    total += value;
    count += (double)n;
    check(dynetBackwardExprOnComputationGraph(t.graph, loss));
    check(dynetUpdateTrainer(trainer));
  }
  printf("trained: loss %.4f, %.0f words/s\n", total / count, count / (seconds() - start));
  dynetCheckpointSaver_t* saver;
  check(dynetCreateCheckpointSaver(checkpoint, &saver));
  check(dynetSaveCheckpoint(saver, t.model, &trainer, 1));
}

static void* serve(void* tagger) {
  Tagger* t = tagger;
  for (int i = 0; i < 2; ++i) check(dynetCloneRNNBuilder(t->lstms[i], &t->lstms[i]));
  check(dynetCreateComputationGraph(&t->graph));
  check(dynetSetComputationGraphInference(t->graph, DYNET_C_TRUE));
  for (uint32_t number = t->first; number < t->end; number += t->step) {
    const Sentence s = sentence(number);
    const dynetExpression_t* scores[LONGEST];
    uint32_t best[LONGEST];
    clear(t);
    score(t, &s, scores);
    const dynetTensor_t* all = value_of(APPLY(t, dynetApplyConcatenateCols, scores, s.length));
    check(dynetEvaluateTensorArgmax(all, 0, 1, best, &(size_t){LONGEST}));
    for (uint32_t at = 0; at < s.length; ++at) t->right += best[at] == s.tags[at];
    t->count += s.length;
  }
  check(dynetDeleteComputationGraph(t->graph));
  return NULL;
}

int main(int argc, char** argv) {
  const char* checkpoint = argc > 1 ? argv[1] : "tagger.safetensors";
  const uint32_t sentences = argc > 2 ? strtoul(argv[2], NULL, 10) : 800;
  const uint32_t threads = argc > 3 ? strtoul(argv[3], NULL, 10) : 4;
  if (threads < 1 || threads > MOST_THREADS) return fprintf(stderr, "THREADS must be 1 to %d\n", MOST_THREADS), 2;
  dynetDynetParams_t* settings;
  check(dynetCreateDynetParams(&settings));
  check(dynetSetDynetParamsRandomSeed(settings, 1));
  check(dynetInitialize(settings));
  check(dynetSetNumThreads(1));
  if (argc <= 4) train(checkpoint, sentences);

  static Tagger loaded, workers[MOST_THREADS];
  dynetCheckpointLoader_t* loader;
  build(&loaded);
  check(dynetCreateCheckpointLoader(checkpoint, &loader));
  check(dynetPopulateParameterCollectionFromCheckpoint(loader, loaded.model, NULL));
  double start = seconds(), right = 0, count = 0;
  pthread_t ids[MOST_THREADS];
  for (uint32_t i = 0; i < threads; ++i) {
    workers[i] = loaded;
    workers[i].first = 1000000 + i, workers[i].end = 1000000 + sentences, workers[i].step = threads;
    if (pthread_create(&ids[i], NULL, serve, &workers[i]) != 0) return fputs("cannot start a thread\n", stderr), 1;
  }
  for (uint32_t i = 0; i < threads; ++i) {
    pthread_join(ids[i], NULL);
    right += workers[i].right, count += workers[i].count;
  }
  printf("served: accuracy %.4f, %.0f words/s\n", right / count, count / (seconds() - start));
  return 0;
}
