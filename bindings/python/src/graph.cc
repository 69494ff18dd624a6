#include "graph.h"

#include <algorithm>

#include "builder_binding.h"
#include "expression.h"
#include "lock.h"

namespace dynet::python {

LatestGraph latest_graph;
std::uint64_t write_count = 1;

namespace {

constexpr const char* kKey = "_dynet.graph";

Version latest_version = 0, latest_cache_version = Version{1} << 63;
/// Never destroyed, since threads may end after the static objects have.
std::vector<Graph*>& graphs = *new std::vector<Graph*>;

Graph* graph_in(PyObject* capsule) { return static_cast<Graph*>(PyCapsule_GetPointer(capsule, kKey)); }

void end_graph(PyObject* capsule) {
  Graph* const graph = graph_in(capsule);
  std::erase(graphs, graph);
  if (latest_graph.graph == graph) latest_graph = {};
  // Python clears the states of running threads at exit, and in the child of a fork.
  if (graph->is_evaluating) return;
  dynetDeleteComputationGraph(graph->handle);
  delete graph;
}

dynetComputationGraph_t* create(std::optional<DYNET_C_BOOL> autobatch, const ExecutionSettings& execution) {
  const std::unique_ptr<dynetExecutionContext_t, decltype(&dynetDeleteExecutionContext)> context(
      get<dynetExecutionContext_t*>(dynetCreateExecutionContext), dynetDeleteExecutionContext);
  if (autobatch) check(dynetSetExecutionContextAutobatch(context.get(), *autobatch));
  check(dynetSetExecutionContextDevice(context.get(), execution.device));
  check(dynetSetExecutionContextThreadLimit(context.get(), execution.thread_limit));
  check(dynetSetExecutionContextSeed(context.get(), execution.seed));
  return get<dynetComputationGraph_t*>(dynetCreateComputationGraphWithContext, context.get());
}

/// Replaces the library's graph, which must be empty, by one with other settings.
void recreate(Graph& graph, std::optional<DYNET_C_BOOL> autobatch, const ExecutionSettings& execution) {
  const auto inference = get<DYNET_C_BOOL>(dynetIsComputationGraphInference, graph.handle);
  dynetDeleteComputationGraph(std::exchange(graph.handle, create(autobatch, execution)));
  graph.autobatch = autobatch;
  graph.execution = execution;
  check(dynetSetComputationGraphInference(graph.handle, inference));
}

Graph* add_graph(PyObject* thread_data) {
  auto graph = std::make_unique<Graph>();
  graph->bindings = Ref(PyDict_New());
  graph->handle = create(std::nullopt, {});
  graph->version = ++latest_version;
  graph->cache_version = ++latest_cache_version;
  const Ref capsule(PyCapsule_New(graph.get(), kKey, end_graph));
  graphs.push_back(graph.release());
  checked(PyDict_SetItemString(thread_data, kKey, capsule));
  return graph_in(capsule);
}

void renew(DYNET_C_BOOL immediate_compute, DYNET_C_BOOL check_validity, std::optional<DYNET_C_BOOL> autobatch) {
  Graph& graph = own_graph();
  check(dynetClearComputationGraph(graph.handle));
  graph.version = ++latest_version;
  graph.cache_version = ++latest_cache_version;
  graph.parameter_nodes.clear();
  graph.checkpoints.clear();
  PyDict_Clear(graph.bindings);
  if (autobatch != graph.autobatch) recreate(graph, autobatch, graph.execution);
  check(dynetSetComputationGraphImmediateCompute(graph.handle, immediate_compute));
  check(dynetSetComputationGraphCheckValidity(graph.handle, check_validity));
}

void checkpoint() {
  Graph& graph = own_graph();
  compute(Access::Shared, [&] { return dynetSetComputationGraphCheckpoint(graph.handle); });
  graph.checkpoints.push_back(PyDict_Size(graph.bindings));
}

void revert() {
  Graph& graph = own_graph();
  if (graph.checkpoints.empty()) return;
  check(dynetRevertComputationGraph(graph.handle));
  const Py_ssize_t kept = graph.checkpoints.back();
  graph.checkpoints.pop_back();
  graph.cache_version = ++latest_cache_version;
  while (PyDict_Size(graph.bindings) > kept) {
    const Ref item(PyObject_CallMethod(graph.bindings, "popitem", nullptr));
    if (BuilderBinding* binding = find_builder_binding(PyTuple_GetItem(item, 1))) binding->is_removed = true;
  }
  PyObject* value = nullptr;
  for (Py_ssize_t position = 0; PyDict_Next(graph.bindings, &position, nullptr, &value) != 0;) {
    BuilderBinding* binding = find_builder_binding(value);
    // The nodes of its latest reload are gone.
    if (binding != nullptr && binding->checkpoint_depth > graph.checkpoints.size()) binding->loaded_write_count = 0;
  }
}

/// Raises what a release would, but for a lack of memory, and removes no node.
void check_release(Argument expressions) {
  const Graph& graph = own_graph();
  const Operands nodes(graph, expressions);
  // The library rejects this, with its own message.
  if (!graph.checkpoints.empty()) check(dynetReleaseComputationGraphExcept(graph.handle, nullptr, 0));
  if (nodes.size() == 0) return;
  const Node last = std::ranges::max(std::span(nodes.data(), nodes.size()), {},
                                     [](Node node) { return get<std::uint32_t>(dynetGetExpressionIndex, node); });
  const dynetTensor_t* value = nullptr;
  compute(Access::Shared, [&] { return dynetGetExprValueFromComputationGraph(graph.handle, last, &value); });
}

}  // namespace

void invalidate_parameter_caches() {
  ++write_count;
  for (Graph* graph : graphs) graph->cache_version = ++latest_cache_version;
}

Graph& find_own_graph() {
  PyObject* thread_data = PyThreadState_GetDict();
  if (thread_data == nullptr) fail(PyExc_RuntimeError, "the thread has no state to keep a graph in");
  PyObject* capsule = PyDict_GetItemString(thread_data, kKey);
  Graph* graph = capsule != nullptr ? graph_in(capsule) : add_graph(thread_data);
  latest_graph = {PyThreadState_Get(), graph};
  return *graph;
}

Graph* graph_with(Version version) {
  const auto found = std::ranges::find(graphs, version, &Graph::version);
  return found != graphs.end() ? *found : nullptr;
}

void add_graph_functions(PyObject* module) {
  add_functions(
      module,
      {
          define("_renew(immediate_compute, check_validity, autobatching)", "Empties this thread's graph.",
                 [](const Call& in) {
                   renew(to_bool(in[0]), to_bool(in[1]),
                         in[2].object != Py_None ? std::optional(to_bool(in[2])) : std::nullopt);
                   return none();
                 }),
          define("_configure(device, thread_limit, seed)", "Empties this thread's graph and changes its settings.",
                 [](const Call& in) {
                   const ExecutionSettings execution{to_device(in[0], true), to<std::uint32_t>(in[1]),
                                                     to<std::uint64_t>(in[2])};
                   renew(DYNET_C_FALSE, DYNET_C_FALSE, std::nullopt);
                   recreate(own_graph(), std::nullopt, execution);
                   return none();
                 }),
          define("cg_version()", "Returns a number that `renew_cg` raises. No two graphs of a process have the same.",
                 [](const Call&) { return from(public_version(own_graph().version)); }),
          define("cg_checkpoint()", "Evaluates the graph and remembers its size for `cg_revert`.",
                 [](const Call&) {
                   checkpoint();
                   return none();
                 }),
          define("cg_revert()", "Removes the nodes added since the latest checkpoint, if there is one.",
                 [](const Call&) {
                   revert();
                   return none();
                 }),
          define("_check_release(expressions)", "Evaluates the expressions, and raises if they cannot be kept.",
                 [](const Call& in) {
                   check_release(in[0]);
                   return none();
                 }),
          define("_bindings()", "What builders have in this thread's graph.",
                 [](const Call&) { return share(own_graph().bindings); }),
      });
}

}  // namespace dynet::python
