// Each thread's graph. It is made at its first use and ends with the thread.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "python.h"

namespace dynet::python {

/// Tells all graphs of the process and all their renewals apart. No graph has version 0.
using Version = std::uint64_t;

/// As `cg_version` gives it, which starts at 0.
inline Version public_version(Version version) { return version > 0 ? version - 1 : 0; }

/// The number of calls so far that may have changed a parameter. The GIL guards it.
extern std::uint64_t write_count;

/// Call it with each such call. An evaluated node keeps the values that it read, so cached nodes are outdated then.
void invalidate_parameter_caches();

struct ParameterNode {
  Ref expression;
  /// The latest `write_count` at which the node was known to have the current values.
  std::uint64_t write_count;
};

/// What `configure_cg` sets. Zeros select the process-wide settings.
struct ExecutionSettings {
  dynetDevice_t* device = nullptr;
  std::uint32_t thread_limit = 0;
  std::uint64_t seed = 0;
};

struct Graph {
  dynetComputationGraph_t* handle = nullptr;
  Version version = 0;
  /// A parameter that has this as its version has a current node in this graph. It equals no graph's version, and
  /// changes with each renewal, revert and write.
  Version cache_version = 0;
  /// By the parameter's id, its constant nodes and its trainable ones, oldest first.
  std::unordered_map<std::uint64_t, std::array<std::vector<ParameterNode>, 2>> parameter_nodes;
  /// What builders have in this graph until it is renewed, in the order of their first use.
  Ref bindings;
  /// The number of bindings at each checkpoint.
  std::vector<Py_ssize_t> checkpoints;
  /// Empty for the start-up setting.
  std::optional<DYNET_C_BOOL> autobatch;
  ExecutionSettings execution;
  /// Its thread is using it without the GIL.
  bool is_evaluating = false;
};

/// The graph of the thread that asked last. The GIL guards it.
struct LatestGraph {
  PyThreadState* thread = nullptr;
  Graph* graph = nullptr;
};
extern LatestGraph latest_graph;

Graph& find_own_graph();

inline Graph& own_graph() {
  return latest_graph.thread == PyThreadState_Get() ? *latest_graph.graph : find_own_graph();
}

/// Null if no graph has this version any more.
Graph* graph_with(Version version);

void add_graph_functions(PyObject* module);

}  // namespace dynet::python
