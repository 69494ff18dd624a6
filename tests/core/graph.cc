// A graph's life cycle, its debugging aids and user-defined operations.
#include <dynet/exec.h>
#include <dynet/expr-custom.h>
#include <dynet/expr.h>
#include <dynet/functors.h>
#include <dynet/grad-check.h>
#include <dynet/nodes.h>
#include <dynet/timing.h>
#include <dynet/training.h>

#include <cfloat>
#include <functional>
#include <random>
#include <thread>

#include "support/expect.h"

namespace {

using namespace dynet;
using test::near;
using testing::HasSubstr;
using Floats = std::vector<float>;

Parameter add(ParameterCollection& model, const Dim& dim, const Floats& values, const std::string& name = "") {
  return model.add_parameters(dim, ParameterInitFromVector(values), name);
}

template <class Action>
std::string standard_error_of(const Action& action) {
  testing::internal::CaptureStderr();
  action();
  return testing::internal::GetCapturedStderr();
}

/// Multiplies two operands elementwise, and runs `hook` first in both passes.
struct Product : CustomOperation {
  std::string name() const override { return label; }
  Dim dim_forward(const std::vector<Dim>& xs) const override {
    DYNET_ARG_CHECK(xs.size() == 2 && xs[0] == xs[1], "product: expected two operands of one shape");
    return xs[0];
  }
  void forward(const std::vector<Tensor>& xs, Tensor& y) const override {
    hook();
    ++forwards;
    for (unsigned k = 0; k < y.d.size(); ++k) y.v[k] += xs[0].v[k] * xs[1].v[k];
  }
  void backward(const std::vector<Tensor>& xs, const Tensor& /*y*/, const Tensor& dy, unsigned i,
                Tensor& dx) const override {
    hook();
    ++backwards;
    for (unsigned k = 0; k < dx.d.size(); ++k) dx.v[k] += slope_factor * dy.v[k] * xs[1 - i].v[k];
  }

  std::string label = "product";
  std::function<void()> hook = [] {};
  float slope_factor = 1;
  mutable int forwards = 0, backwards = 0;
};

/// Each test runs with batching off and on.
struct GraphTest : testing::TestWithParam<bool> {
  Expression vec(const Floats& values) { return input(cg, {static_cast<unsigned>(values.size())}, values); }
  Expression draws() { return random_bernoulli(cg, {200}, 0.5F); }

