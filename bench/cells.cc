// Recurrent cells that are written from primitive operations, timed against the builders that compute the same.
// Usage: cells [HIDDEN_SIZE]
#include <dynet/expr.h>
#include <dynet/gru.h>
#include <dynet/lstm.h>
#include <dynet/training.h>
#include <dynet/treelstm.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <functional>
#include <random>
#include <ranges>

namespace {

using namespace dynet;
using Expressions = std::vector<Expression>;

constexpr unsigned kVocabularySize = 3001, kBatchSize = 64;

/// `begin` is called once per graph. `encode` returns the last state of a sentence.
struct Encoder {
  std::function<void(ComputationGraph&)> begin;
  std::function<Expression(const Expressions&)> encode;
};

/// The weights of `bias + input_matrix * x + state_matrix * h`.
class Gate {
 public:
  Gate(ParameterCollection& model, unsigned rows, unsigned input_size, unsigned state_size)
      : parameters_{model.add_parameters({rows}), model.add_parameters({rows, input_size}),
                    model.add_parameters({rows, state_size})} {}

  void begin(ComputationGraph& g) {
    for (std::size_t i = 0; i < nodes_.size(); ++i) nodes_[i] = parameter(g, parameters_[i]);
  }
  /// An empty `h` stands for zeros.
  Expression operator()(const Expression& x, const Expression& h) const {
    if (h.pg == nullptr) return affine_transform({nodes_[0], nodes_[1], x});
    return affine_transform({nodes_[0], nodes_[1], x, nodes_[2], h});
  }

