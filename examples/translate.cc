// A translator with beam search: a BiLSTM encoder and an LSTM decoder that attends to its states, or a transformer.
#include <dynet/cfsm-builder.h>
#include <dynet/lstm.h>
#include <dynet/transformer.h>

#include <cmath>
#include <format>
#include <map>
#include <memory>
#include <utility>

#include "common/app.h"

using namespace dynet;

namespace {

constexpr unsigned kEmbedding = 64, kHidden = 96;
constexpr float kDropout = 0.2F, kTransformerDropout = 0.05F, kWordDropout = 0.01F;
/// No word of a target is unknown, so that number is free to start and end one.
constexpr unsigned kBoundary = 0;

using Sentence = std::vector<std::string>;
using WordIds = std::vector<unsigned>;

struct Pair {
  Sentence source, target;
};

std::string join(Sentence::const_iterator first, Sentence::const_iterator last) {
  std::string text;
  while (first != last) text += (text.empty() ? "" : " ") + *first++;
  return text;
}

std::ostream& operator<<(std::ostream& out, const Pair& pair) {
  return out << join(pair.target.begin(), pair.target.end());
}

/// An encoder and a decoder. It keeps the decoder's states for the latest source, and the initial one has index 0.
class Network {
 public:
  virtual ~Network() = default;

  virtual void new_graph(ComputationGraph& graph) = 0;
  virtual void encode(const WordIds& source) = 0;
  /// Returns the index of the state after one more word.
  virtual std::size_t add_word(std::size_t state_index, unsigned word) = 0;
  virtual Expression get_log_distribution(std::size_t state_index) = 0;
  /// `target` starts and ends with `kBoundary`.
  virtual Expression compute_loss(const WordIds& source, const WordIds& target) = 0;
};

class LstmNetwork : public Network {
 public:
  LstmNetwork(ParameterCollection& parameters, unsigned source_word_count, unsigned target_word_count)
      : source_table_(parameters.add_lookup_parameters(source_word_count, {kEmbedding})),
        target_table_(parameters.add_lookup_parameters(target_word_count, {kEmbedding})),
        forward_(1, kEmbedding, kHidden, parameters),
        backward_(1, kEmbedding, kHidden, parameters),
        decoder_(1, kEmbedding + kHidden, kHidden, parameters),
        to_key_(parameters.add_parameters({kHidden, 2 * kHidden})),
        to_summary_(parameters.add_parameters({kHidden, 3 * kHidden})),
        output_(kHidden, target_word_count, parameters) {}

  void new_graph(ComputationGraph& graph) override {
    graph_ = &graph;
    for (LSTMBuilder* lstm : {&forward_, &backward_, &decoder_}) lstm->new_graph(graph);
    output_.new_graph(graph);
  }

  void encode(const WordIds& source) override {
    std::vector<Expression> words;
    for (const unsigned word : source) words.push_back(lookup(*graph_, source_table_, word));
    for (LSTMBuilder* lstm : {&forward_, &backward_, &decoder_}) lstm->start_new_sequence();
    const std::vector<Expression> lefts = forward_.add_inputs(-1, words);
    std::ranges::reverse(words);
    std::vector<Expression> rights = backward_.add_inputs(-1, words);
    std::ranges::reverse(rights);
    values_ = concatenate({concatenate_cols(lefts), concatenate_cols(rights)});
    keys_ = transpose(parameter(*graph_, to_key_) * values_);
    states_ = {{decoder_.state(), rights.front()}};
  }

  std::size_t add_word(std::size_t state_index, unsigned word) override {
    const Expression input = concatenate({lookup(*graph_, target_table_, word), states_[state_index].summary});
    const Expression query = decoder_.add_input(states_[state_index].decoder, input);
    const Expression context = values_ * softmax(keys_ * query);
    states_.push_back({decoder_.state(), tanh(parameter(*graph_, to_summary_) * concatenate({query, context}))});
    return states_.size() - 1;
  }

  Expression get_log_distribution(std::size_t state_index) override {
    return output_.full_log_distribution(states_[state_index].summary);
  }

  Expression compute_loss(const WordIds& source, const WordIds& target) override {
    encode(source);
    std::vector<Expression> losses;
    for (std::size_t i = 1, state_index = 0; i < target.size(); ++i) {
      state_index = add_word(state_index, target[i - 1]);
      losses.push_back(output_.neg_log_softmax(dropout(states_[state_index].summary, kDropout), target[i]));
    }
    return sum(losses);
  }

