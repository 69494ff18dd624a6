// What a graph keeps for the nodes of user-defined operations.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "graph/signature.h"

namespace dynet {
class CustomOperation;
}

namespace dynet::detail {

struct CustomNode {
  /// The node, or the first of the snapshots that were added for it.
  NodeId first_node;
  std::shared_ptr<const CustomOperation> operation;
  std::string name;
  /// The client's floating-point mode, as `Backend::enter` gives it.
  std::uint64_t client_mode;
};

/// Its one word of data is its place among the graph's `custom_nodes`.
extern const Op kCustom;

}  // namespace dynet::detail
