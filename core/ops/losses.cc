// Distances, and the losses that are not of the softmax family.
#include "base/shapes.h"
#include "ops/indices.h"
#include "ops/pointwise.h"
#include "ops/selection.h"

namespace dynet {
namespace {

using namespace detail;
using Lists = std::vector<std::vector<unsigned>>;

constexpr Op kSquaredDistance = total_op<SquaredDifference>("squared_distance");
constexpr Op kL1Distance = total_op<AbsoluteDifference>("l1_distance");
constexpr Op kHuberDistance = total_op<Huber>("huber_distance");
constexpr Op kBinaryLogLoss = total_op<BinaryLogLoss>("binary_log_loss");

/// Whole numbers as a batch of floats.
constexpr Op kCounts{
    .name = "poisson_loss",
    .infer = [](const Operands& in) -> Result {
      return {.dim = Dim({1}, static_cast<unsigned>(in.data_size)), .data_step = 1};
    },
    .forward =
        [](Batch& batch) {
          const Addresses y = batch.outputs();
          const auto* counts = batch.data();
          for (std::size_t i = 0; i < batch.count(); ++i) {
            const auto count = static_cast<float>(*counts[i]);
            batch.backend().upload(y[i].get(), &count, 1);
          }
        },
    .flags = kPerExample,
};

/// The hinge loss of each member of a batch of vectors. `record_pick` picks the labelled scores. The label's own term
/// is exactly the margin, and its two gradients cancel.
template <class Pick>
Expression hinge_of(const Expression& scores, float margin, const char* operation, const Pick& record_pick) {
  require(margin >= 0, operation, ": the margin cannot be ", margin);
  const Expression labelled = record_pick(scores);
  return sum_elems(pairwise_rank_loss(labelled, scores, margin)) - margin;
}

/// Makes each column or row a batch member. `record_pick` takes the number of labels that a member needs.
template <class Pick>
Expression hinge_of_lines(const Expression& x, unsigned axis, float margin, const Pick& record_pick) {
  const char* name = "hinge_dim";
  const Dim& dim = dim_of(x, name);
  require(dim.nd <= 2 && axis <= 1 && dim.size() > 0, name, ": expected a matrix and axis 0 or 1, got ", dim,
          " and axis ", axis);
  return compose(x, name, [&] {
    const unsigned lines = dim[1 - axis];
    const Expression scores = reshape(axis == 0 ? x : transpose(x), Dim({dim[axis]}, lines * dim.bd));
    const auto pick_labelled = [&](const Expression& from) { return record_pick(from, lines); };
    return reshape(hinge_of(scores, margin, name, pick_labelled), Dim({lines}, dim.bd));
  });
}

void check_label_count(std::size_t count, unsigned lines) {
  require(count == lines, "hinge_dim: expected ", lines, " labels per batch element, got ", count);
}

Expression hinge_with_shared_labels(const Expression& x, const Indices& labels, unsigned axis, float margin) {
  return hinge_of_lines(x, axis, margin, [&](const Expression& scores, unsigned lines) {
    check_label_count(count_of(labels, "hinge_dim"), lines);
    return with_indices(*scores.owner, labels, "hinge_dim",
                        [&](Words data) { return pick_rows_cyclically(scores, data); });
  });
}

std::vector<unsigned> back_to_back(const Lists& lists, unsigned lines, unsigned members) {
  require(lists.size() == members, "hinge_dim: expected labels for ", members, " batch elements, got ", lists.size());
  std::vector<unsigned> all;
  for (const std::vector<unsigned>& list : lists) {
    check_label_count(list.size(), lines);
    all.insert(all.end(), list.begin(), list.end());
  }
  return all;
}

}  // namespace

Expression squared_distance(const Expression& x, const Expression& y) { return record(kSquaredDistance, {x, y}); }

Expression l1_distance(const Expression& x, const Expression& y) { return record(kL1Distance, {x, y}); }

Expression huber_distance(const Expression& x, const Expression& y, float c) {
  require(c >= 0, "huber_distance: the cut-off cannot be ", c);
  return record(kHuberDistance, {x, y}, Huber{.c = c});
}

Expression binary_log_loss(const Expression& x, const Expression& y) { return record(kBinaryLogLoss, {x, y}); }

Expression poisson_loss(const Expression& x, const Indices& count) {
  const char* name = kCounts.name;
  require(dim_of(x, name).batch_size() == 1, name, ": expected one number, got ", x.dim());
  return compose(x, name, [&] {
    return pointwise(Poisson(), x, with_indices(*x.owner, count, name, [&](Words data) {
                       return record_leaf(*x.pg, kCounts, NoAttrs(), data);
                     }));
  });
}

Expression hinge(const Expression& x, const Indices& labels, float margin) {
  const Dim& dim = dim_of(x, "hinge");
  const std::size_t count = count_of(labels, "hinge");
  require(is_vector(dim) && count == dim.bd, "hinge: expected a vector and a label for each batch element, got ", dim,
          " and ", count, " labels");
  return compose(x, "hinge", [&] {
    return hinge_of(x, margin, "hinge", [&](const Expression& scores) { return pick(scores, labels); });
  });
}

Expression hinge_dim(const Expression& x, const std::vector<unsigned>& labels, unsigned axis, float margin) {
  return hinge_with_shared_labels(x, labels, axis, margin);
}

Expression hinge_dim(const Expression& x, const std::vector<unsigned>* labels, unsigned axis, float margin) {
  return hinge_with_shared_labels(x, labels, axis, margin);
}

Expression hinge_dim(const Expression& x, const Lists& labels, unsigned axis, float margin) {
  return hinge_of_lines(x, axis, margin, [&](const Expression& scores, unsigned lines) {
    return pick_rows_cyclically(scores, back_to_back(labels, lines, x.dim().bd));
  });
}

Expression hinge_dim(const Expression& x, const Lists* labels, unsigned axis, float margin) {
  require(labels != nullptr, "hinge_dim: the pointer to the labels is null");
  return hinge_of_lines(x, axis, margin, [&](const Expression& scores, unsigned lines) {
    return record_bound(
        *scores.owner, scores.dim().bd, [&](Words data) { return pick_rows_cyclically(scores, data); },
        [labels, lines, members = x.dim().bd, all = std::vector<unsigned>()]() mutable -> Words {
          return all = back_to_back(*labels, lines, members);
        });
  });
}

}  // namespace dynet
