/* Attention and transformers. */
#include "harness.h"
#include "test_data.h"

static dynetTransformerBuilder_t* load_pretrained(const char* model_type) {
  char directory[4096];
  dynetTransformerBuilder_t* builder;
  snprintf(directory, sizeof directory, "%s/transformers/%s", get_test_data_directory(), model_type);
  OK(dynetCreateTransformerBuilderFromPretrained(directory, model, &builder));
  return builder;
}

static void attention_averages_the_visible_values(void) {
  start_autobatched();
  Expr x = ones(DIM(1, 3)), values = input(DIM(1, 3), V(2, 4, 9));
  EXPECT(value(APPLY(Attention, x, x, values, 1, DYNET_C_TRUE, 0)), V(2, 3, 5));
  EXPECT(value(APPLY(AttentionWithBias, x, x, values, VEC(0, -INFINITY, 0), 1, DYNET_C_FALSE, 0)), V(5.5f, 5.5f, 5.5f));
}

static void builder_describes_itself(void) {
  start_autobatched();
  dynetTransformerBuilder_t *builder = load_pretrained("roberta"), *copy;
  uint32_t hidden_size, max_length;
  OK(dynetGetTransformerBuilderHiddenSize(builder, &hidden_size));
  OK(dynetGetTransformerBuilderMaxLength(builder, &max_length));
  CHECK(hidden_size == 8 && max_length == 8);
  dynetLookupParameter_t* embeddings;
  OK(dynetGetTransformerBuilderTokenEmbeddings(builder, &embeddings));
  CHECK(entries(embeddings).count == 8 * 11);

  char config[4096];
  size_t size = sizeof config, own_count;
  dynetParameterCollection_t* collection;
  OK(dynetGetTransformerBuilderConfig(builder, config, &size));
  OK(dynetCreateTransformerBuilder(config, model, &copy));
  OK(dynetCloneTransformerBuilderParameterCollection(copy, &collection));
  OK(dynetGetParameterCollectionParameterCount(collection, &own_count));
  CHECK(2 * own_count == parameter_count());
}

static void clones_have_their_own_dropout(void) {
  start_autobatched();
  dynetTransformerBuilder_t *builder = load_pretrained("bert"), *clone;
  const Values expected = value(BUILD(dynetEncodeOnTransformerBuilder(builder, graph, IDS(3, 4), NULL, 0, &made)));
  OK(dynetCloneTransformerBuilder(builder, &clone));
  OK(dynetSetTransformerBuilderDropout(builder, 0.5f, 0.5f));
  OK(dynetDeleteTransformerBuilder(builder));
  EXPECT(value(BUILD(dynetEncodeOnTransformerBuilder(clone, graph, IDS(3, 4), IDS(0, 0), &made))), expected);
}

static void decoding_by_steps_matches_one_call(void) {
  start_autobatched();
  dynetTransformerBuilder_t* builder = load_pretrained("marian");
  dynetTransformerState_t *initial, *first, *second, *both;
  EXPECT_ERROR(dynetGetTransformerBuilderInitialState(builder, graph, &initial));
  Expr encoded = BUILD(dynetEncodeOnTransformerBuilder(builder, graph, IDS(3, 4, 5), NULL, 0, &made));
  OK(dynetGetTransformerBuilderInitialStateWithSource(builder, graph, encoded, &initial));
  OK(dynetAddTransformerStateTokens(initial, graph, IDS(2, 6), &both));
  OK(dynetAddTransformerStateTokens(initial, graph, IDS(2), &first));
  OK(dynetAddTransformerStateTokens(first, graph, IDS(6), &second));
  OK(dynetDeleteTransformerState(first));
  EXPECT(value(BUILD(dynetGetTransformerStateAllLogits(second, graph, &made))),
         value(BUILD(dynetGetTransformerStateLogits(both, graph, &made))));
  CHECK(value(BUILD(dynetGetTransformerStateOutput(both, graph, &made))).count == 8 * 2);
  uint32_t length;
  size_t live_count;
  OK(dynetGetTransformerStateLength(second, &length));
  OK(dynetGetTransformerStateLiveExpressions(initial, graph, NULL, &live_count));
  CHECK(length == 2 && live_count == 4);
}

static void multipliers_scale_the_step(void) {
  start();
  dynetParameter_t *a = parameter(DIM(1), V(0)), *b = parameter(DIM(1), V(0));
  dynetLookupParameter_t* rows = table(1, DIM(1), V(0));
  dynetTrainer_t* trainer = sgd(1);
  OK(dynetSetTrainerCollectionMultipliers(trainer, model, 2, 1));
  OK(dynetSetTrainerParameterMultipliers(trainer, b, 0.5f, 1));
  OK(dynetSetTrainerLookupParameterMultipliers(trainer, rows, 3, 1));
  train(trainer, add(add(use(a), use(b)), APPLY(LookupOne, graph, rows, 0)));
  EXACT(weights(a), V(-2));
  EXACT(weights(b), V(-0.5f));
  EXACT(entries(rows), V(-3));
}

static void a_table_grows(void) {
  start();
  dynetLookupParameter_t* rows = table(2, DIM(1), V(1, 2));
  OK(dynetAddLookupParameterRows(rows, 2, init_from(V(3, 4))));
  EXPECT_ERROR(dynetAddLookupParameterRows(rows, 3, init_from(V(3, 4))));
  EXACT(entries(rows), V(1, 2, 3, 4));
}

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(attention_averages_the_visible_values),
                               CASE(builder_describes_itself),
                               CASE(clones_have_their_own_dropout),
                               CASE(decoding_by_steps_matches_one_call),
                               CASE(multipliers_scale_the_step),
                               CASE(a_table_grows)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
