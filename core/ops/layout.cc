// Operations that rearrange elements: reshaping, joining and slicing.
#include <algorithm>

#include "base/error.h"
#include "base/shapes.h"
#include "graph/batch.h"
#include "graph/record.h"
#include "ops/strided_copy.h"

namespace dynet {
namespace {

using namespace detail;

constexpr Op kReshape{
    .name = "reshape",
    .infer = [](const Operands& in) -> Result {
      const auto& dim = in.attrs<Dim>();
      if (dim.size() == in[0].size() && (dim.size() > 0 || dim.bd > 1)) return {dim};
      require(dim.bd == 1 && dim.size() == in[0].batch_size(), "reshape: ", dim, " has neither the size of ", in[0],
              " nor that of one of its batch elements");
      return {with_batch(dim, in[0].bd)};
    },
    .forward = [](Batch& batch) { batch.alias(batch.inputs(0)); },
    .backward = [](Batch& batch) { batch.pass_gradient(0, batch.output_gradients()); },
    .granularity = BatchGranularity::Node,
    .is_view = true,
    .any_type = true,
};

constexpr Op kNobackprop{.name = "nobackprop",
                         .infer = same_shape,
                         .forward = kReshape.forward,
                         .granularity = BatchGranularity::Node,
                         .is_view = true,
                         .any_type = true};

/// A range along an axis of the `whole` tensor: `outer` runs, with the part's own runs adjacent.
struct Slab {
  Slab(const Dim& whole, unsigned axis, std::size_t begin, std::size_t extent) {
    const AxisSplit split = around_axis(whole, axis);
    outer = split.outer;
    stride = split.inner * split.extent;
    offset = split.inner * begin;
    length = split.inner * extent;
  }

  Addresses in_whole(Batch& batch, Addresses members) const { return batch.split({members, offset}, outer, stride); }
  Addresses in_part(Batch& batch, Addresses members) const { return batch.split(members, outer, length); }
  void copy(Batch& batch, Addresses from, Addresses to) const {
    map(batch.backend(), Copy(), {batch.count() * outer, length}, {from}, {to});
  }

