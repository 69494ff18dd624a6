// A Python object that holds one of the library's handles, of any kind: the library checks the kind at each use.
#pragma once

#include "convert.h"

namespace dynet::python {

void add_handle_type(PyObject* module);

/// `end` is null for a borrowed handle. It is called even if the object cannot be made.
Ref wrap_handle(const void* handle, void (*end)(void*));
void* any_handle(Argument argument);

template <auto destroy, class C>
Ref own(C* handle) {
  return wrap_handle(handle, [](void* own) { destroy(static_cast<C*>(own)); });
}

template <class C>
C* to_handle(Argument argument) {
  return static_cast<C*>(any_handle(argument));
}

/// Owned handles that are yet to be given to Python objects. It ends those that an error leaves over.
template <class C, auto destroy>
class Handles {
 public:
  explicit Handles(std::size_t count) : handles_(count) { std::fill_n(handles_.data(), count, nullptr); }
  Handles(const Handles&) = delete;
  Handles& operator=(const Handles&) = delete;
  ~Handles() {
    for (std::size_t i = 0; i < handles_.size(); ++i) {
      if (handles_[i] != nullptr) destroy(handles_[i]);
    }
  }

  /// `read(buffer, &size)` fills them.
  template <class Read, class Wrap>
  Ref list(const Read& read, const Wrap& wrap) {
    std::size_t size = handles_.size();
    check(read(handles_.data(), &size));
    return list_of(size, [&](std::size_t i) { return wrap(std::exchange(handles_[i], nullptr)); });
  }

 private:
  Room<C*> handles_;
};

/// `read` follows the two-call protocol.
template <class C, auto destroy, class Read, class Wrap>
Ref read_handles(const Read& read, const Wrap& wrap) {
  std::size_t size = 0;
  check(read(static_cast<C**>(nullptr), &size));
  return Handles<C, destroy>(size).list(read, wrap);
}

}  // namespace dynet::python
