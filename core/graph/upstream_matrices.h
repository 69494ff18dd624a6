// Counts the matrices that a node depends on, by which `affine_transform` orders its terms.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "graph/tape.h"

namespace dynet::detail {

class UpstreamMatrices {
 public:
  /// Matrices whose indices are equal modulo 64 count once. Each node is visited once, on the first request after it.
  int count(Tape& tape, NodeId id) {
    while (masks_.size() <= id) {
      const Node& node = tape[static_cast<NodeId>(masks_.size())];
      std::uint64_t mask = 0;
      for (const NodeId argument : tape.arguments(node)) mask |= masks_[argument];
      if (node.is_matmul()) {
        const Op& op = *node.signature->op;
        const NodeId matrix = tape.get_representative(op, tape.argument(node, op.matrix_slot));
        mask |= std::uint64_t{1} << tape.details(matrix).weight % 64;
      }
      masks_.push_back(mask);
    }
    return std::popcount(masks_[id]);
  }

  void truncate(NodeId size) noexcept { masks_.resize(std::min<std::size_t>(size, masks_.size())); }

 private:
  std::vector<std::uint64_t> masks_;
};

}  // namespace dynet::detail
