/* A process that no launcher has started, or that cannot join the others. tests/distributed has real groups. */
#include "harness.h"

static void a_program_alone_is_a_group_of_one(void) {
  EXPECT_ERROR(dynetJoinGroup());
  start();
  uint32_t rank = 9, size = 9;
  OK(dynetJoinGroup());
  OK(dynetGetGroupRank(&rank));
  OK(dynetGetGroupSize(&size));
  CHECK(rank == 0 && size == 1);

  dynetParameter_t* w = parameter(DIM(1), V(2));
  dynetTrainer_t* trainer = sgd(0.5F);
  OK(dynetBroadcastParameterCollection(model));
  OK(dynetAttachTrainer(trainer));
  train(trainer, use(w));
  OK(dynetFinishInGroup(&trainer, 1));
  CHECK(weights(w).at[0] == 1.5F);

  double numbers[] = {1.5, -2};
  uint64_t bytes = 9;
  OK(dynetSumOverGroup(numbers, COUNT(numbers)));
  OK(dynetGetGroupBytesContributed(&bytes));
  CHECK(numbers[0] == 1.5 && numbers[1] == -2 && bytes == 0);
  OK(dynetLeaveGroup());
}

static void a_launched_process_never_trains_as_if_alone(void) {
  SET_UP(putenv((char*)"PMI_SIZE=2") == 0 && putenv((char*)"DYNET_MPI_MODULE=./absent.so") == 0);
  start();
  EXPECT_ERROR(dynetJoinGroup());
  CHECK(strstr(last_message(), "MPI module") != NULL);
  EXPECT_ERROR(dynetAttachTrainer(sgd(1)));
  CHECK(strstr(last_message(), "has not joined") != NULL);
}

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(a_program_alone_is_a_group_of_one),
                               CASE(a_launched_process_never_trains_as_if_alone)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
