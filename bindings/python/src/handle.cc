#include "handle.h"

namespace dynet::python {
namespace {

struct Handle {
  PyObject base;
  void* handle;
  void (*end)(void*);
};

PyTypeObject* handle_type;

void end_handle(PyObject* object) {
  const auto& self = *reinterpret_cast<Handle*>(object);
  if (self.end != nullptr) self.end(self.handle);
  free_object(object);
}

}  // namespace

Ref wrap_handle(const void* handle, void (*end)(void*)) {
  Handle* made = PyObject_New(Handle, handle_type);
  if (made == nullptr) {
    if (end != nullptr) end(const_cast<void*>(handle));
    propagate();
  }
  made->handle = const_cast<void*>(handle);
  made->end = end;
  return Ref(&made->base);
}

void* any_handle(Argument argument) {
  if (Py_TYPE(argument.object) != handle_type) throw_type_error(argument, "an object of the library");
  return reinterpret_cast<Handle*>(argument.object)->handle;
}

void add_handle_type(PyObject* module) {
  handle_type = add_type(
      module, {"_dynet._Handle", "An object of the library.", sizeof(Handle), Py_TPFLAGS_DISALLOW_INSTANTIATION},
      {slot(Py_tp_dealloc, end_handle)});
}

}  // namespace dynet::python
