// Models as users write them, one example at a time and at awkward sizes, timed with batching on and off.
// Usage: models [NAME [BATCH]]
#include <dynet/expr.h>
#include <dynet/lstm.h>
#include <dynet/training.h>
#include <dynet/treelstm.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <functional>
#include <map>
#include <random>
#include <string>

namespace {

using namespace dynet;
using Exprs = std::vector<Expression>;
using Sentence = std::vector<unsigned>;

constexpr unsigned kWords = 3001, kTags = 21, kEmbed = 100;

/// `begin` is called once per graph, and `loss` once per sentence.
struct Network {
  std::function<void(ComputationGraph&)> begin;
  std::function<Expression(ComputationGraph&, const Sentence&)> loss;
  bool trains = true;
};

Exprs embed(ComputationGraph& g, const LookupParameter& table, const Sentence& words) {
  Exprs vectors;
  for (const unsigned word : words) vectors.push_back(lookup(g, table, word));
  return vectors;
}

struct BiLstm {
  BiLstm(ParameterCollection& model, unsigned layers, unsigned in, unsigned size)
      : forward(layers, in, size, model), backward(layers, in, size, model) {}

  void begin(ComputationGraph& g) {
    forward.new_graph(g);
    backward.new_graph(g);
  }
  Exprs read(const Exprs& xs) {
    Exprs states;
    forward.start_new_sequence();
    backward.start_new_sequence();
    for (const Expression& x : xs) states.push_back(forward.add_input(x));
    for (std::size_t t = xs.size(); t-- > 0;) states[t] = concatenate({states[t], backward.add_input(xs[t])});
    return states;
  }

  LSTMBuilder forward, backward;
};

struct Layer {
  Layer(ParameterCollection& model, unsigned in, unsigned out)
      : w(model.add_parameters({out, in})), b(model.add_parameters({out})) {}
  Expression operator()(const Expression& x) const {
    return affine_transform({parameter(*x.pg, b), parameter(*x.pg, w), x});
  }

