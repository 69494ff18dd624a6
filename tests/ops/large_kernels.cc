// What only large inputs reach: threads, duplicates, skipped columns, long plans and bfloat16 products.
#include <dynet/expr.h>
#include <dynet/training.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <random>

#include "support/expect.h"

namespace {

using namespace dynet;
using test::near;
using Floats = std::vector<float>;

/// Small whole numbers, whose products and sums are exact in any order, and in bfloat16.
Floats whole_numbers(std::mt19937& random, std::size_t count) {
  Floats values(count);
  for (float& value : values) value = static_cast<float>(random() % 7) - 3;
  return values;
}

struct Sizes {
  unsigned rows, depth, columns;
};

/// Checks y = W x, twice with one matrix, and both gradients, where a third of the columns get none. A quarter
/// of the columns are duplicates of earlier ones, and another quarter differ from one only at their end.
void check_product(Sizes sizes, std::mt19937& random) {
  const auto [rows, depth, columns] = sizes;
  SCOPED_TRACE(testing::Message() << rows << " x " << depth << " x " << columns);
  const Floats w = whole_numbers(random, std::size_t{rows} * depth);
  Floats x = whole_numbers(random, std::size_t{depth} * columns);
  for (std::size_t j = 1; j < columns; j += 2) {
    std::copy_n(&x[random() % j * depth], depth, &x[j * depth]);
    if (j % 4 == 1) x[(j + 1) * depth - 1] = 4;
  }
  Floats dy = whole_numbers(random, std::size_t{rows} * columns), y(dy.size()), dw(w.size()), dx(x.size());
  for (std::size_t j = 0; j < columns; ++j) {
    // Every sixth column has one number left, at its end.
    if (j % 3 == 0) std::fill_n(&dy[j * rows], j % 6 == 0 ? rows : rows - 1, 0.0F);
    for (std::size_t k = 0; k < depth; ++k) {
      const float *w_column = &w[k * rows], *dy_column = &dy[j * rows], factor = x[j * depth + k];
      float *y_column = &y[j * rows], *dw_column = &dw[k * rows], total = 0;
      for (std::size_t i = 0; i < rows; ++i) {
        y_column[i] += w_column[i] * factor;
        dw_column[i] += 3 * dy_column[i] * factor;
        total += 3 * w_column[i] * dy_column[i];
      }
      dx[j * depth + k] = total;
    }
  }
  ParameterCollection model;
  Parameter p = model.add_parameters({rows, depth}, ParameterInitFromVector(w));
  ComputationGraph g;
  const Expression matrix = parameter(g, p), right = input(g, {depth, columns}, x),
                   weights = input(g, {rows, columns}, dy);
  std::vector<Expression> losses;
  for (int use = 0; use < 3; ++use) {
    const Expression product = matrix * right;
    ASSERT_EQ(as_vector(product.value()), y);
    losses.push_back(sum_elems(cmult(product, weights)));
  }
  g.backward(sum(losses), true);
  EXPECT_EQ(as_vector(*p.gradients()), dw);
  EXPECT_EQ(as_vector(right.gradient()), dx);
}

class LargeKernels : public testing::Test {
  void TearDown() override {
    set_num_threads(0);
    set_bfloat16_products(false);
  }
};

TEST_F(LargeKernels, ProductsAreExactOnAnyNumberOfThreadsAndInBfloat16) {
  std::mt19937 random(1);
  for (const Sizes sizes : {Sizes{1031, 263, 1},
                            {1031, 263, 7},
                            {700, 301, 45},
                            {1024, 131, 14},
                            {95, 197, 1900},
                            {33, 777, 50},
                            {65, 127, 4100},
                            {3, 3000, 19}}) {
    for (const unsigned threads : {1, 3}) {
      set_num_threads(threads);
      set_bfloat16_products(random() % 2 == 0);
      check_product(sizes, random);
    }
  }
}

/// Two steps of training on a model that has every kind of large kernel. Returns the losses and the weights.
Floats train(bool batched) {
  reset_rng(7);
  ParameterCollection model;
  const LookupParameter table = model.add_lookup_parameters(50, {130});
  Parameter w = model.add_parameters({700, 130}), b = model.add_parameters({700});
  SimpleSGDTrainer trainer(model);
  Floats results;
  for (int step = 0; step < 2; ++step) {
    ComputationGraph g(batched);
    std::vector<Expression> losses;
    for (unsigned i = 0; i < 300; ++i) {
      const Expression sums = affine_transform({parameter(g, b), parameter(g, w), lookup(g, table, i * i % 50)});
      losses.push_back(pickneglogsoftmax(cmult(logistic(sums), tanh(sums)) + sums, i));
    }
    const Expression loss = average(losses) + squared_norm(parameter(g, w)) / 100;
    results.push_back(as_scalar(loss.value()));
    g.backward(loss);
    trainer.update();
  }
  for (const float weight : as_vector(*w.values())) results.push_back(weight);
  return results;
}

TEST_F(LargeKernels, ResultsDoNotDependOnTheNumberOfThreads) {
  set_num_threads(1);
  const Floats alone = train(true);
  EXPECT_TRUE(near(alone, train(false)));
  for (const unsigned threads : {2, 5}) {
    set_num_threads(threads);
    EXPECT_EQ(train(true), alone);
  }
}

TEST_F(LargeKernels, DuplicateLookupsKeepTheirOwnBiasesAndGradients) {
  ParameterCollection model;
  LookupParameter table = model.add_lookup_parameters(3, {64}, ParameterInitConst(1));
  table.initialize(2, Floats(64, 2));
  Parameter w = model.add_parameters({64, 64}, ParameterInitConst(1));
  ComputationGraph g;
  const Expression matrix = parameter(g, w), shared_bias = zeros(g, {64});
  std::vector<Expression> rows, sums, losses;
  for (unsigned i = 0; i < 12; ++i) {
    rows.push_back(lookup(g, table, i % 3));
    sums.push_back(affine_transform({i < 9 ? shared_bias : ones(g, {64}), matrix, rows[i]}));
    losses.push_back(sum_elems(sums[i]) * static_cast<float>(i));
  }
  g.backward(sum(losses));
  for (unsigned i = 0; i < 12; ++i) {
    EXPECT_EQ(as_vector(sums[i].value()), Floats(64, (i % 3 == 2 ? 128.0F : 64.0F) + (i < 9 ? 0.0F : 1.0F)));
    EXPECT_EQ(as_vector(rows[i].gradient()), Floats(64, 64.0F * static_cast<float>(i)));
  }
  EXPECT_EQ(as_vector(*w.gradients()), Floats(4096, 66 + 2 + 5 + 8 + 11));
}

TEST_F(LargeKernels, AHugeGraphIsPlannedInWindows) {
  ParameterCollection model;
  Parameter p = model.add_parameters({1, 1}, ParameterInitConst(1));
  ComputationGraph g;
  const Expression w = parameter(g, p);
  std::vector<Expression> ends;
  ends.reserve(4001);
  // Many short chains suit small windows, and the long one at the end does not.
  for (int chain = 0; chain < 4000; ++chain) ends.push_back(w * (w * input(g, 1.0F) + 1) + 1);
  Expression h = input(g, 0.0F);
  for (int step = 0; step < 20000; ++step) h = h + 1;
  ends.push_back(w * h);
  const Expression total = sum(ends);
  g.backward(total);
  EXPECT_EQ(as_scalar(total.value()), 4000 * 3 + 20000);
  EXPECT_EQ(as_scalar(*p.gradients()), 4000 * 3 + 20000);
}

TEST_F(LargeKernels, TreesOfAnyShapeTakeABatchPerMatrixAndHeight) {
  ParameterCollection model;
  const Parameter p = model.add_parameters({1, 1}, ParameterInitConst(1)),
                  q = model.add_parameters({1, 1}, ParameterInitConst(2));
  ComputationGraph g(true);
  const Expression left = parameter(g, p), right = parameter(g, q), one = input(g, 1.0F);
  const auto join = [&](const Expression& a, const Expression& b) {
    return affine_transform({affine_transform({one, left, a}), right, b});
  };
  // In a tree that leans to the right, each step's first product could run at the very start.
  Expression leaning_left = one, leaning_right = one;
  for (int height = 0; height < 10; ++height) {
    leaning_left = join(leaning_left, one);
    leaning_right = join(one, leaning_right);
  }
  reset_profile();
  profiling_flag = 1;
  EXPECT_EQ(as_scalar((leaning_left + leaning_right).value()), 31 + 3070);
  profiling_flag = 0;
  EXPECT_THAT(profile_report(), testing::ContainsRegex("forward +affine_transform +[0-9.]+ +[0-9.]+ +20 "));
}

TEST_F(LargeKernels, Bfloat16ChangesTheLossLittle) {
  const Floats exact = train(true);
  set_bfloat16_products(true);
  const Floats rounded = train(true);
  EXPECT_TRUE(near(rounded, exact, 1e-3));
  const char* forced = std::getenv("DYNET_CPU_ISA");
  const bool always_rounds =
      default_device->type == DeviceType::CPU && forced != nullptr && std::string(forced) == "baseline";
  EXPECT_TRUE(!always_rounds || rounded != exact);
}

TEST_F(LargeKernels, AForkedChildGoesOn) {
  if (default_device->type == DeviceType::GPU) GTEST_SKIP() << "a child of fork cannot use a GPU";
  set_num_threads(3);
  const Floats before = train(true);
  const pid_t child = fork();
  if (child == 0) _exit(train(true) == before ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

}  // namespace
