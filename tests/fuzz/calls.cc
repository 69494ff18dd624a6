// Any sequence of C calls. The input chooses functions from the spec and their arguments, so any bytes are a seed.
// To see the calls of an input that fails: ABI_TRACE=1 fuzz_calls FILE
#include <stdexcept>

#include "abi/choose.h"
#include "abi/observe.h"

namespace test {
namespace {

constexpr int kMostCalls = 64;

/// Most functions only make or read something, so those that act get an extra share.
const AbiFunction& choose_function(Choices& choices) {
  static const auto actions = [] {
    std::vector<const AbiFunction*> found;
    for (const AbiFunction& function : functions()) {
      if (function.result == nullptr) found.push_back(&function);
    }
    return found;
  }();
  return choices.below(4) == 0 ? *actions[choices.below(actions.size())]
                               : functions()[choices.below(functions().size())];
}

/// It evaluates the graph twice for each weight.
bool takes_too_long(const Call& call) {
  std::size_t weights = 0;
  if (call.function != &function_named("dynetCheckGradients")) return false;
  dynetGetParameterCollectionParameterCount(
      static_cast<dynetParameterCollection_t*>(call.arguments[0].items[0].pointer), &weights);
  return weights > 100;
}

void run_calls(Choices choices) {
  World world;
  Ration ration{.largest = World::kLargestAllocation};
  const Rationing rationing(&ration);
  // Looking takes longer than calling, and itself evaluates nodes.
  const bool watches = choices.below(4) == 0;
  for (int calls = 0; calls < kMostCalls && !choices.is_spent(); ++calls) {
    const Call call = wild_call(world, choose_function(choices), choices);
    if (takes_too_long(call)) continue;
    const std::string before = watches ? observe(world, call, 0) : "";
    const Outcome outcome = world.run(call);
    if (watches && !outcome.ok && observe(world, call, 0) != before)
      throw std::logic_error(call.text() + " failed and changed something. It says: " + outcome.message);
    if (!outcome.handles.empty() && call.function->result->kind == kind_named("Expression") && choices.below(3) == 0)
      world.exercise(outcome.handles[0]);
  }
}

}  // namespace
}  // namespace test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  test::run_calls(test::Choices({data, size}));
  return 0;
}
