// Passes Python requests through the library's request queue, without the GIL while they wait.
#include "handle.h"
#include "lock.h"
#include "module.h"

namespace dynet::python {
namespace {

/// Each request is a `_Request`. An exception stays set in the thread's state, where `run_task` finds it.
void run_batch(void* const* requests, DYNET_C_BOOL* succeeded, std::size_t count) {
  const CallbackScope scope;
  if (PyErr_Occurred() != nullptr) return;
  Py_XDECREF(guarded("", [&] {
    const Ref batch = list_of(count, [&](std::size_t i) { return share(static_cast<PyObject*>(requests[i])); });
    const Ref flags = call(Ref(PyObject_GetAttrString(static_cast<PyObject*>(requests[0]), "run_batch")), batch);
    for (std::size_t i = 0; i < count; ++i) {
      succeeded[i] = PyList_GetItem(flags, static_cast<Py_ssize_t>(i)) == Py_True ? DYNET_C_TRUE : DYNET_C_FALSE;
    }
    return none();
  }));
}

void run_task(dynetBatcher_t* batcher, PyObject* request) {
  // The batch that it would wait for needs the same lock.
  if (holds_lock()) fail(PyExc_RuntimeError, "a user-defined operation cannot submit a request");
  const dynetBatchTask_t task{run_batch, request};
  PyThreadState* thread = PyEval_SaveThread();
  const DYNET_C_STATUS status = dynetRunBatcherTask(batcher, &task);
  run_or_park([&] { PyEval_RestoreThread(thread); });
  if (PyErr_Occurred() != nullptr) propagate();
  check(status);
}

}  // namespace

void add_batcher_functions(PyObject* module) {
  add_functions(module, {define("_run_task(batcher, request)", "Blocks until the request has run.", [](const Call& in) {
                  run_task(to_handle<dynetBatcher_t>(in[0]), in[1].object);
                  return none();
                })});
}

}  // namespace dynet::python