  ParameterCollection model;
  Parameter w = add(model, {2}, {1, 2}, "w");
  LookupParameter table = model.add_lookup_parameters(3, {2}, ParameterInitFromVector({1, 2, 3, 4, 5, 6}));
  std::shared_ptr<Product> product = std::make_shared<Product>();
  ComputationGraph cg{GetParam()};
};
INSTANTIATE_TEST_SUITE_P(Batching, GraphTest, testing::Bool());

// ---- Evaluation ----

TEST_P(GraphTest, EvaluatesEveryEarlierNodeOnceAndNoLaterOne) {
  const Expression x = vec({2}), unneeded = apply_custom(product, {x, x}), y = x + 1;
  apply_custom(product, {y, y});
  EXPECT_EQ(product->forwards, 0);
  EXPECT_TRUE(near(cg.incremental_forward(y), {3}));
  EXPECT_EQ(product->forwards, 1);
  EXPECT_TRUE(near(cg.get_value(unneeded.i), {4}));
  EXPECT_EQ(product->forwards, 1);
  cg.forward(y);
  EXPECT_EQ(product->forwards, 2);
}

TEST_P(GraphTest, ForwardAndInvalidateReadParametersAndDrawAgain) {
  const Expression noise = draws(), y = parameter(cg, w) * 2;
  const Floats first = as_vector(noise.value());
  EXPECT_TRUE(near(y.value(), {2, 4}));
  TensorTools::set_elements(*w.values(), {3, 4});
  EXPECT_TRUE(near(y.value(), {2, 4}));
  EXPECT_EQ(as_vector(noise.value()), first);
  EXPECT_TRUE(near(cg.forward(y), {6, 8}));
  const Floats second = as_vector(noise.value());
  EXPECT_NE(second, first);
  cg.invalidate();
  EXPECT_NE(as_vector(noise.value()), second);
}

TEST_P(GraphTest, ReferencesSurviveMoreNodes) {
  const Expression p = parameter(cg, w), loss = squared_norm(p);
  cg.backward(loss);
  const Tensor &value = loss.value(), &weights = p.value(), &gradient = p.gradient();
  const Dim& dim = p.dim();
  for (unsigned i = 1; i < 2000; ++i) ones(cg, {i}).value();
  EXPECT_TRUE(near(value, {5}));
  EXPECT_TRUE(near(weights, {1, 2}));
  EXPECT_TRUE(near(gradient, {2, 4}));
  EXPECT_EQ(dim, Dim({2}));
}

TEST_P(GraphTest, ListsItsNodes) {
  const Expression x = ones(cg, Dim({2, 3}, 4));
  EXPECT_EQ(cg.nodes.size(), 1U);
  EXPECT_EQ(cg.nodes[x.i]->dim, Dim({2, 3}, 4));
  EXPECT_EQ(Expression(&cg, x.i).dim(), x.dim());
  EXPECT_EQ(x.get_device_name(), default_device->name);
  EXPECT_ERROR(cg.nodes[1], std::invalid_argument, "no node 1");
}

TEST_P(GraphTest, AFailedCallAddsNoNode) {
  const Expression p = parameter(cg, w), x = vec({1, 2, 3});
  EXPECT_THROW(p + x, std::invalid_argument);
  EXPECT_THROW(lookup(cg, table, 3), std::invalid_argument);
  EXPECT_THROW(layer_norm(x, p, p), std::invalid_argument);
  EXPECT_EQ(cg.nodes.size(), 2U);
  EXPECT_TRUE(near(cg.forward(p + p), {2, 4}));
}

// ---- Gradients ----

TEST_P(GraphTest, BackwardAddsToParametersAndResetsNodes) {
  const Expression p = parameter(cg, w), x = vec({3, 4}), loss = dot_product(p, x);
  cg.backward(loss);
  cg.backward(loss);
  EXPECT_TRUE(near(*w.gradients(), {6, 8}));
  EXPECT_TRUE(near(p.gradient(), {3, 4}));
  EXPECT_TRUE(near(loss.gradient(), {1}));
  EXPECT_TRUE(near(x.gradient(), {0, 0}));
  cg.backward(loss, true);
  EXPECT_TRUE(near(x.gradient(), {1, 2}));
}

TEST_P(GraphTest, RejectsGradientsThatWereNotComputed) {
  const Expression loss = squared_norm(parameter(cg, w)), later = loss * 2;
  EXPECT_THROW(loss.gradient(), std::runtime_error);
  cg.backward(loss);
  EXPECT_THROW(later.gradient(), std::runtime_error);
  cg.forward(loss);
  EXPECT_THROW(loss.gradient(), std::runtime_error);
  cg.backward(loss);
  cg.invalidate();
  EXPECT_THROW(loss.gradient(), std::runtime_error);
  EXPECT_ERROR(cg.backward(ones(cg, Dim({1}, 2))), std::invalid_argument, "sum_batches");
}

TEST_P(GraphTest, TouchesEveryRowLookedUpBeforeTheLoss) {
  lookup(cg, table, 0);
  const Expression loss = sum_elems(lookup(cg, table, 1));
  lookup(cg, table, 2).value();
  cg.backward(loss);
  EXPECT_THAT(table.get_storage().non_zero_grads, testing::UnorderedElementsAre(0, 1));
  EXPECT_TRUE(near(table.get_storage().all_grads, {0, 0, 1, 1, 0, 0}));
}

TEST_P(GraphTest, AReshapeIsAnOrdinaryNode) {
  const Expression row = reshape(parameter(cg, w), {1, 2}), loss = reshape(row * vec({3, 4}), {1, 1});
  cg.backward(loss);
  EXPECT_TRUE(near(row.gradient(), {3, 4}));
  EXPECT_TRUE(near(*w.gradients(), {3, 4}));
}

TEST_P(GraphTest, EvaluatedNodesKeepTheirWeightsAcrossUpdates) {
  const Parameter matrix = model.add_parameters({1, 2}, ParameterInitFromVector({1, 2}));
  SimpleSGDTrainer trainer(model, 0.25F);
  trainer.clipping_enabled = false;
  const Expression m = parameter(cg, matrix), p = parameter(cg, w), loss = m * p;
  for (const float steps : {1.F, 2.F, 3.F}) {
    cg.backward(loss);
    trainer.update();
    EXPECT_TRUE(near(*matrix.values(), {1 - steps / 4, 2 - steps / 2}));
    EXPECT_TRUE(near(*w.values(), {1 - steps / 4, 2 - steps / 2}));
  }
  EXPECT_TRUE(near(loss.value(), {5}));
  EXPECT_TRUE(near(m.value(), {1, 2}));
  EXPECT_TRUE(near(m.gradient(), {1, 2}));
  EXPECT_TRUE(near((m * vec({10, 1})).value(), {12}));
  EXPECT_TRUE(near((m + 0).value(), {1, 2}));
  EXPECT_TRUE(near(parameter(cg, matrix).value(), {0.25, 0.5}));
  EXPECT_TRUE(near(cg.forward(loss), {0.3125}));
}

TEST_P(GraphTest, ALargeMatrixKeepsAllItsOldValues) {
  Parameter matrix = model.add_parameters({101, 103});
  const Floats old = as_vector(*matrix.values());
  const Expression m = parameter(cg, matrix);
  vec({0}).value();
  matrix.zero();
  EXPECT_EQ(as_vector(m.value()), old);
}

TEST_P(GraphTest, EveryChangeLeavesEvaluatedNodesAlone) {
  const std::function<void()> changes[] = {
      [&] { w.set_value({7, 8}); },         [&] { w.scale(3); },     [&] { w.clip_inplace(0, 22); }, [&] { w.zero(); },
      [&] { table.initialize(0, {9, 9}); }, [&] { table.scale(2); }, [&] { table.zero(); }};
  std::vector<std::pair<Expression, Floats>> kept;
  for (const auto& change : changes) {
    kept.emplace_back(parameter(cg, w), as_vector(*w.values()));
    kept.emplace_back(parameter(cg, table), as_vector(table.get_storage().all_values));
    vec({0}).value();
    change();
  }
  for (const auto& [node, values] : kept) EXPECT_EQ(as_vector(node.value()), values);
}

// ---- Checkpoints and staleness ----

TEST_P(GraphTest, RevertKeepsEarlierValuesAndMakesLaterNodesStale) {
  cg.revert();
  cg.checkpoint();
  const Expression noise = draws();
  cg.checkpoint();
  const Floats drawn = as_vector(noise.value());
  const Expression removed = noise * 2;
  removed.value();
  cg.revert();
  const Expression successor = noise + 1;
  EXPECT_EQ(successor.i, removed.i);
  EXPECT_TRUE(removed.is_stale());
  EXPECT_ERROR(removed.value(), std::runtime_error, "stale");
  EXPECT_EQ(as_vector((successor - 1).value()), drawn);
  cg.revert();
  EXPECT_TRUE(noise.is_stale());
  EXPECT_EQ(cg.nodes.size(), 0U);
}

TEST_P(GraphTest, ClearForgetsNodesValuesAndCheckpoints) {
  const unsigned id = cg.get_id();
  const Expression old = dot_product(parameter(cg, w), vec({3, 4}));
  cg.checkpoint();
  cg.clear();
  EXPECT_NE(cg.get_id(), id);
  const Expression loss = dot_product(parameter(cg, w), vec({5, 6})) * 2;
  cg.revert();
  cg.backward(loss);
  EXPECT_TRUE(near(*w.gradients(), {10, 12}));
  EXPECT_ERROR(cg.backward(old), std::runtime_error, "stale");
  EXPECT_ERROR(old + loss, std::runtime_error, "stale");
}

TEST_P(GraphTest, ExpressionsOutliveTheirGraph) {
  Expression orphan;
  EXPECT_ERROR(orphan.value(), std::invalid_argument, "empty");
  {
    ComputationGraph other;
    orphan = input(other, 1);
    EXPECT_ERROR(vec({1}) + orphan, std::invalid_argument, "belongs to graph");
  }
  ComputationGraph successor;
  input(successor, 2);
  EXPECT_THROW(orphan.value(), std::runtime_error);
  EXPECT_THROW(orphan.gradient(), std::runtime_error);
  EXPECT_THROW(orphan.dim(), std::runtime_error);
}

TEST_P(GraphTest, KeepsItsParametersAlive) {
  Expression loss;
  {
    ParameterCollection brief;
    loss = dot_product(parameter(cg, add(brief, {2}, {3, 4})), parameter(cg, w));
  }
  cg.backward(loss);
  EXPECT_TRUE(near(*w.gradients(), {3, 4}));
}

TEST_P(GraphTest, ThreadsShareParametersAndHandGraphsOver) {
  const Parameter matrix = add(model, {2, 2}, {1, 2, 3, 4});
  std::unique_ptr<ComputationGraph> graphs[2];
  Expression results[2];
  const auto work = [&](unsigned row) {
    for (int step = 0; step < 300; ++step) {
      ComputationGraph& g = *(graphs[row] = std::make_unique<ComputationGraph>(GetParam()));
      results[row] = parameter(g, matrix) * lookup(g, table, row);
      EXPECT_TRUE(near(results[row].value(), row == 0 ? Floats{7, 10} : Floats{15, 22}));
    }
  };
  std::thread first(work, 0), second(work, 1);
  first.join();
  second.join();
  EXPECT_TRUE(near(graphs[1]->forward(results[1] * 2), {30, 44}));
}

/// Random calls on one long-lived graph. After each backward pass, the gradients must be those of a new graph whose
/// inputs are the weights that the nodes say they hold.
class Walk {
 public:
  Walk(ComputationGraph& cg, unsigned seed) : cg_(cg), random_(seed) { clear(); }

