// What stands behind a `ComputationGraph`.
//
// These objects are never freed, only reused, so that an expression can always ask whether it is stale. A released
// graph keeps its memory if it is the one that its thread holds on to; any other gives all of it back.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "dynet/dynet.h"
#include "graph/custom.h"
#include "graph/evaluator.h"
#include "graph/upstream_matrices.h"

namespace dynet::detail {

class Graph {
 public:
  static Graph& acquire(ComputationGraph& front, ExecutionContext context);
  void release() noexcept;

  /// The expression's node, or `kNoNode` if it is stale. Safe for any expression that this object ever made, on any
  /// thread, once that expression's graph has ended.
  NodeId find(const Expression& expression) const {
    if (!is_of_current_graph(expression)) return kNoNode;
    if (has_current_number(expression)) [[likely]]
      return expression.i;
    // A release gives the nodes that it keeps new numbers.
    return tape().search(expression.serial);
  }
  /// Whether the expression's node is at `expression.i`. The calling thread must be the one that uses the graph.
  bool has_current_number(const Expression& expression) const {
    return expression.i < tape().size() && tape().details(expression.i).serial == expression.serial;
  }
  /// Whether the expression is of the graph that this object holds now. Safe on any thread.
  bool is_of_current_graph(const Expression& expression) const {
    return expression.serial >= first_serial_.load(std::memory_order_relaxed);
  }
  bool holds(const Expression& expression) const { return find(expression) != kNoNode; }
  /// Ends the recording of a node. If it throws, the nodes that were just added are gone.
  Expression expression(NodeId id) {
    if (has_node_hook_) [[unlikely]]
      inspect_new_nodes();
    Expression result;
    result.pg = front_;
    result.i = id;
    result.graph_id = id_;
    result.owner = this;
    result.serial = tape().details(id).serial;
    return result;
  }

  // NOLINTBEGIN(bugprone-unchecked-optional-access): a graph that is in use has its contents.
  Tape& tape() { return contents_->tape; }
  const Tape& tape() const { return contents_->tape; }
  Evaluator& evaluator() { return contents_->evaluator; }
  std::vector<CustomNode>& custom_nodes() { return contents_->custom_nodes; }
  int count_upstream_matrices(NodeId id) { return contents_->upstream_matrices.count(tape(), id); }
  // NOLINTEND(bugprone-unchecked-optional-access)
  unsigned id() const { return id_; }
  Device* device() const { return device_; }
  /// The device of a node.
  Device& get_device(NodeId id) const {
    const DeviceIndex index = tape()[id].get_device();
    return index == kGraphDevice ? *device_ : *tape().get_other_devices()[index - 1];
  }
  DeviceIndex get_device_index(Device& device) {
    return device.backend == device_->backend ? kGraphDevice : tape().add_other_device(device);
  }

  /// The name of the node's operation.
  std::string name_of(NodeId id) const;

  void set_immediate_compute(bool on);
  void set_check_validity(bool on) { checks_validity_ = on; }

  /// Runs `record`, and under immediate compute evaluates what it added only afterwards.
  template <class Record>
  Expression record_deferred(const Record& record) {
    require_idle("adding a node");
    const bool had_node_hook = std::exchange(has_node_hook_, false);
    const NodeId size = tape().size();
    NodeId id = kNoNode;
    try {
      id = record();
    } catch (...) {
      has_node_hook_ = had_node_hook;
      truncate(size);
      throw;
    }
    has_node_hook_ = had_node_hook;
    return expression(id);
  }

  /// While one exists, a client's code is running in the middle of the graph's own work, and may not use the graph.
  class CallbackScope {
   public:
    explicit CallbackScope(Graph& graph) noexcept;
    CallbackScope(const CallbackScope&) = delete;
    CallbackScope& operator=(const CallbackScope&) = delete;
    ~CallbackScope();

   private:
    Graph& graph_;
    bool had_node_hook_, was_in_callback_;
    NodeId inspected_;
  };
  void require_idle(const char* operation) const;

  const Tensor& value(NodeId id);
  const Tensor& gradient(NodeId id);
  /// Forgets all results and evaluates again.
  void forward(NodeId last);
  void backward(NodeId loss, bool full);
  void invalidate();
  void checkpoint();
  void revert();
  /// Evaluates these nodes, makes them constants unless they are parameters, and removes all others.
  void release_except(std::vector<NodeId> kept);
  /// Removes the nodes from `size` on, which a failed call has added.
  void truncate(NodeId size) noexcept {
    evaluator().cancel_draws(size);
    remove_nodes_from(size);
  }
  void clear();

  /// Frees everything but the object itself.
  void empty() noexcept { contents_.reset(); }

 private:
  /// The public face of a node's value or gradient, made on demand and kept at one address.
  struct View {
    Tensor tensor;
    /// A copy, for what could otherwise change or move under the client: parameters and gradients.
    Buffer copy;
    bool is_current = false;
  };
  using Views = std::unordered_map<NodeId, View>;

  struct Contents {
    Contents(std::uint64_t first_serial, Backend& backend) : tape(first_serial), evaluator(tape, backend) {}

    Tape tape;
    Evaluator evaluator;
    UpstreamMatrices upstream_matrices;
    Views values, gradients;
    /// The size of the tape at each checkpoint.
    std::vector<NodeId> checkpoints;
    /// In creation order.
    std::vector<CustomNode> custom_nodes;
    /// Per node that the latest release kept: its value, unless that is a parameter's own memory.
    std::vector<Buffer> kept_values;
  };

  View& view_of(Views& views, NodeId id, bool with_copy);
  void drop_views() noexcept;
  void remove_nodes_from(NodeId first) noexcept;
  void remove_all_nodes() noexcept;
  void remove_custom_nodes(NodeId first) noexcept;
  [[gnu::cold, gnu::noinline]] void inspect_new_nodes();

  std::atomic<std::uint64_t> first_serial_ = 1;
  std::optional<Contents> contents_;
  ComputationGraph* front_ = nullptr;
  Device* device_ = nullptr;
  unsigned id_ = 0;

  /// Set under immediate compute and in a callback, so that recording pays one branch for both.
  bool has_node_hook_ = false;
  bool is_in_callback_ = false, checks_validity_ = false;
  /// While the graph is watched, the nodes from this one on are new.
  NodeId inspected_ = 0;
};

}  // namespace dynet::detail
