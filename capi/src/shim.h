// What generated shims are made of: turning C arguments into C++ objects, and results back. Every check comes before
// the call, so a call that fails has changed nothing, its outputs included.
#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/error.h"
#include "src/kinds.h"

namespace dynet::capi {

using detail::ExpressionList;

/// A handle argument, or an array of them, that may name nothing although it is alive.
struct NamedArgument {
  const char* name;
  const void* pointer;
  bool is_array = false;
  std::size_t count = 0;
};

/// Call within `catch (...)`. Stores the message and the kind of error for this thread and returns `DYNET_C_ERROR`.
/// The engine does not know the arguments' names, so the first of `named_arguments` that is stale or empty is named
/// here. It rethrows the forced unwind of `pthread_exit` or `pthread_cancel`, since swallowing one aborts the process.
[[gnu::cold]] DYNET_C_STATUS report(const char* function, std::initializer_list<NamedArgument> named_arguments = {});

/// Keeps the errors of the library calls inside a client's callback apart from this thread's latest error.
class CallbackErrorScope {
 public:
  CallbackErrorScope();
  CallbackErrorScope(const CallbackErrorScope&) = delete;
  CallbackErrorScope& operator=(const CallbackErrorScope&) = delete;
  ~CallbackErrorScope();

  /// Unless `status` is `DYNET_C_OK`, throws the latest error within the scope, with its kind.
  void check(DYNET_C_STATUS status, const char* callback_name) const;

 private:
  std::string saved_message_;
  std::uint32_t saved_kind_;
};

[[noreturn, gnu::cold]] void throw_null_error(const char* name);
[[noreturn, gnu::cold]] void throw_handle_error(Handle handle, Kind expected, const char* name);
[[noreturn, gnu::cold]] void throw_item_error(Handle handle, Kind expected, const char* array_name, std::size_t index);

template <class T>
T& required(T* pointer, const char* name) {
  if (pointer == nullptr) throw_null_error(name);
  return *pointer;
}

// ---- Arguments ----

template <class C>
[[gnu::always_inline]] inline Slot& slot_of(C* handle, const char* name) {
  Slot* slot = find_slot(reinterpret_cast<Handle>(handle), kKindOf<C>);
  if (slot == nullptr) throw_handle_error(reinterpret_cast<Handle>(handle), kKindOf<C>, name);
  return *slot;
}

template <class C>
[[gnu::always_inline]] inline Slot& item_slot(C* const* handles, std::size_t index, const char* name) {
  const auto handle = reinterpret_cast<Handle>(handles[index]);
  Slot* slot = find_slot(handle, kKindOf<C>);
  if (slot == nullptr) throw_item_error(handle, kKindOf<C>, name, index);
  return *slot;
}

template <class C>
[[gnu::always_inline]] inline BoxOf<C>& box(C* handle, const char* name) {
  Slot& slot = slot_of(handle, name);
  if constexpr (kKindOf<C> == kExpression) {
    return slot.expression;
  } else {
    if constexpr (!std::is_const_v<C>) {
      detail::require(slot.other.ownership != Ownership::BorrowedConst, name, " is borrowed and cannot be changed");
    }
    return *static_cast<BoxOf<C>*>(slot.other.object);
  }
}

/// The object itself, where the box only points to it.
template <class C>
[[gnu::always_inline]] inline auto& object(C* handle, const char* name) {
  auto& held = box(handle, name);
  if constexpr (requires { *held; }) {
    return *held;
  } else {
    return held;
  }
}

template <class C>
auto* optional_object(C* handle, const char* name) {
  return handle != nullptr ? &object(handle, name) : nullptr;
}

template <class Derived, class C>
Derived& object_as(C* handle, const char* name, const char* class_name) {
  auto* derived = dynamic_cast<Derived*>(&object(handle, name));
  if (derived == nullptr) detail::fail(name, " is not a ", class_name);
  return *derived;
}

inline std::string text(const char* characters, const char* name) { return &required(characters, name); }
inline std::string optional_text(const char* characters) { return characters != nullptr ? characters : ""; }

/// A null array is empty if its count is 0.
void check_array(const void* items, std::size_t count, const char* name);

template <class T>
std::vector<T> array(const T* items, std::size_t count, const char* name) {
  check_array(items, count, name);
  return {items, items + count};
}

template <class T>
std::vector<T> optional_array(const T* items, std::size_t count, const char* name) {
  return array(items, items != nullptr ? count : 0, name);
}

/// The caller's own memory, for the call to write to.
template <class T>
std::span<T> writable_array(T* items, std::size_t count, const char* name) {
  check_array(items, count, name);
  return {items, count};
}

/// The objects behind an array of handles.
template <class Object>
struct ObjectList {
  template <class C>
  ObjectList(C* const* handles, std::size_t count, const char* name) {
    check_array(handles, count, name);
    for (std::size_t i = 0; i < count; ++i) {
      item_slot(handles, i, name);
      list.push_back(&object(handles[i], name));
    }
  }

