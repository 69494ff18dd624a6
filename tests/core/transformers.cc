// The attention kernels at sizes of several blocks, and TransformerBuilder.
#include <dynet/checkpoint.h>
#include <dynet/init.h>
#include <dynet/training.h>
#include <dynet/transformer.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "support/expect.h"
#include "support/files.h"

namespace test {
namespace {

using namespace dynet;
using Floats = std::vector<float>;
using Ids = std::vector<unsigned>;
using Expressions = std::vector<Expression>;

/// The sum of cos(i) times element i.
Expression compute_weighted_sum(const Expression& x) {
  Floats weights(x.dim().size());
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] = std::cos(static_cast<float>(i));
  return sum_batches(sum_elems(cmult(x, input(*x.pg, x.dim(), weights))));
}

/// The value of `y`, then the gradients of `compute_weighted_sum(y)` with respect to `operands`.
Floats differentiate(const Expression& y, const Expressions& operands) {
  y.pg->backward(compute_weighted_sum(y), true);
  Floats results = as_vector(y.value());
  for (const Expression& operand : operands) results.append_range(as_vector(operand.gradient()));
  return results;
}

// ---- Attention ----

struct AttentionCase {
  unsigned head_count, key_size, value_size, query_count, key_count;
  bool is_causal;
};

/// `x` is the queries, the keys, the values and the bias. `factors` multiplies the weights of a single head.
Expression compose_attention(const Expressions& x, const AttentionCase& sizes, const Expression* factors = nullptr) {
  Floats mask;
  for (unsigned query = 0; query < sizes.query_count; ++query) {
    for (unsigned key = 0; key < sizes.key_count; ++key)
      mask.push_back(sizes.is_causal && key + sizes.query_count > query + sizes.key_count ? -INFINITY : 0);
  }
  Expressions heads;
  for (unsigned head = 0; head < sizes.head_count; ++head) {
    const auto pick_head = [&](unsigned slot, unsigned size) {
      return pick_range(x[slot], head * size, (head + 1) * size);
    };
    const Expression scores = transpose(pick_head(1, sizes.key_size)) * pick_head(0, sizes.key_size);
    const Expression weights = softmax(scores / std::sqrt(static_cast<float>(sizes.key_size)) + pick(x[3], head, 2) +
                                       input(*scores.pg, {sizes.key_count, sizes.query_count}, mask));
    heads.push_back(pick_head(2, sizes.value_size) * (factors != nullptr ? cmult(weights, *factors) : weights));
  }
  return concatenate(heads);
}

Expressions draw_operands(ComputationGraph& graph, const AttentionCase& sizes) {
  return {random_normal(graph, Dim({sizes.head_count * sizes.key_size, sizes.query_count}, 2)),
          random_normal(graph, {sizes.head_count * sizes.key_size, sizes.key_count}),
          random_normal(graph, Dim({sizes.head_count * sizes.value_size, sizes.key_count}, 2)),
          random_normal(graph, {sizes.key_count, sizes.query_count, sizes.head_count})};
}

TEST(Attention, MatchesItsDefinitionAcrossBlocks) {
  for (const AttentionCase& sizes : std::vector<AttentionCase>{{2, 9, 17, 150, 150, true},
                                                               {1, 32, 5, 70, 300, true},
                                                               {3, 4, 1, 131, 67, false},
                                                               {2, 33, 8, 3, 270, true},
                                                               {1, 512, 300, 5, 70, false},
                                                               {2, 513, 2, 4, 6, true}}) {
    SCOPED_TRACE(sizes.key_size);
    ComputationGraph graph;
    const Expressions x = draw_operands(graph, sizes);
    const Floats actual = differentiate(attention(x[0], x[1], x[2], x[3], sizes.head_count, sizes.is_causal), x);
    EXPECT_TRUE(near(actual, differentiate(compose_attention(x, sizes), x), 5e-5));
  }
}

TEST(Attention, DropoutUsesOneMaskInBothPasses) {
  constexpr unsigned kKeyCount = 140;
  constexpr AttentionCase kSizes{1, 8, kKeyCount, 60, kKeyCount, false};
  ComputationGraph graph;
  Expressions x = draw_operands(graph, kSizes);
  // With the identity as the values, the result is the weights after dropout.
  Ids indices(kKeyCount);
  std::iota(indices.begin(), indices.end(), 0);
  x[2] = reshape(one_hot(graph, kKeyCount, indices), {kKeyCount, kKeyCount});
  const Expression y = attention(x[0], x[1], x[2], x[3], 1, false, 0.25F);
  const Floats actual = differentiate(y, x);
  Floats mask = as_vector(y.value());
  for (float& factor : mask) factor = factor != 0 ? 1 / 0.75F : 0;
  EXPECT_NEAR(std::accumulate(mask.begin(), mask.end(), 0.0) / mask.size(), 1, 0.02);
  EXPECT_FALSE(std::equal(mask.begin(), mask.begin() + mask.size() / 2, mask.begin() + mask.size() / 2));
  const Expression factors = input(graph, y.dim(), mask);
  EXPECT_TRUE(near(actual, differentiate(compose_attention(x, kSizes, &factors), x), 5e-5));
}

TEST(Attention, TheWeightsOfOneQuerySumToOneInTheBackwardPassAtHugeScores) {
  ComputationGraph graph;
  const Expression query = 3e4F * random_normal(graph, {64, 1}), keys = 3e4F * random_normal(graph, {64, 5});
  const Expression values = random_normal(graph, {64, 5});
  graph.backward(sum_elems(attention(query, keys, values, 1)), true);
  const Floats gradient = as_vector(values.gradient());
  EXPECT_NEAR(std::reduce(gradient.begin(), gradient.end()), 64, 1e-3);
}

TEST(Attention, IgnoresKeysWithABiasOfMinusInfinity) {
  ComputationGraph graph;
  const Expression x = random_normal(graph, {4, 200});
  Floats bias(200, -INFINITY);
  std::fill(bias.begin() + 190, bias.end(), 0);
  const Expression visible = pick_range(x, 190, 200, 1);
  const Floats actual = differentiate(attention(x, x, x, input(graph, {200}, bias), 2), {x});
  EXPECT_TRUE(near(actual, differentiate(attention(x, visible, visible, 2), {x}), 5e-5));
}

TEST(Attention, DoesNotDependOnTheThreadCount) {
  const auto compute_results = [](unsigned thread_count) {
    set_num_threads(thread_count);
    reset_rng(1);
    ComputationGraph graph;
    const Expression x = random_normal(graph, Dim({96, 200}, 2));
    return differentiate(attention(x, x, x, 3, true, 0.1F), {x});
  };
  const Floats parallel_results = compute_results(3);
  EXPECT_TRUE(parallel_results == compute_results(1));
}

TEST(GroupedMatmul, MatchesSumsOfProducts) {
  for (const auto& [row_count, depth, column_count] :
       std::vector<std::array<unsigned, 3>>{{1, 1, 4}, {17, 9, 7}, {150, 3, 5}, {5, 300, 4}, {3, 5, 260}}) {
    ComputationGraph graph;
    const Expression a = random_normal(graph, Dim({row_count, depth}, 3));
    const Expression b = random_normal(graph, Dim({depth, column_count}, depth == 9 ? 1 : 3));
    const Floats actual = differentiate(a * b, {a, b});
    EXPECT_TRUE(near(actual, differentiate(sum_dim(cmult(a, reshape(b, {1, depth, column_count})), {1}), {a, b})));
  }
}

TEST(Attention, RejectsInvalidOperands) {
  ComputationGraph graph;
  const Expression x = ones(graph, {4, 3}), longer = ones(graph, {4, 5});
  EXPECT_ERROR(attention(x, x, longer), std::invalid_argument, "got {4,3}, {4,3} and {4,5}");
  EXPECT_ERROR(attention(x, x, x, 3), std::invalid_argument, "multiples of head_count, 3");
  EXPECT_ERROR(attention(longer, x, x, 1, true), std::invalid_argument, "at least as many keys as queries");
  EXPECT_ERROR(attention(x, x, x, x, 2), std::invalid_argument, "expected a bias of shape {3,3,2}");
  EXPECT_EQ(graph.nodes.size(), 2);
}

// ---- Pretrained models ----

/// Returns a scratch copy of a directory of tests/data/transformers.
std::string copy_model_directory(const std::string& model_type) {
  std::filesystem::remove_all(scratch_path("model"));
  std::filesystem::copy(get_data_path("transformers/" + model_type), scratch_path("model"));
  return scratch_path("model");
}

TransformerBuilder load_model(const std::string& model_type, ParameterCollection& model) {
  return TransformerBuilder::from_pretrained(get_data_path("transformers/" + model_type), model);
}

Floats list_values(const ParameterCollection& model, bool lists_gradients = false) {
  Floats values;
  for (const auto& dense : model.parameters_list())
    values.append_range(as_vector(lists_gradients ? dense->g : dense->values));
  for (const auto& table : model.lookup_parameters_list())
    values.append_range(as_vector(lists_gradients ? table->all_grads : table->all_values));
  return values;
}

TEST(Pretrained, OutputsAndGradientsMatchHuggingFace) {
  for (const std::string model_type : {"bert", "distilbert", "roberta", "xlm-roberta", "gpt2", "marian"}) {
    SCOPED_TRACE(model_type);
    const std::string directory = copy_model_directory(model_type);
    const auto expected = nlohmann::json::parse(read_file(directory + "/expected.json"));
    ParameterCollection model, expected_gradients;
    const auto builder = TransformerBuilder::from_pretrained(directory, model);
    ComputationGraph graph;
    Expression output;
    if (expected.contains("token_ids"))
      output = builder.encode(graph, expected["token_ids"], expected.value("type_ids", Ids()));
    if (expected.contains("target_ids")) {
      const auto state = output.pg != nullptr ? builder.initial_state(graph, output) : builder.initial_state(graph);
      output = state.add_tokens(graph, expected["target_ids"]).all_logits(graph);
    }
    EXPECT_TRUE(near(differentiate(output, {}), expected["output"].get<Floats>(), 1e-5));

    std::filesystem::rename(directory + "/gradients.safetensors", directory + "/model.safetensors");
    TransformerBuilder::from_pretrained(directory, expected_gradients);
    EXPECT_TRUE(near(list_values(model, true), list_values(expected_gradients), 1e-4));
  }
}

TEST(Pretrained, ReadsAConfigAsPeopleSaveIt) {
  const std::string directory = copy_model_directory("bert");
  ParameterCollection expected;
  TransformerBuilder::from_pretrained(directory, expected);
  for (const std::string& text : as_people_save(read_file(directory + "/config.json"))) {
    file_with(text, "model/config.json");
    ParameterCollection model;
    TransformerBuilder::from_pretrained(directory, model);
    EXPECT_EQ(list_values(model), list_values(expected));
  }
}

TEST(Pretrained, ErrorsNameTheCauseAndAddNothing) {
  const std::string directory = copy_model_directory("bert");
  const auto config = nlohmann::json::parse(read_file(directory + "/config.json"));
  ParameterCollection model;
  const auto expect_error = [&](const char* message) {
    EXPECT_ERROR(TransformerBuilder::from_pretrained(directory, model), std::runtime_error, message);
    EXPECT_EQ(model.parameter_count(), 0);
  };
  for (const auto& [key, value, message] : std::vector<std::array<const char*, 3>>{
           {"model_type", R"("t5")", "t5"},
           {"hidden_act", R"("mish")", "mish"},
           {"position_embedding_type", R"("relative_key")", "relative_key"},
           {"is_decoder", "true", "is_decoder"},
           {"pruned_heads", R"({"0": [1]})", "pruned_heads"},
           {"num_attention_heads", "3", "a divisor of the hidden size 8 for 'num_attention_heads'"},
           {"hidden_size", "-8", "hidden_size"},
           {"num_hidden_layers", "3", "no tensor named 'encoder.layer.2.attention.self.query.weight'"},
           {"vocab_size", "200000000", "has the shape [11, 8], and config.json implies [200000000, 8]"}}) {
    nlohmann::json changed = config;
    changed[key] = nlohmann::json::parse(value);
    file_with(changed.dump(), "model/config.json");
    expect_error(message);
  }
  file_with(config.dump().substr(0, 50), "model/config.json");
  expect_error("config.json: invalid JSON");
  file_with(config.dump(), "model/config.json");
  std::filesystem::resize_file(directory + "/model.safetensors", 8000);
  expect_error("cut short");
  std::filesystem::remove(directory + "/model.safetensors");
  expect_error("has neither model.safetensors nor");
  file_with(R"({"weight_map": {"a": "../b"}})", "model/model.safetensors.index.json");
  expect_error("without a directory");
  EXPECT_EQ(load_model("bert", model).get_parameter_collection().get_fullname(), "/transformer/");
}

// ---- Encoding and decoding ----

constexpr const char* kDecoderConfig = R"({"model_type": "generic", "vocabulary_size": 7, "hidden_size": 12,
    "decoder_layer_count": 2, "head_count": 3, "max_length": 80, "ties_output": false, "has_output_bias": true})";