  void step() {
    switch (random_() % 16) {
      case 0: cg_.checkpoint(), checkpoints_.push_back(nodes_.size()); break;
      case 1: revert(); break;
      case 2: any().value(); break;
      case 3: random_() % 2 == 0 ? cg_.invalidate() : static_cast<void>(cg_.forward(any())); break;
      case 4: compare(), trainer_.update(); break;
      case 5: compare(); break;
      case 6: random_() % 8 == 0 ? clear() : cg_.set_immediate_compute(random_() % 4 == 0); break;
      default: grow({random_() % kKinds, random_() % nodes_.size(), random_() % nodes_.size()});
    }
  }

 private:
  static constexpr unsigned kRows = 5, kColumns = 14;

  enum Kind { kStart, kProduct, kConstProduct, kRow, kWholeTable, kSlices, kCustom, kMean, kKinds };

  struct Recipe {
    std::size_t kind, a, b;
    Expression weights;
  };

  Expression weights_for(const Recipe& recipe) const {
    switch (recipe.kind) {
      case kProduct: return parameter(cg_, matrix_);
      case kConstProduct: return const_parameter(cg_, matrix_);
      case kRow: return lookup(cg_, table_, recipe.b % 3);
      case kWholeTable: return parameter(cg_, table_);
      default: return parameter(cg_, start_);
    }
  }

