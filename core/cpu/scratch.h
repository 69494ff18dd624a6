// Working memory for kernels whose needs grow with their operands.
#pragma once

#include <cstddef>

#include "backend/memory.h"
#include "cpu/cpu.h"

namespace dynet::detail {

/// Hands out uninitialised memory of the calling thread, and takes it back when it ends. Scopes nest, and only the
/// innermost may hand out memory.
class Scratch {
 public:
  Scratch() : mark_(pool_.arena.mark()) { ++pool_.scopes; }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    constexpr std::size_t kKeptBytes = std::size_t{48} << 20;
    --pool_.scopes > 0 ? pool_.arena.rewind(mark_) : pool_.arena.recycle(kKeptBytes);
  }

  /// A vector that starts in the last element may be read and written whole.
  float* floats(std::size_t count) { return pool_.arena.allocate(count + kWidestVector); }
  std::size_t* table(std::size_t count) { return pool_.arena.allocate<std::size_t>(count); }
  /// 0, `step`, twice `step` and so on.
  const std::size_t* multiples(std::size_t count, std::size_t step) {
    std::size_t* const list = table(count);
    for (std::size_t i = 0; i < count; ++i) list[i] = i * step;
    return list;
  }

 private:
  static constexpr std::size_t kWidestVector = 16;

  struct Pool {
    Arena arena{get_narrowest_cpu_backend()};
    std::size_t scopes = 0;
  };
  static Pool& of_this_thread() {
    thread_local Pool pool;
    return pool;
  }

  Pool& pool_ = of_this_thread();
  Arena::Mark mark_;
};

}  // namespace dynet::detail