  std::vector<Object*> list;
};

/// Short lists, which are most, need no allocation.
class Expressions {
 public:
  Expressions(const dynetExpression_t* const* handles, std::size_t count, const char* name) : count_(count) {
    if (count > kShort || handles == nullptr) [[unlikely]]
      allocate(handles, name);
    Expression* const items = count > kShort ? long_.data() : short_;
    for (std::size_t i = 0; i < count; ++i) std::construct_at(items + i, item_slot(handles, i, name).expression);
  }

  operator ExpressionList() const { return {count_ > kShort ? long_.data() : short_, count_}; }
  std::vector<Expression> to_vector() const {
    const ExpressionList list = *this;
    return {list.begin(), list.end()};
  }

 private:
  static constexpr std::size_t kShort = 8;

  [[gnu::noinline]] void allocate(const dynetExpression_t* const* handles, const char* name) {
    check_array(handles, count_, name);
    long_.resize(count_);
  }

  std::size_t count_;
  union {
    Expression short_[kShort];
  };
  std::vector<Expression> long_;
};

// ---- Results ----

/// The number of graphs that own their expression handles. While it is 0, a new handle need not look up its graph.
extern std::atomic<std::size_t> owning_graph_count;
/// Transfers the slot to the graph of its expression, if that graph owns its handles.
void offer_to_graph(Slot& slot) noexcept;

[[gnu::always_inline]] inline Handle publish_expression(Slot& slot) {
  if (owning_graph_count.load(std::memory_order_relaxed) > 0) offer_to_graph(slot);
  return publish(slot, kExpression);
}

/// Sets aside the memory for one handle, so that none is needed after a call has had its effect.
template <class C>
class HandleReservation {
 public:
  HandleReservation() {
    slots_.reserve(1);
    if constexpr (kKindOf<C> != kExpression) box_ = operator new(sizeof(BoxOf<C>));
  }
  HandleReservation(const HandleReservation&) = delete;
  HandleReservation& operator=(const HandleReservation&) = delete;
  ~HandleReservation() {
    if constexpr (kKindOf<C> != kExpression) operator delete(box_);
  }

  /// Call it once. `contents` are what the kind's box is constructed from.
  template <class... Contents>
  C* fill(Ownership ownership, Contents&&... contents) {
    // A callback may have taken the slot.
    slots_.reserve(1);
    if constexpr (kKindOf<C> != kExpression) new (box_) BoxOf<C>(std::forward<Contents>(contents)...);
    Slot& slot = slots_.take();
    Handle handle = 0;
    if constexpr (kKindOf<C> == kExpression) {
      new (&slot.expression) Expression(contents...);
      handle = publish_expression(slot);
    } else {
      slot.other = {std::exchange(box_, nullptr), ownership};
      handle = publish(slot, kKindOf<C>);
    }
    return reinterpret_cast<C*>(handle);  // NOLINT(performance-no-int-to-ptr): never dereferenced.
  }

  /// Has `record` return its expression straight into the slot. A copy would stall on the fields that were just stored.
  template <class Record>
  [[gnu::always_inline]] C* fill_by(const Record& record) {
    Slot& slot = slots_.take();
    try {
      new (&slot.expression) Expression(record());
    } catch (...) {
      slots_.give(slot);
      throw;
    }
    return reinterpret_cast<C*>(publish_expression(slot));  // NOLINT(performance-no-int-to-ptr)
  }

