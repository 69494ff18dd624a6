#include "python.h"

#include <algorithm>
#include <cstring>
#include <string_view>

namespace dynet::python {
namespace {

constexpr const char* kPublicModule = "_dynet";

/// Python keeps the address, so the copy is never freed.
PyMethodDef* lasting_table(Methods methods) {
  auto* table = new PyMethodDef[methods.size() + 1]{};
  std::ranges::copy(methods, table);
  return table;
}

PyObject* literal(const std::string& text) {
  const Ref code(Py_CompileString(text.c_str(), "<default>", Py_eval_input)), names(PyDict_New());
  return Ref(PyEval_EvalCode(code, names, names)).release();
}

std::string text_of(PyObject* string) {
  const char* text = PyUnicode_AsUTF8AndSize(string, nullptr);
  if (text == nullptr) propagate();
  return text;
}

PyObject* get_queue_full_type() {
  // Not a guarded static: the import may release the GIL, and a thread that waited for the guard would hold it.
  static constinit PyObject* type = nullptr;
  if (type == nullptr) type = import("queue", "Full");
  return type;
}

}  // namespace

// ---- Errors ----

void propagate() { throw Failure{}; }

void fail(PyObject* type, const std::string& message) { throw Failure{type, message}; }

void fail_as_the_library_did() {
  // A user-defined operation raised an exception, which says more than the library can.
  if (PyErr_Occurred() != nullptr) propagate();
  std::array<char, 4096> message{};
  std::size_t size = message.size();
  std::uint32_t kind = DYNET_C_RUNTIME_ERROR;
  dynetGetMessage(message.data(), &size);
  dynetGetErrorKind(&kind);
  const char* after_c_name = std::strstr(message.data(), ": ");
  PyObject* const type = kind == DYNET_C_INVALID_ARGUMENT ? PyExc_ValueError
                         : kind == DYNET_C_OUT_OF_MEMORY  ? PyExc_MemoryError
                         : kind == DYNET_C_QUEUE_FULL     ? get_queue_full_type()
                                                          : PyExc_RuntimeError;
  throw Failure{type, after_c_name != nullptr ? after_c_name + 2 : message.data(), true};
}

void throw_type_error(Argument argument, const char* expected) {
  PyErr_Clear();
  const Ref type(PyType_GetName(Py_TYPE(argument.object)));
  fail(PyExc_TypeError, std::string("expected ") + expected + " for '" + argument.name + "', got " + text_of(type));
}

void report(const Failure& failure, const char* operation) {
  if (failure.type == nullptr) return;
  // The functions of `_abi`, which start with a capital, are private, and the library's message has the public name.
  const bool is_private = *operation >= 'A' && *operation <= 'Z';
  const bool is_named = failure.message.starts_with(operation) || (is_private && failure.is_from_library);
  PyErr_Format(failure.type, "%s%s%s", is_named ? "" : operation, is_named ? "" : ": ", failure.message.c_str());
}

PyObject* import(const char* module, const char* name) {
  // The import machinery takes a microsecond even for a module that is loaded.
  PyObject* loaded = PyDict_GetItemString(PyImport_GetModuleDict(), module);
  const Ref source = loaded != nullptr ? share(loaded) : Ref(PyImport_ImportModule(module));
  return Ref(PyObject_GetAttrString(source, name)).release();
}

// ---- Functions ----

Function::Function(const std::string& signature, const char* doc, Body body) : body_(body) {
  const std::size_t open = signature.find('(');
  name_ = signature.substr(0, open);
  // `inspect` reads the signature from here. It drops a first parameter with a `$` once that is bound.
  doc_ = name_ + "($self, " + signature.substr(open + 1) + "\n--\n\n" + doc;
  for (std::size_t start = open + 1; start < signature.size() - 1; ++size_) {
    const std::size_t end = std::min(signature.find(", ", start), signature.size() - 1);
    const std::size_t equals = std::min(signature.find('=', start), end);
    keywords_.at(size_) = Ref(PyUnicode_InternFromString(signature.substr(start, equals - start).c_str())).release();
    names_[size_] = PyUnicode_AsUTF8AndSize(keywords_[size_], nullptr);
    if (equals < end) defaults_[size_] = literal(signature.substr(equals + 1, end - equals - 1));
    start = end + 2;
  }
}

PyMethodDef Function::create(const Function*& function, const char* signature, const char* doc, Body body,
                             Entry entry) {
  function = new Function(signature, doc, body);
  return {function->name_.c_str(), reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(entry)),
          METH_FASTCALL | METH_KEYWORDS, function->doc_.c_str()};
}

