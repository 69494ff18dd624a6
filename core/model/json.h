// A JSON value, for the configurations and vocabularies that model files contain. Unlike the tree of nlohmann/json, it
// allocates nothing in its destructor, so running out of memory stays a recoverable error.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dynet::detail {

/// Parse errors and type errors are `std::runtime_error`. They name the key, and leave the file to the caller.
class Json {
 public:
  static Json parse(std::string_view text);
  static Json make_object() { return {Type::Object}; }
  static Json make_array() { return {Type::Array}; }
  static Json from_bool(bool value) { return {Type::Boolean, value ? "true" : "false"}; }
  static Json from_unsigned(unsigned value) { return {Type::Number, std::to_string(value)}; }
  /// Throws `std::invalid_argument` unless `value` is finite.
  static Json from_float(float value);
  static Json from_string(std::string value) { return {Type::String, std::move(value)}; }

  /// Appends a member to an object, or an item to an array.
  Json& add(std::string key, Json value);
  Json& add(Json item) { return add("", std::move(item)); }

  /// Null if the object has no such member.
  const Json* find(std::string_view key) const;
  const Json& at(std::string_view key) const;

  bool is_null() const { return type_ == Type::Null; }
  bool as_bool() const;
  unsigned as_unsigned() const;
  float as_float() const;
  const std::string& as_string() const;
  const std::vector<Json>& as_array() const;
  /// The members of an object, in the order of the text. Each has its `get_key`.
  const std::vector<Json>& as_object() const;
  const std::string& get_key() const { return key_; }

  /// Compact text. Throws `std::invalid_argument` for a string that is not UTF-8.
  std::string dump() const;

 private:
  enum class Type { Null, Boolean, Number, String, Array, Object };
  class Parser;

  Json(Type type, std::string text = {}) : type_(type), text_(std::move(text)) {}
  void require_type(bool matches, const char* expected) const;

  Type type_;
  /// The contents of a string, or the literal of another scalar.
  std::string text_;
  /// Its key in the enclosing object.
  std::string key_;
  std::vector<Json> children_;
};

}  // namespace dynet::detail
