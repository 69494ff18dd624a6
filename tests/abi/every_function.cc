// What holds for every function in the spec. Each test finds a call that succeeds, and corrupts one argument.
#include <gmock/gmock.h>

#include <filesystem>
#include <functional>
#include <set>

#include "abi/choose.h"
#include "abi/observe.h"
#include "support/files.h"

void PrintTo(const AbiFunction& function, std::ostream* out) { *out << function.name; }

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::vector<Recipe>& recipes_for(const AbiFunction& function) {
  static std::map<const AbiFunction*, std::vector<Recipe>> known;
  const auto [entry, is_new] = known.try_emplace(&function);
  // The first world finds the constructors, which the search depends on.
  if (known.size() == 1) World();
  if (is_new) entry->second = find_recipes(function, 3);
  return entry->second;
}

class EveryFunction : public testing::TestWithParam<AbiFunction> {
 protected:
  /// Where none succeeds, any plausible call still shows how handles and pointers are checked.
  std::vector<Recipe> recipes() const {
    return recipes_for(function).empty() ? std::vector<Recipe>{{&function}} : recipes_for(function);
  }

  /// `message` must be part of the error's.
  static void expect_error(World& world, const Call& call, const testing::Matcher<std::string>& message) {
    const std::size_t graph_kind = kind_named("ComputationGraph");
    const std::string before = observe(graph_kind, world.graph, 0);
    const Outcome outcome = world.run(call);
    EXPECT_FALSE(outcome.ok) << call.text();
    EXPECT_THAT(outcome.message, message) << call.text();
    EXPECT_EQ(observe(graph_kind, world.graph, 0), before) << call.text();
  }

  /// Calls `check(parameter, label, with)` for each handle in the call, where `with(handle)` is the call with that
  /// handle in its place.
  template <class Check>
  void for_each_handle(const Call& call, const Check& check) const {
    for (std::size_t i = 0; i < function.arity; ++i) {
      const AbiParameter& parameter = function.parameters[i];
      for (std::size_t item = 0; parameter.form == ABI_HANDLE && item < call.arguments[i].items.size(); ++item) {
        const std::string index = parameter.is_array ? "[" + std::to_string(item) + "]" : "";
        check(parameter, " " + (parameter.name + index) + " is ", [&](Handle handle) {
          Call changed = call;
          changed.arguments[i].items[item].pointer = handle;
          return changed;
        });
      }
    }
  }

  const AbiFunction& function = function_named(GetParam().name);
};

TEST_P(EveryFunction, RejectsNullDeletedAndForeignHandles) {
  std::vector<Handle> deleted(abi_kind_count);
  const Recipe recipe = recipes().back();
  for (const AbiParameter& parameter : std::span(function.parameters, function.arity)) {
    if (parameter.form == ABI_HANDLE && deleter_of(parameter.kind) != nullptr)
      deleted[parameter.kind] = World().get_sample_handle(parameter.kind);
  }
  World world;
  const Call call = recipe.in(world);
  for_each_handle(call, [&](const AbiParameter& parameter, const std::string& label, const auto& with) {
    if (!parameter.is_nullable || parameter.is_array) expect_error(world, with(nullptr), HasSubstr(label + "null"));
    if (deleted[parameter.kind] != nullptr)
      expect_error(world, with(deleted[parameter.kind]), AllOf(HasSubstr(label), HasSubstr("deleted")));
    expect_error(world, with(&world), HasSubstr(label + "not a handle"));
    for (std::size_t kind = 0; kind < abi_kind_count; ++kind) {
      if (kind == parameter.kind || world.get_sample_handle(kind) == nullptr) continue;
      expect_error(world, with(world.get_sample_handle(kind)),
                   HasSubstr(label + "a handle to a " + abi_kinds[kind] + ","));
    }
  });
}

TEST_P(EveryFunction, RejectsOtherClassesAndBorrowedHandles) {
  const Recipe recipe = recipes().back();
  World world;
  for_each_handle(recipe.in(world), [&](const AbiParameter& parameter, const std::string& label, const auto& with) {
    std::size_t error_count = 0;
    for (std::size_t i = 0; parameter.subclass != nullptr && i < World::count_sample_handles(parameter.kind); ++i) {
      const std::string message = world.run(with(world.get_sample_handle(parameter.kind, i))).message;
      error_count += message.ends_with(label + "not a " + parameter.subclass) ? 1 : 0;
    }
    EXPECT_EQ(error_count > 0, parameter.subclass != nullptr);
    Handle borrowed = world.borrowed(parameter.kind);
    const bool is_changed = parameter.is_consumed || (parameter.is_mutable && parameter.kind == kind_named("Dim"));
    if (borrowed != nullptr && is_changed) expect_error(world, with(borrowed), HasSubstr(label + "borrowed"));
  });
}

