// Operations whose arguments choose among several C functions: arithmetic, indexing, slicing and `log_softmax`.
#include "expression.h"

namespace dynet::python {
namespace {

using WithExpressions = DYNET_C_STATUS (*)(Node, Node, dynetExpression_t**);
using WithRightNumber = DYNET_C_STATUS (*)(Node, float, dynetExpression_t**);
using WithLeftNumber = DYNET_C_STATUS (*)(float, Node, dynetExpression_t**);

/// An operator whose number, if it has no function for one, becomes an input of the graph.
struct Operator {
  const char* name;
  WithExpressions with_expressions;
  WithRightNumber with_right_number = nullptr;
  WithLeftNumber with_left_number = nullptr;
  bool takes_right_number = true, takes_left_number = true;
};

Ref apply(const Operator& op, Argument left, Argument right) {
  const Graph& graph = own_graph();
  const auto input = [&](Argument number) {
    return add(graph, dynetApplyInputScalar, graph.handle, to<float>(number), nullptr);
  };
  if (!is_expression(left.object)) {
    if (!op.takes_left_number || !is_number(left.object)) return share(Py_NotImplemented);
    const Node y = operand(graph, right);
    if (op.with_left_number != nullptr) return add(graph, op.with_left_number, to<float>(left), y);
    return apply(op, {input(left), left.name}, right);
  }
  const Node x = operand(graph, left);
  if (is_expression(right.object)) return add(graph, op.with_expressions, x, operand(graph, right));
  if (!op.takes_right_number || !is_number(right.object)) {
    // Not `NotImplemented`, to which NumPy would answer with an array of expressions.
    PyErr_Format(PyExc_NotImplementedError, "%s: expected an Expression%s on the right, got %R", op.name,
                 op.takes_right_number ? " or a number" : "", Py_TYPE(right.object));
    propagate();
  }
  if (op.with_right_number != nullptr) return add(graph, op.with_right_number, x, to<float>(right));
  return apply(op, left, {input(right), right.name});
}

constexpr Operator kAdd{"operator +", dynetApplyAdd, dynetApplyAddConst, dynetApplyAddExpr};
constexpr Operator kSubtract{"operator -", dynetApplySubtract, dynetApplySubtractConst, dynetApplySubtractExpr};
constexpr Operator kMultiply{"operator *", dynetApplyMultiply, dynetApplyMultiplyConst, dynetApplyMultiplyExpr};
constexpr Operator kDivide{"operator /", dynetApplyDivide, dynetApplyDivideConst};
constexpr Operator kPower{.name = "operator **", .with_expressions = dynetApplyPow, .takes_left_number = false};
constexpr Operator kProduct{.name = "operator @",
                            .with_expressions = dynetApplyMultiply,
                            .takes_right_number = false,
                            .takes_left_number = false};

template <const Operator& op>
PyObject* binary(PyObject* left, PyObject* right) {
  return guarded(op.name, [&] { return apply(op, {left, "left"}, {right, "right"}); });
}

PyObject* power(PyObject* base, PyObject* exponent, PyObject* modulus) {
  return modulus == Py_None ? binary<kPower>(base, exponent) : Py_NewRef(Py_NotImplemented);
}

PyObject* negative(PyObject* self) {
  return guarded("operator -", [&] {
    const Graph& graph = own_graph();
    return add(graph, dynetApplyNegative, operand(graph, {self, "self"}));
  });
}

// ---- Indexing ----

constexpr const char* kIndexing = "operator []";

Ref pick(const Graph& graph, Node x, long long index) {
  const long long rows = get<std::uint32_t>(dynetGetDimRows, get<const dynetDim_t*>(dynetGetExpressionDim, x));
  if (index < -rows || index >= rows) {
    fail(PyExc_IndexError, std::to_string(index) + " is out of range for " + std::to_string(rows) + " rows");
  }
  const auto row = static_cast<std::uint32_t>(index < 0 ? index + rows : index);
  return wrap(graph, get<dynetExpression_t*>(dynetApplyPickOne, x, row, 0U), expression_types.pick);
}

/// The library judges the bounds, so that one which is negative or too large is an error, as in DyNet.
std::int32_t bound(PyObject* slice, PyObject* name, std::uint32_t fallback) {
  const Ref value(PyObject_GetAttr(slice, name));
  return value == Py_None ? static_cast<std::int32_t>(fallback) : to<std::int32_t>({value, "a bound"});
}

/// A slice for each of the first axes, and then one for the batch.
Ref select(const Graph& graph, Node x, std::span<PyObject* const> slices) {
  static PyObject *const start = PyUnicode_InternFromString("start"), *const stop = PyUnicode_InternFromString("stop"),
                         *const step = PyUnicode_InternFromString("step");
  const auto* dim = get<const dynetDim_t*>(dynetGetExpressionDim, x);
  const auto rank = get<std::uint32_t>(dynetGetDimNDimensions, dim);
  const std::size_t count = slices.size();
  if (count > rank + 1) {
    fail(PyExc_IndexError, std::to_string(count) + " slices for " + std::to_string(rank) + " axes and the batch");
  }
  Room<std::int32_t> steps(count), starts(count), stops(count);
  for (std::uint32_t axis = 0; axis < count; ++axis) {
    if (!PySlice_Check(slices[axis])) throw_type_error({slices[axis], "each axis"}, "a slice");
    starts[axis] = bound(slices[axis], start, 0);
    steps[axis] = bound(slices[axis], step, 1);
    stops[axis] = bound(slices[axis], stop,
                        axis < rank ? get<std::uint32_t>(dynetGetDimDimensionSize, dim, axis)
                                    : get<std::uint32_t>(dynetGetDimBatchElems, dim));
  }
  // A range is a view, which costs no copy.
  if (count == 1 && rank > 0 && steps[0] == 1 && starts[0] >= 0 && stops[0] >= 0) {
    return add(graph, dynetApplyPickRange, x, static_cast<std::uint32_t>(starts[0]),
               static_cast<std::uint32_t>(stops[0]), 0U);
  }
  return add(graph, dynetApplyStridedSelect, x, steps.data(), count, starts.data(), count, stops.data(), count);
}

PyObject* subscript(PyObject* self, PyObject* key) {
  return guarded(kIndexing, [&] {
    const Graph& graph = own_graph();
    const Node x = operand(graph, {self, "self"});
    if (PySlice_Check(key)) return select(graph, x, {&key, 1});
    if (PyLong_CheckExact(key) || (PyIndex_Check(key) != 0 && !is_array(key))) {
      return pick(graph, x, to<long long>({key, "index"}));
    }
    if (!PyTuple_Check(key)) throw_type_error({key, "index"}, "an integer or slices");
    Room<PyObject*> slices(static_cast<std::size_t>(Py_SIZE(key)));
    for (std::size_t i = 0; i < slices.size(); ++i) slices[i] = PyTuple_GetItem(key, static_cast<Py_ssize_t>(i));
    return select(graph, x, {slices.data(), slices.size()});
  });
}

/// What makes `for row in e` work.
PyObject* item(PyObject* self, Py_ssize_t index) {
  return guarded(kIndexing, [&] { return Ref(PyObject_GetItem(self, from(index))); });
}

}  // namespace

std::vector<PyType_Slot> operator_slots() {
  return {slot(Py_nb_add, binary<kAdd>),
          slot(Py_nb_subtract, binary<kSubtract>),
          slot(Py_nb_multiply, binary<kMultiply>),
          slot(Py_nb_matrix_multiply, binary<kProduct>),
          slot(Py_nb_true_divide, binary<kDivide>),
          slot(Py_nb_power, power),
          slot(Py_nb_negative, negative),
          slot(Py_mp_subscript, subscript),
          slot(Py_sq_item, item)};
}

void add_overloaded_operations(PyObject* module) {
  add_functions(
      module,
      {define(
          "log_softmax(x, restrict=None)",
          "Returns the logarithm of the softmax along axis 0, or over the listed rows with minus infinity elsewhere.",
          [](const Call& in) {
            const Graph& graph = own_graph();
            if (in[1].object == Py_None) return add(graph, dynetApplyLogSoftmax, operand(graph, in[0]));
            List<std::uint32_t> rows(in[1]);
            return add(graph, dynetApplyRestrictedLogSoftmax, operand(graph, in[0]), rows.data(), rows.size());
          })});
}

}  // namespace dynet::python
