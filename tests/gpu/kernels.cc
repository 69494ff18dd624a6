// Compares the GPU with the CPU at sizes where work is divided, takes another kernel or goes to a library.
#include <dynet/lstm.h>
#include <dynet/transformer.h>

#include <algorithm>

#include "fixture.h"
#include "support/files.h"

namespace test {
namespace {

using Results = std::vector<Floats>;

/// Runs a backward pass with random weights for the elements of `y`. Returns its value, then each parameter's gradient.
Results differentiate(const Expression& y, const ParameterCollection& model, bool is_full = false) {
  y.pg->backward(sum_batches(sum_elems(cmult(y, random_uniform(*y.pg, y.dim(), -1, 1)))), is_full);
  Results results{as_vector(y.value())};
  for (const auto& storage : model.parameters_list()) results.push_back(as_vector(storage->g));
  return results;
}

void expect_same_on_both_devices(const std::function<Results()>& compute) {
  use_devices("CPU");
  const Results expected = compute();
  use_devices("GPU:0");
  const Results actual = compute();
  ASSERT_EQ(actual.size(), expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    // The error of a long sum is proportional to the largest results, not to its own.
    const auto [min, max] = std::ranges::minmax(expected[i]);
    const auto normalize = [scale = std::max({-min, max, 1e-30F})](Floats values) {
      for (float& value : values) value /= scale;
      return values;
    };
    EXPECT_TRUE(near(normalize(actual[i]), normalize(expected[i]))) << "result " << i;
  }
}

struct LargeCase {
  const char* name;
  std::vector<Dim> parameters;
  std::function<Expression(const Exprs& p)> build;
};

/// The same weights for every batch element, so that all their gradients have one target.
Expression noisy(const Expression& x, unsigned members) {
  return x + random_uniform(*x.pg, Dim(std::vector<long>(x.dim().d, x.dim().d + x.dim().nd), members), -1, 1);
}

Expression scattered_columns(const Exprs& p) {
  Exprs ys;
  for (const unsigned column : draw_ids(300, p[1].dim().cols()))
    ys.push_back(affine_transform({p[2], p[0], pick_range(p[1], column, column + 1, 1)}));
  return concatenate_cols(ys);
}

Expression ragged_convolution(const Exprs& p) {
  Exprs ys;
  for (const unsigned width : {30, 17, 24, 30}) {
    const Expression y =
        conv_nd(pick_range(p[0], 0, width, 1), p[1], {2, 1}, {Padding::same, Padding::causal}, {1, 2}, 2);
    ys.push_back(reshape(y, {y.dim().size()}));
  }
  return concatenate(ys);
}

const std::vector<LargeCase>& large_cases() {
  using P = const Exprs&;
  static const std::vector<LargeCase> cases{
      {"many entries", {{3}, {3}}, [](P p) { return cmult(noisy(p[0], 20000), p[1]); }},
      {"attention",
       {{12, 9}, {12, 11}, {6, 11}, {11, 1, 3}},
       [](P p) { return attention(noisy(p[0], 2), p[1], p[2], p[3], 3, true); }},
      {"long entries", {{70000}}, [](P p) { return cmult(noisy(p[0], 3), p[0]); }},
      {"a long sum", {{1200000}}, [](P p) { return squared_norm(p[0]); }},
      {"long lines", {{5000, 3}}, [](P p) { return log_softmax(p[0]) + cumsum(p[0], 0) + softmax(p[0], 1); }},
      {"one gain and bias", {{40}}, [](P p) { return layer_norm_dim(noisy(p[0], 900), p[0], p[0]); }},
      {"a large product", {{300, 280}, {280, 300}}, [](P p) { return p[0] * p[1]; }},
      {"scattered columns", {{260, 250}, {250, 200}, {260}}, scattered_columns},
      {"a long inner sum", {{3, 3000}, {3000}}, [](P p) { return p[0] * p[1]; }},
      {"the best of many", {{3000, 2}}, [](P p) { return topk(p[0], 700).first; }},
      {"the best across", {{9, 400}}, [](P p) { return kmax_pooling(p[0], 70); }},
      {"repeated rows", {{50, 2}}, [](P p) { return select_rows(p[0], draw_ids(4000, 50)); }},
      {"a ragged convolution", {{20, 30, 8}, {4, 3, 4, 24}}, ragged_convolution},
      {"a convolution of sequences", {{6, 8}, {3, 3, 8, 16}}, [](P p) {
         return conv_sequences(noisy(p[0], 90), {40, 20, 30}, p[1], {1, 2}, {Padding::valid, Padding::same}).frames;
       }}};
  return cases;
}

void expect_same_on_both_devices(const LargeCase& large) {
  SCOPED_TRACE(large.name);
  expect_same_on_both_devices([&] {
    ParameterCollection model;
    ComputationGraph g;
    Exprs operands;
    for (const Dim& dim : large.parameters) operands.push_back(parameter(g, model.add_parameters(dim, 1.0F)));
    return differentiate(large.build(operands), model);
  });
}

TEST_F(Gpu, LargeOperationsAgreeWithTheCpu) {
  for (const LargeCase& large : large_cases()) expect_same_on_both_devices(large);
}

TEST_F(Gpu, EachMatmulKernelAgreesWithTheCpu) {
  // The backward pass multiplies in the two other forms, with the sizes permuted. So each tile size occurs in each
  // form.
  const unsigned sizes[][3] = {{1, 1, 1},     {300, 3, 70},  {17, 5, 129},   {33, 47, 257},
                               {333, 330, 3}, {3, 333, 330}, {330, 3, 333},  {650, 645, 9},
                               {9, 650, 645}, {645, 9, 650}, {700, 800, 600}};
  for (const auto& [rows, columns, depth] : sizes) {
    SCOPED_TRACE(testing::Message() << rows << " x " << columns << " x " << depth);
    const auto build = [](const Exprs& p) {
      // Separate nodes in shuffled order need address tables, and their repeats accumulate.
      Exprs ys;
      for (const unsigned column : draw_ids(p[1].dim().cols(), p[1].dim().cols()))
        ys.push_back(affine_transform({p[2], p[0], pick(p[1], column, 1)}));
      return concatenate_cols(ys) + p[0] * p[1];
    };
    expect_same_on_both_devices({"matmul", {{rows, depth}, {depth, columns}, {rows}}, build});
  }
}

// ---- LSTM sequences ----

constexpr unsigned kInputSize = 3;

struct SequenceCase {
  unsigned state_size, sequence_count, max_length;
  unsigned batch_size = 1, layer_count = 1;
};

/// Sequences of random lengths. Some start from a shared state, some branch, and some feed the loss only in part.
Results run_sequences(const SequenceCase& sizes, unsigned seed) {
  std::mt19937 random(seed);
  ParameterCollection model;
  LSTMBuilder lstm(sizes.layer_count, kInputSize, sizes.state_size, model);
  ComputationGraph g;
  const bool is_full = seed % 3 == 1, is_frozen = seed % 4 == 3, has_branch = seed % 5 == 4;
  lstm.new_graph(g, !is_frozen);
  const Expression shared_state = parameter(g, model.add_parameters({sizes.state_size}, 0.5F));
  const Expression shift = parameter(g, model.add_parameters({kInputSize}, 1.0F));
  Exprs outputs, states;
  for (unsigned sequence = 0; sequence < sizes.sequence_count; ++sequence) {
    lstm.start_new_sequence(Exprs(seed % 2 == 0 ? 0 : 2 * sizes.layer_count, shared_state));
    const unsigned length = sequence == 0 ? sizes.max_length : 1 + random() % sizes.max_length;
    const unsigned first_trainable = random() % length, used_length = 1 + random() % length;
    for (unsigned step = 0; step < length; ++step) {
      const Expression noise = random_uniform(g, Dim({kInputSize}, sizes.batch_size), -1, 1);
      const Expression x = step >= first_trainable ? noise + shift : noise;
      const RNNPointer previous = lstm.state();
      if (has_branch && step == length / 2) outputs.push_back(lstm.add_input(previous, -x));
      // The steps that do not feed the loss must not spread their NaNs in the backward pass.
      const Expression h = lstm.add_input(previous, step < used_length || sequence == 0 ? x : x * NAN);
      if (step >= used_length && sequence > 0) continue;
      for (const Expression& state : lstm.final_s()) {
        if (random() % 3 == 0) outputs.push_back(state);
        if (is_full) states.push_back(state);
      }
      if (step + 1 == used_length || step + 1 == length) outputs.push_back(h);
    }
  }
  Results results = differentiate(concatenate(outputs), model, is_full);
  for (const Expression& state : states) results.push_back(as_vector(state.gradient()));
  g.invalidate();
  g.set_inference(true);
  results.push_back(as_vector(concatenate(outputs).value()));
  return results;
}

TEST_F(Gpu, LstmSequencesAgreeWithTheCpu) {
  // One block, several blocks, and more sequences than the block groups run at once.
  const SequenceCase cases[] = {{1, 1, 5},  {7, 9, 6, 3},   {50, 6, 9},     {20, 5, 6, 1, 2},
                                {65, 5, 5}, {130, 2, 4, 2}, {260, 1, 4, 20}};
  for (const SequenceCase& sizes : cases) {
    for (unsigned seed = 0; seed < (sizes.state_size < 100 ? 6 : 2); ++seed) {
      SCOPED_TRACE(testing::Message() << "state size " << sizes.state_size << ", seed " << seed);
      expect_same_on_both_devices([&] { return run_sequences(sizes, seed); });
    }
  }
}

TEST_F(Gpu, AStateWithinASequenceMayHaveManyConsumers) {
  // Around the number of terms at which a gradient continues in a new buffer.
  for (const std::size_t consumer_count : {1023, 1024, 1025, 2048}) {
    expect_same_on_both_devices([&] {
      ParameterCollection model;
      LSTMBuilder lstm(1, kInputSize, 4, model);
      ComputationGraph g;
      lstm.new_graph(g);
      lstm.start_new_sequence();
      Exprs states;
      for (int step = 0; step < 6; ++step) states.push_back(lstm.add_input(input(g, {kInputSize}, {0.5F, -1, 2})));
      return differentiate(average(Exprs(consumer_count, states[3])) + states.back(), model);
    });
  }
}

TEST_F(Gpu, RevertingMayCutASequence) {
  expect_same_on_both_devices([] {
    ParameterCollection model;
    LSTMBuilder lstm(1, kInputSize, 10, model);
    ComputationGraph g;
    lstm.new_graph(g);
    lstm.start_new_sequence();
    const auto advance = [&] { return lstm.add_input(input(g, {kInputSize}, {0.5F, -1, 2})); };
    Expression kept;
    for (int step = 0; step < 6; ++step) kept = advance();
    g.checkpoint();
    for (int step = 0; step < 6; ++step) advance();
    g.forward(lstm.back());
    g.revert();
    return differentiate(kept, model);
  });
}

TEST(GpuTransformer, MatchesTheCpuWithACache) {
  expect_same_on_both_devices([] {
    ParameterCollection model;
    const auto builder = TransformerBuilder::from_pretrained(get_data_path("transformers/marian"), model);
    ComputationGraph graph;
    const TransformerState state = builder.initial_state(graph, builder.encode(graph, {3, 4, 5}));
    const Results results = differentiate(state.add_tokens(graph, {2, 6}).add_tokens(graph, {7}).logits(graph), model);
    // The gradient of a key's bias is only rounding error, so all gradients are compared at one scale.
    Floats gradients;
    for (std::size_t i = 1; i < results.size(); ++i) gradients.append_range(results[i]);
    return Results{results[0], gradients};
  });
}

}  // namespace
}  // namespace test
