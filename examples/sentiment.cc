// A sentiment classifier: a Tree-LSTM over a sentence's parse, which rates each phrase from 0 (worst) to 4 (best).
#include <dynet/cfsm-builder.h>
#include <dynet/treelstm.h>

#include <cctype>

#include "common/app.h"

using namespace dynet;

namespace {

constexpr unsigned kEmbedding = 96, kHidden = 48, kClasses = 5;
constexpr float kDropout = 0.5F, kWordDropout = 0.15F;
/// The root is one node of dozens, and the one that users ask about.
constexpr float kRootWeight = 3;

struct Node {
  std::string label, word;
  std::vector<int> children;
  /// The closing brackets that follow the word.
  unsigned closed = 0;

  bool is_rated() const { return label.size() == 1 && label >= "0" && label <= "4"; }
  std::string lowercase() const {
    std::string text = word;
    for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return text;
  }
};

/// In the order of their opening brackets, so the root is first and children follow their parent.
struct Tree : std::vector<Node> {};

std::ostream& operator<<(std::ostream& out, const Tree& tree) {
  for (const Node& node : tree) {
    out << '(' << node.label << ' ' << node.word << std::string(node.closed, ')');
    if (node.closed > 0 && &node != &tree.back()) out << ' ';
  }
  return out;
}

class Sentiment {
 public:
  using Example = Tree;
  static constexpr const char* kScoreName = "root accuracy";

  static Tree parse(const std::string& line, bool with_labels) {
    std::string spaced;
    for (const char c : line) spaced += c == '(' || c == ')' ? std::string{' ', c, ' '} : std::string{c};
    std::istringstream tokens(spaced);
    Tree tree;
    std::vector<int> open;
    for (std::string token; tokens >> token;) {
      if (open.empty() && (!tree.empty() || token != "(")) {
        throw app::BadLine("expected one tree in brackets, got '" + token + "' outside");
      }
      Node* node = open.empty() ? nullptr : &tree[open.back()];
      if (token == ")") {
        if (node->word.empty() && node->children.empty()) throw app::BadLine("a phrase needs a label and a word");
        if (with_labels && !node->is_rated() && (node->label != "_" || open.size() == 1)) {
          throw app::BadLine("expected a label from 0 to 4, or _ below the root, got '" + node->label + "'");
        }
        ++tree.back().closed;
        open.pop_back();
      } else if (node && (!node->word.empty() || (token != "(" && !node->children.empty()))) {
        throw app::BadLine("a phrase has either one word or phrases, got '" + token + "' too");
      } else if (token == "(") {
        if (node) node->children.push_back(tree.size());
        open.push_back(tree.size());
        tree.emplace_back();
      } else {
        (node->label.empty() ? node->label : node->word) = token;
      }
    }
    if (!open.empty()) throw app::BadLine("the line ends inside the tree");
    return tree;
  }

  static void collect(const Tree& tree, app::Words& words) {
    for (const Node& node : tree) words.inputs += node.lowercase() + ' ';
  }

  static double score(const std::vector<Tree>& predictions, const std::vector<Tree>& truth) {
    double right = 0;
    for (std::size_t i = 0; i < truth.size(); ++i) right += predictions[i][0].label == truth[i][0].label;
    return 100 * right / truth.size();
  }

  Sentiment(ParameterCollection& parameters, app::Vocabulary words, const app::Vocabulary&, const app::Options&)
      : words_(std::move(words)),
        embeddings_(parameters.add_lookup_parameters(words_.size(), {kEmbedding}, ParameterInitUniform(0.05F))),
        lstm_(/*N=*/2, /*layers=*/1, kEmbedding, kHidden, parameters),
        output_(kHidden, kClasses, parameters) {}

  void new_graph(ComputationGraph& graph) {
    graph_ = &graph;
    lstm_.new_graph(graph);
    output_.new_graph(graph);
  }

  Expression loss(const Tree& tree) {
    const std::vector<Expression> states = encode(tree, /*training=*/true);
    std::vector<Expression> losses;
    for (std::size_t i = 0; i < tree.size(); ++i) {
      if (tree[i].is_rated()) losses.push_back(output_.neg_log_softmax(states[i], std::stoul(tree[i].label)));
    }
    losses.front() = kRootWeight * losses.front();
    return sum(losses);
  }

  void predict(Tree& tree) {
    const Expression scores = output_.full_logits(concatenate_to_batch(encode(tree, /*training=*/false)));
    const std::vector<unsigned> best = as_index_vector(topk_indices(scores, 1).value());
    for (std::size_t i = 0; i < tree.size(); ++i) tree[i].label = std::to_string(best[i]);
  }

 private:
  /// A state for each node.
  std::vector<Expression> encode(const Tree& tree, bool training) {
    const auto noisy = [&](const Expression& x) { return training ? dropout(x, kDropout) : x; };
    const Expression no_word = zeros(*graph_, {kEmbedding});
    std::vector<Expression> states(tree.size());
    lstm_.start_new_sequence();
    lstm_.set_num_elements(tree.size());
    for (int i = std::ssize(tree) - 1; i >= 0; --i) {
      Expression input = no_word;
      if (tree[i].children.empty()) {
        input = noisy(lookup(*graph_, embeddings_, words_.number(tree[i].lowercase(), training ? kWordDropout : 0)));
      }
      states[i] = lstm_.add_input(i, tree[i].children, input);
    }
    return states;
  }

  app::Vocabulary words_;
  LookupParameter embeddings_;
  NaryTreeLSTMBuilder lstm_;
  StandardSoftmaxBuilder output_;
  ComputationGraph* graph_ = nullptr;
};

}  // namespace

int main(int argc, char** argv) {
  return app::run<Sentiment>(argc, argv,
                             {.name = "sentiment",
                              .description = "Trains a sentiment classifier on a tree per line, such as "
                                             "(3 (2 a) (3 (3 fine) (2 film))).\nThe labels go from 0 to 4.",
                              .file = SAMPLES "/sample.trees",
                              .epochs = 10});
}
