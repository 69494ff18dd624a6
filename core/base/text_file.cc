#include "base/text_file.h"

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "base/system_files.h"
#include "base/unfinished.h"

namespace dynet::detail {
namespace {

bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r'; }

}  // namespace

void open_for_reading(std::filebuf& file, const std::string& path, const char* operation) {
  std::istream in(&file);
  const bool opened = system_files::open_to_read(file, system_files::path_of(path, operation));
  if (opened) in.peek();  // A directory opens, and fails only when it is read.
  const std::error_code cause(errno, std::generic_category());
  if (!opened || in.fail()) fail<std::runtime_error>(operation, ": cannot read ", path, ": ", cause.message());
}

TextFile::TextFile(std::string path, const char* operation)
    : path_(std::move(path)), operation_(operation), in_(&file_) {
  open_for_reading(file_, path_, operation_);
  left_ = finished_size(file_).value_or(left_);
}

TextFile::TextFile(std::istream& stream, const char* operation, std::string name)
    : path_(std::move(name)), operation_(operation), in_(stream.rdbuf()) {
  require<std::runtime_error>(!stream.fail(), operation_, ": cannot read the stream: it is not open or has failed");
}

bool TextFile::read_line() try {
  // Or else the stream would swallow a lack of memory.
  in_.exceptions(std::ios::badbit);
  if (left_ == 0 || !std::getline(in_, line_)) return false;
  if (line_.size() >= left_) {
    line_.resize(left_);
    in_.setstate(std::ios::eofbit);
  }
  left_ -= line_.size() + (in_.eof() ? 0 : 1);
  return true;
} catch (const std::ios::failure&) {
  fail_here("reading failed");
}

std::optional<std::string_view> TextFile::next_line() {
  for (;;) {
    if (next_ >= line_.size()) {
      next_ = 0;
      if (!read_line()) break;
    }
    std::string_view line = std::string_view(line_).substr(next_);
    line = line.substr(0, line.find('\r'));
    next_ += line.size() + 1;
    if (++line_number_ == 1) {
      if (line.starts_with("\xFF\xFE") || line.starts_with("\xFE\xFF"))
        fail_here("the file is UTF-16; save it as UTF-8");
      if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
      if (is_boost_archive(line)) fail_here(kBoostArchiveMessage);
    }
    if (!is_blank(line)) return line;
  }
  line_.clear();
  return std::nullopt;
}

bool TextFile::can_unread() { return in_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in) >= 0; }

bool TextFile::unread(std::string_view tail) {
  const std::streamoff bytes = line_.data() + line_.size() - tail.data() + (in_.eof() ? 0 : 1);
  if (in_.rdbuf()->pubseekoff(-bytes, std::ios::cur, std::ios::in) < 0) return false;
  in_.clear();
  left_ += static_cast<std::uint64_t>(bytes);
  next_ = line_.size() + 1;
  return true;
}

bool TextFile::skip(std::size_t lines, std::uint64_t bytes, char marker) {
  if (next_ < line_.size()) return false;
  const std::streampos start = in_.tellg();
  if (start < 0 || bytes == 0 || bytes > left_) return false;
  in_.seekg(static_cast<std::streamoff>(bytes - 1), std::ios::cur);
  if (in_.get() == '\n' && in_.peek() == marker) {
    left_ -= bytes;
    line_number_ += lines;
    return true;
  }
  in_.clear();
  in_.seekg(start);
  return false;
}

bool is_boost_archive(std::string_view prefix) {
  // The signature follows its length, which is 22 in decimal or in binary.
  return (prefix.starts_with("22 ") || prefix.starts_with('\x16')) &&
         prefix.substr(0, kBoostPrefixBytes).contains("serialization::archive");
}

bool is_blank(std::string_view text) { return std::ranges::all_of(text, is_space); }

std::string_view take_word(std::string_view& text) {
  const auto* first = std::find_if_not(text.begin(), text.end(), is_space);
  const auto* last = std::find_if(first, text.end(), is_space);
  text = {last, text.end()};
  return {first, last};
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start <= text.size(); start += pieces.back().size() + 1) {
    pieces.push_back(text.substr(start, text.find(separator, start) - start));
  }
  return pieces;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kLength = 40;
  std::string shown(text.substr(0, kLength));
  std::ranges::replace_if(shown, [](char c) { return c < ' ' || c > '~'; }, '?');
  return "'" + shown + (text.size() > kLength ? "...'" : "'");
}

}  // namespace dynet::detail
