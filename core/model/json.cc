#include "model/json.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <nlohmann/json.hpp>

#include "base/text_file.h"

namespace dynet::detail {

class Json::Parser : public nlohmann::json_sax<nlohmann::json> {
 public:
  bool null() override { return append({Type::Null, "null"}); }
  bool boolean(bool value) override { return append(from_bool(value)); }
  bool number_integer(std::int64_t value) override { return append({Type::Number, std::to_string(value)}); }
  bool number_unsigned(std::uint64_t value) override { return append({Type::Number, std::to_string(value)}); }
  // The parser's own text of the number has the decimal point of the C locale that the program has set.
  bool number_float(double value, const std::string& /*text*/) override {
    return append({Type::Number, std::format("{}", value)});
  }
  bool string(std::string& value) override { return append(from_string(value)); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool key(std::string& text) override {
    key_ = text;
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(make_object()); }
  bool start_array(std::size_t /*size*/) override { return open(make_array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool parse_error(std::size_t offset, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    fail<std::runtime_error>("invalid JSON at byte ", offset);
  }

  Json take_root() { return std::move(document_.children_.at(0)); }

 private:
  /// Bounds the recursion of the destructor and of `dump`.
  static constexpr std::size_t kMaxDepth = 64;

  bool append(Json value) {
    containers_.back()->add(std::exchange(key_, {}), std::move(value));
    return true;
  }
  bool open(Json container) {
    require<std::runtime_error>(containers_.size() <= kMaxDepth, "the JSON is nested more than ", kMaxDepth, " deep");
    append(std::move(container));
    containers_.push_back(&containers_.back()->children_.back());
    return true;
  }
  bool close() {
    containers_.pop_back();
    return true;
  }

  Json document_ = make_array();
  /// The arrays and objects that have not ended yet, outermost first.
  std::vector<Json*> containers_{&document_};
  std::string key_;
};

Json Json::parse(std::string_view text) {
  Parser parser;
  nlohmann::json::sax_parse(text, &parser);
  return parser.take_root();
}

Json Json::from_float(float value) {
  require(std::isfinite(value), "JSON cannot represent the number ", value);
  return {Type::Number, std::format("{}", value)};
}

Json& Json::add(std::string key, Json value) {
  value.key_ = std::move(key);
  children_.push_back(std::move(value));
  return *this;
}

void Json::require_type(bool matches, const char* expected) const {
  if (matches) return;
  fail<std::runtime_error>("expected ", expected, key_.empty() ? "" : " for " + excerpt(key_), ", got ",
                           excerpt(dump()));
}

const Json* Json::find(std::string_view key) const {
  // Of duplicate keys, the last counts, as in Python.
  const auto found = std::ranges::find_last(as_object(), key, &Json::key_);
  return !found.empty() ? &found.front() : nullptr;
}

const Json& Json::at(std::string_view key) const {
  const Json* member = find(key);
  if (member == nullptr) fail<std::runtime_error>("the key '", key, "' is missing");
  return *member;
}

bool Json::as_bool() const {
  require_type(type_ == Type::Boolean, "true or false");
  return text_ == "true";
}

unsigned Json::as_unsigned() const {
  const auto number = parse_number<unsigned>(text_);
  require_type(type_ == Type::Number && number, "an unsigned 32-bit integer");
  return number.value_or(0);
}

float Json::as_float() const {
  const auto number = parse_number<float>(text_);
  require_type(type_ == Type::Number && number, "a float32 number");
  return number.value_or(0);
}

const std::string& Json::as_string() const {
  require_type(type_ == Type::String, "a string");
  return text_;
}

const std::vector<Json>& Json::as_array() const {
  require_type(type_ == Type::Array, "an array");
  return children_;
}

const std::vector<Json>& Json::as_object() const {
  require_type(type_ == Type::Object, "an object");
  return children_;
}

std::string Json::dump() const {
  if (type_ == Type::String) {
    try {
      return nlohmann::json(text_).dump();
    } catch (const nlohmann::json::type_error&) {
      fail("the string ", excerpt(text_), " is not valid UTF-8");
    }
  }
  if (type_ != Type::Array && type_ != Type::Object) return text_;
  const bool is_object = type_ == Type::Object;
  std::string text = is_object ? "{" : "[";
  for (const Json& child : children_) {
    if (&child != children_.data()) text += ',';
    if (is_object) text += from_string(child.key_).dump() + ':';
    text += child.dump();
  }
  return text + (is_object ? '}' : ']');
}

}  // namespace dynet::detail
