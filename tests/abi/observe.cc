#include "abi/observe.h"

#include <vector>

namespace test {
namespace {

bool is_getter(const AbiFunction& function) {
  const std::string_view name = function.name;
  const AbiParameter& subject = function.parameters[0];
  if (function.arity != 1 || function.result == nullptr || subject.form != ABI_HANDLE || subject.is_array) return false;
  // An id differs between worlds, and the others say nothing new.
  if (name.ends_with("GraphId") || name.ends_with("ParameterId") || name.starts_with("dynetGetDim") ||
      name.ends_with("Scalar"))
    return false;
  // Any call that evaluates may forget the gradients of nodes, even if it fails.
  if (name == "dynetGetExpressionGradient") return false;
  return name.starts_with("dynetGet") || name.starts_with("dynetIs") || name.starts_with("dynetEvaluate") ||
         name == "dynetRepresentDimAsString";
}

const std::vector<const AbiFunction*>& getters_of(std::size_t kind) {
  static const auto getters = [] {
    std::vector<std::vector<const AbiFunction*>> all(abi_kind_count);
    for (const AbiFunction& function : functions()) {
      if (is_getter(function)) all[function.parameters[0].kind].push_back(&function);
    }
    return all;
  }();
  return getters[kind];
}

std::string hexadecimal(const std::string& bytes) {
  std::string text;
  for (const unsigned char byte : bytes) text += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
  return text;
}

}  // namespace

std::string observe(std::size_t kind, Handle handle, int depth) {
  static const std::size_t tensor = kind_named("Tensor");
  std::string text;
  for (const AbiFunction* getter : getters_of(kind)) {
    const AbiParameter& result = *getter->result;
    if (result.form == ABI_HANDLE && (depth == 0 || kind == tensor)) continue;
    const Outcome outcome = Call{getter, {handle}}.run();
    text.append(getter->name).append(outcome.ok ? " " + hexadecimal(outcome.bytes) : " fails").append("\n");
    for (Handle part : outcome.handles) {
      text += observe(result.kind, part, depth - 1);
      if (!result.is_borrowed) Call{deleter_of(result.kind), {part}}.run();
    }
  }
  return text;
}

std::string observe(const World& world, const Call& call, int depth) {
  std::string text = observe(kind_named("ComputationGraph"), world.graph, 0);
  for (std::size_t i = 0; i < call.arguments.size(); ++i) {
    const AbiParameter& parameter = call.function->parameters[i];
    if (parameter.form != ABI_HANDLE) continue;
    for (const AbiWord& item : call.arguments[i].items) text += observe(parameter.kind, item.pointer, depth);
  }
  return text;
}

}  // namespace test