Ids make_token_ids(unsigned count) {
  Ids ids;
  for (unsigned i = 0; i < count; ++i) ids.push_back(i * i % 11 % 7);
  return ids;
}

TEST(Transformer, SentencesOfDifferentLengthsMatchSeparateGraphs) {
  ParameterCollection model;
  const TransformerBuilder builder = load_model("bert", model);
  ComputationGraph graph(true);
  Expressions outputs;
  for (const unsigned length : {5, 1, 10}) outputs.push_back(builder.encode(graph, make_token_ids(length)));
  graph.forward(outputs.back());
  for (const Expression& output : outputs) {
    ComputationGraph single;
    EXPECT_TRUE(near(output.value(), as_vector(builder.encode(single, make_token_ids(output.dim()[1])).value())));
  }
}

TEST(Transformer, TheCacheGivesTheLogitsAndGradientsOfOneCall) {
  ParameterCollection model;
  const TransformerBuilder builder(kDecoderConfig, model);
  const Ids ids = make_token_ids(80);
  ComputationGraph graph;
  const Floats expected = differentiate(builder.initial_state(graph).add_tokens(graph, ids).all_logits(graph), {});
  const Floats expected_gradients = list_values(model, true);
  model.reset_gradient();

  TransformerState state = builder.initial_state(graph);
  Expressions logits;
  for (unsigned start = 0, count = 0; start < ids.size(); start += count) {
    count = start % 20 == 0 ? 5 : start % 20 == 10 ? 2 : 1;
    state = state.add_tokens(graph, {&ids[start], &ids[start] + count});
    logits.push_back(state.all_logits(graph));
  }
  EXPECT_TRUE(near(differentiate(concatenate_cols(logits), {}), expected));
  EXPECT_TRUE(near(list_values(model, true), expected_gradients, 2e-4));
  EXPECT_ERROR(state.add_tokens(graph, {1}), std::invalid_argument,
               "has 81 tokens, and the model has positions for 80");
}

