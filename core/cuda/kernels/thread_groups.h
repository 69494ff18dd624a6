// Divides a command's work among threads: it has tasks, and a group of threads within one block computes each. No sum
// uses atomic operations, so results are reproducible bit for bit.
#pragma once

#include <cstddef>

#include "cuda/kernels/block.h"

namespace dynet::detail::gpu {

struct ThreadGroupLayout {
  /// For tasks of `depth` steps. Adjacent threads should read adjacent memory, which `interleaved` says is that of
  /// adjacent tasks and not of adjacent steps.
  static ThreadGroupLayout choose(std::size_t tasks, std::size_t depth = 1, bool interleaved = false) {
    // Groups grow while the GPU has idle threads, to coalesce a warp's loads, and to keep each thread's sum short.
    constexpr std::size_t kThreadCountThreshold = 1 << 16, kMinStepCount = 4, kMaxStepCount = 64, kSectorFloats = 8;
    const unsigned max_bits = interleaved && tasks >= kSectorFloats ? kWarpSizeLog2 : kBlockSizeLog2;
    unsigned bits = 0;
    while (bits < max_bits && depth >> bits > kMinStepCount &&
           (tasks << bits < kThreadCountThreshold || depth >> bits > kMaxStepCount ||
            (!interleaved && bits < kWarpSizeLog2)))
      ++bits;
    return {tasks, bits, interleaved};
  }

  constexpr unsigned size() const { return 1U << bits; }
  constexpr unsigned per_block() const { return kBlockSize >> bits; }
  constexpr std::size_t blocks() const { return (tasks + per_block() - 1) >> (kBlockSizeLog2 - bits); }
  /// It may be past the last one.
  constexpr std::size_t task(std::size_t block, unsigned thread) const {
    return block * per_block() + (interleaved ? thread & (per_block() - 1) : thread >> bits);
  }
  /// The thread's index within its group.
  constexpr unsigned get_rank(unsigned thread) const {
    return interleaved ? thread >> (kBlockSizeLog2 - bits) : thread & (size() - 1);
  }
  /// The distance between threads of adjacent ranks.
  constexpr unsigned stride() const { return interleaved ? per_block() : 1; }

  /// Calls `f(task, thread)` for all threads of the block that have a task.
  template <class F>
  DYNET_KERNEL void each(std::size_t block, const F& f) const {
    for_each_thread([&](unsigned thread) {
      if (const std::size_t own = task(block, thread); own < tasks) f(own, thread);
    });
  }

  /// Gives each thread the reduction of its group's values. `join` must be commutative.
  template <class T, class Join>
  DYNET_KERNEL void reduce(PerThread<T>& values, const Join& join) const {
    const unsigned end = stride() << bits;
    unsigned distance = stride();
    DYNET_UNROLL(1)
    for (; distance < end && distance < kWarpSize; distance *= 2) {
      const PerThread<T> others = shuffle_xor(values, distance);
      for_each_thread([&](unsigned thread) { values[thread] = join(values[thread], others[thread]); });
    }
    if (distance == end) return;
    const T* const shared = share(values);
    run_phase([&](unsigned thread) {
      const T* const first = shared + (thread & ~(end - distance));
      values[thread] = load_shared(first);
      DYNET_UNROLL(1)
      for (unsigned offset = distance; offset < end; offset += distance)
        values[thread] = join(values[thread], load_shared(first + offset));
    });
  }

  /// Gives each thread the sum of the values of the lower ranks of its group.
  template <class T>
  DYNET_KERNEL void scan_exclusive(PerThread<T>& values) const {
    const T* const shared = share(values);
    run_phase([&](unsigned thread) {
      T sum = 0;
      for (unsigned back = get_rank(thread); back > 0; --back) sum += load_shared(shared + thread - back * stride());
      values[thread] = sum;
    });
  }

  /// Reduces `compute_partial(task, rank)` over each group, and has one thread call `finish(task, result)`.
  template <class ComputePartial, class Join, class Finish>
  DYNET_KERNEL void fold(std::size_t block, const ComputePartial& compute_partial, const Join& join,
                         const Finish& finish) const {
    PerThread<decltype(compute_partial(0, 0))> values{};
    each(block, [&](std::size_t own, unsigned thread) { values[thread] = compute_partial(own, get_rank(thread)); });
    reduce(values, join);
    each(block, [&](std::size_t own, unsigned thread) {
      if (get_rank(thread) == 0) finish(own, values[thread]);
    });
  }

  std::size_t tasks;
  /// The logarithm of a group's size.
  unsigned bits;
  bool interleaved;

 private:
  template <class T>
  DYNET_KERNEL static T* share(const PerThread<T>& values) {
    static_assert(sizeof(T) * kBlockSize <= kSharedBytes);
    T* const shared = static_cast<T*>(get_shared_memory());
    run_phase([&](unsigned thread) { store_shared(shared + thread, values[thread]); });
    return shared;
  }
};

struct Plus {
  template <class T>
  DYNET_KERNEL T operator()(T a, T b) const {
    return a + b;
  }
};

struct Larger {
  template <class T>
  DYNET_KERNEL T operator()(T a, T b) const {
    return a < b ? b : a;
  }
};

/// Removes and returns the lowest digit of a mixed-radix number.
DYNET_KERNEL inline std::size_t pop_digit(std::size_t& number, std::size_t base) {
  const std::size_t rest = number / base, digit = number - rest * base;
  number = rest;
  return digit;
}

}  // namespace dynet::detail::gpu