TEST_P(EveryFunction, RejectsStaleHandles) {
  const std::string_view name = function.name;
  const bool takes_stale = name == "dynetCloneExpression" || name.ends_with("Stale") || name.starts_with("dynetDelete");
  const Recipe recipe = recipes().back();
  World world;
  for_each_handle(recipe.in(world), [&](const AbiParameter& parameter, const std::string& label, const auto& with) {
    for (Handle stale : world.stale(parameter.kind)) {
      if (takes_stale) {
        const Outcome outcome = world.run(with(stale));
        EXPECT_TRUE(outcome.ok || outcome.message.find("borrowed") != std::string::npos) << outcome.message;
      } else {
        expect_error(world, with(stale), testing::AnyOf(HasSubstr(label + "stale"), HasSubstr(label + "empty")));
      }
    }
  });
}

TEST_P(EveryFunction, RejectsToMixGraphs) {
  const std::size_t expression = kind_named("Expression");
  const std::set<std::size_t> tied_to_a_graph{expression, kind_named("ComputationGraph"), kind_named("RNNBuilder"),
                                              kind_named("SoftmaxBuilder")};
  const Recipe recipe = recipes().back();
  World world;
  const Call call = recipe.in(world);
  std::size_t ties = 0;
  for_each_handle(call,
                  [&](const AbiParameter& parameter, auto&&...) { ties += tied_to_a_graph.count(parameter.kind); });
  Handle other = world.call("dynetCreateComputationGraph");
  for_each_handle(call, [&](const AbiParameter& parameter, const std::string& label, const auto& with) {
    if (parameter.kind != expression || ties < 2) return;
    for (std::size_t shape = 0; shape < World::count_sample_handles(kind_named("Dim")); ++shape) {
      const Call mixed = with(world.call("dynetApplyOnes", {other, world.get_sample_handle(kind_named("Dim"), shape)}));
      EXPECT_FALSE(world.run(mixed).ok) << label << "from another graph in " << mixed.text();
    }
  });
}

TEST_P(EveryFunction, RejectsNullPointersAndImpossibleLengths) {
  const Recipe recipe = recipes().back();
  World world;
  const Call call = recipe.in(world);
  for (std::size_t i = 0; i < function.arity; ++i) {
    const AbiParameter& parameter = function.parameters[i];
    const std::string label = " " + std::string(parameter.name);
    Call changed = call;
    changed.arguments[i].is_null = true;
    if (!parameter.is_nullable && (parameter.is_array || call.arguments[i].items.empty()))
      expect_error(world, changed, HasSubstr(label + " is null"));
    changed = call;
    for (const std::size_t count : {SIZE_MAX, SIZE_MAX / 4 + 2, SIZE_MAX / 8 + 2}) {
      changed.arguments[i].count = count;
      if (parameter.is_array) expect_error(world, changed, HasSubstr(label + " has a count"));
    }
  }
  const auto with = [&](Room room) { return Call{&function, call.arguments, room}; };
  if (function.result == nullptr) return;
  if (!is_two_call(*function.result)) {
    return expect_error(world, with(Room::NoOutput), HasSubstr(" " + std::string(function.result->name) + " is null"));
  }
  expect_error(world, with(Room::NoSize), HasSubstr(" size is null"));
  const Outcome short_of_one = world.run(with(Room::OneShort));
  EXPECT_TRUE(short_of_one.bytes.empty() && short_of_one.handles.empty()) << call.text();
}

