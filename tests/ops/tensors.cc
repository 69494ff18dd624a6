// Tensors of any rank and element type. Values go in through inputs and come back through copies, so the tests run on
// whichever device is the default.
#include <dynet/comparisons.h>
#include <dynet/expr.h>

#include <numeric>

#include "reference.h"
#include "support/expect.h"

namespace test {
namespace {

using namespace dynet;
using enum ElementType;
using Floats = std::vector<float>;
using Ids = std::vector<unsigned>;

Floats counting(std::size_t count) {
  Floats values(count);
  std::iota(values.begin(), values.end(), 1);
  return values;
}

// ---- Known values, in both float types ----

class Tensors : public testing::TestWithParam<ElementType> {
 protected:
  static constexpr float kMargin = 0.001F;

  Expression tensor(const Dim& dim, const Floats& values) { return cast(input(g, dim, values), GetParam()); }
  Expression filled(const Dim& dim, float value) { return cast(constant(g, dim, value), GetParam()); }
  Expression weights(const Dim& dim, const Floats& values) {
    return cast(parameter(g, model.add_parameters(dim, ParameterInitFromVector(values))), GetParam());
  }
  Expression indices(const Dim& dim, const Ids& ids) { return input_indices(g, dim, ids); }

  /// The values are rounded to the type first. Trailing extents of 1 do not count.
  static void expect(const Expression& y, const Dim& dim, Floats values, float margin = 0) {
    if (GetParam() == f16) std::ranges::transform(values, values.begin(), nearest_half);
    EXPECT_EQ(y.dim().truncate(), dim.truncate());
    EXPECT_EQ(y.value().type, GetParam());
    EXPECT_THAT(as_vector(y.value()), testing::Pointwise(testing::FloatNear(margin), values));
  }
  static void expect_same(const Expression& y, const Expression& expected) {
    expect(y, expected.dim(), as_vector(expected.value()));
  }

