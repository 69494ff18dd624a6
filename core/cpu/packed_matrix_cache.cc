#include "cpu/packed_matrix_cache.h"

#include <exception>
#include <utility>

#include "cpu/cpu.h"

namespace dynet::detail {
namespace {

std::atomic<std::size_t> limited_cache_bytes;

}  // namespace

PackedMatrixCache::~PackedMatrixCache() {
  if (!is_limited_) return;
  for (const Slot& slot : slots_) limited_cache_bytes -= slot.memory.bytes();
}

bool PackedMatrixCache::try_allocate(Slot& slot, std::size_t bytes) noexcept {
  if (slot.memory.data() != nullptr) return true;
  try {
    if (!is_limited_ || (limited_cache_bytes += bytes) <= kMaxLimitedBytes)
      slot.memory = Buffer(get_narrowest_cpu_backend(), bytes);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the matmul can do without the copy.
  }
  if (is_limited_ && slot.memory.data() == nullptr) limited_cache_bytes -= bytes;
  return slot.memory.data() != nullptr;
}

PackedMatrixCache::Entry PackedMatrixCache::acquire(Layout layout, std::size_t float_count,
                                                    bool is_first_use) noexcept {
  Slot& slot = slots_[std::to_underlying(layout)];
  State state = slot.state.load(std::memory_order_acquire);
  if (state == State::kReady) return {slot.memory.data(), true};
  constexpr std::uint64_t kMaxStreamingUsesPerRequest = 2;
  const bool is_worthwhile = streaming_use_count_ <= kMaxStreamingUsesPerRequest * ++request_count_;
  if (state == State::kUnused) {
    slot.state.compare_exchange_strong(state, State::kUsedOnce);
  } else if (state == State::kUsedOnce && is_first_use && is_worthwhile &&
             slot.state.compare_exchange_strong(state, State::kReserved)) {
    // After a failure the slot stays reserved, so that the allocation is not attempted for each matmul.
    if (try_allocate(slot, float_count * sizeof(float))) return {slot.memory.data(), false};
  }
  return {nullptr, false};
}

void PackedMatrixCache::count_streaming_use() noexcept { ++streaming_use_count_; }

void PackedMatrixCache::publish(Layout layout) noexcept {
  slots_[std::to_underlying(layout)].state.store(State::kReady, std::memory_order_release);
}

void PackedMatrixCache::invalidate() noexcept {
  for (Slot& slot : slots_) slot.state.store(State::kUnused, std::memory_order_relaxed);
}

}  // namespace dynet::detail
