// A note is what a rank brings to a meeting: plain values, one after another, as this machine stores them.
#pragma once

#include <cstring>
#include <string>
#include <string_view>

namespace dynet::detail {

template <class Value>
void put(std::string& note, const Value& value) {
  note.append(reinterpret_cast<const char*>(&value), sizeof value);
}

/// The note must start with such a value.
template <class Value>
Value take(std::string_view& note) {
  Value value;
  std::memcpy(&value, note.data(), sizeof value);
  note.remove_prefix(sizeof value);
  return value;
}

}  // namespace dynet::detail
