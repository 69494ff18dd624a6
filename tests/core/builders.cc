// Recurrent, tree and softmax builders, the fused LSTM operations and dictionaries.
#include <dynet/cfsm-builder.h>
#include <dynet/deep-lstm.h>
#include <dynet/fast-lstm.h>
#include <dynet/grad-check.h>
#include <dynet/gru.h>
#include <dynet/hsm-builder.h>
#include <dynet/io.h>
#include <dynet/training.h>
#include <dynet/treelstm.h>

#include <numeric>

#include "support/expect.h"
#include "support/files.h"
#include "support/golden.h"

namespace {

using namespace dynet;
using std::invalid_argument;
using std::make_unique;
using std::runtime_error;
using test::Json;
using test::near;
using testing::AllOf;
using testing::AnyOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using Expressions = std::vector<Expression>;
using Floats = std::vector<float>;

const std::vector<std::string> kSequential{"simple_rnn",   "gru",       "vanilla_lstm", "compact_vanilla_lstm",
                                           "coupled_lstm", "fast_lstm", "deep_lstm",    "sparse_lstm"};
const std::vector<std::string> kMasked{"simple_rnn", "vanilla_lstm", "compact_vanilla_lstm", "coupled_lstm",
                                       "sparse_lstm"};
const std::vector<std::string> kTrees{"nary_tree_lstm", "unidirectional_tree_lstm", "bidirectional_tree_lstm"};

std::unique_ptr<RNNBuilder> make(const std::string& kind, ParameterCollection& model,
                                 const Json& args = Json::object()) {
  const unsigned layers = args.value("layers", 2U), in = args.value("input_dim", 4U), h = args.value("hidden_dim", 4U);
  const bool ln = args.value("ln_lstm", 0) != 0, lags = args.value("support_lags", 0) != 0;
  const float forget_bias = args.value("forget_bias", 1.0F);
  if (kind == "simple_rnn") return make_unique<SimpleRNNBuilder>(layers, in, h, model, lags);
  if (kind == "gru") return make_unique<GRUBuilder>(layers, in, h, model);
  if (kind == "vanilla_lstm") return make_unique<LSTMBuilder>(layers, in, h, model, ln, forget_bias);
  if (kind == "sparse_lstm") return make_unique<SparseLSTMBuilder>(layers, in, h, model, ln, forget_bias);
  if (kind == "compact_vanilla_lstm") return make_unique<CompactVanillaLSTMBuilder>(layers, in, h, model);
  if (kind == "coupled_lstm") return make_unique<CoupledLSTMBuilder>(layers, in, h, model);
  if (kind == "fast_lstm") return make_unique<FastLSTMBuilder>(layers, in, h, model);
  if (kind == "deep_lstm") return make_unique<DeepLSTMBuilder>(layers, in, h, model);
  if (kind == "nary_tree_lstm") return make_unique<NaryTreeLSTMBuilder>(args.value("N", 2U), layers, in, h, model);
  if (kind == "unidirectional_tree_lstm") return make_unique<UnidirectionalTreeLSTMBuilder>(layers, in, h, model);
  if (kind == "bidirectional_tree_lstm") return make_unique<BidirectionalTreeLSTMBuilder>(layers, in, h, model);
  throw std::logic_error("no builder " + kind);
}

Floats values(const Expression& x) { return as_vector(x.value()); }

void begin(RNNBuilder& rnn, ComputationGraph& cg, bool update = true) {
  rnn.new_graph(cg, update);
  rnn.start_new_sequence();
}

/// Distinct values, which depend on `seed`.
Expression some(ComputationGraph& cg, float seed = 1, unsigned batch = 1, unsigned size = 4) {
  Floats numbers(std::size_t{size} * batch);
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = std::sin(seed * static_cast<float>(i + 1));
  return input(cg, Dim({size}, batch), numbers);
}

/// The number of nodes, counting one that this adds.
unsigned size_of(ComputationGraph& cg) { return input(cg, 0.0F).i + 1; }

/// Runs `body` on a new builder of each kind, with a sequence started.
template <class Body>
void for_each_kind(const std::vector<std::string>& kinds, const Body& body) {
  for (const std::string& kind : kinds) {
    SCOPED_TRACE(kind);
    ParameterCollection model;
    const auto rnn = make(kind, model);
    ComputationGraph cg;
    begin(*rnn, cg);
    body(*rnn, cg);
  }
}

template <class Body>
void for_each_tree(const Body& body) {
  for_each_kind(kTrees, [&](RNNBuilder& rnn, ComputationGraph& cg) { body(dynamic_cast<TreeLSTMBuilder&>(rnn), cg); });
}

// ---- Reference values ----

Expression weighted_sum(const Expression& y) {
  const Floats cycle{-0.625, 1.125, 0.125, -0.875, 0.875, -0.125, -1.125, 0.625, -0.375, 1.375, 0.375};
  Floats weights(y.dim().size());
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] = cycle[i % cycle.size()];
  return sum_batches(sum_elems(cmult(y, input(*y.pg, y.dim(), weights))));
}

/// Makes each tensor a parameter of `model`, so that it gets a gradient.
Expressions leaves(ComputationGraph& cg, ParameterCollection& model, const Json& tensors) {
  Expressions result;
  for (const Json& tensor : tensors) {
    const Dim dim = test::dim_of(tensor);
    const Parameter p = model.add_parameters({dim.size()}, ParameterInitFromVector(test::values_of(tensor)));
    result.push_back(reshape(parameter(cg, p), dim));
  }
  return result;
}

void expect_tensors(const Expressions& got, const Json& want, double tolerance) {
  ASSERT_EQ(got.size(), want.size());
  for (std::size_t i = 0; i < got.size(); ++i) {
    EXPECT_EQ(got[i].dim(), test::dim_of(want[i]));
    EXPECT_TRUE(near(got[i].value(), test::values_of(want[i]), tolerance)) << "tensor " << i;
  }
}

/// A null entry is a mask, which gets none.
void expect_gradients(const ParameterCollection& model, const Json& want, double tolerance) {
  ASSERT_EQ(model.size(), want.size());
  for (std::size_t i = 0; i < want.size(); ++i) {
    const Tensor& got = model.parameters_list()[i]->g;
    EXPECT_TRUE(near(got, want[i].is_null() ? Floats(got.d.size()) : test::values_of(want[i]), tolerance)) << i;
  }
}

