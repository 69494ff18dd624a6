// Choosing positions along an axis. The host does it: the caller is about to read them anyway.
#include "dynet/index-tensor.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "backend/lines.h"
#include "base/error.h"
#include "base/shapes.h"
#include "runtime/random.h"
#include "runtime/runtime.h"

namespace dynet {

using detail::require;

namespace {

/// Positions along an axis, and the numbers that stand there.
struct Choice {
  std::vector<std::ptrdiff_t> positions;
  std::vector<float> values;
};

std::pair<Tensor, IndexTensor> largest(const Tensor& tensor, unsigned axis, unsigned count, const char* operation) {
  const Dim dim = detail::shape_of_choice(tensor.d, axis, count, false, operation);
  // NaN comes first, so that it does not go unnoticed.
  detail::Selection selection{
      .shape = detail::around_axis(tensor.d, axis), .k = count, .largest = true, .best_first = true};
  selection.shape.outer *= dim.bd;
  const std::vector<float> values = as_vector(tensor);
  std::vector<float> slots(dim.size());
  const auto choice = std::make_shared<Choice>(Choice{std::vector<std::ptrdiff_t>(dim.size()), slots});
  const detail::Address x = values.data(), positions = slots.data(), y = choice->values.data();
  detail::host_backend().select(selection, &x, &positions, 1);
  detail::host_backend().gather(selection.indexing(), &x, &positions, &y, 1);
  std::ranges::transform(slots, choice->positions.begin(),
                         [](float slot) { return std::bit_cast<std::uint32_t>(slot); });
  return {Tensor(dim, choice->values.data(), nullptr, DeviceMempool::NONE), {dim, choice->positions.data(), choice}};
}

}  // namespace

Dim detail::shape_of_choice(Dim dim, unsigned axis, unsigned count, bool repeats, const char* operation) {
  dim = extend_to_axis(dim, axis, operation);
  require(count > 0 && (repeats ? 1 : count) <= dim[axis], operation, ": cannot choose ", count,
          " positions along axis ", axis, " of ", dim);
  dim.d[axis] = count;
  check_limits(dim, operation);
  return dim;
}

std::vector<std::ptrdiff_t> as_vector(const IndexTensor& tensor) {
  require(tensor.v != nullptr || tensor.d.size() == 0, "as_vector: the index tensor has no values");
  return {tensor.v, tensor.v + tensor.d.size()};
}

IndexTensor TensorTools::argmax(const Tensor& tensor, unsigned dim, unsigned num) {
  return largest(tensor, dim, num, "argmax").second;
}

std::pair<Tensor, IndexTensor> TensorTools::topk(const Tensor& tensor, unsigned dim, unsigned num) {
  // A `Tensor` owns nothing, and programs write `topk(x).first`.
  thread_local std::shared_ptr<void> latest;
  auto result = largest(tensor, dim, num, "topk");
  latest = result.second.memory;
  return result;
}

IndexTensor detail::draw_positions(const Tensor& scores, unsigned axis, unsigned count, const char* operation) {
  const Dim dim = shape_of_choice(scores.d, axis, count, true, operation);
  AxisSplit shape = around_axis(scores.d, axis);
  shape.outer *= dim.bd;
  std::vector<float> shares = as_vector(scores);
  {
    const Address in_place = shares.data();
    const KernelScope scope(host_backend());
    map_lines(host_backend(), Softmax(), shape, 1, {&in_place}, {&in_place});
  }
  const auto [inner, extent, outer] = shape;
  const auto start_of = [&](std::size_t line) {
    return line / shape.inner * shape.extent * shape.inner + line % shape.inner;
  };
  // Any such score invalidates its whole line.
  for (std::size_t line = 0; line < inner * outer; ++line)
    require(!std::isnan(shares[start_of(line)]), operation,
            ": the scores hold NaN or infinity, or are all minus infinity");

  const auto positions = std::make_shared<std::vector<std::ptrdiff_t>>(dim.size());
  std::vector<double> cumulative(extent);
  for (std::size_t line = 0; line < inner * outer; ++line) {
    // The shares add up to 1 only roughly, and what is left over must not go to a position that has none.
    double total = 0;
    for (std::size_t i = 0, start = start_of(line); i < extent; ++i) cumulative[i] = total += shares[start + i * inner];
    for (std::size_t draw = 0; draw < count; ++draw) {
      (*positions)[(line / inner * count + draw) * inner + line % inner] =
          std::ranges::upper_bound(cumulative, rand01() * total) - cumulative.begin();
    }
  }
  return {dim, positions->data(), positions};
}

IndexTensor TensorTools::categorical_sample_log_prob(const Tensor& tensor, unsigned dim, unsigned num) {
  return detail::draw_positions(tensor, dim, num, "categorical_sample_log_prob");
}

}  // namespace dynet
