// Operations whose indices are the values of other nodes, and so can be checked only when they are evaluated.
#include <algorithm>
#include <bit>

#include "backend/lines.h"
#include "base/error.h"
#include "base/shapes.h"
#include "graph/record.h"
#include "ops/host.h"
#include "ops/strided_copy.h"

namespace dynet {
namespace {

using namespace detail;

Addresses checked_indices(Batch& batch, std::size_t slot, std::size_t limit) {
  const Addresses indices = batch.inputs(slot);
  if (batch.length(slot) == 0) return indices;
  const std::uint32_t largest = batch.backend().largest_index(indices, {batch.count(), batch.length(slot)});
  require(largest < limit, batch.signature().op->name, ": index ", largest, " is out of range: there are ", limit);
  return indices;
}

// ---- Gathering ----

Dim gathered_shape(const Dim& x, const Dim& indices, unsigned axis) {
  const char* name = "gather";
  for (unsigned other = 0; other < indices.nd; ++other) {
    require(other == axis || indices[other] == x[other] || indices[other] == 1, name, ": the indices ", indices,
            " must have the size of ", x, " or 1 on axis ", other);
  }
  Dim dim = with_batch(extend_to_axis(x, axis, name), common_batch(std::array{x, indices}, name));
  dim.d[axis] = indices[axis];
  return dim;
}

Indexing indexing_of(const Batch& batch) {
  const auto axis = batch.attrs<unsigned>();
  const AxisSplit indices = around_axis(batch.dim(1), axis);
  return {around_axis(batch.dim(0), axis), indices.extent, indices.inner > 1, indices.outer > 1};
}

/// The host does not know which indices repeat, so a long list is scattered in blocks, whose results are then summed.
void gather_backward(Batch& batch) {
  const Addresses dx = batch.zeroed_input_gradients(0);
  if (dx == nullptr) return;
  const Indexing indexing = indexing_of(batch);
  const Addresses dy = batch.output_gradients(), indices = batch.inputs(1);
  const auto [inner, extent, outer] = indexing.shape;
  // With blocks at least as long as the axis, their results take no more memory than the gradients.
  const std::size_t taken = indexing.taken, block_length = std::max(kMaxSequentialTerms, extent);
  if (taken <= block_length) return batch.backend().scatter(indexing, dy, indices, dx, batch.count());

  const std::size_t size = batch.length(0), block_count = (taken + block_length - 1) / block_length;
  const std::size_t index_stride = indexing.per_line ? inner : 1;
  const Addresses blocks = batch.accumulating(batch.scratch(block_count * size));
  fill(batch.backend(), blocks->get(), batch.count() * block_count * size, 0);
  for (std::size_t block = 0, first = 0; block < block_count; ++block, first += block_length) {
    batch.backend().scatter(
        {{inner, extent, 1}, std::min(block_length, taken - first), indexing.per_line},
        batch.split({dy, first * inner}, outer, taken * inner),
        batch.split({indices, first * index_stride}, outer, indexing.per_outer_slice ? taken * index_stride : 0),
        batch.split({blocks, block * size}, outer, extent * inner), batch.count() * outer);
  }
  map_lines(batch.backend(), kLineSum, {.inner = size, .extent = block_count}, batch.count(), {blocks}, {dx});
}

/// On either side of the axis, the indices have all the extents of the tensor or none.
constexpr Op kGather{
    .name = "gather",
    .infer = [](const Operands& in) -> Result { return {gathered_shape(in[0], in[1], in.attrs<unsigned>())}; },
    .forward =
        [](Batch& batch) {
          const Indexing indexing = indexing_of(batch);
          batch.backend().gather(indexing, batch.inputs(0), checked_indices(batch, 1, indexing.shape.extent),
                                 batch.outputs(), batch.count());
        },
    .backward = gather_backward,
    .any_type = true,
    .index_slots = 0b10,
};

// ---- A dense matrix times a sparse one, or its transpose ----

enum SparseSlot : std::size_t { kDense, kValues, kRows, kOffsets };

struct SparseAttrs {
  unsigned rows, cols, is_transposed;
};

Sparse sparse_of(Batch& batch, Addresses values) {
  return {batch.attrs<SparseAttrs>().cols, batch.length(kValues), values, batch.inputs(kRows), batch.inputs(kOffsets)};
}

void check_offsets(Batch& batch) {
  const Addresses entries = batch.inputs(kOffsets);
  const HostCopy copy(batch, entries, batch.length(kOffsets));
  const auto number = [](float slot) { return std::bit_cast<std::uint32_t>(slot); };
  for (std::size_t entry = 0; entry < batch.count(); ++entry) {
    if (entry > 0 && entries[entry] == entries[entry - 1]) continue;
    const std::span<const float> offsets = copy.read(entry);
    require(number(offsets.front()) == 0 && number(offsets.back()) == batch.length(kValues),
            "sparse_matmul: the offsets must run from 0 to ", batch.length(kValues),
            ", the number of values, and they run from ", number(offsets.front()), " to ", number(offsets.back()));
    const auto fall = std::ranges::is_sorted_until(offsets, {}, number);
    if (fall != offsets.end()) {
      fail("sparse_matmul: the offsets must not fall, and offset ", fall - offsets.begin(), " is ", number(*fall),
           " after ", number(fall[-1]));
    }
  }
}

void sparse_forward(Batch& batch) {
  const auto attrs = batch.attrs<SparseAttrs>();
  check_offsets(batch);
  checked_indices(batch, kRows, attrs.rows);
  const Addresses y = batch.outputs();
  if (attrs.is_transposed != 0) batch.map(Fill{.value = 0}, {}, {y});
  batch.backend().sparse_matmul(sparse_of(batch, batch.inputs(kValues)), attrs.is_transposed != 0, batch.dim().rows(),
                                batch.inputs(kDense), y, batch.count());
}

void sparse_backward(Batch& batch) {
  const bool is_transposed = batch.attrs<SparseAttrs>().is_transposed != 0;
  const std::size_t height = batch.dim().rows();
  const Addresses x = batch.inputs(kDense), dy = batch.output_gradients();
  if (const Addresses dx = is_transposed ? batch.input_gradients(kDense) : batch.zeroed_input_gradients(kDense))
    batch.backend().sparse_matmul(sparse_of(batch, batch.inputs(kValues)), !is_transposed, height, dy, dx,
                                  batch.count());
  if (const Addresses d_values = batch.input_gradients(kValues))
    batch.backend().sampled_matmul(sparse_of(batch, d_values), height, is_transposed ? dy : x, is_transposed ? x : dy,
                                   batch.count());
}

constexpr Op kSparseProduct{
    .name = "sparse_matmul",
    .infer = [](const Operands& in) -> Result {
      const auto& attrs = in.attrs<SparseAttrs>();
      require(is_vector(in[kValues]) && same_extents(in[kValues], in[kRows]), in.name,
              ": expected vectors of values and indices of one length, got ", in[kValues], " and ", in[kRows]);
      require(is_vector(in[kOffsets]) && in[kOffsets].rows() == std::uint64_t{attrs.cols} + 1, in.name,
              ": expected one more offset than the ", attrs.cols, " columns, got ", in[kOffsets]);
      return {
          Dim({in[kDense].rows(), attrs.is_transposed != 0 ? attrs.rows : attrs.cols}, common_batch(in.dims, in.name))};
    },
    .forward = sparse_forward,
    .backward = sparse_backward,
    .index_slots = 1 << kRows | 1 << kOffsets,
};

}  // namespace

Expression gather(const Expression& x, const Expression& indices, unsigned axis) {
  const Dim &whole = dim_of(x, kGather.name), &given = dim_of(indices, kGather.name);
  const AxisSplit shape = around_axis(whole, axis), own = around_axis(given, axis);
  if ((own.inner == 1 || own.inner == shape.inner) && (own.outer == 1 || own.outer == shape.outer))
    return record(kGather, {x, indices}, axis);
  Dim stretched = gathered_shape(whole, given, axis);
  Placement placement = Placement::dense(given);
  for (unsigned other = 0; other < stretched.nd; ++other) {
    if (other != axis && (other < axis ? own.inner : own.outer) == 1) stretched.d[other] = 1;
    if (given[other] == 1) placement.steps[other] = 0;
  }
  return compose(*x.owner, [&] { return record(kGather, {x, read_grid(indices, stretched, placement)}, axis); });
}

Expression sparse_matmul(const Dim& s, const Expression& values, const Expression& indices, const Expression& offsets,
                         const Expression& x, bool sparse_on_left, bool transpose_sparse) {
  const char* name = kSparseProduct.name;
  const Dim& dim = dim_of(x, name);
  require(s.nd <= 2 && s.bd == 1 && dim.nd <= 2, name, ": expected matrices, the sparse one without a batch, got ", s,
          " and ", dim);
  // S x is the transpose of x' S', whose vectors run along the columns of x.
  const bool is_transposed = sparse_on_left != transpose_sparse;
  const Dim used = transpose_sparse ? Dim({s.cols(), s.rows()}) : s;
  require((is_transposed ? s.cols() : s.rows()) == dim[sparse_on_left ? 0 : 1], name,
          ": inner sizes differ: ", sparse_on_left ? used : dim, " times ", sparse_on_left ? dim : used);
  return compose(x, name, [&] {
    const auto multiply = [&](const Expression& dense) {
      return record(kSparseProduct, {dense, values, indices, offsets},
                    SparseAttrs{s.rows(), s.cols(), is_transposed ? 1U : 0U});
    };
    if (!sparse_on_left) return multiply(x);
    // With one matrix for the whole batch, all members' columns are one product.
    const bool is_shared = dim.size() > 0 && dim_of(values, name).bd == 1 && dim_of(indices, name).bd == 1 &&
                           dim_of(offsets, name).bd == 1;
    const Expression y = transpose(multiply(transpose(is_shared ? reshape(x, {dim.rows(), dim.cols() * dim.bd}) : x)));
    const unsigned members = is_shared ? dim.bd : y.dim().bd;
    return reshape(y, dim.nd < 2 ? Dim({used.rows()}, members) : Dim({used.rows(), dim.cols()}, members));
  });
}

}  // namespace dynet
