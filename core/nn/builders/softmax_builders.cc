// The standard softmax, and the one that the class-factored and hierarchical builders share.
#include <utility>

#include "dynet/cfsm-builder.h"
#include "model/collection.h"
#include "nn/builders/builder.h"
#include "nn/builders/clusters.h"
#include "runtime/random.h"

namespace dynet {
namespace {

using namespace detail;

constexpr float kLogProbabilityOfUnlisted = -10000;

void add_weights(ParameterCollection& model, unsigned rows, unsigned columns, bool bias, Parameter& w, Parameter& b) {
  w = model.add_parameters({rows, columns});
  if (bias) b = model.add_parameters({rows}, ParameterInitConst(0));
}

void append_weights(std::vector<Parameter>& parameters, const Parameter& w, const Parameter& b) {
  if (w.p) parameters.push_back(w);
  if (b.p) parameters.push_back(b);
}

ScoreNodes load_weights(ComputationGraph& graph, const Parameter& w, const Parameter& b, bool update) {
  return {load_parameter(graph, w, update), b.p ? load_parameter(graph, b, update) : Expression()};
}

Expression scores(const ScoreNodes& nodes, const Expression& rep) {
  return is_empty(nodes.b) ? nodes.w * rep : affine_transform({nodes.b, nodes.w, rep});
}

void check_single(const Expression& rep, const char* call) {
  const Dim& dim = dim_of(rep, call);
  require(dim.size() == dim.rows(), call, ": expected one vector, without a batch, got ", dim);
}

unsigned draw(const Expression& logits) {
  return static_cast<unsigned>(*draw_positions(logits.value(), 0, 1, "sample").v);
}

}  // namespace

std::unique_ptr<SoftmaxBuilder> SoftmaxBuilder::clone() const {
  auto made = checked_clone(*this, duplicate());
  made->leave_graph();
  return made;
}

// ---- Standard ----

StandardSoftmaxBuilder::StandardSoftmaxBuilder(unsigned rep_dim, unsigned num_classes, ParameterCollection& model,
                                               bool bias) {
  require(rep_dim > 0 && num_classes > 0, "StandardSoftmaxBuilder: expected positive sizes, got ", rep_dim,
          " for the input and ", num_classes, " classes");
  CollectionTransaction transaction(model.contents());
  local_model = model.add_subcollection("standard-softmax-builder");
  add_weights(local_model, num_classes, rep_dim, bias, w_, b_);
  transaction.commit();
}

StandardSoftmaxBuilder::StandardSoftmaxBuilder(const Parameter& w) : w_(w) {
  require(w.dim().nd <= 2 && w.dim().size() > 0, "StandardSoftmaxBuilder: expected a matrix, got ", w.dim());
  // If the root is gone, a collection of just these parameters stands in for it.
  if (auto root = detail::root_of(w.checked())) {
    local_model = ParameterCollection(std::move(root));
  } else {
    local_model.contents().dense.push_back(w.p.get_unexposed());
  }
}

StandardSoftmaxBuilder::StandardSoftmaxBuilder(const Parameter& w, const Parameter& b) : StandardSoftmaxBuilder(w) {
  require(b.dim().rows() == w.dim().rows() && b.dim().size() == w.dim().rows(),
          "StandardSoftmaxBuilder: expected a bias for each row of ", w.dim(), ", got ", b.dim());
  b_ = b;
  if (b.p != w.p && detail::root_of(w.checked()) == nullptr)
    local_model.contents().dense.push_back(b.p.get_unexposed());
}

void StandardSoftmaxBuilder::new_graph(ComputationGraph& graph, bool update) {
  require(w_.p != nullptr, "new_graph: the builder has no parameters: it was default-constructed");
  nodes_ = compose(graph.contents(), [&] { return load_weights(graph, w_, b_, update); });
}

std::vector<Expression> StandardSoftmaxBuilder::live_expressions() const {
  builder_graph(nodes_.w, "live_expressions");
  return only_live({nodes_.w, nodes_.b});
}

std::vector<Parameter> StandardSoftmaxBuilder::get_parameters() const {
  std::vector<Parameter> parameters;
  append_weights(parameters, w_, b_);
  return parameters;
}

template <class Finish>
auto StandardSoftmaxBuilder::with_logits(const Expression& rep, const char* call, const Finish& finish) const
    -> decltype(finish(rep)) {
  return compose(builder_graph(nodes_.w, call).contents(), [&] { return finish(scores(nodes_, rep)); });
}

Expression StandardSoftmaxBuilder::neg_log_softmax(const Expression& rep, unsigned label) {
  return with_logits(rep, "neg_log_softmax", [&](const Expression& x) { return pickneglogsoftmax(x, label); });
}

Expression StandardSoftmaxBuilder::neg_log_softmax(const Expression& rep, const std::vector<unsigned>& labels) {
  return with_logits(rep, "neg_log_softmax", [&](const Expression& x) { return pickneglogsoftmax(x, labels); });
}

unsigned StandardSoftmaxBuilder::sample(const Expression& rep) {
  check_single(rep, "sample");
  return with_logits(rep, "sample", draw);
}

Expression StandardSoftmaxBuilder::full_log_distribution(const Expression& rep) {
  return with_logits(rep, "full_log_distribution", [](const Expression& x) { return log_softmax(x); });
}

Expression StandardSoftmaxBuilder::full_logits(const Expression& rep) {
  return with_logits(rep, "full_logits", [](const Expression& x) { return x; });
}

// ---- Factored ----

namespace detail {

FactoredSoftmaxBuilder::FactoredSoftmaxBuilder(Factoring factoring, unsigned rep_dim, const std::string& cluster_file,
                                               Dict& words, ParameterCollection& model, bool bias)
    : rep_dim_(rep_dim) {
  TextFile file(cluster_file, get_class_name(factoring));
  create(factoring, file, words, model, bias);
}

FactoredSoftmaxBuilder::FactoredSoftmaxBuilder(Factoring factoring, unsigned rep_dim, std::istream& clusters,
                                               Dict& words, ParameterCollection& model, bool bias)
    : rep_dim_(rep_dim) {
  TextFile file(clusters, get_class_name(factoring), "clusters");
  create(factoring, file, words, model, bias);
}

const char* FactoredSoftmaxBuilder::get_class_name(Factoring factoring) {
  return factoring == Factoring::Classes ? "ClassFactoredSoftmaxBuilder" : "HierarchicalSoftmaxBuilder";
}

void FactoredSoftmaxBuilder::create(Factoring factoring, TextFile& clusters, Dict& words, ParameterCollection& model,
                                    bool bias) {
  const bool by_class = factoring == Factoring::Classes;
  require(rep_dim_ > 0, get_class_name(factoring), ": the size of the input is 0");
  Dict extended = words;
  auto tree = std::make_shared<ClusterTree>((by_class ? read_classes : read_hierarchy)(clusters, extended));
  nodes_.resize(tree->decisions.size());

  CollectionTransaction transaction(model.contents());
  local_model = model.add_subcollection(by_class ? "class-factored-softmax-builder" : "hsm-builder");
  // Depth first, as model files expect.
  for (std::vector<unsigned> pending{0}; !pending.empty();) {
    Decision& decision = tree->decisions[pending.back()];
    pending.pop_back();
    const auto count = static_cast<unsigned>(decision.outcomes.size());
    if (count > 1 || (by_class && !decision.ends_in_words)) {
      add_weights(local_model, count == 2 && !by_class ? 1 : count, rep_dim_, bias, decision.w, decision.b);
    }
    if (!decision.ends_in_words) pending.insert(pending.end(), decision.outcomes.rbegin(), decision.outcomes.rend());
  }
  transaction.commit();
  tree_ = std::move(tree);
  words = std::move(extended);
}

const ClusterTree& FactoredSoftmaxBuilder::get_cluster_tree() const {
  require(tree_ != nullptr, "the builder has no parameters: it was default-constructed");
  return *tree_;
}

std::vector<Parameter> FactoredSoftmaxBuilder::get_parameters() const {
  std::vector<Parameter> parameters;
  for (const Decision& decision : get_cluster_tree().decisions) append_weights(parameters, decision.w, decision.b);
  return parameters;
}

void FactoredSoftmaxBuilder::new_graph(ComputationGraph& graph, bool update) {
  require(tree_ != nullptr, "new_graph: the builder has no parameters: it was default-constructed");
  zero_ = zeros(graph, {1});
  update_ = update;
  for (const unsigned decision : loaded_) nodes_[decision] = {};
  loaded_.clear();
}

/// Parameters that a release removes enter the graph again when they are needed.
std::vector<Expression> FactoredSoftmaxBuilder::live_expressions() const {
  builder_graph(zero_, "live_expressions");
  return {zero_};
}

Graph& FactoredSoftmaxBuilder::graph_for(const Expression& rep, const char* call) const {
  Graph& graph = builder_graph(zero_, call).contents();
  check_vector_in(graph, rep, rep_dim_, call);
  return graph;
}

const ScoreNodes& FactoredSoftmaxBuilder::nodes_of(unsigned decision) {
  ScoreNodes& nodes = nodes_[decision];
  const bool is_new = is_empty(nodes.w);
  if (is_new) loaded_.push_back(decision);
  // A revert, a release or a call that failed may have removed them.
  if (is_new || nodes.w.is_stale() || (!is_empty(nodes.b) && nodes.b.is_stale())) {
    nodes = load_weights(*zero_.pg, tree_->decisions[decision].w, tree_->decisions[decision].b, update_);
  }
  return nodes;
}

void FactoredSoftmaxBuilder::initialize_expressions() {
  compose(builder_graph(zero_, "initialize_expressions").contents(), [&] {
    for (unsigned decision = 0; decision < nodes_.size(); ++decision) {
      if (tree_->decisions[decision].w.p) nodes_of(decision);
    }
  });
}

Expression FactoredSoftmaxBuilder::logits(unsigned decision, const Expression& rep) {
  const Decision& at = tree_->decisions[decision];
  if (!at.w.p) return zeros(*zero_.pg, Dim({1}, rep.dim().bd));
  const Expression result = scores(nodes_of(decision), rep);
  return result.dim().rows() < at.outcomes.size() ? concatenate({result, zero_}) : result;
}

unsigned FactoredSoftmaxBuilder::decision_after(unsigned choice, const char* call) const {
  builder_graph(zero_, call);
  const std::vector<unsigned>& outcomes = tree_->decisions[0].outcomes;
  require(choice < outcomes.size(), call, ": there is no class ", choice, "; there are ", outcomes.size());
  return outcomes[choice];
}

Expression FactoredSoftmaxBuilder::scores_of(unsigned decision, const Expression& rep, bool normalised,
                                             const char* call) {
  return compose(graph_for(rep, call), [&] {
    const Expression result = logits(decision, rep);
    return normalised ? log_softmax(result) : result;
  });
}

Expression FactoredSoftmaxBuilder::path_loss(unsigned word, const Expression& rep) {
  require(word < tree_->words.size() && tree_->words[word].exists(), "neg_log_softmax: word ", word,
          " is not in the cluster file");
  Expression loss;
  for (Choice at = tree_->words[word]; at.exists(); at = tree_->decisions[at.decision].from) {
    if (!tree_->decisions[at.decision].w.p) continue;
    const Expression term = pickneglogsoftmax(logits(at.decision, rep), at.index);
    loss = is_empty(loss) ? term : loss + term;
  }
  return is_empty(loss) ? zero_ : loss;
}

Expression FactoredSoftmaxBuilder::neg_log_softmax(const Expression& rep, unsigned word) {
  const char* call = "neg_log_softmax";
  Graph& graph = graph_for(rep, call);
  check_single(rep, call);
  return compose(graph, [&] { return path_loss(word, rep); });
}

Expression FactoredSoftmaxBuilder::neg_log_softmax(const Expression& rep, const std::vector<unsigned>& words) {
  const char* call = "neg_log_softmax";
  Graph& graph = graph_for(rep, call);
  require(words.size() == rep.dim().bd, call, ": expected a word for each batch element of ", rep.dim(), ", got ",
          words.size());
  // Members part ways down the tree. The planner makes one product of those that meet the same decision.
  return compose(graph, [&] {
    std::vector<Expression> losses;
    losses.reserve(words.size());
    for (unsigned member = 0; member < words.size(); ++member) {
      losses.push_back(path_loss(words[member], pick_batch_elem(rep, member)));
    }
    return concatenate_to_batch(losses);
  });
}

unsigned FactoredSoftmaxBuilder::sample(const Expression& rep) {
  Graph& graph = graph_for(rep, "sample");
  check_single(rep, "sample");
  return compose(graph, [&] {
    for (unsigned at = 0;;) {
      const Decision& decision = tree_->decisions[at];
      at = decision.outcomes[decision.w.p ? draw(logits(at, rep)) : 0];
      if (decision.ends_in_words) return at;
    }
  });
}

Expression FactoredSoftmaxBuilder::full_log_distribution(const Expression& rep) {
  return compose(graph_for(rep, "full_log_distribution"), [&] {
    // By decision: the log-probability of reaching each outcome, and for words their first row in the stacked parts.
    std::vector<Expression> reached;
    std::vector<unsigned> first_row(nodes_.size());
    std::vector<Expression> parts{constant(*zero_.pg, {1}, kLogProbabilityOfUnlisted)};
    for (unsigned at = 0, rows = 1; at < nodes_.size(); ++at) {
      const Decision& decision = tree_->decisions[at];
      const auto [parent, index] = decision.from;
      if (!decision.from.exists()) {
        reached.push_back(log_softmax(logits(at, rep)));
      } else {
        const Expression so_far = pick_range(reached[parent], index, index + 1);
        reached.push_back(decision.w.p ? log_softmax(logits(at, rep)) + so_far : so_far);
      }
      if (!decision.ends_in_words) continue;
      parts.push_back(reached.back());
      first_row[at] = std::exchange(rows, rows + static_cast<unsigned>(decision.outcomes.size()));
    }
    std::vector<unsigned> row_of_word;
    row_of_word.reserve(tree_->words.size());
    for (const Choice& word : tree_->words)
      row_of_word.push_back(word.exists() ? first_row[word.decision] + word.index : 0);
    return select_rows(concatenate(parts), row_of_word);
  });
}

}  // namespace detail
}  // namespace dynet
