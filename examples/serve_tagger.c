/* Tags each line of standard input with the model of docs/walkthrough.md. */
#include <dynet_c/api.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WORDS = 1 << 16 };

static void check(DYNET_C_STATUS status) {
  if (status == DYNET_C_OK) return;
  char message[4096];
  dynetGetMessage(message, &(size_t){sizeof message});
  fprintf(stderr, "serve_tagger: %s\n", message);
  exit(EXIT_FAILURE);
}

int main(int argc, char** argv) {
  if (argc != 2) return fputs("Usage: serve_tagger MODEL < SENTENCES\n", stderr), EXIT_FAILURE;
  dynetDynetParams_t* settings;
  dynetParameterCollection_t* model;
  dynetCheckpointLoader_t* loader;
  dynetDict_t *words, *tags;
  dynetLookupParameter_t* embeddings;
  dynetRNNBuilder_t* encoder;
  dynetSoftmaxBuilder_t* classifier;
  dynetComputationGraph_t* graph;
  check(dynetCreateDynetParams(&settings));
  check(dynetInitialize(settings));
  check(dynetCreateParameterCollection(&model));
  check(dynetCreateCheckpointLoader(argv[1], &loader));
  check(dynetLoadDictFromCheckpoint(loader, "words", &words));
  check(dynetLoadDictFromCheckpoint(loader, "tags", &tags));
  check(dynetLoadLookupParameterFromCheckpoint(loader, model, "word_embeddings", &embeddings));
  check(dynetLoadRNNBuilderFromCheckpoint(loader, model, "encoder", &encoder));
  check(dynetLoadSoftmaxBuilderFromCheckpoint(loader, model, "classifier", &classifier));
  check(dynetCreateComputationGraph(&graph));
  check(dynetSetComputationGraphInference(graph, DYNET_C_TRUE));
  check(dynetSetComputationGraphOwnsExpressions(graph, DYNET_C_TRUE));

  char* line = NULL;
  for (size_t capacity = 0; getline(&line, &capacity, stdin) >= 0; puts(""), fflush(stdout)) {
    static dynetExpression_t *inputs[MAX_WORDS], *states[MAX_WORDS], *batch, *logits;
    static uint32_t tag_ids[MAX_WORDS];
    size_t length = 0;
    check(dynetClearComputationGraph(graph));
    char* text = strncmp(line, "\xEF\xBB\xBF", 3) == 0 ? line + 3 : line; /* Skips a byte order mark. */
    for (char* word = strtok(text, " \t\r\n"); word != NULL; word = strtok(NULL, " \t\r\n")) {
      if (length == MAX_WORDS) return fprintf(stderr, "A line has more than %d words\n", MAX_WORDS), EXIT_FAILURE;
      int32_t word_id;
      check(dynetConvertDictWord(words, word, &word_id));
      check(dynetApplyLookupOne(graph, embeddings, (uint32_t)word_id, &inputs[length++]));
    }
    if (length == 0) continue;

    const dynetTensor_t* values;
    check(dynetResetRNNBuilderGraph(encoder, graph, DYNET_C_FALSE));
    check(dynetStartRNNBuilderNewSequence(encoder, NULL, 0));
    check(dynetAddRNNBuilderInputs(encoder, -1, (const dynetExpression_t**)inputs, length, states, &length));
    check(dynetApplyConcatenateToBatch((const dynetExpression_t**)states, length, &batch));
    check(dynetResetSoftmaxBuilderGraph(classifier, graph, DYNET_C_FALSE));
    check(dynetGetSoftmaxBuilderFullLogits(classifier, batch, &logits));
    check(dynetGetExpressionValue(logits, &values));
    check(dynetEvaluateTensorArgmax(values, 0, 1, tag_ids, &length));
    for (size_t i = 0; i < length; ++i) {
      char tag[256];
      check(dynetGetDictWord(tags, (int32_t)tag_ids[i], tag, &(size_t){sizeof tag}));
      printf(i == 0 ? "%s" : " %s", tag);
    }
  }
  free(line);
}
