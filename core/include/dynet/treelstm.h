// LSTMs over trees. They ignore dropout.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "dynet/lstm.h"

namespace dynet {

/// Call `new_graph`, then `start_new_sequence` for each tree, then `add_input` for each node, children first. The calls
/// that step through a sequence or name its states throw `std::runtime_error`.
struct DYNET_API TreeLSTMBuilder : RNNBuilder {
  using RNNBuilder::add_input;
  /// Returns the node's output. Ids count up from 0.
  Expression add_input(int id, const std::vector<int>& children, const Expression& x);
  /// Lets the current tree use the ids below `count`, in any order.
  void set_num_elements(int count);

  /// Forgets all nodes but the one added last and those whose ids are in `keep`. Returns `live_expressions()`.
  std::vector<Expression> forget_history(const std::vector<RNNPointer>& keep = {}) override;
  std::vector<Expression> live_expressions() const override;

  unsigned num_h0_components() const override;
  void copy(const RNNBuilder& other) override;

 protected:
  /// The sequential builders that read a node's children. Either may be null.
  using Readers = std::array<RNNBuilder*, 2>;

  TreeLSTMBuilder() = default;
  TreeLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim);

  virtual Readers readers() { return {}; }
  /// Fills `states`, which has an entry per layer. The last one's `h` is the output.
  virtual void add_node(const Expression& x, const std::vector<const LayerState*>& children, LayerState* states) = 0;
  void load_parameters(ComputationGraph& graph, bool update) override;
  void enter_graph(bool update) noexcept override;
  void end_sequence() noexcept override;
  void start(const std::vector<Expression>& initial) override;
  /// The last output of `lstm` over `x`, then the children's outputs.
  Expression read(RNNBuilder& lstm, const Expression& x, const std::vector<const LayerState*>& children,
                  bool backwards) const;

 private:
  LayerState step(const Step& in) override;
  [[noreturn]] void throw_no_sequence_error(const char* call) const override;
  /// Throws unless a tree has been started.
  ComputationGraph& graph_of_tree(const char* call) const;
  /// Where a node's states start in `nodes_`. An error calls it `role`.
  std::size_t place_of_node(int id, const char* role, const char* call) const;
  /// Before the lists of nodes grow, drops those that a revert has removed or whose ids were used again.
  void drop_removed_nodes();

  bool started_ = false;
  /// -1 unless `set_num_elements` was called.
  int id_limit_ = -1;
  /// By id, where the node's states start in `nodes_`.
  std::vector<std::size_t> places_;
  /// The nodes that are remembered, in the order in which they were added: `layers` states and an id for each.
  std::vector<LayerState> nodes_;
  std::vector<int> ids_;
  /// Kept for its capacity.
  std::vector<const LayerState*> children_;
};

/// The tree LSTM with weights for each of `N` child positions; later children share the last. Per layer, `params` has W
/// and b for the input, forget and output gates and the candidate.
struct DYNET_API NaryTreeLSTMBuilder : TreeLSTMBuilder {
  NaryTreeLSTMBuilder() = default;
  explicit NaryTreeLSTMBuilder(unsigned N, unsigned layers, unsigned input_dim, unsigned hidden_dim,
                               ParameterCollection& model);

  void copy(const RNNBuilder& other) override;

  /// Per layer: the tables of matrices U and P for each gate, then U for the candidate.
  std::vector<std::vector<LookupParameter>> lparams;
  unsigned N = 0;

 protected:
  RNNBuilder* duplicate() const override { return new NaryTreeLSTMBuilder(*this); }
  void load_parameters(ComputationGraph& graph, bool update) override;
  void enter_graph(bool update) noexcept override;
  void start(const std::vector<Expression>& initial) override;
  void add_node(const Expression& x, const std::vector<const LayerState*>& children, LayerState* states) override;

 private:
  /// A table's rows enter the graph when they are first used, so that a trainer visits only those.
  struct LoadedTable {
    LookupParameter table;
    std::vector<Expression> rows;
  };

  const Expression& matrix(unsigned layer, unsigned table, unsigned row);
  void group_children(unsigned layer, const std::vector<const LayerState*>& children);
  LayerState cell(unsigned layer, const Expression& x);

  bool update_ = true;
  std::vector<LoadedTable> loaded_;
  /// The children's states by position, and a list of operands. Both are kept for their capacity.
  std::vector<LayerState> positions_;
  std::vector<Expression> terms_;
};

/// A node's output is an LSTM's last over the node's input, then its children's outputs.
struct DYNET_API UnidirectionalTreeLSTMBuilder : TreeLSTMBuilder {
  UnidirectionalTreeLSTMBuilder() = default;
  explicit UnidirectionalTreeLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim,
                                         ParameterCollection& model);

  LSTMBuilder node_builder;

 protected:
  RNNBuilder* duplicate() const override { return new UnidirectionalTreeLSTMBuilder(*this); }
  Readers readers() override { return {{&node_builder, nullptr}}; }
  void add_node(const Expression& x, const std::vector<const LayerState*>& children, LayerState* states) override;
};

/// The same with two LSTMs of half the size, whose outputs are stacked. The second reads the children backwards.
struct DYNET_API BidirectionalTreeLSTMBuilder : TreeLSTMBuilder {
  BidirectionalTreeLSTMBuilder() = default;
  explicit BidirectionalTreeLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim,
                                        ParameterCollection& model);

  LSTMBuilder fwd_node_builder, rev_node_builder;

 protected:
  RNNBuilder* duplicate() const override { return new BidirectionalTreeLSTMBuilder(*this); }
  Readers readers() override { return {{&fwd_node_builder, &rev_node_builder}}; }
  void add_node(const Expression& x, const std::vector<const LayerState*>& children, LayerState* states) override;
};

}  // namespace dynet
