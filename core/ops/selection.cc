// Operations that take or place slices by index.
#include "ops/selection.h"

#include "base/shapes.h"
#include "graph/batch.h"
#include "ops/indices.h"

namespace dynet {
namespace detail {
namespace {

constexpr unsigned kBatchAxis = DYNET_MAX_TENSOR_DIM;

struct SliceAttrs {
  unsigned axis;
  /// For placing: the extent of the result along the axis, and what fills it.
  unsigned size = 0;
  float background = 0;
};

/// Copies between the slices that the nodes' indices name in tensors of shape `whole`, and the same slices side by
/// side.
class Slices {
 public:
  Slices(Batch& batch, const Dim& whole) : batch_(batch) {
    const unsigned axis = batch.attrs<SliceAttrs>().axis;
    const std::size_t taken = batch.signature().data_step;
    indexing_ = {axis == kBatchAxis ? AxisSplit{whole.batch_size(), whole.bd, 1} : around_axis(whole, axis), taken};
    const auto* data = batch.data();
    auto* const all = batch.new_list<std::uint32_t>(batch.count() * taken);
    for (std::size_t entry = 0; entry < batch.count(); ++entry) std::copy_n(data[entry], taken, all + entry * taken);
    host_indices_ = {all, batch.count() * taken};
    indices_ = batch.scratch(taken);
    batch.backend().upload(indices_->get(), all, batch.count() * taken);
  }

  void take(Addresses whole, Addresses packed) const {
    batch_.backend().gather(indexing_, whole, indices_, packed, batch_.count());
  }
  void place(Addresses packed, Addresses whole) const {
    batch_.backend().scatter(indexing_, packed, indices_, whole, batch_.count());
  }

  /// `place` for targets that accumulate, with blocked summation if an index is frequent.
  void accumulate(Addresses packed, Addresses whole) const {
    const SummationMemory memory = batch_.get_summation_memory();
    const auto [inner, extent, outer] = indexing_.shape;
    const std::size_t taken = indexing_.taken;
    const auto get_key = [&](std::size_t i) { return host_indices_[i]; };
    if (taken <= kMaxSequentialTerms || FrequentKeys(memory.lists, host_indices_.size(), get_key).empty())
      return place(packed, whole);
    Address *const terms = batch_.new_list(taken), *const targets = batch_.new_list(taken);
    for (std::size_t entry = 0; entry < batch_.count(); ++entry) {
      for (std::size_t slice = 0; slice < outer; ++slice) {
        const Arena::Mark mark = memory.lists.mark();
        for (std::size_t i = 0; i < taken; ++i) {
          terms[i] = packed[entry] + (slice * taken + i) * inner;
          targets[i] = whole[entry] + (slice * extent + host_indices_[entry * taken + i]) * inner;
        }
        map(batch_.backend(), Copy(), {presum_terms(memory, terms, targets, {taken, inner}), inner}, {terms},
            {targets});
        memory.lists.rewind(mark);
      }
    }
  }

