/* The functions of training.h. */
#include "harness.h"

static dynetParameter_t* weight;
static dynetTrainer_t* trainer;

/* A new model with the one weight 1. */
static void start_at_one(void) {
  start();
  weight = parameter(DIM(1), V(1));
}

static void step(float gradient) {
  new_graph();
  train(trainer, APPLY(MultiplyConst, total(use(weight)), gradient));
}

static float rate(void) {
  float result;
  OK(dynetGetTrainerLearningRate(trainer, &result));
  return result;
}

static float threshold(void) {
  float result;
  OK(dynetGetTrainerClipThreshold(trainer, &result));
  return result;
}

static uint32_t average_mode(void) {
  uint32_t result;
  OK(dynetGetTrainerMovingAverage(trainer, &result));
  return result;
}

/* Creates the trainer, and takes steps with the gradients 2, 2 and 1 from the weight 1. */
#define EXPECT_RULE(name, want, ...)                                                        \
  (about(#name), new_model(), weight = parameter(DIM(1), V(1)),                             \
   OK(dynetCreate##name##Trainer(model, __VA_ARGS__, &trainer)), step(2), step(2), step(1), \
   EXPECT(weights(weight), V(want)))

/* The values follow from the rules in docs/training.md, worked out in double precision. */
static void each_trainer_gets_its_arguments(void) {
  start();
  EXPECT_RULE(SimpleSGD, 0.5f, .1f);
  EXPECT_RULE(CyclicalSGD, 0.32f, .1f, .5f, 2, .9f);
  EXPECT_RULE(MomentumSGD, 0.25f, .1f, .5f);
  EXPECT_RULE(Adagrad, 0.8046754f, .1f, .5f);
  EXPECT_RULE(Adadelta, -0.6495213f, .1f, .75f);
  EXPECT_RULE(RMSProp, 0.6337363f, .1f, .5f, .75f);
  EXPECT_RULE(Adam, 0.7319033f, .1f, .75f, .5f, .2f);
  EXPECT_RULE(Amsgrad, 0.7468469f, .1f, .75f, .5f, .2f);
  EXPECT_RULE(AdamW, 0.6473837f, .1f, .75f, .5f, .2f, .3f);
}

static void exponentiated_gradient(void) {
  start();
  weight = parameter(DIM(2), V(.5f, .5f));
  OK(dynetCreateEGTrainer(model, .5f, .25f, &trainer));
  OK(dynetEnableEGTrainerCyclicalLearningRate(trainer, .1f, .5f, 2, .5f));
  train(trainer, APPLY(DotProduct, use(weight), VEC(0, 2)));
  step(0);
  EXPECT(weights(weight), V(1 / (1 + expf(-1.25f)), 1 / (1 + expf(1.25f))));
  EXPECT(V(rate()), V(.2f));
  EXPECT_ERROR(dynetEnableEGTrainerCyclicalLearningRate(sgd(1), .1f, .5f, 2, 1));
}

static void a_new_rate_keeps_the_state_and_a_restart_does_not(void) {
  start_at_one();
  OK(dynetCreateMomentumSGDTrainer(model, 1, .5f, &trainer));
  step(1);
  OK(dynetSetTrainerLearningRate(trainer, 2));
  EXPECT_ERROR(dynetSetTrainerLearningRate(trainer, NAN));
  step(1);
  EXACT(weights(weight), V(-2.5f));
  OK(dynetRestartTrainer(trainer));
  step(1);
  EXACT(weights(weight), V(-4.5f));
  OK(dynetRestartTrainerWithLearningRate(trainer, .5f));
  step(1);
  EXACT(weights(weight), V(-5));
  OK(dynetDeleteTrainer(trainer));
  EXPECT_ERROR(dynetUpdateTrainer(trainer));
}

static void clipping_and_counts(void) {
  uint64_t updates, clips;
  start_at_one();
  trainer = sgd(1);
  CHECK(threshold() == 5);
  OK(dynetSetTrainerClipThreshold(trainer, 2));
  step(8);
  EXACT(weights(weight), V(-1));
  OK(dynetSetTrainerClipThreshold(trainer, -1));
  step(8);
  EXACT(weights(weight), V(-9));
  OK(dynetGetTrainerUpdateCount(trainer, &updates));
  OK(dynetGetTrainerClipCount(trainer, &clips));
  CHECK(threshold() == 0 && updates == 2 && clips == 1);
  SET_UP(freopen("status", "w", stderr));
  OK(dynetPrintTrainerStatus(trainer));
  fflush(stderr);
  CHECK(strcmp(read_text("status"), "[lr=1 clips=1 updates=2] ") == 0);
}

static void sparse_updates_skip_unused_rows(void) {
  DYNET_C_BOOL sparse;
  start();
  dynetLookupParameter_t* words = table(2, DIM(1), V(0, 0));
  OK(dynetCreateMomentumSGDTrainer(model, 1, .5f, &trainer));
  train(trainer, APPLY(LookupOne, graph, words, 0));
  OK(dynetUpdateTrainer(trainer));
  EXACT(entries(words), V(-1, 0));
  OK(dynetSetTrainerSparseUpdates(trainer, DYNET_C_FALSE));
  OK(dynetGetTrainerSparseUpdates(trainer, &sparse));
  CHECK(!sparse);
  OK(dynetUpdateTrainer(trainer));
  EXACT(entries(words), V(-1.5f, 0));
}

static void moving_averages(void) {
  start_at_one();
  trainer = sgd(1);
  CHECK(average_mode() == DYNET_C_NO_AVERAGE);
  OK(dynetEnableTrainerCumulativeMovingAverage(trainer, 2));
  CHECK(average_mode() == DYNET_C_CUMULATIVE_AVERAGE);
  for (int i = 0; i < 3; ++i) step(-1);
  OK(dynetSwapTrainerParamsToMovingAverage(trainer, DYNET_C_TRUE, DYNET_C_FALSE));
  EXACT(weights(weight), V(3));
  OK(dynetSwapTrainerParamsToWeights(trainer));
  EXACT(weights(weight), V(4));

  trainer = sgd(1);
  OK(dynetEnableTrainerExponentialMovingAverage(trainer, .5f, 1));
  CHECK(average_mode() == DYNET_C_EXPONENTIAL_AVERAGE);
  step(0);
  step(3);
  OK(dynetSwapTrainerParamsToMovingAverage(trainer, DYNET_C_FALSE, DYNET_C_TRUE));
  EXPECT(weights(weight), V(2));
  EXPECT_ERROR(dynetSwapTrainerParamsToWeights(trainer));
}

static void training_resumes_from_files(void) {
  start_at_one();
  OK(dynetCreateAdamWTrainer(model, .1f, .5f, .6f, .01f, .3f, &trainer));
  step(2);
  save("model");
  OK(dynetSaveTrainer(trainer, "state"));
  EXPECT_ERROR(dynetSaveTrainer(trainer, "absent/state"));
  step(-1);
  Values want = weights(weight);

  load("model");
  OK(dynetCreateAdamWTrainer(model, 1, 0, 0, 1, 0, &trainer));
  EXPECT_ERROR(dynetPopulateTrainer(trainer, "model"));
  EXPECT_ERROR(dynetPopulateTrainer(adam(), "state"));
  OK(dynetPopulateTrainer(trainer, "state"));
  OK(dynetDeleteParameterCollection(model));
  step(-1);
  EXACT(weights(weight), want);
}

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(each_trainer_gets_its_arguments),
                               CASE(exponentiated_gradient),
                               CASE(a_new_rate_keeps_the_state_and_a_restart_does_not),
                               CASE(clipping_and_counts),
                               CASE(sparse_updates_skip_unused_rows),
                               CASE(moving_averages),
                               CASE(training_resumes_from_files)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
