// The MPI module. It starts and ends MPI unless the program does, and keeps to a communicator of its own.
#include <mpi.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <thread>
#include <vector>

#include "backend/network.h"
#include "base/error.h"

namespace dynet::detail {
namespace {

using namespace std::chrono_literals;

/// MPI counts in `int`, and a sum takes working memory as large as a message.
constexpr std::size_t kMessageFloats = std::size_t{1} << 23;
/// Longer than ranks that are in step wait for each other, and long enough that a nap adds little.
constexpr auto kAwakeTime = 10ms;
constexpr auto kNap = 100us;

template <class Send>
void in_messages(float* numbers, std::size_t count, const Send& send) {
  for (std::size_t done = 0; done < count; done += kMessageFloats)
    send(numbers + done, static_cast<int>(std::min(kMessageFloats, count - done)));
}

unsigned count_core_sharers(MPI_Comm world) {
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(world, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  int ranks = 0;
  MPI_Comm_size(machine, &ranks);
  cpu_set_t mine{};
  sched_getaffinity(0, sizeof mine, &mine);
  std::vector<cpu_set_t> all(ranks);
  MPI_Allgather(&mine, sizeof mine, MPI_BYTE, all.data(), sizeof mine, MPI_BYTE, machine);
  MPI_Comm_free(&machine);
  const auto overlaps = [&](cpu_set_t& cores) {
    CPU_AND(&cores, &cores, &mine);
    return CPU_COUNT(&cores) > 0;
  };
  return std::max(static_cast<unsigned>(std::ranges::count_if(all, overlaps)), 1U);
}

class Mpi final : public Network {
 public:
  explicit Mpi(void (*farewell)()) : farewell_(farewell) {
    start();
    MPI_Comm_dup(MPI_COMM_WORLD, &world_);
    MPI_Comm_set_errhandler(world_, MPI_ERRORS_ARE_FATAL);
    int number = 0;
    MPI_Comm_rank(world_, &number);
    rank = number;
    MPI_Comm_size(world_, &number);
    size = number;
    core_sharers = count_core_sharers(world_);
    // MPI_Finalize deletes this attribute before anything else, whoever calls it.
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, say_farewell, &key_, nullptr);
    MPI_Comm_set_attr(MPI_COMM_SELF, key_, this);
    if (has_started_mpi_) on_exit(leave_at_exit, this);
  }

  std::uint64_t largest(std::uint64_t number) override {
    MPI_Request request = MPI_REQUEST_NULL;
    MPI_Iallreduce(MPI_IN_PLACE, &number, 1, MPI_UINT64_T, MPI_MAX, world_, &request);
    const auto bedtime = std::chrono::steady_clock::now() + kAwakeTime;
    for (int done = 0; MPI_Test(&request, &done, MPI_STATUS_IGNORE) == MPI_SUCCESS && done == 0;) {
      if (std::chrono::steady_clock::now() > bedtime) std::this_thread::sleep_for(kNap);
    }
    return number;
  }

  void gather(const char* mine, std::size_t bytes, char* all) override {
    require(bytes <= INT_MAX, "MPI cannot gather ", bytes, " bytes from each rank");
    MPI_Allgather(mine, static_cast<int>(bytes), MPI_BYTE, all, static_cast<int>(bytes), MPI_BYTE, world_);
  }

  void broadcast(float* numbers, std::size_t count) override {
    in_messages(numbers, count, [&](float* part, int length) { MPI_Bcast(part, length, MPI_FLOAT, 0, world_); });
  }

  void sum(float* numbers, std::size_t count) override {
    in_messages(numbers, count, [&](float* part, int length) { sum_in_rank_order(part, length); });
  }

  void leave() override {
    if (world_ != MPI_COMM_NULL) MPI_Comm_delete_attr(MPI_COMM_SELF, key_);
    if (has_started_mpi_ && !has_ended()) MPI_Finalize();
  }

  void end_job() override { MPI_Abort(world_, EXIT_FAILURE); }

 private:
  /// The order of additions in `MPI_Allreduce` may depend on the placement of the ranks. Here each rank receives one
  /// segment from all, adds those in the order of the ranks, and sends the sum to all. The volume is the same.
  void sum_in_rank_order(float* numbers, int count) {
    const int rank_count = static_cast<int>(size), segment_length = (count + rank_count - 1) / rank_count;
    layout_.resize(4 * std::size_t{size});
    int *const lengths = layout_.data(), *const offsets = lengths + size;
    int *const received_lengths = offsets + size, *const received_offsets = received_lengths + size;
    for (int other = 0; other < rank_count; ++other) {
      offsets[other] = std::min(other * segment_length, count);
      lengths[other] = std::min(segment_length, count - offsets[other]);
      received_offsets[other] = other * segment_length;
    }
    const int length = lengths[rank];
    std::fill_n(received_lengths, size, length);
    received_.resize(std::max(received_.size(), std::size_t{size} * segment_length));
    MPI_Alltoallv(numbers, lengths, offsets, MPI_FLOAT, received_.data(), received_lengths, received_offsets, MPI_FLOAT,
                  world_);
    float* const total = numbers + offsets[rank];
    for (int other = 1; other < rank_count; ++other) {
      const float* const so_far = other == 1 ? received_.data() : total;
      std::transform(so_far, so_far + length, received_.data() + received_offsets[other], total, std::plus());
    }
    MPI_Allgatherv(MPI_IN_PLACE, 0, MPI_FLOAT, numbers, lengths, offsets, MPI_FLOAT, world_);
  }

  static bool has_ended() {
    int ended = 0;
    MPI_Finalized(&ended);
    return ended != 0;
  }

  void start() {
    require<std::runtime_error>(!has_ended(), "join: the program has already finalised MPI");
    int started = 0, provided = 0;
    MPI_Initialized(&started);
    has_started_mpi_ = started == 0;
    // Calls come one at a time, but from any thread.
    if (has_started_mpi_) MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
  }

  static int say_farewell(MPI_Comm /*self*/, int /*key*/, void* network, void* /*extra*/) {
    Mpi& mpi = *static_cast<Mpi*>(network);
    // What the rank has printed must not be lost if the job fails while it waits.
    std::fflush(nullptr);
    mpi.farewell_();
    return MPI_Comm_free(&mpi.world_);
  }

  /// A rank that has failed must not wait for the others: it is its end that has the launcher stop them.
  static void leave_at_exit(int status, void* network) {
    Mpi& mpi = *static_cast<Mpi*>(network);
    if (status == EXIT_SUCCESS && getpid() == mpi.process_) mpi.leave();
  }

  void (*farewell_)();
  pid_t process_ = getpid();
  bool has_started_mpi_ = false;
  MPI_Comm world_ = MPI_COMM_NULL;
  int key_ = MPI_KEYVAL_INVALID;
  /// Working memory of `sum_in_rank_order`.
  std::vector<int> layout_;
  std::vector<float> received_;
};

}  // namespace

extern "C" [[gnu::visibility("default")]] const MpiModule* dynet_mpi_module(int version) {
  static constexpr MpiModule kModule{.join = [](void (*farewell)()) -> Network& { return *new Mpi(farewell); }};
  return version == kNetworkVersion ? &kModule : nullptr;
}

}  // namespace dynet::detail
