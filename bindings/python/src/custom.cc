// A node that calls Python functions. They get flat copies, so they may keep what they get.
#include <algorithm>

#include "expression.h"
#include "lock.h"
#include "module.h"

namespace dynet::python {
namespace {

Ref copy_of(const float* numbers, std::size_t size) {
  Ref array = new_array(from(size), kTypeCode<float>);
  std::copy_n(numbers, size, Memory<float>({array, ""}).data());
  return array;
}

Ref copies_of(const float* const* xs, const std::size_t* sizes, std::size_t count) {
  return list_of(count, [&](std::size_t i) { return copy_of(xs[i], sizes[i]); });
}

/// An exception stays set in the thread's state, where the call that asked for the evaluation finds it.
template <class Compute>
const char* fill(float* output, std::size_t size, const Compute& compute) {
  const CallbackScope scope;
  PyObject* done = guarded("", [&] {
    const Floats numbers({compute(), "the result"});
    if (numbers.size() != size) {
      fail(PyExc_ValueError, "expected " + std::to_string(size) + " numbers, got " + std::to_string(numbers.size()));
    }
    std::copy_n(numbers.data(), size, output);
    return none();
  });
  Py_XDECREF(done);
  return done != nullptr ? nullptr : "it raised an exception";
}

PyObject* function(void* functions, Py_ssize_t which) {
  return PyTuple_GetItem(static_cast<PyObject*>(functions), which);
}

const char* forward(void* data, const float* const* xs, const std::size_t* sizes, std::size_t count, float* y,
                    std::size_t size) {
  return fill(y, size, [&] { return call(function(data, 0), copies_of(xs, sizes, count)); });
}

const char* backward(void* data, const float* const* xs, const std::size_t* sizes, std::size_t count, const float* y,
                     const float* dy, std::size_t size, std::size_t i, float* dx) {
  return fill(dx, sizes[i], [&] {
    return call(function(data, 1), copies_of(xs, sizes, count), copy_of(y, size), copy_of(dy, size), from(i));
  });
}

void release(void* data) {
  const CallbackScope scope;
  run_or_park([&] { Py_DECREF(static_cast<PyObject*>(data)); });
}

}  // namespace

void add_custom_operation(PyObject* module) {
  add_functions(module, {define("_custom_node(name, forward, backward, dim, batch_size, xs)",
                                "A node that calls the two functions.", [](const Call& in) {
                                  const Graph& graph = own_graph();
                                  const Text name(in[0]);
                                  const Dim dim(in[3], to<std::uint32_t>(in[4]));
                                  const Operands xs(graph, in[5]);
                                  Ref functions(PyTuple_Pack(2, in[1].object, in[2].object));
                                  const dynetCallbacks_t callbacks{forward, backward, release, functions.get()};
                                  auto* node = get<dynetExpression_t*>(dynetApplyCustom, name.get(), &callbacks,
                                                                       dim.get(), xs.data(), xs.size());
                                  functions.release();
                                  return wrap(graph, node);
                                })});
}

}  // namespace dynet::python
