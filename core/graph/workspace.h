// The memory and state with which one thread plans and runs instructions on one device.
#pragma once

#include <cstdint>
#include <vector>

#include "backend/memory.h"
#include "graph/buffer_pool.h"
#include "graph/parameter_gradients.h"
#include "graph/passes/batching.h"
#include "graph/passes/liveness.h"
#include "graph/passes/recurrences.h"
#include "graph/random_keys.h"
#include "graph/tape.h"
#include "runtime/runtime.h"

namespace dynet::detail {

/// What the backward pass of a task gives to nodes outside it. The caller adds that in the order of the tasks.
struct alignas(128) TaskGradients {
  /// The next `count` entries of `left` and `right` belong to this weight.
  struct OuterProducts {
    Weight* weight;
    std::size_t count;
  };

  void clear() noexcept {
    sums.clear();
    outer_products.clear();
    left.clear();
    right.clear();
  }

  std::vector<std::pair<NodeId, float*>> sums;
  std::vector<OuterProducts> outer_products;
  std::vector<Address> left, right;
};

struct Workspace;

/// What all workspaces of a graph have in common. It is constant while tasks run.
struct SharedState {
  Tape& tape;
  /// By `DeviceIndex`, starting with the main workspace.
  std::vector<Workspace*> device_workspaces;
  ExecutionPlan plan;
  RandomKeys random_keys;
  bool full_backward = false;
  /// Nodes that are evaluated in inference mode keep nothing for a backward pass.
  bool is_inference = false;
};

/// The alignment keeps the workspaces of two threads out of each other's cache lines.
struct alignas(128) Workspace {
  Workspace(SharedState& shared, Backend& device_backend)
      : shared(shared),
        tape(shared.tape),
        backend(device_backend),
        traits(backend.get_traits()),
        values(backend),
        packed(backend),
        gradients(backend),
        scratch(backend),
        lists(host_backend()),
        recurrences(tape),
        partial_sums(tape, gradient_of, get_summation_memory()),
        parameter_gradients(partial_sums, get_summation_memory()) {}

  /// The workspace that runs `node` and holds its gradient. Call it on a workspace of the graph's device.
  Workspace& select_for(const Node& node) {
    return node.get_device() == kGraphDevice ? *this : *shared.device_workspaces[node.get_device()];
  }
  SummationMemory get_summation_memory() { return {backend, gradients, lists}; }
  bool requires_gradient(const Node& node) const { return detail::requires_gradient(node, shared.full_backward); }

  MatrixCache& get_matrix_cache(Weight& weight) {
    return task_matrix_caches.empty() ? weight.cache : task_matrix_caches[&weight - tape.weights().data()];
  }
  /// Records `count` outer products that the gradient of `weight` still lacks.
  void defer_outer_products(Weight& weight, Addresses left, Addresses right, std::size_t count) {
    if (task_gradients != nullptr) task_gradients->outer_products.emplace_back(&weight, count);
    (task_gradients != nullptr ? task_gradients->left : weight.left).append_range(std::span(left, count));
    (task_gradients != nullptr ? task_gradients->right : weight.right).append_range(std::span(right, count));
  }

  SharedState& shared;
  Tape& tape;
  Backend& backend;
  BackendTraits traits;
  /// Values last until they are invalidated, packed matrices until one of them is, gradients until the next backward
  /// pass, and the others for one instruction.
  Arena values, packed, gradients, scratch, lists;

  Batcher batcher;
  Recurrences recurrences;
  Liveness liveness;
  BufferPool buffer_pool;
  /// Per instruction of the list that is running with memory reuse.
  std::vector<BufferPool::Block> blocks;
  bool has_discarded_values = false;

  /// Per node up to the loss. Null stands for zero, or for a node on another device.
  std::vector<float*> gradient_of;
  /// The nodes of an instruction that have a gradient.
  std::vector<NodeId> active_nodes;
  PartialSums partial_sums;
  ParameterGradients parameter_gradients;

  /// These two are empty and null except in a worker's workspace.
  std::vector<MatrixCache> task_matrix_caches;
  TaskGradients* task_gradients = nullptr;
};

}  // namespace dynet::detail
