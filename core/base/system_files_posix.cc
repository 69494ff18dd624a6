#ifndef _WIN32
#include <dirent.h>
#include <fcntl.h>
#include <linux/limits.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <memory>
#include <string>

#include "base/system_files.h"

namespace dynet::detail::system_files {
namespace {

constexpr const char* kOpenFiles = "/proc/self/fd/";

using Status = struct stat;
using RecordLock = struct flock;

/// Fails only for the attributes in the `system` namespace, which are the access control lists of POSIX and NFSv4.
bool copy_extended_attributes(const path& source, int file) {
  // The file may have inherited the default list of its directory.
  ::fremovexattr(file, "system.posix_acl_access");
  std::string names(XATTR_LIST_MAX, '\0'), value(XATTR_SIZE_MAX, '\0');
  const ssize_t names_size = ::listxattr(source.c_str(), names.data(), names.size());
  if (names_size < 0) return errno == ENOTSUP;
  for (const char* name = names.data(); name < names.data() + names_size; name += std::strlen(name) + 1) {
    const ssize_t size = ::getxattr(source.c_str(), name, value.data(), value.size());
    const bool is_copied = size >= 0 && ::fsetxattr(file, name, value.data(), size, 0) == 0;
    if (!is_copied && std::string_view(name).starts_with("system.")) return false;
  }
  return true;
}

bool copy_access_rights(const path& source, const Status& old, int file) {
  Status created{};
  if (::fstat(file, &created) != 0) return false;
  const bool has_same_owner = created.st_uid == old.st_uid && created.st_gid == old.st_gid;
  if (!has_same_owner && ::fchown(file, old.st_uid, old.st_gid) != 0) return false;
  if (!copy_extended_attributes(source, file)) return false;
  return (created.st_mode & 0777) == (old.st_mode & 0777) || ::fchmod(file, old.st_mode & 0777) == 0;
}

int create_like(const path& target, const path& name, int flags) {
  Status old{};
  const bool exists = ::stat(target.c_str(), &old) == 0;
  const int file = ::open(name.c_str(), flags | O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
  if (file < 0 || !exists) return file;
  const auto discard = [&](const int* descriptor) {
    ::close(*descriptor);
    if ((flags & O_CREAT) != 0) ::unlink(name.c_str());
  };
  std::unique_ptr<const int, decltype(discard)> guard(&file, discard);
  return copy_access_rights(target, old, file) ? *guard.release() : -1;
}

bool is_same_file(const Status& first, const Status& second) {
  return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

}  // namespace

path path_of(const std::string& name, const char* /*operation*/) { return name; }

bool open_to_read(std::filebuf& file, const path& name) {
  return file.open(name, std::ios::in | std::ios::binary) != nullptr;
}

int open_to_write(const path& name, bool append) {
  return ::open(name.c_str(), O_WRONLY | O_CLOEXEC | (append ? O_APPEND : 0));
}

int create(const path& name, const path& target) { return create_like(target, name, O_CREAT | O_EXCL); }

int create_nameless([[maybe_unused]] const path& target) {
#ifdef O_TMPFILE
  if (::access(kOpenFiles, X_OK) == 0) return create_like(target, get_parent_directory(target), O_TMPFILE);
#endif
  return -1;
}

bool give_name(int nameless, const path& name) {
  const std::string source = kOpenFiles + std::to_string(nameless);
  return ::linkat(AT_FDCWD, source.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

bool is_writable(const path& name) { return ::access(name.c_str(), W_OK) == 0; }

bool is_open_for_writing(const path& name) {
  Status named{};
  if (::stat(name.c_str(), &named) != 0) return false;
  // `std::filesystem::directory_iterator` terminates the process if an allocation fails.
  const std::unique_ptr<DIR, int (*)(DIR*)> directory(::opendir(kOpenFiles), ::closedir);
  for (const dirent* entry = nullptr; directory != nullptr && (entry = ::readdir(directory.get())) != nullptr;) {
    if (entry->d_name[0] == '.') continue;
    // Other threads open and close their descriptors meanwhile, so this follows the link instead of calling `fstat`.
    Status opened{};
    if (::fstatat(::dirfd(directory.get()), entry->d_name, &opened, 0) != 0 || !is_same_file(opened, named)) continue;
    if (const int flags = ::fcntl(std::stoi(entry->d_name), F_GETFL); flags >= 0 && (flags & O_ACCMODE) != O_RDONLY)
      return true;
  }
  return false;
}

void lock(int file) {
  while (::flock(file, LOCK_EX) != 0 && errno == EINTR) continue;
}

std::optional<bool> has_name(int file, const path& name) {
  Status opened{}, named{};
  if (::fstat(file, &opened) != 0 || ::stat(name.c_str(), &named) != 0) return std::nullopt;
  return is_same_file(opened, named);
}

std::int64_t write(int file, std::string_view bytes) { return ::write(file, bytes.data(), bytes.size()); }
bool seek(int file, std::uint64_t position) { return ::lseek(file, static_cast<off_t>(position), SEEK_SET) >= 0; }
std::uint64_t position(int file) { return ::lseek(file, 0, SEEK_CUR); }
bool truncate(int file, std::uint64_t size) { return ::ftruncate(file, static_cast<off_t>(size)) == 0; }
bool sync(int file) { return ::fsync(file) == 0; }

void close(int file) {
  // Closing alone would leave the lock with a process that was forked meanwhile.
  ::flock(file, LOCK_UN);
  ::close(file);
}

std::optional<Mapping> map_to_read(const path& name) {
  const int file = ::open(name.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (file < 0) return std::nullopt;
  // The mapping works without it, on a file system that has no locks.
  RecordLock read_lock{.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = 0, .l_len = 1, .l_pid = 0};
  ::fcntl(file, F_OFD_SETLK, &read_lock);
  Status status{};
  if (::fstat(file, &status) == 0) {
    const auto size = static_cast<std::size_t>(status.st_size);
    if (!S_ISREG(status.st_mode)) {
      errno = S_ISDIR(status.st_mode) ? EISDIR : ESPIPE;
    } else if (size == 0) {
      return Mapping{file, {}};
    } else if (const void* bytes = ::mmap(nullptr, size, PROT_READ, MAP_SHARED, file, 0); bytes != MAP_FAILED) {
      return Mapping{file, {static_cast<const char*>(bytes), size}};
    }
  }
  const int cause = errno;
  ::close(file);
  errno = cause;
  return std::nullopt;
}

void unmap(const Mapping& mapping) noexcept {
  if (!mapping.bytes.empty()) ::munmap(const_cast<char*>(mapping.bytes.data()), mapping.bytes.size());
  ::close(mapping.file);
}

bool is_mapped(const path& name) {
  const int file = ::open(name.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return false;
  RecordLock write_lock{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 0, .l_len = 1, .l_pid = 0};
  const bool is_locked = ::fcntl(file, F_OFD_GETLK, &write_lock) == 0 && write_lock.l_type == F_RDLCK;
  ::close(file);
  return is_locked;
}

bool replace(const path& from, const path& to) {
  // This allocates, and nothing may throw once the file has been replaced.
  const path directory = get_parent_directory(to);
  if (::rename(from.c_str(), to.c_str()) != 0) return false;
  // A failure is ignored: the file is in place, and some file systems cannot sync a directory.
  if (const int directory_descriptor = ::open(directory.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
      directory_descriptor >= 0) {
    ::fsync(directory_descriptor);
    ::close(directory_descriptor);
  }
  return true;
}

}  // namespace dynet::detail::system_files
#endif
