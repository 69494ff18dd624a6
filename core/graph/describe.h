// A graph as text, for people.
#pragma once

#include <string>

#include "graph/graph.h"

namespace dynet::detail {

std::string graphviz_of(Graph& graph);
/// A table with a row for each instruction from `first_instruction` on.
std::string describe_plan(const Tape& tape, const ExecutionPlan& plan, std::size_t first_instruction);

struct DumpOptions {
  bool values, gradients, validity_only;
};

/// Evaluates the graph and lists its nodes. An empty `filename` stands for standard output.
void dump(Graph& graph, const std::string& filename, DumpOptions options);

}  // namespace dynet::detail
