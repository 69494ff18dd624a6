#include "graph/describe.h"

#include <format>

#include "base/error.h"
#include "base/output_file.h"
#include "graph/intrinsics.h"

namespace dynet::detail {
namespace {

/// In a label, Graphviz gives a meaning to quotes, backslashes and HTML entities.
std::string label_text(const std::string& text) {
  std::string escaped;
  for (const char c : text) {
    switch (c) {
      case '"': escaped += "\\\""; break;
      case '\\': escaped += "\\\\"; break;
      case '&': escaped += "&amp;"; break;
      case '\n': escaped += "\\n"; break;
      default: escaped += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
  }
  return escaped;
}

/// Graphviz rejects strings above 16 kB and cannot lay out very wide nodes. The cut is between UTF-8 characters.
std::string abbreviate(const std::string& text) {
  std::size_t length = 200;
  if (text.size() <= length) return text;
  while (length > 0 && (text[length] & 0xC0) == 0x80) --length;
  return text.substr(0, length) + "...";
}

std::string tensor_text(const Tensor& tensor, bool validity_only) {
  if (validity_only) return tensor.is_valid() ? "valid\n" : "invalid\n";
  return join('\n', tensor, '\n');
}

std::string node_text(Graph& graph, NodeId id, DumpOptions options) {
  std::string text = join("Node ", id, '\n');
  if (options.values) text += "Value: " + tensor_text(graph.value(id), options.validity_only);
  if (options.gradients) {
    const bool is_known = graph.evaluator().has_gradient(id);
    text += "Gradient: " + (is_known ? tensor_text(graph.gradient(id), options.validity_only) : "(not computed)\n");
  }
  return text;
}

}  // namespace

std::string graphviz_of(Graph& graph) {
  Tape& tape = graph.tape();
  std::string text = "digraph G {\n  rankdir=LR;\n";
  for (NodeId id = 0; id < tape.size(); ++id) {
    const Node& node = tape[id];
    // Snapshots are the engine's own business, so their users are drawn as using the parameter.
    if (is_snapshot(*node.signature->op)) continue;
    std::string operands = node.is_parameter && !node.is_transposed() ? tape.weight(node).storage->name : "", edges;
    for (NodeId source : tape.arguments(node)) {
      if (is_snapshot(*tape[source].signature->op)) source = tape.argument(tape[source], 0);
      operands += join(operands.empty() ? "v" : ", v", source);
      edges += join("  N", source, " -> N", id, ";\n");
    }
    const std::string label =
        join('v', id, " = ", abbreviate(graph.name_of(id)), '(', abbreviate(operands), ") ", *node.signature->dim);
    text += join("  N", id, " [label=\"", label_text(label), "\"];\n", edges);
  }
  return text + "}\n";
}

std::string describe_plan(const Tape& tape, const ExecutionPlan& plan, std::size_t first_instruction) {
  constexpr std::size_t kMaxListedNodeCount = 8;
  std::string text =
      std::format("{:>6}{:>6}  {:24}{:>8}{:>12}  {}\n", "index", "task", "operation", "nodes", "bytes", "node numbers");
  for (std::size_t index = first_instruction; index < plan.instructions.size(); ++index) {
    const std::span<const NodeId> nodes = plan.get_nodes(plan.instructions[index]);
    if (nodes.empty()) continue;
    const Op& op = *tape[nodes[0]].signature->op;
    const auto task = std::ranges::upper_bound(plan.tasks, index, {}, &Task::end_instruction);
    const bool is_in_task = task != plan.tasks.end() && task->first_instruction <= index;
    std::size_t float_count = 0;
    for (const NodeId id : nodes) float_count += op.is_view ? 0 : op.outputs * tape[id].signature->size;
    const DeviceIndex device = tape[nodes[0]].get_device();
    const std::string name =
        device == kGraphDevice ? op.name : join(op.name, " on ", tape.get_other_devices()[device - 1]->name);
    text += std::format("{:6}{:>6}  {:24}{:8}{:12} ", index, is_in_task ? join(task - plan.tasks.begin()) : "-", name,
                        nodes.size(), float_count * sizeof(float));
    for (const NodeId id : nodes.first(std::min(nodes.size(), kMaxListedNodeCount))) text += join(" v", id);
    text += nodes.size() > kMaxListedNodeCount ? " ...\n" : "\n";
  }
  return text;
}

void dump(Graph& graph, const std::string& filename, DumpOptions options) {
  graph.require_idle("dump");
  std::optional<OutputFile> file;
  if (!filename.empty()) file.emplace(filename, false, "dump");
  const NodeId size = graph.tape().size();
  if (size > 0) graph.evaluator().forward(size - 1);
  for (NodeId id = 0; id < size; ++id) {
    const std::string text = node_text(graph, id, options);
    if (file) {
      file->write(text);
    } else {
      std::cout << text;
    }
  }
  if (file) return file->commit();
  require<std::runtime_error>(!std::cout.flush().fail(), "dump: cannot write to standard output");
}

}  // namespace dynet::detail
