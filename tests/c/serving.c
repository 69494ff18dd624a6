/* What a C server uses besides the batcher: checkpoint records, bidirectional builders and graph-owned handles. */
#include "harness.h"
#include "test_data.h"

static Values transduce_first(dynetRNNBuilder_t* builder) {
  dynetExpression_t* outputs[2];
  size_t size = COUNT(outputs);
  new_graph();
  OK(dynetAddRNNBuilderInputs(begin(builder), -1, LIST(VEC(1, 2), VEC(-1, .5f)), outputs, &size));
  return value(outputs[0]);
}

static Values compute_logits(dynetSoftmaxBuilder_t* builder) {
  new_graph();
  OK(dynetResetSoftmaxBuilderGraph(builder, graph, DYNET_C_FALSE));
  return value(BUILD(dynetGetSoftmaxBuilderFullLogits(builder, VEC(1, 2), &made)));
}

static dynetCheckpointLoader_t* save_and_open(dynetCheckpointSaver_t* saver) {
  dynetCheckpointLoader_t* loader;
  OK(dynetSaveCheckpoint(saver, model, NULL, 0));
  OK(dynetCreateCheckpointLoader("model.safetensors", &loader));
  return loader;
}

static dynetCheckpointSaver_t* create_saver(void) {
  dynetCheckpointSaver_t* saver;
  OK(dynetCreateCheckpointSaver("model.safetensors", &saver));
  return saver;
}

static void dictionary_round_trips(void) {
  start();
  dynetCheckpointSaver_t* saver = create_saver();
  dynetDict_t *words, *loaded;
  int32_t id;
  DYNET_C_BOOL is_frozen;
  OK(dynetCreateDict(&words));
  OK(dynetConvertDictWord(words, "\"a\\\n", &id));
  OK(dynetFreezeDict(words));
  OK(dynetSetDictUnknownWord(words, "<unk>"));
  OK(dynetSetCheckpointSaverDict(saver, "words", words));
  dynetCheckpointLoader_t* loader = save_and_open(saver);
  OK(dynetLoadDictFromCheckpoint(loader, "words", &loaded));
  OK(dynetIsDictFrozen(loaded, &is_frozen));
  OK(dynetGetDictUnknownId(loaded, &id));
  CHECK(is_frozen && id == 1);
  OK(dynetConvertDictWord(loaded, "\"a\\\n", &id));
  CHECK(id == 0);
  EXPECT_ERROR(dynetLoadDictFromCheckpoint(loader, "tags", &loaded));
  CHECK(strstr(last_message(), "no dictionary named 'tags'; it has 'words'"));

  OK(dynetCreateDict(&words));
  OK(dynetConvertDictWord(words, "caf\xE9", &id));
  EXPECT_ERROR(dynetSetCheckpointSaverDict(saver, "latin-1", words));
  CHECK(strstr(last_message(), "not valid UTF-8"));
}

static void builders_round_trip(void) {
  start();
  dynetCheckpointSaver_t* saver = create_saver();
  dynetRNNBuilder_t *encoder, *other;
  dynetSoftmaxBuilder_t *output = softmax_builder(2, 3), *loaded_output;
  OK(dynetCreateBiRNNBuilder(2, 2, 6, model, "ResetAfterGRUBuilder", &encoder));
  OK(dynetSetCheckpointSaverRNNBuilder(saver, "encoder", encoder));
  OK(dynetSetCheckpointSaverSoftmaxBuilder(saver, "output", output));
  dynetCheckpointLoader_t* loader = save_and_open(saver);
  const Values expected = transduce_first(encoder), expected_logits = compute_logits(output);

  new_model();
  EXPECT_ERROR(dynetSaveCheckpoint(saver, model, NULL, 0));
  CHECK(strstr(last_message(), "'encoder' has a parameter that is not in the model"));
  EXPECT_ERROR(dynetLoadRNNBuilderFromCheckpoint(loader, model, "output", &other));
  EXPECT_ERROR(dynetLoadSoftmaxBuilderFromCheckpoint(loader, model, "encoder", &loaded_output));
  CHECK(parameter_count() == 0);
  OK(dynetLoadRNNBuilderFromCheckpoint(loader, model, "encoder", &other));
  OK(dynetLoadSoftmaxBuilderFromCheckpoint(loader, model, "output", &loaded_output));
  EXACT(transduce_first(other), expected);
  EXACT(compute_logits(loaded_output), expected_logits);

  OK(dynetCreateBiRNNBuilder(2, 2, 6, model, "ResetAfterGRUBuilder", &other));
  OK(dynetPopulateRNNBuilderFromCheckpoint(loader, other, "encoder"));
  EXACT(transduce_first(other), expected);
  OK(dynetPopulateSoftmaxBuilderFromCheckpoint(loader, loaded_output = softmax_builder(2, 3), "output"));
  EXACT(compute_logits(loaded_output), expected_logits);
  EXPECT_ERROR(dynetPopulateSoftmaxBuilderFromCheckpoint(loader, softmax_builder(2, 4), "output"));

  char config[256];
  size_t size = sizeof config;
  OK(dynetGetCheckpointBuilderConfig(loader, "output", config, &size));
  CHECK(strcmp(config, "{\"class\":\"StandardSoftmaxBuilder\",\"input_dim\":2,\"num_classes\":3,\"bias\":true}") == 0);
}

