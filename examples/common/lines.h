// Reads a text file by lines, as people save it.
#pragma once

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <ranges>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace app {

/// What is wrong with a line. `for_each_line` adds the file and the line's number.
struct BadLine : std::runtime_error {
  using runtime_error::runtime_error;
};

inline bool is_blank(const std::string& line) { return line.find_first_not_of(" \t\f\v") == std::string::npos; }

/// Drops byte order marks, and takes CRLF and CR for LF. The C locale's encoding must be UTF-8.
inline void for_each_raw_line(const std::string& path, const std::function<void(const std::string&)>& visit) {
  std::ifstream file(path, std::ios::binary);
  std::size_t number = 0;
  for (std::string chunk; std::getline(file, chunk);) {
    std::istringstream lines(chunk.ends_with('\r') ? chunk : chunk + '\r');
    for (std::string line; std::getline(lines, line, '\r');) {
      ++number;
      try {
        if (line.find('\0') != std::string::npos || std::mbstowcs(nullptr, line.c_str(), 0) > line.size()) {
          throw BadLine("this is not UTF-8 text");
        }
        visit(line.starts_with("\xEF\xBB\xBF") ? line.substr(3) : line);
      } catch (const BadLine& fault) {
        throw std::runtime_error(path + ':' + std::to_string(number) + ": " + fault.what());
      }
    }
  }
  if (!file.eof()) throw std::system_error(errno, std::generic_category(), path);
}

/// Undoes a spreadsheet's quoting of the tab-separated cells. Empty if a quote is not escaped as a spreadsheet does it.
inline std::optional<std::string> unquote_cells(std::string_view line) {
  std::string text;
  for (bool is_first = true; const auto part : std::views::split(line, '\t')) {
    if (!std::exchange(is_first, false)) text += '\t';
    std::string_view cell(part);
    if (cell.contains('"')) {
      cell = cell.substr(0, cell.find_last_not_of(' ') + 1).substr(cell.find_first_not_of(' '));
      if (cell.size() < 2 || !cell.starts_with('"') || !cell.ends_with('"')) return std::nullopt;
      cell = cell.substr(1, cell.size() - 2);
    }
    for (std::size_t i = 0; i < cell.size(); ++i) {
      if (cell[i] == '"' && !cell.substr(++i).starts_with('"')) return std::nullopt;
      text += cell[i];
    }
  }
  return text;
}

/// Also undoes a spreadsheet's quoting. One quote that a spreadsheet would have escaped makes all quotes of the file
/// literal, or in a pipe, which is read once, those from its line on.
inline void for_each_line(const std::string& path, const std::function<void(const std::string&)>& visit) {
  bool is_quoted = true;
  const auto check_quoting = [&](const std::string& line) { is_quoted = is_quoted && unquote_cells(line); };
  if (std::filesystem::is_regular_file(path)) for_each_raw_line(path, check_quoting);
  for_each_raw_line(path, [&](const std::string& line) {
    const std::optional<std::string> unquoted = is_quoted ? unquote_cells(line) : std::nullopt;
    is_quoted = unquoted.has_value();
    visit(unquoted.value_or(line));
  });
}

}  // namespace app
