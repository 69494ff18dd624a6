// The object behind a graph's handle.
#pragma once

#include <unordered_map>

#include "dynet/grad-check.h"
#include "src/views.h"

namespace dynet::capi {

/// A graph, with the borrowed handles that refer into it and the expression handles that it owns.
class GraphBox : public ComputationGraph {
 public:
  using ComputationGraph::ComputationGraph;
  ~GraphBox();

  /// The graph of an expression that the C interface made.
  static GraphBox& of(const Expression& expression);

  const dynetTensor_t* get_borrowed_value(const Expression& node);
  const dynetTensor_t* get_borrowed_gradient(const Expression& node);
  const dynetDim_t* get_borrowed_dim(const Expression& node);
  void clear_with_handles();
  void release_with_handles(const std::vector<Expression>& kept);
  void revert_with_handles();

  void set_owns_expressions(bool on) noexcept;
  /// Takes ownership of a new expression handle, if the graph owns its handles.
  void adopt_expression(Slot& slot) noexcept;

 private:
  using Tensors = std::unordered_map<VariableIndex, BorrowedHandle<const dynetTensor_t>>;
  static const dynetTensor_t* get_borrowed_view(Tensors& tensors, const Expression& node, Part part);
  void delete_borrowed_handles();
  /// Deletes the owned expression handles, or only the stale ones.
  void delete_owned_expressions(bool only_stale) noexcept;

  bool owns_expressions_ = false;
  /// The list of owned handles, newest first. It ends at `end_of_owned_`, so that no owned slot has a null link.
  Slot end_of_owned_;
  Slot* first_owned_ = &end_of_owned_;

  Tensors values_, gradients_;
  /// Nodes of one shape share one `Dim`.
  std::unordered_map<const Dim*, BorrowedHandle<const dynetDim_t>> dims_;
};

/// Deletes a graph, unless one of its own callbacks asks for it.
void delete_graph(dynetComputationGraph_t* handle, const char* name);

/// Adds a user-defined operation that runs C callbacks.
Expression apply_callbacks(const dynetCallbacks_t& callbacks, const std::string& name, const Dim& dim,
                           ExpressionList xs);

}  // namespace dynet::capi