 private:
  std::array<Parameter, 3> parameters_;
  std::array<Expression, 3> nodes_;
};

template <class Builder>
Encoder make_rnn_builder(ParameterCollection& model, unsigned size) {
  const auto rnn = std::make_shared<Builder>(1, size, size, model);
  return {[=](ComputationGraph& g) { rnn->new_graph(g); },
          [=](const Expressions& xs) {
            rnn->start_new_sequence();
            for (const Expression& x : xs) rnn->add_input(x);
            return rnn->back();
          }};
}

Encoder make_primitive_lstm(ParameterCollection& model, unsigned size) {
  const auto gates = std::make_shared<Gate>(model, 4 * size, size, size);
  return {[=](ComputationGraph& g) { gates->begin(g); },
          [=](const Expressions& xs) {
            Expression h, c;
            for (const Expression& x : xs) {
              const Expression sums = (*gates)(x, h);
              const auto get_sum = [&](unsigned gate) { return pick_range(sums, gate * size, (gate + 1) * size); };
              const Expression update = cmult(logistic(get_sum(0)), tanh(get_sum(3)));
              c = c.pg == nullptr ? update : cmult(logistic(get_sum(1)), c) + update;
              h = cmult(logistic(get_sum(2)), tanh(c));
            }
            return h;
          }};
}

Encoder make_primitive_gru(ParameterCollection& model, unsigned size) {
  const auto gates = std::make_shared<std::vector<Gate>>();
  for (int gate = 0; gate < 3; ++gate) gates->emplace_back(model, size, size, size);
  return {[=](ComputationGraph& g) { std::ranges::for_each(*gates, [&](Gate& gate) { gate.begin(g); }); },
          [=](const Expressions& xs) {
            const Gate &update = (*gates)[0], &reset = (*gates)[1], &candidate = (*gates)[2];
            Expression h = cmult(logistic(update(xs[0], {})), tanh(candidate(xs[0], {})));
            for (const Expression& x : xs | std::views::drop(1)) {
              const Expression z = logistic(update(x, h)), r = logistic(reset(x, h));
              h = h + cmult(z, tanh(candidate(x, cmult(r, h))) - h);
            }
            return h;
          }};
}

/// Visits a balanced binary tree over the words in [`begin`, `end`) in post-order.
template <class Leaf, class Inner>
auto fold_tree(std::size_t begin, std::size_t end, const Leaf& leaf, const Inner& inner) -> decltype(leaf(0)) {
  if (end - begin == 1) return leaf(begin);
  const auto left = fold_tree(begin, (begin + end) / 2, leaf, inner);
  return inner(left, fold_tree((begin + end) / 2, end, leaf, inner));
}

Encoder make_tree_builder(ParameterCollection& model, unsigned size) {
  const auto tree = std::make_shared<NaryTreeLSTMBuilder>(2, 1, size, size, model);
  return {[=](ComputationGraph& g) { tree->new_graph(g); },
          [=](const Expressions& xs) {
            tree->start_new_sequence();
            tree->set_num_elements(static_cast<int>(2 * xs.size()));
            int node_count = 0;
            Expression h;
            const auto add_node = [&](const std::vector<int>& children, const Expression& x) {
              h = tree->add_input(node_count, children, x);
              return node_count++;
            };
            fold_tree(
                0, xs.size(), [&](std::size_t word) { return add_node({}, xs[word]); },
                [&](int left, int right) { return add_node({left, right}, xs[0]); });
            return h;
          }};
}

/// As in the builder, all gates but the candidate also read the children's cells.
Encoder make_primitive_tree(ParameterCollection& model, unsigned size) {
  enum { kCandidate, kInput, kOutput, kForgetLeft, kForgetRight, kGateCount };
  const auto gates = std::make_shared<std::vector<Gate>>();
  for (int gate = 0; gate < kGateCount; ++gate)
    gates->emplace_back(model, size, size, (gate == kCandidate ? 2 : 4) * size);
  return {[=](ComputationGraph& g) { std::ranges::for_each(*gates, [&](Gate& gate) { gate.begin(g); }); },
          [=](const Expressions& xs) {
            struct State {
              Expression h, c;
            };
            const auto make_state = [&](const Expression& x, const State* left, const State* right) {
              const Expression hs = left != nullptr ? concatenate({left->h, right->h}) : Expression();
              const Expression states = left != nullptr ? concatenate({hs, left->c, right->c}) : Expression();
              const auto get_gate = [&](int gate) { return logistic((*gates)[gate](x, states)); };
              Expression c = cmult(get_gate(kInput), tanh((*gates)[kCandidate](x, hs)));
              if (left != nullptr)
                c = c + cmult(get_gate(kForgetLeft), left->c) + cmult(get_gate(kForgetRight), right->c);
              return State{cmult(get_gate(kOutput), tanh(c)), c};
            };
            const auto make_leaf = [&](std::size_t word) { return make_state(xs[word], nullptr, nullptr); };
            const auto combine = [&](const State& left, const State& right) {
              return make_state(xs[0], &left, &right);
            };
            return fold_tree(0, xs.size(), make_leaf, combine).h;
          }};
}

using MakeEncoder = Encoder (*)(ParameterCollection&, unsigned);

/// Returns the shortest time of a step on one batch.
double measure_seconds(MakeEncoder make_encoder, unsigned size, bool trains) {
  using Clock = std::chrono::steady_clock;
  ParameterCollection model;
  const LookupParameter table = model.add_lookup_parameters(kVocabularySize, {size});
  const Encoder encoder = make_encoder(model, size);
  AdamTrainer trainer(model);
  std::chrono::duration<double> best = std::chrono::hours(1);
  for (int step = 0; step < 8; ++step) {
    std::mt19937 random(1);
    const auto start = Clock::now();
    {
      ComputationGraph g;
      g.set_inference(!trains);
      encoder.begin(g);
      Expressions losses;
      for (unsigned sentence = 0; sentence < kBatchSize; ++sentence) {
        Expressions xs(3 + random() % 35);
        for (Expression& x : xs) x = lookup(g, table, static_cast<unsigned>(random() % kVocabularySize));
        losses.push_back(squared_norm(encoder.encode(xs)));
      }
      const Expression loss = sum(losses);
      loss.value();
      if (trains) g.backward(loss);
    }
    if (trains) trainer.update();
    best = std::min<std::chrono::duration<double>>(best, Clock::now() - start);
  }
  return best.count();
}

}  // namespace

int main(int argc, char** argv) {
  initialize(argc, argv);
  const unsigned size = argc > 1 ? std::stoul(argv[1]) : 128;
  struct Cell {
    const char* name;
    MakeEncoder builder, primitives;
  };
  std::printf("%-12s%-8s%12s%15s%8s\n", "cell", "mode", "builder ms", "primitives ms", "ratio");
  for (const Cell& cell : {Cell{"lstm", make_rnn_builder<LSTMBuilder>, make_primitive_lstm},
                           Cell{"gru", make_rnn_builder<GRUBuilder>, make_primitive_gru},
                           Cell{"tree-lstm", make_tree_builder, make_primitive_tree}}) {
    for (const bool trains : {true, false}) {
      const double builder = measure_seconds(cell.builder, size, trains);
      const double primitives = measure_seconds(cell.primitives, size, trains);
      std::printf("%-12s%-8s%12.2f%15.2f%8.2f\n", cell.name, trains ? "train" : "infer", 1e3 * builder,
                  1e3 * primitives, primitives / builder);
    }
  }
}
