// Output layers: the softmax over all classes, and the one that first picks a class of words.
#pragma once

#include <istream>
#include <memory>
#include <string>
#include <vector>

#include "dynet/dict.h"
#include "dynet/expr.h"

namespace dynet {

/// Turns a vector `rep` into a distribution over classes. Call `new_graph` first.
class DYNET_API SoftmaxBuilder {
 public:
  virtual ~SoftmaxBuilder() = default;

  /// Without `update`, the parameters enter the graph as constants.
  virtual void new_graph(ComputationGraph& graph, bool update = true) = 0;
  /// The negative log-probability of a class.
  virtual Expression neg_log_softmax(const Expression& rep, unsigned label) = 0;
  /// One class per batch member.
  virtual Expression neg_log_softmax(const Expression& rep, const std::vector<unsigned>& labels) = 0;
  /// Evaluates the graph and draws a class with `rand01`.
  virtual unsigned sample(const Expression& rep) = 0;
  /// The log-probability of every class.
  virtual Expression full_log_distribution(const Expression& rep) = 0;
  /// Scores whose softmax is the distribution.
  virtual Expression full_logits(const Expression& rep) = 0;
  virtual ParameterCollection& get_parameter_collection() { return local_model; }
  /// Each matrix, followed by its bias if it has one.
  virtual std::vector<Parameter> get_parameters() const { return {}; }
  /// A builder with the same parameters that is in no graph yet, as another thread needs one.
  std::unique_ptr<SoftmaxBuilder> clone() const;
  /// What the builder needs to go on after the graph's `release_except`.
  virtual std::vector<Expression> live_expressions() const { return {}; }

 protected:
  /// For `clone`: a copy of the subclass, and making it forget its graph.
  virtual SoftmaxBuilder* duplicate() const { return nullptr; }
  virtual void leave_graph() {}

  ParameterCollection local_model;
};

namespace detail {
/// The nodes of a matrix and of its bias, which may be empty.
struct ScoreNodes {
  Expression w, b;
};
}  // namespace detail

/// The softmax of `W * rep + b`.
class DYNET_API StandardSoftmaxBuilder : public SoftmaxBuilder {
 public:
  StandardSoftmaxBuilder() = default;
  StandardSoftmaxBuilder(unsigned rep_dim, unsigned num_classes, ParameterCollection& model, bool bias = true);
  /// Both share the parameters.
  StandardSoftmaxBuilder(const Parameter& w, const Parameter& b);
  StandardSoftmaxBuilder(const Parameter& w);

  void new_graph(ComputationGraph& graph, bool update = true) override;
  Expression neg_log_softmax(const Expression& rep, unsigned label) override;
  Expression neg_log_softmax(const Expression& rep, const std::vector<unsigned>& labels) override;
  unsigned sample(const Expression& rep) override;
  Expression full_log_distribution(const Expression& rep) override;
  Expression full_logits(const Expression& rep) override;
  std::vector<Expression> live_expressions() const override;
  std::vector<Parameter> get_parameters() const override;

 protected:
  SoftmaxBuilder* duplicate() const override { return new StandardSoftmaxBuilder(*this); }
  void leave_graph() override { nodes_ = {}; }

 private:
  template <class Finish>
  auto with_logits(const Expression& rep, const char* call, const Finish& finish) const -> decltype(finish(rep));

  Parameter w_, b_;
  detail::ScoreNodes nodes_;
};

namespace detail {
struct ClusterTree;
class TextFile;

/// The softmaxes that reach a word by a series of decisions. Its classes are the ids of a `Dict`. A decision's
/// parameters enter the graph when it is first needed.
class DYNET_API FactoredSoftmaxBuilder : public SoftmaxBuilder {
 public:
  void new_graph(ComputationGraph& graph, bool update = true) override;
  Expression neg_log_softmax(const Expression& rep, unsigned word) override;
  Expression neg_log_softmax(const Expression& rep, const std::vector<unsigned>& words) override;
  unsigned sample(const Expression& rep) override;
  /// A word that the `Dict` had and the file did not gets -10000.
  Expression full_log_distribution(const Expression& rep) override;
  Expression full_logits(const Expression& rep) override { return full_log_distribution(rep); }
  std::vector<Expression> live_expressions() const override;
  /// Puts all parameters into the graph now.
  void initialize_expressions();
  std::vector<Parameter> get_parameters() const override;
  const ClusterTree& get_cluster_tree() const;
  unsigned get_input_dim() const { return rep_dim_; }