  std::size_t outer, stride, offset, length;
};

template <class Body>
void for_each_part(Batch& batch, const Body& body) {
  Slab slab(batch.dim(), batch.attrs<unsigned>(), 0, 0);
  for (std::size_t slot = 0; slot < batch.arity(); ++slot, slab.offset += slab.length) {
    slab.length = slab.outer == 1 ? batch.length(slot) : batch.length(slot) / slab.outer;
    body(slot, slab);
  }
}

void concatenate_forward(Batch& batch) {
  const Addresses x = batch.all_inputs(), y = batch.outputs();
  const std::size_t count = batch.count();
  // Neighbours of one length are one copy, so the words of a sentence take one call.
  Address* const targets = batch.new_list(batch.arity() * count);
  std::size_t first = 0;
  for_each_part(batch, [&](std::size_t slot, const Slab& slab) {
    if (slab.outer > 1) return slab.copy(batch, slab.in_part(batch, x + slot * count), slab.in_whole(batch, y));
    for (std::size_t i = 0; i < count; ++i) targets[slot * count + i] = y[i] + slab.offset;
    if (slot + 1 < batch.arity() && batch.length(slot + 1) == slab.length) return;
    map(batch.backend(), Copy(), {(slot + 1 - first) * count, slab.length}, {x + first * count},
        {targets + first * count});
    first = slot + 1;
  });
}

constexpr Op kConcatenate{
    .name = "concatenate",
    .infer = [](const Operands& in) -> Result {
      const auto axis = in.attrs<unsigned>();
      require(axis < DYNET_MAX_TENSOR_DIM, in.name, ": axis ", axis, " is past the largest rank, ",
              DYNET_MAX_TENSOR_DIM);
      Dim result = with_batch(in[0], common_batch(in.dims, in.name));
      result.resize(std::max(result.nd, axis + 1));
      std::uint64_t extent = 0;
      for (const Dim& part : in.dims) {
        result.d[axis] = part[axis];
        require(same_extents(result, part), in.name, ": ", in[0], " and ", part, " differ on an axis other than ",
                axis);
        extent += part[axis];
      }
      require(extent <= kMaxElements, in.name, ": the result would have more than ", kMaxElements, " elements");
      result.d[axis] = static_cast<unsigned>(extent);
      return {result};
    },
    .forward = concatenate_forward,
    .backward =
        [](Batch& batch) {
          const Addresses dy = batch.output_gradients();
          for_each_part(batch, [&](std::size_t slot, const Slab& slab) {
            if (slab.outer == 1) {
              batch.pass_gradient(slot, {dy, slab.offset});
            } else if (const Addresses dx = batch.input_gradients(slot)) {
              slab.copy(batch, slab.in_whole(batch, dy), slab.in_part(batch, dx));
            }
          });
        },
    .any_type = true,
};

constexpr Op kConcatenateToBatch{
    .name = "concatenate_to_batch",
    .infer = [](const Operands& in) -> Result {
      std::uint64_t members = 0;
      for (const Dim& part : in.dims) {
        require(same_extents(in[0], part), in.name, ": shapes differ: ", in[0], " and ", part);
        members += part.bd;
      }
      require(members <= kMaxElements, in.name, ": the result would have more than ", kMaxElements, " batch elements");
      return {with_batch(in[0], static_cast<unsigned>(members))};
    },
    .forward =
        [](Batch& batch) {
          const Addresses y = batch.outputs();
          for (std::size_t slot = 0, offset = 0; slot < batch.arity(); offset += batch.length(slot++)) {
            map(batch.backend(), Copy(), {batch.count(), batch.length(slot)}, {batch.inputs(slot)},
                {OperandList(y, offset)});
          }
        },
    .backward =
        [](Batch& batch) {
          const Addresses dy = batch.output_gradients();
          for (std::size_t slot = 0, offset = 0; slot < batch.arity(); offset += batch.length(slot++))
            batch.pass_gradient(slot, {dy, offset});
        },
    .granularity = BatchGranularity::Node,
    .any_type = true,
};

struct Range {
  unsigned begin, end, axis;
};

Slab picked(const Batch& batch) {
  const auto range = batch.attrs<Range>();
  return {batch.dim(0), range.axis, range.begin, range.end - range.begin};
}

Result range_shape(const Operands& in) {
  const auto [begin, end, axis] = in.attrs<Range>();
  Dim result = extend_to_axis(in[0], axis, in.name);
  require(begin < end && end <= in[0][axis], in.name, ": [", begin, ", ", end, ") is empty or past axis ", axis, " of ",
          in[0]);
  result.d[axis] = end - begin;
  return {result};
}

void range_backward(Batch& batch) {
  if (const Addresses dx = batch.zeroed_input_gradients(0)) {
    const Slab slab = picked(batch);
    slab.copy(batch, slab.in_part(batch, batch.output_gradients()), slab.in_whole(batch, dx));
  }
}

constexpr Op kPickRange{
    .name = "pick_range",
    .infer = range_shape,
    .forward =
        [](Batch& batch) {
          const Slab slab = picked(batch);
          slab.copy(batch, slab.in_whole(batch, batch.inputs(0)), slab.in_part(batch, batch.outputs()));
        },
    .backward = range_backward,
    .any_type = true,
};

constexpr Op kRangeView{
    .name = "pick_range",
    .infer = range_shape,
    .forward = [](Batch& batch) { batch.alias({batch.inputs(0), picked(batch).offset}); },
    .backward = range_backward,
    .is_view = true,
    .any_type = true,
};

}  // namespace

Expression reshape(const Expression& x, const Dim& dim) { return record(kReshape, {x}, canonical(dim, kReshape.name)); }

Expression concatenate(ExpressionList xs, unsigned axis) { return record_list(kConcatenate, xs, axis); }

Expression concatenate_cols(ExpressionList xs) { return concatenate(xs, 1); }

Expression pick_range(const Expression& x, unsigned begin, unsigned end, unsigned axis) {
  const Dim& dim = dim_of(x, kPickRange.name);
  if (begin == 0 && end > 0 && axis < dim.nd && end == dim[axis]) return x;
  // A view of a parameter would need a snapshot of all of it.
  const bool is_view = dim.bd == 1 && around_axis(dim, axis).outer == 1 && !node_of(x, kPickRange.name).is_parameter;
  return record(is_view ? kRangeView : kPickRange, {x}, Range{begin, end, axis});
}

Expression pickrange(const Expression& x, unsigned begin, unsigned end) { return pick_range(x, begin, end); }

Expression concatenate_to_batch(ExpressionList xs) { return record_list(kConcatenateToBatch, xs); }

Expression nobackprop(const Expression& x) { return record(kNobackprop, {x}); }

Expression to_device(const Expression& x, Device* device) {
  require(device != nullptr, "to_device: the device is null");
  // The view is on `device`, so the tape transfers its operand if that is elsewhere.
  return record_on(graph_of(x, "to_device"), device, [&] { return reshape(x, x.dim()); });
}

Expression transpose(const Expression& x, const std::vector<unsigned>& order) {
  const Dim& dim = dim_of(x, "transpose");
  require(order.size() <= DYNET_MAX_TENSOR_DIM, "transpose: the order has ", order.size(), " axes");
  const Placement dense = Placement::dense(dim);
  Dim result({}, dim.bd);
  Placement placement;
  // Only extents of 1 move, so the elements stay where they are.
  bool in_order = true;
  unsigned latest = 0;
  for (const unsigned axis : order) {
    require(axis < order.size() && std::ranges::count(order, axis) == 1,
            "transpose: the order must name each of the axes below ", order.size(), " once, and it names ", axis);
    placement.steps[result.nd] = dense.steps[axis];
    result.add_dim(dim[axis]);
    if (dim[axis] != 1) in_order &= axis >= std::exchange(latest, axis);
  }
  require(result.size() == dim.size(), "transpose: an order of ", order.size(), " axes does not cover ", dim);
  if (in_order) return reshape(x, result);
  Tape& tape = x.owner->tape();
  const NodeId id = id_of(x, "transpose");
  if (tape[id].is_parameter && !tape[id].is_transposed() && dim.nd == 2 && result.nd == 2 && dim.size() > 0)
    return x.owner->expression(tape.add_transpose(id));
  return permute(x, result, placement);
}

Expression strided_select(const Expression& x, const std::vector<int>& strides, const std::vector<int>& from,
                          const std::vector<int>& to) {
  const char* name = "strided_select";
  Dim dim = dim_of(x, name);
  const std::size_t given = std::max({strides.size(), from.size(), to.size()});
  require(given <= dim.nd + 1, name, ": there are ranges for ", given, " axes, and ", dim, " has ", dim.nd,
          " and the batch");
  Placement placement = Placement::dense(dim);
  for (unsigned axis = 0; axis < given; ++axis) {
    unsigned& extent = axis < dim.nd ? dim.d[axis] : dim.bd;
    std::uint32_t& step = placement.steps[axis < dim.nd ? axis : Placement::kBatch];
    const auto entry = [&](const std::vector<int>& list, std::int64_t missing) {
      return axis < list.size() ? list[axis] : missing;
    };
    const std::int64_t stride = entry(strides, 1), begin = entry(from, 0), end = entry(to, extent);
    require(stride > 0 && begin >= 0 && begin < end && end <= extent, name, ": cannot take [", begin, ", ", end,
            ") in steps of ", stride, " from axis ", axis, " of ", x.dim());
    placement.offset += static_cast<std::uint32_t>(begin) * step;
    step *= static_cast<std::uint32_t>(stride);
    extent = static_cast<unsigned>((end - begin + stride - 1) / stride);
  }
  return read_grid(x, dim, placement, given > dim.nd ? Reach::Batch : Reach::Member);
}

}  // namespace dynet
