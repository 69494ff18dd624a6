// Inputs from lists and arrays, and the expressions whose data can be replaced.
#include "expression.h"

namespace dynet::python {
namespace {

Ref input(const Dim& dim, std::span<const float> numbers, Argument device, PyTypeObject* type) {
  const Graph& graph = own_graph();
  return wrap(graph,
              get<dynetExpression_t*>(dynetApplyInput, graph.handle, dim.get(), numbers.data(), numbers.size(),
                                      to_device(device, true)),
              type);
}

Ref input_vector(std::span<const float> numbers, Argument device) {
  const auto size = static_cast<std::uint32_t>(numbers.size());
  return input(Dim({&size, 1}, 1), numbers, device, expression_types.vector);
}

bool has_dlpack(PyObject* object) {
  // A failed attribute lookup is slow, and most lists hold these.
  if (PyFloat_CheckExact(object) || PyLong_CheckExact(object) || PyList_CheckExact(object)) return false;
  return is_array(object) || (!is_number(object) && PyObject_HasAttrString(object, "__dlpack__") != 0);
}

/// The first item of the innermost first list.
PyObject* get_first_leaf(PyObject* list) {
  // More axes are an error in any case, and a list may contain itself.
  for (int depth = 0; depth < DYNET_C_SHAPE_LENGTH && PyList_Check(list) && Py_SIZE(list) > 0; ++depth) {
    list = PyList_GetItem(list, 0);
  }
  return list;
}

Ref input_tensor(Argument data, bool batched, Argument device, bool reusable) {
  Ref source = share(data.object);
  if (PyList_Check(source) && Py_SIZE(source) == 0) fail(PyExc_ValueError, "the list is empty");
  if (!PyList_Check(source) && !has_dlpack(source)) throw_type_error(data, "an array or a list");
  if (!is_array(source) && has_dlpack(get_first_leaf(source))) {
    source = call(Ref(import("_dynet._dlpack", "import_tensors")), source);
    if (PyList_Check(source) && is_array(PyList_GetItem(source, 0))) {
      source = call(Ref(import("numpy", "stack")), source, from(-1));
      batched = true;
    }
  }
  const Memory<const float> numbers({to_float_array(source), data.name});
  std::span<const Py_ssize_t> shape = numbers.shape();
  const auto extent = [&](Py_ssize_t number) { return to<std::uint32_t>({from(number), "an axis size"}); };
  std::uint32_t batch = 1;
  if (batched && !shape.empty()) {
    batch = extent(shape.back());
    shape = shape.first(shape.size() - 1);
  }
  Room<std::uint32_t> extents(std::max<std::size_t>(shape.size(), 1));
  for (std::size_t axis = 0; axis < extents.size(); ++axis) extents[axis] = shape.empty() ? 1 : extent(shape[axis]);
  return input(Dim({extents.data(), extents.size()}, batch), {numbers.data(), numbers.size()}, device,
               reusable ? expression_types.vector : expression_types.tensor);
}

// ---- Replacing data ----

/// As in DyNet, every result of the graph is forgotten.
template <class Set, class T>
Ref replace(PyObject* self, Set set, const T* data, std::size_t size) {
  const Graph& graph = own_graph();
  check(set(operand(graph, {self, "self"}), data, size));
  check(dynetInvalidateComputationGraph(graph.handle));
  return none();
}

Ref set_number(const Call& in) {
  const auto number = to<float>(in[0]);
  return replace(in.self, dynetSetExpressionInput, &number, 1);
}

Ref set_numbers(const Call& in) {
  const Floats numbers(in[0]);
  return replace(in.self, dynetSetExpressionInput, numbers.data(), numbers.size());
}

Ref set_index(const Call& in) {
  const auto index = to<std::uint32_t>(in[0]);
  return replace(in.self, dynetSetExpressionIndices, &index, 1);
}

Ref set_indices(const Call& in) {
  List<std::uint32_t> indices(in[0]);
  return replace(in.self, dynetSetExpressionIndices, indices.data(), indices.size());
}

[[noreturn]] Ref throw_data_error(const Call& /*in*/) {
  fail(PyExc_ValueError, "the input is fixed; make it by inputTensor with reusable_expr=True");
}

/// Each type needs an entry point of its own, which `Unique` gives.
template <Function::Body body, class Unique = decltype([] {})>
PyTypeObject* add_subtype(PyObject* module, const char* name, const char* signature) {
  // Left out, it would not be inherited but replaced by a slower one.
  const PyType_Slot end{Py_tp_dealloc, PyType_GetSlot(expression_types.plain, Py_tp_dealloc)};
  return add_type(
      module, {name, "An input, a lookup or a pick.", sizeof(Expression), Py_TPFLAGS_BASETYPE, expression_types.plain},
      {end},
      {define(signature, "Replaces the node's data by as much new data. The graph's results are forgotten.",
              [](const Call& in) { return body(in); })});
}

}  // namespace

void add_inputs(PyObject* module) {
  ExpressionTypes& types = expression_types;
  types.scalar = add_subtype<set_number>(module, "_dynet._inputExpression", "set(s)");
  types.vector = add_subtype<set_numbers>(module, "_dynet._vecInputExpression", "set(data)");
  types.tensor = add_subtype<throw_data_error>(module, "_dynet._tensorInputExpression", "set(data)");
  types.sparse = add_subtype<throw_data_error>(module, "_dynet._sparseInputExpression", "set(data)");
  types.lookup = add_subtype<set_index>(module, "_dynet._lookupExpression", "set(i)");
  types.lookup_batch = add_subtype<set_indices>(module, "_dynet._lookupBatchExpression", "set(i)");
  types.pick = add_subtype<set_index>(module, "_dynet._pickerExpression", "set_index(i)");
  types.pick_batch = add_subtype<set_indices>(module, "_dynet._pickerBatchExpression", "set_index(i)");
  add_functions(
      module,
      {
          define(
              "inputTensor(arr, batched=False, device='', reusable_expr=False)",
              "Returns a copy of an array, of a nested list or of a DLPack tensor. If `batched`, the last axis is the "
              "batch.\n\n"
              "A list of arrays or tensors is always a batch of them. With `reusable_expr`, `set` can replace the "
              "numbers.",
              [](const Call& in) { return input_tensor(in[0], to_bool(in[1]) != 0, in[2], to_bool(in[3]) != 0); }),
          define("inputVector(v, device='')", "Returns a vector of these numbers, which `set` can replace.",
                 [](const Call& in) {
                   const Floats numbers(in[0]);
                   return input_vector({numbers.data(), numbers.size()}, in[1]);
                 }),
          define("vecInput(dim, device='')", "Returns a vector of zeros, which `set` can replace.",
                 [](const Call& in) { return input_vector(std::vector<float>(to<std::uint32_t>(in[0])), in[1]); }),
      });
}

}  // namespace dynet::python
