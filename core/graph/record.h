// How an operation's public function adds its node.
#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <exception>
#include <functional>
#include <type_traits>
#include <vector>

#include "dynet/expr.h"
#include "graph/graph.h"

namespace dynet::detail {

struct NoAttrs {};
struct NoData {
  operator Words() const { return {}; }
};

/// Throws the error that fits an expression which `graph` does not hold. `graph` may be null.
[[noreturn]] void throw_expression_error(const Expression& expression, const Graph* graph, const char* operation);

/// The graph of an expression, which must not be empty or stale.
inline Graph& graph_of(const Expression& expression, const char* operation) {
  if (expression.owner == nullptr || !expression.owner->holds(expression))
    throw_expression_error(expression, nullptr, operation);
  return *expression.owner;
}

/// The node of an expression, which must be one of `graph`'s.
inline NodeId node_in(const Graph& graph, const Expression& expression, const char* operation) {
  const NodeId id = expression.owner == &graph ? graph.find(expression) : kNoNode;
  if (id == kNoNode) throw_expression_error(expression, &graph, operation);
  return id;
}

/// Use this, not `Expression::i`, which a release leaves out of date.
inline NodeId id_of(const Expression& expression, const char* operation) {
  if (expression.owner == nullptr) throw_expression_error(expression, nullptr, operation);
  return node_in(*expression.owner, expression, operation);
}

inline Node& node_of(const Expression& expression, const char* operation) {
  const NodeId id = id_of(expression, operation);
  return expression.owner->tape()[id];
}

/// Keeps inference mode from reusing the memory of a result that later evaluations will use.
inline void retain_value(const Expression& expression) { node_of(expression, "retain_value").retain(); }

inline const Dim& dim_of(const Expression& expression, const char* operation) {
  return *node_of(expression, operation).signature->dim;
}

/// Floats as a node's data. The words are only ever copied, never read as integers.
inline Words as_words(std::span<const float> values) {
  return {reinterpret_cast<const std::uint32_t*>(values.data()), values.size()};
}

/// Lets a braced list of expressions deduce its length without copying them.
struct Argument {
  Argument(const Expression& expression) : expression(expression) {}
  const Expression& expression;
};

template <class Attrs>
constexpr std::size_t kAttrWords = std::is_empty_v<Attrs> ? 0 : (sizeof(Attrs) + 7) / 8;

template <class Attrs>
std::array<std::uint64_t, kAttrWords<Attrs>> attribute_words(const Attrs& attrs) {
  static_assert(std::is_trivially_copyable_v<Attrs>);
  std::array<std::uint64_t, kAttrWords<Attrs>> words{};
  if constexpr (kAttrWords < Attrs >> 0) std::memcpy(words.data(), &attrs, sizeof attrs);
  return words;
}

/// The slow path of `record_fixed`, which reports errors and fills the cache.
[[gnu::cold, gnu::noinline]] Expression record_arguments(Graph& graph, const Op& op,
                                                         std::span<const Argument> arguments, Key attrs, Words data);

/// The fast path. It has one copy per arity and attribute size, in which all loops are unrolled. Most nodes have no
/// data or no matrix, and have copies that leave those out.
template <std::size_t Arity, std::size_t AttrWords, bool MayMultiply, class Data>
[[gnu::noinline, gnu::flatten]] Expression record_fixed(Graph& graph, const Op& op, const Argument* arguments,
                                                        const std::uint64_t* attrs, Data data) {
  const auto record_slowly = [&] { return record_arguments(graph, op, {arguments, Arity}, {attrs, AttrWords}, data); };
  std::array<NodeId, Arity> nodes;
#pragma GCC unroll 6
  for (std::size_t slot = 0; slot != Arity; ++slot) {
    const Expression& expression = arguments[slot].expression;
    if (slot == 0 ? !graph.is_of_current_graph(expression) : expression.owner != &graph) [[unlikely]]
      return record_slowly();
    if (!graph.has_current_number(expression)) [[unlikely]]
      return record_slowly();
    nodes[slot] = expression.i;
  }
  const NodeId id = graph.tape().try_add<MayMultiply, AttrWords>(op, nodes, attrs, data);
  if (id == kNoNode) [[unlikely]]
    return record_slowly();
  return graph.expression(id);
}

Expression record_any(const Op& op, ExpressionList arguments, Key attrs, Words data);

/// `given_data` is convertible to `Words`.
template <std::size_t Arity, class Attrs = NoAttrs, class Data = NoData>
Expression record(const Op& op, const Argument (&arguments)[Arity], const Attrs& attrs = {},
                  const Data& given_data = {}) {
  const std::conditional_t<std::is_same_v<Data, NoData>, NoData, Words> data = given_data;
  const Expression& first = arguments[0].expression;
  if (first.owner == nullptr) throw_expression_error(first, nullptr, op.name);
  constexpr std::size_t kWords = kAttrWords<Attrs>;
  const auto words = attribute_words(attrs);
  if (op.matrix_slot == kNoSlot)
    return record_fixed<Arity, kWords, false>(*first.owner, op, arguments, words.data(), data);
  return record_fixed<Arity, kWords, true>(*first.owner, op, arguments, words.data(), data);
}

/// For a list of any length but 0.
template <class Attrs = NoAttrs, class Data = NoData>
Expression record_list(const Op& op, ExpressionList arguments, const Attrs& attrs = {}, const Data& data = {}) {
  if (arguments.size() == 2) return record(op, {arguments[0], arguments[1]}, attrs, data);
  return record_any(op, arguments, attribute_words(attrs), data);
}

template <class Attrs = NoAttrs>
Expression record_leaf(ComputationGraph& graph, const Op& op, const Attrs& attrs = {}, Words data = {}) {
  return record_fixed<0, kAttrWords<Attrs>, false>(graph.contents(), op, nullptr, attribute_words(attrs).data(), data);
}

/// Runs `build`, and pins the nodes that it adds to `device`, unless that is null.
template <class Build>
Expression record_on(Graph& graph, Device* device, const Build& build) {
  if (device == nullptr) return build();
  const Tape::DeviceScope scope(graph.tape(), graph.get_device_index(*device));
  return build();
}

/// The device that runs an operation on `operands`.
Device& find_device(ExpressionList operands, const char* operation);

/// Runs `build`, which adds several nodes to `graph`, so that it adds none if it throws.
template <class Build>
auto compose(Graph& graph, const Build& build) {
  const NodeId size = graph.tape().size();
  try {
    return build();
  } catch (...) {
    graph.truncate(size);
    throw;
  }
}

/// Throws the error of an operation's part again, under the operation's own name.
[[noreturn]] void rethrow_as(const char* operation, const std::invalid_argument& error);

/// Runs `build` with all its arithmetic in float32, and rounds the result to f16.
Expression round_once(Graph& graph, const char* operation, const std::function<Expression()>& build);

/// The same for an operation that is made of others. If `operand` is f16 and `build` gives an expression, the parts may
/// use f32 constants, and only that result is rounded.
template <class Build>
auto compose(const Expression& operand, const char* operation, const Build& build) {
  try {
    [[maybe_unused]] const Node& node = node_of(operand, operation);
    Graph& graph = *operand.owner;
    if constexpr (std::is_same_v<decltype(build()), Expression>) {
      if (node.signature->type == ElementType::f16) [[unlikely]]
        return round_once(graph, operation, std::cref(build));
    }
    return compose(graph, build);
  } catch (const std::invalid_argument& error) {
    rethrow_as(operation, error);
  }
}

}  // namespace dynet::detail
