// Reading the lines of a trainer's state.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "base/text_file.h"
#include "dynet/training.h"
#include "model/value_list.h"

namespace dynet::detail {

/// The next line of a file, taken word by word.
class Fields {
 public:
  Fields(TextFile& file, std::string what) : file_(file), what_(std::move(what)) {
    const auto line = file.next_line();
    if (!line) file.fail_here("the state ends before the ", what_);
    rest_ = *line;
  }

  /// Returns the word's position among the choices.
  std::size_t one_of(std::initializer_list<std::string_view> choices) {
    const std::string_view word = take_word(rest_);
    const auto* found = std::ranges::find(choices, word);
    if (found == choices.end())
      throw_parse_error(join("'", *choices.begin(), "'", choices.size() > 1 ? " or the like" : ""), word);
    return static_cast<std::size_t>(found - choices.begin());
  }

  template <class Number>
  Number number(const char* expected, bool (*is_valid)(Number) = nullptr) {
    const std::string_view word = take_word(rest_);
    const auto value = parse_number<Number>(word);
    if (!value || (is_valid != nullptr && !is_valid(*value))) throw_parse_error(expected, word);
    return *value;
  }

  void read(float& value) { value = take_value(file_, rest_, what_); }
  void read(std::uint64_t& count) { count = number<std::uint64_t>("a count"); }
  void read(bool& flag) {
    flag = number<unsigned>("+0 or +1", [](unsigned value) { return value <= 1; }) != 0;
  }
  void read(MovingAverage& mode) {
    const std::string_view word = take_word(rest_);
    if (std::istringstream text{std::string(word)}; !(text >> mode))
      throw_parse_error("None, Cumulative or Exponential", word);
  }
  void read(const Tensor& tensor) {
    const auto size = number<std::uint64_t>("a size");
    if (size != tensor.d.size()) file_.fail_here("the ", what_, " has ", size, " numbers, and its shape is ", tensor.d);
    TensorTools::set_elements(tensor, parse_value_list(file_, std::exchange(rest_, {}), size, what_));
  }

  /// Leaves a tag that follows on the same line to the stream's next reader.
  void stop_at_tag() {
    const std::size_t tag = rest_.find('#');
    if (tag != std::string_view::npos && file_.unread(rest_.substr(tag))) rest_ = rest_.substr(0, tag);
  }

  void end() {
    if (const std::string_view word = take_word(rest_); !word.empty()) throw_parse_error("no more", word);
  }

 private:
  [[noreturn]] void throw_parse_error(std::string_view expected, std::string_view word) const {
    file_.fail_here("expected ", expected, " in the ", what_, ", got ", excerpt(word));
  }

  TextFile& file_;
  std::string what_;
  std::string_view rest_;
};

}  // namespace dynet::detail
