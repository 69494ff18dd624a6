// The driver for NVIDIA's GPUs: the CUDA runtime with its stream-ordered memory pool, and cuBLAS.
#include "cuda/driver.h"

#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <pthread.h>
#include <sys/mman.h>

#include <cstdlib>
#include <cstring>
#include <memory>
#include <utility>

#include "base/error.h"
#include "cuda/kernels/block.h"
#include "cuda/nvidia/convolutions.h"
#include "cuda/nvidia/kernel.h"
#include "dynet/except.h"

namespace dynet::detail::gpu {
namespace {

constexpr std::size_t kStagingBytes = std::size_t{32} << 20, kScratchBytes = std::size_t{256} << 20;
/// A download of up to this size goes through pinned memory, which is quicker than the runtime's own staging.
constexpr std::size_t kBounceBytes = std::size_t{1} << 20, kPinnedBytes = kStagingBytes + kBounceBytes;
/// Estimates of the multiply-adds from which a library's kernel repays its launches and copies.
constexpr std::size_t kMaxOwnMatmulWork = std::size_t{1} << 28, kMaxOwnConvolutionWork = std::size_t{1} << 20;
/// What cuBLAS asks for on Hopper. With it, a matmul never allocates.
constexpr std::size_t kBlasWorkspaceBytes = std::size_t{32} << 20;

#ifdef DYNET_HAS_CUDNN
constexpr bool kHasCudnn = true;
#else
constexpr bool kHasCudnn = false;
#endif

/// Returns why the kernels cannot run on a GPU, or null if they can. It creates no context.
const char* find_missing_feature(int ordinal) {
  const auto get_attribute = [&](cudaDeviceAttr attribute) {
    int value = 0;
    return cudaDeviceGetAttribute(&value, attribute, ordinal) == cudaSuccess ? value : 0;
  };
  if (10 * get_attribute(cudaDevAttrComputeCapabilityMajor) + get_attribute(cudaDevAttrComputeCapabilityMinor) <
      get_min_architecture())
    return "the GPU's compute capability is below the lowest in DYNET_CUDA_ARCHITECTURES";
  if (get_attribute(cudaDevAttrCooperativeLaunch) == 0) return "the GPU does not support cooperative launches";
  if (get_attribute(cudaDevAttrMemoryPoolsSupported) == 0) return "the GPU does not support memory pools";
  return nullptr;
}

class NvidiaDriver final : public Driver {
 public:
  explicit NvidiaDriver(int ordinal) : ordinal_(ordinal) {
    if (const char* reason = find_missing_feature(ordinal)) record_failure(reason, "opening it");
    if (!is_usable()) check();
    check_status(cudaDeviceGetAttribute(&processors_, cudaDevAttrMultiProcessorCount, ordinal), "asking for its size");
    check_status(cudaDeviceGetAttribute(&max_shared_bytes_, cudaDevAttrMaxSharedMemoryPerBlockOptin, ordinal),
                 "asking for its size");
    check_status(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks_per_processor_, get_command_kernel(), kBlockSize,
                                                               kSharedBytes),
                 "loading the kernels");
    check_status(
        cudaFuncSetAttribute(get_sequence_kernel(), cudaFuncAttributeMaxDynamicSharedMemorySize, max_shared_bytes_),
        "loading the kernels");
    check_status(cudaStreamCreateWithFlags(&stream_, cudaStreamNonBlocking), "making a stream");
    cudaMemPoolProps properties{};
    properties.allocType = cudaMemAllocationTypePinned;
    properties.location.type = cudaMemLocationTypeDevice;
    properties.location.id = ordinal;
    check_status(cudaMemPoolCreate(&pool_, &properties), "making a memory pool");
    check();
    // Otherwise the pool would give its free memory back at every wait.
    std::uint64_t kept_bytes = UINT64_MAX;
    check_status(cudaMemPoolSetAttribute(pool_, cudaMemPoolAttrReleaseThreshold, &kept_bytes), "making a memory pool");
    check_status(cudaHostAlloc(&pinned_, kPinnedBytes, cudaHostAllocDefault), "pinning host memory");
    void* workspace = nullptr;
    check_status(cudaMalloc(&workspace, kBlasWorkspaceBytes), "starting cuBLAS");
    check_status(cublasCreate(&blas_), "starting cuBLAS");
    check();
    // In this order: setting the stream forgets the workspace.
    check_status(cublasSetStream(blas_, stream_), "starting cuBLAS");
    check_status(cublasSetWorkspace(blas_, workspace, kBlasWorkspaceBytes), "starting cuBLAS");
    check();
    convolutions_ = std::make_unique<Convolutions>(*this, stream_);
    earlier_ = std::exchange(latest_, this);
    if (earlier_ == nullptr) pthread_atfork(nullptr, nullptr, disable_in_child);
  }

