#include "graph/graph.h"

#include <mutex>

#include "base/error.h"
#include "base/system.h"
#include "graph/validity.h"
#include "runtime/profiler.h"

// NOLINTBEGIN(bugprone-unchecked-optional-access): a graph that is in use has its contents.
namespace dynet::detail {
namespace {

std::atomic<unsigned> graphs_made;
std::mutex cold_pool_mutex;
const bool kIsForkSafe = lock_during_fork<cold_pool_mutex>();

/// Graphs without contents. Its list always has room for every graph, so that giving one back cannot fail.
class ColdPool {
 public:
  static ColdPool& instance() {
    static auto* const pool = new ColdPool;
    return *pool;
  }

  Graph& take() {
    const std::lock_guard lock(cold_pool_mutex);
    if (free_.empty()) {
      if (++made_ > free_.capacity()) free_.reserve(2 * made_);
      return *new Graph;
    }
    Graph& graph = *free_.back();
    free_.pop_back();
    return graph;
  }

  void give(Graph& graph) noexcept {
    graph.empty();
    const std::lock_guard lock(cold_pool_mutex);
    free_.push_back(&graph);
  }

 private:
  std::vector<Graph*> free_;
  std::size_t made_ = 0;
};

/// Programs make a graph per step, so each thread keeps one whose arenas and signatures are warm.
thread_local Graph* warm_graph = nullptr;
thread_local bool thread_has_ended = false;

struct ThreadEnd {
  ~ThreadEnd() {
    thread_has_ended = true;
    if (warm_graph != nullptr) ColdPool::instance().give(*std::exchange(warm_graph, nullptr));
  }
};

}  // namespace

Graph& Graph::acquire(ComputationGraph& front, ExecutionContext context) {
  Device& device = device_or_default(context.device, "ComputationGraph");
  context.device = &device;
  Graph& graph = warm_graph != nullptr ? *std::exchange(warm_graph, nullptr) : ColdPool::instance().take();
  try {
    if (!graph.contents_ || &graph.evaluator().backend() != device.backend) {
      graph.contents_.emplace(graph.first_serial_, *device.backend);
    }
  } catch (...) {
    ColdPool::instance().give(graph);
    throw;
  }
  graph.front_ = &front;
  graph.device_ = &device;
  graph.id_ = ++graphs_made;
  graph.has_node_hook_ = graph.checks_validity_ = false;
  graph.evaluator().set_context(context);
  profile_gap(Phase::Outside, 0);
  return graph;
}

void Graph::release() noexcept {
  remove_all_nodes();
  if (thread_has_ended || warm_graph != nullptr || tape().is_oversized()) return ColdPool::instance().give(*this);
  thread_local const ThreadEnd at_exit;
  warm_graph = this;
}

void Graph::clear() {
  require_idle("clear");
  remove_all_nodes();
  if (tape().is_oversized()) {
    tape() = Tape(first_serial_);
    evaluator().free_node_lists();
    contents_->upstream_matrices = {};
  }
  id_ = ++graphs_made;
  profile_gap(Phase::Outside, 0);
}

void Graph::drop_views() noexcept {
  constexpr std::size_t kMaxRetainedBuckets = 1 << 16;
  for (Views* views : {&contents_->values, &contents_->gradients}) {
    views->erase(views->begin(), views->end());
    if (views->bucket_count() > kMaxRetainedBuckets) *views = Views();
  }
}

void Graph::remove_all_nodes() noexcept {
  evaluator().recycle();
  drop_views();
  contents_->kept_values.clear();
  contents_->checkpoints.clear();
  contents_->upstream_matrices.truncate(0);
  tape().clear();
  first_serial_.store(tape().first_serial(), std::memory_order_relaxed);
  inspected_ = 0;
  remove_custom_nodes(0);
}

void Graph::remove_custom_nodes(NodeId first) noexcept {
  while (!custom_nodes().empty() && custom_nodes().back().first_node >= first) {
    // The operation's destructor is the client's code, so it runs when the list is in order again.
    const CallbackScope scope(*this);
    const CustomNode removed = std::move(custom_nodes().back());
    custom_nodes().pop_back();
  }
}

std::string Graph::name_of(NodeId id) const {
  const Node& node = tape()[id];
  const Op& op = *node.signature->op;
  return &op == &kCustom ? contents_->custom_nodes[tape().data(node)[0]].name : op.name;
}

void Graph::set_immediate_compute(bool on) {
  require_idle("set_immediate_compute");
  has_node_hook_ = on;
  inspected_ = tape().size();
}

void Graph::inspect_new_nodes() {
  try {
    require_idle("adding a node");
    evaluator().forward(tape().size() - 1);
    for (NodeId id = inspected_; checks_validity_ && id < tape().size(); ++id) check_value(*this, id);
  } catch (...) {
    truncate(inspected_);
    throw;
  }
  inspected_ = tape().size();
}

Graph::CallbackScope::CallbackScope(Graph& graph) noexcept
    : graph_(graph),
      had_node_hook_(std::exchange(graph.has_node_hook_, true)),
      was_in_callback_(std::exchange(graph.is_in_callback_, true)),
      inspected_(std::exchange(graph.inspected_, graph.tape().size())) {}

Graph::CallbackScope::~CallbackScope() {
  graph_.has_node_hook_ = had_node_hook_;
  graph_.is_in_callback_ = was_in_callback_;
  graph_.inspected_ = inspected_;
}

void Graph::require_idle(const char* operation) const {
  require<std::runtime_error>(!is_in_callback_, operation,
                              ": a callback of a user-defined operation may not use the graph that called it");
}

Graph::View& Graph::view_of(Views& views, NodeId id, bool with_copy) {
  View& view = views[id];
  const Signature& signature = *tape()[id].signature;
  Device& device = get_device(id);
  if (with_copy && view.copy.data() == nullptr) view.copy = Buffer(*device.backend, signature.size * sizeof(float));
  view.tensor = Tensor(*signature.dim, with_copy ? view.copy.data() : tape()[id].value, &device, DeviceMempool::FXS);
  return view;
}

const Tensor& Graph::value(NodeId id) {
  require_idle("value");
  evaluator().forward(id);
  const Node& node = tape()[id];
  View& view = view_of(contents_->values, id, node.is_parameter);
  view.tensor.type = node.signature->type;
  if (node.is_parameter && !std::exchange(view.is_current, true)) {
    copy_value(*get_device(id).backend, tape(), node, view.tensor.v);
  }
  return view.tensor;
}

const Tensor& Graph::gradient(NodeId id) {
  require_idle("gradient");
  require<std::runtime_error>(evaluator().has_gradient(id), "gradient: node ", id,
                              " has none: no backward pass has run from it or a later node since it was evaluated");
  View& view = view_of(contents_->gradients, id, true);
  view.tensor.mem_pool = DeviceMempool::DEDFS;
  evaluator().read_gradient(id, view.tensor.v);
  return view.tensor;
}

void Graph::invalidate() {
  require_idle("invalidate");
  evaluator().invalidate();
  for (auto& [id, view] : contents_->values) view.is_current = false;
}

void Graph::forward(NodeId last) {
  require_idle("forward");
  invalidate();
  evaluator().forward(last);
  // DyNet computes a node into the same memory again, and programs that keep a tensor across `forward` rely on it.
  for (const auto& [id, view] : contents_->values) {
    if (id <= last) value(id);
  }
}

void Graph::backward(NodeId loss, bool full) {
  require_idle("backward");
  if (!checks_validity_) return evaluator().backward(loss, full, nullptr);
  evaluator().forward(loss);
  check_value(*this, loss);
  const Evaluator::Inspection checks{[this](std::span<const NodeId> nodes) { check_gradients(*this, nodes); },
                                     [this] {
                                       evaluator().merge_partial_sums();
                                       check_parameter_gradients(*this);
                                     }};
  evaluator().backward(loss, full, &checks);
}

void Graph::checkpoint() {
  require_idle("checkpoint");
  if (tape().size() > 0) evaluator().forward(tape().size() - 1);
  contents_->checkpoints.push_back(tape().size());
}

void Graph::revert() {
  require_idle("revert");
  if (contents_->checkpoints.empty()) return;
  tape().collect_signatures();
  const NodeId size = contents_->checkpoints.back();
  contents_->checkpoints.pop_back();
  remove_nodes_from(size);
}

void Graph::remove_nodes_from(NodeId first) noexcept {
  for (Views* views : {&contents_->values, &contents_->gradients}) {
    for (NodeId id = first; id < tape().size() && !views->empty(); ++id) views->erase(id);
  }
  evaluator().truncate(first);
  tape().truncate(first);
  contents_->upstream_matrices.truncate(first);
  inspected_ = std::min(inspected_, first);
  remove_custom_nodes(first);
}

}  // namespace dynet::detail
// NOLINTEND(bugprone-unchecked-optional-access)