class Golden : public testing::TestWithParam<bool> {};
INSTANTIATE_TEST_SUITE_P(Batching, Golden, testing::Bool());

TEST_P(Golden, Builders) {
  for (const Json& row : test::golden_rows("builders.jsonl")) {
    SCOPED_TRACE(row["id"].get<std::string>());
    ParameterCollection model, data;
    const auto rnn = make(row["builder"], model, row["args"]);
    TextFileLoader(test::golden_path(row["model"])).populate(model);
    ComputationGraph cg(GetParam());
    const Expressions xs = leaves(cg, data, row["inputs"]), aux = leaves(cg, data, row.value("aux", Json::array()));
    rnn->new_graph(cg);
    rnn->start_new_sequence(leaves(cg, data, row["initial_state"]));
    Expressions outputs, losses;
    for (std::size_t t = 0; t < xs.size(); ++t) {
      if (row.contains("children")) {
        outputs.push_back(dynamic_cast<TreeLSTMBuilder&>(*rnn).add_input(t, row["children"][t], xs[t]));
      } else {
        outputs.push_back(aux.empty() ? rnn->add_input(xs[t])
                                      : dynamic_cast<SimpleRNNBuilder&>(*rnn).add_auxiliary_input(xs[t], aux[t]));
      }
      losses.push_back(weighted_sum(outputs.back()));
    }
    const Expression loss = sum(losses);
    EXPECT_TRUE(near(loss.value(), Floats{row["loss"].get<float>()}, 1e-4));
    expect_tensors(outputs, row["outputs"], 1e-4);
    if (row.contains("final_s")) expect_tensors(rnn->final_s(), row["final_s"], 1e-4);
    cg.backward(loss);
    expect_gradients(data, row["input_grads"], 1e-4);
    EXPECT_EQ(model.size() + model.lookup_parameters_list().size(), row["param_grads"].size());
    const auto expect_gradient = [&](const ParameterStorageBase& p) {
      EXPECT_TRUE(near(p.whole_gradients(), test::values_of(row["param_grads"].at(p.name)), 1e-4)) << p.name;
    };
    for (const auto& p : model.parameters_list()) expect_gradient(*p);
    for (const auto& p : model.lookup_parameters_list()) expect_gradient(*p);
  }
}

Expression apply_fused(const std::string& op, const Expressions& in) {
  if (op == "vanilla_lstm_c") return vanilla_lstm_c(in[0], in[1]);
  if (op == "vanilla_lstm_h") return vanilla_lstm_h(in[0], in[1]);
  const bool masks = op.find("dropout") != std::string::npos;
  const auto h = in.end() - (masks ? 6 : 4);
  const Expressions xs(in.begin(), h);
  if (op.ends_with("concat")) {
    return masks ? vanilla_lstm_gates_dropout_concat(xs, h[0], h[1], h[2], h[3], h[4], h[5])
                 : vanilla_lstm_gates_concat(xs, h[0], h[1], h[2], h[3]);
  }
  return masks ? vanilla_lstm_gates_dropout(xs[0], h[0], h[1], h[2], h[3], h[4], h[5])
               : vanilla_lstm_gates(xs[0], h[0], h[1], h[2], h[3]);
}

TEST_P(Golden, FusedOperations) {
  int rows = 0;
  for (const Json& row : test::golden_rows("ops.jsonl")) {
    if (!row["op"].get<std::string>().starts_with("vanilla_lstm")) continue;
    SCOPED_TRACE(row["id"].get<std::string>());
    ParameterCollection data;
    ComputationGraph cg(GetParam());
    const Expression y = apply_fused(row["op"], leaves(cg, data, row["inputs"]));
    cg.backward(weighted_sum(y));
    expect_tensors({y}, Json::array({row["output"]}), 2e-5);
    expect_gradients(data, row["grads"], 2e-5);
    ++rows;
  }
  EXPECT_EQ(rows, 12);
}

std::unique_ptr<SoftmaxBuilder> make_softmax(const Json& row, ParameterCollection& model) {
  const Json& args = row["args"];
  const unsigned size = args["rep_dim"];
  const bool bias = args.value("bias", 1) != 0;
  if (row["builder"] == "standard") return make_unique<StandardSoftmaxBuilder>(size, args["num_classes"], model, bias);
  Dict words;
  const std::string file = test::golden_path(row["clusters"]);
  if (row["builder"] == "hierarchical") return make_unique<HierarchicalSoftmaxBuilder>(size, file, words, model);
  return make_unique<ClassFactoredSoftmaxBuilder>(size, file, words, model, bias);
}

TEST_P(Golden, SoftmaxBuilders) {
  for (const Json& row : test::golden_rows("softmax.jsonl")) {
    SCOPED_TRACE(row["id"].get<std::string>());
    ParameterCollection model;
    const auto builder = make_softmax(row, model);
    TextFileLoader(test::golden_path(row["model"])).populate(model);
    ComputationGraph cg(GetParam());
    const Expression rep = input(cg, test::dim_of(row["rep"]), test::values_of(row["rep"]));
    EXPECT_ERROR(builder->full_logits(rep), invalid_argument, "new_graph");
    builder->new_graph(cg);
    const Floats want = test::values_of(row["neg_log_softmax"]);
    std::vector<unsigned> all(want.size());
    std::iota(all.begin(), all.end(), 0);
    for (const unsigned w : all) EXPECT_TRUE(near(builder->neg_log_softmax(rep, w).value(), Floats{want[w]}));
    const Expression reps = concatenate_to_batch(Expressions(all.size(), rep));
    EXPECT_TRUE(near(builder->neg_log_softmax(reps, all).value(), want));
    EXPECT_TRUE(near((-builder->full_log_distribution(rep)).value(), want));
    EXPECT_TRUE(near((-log_softmax(builder->full_logits(rep))).value(), want));
    EXPECT_EQ(builder->full_log_distribution(reps).dim(), Dim({all.back() + 1}, all.size()));
    if (row.contains("full_logits")) {
      EXPECT_TRUE(near(builder->full_logits(rep).value(), test::values_of(row["full_logits"])));
    }

    const unsigned nodes = size_of(cg);
    EXPECT_THROW(builder->neg_log_softmax(rep, all.size()), invalid_argument);
    EXPECT_THROW(builder->neg_log_softmax(rep, all), invalid_argument);
    EXPECT_THROW(builder->neg_log_softmax(reps, 0), invalid_argument);
    EXPECT_THROW(builder->full_logits(some(cg)), invalid_argument);
    EXPECT_ERROR(builder->sample(reps), invalid_argument, "without a batch");
    EXPECT_EQ(size_of(cg), nodes + 2);

    Expression loss = sum_batches(builder->neg_log_softmax(reps, all)) + pick(builder->full_logits(rep), 2U);
    EXPECT_TRUE(check_grad(model, loss, 0));

    constexpr int kDraws = 2000;
    Floats shares(want.size());
    for (int i = 0; i < kDraws; ++i) shares.at(builder->sample(rep)) += 1.0F / kDraws;
    EXPECT_TRUE(near(shares, values(exp(builder->full_log_distribution(rep))), 0.045));

    model.reset_gradient();
    builder->new_graph(cg, false);
    cg.backward(builder->neg_log_softmax(rep, 1));
    EXPECT_EQ(model.gradient_l2_norm(), 0);
    cg.clear();
    EXPECT_ERROR(builder->full_logits(some(cg, 1, 1, 3)), runtime_error, "new_graph again");
  }
}

