// A file that is mapped into memory, and can also be read as a stream.
#pragma once

#include <span>
#include <spanstream>
#include <string>

#include "base/error.h"
#include "base/system_files.h"
#include "dynet/except.h"

namespace dynet::detail {

class MappedFile : public std::spanbuf {
 public:
  /// Errors are `std::runtime_error` and start with `operation`.
  MappedFile(const std::string& path, const char* operation) : std::spanbuf(std::ios::in) {
    const auto mapping = system_files::map_to_read(system_files::path_of(path, operation));
    const std::error_code cause(errno, std::generic_category());
    if (!mapping && cause == std::errc::not_enough_memory) fail<out_of_memory>("out of memory: cannot map ", path);
    if (!mapping) fail<std::runtime_error>(operation, ": cannot map ", path, ": ", cause.message());
    mapping_ = *mapping;
    span({const_cast<char*>(mapping_.bytes.data()), mapping_.bytes.size()});
  }
  MappedFile(MappedFile&&) = delete;
  ~MappedFile() override { system_files::unmap(mapping_); }

  std::span<const std::byte> get_bytes() const { return std::as_bytes(mapping_.bytes); }

 private:
  system_files::Mapping mapping_{};
};

}  // namespace dynet::detail
