// What an operation of `BatchGranularity::Ragged` sees: the nodes of a batch one by one, each with shapes of its own.
#pragma once

#include <cstddef>

#include "graph/batch.h"

namespace dynet::detail {

class RaggedBatch {
 public:
  explicit RaggedBatch(Batch& batch) : batch_(batch) {}

  std::size_t size() const { return batch_.nodes_.size(); }
  const Dim& dim(std::size_t node) const { return *own(node).signature->dim; }
  const Dim& dim(std::size_t node, std::size_t slot) const { return *argument(node, slot).signature->dim; }
  Words data(std::size_t node) const { return batch_.tape_.data(own(node)); }

  Address input(std::size_t node, std::size_t slot) const;
  Address output(std::size_t node) const { return own(node).value; }
  /// `Result::aux` floats per element of the result.
  Address aux(std::size_t node) const { return batch_.tape_.details(batch_.nodes_[node]).aux; }

  Address output_gradient(std::size_t node) const { return batch_.workspace_.gradient_of[batch_.nodes_[node]]; }
  /// The target for an argument's gradient, or null if it needs none. Write all of it. Targets may be the same memory,
  /// so write them in the order in which they were asked for.
  Address input_gradient(std::size_t node, std::size_t slot) const;
  /// The same, but it accumulates, and so may be written in part or at any time.
  Address zeroed_input_gradient(std::size_t node, std::size_t slot) const;

 private:
  const Node& own(std::size_t node) const { return batch_.tape_[batch_.nodes_[node]]; }
  const Node& argument(std::size_t node, std::size_t slot) const { return batch_.argument(batch_.nodes_[node], slot); }

  Batch& batch_;
};

}  // namespace dynet::detail