TEST(Transformer, StatesBranchAndSurviveARelease) {
  ParameterCollection model;
  const TransformerBuilder builder(kDecoderConfig, model);
  ComputationGraph graph;
  graph.set_inference(true);
  std::vector<TransformerState> states(3, builder.initial_state(graph));
  std::vector<Ids> histories(3);
  for (unsigned step = 0; step < 40; ++step) {
    Expressions retained;
    for (unsigned i = 3; i-- > 0;) {
      const unsigned parent = step % 7 == 0 ? 0 : i, token_id = (step + i) % 7;
      states[i] = states[parent].add_tokens(graph, {token_id});
      (histories[i] = Ids(histories[parent])).push_back(token_id);
      retained.append_range(states[i].live_expressions(graph));
    }
    step % 16 == 3 ? graph.release_except(retained) : void(states[0].logits(graph).value());
  }
  for (unsigned i = 0; i < 3; ++i) {
    const Expression expected = builder.initial_state(graph).add_tokens(graph, histories[i]).logits(graph);
    EXPECT_TRUE(near(states[i].logits(graph).value(), as_vector(expected.value())));
  }
  graph.clear();
  EXPECT_ERROR(states[0].add_tokens(graph, {1}), std::runtime_error, "its nodes were cleared");
}

TEST(Transformer, DropoutAppliesOnlyOutsideInferenceMode) {
  ParameterCollection model;
  TransformerBuilder builder = load_model("bert", model);
  const auto encode = [&](bool is_inference) {
    ComputationGraph graph;
    graph.set_inference(is_inference);
    return as_vector(builder.encode(graph, {1, 2, 3, 4}).value());
  };
  const Floats expected = encode(false);
  for (const float hidden_dropout : {0.0F, 0.5F}) {
    builder.set_dropout(hidden_dropout, 0.5F - hidden_dropout);
    EXPECT_FALSE(near(encode(false), expected));
    EXPECT_TRUE(near(encode(true), expected));
  }
}

