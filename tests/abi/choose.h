// Turns bytes into the arguments of a call, so that a search or a fuzzer can supply them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "abi/world.h"

namespace test {

class Choices {
 public:
  explicit Choices(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  bool is_spent() const { return bytes_.empty(); }
  /// 0 once the bytes are spent.
  std::size_t below(std::size_t bound);

 private:
  std::span<const std::uint8_t> bytes_;
};

/// Zero, the edges of each type, and numbers whose products overflow.
std::span<const AbiWord> extremes_of(AbiForm form);

/// Sample handles, small numbers and short arrays. Nothing is null or empty.
Call plausible_call(World& world, const AbiFunction& function, Choices choices);
/// Also extremes, nulls, and any handle that the world has seen.
Call wild_call(World& world, const AbiFunction& function, Choices& choices);

/// What `plausible_call` needs to make a call that succeeds in a new world.
struct Recipe {
  Call in(World& world) const { return plausible_call(world, *function, Choices(bytes)); }

  const AbiFunction* function;
  std::vector<std::uint8_t> bytes;
};

/// A seeded search, which gives fewer than `requested_count`, even none, if calls that succeed are rare. No world may
/// exist.
std::vector<Recipe> find_recipes(const AbiFunction& function, std::size_t requested_count);

}  // namespace test