  Expression make(const std::vector<Expression>& xs, const Recipe& recipe, const Expression& weights) const {
    if (recipe.kind == kStart || recipe.kind == kRow) return weights;
    const Expression &a = xs[recipe.a], &b = xs[recipe.b];
    switch (recipe.kind) {
      case kProduct: return tanh(weights * a);
      case kConstProduct: return tanh(affine_transform({b, weights, a}));
      case kWholeTable: return reshape(pick_range(weights, 1, 2, 2), a.dim());
      case kSlices: return tanh(pick_range(a, 0, kRows, 1) * b);
      case kCustom: return apply_custom(product_, {a, b});
      default: return (a + b) * 0.5F;
    }
  }

  const Expression& any() { return nodes_[random_() % nodes_.size()]; }

  void grow(Recipe recipe) {
    recipe.weights = weights_for(recipe);
    nodes_.push_back(make(nodes_, recipe, recipe.weights));
    recipes_.push_back(recipe);
  }

  void revert() {
    cg_.revert();
    if (checkpoints_.empty()) return;
    nodes_.resize(checkpoints_.back());
    recipes_.resize(checkpoints_.back());
    checkpoints_.pop_back();
  }

  void clear() {
    cg_.clear();
    nodes_.clear();
    recipes_.clear();
    checkpoints_.clear();
    grow({});
    nodes_[0].value();
  }

  void compare() {
    const std::size_t other = random_() % nodes_.size();
    const Expression loss = dot_product(nodes_.back(), nodes_[other]);
    model_.reset_gradient();
    cg_.backward(loss);

    ComputationGraph fresh(false);
    std::vector<Expression> xs, inputs;
    for (const Recipe& recipe : recipes_) {
      inputs.push_back(input(fresh, recipe.weights.dim(), as_vector(recipe.weights.value())));
      xs.push_back(make(xs, recipe, inputs.back()));
    }
    const Expression expected = dot_product(xs.back(), xs[other]);
    fresh.backward(expected, true);
    ASSERT_TRUE(near(loss.value(), as_vector(expected.value()), 1e-4));

    Floats start(start_.p->size()), matrix(matrix_.p->size()), table(table_.p->size());
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const std::size_t kind = recipes_[i].kind, offset = kind == kRow ? recipes_[i].b % 3 * start.size() : 0;
      if (kind == kConstProduct) continue;
      float* sum = (kind == kProduct ? matrix : kind == kRow || kind == kWholeTable ? table : start).data() + offset;
      for (const float part : as_vector(inputs[i].gradient())) *sum++ += part;
    }
    ASSERT_TRUE(near(*start_.gradients(), start, 1e-4));
    ASSERT_TRUE(near(*matrix_.gradients(), matrix, 1e-4));
    ASSERT_TRUE(near(table_.p->all_grads, table, 1e-4));
  }

