// What the C++ examples share: training with checkpoints, scoring and prediction, on files with an example per line.
#pragma once

#include <dynet/checkpoint.h>
#include <dynet/dict.h>
#include <dynet/expr.h>
#include <dynet/init.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <clocale>
#include <concepts>
#include <cstdio>
#include <map>
#include <numeric>
#include <set>
#include <vector>

#include "lines.h"
#include "options.h"

namespace app {

constexpr std::size_t kBatch = 16;
constexpr float kLearningRate = 0.004F, kDecayPerEpoch = 0.8F;

/// Numbers words from 1. Any other word is 0.
class Vocabulary {
 public:
  /// White space separates the words, which may repeat.
  explicit Vocabulary(const std::string& words) {
    dict_.convert("");
    dynet::read_sentence(words, dict_);
    dict_.freeze();
    dict_.set_unk("");
  }

  unsigned size() const { return dict_.size(); }
  const std::string& word(unsigned number) const { return dict_.get_words()[number]; }
  /// Dropout makes known words unknown at random, so that a model learns what to do with those.
  unsigned number(const std::string& word, float dropout = 0) {
    return dropout > 0 && dynet::rand01() < dropout ? 0 : dict_.convert(word);
  }
  /// What the constructor takes.
  std::string text() const {
    std::string text;
    for (const std::string& word : dict_.get_words()) text += word + ' ';
    return text;
  }