TEST(Transformer, ReadsAliasesAndTheLastOfDuplicateKeys) {
  ParameterCollection model;
  const std::string config = R"({"model_type": "gpt2", "vocab_size": 3, "n_positions": 2, "n_layer": 1, "n_head": 1, )";
  EXPECT_EQ(TransformerBuilder(config + R"("n_embd": 2, "hidden_size": 4})", model).get_hidden_size(), 4);
  EXPECT_EQ(TransformerBuilder(config + R"("n_embd": 2, "n_embd": 6})", model).get_hidden_size(), 6);
  EXPECT_ERROR(TransformerBuilder(config + R"("is_causal": false})", model), std::invalid_argument, "is_causal");
}

TEST(Transformer, RejectsInvalidCalls) {
  ParameterCollection model;
  const TransformerBuilder encoder = load_model("roberta", model), translator = load_model("marian", model);
  const TransformerBuilder decoder(kDecoderConfig, model);
  ComputationGraph graph;
  using Error = std::invalid_argument;
  EXPECT_ERROR(encoder.encode(graph, Ids(9, 2)), Error, "has 9 tokens, and the model has positions for 8");
  EXPECT_ERROR(encoder.encode(graph, {}), Error, "token_ids is empty");
  EXPECT_ERROR(encoder.encode(graph, {2, 11}), Error, "token_ids[1] is 11, and must be less than 11");
  EXPECT_ERROR(encoder.encode(graph, {2, 3}, {0}), Error, "1 type_ids for 2 token_ids");
  EXPECT_ERROR(encoder.initial_state(graph), Error, "no decoder");
  EXPECT_ERROR(decoder.encode(graph, {1}), Error, "no encoder");
  EXPECT_ERROR(translator.initial_state(graph), Error, "needs the result of encode");
  EXPECT_ERROR(decoder.initial_state(graph).logits(graph), Error, "call add_tokens first");
  EXPECT_ERROR(TransformerBuilder(replaced(kDecoderConfig, "max_length", "length"), model), Error, "no key 'length'");
  EXPECT_EQ(graph.nodes.size(), 0);
}

