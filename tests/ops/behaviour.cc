// What operations do besides their formulas: errors, ties, pointers, random draws, and where DyNet goes wrong.
#include <dynet/expr.h>

#include <functional>
#include <numeric>

#include "support/expect.h"

namespace test {
namespace {

using namespace dynet;
using Floats = std::vector<float>;
using Ids = std::vector<unsigned>;

class Ops : public testing::Test {
 protected:
  Expression tensor(const Dim& dim, const Floats& values) { return input(g, dim, values); }
  Expression vec(const Floats& values) { return tensor({static_cast<unsigned>(values.size())}, values); }
  /// Holds 1, 2, 3 and so on.
  Expression counting(const Dim& dim) {
    Floats values(dim.size());
    std::iota(values.begin(), values.end(), 1);
    return tensor(dim, values);
  }
  Floats gradient(const Expression& y, const Expression& x) {
    g.backward(sum_batches(sum_elems(y)), true);
    return as_vector(x.gradient());
  }
  static void expect(const Expression& y, const Dim& dim, const Floats& values) {
    EXPECT_EQ(y.dim(), dim);
    EXPECT_TRUE(near(y.value(), values));
  }

  ComputationGraph g{true};
  ParameterCollection model;
};

TEST_F(Ops, BadArgumentsNameTheOperationAndAddNoNode) {
  const Expression v = vec({1, 2, 3}), m = counting({2, 3}), two = counting(Dim({3}, 2)), three = counting(Dim({3}, 3));
  const Expression image = counting({3, 3, 2}), filter = counting({2, 2, 2, 1}), matrices = counting(Dim({2, 3}, 2)),
                   bias = vec({1, 2});
  const LookupParameter table = model.add_lookup_parameters(4, {2});
#define ERROR_CASE(text, ...)  \
  {                            \
    text, [&] { __VA_ARGS__; } \
  }
  const std::pair<const char*, std::function<void()>> error_cases[] = {
      ERROR_CASE("matrix product: inner sizes differ: {2,3} times {2,3}", m * m),
      ERROR_CASE("add: the shapes {3} and {2,3} differ on axis 0", v + m),
      ERROR_CASE("cmult: batch sizes differ: {3X2} and {3X3}", cmult(two, three)),
      ERROR_CASE("affine_transform: batch sizes differ", affine_transform({bias, matrices, three})),
      ERROR_CASE("affine_transform: cannot add {3}", affine_transform({v, m, v})),
      ERROR_CASE("affine_transform: inner sizes differ", affine_transform({bias, m, v, m, bias})),
      ERROR_CASE("affine_transform: expected a bias and pairs", affine_transform({bias, m})),
      ERROR_CASE("lookup: index 4 is out of range: there are 4", lookup(g, table, 4)),
      ERROR_CASE("lookup: the list of rows is empty", lookup(g, table, Ids())),
      ERROR_CASE("one_hot: index 3 is out of range", one_hot(g, 3, 3)),
      ERROR_CASE("input: {2} takes 2 values, got 3", input(g, {2}, Floats{1, 2, 3})),
      ERROR_CASE("input: {2} takes 2 values, got 1", input(g, {2}, Floats{1})),
      ERROR_CASE("sparse input: index 2 is out of range", input(g, {2}, Ids{2}, Floats{1})),
      ERROR_CASE("input: there are 2 offsets and 1 values", input(g, {2}, Ids{0, 1}, Floats{1})),
      ERROR_CASE("constant: {65536,65536} has more than", zeros(g, {65536, 65536})),
      ERROR_CASE("pick: index 3 is out of range", pick(v, 3)),
      ERROR_CASE("pick: {3} has no axis 7", pick(v, 0, 7)),
      ERROR_CASE("pick: expected an index for each batch element", pick(three, Ids{0, 1})),
      ERROR_CASE("pick_range: [2, 2) is empty", pick_range(v, 2, 2)),
      ERROR_CASE("select_cols: index 3", select_cols(m, {0, 3})),
      ERROR_CASE("pick_batch_elems: index 2", pick_batch_elem(two, 2)),
      ERROR_CASE("pickneglogsoftmax: index 3", pickneglogsoftmax(v, 3)),
      ERROR_CASE("pickneglogsoftmax: expected a label for each batch element", pickneglogsoftmax(two, 0)),
      ERROR_CASE("log_softmax: the restriction names row 3", log_softmax(v, {0, 3})),
      ERROR_CASE("sparsemax_loss: index 7", sparsemax_loss(v, Ids{7})),
      ERROR_CASE("hinge: index 3", hinge(v, 3)),
      ERROR_CASE("hinge: the margin cannot be -1", hinge(v, 0, -1)),
      ERROR_CASE("hinge_dim: expected 3 labels", hinge_dim(m, Ids{0, 1})),
      ERROR_CASE("softmax: {3} has no axis 7", softmax(v, 7)),
      ERROR_CASE("sum_dim: axis 0 is listed twice", sum_dim(m, {0, 0})),
      ERROR_CASE("moment_elems: the order must be at least 1", moment_elems(v, 0)),
      ERROR_CASE("sum: shapes differ: {3} and {2,3}", sum({v, m})),
      ERROR_CASE("average: shapes differ", average({v, m})),
      ERROR_CASE("logsumexp: the list of operands is empty", logsumexp({})),
      ERROR_CASE("reshape: {4} has neither the size of {2,3}", reshape(m, {4})),
      ERROR_CASE("transpose: the order must name", transpose(m, {0, 0})),
      ERROR_CASE("transpose: an order of 2 axes does not cover", transpose(image)),
      ERROR_CASE("concatenate: {3} and {2,3} differ", concatenate({v, m})),
      ERROR_CASE("strided_select: cannot take [0, 3) in steps of 0", strided_select(v, {0})),
      ERROR_CASE("kmax_pooling: cannot choose 4", kmax_pooling(m, 4)),
      ERROR_CASE("conv2d: expected a filter", conv2d(m, filter, {1, 1})),
      ERROR_CASE("conv2d: the window and the stride must be positive", conv2d(image, filter, {0, 1})),
      ERROR_CASE("conv2d: expected a bias {1}", conv2d(image, filter, v, {1, 1}, false)),
      ERROR_CASE("maxpooling2d: a window of 4 does not fit", maxpooling2d(image, {4, 1}, {1, 1})),
      ERROR_CASE("fold_rows: cannot fold {3} by 2", fold_rows(v)),
      ERROR_CASE("inverse: expected a square matrix", inverse(m)),
      ERROR_CASE("pow: the exponent must be one number", pow(v, v)),
      ERROR_CASE("dropout: expected a probability", dropout(v, 1.5)),
      ERROR_CASE("layer_norm: the shapes", layer_norm(v, m, v)),
      ERROR_CASE("noise: the standard deviation cannot be -1", noise(v, -1)),
      ERROR_CASE("tanh: an expression is empty", tanh(Expression())),
  };
  unsigned next = vec({0}).i + 1;
  for (const auto& error_case : error_cases) {
    EXPECT_ERROR(error_case.second(), std::invalid_argument, error_case.first);
    EXPECT_EQ(vec({0}).i, next++) << error_case.first;
  }
  expect(m * v, {2}, {22, 28});
}

TEST_F(Ops, NodesThatDifferInAnAttributeAreNotMerged) {
  const Expression m = tensor({2, 2}, {0, 0, std::log(3.F), 0}), n = counting({2, 2}), cube = counting({2, 2, 2});
  const Expression image = counting({2, 2, 1}), filter = ones(g, {2, 2, 1, 1});
  const std::vector<Expression> y{softmax(m, 0),
                                  softmax(m, 1),
                                  pick_range(n, 0, 1, 0),
                                  pick_range(n, 0, 1, 1),
                                  concatenate({n, n}, 0),
                                  concatenate({n, n}, 1),
                                  transpose(cube, {1, 0, 2}),
                                  transpose(cube, {0, 2, 1}),
                                  conv2d(image, filter, {1, 1}),
                                  conv2d(image, filter, vec({5}), {1, 1})};
  y.back().value();
  expect(y[0], {2, 2}, {0.5, 0.5, 0.75, 0.25});
  expect(y[1], {2, 2}, {0.25, 0.5, 0.75, 0.5});
  expect(y[2], {1, 2}, {1, 3});
  expect(y[3], {2, 1}, {1, 2});
  expect(y[4], {4, 2}, {1, 2, 1, 2, 3, 4, 3, 4});
  expect(y[5], {2, 4}, {1, 2, 3, 4, 1, 2, 3, 4});
  expect(y[6], {2, 2, 2}, {1, 3, 2, 4, 5, 7, 6, 8});
  expect(y[7], {2, 2, 2}, {1, 2, 5, 6, 3, 4, 7, 8});
  expect(y[8], {1, 1, 1}, {10});
  expect(y[9], {1, 1, 1}, {15});
}

TEST_F(Ops, BatchedSumsFeedBatchedProducts) {
  const Expression w = parameter(g, model.add_parameters({1, 2}, ParameterInitFromVector({2, 3})));
  const Expression a = vec({1, 2}), b = vec({3, 4}), c = vec({5, 6});
  const Expression loss = sum({w * sum({a, b}), w * sum({b, c}), w * sum({a, a})});
  EXPECT_EQ(gradient(loss, a), (Floats{6, 9}));
  EXPECT_EQ(as_vector(b.gradient()), (Floats{4, 6}));
  EXPECT_EQ(as_vector(w.gradient()), (Floats{14, 20}));
}

TEST_F(Ops, NodesOfOneParameterEachKeepTheirOwnGradient) {
  const Parameter w = model.add_parameters({1, 2}, ParameterInitFromVector({2, 3}));
  const Expression first = parameter(g, w), y = first * vec({1, 2});
  y.value();
  const Expression second = parameter(g, w);
  EXPECT_EQ(gradient(y + second * vec({10, 20}), first), (Floats{1, 2}));
  EXPECT_EQ(as_vector(second.gradient()), (Floats{10, 20}));
  EXPECT_EQ(as_vector(*w.gradients()), (Floats{11, 22}));
}

TEST_F(Ops, MoreMatricesThanThePlannerTellsApartStillRunInOrder) {
  std::vector<Expression> chains{vec({1}), vec({2})};
  for (int layer = 0; layer < 150; ++layer) {
    const Expression w = parameter(g, model.add_parameters({1, 1}, ParameterInitConst(layer % 2 == 0 ? 2 : 0.5)));
    for (Expression& x : chains) x = w * x + 1;
  }
  expect(concatenate(chains), {2}, {113.5, 114.5});
}

TEST_F(Ops, ShapesThatDynetMishandlesWork) {
  expect(concatenate({vec({1, 2}), vec({3, 4})}, 2), {2, 1, 2}, {1, 2, 3, 4});
  expect(counting({2, 1, 1, 1, 2}) + 10 * counting({1, 1, 1, 2, 1}), {2, 1, 1, 2, 2}, {11, 12, 21, 22, 13, 14, 23, 24});
  expect(affine_transform({counting({2, 2}), counting({2, 1}), vec({10})}), {2, 2}, {11, 22, 13, 24});
  expect(sparsemax_loss(tensor(Dim({2}, 2), {5, 0, 0, 0}), Ids{0}), Dim({1}, 2), {0, 0.25});
  expect(log_sigmoid(zeros(g, {18})), {18}, Floats(18, -std::log(2.F)));
}

TEST_F(Ops, SingularPointsHaveFiniteResults) {
  const Expression zero = vec({0, 0}), flat = vec({2, 2, 2});
  EXPECT_EQ(gradient(l2_norm(zero), zero), (Floats{0, 0}));
  EXPECT_EQ(gradient(std_elems(flat), flat), (Floats{0, 0, 0}));
  const Expression normalised = layer_norm(flat, vec({1, 1, 1}), vec({4, 5, 6}));
  expect(normalised, {3}, {4, 5, 6});
  EXPECT_EQ(gradient(normalised, flat), (Floats{0, 0, 0}));
  expect(dropout(flat, 1), {3}, {0, 0, 0});
  expect(binary_log_loss(vec({0, 1, 0}), vec({0, 1, 1})), {1}, {87.33654F});
  expect(logdet(tensor({2, 2}, {0, 1, 1, 0})), {1}, {NAN});
  EXPECT_EQ(gradient(sqrt(nobackprop(zero)), zero), (Floats{0, 0}));
  EXPECT_EQ(gradient(sqrt(round(zero, zero_gradient)), zero), (Floats{0, 0}));
}

TEST_F(Ops, TiesAndKinksFollowDynet) {
  const Expression a = vec({1, 0}), b = vec({1, 0}), run = vec(Floats(40, 7)), grid = tensor({2, 2}, {0, 5, 5, 0});
  EXPECT_EQ(gradient(max(a, b), b), (Floats{1, 1}));
  EXPECT_EQ(gradient(min(a, b), a), (Floats{0, 0}));
  EXPECT_EQ(gradient(rectify(a) + abs(a), a), (Floats{2, 0}));
  EXPECT_EQ(gradient(elu(a, 0.5), a), (Floats{1, 0.5}));
  Floats first(40, 0);
  first[0] = 1;
  EXPECT_EQ(gradient(max_dim(run), run), first);
  EXPECT_EQ(gradient(min_dim(run), run), first);
  expect(argmax(run, zero_gradient), {40}, first);
  first[1] = 1;
  EXPECT_EQ(gradient(kmax_pooling(run, 2, 0), run), first);
  EXPECT_EQ(gradient(maxpooling2d(grid, {2, 2}, {1, 1}), grid), (Floats{0, 0, 1, 0}));
}

TEST_F(Ops, EmptyTensorsBuildRunAndReadBack) {
  const Expression m = counting({2, 3}), none = select_cols(m, Ids());
  expect(tanh(none), {2, 0}, {});
  expect(sum_elems(none), {1}, {0});
  expect(concatenate_cols({none, m}), {2, 3}, {1, 2, 3, 4, 5, 6});
  const Expression product = none * zeros(g, {0, 2});
  expect(product, {2, 2}, {0, 0, 0, 0});
  EXPECT_EQ(gradient(product, m), Floats(6, 0));
}

TEST_F(Ops, PointersAreReadAgainByForward) {
  float scalar = 1;
  Floats values{1, 2, 4};
  unsigned index = 0;
  Ids list{0, 1};
  std::vector<Ids> lists{{0}};
  const LookupParameter table = model.add_lookup_parameters(3, {1}, ParameterInitFromVector({10, 20, 30}));
  const Expression x = input(g, {3}, &values), members = reshape(x, Dim({1}, 3));
  const auto flat = [](const Expression& y) { return reshape(y, {y.dim().size()}); };
  const Expression all =
      concatenate({input(g, &scalar), lookup(g, table, &index), flat(const_lookup(g, table, &list)), pick(x, &index),
                   select_rows(x, &list), flat(select_cols(transpose(x), &list)), pick_batch_elem(members, &index),
                   flat(pick_batch_elems(members, &list)), hinge(x, &index), hinge_dim(reshape(x, {3, 1}), &lists),
                   pickneglogsoftmax(x, &index) - logsumexp_dim(x, 0), poisson_loss(zeros(g, {1}), &index),
                   sparsemax_loss(x, &list)});
  const Floats before{1, 10, 10, 20, 1, 1, 2, 1, 2, 1, 1, 2, 6, 6, -1, 1, 2.25};
  EXPECT_TRUE(near(all.value(), before));
  scalar = 2;
  values = {0, 3, 5};
  index = 2;
  list = {2, 0};
  lists = {{1}};
  EXPECT_TRUE(near(all.value(), before));
  EXPECT_EQ(gradient(all, x).size(), 3);
  EXPECT_TRUE(near<float>(table.p->all_grads, {1, 0, 0}));
  EXPECT_TRUE(near<float>(g.forward(all), {2, 30, 30, 10, 5, 5, 0, 5, 0, 5, 5, 0, 0, 3, -5, 1 + std::log(2.F), 2.25}));

  index = 3;
  EXPECT_ERROR(g.forward(all), std::invalid_argument, "lookup: index 3 is out of range");
  index = 0;
  list.push_back(0);
  EXPECT_ERROR(g.forward(all), std::invalid_argument, "made for 2 values or indices, and now there are 3");
  list.pop_back();
  EXPECT_EQ(as_vector(all.value())[1], 10);
}

TEST_F(Ops, ImmediateComputeReadsPointersAndAcceptsPadding) {
  g.set_immediate_compute(true);
  g.set_check_validity(true);
  const float scalar = 3;
  const unsigned index = 1, bad_index = 5;
  const Floats values{4, 5};
  expect(log(input(g, &scalar)), {1}, {std::log(3.F)});
  const Expression x = input(g, {2}, &values);
  expect(pick(x, &index), {1}, {5});
  EXPECT_ERROR(pick(x, &bad_index), std::invalid_argument, "index 5");
  expect(maxpooling2d(counting({2, 2}), {2, 2}, {1, 1}, false), {2, 2}, {4, 4, 4, 4});
}

TEST_F(Ops, TakeWhatDynetsOverloadsTake) {
  const std::vector<Expression> xs{vec({1}), vec({2}), vec({3})};
  const std::vector<int> rows{2, 0};
  Expression (*const add)(const std::vector<Expression>&) = sum;
  const Expression reversed = concatenate({xs.rbegin(), xs.rend()});
  expect(add({xs.begin() + 1, xs.end()}), {1}, {5});
  expect(select_rows(reversed, {rows.begin(), rows.end()}), {2}, {1, 3});
  expect(select_rows(reversed, {0, 0}), {2}, {3, 3});
  expect(pick(reversed, rows.size()), {1}, {1});
  using namespace std;
  expect(max({xs[0], xs[2], xs[1]}), {1}, {3});
}

TEST_F(Ops, RevertingForgetsSignaturesWithoutHarmingNodes) {
  const Expression x = vec({1}) + 0.5F;
  for (int step = 0; step < 40000; ++step) {
    g.checkpoint();
    ASSERT_EQ(as_scalar((x + static_cast<float>(step)).value()), 1.5F + static_cast<float>(step));
    g.revert();
  }
  EXPECT_TRUE(near(g.forward(x + 0.5F), {2}));
}

TEST_F(Ops, DrawsHaveTheirDistributions) {
  const Dim dim({1000}, 100);
  const auto expect_moments = [](const Expression& x, float mean, float deviation) {
    EXPECT_NEAR(as_scalar(mean_dim(x, {0}, true).value()), mean, 0.02 * deviation);
    EXPECT_NEAR(as_scalar(std_dim(x, {0}, true).value()), deviation, 0.02 * deviation);
  };
  expect_moments(random_normal(g, dim, 1, 2), 1, 2);
  expect_moments(square(random_normal(g, dim)), 1, std::sqrt(2.F));
  expect_moments(random_uniform(g, dim, -1, 3), 1, 4 / std::sqrt(12.F));
  expect_moments(random_bernoulli(g, dim, 0.2, 5), 1, 2);
  expect_moments(random_gumbel(g, dim, 1, 2), 1 + 2 * 0.5772F, 2 * 1.2825F);
  expect_moments(noise(ones(g, dim), 0.5), 1, 0.5);
  expect_moments(dropout(ones(g, dim), 0.2), 1, 0.5);

  // Neighbouring nodes, members and elements are independent.
  const Expression a = random_normal(g, dim), b = random_normal(g, dim);
  expect_moments(cmult(a, b), 0, 1);
  expect_moments(cmult(strided_select(a, {1, 2}), strided_select(a, {1, 2}, {0, 1})), 0, 1);
  expect_moments(cmult(pick_range(a, 0, 999), pick_range(a, 1, 1000)), 0, 1);
}

TEST_F(Ops, DrawsChangeWithForwardAndRevertAndFollowTheSeed) {
  const Expression x = random_uniform(g, {8}, 0, 1);
  reset_rng(3);
  const Floats first = as_vector(g.forward(x));
  EXPECT_EQ(as_vector(x.value()), first);
  EXPECT_NE(as_vector(g.forward(x)), first);
  reset_rng(3);
  EXPECT_EQ(as_vector(g.forward(x)), first);
  g.checkpoint();
  const Floats reverted = as_vector(random_uniform(g, {8}, 0, 1).value());
  g.revert();
  EXPECT_NE(as_vector(random_uniform(g, {8}, 0, 1).value()), reverted);
}

}  // namespace
}  // namespace test