 private:
  dynet::Dict dict_;
};

/// A model has a vocabulary for its inputs and one for its outputs.
struct Words {
  std::string inputs, outputs;
};

template <class M>
concept Model = requires(M model, typename M::Example example, std::vector<typename M::Example> examples, Words words,
                         dynet::ParameterCollection parameters, dynet::ComputationGraph graph) {
  /// Reads a line, or throws `BadLine`. Unless the flag is set, the line need not have the answer.
  { M::parse(std::string(), true) } -> std::same_as<typename M::Example>;
  M::collect(example, words);
  M(parameters, Vocabulary(words.inputs), Vocabulary(words.outputs), Options());
  model.new_graph(graph);
  { model.loss(example) } -> std::same_as<dynet::Expression>;
  /// Overwrites the answer.
  model.predict(example);
  std::cout << example;
  /// The predictions against the truth, as a percentage.
  { M::score(examples, examples) } -> std::same_as<double>;
  M::kScoreName;
};

template <Model M>
using Examples = std::vector<typename M::Example>;

template <Model M>
void predict(M& model, typename M::Example& example) {
  dynet::ComputationGraph graph;
  graph.set_inference(true);
  model.new_graph(graph);
  model.predict(example);
}

template <Model M>
double score(M& model, const Examples<M>& truth) {
  Examples<M> predictions = truth;
  for (auto& example : predictions) predict(model, example);
  return M::score(predictions, truth);
}

/// Returns the mean loss of an example.
template <Model M>
double train_epoch(M& model, dynet::Trainer& trainer, const Examples<M>& examples) {
  std::vector<std::size_t> order(examples.size());
  std::iota(order.begin(), order.end(), 0);
  // A checkpoint has this generator, so a resumed run sees the same order.
  std::shuffle(order.begin(), order.end(), *dynet::rndeng);
  double total = 0;
  for (std::size_t next = 0; next < order.size();) {
    dynet::ComputationGraph graph;
    model.new_graph(graph);
    // The examples are built one by one, and run together.
    std::vector<dynet::Expression> losses;
    while (next < order.size() && losses.size() < kBatch) losses.push_back(model.loss(examples[order[next++]]));
    const dynet::Expression loss = sum(losses);
    total += as_scalar(loss.value());
    graph.backward(loss);
    graph.clear();
    trainer.update();
    if (isatty(STDERR_FILENO)) std::fprintf(stderr, "%3zu%%\r", 100 * next / order.size());
  }
  trainer.learning_rate *= kDecayPerEpoch;
  return total / order.size();
}

template <Model M>
Examples<M> read_examples(const std::string& path) {
  Examples<M> examples;
  for_each_line(path, [&](const std::string& line) {
    if (!is_blank(line)) examples.push_back(M::parse(line, true));
  });
  if (examples.empty()) throw std::runtime_error(path + " holds no example");
  return examples;
}

[[noreturn]] inline void reject_model(const Options& options, const std::string& difference) {
  throw std::runtime_error(options.model + " was trained " + difference + "; delete it, or name another --model");
}

/// Throws if the checkpoint that was just resumed is not on the way to the model that the command asks for.
inline void check_same_run(const Options& options, const std::map<std::string, std::string>& saved,
                           const std::string& decay) {
  if (options.seed != 0 && options.seed != dynet::get_random_seed())
    reject_model(options, "with --dynet-seed " + std::to_string(dynet::get_random_seed()));
  if (saved.contains("weight-decay") && saved.at("weight-decay") != decay)
    reject_model(options, "with --dynet-weight-decay " + saved.at("weight-decay"));
  if (options.has_epochs && std::stoul(saved.at("epoch")) > options.epochs)
    reject_model(options, "for " + saved.at("epoch") + " epochs");
}

template <Model M>
void train(const Options& options) {
  Examples<M> all = read_examples<M>(options.file), training, held_out;
  if (!options.held_out.empty()) held_out = read_examples<M>(options.held_out);
  const std::size_t stride = std::max<std::size_t>(10, all.size() / 1000);
  for (std::size_t i = 0; i < all.size(); ++i) {
    (options.held_out.empty() && i % stride == 0 ? held_out : training).push_back(std::move(all[i]));
  }
  if (training.empty())
    throw std::runtime_error(options.file + " holds one example, so --held-out must name another file");

  Words words;
  std::ostringstream answers;
  for (const auto& example : training) M::collect(example, words), answers << example << '\n';
  const std::string data = std::to_string(std::hash<std::string>()(words.inputs + answers.str()));
  const Vocabulary inputs(words.inputs), outputs(words.outputs);
  dynet::ParameterCollection parameters;
  M model(parameters, inputs, outputs, options);
  dynet::AdamTrainer trainer(parameters, kLearningRate);

  dynet::CheckpointSaver saver(options.model);
  saver.set_metadata("program", options.name);
  saver.set_metadata("data", data);
  saver.set_metadata("inputs", inputs.text());
  saver.set_metadata("outputs", outputs.text());
  const std::string decay = (std::ostringstream() << parameters.get_weight_decay_lambda()).str();
  saver.set_metadata("weight-decay", decay);
  if (options.is_transformer) saver.set_metadata("transformer", "true");
  unsigned epoch = 0;
  if (std::filesystem::exists(options.model)) {
    dynet::CheckpointLoader loader(options.model);
    auto saved = loader.metadata();
    if (saved["data"] != data) reject_model(options, "on other data");
    if (saved.contains("transformer") != options.is_transformer)
      reject_model(options, options.is_transformer ? "without --transformer" : "with --transformer");
    loader.resume(parameters, {&trainer});
    check_same_run(options, saved, decay);
    epoch = std::stoul(saved["epoch"]);
    std::fprintf(stderr, "Resuming %s after epoch %u\n", options.model.c_str(), epoch);
  }

  std::fprintf(stderr, "Training on %zu examples, with %zu held out\n", training.size(), held_out.size());
  double result = epoch < options.epochs ? 0 : score(model, held_out);
  while (epoch < options.epochs) {
    const auto began = std::chrono::steady_clock::now();
    const double loss = train_epoch(model, trainer, training);
    saver.set_metadata("epoch", std::to_string(++epoch));
    saver.save(parameters, {&trainer});
    result = score(model, held_out);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - began;
    std::fprintf(stderr, "Epoch %u/%u: loss %.3f, %s %.2f, %.1f s\n", epoch, options.epochs, loss, M::kScoreName,
                 result, time.count());
  }
  std::printf("%s: held-out %s %.2f\n", options.model.c_str(), M::kScoreName, result);
}

/// The one model of this program in the current directory.
inline std::string find_only_model(const std::string& program) {
  std::set<std::string> found;
  for (const auto& entry : std::filesystem::directory_iterator(".")) {
    const std::string name = entry.path().filename();
    if (!name.ends_with(".safetensors") || !entry.is_regular_file()) continue;
    try {
      if (auto saved = dynet::CheckpointLoader(name).metadata(); saved["program"] == program) found.insert(name);
    } catch (const std::runtime_error&) {
      continue;  // It is no readable checkpoint.
    }
  }
  if (found.size() != 1) {
    std::string listed;
    for (const std::string& name : found) listed += (listed.empty() ? "" : ", ") + name;
    throw std::runtime_error("--predict needs --model, since the current directory has " +
                             (found.empty() ? "no model of this program" : listed));
  }
  std::cerr << "Using " << *found.begin() << '\n';
  return *found.begin();
}

/// Prints a line for each line, so a blank one stays blank.
template <Model M>
void predict_file(Options options) {
  dynet::CheckpointLoader loader(options.model);
  auto saved = loader.metadata();
  if (saved["program"] != options.name) throw std::runtime_error(options.model + " is not a model of this program");
  options.is_transformer = saved.contains("transformer");
  dynet::ParameterCollection parameters;
  M model(parameters, Vocabulary(saved["inputs"]), Vocabulary(saved["outputs"]), options);
  loader.populate(parameters);
  for_each_line(options.predict, [&](const std::string& line) {
    if (!is_blank(line)) {
      auto example = M::parse(line, false);
      predict(model, example);
      std::cout << example;
    }
    if (!(std::cout << std::endl)) throw std::runtime_error("the output cannot be written");
  });
}

template <Model M>
int run(int argc, char** argv, const Options& defaults) try {
  if (!std::setlocale(LC_CTYPE, "C.UTF-8")) throw std::runtime_error("the locale C.UTF-8 is not installed");
  dynet::DynetParams settings = dynet::extract_dynet_params(argc, argv);
  Options options = read_options(argc, argv, defaults);
  options.seed = settings.random_seed;
  dynet::initialize(settings);
  if (!options.predict.empty() && !options.names_model) options.model = find_only_model(options.name);
  options.predict.empty() ? train<M>(options) : predict_file<M>(options);
  return 0;
} catch (const std::exception& error) {
  std::cerr << defaults.name << ": " << error.what() << '\n';
  return 1;
}

}  // namespace app