 private:
  /// The decoder's state, and what it made of that and the source.
  struct State {
    RNNPointer decoder;
    Expression summary;
  };

  LookupParameter source_table_, target_table_;
  LSTMBuilder forward_, backward_, decoder_;
  Parameter to_key_, to_summary_;
  StandardSoftmaxBuilder output_;
  ComputationGraph* graph_ = nullptr;
  /// A row of keys and a column of values for each word of the source.
  Expression keys_, values_;
  std::vector<State> states_;
};

/// The transformer has one vocabulary: the words of the target, then those of the source.
class TransformerNetwork : public Network {
 public:
  TransformerNetwork(ParameterCollection& parameters, unsigned source_word_count, unsigned target_word_count)
      : transformer_(std::format(R"({{"model_type": "generic", "vocabulary_size": {}, "hidden_size": {},
                                      "encoder_layer_count": 2, "decoder_layer_count": 2, "head_count": 4,
                                      "feed_forward_size": {}, "max_length": 65536}})",
                                 source_word_count + target_word_count, kEmbedding, 2 * kEmbedding),
                     parameters),
        target_word_count_(target_word_count) {
    transformer_.set_dropout(kTransformerDropout, kTransformerDropout);
  }

  void new_graph(ComputationGraph& graph) override { graph_ = &graph; }

  void encode(const WordIds& source) override {
    WordIds token_ids = source;
    for (unsigned& id : token_ids) id += target_word_count_;
    states_ = {transformer_.initial_state(*graph_, transformer_.encode(*graph_, token_ids))};
  }

  std::size_t add_word(std::size_t state_index, unsigned word) override {
    states_.push_back(states_[state_index].add_tokens(*graph_, {word}));
    return states_.size() - 1;
  }

  Expression get_log_distribution(std::size_t state_index) override {
    return log_softmax(pick_range(states_[state_index].logits(*graph_), 0, target_word_count_));
  }

  Expression compute_loss(const WordIds& source, const WordIds& target) override {
    encode(source);
    const WordIds inputs(target.begin(), target.end() - 1), labels(target.begin() + 1, target.end());
    const Expression logits = states_[0].add_tokens(*graph_, inputs).all_logits(*graph_);
    const Dim by_word({target_word_count_}, labels.size());
    return sum_batches(pickneglogsoftmax(reshape(pick_range(logits, 0, target_word_count_), by_word), labels));
  }

 private:
  TransformerBuilder transformer_;
  unsigned target_word_count_;
  ComputationGraph* graph_ = nullptr;
  std::vector<TransformerState> states_;
};

class Translator {
 public:
  using Example = Pair;
  static constexpr const char* kScoreName = "BLEU";

  static Pair parse(std::string line, bool with_target) {
    for (std::size_t at = 0; (at = line.find("\u00A0", at)) != std::string::npos;) line.replace(at, 2, "  ");
    std::vector<Sentence> sides;
    std::istringstream cells(line);
    for (std::string cell; std::getline(cells, cell, '\t');) {
      sides.emplace_back();
      std::istringstream words(cell);
      for (std::string word; words >> word;) word == "|||" ? (void)sides.emplace_back() : sides.back().push_back(word);
    }
    while (!sides.empty() && sides.back().empty()) sides.pop_back();
    if (sides.size() == 1 && !with_target) sides.emplace_back();
    if (sides.size() != 2) {
      throw app::BadLine("expected 2 columns with a tab or ||| between them, got " + std::to_string(sides.size()));
    }
    if (sides[0].empty()) throw app::BadLine("the source is empty");
    return {sides[0], sides[1]};
  }

  static void collect(const Pair& pair, app::Words& words) {
    for (const std::string& word : pair.source) words.inputs += word + ' ';
    for (const std::string& word : pair.target) words.outputs += word + ' ';
  }

