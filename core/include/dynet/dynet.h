// The computation graph, and expressions, which name its nodes.
#pragma once

#include <cstdint>
#include <cstring>
#include <iostream>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

#include "dynet/devices.h"
#include "dynet/dim.h"
#include "dynet/except.h"
#include "dynet/execution-context.h"
#include "dynet/globals.h"
#include "dynet/init.h"
#include "dynet/model.h"
#include "dynet/tensor.h"

namespace dynet {

namespace detail {
class Graph;
}

typedef unsigned VariableIndex;
class ComputationGraph;

/// Becomes stale, which is an error to use, when its node is removed by `clear`, `revert`, `release_except` or
/// the graph's end.
struct DYNET_API Expression {
  Expression() = default;
  Expression(ComputationGraph* graph, VariableIndex node);

  /// Evaluates the graph up to this node if need be.
  DYNET_NO_DANGLING const Tensor& value() const;
  DYNET_NO_DANGLING const Tensor& gradient() const;
  const Dim& dim() const;
  bool is_stale() const;
  std::string get_device_name() const;

  ComputationGraph* pg = nullptr;
  VariableIndex i = 0;
  unsigned graph_id = 0;
  /// Outlives `pg`, so that staleness can be checked without touching a destroyed graph.
  detail::Graph* owner = nullptr;
  std::uint64_t serial = 0;
};

/// Adding a node checks shapes and computes nothing. Any number of graphs may be alive, each used by one thread at a
/// time. A returned tensor stays valid until `forward`, `invalidate`, `revert`, `release_except`, `clear` or the
/// graph's end.
class DYNET_API ComputationGraph {
 public:
  ComputationGraph();
  explicit ComputationGraph(bool batched);
  explicit ComputationGraph(const ExecutionContext& context);
  ComputationGraph(const ComputationGraph&) = delete;
  ComputationGraph& operator=(const ComputationGraph&) = delete;
  ~ComputationGraph();

  /// Adds the operation `Function` of dynet/nodes.h on the nodes with these indices, and returns the result's index.
  template <class Function, class IndexRange = std::initializer_list<VariableIndex>>
  VariableIndex add_function(const IndexRange& arguments) {
    std::vector<Expression> operands;
    operands.reserve(arguments.size());
    for (const VariableIndex argument : arguments) operands.emplace_back(this, argument);
    return Function::add_node(operands).i;
  }

  /// Forgets all results, then evaluates every node up to `last`.
  const Tensor& forward(const Expression& last) { return forward(index_of(last)); }
  const Tensor& forward(VariableIndex last);
  /// Evaluates the nodes up to `last` that have no value yet.
  const Tensor& incremental_forward(const Expression& last) { return get_value(last); }
  const Tensor& incremental_forward(VariableIndex last) { return get_value(last); }
  const Tensor& get_value(const Expression& node) { return get_value(index_of(node)); }
  const Tensor& get_value(VariableIndex node);

  /// Adds the gradient of the scalar `last` to the parameters' gradients. With `full`, inputs get gradients too.
  void backward(const Expression& last, bool full = false) { backward(index_of(last), full); }
  void backward(VariableIndex last, bool full = false);
  const Tensor& get_gradient(const Expression& node) { return get_gradient(index_of(node)); }
  const Tensor& get_gradient(VariableIndex node);

  /// Forgets all values and gradients.
  void invalidate();
  /// Removes all nodes.
  void clear();
  /// Evaluates the graph and remembers its size; `revert` removes the nodes added since.
  void checkpoint();
  void revert();
  /// Evaluates the kept expressions and removes every other node, so that a long decode runs in bounded memory. They
  /// become constants, except that a parameter stays one. Their node numbers change, and their field `i` does not.
  void release_except(const std::vector<Expression>& kept);
  /// In inference mode, evaluation keeps nothing for a backward pass, and `backward` is an error. `clear` leaves it on.
  void set_inference(bool on);
  bool is_inference() const;

  /// Evaluates each node as it is added.
  void set_immediate_compute(bool on);
  /// Makes a NaN or an infinity an error that names the operation where it began: in the loss or any gradient of a
  /// backward pass, and under immediate compute in any new node.
  void set_check_validity(bool on);
  /// Writes the graph to standard error in Graphviz's language.
  void print_graphviz() const;
  /// Lists the instructions by which the nodes so far were evaluated.
  std::string describe_plan() const;
  /// Evaluates the graph and lists its nodes in a file, or on standard output if `filename` is empty.
  void dump(const std::string& filename, bool show_values, bool show_gradients, bool nan_check_only);

  const Dim& get_dimension(VariableIndex node) const;
  unsigned get_id() const;

  /// Nodes are not objects here. This stands in for DyNet's list of them in `nodes[i]->dim` and `nodes.size()`.
  class DYNET_API Nodes {
   public:
    struct Entry {
      const Entry* operator->() const { return this; }
      const Dim& dim;
    };

    explicit Nodes(ComputationGraph& graph) : graph_(graph) {}
    Entry operator[](VariableIndex node) const { return {graph_.get_dimension(node)}; }
    std::size_t size() const;

   private:
    const ComputationGraph& graph_;
  };
  const Nodes nodes{*this};

  detail::Graph& contents() const { return *contents_; }

 private:
  VariableIndex index_of(const Expression& expression) const;

  detail::Graph* contents_;
};

}  // namespace dynet
