// Files for tests to write and read.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "c/test_data.h"

namespace test {

inline std::string get_data_path(const std::string& name) { return get_test_data_directory() + ("/" + name); }

/// A path in a directory that is removed when the program ends.
inline std::string scratch_path(const std::string& name) {
  static const struct Directory {
    Directory() {
      if (mkdtemp(path.data()) == nullptr) throw std::runtime_error("cannot make " + path);
    }
    ~Directory() { std::filesystem::remove_all(path); }

    std::string path = std::filesystem::temp_directory_path() / "dynet-test-XXXXXX";
  } directory;
  return directory.path + "/" + name;
}

inline std::string read_file(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

/// Returns the path of a scratch file that holds the text.
inline std::string file_with(const std::string& text, const std::string& name = "input") {
  std::ofstream(scratch_path(name), std::ios::binary) << text;
  return scratch_path(name);
}

/// Replaces every `from`, of which there must be one at least.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  if (text.find(from) == std::string::npos) throw std::logic_error("the text has no " + from);
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

/// The text as editors and other systems save it.
inline std::vector<std::string> as_people_save(const std::string& text) {
  return {replaced(text, "\n", "\r\n"),
          replaced(text, "\n", "\r"),
          "\xEF\xBB\xBF" + text,
          "\n" + replaced(text, "\n", "\n \t\n\n"),
          replaced(text, " ", "\t"),
          replaced(text + " \n", " \n", "\n"),
          text.substr(0, text.find_last_not_of(" \n") + 1)};
}

}  // namespace test