// ---- The protocol ----

TEST(Protocol, RejectsCallsOutOfOrder) {
  for (const std::string& kind : kSequential) {
    ParameterCollection model;
    const auto rnn = make(kind, model);
    ComputationGraph cg;
    EXPECT_ERROR(rnn->start_new_sequence(), invalid_argument, "new_graph");
    rnn->new_graph(cg);
    EXPECT_ERROR(rnn->add_input(some(cg)), invalid_argument, "start_new_sequence");
    rnn->start_new_sequence();
    EXPECT_ERROR(rnn->back(), invalid_argument, "no input yet");
    EXPECT_ERROR(rnn->set_h(-1, {}), invalid_argument, "expected 2");
    EXPECT_ERROR(rnn->add_input(0, some(cg)), invalid_argument, "no state 0");
    EXPECT_ERROR(rnn->get_s(-2), invalid_argument, "no state -2");
    EXPECT_ERROR(rnn->rewind_one_step(), invalid_argument, "no parent");
    cg.clear();
    EXPECT_ERROR(rnn->add_input(some(cg)), runtime_error, "new_graph again");
  }
  ComputationGraph cg;
  EXPECT_ERROR(GRUBuilder().new_graph(cg), invalid_argument, "default-constructed");
}

TEST(Protocol, StatesFormATree) {
  for_each_kind(kSequential, [](RNNBuilder& rnn, ComputationGraph& cg) {
    EXPECT_TRUE(rnn.final_s().empty());
    rnn.add_input(some(cg, 1));
    const Expression second = rnn.add_input(some(cg, 2));
    rnn.add_input(-1, some(cg, 3));
    EXPECT_TRUE(near(rnn.add_input(0, some(cg, 2)).value(), values(second)));
    EXPECT_EQ(rnn.state(), 3);
    EXPECT_EQ(rnn.get_head(2), -1);
    rnn.rewind_one_step();
    EXPECT_EQ(rnn.back().i, rnn.get_h(0).back().i);
    EXPECT_EQ(rnn.final_h().back().i, rnn.get_h(3).back().i);
    EXPECT_EQ(rnn.final_s().size(), rnn.num_h0_components());

    rnn.start_new_sequence(rnn.get_s(0));
    EXPECT_EQ(rnn.final_s().size(), rnn.num_h0_components());
    EXPECT_TRUE(near(rnn.add_input(some(cg, 2)).value(), values(second)));
    EXPECT_EQ(rnn.add_input(-1, some(cg, 2, 3)).dim().bd, 3);
    rnn.start_new_sequence();
    EXPECT_TRUE(rnn.get_s(-1).empty());
  });
}

TEST(Protocol, SettersKeepTheOtherHalfOfTheNamedState) {
  for_each_kind({kSequential.begin() + 2, kSequential.end()}, [](RNNBuilder& rnn, ComputationGraph& cg) {
    const Expressions given{some(cg, 5), some(cg, 6)};
    EXPECT_EQ(rnn.set_h(-1, given).i, given[1].i);
    EXPECT_EQ(values(rnn.final_s()[0]), Floats(4));
    rnn.add_input(some(cg, 1));
    rnn.add_input(some(cg, 2));
    rnn.set_h(1, given);
    EXPECT_EQ(rnn.final_s()[1].i, rnn.get_s(1)[1].i);
    EXPECT_EQ(rnn.set_s(2, given).i, rnn.get_h(2)[1].i);
    EXPECT_EQ(rnn.final_s()[0].i, given[0].i);
  });
}

TEST(Protocol, AFailedStepOrSequenceChangesNothing) {
  for_each_kind(kSequential, [](RNNBuilder& rnn, ComputationGraph& cg) {
    rnn.set_dropout(0.5);
    const Expression two = some(cg, 1, 2), three = some(cg, 1, 3), wide = some(cg, 1, 1, 5);
    const unsigned nodes = size_of(cg);
    EXPECT_ERROR(rnn.add_input(wide), invalid_argument, "vector of 4");
    EXPECT_THROW(rnn.add_inputs(-1, {two, two, three}), invalid_argument);
    EXPECT_EQ(size_of(cg), nodes + 1);
    EXPECT_EQ(rnn.state(), -1);
    const Expressions outputs = rnn.add_inputs(-1, {three, three});
    EXPECT_EQ(rnn.get_head(rnn.state()), 0);
    EXPECT_TRUE(outputs.at(1).value().is_valid());
  });
}

TEST(Protocol, AFailedConstructorLeavesTheCollectionAlone) {
  ParameterCollection model;
  for (const auto& kinds : {kSequential, kTrees}) {
    for (const std::string& kind : kinds) {
      EXPECT_THROW(make(kind, model, {{"layers", 0}}), invalid_argument) << kind;
      // The first matrix is small, and the second has too many elements.
      EXPECT_THROW(make(kind, model, {{"input_dim", 1}, {"hidden_dim", 1 << 17}}), std::logic_error) << kind;
    }
  }
  EXPECT_ERROR(NaryTreeLSTMBuilder(0, 1, 2, 2, model), invalid_argument, "child positions");
  EXPECT_ERROR(BidirectionalTreeLSTMBuilder(1, 3, 3, model), invalid_argument, "even");
  EXPECT_EQ(model.parameter_count(), 0);
  EXPECT_EQ(GRUBuilder(1, 2, 2, model).get_parameter_collection().get_fullname(), "/gru-builder/");
}