  const Floats uneven{0, .3333, -.2, -.3, 0, 4.5, 5.2, -10, 101.45, -100.05, 0, 1.05e-5};
  ComputationGraph g;
  ParameterCollection model;
};

INSTANTIATE_TEST_SUITE_P(, Tensors, testing::Values(f32, f16), testing::PrintToStringParamName());

TEST_P(Tensors, CombineWithScalars) {
  const Dim dim{1, 2, 2};
  const Expression x = tensor(dim, {1, -2, 3, -4}), one = filled({1}, 1);
  expect(2 * x, dim, {2, -4, 6, -8});
  expect(abs(x), dim, {1, 2, 3, 4});
  for (const Expression& y : {max(x, one), max(one, x)}) expect(y, dim, {1, 1, 3, 1});
  for (const Expression& y : {min(x, one), min(one, x)}) expect(y, dim, {1, -2, 1, -4});
}

TEST_P(Tensors, Broadcast) {
  const Dim dim{1, 2, 2};
  const Expression x = tensor(dim, {1, -2, 3, -4}), y = tensor({1, 2}, {0.5, 1.5});
  expect(x + y, dim, {1.5, -0.5, 3.5, -2.5});
  expect(x - y, dim, {0.5, -3.5, 2.5, -5.5});
  expect(cmult(x, y), dim, {0.5, -3, 1.5, -6});
  expect(cdiv(x, y), dim, {2, -1.333333, 6, -2.666667}, kMargin);
  expect(cdiv(y, x), dim, {0.5, -0.75, 0.166667, -0.375}, kMargin);
  expect(logaddexp(x, y), dim, {1.474077, 1.529750, 3.078890, 1.504078}, kMargin);
  expect(max(x, y), dim, {1, 1.5, 3, 1.5});
  expect(min(x, y), dim, {0.5, -2, 0.5, -4});
  for (const auto compare : {less, less_equal}) expect(compare(x, y), dim, {0, 1, 0, 1});
  for (const auto compare : {greater, greater_equal}) expect(compare(x, y), dim, {1, 0, 1, 0});
  expect(equal(x, y), dim, {0, 0, 0, 0});
  expect(not_equal(x, y), dim, {1, 1, 1, 1});
}

TEST_P(Tensors, TransposeAndReshape) {
  const Expression x = weights({4, 2}, counting(8)), flipped = transpose(x), deep = reshape(x, {2, 2, 1, 2});
  expect(flipped, {2, 4}, {1, 5, 2, 6, 3, 7, 4, 8});
  expect(transpose(flipped), {4, 2}, counting(8));
  expect(transpose(reshape(flipped, {2, 2, 2}), {1, 0, 2}), {2, 2, 2}, {1, 2, 5, 6, 3, 4, 7, 8});
  expect(transpose(deep, {3, 1, 0, 2}), {2, 2, 2, 1}, {1, 5, 3, 7, 2, 6, 4, 8});
  expect(transpose(deep, {0, 2, 3, 1}), {2, 1, 2, 2}, {1, 2, 5, 6, 3, 4, 7, 8});
  expect(nobackprop(x), {4, 2}, counting(8));
  EXPECT_TRUE(needs_gradient(x));
  EXPECT_FALSE(needs_gradient(nobackprop(x)));
}

TEST_P(Tensors, Softmax) {
  const Dim dim{2, 2, 2};
  const Expression x = tensor(dim, {-.2, -.3, 4.5, 5.2, -10, 101.45, -100.05, 1.05e-5});
  expect(softmax(x), dim, {0.52498, 0.47502, 0.33181, 0.66819, 0, 1, 0, 1}, kMargin);
  expect(log_softmax(x), dim, {-0.6444, -0.7444, -1.10319, -0.40319, -111.45, 0, -100.05001, 0}, kMargin);
}

TEST_P(Tensors, LayerNorm) {
  const Dim dim{4, 2, 2};
  const Expression x =
      tensor(dim, {-0.616961, -0.004673, 0.244218, 0.635677, -0.124545, 0.224224, 0.570717, 0.542720, 0.559952,
                   0.721340, -0.454815, -0.698726, -0.447071, -0.602962, 0.603744, 0.630326});
  expect(layer_norm_dim(x, weights({4, 1}, Floats(4, 1)), weights({4, 1}, Floats(4, 0))), dim,
         {-1.49821, -0.152206, 0.394932, 1.25548, -1.51701, -0.28032, 0.9483, 0.849025, 0.855183, 1.11657, -0.788354,
          -1.1834, -0.85939, -1.13109, 0.972076, 1.01841},
         kMargin);
}

TEST_P(Tensors, Reduce) {
  const Expression x = tensor({4, 2}, {1, 6, 3, 8, 5, 2, 7, 4}), across = sum_dim(x, {1}), down = sum_dim(x, {0});
  expect(across, {4}, {6, 8, 10, 12});
  expect(down, {2}, {18, 18});
  expect(mean_dim(across, {0}), {1}, {9});
  expect(std_dim(x, {0}), {2}, {2.6925824, 1.8027756}, kMargin);
  expect(var_dim(x, {0}), {2}, {7.25, 3.25});
  expect(max_dim(x, 0), {2}, {8, 7});
  expect(min_dim(x, 0), {2}, {1, 2});
  expect(prod_dim(x, {0}), {2}, {144, 280});
  expect(logsumexp_dim(x, 0), {2}, {8.1336434, 7.1755154}, kMargin);
  expect(sum_dim(cmult(down, down), {0}), {1}, {648});
  expect(sum_dim(cmult(x, across), {0}) / sum_dim(across, {0}), {2}, {5, 4.5555556}, kMargin);
}

TEST_P(Tensors, Concatenate) {
  const Dim part{3, 2, 2, 1};
  const std::vector parts{filled(part, 1), filled(part, 2), filled(part, 3), filled(part, 4)};
  const std::pair<Dim, unsigned> shapes_and_runs[] = {
      {{12, 2, 2, 1}, 3}, {{3, 8, 2, 1}, 6}, {{3, 2, 8, 1}, 12}, {{3, 2, 2, 4}, 12}};
  for (unsigned axis = 0; axis < 4; ++axis) {
    Floats values;
    for (unsigned i = 0; i < 48; ++i) values.push_back(static_cast<float>(1 + i / shapes_and_runs[axis].second % 4));
    expect(concatenate(parts, axis), shapes_and_runs[axis].first, values);
  }
}

TEST_P(Tensors, Multiply) {
  const Expression x = weights({3, 2, 2}, counting(12)), w = weights({2, 3}, counting(6));
  expect(reshape(w * reshape(x, {3, 4}), {2, 2, 2}), {2, 2, 2}, {22, 28, 49, 64, 76, 100, 103, 136});
}

TEST_P(Tensors, SparseProductsEqualDenseOnes) {
  const Floats numbers{1, 2, 3, 1.2, 5.6, 4, 5, 6, 2.3, 6.7, 7, 8, 9, 3.4, 7.8, 1, 1, 2, 4.5, 8.9};
  const Expression s = weights({4, 2}, {1, 0, 0, 1, 0, 0, 1, 1.5}), wide = weights({5, 4}, numbers),
                   tall = weights({4, 5}, numbers);
  const auto sparse = [&](const Expression& x, bool on_left, bool transposed) {
    return sparse_matmul(s.dim(), tensor({4}, {1, 1, 1, 1.5}), indices({4}, {0, 3, 2, 3}), indices({3}, {0, 2, 4}), x,
                         on_left, transposed);
  };
  const Expression right = wide * s, left = transpose(s) * tall;
  expect(right, {5, 2}, {2, 3, 5, 5.7, 14.5, 8.5, 9.5, 12, 10.15, 21.15}, 0.02);
  expect_same(sparse(wide, false, false), right);
  expect_same(sparse(right, false, true), right * transpose(s));
  expect_same(sparse(tall, true, true), left);
  expect_same(sparse(left, true, false), s * left);
}

TEST_P(Tensors, Affine) {
  const Expression x = weights({3, 4}, counting(12)), w = weights({2, 3}, counting(6)),
                   b = weights({2, 4}, Floats(8, 2));
  for (const Expression& y : {affine_transform({b, w, x}), w * x + b})
    expect(y, {2, 4}, {24, 30, 51, 66, 78, 102, 105, 138});
}

TEST_P(Tensors, Repeat) {
  const Expression x = weights({3, 2}, counting(6));
  expect(concatenate({x}, 1), {3, 2}, counting(6));
  expect(concatenate({x, x}, 1), {3, 4}, {1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6});
  expect(concatenate({x, x}, 0), {6, 2}, {1, 2, 3, 1, 2, 3, 4, 5, 6, 4, 5, 6});
}

TEST_P(Tensors, Flatten) {
  for (const Dim& dim : {Dim{4, 2}, Dim{2, 1, 2, 2}}) expect(reshape(weights(dim, counting(8)), {8}), {8}, counting(8));
}

TEST_P(Tensors, SelectColumns) {
  const Expression x = weights({3, 4}, counting(12));
  expect(select_cols(x, Ids{0}), {3, 1}, {1, 2, 3});
  expect(select_cols(x, {0, 1, 2}), {3, 3}, counting(9));
  expect(select_cols(x, {0, 2}), {3, 2}, {1, 2, 3, 7, 8, 9});
  expect(select_cols(x, {2, 1}), {3, 2}, {7, 8, 9, 4, 5, 6});
  expect(select_cols(x, {1, 1}), {3, 2}, {4, 5, 6, 4, 5, 6});
  expect(select_cols(x, {0, 1, 2, 3}), {3, 4}, counting(12));
  expect(select_cols(x, Ids()), {3, 0}, {});
}

TEST_P(Tensors, SelectRows) {
  const Expression x = weights({4, 3}, counting(12));
  expect(select_rows(x, Ids{0}), {1, 3}, {1, 5, 9});
  expect(select_rows(x, {0, 1, 2}), {3, 3}, {1, 2, 3, 5, 6, 7, 9, 10, 11});
  expect(select_rows(x, {0, 2}), {2, 3}, {1, 3, 5, 7, 9, 11});
  expect(select_rows(x, {2, 1}), {2, 3}, {3, 2, 7, 6, 11, 10});
  expect(select_rows(x, {1, 1}), {2, 3}, {2, 2, 6, 6, 10, 10});
  expect(select_rows(x, {0, 1, 2, 3}), {4, 3}, counting(12));
  expect(select_rows(x, Ids()), {0, 3}, {});
}

TEST_P(Tensors, SelectionCommutesWithTransposition) {
  const Expression x = weights({3, 4}, uneven), y = weights({2, 6}, uneven);
  for (const Expression& z : {select_cols(transpose(x), {0, 1}), transpose(select_rows(x, {0, 1}))})
    expect(z, {4, 2}, {0, -.3, 5.2, -100.05, .3333, 0, -10, 0});
  for (const Expression& z : {select_rows(transpose(y), {0, 1}), transpose(select_cols(y, {0, 1}))})
    expect(z, {2, 2}, {0, -.2, .3333, -.3});
}

TEST_P(Tensors, Slice) {
  const Floats values{1, -2, 3, -4, 5, -6, 7, -8, 9, -10, 11, -12};
  const Expression x = tensor({3, 4}, values), cube = tensor({2, 3, 2}, values);
  for (const Expression& y : {gather(x, indices({1, 1}, {0}), 1), pick_range(x, 0, 1, 1)})
    expect(y, {3, 1}, {1, -2, 3});
  for (const Expression& y : {gather(x, indices({1, 2}, {0, 1}), 1), pick_range(x, 0, 2, 1)})
    expect(y, {3, 2}, {1, -2, 3, -4, 5, -6});
  expect(pick_range(x, 0, 1, 0), {1, 4}, {1, -4, 7, -10});
  expect(pick_range(x, 1, 2, 0), {1, 4}, {-2, 5, -8, 11});
  expect(pick_range(x, 2, 3, 1), {3, 1}, {7, -8, 9});
  expect(pick_range(x, 1, 3, 1), {3, 2}, {-4, 5, -6, 7, -8, 9});
  expect(pick_range(x, 2, 4, 1), {3, 2}, {7, -8, 9, -10, 11, -12});
  expect(pick_range(cube, 0, 1, 2), {2, 3, 1}, {1, -2, 3, -4, 5, -6});
  expect(pick_range(cube, 2, 3, 1), {2, 1, 2}, {5, -6, 11, -12});
  expect(gather(cube, indices({1, 2}, {0, 2}), 1), {2, 2, 2}, {1, -2, 5, -6, 7, -8, 11, -12});
  expect(gather(cube, indices({1, 2, 2}, {2, 1, 0, 2}), 1), {2, 2, 2}, {5, -6, 3, -4, 7, -8, 11, -12});

  EXPECT_EQ(pick_range(x, 0, 4, 1).i, x.i);
  EXPECT_EQ(pick_range(x, 1, 3, 1).value().v, x.value().v + 3);
  EXPECT_EQ(pick_range(cube, 0, 1, 2).value().v, cube.value().v);
  EXPECT_NE(pick_range(x, 0, 1, 0).value().v, x.value().v);
}

TEST_P(Tensors, SelectionIsGathering) {
  const Expression x = weights({3, 4}, uneven);
  for (const Expression& y : {select_cols(x, {0, 2}), gather(x, indices({1, 2}, {0, 2}), 1)})
    expect(y, {3, 2}, {0, .3333, -.2, 5.2, -10, 101.45});
  for (const Expression& y : {select_rows(x, {0, 2}), gather(x, indices({2}, {0, 2}), 0)})
    expect(y, {2, 4}, {0, -.2, -.3, 4.5, 5.2, 101.45, -100.05, 1.05e-5});
}

TEST_P(Tensors, Topk) {
  const Expression x = tensor({3, 2, 2}, uneven);
  const auto highest = topk(x, 2), across = topk(x, 1, 1);
  for (const Expression& y : {highest.first, gather(x, highest.second)})
    expect(y, {2, 2, 2}, {.3333, 0, 4.5, 0, 101.45, 5.2, 1.05e-5, 0});
  const Expression lowest = topk_indices(x, 2, 0, false), least = topk_indices(x, 1, 0, false);
  expect(gather(x, lowest), {2, 2, 2}, {-.2, 0, -.3, 0, -10, 5.2, -100.05, 0});
  expect(equal(cast(least, GetParam()), cast(pick_range(lowest, 0, 1), GetParam())), {1, 2, 2}, {1, 1, 1, 1});
  EXPECT_EQ(across.second.dim(), Dim({3, 1, 2}));
  EXPECT_EQ(as_index_vector(across.second.value()), (Ids{0, 0, 1, 0, 1, 0}));
  for (const Expression& y : {across.first, gather(x, across.second, 1)})
    expect(y, {3, 1, 2}, {0, .3333, 4.5, 5.2, 0, 101.45});
}

TEST_P(Tensors, LongScalarProductsStartFromZero) {
  constexpr unsigned kLength = 2048, kLines = 512, kSlabs = 10;
  const Expression x = cast(random_normal(g, {kLength, kLines, kSlabs}), GetParam());
  const Expression y = cast(random_normal(g, {kLength, kLines}), GetParam());
  // The products are summed in float32 whatever the operands, and the second pass finds the first one's sums in memory.
  const Expression sums = sum_dim(cmult(cast(x, f32), cast(y, f32)), {0});
  g.forward(sums);
  const Floats got = as_vector(g.forward(sums)), xs = as_vector(x.value()), ys = as_vector(y.value());
  ASSERT_EQ(sums.dim(), Dim({kLines, kSlabs}));
  for (std::size_t line = 0; line < got.size(); ++line) {
    const float *a = &xs[line * kLength], *b = &ys[line % kLines * kLength];
    double exact = 0;
    for (unsigned i = 0; i < kLength; ++i) exact += double{a[i]} * b[i];
    ASSERT_NEAR(got[line], exact, kMargin) << line;
  }
}

// ---- The rules of types and indices ----

class Types : public testing::Test {
 protected:
  Expression vec(const Floats& values, ElementType type = f32) {
    return cast(input(g, {static_cast<unsigned>(values.size())}, values), type);
  }
  Expression ids(const Ids& values) { return input_indices(g, {static_cast<unsigned>(values.size())}, values); }
  Floats gradient(const Expression& y, const Expression& x) {
    g.backward(sum_elems(y), true);
    return as_vector(x.gradient());
  }

