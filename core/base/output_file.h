// Writing a file so that a failure or a kill leaves it as it was.
#pragma once

#include <cstdint>
#include <filesystem>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

namespace dynet::detail {

/// What is written goes to a temporary file, which `commit` puts in the target's place. An appendix that is small for
/// its file goes to the file itself instead, under the mark of base/unfinished.h, so that many of them take linear
/// time. Devices and pipes are written directly.
///
/// A file is overwritten in place if it is empty, is open for writing in this process, or cannot be replaced by one
/// with the same access rights. Its old bytes are overwritten last, in `commit`, so only a kill or an I/O error during
/// that step can damage them.
class OutputFile {
 public:
  /// To `append` is to add lines of text, `size` bytes at most. Errors are `std::runtime_error` and start with
  /// `operation`.
  OutputFile(const std::string& path, bool append, const char* operation, std::uint64_t size = 0);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  /// Throws if the file cannot be written, and changes nothing.
  static void probe(const std::string& path, bool append, const char* operation);

  void write(std::string_view bytes);
  /// The data is on disk when this returns.
  void commit();

 private:
  /// An open file, and what must be undone unless it is committed.
  struct Descriptor {
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    ~Descriptor() { close(); }
    void close() noexcept;

    int number = -1;
    std::filesystem::path name_to_remove;
    std::optional<std::uint64_t> size_to_restore;
  };

  OutputFile(const std::string& path, const char* operation);

  /// Follows symbolic links, and returns whether the target may be replaced by a rename.
  bool resolve_target();
  /// Returns false, with `errno` set, if the replacement cannot be created.
  bool start_replacement();
  void start_overwrite();
  void start_appendix(std::uint64_t size, bool is_replaceable);
  void lock_target();
  /// Writes the first `size` bytes of `source`.
  void write_from(std::istream& source, std::uint64_t size);
  void write_to(int descriptor, std::string_view bytes) const;
  /// Returns false if the rename is not permitted, as for a mount point.
  bool commit_replacement();
  void commit_overwrite();
  void check(bool succeeded) const;

  std::string path_;
  const char* operation_;
  std::filesystem::path target_, temporary_;
  std::filesystem::file_status old_;
  /// The target, while it is written in place, and its replacement.
  Descriptor original_, replacement_;
  /// While the target is overwritten in place: its old size, and the new bytes below that offset, which `commit`
  /// writes.
  std::optional<std::uint64_t> overwritten_size_;
  std::string deferred_bytes_;
};

}  // namespace dynet::detail
