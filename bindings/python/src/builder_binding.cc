#include "builder_binding.h"

#include "handle.h"

namespace dynet::python {
namespace {

PyTypeObject* binding_type;

BuilderBinding& as_binding(PyObject* object) { return *reinterpret_cast<BuilderBinding*>(object); }

void mark_loaded(BuilderBinding& binding, std::uint64_t loaded_write_count, bool update) {
  binding.loaded_write_count = loaded_write_count;
  binding.checkpoint_depth = own_graph().checkpoints.size();
  binding.update = update;
}

/// Takes a handle that has just entered this thread's graph, and its `update` flag.
PyObject* create_binding(PyTypeObject* type, PyObject* arguments, PyObject* /*keywords*/) {
  return guarded("", [&] {
    PyObject* handle = nullptr;
    int update = 0;
    if (PyArg_ParseTuple(arguments, "Op", &handle, &update) == 0) propagate();
    Ref made(PyType_GenericNew(type, nullptr, nullptr));
    as_binding(made).handle = Py_NewRef(handle);
    mark_loaded(as_binding(made), write_count, update != 0);
    return made;
  });
}

void delete_binding(PyObject* object) {
  Py_XDECREF(as_binding(object).handle);
  free_object(object);
}

PyObject* get_handle(PyObject* object, void* /*closure*/) { return Py_NewRef(as_binding(object).handle); }

}  // namespace

BuilderBinding* find_builder_binding(PyObject* object) {
  return PyObject_TypeCheck(object, binding_type) ? &as_binding(object) : nullptr;
}

void reload_parameters(BuilderBinding& binding, bool update) {
  // Another thread may write while Python code runs.
  const std::uint64_t count_before = write_count;
  call(Ref(PyObject_GetAttrString(&binding.base, "_load_parameters")), update ? Py_True : Py_False);
  mark_loaded(binding, count_before, update);
}

void add_builder_binding_type(PyObject* module) {
  static std::array<PyGetSetDef, 2> attributes{{{"handle", get_handle}}};
  binding_type = add_type(
      module, {"_dynet._BuilderBinding", "A builder in one graph.", sizeof(BuilderBinding), Py_TPFLAGS_BASETYPE},
      {slot(Py_tp_new, create_binding), slot(Py_tp_dealloc, delete_binding), slot(Py_tp_getset, attributes.data())},
      {define("refresh(update=None)",
              "Returns the handle, with current parameter nodes. Without `update`, the previous flag stays.",
              [](const Call& in) {
                BuilderBinding& self = as_binding(in.self);
                refresh_parameters(self, in[0].object == Py_None ? self.update : to_bool(in[0]) != 0);
                return share(self.handle);
              })});
}

}  // namespace dynet::python
