// What the library knows of the MPI module and the NCCL module, which it opens at run time. They do not link it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace dynet::detail {

/// Goes up with every change to this file. A module's one symbol gives null for a version other than its own.
constexpr int kNetworkVersion = 1;

/// Sums arrays that are in one kind of memory.
class Adder {
 public:
  /// Every rank's array becomes the sum of all, with the same bits. Returns when that is done.
  virtual void sum(float* numbers, std::size_t count) = 0;

 protected:
  /// They live as long as the process.
  ~Adder() = default;
};

/// The processes of a job, for host memory. All make the same calls with the same sizes, and a failure ends the job.
class Network : public Adder {
 public:
  /// The one call that may be kept waiting for long, during which it leaves the core to others.
  virtual std::uint64_t largest(std::uint64_t number) = 0;
  /// `all` gets each rank's bytes, in the order of the ranks.
  virtual void gather(const char* mine, std::size_t bytes, char* all) = 0;
  /// From rank 0.
  virtual void broadcast(float* numbers, std::size_t count) = 0;
  virtual void leave() = 0;
  virtual void end_job() = 0;

  unsigned rank = 0, size = 1;
  /// How many ranks, with this one, may run on its cores.
  unsigned core_sharers = 1;

 protected:
  ~Network() = default;
};

struct MpiModule {
  /// Call it once. `farewell` is the last to use the network, however the process leaves it, unless that has failed.
  Network& (*join)(void (*farewell)());
};

struct NcclModule {
  /// One rank makes the ticket with which all connect.
  std::string (*make_ticket)();
  /// For the memory of that GPU. Its earlier work must have ended before a sum. All throw `cuda_exception`.
  Adder& (*connect)(const std::string& ticket, int ordinal, unsigned rank, unsigned size);
};

}  // namespace dynet::detail
