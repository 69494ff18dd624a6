// Error messages: making them, and the functions that read and reset them.
#include "src/shim.h"

#include <cstdio>
#include <cstring>
#include <exception>
#include <new>

#include "src/request_queue.h"
#include "src/views.h"

namespace dynet::capi {
namespace {

constexpr std::size_t kMaxArrayLength = UINT32_MAX;

/// Of a fixed size, so that reporting cannot fail. Empty stands for "OK".
thread_local char message[4096];
thread_local std::uint32_t error_kind = DYNET_C_NO_ERROR;

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define DYNET_C_NAME(name, type) #name,
constexpr std::array<const char*, kKindsEnd> kKindNames{"", DYNET_C_KINDS(DYNET_C_NAME)};

void store(const char* function, const char* cause, std::uint32_t kind) {
  error_kind = kind;
  std::snprintf(message, sizeof message, "%s: %s", function, cause);
}

void store_exception(const char* function) {
  try {
    throw;
  } catch (const std::bad_alloc&) {
    store(function, "out of memory", DYNET_C_OUT_OF_MEMORY);
  } catch (const out_of_memory& error) {
    store(function, error.what(), DYNET_C_OUT_OF_MEMORY);
  } catch (const QueueFullError& error) {
    store(function, error.what(), DYNET_C_QUEUE_FULL);
  } catch (const std::length_error& error) {
    store(function, error.what(), DYNET_C_OUT_OF_MEMORY);
  } catch (const std::logic_error& error) {
    store(function, error.what(), DYNET_C_INVALID_ARGUMENT);
  } catch (const std::exception& error) {
    store(function, error.what(), DYNET_C_RUNTIME_ERROR);
  } catch (...) {
    store(function, "an unknown exception was thrown", DYNET_C_RUNTIME_ERROR);
  }
}

/// Null unless the handle is alive and names nothing.
const char* defect_of(const void* pointer) {
  const auto handle = reinterpret_cast<Handle>(pointer);
  const auto kind = static_cast<Kind>(handle >> kKindShift);
  const Slot* slot = kind != kNoKind ? find_slot(handle, kind) : nullptr;
  if (slot == nullptr) return nullptr;
  if (kind == kExpression && slot->expression.is_stale()) return slot->expression.owner == nullptr ? "empty" : "stale";
  if (kind == kTensor && static_cast<TensorSource*>(slot->other.object)->has_expired()) return "stale";
  if (kind == kParameter && static_cast<Parameter*>(slot->other.object)->p == nullptr) return "empty";
  if (kind == kLookupParameter && static_cast<LookupParameter*>(slot->other.object)->p == nullptr) return "empty";
  return nullptr;
}

bool append_stale_argument(const NamedArgument& argument) {
  char* const end = message + std::strlen(message);
  const auto capacity = static_cast<std::size_t>(std::end(message) - end);
  if (!argument.is_array) {
    const char* defect = defect_of(argument.pointer);
    return defect != nullptr && std::snprintf(end, capacity, "; %s is %s", argument.name, defect) > 0;
  }
  for (std::size_t i = 0; argument.pointer != nullptr && argument.count <= kMaxArrayLength && i < argument.count; ++i) {
    if (const char* defect = defect_of(static_cast<const void* const*>(argument.pointer)[i]))
      return std::snprintf(end, capacity, "; %s[%zu] is %s", argument.name, i, defect) > 0;
  }
  return false;
}

}  // namespace

DYNET_C_STATUS report(const char* function, std::initializer_list<NamedArgument> named_arguments) {
  // A forced unwind is no C++ exception, and so has no `exception_ptr`.
  if (std::current_exception() == nullptr) throw;
  store_exception(function);
  for (const NamedArgument& argument : named_arguments) {
    if (append_stale_argument(argument)) break;
  }
  return static_cast<DYNET_C_STATUS>(DYNET_C_ERROR);
}

CallbackErrorScope::CallbackErrorScope() : saved_message_(message), saved_kind_(error_kind) { dynetResetStatus(); }

CallbackErrorScope::~CallbackErrorScope() {
  std::memcpy(message, saved_message_.c_str(), saved_message_.size() + 1);
  error_kind = saved_kind_;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is valid only within a scope.
void CallbackErrorScope::check(DYNET_C_STATUS status, const char* callback_name) const {
  if (status == DYNET_C_OK) return;
  const std::string text =
      detail::join("the ", callback_name, " callback failed", *message != '\0' ? ": " : "", message);
  if (error_kind == DYNET_C_INVALID_ARGUMENT) throw std::invalid_argument(text);
  if (error_kind == DYNET_C_OUT_OF_MEMORY) throw out_of_memory(text);
  throw std::runtime_error(text);
}

void throw_null_error(const char* name) { detail::fail(name, " is null"); }

void throw_handle_error(Handle handle, Kind expected, const char* name) {
  if (handle == 0) throw_null_error(name);
  const Handle kind = handle >> kKindShift;
  detail::require(kind != kNoKind && kind < kKindsEnd, name, " is not a handle that this library made");
  detail::require(kind == expected, name, " is a handle to a ", kKindNames[kind], ", not to a ", kKindNames[expected]);
  detail::fail(name, " is a handle to a ", kKindNames[expected], " that was deleted");
}

void throw_item_error(Handle handle, Kind expected, const char* array_name, std::size_t index) {
  throw_handle_error(handle, expected, detail::join(array_name, '[', index, ']').c_str());
}

void check_array(const void* items, std::size_t count, const char* name) {
  detail::require(items != nullptr || count == 0, name, " is null, and its count is ", count);
  detail::require(count <= kMaxArrayLength, name, " has a count of ", count, ", above the limit of ", kMaxArrayLength);
}

}  // namespace dynet::capi

DYNET_C_STATUS dynetResetStatus() {
  dynet::capi::message[0] = '\0';
  dynet::capi::error_kind = DYNET_C_NO_ERROR;
  return DYNET_C_OK;
}

DYNET_C_STATUS dynetGetErrorKind(uint32_t* retval) try {
  dynet::capi::required(retval, "retval") = dynet::capi::error_kind;
  return DYNET_C_OK;
} catch (...) {
  return dynet::capi::report(__func__);
}

DYNET_C_STATUS dynetGetMessage(char* retval, size_t* size) {
  using namespace dynet::capi;
  const bool has_error = message[0] != '\0';
  try {
    Sized(retval, size).set(has_error ? message : "OK");
    return DYNET_C_OK;
  } catch (...) {
    // A buffer that is too small must not cost the caller the message that it is trying to read.
    return has_error ? static_cast<DYNET_C_STATUS>(DYNET_C_ERROR) : report(__func__);
  }
}