 protected:
  enum class Factoring { Classes, Hierarchy };

  FactoredSoftmaxBuilder() = default;
  FactoredSoftmaxBuilder(Factoring factoring, unsigned rep_dim, const std::string& cluster_file, Dict& words,
                         ParameterCollection& model, bool bias);
  FactoredSoftmaxBuilder(Factoring factoring, unsigned rep_dim, std::istream& clusters, Dict& words,
                         ParameterCollection& model, bool bias);

  void leave_graph() override { zero_ = {}; }
  /// The scores, or log-probabilities, of one decision. Decision 0 is the first, and `decision_after` gives those that
  /// follow it.
  Expression scores_of(unsigned decision, const Expression& rep, bool normalised, const char* call);
  unsigned decision_after(unsigned choice, const char* call) const;

 private:
  static const char* get_class_name(Factoring factoring);
  void create(Factoring factoring, TextFile& clusters, Dict& words, ParameterCollection& model, bool bias);
  Graph& graph_for(const Expression& rep, const char* call) const;
  const ScoreNodes& nodes_of(unsigned decision);
  Expression logits(unsigned decision, const Expression& rep);
  Expression path_loss(unsigned word, const Expression& rep);

  std::shared_ptr<const ClusterTree> tree_;
  unsigned rep_dim_ = 0;
  bool update_ = true;
  /// The score of a second choice out of two. It goes stale with the graph.
  Expression zero_;
  /// By decision, and the decisions that have an entry.
  std::vector<ScoreNodes> nodes_;
  std::vector<unsigned> loaded_;
};
}  // namespace detail

/// p(word) = p(class) * p(word | class). Each line of the cluster file is a class and a word; new words join `words`.
class DYNET_API ClassFactoredSoftmaxBuilder : public detail::FactoredSoftmaxBuilder {
 public:
  ClassFactoredSoftmaxBuilder() = default;
  ClassFactoredSoftmaxBuilder(unsigned rep_dim, const std::string& cluster_file, Dict& words,
                              ParameterCollection& model, bool bias = true)
      : FactoredSoftmaxBuilder(Factoring::Classes, rep_dim, cluster_file, words, model, bias) {}
  ClassFactoredSoftmaxBuilder(unsigned rep_dim, std::istream& clusters, Dict& words, ParameterCollection& model,
                              bool bias = true)
      : FactoredSoftmaxBuilder(Factoring::Classes, rep_dim, clusters, words, model, bias) {}

  /// Over the classes, in order of first appearance.
  Expression class_logits(const Expression& rep) { return scores_of(0, rep, false, "class_logits"); }
  Expression class_log_distribution(const Expression& rep) { return scores_of(0, rep, true, "class_log_distribution"); }
  /// Over the words of one class, in the file's order.
  Expression subclass_logits(const Expression& rep, unsigned cluster) {
    return scores_in(cluster, rep, false, "subclass_logits");
  }
  Expression subclass_log_distribution(const Expression& rep, unsigned cluster) {
    return scores_in(cluster, rep, true, "subclass_log_distribution");
  }

 protected:
  SoftmaxBuilder* duplicate() const override { return new ClassFactoredSoftmaxBuilder(*this); }

 private:
  Expression scores_in(unsigned cluster, const Expression& rep, bool normalised, const char* call) {
    return scores_of(decision_after(cluster, call), rep, normalised, call);
  }
};

}  // namespace dynet
