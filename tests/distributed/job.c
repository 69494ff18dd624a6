/* A training job for jobs.py: job CHECKPOINT [FATE]. It resumes if the checkpoint exists. The last rank meets its fate
 * at step 7: "killed", "fails", "ends" or "leaves". With "own", the program starts and ends MPI itself. */
#include <dynet_c/api.h>
#include <mpi.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS = 12, FATAL_STEP = 7, STEPS_PER_SAVE = 3, ROWS = 20, WIDTH = 8 };

static void ok(DYNET_C_STATUS status) {
  if (status == DYNET_C_OK) return;
  char message[4096];
  dynetGetMessage(message, &(size_t){sizeof message});
  fprintf(stderr, "%s\n", message);
  exit(3);
}

static double learn(dynetLookupParameter_t* table, uint32_t example) {
  dynetComputationGraph_t* graph;
  dynetExpression_t *row, *dropped, *loss;
  const dynetTensor_t* value;
  float number;
  ok(dynetCreateComputationGraph(&graph));
  ok(dynetApplyLookupOne(graph, table, example * 7 % ROWS, &row));
  ok(dynetApplyDropout(row, 0.3F, &dropped));
  ok(dynetApplyPickneglogsoftmaxOne(dropped, example % WIDTH, &loss));
  ok(dynetForwardExprOnComputationGraph(graph, loss, &value));
  ok(dynetEvaluateTensorAsScalar(value, &number));
  ok(dynetBackwardExprOnComputationGraph(graph, loss));
  ok(dynetDeleteComputationGraph(graph));
  return number;
}

static void meet_fate(const char* fate) {
  if (strcmp(fate, "killed") == 0) raise(SIGKILL);
  if (strcmp(fate, "fails") == 0) exit(4);
  if (strcmp(fate, "ends") == 0) exit(0);
  if (strcmp(fate, "leaves") == 0) ok(dynetLeaveGroup()), _Exit(0);
}

int main(int argc, char** argv) {
  const char *path = argv[1], *fate = argc > 2 ? argv[2] : "";
  if (strcmp(fate, "own") == 0) MPI_Init(NULL, NULL);
  dynetDynetParams_t* settings;
  uint32_t rank, size;
  ok(dynetCreateDynetParams(&settings));
  ok(dynetSetDynetParamsRandomSeed(settings, 1));
  ok(dynetInitialize(settings));
  ok(dynetJoinGroup());
  ok(dynetGetGroupRank(&rank));
  ok(dynetGetGroupSize(&size));

  dynetParameterCollection_t* model;
  dynetDim_t* dim;
  dynetLookupParameter_t* table;
  dynetTrainer_t* trainer;
  ok(dynetCreateParameterCollection(&model));
  ok(dynetCreateDimWithDimensions(&(uint32_t){WIDTH}, 1, &dim));
  ok(dynetAddLookupParametersToParameterCollection(model, ROWS, dim, NULL, NULL, NULL, &table));
  ok(dynetCreateAdamTrainer(model, 0.1F, 0.9F, 0.999F, 1e-8F, &trainer));
  ok(dynetBroadcastParameterCollection(model));
  ok(dynetAttachTrainer(trainer));

  dynetCheckpointLoader_t* loader;
  dynetCheckpointSaver_t* saver;
  uint64_t step;
  if (dynetCreateCheckpointLoader(path, &loader) == DYNET_C_OK)
    ok(dynetResumeFromCheckpoint(loader, model, &trainer, 1));
  ok(dynetCreateCheckpointSaver(path, &saver));
  ok(dynetGetTrainerUpdateCount(trainer, &step));
  /* Each rank has one step more than the one before it. */
  for (; step < STEPS + rank; ++step) {
    if (step == FATAL_STEP && rank + 1 == size) meet_fate(fate);
    double sums[] = {learn(table, (uint32_t)step * size + rank), 1};
    ok(dynetUpdateTrainer(trainer));
    ok(dynetSumOverGroup(sums, 2));
    if (rank + 1 == size) printf("step %d: %.0f ranks, loss %a\n", (int)step, sums[1], sums[0]);
    if ((step + 1) % STEPS_PER_SAVE == 0) ok(dynetSaveCheckpoint(saver, model, &trainer, 1));
  }
  ok(dynetFinishInGroup(&trainer, 1));
  ok(dynetSaveCheckpoint(saver, model, &trainer, 1));
  if (strcmp(fate, "own") == 0) MPI_Finalize();
  return 0;
}
