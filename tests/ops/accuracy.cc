// Means, variances, norms and long sums, where float32 arithmetic cancels, overflows or drifts.
#include <dynet/expr.h>

#include <numeric>

#include "support/expect.h"

namespace test {
namespace {

using namespace dynet;
using Floats = std::vector<float>;
using Doubles = std::vector<double>;

/// Compares relative to `magnitude`.
testing::AssertionResult is_near_at(const Tensor& actual, Doubles expected, double magnitude, double tolerance = 2e-5) {
  Floats values = as_vector(actual);
  for (float& value : values) value = static_cast<float>(value / magnitude);
  for (double& value : expected) value /= magnitude;
  return near(values, expected, tolerance);
}

TEST(Moments, OfAConstantAreExact) {
  for (const float value : {0.1F, 0.7F, 1000.1F, -1e20F, 3e38F, 1e-30F}) {
    for (const unsigned length : {7, 300, 5003}) {
      SCOPED_TRACE(testing::Message() << length << " copies of " << value);
      ComputationGraph g;
      const Expression x = constant(g, {length}, value), rows = constant(g, {3, length}, value);
      const Expression cube = constant(g, Dim({length, 2, 3}, 2), value), one = ones(g, {1}), zero = zeros(g, {1});
      EXPECT_TRUE(is_near_at(mean_elems(x).value(), {value}, value));
      EXPECT_TRUE(is_near_at(mean_dim(rows, {1}).value(), Doubles(3, value), value));
      EXPECT_TRUE(is_near_at(average({x, x, x}).value(), Doubles(length, value), value));
      for (const Expression& y :
           {std_elems(x), var_dim(rows, {1}), std_dim(cube, {0, 2}), var_dim(cube, {0}, true),
            layer_norm(x, ones(g, {length}), zeros(g, {length})), layer_norm_dim(rows, one, zero, 1)})
        EXPECT_THAT(as_vector(y.value()), testing::Each(0));
    }
  }
}

TEST(Moments, MatchDoublePrecisionAtAnyScaleAndOffset) {
  const Floats weights{1, -2, 0.5, 3, 0};
  for (const Floats& values : std::vector<Floats>{{1, -2, 3, 5, 0},
                                                  {1e20F, -1e20F, 3e19F, 0, 7e20F},
                                                  {3e38F, -3e38F, 3e38F, 3e38F, 1e38F},
                                                  {1e-25F, -2e-25F, 3e-25F, 0, 4e-25F},
                                                  {1e7F, 1e7F + 1, 1e7F, 1e7F + 3, 1e7F},
                                                  {1e20F, 1.000001e20F, 1e20F, 1.000002e20F, 1e20F}}) {
    SCOPED_TRACE(testing::PrintToString(values));
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / 5;
    double squares = 0, central_squares = 0, projection = 0;
    for (const double x : values) squares += x * x, central_squares += (x - mean) * (x - mean);
    const double deviation = std::sqrt(central_squares / 5), norm = std::sqrt(squares);
    Doubles standardised, deviation_gradient, norm_gradient, standardised_gradient;
    for (std::size_t i = 0; i < 5; ++i) {
      standardised.push_back((values[i] - mean) / deviation);
      deviation_gradient.push_back(standardised[i] / 5);
      norm_gradient.push_back(values[i] / norm);
      projection += weights[i] * standardised[i] / 5;
    }
    for (std::size_t i = 0; i < 5; ++i)
      standardised_gradient.push_back((weights[i] - 0.5 - standardised[i] * projection) / deviation);

    for (const unsigned axis : {0, 1}) {
      ComputationGraph g;
      const Expression x = input(g, {5}, values), ordinary = input(g, {5}, weights);
      // The second line is an ordinary one, which may share a vector with the first.
      const Expression lines = axis == 0 ? concatenate_cols({x, ordinary}) : transpose(concatenate_cols({x, ordinary}));
      const Expression deviations = std_dim(lines, {axis}), actual_deviation = pick(deviations, 0U);
      const Expression y = pick(layer_norm_dim(lines, ones(g, {1}), zeros(g, {1}), axis, 0), 0U, 1 - axis);
      EXPECT_TRUE(is_near_at(actual_deviation.value(), {deviation}, deviation));
      EXPECT_TRUE(near(pick(deviations, 1U).value(), {std::sqrt(2.6F)}));
      EXPECT_TRUE(near(y.value(), standardised));
      g.backward(actual_deviation, true);
      EXPECT_TRUE(near(x.gradient(), deviation_gradient));
      // Beyond this, the gradient is a denormal and the norm is not a float.
      if (norm > 1e38) continue;
      g.backward(dot_product(y, ordinary), true);
      EXPECT_TRUE(is_near_at(x.gradient(), standardised_gradient, 1 / deviation));
      const Expression actual_norm = l2_norm(x);
      EXPECT_TRUE(is_near_at(actual_norm.value(), {norm}, norm));
      EXPECT_TRUE(near(weight_norm(x, ones(g, {1})).value(), norm_gradient));
      g.backward(actual_norm, true);
      EXPECT_TRUE(near(x.gradient(), norm_gradient));
    }
  }
}

TEST(Moments, AreFiniteIfOnlyTheSumOfSquaresOverflows) {
  ComputationGraph g;
  Floats values(1000);
  values[3] = 1e20F;
  const Expression x = input(g, {1000}, values), pair = input(g, {2}, {1e20F, -1e20F});
  EXPECT_TRUE(near<double>(moment_elems(x, 2).value(), {1e37}));
  EXPECT_TRUE(near<double>(var_dim(x, {0}).value(), {0.999e37}));
  EXPECT_TRUE(near(layer_norm(pair, ones(g, {2}), zeros(g, {2})).value(), {1, -1}));
}

/// A sequential sum of this many copies of 0.1 is off by 4e-4.
constexpr unsigned kTermCount = 40'000;

void expect_total(const Tensor& actual, unsigned term_count = kTermCount) {
  EXPECT_TRUE(near(actual, Doubles(actual.d.size(), 0.1 * term_count), 3e-5));
}

TEST(LongSums, OverAList) {
  ComputationGraph g;
  const Expression x = constant(g, {3}, 0.1F);
  const std::vector<Expression> terms(kTermCount, x);
  const Expression total = sum(terms);
  expect_total(total.value());
  g.backward(sum_elems(total) * 0.1F, true);
  expect_total(x.gradient());
  expect_total((average(terms) * kTermCount).value());
  std::vector<Expression> scores(kTermCount, log(x));
  scores.push_back(zeros(g, {3}));
  expect_total(exp(logsumexp(scores)).value(), kTermCount + 10);
}

TEST(LongSums, AlongAnAxis) {
  ComputationGraph g;
  constexpr unsigned kLength = 2 * kTermCount;
  expect_total(pick(cumsum(constant(g, {kLength}, 0.1F), 0), kLength - 1).value(), kLength);
  expect_total(pick(cumsum(constant(g, {2, kTermCount}, 0.1F), 1), kTermCount - 1, 1).value());
  expect_total(
      (average_pooling_nd(constant(g, {kTermCount, 2}, 0.1F), {kTermCount}, {1}, {Padding::valid}) * kTermCount)
          .value());
}

TEST(LongSums, InTheGradientOfABroadcastOperand) {
  const std::vector<unsigned> repeated(kTermCount, 0);
  for (const unsigned rows : {1, 3, 9}) {
    using Use = std::function<Expression(const Expression&, ComputationGraph&)>;
    for (int index = 0;
         const Use& use : std::vector<Use>{
             [&](auto& b, auto& g) { return b + ones(g, Dim({rows}, kTermCount)); },
             [&](auto& b, auto& g) { return cmult(b, ones(g, Dim({rows}, kTermCount))); },
             [&](auto& b, auto& g) { return b + ones(g, {rows, kTermCount}); },
             [&](auto& b, auto& g) { return cmult(b, ones(g, {rows, kTermCount})); },
             [&](auto& b, auto& g) { return cmult(reshape(b, {1, rows}), ones(g, {8, rows, kTermCount / 8})); },
             [&](auto& b, auto& g) { return affine_transform({b, ones(g, {rows, 1}), ones(g, {1, kTermCount})}); },
             [&](auto& b, auto& g) { return layer_norm_dim(ones(g, {rows, kTermCount}), ones(g, {rows}), b); },
             [&](auto& b, auto& /*g*/) { return select_cols(b, repeated); },
             [&](auto& b, auto& g) { return gather(b, input_indices(g, {1, kTermCount}, repeated), 1); }}) {
      SCOPED_TRACE(testing::Message() << "use " << index++ << " with " << rows << " rows");
      ParameterCollection model;
      const Parameter bias = model.add_parameters({rows});
      ComputationGraph g;
      g.backward(sum_batches(sum_elems(use(parameter(g, bias), g))) * 0.1F);
      expect_total(*bias.gradients());
    }
  }
}

TEST(LongSums, ReachTheRightElementsOfAGatheredTensor) {
  constexpr unsigned kLength = 2500;
  // The indices are either per line or shared, both before and after the axis.
  for (const Dim& index_dim : {Dim({2, kLength, 2}, 2), Dim({1, kLength, 2}), Dim({2, kLength}), Dim({1, kLength})}) {
    std::vector<unsigned> indices(index_dim.size());
    for (unsigned i = 0; i < indices.size(); ++i) indices[i] = i * i / 7 % 11 % 3;
    Floats expected(2 * 3 * 2 * 2), weights(2 * kLength * 2 * 2);
    for (unsigned i = 0; i < weights.size(); ++i) {
      const unsigned row = i % 2, step = i / 2 % kLength, slice = i / 2 / kLength;
      const unsigned index_slice = slice % (index_dim[2] * index_dim.bd);
      const unsigned index = indices[row % index_dim[0] + index_dim[0] * (step + kLength * index_slice)];
      expected[row + 2 * (index + 3 * slice)] += weights[i] = static_cast<float>(i % 5);
    }
    ComputationGraph g;
    const Expression x = ones(g, Dim({2, 3, 2}, 2)), y = gather(x, input_indices(g, index_dim, indices), 1);
    g.backward(sum_batches(sum_elems(cmult(y, input(g, y.dim(), weights)))), true);
    EXPECT_EQ(as_vector(x.gradient()), expected) << index_dim;
  }
}

TEST(LongSums, InTheGradientsOfTablesAndOfParametersWithManyConsumers) {
  ParameterCollection model;
  const Parameter bias = model.add_parameters({2});
  const LookupParameter first = model.add_lookup_parameters(3, {2}), second = model.add_lookup_parameters(3, {2});
  ComputationGraph g;
  std::vector<Expression> terms;
  for (unsigned step = 0; step < 100; ++step) {
    const std::vector<unsigned> rows(kTermCount / 100, 1);
    terms.push_back(sum_batches(lookup(g, first, rows) + lookup(g, second, rows) + parameter(g, bias)));
    // Each step then has batches and a parameter node of its own.
    terms.back().value();
  }
  g.backward(sum_elems(sum(terms) + lookup(g, first, 2U)) * 0.1F);
  expect_total(*bias.gradients());
  expect_total(first.p->grads[1]);
  expect_total(second.p->grads[1]);
  expect_total(first.p->grads[0], 0);
  expect_total(first.p->grads[2], 1);
}

TEST(LogGamma, IsAccurateNearItsRoots) {
  ComputationGraph g;
  EXPECT_EQ(as_vector(lgamma(input(g, {2}, {1, 2})).value()), (Floats{0, 0}));
  for (const float x : {0.75F, 0.9999F, 1.0001F, 1.9999F, 2.0001F, 2.5F}) {
    const double expected = std::lgamma(double{x});
    EXPECT_TRUE(is_near_at(lgamma(input(g, x)).value(), {expected}, expected, 1e-6)) << x;
  }
}

TEST(Axes, BeyondTheRankHaveSizeOne) {
  ComputationGraph g;
  const Expression x = input(g, Dim({2}, 2), {1, 2, 3, 4});
  for (const unsigned axis : {1, 2}) {
    for (const Expression& y :
         {sum_dim(x, {axis}), mean_dim(x, {axis}), moment_dim(x, {axis}, 1), prod_dim(x, {axis}), max_dim(x, axis),
          min_dim(x, axis), logsumexp_dim(x, axis), pick(x, 0U, axis), pick_range(x, 0, 1, axis),
          topk(x, 1, axis).first, kmax_pooling(x, 1, axis), sum_cols(x), average_cols(x), dropout_dim(x, axis, 0)}) {
      EXPECT_EQ(y.dim().truncate(), x.dim());
      EXPECT_TRUE(near(y.value(), {1, 2, 3, 4}));
      g.backward(sum_batches(sum_elems(y)), true);
      EXPECT_TRUE(near(x.gradient(), {1, 1, 1, 1}));
    }
    EXPECT_TRUE(near(softmax(x, axis).value(), {1, 1, 1, 1}));
    EXPECT_TRUE(near(std_dim(x, {axis}).value(), {0, 0, 0, 0}));
    EXPECT_TRUE(near(layer_norm_dim(x, x, x, axis).value(), {1, 2, 3, 4}));
    EXPECT_TRUE(near(sum_dim(x, {0, axis}, true).value(), {10}));
  }
  EXPECT_EQ(sum_dim(x, {1}).dim(), x.dim());
}

}  // namespace
}  // namespace test
