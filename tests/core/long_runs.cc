// What long-lived programs rely on: inference mode, bounded memory, reseeding, large gradients, and tracing a NaN to
// its source.
#include <dynet/expr.h>
#include <dynet/lstm.h>
#include <dynet/training.h>
#include <dynet/treelstm.h>
#include <malloc.h>

#include <thread>

#include "support/expect.h"

namespace {

using namespace dynet;
using test::near;
using Floats = std::vector<float>;

/// Reads a value at each step.
struct Decoder {
  ParameterCollection model;
  LookupParameter table = model.add_lookup_parameters(7, {32});
  Parameter w = model.add_parameters({32, 32}), gates = model.add_parameters({128, 32}),
            recurrent = model.add_parameters({128, 32}), bias = model.add_parameters({128});

  Floats run(ComputationGraph& g, unsigned steps, bool releases) {
    const Expression wx = parameter(g, gates), wh = parameter(g, recurrent), b = parameter(g, bias),
                     mix = transpose(parameter(g, w));
    Expression h = zeros(g, {32}), c = zeros(g, {32});
    Floats outputs;
    for (unsigned t = 0; t < steps; ++t) {
      const Expression all = vanilla_lstm_gates(mix * lookup(g, table, t % 7), h, wx, wh, b);
      c = vanilla_lstm_c(c, all);
      h = vanilla_lstm_h(c, all);
      outputs.push_back(as_scalar(sum_elems(h).value()));
      if (releases) g.release_except({h, wx, c, wh, b, mix, h});
    }
    return outputs;
  }
};

TEST(Release, GivesTheSameValuesFromAFixedNumberOfNodes) {
  Decoder decoder;
  ComputationGraph whole, bounded;
  bounded.set_inference(true);
  EXPECT_TRUE(near(decoder.run(bounded, 300, true), decoder.run(whole, 300, false)));
  EXPECT_EQ(bounded.nodes.size(), 6U);
}

TEST(Release, KeepsCopiesOfKeptExpressionsAndMakesOthersStale) {
  ComputationGraph g;
  const Expression x = input(g, {3}, Floats{1, 2, 3}), part = pick_range(2 * x, 1, 3), later = square(part);
  const Expression indices = input_indices(g, {2}, {5, 6});
  g.release_except({Expression(part), indices});
  EXPECT_ERROR(x.value(), std::runtime_error, "stale");
  EXPECT_ERROR(tanh(later), std::runtime_error, "stale");
  const Expression overwrites = constant(g, {500}, 9), next = part + 1;
  EXPECT_TRUE(near(next.value(), {5, 7}));
  EXPECT_TRUE(near(g.forward(next), {5, 7}));
  EXPECT_EQ(as_index_vector(indices.value()), (std::vector<unsigned>{5, 6}));
  EXPECT_ERROR(set_input(part, {1, 2}), std::invalid_argument, "kept value");
  g.release_except({});
  EXPECT_TRUE(part.is_stale() && overwrites.is_stale());
}

TEST(Release, StopsGradientsAtKeptValuesAndNotAtKeptParameters) {
  ParameterCollection model;
  Parameter p = model.add_parameters({1, 1}, ParameterInitConst(3));
  ComputationGraph g;
  const Expression early = input(g, 2.0F), w = parameter(g, p), h = w * early;
  g.release_except({h, w});
  g.backward(w * h, true);
  EXPECT_TRUE(near(*p.gradients(), {6}));
  EXPECT_TRUE(near(h.gradient(), {3}));

  SimpleSGDTrainer(model, 0.1F).update();
  EXPECT_TRUE(near((w * h).value(), {18}));
  EXPECT_TRUE(near(g.forward(w * h), {2.5 * 6}));
}

TEST(Release, SurvivesAttributesThatNeverRepeat) {
  ComputationGraph g;
  Expression total = input(g, 0.0F);
  for (unsigned t = 1; t <= 9000; ++t) {
    const auto number = static_cast<float>(t);
    total = total + (constant(g, {1}, number + 1) - number);
    g.release_except({total});
  }
  EXPECT_EQ(as_scalar(total.value()), 9000);
}

TEST(Release, ChangesNothingIfItIsRejected) {
  ComputationGraph g, other;
  const Expression x = input(g, 1.0F), y = x + 1;
  EXPECT_ERROR(g.release_except({y, input(other, 1.0F)}), std::invalid_argument, "belongs to graph");
  g.checkpoint();
  EXPECT_ERROR(g.release_except({y}), std::runtime_error, "checkpoint");
  EXPECT_EQ(as_scalar(x.value()), 1);
}

TEST(Inference, RejectsBackwardUntilTheNodesAreEvaluatedAgain) {
  ParameterCollection model;
  Parameter p = model.add_parameters({2}, ParameterInitConst(0));
  ComputationGraph g;
  g.set_inference(true);
  const Expression loss = pickneglogsoftmax(parameter(g, p), 0U);
  EXPECT_TRUE(near(loss.value(), {std::log(2.0F)}));
  EXPECT_ERROR(g.backward(loss), std::runtime_error, "is in inference mode");
  g.set_inference(false);
  EXPECT_ERROR(g.backward(loss), std::runtime_error, "was evaluated in inference mode");
  g.invalidate();
  g.backward(loss);
  EXPECT_TRUE(near(*p.gradients(), {-0.5, 0.5}));
}

TEST(Validity, NamesWhereANaNBeganAndPassesOverMasks) {
  ComputationGraph g;
  g.set_check_validity(true);
  const Expression mask = log(input(g, {2}, Floats{1, 0})), x = input(g, {2}, Floats{-1, 1});
  g.backward(pickneglogsoftmax(x + mask, 0U));
  EXPECT_ERROR(g.backward(sum_elems(mask + tanh(sqrt(x)))), std::runtime_error, "sqrt: the value of node");
}

TEST(Validity, NamesTheBackwardStepAndLeavesTheGradients) {
  ParameterCollection model;
  Parameter p = model.add_parameters({2}, ParameterInitFromVector({0, 4}));
  ComputationGraph g;
  g.set_check_validity(true);
  EXPECT_ERROR(g.backward(sum_elems(tanh(sqrt(3 * parameter(g, p))))), std::runtime_error,
               "sqrt: in the backward pass");
  EXPECT_TRUE(near(*p.gradients(), {0, 0}));

  Parameter w = model.add_parameters({1, 1}, ParameterInitConst(1e-30F), "w");
  EXPECT_ERROR(g.backward(parameter(g, w) * input(g, 1e30F) * 1e30F), std::runtime_error, "the gradient of /w");
}

/// It is 0 under a sanitizer, which replaces the allocator.
std::int64_t get_heap_bytes() {
  const auto info = mallinfo2();
  return static_cast<std::int64_t>(info.uordblks + info.hblkhd);
}

TEST(Memory, IsBoundedInARevertLoopWithVaryingConstantsAndShapes) {
  ComputationGraph g;
  Expression total = zeros(g, Dim({2}, 3));
  const Dim& dim = total.dim();
  const std::int64_t initial_bytes = get_heap_bytes();
  for (unsigned step = 1; step <= 30'000; ++step) {
    g.checkpoint();
    const Expression y = total + static_cast<float>(step);
    if (step % 1000 == 0) {
      const unsigned expected = step + step / 1000 - 1;
      ASSERT_EQ(as_vector(y.value()), Floats(6, static_cast<float>(expected)));
    }
    tanh(zeros(g, Dim({step}, 2)));
    g.revert();
    if (step % 1000 == 0) total = sum({total, ones(g, {2})});
  }
  // Without collection it grows by 45 MB.
  EXPECT_LT(get_heap_bytes() - initial_bytes, 20 << 20);
  EXPECT_EQ(dim, Dim({2}, 3));
  EXPECT_EQ(as_vector(g.forward(total)), Floats(6, 30));
}

TEST(Memory, OfATreeBuilderIsBoundedInARevertLoop) {
  ParameterCollection model;
  UnidirectionalTreeLSTMBuilder tree(1, 2, 2, model);
  ComputationGraph g;
  tree.new_graph(g);
  tree.start_new_sequence();
  tree.set_num_elements(4);
  const Expression x = ones(g, {2});
  tree.add_input(0, {}, x);
  const Floats expected = as_vector(tree.add_input(1, {0}, x).value());
  const std::int64_t initial_bytes = get_heap_bytes();
  for (int step = 0; step < 20'000; ++step) {
    g.checkpoint();
    tree.add_input(2 + step % 2, {}, x);
    g.revert();
  }
  // Keeping every node takes 2.7 MB.
  EXPECT_LT(get_heap_bytes() - initial_bytes, 1 << 20);
  EXPECT_EQ(as_vector(tree.add_input(2, {0}, x).value()), expected);
}

TEST(Memory, OfALargeGraphIsFreedAfterSmallOnes) {
  ParameterCollection model;
  const Parameter weights = model.add_parameters({2, 2});
  const auto train_chain = [&](ComputationGraph& g, unsigned step_count) {
    g.clear();
    Expression h = ones(g, {2});
    for (unsigned step = 0; step < step_count; ++step) h = tanh(parameter(g, weights) * h);
    g.backward(sum_elems(h));
  };
  // cuBLAS loads 70 MB of kernels at their first use. A thread that ends frees the memory of its graph.
  if (default_device->type == DeviceType::GPU) {
    std::thread([&] {
      ComputationGraph g;
      train_chain(g, 35'000);
    }).join();
  }
  ComputationGraph g;
  const std::int64_t initial_bytes = get_heap_bytes();
  train_chain(g, 35'000);
  for (int i = 0; i < 600; ++i) train_chain(g, 2);
  EXPECT_LT(get_heap_bytes() - initial_bytes, 1 << 20);
}

TEST(Reseeding, GivesALiveGraphTheDrawsOfANewOne) {
  const auto draw = [](ComputationGraph& g, bool evaluates_each_node) {
    reset_rng(5);
    const Expression first = random_uniform(g, {3}, 0, 1);
    if (evaluates_each_node) first.value();
    return as_vector(concatenate({first, random_uniform(g, {3}, 0, 1), dropout(ones(g, {20}), 0.5F)}).value());
  };
  ComputationGraph fresh, live;
  const Floats expected = draw(fresh, false);
  EXPECT_NE(expected[0], expected[3]);
  random_normal(live, {2}).value();
  ones(live, {2});
  EXPECT_EQ(draw(live, false), expected);
  live.checkpoint();
  EXPECT_EQ(draw(live, true), expected);
  live.revert();
  EXPECT_NE(as_vector(random_uniform(live, {3}, 0, 1).value())[0], expected[0]);
  live.release_except({});
  EXPECT_EQ(draw(live, true), expected);
}

TEST(Reseeding, AFailedCallConsumesNoDraws) {
  ComputationGraph g;
  reset_rng(5);
  const Floats expected = as_vector(random_normal(g, {3}).value());
  g.set_immediate_compute(true);
  g.set_check_validity(true);
  reset_rng(5);
  EXPECT_THROW(random_bernoulli(g, {3}, 1, INFINITY), std::runtime_error);
  EXPECT_EQ(as_vector(random_normal(g, {3}).value()), expected);
}

TEST(Builders, FollowTheLatestUpdateFlagAndTheirOwnDropoutRate) {
  ParameterCollection model;
  LSTMBuilder lstm(1, 2, 2, model);
  const auto serving_lstm = lstm.clone();
  ComputationGraph g;
  const auto run_step = [&](RNNBuilder& builder, bool update) {
    builder.new_graph(g, update);
    builder.start_new_sequence();
    return builder.add_input(ones(g, {2}));
  };
  for (const bool update : {true, false, true}) {
    model.reset_gradient();
    g.backward(sum_elems(run_step(lstm, update)));
    EXPECT_EQ(model.gradient_l2_norm() > 0, update);
  }
  const Floats expected = as_vector(run_step(lstm, false).value());
  lstm.set_dropout(0.9F);
  EXPECT_EQ(as_vector(run_step(*serving_lstm, false).value()), expected);
}

TEST(Clipping, ScalesAnyFiniteGradient) {
  for (const float scale : {1e20F, 8e37F}) {
    ParameterCollection model;
    const Parameter p = model.add_parameters({100}, ParameterInitConst(0));
    const LookupParameter table = model.add_lookup_parameters(2, {100}, ParameterInitConst(0));
    ComputationGraph g;
    g.backward(sum_elems(3 * parameter(g, p) + 4 * lookup(g, table, 1U)) * scale);
    EXPECT_FLOAT_EQ(model.gradient_l2_norm(), 50 * scale);
    SimpleSGDTrainer(model, 1).update();
    EXPECT_TRUE(near(*p.values(), Floats(100, -0.3F)));
    EXPECT_TRUE(near((*table.values())[1], Floats(100, -0.4F)));
  }
}

TEST(Clipping, IsRequiredOnlyByRulesThatSquareALargeGradient) {
  ParameterCollection model;
  const Parameter p = model.add_parameters({2}, ParameterInitConst(0));
  SimpleSGDTrainer sgd(model, 1e-20F);
  AdamTrainer adam(model);
  sgd.clipping_enabled = adam.clipping_enabled = false;
  ComputationGraph g;
  const Expression total = sum_elems(parameter(g, p));
  g.backward(total * 1e20F);
  EXPECT_ERROR(adam.update(), std::runtime_error, "too large to square");
  g.backward(total * 1e20F);
  sgd.update();
  EXPECT_TRUE(near(*p.values(), {-1, -1}));
  g.backward(total * 1e-25F);
  EXPECT_FLOAT_EQ(model.gradient_l2_norm(), std::sqrt(2.0F) * 1e-25F);
}

}  // namespace
