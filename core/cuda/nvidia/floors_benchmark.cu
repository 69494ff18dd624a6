// Measures the fixed costs that bound a step on a GPU: launches, barriers and transfers.
#include <cooperative_groups.h>
#include <cublas_v2.h>
#include <cuda_runtime.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

constexpr int kBlockSize = 256, kBarrierCount = 1000;
constexpr std::size_t kBufferBytes = std::size_t{1} << 20;

void check_status(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "gpu_floors: %s\n", cudaGetErrorString(status));
  std::exit(1);
}

__global__ void do_nothing() {}

__global__ void synchronize_grid(int count) {
  for (int i = 0; i < count; ++i) cooperative_groups::this_grid().sync();
}

__global__ void synchronize_cluster(int count) {
#if __CUDA_ARCH__ >= 900
  for (int i = 0; i < count; ++i) cooperative_groups::this_cluster().sync();
#endif
}

/// Copies `count` vectors with one block, then writes `serial` to host memory.
__global__ void copy_and_signal(const uint4* source, uint4* target, int count, volatile unsigned* signal,
                                unsigned serial) {
  for (int i = threadIdx.x; i < count; i += blockDim.x) target[i] = source[i];
  __syncthreads();
  if (threadIdx.x == 0) *signal = serial;
}

/// Prints the fastest of several trials, in microseconds per operation. `body` performs `operation_count` of them.
template <class Body>
void report_time(const std::string& name, cudaStream_t stream, int operation_count, const Body& body) {
  using Clock = std::chrono::steady_clock;
  constexpr int kTrialCount = 7, kRepeatCount = 50;
  double host = 1e9, total = 1e9;
  for (int trial = 0; trial < kTrialCount; ++trial) {
    const Clock::time_point start = Clock::now();
    const auto get_elapsed = [&] {
      return std::chrono::duration<double, std::micro>(Clock::now() - start).count() / kRepeatCount / operation_count;
    };
    for (int i = 0; i < kRepeatCount; ++i) body();
    host = std::min(host, get_elapsed());
    check_status(cudaStreamSynchronize(stream));
    total = std::min(total, get_elapsed());
  }
  check_status(cudaGetLastError());
  std::printf("%-52s %8.2f %8.2f\n", name.c_str(), host, total);
}

void report_launches(cudaStream_t stream, const cudaDeviceProp& device) {
  const int processor_count = device.multiProcessorCount;
  const auto launch_cooperatively = [&](int block_count, int barrier_count) {
    void* arguments[] = {&barrier_count};
    cudaLaunchCooperativeKernel(synchronize_grid, block_count, kBlockSize, arguments, 0, stream);
  };
  report_time("launch", stream, 1, [&] { do_nothing<<<processor_count, kBlockSize, 0, stream>>>(); });
  report_time("cooperative launch", stream, 1, [&] { launch_cooperatively(processor_count, 0); });
  for (const int block_count :
       {2, 16, processor_count / 2, processor_count, 2 * processor_count, 4 * processor_count}) {
    report_time("grid barrier, " + std::to_string(block_count) + " blocks", stream, kBarrierCount,
                [&] { launch_cooperatively(block_count, kBarrierCount); });
  }
  if (device.clusterLaunch == 0) return;
  cudaLaunchAttribute cluster{.id = cudaLaunchAttributeClusterDimension, .val = {.clusterDim = {8, 1, 1}}};
  const cudaLaunchConfig_t config{8, kBlockSize, 0, stream, &cluster, 1};
  report_time("cluster barrier, 8 blocks", stream, kBarrierCount,
              [&] { cudaLaunchKernelEx(&config, synchronize_cluster, kBarrierCount); });
}

void report_transfers(cudaStream_t stream) {
  uint4 *host = nullptr, *device = nullptr;
  unsigned* signal = nullptr;
  check_status(cudaMallocHost(&host, kBufferBytes));
  check_status(cudaMallocHost(&signal, sizeof *signal));
  check_status(cudaMalloc(&device, kBufferBytes));
  unsigned serial = *signal = 0;
  const auto launch_and_poll = [&](int vector_count) {
    copy_and_signal<<<1, 1024, 0, stream>>>(host, device, vector_count, signal, ++serial);
    check_status(cudaGetLastError());
    while (*static_cast<volatile unsigned*>(signal) != serial) {
    }
  };
  report_time("round trip: launch, synchronize", stream, 1, [&] {
    do_nothing<<<1, kBlockSize, 0, stream>>>();
    cudaStreamSynchronize(stream);
  });
  report_time("round trip: launch, download, synchronize", stream, 1, [&] {
    do_nothing<<<1, kBlockSize, 0, stream>>>();
    cudaMemcpyAsync(host, device, sizeof(float), cudaMemcpyDeviceToHost, stream);
    cudaStreamSynchronize(stream);
  });
  report_time("round trip: launch, poll", stream, 1, [&] { launch_and_poll(0); });
  for (const int kilobytes : {4, 32, 256}) {
    const std::string size = std::to_string(kilobytes) + " kB";
    report_time("round trip: upload " + size + ", launch, poll", stream, 1, [&] {
      cudaMemcpyAsync(device, host, kilobytes << 10, cudaMemcpyHostToDevice, stream);
      launch_and_poll(0);
    });
    report_time("round trip: launch that reads " + size + ", poll", stream, 1,
                [&] { launch_and_poll((kilobytes << 10) / sizeof(uint4)); });
  }
}

void report_matmuls(cudaStream_t stream) {
  cublasHandle_t blas = nullptr;
  float* memory = nullptr;
  constexpr std::size_t kOperandFloats = std::size_t{1} << 24;
  check_status(cudaMalloc(&memory, 3 * kOperandFloats * sizeof(float)));
  check_status(cudaMemset(memory, 0x3C, 3 * kOperandFloats * sizeof(float)));
  cublasCreate(&blas);
  cublasSetStream(blas, stream);
  const int shapes[][3] = {{128, 64, 128}, {200, 800, 128}, {1024, 64, 256}, {10000, 20, 256}, {10000, 1024, 256}};
  for (const auto& [rows, columns, depth] : shapes) {
    const float one = 1, zero = 0;
    const std::string shape = std::to_string(rows) + " x " + std::to_string(columns) + " x " + std::to_string(depth);
    report_time("cuBLAS float32 matmul, " + shape, stream, 1, [&] {
      cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, rows, columns, depth, &one, memory, rows, memory + kOperandFloats,
                  depth, &zero, memory + 2 * kOperandFloats, rows);
    });
  }
}

}  // namespace

int main() {
  cudaDeviceProp device{};
  cudaStream_t stream = nullptr;
  check_status(cudaGetDeviceProperties(&device, 0));
  check_status(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  std::printf("%-52s %8s %8s\n", device.name, "host us", "total us");
  report_launches(stream, device);
  report_transfers(stream);
  report_matmuls(stream);
}
