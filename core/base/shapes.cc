#include "base/shapes.h"

#include <algorithm>

#include "base/error.h"

namespace dynet::detail {

void check_limits(const Dim& dim, const char* operation) {
  require(dim.nd <= DYNET_MAX_TENSOR_DIM, operation, ": rank ", dim.nd, " is above the limit of ",
          DYNET_MAX_TENSOR_DIM);
  require(dim.bd > 0, operation, ": the batch size is 0 in ", dim);
  // Extents of 0 count as 1, so that no partial product of an empty shape overflows either.
  std::uint64_t elements = dim.bd;
  for (unsigned axis = 0; axis < dim.nd; ++axis) {
    elements *= std::max(dim.d[axis], 1U);
    require(elements <= kMaxElements, operation, ": ", dim, " has more than ", kMaxElements, " elements");
  }
}

Dim canonical(const Dim& dim, const char* operation) {
  check_limits(dim, operation);
  Dim result = dim;
  std::fill(result.d + result.nd, std::end(result.d), 0);
  return result;
}

Dim make_dim(std::span<const unsigned> extents, unsigned batch) {
  Dim dim;
  for (const unsigned extent : extents) dim.add_dim(extent);
  dim.bd = batch;
  return dim;
}

Dim with_batch(Dim dim, unsigned batch) {
  dim.bd = batch;
  return dim;
}

unsigned common_batch(std::span<const Dim> operands, const char* operation) {
  const Dim* widest = operands.data();
  for (const Dim& operand : operands) {
    if (operand.bd == 1) continue;
    require(widest->bd == 1 || widest->bd == operand.bd, operation, ": batch sizes differ: ", *widest, " and ",
            operand);
    widest = &operand;
  }
  return widest->bd;
}

bool same_extents(const Dim& a, const Dim& b) {
  for (unsigned axis = 0; axis < std::max(a.nd, b.nd); ++axis) {
    if (a[axis] != b[axis]) return false;
  }
  return true;
}

bool is_vector(const Dim& dim) { return dim.truncate().nd == 1; }

void check_scores(const Dim& dim, const char* operation) {
  require(is_vector(dim) && dim.rows() > 0, operation, ": expected a vector that is not empty, got ", dim);
}

Dim extend_to_axis(Dim dim, unsigned axis, const char* operation) {
  require(axis < DYNET_MAX_TENSOR_DIM, operation, ": ", dim, " has no axis ", axis, "; the maximum rank is ",
          DYNET_MAX_TENSOR_DIM);
  dim.resize(std::max(dim.nd, axis + 1));
  return dim;
}

AxisSplit around_axis(const Dim& dim, unsigned axis) {
  AxisSplit split{.extent = dim[axis]};
  for (unsigned i = 0; i < dim.nd; ++i) {
    if (i < axis) split.inner *= dim[i];
    if (i > axis) split.outer *= dim[i];
  }
  return split;
}

}  // namespace dynet::detail
