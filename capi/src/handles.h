// The table behind all C handles.
//
// A handle is not an address. It packs a kind, a generation and the number of a slot, and it is valid only while the
// slot holds that very number, so a null, deleted or wrong-kind handle is always detected. Slots are never freed or
// moved: any thread may look one up without a lock, and any thread may delete a handle.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "dynet/dynet.h"

namespace dynet::capi {

/// Kinds start at 1 and stand in the top byte, so a handle never looks like a real address to a garbage collector.
using Kind = std::uint8_t;
using Handle = std::uintptr_t;
static_assert(sizeof(Handle) == 8, "handles need 64 bits");

enum class Ownership : std::uint8_t { Owned, Borrowed, BorrowedConst };

struct Reference {
  /// In a free slot, the next free one.
  void* object;
  Ownership ownership;
};

struct Slot {
  Slot() {}  // NOLINT(modernize-use-equals-default): the union would delete it.

  /// The live handle. In a free slot, the kind is 0.
  std::atomic<Handle> handle = 0;
  /// Expressions, by far the most numerous, need no allocation.
  union {
    Expression expression;
    Reference other{};
  };
  /// Links the expression handles that one graph owns. It is null in every other slot.
  Slot* next_in_graph = nullptr;
};

constexpr unsigned kSlotBits = 28, kKindShift = 56, kChunkBits = 12;
constexpr Handle kSlotMask = (Handle{1} << kSlotBits) - 1, kChunkSlots = Handle{1} << kChunkBits;

extern std::array<std::atomic<Slot*>, std::size_t{1} << (kSlotBits - kChunkBits)> slot_chunks;

/// Null unless the handle is live and of this kind.
[[gnu::always_inline]] inline Slot* find_slot(Handle handle, Kind kind) {
  Slot* chunk = slot_chunks[(handle & kSlotMask) >> kChunkBits].load(std::memory_order_acquire);
  if (chunk == nullptr || handle >> kKindShift != kind) return nullptr;
  Slot& slot = chunk[handle & (kChunkSlots - 1)];
  return slot.handle.load(std::memory_order_acquire) == handle ? &slot : nullptr;
}

/// A thread's free slots. It trades batches with a shared list, so a thread that only deletes does not hoard them.
class FreeSlots {
 public:
  static FreeSlots& of_this_thread() {
    static thread_local constinit FreeSlots slots;
    return slots;
  }

  /// After this, `count` calls of `take` cannot fail.
  void reserve(std::size_t count) {
    while (count_ < count) refill();
  }
  Slot& take() {
    Slot& slot = *first_;
    first_ = static_cast<Slot*>(slot.other.object);
    --count_;
    return slot;
  }
  /// Ends the slot's handle.
  [[gnu::always_inline]] void give(Slot& slot) noexcept {
    const Handle next =
        (slot.handle.load(std::memory_order_relaxed) << (64 - kKindShift) >> (64 - kKindShift)) + (kSlotMask + 1);
    // A slot whose generations are used up is retired, so that no handle is ever valid twice.
    const bool used_up = next >> kKindShift != 0;
    slot.handle.store(used_up ? 0 : next, std::memory_order_relaxed);
    if (used_up) return;
    slot.other.object = first_;
    first_ = &slot;
    if (++count_ > limit_) [[unlikely]]
      trim();
  }

 private:
  void refill();
  void trim() noexcept;
  void watch_thread_end() noexcept;
  void share(std::size_t count) noexcept;

  Slot* first_ = nullptr;
  std::size_t count_ = 0;
  /// 0 until the end of the thread is being watched for, and again after it.
  std::size_t limit_ = 0;
  bool watched_ = false;
};

/// Makes a slot live once its contents are in place.
inline Handle publish(Slot& slot, Kind kind) {
  const Handle handle = slot.handle.load(std::memory_order_relaxed) | Handle{kind} << kKindShift;
  slot.handle.store(handle, std::memory_order_release);
  return handle;
}

}  // namespace dynet::capi
