#include "graph/ragged.h"

namespace dynet::detail {

Address RaggedBatch::input(std::size_t node, std::size_t slot) const {
  return batch_.tape_.get_value(argument(node, slot));
}

Address RaggedBatch::input_gradient(std::size_t node, std::size_t slot) const {
  Workspace& workspace = batch_.workspace_;
  const Node& source = argument(node, slot);
  float*& gradient = workspace.gradient_of[batch_.tape_.argument(own(node), slot)];
  if (gradient != nullptr) return {gradient, true};
  if (workspace.requires_gradient(source)) gradient = workspace.gradients.allocate(source.signature->size);
  return gradient;
}

Address RaggedBatch::zeroed_input_gradient(std::size_t node, std::size_t slot) const {
  const Address target = input_gradient(node, slot);
  if (target.get() == nullptr) return target;
  if (!target.accumulates()) fill(batch_.backend(), target.get(), argument(node, slot).signature->size, 0);
  return target.accumulating();
}

}  // namespace dynet::detail
