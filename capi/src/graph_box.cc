#include "src/graph_box.h"

#include "graph/record.h"

namespace dynet::capi {

std::atomic<std::size_t> owning_graph_count = 0;

void offer_to_graph(Slot& slot) noexcept {
  if (!slot.expression.is_stale()) static_cast<GraphBox*>(slot.expression.pg)->adopt_expression(slot);
}

GraphBox::~GraphBox() {
  delete_owned_expressions(false);
  set_owns_expressions(false);
}

void GraphBox::set_owns_expressions(bool on) noexcept {
  if (std::exchange(owns_expressions_, on) != on) on ? ++owning_graph_count : --owning_graph_count;
}

void GraphBox::adopt_expression(Slot& slot) noexcept {
  if (owns_expressions_) slot.next_in_graph = std::exchange(first_owned_, &slot);
}

void GraphBox::delete_owned_expressions(bool only_stale) noexcept {
  for (Slot** link = &first_owned_; *link != &end_of_owned_;) {
    Slot& slot = **link;
    if (only_stale && !slot.expression.is_stale()) {
      link = &slot.next_in_graph;
    } else {
      *link = std::exchange(slot.next_in_graph, nullptr);
      end_handle<dynetExpression_t>(slot);
    }
  }
}

GraphBox& GraphBox::of(const Expression& expression) {
  detail::graph_of(expression, "expr");
  return static_cast<GraphBox&>(*expression.pg);
}

const dynetTensor_t* GraphBox::get_borrowed_view(Tensors& tensors, const Expression& node, Part part) {
  // After a revert, the node's number may have belonged to another node.
  const VariableIndex id = detail::id_of(node, "expr");
  const auto known = tensors.find(id);
  if (known != tensors.end() && box(known->second.handle(), "").has_expired()) tensors.erase(known);
  return tensors.try_emplace(id, node, part).first->second.handle();
}

const dynetTensor_t* GraphBox::get_borrowed_value(const Expression& node) {
  get_value(node);
  return get_borrowed_view(values_, node, Part::Values);
}

const dynetTensor_t* GraphBox::get_borrowed_gradient(const Expression& node) {
  get_gradient(node);
  return get_borrowed_view(gradients_, node, Part::Gradients);
}

const dynetDim_t* GraphBox::get_borrowed_dim(const Expression& node) {
  // After a revert, the address of the `Dim` may have belonged to another shape.
  const auto known = dims_.find(&node.dim());
  if (known != dims_.end() && object(known->second.handle(), "dim") != node.dim()) dims_.erase(known);
  return dims_.try_emplace(&node.dim(), node.dim()).first->second.handle();
}

void GraphBox::clear_with_handles() {
  clear();
  delete_owned_expressions(false);
  delete_borrowed_handles();
}

void GraphBox::release_with_handles(const std::vector<Expression>& kept) {
  release_except(kept);
  delete_owned_expressions(true);
  delete_borrowed_handles();
}

void GraphBox::revert_with_handles() {
  revert();
  delete_owned_expressions(true);
}

void GraphBox::delete_borrowed_handles() {
  values_.clear();
  gradients_.clear();
  dims_.clear();
}

void delete_graph(dynetComputationGraph_t* handle, const char* name) {
  box(handle, name).contents().require_idle("delete");
  destroy(handle, name);
}

}  // namespace dynet::capi
