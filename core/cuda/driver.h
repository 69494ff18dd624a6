// The thin layer under the GPU back end: one device, with one stream of work that runs in order. cuda/nvidia implements
// it with CUDA, and the tests with the host.
//
// Only `check` reports an error, because the engine counts on kernels not to throw. Calls come one at a time.
#pragma once

#include <cstddef>
#include <cstdint>

#include "backend/windows.h"

namespace dynet::detail::gpu {

/// A device kernel with its arguments. In device memory it is followed by enough readable bytes to make up this size.
struct alignas(16) Command {
  std::byte bytes[624];
};

/// Assigns a command to blocks of a launch.
struct alignas(16) Step {
  /// The first of the command's blocks that a block of the grid runs. Unless that is below `blocks`, it runs none.
  constexpr unsigned first_block(unsigned block, unsigned grid) const {
    return block >= start ? block - start : block + grid - start;
  }

  const Command* command;
  /// The index in `AllDeviceKernels` or in `AllSequenceKernels`.
  std::uint16_t kind;
  /// This many blocks of the grid run it, from `start` on and wrapping around, so that a level spreads over the grid.
  std::uint16_t start, blocks;
  /// All earlier steps must have finished.
  bool starts_level;
};

struct Launch {
  /// In device memory.
  const Step* steps;
  std::size_t count, levels, blocks;
  /// The blocks wait for each other, so they must all run at the same time.
  bool is_cooperative = false;
  /// If this is not 0, the commands are sequence kernels, of which each block runs one with this much shared memory.
  std::size_t sequence_shared_bytes = 0;
};

/// `c` gets, or with `accumulates` gains, the product of `a` and `b`, as BLAS has it.
struct Gemm {
  struct Operand {
    float* data;
    std::size_t leading;
    bool transposed = false;
  };

  std::size_t rows, columns, depth;
  Operand a, b, c;
  bool accumulates;
};

/// A convolution without padding along at most three axes. x is `{size..., channels, count}`, y `{positions..., maps,
/// count}`, and every tensor has fewer than 2^31 elements.
struct DenseConvolution {
  /// Forward assigns y and Data x. Filter adds to the filter.
  enum class Pass { Forward, Data, Filter };

  Convolution convolution;
  std::size_t size[kMaxSlidingAxes], positions[kMaxSlidingAxes], count;
  float *x, *filter, *y;
};

class Driver {
 public:
  struct Sizes {
    /// Of the host memory at `staging`, and of the working memory that the back end should take.
    std::size_t staging_bytes, scratch_bytes;
    /// The device's multiprocessors, and the blocks of our kernel that they hold at once, which no launch may exceed.
    std::size_t processors, resident_blocks;
    /// The limit on the shared memory of a block.
    std::size_t max_shared_bytes;
    /// The numbers of multiply-adds above which a library is faster than our own kernels.
    std::size_t max_own_matmul_work, max_own_convolution_work;
  };

  virtual Sizes sizes() const noexcept = 0;
  /// Host memory from which the device copies by itself.
  virtual std::byte* staging() noexcept = 0;

  /// Returns null if the device is out of memory. The memory is aligned to 64 bytes.
  virtual void* allocate(std::size_t bytes, bool zeroed) noexcept = 0;
  virtual void release(void* memory) noexcept = 0;

  /// `staged` is in the staging memory, and must stay as it is until the next wait.
  virtual void upload(void* device, const std::byte* staged, std::size_t bytes) noexcept = 0;
  /// It waits, too.
  virtual void download(void* host, const void* device, std::size_t bytes) noexcept = 0;
  virtual void wait() noexcept = 0;
  /// Whether all work so far has finished.
  virtual bool is_idle() noexcept = 0;

  virtual void launch(const Launch& launch) noexcept = 0;
  virtual void multiply(const Gemm& gemm) noexcept = 0;
  virtual bool has_convolutions() const noexcept = 0;
  /// Gives false, having changed nothing, if the library has no way to do it.
  virtual bool convolve(const DenseConvolution& problem, DenseConvolution::Pass pass) = 0;
  virtual void allow_tf32(bool on) noexcept = 0;

  /// Throws `cuda_exception` if anything has failed so far, and in a child of `fork`.
  virtual void check() const = 0;

 protected:
  ~Driver() = default;
};

/// Each module defines these two. The count is 0 unless the module can run on some GPU. Drivers live as long as the
/// process.
int count_gpus(const char** reason);
Driver& open_driver(int ordinal);

}  // namespace dynet::detail::gpu