/// The sum of the outputs of a few branches and batch sizes, or of a tree.
Expression exercise(RNNBuilder& rnn, ComputationGraph& cg, bool update = true) {
  begin(rnn, cg, update);
  const auto x = [&](int seed, unsigned batch) { return some(cg, static_cast<float>(seed), batch, rnn.input_dim); };
  Expressions losses;
  if (auto* tree = dynamic_cast<TreeLSTMBuilder*>(&rnn)) {
    const std::vector<std::vector<int>> children{{}, {}, {0}, {}, {1, 2, 3, 0}, {4, 2}};
    for (int id = 0; id < 6; ++id)
      losses.push_back(weighted_sum(tree->add_input(id, children[id], x(id + 1, 1 + id % 2))));
    return sum(losses);
  }
  for (const unsigned batch : {3, 1, 2}) {
    for (const Expression& y : rnn.add_inputs(-1, {x(1, 1), x(2, batch), x(3, 1)})) losses.push_back(weighted_sum(y));
  }
  if (auto* simple = dynamic_cast<SimpleRNNBuilder*>(&rnn)) {
    losses.push_back(weighted_sum(simple->add_auxiliary_input(x(4, 1), x(5, 1))));
    EXPECT_EQ(rnn.state(), 9);
  }
  return sum(losses);
}

TEST(Builders, ShareFreezeAndBatchEverything) {
  // Longer than any vector register, and not a multiple of one.
  const Json args{{"support_lags", 1}, {"input_dim", 18}, {"hidden_dim", 18}, {"ln_lstm", 1}};
  std::vector<std::string> kinds = kSequential;
  kinds.push_back(kTrees[0]);
  for (const std::string& kind : kinds) {
    SCOPED_TRACE(kind);
    ParameterCollection model, unused;
    const auto rnn = make(kind, model, args), replica = make(kind, unused, args);
    replica->copy(*rnn);
    ComputationGraph frozen, batched(true), unbatched(false);
    frozen.backward(exercise(*replica, frozen, false));
    EXPECT_EQ(model.gradient_l2_norm(), 0);

    const auto results = [&](RNNBuilder& builder, ComputationGraph& cg) {
      model.reset_gradient();
      const Expression loss = exercise(builder, cg);
      cg.backward(loss);
      Floats all = values(loss);
      const auto append = [&](const Tensor& t) { std::ranges::copy(as_vector(t), std::back_inserter(all)); };
      for (const auto& p : model.parameters_list()) append(p->g);
      for (const auto& p : model.lookup_parameters_list()) append(p->all_grads);
      return all;
    };
    EXPECT_TRUE(near(results(*replica, batched), results(*rnn, unbatched), 1e-3));
    EXPECT_EQ(unused.gradient_l2_norm(), 0);
    EXPECT_ERROR(replica->copy(*make(kind, unused)), invalid_argument, "copy");
  }
}

TEST(Builders, ACloneSharesWeightsButNoGraph) {
  std::vector<std::string> kinds = kSequential;
  kinds.insert(kinds.end(), kTrees.begin(), kTrees.end());
  for (const std::string& kind : kinds) {
    SCOPED_TRACE(kind);
    ParameterCollection model;
    const auto rnn = make(kind, model, {{"support_lags", 1}, {"ln_lstm", 1}});
    ComputationGraph first, second, third;
    const Floats before = values(exercise(*rnn, first));
    const auto clone = rnn->clone();
    EXPECT_ERROR(clone->start_new_sequence(), invalid_argument, "call new_graph");
    for (const auto& p : model.parameters_list()) p->scale_parameters(0.5F);
    const Floats after = values(exercise(*clone, second));
    EXPECT_EQ(after, values(exercise(*rnn, third)));
    EXPECT_NE(after, before);
  }
  struct Subclass : GRUBuilder {};
  EXPECT_ERROR(Subclass().clone(), runtime_error, "duplicate");
}

TEST(Builders, KeptStatesHoldTheirNumbersWhenHistoryIsForgotten) {
  for_each_kind(kSequential, [](RNNBuilder& rnn, ComputationGraph& cg) {
    rnn.add_inputs(-1, {some(cg, 1), some(cg, 2), some(cg, 3), some(cg, 4), some(cg, 5)});
    const Floats branch = values(rnn.add_input(1, some(cg)));
    rnn.rewind_one_step();
    EXPECT_ERROR(rnn.forget_history({6}), invalid_argument, "no state 6");
    rnn.forget_history({3, 3});
    // The step runs alone this time, which can change its rounding.
    EXPECT_TRUE(near(values(rnn.add_input(some(cg))), branch, 1e-7));
    EXPECT_EQ(rnn.state(), 6);
    EXPECT_TRUE(near(values(rnn.get_h(5).back()), values(rnn.back()), 1e-7));
    EXPECT_EQ(rnn.get_head(3), 2);
    EXPECT_ERROR(rnn.add_input(2, some(cg)), invalid_argument, "state 2 was dropped");
    rnn.forget_history();
    EXPECT_ERROR(rnn.rewind_one_step(), invalid_argument, "state 1 was dropped");
    rnn.start_new_sequence();
    rnn.add_input(some(cg));
    EXPECT_EQ(rnn.state(), 0);
  });
}

TEST(Builders, GoOnAfterAReleaseInABoundedGraph) {
  // If dropout kept only one input of the second layer, layer normalisation would cancel that input's magnitude, and
  // the first layer's gradient would be only rounding error.
  constexpr unsigned kHiddenSize = 32;
  constexpr float kMinGradient = 1e-4F;
  for (const std::string& kind : kSequential) {
    SCOPED_TRACE(kind);
    ParameterCollection model;
    const auto rnn = make(kind, model, {{"ln_lstm", 1}, {"hidden_dim", kHiddenSize}});
    Dict words;
    HierarchicalSoftmaxBuilder output(kHiddenSize, test::file_with("0\ta\n0\tb\n1\tc\n"), words, model);
    // The GRU's draws depend on the nodes' numbers.
    rnn->set_dropout(kind == "gru" ? 0 : 0.25F);
    const auto decode = [&](bool releases) {
      reset_rng(3);
      ComputationGraph cg;
      begin(*rnn, cg);
      output.new_graph(cg);
      Floats losses;
      std::vector<std::size_t> sizes;
      for (unsigned t = 0; t < 5; ++t) {
        rnn->add_input(some(cg, static_cast<float>(t + 1)));
        const Expression loss = output.neg_log_softmax(rnn->back(), t % 3);
        losses.push_back(as_scalar(loss.value()));
        model.reset_gradient();
        cg.backward(loss);
        EXPECT_THAT(as_vector(*rnn->params[0][0].gradients()), Contains(testing::Gt(kMinGradient)));
        if (!releases) continue;
        Expressions live = rnn->forget_history();
        std::ranges::copy(output.live_expressions(), std::back_inserter(live));
        cg.release_except(live);
        sizes.push_back(cg.nodes.size());
        EXPECT_EQ(sizes.back(), sizes.front());
      }
      return losses;
    };
    EXPECT_TRUE(near(decode(true), decode(false)));
  }
}

