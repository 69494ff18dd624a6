// Costs that must not grow with the size of a graph or a table, and the time from start-up to a first result.
#include <dynet/expr.h>
#include <dynet/training.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <random>

namespace {

using namespace dynet;
using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

/// Of the fastest run within half a second, and of at least four.
template <class Run>
double fastest(const Run& run) {
  double best = 1e9;
  const auto start = Clock::now();
  for (int runs = 0; runs < 4 || seconds_since(start) < 0.5; ++runs) {
    const auto before = Clock::now();
    run();
    best = std::min(best, seconds_since(before));
  }
  return best;
}

/// Records, evaluates and differentiates sentences of 25 steps, of four small nodes each.
double nanoseconds_per_node(std::size_t nodes) {
  ParameterCollection model;
  const LookupParameter table = model.add_lookup_parameters(1000, {16});
  const Parameter weights = model.add_parameters({16, 16});
  const double seconds = fastest([&] {
    ComputationGraph g;
    const Expression w = parameter(g, weights);
    std::vector<Expression> losses;
    for (unsigned word = 0; g.nodes.size() < nodes;) {
      Expression h = zeros(g, {16});
      for (int t = 0; t < 25; ++t) h = tanh(w * h + lookup(g, table, ++word % 1000));
      losses.push_back(squared_norm(h));
    }
    g.backward(sum(losses));
  });
  return 1e9 * seconds / static_cast<double>(nodes);
}

/// A step of Adam on 200 of the 5,000 rows in use, which lie among the first `spread`.
double microseconds_per_sparse_step(unsigned rows, unsigned spread) {
  constexpr unsigned kUsed = 5000, kSteps = 50;
  ParameterCollection model;
  const LookupParameter table = model.add_lookup_parameters(rows, {64}, ParameterInitConst(0.5F));
  AdamTrainer trainer(model);
  std::mt19937 random(1);
  std::vector<unsigned> used(kUsed), words(200);
  for (unsigned& row : used) row = random() % spread;
  const double seconds = fastest([&] {
    for (unsigned step = 0; step < kSteps; ++step) {
      for (unsigned& word : words) word = used[random() % kUsed];
      ComputationGraph g;
      g.backward(sum_batches(squared_norm(lookup(g, table, words))));
      trainer.update();
    }
  });
  return 1e6 * seconds / kSteps;
}

}  // namespace

int main(int argc, char** argv) {
  const auto start = Clock::now();
  initialize(argc, argv);
  {
    ParameterCollection model;
    ComputationGraph g;
    as_vector(tanh(parameter(g, model.add_parameters({8, 8})) * ones(g, {8})).value());
  }
  std::printf("main to first result: %.2f ms\n", 1e3 * seconds_since(start));
  if (argc > 1) return 0;
  for (const std::size_t nodes : {10'000, 100'000, 1'000'000})
    std::printf("graph of %7zu nodes: %.0f ns per node\n", nodes, nanoseconds_per_node(nodes));
  for (const auto& [rows, spread] : {std::pair(10'000, 10'000), {1'000'000, 10'000}, {1'000'000, 1'000'000}}) {
    std::printf("table of %7d rows, using some of the first %7d: %.0f us per step\n", rows, spread,
                microseconds_per_sparse_step(rows, spread));
  }
}
