// What the `call` entries of spec/tensor.toml may name.
#pragma once

#include "dynet/index-tensor.h"
#include "runtime/runtime.h"
#include "src/views.h"

namespace dynet::capi {

/// Asking for the size computes nothing and draws nothing. `choose` takes a host tensor and gives a range.
template <class T, class Choose>
void read_choice(const TensorSource& source, unsigned axis, unsigned count, bool repeats, Sized<T>& output,
                 const Choose& choose) {
  T* const buffer = output.prepare(detail::shape_of_choice(source.dim(), axis, count, repeats, "tensor").size());
  if (buffer == nullptr) return;
  std::vector<float> values;
  std::ranges::transform(choose(source.copy_to_host(values)), buffer, [](auto item) { return static_cast<T>(item); });
}

inline void read_argmax(const TensorSource& source, unsigned axis, unsigned count, Sized<std::uint32_t>& output) {
  read_choice(source, axis, count, false, output,
              [&](const Tensor& tensor) { return as_vector(TensorTools::argmax(tensor, axis, count)); });
}

inline void read_topk(const TensorSource& source, unsigned axis, unsigned count, Sized<float>& output) {
  read_choice(source, axis, count, false, output,
              [&](const Tensor& tensor) { return as_vector(TensorTools::topk(tensor, axis, count).first); });
}

inline void read_samples(const TensorSource& source, unsigned axis, unsigned count, Sized<std::uint32_t>& output) {
  // It is read in place, because a failure after the draws would have changed the generator.
  IndexTensor drawn;
  read_choice(source, axis, count, true, output, [&](const Tensor& tensor) {
    drawn = TensorTools::categorical_sample_log_prob(tensor, axis, count);
    return std::span(drawn.v, drawn.d.size());
  });
}

}  // namespace dynet::capi