TEST(Builders, GoOnInTheirGraphIfAnotherRejectsThem) {
  std::vector<std::string> kinds = kSequential;
  kinds.insert(kinds.end(), kTrees.begin(), kTrees.end());
  for (const std::string& kind : kinds) {
    SCOPED_TRACE(kind);
    ParameterCollection model;
    const auto rnn = make(kind, model, {{"ln_lstm", 1}});
    auto* const tree = dynamic_cast<TreeLSTMBuilder*>(rnn.get());
    ComputationGraph cg, strict;
    strict.set_immediate_compute(true);
    strict.set_check_validity(true);
    begin(*rnn, cg);
    tree != nullptr ? tree->add_input(0, {}, some(cg)) : rnn->add_input(some(cg));
    const auto next = [&](int id) {
      return values(tree != nullptr ? tree->add_input(id, {0}, some(cg, 2)) : rnn->add_input(0, some(cg, 2)));
    };
    const Floats before = next(1);
    rnn->params.back().front().scale(NAN);
    EXPECT_ERROR(rnn->new_graph(strict, false), runtime_error, "NaN");
    EXPECT_EQ(strict.nodes.size(), 0);
    EXPECT_TRUE(near(next(2), before));
  }
}

TEST(Builders, GradientsHoldWithMixedBatchSizes) {
  for (const char* kind : {"gru", "coupled_lstm", "fast_lstm", "nary_tree_lstm"}) {
    ParameterCollection model;
    const auto rnn = make(kind, model, {{"input_dim", 2}, {"hidden_dim", 2}});
    ComputationGraph cg;
    Expression loss = exercise(*rnn, cg);
    EXPECT_TRUE(check_grad(model, loss, 0)) << kind;
  }
}

TEST(Builders, CopyRejectsAnotherLayout) {
  ParameterCollection model;
  SimpleRNNBuilder plain(1, 2, 2, model);
  EXPECT_ERROR(plain.copy(SimpleRNNBuilder(1, 2, 2, model, true)), invalid_argument, "numbers of parameters");
  EXPECT_ERROR(plain.copy(GRUBuilder(1, 2, 2, model)), invalid_argument, "different classes");
  EXPECT_ERROR(NaryTreeLSTMBuilder(2, 1, 2, 2, model).copy(NaryTreeLSTMBuilder(3, 1, 2, 2, model)), invalid_argument,
               "child positions");
}

// ---- Dropout, noise and pruning ----

TEST(Dropout, MasksLastForOneSequence) {
  for_each_kind(kMasked, [](RNNBuilder& rnn, ComputationGraph& cg) {
    const Expression x = some(cg, 1, 16);
    const auto two_steps = [&] { return values(rnn.add_inputs(-1, {x, x}).back()); };
    const Floats plain = two_steps();
    rnn.set_dropout(0.5);
    const Floats dropped = two_steps();
    EXPECT_FALSE(near(dropped, plain));
    EXPECT_TRUE(near(two_steps(), dropped));
    rnn.start_new_sequence();
    EXPECT_FALSE(near(two_steps(), dropped));
    rnn.disable_dropout();
    EXPECT_TRUE(near(two_steps(), plain));
    rnn.set_dropout(1);
    EXPECT_EQ(two_steps(), Floats(plain.size()));
    EXPECT_ERROR(rnn.set_dropout(1.5), invalid_argument, "[0, 1]");
  });
}

TEST(Dropout, TheBatchCountDoesNotStick) {
  for_each_kind(kMasked, [](RNNBuilder& rnn, ComputationGraph& cg) {
    rnn.set_dropout(0.5);
    const auto branch = [&](unsigned batch) { return rnn.add_input(-1, some(cg, 1, batch)); };
    const Floats first = values(branch(4));
    EXPECT_EQ(branch(3).dim().bd, 3);
    EXPECT_EQ(branch(1).dim().bd, 1);
    EXPECT_TRUE(near(branch(4).value(), first));
    EXPECT_EQ(rnn.add_input(some(cg)).dim().bd, 4);

    rnn.start_new_sequence();
    const Floats single = values(branch(1));
    EXPECT_TRUE(near(pick_batch_elem(branch(2), 0U).value(), single));
    rnn.set_dropout_masks(5);
    EXPECT_EQ(branch(1).dim().bd, 5);

    rnn.start_new_sequence();
    cg.checkpoint();
    branch(2);
    cg.revert();
    EXPECT_TRUE(branch(3).value().is_valid());
  });
}

TEST(Dropout, MasksAreScaledAndApplyToTheirOwnPart) {
  ParameterCollection model;
  SimpleRNNBuilder rnn(1, 1, 1, model);
  rnn.params[0][0].set_value({0.1});
  rnn.params[0][1].set_value({0.2});
  ComputationGraph cg;
  const auto sums = [&](float input_rate, float hidden_rate) {
    rnn.set_dropout(input_rate, hidden_rate);
    rnn.new_graph(cg);
    rnn.start_new_sequence({ones(cg, {1})});
    return values(atanh(rnn.add_input(ones(cg, Dim({1}, 200)))));
  };
  const auto either = [](float a, float b) {
    const auto first = testing::FloatNear(a, 1e-4), second = testing::FloatNear(b, 1e-4);
    return AllOf(Each(AnyOf(first, second)), Contains(first), Contains(second));
  };
  EXPECT_THAT(sums(0.75, 0), either(0.2, 0.6));
  EXPECT_THAT(sums(0, 0.5), either(0.1, 0.5));
}

