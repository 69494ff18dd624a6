#include "abi/choose.h"

#include <cfloat>
#include <cmath>
#include <optional>
#include <random>

namespace test {
namespace {

constexpr AbiWord whole(std::int64_t value) { return {.integer = static_cast<std::uint64_t>(value)}; }

AbiWord plausible_item(World& world, const AbiParameter& parameter, Choices& choices, std::size_t variety) {
  constexpr std::uint64_t kIntegers[] = {1, 0, 2, 4};
  constexpr double kReals[] = {0.5, 0.25, 1, 0};
  if (parameter.form == ABI_REAL) return {.real = kReals[choices.below(std::size(kReals))]};
  if (parameter.form != ABI_HANDLE) return {.integer = kIntegers[choices.below(std::size(kIntegers))]};
  // Operands seldom fit each other unless they come from a few shapes.
  static const std::size_t expression = kind_named("Expression");
  const std::size_t count = World::count_sample_handles(parameter.kind);
  const std::size_t which = choices.below(parameter.kind == expression ? 1 + variety % count : count);
  return {.pointer = world.get_sample_handle(parameter.kind, which)};
}

AbiWord wild_item(World& world, const AbiParameter& parameter, Choices& choices) {
  const std::size_t mood = choices.below(16);
  if (mood < 7)
    return plausible_item(world, parameter, choices, World::count_sample_handles(kind_named("Expression")) - 1);
  if (parameter.form == ABI_HANDLE) {
    if (mood == 14 && World::odd_count(parameter.kind) > 0)
      return {.pointer = world.odd(parameter.kind, choices.below(World::odd_count(parameter.kind)))};
    const auto& seen = world.seen(mood == 15 ? choices.below(abi_kind_count) : parameter.kind);
    if (seen.empty()) return {};
    return {.pointer = seen[seen.size() - 1 - (mood < 11 ? 0 : choices.below(seen.size()))]};
  }
  if (mood >= 13) return extremes_of(parameter.form)[choices.below(extremes_of(parameter.form).size())];
  const auto small = static_cast<std::int64_t>(choices.below(mood == 12 ? 70 : 8));
  return parameter.form == ABI_REAL ? AbiWord{.real = static_cast<double>(small - 3) / 4} : whole(small);
}

template <class Count, class Item>
Argument argument_for(World& world, const AbiParameter& parameter, Choices& choices, const Count& count,
                      const Item& item) {
  if (parameter.form == ABI_TEXT || parameter.form == ABI_ARGV) return world.text(choices.below(World::text_count()));
  std::vector<AbiWord> items(parameter.is_array ? count() : parameter.form == ABI_CALLBACKS ? 0 : 1);
  for (AbiWord& word : items) word = item();
  return items;
}

}  // namespace

std::size_t Choices::below(std::size_t bound) {
  std::size_t value = 0;
  for (std::size_t reach = 1; reach < bound && !is_spent(); reach *= 256) {
    value += reach * bytes_.front();
    bytes_ = bytes_.subspan(1);
  }
  return bound > 0 ? value % bound : 0;
}

std::span<const AbiWord> extremes_of(AbiForm form) {
  static constexpr AbiWord kIntegers[] = {whole(0),         whole(7),         whole(8),  whole(1 << 16), whole(1 << 30),
                                          whole(INT32_MAX), whole(INT32_MIN), whole(-2), whole(-1)};
  static constexpr AbiWord kReals[] = {
      {.real = 0},       {.real = -1},       {.real = 2},         {.real = FLT_TRUE_MIN},
      {.real = FLT_MAX}, {.real = INFINITY}, {.real = -INFINITY}, {.real = NAN}};
  if (form == ABI_REAL) return kReals;
  if (form == ABI_BOOL) return std::span(kIntegers).first(2);
  return form == ABI_SIGNED || form == ABI_UNSIGNED ? kIntegers : std::span<const AbiWord>();
}

Call plausible_call(World& world, const AbiFunction& function, Choices choices) {
  constexpr std::size_t kLengths[] = {1, 2, 1, 2, 3, 4, DYNET_C_SHAPE_LENGTH};
  const std::size_t variety = choices.below(256);
  Call call{&function};
  for (const AbiParameter& parameter : std::span(function.parameters, function.arity)) {
    call.arguments.push_back(argument_for(
        world, parameter, choices, [&] { return kLengths[choices.below(std::size(kLengths))]; },
        [&] { return plausible_item(world, parameter, choices, variety); }));
  }
  return call;
}

Call wild_call(World& world, const AbiFunction& function, Choices& choices) {
  constexpr std::size_t kRarely = 32;
  Call call{&function};
  for (const AbiParameter& parameter : std::span(function.parameters, function.arity)) {
    Argument& argument = call.arguments.emplace_back(argument_for(
        world, parameter, choices, [&] { return choices.below(11); },
        [&] { return wild_item(world, parameter, choices); }));
    if (parameter.is_nullable || parameter.is_array || argument.items.empty()) {
      argument.is_null = choices.below(parameter.is_nullable ? 2 : kRarely) == 1;
      if (argument.is_null && parameter.form == ABI_HANDLE && !parameter.is_array) argument = Handle();
    }
  }
  const std::size_t room = function.result != nullptr ? choices.below(2 * kRarely) : 0;
  if (room <= static_cast<std::size_t>(Room::NoSize)) call.room = static_cast<Room>(room);
  return call;
}

std::vector<Recipe> find_recipes(const AbiFunction& function, std::size_t requested_count) {
  constexpr int kTriesForFirst = 4000, kTriesForMore = 40;
  std::mt19937 generator(1);
  std::vector<Recipe> found;
  std::optional<World> world;
  // With few arguments there is little to try.
  for (int left = function.arity > 2 ? kTriesForFirst : kTriesForFirst / 20;
       left > 0 && found.size() < (function.arity > 0 ? requested_count : 1); --left) {
    Recipe recipe{&function, std::vector<std::uint8_t>(48)};
    for (std::uint8_t& byte : recipe.bytes) byte = static_cast<std::uint8_t>(generator());
    if (!world) world.emplace();
    if (!world->run(recipe.in(*world)).ok) continue;
    // It may have needed a sample handle that an earlier try made.
    world.emplace();
    if (world->run(recipe.in(*world)).ok) {
      found.push_back(recipe);
      left = kTriesForMore;
    }
    world.reset();
  }
  return found;
}

}  // namespace test
