/* The models of workloads.c in a group of ranks, for distributed.py: distributed DATA TASK VOCABULARY DEAL
 *
 * Each rank trains on batches of 64 from a shuffled corpus, as many per pass whatever the size of the group. DEAL is
 * "in-turn" or "by-length", and says how the sentences of a step go to the ranks. */
#define _POSIX_C_SOURCE 200809L
#include <dynet_c/api.h>

static DYNET_C_STATUS timed_update(dynetTrainer_t* trainer);
#define dynetUpdateTrainer timed_update
#include <workload.h>
#undef dynetUpdateTrainer

enum { BATCH = 64, SENTENCES = 2000, STEPS = 30, PASSES = 4 };

static int run_in_group(const Task* tasks, int argc, char** argv);
/* The table has `spread` times the rows, and the words lie that far apart in it. */
static uint32_t spread;
#define run run_in_group
#define add_table(entries, width) add_table((entries) * spread, width)
#define dynetApplyLookupOne(graph, table, row, result) dynetApplyLookupOne(graph, table, (row) * spread, result)
#include <workloads.c>  // NOLINT(bugprone-suspicious-include)

static double update_seconds;

static DYNET_C_STATUS timed_update(dynetTrainer_t* trainer) {
  const double begin = now();
  const DYNET_C_STATUS status = dynetUpdateTrainer(trainer);
  update_seconds += now() - begin;
  return status;
}

static double sum_over_group(double number) {
  OK(dynetSumOverGroup(&number, 1));
  return number;
}

static void shuffle(Sentence* corpus) {
  unsigned seed = 1;
  for (int i = SENTENCES - 1; i > 0; --i) {
    const int other = rand_r(&seed) % (i + 1);
    const Sentence kept = corpus[i];
    corpus[i] = corpus[other];
    corpus[other] = kept;
  }
}

/* This rank's batches, one after another. */
static Sentence* deal(const Sentence* corpus, uint32_t rank, uint32_t size, int by_length) {
  Sentence *own = calloc((size_t)STEPS * BATCH, sizeof *own), *all = calloc((size_t)size * BATCH, sizeof *all);
  for (uint32_t i = 0; i < STEPS; ++i) {
    for (uint32_t j = 0; j < size * BATCH; ++j) all[j] = corpus[(i * size * BATCH + j) % (STEPS * BATCH)];
    if (by_length) qsort(all, (size_t)size * BATCH, sizeof *all, longer_first);
    /* Back and forth, so that no rank always gets the longest. */
    for (uint32_t j = 0; j < BATCH; ++j) own[i * BATCH + j] = all[j * size + (j % 2 == 0 ? rank : size - 1 - rank)];
  }
  free(all);
  return own;
}

static int run_in_group(const Task* tasks, int argc, char** argv) {
  const Task* task = tasks;
  while (argc == 5 && task->name && strcmp(task->name, argv[2]) != 0) ++task;
  if (argc != 5 || !task->name || task->sorted || atoi(argv[3]) < VOCAB) {
    fprintf(stderr, "usage: %s DATA tagger|char-tagger|tree VOCABULARY(>=10000) in-turn|by-length\n", argv[0]);
    return 2;
  }
  spread = (uint32_t)atoi(argv[3]) / VOCAB;
  char path[4096];
  snprintf(path, sizeof path, "%s/%s", argv[1], task->corpus);
  Sentence* corpus = read_corpus(path, SENTENCES);
  shuffle(corpus);

  dynetDynetParams_t* params;
  dynetTrainer_t* trainer;
  uint32_t rank, size;
  OK(dynetCreateDynetParams(&params));
  OK(dynetSetDynetParamsRandomSeed(params, 1));
  OK(dynetInitialize(params));
  OK(dynetSetNumThreads(1));
  OK(dynetJoinGroup());
  OK(dynetGetGroupRank(&rank));
  OK(dynetGetGroupSize(&size));
  OK(dynetCreateParameterCollection(&model));
  task->create();
  OK(dynetCreateAdamTrainer(model, 1e-3F, .9F, .999F, 1e-8F, &trainer));
  OK(dynetAttachTrainer(trainer));

  const Sentence* own = deal(corpus, rank, size, strcmp(argv[4], "by-length") == 0);
  /* The first pass warms up. Of the others, the fastest gives the figures. */
  double best = 1e9, best_update = 0, words = 0;
  uint64_t bytes_before = 0, bytes = 0;
  for (int pass = 0; pass <= PASSES; ++pass) {
    words = update_seconds = sum_over_group(0);
    OK(dynetGetGroupBytesContributed(&bytes_before));
    const double begin = now();
    for (uint32_t i = 0; i < STEPS; ++i) {
      const Sentence* batch = own + i * BATCH;
      step(task, batch, BATCH, trainer);
      for (int j = 0; j < BATCH; ++j) words += batch[j].length;
    }
    const double seconds = now() - begin;
    OK(dynetGetGroupBytesContributed(&bytes));
    if (pass > 0 && seconds < best) best = seconds, best_update = update_seconds;
  }
  words = sum_over_group(words);
  if (rank == 0) {
    printf("words_per_s=%.0f step_ms=%.3f update_ms=%.3f bytes_per_step=%.0f\n", words / best, 1e3 * best / STEPS,
           1e3 * best_update / STEPS, (double)(bytes - bytes_before) / STEPS);
  }
  return 0;
}
