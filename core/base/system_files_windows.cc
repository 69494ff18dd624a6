#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <cerrno>
#include <ext/stdio_filebuf.h>
#include <vector>

#include "base/error.h"
#include "base/system_files.h"

namespace dynet::detail::system_files {
namespace {

bool checked(bool succeeded) {
  if (succeeded) return true;
  const std::error_condition cause = std::system_category().default_error_condition(static_cast<int>(GetLastError()));
  errno = cause.category() == std::generic_category() ? cause.value() : EIO;
  return false;
}

HANDLE handle_of(int file) { return reinterpret_cast<HANDLE>(_get_osfhandle(file)); }

/// The C library's own `_wopen` would keep the file from being renamed.
int open_shared(const path& name, DWORD access, DWORD disposition, int flags, void* permissions = nullptr) {
  constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  SECURITY_ATTRIBUTES security{sizeof security, permissions, FALSE};
  const HANDLE handle = CreateFileW(name.c_str(), access, kShareAll, &security, disposition, 0, nullptr);
  if (!checked(handle != INVALID_HANDLE_VALUE)) {
    // Windows only says that access is denied.
    const DWORD attributes = GetFileAttributesW(name.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) errno = EISDIR;
    return -1;
  }
  const int file = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), flags | _O_BINARY | _O_NOINHERIT);
  if (file < 0) CloseHandle(handle);
  return file;
}

/// Locks here keep readers out too, so the locked byte lies beyond any file.
OVERLAPPED locked_byte() {
  OVERLAPPED place{};
  place.OffsetHigh = 1U << 30;
  return place;
}

/// The byte that mappings lock. It follows the one that writers lock.
OVERLAPPED get_mapping_lock_position() {
  OVERLAPPED position = locked_byte();
  position.Offset = 1;
  return position;
}

bool move(const path& from, const path& to) {
  return checked(MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

}  // namespace

path path_of(const std::string& name, const char* operation) {
  // No character takes more units in UTF-16 than in UTF-8.
  std::wstring wide(name.size() + 1, 0);
  const int length =
      MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, name.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
  require<std::runtime_error>(length > 0, operation, ": the file name ", name, " is not UTF-8");
  return wide.c_str();
}

bool open_to_read(std::filebuf& file, const path& name) {
  const int number = open_shared(name, GENERIC_READ, OPEN_EXISTING, _O_RDONLY);
  if (number < 0) return false;
  // The default is 512.
  constexpr std::size_t kBufferBytes = 8192;
  file = __gnu_cxx::stdio_filebuf<char>(number, std::ios::in | std::ios::binary, kBufferBytes);
  if (!file.is_open()) _close(number);
  return file.is_open();
}

int open_to_write(const path& name, bool append) {
  return open_shared(name, GENERIC_WRITE, OPEN_EXISTING, _O_WRONLY | (append ? _O_APPEND : 0));
}

int create(const path& name, const path& target) {
  DWORD bytes = 0;
  GetFileSecurityW(target.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &bytes);
  std::vector<std::byte> permissions(bytes);
  const bool has_any = GetFileSecurityW(target.c_str(), DACL_SECURITY_INFORMATION, permissions.data(), bytes, &bytes);
  return open_shared(name, GENERIC_WRITE, CREATE_NEW, _O_WRONLY, has_any ? permissions.data() : nullptr);
}

int create_nameless(const path& /*target*/) { return -1; }
bool give_name(int /*nameless*/, const path& /*name*/) { return false; }

bool is_writable(const path& name) { return _waccess(name.c_str(), W_OK) == 0; }

bool is_open_for_writing(const path& /*name*/) { return false; }

void lock(int file) {
  OVERLAPPED place = locked_byte();
  LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &place);
}

std::optional<bool> has_name(int file, const path& name) {
  const int other = open_shared(name, FILE_READ_ATTRIBUTES, OPEN_EXISTING, _O_RDONLY);
  if (other < 0) return std::nullopt;
  BY_HANDLE_FILE_INFORMATION opened{}, named{};
  const bool known = checked(GetFileInformationByHandle(handle_of(file), &opened) &&
                             GetFileInformationByHandle(handle_of(other), &named));
  _close(other);
  if (!known) return std::nullopt;
  return opened.nFileIndexHigh == named.nFileIndexHigh && opened.nFileIndexLow == named.nFileIndexLow;
}

std::int64_t write(int file, std::string_view bytes) {
  return _write(file, bytes.data(), static_cast<unsigned>(std::min<std::size_t>(bytes.size(), 1U << 30)));
}

bool seek(int file, std::uint64_t position) { return _lseeki64(file, static_cast<__int64>(position), SEEK_SET) >= 0; }
std::uint64_t position(int file) { return _telli64(file); }

bool truncate(int file, std::uint64_t size) {
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
  return checked(SetFileInformationByHandle(handle_of(file), FileEndOfFileInfo, &end, sizeof end));
}

bool sync(int file) { return checked(FlushFileBuffers(handle_of(file))); }

void close(int file) {
  OVERLAPPED place = locked_byte();
  UnlockFileEx(handle_of(file), 0, 1, 0, &place);
  _close(file);
}

std::optional<Mapping> map_to_read(const path& name) {
  const int file = open_shared(name, GENERIC_READ, OPEN_EXISTING, _O_RDONLY);
  if (file < 0) return std::nullopt;
  OVERLAPPED lock_position = get_mapping_lock_position();
  LockFileEx(handle_of(file), 0, 0, 1, 0, &lock_position);
  LARGE_INTEGER size{};
  const void* bytes = nullptr;
  if (checked(GetFileSizeEx(handle_of(file), &size))) {
    if (size.QuadPart == 0) return Mapping{file, {}};
    const HANDLE section = CreateFileMappingW(handle_of(file), nullptr, PAGE_READONLY, 0, 0, nullptr);
    if (section != nullptr) bytes = MapViewOfFile(section, FILE_MAP_READ, 0, 0, 0);
    checked(bytes != nullptr);
    if (section != nullptr) CloseHandle(section);
  }
  if (bytes != nullptr)
    return Mapping{file, {static_cast<const char*>(bytes), static_cast<std::size_t>(size.QuadPart)}};
  _close(file);
  return std::nullopt;
}

void unmap(const Mapping& mapping) noexcept {
  if (!mapping.bytes.empty()) UnmapViewOfFile(mapping.bytes.data());
  OVERLAPPED lock_position = get_mapping_lock_position();
  UnlockFileEx(handle_of(mapping.file), 0, 1, 0, &lock_position);
  _close(mapping.file);
}

bool is_mapped(const path& name) {
  const int file = open_shared(name, GENERIC_READ, OPEN_EXISTING, _O_RDONLY);
  if (file < 0) return false;
  OVERLAPPED lock_position = get_mapping_lock_position();
  const bool is_free =
      LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &lock_position);
  const bool is_locked = !is_free && GetLastError() == ERROR_LOCK_VIOLATION;
  if (is_free) UnlockFileEx(handle_of(file), 0, 1, 0, &lock_position);
  _close(file);
  return is_locked;
}

bool replace(const path& from, const path& to) {
  if (move(from, to)) return true;
  if (GetLastError() != ERROR_ACCESS_DENIED) return false;
  // A file that is open cannot be replaced, but it can be moved aside.
  const path aside = path(from).replace_extension("old");
  if (!move(to, aside)) return false;
  if (move(from, to)) {
    DeleteFileW(aside.c_str());
    return true;
  }
  const int cause = errno;
  move(aside, to);
  errno = cause;
  return false;
}

}  // namespace dynet::detail::system_files
#endif