 private:
  FreeSlots& slots_ = FreeSlots::of_this_thread();
  void* box_ = nullptr;
};

template <class C>
void end_handle(Slot& slot) noexcept {
  void* const object = kKindOf<C> != kExpression ? slot.other.object : nullptr;
  FreeSlots::of_this_thread().give(slot);
  if constexpr (kKindOf<C> != kExpression) delete static_cast<BoxOf<C>*>(object);
}

template <class C>
void destroy(C* handle, const char* name) {
  Slot& slot = slot_of(handle, name);
  if (kKindOf<C> != kExpression && slot.other.ownership != Ownership::Owned)
    detail::fail(name, " is borrowed, so only the object that returned it deletes it");
  if (slot.next_in_graph != nullptr) detail::fail(name, " is owned by its graph, which deletes it");
  end_handle<C>(slot);
}

/// Receives a handle that the caller will own.
template <class C>
class Owned {
 public:
  Owned(C** output, const char* name) : output_(required(output, name)) {}

  template <class... Contents>
  void set(Contents&&... contents) {
    output_ = reservation_.fill(Ownership::Owned, std::forward<Contents>(contents)...);
  }

  template <class Record>
  [[gnu::always_inline]] void record(const Record& record) {
    output_ = reservation_.fill_by(record);
  }

 private:
  C*& output_;
  HandleReservation<C> reservation_;
};

/// Owns a handle that the caller only borrows.
template <class C>
class BorrowedHandle {
 public:
  template <class... Contents>
  explicit BorrowedHandle(Contents&&... contents) {
    const Ownership ownership = std::is_const_v<C> ? Ownership::BorrowedConst : Ownership::Borrowed;
    handle_ = HandleReservation<C>().fill(ownership, std::forward<Contents>(contents)...);
  }
  BorrowedHandle(const BorrowedHandle&) = delete;
  BorrowedHandle& operator=(const BorrowedHandle&) = delete;
  ~BorrowedHandle() { end_handle<C>(*find_slot(reinterpret_cast<Handle>(handle_), kKindOf<C>)); }

  C* handle() const { return handle_; }

 private:
  C* handle_;
};

/// The two-call protocol: without a buffer, `*size` receives the required length; with one, it is the capacity.
template <class T>
class Sized {
 public:
  Sized(T* buffer, std::size_t* size) : buffer_(buffer), size_(required(size, "size")) {}

  /// Returns the buffer, or null if only the size was asked for.
  T* prepare(std::size_t count) {
    if (buffer_ == nullptr) size_ = count;
    detail::require(size_ >= count, "the buffer holds ", size_, " items, and ", count, " are needed");
    return buffer_;
  }

  void set(std::string_view text) {
    if (char* buffer = prepare(text.size() + 1)) buffer[text.copy(buffer, text.size())] = '\0';
  }

  /// Numbers, or what owned handles are made from.
  template <class Item>
  void set(const std::vector<Item>& items) {
    T* buffer = prepare(items.size());
    if (buffer == nullptr) return;
    if constexpr (std::is_same_v<T, dynetExpression_t*>) {
      FreeSlots::of_this_thread().reserve(items.size());
      for (const Item& item : items) *buffer++ = HandleReservation<dynetExpression_t>().fill(Ownership::Owned, item);
    } else if constexpr (std::is_pointer_v<T>) {
      using C = std::remove_pointer_t<T>;
      std::vector<T> made;
      made.reserve(items.size());
      try {
        for (const Item& item : items) made.push_back(HandleReservation<C>().fill(Ownership::Owned, item));
      } catch (...) {
        for (C* handle : made) destroy(handle, "");
        throw;
      }
      std::ranges::copy(made, buffer);
    } else {
      std::ranges::copy(items, buffer);
    }
  }

 private:
  T* buffer_;
  std::size_t& size_;
};

}  // namespace dynet::capi
