// `RNNState`: a place in a recurrent builder's tree of states.
#include "builder_binding.h"
#include "expression.h"
#include "module.h"

namespace dynet::python {
namespace {

struct State {
  PyObject base;
  /// The root holds the builder and its binding to this graph. Every other state holds its parent and output.
  PyObject *builder, *binding, *parent, *output;
  /// Kept alive through the parents.
  State* root;
  Version version;
  std::int32_t pointer;
  /// In a root: whether the steps that descend from it train the parameters.
  bool update;
};

PyTypeObject* state_type;

State& as_state(PyObject* object) { return *reinterpret_cast<State*>(object); }

BuilderBinding& get_binding(PyObject* state) {
  return *reinterpret_cast<BuilderBinding*>(as_state(state).root->binding);
}

void refresh_parameters(PyObject* state) { refresh_parameters(get_binding(state), as_state(state).root->update); }

Ref new_state(Version version, std::int32_t pointer) {
  Ref made(PyType_GenericAlloc(state_type, 0));
  as_state(made).version = version;
  as_state(made).pointer = pointer;
  return made;
}

Ref new_root(PyObject* builder, Argument binding, bool update) {
  if (find_builder_binding(binding.object) == nullptr) throw_type_error(binding, "a builder's binding");
  Ref made = new_state(own_graph().version, -1);
  State& root = as_state(made);
  root.builder = Py_NewRef(builder);
  root.binding = Py_NewRef(binding.object);
  root.update = update;
  root.root = &root;
  return made;
}

Ref new_child(PyObject* parent, std::int32_t pointer, Ref output) {
  Ref made = new_state(as_state(parent).version, pointer);
  State& child = as_state(made);
  child.parent = Py_NewRef(parent);
  child.output = output.release();
  child.root = as_state(parent).root;
  return made;
}

int visit_state(PyObject* object, visitproc visit, void* arg) {
  Py_VISIT(as_state(object).builder);
  Py_VISIT(as_state(object).parent);
  Py_VISIT(Py_TYPE(object));
  return 0;
}

void end_state(PyObject* object) {
  PyObject_GC_UnTrack(object);
  State& self = as_state(object);
  Py_XDECREF(self.builder);
  Py_XDECREF(self.binding);
  Py_XDECREF(self.output);
  // A loop, since recursion along a long sequence would overflow the stack.
  PyObject* parent = self.parent;
  while (parent != nullptr && Py_REFCNT(parent) == 1) {
    PyObject* next = std::exchange(as_state(parent).parent, nullptr);
    Py_DECREF(std::exchange(parent, next));
  }
  Py_XDECREF(parent);
  free_object(object);
}

/// A state that is in this thread's graph.
class Place {
 public:
  explicit Place(PyObject* state) : state_(state), pointer_(as_state(state).pointer) {
    const State& self = as_state(state);
    // After a revert, the state's number may have gone to another state.
    if (self.version != graph_.version || get_binding(state).is_removed ||
        (self.output != nullptr && get<DYNET_C_BOOL>(dynetIsExpressionStale, as_expression(self.output).node) != 0)) {
      fail(PyExc_ValueError, "the state is not in this thread's present graph; call initial_state again");
    }
    builder_ = to_handle<dynetRNNBuilder_t>({get_binding(state).handle, "builder"});
  }

  Ref add_input(Argument x) const {
    const Node input = operand(graph_, x);
    refresh_parameters(state_);
    Ref output = add(graph_, dynetAddRNNBuilderInputToState, builder_, pointer_, input);
    return new_child(state_, latest(), std::move(output));
  }

  Ref transduce(Argument inputs, std::int32_t* last = nullptr) const {
    const Operands xs(graph_, inputs);
    refresh_parameters(state_);
    return Handles<dynetExpression_t, dynetDeleteExpression>(xs.size()).list(
        [&](dynetExpression_t** outputs, std::size_t* size) {
          const DYNET_C_STATUS status =
              dynetAddRNNBuilderInputs(builder_, pointer_, xs.data(), xs.size(), outputs, size);
          return status != DYNET_C_OK || last == nullptr ? status : dynetGetRNNBuilderStatePointer(builder_, last);
        },
        [&](dynetExpression_t* node) { return wrap(graph_, node); });
  }

