// `Expression`, and the base classes of the parameters, which are expressions that put themselves into any graph.
#pragma once

#include "graph.h"
#include "handle.h"

namespace dynet::python {

using Node = const dynetExpression_t*;

struct Expression {
  PyObject base;
  /// Null in a placeholder. A parameter only borrows it from the graph whose `cache_version` is `version`.
  dynetExpression_t* node;
  Version version;
};

inline Expression& as_expression(PyObject* object) { return *reinterpret_cast<Expression*>(object); }

/// `Expression`, and the subclasses whose nodes can be given new data.
struct ExpressionTypes {
  PyTypeObject *plain, *scalar, *vector, *tensor, *sparse, *lookup, *lookup_batch, *pick, *pick_batch;
};
extern ExpressionTypes expression_types;

inline bool is_expression(PyObject* object) { return PyObject_TypeCheck(object, expression_types.plain); }

/// Owns a node of `graph`, even if the object cannot be made.
Ref wrap(const Graph& graph, dynetExpression_t* node, PyTypeObject* type = expression_types.plain);

/// Adds a node by `apply(arguments..., &node)`.
template <class Apply, class... Arguments>
Ref add(const Graph& graph, Apply apply, Arguments... arguments) {
  return wrap(graph, get<dynetExpression_t*>(apply, arguments...));
}

/// `read` follows the two-call protocol.
template <class Read>
Ref read_expressions(const Graph& graph, const Read& read) {
  return read_handles<dynetExpression_t, dynetDeleteExpression>(
      read, [&](dynetExpression_t* node) { return wrap(graph, node); });
}

/// The node of an expression of this thread's graph, or of a parameter in it.
Node operand(const Graph& graph, Argument argument);

class Operands {
 public:
  Operands(const Graph& graph, Argument argument);

  const Node* data() const { return nodes_.data(); }
  std::size_t size() const { return nodes_.size(); }
  /// With the exception that DyNet raises.
  void require_one() const;

 private:
  Ref items_;
  Room<Node> nodes_;
};

void add_expression_type(PyObject* module);

// ---- parameters.cc ----

bool is_parameter(PyObject* object);
/// Gives the parameter a node in `graph` that has its current values, unless it has one.
Node bind_parameter(Graph& graph, PyObject* parameter);
void add_parameter_types(PyObject* module);

// ---- operators.cc ----

std::vector<PyType_Slot> operator_slots();
void add_overloaded_operations(PyObject* module);

// ---- values.cc ----

PyTypeObject* add_type_with_values(PyObject* module, const Type& type, std::vector<PyType_Slot> slots);

// ---- inputs.cc ----

void add_inputs(PyObject* module);

}  // namespace dynet::python
