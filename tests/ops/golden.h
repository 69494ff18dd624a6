/* What the program that golden_to_c.py writes is made of. */
#ifndef GOLDEN_H
#define GOLDEN_H

#include "harness.h"

#define NEAR(got, want) (note(__LINE__), compare_golden(got, want))

/* Within 2e-5, absolute up to a magnitude of 1 and relative above. */
static inline void compare_golden(Values got, Values want) {
  compare(got, want, 2e-5);
  for (size_t i = 0; i < got.count; ++i) {
    if (fabsf(got.at[i] - want.at[i]) > 2e-5f * fmaxf(1, fabsf(want.at[i]))) FAIL("wrong value: element %zu", i);
  }
}

static inline void expect_dim(Expr e, const dynetDim_t* want) {
  const dynetDim_t* got;
  DYNET_C_BOOL equal;
  char text[100];
  OK(dynetGetExpressionDim(e, &got));
  OK(dynetIsDimEqualTo(got, want, &equal));
  OK(dynetRepresentDimAsString(got, text, &(size_t){sizeof text}));
  if (!equal) FAIL("wrong shape: %s", text);
}

/* Trains with a rate of 1 and no clipping, so that each table's change is its gradient. */
static inline Values table_gradient(dynetLookupParameter_t* t, Values before) {
  dynetTrainer_t* trainer = sgd(1);
  OK(dynetSetTrainerClipThreshold(trainer, 0));
  OK(dynetUpdateTrainer(trainer));
  Values change = entries(t);
  for (size_t i = 0; i < change.count; ++i) change.at[i] = before.at[i] - change.at[i];
  return change;
}

/* Gives the row an empty model and an empty graph. */
static inline void start_row(void) {
  static bool is_initialized;
  if (is_initialized) {
    new_model();
    new_graph();
  } else {
    start_autobatched();
  }
  is_initialized = true;
}

static const Case* all_rows;
static size_t row_count;

static inline void run_rows_in_one_process(void) {
  for (size_t i = 0; i < row_count; ++i) {
    about(all_rows[i].name);
    all_rows[i].body();
  }
}

/* Each row is a case. On a GPU all rows are one case, because a process takes about a second to start CUDA. */
static inline int run_rows(const Case* rows, size_t count, int argc, char** argv) {
  static const Case combined = CASE(run_rows_in_one_process);
  all_rows = rows;
  row_count = count;
  return on_gpu() && argc < 2 ? run_cases(&combined, 1, argc, argv) : run_cases(rows, count, argc, argv);
}

#endif
