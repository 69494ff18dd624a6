#include "src/handles.h"

#include <algorithm>
#include <mutex>

#include "base/error.h"
#include "base/system.h"

namespace dynet::capi {

std::array<std::atomic<Slot*>, std::size_t{1} << (kSlotBits - kChunkBits)> slot_chunks;

namespace {

/// Enough for the graphs of one training step, so that steady work never takes the lock.
constexpr std::size_t kKeptSlots = std::size_t{1} << 17;

std::mutex shared_lock;
const bool kIsForkSafe = detail::lock_during_fork<shared_lock>();
Slot* shared_first = nullptr;
std::size_t chunks_made = 0;

void add_shared_chunk() {
  detail::require<std::length_error>(chunks_made < slot_chunks.size(), "there are ", kSlotMask + 1,
                                     " live handles, which is the limit; delete those that are no longer needed");
  Slot* chunk = new Slot[kChunkSlots];
  for (Handle i = 0; i < kChunkSlots; ++i) {
    chunk[i].handle.store(chunks_made << kChunkBits | i, std::memory_order_relaxed);
    chunk[i].other.object = std::exchange(shared_first, &chunk[i]);
  }
  slot_chunks[chunks_made++].store(chunk, std::memory_order_release);
}

}  // namespace

void FreeSlots::refill() {
  watch_thread_end();
  const std::lock_guard lock(shared_lock);
  if (shared_first == nullptr) add_shared_chunk();
  for (std::size_t i = 0; i < kChunkSlots / 4 && shared_first != nullptr; ++i, ++count_) {
    Slot* slot = std::exchange(shared_first, static_cast<Slot*>(shared_first->other.object));
    slot->other.object = std::exchange(first_, slot);
  }
}

void FreeSlots::trim() noexcept {
  watch_thread_end();
  if (count_ > limit_) share(std::min<std::size_t>(count_, kChunkSlots));
}

void FreeSlots::share(std::size_t count) noexcept {
  const std::lock_guard lock(shared_lock);
  while (count-- > 0) {
    Slot& slot = take();
    slot.other.object = std::exchange(shared_first, &slot);
  }
}

void FreeSlots::watch_thread_end() noexcept {
  if (std::exchange(watched_, true)) return;
  struct ThreadEnd {
    ~ThreadEnd() {
      FreeSlots& slots = of_this_thread();
      slots.limit_ = 0;
      slots.share(slots.count_);
    }
  };
  thread_local const ThreadEnd at_exit;
  limit_ = kKeptSlots;
}

}  // namespace dynet::capi
