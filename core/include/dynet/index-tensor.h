// Positions along an axis, as `TensorTools::argmax`, `topk` and `categorical_sample_log_prob` give them.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "dynet/tensor.h"

namespace dynet {

/// Laid out like a `Tensor`, but always in host memory, which its copies own together.
struct IndexTensor {
  Dim d;
  std::ptrdiff_t* v = nullptr;
  std::shared_ptr<void> memory;
};

DYNET_API std::vector<std::ptrdiff_t> as_vector(const IndexTensor& tensor);

}  // namespace dynet