static void bidirectional_output_concatenates_both_directions(void) {
  start();
  dynetRNNBuilder_t *parts[2] = {rnn(VANILLA_LSTM, 2, 3)}, *birnn, *clone;
  OK(dynetCreateResetAfterGRUBuilder(1, 2, 2, model, &parts[1]));
  const Expr first = VEC(1, 2), second = VEC(-1, .5f), forward = feed(begin(parts[0]), first);
  feed(begin(parts[1]), second);
  const Values expected = value(APPLY(Concatenate, LIST(forward, feed(parts[1], first)), 0));

  dynetExpression_t* outputs[2];
  size_t size = COUNT(outputs);
  OK(dynetTransduceBidirectionally(parts, 2, LIST(first, second), outputs, &size));
  EXPECT(value(outputs[0]), expected);
  OK(dynetComposeBiRNNBuilder((const dynetRNNBuilder_t**)parts, 2, model, &birnn));
  OK(dynetCloneRNNBuilder(birnn, &clone));
  EXPECT(transduce_first(clone), expected);
  OK(dynetSetRNNBuilderDropout(clone, .9f));
  CHECK(!identical(transduce_first(clone), transduce_first(birnn)));

  EXPECT_ERROR(dynetAddRNNBuilderInput(birnn, VEC(1, 2), &made));
  EXPECT_ERROR(dynetComposeBiRNNBuilder((const dynetRNNBuilder_t**)parts, 1, model, &birnn));
  const size_t count_before = parameter_count();
  EXPECT_ERROR(dynetCreateBiRNNBuilder(1, 2, 3, model, NULL, &birnn));
  EXPECT_ERROR(dynetCreateBiRNNBuilder(1, 2, 4, model, "NaryTreeLSTMBuilder", &birnn));
  EXPECT_ERROR(dynetCreateBiRNNBuilder(1, 2, 4, model, "Unknown", &birnn));
  CHECK(parameter_count() == count_before);
}

static Values encode_tokens(const dynetTransformerBuilder_t* builder) {
  new_graph();
  return value(BUILD(dynetEncodeOnTransformerBuilder(builder, graph, IDS(1, 2, 3), NULL, 0, &made)));
}

static void transformer_round_trips(void) {
  start();
  dynetCheckpointSaver_t* saver = create_saver();
  dynetTransformerBuilder_t *encoder, *loaded;
  char directory[4096];
  snprintf(directory, sizeof directory, "%s/transformers/bert", get_test_data_directory());
  OK(dynetCreateTransformerBuilderFromPretrained(directory, model, &encoder));
  OK(dynetSetCheckpointSaverTransformerBuilder(saver, "encoder", encoder));
  dynetCheckpointLoader_t* loader = save_and_open(saver);
  OK(dynetLoadTransformerBuilderFromCheckpoint(loader, model, "encoder", &loaded));
  EXACT(encode_tokens(loaded), encode_tokens(encoder));
  OK(dynetPopulateTransformerBuilderFromCheckpoint(loader, loaded, "encoder"));
  EXPECT_ERROR(dynetPopulateRNNBuilderFromCheckpoint(loader, rnn(GRU, 2, 2), "encoder"));
}

static Values draw_with_seed(uint64_t seed) {
  dynetExecutionContext_t* context;
  OK(dynetCreateExecutionContext(&context));
  OK(dynetSetExecutionContextDevice(context, NULL));
  OK(dynetSetExecutionContextAutobatch(context, DYNET_C_TRUE));
  OK(dynetSetExecutionContextThreadLimit(context, 1));
  OK(dynetSetExecutionContextSeed(context, seed));
  OK(dynetCreateComputationGraphWithContext(context, &graph));
  OK(dynetDeleteExecutionContext(context));
  return value(APPLY(Tanh, APPLY(RandomNormal, graph, DIM(4), 0, 1)));
}

static void seeded_context_gives_a_graph_its_own_generator(void) {
  start();
  EXACT(draw_with_seed(5), draw_with_seed(5));
  CHECK(!identical(draw_with_seed(5), draw_with_seed(6)));
  char plan[4096];
  OK(dynetDescribeComputationGraphPlan(graph, plan, &(size_t){sizeof plan}));
  CHECK(strstr(plan, "tanh"));
}

static bool is_deleted(Expr handle) {
  DYNET_C_BOOL is_stale;
  return !TRY(dynetIsExpressionStale(handle, &is_stale));
}

static void graph_deletes_the_handles_that_it_owns(void) {
  start();
  dynetExpression_t* callers = VEC(1);
  OK(dynetSetComputationGraphOwnsExpressions(graph, DYNET_C_TRUE));
  dynetExpression_t *kept = add(callers, callers), *released = add(kept, kept);
  EXPECT_ERROR(dynetDeleteExpression(kept));
  OK(dynetSetComputationGraphCheckpoint(graph));
  const Expr reverted = add(kept, kept);
  OK(dynetRevertComputationGraph(graph));
  CHECK(is_deleted(reverted) && !is_deleted(released));
  OK(dynetReleaseComputationGraphExcept(graph, LIST(kept)));
  CHECK(is_deleted(released));
  EXACT(value(kept), V(2));
  OK(dynetClearComputationGraph(graph));
  CHECK(is_deleted(kept));
  const Expr last = VEC(1);
  delete_graph();
  CHECK(is_deleted(last));
  OK(dynetDeleteExpression(callers));
}

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(dictionary_round_trips),
                               CASE(builders_round_trip),
                               CASE(transformer_round_trips),
                               CASE(seeded_context_gives_a_graph_its_own_generator),
                               CASE(bidirectional_output_concatenates_both_directions),
                               CASE(graph_deletes_the_handles_that_it_owns)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
