#include "convert.h"

#include <algorithm>
#include <cstring>

namespace dynet::python {
namespace {

PyTypeObject* numpy_type(const char* name) { return reinterpret_cast<PyTypeObject*>(import("numpy", name)); }

/// What is used of NumPy.
struct NumPy {
  PyTypeObject *ndarray = numpy_type("ndarray"), *integer = numpy_type("integer"), *floating = numpy_type("floating"),
               *boolean = numpy_type("bool_");
  PyObject *empty = import("numpy", "empty"), *asarray = import("numpy", "asarray"), *dtype = import("numpy", "dtype");
  PyObject* first_axis_fastest = PyUnicode_FromString("F");
  std::array<PyObject*, 128> types{};

  PyObject* type(char code) {
    PyObject*& known = types[static_cast<unsigned char>(code)];
    if (known == nullptr) known = call(dtype, Ref(PyUnicode_FromOrdinal(code))).release();
    return known;
  }
};

// Not a local static: its guard would be held while Python runs, which could wait for a thread that waits for the
// guard.
NumPy* loaded = nullptr;

NumPy& numpy() {
  if (loaded == nullptr) loaded = new NumPy;
  return *loaded;
}

Ref unwrapped(Argument argument, const char* expected) {
  if (!is_array(argument.object)) return share(argument.object);
  PyObject* item = PyObject_CallMethod(argument.object, "item", nullptr);
  if (item == nullptr) throw_type_error(argument, expected);
  return Ref(item);
}

}  // namespace

bool is_array(PyObject* object) { return PyObject_TypeCheck(object, numpy().ndarray); }

bool is_number(PyObject* object) {
  return PyFloat_Check(object) || PyLong_Check(object) || PyObject_TypeCheck(object, numpy().floating) ||
         PyObject_TypeCheck(object, numpy().integer) || PyObject_TypeCheck(object, numpy().boolean);
}

// ---- Numbers ----

long long to_integer(Argument argument, long long least, long long most) {
  if (!PyLong_CheckExact(argument.object)) {
    const Ref number = unwrapped(argument, "an integer");
    if (PyNumber_Check(number) == 0) throw_type_error(argument, "an integer");
    return to_integer({Ref(PyNumber_Long(number)), argument.name}, least, most);
  }
  int overflow = 0;
  const long long value = PyLong_AsLongLongAndOverflow(argument.object, &overflow);
  if (overflow != 0 || value < least || value > most) {
    fail(PyExc_OverflowError, "expected " + std::to_string(least) + " to " + std::to_string(most) + " for '" +
                                  argument.name + "', got " + (overflow != 0 ? "more digits" : std::to_string(value)));
  }
  return value;
}

double to_real(Argument argument) {
  if (PyFloat_CheckExact(argument.object)) return PyFloat_AsDouble(argument.object);
  const Ref number = unwrapped(argument, "a number");
  if (PyNumber_Check(number) == 0) throw_type_error(argument, "a number");
  const double value = PyFloat_AsDouble(number);
  if (value == -1 && PyErr_Occurred() != nullptr) propagate();
  return value;
}

DYNET_C_BOOL to_bool(Argument argument) { return static_cast<DYNET_C_BOOL>(checked(PyObject_IsTrue(argument.object))); }

// ---- Lists ----

Ref to_list(Argument argument) {
  PyObject* object = argument.object;
  if (PyList_CheckExact(object)) return share(object);
  // Python's own numbers convert much faster than NumPy's.
  if (is_array(object) && PyLong_AsLong(Ref(PyObject_GetAttrString(object, "ndim"))) == 1) {
    return to_list({Ref(PyObject_CallMethod(object, "tolist", nullptr)), argument.name});
  }
  if (PySequence_Check(object) == 0 && PyType_GetSlot(Py_TYPE(object), Py_tp_iter) == nullptr) {
    throw_type_error(argument, "a list");
  }
  return Ref(run_or_park([&] { return PySequence_List(object); }));
}

Argument or_empty(Argument argument) {
  static PyObject* const empty = PyList_New(0);
  return {argument.object == Py_None ? empty : argument.object, argument.name};
}

// ---- Arrays ----

Buffer::Buffer(PyObject* object, bool writable) {
  checked(PyObject_GetBuffer(object, &view_, PyBUF_F_CONTIGUOUS | (writable ? PyBUF_WRITABLE : 0)));
}

Ref to_float_array(PyObject* object) {
  return call(numpy().asarray, object, numpy().type('f'), numpy().first_axis_fastest);
}

Floats::Floats(Argument argument) {
  if (is_array(argument.object)) {
    array_ = std::make_unique<Memory<const float>>(Argument{to_float_array(argument.object), argument.name});
    numbers_ = {array_->data(), array_->size()};
  } else {
    list_ = std::make_unique<List<float>>(argument);
    numbers_ = {list_->data(), list_->size()};
  }
}

Ref new_array(PyObject* shape, char type) {
  return call(numpy().empty, shape, numpy().type(type), numpy().first_axis_fastest);
}

// ---- Strings ----

Text::Text(Argument argument, bool nullable) {
  if (nullable && argument.object == Py_None) return;
  PyObject* string = PyOS_FSPath(argument.object);
  if (string == nullptr) throw_type_error(argument, "a string");
  bytes_ = Ref(string);
  if (PyUnicode_Check(string)) bytes_ = Ref(PyUnicode_AsEncodedString(string, "utf-8", "surrogateescape"));
  text_ = PyBytes_AsString(bytes_);
  if (std::strlen(text_) != static_cast<std::size_t>(PyBytes_Size(bytes_))) {
    fail(PyExc_ValueError, std::string("'") + argument.name + "' holds a null character");
  }
}

Words::Words(Argument argument) {
  const Ref words = to_list(argument);
  for (Py_ssize_t i = 0; i < Py_SIZE(words); ++i) {
    texts_.emplace_back(Argument{share(PyList_GetItem(words, i)), argument.name});
    words_.push_back(const_cast<char*>(texts_.back().get()));
  }
  words_.push_back(nullptr);
}

Ref from_text(const char* text, std::size_t length) {
  return Ref(PyUnicode_DecodeUTF8(text, static_cast<Py_ssize_t>(length), "surrogateescape"));
}

// ---- Shapes and devices ----

Dim::Dim(std::span<const std::uint32_t> extents, std::uint32_t batch) { create(extents, batch); }

Dim::Dim(Argument extents, std::uint32_t batch) {
  batch = std::max(batch, 1U);
  if (PyTuple_CheckExact(extents.object)) {
    Room<std::uint32_t> numbers(static_cast<std::size_t>(Py_SIZE(extents.object)));
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      numbers[i] = to<std::uint32_t>({PyTuple_GetItem(extents.object, static_cast<Py_ssize_t>(i)), extents.name});
    }
    create({numbers.data(), numbers.size()}, batch);
  } else if (PyLong_CheckExact(extents.object) || is_number(extents.object)) {
    create(std::array{to<std::uint32_t>(extents)}, batch);
  } else {
    List<std::uint32_t> numbers(extents);
    create({numbers.data(), numbers.size()}, batch);
  }
}

