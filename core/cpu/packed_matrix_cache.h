// The packed copies of one version of a parameter, which all graphs and threads share.
//
// Kernels call these functions, so none is inline; see cpu/isa/kernels.h.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "backend/memory.h"

namespace dynet::detail {

class PackedMatrixCache {
 public:
  enum class Layout : std::uint8_t { kPlain, kTransposed, kPlainBf16, kTransposedBf16, kInt8 };

  struct Entry {
    /// Null if the caller must do without a shared copy.
    float* data;
    /// If it is false, the caller must pack the matrix into `data` and then call `publish`.
    bool is_ready;
  };

  /// Without a limit, every packed copy is retained. With one, the packed copies of all caches that have a limit take
  /// at most `kMaxLimitedBytes` together.
  explicit PackedMatrixCache(bool is_limited = false) : is_limited_(is_limited) {}
  ~PackedMatrixCache();

  static constexpr std::size_t kMaxLimitedBytes = std::size_t{2} << 20;

  /// Never blocks. Memory is reserved once a second graph has asked for the layout, because a parameter that is being
  /// trained has a new version for each graph. `is_first_use` says that the calling graph has not asked before.
  Entry acquire(Layout layout, std::size_t float_count, bool is_first_use) noexcept;
  /// Counts a matmul that a packed copy would not speed up. While those are the great majority, as in a decoder that
  /// takes one token at a time, `acquire` reserves no memory.
  void count_streaming_use() noexcept;
  void publish(Layout layout) noexcept;
  /// Discards the copies and retains their memory. No kernel may be using them.
  void invalidate() noexcept;

 private:
  enum class State : std::uint8_t { kUnused, kUsedOnce, kReserved, kReady };

  struct Slot {
    std::atomic<State> state = State::kUnused;
    Buffer memory;
  };

  bool try_allocate(Slot& slot, std::size_t bytes) noexcept;

  std::array<Slot, 5> slots_;
  std::atomic<std::uint64_t> streaming_use_count_ = 0, request_count_ = 0;
  bool is_limited_;
};

}  // namespace dynet::detail
