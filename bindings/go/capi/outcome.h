/* What the trampolines in generated.go return. The library keeps an error's message per thread, and a goroutine may
 * change thread between two C calls, so the message is fetched within the call that failed. */
#ifndef DYNET_GO_OUTCOME_H_
#define DYNET_GO_OUTCOME_H_

#include <dynet_c/api.h>
#include <stdlib.h>

typedef struct {
  uint32_t kind;
  char message[4096];
} failure;

typedef struct {
  failure* failed;
  uint64_t integer;
  double real;
} outcome;

/* A copy of the calling thread's latest error. */
failure* dynet_go_failure(void);
void dynet_go_free_failure(failure* failed);

static inline failure* failure_of(DYNET_C_STATUS status) { return status == DYNET_C_OK ? NULL : dynet_go_failure(); }

#endif /* DYNET_GO_OUTCOME_H_ */
