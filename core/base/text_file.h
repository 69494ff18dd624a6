// Reading a text file by lines, as people save it, and reading numbers from it in any locale.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <istream>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/error.h"

namespace dynet::detail {

/// Opens a file for reading, or throws `std::runtime_error`.
void open_for_reading(std::filebuf& file, const std::string& path, const char* operation);

/// Passes over a byte order mark and blank lines, takes CRLF and CR for LF, and stops before an unfinished appendix.
class TextFile {
 public:
  /// Errors are `std::runtime_error` and start with `operation`.
  TextFile(std::string path, const char* operation);
  /// Reads from the stream's buffer, and leaves the stream's state, locale and exceptions alone.
  TextFile(std::istream& stream, const char* operation, std::string name = "stream");

  /// The view lasts until the next call.
  std::optional<std::string_view> next_line();
  /// Whether the latest line ended in a newline, so that it cannot have been cut short.
  bool line_is_complete() const { return !in_.eof() || next_ <= line_.size(); }
  /// Passes over `lines` lines without reading them, provided that they take exactly `bytes` and `marker` follows.
  bool skip(std::size_t lines, std::uint64_t bytes, char marker);
  /// False for a pipe.
  bool can_unread();
  /// Moves back to `tail`, which is part of the latest line. Returns false if that is not possible.
  bool unread(std::string_view tail);

  template <class... Parts>
  [[noreturn]] void fail_here(const Parts&... parts) const {
    fail<std::runtime_error>(operation_, ": ", path_, line_number_ > 0 ? join(':', line_number_) : " is empty", ": ",
                             parts...);
  }

 private:
  bool read_line();

  std::string path_;
  const char* operation_;
  std::filebuf file_;
  std::istream in_;
  /// What was read up to an LF. Carriage returns may divide it further; the next part starts at `next_`.
  std::string line_;
  std::size_t next_ = 0;
  std::size_t line_number_ = 0;
  /// The bytes of the file that count and have not been read.
  std::uint64_t left_ = UINT64_MAX / 2;
};

/// DyNet 1.x saved models with Boost.Serialization, whose text and binary archives have a signature within this prefix.
constexpr std::size_t kBoostPrefixBytes = 32;
constexpr const char* kBoostArchiveMessage =
    "the file is a Boost archive, the format of DyNet 1.x, which this library cannot read; load it with that version "
    "and export its arrays";
bool is_boost_archive(std::string_view prefix);

bool is_blank(std::string_view text);

/// Removes the first run of non-blank characters from `text` and returns it; it is empty when none is left.
std::string_view take_word(std::string_view& text);

/// The pieces between the separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// A printable start of `text`, in quotes, for a message.
std::string excerpt(std::string_view text);

/// The whole of `text` must be the number. A leading plus sign is allowed. A float that is too small to hold is 0.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if constexpr (std::is_same_v<Number, float>) {
    if (error == std::errc::result_out_of_range) {
      const auto wide = parse_number<double>(text);
      return wide && *wide > -1 && *wide < 1 ? std::optional(static_cast<float>(*wide)) : std::nullopt;
    }
  }
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace dynet::detail
