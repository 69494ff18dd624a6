#include "ops/pointwise.h"

#include <algorithm>

#include "backend/lines.h"
#include "base/error.h"
#include "base/shapes.h"

namespace dynet::detail {

Result broadcast_shape(const Operands& in) {
  const Dim &a = in[0], &b = in[1];
  Dim result({}, common_batch(in.dims, in.name));
  for (unsigned axis = 0; axis < std::max(a.nd, b.nd); ++axis) {
    require(a[axis] == b[axis] || a[axis] == 1 || b[axis] == 1, in.name, ": the shapes ", a, " and ", b,
            " differ on axis ", axis, ", and neither is 1 there");
    result.add_dim(a[axis] == 1 ? b[axis] : a[axis]);
  }
  return {result};
}

Result total_shape(const Operands& in) {
  for (const Dim& dim : in.dims) require(same_extents(in[0], dim), in.name, ": shapes differ: ", in[0], " and ", dim);
  return {Dim({1}, common_batch(in.dims, in.name))};
}

Broadcast::Broadcast(Batch& batch) : batch_(batch), length_(batch.length()) {
  if (!stretches(0) && !stretches(1)) return;
  // A run covers the leading axes on which the same operand, or neither, is stretched.
  const Dim& dim = batch.dim();
  for (length_ = 1; first_outer_axis_ < dim.nd; length_ *= dim[first_outer_axis_++]) {
    const unsigned axis = first_outer_axis_;
    if (dim[axis] == 1) continue;
    const unsigned scalars = (batch.dim(0)[axis] == 1 ? 1 : 0) | (batch.dim(1)[axis] == 1 ? 2 : 0);
    if (length_ > 1 && scalars != scalars_) break;
    scalars_ = scalars;
  }
  runs_ = batch.length() / length_;
  constexpr std::size_t kShortestRun = 8, kManyRuns = 16;
  if (length_ >= kShortestRun || runs_ < kManyRuns) return;
  copies_ = true;
  length_ = batch.length();
  runs_ = 1;
  scalars_ = 0;
}

StridedLayout Broadcast::stretching(std::size_t slot, bool reversed) const {
  const Dim &dim = batch_.dim(), &own = batch_.dim(slot);
  StridedLayout grid;
  for (std::size_t axis = 0, own_step = 1, step = 1; axis < dim.nd; own_step *= own[axis], step *= dim[axis++]) {
    const std::size_t from = own[axis] == 1 ? 0 : own_step;
    grid.append({dim[axis], reversed ? step : from, reversed ? from : step});
  }
  return grid;
}

bool Broadcast::has_long_sums(std::size_t slot) const {
  return runs_ * get_gradient_length(slot) > kMaxSequentialTerms * batch_.length(slot);
}

void Broadcast::reduce_to_operand(std::size_t slot, Addresses terms, Addresses members, bool is_summed_per_run) const {
  const Dim& operand_dim = batch_.dim(slot);
  Dim dim = batch_.dim();
  if (is_summed_per_run) std::fill_n(dim.d, first_outer_axis_, 1);
  for (unsigned axis = 0; axis < dim.nd; ++axis) {
    if (dim[axis] == operand_dim[axis]) continue;
    const AxisSplit shape = around_axis(dim, axis);
    dim.d[axis] = 1;
    const Addresses sums = dim.batch_size() == batch_.length(slot) ? members : batch_.scratch(dim.batch_size());
    map_lines(batch_.backend(), kLineSum, shape, batch_.count(), {terms}, {sums});
    terms = sums;
  }
}

Addresses Broadcast::gradient(std::size_t slot, Addresses members) const {
  if (!is_copied(slot) && !has_long_sums(slot)) return operand(slot, members);
  const std::size_t length = get_gradient_length(slot);
  return batch_.split(batch_.scratch(runs_ * length), runs_, length);
}

void Broadcast::deliver(std::size_t slot, Addresses runs, Addresses members) const {
  if (has_long_sums(slot)) {
    Address* const terms = batch_.new_list(batch_.count());
    for (std::size_t i = 0; i < batch_.count(); ++i) terms[i] = runs[i * runs_];
    reduce_to_operand(slot, terms, members, is_scalar(slot));
  } else if (is_copied(slot)) {
    batch_.backend().copy_strided(stretching(slot, true), runs, members, batch_.count());
  }
}

Addresses Broadcast::operand(std::size_t slot, Addresses members) const {
  if (is_copied(slot)) {
    const Addresses copies = batch_.scratch(length_);
    batch_.backend().copy_strided(stretching(slot, false), members, copies, batch_.count());
    return copies;
  }
  if (runs_ == 1) return members;
  const Dim &dim = batch_.dim(), &own = batch_.dim(slot);
  auto* offsets = batch_.new_list<std::size_t>(runs_);
  offsets[0] = 0;
  std::size_t listed = 1, stride = around_axis(own, first_outer_axis_).inner;
  for (unsigned axis = first_outer_axis_; axis < dim.nd; listed *= dim[axis], stride *= own[axis], ++axis) {
    for (std::size_t run = listed; run < listed * dim[axis]; ++run) {
      offsets[run] = offsets[run - listed] + (own[axis] == 1 ? 0 : stride);
    }
  }
  Address* list = batch_.new_list(batch_.count() * runs_);
  for (std::size_t member = 0; member < batch_.count(); ++member) {
    for (std::size_t run = 0; run < runs_; ++run) list[member * runs_ + run] = members[member] + offsets[run];
  }
  return list;
}

}  // namespace dynet::detail