  Sizes sizes() const noexcept override {
    const auto processors = static_cast<std::size_t>(processors_);
    return {.staging_bytes = kStagingBytes,
            .scratch_bytes = kScratchBytes,
            .processors = processors,
            .resident_blocks = processors * blocks_per_processor_,
            .max_shared_bytes = static_cast<std::size_t>(max_shared_bytes_),
            .max_own_matmul_work = kMaxOwnMatmulWork,
            .max_own_convolution_work = kMaxOwnConvolutionWork};
  }
  std::byte* staging() noexcept override { return static_cast<std::byte*>(pinned_); }

  void* allocate(std::size_t bytes, bool zeroed) noexcept override {
    if (!is_usable()) return nullptr;
    void* memory = nullptr;
    if (cudaMallocFromPoolAsync(&memory, bytes, pool_, stream_) != cudaSuccess) {
      // The failure is forgotten, and the pool gives back whatever it took on the way.
      cudaGetLastError();
      wait();
      check_status(cudaMemPoolTrimTo(pool_, 0), "freeing memory");
      return nullptr;
    }
    if (zeroed) check_status(cudaMemsetAsync(memory, 0, bytes, stream_), "zeroing memory");
    return memory;
  }

  void release(void* memory) noexcept override {
    if (!is_usable()) return;
    check_status(cudaFreeAsync(memory, stream_), "freeing memory");
  }

  void upload(void* device, const std::byte* staged, std::size_t bytes) noexcept override {
    if (!is_usable()) return;
    check_status(cudaMemcpyAsync(device, staged, bytes, cudaMemcpyHostToDevice, stream_), "a copy to it");
  }

  void download(void* host, const void* device, std::size_t bytes) noexcept override {
    if (!is_usable()) return;
    void* const target = bytes <= kBounceBytes ? staging() + kStagingBytes : host;
    check_status(cudaMemcpyAsync(target, device, bytes, cudaMemcpyDeviceToHost, stream_), "a copy from it");
    wait();
    if (target != host) std::memcpy(host, target, bytes);
  }

  void wait() noexcept override {
    if (!is_usable()) return;
    check_status(cudaStreamSynchronize(stream_), "a kernel");
  }

  bool is_idle() noexcept override {
    if (!is_usable()) return true;
    const cudaError_t status = cudaStreamQuery(stream_);
    if (status == cudaErrorNotReady) return false;
    check_status(status, "a kernel");
    return true;
  }

  void launch(const Launch& launch) noexcept override {
    if (!is_usable()) return;
    const Step* steps = launch.steps;
    auto count = static_cast<unsigned>(launch.count);
    void* arguments[] = {static_cast<void*>(&steps), &count};
    const bool runs_sequences = launch.sequence_shared_bytes > 0;
    const void* const kernel = runs_sequences ? get_sequence_kernel() : get_command_kernel();
    const std::size_t shared_bytes = runs_sequences ? launch.sequence_shared_bytes : kSharedBytes;
    const dim3 grid(launch.blocks), block(kBlockSize);
    check_status(launch.is_cooperative
                     ? cudaLaunchCooperativeKernel(kernel, grid, block, arguments, shared_bytes, stream_)
                     : cudaLaunchKernel(kernel, grid, block, arguments, shared_bytes, stream_),
                 "a launch");
  }

