// The maximum or the average of each window.
#include "base/error.h"
#include "graph/record.h"
#include "ops/sliding.h"

namespace dynet {
namespace {

using namespace detail;
using Kind = Pooling::Kind;

struct PoolingAttrs {
  Sliding sliding;
  /// All that follows the sliding axes.
  std::uint32_t channels;
};

/// Calls `body(pooling, samples, argmax_indices)`.
template <Kind K, class Body>
void with_samples(Batch& batch, const Body& body) {
  const auto attrs = batch.attrs<PoolingAttrs>();
  const Samples samples(batch, attrs.sliding, Samples::Kind::Members);
  const auto argmax_indices = [&](std::size_t node) { return samples.nodes().aux(node); };
  body(Pooling{samples.window(), attrs.channels, K}, samples,
       K == Kind::Max ? samples.in_result(argmax_indices) : nullptr);
}

template <Kind K>
constexpr Op pooling_op(const char* name) {
  return {
      .name = name,
      .infer = [](const Operands& in) -> Result {
        const Sliding& sliding = in.attrs<PoolingAttrs>().sliding;
        return {.dim = sliding.positions(in[0], sliding.rank, in.name), .aux = K == Kind::Max ? 1 : 0};
      },
      .forward =
          [](Batch& batch) {
            with_samples<K>(batch, [&](const Pooling& pooling, const Samples& samples, Addresses argmax_indices) {
              batch.backend().pool(pooling, samples.geometries(0, samples.count()), samples.inputs(0),
                                   samples.outputs(), argmax_indices);
            });
          },
      .backward =
          [](Batch& batch) {
            with_samples<K>(batch, [&](const Pooling& pooling, const Samples& samples, Addresses argmax_indices) {
              if (const Addresses dx = samples.input_gradients(0, false)) {
                batch.backend().pool_backward(pooling, samples.geometries(0, samples.count()),
                                              samples.output_gradients(), argmax_indices, dx);
              }
            });
          },
      .granularity = BatchGranularity::Ragged,
  };
}

constexpr Op kMaxPooling = pooling_op<Kind::Max>("max_pooling_nd"),
             kMaxPooling2d = pooling_op<Kind::Max>("maxpooling2d");
constexpr Op kAveragePooling = pooling_op<Kind::Average>("average_pooling_nd");

Expression pool(const Op& op, const Expression& x, std::span<const unsigned> window, std::span<const unsigned> stride,
                std::span<const Padding> padding) {
  const Dim& dim = dim_of(x, op.name);
  PoolingAttrs attrs{Sliding::make(window, stride, padding, {}, op.name), 1};
  for (unsigned axis = attrs.sliding.rank; axis < dim.nd; ++axis) attrs.channels *= dim[axis];
  return record(op, {x}, attrs);
}

}  // namespace

Expression max_pooling_nd(const Expression& x, const std::vector<unsigned>& window, const std::vector<unsigned>& stride,
                          const std::vector<Padding>& padding) {
  return pool(kMaxPooling, x, window, stride, padding);
}

Expression average_pooling_nd(const Expression& x, const std::vector<unsigned>& window,
                              const std::vector<unsigned>& stride, const std::vector<Padding>& padding) {
  return pool(kAveragePooling, x, window, stride, padding);
}

Expression maxpooling2d(const Expression& x, const std::vector<unsigned>& window, const std::vector<unsigned>& stride,
                        bool is_valid) {
  check_image(dim_of(x, kMaxPooling2d.name), stride.size(), kMaxPooling2d.name);
  return pool(kMaxPooling2d, x, window, stride, padding_of_images(is_valid));
}

}  // namespace dynet
