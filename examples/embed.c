/* Sentence embeddings from a pretrained encoder: the mean of the token states, scaled to length 1.
 *
 * Each input line has the token ids of a sentence, from the model's own tokenizer. Each output line has its embedding,
 * or is blank if the input line is. */
#define _POSIX_C_SOURCE 200809L
#include <dynet_c/api.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { kBatchSize = 32 };

/* The number of the line that is being read, or 0. */
static size_t current_line;

static void check_status(DYNET_C_STATUS status) {
  if (status == DYNET_C_OK) return;
  char message[4096] = "";
  dynetGetMessage(message, &(size_t){sizeof message});
  current_line > 0 ? errx(1, "line %zu: %s", current_line, message) : errx(1, "%s", message);
}

static void* allocate_array(size_t count, size_t item_size) {
  void* array = calloc(count, item_size);
  if (array == NULL) err(1, "calloc");
  return array;
}

/* `ids` has capacity for one id per byte of the line. Returns their count. */
static size_t parse_token_ids(char* line, size_t length, uint32_t* ids) {
  static const char kSeparators[] = " \t\r\n,", kByteOrderMark[] = "\xEF\xBB\xBF";
  if (strlen(line) != length) errx(1, "line %zu: expected UTF-8 text, got a NUL byte", current_line);
  if (strncmp(line, kByteOrderMark, strlen(kByteOrderMark)) == 0) line += strlen(kByteOrderMark);
  const char* carriage_return = strchr(line, '\r');
  if (carriage_return != NULL && carriage_return[strspn(carriage_return, kSeparators)] != '\0')
    errx(1, "line %zu: expected lines that end in LF or CRLF, got CR", current_line);
  size_t count = 0;
  for (char* word = strtok(line, kSeparators); word != NULL; word = strtok(NULL, kSeparators)) {
    const unsigned long long id = strtoull(word, NULL, 10);
    if (word[strspn(word, "0123456789")] != '\0' || id > UINT32_MAX)
      errx(1, "line %zu: expected a token id, got '%.40s'", current_line, word);
    ids[count++] = (uint32_t)id;
  }
  return count;
}

/* Adds the nodes of one sentence, and computes nothing. Returns null for a blank line. */
static dynetExpression_t* add_embedding(const dynetTransformerBuilder_t* encoder, dynetComputationGraph_t* graph,
                                        char* line, size_t length) {
  uint32_t* ids = allocate_array(length, sizeof *ids);
  const size_t count = parse_token_ids(line, length, ids);
  dynetExpression_t *states, *total, *norm, *embedding = NULL;
  if (count > 0) {
    check_status(dynetEncodeOnTransformerBuilder(encoder, graph, ids, count, NULL, 0, &states));
    check_status(dynetApplySumCols(states, &total));
    check_status(dynetApplyL2Norm(total, &norm));
    check_status(dynetApplyCdiv(total, norm, &embedding));
  }
  free(ids);
  return embedding;
}

static void print_embeddings(dynetExpression_t* const* embeddings, size_t count, size_t hidden_size) {
  const dynetTensor_t* value;
  /* Reading the last value first evaluates all sentences as one batch, without padding. */
  for (size_t i = count; i-- > 0;) {
    if (embeddings[i] != NULL) check_status(dynetGetExpressionValue(embeddings[i], &value));
  }
  float* numbers = allocate_array(hidden_size, sizeof *numbers);
  for (size_t i = 0; i < count; ++i) {
    if (embeddings[i] != NULL) {
      check_status(dynetGetExpressionValue(embeddings[i], &value));
      check_status(dynetEvaluateTensorAsArray(value, numbers, &hidden_size));
      for (size_t row = 0; row < hidden_size; ++row) printf("%s%.6g", row > 0 ? " " : "", numbers[row]);
    }
    putchar('\n');
  }
  free(numbers);
  if (fflush(stdout) != 0) err(1, "cannot write the output");
}

int main(int argc, char** argv) {
  if (argc != 2 || argv[1][0] == '-') errx(2, "usage: embed MODEL_DIRECTORY < TOKEN_IDS");
  dynetDynetParams_t* settings;
  dynetParameterCollection_t* model;
  dynetTransformerBuilder_t* encoder;
  dynetComputationGraph_t* graph;
  uint32_t hidden_size;
  check_status(dynetCreateDynetParams(&settings));
  check_status(dynetInitialize(settings));
  check_status(dynetCreateParameterCollection(&model));
  check_status(dynetCreateTransformerBuilderFromPretrained(argv[1], model, &encoder));
  check_status(dynetGetTransformerBuilderHiddenSize(encoder, &hidden_size));
  check_status(dynetCreateComputationGraph(&graph));
  check_status(dynetSetComputationGraphInference(graph, DYNET_C_TRUE));
  /* Clearing the graph then deletes the handles of its expressions. */
  check_status(dynetSetComputationGraphOwnsExpressions(graph, DYNET_C_TRUE));

  char* line = NULL;
  for (size_t capacity = 0, line_count = 0; !feof(stdin);) {
    dynetExpression_t* embeddings[kBatchSize];
    size_t count = 0;
    for (ssize_t length; count < kBatchSize && (length = getline(&line, &capacity, stdin)) > 0;) {
      current_line = ++line_count;
      embeddings[count++] = add_embedding(encoder, graph, line, (size_t)length);
    }
    if (ferror(stdin)) err(1, "cannot read the input");
    current_line = 0;
    print_embeddings(embeddings, count, hidden_size);
    check_status(dynetClearComputationGraph(graph));
  }
  free(line);
}
