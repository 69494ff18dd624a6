// References, errors and functions in Python's stable C interface, so that one build serves every version from 3.11 on.
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <dynet_c/api.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

namespace dynet::python {

// ---- Errors ----

/// Without a type, Python's error indicator is set already.
struct Failure {
  PyObject* type = nullptr;
  std::string message;
  bool is_from_library = false;
};

[[noreturn, gnu::cold]] void propagate();
[[noreturn, gnu::cold]] void fail(PyObject* type, const std::string& message);
[[noreturn, gnu::cold]] void fail_as_the_library_did();

inline void check(DYNET_C_STATUS status) {
  if (status != DYNET_C_OK) fail_as_the_library_did();
}

/// For Python's functions that give a negative number on an error.
template <class Number>
Number checked(Number result) {
  if (result < 0) propagate();
  return result;
}

/// The result of a library function that has one.
template <class Result, class Function, class... Arguments>
Result get(Function function, Arguments... arguments) {
  Result result{};
  check(function(arguments..., &result));
  return result;
}

// ---- Finalisation ----

/// Releases the lock of lock.h, and blocks until the process ends.
[[noreturn, gnu::cold]] void park_thread();

/// For a call of Python's that may take the GIL. During finalisation, Python before 3.14 ends a daemon thread there by
/// a forced unwind, which would run destructors without the GIL and abort in a `noexcept` frame. The thread is parked
/// instead, as later versions do.
template <class Run>
auto run_or_park(const Run& run) noexcept {
  try {
    return run();
  } catch (...) {
    park_thread();
  }
}

// ---- References ----

class Ref {
 public:
  Ref() = default;
  /// Takes a new reference. Null stands for an error in Python.
  explicit Ref(PyObject* object) : object_(object) {
    if (object == nullptr) propagate();
  }
  Ref(Ref&& other) noexcept : object_(other.release()) {}
  Ref& operator=(Ref&& other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~Ref() { Py_XDECREF(object_); }

  operator PyObject*() const { return object_; }
  PyObject* get() const { return object_; }
  PyObject* release() { return std::exchange(object_, nullptr); }

 private:
  PyObject* object_ = nullptr;
};

/// A reference of one's own to a borrowed object.
inline Ref share(PyObject* object) { return Ref(Py_XNewRef(object)); }
inline Ref none() { return share(Py_None); }

template <class... Objects>
Ref call(PyObject* function, const Objects&... arguments) {
  return Ref(run_or_park(
      [&] { return PyObject_CallFunctionObjArgs(function, static_cast<PyObject*>(arguments)..., nullptr); }));
}

/// A new reference to an attribute of a module.
PyObject* import(const char* module, const char* name);

template <class Make>
Ref list_of(std::size_t count, const Make& make) {
  Ref list(PyList_New(static_cast<Py_ssize_t>(count)));
  for (std::size_t i = 0; i < count; ++i) PyList_SetItem(list, static_cast<Py_ssize_t>(i), make(i).release());
  return list;
}

// ---- Functions ----

/// Sets Python's error indicator. `operation` may be empty.
[[gnu::cold]] void report(const Failure& failure, const char* operation);

/// Where C++ returns to Python. There is no `catch (...)`, because Python ends a daemon thread by unwinding it.
template <class Body>
PyObject* guarded(const char* operation, const Body& body) {
  try {
    return body().release();
  } catch (const Failure& failure) {
    report(failure, operation);
  } catch (const std::exception&) {
    PyErr_NoMemory();
  }
  return nullptr;
}

struct Argument {
  PyObject* object;
  const char* name;
};

[[noreturn, gnu::cold]] void throw_type_error(Argument argument, const char* expected);

constexpr std::size_t kMaxParameters = 16;

/// The arguments in the order of the signature, with the defaults filled in.
struct Call {
  Argument operator[](std::size_t i) const { return {values[i], names[i]}; }

  PyObject* self;
  PyObject* const* values;
  const char* const* names;
};

class Function {
 public:
  using Body = Ref (*)(const Call&);
  using Entry = PyObject* (*)(PyObject*, PyObject* const*, Py_ssize_t, PyObject*);

  /// Makes a function that lasts for good, and points `function` to it.
  static PyMethodDef create(const Function*& function, const char* signature, const char* doc, Body body, Entry entry);
  PyObject* run(PyObject* self, PyObject* const* arguments, Py_ssize_t count, PyObject* keywords) const;

 private:
  Function(const std::string& signature, const char* doc, Body body);
  void arrange(PyObject* const* arguments, std::size_t count, PyObject* keywords, PyObject** values) const;

  std::string name_, doc_;
  Body body_;
  std::size_t size_ = 0;
  std::array<const char*, kMaxParameters> names_{};
  std::array<PyObject*, kMaxParameters> keywords_{}, defaults_{};
};

/// A function or a method. `signature` is as in Python without `self`, such as "pick(e, index=0)", and a default holds
/// no ", ". `body` is a lambda without captures, whose type gives the function an entry point of its own.
template <class Body>
PyMethodDef define(const char* signature, const char* doc, Body body) {
  static const Function* function = nullptr;
  return Function::create(function, signature, doc, body,
                          [](PyObject* self, PyObject* const* arguments, Py_ssize_t count, PyObject* keywords) {
                            return function->run(self, arguments, count, keywords);
                          });
}

using Methods = std::initializer_list<PyMethodDef>;

/// Pickles and `help` find the functions and the types under the public module's name.
void add_functions(PyObject* module, Methods functions);

template <class Pointer>
PyType_Slot slot(int id, Pointer* pointer) {
  return {id, reinterpret_cast<void*>(pointer)};
}

struct Type {
  /// With the public module's name.
  const char* name;
  const char* doc;
  std::size_t size;
  unsigned flags = 0;
  PyTypeObject* base = nullptr;
};

PyTypeObject* add_type(PyObject* module, const Type& type, std::vector<PyType_Slot> slots, Methods methods = {});

/// The end of a `tp_dealloc`.
void free_object(PyObject* object);

}  // namespace dynet::python