TEST(Dropout, TheCellsMaskAppliesOnlyInsidePeepholes) {
  ParameterCollection model;
  CoupledLSTMBuilder rnn(2, 4, 4, model);
  ComputationGraph masked, zeroed;
  rnn.set_dropout(0, 0, 1);
  const Floats got = values(exercise(rnn, masked));
  rnn.disable_dropout();
  for (auto& layer : rnn.params) {
    for (const int peephole : {2, 6}) layer[peephole].zero();
  }
  EXPECT_TRUE(near(exercise(rnn, zeroed).value(), got));
}

TEST(Dropout, TheGruDropsItsOutputButNotItsState) {
  for_each_kind({"gru"}, [](RNNBuilder& rnn, ComputationGraph& cg) {
    rnn.set_dropout(0.5);
    rnn.start_new_sequence({some(cg, 2), some(cg, 3)});
    const Expression output = rnn.add_input(some(cg, 1, 16));
    const Floats ratios = values(cdiv(output, rnn.back()));
    EXPECT_THAT(ratios, AllOf(Each(AnyOf(0, 2)), testing::IsSupersetOf({0.0F, 2.0F})));
  });
}

TEST(Dropout, SomeBuildersIgnoreIt) {
  for_each_kind({"fast_lstm", "deep_lstm", kTrees[0], kTrees[1], kTrees[2]}, [](RNNBuilder& rnn, ComputationGraph& cg) {
    const Floats plain = values(exercise(rnn, cg));
    rnn.set_dropout(0.5);
    EXPECT_TRUE(near(exercise(rnn, cg).value(), plain));
  });
}

TEST(WeightNoise, PerturbsTheProducts) {
  ParameterCollection model;
  CompactVanillaLSTMBuilder rnn(2, 4, 4, model);
  ComputationGraph cg;
  const auto run = [&](float deviation) {
    rnn.set_weightnoise(deviation);
    model.reset_gradient();
    const Expression loss = exercise(rnn, cg);
    cg.backward(loss);
    return Floats{as_scalar(loss.value()), model.gradient_l2_norm()};
  };
  const Floats plain = run(0);
  EXPECT_TRUE(near(run(1e-6), plain, 1e-3));
  EXPECT_FALSE(near(run(0.5), plain, 1e-3));
  EXPECT_ERROR(rnn.set_weightnoise(-1), invalid_argument, "at least 0");

  // Each sum has noise from two weights of W, one of U and b: a deviation of 2 * 0.05.
  constexpr unsigned kSize = 200;
  const Expression h = one_hot(cg, kSize, 0U);
  const Expression gates = vanilla_lstm_gates(ones(cg, {2}), h, zeros(cg, {4 * kSize, 2}),
                                              zeros(cg, {4 * kSize, kSize}), zeros(cg, {4 * kSize}), 0.05);
  EXPECT_NEAR(as_scalar(std_elems(atanh(pick_range(gates, 3 * kSize, 4 * kSize))).value()), 0.1, 0.02);
}

TEST(FusedOperations, RejectShapesThatDoNotFit) {
  ComputationGraph cg;
  const Expression h = ones(cg, {2}), x = ones(cg, {3}), wx = ones(cg, {8, 3}), wh = ones(cg, {8, 2}),
                   b = ones(cg, {8});
  const unsigned nodes = size_of(cg);
  EXPECT_ERROR(vanilla_lstm_gates(x, h, wh, wx, b), invalid_argument, "Wx {4H,I}");
  EXPECT_ERROR(vanilla_lstm_gates(x, h, wx, wh, b, -1), invalid_argument, "noise");
  EXPECT_ERROR(vanilla_lstm_gates_concat({x, x}, h, wx, wh, b), invalid_argument, "{6}");
  EXPECT_ERROR(vanilla_lstm_gates_concat({}, h, wx, wh, b), invalid_argument, "empty");
  EXPECT_ERROR(vanilla_lstm_gates_dropout(x, h, wx, wh, b, x, x), invalid_argument, "mask");
  EXPECT_ERROR(vanilla_lstm_c(x, b), invalid_argument, "four times");
  EXPECT_EQ(size_of(cg), nodes + 1);
}

TEST(FusedOperations, CellAndHiddenStateAreNotBatchedTogether) {
  ComputationGraph cg(true);
  const Expression cell = ones(cg, {1}), gates = input(cg, {4}, {1, 2, 3, 4});
  EXPECT_TRUE(near(concatenate({vanilla_lstm_c(cell, gates), vanilla_lstm_h(cell, gates)}).value(),
                   Floats{6, 3 * std::tanh(1.0F)}));
}

TEST(SparseLSTM, MasksTheSmallestWeightsOfAllLayers) {
  ParameterCollection model;
  model.set_weight_decay_lambda(0.1);
  SparseLSTMBuilder rnn(2, 1, 1, model);
  rnn.params[0][0].set_value({9, -1, 9, 9});
  rnn.params[0][1].set_value({9, 9, 9, -9});
  rnn.params[1][0].set_value({2, 2, 9, 9});
  rnn.params[1][1].set_value({9, 9, 9, 0.5});
  const auto mask = [&](int layer, int index) { return as_vector(*rnn.params[layer][3 + index].values()); };
  rnn.set_sparsity(0.2);
  ComputationGraph cg;
  rnn.new_graph(cg);
  EXPECT_THAT(values(rnn.param_vars[0][0]), ElementsAre(9, 0, 9, 9));
  cg.backward(exercise(rnn, cg));
  SimpleSGDTrainer(model).update();
  EXPECT_THAT(mask(0, 1), ElementsAre(1, 1, 1, 1));
  EXPECT_THAT(mask(1, 0), ElementsAre(0, 1, 1, 1));
  EXPECT_THAT(mask(1, 1), ElementsAre(1, 1, 1, 0));
  rnn.set_sparsity(1);
  EXPECT_THAT(mask(0, 1), ElementsAre(0, 0, 0, 0));
  rnn.set_sparsity(0);
  EXPECT_THAT(mask(1, 1), ElementsAre(1, 1, 1, 1));
  EXPECT_ERROR(rnn.set_sparsity(2), invalid_argument, "[0, 1]");
}

// ---- Trees ----

