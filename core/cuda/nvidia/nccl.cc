// The NCCL module, which sums arrays in the memory of GPUs. It has a stream of its own on each.
#include <cuda_runtime_api.h>
#include <nccl.h>

#include <cstring>
#include <thread>

#include "backend/network.h"
#include "base/error.h"
#include "dynet/except.h"

namespace dynet::detail {
namespace {

void check(cudaError_t status, const char* step) {
  if (status != cudaSuccess) fail<cuda_exception>("NCCL: ", step, " failed: ", cudaGetErrorString(status));
}

void check(ncclResult_t status, const char* step) {
  if (status == ncclSuccess) return;
  fail<cuda_exception>("NCCL: ", step, " failed: ", ncclGetErrorString(status), "; ", ncclGetLastError(nullptr));
}

class Nccl final : public Adder {
 public:
  Nccl(const std::string& ticket, int ordinal, unsigned rank, unsigned size) : ordinal_(ordinal) {
    ncclUniqueId id;
    require<cuda_exception>(ticket.size() == sizeof id, "NCCL: the ranks have versions that do not match");
    std::memcpy(&id, ticket.data(), sizeof id);
    check(cudaSetDevice(ordinal_), "choosing the GPU");
    check(ncclCommInitRank(&communicator_, static_cast<int>(size), id, static_cast<int>(rank)),
          "connecting the GPUs, of which each rank needs its own,");
    check(cudaStreamCreateWithFlags(&stream_, cudaStreamNonBlocking), "making a stream");
  }

  void sum(float* numbers, std::size_t count) override {
    check(cudaSetDevice(ordinal_), "choosing the GPU");
    check(ncclAllReduce(numbers, numbers, count, ncclFloat32, ncclSum, communicator_, stream_), "a sum");
    // After a failure of the network the stream never ends, so a plain wait would hang.
    cudaError_t progress = cudaSuccess;
    while ((progress = cudaStreamQuery(stream_)) == cudaErrorNotReady) {
      ncclResult_t state = ncclSuccess;
      check(ncclCommGetAsyncError(communicator_, &state), "a sum");
      check(state, "a sum");
      std::this_thread::yield();
    }
    check(progress, "a sum");
  }

 private:
  int ordinal_;
  ncclComm_t communicator_ = nullptr;
  cudaStream_t stream_ = nullptr;
};

std::string make_ticket() {
  ncclUniqueId id;
  check(ncclGetUniqueId(&id), "starting");
  return {reinterpret_cast<const char*>(&id), sizeof id};
}

Adder& connect(const std::string& ticket, int ordinal, unsigned rank, unsigned size) {
  return *new Nccl(ticket, ordinal, rank, size);
}

}  // namespace

extern "C" [[gnu::visibility("default")]] const NcclModule* dynet_nccl_module(int version) {
  static constexpr NcclModule kModule{.make_ticket = make_ticket, .connect = connect};
  return version == kNetworkVersion ? &kModule : nullptr;
}

}  // namespace dynet::detail
