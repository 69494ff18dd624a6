/* Reads the commands that queue.go writes. A command is its operation's number, then its arguments, in 64-bit words. */
#ifndef DYNET_GO_READER_H_
#define DYNET_GO_READER_H_

#include <dynet_c/api.h>
#include <string.h>

typedef struct {
  uint64_t* next;
  /* One for each command so far. It is 0 if that failed. */
  const uintptr_t* results;
  /* The command's shape, if it has one. */
  dynetDim_t* dim;
  /* The first operand that had failed, or -1. */
  int64_t culprit;
  DYNET_C_STATUS status;
} reader;

static inline uint64_t read_word(reader* in) { return *in->next++; }

static inline float read_float(reader* in) {
  const uint32_t bits = (uint32_t)read_word(in);
  float value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static inline void* read_handle(reader* in) { return (void*)(uintptr_t)read_word(in); }

/* A handle and 0, or else 0 and the number of an earlier command. */
static inline void* read_expression(reader* in) {
  void* const handle = read_handle(in);
  const uint64_t command = read_word(in);
  if (handle != NULL) return handle;
  if (in->results[command] == 0 && in->status == DYNET_C_OK) {
    in->status = (DYNET_C_STATUS)DYNET_C_ERROR;
    in->culprit = (int64_t)command;
  }
  return (void*)in->results[command];
}

/* A count and the expressions, which are overwritten with their handles. */
static inline void* read_expressions(reader* in, size_t* count) {
  *count = read_word(in);
  uint64_t* const handles = in->next;
  for (size_t i = 0; i < *count; ++i) handles[i] = (uintptr_t)read_expression(in);
  return handles;
}

/* A count, and the numbers two to a word. */
static inline void* read_numbers(reader* in, size_t* count) {
  *count = read_word(in);
  void* const numbers = *count > 0 ? in->next : NULL;
  in->next += (*count + 1) / 2;
  return numbers;
}

/* The extents and the batch count. */
static inline dynetDim_t* read_dim(reader* in) {
  size_t rank;
  const uint32_t* const extents = read_numbers(in, &rank);
  const uint32_t batch = (uint32_t)read_word(in);
  if (in->status == DYNET_C_OK) in->status = dynetCreateDimWithDimensionsAndBatch(extents, rank, batch, &in->dim);
  return in->dim;
}

/* Reads one command, and runs it unless an argument has set the status. It is in generated.go. */
DYNET_C_STATUS dynet_go_run_command(reader* in, dynetExpression_t** out);

#endif /* DYNET_GO_READER_H_ */
