// Reading a tensor along a grid of strides, which is what most rearrangements are.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "dynet/expr.h"

namespace dynet::detail {

/// Where the elements of one tensor stand in another: an offset, and a step for each axis and then for the batch.
struct Placement {
  static constexpr std::size_t kBatch = DYNET_MAX_TENSOR_DIM;

  /// Of a tensor in itself.
  static Placement dense(const Dim& dim);

  std::uint32_t offset = 0;
  std::array<std::uint32_t, kBatch + 1> steps{};
};

/// Whether a grid stays within each batch member, which lets nodes of different batch counts run together.
enum class Reach { Member, Batch };

/// A tensor of shape `dim`, whose elements stand in `x` as `placement` says. With `Reach::Member`, the batch is kept.
Expression read_grid(const Expression& x, const Dim& dim, const Placement& placement, Reach reach = Reach::Member);

/// The same within each member, for a placement that names each element exactly once.
Expression permute(const Expression& x, const Dim& dim, const Placement& placement);

}  // namespace dynet::detail
