// What this process shares with others on its machine: cores, and the memory of parameters.
#pragma once

#include <atomic>
#include <cstddef>

namespace dynet::detail {

/// Leaves this process its part of the cores, unless the number of threads was chosen.
void share_cores(unsigned processes);

/// Whether new weights and trainer state on the CPU go into `SharedMemory`. It is `DynetParams::shared_parameters`.
extern std::atomic<bool> parameters_are_shared;

#ifdef _WIN32
constexpr bool kCanFork = false;
#else
constexpr bool kCanFork = true;
#endif

/// Zeroed memory that children of `fork` share with their parent. It is aligned to a page.
class SharedMemory {
 public:
  /// Throws `out_of_memory`.
  explicit SharedMemory(std::size_t bytes);
  SharedMemory(const SharedMemory&) = delete;
  SharedMemory& operator=(const SharedMemory&) = delete;
  ~SharedMemory();

  template <class T>
  T* data() const {
    return static_cast<T*>(data_);
  }
  std::size_t bytes() const { return bytes_; }

 private:
  void* data_ = nullptr;
  std::size_t bytes_;
};

}  // namespace dynet::detail