void Function::arrange(PyObject* const* arguments, std::size_t count, PyObject* keywords, PyObject** values) const {
  if (count > size_) {
    fail(PyExc_TypeError, "expected at most " + std::to_string(size_) + " arguments, got " + std::to_string(count));
  }
  for (std::size_t i = 0; i < size_; ++i) values[i] = i < count ? arguments[i] : defaults_[i];
  const auto named = keywords != nullptr ? static_cast<std::size_t>(Py_SIZE(keywords)) : 0;
  for (std::size_t k = 0; k < named; ++k) {
    PyObject* keyword = PyTuple_GetItem(keywords, static_cast<Py_ssize_t>(k));
    const auto *first = keywords_.data(), *last = first + size_, *found = std::find(first, last, keyword);
    if (found == last)
      found = std::find_if(first, last, [&](PyObject* own) { return !PyUnicode_Compare(own, keyword); });
    if (found == last) fail(PyExc_TypeError, "there is no parameter '" + text_of(keyword) + "'");
    if (found < first + count) fail(PyExc_TypeError, "'" + text_of(keyword) + "' is given twice");
    values[found - first] = arguments[count + k];
  }
  for (std::size_t i = count; i < size_; ++i) {
    if (values[i] == nullptr) fail(PyExc_TypeError, std::string("'") + names_[i] + "' is missing");
  }
}

PyObject* Function::run(PyObject* self, PyObject* const* arguments, Py_ssize_t count, PyObject* keywords) const {
  return guarded(name_.c_str(), [&] {
    const auto given = static_cast<std::size_t>(count);
    if (given == size_ && keywords == nullptr) return body_({self, arguments, names_.data()});
    std::array<PyObject*, kMaxParameters> values;
    arrange(arguments, given, keywords, values.data());
    return body_({self, values.data(), names_.data()});
  });
}

void add_functions(PyObject* module, Methods functions) {
  const Ref home(PyUnicode_FromString(kPublicModule));
  for (PyMethodDef* method = lasting_table(functions); method->ml_name != nullptr; ++method) {
    checked(PyModule_AddObjectRef(module, method->ml_name, Ref(PyCFunction_NewEx(method, module, home))));
  }
}

// ---- Types ----

PyTypeObject* add_type(PyObject* module, const Type& type, std::vector<PyType_Slot> slots, Methods methods) {
  slots.push_back(slot(Py_tp_doc, const_cast<char*>(type.doc)));
  slots.push_back(slot(Py_tp_methods, lasting_table(methods)));
  slots.push_back({});
  PyType_Spec spec{type.name, static_cast<int>(type.size), 0, type.flags, slots.data()};
  auto* made = reinterpret_cast<PyTypeObject*>(
      Ref(PyType_FromSpecWithBases(&spec, reinterpret_cast<PyObject*>(type.base))).release());
  checked(PyModule_AddType(module, made));
  return made;
}

void free_object(PyObject* object) {
  PyTypeObject* type = Py_TYPE(object);
  reinterpret_cast<freefunc>(PyType_GetSlot(type, Py_tp_free))(object);
  Py_DECREF(reinterpret_cast<PyObject*>(type));
}

}  // namespace dynet::python
