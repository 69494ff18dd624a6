// Dense convolutions by cuDNN's graph API.
#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "cuda/driver.h"

struct cudnnContext;

namespace dynet::detail::gpu {

class Convolutions {
 public:
  /// Working memory comes from `driver`. cuDNN starts with the first convolution.
  Convolutions(Driver& driver, cudaStream_t stream) : driver_(driver), stream_(stream) {}

  /// See `Driver::convolve`. Throws `cuda_exception`.
  bool run(const DenseConvolution& problem, DenseConvolution::Pass pass, bool tf32);

  struct Plan;

 private:
  Driver& driver_;
  cudaStream_t stream_;
  cudnnContext* handle_ = nullptr;
  /// Building a plan takes longer than many convolutions. A null plan records that no engine fits. `shared_ptr` needs
  /// no definition of `Plan`, which a build without cuDNN lacks.
  std::map<std::vector<std::int64_t>, std::shared_ptr<const Plan>> plan_cache_;
};

}  // namespace dynet::detail::gpu