  Parameter w, b;
};

Network deep_tagger(ParameterCollection& model) {
  const auto table = model.add_lookup_parameters(kWords, {kEmbed});
  const auto lstm = std::make_shared<BiLstm>(model, 2, kEmbed, 125);
  lstm->forward.set_dropout(0.3F);
  lstm->backward.set_dropout(0.3F);
  const Layer output(model, 250, kTags);
  return {[=](ComputationGraph& g) { lstm->begin(g); },
          [=](ComputationGraph& g, const Sentence& words) {
            Exprs losses = lstm->read(embed(g, table, words));
            for (std::size_t t = 0; t < words.size(); ++t)
              losses[t] = pickneglogsoftmax(output(dropout(losses[t], 0.5F)), words[t] % kTags);
            return sum(losses);
          }};
}

/// The forward algorithm with a node per tag and position: thousands of tiny nodes.
Network crf(ParameterCollection& model) {
  const auto table = model.add_lookup_parameters(kWords, {kEmbed}), moves = model.add_lookup_parameters(kTags, {kTags});
  const Layer output(model, kEmbed, kTags);
  return {[](ComputationGraph&) {},
          [=](ComputationGraph& g, const Sentence& words) {
            Exprs into, next(kTags), gold;
            for (unsigned tag = 0; tag < kTags; ++tag) into.push_back(lookup(g, moves, tag));
            Expression paths = zeros(g, {kTags});
            for (const unsigned word : words) {
              const Expression scores = output(lookup(g, table, word));
              for (unsigned tag = 0; tag < kTags; ++tag)
                next[tag] = logsumexp_dim(paths + into[tag], 0) + pick(scores, tag);
              paths = concatenate(next);
              gold.push_back(pick(scores, word % kTags));
            }
            return logsumexp_dim(paths, 0) - sum(gold);
          }};
}

/// Scores every head for every word, so the shapes differ per sentence.
Network biaffine_parser(ParameterCollection& model) {
  const auto table = model.add_lookup_parameters(kWords, {kEmbed});
  const auto lstm = std::make_shared<BiLstm>(model, 1, kEmbed, 110);
  const Layer head(model, 220, 90), dependent(model, 220, 90), pairing(model, 90, 90);
  return {[=](ComputationGraph& g) { lstm->begin(g); },
          [=](ComputationGraph& g, const Sentence& words) {
            const auto n = static_cast<unsigned>(words.size());
            const Expression states = concatenate_cols(lstm->read(embed(g, table, words)));
            const Expression scores = transpose(rectify(head(states))) * pairing(rectify(dependent(states)));
            Sentence heads = words;
            for (unsigned& word : heads) word %= n;
            return sum_batches(pickneglogsoftmax(reshape(scores, Dim({n}, n)), heads));
          }};
}

Network text_cnn(ParameterCollection& model) {
  const auto table = model.add_lookup_parameters(kWords, {kEmbed});
  const std::vector<Parameter> filters{model.add_parameters({1, 3, kEmbed, 70}),
                                       model.add_parameters({1, 5, kEmbed, 70})};
  const Layer output(model, 140, 5);
  return {[](ComputationGraph&) {},
          [=](ComputationGraph& g, const Sentence& words) {
            const auto n = static_cast<unsigned>(words.size());
            const Expression image = reshape(transpose(concatenate_cols(embed(g, table, words))), {1, n, kEmbed});
            Exprs features;
            for (const Parameter& f : filters)
              features.push_back(reshape(max_dim(conv2d(image, parameter(g, f), {1, 1}, false), 1), {70}));
            return pickneglogsoftmax(output(rectify(concatenate(features))), words[0] % 5);
          }};
}

Network self_attention(ParameterCollection& model) {
  const auto table = model.add_lookup_parameters(kWords, {kEmbed});
  const Layer mix(model, kEmbed, 3 * kEmbed), up(model, kEmbed, 300), down(model, 300, kEmbed),
      output(model, kEmbed, kTags);
  return {[](ComputationGraph&) {},
          [=](ComputationGraph& g, const Sentence& words) {
            Expression x = concatenate_cols(embed(g, table, words));
            const Expression all = mix(x);
            Exprs heads;
            for (unsigned first = 0; first < kEmbed; first += 25) {
              const auto part = [&](unsigned k) {
                return pick_range(all, k * kEmbed + first, k * kEmbed + first + 25);
              };
              heads.push_back(part(2) * softmax(transpose(part(1)) * part(0) / 5));
            }
            x = x + concatenate(heads);
            const Expression scores = output(x + down(rectify(up(x))));
            Exprs losses;
            for (unsigned t = 0; t < words.size(); ++t)
              losses.push_back(pickneglogsoftmax(pick(scores, t, 1), words[t] % kTags));
            return sum(losses);
          }};
}

/// The root's value in a binary tree over the words from `first` to `end`, whose shape they decide.
template <class Leaf, class Join>
auto fold_tree(const Sentence& words, std::size_t first, std::size_t end, const Leaf& leaf, const Join& join)
    -> decltype(leaf(0)) {
  if (end - first == 1) return leaf(words[first]);
  const std::size_t cut = first + 1 + words[end - 1] % (end - first - 1);
  const auto left = fold_tree(words, first, cut, leaf, join);
  return join(left, fold_tree(words, cut, end, leaf, join));
}

/// A step is a chain of products, each of which needs only one of the children.
Network tree_lstm(ParameterCollection& model) {
  const auto table = model.add_lookup_parameters(kWords, {kEmbed});
  const auto tree = std::make_shared<NaryTreeLSTMBuilder>(2, 1, kEmbed, 90, model);
  const Layer output(model, 90, 5);
  return {
      [=](ComputationGraph& g) { tree->new_graph(g); },
      [=](ComputationGraph& g, const Sentence& words) {
        tree->start_new_sequence();
        Exprs losses;
        const auto add = [&](const std::vector<int>& children, unsigned word) {
          const auto id = static_cast<int>(losses.size());
          losses.push_back(pickneglogsoftmax(output(tree->add_input(id, children, lookup(g, table, word))), id % 5));
          return id;
        };
        fold_tree(
            words, 0, words.size(), [&](unsigned word) { return add({}, word); },
            [&](int left, int right) { return add({left, right}, 0); });
        return sum(losses);
      }};
}

/// An encoder and a decoder with additive attention.
struct Translator {
  explicit Translator(ParameterCollection& model)
      : table(model.add_lookup_parameters(kWords, {kEmbed})),
        encoder(model, 1, kEmbed, 75),
        decoder(1, kEmbed + 150, 150, model),
        key(model, 150, 60),
        query(model, 150, 60),
        output(model, 150, kWords),
        score(model.add_parameters({1, 60})) {}

  void begin(ComputationGraph& g) {
    encoder.begin(g);
    decoder.new_graph(g);
    score_node = parameter(g, score);
  }
  void encode(ComputationGraph& g, const Sentence& words) {
    memory = concatenate_cols(encoder.read(embed(g, table, words)));
    keys = key(memory);
    decoder.start_new_sequence({zeros(g, {150}), zeros(g, {150})});
  }
  /// The scores of the word after `word`.
  Expression step(RNNPointer state, unsigned word) {
    const Expression weights = softmax(transpose(score_node * tanh(colwise_add(keys, query(decoder.get_h(state)[0])))));
    return output(decoder.add_input(state, concatenate({lookup(*memory.pg, table, word), memory * weights})));
  }

