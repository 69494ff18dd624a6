// Finds what the simulated GPU's one thread would hide: two threads that touch a word, one of them writing, with no
// barrier between them. Threads of different blocks have none within a level.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "cuda/kernels/block.h"

namespace dynet::detail::gpu {

/// What a GPU or its libraries would reject.
inline void assert_valid(bool condition, const char* rule) {
  if (condition) return;
  std::fprintf(stderr, "simulated GPU: %s\n", rule);
  std::abort();
}

class Races {
 public:
  static constexpr std::size_t kProcessorCount = 132, kMaxSharedBytes = 96 << 10;

  void start_level() { level_ = tick(); }
  /// `kind` is for the message.
  void start_command(unsigned kind, std::size_t blocks) {
    kind_ = kind;
    is_watching_ = blocks <= kMaxWatchedBlockCount;
    command_ = phase_ = tick();
  }
  /// A block of the grid may run the next block of the command at once, so this is no barrier.
  void start_block() { block_ = tick(); }
  void synchronize_block() {
    assert_valid(running_thread == kBlockSize, "a barrier stands where some threads may miss it");
    phase_ = tick();
  }

  /// Only blocks that run interleaved need different memory.
  void select_shared_memory(std::size_t block) { shared_index_ = block; }
  void* get_shared_memory() { return shared_[shared_index_]; }

  void read(const void* at, std::size_t bytes) {
    if (is_watching_) record_reads(static_cast<const float*>(at), bytes / sizeof(float));
  }
  void write(void* at, std::size_t bytes) {
    if (is_watching_) record_writes(static_cast<float*>(at), bytes / sizeof(float));
  }

 private:
  /// A time, and in its lowest bits a thread.
  using Stamp = std::uint64_t;
  static constexpr Stamp kSeveralThreads = kBlockSize, kTick = 2 * kSeveralThreads;
  /// Watching takes several times as long as running, and larger commands have no other code.
  static constexpr std::size_t kMaxWatchedBlockCount = 64;
  static constexpr std::size_t kWords = 1 << 16;

  struct Word {
    const float* address;
    Stamp written, read;
  };

  Stamp tick() { return time_ += kTick; }

  bool is_shared(const float* at) const {
    return reinterpret_cast<std::uintptr_t>(at) - reinterpret_cast<std::uintptr_t>(shared_) < sizeof shared_;
  }

  /// Whether that access may still be to come, for the running thread.
  bool is_unordered(Stamp stamp, const float* at) const {
    if (stamp >= level_ && stamp < block_ && !is_shared(at)) return true;
    return stamp >= phase_ && stamp % kTick != running_thread;
  }

  /// A word that takes the place of another can hide a race, but never makes one up.
  Word& history(const float* at) {
    const std::uintptr_t number = reinterpret_cast<std::uintptr_t>(at) / sizeof(float);
    Word& word = words_[(number + number / kWords * 40503) % kWords];
    if (word.address != at) word = {at, 0, 0};
    return word;
  }

  [[gnu::noinline]] void record_reads(const float* first, std::size_t count) {
    for (const float* at = first; at < first + count; ++at) {
      Word& word = history(at);
      if (is_unordered(word.written, at)) report("reads what another writes", word.written, at);
      word.read = is_unordered(word.read, at) ? word.read | kSeveralThreads : time_ + running_thread;
    }
  }

  [[gnu::noinline]] void record_writes(float* first, std::size_t count) {
    for (float* at = first; at < first + count; ++at) {
      Word& word = history(at);
      if (is_unordered(word.read, at)) report("writes what another reads", word.read, at);
      if (is_unordered(word.written, at)) {
        if (word.written < command_ || is_shared(at)) report("writes what another writes", word.written, at);
        // Discarded results share one target. The NaN shows if this one is read after all.
        *at = NAN;
      } else {
        word.written = time_ + running_thread;
      }
    }
  }

  [[noreturn]] void report(const char* conflict, Stamp other, const float* at) const {
    std::fprintf(stderr, "simulated GPU: a race in %s memory: a thread of device kernel %u %s, in %s\n",
                 is_shared(at) ? "shared" : "device", kind_, conflict,
                 other < command_ ? "another command" : "the same command");
    std::abort();
  }

  /// The time, and when each of these began.
  Stamp time_ = 0, level_ = 0, command_ = 0, block_ = 0, phase_ = 0;
  unsigned kind_ = 0;
  bool is_watching_ = false;
  std::size_t shared_index_ = 0;
  alignas(16) std::byte shared_[kProcessorCount][kMaxSharedBytes]{};
  Word words_[kWords]{};
};

}  // namespace dynet::detail::gpu
