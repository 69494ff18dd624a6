// The part of `Parameters` and `LookupParameters` that adds nodes. Python subclasses have the rest.
#include "expression.h"

namespace dynet::python {
namespace {

struct Parameter {
  Expression base;
  PyObject* handle;
};

PyTypeObject *parameter_type, *table_type;

Parameter& as_parameter(PyObject* object) { return *reinterpret_cast<Parameter*>(object); }

template <class C>
C* handle_of(PyObject* parameter) {
  return to_handle<C>({as_parameter(parameter).handle, "self"});
}

PyObject* new_parameter(PyTypeObject* type, PyObject* arguments, PyObject* /*keywords*/) {
  return guarded("", [&] {
    if (Py_SIZE(arguments) != 1) fail(PyExc_TypeError, "parameters are made by the methods of a ParameterCollection");
    PyObject* handle = PyTuple_GetItem(arguments, 0);
    any_handle({handle, "handle"});
    Ref made(PyType_GenericNew(type, nullptr, nullptr));
    as_parameter(made).handle = Py_NewRef(handle);
    return made;
  });
}

void end_parameter(PyObject* object) {
  Py_XDECREF(as_parameter(object).handle);
  free_object(object);
}

PyObject* get_handle(PyObject* object, void* /*closure*/) { return Py_NewRef(as_parameter(object).handle); }

int set_handle(PyObject* object, PyObject* handle, void* /*closure*/) {
  PyObject* const result = guarded("", [&] {
    if (handle == nullptr) fail(PyExc_AttributeError, "_handle cannot be deleted");
    any_handle({handle, "handle"});
    as_expression(object).version = 0;
    Py_DECREF(std::exchange(as_parameter(object).handle, Py_NewRef(handle)));
    return none();
  });
  Py_XDECREF(result);
  return result != nullptr ? 0 : -1;
}

// ---- Nodes of whole parameters ----

bool is_table(PyObject* parameter) { return PyObject_TypeCheck(parameter, table_type); }

std::uint64_t get_id(PyObject* parameter) {
  return is_table(parameter)
             ? get<std::uint64_t>(dynetGetLookupParameterId, handle_of<dynetLookupParameter_t>(parameter))
             : get<std::uint64_t>(dynetGetParameterId, handle_of<dynetParameter_t>(parameter));
}

Node get_node(const ParameterNode& entry) { return as_expression(entry.expression).node; }

bool is_stale(const ParameterNode& entry) { return get<DYNET_C_BOOL>(dynetIsExpressionStale, get_node(entry)) != 0; }

/// A revert removes the latest nodes and a release the earliest, so it is enough to look at both ends.
void drop_stale_nodes(std::vector<ParameterNode>& nodes) {
  while (!nodes.empty() && is_stale(nodes.back())) nodes.pop_back();
  if (nodes.size() > 1 && is_stale(nodes.front())) std::erase_if(nodes, is_stale);
}

/// A whole table is always trainable.
Ref add_parameter_node(const Graph& graph, PyObject* parameter, bool update) {
  if (is_table(parameter)) {
    return add(graph, dynetApplyLookupParameter, graph.handle, handle_of<dynetLookupParameter_t>(parameter));
  }
  auto* handle = handle_of<dynetParameter_t>(parameter);
  return update ? add(graph, dynetApplyParameter, graph.handle, handle)
                : add(graph, dynetApplyConstParameter, graph.handle, handle);
}

/// Borrowed from `graph`.
PyObject* get_current_node(Graph& graph, PyObject* parameter, bool update) {
  std::vector<ParameterNode>& nodes = graph.parameter_nodes[get_id(parameter)][update ? 1 : 0];
  drop_stale_nodes(nodes);
  if (!nodes.empty() && nodes.back().write_count == write_count) return nodes.back().expression;
  ParameterNode added{add_parameter_node(graph, parameter, update), write_count};
  // The library returns the existing node while that has no value.
  if (!nodes.empty() && get<std::uint32_t>(dynetGetExpressionIndex, get_node(nodes.back())) ==
                            get<std::uint32_t>(dynetGetExpressionIndex, get_node(added))) {
    nodes.back().write_count = write_count;
  } else {
    nodes.push_back(std::move(added));
  }
  return nodes.back().expression;
}

Ref list_trainable_nodes(PyObject* parameter) {
  std::vector<ParameterNode>& nodes = own_graph().parameter_nodes[get_id(parameter)][1];
  std::erase_if(nodes, is_stale);
  return list_of(nodes.size(), [&](std::size_t i) { return share(nodes[i].expression); });
}

Ref list_latest_nodes() {
  Ref latest(PyList_New(0));
  for (auto& [id, lists] : own_graph().parameter_nodes) {
    for (std::vector<ParameterNode>& nodes : lists) {
      std::erase_if(nodes, is_stale);
      if (!nodes.empty()) checked(PyList_Append(latest, nodes.back().expression));
    }
  }
  return latest;
}

// ---- Lookups ----

dynetLookupParameter_t* to_table(Argument argument) {
  if (!is_table(argument.object)) throw_type_error(argument, "LookupParameters");
  return handle_of<dynetLookupParameter_t>(argument.object);
}

Ref look_up(dynetLookupParameter_t* table, Argument index, bool update) {
  const auto row = to<std::uint32_t>(index);
  const Graph& graph = own_graph();
  return wrap(graph,
              update ? get<dynetExpression_t*>(dynetApplyLookupOne, graph.handle, table, row)
                     : get<dynetExpression_t*>(dynetApplyConstLookupOne, graph.handle, table, row),
              expression_types.lookup);
}

Ref look_up_batch(dynetLookupParameter_t* table, Argument indices, bool update) {
  List<std::uint32_t> rows(indices);
  const Graph& graph = own_graph();
  return wrap(graph,
              update ? get<dynetExpression_t*>(dynetApplyLookup, graph.handle, table, rows.data(), rows.size())
                     : get<dynetExpression_t*>(dynetApplyConstLookup, graph.handle, table, rows.data(), rows.size()),
              expression_types.lookup_batch);
}

PyObject* get_row(PyObject* table, PyObject* index) {
  return guarded("lookup", [&] { return look_up(handle_of<dynetLookupParameter_t>(table), {index, "index"}, true); });
}

}  // namespace

bool is_parameter(PyObject* object) { return PyObject_TypeCheck(object, parameter_type); }

Node bind_parameter(Graph& graph, PyObject* parameter) {
  Expression& self = as_expression(parameter);
  self.node = as_expression(get_current_node(graph, parameter, true)).node;
  self.version = graph.cache_version;
  return self.node;
}

void add_parameter_types(PyObject* module) {
  static std::array<PyGetSetDef, 2> attributes{{{"_handle", get_handle, set_handle}}};
  parameter_type = add_type(
      module,
      {"_dynet._Weights", "What can be trained.", sizeof(Parameter), Py_TPFLAGS_BASETYPE, expression_types.plain},
      {slot(Py_tp_new, new_parameter), slot(Py_tp_dealloc, end_parameter), slot(Py_tp_getset, attributes.data())},
      {define("_get_node(update)", "A node of this thread's graph that has the current values.",
              [](const Call& in) { return share(get_current_node(own_graph(), in.self, to_bool(in[0]) != 0)); }),
       define("_list_nodes()", "The trainable nodes in this thread's graph, oldest first.",
              [](const Call& in) { return list_trainable_nodes(in.self); })});
  table_type = add_type(
      module, {"_dynet._Table", "Rows that can be trained.", sizeof(Parameter), Py_TPFLAGS_BASETYPE, parameter_type},
      {slot(Py_mp_subscript, get_row), slot(Py_tp_dealloc, end_parameter)},
      {define("batch(i)", "Returns the listed rows, one per batch element.",
              [](const Call& in) { return look_up_batch(handle_of<dynetLookupParameter_t>(in.self), in[0], true); })});
  add_functions(
      module,
      {
          define("_list_parameter_nodes()", "The latest nodes of all parameters in this thread's graph.",
                 [](const Call&) { return list_latest_nodes(); }),
          define("lookup(p, index=0, update=True)", "Returns one row of a table, which is trained if `update` is set.",
                 [](const Call& in) { return look_up(to_table(in[0]), in[1], to_bool(in[2]) != 0); }),
          define("lookup_batch(p, indices, update=True)", "Returns rows of a table, one per batch element.",
                 [](const Call& in) { return look_up_batch(to_table(in[0]), in[1], to_bool(in[2]) != 0); }),
      });
}

}  // namespace dynet::python