  ComputationGraph g{true};
};

TEST_F(Types, HalvesRoundToNearestEven) {
  Floats values{0, INFINITY, NAN, 65504, 65519.996F, 65520, 1e30F, 0x1p-25F, 0x1.000002p-25F, 1e-30F};
  // Each half near the bottom of a binade, each midpoint, and the floats on either side of those.
  for (int exponent = -26; exponent < 6; ++exponent) {
    for (const int halves : {1, 2, 3, 2046, 2047, 2048, 2049, 2050, 2051, 4095}) {
      const float x = std::ldexp(static_cast<float>(halves), exponent);
      values.insert(values.end(), {x, -x, std::nextafter(x, 0.0F), std::nextafter(x, INFINITY)});
    }
  }
  Floats expected(values.size());
  std::ranges::transform(values, expected.begin(), nearest_half);
  EXPECT_TRUE(near(vec(values, f16).value(), expected, 0));
  EXPECT_TRUE(std::signbit(as_scalar(vec({-1e-10F}, f16).value())));
}

TEST_F(Types, IndicesTruncateSaturateAndSurviveRearranging) {
  EXPECT_EQ(as_index_vector(vec({2.9, -0.5, -7, NAN, 3e9, 0x1p32, INFINITY}, u32).value()),
            (Ids{2, 0, 0, 0, 3000000000, UINT32_MAX, UINT32_MAX}));
  // As floats, these bits are subnormals and NaNs.
  const Expression x = reshape(ids({1, 0x7F800001, UINT32_MAX, 0x80000001}), {2, 2});
  EXPECT_EQ(as_index_vector(concatenate({pick_range(transpose(x), 1, 2), select_rows(x, 1)}).value()),
            (Ids{UINT32_MAX, 0x7F800001, 0x80000001, 0x80000001}));
  EXPECT_EQ(as_vector(cast(ids({2049, UINT32_MAX}), f32).value()), (Floats{2049, 0x1p32}));
  EXPECT_EQ(as_vector(cast(ids({2049, 70000}), f16).value()), (Floats{2048, INFINITY}));
  EXPECT_EQ(testing::PrintToString(ids({16777217}).value()), "16777217");
}

TEST_F(Types, ComposedOperationsRoundOnce) {
  const Expression x = vec({2048, 1, 1, 0.337}, f16), y = vec({0.1, 3, -7, 1}, f16);
  const auto results = [](const Expression& a, const Expression& b) {
    return std::vector{average({a, b, b}), weight_norm(a, pick(b, 0)), layer_norm_dim(a, pick(b, 0), b), l2_norm(a),
                       constrained_softmax(b, a)};
  };
  const auto got = results(x, y), exact = results(cast(x, f32), cast(y, f32));
  for (std::size_t i = 0; i < got.size(); ++i) {
    EXPECT_EQ(element_type(got[i]), f16);
    EXPECT_EQ(as_vector(got[i].value()), as_vector(cast(exact[i], f16).value())) << i;
  }
  EXPECT_EQ(element_type(dropout(x, 0.5)), f16);
}

TEST_F(Types, NodesOfDifferentTypesAreNotBatchedTogether) {
  const Expression half = vec({2048}, f16), single = cast(vec({2048}, f16), f32), other = vec({2048}) * 1;
  const Expression all = concatenate({cast(half + 1, f32), single + 1, other + 1});
  EXPECT_EQ(as_vector(all.value()), (Floats{2048, 2049, 2049}));
}

TEST_F(Types, GradientsPassBetweenFloatsAndStopAtIndices) {
  ParameterCollection model;
  const Expression x = parameter(g, model.add_parameters({2}, ParameterInitFromVector({1.5, 2})));
  const Expression truncated = cast(cast(x, u32), f32), held = nobackprop(x);
  EXPECT_EQ(gradient(cast(cast(x, f16) * 1e-9F, f32), x), (Floats{1e-9F, 1e-9F}));
  EXPECT_EQ(gradient(truncated + less(x, truncated), x), (Floats{0, 0}));
  for (const Expression& y : {truncated, less(x, x), topk_indices(x, 1), argmax(x, zero_gradient), vec({1})})
    EXPECT_FALSE(needs_gradient(y));
  EXPECT_TRUE(needs_gradient(held + x));
  g.backward(sum_elems(held * 3));
  EXPECT_EQ(as_vector(held.gradient()), (Floats{3, 3}));
}

TEST_F(Types, BadOperandsAreRejectedAndAddNoNode) {
  const Expression single = vec({1, 2}), half = vec({1, 2}, f16), index = ids({0, 1}), matrix = ones(g, {2, 3});
  const Expression offsets = ids({0, 1, 2}), wide_index = input_indices(g, {1, 2}, {0, 0});
  const unsigned next = vec({0}).i + 1;
  const auto expect_error = [](const std::function<void()>& call, const char* text) {
    EXPECT_ERROR(call(), std::invalid_argument, text);
  };
  expect_error([&] { single + half; }, "add: element types differ: f32 and f16");
  expect_error([&] { layer_norm(half, single, half); }, "layer_norm: element types differ: f16 and f32");
  expect_error([&] { concatenate({single, index}); }, "concatenate: element types differ: f32 and u32");
  expect_error([&] { index + index; }, "add: expected f32 or f16, got u32");
  expect_error([&] { sum_dim(index, {0}); }, "sum_dim: expected f32 or f16, got u32");
  expect_error([&] { gather(single, single); }, "gather: expected indices of type u32, got f32");
  expect_error([&] { gather(matrix, wide_index); },
               "gather: the indices {1,2} must have the size of {2,3} or 1 on axis 1");
  expect_error([&] { topk(single, 3); }, "topk: cannot choose 3 positions along axis 0 of {2}");
  expect_error([&] { layer_norm_dim(single, single, single, 0, -1); }, "layer_norm_dim: eps cannot be -1");
  expect_error([&] { sparse_matmul({2, 2}, single, index, offsets, matrix, false); },
               "sparse_matmul: inner sizes differ: {2,3} times {2,2}");
  expect_error([&] { sparse_matmul({2, 2}, single, index, index, matrix); }, "one more offset than the 2 columns");
  expect_error([&] { as_index_vector(single.value()); }, "as_index_vector: expected a tensor of type u32, got f32");
  EXPECT_EQ(vec({0}).i, next);
  EXPECT_EQ(element_type(half + half), f16);
}

TEST_F(Types, ComputedIndicesAreCheckedWhenEvaluated) {
  const Expression x = vec({10, 20}), rows = ids({0, 2}), picked = gather(x, rows);
  EXPECT_ERROR(picked.value(), std::invalid_argument, "gather: index 2 is out of range: there are 2");
  set_indices(rows, {1, 0});
  EXPECT_EQ(as_vector(picked.value()), (Floats{20, 10}));

  const Expression offsets = ids({0, 1, 2}), product = sparse_matmul({2, 2}, vec({1, 2}), rows, offsets, x);
  EXPECT_EQ(as_vector(product.value()), (Floats{40, 10}));
  set_indices(offsets, {0, 3, 2});
  EXPECT_ERROR(g.forward(product), std::invalid_argument, "the offsets must not fall, and offset 2 is 2 after 3");
  set_indices(offsets, {0, 1, 3});
  EXPECT_ERROR(g.forward(product), std::invalid_argument, "the offsets must run from 0 to 2");
  g.clear();
  EXPECT_ERROR(sparse_matmul({2, 1}, vec({1}), ids({2}), ids({0, 1}), vec({1})).value(), std::invalid_argument,
               "sparse_matmul: index 2 is out of range");
}

TEST_F(Types, EmptyAxesHaveTheNeutralResults) {
  const Expression none = zeros(g, {0, 2}), flat = zeros(g, {2, 0});
  for (const auto& [x, axis] : {std::pair(none, 0U), std::pair(flat, 1U)}) {
    EXPECT_EQ(as_vector(sum_dim(x, {axis}).value()), (Floats{0, 0}));
    EXPECT_EQ(as_vector(prod_dim(x, {axis}).value()), (Floats{1, 1}));
    EXPECT_EQ(as_vector(logsumexp_dim(x, axis).value()), (Floats{-INFINITY, -INFINITY}));
    EXPECT_EQ(gradient(prod_dim(softmax(cumsum(x, axis), axis), {axis}), x), Floats());
    EXPECT_EQ(gradient(topk(transpose(x), 1, axis).first, x), Floats());
  }
  EXPECT_EQ(gather(vec({1}), ids({})).value().d, Dim({0}));
  EXPECT_EQ(as_vector(sparse_matmul({2, 1}, vec({}), ids({}), ids({0, 0}), vec({5})).value()), (Floats{0, 0}));
  EXPECT_EQ(as_vector(sparse_matmul({1, 0}, vec({}), ids({}), ids({0}), zeros(g, Dim({0}, 2))).value()),
            (Floats{0, 0}));
}

TEST_F(Types, ZerosAndInfinitiesGiveTheLimits) {
  const Expression x = input(g, {3, 3}, Floats{2, 3, 4, 2, 0, 4, 0, 3, 0});
  const Floats slopes{12, 8, 6, 0, 8, 0, 0, 0, 0};
  EXPECT_EQ(gradient(prod_dim(x, {0}), x), slopes);
  EXPECT_EQ(gradient(prod_dim(transpose(x), {1}), x), slopes);
  const Expression a = vec({INFINITY, -INFINITY, 1e30, -INFINITY}), b = vec({INFINITY, -INFINITY, 1e30, 2});
  EXPECT_EQ(as_vector(logaddexp(a, b).value()), (Floats{INFINITY, -INFINITY, 1e30, 2}));
  EXPECT_EQ(gradient(logaddexp(a, b), a), (Floats{0.5, 0.5, 0.5, 0}));
  EXPECT_EQ(as_scalar(logsumexp_dim(a, 0).value()), INFINITY);
  EXPECT_EQ(as_scalar(hinge(a, 0).value()), 0);
  EXPECT_EQ(gradient(hinge(a, 0), a), Floats(4, 0));
  EXPECT_EQ(as_vector(gelu(a).value()), (Floats{INFINITY, 0, 1e30, 0}));
  EXPECT_EQ(gradient(gelu(a), a), (Floats{1, 0, 1, 0}));
  EXPECT_EQ(as_vector(gelu_tanh(a).value()), (Floats{INFINITY, 0, 1e30, 0}));
  EXPECT_EQ(gradient(gelu_tanh(a), a), (Floats{1, 0, 1, 0}));
}

}  // namespace
}  // namespace test
