// Owners of a back end's memory.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "backend/backend.h"
#include "backend/poison.h"

namespace dynet::detail {

/// One allocation, zeroed at first.
class Buffer {
 public:
  Buffer() = default;
  Buffer(Backend& backend, std::size_t bytes) : backend_(&backend), bytes_(bytes), data_(backend.allocate(bytes)) {}
  Buffer(Buffer&& other) noexcept { *this = std::move(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    std::swap(backend_, other.backend_);
    std::swap(bytes_, other.bytes_);
    std::swap(data_, other.data_);
    return *this;
  }
  ~Buffer() {
    unpoison(data_, bytes_);
    if (data_ != nullptr) backend_->release(data_, bytes_);
  }

  template <class T = float>
  T* data() const {
    return static_cast<T*>(data_);
  }
  std::size_t bytes() const { return bytes_; }

 private:
  Backend* backend_ = nullptr;
  std::size_t bytes_ = 0;
  void* data_ = nullptr;
};

/// Hands out uninitialised memory, aligned to 64 bytes, by moving a pointer. It grows by whole blocks, so what it has
/// handed out never moves.
class Arena {
 public:
  struct Mark {
    std::size_t block = 0, used = 0;
  };

  explicit Arena(Backend& backend) : backend_(&backend) {}

  template <class T = float>
  T* allocate(std::size_t count) {
    const std::size_t bytes = (count * sizeof(T) + kPoisonedGap + kAlignment - 1) & ~(kAlignment - 1);
    if (bytes >= free_bytes_) [[unlikely]]
      move_to_block_of(bytes);
    free_bytes_ -= bytes;
    unpoison(next_, count * sizeof(T));
    return reinterpret_cast<T*>(std::exchange(next_, next_ + bytes));
  }
  /// `allocate` for kernels, which are compiled per instruction set and must not share inline functions.
  float* allocate_floats(std::size_t count);

  Mark mark() const { return {block_, blocks_.empty() ? 0 : blocks_[block_].bytes() - free_bytes_}; }
  /// Includes the unused ends of earlier blocks.
  std::size_t get_used_bytes() const noexcept;
  /// Takes back what was handed out since `mark`, and keeps the blocks.
  void rewind(Mark mark) noexcept;
  /// Ends a round by taking back everything. It frees the blocks that recent rounds have not reached, and those past
  /// `keep_bytes`. Only once that has proved too little for a second round does it keep up to eight times as much:
  /// fresh pages are slow, but one large round should not hold on to its memory.
  void recycle(std::size_t keep_bytes) noexcept;

 private:
  static constexpr std::size_t kAlignment = 64;

  void move_to_block_of(std::size_t bytes);
  void move_to(Mark mark) noexcept;

  Backend* backend_;
  std::vector<Buffer> blocks_;
  std::size_t block_ = 0;
  std::byte* next_ = nullptr;
  std::size_t free_bytes_ = 0;
  /// How many blocks have been reached since the latest check for idle ones.
  std::size_t blocks_reached_ = 1;
  unsigned rounds_ = 0;
  /// Whether recent rounds have needed more than `keep_bytes`.
  bool fell_short_ = false;
};

}  // namespace dynet::detail