/// Some of these calls are valid. None may crash or hang, and what they build must be safe to evaluate.
TEST_P(EveryFunction, SurvivesExtremes) {
  Ration ration{.largest = World::kLargestAllocation};
  for (const Recipe& recipe : recipes()) {
    std::optional<World> world(std::in_place);
    const Call shape = recipe.in(*world);
    const auto attempt = [&](std::size_t i, const std::function<void(Argument&)>& change) {
      Call call = recipe.in(*world);
      change(call.arguments[i]);
      const Rationing rationing(&ration);
      const std::string before = observe(*world, call, 0);
      const Outcome outcome = world->run(call);
      if (!outcome.ok) {
        EXPECT_EQ(observe(*world, call, 0), before)
            << call.text() << " failed and changed something: " << outcome.message;
        return;
      }
      if (!outcome.handles.empty() && function.result->kind == kind_named("Expression"))
        world->exercise(outcome.handles[0]);
      world.emplace();
    };
    for (std::size_t i = 0; i < function.arity; ++i) {
      const AbiParameter& parameter = function.parameters[i];
      for (const AbiWord extreme : extremes_of(parameter.form)) {
        attempt(i, [&](Argument& argument) { argument.items.back() = extreme; });
        if (shape.arguments[i].items.size() > 1)
          attempt(i, [&](Argument& argument) { std::ranges::fill(argument.items, extreme); });
      }
      for (const std::size_t length : {0, 8, 300}) {
        if (parameter.is_array) attempt(i, [&](Argument& array) { array.items.resize(length, array.items[0]); });
      }
      for (std::size_t which = 0; parameter.form == ABI_HANDLE && which < World::odd_count(parameter.kind); ++which) {
        attempt(i, [&](Argument& argument) { argument.items.back().pointer = world->odd(parameter.kind, which); });
      }
    }
  }
}

std::string files_here() {
  std::set<std::string> files;
  for (const auto& file : std::filesystem::directory_iterator(".")) {
    files.insert(file.path().string() + "\n" + read_file(file.path()));
  }
  return testing::PrintToString(files);
}

/// Of the calls that succeed, the one with the fewest allocations: the others mostly repeat them, for further layers.
Recipe leanest(const std::vector<Recipe>& recipes) {
  return std::ranges::max(recipes, {}, [](const Recipe& recipe) {
    World world;
    Ration ration;
    world.run(recipe.in(world), &ration);
    return ration.granted;
  });
}

/// Fails the first allocation, then the second, and so on. The call must change nothing, and then succeed as if it were
/// the first.
void fail_each_allocation(const AbiFunction& function, bool recovers) {
  if (recipes_for(function).empty()) GTEST_SKIP() << "no call that succeeds was found";
  const std::string_view name = function.name;
  const bool is_id = name.ends_with("GraphId") || name.ends_with("ParameterId");
  const Recipe recipe = leanest(recipes_for(function));
  const auto state = [](const World& world, const Call& call) { return observe(world, call, 2) + files_here(); };
  const auto finish = [&](World& world, const Call& call, const Outcome& outcome) {
    std::string text = outcome.message + (is_id ? "" : outcome.bytes) + state(world, call);
    for (Handle handle : outcome.handles) text += observe(function.result->kind, handle, 2);
    return text;
  };
  std::optional<World> world(std::in_place);
  Call call = recipe.in(*world);
  const std::string untouched = state(*world, call), finished = finish(*world, call, world->run(call));

  for (std::size_t granted = 0; !testing::Test::HasFailure(); granted = next_to_fail(granted)) {
    call = recipe.in(world.emplace());
    SCOPED_TRACE(call.text() + ", allocation " + std::to_string(granted));
    Ration ration{.granted = granted, .recovers = recovers};
    Outcome outcome = world->run(call, &ration);
    if (!ration.has_run_out) break;
    if (!outcome.ok) {
      EXPECT_EQ(outcome.error_kind, DYNET_C_OUT_OF_MEMORY) << outcome.message;
      EXPECT_EQ(state(*world, call), untouched);
      outcome = world->run(call);
      // A failure closes an output file, whose contents may be incomplete.
      if (name.contains("OutputFile") && outcome.message.contains("file is closed")) continue;
    }
    EXPECT_EQ(finish(*world, call, outcome), finished);
  }
}

TEST_P(EveryFunction, SurvivesEachFailedAllocation) { fail_each_allocation(function, true); }

TEST_P(EveryFunction, NeedsNoAllocationToRecover) { fail_each_allocation(function, false); }

INSTANTIATE_TEST_SUITE_P(Spec, EveryFunction, testing::ValuesIn(abi_functions, abi_functions + abi_function_count),
                         [](const auto& info) { return info.param.name; });

/// The tests above are weaker for a function that the search fails on. Those that need a history are the exception.
TEST(Search, FindsACallThatSucceedsForNearlyEveryFunction) {
  std::vector<std::string> without;
  for (const AbiFunction& function : functions()) {
    if (recipes_for(function).empty()) without.emplace_back(function.name);
  }
  EXPECT_LT(without.size(), abi_function_count / 20) << testing::PrintToString(without);
}

}  // namespace
}  // namespace test