// ---- Fine-tuning ----

/// Three updates of a parameter and a table, with one trainer and multipliers or with the multiplied settings.
template <class Create>
Floats train_with_multipliers(const Create& create_trainer, bool uses_multipliers) {
  constexpr float kRate = 0.125F, kDecay = 0.0625F, kRateMultiplier = 0.5F, kDecayMultiplier = 3;
  ParameterCollection model;
  ParameterCollection scaled = model.add_subcollection("", uses_multipliers ? kDecay : kDecay * kDecayMultiplier);
  const Parameter plain = model.add_parameters({2}, ParameterInitConst(0.5F));
  const Parameter dense = scaled.add_parameters({2}, ParameterInitConst(0.5F));
  const LookupParameter table = scaled.add_lookup_parameters(2, {2}, ParameterInitConst(0.5F));
  const auto trainer = uses_multipliers ? create_trainer(model, kRate, kDecay)
                                        : create_trainer(scaled, kRate * kRateMultiplier, kDecay * kDecayMultiplier);
  if (uses_multipliers) trainer->set_multipliers(scaled, kRateMultiplier, kDecayMultiplier);
  for (int step = 0; step < 3; ++step) {
    ComputationGraph graph;
    graph.backward(
        compute_weighted_sum(square(parameter(graph, dense) + lookup(graph, table, 1U)) + parameter(graph, plain)));
    trainer->update();
  }
  return list_values(scaled);
}