  void multiply(const Gemm& gemm) noexcept override {
    if (!is_usable()) return;
    const auto operation = [](const Gemm::Operand& operand) { return operand.transposed ? CUBLAS_OP_T : CUBLAS_OP_N; };
    const auto number = [](std::size_t size) { return static_cast<int>(size); };
    const float alpha = 1, beta = gemm.accumulates ? 1 : 0;
    check_status(cublasSgemm(blas_, operation(gemm.a), operation(gemm.b), number(gemm.rows), number(gemm.columns),
                             number(gemm.depth), &alpha, gemm.a.data, number(gemm.a.leading), gemm.b.data,
                             number(gemm.b.leading), &beta, gemm.c.data, number(gemm.c.leading)),
                 "a matmul");
  }

  bool has_convolutions() const noexcept override { return kHasCudnn; }

  bool convolve(const DenseConvolution& problem, DenseConvolution::Pass pass) override {
    if (!is_usable()) check();
    if constexpr (kHasCudnn) return convolutions_->run(problem, pass, tf32_);
    return false;
  }

  void allow_tf32(bool on) noexcept override {
    if (!is_usable()) return;
    tf32_ = on;
    check_status(cublasSetMathMode(blas_, on ? CUBLAS_TF32_TENSOR_OP_MATH : CUBLAS_DEFAULT_MATH),
                 "setting the precision");
  }

  void check() const override {
    if (failure_ != nullptr) fail<cuda_exception>("GPU:", ordinal_, ": ", failed_step_, " failed: ", failure_);
  }

 private:
  /// Makes it the thread's device. The earlier choice is not restored, because that would start CUDA on a GPU that
  /// nobody asked for. Nothing runs after a failure: a launch whose upload was lost would follow stale addresses.
  bool is_usable() noexcept {
    if (failure_ == nullptr) check_status(cudaSetDevice(ordinal_), "choosing it");
    return failure_ == nullptr;
  }

  /// The child gets staging memory of its own, since the pinned pages are either its parent's or gone.
  static void disable_in_child() {
    for (NvidiaDriver* driver = latest_; driver != nullptr; driver = driver->earlier_) {
      driver->record_failure("CUDA works only in the process that started it", "using it after fork");
      constexpr int kOwnPages = MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED;
      // Without them, the child's commands could reach its parent's GPU.
      if (mmap(driver->pinned_, kPinnedBytes, PROT_READ | PROT_WRITE, kOwnPages, -1, 0) == MAP_FAILED) std::abort();
    }
  }

  /// The first failure stays, because whatever came after it may be wrong.
  void record_failure(const char* failure, const char* step) noexcept {
    if (failure_ != nullptr) return;
    failure_ = failure;
    failed_step_ = step;
  }
  void check_status(cudaError_t status, const char* step) noexcept {
    if (status != cudaSuccess) record_failure(cudaGetErrorString(status), step);
  }
  void check_status(cublasStatus_t status, const char* step) noexcept {
    if (status != CUBLAS_STATUS_SUCCESS) record_failure(cublasGetStatusString(status), step);
  }

  /// All drivers form a list.
  static inline NvidiaDriver* latest_ = nullptr;
  NvidiaDriver* earlier_ = nullptr;

  int ordinal_, processors_ = 0, blocks_per_processor_ = 0, max_shared_bytes_ = 0;
  cudaStream_t stream_ = nullptr;
  cudaMemPool_t pool_ = nullptr;
  cublasHandle_t blas_ = nullptr;
  /// The staging memory, then the buffer for downloads.
  void* pinned_ = nullptr;
  std::unique_ptr<Convolutions> convolutions_;
  bool tf32_ = false;
  const char *failure_ = nullptr, *failed_step_ = nullptr;
};

}  // namespace

int count_gpus(const char** reason) {
  int count = 0;
  const cudaError_t status = cudaGetDeviceCount(&count);
  *reason = cudaGetErrorString(status != cudaSuccess ? status : cudaErrorNoDevice);
  for (int ordinal = 0; status == cudaSuccess && ordinal < count; ++ordinal) {
    const char* const missing_feature = find_missing_feature(ordinal);
    if (missing_feature == nullptr) return count;
    *reason = missing_feature;
  }
  return 0;
}

Driver& open_driver(int ordinal) { return *new NvidiaDriver(ordinal); }

}  // namespace dynet::detail::gpu
