// Limits on shapes, and the shape rules that several operations share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/axis_split.h"
#include "dynet/dim.h"

namespace dynet::detail {

/// Sizes are `unsigned` in DyNet's interfaces.
constexpr std::uint64_t kMaxElements = UINT32_MAX;

/// Rejects a rank or an element count past the limits, and a batch count of 0.
void check_limits(const Dim& dim, const char* operation);

/// Checks the limits and zeroes the extents past the rank, so that equal shapes are equal bytes, as attributes must be.
Dim canonical(const Dim& dim, const char* operation);

Dim make_dim(std::span<const unsigned> extents, unsigned batch = 1);
Dim with_batch(Dim dim, unsigned batch);

/// The batch count of a result: each operand has that count or 1.
unsigned common_batch(std::span<const Dim> operands, const char* operation);

/// Equal but for the batch count and trailing extents of 1.
bool same_extents(const Dim& a, const Dim& b);

/// How products see a tensor: above rank 2, the last axis counts the columns and all others make up the rows.
inline Dim as_matrix(Dim dim) {
  for (; dim.nd > 2; --dim.nd) {
    dim.d[dim.nd - 3] *= dim.d[dim.nd - 2];
    dim.d[dim.nd - 2] = dim.d[dim.nd - 1];
  }
  return dim;
}

/// Every axis after the first is 1.
bool is_vector(const Dim& dim);

/// Throws unless `dim` is a vector that is not empty.
void check_scores(const Dim& dim, const char* operation);

/// Returns `dim` with trailing axes of size 1 up to `axis`. Throws if `axis` is beyond the maximum rank.
Dim extend_to_axis(Dim dim, unsigned axis, const char* operation);
/// The same check alone.
inline void check_axis(const Dim& dim, unsigned axis, const char* operation) { extend_to_axis(dim, axis, operation); }

AxisSplit around_axis(const Dim& dim, unsigned axis);

}  // namespace dynet::detail