  Ref add_inputs(Argument inputs) const {
    std::int32_t last = 0;
    const Ref outputs = transduce(inputs, &last);
    const Py_ssize_t count = Py_SIZE(outputs);
    PyObject* parent = state_;
    return list_of(static_cast<std::size_t>(count), [&](std::size_t step) {
      const auto i = static_cast<Py_ssize_t>(step);
      Ref state =
          new_child(parent, static_cast<std::int32_t>(last - (count - 1 - i)), share(PyList_GetItem(outputs, i)));
      parent = state;
      return state;
    });
  }

  Ref replace(decltype(dynetSetRNNBuilderCellState) set, Argument parts) const {
    const Operands es(graph_, or_empty(parts));
    check(set(builder_, pointer_, es.data(), es.size()));
    const std::int32_t pointer = latest();
    return new_child(state_, pointer, add(graph_, dynetGetRNNBuilderLastOutput, builder_));
  }

  Ref parts(decltype(dynetGetRNNBuilderCellState) read) const {
    return Ref(PyList_AsTuple(read_expressions(
        graph_, [&](dynetExpression_t** nodes, std::size_t* size) { return read(builder_, pointer_, nodes, size); })));
  }

 private:
  std::int32_t latest() const { return get<std::int32_t>(dynetGetRNNBuilderStatePointer, builder_); }

  const Graph& graph_ = own_graph();
  PyObject* state_;
  std::int32_t pointer_;
  dynetRNNBuilder_t* builder_ = nullptr;
};

Ref or_none(PyObject* object) { return share(object != nullptr ? object : Py_None); }

PyObject* get_handle(PyObject* object, void* /*closure*/) { return Py_NewRef(get_binding(object).handle); }
PyObject* get_pointer(PyObject* object, void* /*closure*/) { return PyLong_FromLong(as_state(object).pointer); }

}  // namespace

void add_rnn_state(PyObject* module) {
  static std::array<PyGetSetDef, 3> attributes{{{"_handle", get_handle}, {"_pointer", get_pointer}}};
  state_type = add_type(
      module,
      {"_dynet.RNNState",
       "A state of a recurrent network, from `initial_state`. It never changes, so it can be extended twice.",
       sizeof(State), Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_DISALLOW_INSTANTIATION},
      {slot(Py_tp_dealloc, end_state), slot(Py_tp_traverse, visit_state), slot(Py_tp_getset, attributes.data())},
      {
          define("add_input(x)", "Returns the state after `x`.",
                 [](const Call& in) { return Place(in.self).add_input(in[0]); }),
          define("add_inputs(xs)", "Returns the state after each input of a sequence.",
                 [](const Call& in) { return Place(in.self).add_inputs(in[0]); }),
          define("transduce(xs)", "Returns the output after each input of a sequence.",
                 [](const Call& in) { return Place(in.self).transduce(in[0]); }),
          define("output()", "Returns the top layer's hidden state, or None at the start.",
                 [](const Call& in) { return or_none(as_state(in.self).output); }),
          define("prev()", "Returns the state that this one extends, or None at the start.",
                 [](const Call& in) { return or_none(as_state(in.self).parent); }),
          define("_forget_parents()", "Makes the root the parent, so that the states in between can end.",
                 [](const Call& in) {
                   State& self = as_state(in.self);
                   if (self.parent != nullptr) Py_DECREF(std::exchange(self.parent, Py_NewRef(&self.root->base)));
                   return none();
                 }),
          define("_refresh_parameters()", "Makes the builder's parameter nodes those of the next step.",
                 [](const Call& in) {
                   refresh_parameters(in.self);
                   return none();
                 }),
          define("b()", "Returns the builder.", [](const Call& in) { return share(as_state(in.self).root->builder); }),
          define("h()", "Returns the hidden states, from the bottom layer up.",
                 [](const Call& in) { return Place(in.self).parts(dynetGetRNNBuilderHiddenState); }),
          define("s()", "Returns the full state: an LSTM's cells, then the hidden states.",
                 [](const Call& in) { return Place(in.self).parts(dynetGetRNNBuilderCellState); }),
          define("set_h(es=None)", "Returns a next state with these hidden states and the same cells.",
                 [](const Call& in) { return Place(in.self).replace(dynetSetRNNBuilderHiddenState, in[0]); }),
          define("set_s(es=None)",
                 "Returns a next state with this full state. Given cells alone, it has the same hidden states.",
                 [](const Call& in) { return Place(in.self).replace(dynetSetRNNBuilderCellState, in[0]); }),
      });
  add_functions(module,
                {define("_root_state(builder, binding, update)", "The state at the start of the binding's sequence.",
                        [](const Call& in) { return new_root(in[0].object, in[1], to_bool(in[2]) != 0); })});
}

}  // namespace dynet::python