  /// The corpus BLEU of the words as they are. Lengths of n-grams that no reference reaches are left out.
  static double score(const std::vector<Pair>& predictions, const std::vector<Pair>& truth) {
    double log_precision = 0, brevity = 1, orders = 0;
    for (int n = 1; n <= 4; ++n) {
      double matched = 0, predicted = 0, reference_count = 0;
      for (std::size_t i = 0; i < truth.size(); ++i) {
        const Sentence &ours = predictions[i].target, &theirs = truth[i].target;
        std::map<std::string, int> left;
        for (auto at = theirs.begin(); theirs.end() - at >= n; ++at, ++reference_count) ++left[join(at, at + n)];
        for (auto at = ours.begin(); ours.end() - at >= n; ++at, ++predicted) matched += left[join(at, at + n)]-- > 0;
      }
      if (reference_count == 0) break;
      if (matched == 0) return 0;
      if (n == 1) brevity = std::exp(std::min(0.0, 1 - reference_count / predicted));
      log_precision += std::log(matched / predicted);
      ++orders;
    }
    return 100 * brevity * std::exp(log_precision / orders);
  }

  Translator(ParameterCollection& parameters, app::Vocabulary source, app::Vocabulary target,
             const app::Options& options)
      : source_(std::move(source)), target_(std::move(target)), beam_width_(options.beam) {
    if (options.is_transformer) {
      network_ = std::make_unique<TransformerNetwork>(parameters, source_.size(), target_.size());
    } else {
      network_ = std::make_unique<LstmNetwork>(parameters, source_.size(), target_.size());
    }
  }

  void new_graph(ComputationGraph& graph) { network_->new_graph(graph); }

  Expression loss(const Pair& pair) {
    WordIds target{kBoundary};
    for (const std::string& word : pair.target) target.push_back(target_.number(word));
    target.push_back(kBoundary);
    return network_->compute_loss(convert_source(pair.source, kWordDropout), target);
  }

  /// Beam search. A hypothesis that ends gives up its place, and the one with the best score per word wins.
  void predict(Pair& pair) {
    network_->encode(convert_source(pair.source, 0));
    std::vector<Hypothesis> beam{{0, {kBoundary}}}, ended;
    const std::size_t longest = 3 * pair.source.size() + 10;
    while (!beam.empty()) {
      for (Hypothesis& next : extend(std::exchange(beam, {}), beam_width_ - ended.size())) {
        (next.words.back() == kBoundary || next.words.size() > longest ? ended : beam).push_back(std::move(next));
      }
    }
    const auto per_word = [](const Hypothesis& h) { return h.log_probability / (h.words.size() - 1); };
    pair.target.clear();
    for (const unsigned word : std::ranges::max_element(ended, {}, per_word)->words) {
      if (word != kBoundary) pair.target.push_back(target_.word(word));
    }
  }

 private:
  struct Hypothesis {
    /// Before the last word was read.
    std::size_t state_index;
    WordIds words;
    float log_probability = 0;
  };

  WordIds convert_source(const Sentence& source, float word_dropout) {
    WordIds ids;
    for (const std::string& word : source) ids.push_back(source_.number(word, word_dropout));
    return ids;
  }

  /// The `width` best hypotheses with one more word. The beam's steps run as one batch, at the first read of a value.
  std::vector<Hypothesis> extend(const std::vector<Hypothesis>& beam, std::size_t width) {
    std::vector<std::size_t> state_indices;
    std::vector<Expression> totals;
    for (const Hypothesis& hypothesis : beam) {
      state_indices.push_back(network_->add_word(hypothesis.state_index, hypothesis.words.back()));
      totals.push_back(network_->get_log_distribution(state_indices.back()) + hypothesis.log_probability);
    }
    const auto [best, places] = topk(concatenate(totals), std::min(width, beam.size() * target_.size()));
    const std::vector<float> log_probabilities = as_vector(best.value());
    std::vector<Hypothesis> longer;
    for (const unsigned place : as_index_vector(places.value())) {
      const unsigned parent = place / target_.size(), word = place % target_.size();
      longer.push_back({state_indices[parent], beam[parent].words, log_probabilities[longer.size()]});
      longer.back().words.push_back(word);
    }
    return longer;
  }

  app::Vocabulary source_, target_;
  unsigned beam_width_;
  std::unique_ptr<Network> network_;
};

}  // namespace

int main(int argc, char** argv) {
  return app::run<Translator>(argc, argv,
                              {.name = "translate",
                               .description = "Trains a translator on lines that have a source, a tab or |||, and a "
                                              "target.\nSpaces separate the words.",
                               .file = SAMPLES "/sample.tsv",
                               .epochs = 10,
                               .beam = 5,
                               .offers_transformer = true});
}
