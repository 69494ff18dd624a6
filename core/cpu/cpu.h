// The CPU back end. Its kernels are compiled once per instruction set; this part runs on any processor.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "backend/backend.h"

namespace dynet::detail {

class WindowKernels;

/// The instruction sets that this build has and this processor runs, best first.
std::vector<std::string> supported_instruction_sets();

/// The empty name gives the best one. Throws for one that is unknown or that this processor lacks.
Backend& cpu_backend(std::string_view instruction_set);
/// The back end of the narrowest instruction set that was compiled, which is the baseline unless a build leaves that
/// out.
Backend& get_narrowest_cpu_backend();

/// What does not depend on the instruction set.
class CpuBackend : public Backend {
 public:
  BackendTraits get_traits() noexcept final;
  void* allocate(std::size_t bytes) final;
  void release(void* memory, std::size_t bytes) noexcept final;
  void upload(float* device, const void* host, std::size_t count) final;
  void download(float* host, const float* device, std::size_t count) final;
  std::uint64_t enter() noexcept final;
  void leave(std::uint64_t saved) noexcept final;
  void convolve(const Convolution& convolution, const SampleGeometries& geometries, const float* filter, Addresses x,
                Addresses y) final;
  void convolve_backward(const Convolution& convolution, const SampleGeometries& geometries, const float* filter,
                         Addresses x, Addresses dy, Addresses dx, float* d_filter) final;
  void pool(const Pooling& pooling, const SampleGeometries& geometries, Addresses x, Addresses y,
            Addresses argmax_indices) final;
  void pool_backward(const Pooling& pooling, const SampleGeometries& geometries, Addresses dy, Addresses argmax_indices,
                     Addresses dx) final;

  /// Writes the values of `row_count` rows of `matrix` to `target`, one row after another.
  virtual void dequantize_rows(const RowMajorMatrix& matrix, std::size_t first_row, std::size_t row_count,
                               float* target) = 0;

 protected:
  virtual const WindowKernels& window_kernels() const = 0;
  virtual AttentionKernels& get_attention_kernels() const = 0;

  ~CpuBackend() = default;
};

/// Working memory for the product kernels: `kScratchFloats` per thread, aligned to 64 bytes.
constexpr std::size_t kScratchFloats = std::size_t{1} << 18;
float* thread_scratch();

}  // namespace dynet::detail
