// The memory of dead results, within one evaluation in inference mode.
//
// A dead result stays valid until its buffer is reused. The oldest buffer goes first, and none goes soon after its last
// use, because the latest results, such as a decoder's states, are the likeliest to be used by the next evaluation.
#pragma once

#include <bit>
#include <cstddef>
#include <map>
#include <optional>

#include "graph/plan.h"

namespace dynet::detail {

class BufferPool {
 public:
  struct Block {
    float* memory = nullptr;
    std::size_t capacity = 0;
    /// Its results are in the memory.
    Instruction producer{};
  };

  /// Rounds up to three significant bits, so that buffers of similar sizes are interchangeable.
  static std::size_t get_capacity(std::size_t float_count) {
    const std::size_t unit = std::max<std::size_t>(std::bit_floor(float_count) / 4, 1);
    return (float_count + unit - 1) / unit * unit;
  }

  /// A block is reused only once `min_age` floats have been requested since it was added.
  void reset(std::size_t min_age) noexcept {
    blocks_.clear();
    min_age_ = min_age;
  }
  void add(const Block& block) { blocks_.emplace(block.capacity, DeadBlock{block, requested_floats_}); }
  std::optional<Block> take(std::size_t capacity) {
    requested_floats_ += capacity;
    for (auto oldest = blocks_.lower_bound(capacity); oldest != blocks_.end() && oldest->first <= 2 * capacity;
         oldest = blocks_.upper_bound(oldest->first)) {
      if (requested_floats_ - oldest->second.added_at >= min_age_) return blocks_.extract(oldest).mapped().block;
    }
    return std::nullopt;
  }

 private:
  struct DeadBlock {
    Block block;
    std::size_t added_at;
  };

  /// By capacity, then in order of addition.
  std::multimap<std::size_t, DeadBlock> blocks_;
  std::size_t requested_floats_ = 0, min_age_ = 0;
};

}  // namespace dynet::detail
