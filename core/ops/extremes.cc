// The largest or smallest elements along an axis, and their positions.
#include "base/shapes.h"
#include "graph/batch.h"
#include "graph/record.h"
#include "runtime/runtime.h"

namespace dynet {
namespace {

using namespace detail;

struct Choice {
  unsigned axis, k, takes_largest;
};

Dim chosen_shape(const Operands& in) {
  const auto& choice = in.attrs<Choice>();
  return shape_of_choice(in[0], choice.axis, choice.k, false, in.name);
}

Selection selection_of(const Batch& batch) {
  const auto choice = batch.attrs<Choice>();
  return {.shape = around_axis(batch.dim(0), choice.axis), .k = choice.k, .largest = choice.takes_largest != 0};
}

/// Forward leaves the positions for backward.
template <bool KeepsAxis>
constexpr Op extreme_op(const char* name) {
  return {
      .name = name,
      .infer = [](const Operands& in) -> Result {
        Dim dim = chosen_shape(in);
        if (!KeepsAxis) dim.delete_dim(in.attrs<Choice>().axis);
        return {.dim = dim, .aux = dim.batch_size()};
      },
      .forward =
          [](Batch& batch) {
            const Selection selection = selection_of(batch);
            const Addresses x = batch.inputs(0), positions = batch.aux();
            batch.backend().select(selection, x, positions, batch.count());
            batch.backend().gather(selection.indexing(), x, positions, batch.outputs(), batch.count());
          },
      .backward =
          [](Batch& batch) {
            if (const Addresses dx = batch.zeroed_input_gradients(0))
              batch.backend().scatter(selection_of(batch).indexing(), batch.output_gradients(), batch.aux(), dx,
                                      batch.count());
          },
  };
}

constexpr Op kMaxDim = extreme_op<false>("max_dim"), kMinDim = extreme_op<false>("min_dim");
constexpr Op kKmaxPooling = extreme_op<true>("kmax_pooling");

constexpr Op kTopkIndices{
    .name = "topk",
    .infer = [](const Operands& in) -> Result { return {.dim = chosen_shape(in), .type = ElementType::u32}; },
    .forward =
        [](Batch& batch) {
          Selection selection = selection_of(batch);
          selection.nan_is_best = false;
          selection.best_first = true;
          batch.backend().select(selection, batch.inputs(0), batch.outputs(), batch.count());
        },
};

constexpr Op argmax_op(void (*backward)(Batch&)) {
  return {
      .name = "argmax",
      .infer = [](const Operands& in) -> Result {
        check_scores(in[0], in.name);
        return {in[0]};
      },
      .forward =
          [](Batch& batch) {
            const Selection selection{.shape = {.extent = batch.length()}, .k = 1, .largest = true};
            const Addresses y = batch.outputs(), positions = batch.scratch(1),
                            one = batch.repeat(batch.shared_scratch(1));
            batch.backend().select(selection, batch.inputs(0), positions, batch.count());
            batch.map(Fill{.value = 0}, {}, {y});
            fill(batch.backend(), *one, 1, 1);
            batch.backend().scatter(selection.indexing(), one, positions, y, batch.count());
          },
      .backward = backward,
  };
}

constexpr Op kArgmax = argmax_op(nullptr);
constexpr Op kStraightArgmax = argmax_op([](Batch& batch) { batch.pass_gradient(0, batch.output_gradients()); });

}  // namespace

Expression max_dim(const Expression& x, unsigned axis) { return record(kMaxDim, {x}, Choice{axis, 1, 1}); }

Expression min_dim(const Expression& x, unsigned axis) { return record(kMinDim, {x}, Choice{axis, 1, 0}); }

Expression kmax_pooling(const Expression& x, unsigned k, unsigned axis) {
  return record(kKmaxPooling, {x}, Choice{axis, k, 1});
}

Expression argmax(const Expression& x, GradientMode mode) {
  return record(mode == straight_through_gradient ? kStraightArgmax : kArgmax, {x});
}

Expression topk_indices(const Expression& x, unsigned k, unsigned axis, bool descending) {
  return record(kTopkIndices, {x}, Choice{axis, k, descending ? 1U : 0U});
}

std::pair<Expression, Expression> topk(const Expression& x, unsigned k, unsigned axis, bool descending) {
  return compose(graph_of(x, kTopkIndices.name), [&] {
    const Expression indices = topk_indices(x, k, axis, descending);
    return std::pair(gather(x, indices, axis), indices);
  });
}

}  // namespace dynet
