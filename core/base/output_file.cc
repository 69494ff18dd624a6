#include "base/output_file.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "base/error.h"
#include "base/system_files.h"
#include "base/unfinished.h"

namespace dynet::detail {

namespace fs = std::filesystem;
namespace os = system_files;

namespace {

/// A file is copied for an appendix if it is at most so many times as large, or small anyway.
constexpr std::uint64_t kCopiesPerByte = 4, kBlockBytes = std::uint64_t{1} << 18;

}  // namespace

void OutputFile::Descriptor::close() noexcept {
  if (number < 0) return;
  if (size_to_restore) os::truncate(number, *size_to_restore);
  os::close(std::exchange(number, -1));
  std::error_code ignored;
  if (!name_to_remove.empty()) fs::remove(name_to_remove, ignored);
}

OutputFile::OutputFile(const std::string& path, const char* operation) : path_(path), operation_(operation) {
  require<std::runtime_error>(!path.empty(), operation, ": the file name is empty");
  target_ = os::path_of(path, operation);
  std::error_code cause;
  old_ = fs::status(target_, cause);
  errno = cause.value();
  check(!cause || errno == ENOENT);
  // Renaming would ignore a read-only target.
  check(!fs::exists(old_) || os::is_writable(target_));
}

OutputFile::OutputFile(const std::string& path, bool append, const char* operation, std::uint64_t size)
    : OutputFile(path, operation) {
  if (fs::exists(old_) && !fs::is_regular_file(old_)) {
    original_.number = os::open_to_write(target_, true);
    check(original_.number >= 0);
    return;
  }
  const bool is_replaceable = resolve_target();
  if (append && fs::exists(old_)) {
    start_appendix(size, is_replaceable);
  } else if (!is_replaceable || !start_replacement()) {
    check(fs::exists(old_));
    start_overwrite();
  }
}

bool OutputFile::resolve_target() {
  // The holder of an open file would go on seeing the old one, and an empty file was probably created for such a
  // holder. The file behind /dev/fd/N may have no name at all.
  if (fs::exists(old_) &&
      (fs::file_size(target_) == 0 || fs::hard_link_count(target_) == 0 || os::is_open_for_writing(target_)))
    return false;
  // Renaming would replace a link instead of the file that it names.
  while (fs::is_symlink(target_)) target_ = target_.parent_path() / fs::read_symlink(target_);
  return true;
}

void OutputFile::probe(const std::string& path, bool append, const char* operation) {
  const fs::file_status old = OutputFile(path, operation).old_;
  // Opening and closing a pipe would end its reader's input.
  if (fs::is_fifo(old) || (append && fs::is_regular_file(old))) return;
  const OutputFile uncommitted(path, false, operation);
}

bool OutputFile::start_replacement() {
  temporary_ = target_.parent_path() / join(".dynet-", std::random_device()(), ".tmp");
  replacement_.number = os::create_nameless(target_);
  if (replacement_.number < 0) {
    replacement_.name_to_remove = temporary_;
    replacement_.number = os::create(temporary_, target_);
  }
  return replacement_.number >= 0;
}

void OutputFile::start_overwrite() {
  require<std::runtime_error>(!os::is_mapped(target_), operation_, ": cannot write ", path_,
                              ": it is memory-mapped, and it cannot be replaced by a new file; save to another path");
  if (original_.number < 0) lock_target();
  overwritten_size_ = fs::file_size(target_);
  check(os::seek(original_.number, *overwritten_size_));
}

/// Writers take turns, so a mark that one of them finds is that of a writer that was killed.
void OutputFile::lock_target() {
  for (;;) {
    original_.number = os::open_to_write(target_, false);
    check(original_.number >= 0);
    os::lock(original_.number);
    // The writer before this one may have replaced the file.
    const std::optional<bool> is_target = os::has_name(original_.number, target_);
    check(is_target.has_value());
    if (is_target == true) return;
    os::close(original_.number);
  }
}

void OutputFile::start_appendix(std::uint64_t size, bool is_replaceable) {
  lock_target();
  std::filebuf old_file;
  check(os::open_to_read(old_file, target_));
  std::istream old(&old_file);
  const std::uint64_t old_size = finished_size(old_file).value_or(0);
  // This writer has it open, and so have those that wait for their turn.
  const bool can_replace = is_replaceable && os::kReplacesOpenFiles && fs::hard_link_count(target_) == 1;
  if (can_replace && old_size <= std::max(kCopiesPerByte * size, kBlockBytes) && start_replacement()) {
    write_from(old, old_size);
  } else {
    original_.size_to_restore = old_size;
    // The mark is aligned, so that it lies in one page and is written whole or not at all.
    const std::uint64_t mark_at = ((old_size + size) / kUnfinishedMarkBytes + 1) * kUnfinishedMarkBytes;
    check(os::truncate(original_.number, old_size) && os::seek(original_.number, mark_at));
    write(unfinished_mark(old_size));
    check(os::sync(original_.number) && os::seek(original_.number, old_size));
  }
  if (old_size > 0 && old.seekg(static_cast<std::streamoff>(old_size - 1)).get() != '\n') write("\n");
}

void OutputFile::write_from(std::istream& source, std::uint64_t size) {
  for (std::string block; size > 0; size -= block.size()) {
    block.resize(std::min(size, kBlockBytes));
    check(!source.read(block.data(), std::ssize(block)).fail());
    write(block);
  }
}

void OutputFile::write(std::string_view bytes) {
  if (overwritten_size_) {
    const std::string_view deferred = bytes.substr(0, *overwritten_size_ - deferred_bytes_.size());
    deferred_bytes_ += deferred;
    bytes.remove_prefix(deferred.size());
    if (!bytes.empty()) original_.size_to_restore = overwritten_size_;
  }
  write_to(replacement_.number >= 0 ? replacement_.number : original_.number, bytes);
}

void OutputFile::write_to(int descriptor, std::string_view bytes) const {
  while (!bytes.empty()) {
    const std::int64_t written = os::write(descriptor, bytes);
    check(written >= 0 || errno == EINTR);
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

bool OutputFile::commit_replacement() {
  check(os::sync(replacement_.number));
  if (replacement_.name_to_remove.empty()) {
    replacement_.name_to_remove = temporary_;
    check(os::give_name(replacement_.number, temporary_));
  }
  if (os::replace(temporary_, target_)) {
    replacement_.name_to_remove.clear();
    return true;
  }
  check(fs::exists(old_) && (errno == EBUSY || errno == EPERM || errno == EACCES || errno == EXDEV));
  return false;
}

void OutputFile::commit_overwrite() {
  const int file = original_.number;
  const std::uint64_t size = deferred_bytes_.size() + (os::position(file) - *overwritten_size_);
  // A full disk is reported by the first sync, while the old bytes are intact.
  check(os::sync(file) && os::seek(file, 0));
  write_to(file, deferred_bytes_);
  check(os::truncate(file, size) && os::sync(file));
}

void OutputFile::commit() {
  if (replacement_.number >= 0) {
    if (commit_replacement()) return;
    const std::uint64_t size = os::position(replacement_.number);
    std::filebuf replacement_file;
    check(os::open_to_read(replacement_file, temporary_));
    std::istream replacement(&replacement_file);
    replacement_.close();
    start_overwrite();
    write_from(replacement, size);
  }
  if (overwritten_size_) {
    commit_overwrite();
  } else if (original_.size_to_restore) {
    const int file = original_.number;
    check(os::sync(file) && os::truncate(file, os::position(file)) && os::sync(file));
  }
  original_.size_to_restore.reset();
}

void OutputFile::check(bool succeeded) const {
  if (succeeded) return;
  const std::error_code cause(errno, std::generic_category());
  fail<std::runtime_error>(operation_, ": cannot write ", path_, ": ", cause.message());
}

}  // namespace dynet::detail