template <class Kind>
void expect_multipliers_to_scale_settings() {
  const auto create_trainer = [](ParameterCollection& model, float rate, [[maybe_unused]] float decay) {
    auto trainer = std::make_unique<Kind>(model, rate);
    if constexpr (std::is_same_v<Kind, AdamWTrainer>)
      trainer = std::make_unique<Kind>(model, rate, 0.9F, 0.99F, 1e-8F, decay);
    return std::unique_ptr<Trainer>(std::move(trainer));
  };
  EXPECT_TRUE(near(train_with_multipliers(create_trainer, true), train_with_multipliers(create_trainer, false), 1e-6))
      << typeid(Kind).name();
}

TEST(Multipliers, EqualATrainerWithTheMultipliedSettings) {
  expect_multipliers_to_scale_settings<SimpleSGDTrainer>();
  expect_multipliers_to_scale_settings<MomentumSGDTrainer>();
  expect_multipliers_to_scale_settings<AdagradTrainer>();
  expect_multipliers_to_scale_settings<AmsgradTrainer>();
  expect_multipliers_to_scale_settings<AdamWTrainer>();
  expect_multipliers_to_scale_settings<EGTrainer>();
}

TEST(Multipliers, LeaveClippingGlobalAndAreChecked) {
  ParameterCollection model, other;
  const Parameter a = model.add_parameters({1}, ParameterInitConst(0)),
                  b = model.add_parameters({1}, ParameterInitConst(0));
  SimpleSGDTrainer trainer(model, 1);
  trainer.set_multipliers(a, 7);
  trainer.set_multipliers(a, 0.5F, 4);
  ComputationGraph graph;
  graph.backward(30 * parameter(graph, a) + 40 * parameter(graph, b));
  model.set_weight_decay_lambda(0.25F);
  EXPECT_ERROR(trainer.update(), std::invalid_argument, "the weight decay of /_0 is at least 1");
  model.set_weight_decay_lambda(0);
  trainer.update();
  EXPECT_TRUE(near(list_values(model), Floats{-1.5F, -4}));
  EXPECT_ERROR(trainer.set_multipliers(a, -1), std::invalid_argument, "got -1");
  EXPECT_ERROR(trainer.set_multipliers(other.add_parameters({1}), 1), std::invalid_argument, "not in the trainer's");
}

TEST(TableGrowth, TrainsLikeATableThatAlwaysHadTheRows) {
  const auto train_table = [](bool grows) {
    ParameterCollection model;
    const LookupParameter table = model.add_lookup_parameters(grows ? 2 : 4, {3}, ParameterInitConst(0.5F));
    AdamTrainer trainer(model, 0.1F);
    trainer.exponential_moving_average(0.5F);
    ComputationGraph graph;
    for (const unsigned row : {1, 1, 3, 1}) {
      graph.backward(compute_weighted_sum(square(lookup(graph, table, 0U))));
      if (grows && row == 3) table.add_rows(2, ParameterInitConst(0.5F));
      graph.backward(compute_weighted_sum(square(lookup(graph, table, row))));
      trainer.update();
    }
    EXPECT_EQ(table.values()->size(), 4);
    return list_values(model);
  };
  EXPECT_EQ(train_table(true), train_table(false));
}