TEST(Trees, TakeIdsInAnyOrderAfterSetNumElements) {
  for_each_tree([](TreeLSTMBuilder& tree, ComputationGraph& cg) {
    const auto root = [&](int left, int right, int top) {
      tree.add_input(left, {}, some(cg, 1));
      tree.add_input(right, {}, some(cg, 2));
      return values(tree.add_input(top, {left, right}, some(cg, 3)));
    };
    EXPECT_ERROR(root(1, 0, 2), invalid_argument, "expected the id 0");
    EXPECT_ERROR(tree.add_input(0, {0}, some(cg)), invalid_argument, "child 0");
    const Floats counted = root(0, 1, 2);
    tree.start_new_sequence();
    tree.set_num_elements(6);
    EXPECT_TRUE(near(root(5, 2, 0), counted));
    EXPECT_ERROR(tree.add_input(1, {3}, some(cg)), invalid_argument, "child 3");
    EXPECT_ERROR(tree.add_input(1, {-1}, some(cg)), invalid_argument, "child -1");
    EXPECT_ERROR(tree.add_input(6, {}, some(cg)), invalid_argument, "below the 6");
    EXPECT_ERROR(tree.set_num_elements(INT_MAX), invalid_argument, "expected 0 to");
    tree.new_graph(cg);
    EXPECT_ERROR(tree.add_input(0, {}, some(cg)), invalid_argument, "start_new_sequence");
  });
}

TEST(Trees, HaveNoSequenceOfStates) {
  for_each_tree([](TreeLSTMBuilder& tree, ComputationGraph& cg) {
    EXPECT_THROW(tree.add_input(some(cg)), runtime_error);
    EXPECT_THROW(tree.back(), runtime_error);
    EXPECT_THROW(tree.final_s(), runtime_error);
    EXPECT_THROW(tree.set_h(-1), runtime_error);
    EXPECT_THROW(tree.num_h0_components(), runtime_error);
  });
}

TEST(Trees, GoOnAfterAReleaseInABoundedGraph) {
  for_each_tree([](TreeLSTMBuilder& tree, ComputationGraph& cg) {
    const auto grow = [&](bool releases) {
      begin(tree, cg);
      Floats root = values(tree.add_input(0, {}, some(cg)));
      tree.add_input(1, {}, some(cg, 9));
      std::vector<std::size_t> sizes;
      for (int id = 2; id < 7; ++id) {
        root = values(tree.add_input(id, {id - 1, 0}, some(cg, static_cast<float>(id))));
        if (!releases) continue;
        const std::size_t live = tree.forget_history({0, 0}).size();
        EXPECT_EQ(tree.live_expressions().size(), live);
        cg.release_except(tree.live_expressions());
        sizes.push_back(cg.nodes.size());
        EXPECT_EQ(sizes.back(), sizes.front());
      }
      return root;
    };
    const Floats whole = grow(false);
    EXPECT_TRUE(near(grow(true), whole));
    EXPECT_ERROR(tree.add_input(7, {5}, some(cg)), invalid_argument, "child 5 was dropped");
    EXPECT_ERROR(tree.forget_history({7}), invalid_argument, "node 7 has not been added");
    EXPECT_NO_THROW(tree.add_input(7, {0, 6}, some(cg)));
  });
}

TEST(Trees, OnlyTheSequentialKindsTakeAnInitialState) {
  ParameterCollection model;
  ComputationGraph cg;
  const Expressions initial{some(cg, 2), some(cg, 3)};
  NaryTreeLSTMBuilder nary(2, 1, 4, 4, model);
  nary.new_graph(cg);
  EXPECT_ERROR(nary.start_new_sequence(initial), invalid_argument, "no initial state");
  UnidirectionalTreeLSTMBuilder tree(1, 4, 4, model);
  LSTMBuilder lstm = tree.node_builder;
  for (RNNBuilder* rnn : std::vector<RNNBuilder*>{&tree, &lstm}) {
    rnn->new_graph(cg);
    rnn->start_new_sequence(initial);
  }
  EXPECT_TRUE(near(tree.add_input(0, {}, some(cg)).value(), values(lstm.add_input(some(cg)))));
  EXPECT_THROW(tree.copy(tree), runtime_error);
}

TEST(Trees, TouchOnlyTheMatricesOfPositionsInUse) {
  ParameterCollection model;
  NaryTreeLSTMBuilder tree(3, 1, 4, 4, model);
  ComputationGraph cg;
  begin(tree, cg);
  tree.add_input(0, {}, some(cg));
  cg.backward(sum_elems(tree.add_input(1, {0}, some(cg))));
  for (const LookupParameter& table : tree.lparams[0]) EXPECT_THAT(table.get_storage().non_zero_grads, ElementsAre(0));
}

// ---- Softmax builders and their files ----

TEST(StandardSoftmax, SamplesOnlyClassesThatHaveAChance) {
  std::mt19937 largest_next(293);
  largest_next.discard(8197);
  ASSERT_GE(std::mt19937(largest_next)(), 0xFFFFFF00);
  // For some of these counts, the probabilities add up to less than that draw.
  for (unsigned classes = 20; classes < 60; ++classes) {
    Floats scores(classes + 1, -INFINITY);
    for (unsigned i = 0; i < classes; ++i) scores[i] = std::sin(static_cast<float>(i));
    ParameterCollection model;
    StandardSoftmaxBuilder builder(model.add_parameters({classes + 1, 4}, ParameterInitConst(0)),
                                   model.add_parameters({classes + 1}, ParameterInitFromVector(scores)));
    ComputationGraph cg;
    builder.new_graph(cg);
    *rndeng = largest_next;
    EXPECT_ERROR(builder.sample(some(cg) * NAN), invalid_argument, "sample: the scores hold NaN");
    EXPECT_EQ(builder.sample(some(cg)), classes - 1);
  }
}

TEST(StandardSoftmax, SharesExistingParameters) {
  ParameterCollection model;
  const Parameter w = model.add_parameters({3, 4}), b = model.add_parameters({3}, 1);
  ComputationGraph cg;
  {
    StandardSoftmaxBuilder builder(w, b);
    builder.new_graph(cg);
    const Expression x = some(cg);
    EXPECT_TRUE(near(builder.full_logits(x).value(), values(parameter(cg, w) * x + parameter(cg, b))));
    EXPECT_EQ(model.add_parameters({1}).get_fullname(), "/_2");
    EXPECT_EQ(builder.get_parameter_collection().parameters_list(), model.parameters_list());
  }
  EXPECT_EQ(model.add_parameters({1}).get_fullname(), "/_3");
  const Parameter orphan = ParameterCollection().add_parameters({3, 4});
  EXPECT_EQ(StandardSoftmaxBuilder(orphan, b).get_parameter_collection().size(), 2);
  EXPECT_ERROR(StandardSoftmaxBuilder(b, w), invalid_argument, "a bias for each row");
}