  ComputationGraph& cg_;
  std::mt19937 random_;
  ParameterCollection model_ = ParameterCollection().add_subcollection("", 0.01F);
  Parameter matrix_ = model_.add_parameters({kRows, kRows}), start_ = model_.add_parameters({kRows, kColumns});
  LookupParameter table_ = model_.add_lookup_parameters(3, {kRows, kColumns});
  SimpleSGDTrainer trainer_{model_, 0.02F};
  std::shared_ptr<Product> product_ = std::make_shared<Product>();
  std::vector<Expression> nodes_;
  std::vector<Recipe> recipes_;
  std::vector<std::size_t> checkpoints_;
};

TEST_P(GraphTest, AnyOrderOfCallsGivesTrueGradients) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    Walk walk(cg, seed);
    for (int step = 0; step < 300; ++step) ASSERT_NO_FATAL_FAILURE(walk.step()) << "seed " << seed << ", step " << step;
  }
}

// ---- Debugging ----

TEST_P(GraphTest, ImmediateComputeEvaluatesEachNode) {
  const Expression x = vec({0});
  cg.set_check_validity(true);
  EXPECT_TRUE(near((x / x).value(), {NAN}));
  cg.set_immediate_compute(true);
  apply_custom(product, {x, x});
  EXPECT_EQ(product->forwards, 1);
  cg.set_immediate_compute(false);
  apply_custom(product, {x, x});
  EXPECT_EQ(product->forwards, 1);
}

TEST_P(GraphTest, TheValidityCheckNamesTheOperationAndAddsNoNode) {
  cg.set_immediate_compute(true);
  EXPECT_TRUE(near(vec({INFINITY}).value(), {INFINITY}));
  cg.set_check_validity(true);
  cg.clear();
  const Expression p = parameter(cg, add(model, {2}, {1, -1}));
  EXPECT_ERROR(sqrt(p), std::runtime_error, "sqrt: ");
  EXPECT_ERROR(vec({INFINITY}), std::runtime_error, "input: ");
  EXPECT_ERROR(parameter(cg, add(model, {1}, {NAN})), std::runtime_error, "parameter: ");
  EXPECT_EQ(cg.nodes.size(), 1U);
  EXPECT_TRUE(near(square(p).value(), {1, 1}));
}

TEST(Graph, StartsWithoutThePreviousGraphsSettings) {
  for (int round = 0; round < 2; ++round) {
    ComputationGraph cg;
    EXPECT_TRUE(near(input(cg, NAN).value(), {NAN}));
    cg.set_immediate_compute(true);
    cg.set_check_validity(true);
  }
}