 private:
  Batch& batch_;
  Indexing indexing_;
  std::span<const std::uint32_t> host_indices_;
  Addresses indices_;
};

constexpr Op taking_op(const char* name, Result (*infer)(const Operands&),
                       BatchGranularity granularity = BatchGranularity::Element) {
  return {
      .name = name,
      .infer = infer,
      .forward = [](Batch& batch) { Slices(batch, batch.dim(0)).take(batch.inputs(0), batch.outputs()); },
      .backward =
          [](Batch& batch) {
            if (const Addresses dx = batch.zeroed_input_gradients(0))
              Slices(batch, batch.dim(0)).accumulate(batch.output_gradients(), dx);
          },
      .granularity = granularity,
      .any_type = true,
  };
}

constexpr Op placing_op(const char* name, Result (*infer)(const Operands&)) {
  return {
      .name = name,
      .infer = infer,
      .forward =
          [](Batch& batch) {
            const Addresses y = batch.outputs();
            batch.map(Fill{.value = batch.attrs<SliceAttrs>().background}, {}, {y});
            Slices(batch, batch.dim()).place(batch.inputs(0), y);
          },
      .backward =
          [](Batch& batch) {
            if (const Addresses dx = batch.input_gradients(0))
              Slices(batch, batch.dim()).take(batch.output_gradients(), dx);
          },
  };
}

Result pick_shape(const Operands& in) {
  const unsigned axis = in.attrs<SliceAttrs>().axis;
  require(in.data_size > 0, in.name, ": the list of indices is empty");
  Dim dim = with_batch(extend_to_axis(in[0], axis, in.name), std::max(in[0].bd, static_cast<unsigned>(in.data_size)));
  dim.delete_dim(axis);
  return {.dim = dim, .data_step = 1, .index_limit = in[0][axis]};
}

Result selection_shape(const Operands& in) {
  const unsigned axis = in.attrs<SliceAttrs>().axis;
  require(axis != kBatchAxis || in.data_size > 0, in.name, ": the list of indices is empty");
  Dim dim = in[0];
  if (axis != kBatchAxis) dim.resize(std::max(dim.nd, axis + 1));
  unsigned& extent = axis == kBatchAxis ? dim.bd : dim.d[axis];
  const unsigned limit = std::exchange(extent, in.data_size);
  return {.dim = dim, .data_step = in.data_size, .index_limit = limit};
}

template <bool PerMember>
Result placed_shape(const Operands& in) {
  require(!PerMember || in.data_size > 0, in.name, ": the list of indices is empty");
  Dim dim = with_batch(in[0], PerMember ? static_cast<unsigned>(in.data_size) : in[0].bd);
  dim.d[0] = in.attrs<SliceAttrs>().size;
  return {.dim = dim, .data_step = PerMember ? 1 : in.data_size, .index_limit = dim.rows()};
}

constexpr Op kPick = taking_op("pick", pick_shape);
constexpr Op kSelectRows = taking_op("select_rows", selection_shape),
             kSelectCols = taking_op("select_cols", selection_shape);
constexpr Op kPickMembers = taking_op("pick_batch_elems", selection_shape, BatchGranularity::Node);
constexpr Op kPlaceRows = placing_op("sparse input", placed_shape<false>),
             kOneHot = placing_op("one_hot", placed_shape<true>);

Expression take(const Op& op, const Expression& x, const Indices& indices, unsigned axis) {
  return with_indices(graph_of(x, op.name), indices, op.name,
                      [&](Words data) { return record(op, {x}, SliceAttrs{axis}, data); });
}

}  // namespace

Expression pick_rows_cyclically(const Expression& x, Words rows) { return record(kPick, {x}, SliceAttrs{0}, rows); }

Expression place_rows(const Expression& x, Words rows, unsigned size, float background) {
  return record(kPlaceRows, {x}, SliceAttrs{0, size, background}, rows);
}

}  // namespace detail

using namespace detail;

Expression pick(const Expression& x, const Indices& index, unsigned axis) {
  if (index.is_list()) {
    const Dim& dim = dim_of(x, kPick.name);
    const std::size_t count = count_of(index, kPick.name);
    require(dim.bd == 1 || dim.bd == count, "pick: expected an index for each batch element of ", dim, ", got ", count);
  }
  return take(kPick, x, index, axis);
}

Expression select_rows(const Expression& x, const Indices& rows) { return take(kSelectRows, x, rows, 0); }

Expression select_cols(const Expression& x, const Indices& cols) { return take(kSelectCols, x, cols, 1); }

Expression pick_batch_elem(const Expression& x, const Indices& member) { return pick_batch_elems(x, member); }

Expression pick_batch_elems(const Expression& x, const Indices& members) {
  return take(kPickMembers, x, members, kBatchAxis);
}

Expression one_hot(ComputationGraph& g, unsigned size, const Indices& index, Device* device) {
  return compose(g.contents(), [&] {
    const Expression one = input(g, 1.0F, device);
    return with_indices(g.contents(), index, kOneHot.name,
                        [&](Words data) { return record(kOneHot, {one}, SliceAttrs{0, size}, data); });
  });
}

}  // namespace dynet