TEST(TableGrowth, KeepsSwappedWeightsAndRowViews) {
  ParameterCollection model;
  const LookupParameter table = model.add_lookup_parameters(1, {1}, ParameterInitConst(1));
  const std::vector<Tensor>& rows = *table.values();
  SimpleSGDTrainer trainer(model, 1);
  trainer.exponential_moving_average(0.5F);
  trainer.update();
  trainer.swap_params_to_moving_average();
  table.add_rows(1, ParameterInitConst(7));
  trainer.swap_params_to_weights();
  EXPECT_EQ(list_values(model), (Floats{1, 7}));
  EXPECT_EQ(as_scalar(rows.at(1)), 7);
}

TEST(TableGrowth, TheMovingAverageOfAddedRowsIsTheirValue) {
  for (const bool is_exponential : {false, true}) {
    ParameterCollection model;
    const LookupParameter table = model.add_lookup_parameters(1, {1}, ParameterInitConst(1));
    SimpleSGDTrainer trainer(model);
    is_exponential ? trainer.exponential_moving_average(0.5F) : trainer.cumulative_moving_average();
    trainer.update();
    table.add_rows(1, ParameterInitConst(7));
    trainer.update();
    trainer.swap_params_to_moving_average(false, true);
    EXPECT_TRUE(near(list_values(model), {1, 7}));
  }
}

TEST(TableGrowth, ReachesAnOutputBiasAndALaterCheckpoint) {
  ParameterCollection model, loaded_model;
  const TransformerBuilder builder = load_model("marian", model);
  CheckpointSaver saver(scratch_path("grown"));
  saver.set_builder("translator", builder);
  builder.get_token_embeddings().add_rows(2, ParameterInitConst(0));
  saver.save(model);
  const auto compute_logits = [](const TransformerBuilder& translator) {
    ComputationGraph graph;
    const TransformerState state = translator.initial_state(graph, translator.encode(graph, {1, 2}));
    return as_vector(state.add_tokens(graph, {3}).logits(graph).value());
  };
  const Floats logits = compute_logits(builder);
  EXPECT_EQ(logits.size(), builder.get_token_embeddings().values()->size());
  EXPECT_EQ(logits.back(), 0);
  EXPECT_EQ(
      compute_logits(CheckpointLoader(scratch_path("grown")).load_transformer_builder(loaded_model, "translator")),
      logits);
}

TEST(Pretrained, LoadsIntoACollectionThatSkipsInitialization) {
  ParameterCollection model, uninitialized_model;
  uninitialized_model.set_skip_initialization(true);
  load_model("bert", model);
  load_model("bert", uninitialized_model);
  EXPECT_EQ(list_values(uninitialized_model), list_values(model));
}

TEST(TableGrowth, ExtendsATiedVocabularyAndRejectsOldNodes) {
  ParameterCollection model;
  const TransformerBuilder builder = load_model("gpt2", model);
  ComputationGraph graph, pending;
  const Expression old_logits = builder.initial_state(graph).add_tokens(graph, {3}).logits(graph);
  const Expression pending_table = parameter(pending, builder.get_token_embeddings());
  Floats expected = as_vector(old_logits.value());
  builder.get_token_embeddings().add_rows(2, ParameterInitConst(0));
  expected.resize(13);
  EXPECT_TRUE(near(builder.initial_state(graph).add_tokens(graph, {3}).logits(graph).value(), expected));
  EXPECT_EQ(builder.initial_state(graph).add_tokens(graph, {12}).logits(graph).value().d, Dim({13}));
  EXPECT_ERROR(graph.backward(sum_elems(old_logits)), std::runtime_error, "has grown");
  EXPECT_EQ(parameter(pending, builder.get_token_embeddings()).dim(), Dim({8, 13}));
  EXPECT_ERROR(pending_table.value(), std::runtime_error, "has grown");
}

}  // namespace
}  // namespace test
