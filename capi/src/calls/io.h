// What the `call` entries of spec/io.toml may name.
#pragma once

#include <memory>

#include "base/output_file.h"
#include "dynet/io.h"
#include "model/text_format.h"
#include "src/shim.h"

namespace dynet::capi {

/// Each call takes the file out and returns it only on success, so partly written contents cannot be committed.
class OutputFileBox {
 public:
  explicit OutputFileBox(const std::string& path)
      : file_(std::make_unique<detail::OutputFile>(path, false, "OutputFile")) {}

  void write_bytes(const std::vector<std::uint8_t>& bytes) {
    auto file = take_file();
    file->write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    file_ = std::move(file);
  }

  void write_record(const std::string& name, const ParameterStorageBase& storage) {
    detail::check_record_name(name, "OutputFile");
    auto file = take_file();
    detail::write_record(*file, name, storage);
    file_ = std::move(file);
  }

  void commit() { take_file()->commit(); }

 private:
  std::unique_ptr<detail::OutputFile> take_file() {
    detail::require(file_ != nullptr, "file is closed: it was committed, or a write failed");
    return std::move(file_);
  }

  std::unique_ptr<detail::OutputFile> file_;
};

}  // namespace dynet::capi