  LookupParameter table;
  BiLstm encoder;
  LSTMBuilder decoder;
  Layer key, query, output;
  Parameter score;
  Expression score_node, memory, keys;
};

Network translator(ParameterCollection& model) {
  const auto net = std::make_shared<Translator>(model);
  return {[=](ComputationGraph& g) { net->begin(g); },
          [=](ComputationGraph& g, const Sentence& words) {
            net->encode(g, words);
            Exprs losses;
            for (const unsigned word : words)
              losses.push_back(pickneglogsoftmax(net->step(net->decoder.state(), word), word / 2));
            return sum(losses);
          }};
}

/// Reads the scores at each step. A width of 1 is greedy decoding.
Network search(ParameterCollection& model, std::size_t width) {
  const auto net = std::make_shared<Translator>(model);
  return {[=](ComputationGraph& g) { net->begin(g); },
          [=](ComputationGraph& g, const Sentence& words) {
            net->encode(g, words);
            std::vector<std::pair<RNNPointer, unsigned>> beam(width, {-1, 0});
            Exprs scores(width);
            for (std::size_t t = 0; t < words.size(); ++t) {
              for (std::size_t k = 0; k < width; ++k) {
                scores[k] = log_softmax(net->step(beam[k].first, beam[k].second));
                beam[k].first = net->decoder.state();
              }
              for (std::size_t k = width; k-- > 0;) {
                const std::vector<float> values = as_vector(scores[k].value());
                beam[k].second = std::max_element(values.begin() + static_cast<long>(k), values.end()) - values.begin();
              }
            }
            return pick(scores[0], 0);
          },
          false};
}

std::vector<Sentence> make_corpus() {
  std::mt19937 random(1);
  std::vector<Sentence> corpus(96);
  for (Sentence& sentence : corpus) {
    sentence.resize(3 + random() % 35);
    for (unsigned& word : sentence) word = random() % kWords;
  }
  return corpus;
}

/// With batching off and on: the fastest of the passes over the corpus that they make in turns for a second.
std::array<double, 2> words_per_second(const std::function<Network(ParameterCollection&)>& make, std::size_t batch) {
  using Clock = std::chrono::steady_clock;
  static const std::vector<Sentence> corpus = make_corpus();
  ParameterCollection model;
  const Network network = make(model);
  AdamTrainer trainer(model);
  std::array<double, 2> best{};
  const auto deadline = Clock::now() + std::chrono::seconds(1);
  for (int pass = 0; pass < 6 || Clock::now() < deadline; ++pass) {
    const bool batched = pass % 2 == 1;
    const auto start = Clock::now();
    double words = 0;
    for (std::size_t first = 0; first < corpus.size(); first += batch) {
      ComputationGraph g(batched);
      network.begin(g);
      Exprs losses;
      for (std::size_t i = first; i < std::min(first + batch, corpus.size()); ++i) {
        losses.push_back(network.loss(g, corpus[i]));
        words += static_cast<double>(corpus[i].size());
      }
      const Expression loss = sum(losses);
      loss.value();
      if (!network.trains) continue;
      g.backward(loss);
      trainer.update();
    }
    best.at(pass % 2) =
        std::max(best.at(pass % 2), words / std::chrono::duration<double>(Clock::now() - start).count());
  }
  return best;
}

}  // namespace

int main(int argc, char** argv) {
  initialize(argc, argv);
  const std::map<std::string, std::function<Network(ParameterCollection&)>> networks{
      {"attention", translator},
      {"beam-search", [](ParameterCollection& model) { return search(model, 5); }},
      {"biaffine-parser", biaffine_parser},
      {"crf", crf},
      {"deep-tagger", deep_tagger},
      {"greedy-search", [](ParameterCollection& model) { return search(model, 1); }},
      {"self-attention", self_attention},
      {"text-cnn", text_cnn},
      {"tree-lstm", tree_lstm}};
  std::printf("%-16s%6s%12s%12s%8s\n", "model", "batch", "words/s", "unbatched", "gain");
  for (const auto& [name, make] : networks) {
    for (const std::size_t batch : {1, 16}) {
      if ((argc > 1 && name != argv[1]) || (argc > 2 && std::to_string(batch) != argv[2])) continue;
      const auto [off, on] = words_per_second(make, batch);
      std::printf("%-16s%6zu%12.0f%12.0f%8.2f\n", name.c_str(), batch, on, off, on / off);
    }
  }
}
