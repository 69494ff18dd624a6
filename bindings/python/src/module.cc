// One extension holds three modules, so that each can have a stub of its own: the hand-written `_dynet._core` and the
// generated `_dynet._operations` and `_dynet._abi`.
#include "module.h"

#include "builder_binding.h"
#include "expression.h"
#include "lock.h"

namespace dynet::python {
namespace {

/// Python initialises the extension once, and restores only its attributes on a later import. So the submodules are
/// attributes, which `_dynet` enters into `sys.modules`.
Ref add_submodule(PyObject* core, const std::string& name) {
  Ref module(PyModule_New(("_dynet." + name).c_str()));
  checked(PyModule_AddObjectRef(core, name.c_str(), module));
  return module;
}

Ref create_modules() {
  static PyModuleDef definition{PyModuleDef_HEAD_INIT, "_dynet._core", "The compiled part of `dynet`.", -1};
  Ref core(PyModule_Create(&definition));
  add_handle_type(core);
  add_graph_functions(core);
  add_lock_functions(core);
  add_builder_binding_type(core);
  add_expression_type(core);
  add_overloaded_operations(core);
  add_inputs(core);
  add_parameter_types(core);
  add_rnn_state(core);
  add_batcher_functions(core);
  add_custom_operation(core);
  add_flag_functions(core);
  add_dlpack_functions(core);
  add_operations(add_submodule(core, "_operations"));
  add_abi(add_submodule(core, "_abi"));
  return core;
}

}  // namespace
}  // namespace dynet::python

PyMODINIT_FUNC PyInit__core() { return dynet::python::guarded("import", dynet::python::create_modules); }
