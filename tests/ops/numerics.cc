// The kernels at sizes and values that random graphs do not reach.
#include <dynet/expr.h>

#include <cfenv>
#include <cfloat>

#include "program.h"
#include "support/expect.h"

namespace test {
namespace {

using namespace dynet;
using Floats = std::vector<float>;

Expression vector_of(ComputationGraph& g, const Floats& values) {
  return input(g, {static_cast<unsigned>(values.size())}, values);
}

struct Function {
  const char* name;
  Expression (*ours)(const Expression&);
  double (*exact)(double);
  /// Added to the relative error, for functions that have roots away from 0.
  double absolute_error = 0;
};

#define SAME(name, ...)                                             \
  Function {                                                        \
    #name, name, [](double x) { return std::name(x); }, __VA_ARGS__ \
  }

TEST(Numerics, FunctionsAreAccurateOverTheWholeRange) {
  Floats points{0, 1, -1, 0.5, -0.5, 2, -2, INFINITY, -INFINITY, NAN};
  for (float x = 1e-30F; x < 1e30F; x *= x > 1e-3F && x < 100 ? 1.0123F : 3.7F) points.insert(points.end(), {x, -x});
  const Function functions[] = {
      SAME(exp),
      SAME(log),
      SAME(sqrt),
      SAME(tanh),
      SAME(erf),
      SAME(asin),
      SAME(acos),
      SAME(atan),
      SAME(sinh),
      SAME(cosh),
      SAME(asinh),
      SAME(acosh),
      SAME(atanh),
      SAME(abs),
      SAME(sin, 2e-7),
      SAME(cos, 2e-7),
      SAME(lgamma, 4e-6),
      {"logistic", logistic, [](double x) { return 1 / (1 + std::exp(-x)); }},
      {"log_sigmoid", log_sigmoid, [](double x) { return std::min(x, 0.0) - std::log1p(std::exp(-std::abs(x))); }},
      {"gelu", gelu, [](double x) { return x < -40 ? 0 : x * std::erfc(-x / std::sqrt(2)) / 2; }, 1e-12},
      {"rectify", rectify, [](double x) { return x < 0 ? 0 : x; }},
      {"elu", [](const Expression& x) { return elu(x); }, [](double x) { return x > 0 ? x : std::expm1(x); }},
      {"round", [](const Expression& x) { return round(x, zero_gradient); }, [](double x) { return std::round(x); }},
      {"ceil", [](const Expression& x) { return ceil(x, zero_gradient); }, [](double x) { return std::ceil(x); }},
      {"floor", [](const Expression& x) { return floor(x, zero_gradient); }, [](double x) { return std::floor(x); }},
      {"pow", [](const Expression& x) { return pow(x, input(*x.pg, 3)); }, [](double x) { return std::pow(x, 3); }},
  };
  for (const Function& function : functions) {
    ComputationGraph g;
    const Floats got = as_vector(function.ours(vector_of(g, points)).value());
    int failures = 0;
    for (std::size_t i = 0; i < points.size() && failures < 3; ++i) {
      const auto want = static_cast<float>(function.exact(points[i]));
      // Results near the smallest normal number may be flushed to zero.
      const double allowed = std::isfinite(want) ? 2e-6 * std::abs(want) + function.absolute_error + 4 * FLT_MIN : 0;
      if (got[i] == want || std::abs(got[i] - want) <= allowed || (std::isnan(got[i]) && std::isnan(want))) continue;
      ADD_FAILURE() << function.name << "(" << points[i] << ") is " << got[i] << ", not " << want;
      ++failures;
    }
  }
}

TEST(Numerics, PowersAreRoundedFromTheTrueOnes) {
  Floats bases{0, -0.0F, 1, -1, 2, 3, -3, 10, 0.5, 1.0000001F, 0.99999994F, FLT_MAX, FLT_MIN, INFINITY, -INFINITY, NAN};
  for (float x = 1e-30F; x < 1e30F; x *= 2.37F) bases.insert(bases.end(), {x, -x});
  const Floats exponents{0, 1, 2, 3, -1, -2, -3, 0.5, -0.5, 0.3, 7.7, 101, -64, 1e8, 1e30, INFINITY, -INFINITY, NAN};
  for (const float exponent : exponents) {
    ComputationGraph g;
    const Floats got = as_vector(pow(vector_of(g, bases), input(g, exponent)).value());
    for (std::size_t i = 0; i < bases.size(); ++i) {
      const double exact = std::pow(static_cast<double>(bases[i]), exponent);
      const auto want = static_cast<float>(exact);
      // A little over half a unit in the last place. Results below the smallest normal number may be flushed to zero.
      const double allowed = std::abs(want) < FLT_MIN ? FLT_MIN
                             : want == exact          ? 0
                                                      : 0.6 * FLT_EPSILON * std::abs(exact);
      EXPECT_TRUE(std::isnan(want)   ? std::isnan(got[i])
                  : std::isinf(want) ? got[i] == want
                                     : std::abs(got[i] - exact) <= allowed)
          << bases[i] << " to the power " << exponent << " is " << got[i] << ", not " << want;
    }
  }
}

TEST(Numerics, WideNgramsTakeNoMoreMemoryThanTheirResult) {
  // All windows side by side would have more elements than a tensor may.
  ComputationGraph g;
  EXPECT_EQ(kmh_ngram(ones(g, {2, 100000}), 50000).dim(), Dim({2, 50001}));
}

TEST(Numerics, SoftmaxSurvivesHugeAndMaskedScores) {
  ComputationGraph g;
  const Expression scores = vector_of(g, {1e6F, 1e6F + 1, -INFINITY, -1e30F});
  const double p = 1 / (1 + std::exp(1.0));
  EXPECT_TRUE(near<double>(softmax(scores).value(), {p, 1 - p, 0, 0}));
  EXPECT_TRUE(near<double>(log_softmax(scores).value(), {std::log(p), std::log(1 - p), -INFINITY, -1e30}));
  const Expression loss = pickneglogsoftmax(scores, 0);
  g.backward(loss, true);
  EXPECT_TRUE(near<double>(loss.value(), {-std::log(p)}));
  EXPECT_TRUE(near<double>(scores.gradient(), {p - 1, 1 - p, 0, 0}));

  const Expression masked = vector_of(g, {-INFINITY, -INFINITY}), impossible = input(g, -INFINITY);
  const Expression paths = logsumexp({logsumexp_dim(masked, 0), logsumexp({impossible, impossible}), input(g, 2)});
  g.backward(paths, true);
  EXPECT_TRUE(near<float>(paths.value(), {2}));
  EXPECT_TRUE(near<float>(masked.gradient(), {0, 0}));
  EXPECT_TRUE(near<float>(impossible.gradient(), {0}));
}

TEST(Numerics, NanIsNeverHidden) {
  for (unsigned at = 0; at < 37; at += 6) {
    ComputationGraph g;
    Floats values(37, 1);
    values[at] = NAN;
    const Expression x = vector_of(g, values), one = ones(g, {37});
    for (const Expression& y :
         {max(x, one), max(one, x), min(x, one), min(one, x), max_dim(x), min_dim(x), kmax_pooling(x, 2, 0), softmax(x),
          logsumexp_dim(x, 0), logsumexp({x, one}), sparsemax(x), hinge(x, 1), pickneglogsoftmax(x, 1),
          huber_distance(x, one), max_dim(transpose(concatenate_cols({x, x})), 1)}) {
      EXPECT_FALSE(y.value().is_valid()) << "node " << y.i << ", NaN at " << at;
    }
  }
}

TEST(Numerics, LongSumsStayAccurate) {
  ComputationGraph g;
  const Expression x = constant(g, {3000000}, 0.1F);
  EXPECT_TRUE(near<double>(sum_dim(reshape(x, {2, 1500000}), {1}).value(), {150000, 150000}, 5e-5));
  EXPECT_TRUE(near<double>(sum_elems(x).value(), {300000}, 5e-6));
  EXPECT_TRUE(near<double>(sum_dim(x, {0}).value(), {300000}, 5e-6));
}

TEST(Numerics, CallersFloatingPointModeIsKeptAndIgnored) {
  ComputationGraph g;
  const Expression y = exp(vector_of(g, {0.3F, -7.7F}));
  const Floats usual = as_vector(g.forward(y));
  std::fesetround(FE_UPWARD);
  const Floats upward = as_vector(g.forward(y));
  volatile float one = 1, smallest = FLT_MIN;
  const bool rounds_up = one + smallest > 1;
  std::fesetround(FE_TONEAREST);
  EXPECT_EQ(upward, usual);
  EXPECT_TRUE(rounds_up);
  EXPECT_GT(smallest / 4, 0);
}

/// Sizes on both sides of every tile and block boundary. The matrix is used three times, so that it is read in place,
/// packed block by block and packed whole.
TEST(Numerics, ProductsAndTheirGradientsMatchAtAllBlockSizes) {
  constexpr unsigned kSizes[][3] = {{1, 1, 1},     {7, 3, 2},     {16, 16, 6},   {17, 9, 7},
                                    {63, 65, 3},   {65, 33, 13},  {129, 17, 4},  {200, 50, 1},
                                    {130, 257, 5}, {300, 70, 25}, {5, 600, 14},  {1100, 19, 3},
                                    {1030, 21, 2}, {33, 18, 300}, {270, 260, 7}, {2, 530, 40}};
  for (const auto& [rows, depth, columns] : kSizes) {
    SCOPED_TRACE(testing::Message() << rows << " by " << depth << " by " << columns);
    Program data(rows);
    const Floats w_values = data.values(rows * depth), x_values = data.values(depth * columns),
                 dy = data.values(rows * columns);
    std::vector<double> y(dy.size()), dx(x_values.size()), dw(w_values.size());
    for (unsigned j = 0; j < columns; ++j) {
      for (unsigned k = 0; k < depth; ++k) {
        const float *w_column = &w_values[k * rows], *dy_column = &dy[j * rows];
        double *y_column = &y[j * rows], *dw_column = &dw[k * rows], sum = 0;
        const double factor = x_values[k + j * depth];
        for (unsigned i = 0; i < rows; ++i) {
          y_column[i] += w_column[i] * factor;
          dw_column[i] += 3 * dy_column[i] * factor;
          sum += 3.0 * w_column[i] * dy_column[i];
        }
        dx[k + j * depth] = sum;
      }
    }

    const Parameter w = data.model.add_parameters({rows, depth}, ParameterInitFromVector(w_values));
    ComputationGraph g(false);
    const Expression matrix = parameter(g, w), x = input(g, {depth, columns}, x_values);
    const Exprs products{matrix * x, matrix * x, matrix * x};
    g.backward(dot_product(sum(products), input(g, {rows, columns}, dy)), true);
    for (const Expression& product : products) EXPECT_TRUE(near(product.value(), y, 1e-4));
    EXPECT_TRUE(near(x.gradient(), dx, 3e-4));
    EXPECT_TRUE(near(*w.gradients(), dw, 3e-4));
  }
}

/// Large enough for several blocks of windows. A window of one row is a matrix product per tap.
TEST(Numerics, LargeConvolutionsMatchShiftedProducts) {
  constexpr unsigned kHeight = 40, kWidth = 23, kIn = 100, kOut = 3, kTaps = 3, kSteps = 11;
  Program data(1);
  ComputationGraph g;
  const Expression x = input(g, {kHeight, kWidth, kIn}, data.values(kHeight * kWidth * kIn));
  const Expression f = input(g, {1, kTaps, kIn, kOut}, data.values(kTaps * kIn * kOut));
  const Expression dy = input(g, {kHeight, kSteps, kOut}, data.values(kHeight * kSteps * kOut));
  Exprs taps;
  for (int tap = 0; tap < static_cast<int>(kTaps); ++tap) {
    const Expression shifted = strided_select(x, {1, 2}, {0, tap}, {kHeight, tap + 21});
    taps.push_back(reshape(shifted, {kHeight * kSteps, kIn}) * reshape(pick(f, tap, 1), {kIn, kOut}));
  }
  const auto results = [&](const Expression& y) {
    g.backward(dot_product(y, dy), true);
    return std::array{as_vector(y.value()), as_vector(x.gradient()), as_vector(f.gradient())};
  };
  const auto expected = results(reshape(sum(taps), dy.dim())), got = results(conv2d(x, f, {1, 2}));
  for (std::size_t i = 0; i < got.size(); ++i) EXPECT_TRUE(near(got[i], expected[i], 1e-4));
}

using Along = std::function<Expression(const Expression&, unsigned axis)>;

/// The value of `y`, and the gradient that it gives `x` under fixed weights.
std::array<Floats, 2> value_and_gradient(const Expression& y, const Expression& x) {
  x.pg->backward(sum_batches(dot_product(y, input(*x.pg, y.dim(), Program(1).values(y.dim().size())))), true);
  return {as_vector(y.value()), as_vector(x.gradient())};
}

/// Vectors run along axis 0 and across any other, so two kernels check each other, past all their block sizes.
TEST(Numerics, AxisKernelsAgreeInBothLayoutsAndOnAnyNumberOfThreads) {
  const auto restored = [](const Expression& y, unsigned axis) { return axis == 0 ? y : transpose(y); };
  const Along operations[] = {
      [](const Expression& x, unsigned axis) { return mean_dim(x, {axis}); },
      [](const Expression& x, unsigned axis) { return std_dim(x, {axis}); },
      [](const Expression& x, unsigned axis) { return prod_dim(1 + x / 16, {axis}); },
      logsumexp_dim,
      max_dim,
      [&](const Expression& x, unsigned axis) { return restored(softmax(x, axis), axis); },
      [&](const Expression& x, unsigned axis) { return restored(log_softmax_dim(x, axis), axis); },
      [&](const Expression& x, unsigned axis) { return restored(cumsum(x, axis), axis); },
      [&](const Expression& x, unsigned axis) { return restored(layer_norm_dim(x, x, x, axis), axis); },
      [&](const Expression& x, unsigned axis) { return restored(topk(x, 7, axis).first, axis); },
  };
  for (const Dim& dim : {Dim{37, 1043}, Dim{1043, 37}}) {
    const Floats values = Program(2).values(dim.size());
    for (const Along& operation : operations) {
      SCOPED_TRACE(testing::Message() << dim << ", operation " << &operation - operations);
      const auto results = [&](unsigned axis, unsigned threads) {
        set_num_threads(threads);
        ComputationGraph g;
        const Expression x = input(g, dim, values);
        return value_and_gradient(operation(axis == 0 ? x : transpose(x), axis), x);
      };
      const auto along = results(0, 1), across = results(1, 1);
      EXPECT_TRUE(near(across[0], along[0], 1e-4));
      EXPECT_TRUE(near(across[1], along[1], 1e-4));
      EXPECT_TRUE(results(0, 3) == along && results(1, 3) == across);
    }
  }
  set_num_threads(0);
}

TEST(Numerics, ThinTensorsBroadcast) {
  for (const unsigned rows : {2, 5}) {
    for (const Dim& dim : {Dim({rows}, 2), Dim{1, 21, 2}, Dim{rows, 1, 2}, Dim({1, 21}, 2)}) {
      const Dim whole({rows, 21, 2}, 2);
      const auto exact = [](const Expression& e) {
        const Floats values = as_vector(e.value());
        return Ref{e.dim(), {values.begin(), values.end()}};
      };
      const auto times = [](const std::vector<double>& v) { return v[0] * v[1]; };
      ComputationGraph g;
      const Expression x = random_normal(g, whole), factor = random_normal(g, dim), dy = random_normal(g, whole),
                       y = cmult(x, factor);
      g.backward(sum_batches(dot_product(y, dy)), true);
      Ids stretched{0, 1, 2, kBatch};
      std::erase_if(stretched, [&](unsigned axis) { return extent(dim, axis) > 1; });
      EXPECT_TRUE(near(y.value(), elementwise({exact(x), exact(factor)}, times).values)) << dim;
      EXPECT_TRUE(near(x.gradient(), elementwise({exact(dy), exact(factor)}, times).values)) << dim;
      EXPECT_TRUE(near(factor.gradient(), sum_over(elementwise({exact(dy), exact(x)}, times), stretched).values))
          << dim;
    }
  }
}

TEST(Numerics, TopkAgreesWithAStableSort) {
  constexpr unsigned kLength = 203, kLines = 11;
  Floats values = Program(3).values(kLength * kLines, -40, 40);
  for (float& value : values) value = value > 36 ? NAN : value < -36 ? -INFINITY : std::round(value);
  std::iota(values.begin(), values.begin() + kLength, 0);
  ComputationGraph g;
  const Expression x = input(g, {kLength, kLines}, values);
  for (const bool descending : {true, false}) {
    for (const unsigned k : {1U, 2U, 16U, 30U, kLength - 1, kLength}) {
      Ids expected;
      for (auto line = values.begin(); line != values.end(); line += kLength)
        std::copy_n(ranking({line, line + kLength}, descending).begin(), k, std::back_inserter(expected));
      EXPECT_EQ(as_index_vector(topk_indices(x, k, 0, descending).value()), expected) << k;
      EXPECT_EQ(as_index_vector(transpose(topk_indices(transpose(x), k, 1, descending)).value()), expected) << k;
    }
  }
  // More than fit a thread's scratch memory.
  const Ids tied = as_index_vector(topk_indices(zeros(g, {150000}), 70000).value());
  EXPECT_TRUE(std::ranges::is_sorted(tied) && tied.back() == 69999);
}

TEST(Numerics, LongCircularProductsMatchTheirDefinition) {
  for (const unsigned n : {65, 128, 259}) {
    for (const bool convolves : {true, false}) {
      ComputationGraph g;
      const Expression both = vector_of(g, Program(n).values(2 * n)), u = pick_range(both, 0, n),
                       v = pick_range(both, n, 2 * n);
      Ids rotations;
      for (unsigned i = 0; i < n * n; ++i) rotations.push_back((i % n + (convolves ? n - i / n : i / n)) % n);
      const auto expected = value_and_gradient(reshape(select_rows(v, rotations), {n, n}) * u, both);
      const auto got = value_and_gradient(convolves ? circ_conv(u, v) : circ_corr(u, v), both);
      EXPECT_TRUE(near(got[0], expected[0], 1e-4));
      EXPECT_TRUE(near(got[1], expected[1], 1e-4));
    }
  }
}

TEST(Numerics, CircularProductsShareOperandsOnAnyNumberOfThreads) {
  constexpr unsigned kMembers = 24;
  for (const unsigned n : {64, 1024}) {
    ComputationGraph g;
    const Expression x = input(g, Dim({n}, kMembers), Program(n).values(std::size_t{n} * kMembers));
    const Expression first = pick_batch_elem(x, 0), copies = pick_batch_elems(x, Ids(kMembers));
    set_num_threads(1);
    const auto expected = value_and_gradient(circ_corr(copies, x) + circ_conv(x, x + 0), x);
    set_num_threads(0);
    const auto got = value_and_gradient(circ_corr(first, x) + circ_conv(x, x), x);
    EXPECT_TRUE(near(got[0], expected[0], 1e-4));
    EXPECT_TRUE(near(got[1], expected[1], 1e-3));
  }
}

TEST(Numerics, TallSparseProductsMatchDenseOnes) {
  for (const bool transposed : {false, true}) {
    ComputationGraph g;
    const Expression x = input(g, {301, 3}, Program(4).values(903)), values = vector_of(g, {2, -3, 0.5, 7});
    const Expression dense = input(g, {3, 3}, Floats{0, 2, -3, 0, 0, 0, 7, 0, 0.5});
    const Expression y = sparse_matmul({3, 3}, values, input_indices(g, {4}, {1, 2, 2, 0}),
                                       input_indices(g, {4}, {0, 2, 2, 4}), x, false, transposed);
    const auto expected = value_and_gradient(x * (transposed ? transpose(dense) : dense), x);
    const Floats d_dense = as_vector(dense.gradient());
    const auto got = value_and_gradient(y, x);
    EXPECT_TRUE(near(got[0], expected[0]));
    EXPECT_TRUE(near(got[1], expected[1]));
    EXPECT_TRUE(near<float>(values.gradient(), {d_dense[1], d_dense[2], d_dense[8], d_dense[6]}));
  }
}

TEST(Numerics, TransposesAndExtremesMatchAtAllVectorWidths) {
  for (const unsigned rows : {1, 4, 15, 16, 17, 40}) {
    for (const unsigned columns : {3, 8, 16, 33}) {
      const Floats values = Program(rows).values(rows * columns);
      const Ref exact{{rows, columns}, {values.begin(), values.end()}};
      ComputationGraph g;
      const Expression x = input(g, exact.dim, values);
      EXPECT_TRUE(near(transpose(x).value(),
                       tabulate({columns, rows}, [&](const Index& i) { return exact(cell(0, i[1], i[0])); }).values,
                       0));
      for (const unsigned axis : {0, 1}) {
        const auto largest = [&](const Index& i) { return std::ranges::max(exact.line(i, axis)); };
        EXPECT_TRUE(near(max_dim(x, axis).value(), tabulate(with_extent(exact.dim, axis, 1), largest).values, 0));
        EXPECT_TRUE(near(sum_dim(x, {axis}).value(), sum_over(exact, {axis}).values));
      }
    }
  }
}

}  // namespace
}  // namespace test
