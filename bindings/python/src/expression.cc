#include "expression.h"

namespace dynet::python {

ExpressionTypes expression_types;

namespace {

/// Most expressions end as soon as the next has been made from them, so a few spare objects serve nearly all.
std::array<PyObject*, 64> spares;
std::size_t spare_count = 0;

void end_expression(PyObject* object) {
  if (dynetExpression_t* node = as_expression(object).node) dynetDeleteExpression(node);
  PyTypeObject* type = Py_TYPE(object);
  if (type != expression_types.plain || spare_count == spares.size()) return free_object(object);
  spares[spare_count++] = object;
  Py_DECREF(reinterpret_cast<PyObject*>(type));
}

[[noreturn, gnu::cold]] void throw_operand_error(Argument argument) {
  const Expression& self = as_expression(argument.object);
  const char* reason = self.node == nullptr                  ? "' is an empty Expression()"
                       : graph_with(self.version) != nullptr ? "' belongs to the graph of another thread"
                                                             : "' is stale: it was made before the latest renew_cg";
  fail(PyExc_ValueError, std::string("'") + argument.name + reason);
}

PyObject* represent(PyObject* object) {
  const Expression& self = as_expression(object);
  const auto version = static_cast<unsigned long long>(public_version(self.version));
  std::uint32_t index = 0;
  if (self.node != nullptr && dynetGetExpressionIndex(self.node, &index) != DYNET_C_OK) {
    return PyUnicode_FromFormat("expression stale/%llu", version);
  }
  return PyUnicode_FromFormat("expression %u/%llu", index, version);
}

}  // namespace

Ref wrap(const Graph& graph, dynetExpression_t* node, PyTypeObject* type) {
  Expression* made =
      spare_count > 0 ? &as_expression(PyObject_Init(spares[--spare_count], type)) : PyObject_New(Expression, type);
  if (made == nullptr) {
    dynetDeleteExpression(node);
    propagate();
  }
  made->node = node;
  made->version = graph.version;
  return Ref(&made->base);
}

Node operand(const Graph& graph, Argument argument) {
  if (!is_expression(argument.object)) throw_type_error(argument, "an Expression");
  const Expression& self = as_expression(argument.object);
  if (self.version == graph.version || self.version == graph.cache_version) return self.node;
  if (!is_parameter(argument.object)) throw_operand_error(argument);
  return bind_parameter(own_graph(), argument.object);
}

Operands::Operands(const Graph& graph, Argument argument)
    : items_(to_list(argument)), nodes_(static_cast<std::size_t>(Py_SIZE(items_))) {
  for (std::size_t i = 0; i < size(); ++i) {
    nodes_[i] = operand(graph, {share(PyList_GetItem(items_, static_cast<Py_ssize_t>(i))), argument.name});
  }
}

void Operands::require_one() const {
  if (size() == 0) fail(PyExc_AssertionError, "the list of expressions is empty");
}

void add_expression_type(PyObject* module) {
  std::vector<PyType_Slot> slots = operator_slots();
  slots.push_back(slot(Py_tp_new, PyType_GenericNew));
  slots.push_back(slot(Py_tp_dealloc, end_expression));
  slots.push_back(slot(Py_tp_repr, represent));
  expression_types.plain = add_type_with_values(
      module,
      {"_dynet.Expression",
       "A node of a graph. Its shape is checked when it is made, and its value is computed when it is read.\n\n"
       "`*` and `@` are the matrix product. `+`, `-` and `/` are elementwise. Any of them but `@` takes a number too.",
       sizeof(Expression), Py_TPFLAGS_BASETYPE},
      std::move(slots));
}

}  // namespace dynet::python
