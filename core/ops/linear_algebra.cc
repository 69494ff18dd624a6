// The inverse and the determinant, from Eigen's LU factorisation.
#include <Eigen/LU>

#include "base/error.h"
#include "base/shapes.h"
#include "graph/record.h"
#include "ops/host.h"

namespace dynet {
namespace {

using namespace detail;
using MatrixView = Eigen::Map<Eigen::MatrixXf>;

void check_square(const Operands& in) {
  require(in[0].nd <= 2 && in[0].rows() == in[0].cols(), in.name, ": expected a square matrix, got ", in[0]);
}

/// Calls `body(entry, factorisation)` for each entry of the argument.
template <class Body>
void for_each_factorised(Batch& batch, const Body& body) {
  const Eigen::Index n = batch.dim(0).rows();
  const HostCopy x(batch, batch.inputs(0), batch.length(0));
  Eigen::PartialPivLU<Eigen::MatrixXf> lu(n);
  for (std::size_t i = 0; i < batch.count(); ++i) body(i, lu.compute(MatrixView(x.read(i).data(), n, n)));
}

void invert(Batch& batch, Addresses results) {
  const HostCopy y(batch, results, batch.length(0));
  for_each_factorised(batch, [&](std::size_t i, const auto& lu) {
    MatrixView(y.values().data(), lu.rows(), lu.rows()) = lu.inverse();
    y.write(i);
  });
}

Addresses transposed(Batch& batch, Addresses matrices) {
  const std::size_t n = batch.dim(0).rows();
  const Addresses result = batch.scratch(n * n);
  batch.backend().copy_strided({.axes = {{n, 1, n}, {n, n, 1}}, .rank = 2}, matrices, result, batch.count());
  return result;
}

/// With Y the inverse, the gradient is -Y' dY Y'.
void inverse_backward(Batch& batch) {
  const Addresses dx = batch.input_gradients(0);
  if (dx == nullptr) return;
  const std::size_t n = batch.dim().rows();
  const Addresses y = transposed(batch, batch.outputs()), left = batch.scratch(n * n), whole = batch.scratch(n * n);
  const auto multiply = [&](Addresses a, Addresses b, Addresses result) {
    const Addresses columns = batch.split(b, n, n), result_columns = batch.split(result, n, n);
    for (std::size_t i = 0; i < batch.count(); ++i) {
      batch.backend().matmul({a[i].get(), n, n}, columns + i * n, nullptr, result_columns + i * n, n);
    }
  };
  multiply(y, batch.output_gradients(), left);
  multiply(left, y, whole);
  batch.map(rescale(-1), {whole}, {dx});
}

constexpr Op kInverse{
    .name = "inverse",
    .infer = [](const Operands& in) -> Result { return check_square(in), Result{in[0]}; },
    .forward = [](Batch& batch) { invert(batch, batch.outputs()); },
    .backward = inverse_backward,
};

constexpr Op kLogdet{
    .name = "logdet",
    .infer = [](const Operands& in) -> Result { return check_square(in), Result{Dim({1}, in[0].bd)}; },
    .forward =
        [](Batch& batch) {
          if (batch.length(0) == 0) return batch.map(Fill{.value = 0}, {}, {batch.outputs()});
          const HostCopy y(batch, batch.outputs(), 1);
          for_each_factorised(batch, [&](std::size_t i, const auto& lu) {
            const auto pivots = lu.matrixLU().diagonal().array();
            const float sign = static_cast<float>(lu.permutationP().determinant()) * pivots.sign().prod();
            y.values()[0] = sign < 0 ? kNaN : pivots.abs().log().sum();
            y.write(i);
          });
        },
    .backward =
        [](Batch& batch) {
          const Addresses dx = batch.input_gradients(0);
          if (dx == nullptr || batch.length(0) == 0) return;
          const Addresses inverses = batch.scratch(batch.length(0));
          invert(batch, inverses);
          map(batch.backend(), Value<Multiply, 0b10>(), {batch.count(), batch.length(0)},
              {transposed(batch, inverses), batch.output_gradients()}, {dx});
        },
};

}  // namespace

Expression inverse(const Expression& x) { return record(kInverse, {x}); }

Expression logdet(const Expression& x) { return record(kLogdet, {x}); }

}  // namespace dynet
