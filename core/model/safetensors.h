// The safetensors container: the length of a JSON header in eight bytes, the header, then the tensors' bytes.
#pragma once

#include <cstdint>
#include <istream>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/error.h"

namespace dynet::detail {

struct FileTensor {
  std::string name, type;
  /// The last axis is fastest.
  std::vector<std::uint64_t> shape;
  /// Its bytes, counted from the end of the header.
  std::uint64_t begin = 0, end = 0;
};

struct FileHeader {
  /// In the order of their bytes.
  std::vector<FileTensor> tensors;
  std::map<std::string, std::string> metadata;
};

/// As in `[2, 3]`.
std::string shape_text(std::span<const std::uint64_t> shape);

/// All that precedes the tensors' bytes. Throws `std::invalid_argument` for a header that no reader would take.
std::string encode_header(const FileHeader& header, const char* operation);
/// Checks the syntax alone, and throws `std::runtime_error` with the bare cause. Tensors are in the text's order.
FileHeader decode_header(const std::string& json);

/// The limit of the format's own library.
constexpr std::uint64_t kMaxHeaderBytes = 100'000'000;

/// A file whose header has been checked against its size, so that nothing it claims takes more memory than that.
class SafetensorsFile {
 public:
  /// `name` stands for the file in errors, which are `std::runtime_error` and start with `operation`.
  SafetensorsFile(std::shared_ptr<std::streambuf> bytes, std::string name, const char* operation);

  const std::string& name() const { return name_; }
  const FileHeader& header() const { return header_; }
  /// Whether `read` can convert the tensor's elements.
  static bool holds_floats(const FileTensor& tensor);
  void require_floats(const FileTensor& tensor) const;
  /// Fills `values` with the elements from number `first` on.
  void read(const FileTensor& tensor, std::uint64_t first, std::span<float> values);
  /// Where the tensor's bytes start in the file.
  std::uint64_t get_file_offset(const FileTensor& tensor) const { return data_start_ + tensor.begin; }
  void read_bytes(std::uint64_t at, void* target, std::size_t count);

  template <class... Parts>
  [[noreturn]] void throw_file_error(const Parts&... parts) const {
    fail<std::runtime_error>(operation_, ": ", name_, ": ", parts...);
  }

 private:
  void check_layout(std::uint64_t data_bytes);

  std::shared_ptr<std::streambuf> bytes_;
  std::string name_;
  const char* operation_;
  std::uint64_t data_start_ = 0;
  FileHeader header_;
};

}  // namespace dynet::detail
