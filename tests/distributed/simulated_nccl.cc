// The functions of NCCL and CUDA that the NCCL module calls, as their headers declare them, for the simulated GPU.
// MPI does the sums. They run as late as they might, and on memory whose own work may still be waiting.
#include <cuda_runtime_api.h>
#include <mpi.h>
#include <nccl.h>

#include <cstring>

#include "cuda/kernels/block.h"

struct ncclComm {
  MPI_Comm ranks;
  int device;
};

struct CUstream_st {
  ncclComm* communicator = nullptr;
  float* numbers = nullptr;
  int count = 0, queries = 0;
};

namespace {

constexpr char kTicket[] = "a\0ticket";
int current_device = -1;

}  // namespace

cudaError_t cudaSetDevice(int device) { return current_device = device, cudaSuccess; }

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned /*flags*/) {
  return *stream = new CUstream_st, cudaSuccess;
}

cudaError_t cudaStreamQuery(cudaStream_t stream) {
  if (stream->communicator == nullptr) return cudaSuccess;
  if (++stream->queries < 3) return cudaErrorNotReady;
  MPI_Allreduce(MPI_IN_PLACE, stream->numbers, stream->count, MPI_FLOAT, MPI_SUM, stream->communicator->ranks);
  *stream = {};
  return cudaSuccess;
}

const char* cudaGetErrorString(cudaError_t /*error*/) { return "an error of the simulated CUDA"; }
const char* ncclGetErrorString(ncclResult_t /*result*/) { return "invalid usage"; }
const char* ncclGetLastError(ncclComm_t /*comm*/) { return "of the simulated NCCL"; }

ncclResult_t ncclGetUniqueId(ncclUniqueId* id) { return std::memcpy(id, kTicket, sizeof kTicket), ncclSuccess; }

ncclResult_t ncclCommInitRank(ncclComm_t* comm, int nranks, ncclUniqueId id, int rank) {
  *comm = new ncclComm{.device = current_device};
  MPI_Comm_dup(MPI_COMM_WORLD, &(*comm)->ranks);
  int true_rank = 0, true_size = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &true_rank);
  MPI_Comm_size(MPI_COMM_WORLD, &true_size);
  const bool has_ticket = std::memcmp(&id, kTicket, sizeof kTicket) == 0;
  return has_ticket && rank == true_rank && nranks == true_size && current_device >= 0 ? ncclSuccess : ncclInvalidUsage;
}

ncclResult_t ncclCommGetAsyncError(ncclComm_t /*comm*/, ncclResult_t* error) { return *error = ncclSuccess; }

ncclResult_t ncclAllReduce(const void* from, void* to, size_t count, ncclDataType_t type, ncclRedOp_t op,
                           ncclComm_t comm, cudaStream_t stream) {
  if (from != to || type != ncclFloat32 || op != ncclSum || comm->device != current_device) return ncclInvalidUsage;
  *stream = {comm, dynet::detail::gpu::to_pointer(static_cast<float*>(to)), static_cast<int>(count)};
  return ncclSuccess;
}
