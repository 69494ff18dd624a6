#include "graph/validity.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "graph/intrinsics.h"

namespace dynet::detail {
namespace {

enum class Fault { None, Infinity, NotANumber };

/// `numbers` is the value or the gradient of node `id`.
Fault fault_in(Graph& graph, NodeId id, const float* numbers) {
  const std::size_t count = graph.tape()[id].signature->size;
  std::vector<float> copy(count);
  graph.get_device(id).backend->download(copy.data(), numbers, count);
  if (std::ranges::any_of(copy, [](float x) { return std::isnan(x); })) return Fault::NotANumber;
  return std::ranges::any_of(copy, [](float x) { return std::isinf(x); }) ? Fault::Infinity : Fault::None;
}

Fault fault_in_value(Graph& graph, NodeId id) {
  graph.evaluator().forward(id);
  const Node& node = graph.tape()[id];
  if (node.signature->type == ElementType::u32) return Fault::None;
  return fault_in(graph, id, graph.tape().get_value(node));
}

/// A further output speaks for the operation that made it.
std::string name_at_fault(Graph& graph, NodeId id) {
  Tape& tape = graph.tape();
  const Node& node = tape[id];
  return graph.name_of(node.signature->op == &kSecondaryOutput ? tape.argument(node, 0) : id);
}

}  // namespace

void check_value(Graph& graph, NodeId id) {
  if (fault_in_value(graph, id) == Fault::None) return;
  Tape& tape = graph.tape();
  // A NaN among the arguments is followed before an infinity, which may be a harmless mask.
  for (NodeId source = id; source != kNoNode;) {
    id = std::exchange(source, kNoNode);
    const Node& node = tape[tape[id].signature->op == &kSecondaryOutput ? tape.argument(tape[id], 0) : id];
    Fault worst = Fault::None;
    for (const NodeId argument : tape.arguments(node)) {
      const Fault fault = fault_in_value(graph, argument);
      if (fault > worst || (fault == worst && fault != Fault::None && argument < source)) source = argument;
      worst = std::max(worst, fault);
    }
  }
  fail<std::runtime_error>(name_at_fault(graph, id), ": the value of node ", id,
                           tape[id].is_parameter ? join(", ", tape.weight(tape[id]).storage->name, ',') : "",
                           " holds a NaN or an infinity");
}

void check_gradients(Graph& graph, std::span<const NodeId> nodes) {
  Tape& tape = graph.tape();
  for (const NodeId id : nodes) {
    for (const NodeId argument : tape.arguments(tape[id])) {
      const float* gradient = graph.evaluator().partial_gradient(argument);
      if (gradient == nullptr || fault_in(graph, argument, gradient) == Fault::None) continue;
      // Several nodes of a batch may have added to it, but they all have the same operation.
      fail<std::runtime_error>(graph.name_of(id), ": in the backward pass, the gradient that node ", id, " gives node ",
                               argument, " holds a NaN or an infinity");
    }
  }
}

void check_parameter_gradients(Graph& graph) {
  Tape& tape = graph.tape();
  for (const Weight& weight : tape.weights()) {
    if (weight.storage == nullptr || weight.left.empty()) continue;
    const std::size_t size = weight.storage->size();
    const Buffer gradient(*graph.get_device(weight.node).backend, size * sizeof(float));
    graph.evaluator().read_gradient(weight.node, gradient.data());
    require<std::runtime_error>(fault_in(graph, weight.node, gradient.data()) == Fault::None,
                                "matrix product: in the backward pass, the gradient of ", weight.storage->name,
                                " holds a NaN or an infinity");
  }
}

}  // namespace dynet::detail
