#include "graph/record.h"

#include "base/error.h"
#include "graph/intrinsics.h"

namespace dynet::detail {

void throw_expression_error(const Expression& expression, const Graph* graph, const char* operation) {
  require(expression.owner != nullptr, operation, ": an expression is empty: no operation made it");
  require<std::runtime_error>(!expression.is_stale(), operation,
                              ": an expression is stale: its graph was cleared, reverted or deleted, or released it");
  fail(operation, ": an expression belongs to graph ", expression.graph_id, ", not to graph ",
       graph != nullptr ? graph->id() : 0);
}

void rethrow_as(const char* operation, const std::invalid_argument& error) {
  const std::string_view message = error.what();
  const std::size_t colon = message.find(": ");
  fail(operation, ": ", colon == std::string_view::npos ? message : message.substr(colon + 2));
}

Expression round_once(Graph& graph, const char* operation, const std::function<Expression()>& build) {
  Tape& tape = graph.tape();
  if (tape.records_unrounded()) return compose(graph, build);
  return compose(graph, [&] {
    const NodeId first = tape.size();
    Expression result;
    tape.set_records_unrounded(true);
    try {
      result = build();
    } catch (...) {
      tape.set_records_unrounded(false);
      throw;
    }
    tape.set_records_unrounded(false);
    // The parts take both float types, but the client's operands must still agree.
    for (NodeId id = first; id < tape.size(); ++id) {
      for (const NodeId argument : tape.arguments(tape[id])) {
        require(argument >= first || tape[argument].signature->type != ElementType::f32, operation,
                ": element types differ: f16 and f32");
      }
    }
    return node_of(result, operation).signature->type == ElementType::f32 ? record(kNarrow, {result}) : result;
  });
}

Device& find_device(ExpressionList operands, const char* operation) {
  Graph& graph = graph_of(operands[0], operation);
  for (std::size_t slot = 0; slot < operands.size(); ++slot) {
    const NodeId id = node_in(graph, operands[slot], operation);
    if (graph.tape()[id].signature->placement.is_pinned) return graph.get_device(id);
  }
  return *graph.device();
}

Expression record_arguments(Graph& graph, const Op& op, std::span<const Argument> arguments, Key attrs, Words data) {
  // The graph of a stale expression may have no tape.
  if (!arguments.empty()) node_in(graph, arguments[0].expression, op.name);
  auto& [nodes, key] = graph.tape().list_space();
  // `Tape::add` may overwrite the first half.
  const std::size_t arity = arguments.size();
  grow_to(nodes, 2 * arity);
  for (std::size_t slot = 0; slot < arity; ++slot)
    nodes[slot] = nodes[arity + slot] = node_in(graph, arguments[slot].expression, op.name);
  key.resize(kKeyHeader + arity);
  key.append_range(attrs);
  const NodeId id = graph.tape().add(op, {nodes.data(), arity}, key, data);
  graph.tape().cache_node(id, {nodes.data() + arity, arity});
  return graph.expression(id);
}

Expression record_any(const Op& op, ExpressionList arguments, Key attrs, Words data) {
  require(arguments.size() > 0, op.name, ": the list of operands is empty");
  Graph& graph = graph_of(arguments[0], op.name);
  auto& [nodes, key] = graph.tape().list_space();
  nodes.resize(arguments.size());
  for (std::size_t slot = 0; slot < nodes.size(); ++slot) nodes[slot] = node_in(graph, arguments[slot], op.name);
  key.resize(kKeyHeader + nodes.size());
  key.append_range(attrs);
  return graph.expression(graph.tape().add(op, nodes, key, data));
}

}  // namespace dynet::detail
