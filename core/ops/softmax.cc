// The softmax family.
#include <algorithm>

#include "backend/lines.h"
#include "base/shapes.h"
#include "graph/batch.h"
#include "ops/indices.h"
#include "ops/selection.h"

namespace dynet {
namespace {

using namespace detail;

/// Each member's element at its label.
Addresses at_labels(Batch& batch, Addresses members) {
  const auto* labels = batch.data();
  Address* list = batch.new_list(batch.count());
  for (std::size_t i = 0; i < batch.count(); ++i) list[i] = members[i].accumulating() + *labels[i];
  return list;
}

/// Along axis 0 each column is an entry, so nodes with different numbers of columns run together.
AxisSplit lines_of(const Batch& batch) {
  if (batch.signature().op->granularity == BatchGranularity::Column) return {.extent = batch.length(0)};
  return around_axis(batch.dim(0), batch.attrs<unsigned>());
}

/// The two parts of the normalisers, which forward keeps: one for each line, then the other.
std::array<OperandList, 2> normalisers(Batch& batch) {
  const Addresses peaks = batch.aux();
  return {peaks, OperandList(peaks, batch.length())};
}

std::array<OperandList, 2> find_normalisers(Batch& batch, Addresses x) {
  const auto parts = normalisers(batch);
  map_lines(batch.backend(), Normaliser(), lines_of(batch), batch.count(), {x}, parts);
  return parts;
}

void spread_by_probability(Batch& batch, Addresses dy, Addresses dx) {
  const auto parts = normalisers(batch);
  map_lines(batch.backend(), NormaliserGradient(), lines_of(batch), batch.count(),
            {batch.inputs(0), dy, parts[0], parts[1]}, {dx});
}

constexpr Op kPickNegLogSoftmax{
    .name = "pickneglogsoftmax",
    .infer = [](const Operands& in) -> Result {
      require(is_vector(in[0]), in.name, ": expected a vector of scores, got ", in[0]);
      require(in.data_size == in[0].bd, in.name, ": expected a label for each batch element of ", in[0], ", got ",
              in.data_size);
      return {.dim = Dim({1}, in[0].bd), .aux = 2, .data_step = 1, .index_limit = in[0].rows()};
    },
    .forward =
        [](Batch& batch) {
          const Addresses x = batch.inputs(0);
          const auto parts = find_normalisers(batch, x);
          batch.map(NegLogProbability(), {at_labels(batch, x), parts[0], parts[1]}, {batch.outputs()});
        },
    .backward =
        [](Batch& batch) {
          const Addresses dx = batch.input_gradients(0);
          if (dx == nullptr) return;
          const Addresses dy = batch.output_gradients();
          spread_by_probability(batch, dy, dx);
          batch.map(rescale(-1), {dy}, {at_labels(batch, dx)});
        },
};

/// An operation for axis 0 and for the others. Its attribute is the axis.
struct AxisOps {
  constexpr explicit AxisOps(const Op& op) : first(op), other(op) { first.granularity = BatchGranularity::Column; }

  Expression record_for(const Expression& x, unsigned axis) const {
    if (axis > 0) check_axis(dim_of(x, other.name), axis, other.name);
    return record(axis == 0 ? first : other, {x}, axis);
  }

  Op first, other;
};

template <class K>
constexpr AxisOps distribution_ops(const char* name) {
  return AxisOps({
      .name = name,
      .infer = same_shape,
      .forward =
          [](Batch& batch) {
            map_lines(batch.backend(), K(), lines_of(batch), batch.count(), {batch.inputs(0)}, {batch.outputs()});
          },
      .backward =
          [](Batch& batch) {
            if (const Addresses dx = batch.input_gradients(0)) {
              map_lines(batch.backend(), typename K::Backward(), lines_of(batch), batch.count(),
                        {batch.outputs(), batch.output_gradients()}, {dx});
            }
          },
  });
}

constexpr AxisOps kSoftmax = distribution_ops<Softmax>("softmax"),
                  kLogSoftmax = distribution_ops<LogSoftmax>("log_softmax");

/// The result keeps the axis, as an extent of 1.
constexpr AxisOps kLogSumExp({
    .name = "logsumexp_dim",
    .infer = [](const Operands& in) -> Result {
      const auto axis = in.attrs<unsigned>();
      Dim dim = in[0];
      dim.set(axis, 1);
      return {.dim = dim, .aux = std::size_t{2} * (axis == 0 ? 1 : dim.batch_size())};
    },
    .forward =
        [](Batch& batch) { batch.map(Value<Add>(), find_normalisers(batch, batch.inputs(0)), {batch.outputs()}); },
    .backward =
        [](Batch& batch) {
          if (const Addresses dx = batch.input_gradients(0)) spread_by_probability(batch, batch.output_gradients(), dx);
        },
});

}  // namespace

Expression pickneglogsoftmax(const Expression& x, const Indices& labels) {
  return with_indices(graph_of(x, kPickNegLogSoftmax.name), labels, kPickNegLogSoftmax.name,
                      [&](Words data) { return record(kPickNegLogSoftmax, {x}, 0U, data); });
}

Expression softmax(const Expression& x, unsigned axis) { return kSoftmax.record_for(x, axis); }

Expression log_softmax(const Expression& x) { return log_softmax_dim(x, 0); }

Expression log_softmax_dim(const Expression& x, unsigned axis) { return kLogSoftmax.record_for(x, axis); }

Expression log_softmax(const Expression& x, const std::vector<unsigned>& restriction) {
  const char* name = kLogSoftmax.first.name;
  std::vector<unsigned> rows = restriction;
  std::ranges::sort(rows);
  rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
  require(!rows.empty(), name, ": the restriction is empty");
  require(rows.back() < dim_of(x, name).rows(), name, ": the restriction names row ", rows.back(), " of ", x.dim());
  return compose(x, name,
                 [&] { return place_rows(log_softmax(select_rows(x, rows)), rows, x.dim().rows(), -kInfinity); });
}

Expression logsumexp_dim(const Expression& x, unsigned axis) {
  const char* name = kLogSumExp.first.name;
  Dim result = extend_to_axis(dim_of(x, name), axis, name);
  result.delete_dim(axis);
  return compose(*x.owner, [&] { return reshape(kLogSumExp.record_for(x, axis), result); });
}

}  // namespace dynet
