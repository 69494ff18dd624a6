// The calls on files that differ between POSIX and Windows. Descriptors are the C library's.
// A function that fails gives false, -1 or nothing, and sets `errno`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace dynet::detail::system_files {

using std::filesystem::path;

/// Whether `replace` is one step even if the old file is open.
#ifdef _WIN32
constexpr bool kReplacesOpenFiles = false;
#else
constexpr bool kReplacesOpenFiles = true;
#endif

/// On Windows the name is UTF-8, whatever the code page, or else this throws an error that starts with `operation`.
path path_of(const std::string& name, const char* operation);

/// The file may be replaced while it is open.
bool open_to_read(std::filebuf& file, const path& name);
/// Opens a file that exists.
int open_to_write(const path& name, bool append);
/// The name must be free. If `target`, which the file is to replace, exists, the file gets its owner, group, mode and
/// access control list, or else is not created.
int create(const path& name, const path& target);
/// The same without a name, so that not even a kill leaves it behind. Gives -1 where there is no such thing.
int create_nameless(const path& target);
bool give_name(int nameless, const path& name);

inline path get_parent_directory(const path& file) { return file.parent_path() / "."; }
bool is_writable(const path& name);
/// Whether this process has the file open for writing. On Windows it is always false.
bool is_open_for_writing(const path& name);
/// Waits for other writers that lock the file. Readers are not held up.
void lock(int file);
/// Whether `name` still leads to this file.
std::optional<bool> has_name(int file, const path& name);

/// Writes some of the bytes, and gives their number.
std::int64_t write(int file, std::string_view bytes);
bool seek(int file, std::uint64_t position);
std::uint64_t position(int file);
bool truncate(int file, std::uint64_t size);
bool sync(int file);
/// Also ends its lock.
void close(int file);

/// A whole file, mapped read-only. Until `unmap`, it holds a lock that `is_mapped` detects in any process.
struct Mapping {
  int file;
  std::span<const char> bytes;
};
std::optional<Mapping> map_to_read(const path& name);
void unmap(const Mapping& mapping) noexcept;
bool is_mapped(const path& name);

/// Renames `from` to `to`, durably. Whoever has the old file open keeps it.
bool replace(const path& from, const path& to);

}  // namespace dynet::detail::system_files
