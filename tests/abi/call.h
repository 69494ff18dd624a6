// Calls any function of the C ABI, and checks what every call promises.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "abi/functions.h"
#include "abi/ration.h"

namespace test {

using Handle = void*;

inline std::span<const AbiFunction> functions() { return {abi_functions, abi_function_count}; }
const AbiFunction& function_named(std::string_view name);
std::size_t kind_named(std::string_view name);
/// Null for a kind that is only ever borrowed.
const AbiFunction* deleter_of(std::size_t kind);

inline bool is_two_call(const AbiParameter& result) { return result.is_array || result.form == ABI_TEXT; }

struct Argument {
  Argument() = default;
  Argument(Handle handle) : items{{.pointer = handle}} {}
  Argument(std::string text) : text(std::move(text)) {}
  Argument(int integer) : items{{.integer = static_cast<std::uint64_t>(integer)}} {}
  Argument(double real) : items{{.real = real}} {}
  Argument(std::vector<AbiWord> items) : items(std::move(items)) {}

  /// One, unless it is an array.
  std::vector<AbiWord> items;
  std::string text;
  /// For a text, an array or a struct.
  bool is_null = false;
  /// The length to claim for an array, if not the true one.
  std::optional<std::size_t> count;
};

/// What the call is given for its result. All but the first two are errors, where they apply.
enum class Room { Enough, SizeOnly, OneShort, NoOutput, NoSize };

struct Outcome {
  bool ok = false;
  std::string message;
  std::uint32_t error_kind = DYNET_C_NO_ERROR;
  /// The result.
  std::string bytes;
  std::vector<Handle> handles;
};

struct Call {
  /// Throws if the status, the message or the outputs break the rules. Buffers are exactly as large as is claimed, so
  /// that a sanitizer sees any overrun. With ABI_TRACE in the environment, each call is printed first.
  Outcome run(Ration* ration = nullptr) const;
  std::string text() const;

  const AbiFunction* function;
  std::vector<Argument> arguments;
  Room room = Room::Enough;
};

}  // namespace test