void Dim::create(std::span<const std::uint32_t> extents, std::uint32_t batch) {
  check(dynetCreateDimWithDimensionsAndBatch(extents.data(), extents.size(), batch, &handle_));
}

Ref tuple_of(std::span<const std::uint32_t> numbers) {
  Ref tuple(PyTuple_New(std::ssize(numbers)));
  for (Py_ssize_t i = 0; const std::uint32_t number : numbers) PyTuple_SetItem(tuple, i++, from(number).release());
  return tuple;
}

Ref from_dim(const dynetDim_t* dim) {
  Room<std::uint32_t> extents(get<std::uint32_t>(dynetGetDimNDimensions, dim));
  for (std::uint32_t axis = 0; axis < extents.size(); ++axis) {
    extents[axis] = get<std::uint32_t>(dynetGetDimDimensionSize, dim, axis);
  }
  const Ref batch = from(get<std::uint32_t>(dynetGetDimBatchElems, dim));
  return Ref(PyTuple_Pack(2, tuple_of({extents.data(), extents.size()}).get(), batch.get()));
}

Ref from_owned_dim(dynetDim_t* dim) {
  const std::unique_ptr<dynetDim_t, decltype(&dynetDeleteDim)> owner(dim, dynetDeleteDim);
  return from_dim(dim);
}

dynetDevice_t* to_device(Argument argument, bool nullable) {
  const bool is_default = argument.object == Py_None ||
                          (PyUnicode_CheckExact(argument.object) && PyUnicode_GetLength(argument.object) == 0);
  if (is_default && nullable) return nullptr;
  return get<dynetDevice_t*>(dynetGetGlobalDevice, Text(argument, true).get());
}

Ref from_device(const dynetDevice_t* device) {
  return read_text([&](char* name, std::size_t* size) { return dynetGetDeviceName(device, name, size); });
}

}  // namespace dynet::python