TEST_P(GraphTest, DrawsItselfWithNamesAsText) {
  product->label = "<b>&lt;\n";
  // The view reads a snapshot, node 1, which is not drawn.
  const Expression view = nobackprop(parameter(cg, add(model, {1}, {1}, R"(a"];\N)")));
  apply_custom(product, {view, view});
  const std::string text = standard_error_of([&] { cg.print_graphviz(); });
  EXPECT_THAT(text, testing::StartsWith("digraph G {"));
  EXPECT_THAT(text, HasSubstr(R"x( = parameter(/a\"];\\N) {1}"];)x"));
  EXPECT_THAT(text, HasSubstr(R"x(N3 [label="v3 = <b>&amp;lt;\n(v)x"));
  EXPECT_THAT(text, testing::AllOf(HasSubstr("N0 -> N2;"), HasSubstr("N2 -> N3;"), testing::Not(HasSubstr("N1"))));
}

TEST_P(GraphTest, DumpsEveryNode) {
  const auto dump = [&](bool values, bool gradients, bool validity) {
    testing::internal::CaptureStdout();
    cg.dump("", values, gradients, validity);
    return testing::internal::GetCapturedStdout();
  };
  EXPECT_EQ(dump(true, true, false), "");
  cg.backward(vec({4}), true);
  vec({1, INFINITY});
  EXPECT_EQ(dump(false, false, false), "Node 0\nNode 1\n");
  EXPECT_EQ(dump(true, true, false),
            "Node 0\nValue: \n4\nGradient: \n1\nNode 1\nValue: \n  1\ninf\nGradient: (not computed)\n");
  EXPECT_EQ(dump(true, false, true), "Node 0\nValue: valid\nNode 1\nValue: invalid\n");
}

TEST_P(GraphTest, CheckGradFindsWrongGradientsAndKeepsTheWeights) {
  const Expression loss = sum_elems(apply_custom(product, {parameter(cg, w), lookup(cg, table, 1)}));
  cg.backward(loss);
  EXPECT_EQ(standard_error_of([&] { EXPECT_TRUE(check_grad(model, loss)); }), "");
  EXPECT_THAT(standard_error_of([&] { check_grad(model, loss, 2); }), HasSubstr("/_0[3] has the gradient 2 "));
  EXPECT_TRUE(near(loss.value(), {11}, 0));
  for (const float factor : {1.02F, NAN}) {
    product->slope_factor = factor;
    EXPECT_EQ(standard_error_of([&] { EXPECT_FALSE(check_grad(model, loss, 0)); }), "");
    EXPECT_THAT(standard_error_of([&] { check_grad(model, loss); }), HasSubstr("/w[1]"));
  }
  product->hook = [&] { DYNET_ARG_CHECK(TensorTools::access_element(*w.values(), 0) == 1, "moved"); };
  EXPECT_ERROR(check_grad(model, loss), std::invalid_argument, "moved");
  EXPECT_TRUE(near(*w.values(), {1, 2}, 0));
  EXPECT_ERROR(check_grad(model, vec({1, 2})), std::invalid_argument, "one number");
}

TEST_P(GraphTest, ACheckGradThatFailsLeavesAllGradients) {
  ParameterCollection other;
  const Parameter outside = other.add_parameters({2});
  cg.backward(dot_product(parameter(cg, w), lookup(cg, table, 0)));
  const auto gradients = [&] {
    return std::tuple(as_vector(*w.gradients()), as_vector(table.p->all_grads), as_vector(*outside.gradients()),
                      table.p->non_zero_grads, table.p->all_updated, table.p->has_grad(), outside.p->has_grad());
  };
  const auto before = gradients();
  const Expression loss =
      dot_product(apply_custom(product, {parameter(cg, w), lookup(cg, table, 1)}), parameter(cg, outside));
  // It fails in the forward pass, in the backward pass, and then among the differences.
  for (int succeeding = 0; succeeding < 6; ++succeeding) {
    product->hook = [left = succeeding]() mutable { DYNET_ARG_CHECK(left-- > 0, "not now"); };
    EXPECT_ERROR(check_grad(model, loss), std::invalid_argument, "not now");
    EXPECT_EQ(gradients(), before) << succeeding;
  }
}

TEST(Timer, ReportsWhenDestroyed) {
  EXPECT_THAT(standard_error_of([] { const Timer timer("step"); }), testing::MatchesRegex("\\[step [0-9.e-]+ ms]\n"));
}

// ---- User-defined operations ----

TEST_P(GraphTest, CustomNodesOfOneBatchKeepTheirOwnOperations) {
  const auto other = std::make_shared<Product>();
  other->slope_factor = 10;
  const Expression p = parameter(cg, w), x = vec({3, 4});
  const Expression loss =
      sum_elems(sum({apply_custom(product, {p, p}), apply_custom(other, {p, x}), apply_custom(product, {x, p})}));
  cg.backward(loss);
  EXPECT_TRUE(near(loss.value(), {27}));
  EXPECT_TRUE(near(*w.gradients(), {35, 48}));
  EXPECT_EQ(product->backwards, 3);
  EXPECT_EQ(other->backwards, 1);
}

TEST_P(GraphTest, CustomOperationsSeeWholeBatches) {
  const Expression rows = lookup(cg, table, std::vector<unsigned>{0, 2}), y = apply_custom(product, {rows, rows});
  cg.backward(sum_batches(sum_elems(y)));
  EXPECT_EQ(y.dim(), Dim({2}, 2));
  EXPECT_TRUE(near(table.get_storage().all_grads, {2, 4, 0, 0, 10, 12}));
}

TEST_P(GraphTest, ANodeKeepsItsOperationUntilItIsRemoved) {
  const Expression x = vec({1});
  EXPECT_ERROR(apply_custom(product, {x}), std::invalid_argument, "two operands");
  EXPECT_ERROR(apply_custom(product, {}), std::invalid_argument, "empty");
  EXPECT_ERROR(apply_custom(nullptr, {x}), std::invalid_argument, "null");
  ComputationGraph other;
  EXPECT_THROW(apply_custom(product, {x, input(other, 1)}), std::invalid_argument);
  apply_custom(product, {x, x});
  cg.checkpoint();
  apply_custom(product, {x, x});
  EXPECT_EQ(product.use_count(), 3);
  cg.revert();
  EXPECT_EQ(product.use_count(), 2);
  cg.clear();
  EXPECT_EQ(product.use_count(), 1);
}

TEST_P(GraphTest, AFailingCallbackChangesNothing) {
  const Expression p = parameter(cg, w);
  const Expression loss = dot_product(apply_custom(product, {p, p}), lookup(cg, table, 0)) + squared_norm(p);
  bool fails = true;
  product->hook = [&] { DYNET_ARG_CHECK(!fails, "not now"); };
  EXPECT_ERROR(loss.value(), std::invalid_argument, "not now");
  fails = false;
  EXPECT_TRUE(near(loss.value(), {14}));
  fails = true;
  EXPECT_ERROR(cg.backward(loss), std::invalid_argument, "not now");
  EXPECT_EQ(model.gradient_l2_norm(), 0);
  const std::size_t size = cg.nodes.size();
  cg.set_immediate_compute(true);
  EXPECT_ERROR(apply_custom(product, {p, p}), std::invalid_argument, "not now");
  EXPECT_EQ(cg.nodes.size(), size);
  fails = false;
  cg.backward(loss);
  EXPECT_TRUE(near(*w.gradients(), {4, 12}));
}

TEST_P(GraphTest, ACallbackMayUseAnyGraphButItsOwn) {
  const Expression p = parameter(cg, w), x = vec({3, 4});
  const Expression loss = dot_product(apply_custom(product, {p, x}), apply_custom(product, {p, x}));
  const std::function<void()> calls[] = {
      [&] { vec(Floats(10000)); },
      [&] { reshape(p, {1, 2}) * x; },
      [&] { parameter(cg, table); },
      [&] { apply_custom(product, {x, x}); },
      [&] { x.value(); },
      [&] { x.gradient(); },
      [&] { cg.forward(loss); },
      [&] { cg.backward(loss); },
      [&] { cg.invalidate(); },
      [&] { cg.checkpoint(); },
      [&] { cg.revert(); },
      [&] { cg.clear(); },
      [&] { cg.set_immediate_compute(false); },
      [&] { cg.dump("", true, true, true); },
  };
  product->hook = [&] {
    for (const auto& call : calls) EXPECT_ERROR(call(), std::runtime_error, "callback");
    ComputationGraph other;
    EXPECT_TRUE(near(square(parameter(other, w)).value(), {1, 4}));
    const volatile float smallest = FLT_MIN;
    EXPECT_GT(smallest / 2, 0) << "the kernels' floating-point mode reached the client";
  };
  const std::size_t size = cg.nodes.size();
  cg.backward(loss);
  EXPECT_EQ(cg.nodes.size(), size);
  EXPECT_TRUE(near(*w.gradients(), {18, 64}));
  EXPECT_TRUE(near((loss + 1).value(), {74}));
}

TEST(SourceCompatibility, AddFunctionAddsBuiltInNodes) {
  static_assert(DYNET_DEVICE_MIN == 0x1p-126F);
  ComputationGraph g;
  const Expression x = input(g, {2}, {0, std::log(3.0F)});
  const VariableIndex p = g.add_function<dynet::Softmax>({x.i});
  EXPECT_TRUE(near(Expression(&g, p).value(), {0.25, 0.75}));
  EXPECT_TRUE(near(g.get_value(g.add_function<DotProduct>({p, p})), {0.625}));
  EXPECT_TRUE(near(g.get_value(g.add_function<dynet::Sum>(std::vector{p, p, p})), {0.75, 2.25}));
  EXPECT_ERROR(g.add_function<dynet::Tanh>({p, p}), std::invalid_argument, "Tanh cannot have an argument count of 2");
  EXPECT_ERROR(g.add_function<dynet::Tanh>({99}), std::invalid_argument, "there is no node 99");
}

TEST(Graphviz, AbbreviatesLongLabelsAndKeepsAllEdges) {
  ComputationGraph g;
  std::string name = "x";
  for (int i = 0; i < 9000; ++i) name += "é";
  parameter(g, ParameterCollection().add_parameters({1}, name + "x"));
  sum(std::vector(5000, input(g, 1.0F)));
  testing::internal::CaptureStderr();
  g.print_graphviz();
  std::istringstream text(testing::internal::GetCapturedStderr());
  EXPECT_THAT(text.str(), testing::HasSubstr("éé...) {1}"));
  unsigned edge_count = 0;
  for (std::string line; getline(text, line); edge_count += line.contains("->") ? 1 : 0) EXPECT_LT(line.size(), 300U);
  EXPECT_EQ(edge_count, 5000U);
}

/// Returns the values and gradients of a program that uses a matrix in many ways while it changes. With `copies_matrix`
/// the operations read a computed copy of it, which is the reference for reading it in place.
std::vector<Floats> use_changing_matrix(bool copies_matrix, unsigned rows, unsigned cols) {
  reset_rng(5);
  ParameterCollection model;
  const Parameter matrix = model.add_parameters({rows, cols}), vector = model.add_parameters({rows});
  const Parameter bias = model.add_parameters({cols});
  SimpleSGDTrainer trainer(model, 0.5F);
  ComputationGraph g;
  const auto read = [&](const Parameter& p) { return copies_matrix ? parameter(g, p) * 1.0F : parameter(g, p); };
  const Expression w = read(matrix), v = read(vector), b = read(bias), x = random_uniform(g, Dim({rows}, 20), -1, 1);
  const Expression first = transpose(w), second = transpose(w), third = transpose(w);
  std::vector terms{first * v,       affine_transform({b, first, x}), affine_transform({b, second, tanh(x)}),
                    w * (third * v), cmult(second, second),           transpose(third) * b,
                    pick(w, 1U),     pick_range(w, 1, 2, 1),          reshape(w, {rows * cols})};
  for (Expression& term : terms) term = sum_batches(sum_elems(tanh(term)));
  const Expression loss = sum(terms);

  std::vector<Floats> results;
  const auto record = [&](const std::vector<Expression>& nodes) {
    for (const Expression& node : nodes) {
      results.push_back(as_vector(node.value()));
      results.push_back(as_vector(node.gradient()));
    }
  };
  for (int pass = 0; pass < 2; ++pass) {
    g.backward(loss);
    results.push_back(as_vector(matrix.get_storage().g));
    trainer.update();
    record({loss, w, v, b, first, second, third});
  }
  g.checkpoint();
  results.push_back(as_vector((transpose(read(matrix)) * v).value()));
  g.revert();
  results.push_back(as_vector((transpose(w) * v + pick(w, 0U)).value()));
  g.release_except({w, second, v});
  trainer.update();
  const Expression after_release = squared_norm(second * v + transpose(w) * v);
  g.backward(after_release, true);
  record({after_release, second});
  return results;
}

TEST(ParameterReads, InPlaceTheyGiveWhatACopyWould) {
  // The largest matrix is packed.
  for (const auto& [rows, cols] : {std::pair(3U, 3U), std::pair(2U, 5U), std::pair(40U, 70U)}) {
    const std::vector<Floats> expected = use_changing_matrix(true, rows, cols);
    const std::vector<Floats> actual = use_changing_matrix(false, rows, cols);
    for (std::size_t i = 0; i < expected.size(); ++i)
      EXPECT_TRUE(near(actual[i], expected[i], 1e-4)) << rows << " x " << cols << ", result " << i;
  }
}

TEST(ParameterReads, ATiedOutputLayerAndRowsCopyNoMatrix) {
  ParameterCollection model;
  const LookupParameter table = model.add_lookup_parameters(50, {4});
  const int old_flag = std::exchange(profiling_flag, 1);
  reset_profile();
  ComputationGraph g;
  const Expression matrix = parameter(g, table);
  std::vector losses{sum_elems(select_cols(matrix, {3, 4})), sum_elems(pick_range(matrix, 7, 9, 1))};
  for (unsigned word = 0; word < 9; ++word)
    losses.push_back(pickneglogsoftmax(transpose(matrix) * lookup(g, table, word), word));
  sum(losses).value();
  const std::string report = profile_report();
  profiling_flag = old_flag;
  reset_profile();
  EXPECT_THAT(report, testing::Not(HasSubstr("snapshot")));
  // One call for all nine nodes, although each has a transpose of its own.
  EXPECT_THAT(report, testing::ContainsRegex("matrix product +[0-9.]+ +[0-9.]+ +1 +9\\.0"));
}

}  // namespace
