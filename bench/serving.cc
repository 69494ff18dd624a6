// What a server needs: threads that share one model, and memory that stays flat.
// Usage: serving threads|graphs|decode
#include <dynet/cfsm-builder.h>
#include <dynet/lstm.h>
#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <map>
#include <random>
#include <string>
#include <thread>

namespace {

using namespace dynet;

constexpr unsigned kWords = 10000, kTags = 17, kEmbed = 128, kHidden = 128;

/// A BiLSTM tagger. A copy has builders of its own on the same weights.
struct Tagger {
  explicit Tagger(ParameterCollection& model)
      : words(model.add_lookup_parameters(kWords, {kEmbed})),
        forward(std::make_unique<LSTMBuilder>(1, kEmbed, kHidden, model)),
        backward(std::make_unique<LSTMBuilder>(1, kEmbed, kHidden, model)),
        output(std::make_unique<StandardSoftmaxBuilder>(2 * kHidden, kTags, model)) {}
  Tagger(const Tagger& other)
      : words(other.words),
        forward(other.forward->clone()),
        backward(other.backward->clone()),
        output(other.output->clone()) {}

  /// Gives the scores of a random sentence, in a graph of its own.
  std::vector<float> tag(unsigned length, std::minstd_rand& random) const {
    ComputationGraph graph;
    graph.set_inference(true);
    std::vector<Expression> xs, scores;
    while (xs.size() < length) xs.push_back(lookup(graph, words, random() % kWords));
    const auto read = [&](RNNBuilder& lstm) {
      lstm.new_graph(graph);
      lstm.start_new_sequence();
      return lstm.add_inputs(-1, xs);
    };
    const std::vector<Expression> left = read(*forward);
    std::ranges::reverse(xs);
    const std::vector<Expression> right = read(*backward);
    output->new_graph(graph);
    scores.reserve(length);
    for (unsigned t = 0; t < length; ++t)
      scores.push_back(output->full_logits(concatenate({left[t], right.rbegin()[t]})));
    return as_vector(concatenate_cols(scores).value());
  }

  LookupParameter words;
  std::unique_ptr<RNNBuilder> forward, backward;
  std::unique_ptr<SoftmaxBuilder> output;
};

/// A thread serves each of the taggers.
double words_per_second(std::initializer_list<const Tagger*> taggers) {
  constexpr std::chrono::duration<double> kTime(1);
  std::atomic<std::size_t> total = 0;
  const auto end = std::chrono::steady_clock::now() + kTime;
  const auto serve = [&](const Tagger& own, unsigned seed) {
    std::minstd_rand random(seed);
    std::size_t words = 0;
    while (std::chrono::steady_clock::now() < end) words += own.tag(5 + random() % 30, random).size() / kTags;
    total += words;
  };
  std::vector<std::thread> threads;
  for (const Tagger* tagger : taggers) threads.emplace_back(serve, *tagger, threads.size() + 1);
  for (std::thread& thread : threads) thread.join();
  return static_cast<double>(total) / kTime.count();
}

/// The cases take turns, so that all meet the same noise. Two models show what the machine gives without any sharing.
void compare_threads(const Tagger& tagger) {
  // Or else the kernels of one thread would use both cores.
  set_num_threads(1);
  ParameterCollection other_model;
  const Tagger other(other_model);
  std::vector<double> one, shared, separate;
  for (int round = 0; round < 7; ++round) {
    one.push_back(words_per_second({&tagger}));
    shared.push_back(words_per_second({&tagger, &tagger}) / one.back());
    separate.push_back(words_per_second({&tagger, &other}) / one.back());
  }
  const auto median = [](std::vector<double>& rates) { return std::ranges::sort(rates), rates[rates.size() / 2]; };
  std::printf("1 thread: %.0f words/s\n2 threads, one model: %.2fx\n2 threads, two models: %.2fx\n", median(one),
              median(shared), median(separate));
}

/// Runs `step` `count` times, and prints the process's peak memory at each power of ten from 100 on.
template <class Step>
void watch_memory(unsigned count, const char* unit, const Step& step) {
  for (unsigned done = 0, next = 100; next <= count; next *= 10) {
    for (; done < next; ++done) step();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%7u %s: peak of %ld kB\n", done, unit, usage.ru_maxrss);
  }
}

void make_graphs(const Tagger& tagger) {
  std::minstd_rand random;
  watch_memory(1'000'000, "graphs", [&] { tagger.tag(1 + random() % 2, random); });
}

/// Greedy decoding in one graph.
void decode(const Tagger& tagger) {
  ComputationGraph graph;
  graph.set_inference(true);
  RNNBuilder& lstm = *tagger.forward;
  lstm.new_graph(graph);
  lstm.start_new_sequence();
  unsigned word = 0;
  watch_memory(100'000, "steps", [&] {
    const std::vector<float> state = as_vector(lstm.add_input(lookup(graph, tagger.words, word)).value());
    word = static_cast<unsigned>(std::ranges::max_element(state) - state.begin());
    graph.release_except(lstm.forget_history());
  });
}

}  // namespace

int main(int argc, char** argv) {
  initialize(argc, argv);
  const std::map<std::string, void (*)(const Tagger&)> modes{
      {"threads", compare_threads}, {"graphs", make_graphs}, {"decode", decode}};
  if (argc != 2 || !modes.contains(argv[1])) return std::fputs("Usage: serving threads|graphs|decode\n", stderr), 2;
  ParameterCollection model;
  modes.at(argv[1])(Tagger(model));
}
