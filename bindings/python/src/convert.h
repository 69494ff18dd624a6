// From Python's numbers, lists, arrays and strings to the library's, and back. NumPy is reached through its Python
// interface and the buffer protocol alone, so the extension depends on no version of it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <type_traits>

#include "python.h"

namespace dynet::python {

bool is_array(PyObject* object);
/// Python's and NumPy's real scalars.
bool is_number(PyObject* object);

// ---- Numbers ----

/// As in DyNet, fractions are cut off, and an array of one element stands for that element.
long long to_integer(Argument argument, long long least, long long most);
double to_real(Argument argument);
DYNET_C_BOOL to_bool(Argument argument);

template <class T>
T to(Argument argument) {
  if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(to_real(argument));
  } else {
    using Limits = std::numeric_limits<std::conditional_t<sizeof(T) < sizeof(long long), T, long long>>;
    return static_cast<T>(to_integer(argument, std::is_signed_v<T> ? Limits::min() : 0, Limits::max()));
  }
}

template <class T>
Ref from(T number) {
  if constexpr (std::is_floating_point_v<T>) {
    return Ref(PyFloat_FromDouble(number));
  } else if constexpr (std::is_signed_v<T>) {
    return Ref(PyLong_FromLongLong(number));
  } else {
    return Ref(PyLong_FromUnsignedLongLong(number));
  }
}

// ---- Lists ----

/// Short lists, which are most, need no allocation.
template <class T>
class Room {
 public:
  explicit Room(std::size_t size) : size_(size), long_(size > kShort ? new T[size] : nullptr) {}

  T* data() { return long_ ? long_.get() : short_; }
  const T* data() const { return long_ ? long_.get() : short_; }
  std::size_t size() const { return size_; }
  T& operator[](std::size_t i) { return data()[i]; }

 private:
  static constexpr std::size_t kShort = 32;

  std::size_t size_;
  std::unique_ptr<T[]> long_;
  T short_[kShort];
};

/// The items of any iterable, as a list.
Ref to_list(Argument argument);

/// The converted items of an iterable. It keeps them alive, since what they were converted to may be their handles.
template <class T, T (*convert)(Argument) = to<T>>
class List {
 public:
  explicit List(Argument argument) : items_(to_list(argument)), values_(static_cast<std::size_t>(Py_SIZE(items_))) {
    for (std::size_t i = 0; i < size(); ++i) {
      values_[i] = convert({share(PyList_GetItem(items_, static_cast<Py_ssize_t>(i))), argument.name});
    }
  }

  T* data() { return values_.data(); }
  std::size_t size() const { return values_.size(); }

 private:
  Ref items_;
  Room<T> values_;
};

/// For a list that may be None.
Argument or_empty(Argument argument);

// ---- Arrays ----

/// The memory of an object that is contiguous with its first axis fastest.
class Buffer {
 public:
  explicit Buffer(PyObject* object, bool writable = false);
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { PyBuffer_Release(&view_); }

  void* data() const { return view_.buf; }
  std::size_t bytes() const { return static_cast<std::size_t>(view_.len); }
  std::span<const Py_ssize_t> shape() const { return {view_.shape, static_cast<std::size_t>(view_.ndim)}; }

 private:
  Py_buffer view_;
};

template <class T>
class Memory : public Buffer {
 public:
  explicit Memory(Argument argument) : Buffer(argument.object, !std::is_const_v<T>) {}

  T* data() const { return static_cast<T*>(Buffer::data()); }
  std::size_t size() const { return bytes() / sizeof(T); }
};

/// Whatever NumPy can read as an array, in the library's layout. It is copied only if its own differs.
Ref to_float_array(PyObject* object);

/// The numbers of an array with the first axis fastest, or of any iterable.
class Floats {
 public:
  explicit Floats(Argument argument);

  const float* data() const { return numbers_.data(); }
  std::size_t size() const { return numbers_.size(); }

 private:
  std::unique_ptr<Memory<const float>> array_;
  std::unique_ptr<List<float>> list_;
  std::span<const float> numbers_;
};

/// An uninitialised array with its first axis fastest. `type` is one of NumPy's character codes.
Ref new_array(PyObject* shape, char type);

template <class T>
constexpr char kTypeCode = std::is_floating_point_v<T> ? (sizeof(T) == 4 ? 'f' : 'd')
                           : sizeof(T) == 1            ? 'B'
                           : sizeof(T) == 4            ? (std::is_signed_v<T> ? 'i' : 'I')
                                                       : (std::is_signed_v<T> ? 'q' : 'Q');

/// `read(buffer, &size)` follows the library's two-call protocol, here and below.
template <class T, class Read>
Ref read_array(const Read& read) {
  std::size_t size = 0;
  check(read(static_cast<T*>(nullptr), &size));
  Ref array = new_array(from(size), kTypeCode<T>);
  check(read(Memory<T>({array, ""}).data(), &size));
  return array;
}

// ---- Strings ----

/// A string, bytes or a path, in UTF-8.
class Text {
 public:
  explicit Text(Argument argument, bool nullable = false);
  const char* get() const { return text_; }

 private:
  Ref bytes_;
  const char* text_ = nullptr;
};

/// As `argv`.
class Words {
 public:
  explicit Words(Argument argument);
  char** get() { return words_.data(); }

 private:
  std::vector<Text> texts_;
  std::vector<char*> words_;
};

Ref from_text(const char* text, std::size_t length);

template <class Read>
Ref read_text(const Read& read) {
  std::size_t size = 0;
  check(read(static_cast<char*>(nullptr), &size));
  std::string text(size, 0);
  check(read(text.data(), &size));
  return from_text(text.data(), size - 1);
}

// ---- Shapes and devices ----

class Dim {
 public:
  Dim(std::span<const std::uint32_t> extents, std::uint32_t batch);
  /// From a number or a sequence of numbers. As in DyNet, a batch count of 0 stands for 1.
  explicit Dim(Argument extents, std::uint32_t batch = 1);
  Dim(const Dim&) = delete;
  Dim& operator=(const Dim&) = delete;
  ~Dim() { dynetDeleteDim(handle_); }

  const dynetDim_t* get() const { return handle_; }

 private:
  void create(std::span<const std::uint32_t> extents, std::uint32_t batch);

  dynetDim_t* handle_ = nullptr;
};

Ref tuple_of(std::span<const std::uint32_t> numbers);
/// `(extents, batch count)`.
Ref from_dim(const dynetDim_t* dim);
Ref from_owned_dim(dynetDim_t* dim);

/// By its name. An empty name gives the default device, or null if `nullable` is set.
dynetDevice_t* to_device(Argument argument, bool nullable);
Ref from_device(const dynetDevice_t* device);

}  // namespace dynet::python
