#include "backend/memory.h"

#include <algorithm>

namespace dynet::detail {
namespace {

constexpr std::size_t kFirstBlockBytes = std::size_t{64} << 10;
/// Blocks grow eightfold up to this, which bounds the unused tail of an arena.
constexpr std::size_t kMaxRoutineBlockBytes = std::size_t{32} << 20;
constexpr unsigned kRoundsBetweenIdleChecks = 256;

}  // namespace

float* Arena::allocate_floats(std::size_t count) { return allocate(count); }

void Arena::move_to_block_of(std::size_t bytes) {
  const std::size_t next = blocks_.empty() ? 0 : block_ + 1;
  // The blocks from `next` on are unused, so the first that is large enough may come forward.
  auto found = std::find_if(blocks_.begin() + static_cast<std::ptrdiff_t>(next), blocks_.end(),
                            [&](const Buffer& block) { return block.bytes() > bytes; });
  if (found == blocks_.end()) {
    const std::size_t routine = next == 0 ? kFirstBlockBytes : 8 * blocks_[block_].bytes();
    Buffer block(*backend_, std::max(bytes + kAlignment, std::min(routine, kMaxRoutineBlockBytes)));
    poison(block.data(), block.bytes());
    // It supersedes a block that is too small, so that ever larger requests do not pile blocks up.
    if (next < blocks_.size()) blocks_.pop_back();
    found = blocks_.insert(blocks_.end(), std::move(block));
  }
  std::iter_swap(blocks_.begin() + static_cast<std::ptrdiff_t>(next), found);
  blocks_reached_ = std::max(blocks_reached_, next + 1);
  move_to({next, 0});
}

std::size_t Arena::get_used_bytes() const noexcept {
  std::size_t bytes = mark().used;
  for (std::size_t i = 0; i < block_; ++i) bytes += blocks_[i].bytes();
  return bytes;
}

void Arena::rewind(Mark mark) noexcept {
  for (std::size_t i = mark.block; kPoisonedGap > 0 && i <= block_ && i < blocks_.size(); ++i) {
    const std::size_t from = i == mark.block ? mark.used : 0, to = blocks_[i].bytes() - (i == block_ ? free_bytes_ : 0);
    if (from < to) poison(blocks_[i].data<std::byte>() + from, to - from);
  }
  move_to(mark);
}

void Arena::move_to(Mark mark) noexcept {
  block_ = mark.block;
  next_ = blocks_.empty() ? nullptr : blocks_[block_].data<std::byte>() + mark.used;
  free_bytes_ = blocks_.empty() ? 0 : blocks_[block_].bytes() - mark.used;
}

void Arena::recycle(std::size_t keep_bytes) noexcept {
  const bool checks_idle = ++rounds_ % kRoundsBetweenIdleChecks == 0;
  // Even the smallest round reaches the first block, however large that is, so the extra capacity must be earned again.
  if (checks_idle) fell_short_ = false;
  std::size_t needed = blocks_.size(), capacity = fell_short_ ? 8 * keep_bytes : keep_bytes, kept = 0;
  if (checks_idle) needed = std::min(needed, std::exchange(blocks_reached_, 1));
  std::size_t bytes = 0;
  for (; kept < needed && bytes + blocks_[kept].bytes() <= capacity; ++kept) bytes += blocks_[kept].bytes();
  fell_short_ |= kept < needed;
  while (blocks_.size() > kept) blocks_.pop_back();
  rewind({});
}

}  // namespace dynet::detail