class ClusterFile : public testing::Test {
 protected:
  template <class Builder>
  Builder read(const std::string& text) {
    return {4, test::file_with(text), words, model};
  }

  Dict words;
  ParameterCollection model;
  ComputationGraph cg;
};

TEST_F(ClusterFile, ReadsAsPeopleSaveIt) {
  for (const std::string& text : test::as_people_save("0\tthe 7\n1\tcat \n0\ta\n")) {
    words.clear();
    model = ParameterCollection();
    read<ClassFactoredSoftmaxBuilder>(text);
    EXPECT_EQ(model.parameter_count(), 2 * 2 * 5);
    read<HierarchicalSoftmaxBuilder>(text);
    EXPECT_EQ(model.parameter_count(), 2 * 2 * 5 + 2 * 5);
    EXPECT_THAT(words.get_words(), ElementsAre("the", "cat", "a"));
  }
}

TEST_F(ClusterFile, ACloneSharesWeightsButNoGraph) {
  auto classes = read<ClassFactoredSoftmaxBuilder>("0\ta\n0\tb\n1\tc\n");
  auto hierarchy = read<HierarchicalSoftmaxBuilder>("0\ta\n0\tb\n1\tc\n");
  StandardSoftmaxBuilder standard(4, 3, model);
  for (SoftmaxBuilder* builder : std::vector<SoftmaxBuilder*>{&classes, &hierarchy, &standard}) {
    builder->new_graph(cg);
    const Floats want = values(builder->full_log_distribution(some(cg)));
    const auto clone = builder->clone();
    EXPECT_ERROR(clone->full_logits(some(cg)), invalid_argument, "call new_graph");
    ComputationGraph other;
    clone->new_graph(other);
    EXPECT_EQ(values(clone->full_log_distribution(some(other))), want);
  }
}

TEST_F(ClusterFile, FaultsAreNamedAndChangeNothing) {
  using Classes = ClassFactoredSoftmaxBuilder;
  using Hierarchy = HierarchicalSoftmaxBuilder;
  EXPECT_ERROR(read<Classes>("A x\nB\n"), runtime_error, ":2: expected a class and a word");
  EXPECT_ERROR(read<Classes>("A x\nB x\n"), runtime_error, "'x' is listed already");
  EXPECT_ERROR(read<Classes>(std::string("A\0 \0x\0", 6)), runtime_error, "UTF-8");
  EXPECT_ERROR(read<Classes>("\n"), runtime_error, "no words");
  EXPECT_ERROR(read<Hierarchy>("0 1 x\n"), runtime_error, "a tab");
  EXPECT_ERROR(read<Hierarchy>("0 1\tx\n0\ty\n"), runtime_error, "'y' stops inside");
  EXPECT_ERROR(read<Hierarchy>("0\tx\n0 1\ty\n"), runtime_error, "'y' goes on past");
  EXPECT_ERROR(Classes(4, "absent.clusters", words, model), runtime_error, "cannot read");
  words.freeze();
  EXPECT_ERROR(read<Classes>("A x\n"), runtime_error, "lacks the word 'x'");
  EXPECT_EQ(words.size(), 0);
  EXPECT_EQ(model.parameter_count(), 0);
}

TEST_F(ClusterFile, ClassFactoredPartsMakeTheWhole) {
  words.convert("unlisted");
  auto builder = read<ClassFactoredSoftmaxBuilder>("A a\nB b\nA c\n");
  builder.new_graph(cg);
  builder.initialize_expressions();
  const Expression x = some(cg);
  const Floats classes = values(builder.class_log_distribution(x)),
               in_a = values(builder.subclass_log_distribution(x, 0));
  EXPECT_TRUE(
      near(builder.full_logits(x).value(), Floats{-10000, classes[0] + in_a[0], classes[1], classes[0] + in_a[1]}));
  EXPECT_TRUE(near(log_softmax(builder.class_logits(x)).value(), classes));
  EXPECT_TRUE(near(log_softmax(builder.subclass_logits(x, 0)).value(), in_a));
  EXPECT_THAT(values(builder.subclass_log_distribution(x, 1)), ElementsAre(0));
  EXPECT_ERROR(builder.subclass_logits(x, 2), invalid_argument, "no class 2");
  EXPECT_ERROR(builder.neg_log_softmax(x, 0), invalid_argument, "not in the cluster file");
}

TEST_F(ClusterFile, ALongPathAndARevertAreSurvived) {
  std::string path;
  for (int depth = 0; depth < 50000; ++depth) path += "0 ";
  auto builder = read<HierarchicalSoftmaxBuilder>(path + "\ta\n" + path + "\tb\n");
  builder.new_graph(cg);
  const Expression x = some(cg);
  cg.checkpoint();
  const Floats loss = values(builder.neg_log_softmax(x, 1));
  cg.revert();
  EXPECT_EQ(values(builder.neg_log_softmax(x, 1)), loss);
}

TEST(Dictionary, NumbersWordsUntilFrozen) {
  Dict words, targets;
  EXPECT_THAT(read_sentence(" a\tb a\r\n", words), ElementsAre(0, 1, 0));
  std::vector<int> source, target;
  read_sentence_pair("c a ||| a x", source, words, target, targets);
  EXPECT_THAT(source, ElementsAre(2, 0));
  EXPECT_THAT(target, ElementsAre(0, 1));
  EXPECT_EQ(words.convert(2), "c");
  EXPECT_ERROR(words.convert(-1), invalid_argument, "no word -1");
  EXPECT_ERROR(words.set_unk("?"), runtime_error, "freeze");
  words.freeze();
  EXPECT_ERROR(words.convert("d"), runtime_error, "'d' is unknown");
  words.set_unk("?");
  EXPECT_EQ(words.convert("d"), 3);
  EXPECT_FALSE(words.contains("d"));
  EXPECT_ERROR(words.set_unk("!"), runtime_error, "already");
  words.clear();
  EXPECT_EQ(words.get_unk_id(), -1);
  EXPECT_EQ(words.convert("d"), 0);
}

}  // namespace
